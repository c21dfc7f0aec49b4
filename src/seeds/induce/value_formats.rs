//! Learns how the seeds write dates, times and amounts, as forms that fit any value.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

use super::delexicalize::Delexicalizer;
use super::learned_pack::LearnedPack;
use super::quantities::amount;
use crate::nlg::{Glossary, PackRow, escape, without_gaps};
use crate::nlu::LabelledTurn;
use crate::schema::{Schema, Slot, Type};
use crate::text::{self, Folded, match_key};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static CLOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)([0-9]{1,2})(?:([:.])[0-9]{2})?(\D*)$"));
static DAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)[0-9]{1,2}(\D*?)( [0-9]{4}\D*)?$"));
static SUM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\D*)([0-9][0-9., ]*?)([.,]00)?(\D*)$"));

/// A template, and the conditions under which it is correct.
type ValueFormat = (String, Vec<&'static str>);

/// The placeholder for a part of the day without its preposition, as in "evening".
const PERIOD_NOUN: &str = "period.noun";

/// How many letters at the start of a currency's name identify it, in any grammatical form.
const CURRENCY_LETTERS: usize = 3;

/// The format of an amount in a seed.
struct Amount {
    key: String,
    /// The template of the words before the span, and that of the rest.
    lead: String,
    rest: String,
    when: Vec<&'static str>,
}

pub(crate) fn learn_value_formats(
    turns: &[LabelledTurn],
    delexicalizer: &Delexicalizer<'_>,
    glossary: &Glossary,
    learned: &mut LearnedPack,
) {
    let casing = &delexicalizer.compiled.casing;
    let mut amounts: BTreeMap<String, Vec<Amount>> = BTreeMap::new();
    // For each format of a date or a time: how often each text comes before its span.
    let mut leads: IndexMap<_, IndexMap<String, usize>> = IndexMap::new();
    let nouns = period_nouns(glossary);
    let mut periods = glossary.periods.clone();
    periods.extend(nouns.iter().map(|(_, noun)| (match_key(noun), PERIOD_NOUN.into())));
    for turn in turns {
        for (turn_move, item) in turn.mentions() {
            let Some((span, range)) = delexicalizer.span(turn, turn_move.service, item).zip(item.range.as_ref()) else {
                continue;
            };
            let (section, format) = match delexicalizer.schema.services[turn_move.service].slots[item.slot].kind {
                Type::Date => ("dates", date(&casing.lower(&item.said), glossary)),
                Type::Time => ("times", time(&casing.lower(&item.said), &periods)),
                Type::Money => ("money", money(&item.said, glossary)),
                _ => continue,
            };
            let Some((inside, when)) = format else { continue };
            let key = format!("{section}.{}", span.form.as_deref().unwrap_or("default"));
            let (before, after) = (&turn.text[span.range.start..range.start], &turn.text[range.end..span.range.end]);
            let lead = escape(&casing.lower(before));
            if section != "money" {
                *leads.entry((key, when, inside)).or_default().entry(lead).or_default() += 1;
            // An amount that names its currency twice is no example to follow.
            } else if after.is_empty() || !item.said.starts_with(|c: char| !c.is_numeric()) {
                let currency = match_key(&turn.text[range.start..span.range.end]);
                let currency = currency.trim_matches(|c: char| c.is_numeric() || " .,".contains(c));
                let name = currency.split(|c: char| c == ' ' || c.is_numeric()).next().unwrap_or_default();
                let amount = Amount { key, lead, rest: format!("[{inside}]{}", escape(after)), when };
                amounts.entry(name.chars().take(CURRENCY_LETTERS).collect()).or_default().push(amount);
            }
        }
    }
    // The less frequent text is often a slip, as in "the March 2nd" or "on 8th of March".
    for ((key, mut when, inside), counts) in leads {
        if inside.contains(PERIOD_NOUN) {
            // People write "evening 6", but it is not good grammar.
            when.extend(["user", "rare"]);
            nouns.iter().for_each(|(row, noun)| _ = learned.add(None, "periods.noun", row.when.clone(), noun));
        }
        let most = counts.values().copied().max().unwrap_or(0);
        for (lead, _) in counts.iter().filter(|(_, count)| **count * 3 > most * 2) {
            learned.template(None, &key, &when, &format!("{lead}[{inside}]"));
        }
    }
    // Only the most frequent currency is kept, so that a dialogue does not mix currencies.
    if let Some((currency, amounts)) = amounts.into_iter().max_by_key(|(_, amounts)| amounts.len()) {
        add_amounts(&currency, &amounts, delexicalizer.schema, glossary, learned);
    }
    delexicalizer.outside_words().for_each(|(key, word)| learned.setting(None, key, &word));
}

/// The last word of each name of a part of the day, with its row, if all the names have several words.
fn period_nouns(glossary: &Glossary) -> Vec<(&PackRow, &str)> {
    let rows = glossary.rows.iter().filter(|row| row.key == "periods.default");
    rows.map(|row| Some((row, row.text.rsplit_once(' ')?.1))).collect::<Option<_>>().unwrap_or_default()
}

/// Adds the formats of `amounts`. If the pack has another currency, they replace all of its formats, unless the schema
/// supplies amounts, which are in the pack's currency.
fn add_amounts(currency: &str, amounts: &[Amount], schema: &Schema, glossary: &Glossary, learned: &mut LearnedPack) {
    let formats = || glossary.rows.iter().filter(|row| row.key.starts_with("money."));
    let signs = glossary.rows.iter().filter(|row| row.key == "script.currency");
    if formats().chain(signs).any(|row| without_gaps(&glossary.expansions(&row.text).join(" ")).contains(currency)) {
        amounts.iter().for_each(|it| learned.template(None, &it.key, &it.when, &format!("{}{}", it.lead, it.rest)));
        return;
    }
    let mut slots = schema.services.iter().flat_map(|service| &service.slots);
    let has_learned_values = |slot: &Slot| {
        let key = format!("data.slots.{}.type", slot.name);
        learned.pack.rows.iter().any(|row| row.key == key)
    };
    if slots.any(|slot| slot.kind == Type::Money && slot.currency.is_none() && !has_learned_values(slot)) {
        return;
    }
    let own = amounts.iter().map(|amount| (amount.key.as_str(), amount.lead.as_str()));
    let leads = formats().map(|row| (row.key.as_str(), row.text.split_once('[').map_or("", |(lead, _)| lead)));
    for (key, lead) in leads.chain(own).collect::<BTreeMap<_, _>>() {
        for amount in amounts {
            learned.add(
                None,
                key,
                amount.when.iter().copied().map(Into::into).collect(),
                &format!("{lead}{}", amount.rest),
            );
        }
    }
}

/// Replaces the longest of `names` in `words` by its placeholder. Also returns the number of other words.
fn with_name(words: &str, names: &[(String, String)]) -> (Option<String>, usize) {
    let folded = Folded::new(words);
    let found = names
        .iter()
        .filter_map(|(name, placeholder)| Some((folded.find(name).next()?, placeholder)))
        .min_by_key(|(range, _)| std::cmp::Reverse(range.len()));
    let Some((range, placeholder)) = found else { return (None, text::words(words).len()) };
    let (before, after) = (&words[..range.start], &words[range.end..]);
    (
        Some(format!("{}{{{{ {placeholder} }}}}{}", escape(before), escape(after))),
        text::words(before).len() + text::words(after).len(),
    )
}

fn time(said: &str, periods: &[(String, String)]) -> Option<ValueFormat> {
    let groups = CLOCK.captures(said)?;
    let (hour, sign): (u8, _) = (groups[2].parse().ok()?, groups.get(3));
    let minutes = sign.map(|sign| format!("{}{{{{ mm }}}}", sign.as_str())).unwrap_or_default();
    let [(before, left), (after, right)] = [&groups[1], &groups[4]].map(|words| with_name(words, periods));
    // A word beside a bare hour may be "half" or "quarter", unless it is too short for that.
    let link =
        |words: &str| text::words(words).iter().filter(|word| words[(*word).clone()].chars().count() <= 2).count();
    let is_plain = left + right == 0 || left + right == 1 && link(&groups[1]) + link(&groups[4]) == 1;
    let hour = match (before.is_some() != after.is_some(), sign) {
        (true, _) if hour <= 12 && is_plain => "hour12",
        (false, Some(_)) if before.is_none() && is_plain && (hour > 12 || groups[2].starts_with('0')) => "hh",
        _ => return None,
    };
    let [before, after] =
        [(before, &groups[1]), (after, &groups[4])].map(|(named, words)| named.unwrap_or_else(|| escape(words)));
    Some((format!("{before}{{{{ {hour} }}}}{minutes}{after}"), sign.is_none().then_some(":00").into_iter().collect()))
}

fn date(said: &str, glossary: &Glossary) -> Option<ValueFormat> {
    let groups = DAY.captures(said)?;
    let folded = Folded::new(said);
    if glossary.days.iter().any(|day| folded.find(day).next().is_some()) {
        return None;
    }
    // Letters directly after the digits differ between days, so they must be one of the pack's forms of numbers.
    let (ending, rest) = groups[2].split_at(groups[2].find([' ', '-']).unwrap_or(groups[2].len()));
    let day = if ending.is_empty() { "day".into() } else { format!("day.{}", number_form(ending, glossary)?) };
    let [before, after] = [&groups[1], rest].map(|words| with_name(words, &glossary.months).0);
    let has_month = before.is_some() || after.is_some();
    // A date without a month is a day of this month, if it uses only words of the pack's forms for such dates.
    let this_month: Vec<String> = glossary
        .rows
        .iter()
        .filter(|row| row.key.starts_with("dates.") && !row.when.iter().any(|when| when == "next_week"))
        .map(|row| match_key(&row.text))
        .collect();
    let known = |word: std::ops::Range<usize>| {
        said[word.clone()].starts_with(char::is_numeric)
            || this_month.iter().any(|form| Folded::new(form).find(&said[word.clone()]).next().is_some())
    };
    if !has_month && (groups.get(3).is_some() || !text::words(said).into_iter().all(known)) {
        return None;
    }
    let year = groups.get(3).map(|year| format!(" {{{{ year }}}}{}", escape(&year.as_str()[5..]))).unwrap_or_default();
    let [before, after] =
        [(before, &groups[1]), (after, rest)].map(|(named, words)| named.unwrap_or_else(|| escape(words)));
    Some((format!("{before}{{{{ {day} }}}}{after}{year}"), (!has_month).then_some("this_month").into_iter().collect()))
}

/// The pack's form of numbers that attaches `ending` to digits, as in "3rd".
fn number_form<'a>(ending: &str, glossary: &'a Glossary) -> Option<&'a str> {
    let attaches =
        |text: &str| text.strip_suffix(ending).is_some_and(|rest| rest.ends_with(|c: char| c == '}' || c.is_numeric()));
    glossary.rows.iter().filter(|row| attaches(&row.text)).find_map(|row| row.key.strip_prefix("numbers."))
}

fn money(said: &str, glossary: &Glossary) -> Option<ValueFormat> {
    let (groups, whole) = (SUM.captures(said)?, amount(said)?);
    // A word beside a short number may be "thousand".
    let has_word = said.contains(' ') && whole < 1000 && text::words(said).len() > 2;
    let multiplies = glossary.rows.iter().any(|row| {
        let scaled = row.text.contains("{{ thousands") || row.text.contains("{{ millions");
        scaled
            && whole < 1000
            && text::words(said).into_iter().any(|word| Folded::new(&row.text).find(&said[word]).next().is_some())
    });
    let digits = if groups[2].contains([',', '.', ' ']) { "digits" } else { "ungrouped" };
    let template = format!(
        "{}{{{{ {digits} }}}}{}{}",
        escape(&groups[1]),
        groups.get(3).map_or("", |cents| cents.as_str()),
        escape(&groups[4])
    );
    (!has_word && !multiplies).then(|| (template, vec!["whole", glossary.plural(&whole.to_string())]))
}
