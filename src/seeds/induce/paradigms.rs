//! Finds the grammatical case and gender of a name, and inflects it, by analogy with the pack's samples.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};

use super::samples::{CaseForms, Samples, ValueKind};
use crate::Str;
use crate::nlg::Glossary;
use crate::nlu::is_inflection;
use crate::text::match_key;

/// How many letters a name must share with a sample for its base form to be derived.
const MIN_ENDING: usize = 3;

/// The endings of `word`, the longest first. The first is the whole word.
pub(super) fn endings(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices().map(|(at, _)| &word[at..])
}

/// The length in bytes of the start that `a` and `b` share, in any letter case.
pub(super) fn shared_start(a: &str, b: &str) -> usize {
    let same = a.chars().zip(b.chars()).take_while(|(a, b)| a.to_lowercase().eq(b.to_lowercase()));
    same.map(|(c, _)| c.len_utf8()).sum()
}

/// The words of a sample's name at one position, reduced to their endings in each case.
type CaseEndings = Vec<String>;

/// The words among which analogies are sought: those of one kind of name, and for people also of one gender and position.
type WordClass = (ValueKind, bool, bool);

/// The pack's samples, indexed by their endings.
pub(crate) struct Paradigms {
    pub samples: Samples,
    /// For each form of a sample: the sample's number and the case.
    names: HashMap<(ValueKind, Str), Vec<(usize, usize)>>,
    /// For each ending of a sample's word: the cases that have it, each with the endings of the word in all cases.
    words: HashMap<(WordClass, String), Vec<(usize, CaseEndings)>>,
    feminine: HashSet<String>,
    /// The given names of the samples.
    given_names: HashSet<String>,
}

impl Paradigms {
    pub fn new(glossary: &Glossary) -> Self {
        let feminine = glossary.rows.iter().filter(|row| row.key == "samples.feminine").map(|row| match_key(&row.text));
        let (names, words, given_names) = Default::default();
        let mut paradigms =
            Self { samples: Samples::new(glossary), names, words, feminine: feminine.collect(), given_names };
        for kind in ValueKind::ALL {
            for (number, cases) in paradigms.samples.of(kind).to_vec().iter().enumerate() {
                paradigms.add(kind, number, cases);
            }
        }
        paradigms
    }

    fn add(&mut self, kind: ValueKind, number: usize, cases: &CaseForms) {
        for (case, form) in cases.iter().enumerate() {
            self.names.entry((kind, match_key(form).into())).or_default().push((number, case));
        }
        let given = match_key(first_word(&cases[0]));
        let is_feminine = kind == ValueKind::Person && self.feminine.contains(&given);
        self.given_names.extend((kind == ValueKind::Person).then_some(given));
        for position in (0..cases[0].split(' ').count()).filter(|_| cases.len() > 1) {
            let forms: Option<Vec<&str>> = cases.iter().map(|form| form.split(' ').nth(position)).collect();
            let Some(forms) = forms else { continue };
            let stem = forms.iter().map(|form| shared_start(form, forms[0])).min().unwrap_or(0);
            let own: CaseEndings = forms.iter().map(|form| form.get(stem..).unwrap_or_default().into()).collect();
            for (case, form) in forms.iter().enumerate() {
                for ending in endings(form).filter(|ending| ending.len() >= own[case].len()) {
                    let key = (word_class(kind, is_feminine, position), ending.into());
                    self.words.entry(key).or_default().push((case, own.clone()));
                }
            }
        }
    }

    /// Whether the samples of `kind` are listed in several cases.
    pub fn declines(&self, kind: ValueKind) -> bool {
        self.samples.of(kind).first().is_some_and(|cases| cases.len() > 1)
    }

    /// Whether the language has cases that change how names are written.
    pub fn has_cases(&self) -> bool {
        self.declines(ValueKind::Place)
    }

    /// Whether `words` are a form of a sample.
    pub fn is_sample(&self, kind: ValueKind, words: &str) -> bool {
        self.names.contains_key(&(kind, match_key(words).into()))
    }

    /// Whether a person's name, in its base form, is feminine, if the pack knows that.
    pub fn is_feminine(&self, name: &str) -> Option<bool> {
        let given = match_key(first_word(name));
        (self.has_genders() && self.given_names.contains(&given)).then(|| self.feminine.contains(&given))
    }

    pub fn has_genders(&self) -> bool {
        !self.feminine.is_empty()
    }

    /// Whether `word` is a feminine title, with or without a clitic before it.
    pub fn is_feminine_title(&self, word: &str) -> bool {
        endings(word).any(|ending| self.feminine.contains(ending) && !self.given_names.contains(ending))
    }

