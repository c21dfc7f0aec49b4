//! Random grammars, against a plain enumeration of what they mean.

use std::collections::BTreeSet;

use dialogen::dialogue::record::Dialogue;
use dialogen::grammar::{GrammarSettings, Grammars, Utterance};
use dialogen::random::{Rng, stream};
use rand::RngExt;

use super::{state, tally, texts};
use crate::support::Project;

const WORDS: [&str; 5] = ["a", "b", "żó", "public", "x/y"];
const VALUES: [&str; 3] = ["V1", "V2 é", "V3 ;|"];

/// An expression as it is written, and all that it says. `@` stands for a value, and brackets for a span.
#[derive(Clone)]
struct Made {
    written: String,
    says: BTreeSet<String>,
}

fn joined(a: &BTreeSet<String>, b: &BTreeSet<String>) -> BTreeSet<String> {
    a.iter().flat_map(|a| b.iter().map(move |b| format!("{a} {b}").trim().to_owned())).collect()
}

fn made(rng: &mut Rng, depth: usize, rules: &mut Vec<String>) -> Made {
    let leaf = |written: &str, says: &str| Made { written: written.into(), says: [says.into()].into() };
    let kind = rng.random_range(if depth == 0 { 0..4 } else { 2..14 });
    let word = WORDS[rng.random_range(0..WORDS.len())];
    let gap = [" ", "\n", " /* | ; */ ", " // <no>\r\n", "\n# ( note\n"][rng.random_range(0..5)];
    match kind {
        0 | 2 => return leaf(word, word),
        1 => return leaf(&format!("\"{word} x\\\";x\""), &format!("{word} x\";x")),
        3 => return leaf("THING", "[@]"),
        _ => {}
    }
    let [a, b] = [(); 2].map(|()| made(rng, depth - 1, rules));
    let (x, y, nothing) = (&a.written, &b.written, BTreeSet::from([String::new()]));
    let (written, says) = match kind {
        4..=6 if a.says.len() * b.says.len() < 100 => (format!("({x}{gap}{y})"), joined(&a.says, &b.says)),
        7 => (format!("({x}{gap}|{y})"), &a.says | &b.says),
        8 => (format!("(/0.01/ {x} | /30/{gap}{y} | /0/ never)"), &a.says | &b.says),
        9 => (format!("[{x}]"), &a.says | &nothing),
        10 if a.says.len() < 10 => (format!("({x}+)"), &a.says | &joined(&a.says, &a.says)),
        11 if a.says.len() < 10 => (format!("({x}*)"), &(&a.says | &nothing) | &joined(&a.says, &a.says)),
        12 => {
            let span =
                |it: &String| if it.is_empty() { it.clone() } else { format!("[{}]", it.replace(['[', ']'], "")) };
            (format!("({x} {{thing}})"), a.says.iter().map(span).collect())
        }
        _ => {
            rules.push(format!("<r{}> ={gap}{x};\n", rules.len()));
            (format!("<r{}>", rules.len() - 1), a.says)
        }
    };
    Made { written, says }
}

/// The text of a random grammar with three intents, and its patterns.
pub(super) fn grammar(rng: &mut Rng) -> (String, BTreeSet<String>) {
    let (mut rules, mut patterns) = (Vec::new(), BTreeSet::new());
    for intent in ["i", "j", "k"] {
        let Made { written, says } = made(rng, 4, &mut rules);
        rules.push(format!("public <{intent}> = {intent} {written};\n"));
        patterns.extend(joined(&[intent.into()].into(), &says));
    }
    (format!("#JSGF V1.0;\ngrammar g;\n{}", rules.concat()), patterns)
}

/// The record, which must be valid, and be just what the utterance writes.
pub(super) fn checked(utterance: &Utterance<'_>, grammars: &Grammars) -> Dialogue {
    let (dialogue, mut line) = (utterance.dialogue(), Vec::new());
    utterance.write(&mut line);
    assert_eq!(String::from_utf8(line).unwrap(), serde_json::to_string(&dialogue).unwrap() + "\n");
    assert_eq!(dialogen::check::check(&dialogue, &grammars.schema), []);
    dialogue
}

fn pattern(text: &str) -> String {
    VALUES.iter().fold(text.to_owned(), |text, value| text.replace(value, "@"))
}

fn for_random_grammars(test: impl Fn(&Grammars, &BTreeSet<String>, &mut Rng, &str)) {
    let project = Project::with(&[("slots/THING", &VALUES.join("\n"))]);
    for seed in 0..200 {
        let rng = &mut stream(&[seed]);
        let (text, patterns) = grammar(rng);
        project.write("g.gram", &text);
        let settings =
            GrammarSettings { grammars: vec![project.path("g.gram")], repeats: 2, ..GrammarSettings::default() };
        let grammars = Grammars::read(&settings, &mut Vec::new()).unwrap_or_else(|e| panic!("{e}\n{text}"));
        test(&grammars, &patterns, rng, &text);
    }
}

#[test]
fn a_list_has_every_pattern_once() {
    for_random_grammars(|grammars, patterns, _, text| {
        let plan = grammars.sample(None, 0).unwrap();
        let dialogues: Vec<_> = plan.utterances().map(|it| checked(&it.unwrap(), grammars)).collect();
        let listed = tally(texts(&dialogues).iter().map(|text| pattern(text)));
        assert_eq!(listed, patterns.iter().map(|pattern| (pattern.clone(), 1)).collect(), "{text}");
    });
}

#[test]
fn a_sample_is_even_and_has_no_repeats() {
    for_random_grammars(|grammars, patterns, rng, text| {
        let of = |intent: &'static str| patterns.iter().filter(move |pattern| pattern.starts_with(intent));
        let room = |intent| of(intent).map(|it| 3usize.pow(it.matches('@').count() as u32)).sum::<usize>();
        let all: usize = ["i", "j", "k"].map(room).iter().sum();
        let count = rng.random_range(1..=(all + all / 4).min(300));
        let plan = grammars.sample(Some(count as u64), rng.random()).unwrap();
        let dialogues: Vec<_> = plan.utterances().map(|it| checked(&it.unwrap(), grammars)).collect();
        let texts = texts(&dialogues);
        assert_eq!((texts.len(), plan.missing as usize), (count.min(all), count.saturating_sub(all)), "{text}");
        assert_eq!(BTreeSet::from_iter(&texts).len(), texts.len(), "{text}");
        let counts = tally(dialogues.iter().map(|dialogue| state(dialogue).active_intent.as_str()));
        for intent in ["i", "j", "k"] {
            let count = counts.get(intent).copied().unwrap_or(0);
            assert!(count == room(intent) || counts.values().all(|&other| other <= count + 1), "{counts:?} {text}");
            let used: BTreeSet<_> = texts.iter().filter(|it| it.starts_with(intent)).map(|it| pattern(it)).collect();
            assert!(used.is_subset(patterns), "{text}");
        }
    });
}
