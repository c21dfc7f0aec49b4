//! Learns how the seeds write dates, times and amounts, as forms that fit any value.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::delexicalize::Delexicalizer;
use super::learned_pack::LearnedPack;
use super::values::amount;
use crate::nlg::{Glossary, escape};
use crate::nlu::LabelledTurn;
use crate::schema::Type;
use crate::text::{self, Folded, lower};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)([0-9]{1,2})(?:([:.])[0-9]{2})?(\D*)$"));
static DAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)[0-9]{1,2}((?:[ -]\D*?)?)( [0-9]{4}\D*)?$"));
static SUM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)([0-9][0-9., ]*?)([.,]00)?(\D*)$"));

/// A template, and the conditions under which it is true.
type ValueFormat = (String, Vec<&'static str>);

pub(crate) fn learn_value_formats(
    lines: &[LabelledTurn],
    holes: &Delexicalizer<'_>,
    glossary: &Glossary,
    lesson: &mut LearnedPack,
) {
    let casing = &holes.compiled.casing;
    let mut amounts: BTreeMap<String, Vec<(String, ValueFormat)>> = BTreeMap::new();
    for line in lines {
        for (said, item) in line.mentions() {
            let Some((hole, range)) = holes.hole(line, said.service, item).zip(item.range.as_ref()) else {
                continue;
            };
            let (section, shape) = match holes.schema.services[said.service].slots[item.slot].kind {
                Type::Date => ("dates", date(&casing.lower(&item.said), glossary)),
                Type::Time => ("times", time(&casing.lower(&item.said), glossary)),
                Type::Money => ("money", money(&item.said, glossary)),
                _ => continue,
            };
            let Some((inside, when)) = shape else { continue };
            let key = format!("{section}.{}", hole.form.as_deref().unwrap_or("default"));
            let shape =
                (format!("{}[{inside}]", escape(&casing.lower(&line.text[hole.range.start..range.start]))), when);
            match section {
                "money" => amounts
                    .entry(
                        lower(&item.said)
                            .chars()
                            .filter(|c| !c.is_ascii_digit() && !" .,".contains(*c))
                            .take(3)
                            .collect(),
                    )
                    .or_default()
                    .push((key, shape)),
                _ => lesson.wording(None, &key, &shape.1, &shape.0),
            }
        }
    }
    // Other currencies than the commonest are left out, so that a dialogue keeps to one.
    for (key, (template, when)) in amounts.into_values().max_by_key(Vec::len).unwrap_or_default() {
        lesson.wording(None, &key, &when, &template);
    }
    holes.outside_words().for_each(|word| lesson.setting(None, "script.outside", &word));
}

/// `words` with the longest of `names` as its placeholder, and the words that are left.
fn with_name(words: &str, names: &[(String, String)]) -> (Option<String>, usize) {
    let folded = Folded::new(words);
    let found = names
        .iter()
        .filter_map(|(name, part)| Some((folded.find(name).next()?, part)))
        .min_by_key(|(range, _)| std::cmp::Reverse(range.len()));
    let Some((range, part)) = found else { return (None, text::words(words).len()) };
    let (before, after) = (&words[..range.start], &words[range.end..]);
    (
        Some(format!("{}{{{{ {part} }}}}{}", escape(before), escape(after))),
        text::words(before).len() + text::words(after).len(),
    )
}

fn time(said: &str, glossary: &Glossary) -> Option<ValueFormat> {
    let parts = CLOCK.captures(said)?;
    let (hour, sign): (u8, _) = (parts[2].parse().ok()?, parts.get(3));
    let minutes = sign.map(|sign| format!("{}{{{{ mm }}}}", sign.as_str())).unwrap_or_default();
    let [(before, left), (after, right)] = [&parts[1], &parts[4]].map(|words| with_name(words, &glossary.periods));
    // A word beside a bare hour may be "half" or "quarter", unless it is too short for that.
    let link =
        |words: &str| text::words(words).iter().filter(|word| words[(*word).clone()].chars().count() <= 2).count();
    let is_plain = left + right == 0 || left + right == 1 && link(&parts[1]) + link(&parts[4]) == 1;
    let hour = match (before.is_some() != after.is_some(), sign) {
        (true, _) if hour <= 12 && is_plain => "hour12",
        (false, Some(_)) if before.is_none() && is_plain && (hour > 12 || parts[2].starts_with('0')) => "hh",
        _ => return None,
    };
    let [before, after] =
        [(before, &parts[1]), (after, &parts[4])].map(|(named, words)| named.unwrap_or_else(|| escape(words)));
    Some((format!("{before}{{{{ {hour} }}}}{minutes}{after}"), sign.is_none().then_some(":00").into_iter().collect()))
}

fn date(said: &str, glossary: &Glossary) -> Option<ValueFormat> {
    let parts = DAY.captures(said)?;
    let folded = Folded::new(said);
    if glossary.days.iter().any(|day| folded.find(day).next().is_some()) {
        return None;
    }
    let [before, after] = [&parts[1], &parts[2]].map(|words| with_name(words, &glossary.months).0);
    let has_month = before.is_some() || after.is_some();
    // Without a month it is this month's day, if it has no word that the pack's forms for that lack.
    let this_month: Vec<String> = glossary
        .rows
        .iter()
        .filter(|row| row.key.starts_with("dates.") && !row.when.iter().any(|when| when == "next_week"))
        .map(|row| lower(&row.text))
        .collect();
    let known = |word: std::ops::Range<usize>| {
        said[word.clone()].starts_with(char::is_numeric)
            || this_month.iter().any(|form| Folded::new(form).find(&said[word.clone()]).next().is_some())
    };
    if !has_month && (parts.get(3).is_some() || !text::words(said).into_iter().all(known)) {
        return None;
    }
    let year = parts.get(3).map(|year| format!(" {{{{ year }}}}{}", escape(&year.as_str()[5..]))).unwrap_or_default();
    let [before, after] =
        [(before, &parts[1]), (after, &parts[2])].map(|(named, words)| named.unwrap_or_else(|| escape(words)));
    Some((format!("{before}{{{{ day }}}}{after}{year}"), (!has_month).then_some("this_month").into_iter().collect()))
}

fn money(said: &str, glossary: &Glossary) -> Option<ValueFormat> {
    let (parts, whole) = (SUM.captures(said)?, amount(said)?);
    // A word beside a short number may be "thousand".
    let has_word = said.contains(' ') && whole < 1000 && text::words(said).len() > 2;
    let multiplies = glossary.rows.iter().any(|row| {
        let scaled = row.text.contains("{{ thousands") || row.text.contains("{{ millions");
        scaled
            && whole < 1000
            && text::words(said).into_iter().any(|word| Folded::new(&row.text).find(&said[word]).next().is_some())
    });
    let digits = if parts[2].contains([',', '.', ' ']) { "digits" } else { "ungrouped" };
    let template = format!(
        "{}{{{{ {digits} }}}}{}{}",
        escape(&parts[1]),
        parts.get(3).map_or("", |cents| cents.as_str()),
        escape(&parts[4])
    );
    (!has_word && !multiplies).then(|| (template, vec!["whole", glossary.plural(&whole.to_string())]))
}