    /// The cases that `said` may be in, each with all the forms that the name would then have. Each word of an unknown
    /// name is inflected like the words of samples with which it shares the longest ending, and all must agree in case.
    pub fn readings(&self, kind: ValueKind, said: &str) -> BTreeMap<usize, CaseForms> {
        if let Some(known) = self.names.get(&(kind, match_key(said).into())) {
            return known.iter().map(|&(number, case)| (case, self.samples.of(kind)[number].clone())).collect();
        }
        // A case may be possible for both genders. Then the longer shared endings decide.
        let mut best: BTreeMap<usize, (usize, CaseForms)> = BTreeMap::new();
        for is_feminine in [false, true] {
            let words: Vec<_> = (said.split(' ').enumerate())
                .map(|(position, word)| {
                    // A given name may also follow a word such as "aunt".
                    let mut readings = self.word_readings(word_class(kind, is_feminine, position), word);
                    let given = self.word_readings(word_class(kind, is_feminine, 0), word);
                    if readings.is_empty() {
                        readings = given;
                    }
                    readings
                })
                .collect();
            for &case in words[0].keys() {
                let Some(all) = words.iter().map(|word| word.get(&case)).collect::<Option<Vec<_>>>() else { continue };
                let evidence = all.iter().map(|(letters, _)| letters).sum();
                let form = |case: usize| {
                    all.iter().filter_map(|(_, forms)| Some(forms.get(case)?.as_str())).collect::<Vec<_>>().join(" ")
                };
                if best.get(&case).is_none_or(|(other, _)| *other < evidence) {
                    best.insert(case, (evidence, (0..all[0].1.len()).map(|case| form(case).into()).collect()));
                }
            }
        }
        let most = best.values().map(|(evidence, _)| *evidence).max().unwrap_or(0);
        let likely = best.into_iter().filter(|(_, (evidence, _))| evidence + 1 >= most);
        likely.map(|(case, (_, forms))| (case, forms)).collect()
    }

    /// For each case in which a sample's word ends like `word`: the number of shared letters, and the forms of `word`.
    fn word_readings(&self, class: WordClass, word: &str) -> BTreeMap<usize, (usize, CaseForms)> {
        let mut readings = BTreeMap::new();
        for ending in endings(word) {
            let (known, letters) = (self.words.get(&(class, ending.into())), ending.chars().count());
            let mut votes: BTreeMap<(usize, &CaseEndings), usize> = BTreeMap::new();
            known.into_iter().flatten().for_each(|(case, own)| *votes.entry((*case, own)).or_default() += 1);
            let mut votes: Vec<_> = votes.into_iter().collect();
            votes.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
            for ((case, own), _) in votes {
                let stem = &word[..word.len() - own[case].len()];
                let forms = || (letters, own.iter().map(|ending| format!("{stem}{ending}").into()).collect());
                readings.entry(case).or_insert_with(forms);
            }
        }
        readings
    }

    /// Whether `base` can be trusted as the base form of `said`. The words of a person's name check each other. Any other
    /// name must be one word that ends like a sample. If it differs from a sample only by its ending, it is probably
    /// misspelled or misread.
    pub fn is_plausible(&self, kind: ValueKind, said: &str, base: &str) -> bool {
        let key = match_key(base);
        let has_analogy = |ending: &str| {
            ending.chars().count() >= MIN_ENDING
                && self.words.contains_key(&(word_class(kind, false, 0), ending.into()))
        };
        let is_misread = || self.samples.of(kind).iter().any(|cases| is_inflection(&match_key(&cases[0]), &key));
        self.is_sample(kind, base)
            || kind == ValueKind::Person
            || said == base
            || !said.contains(' ') && endings(said).any(has_analogy) && !is_misread()
    }

    /// The forms of a name that is given in its base form. Of several words, only those of a person are all inflected.
    pub fn inflect(&self, kind: ValueKind, base: &str) -> Option<CaseForms> {
        let is_safe = kind == ValueKind::Person || !base.contains(' ') || self.is_sample(kind, base);
        is_safe.then(|| self.readings(kind, base).remove(&0)).flatten()
    }

    /// Whether the first word of `said` ends as the words of samples do only in other cases than their base form.
    pub fn looks_inflected(&self, said: &str) -> bool {
        let classes = ValueKind::ALL.into_iter().flat_map(|kind| [(kind, false, false), (kind, true, false)]);
        let classes = classes.chain([false, true].map(|is_feminine| (ValueKind::Person, is_feminine, true)));
        let word = first_word(said);
        let last = endings(word).nth(word.chars().count().saturating_sub(2)).unwrap_or_default();
        let known = classes.filter_map(|class| self.words.get(&(class, last.into()))).flatten();
        let cases: BTreeSet<usize> = known.map(|(case, _)| *case).collect();
        !cases.is_empty() && !cases.contains(&0)
    }
}

pub(super) fn first_word(name: &str) -> &str {
    name.split(' ').next().unwrap_or_default()
}

fn word_class(kind: ValueKind, is_feminine: bool, position: usize) -> WordClass {
    match kind {
        ValueKind::Person => (kind, is_feminine, position > 0),
        _ if kind.is_genre() => (ValueKind::FilmGenre, false, false),
        _ => (kind, false, false),
    }
}
