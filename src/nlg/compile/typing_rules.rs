//! The typing mistakes and abbreviations that a pack defines.

use foldhash::HashMap;

use crate::Str;
use crate::nlg::pack::{PackRow, parse_number};
use crate::text::match_key;

/// The habits of careless typists in a language.
#[derive(Debug, Default)]
pub(crate) struct TypingRules {
    /// The share of careless typists who have each habit.
    pub lower_case: f64,
    pub no_full_stop: f64,
    pub no_marks: f64,
    pub abbreviates: f64,
    /// The share of long words with a typo.
    pub slips: f64,
    /// Replacements for letters such as đ when diacritics are dropped. With `strips_all`, all other letters lose their
    /// accents.
    pub letters: HashMap<char, Str>,
    pub strips_all: bool,
    pub abbreviations: HashMap<String, Vec<Str>>,
    /// The share of amounts that any user, careless or not, types in a short form.
    pub short_values: f64,
    /// Ways to group the digits of a phone number, with `#` for each digit.
    pub phone_numbers: Vec<Str>,
}

impl TypingRules {
    pub fn set(&mut self, key: &str, row: &PackRow) -> Result<(), String> {
        let share = || parse_number(&row.text, 0.0, 1.0);
        match key.split_once('.') {
            None if key == "lower_case" => self.lower_case = share()?,
            None if key == "no_full_stop" => self.no_full_stop = share()?,
            None if key == "no_marks" => self.no_marks = share()?,
            None if key == "abbreviates" => self.abbreviates = share()?,
            None if key == "slips" => self.slips = share()?,
            None if key == "short_values" => self.short_values = share()?,
            None if key == "phone_numbers" => match row.text.contains('#') && !row.text.contains(char::is_alphanumeric) {
                true => self.phone_numbers.push(row.text.as_str().into()),
                false => return Err("write `#` for each digit and no letters or digits, as in \"### ####\"".into()),
            },
            None if key == "strip_accents" => self.strips_all = crate::schema::value::truth(&row.text).ok_or("write yes or no")?,
            Some(("letters", letter)) if let Ok(letter) = letter.parse() => drop(self.letters.insert(letter, row.text.as_str().into())),
            Some(("abbreviations", words)) => self.abbreviations.entry(match_key(words)).or_default().push(row.text.as_str().into()),
            _ => return Err("use lower_case, no_full_stop, no_marks, abbreviates, slips, short_values, phone_numbers, strip_accents, letters.LETTER or abbreviations.WORDS".into()),
        }
        Ok(())
    }

    pub fn is_defined(&self) -> bool {
        self.lower_case + self.no_full_stop + self.no_marks + self.abbreviates + self.slips > 0.0
    }
}
