//! `augment` without a model.

use std::collections::{BTreeMap, BTreeSet};

use dialogen::dialogue::record::Dialogue;
use regex::Regex;

use crate::support::{Project, assert_has, parse};

pub const TRAVEL: &str = include_str!("augment/travel.yml");

/// A new sentence, with its values marked as `[words](slot)`.
#[derive(Debug)]
pub struct Marked {
    pub intent: String,
    pub text: String,
    pub values: Vec<(String, String)>,
}

pub fn marked(dialogue: &Dialogue) -> Marked {
    let turn = &dialogue.turns[0];
    let (mut text, mut values) = (turn.utterance.clone(), Vec::new());
    for span in turn.frames[0].slots.iter().rev() {
        let range = span.bytes(&turn.utterance).unwrap();
        let words = &turn.utterance[range.clone()];
        text.replace_range(range, &format!("[{words}]({})", span.slot));
        values.push((span.slot.to_string(), words.to_owned()));
    }
    Marked { intent: turn.frames[0].state.as_ref().unwrap().active_intent.to_string(), text, values }
}

/// A Rasa file with these intents and examples.
fn rasa(intents: &[(&str, &[&str])]) -> String {
    let intent = |(name, examples): &(&str, &[&str])| {
        format!("- intent: {name}\n  examples: |\n    - {}\n", examples.join("\n    - "))
    };
    format!("nlu:\n{}", intents.iter().map(intent).collect::<String>())
}

/// The sentences that `augment` writes for `nlu.yml`, and its messages.
#[track_caller]
fn run(project: &Project, options: &str) -> (Vec<Marked>, String) {
    let output = project.run(&format!("augment nlu.yml {options}"));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    (parse(&String::from_utf8(output.stdout).unwrap()).iter().map(marked).collect(), said)
}

#[track_caller]
fn augment(seeds: &str, options: &str) -> (Vec<Marked>, String) {
    run(&Project::with(&[("nlu.yml", seeds)]), options)
}

/// The distinct values of the slots whose names start with `slot`, in lower case.
fn values(sentences: &[Marked], slot: &str) -> BTreeSet<String> {
    let all = sentences.iter().flat_map(|sentence| &sentence.values);
    all.filter(|(name, _)| name.starts_with(slot)).map(|(_, words)| words.to_lowercase()).collect()
}

#[track_caller]
fn assert_none(sentences: &[Marked], pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    assert!(!sentences.is_empty());
    sentences.iter().for_each(|sentence| assert!(!pattern.is_match(&sentence.text), "{sentence:?}"));
}

#[test]
fn new_sentences_are_valid_distinct_balanced_and_repeatable() {
    let project = Project::with(&[("nlu.yml", TRAVEL)]);
    project.ok("augment nlu.yml --lang en -n 400 -o more.jsonl");
    project.ok("validate more.jsonl");
    assert_eq!(project.ok("augment nlu.yml --lang en -n 400"), project.read("more.jsonl"));
    assert_ne!(project.ok("augment nlu.yml --lang en -n 400 --seed 1"), project.read("more.jsonl"));

    let dialogues = parse(&project.read("more.jsonl"));
    let key = |dialogue: &Dialogue| dialogue.turns[0].utterance.to_lowercase().replace(['?', '.'], "");
    let texts: BTreeSet<String> = dialogues.iter().map(key).collect();
    assert!(texts.len() == 400 && !texts.contains("will it rain in cairo"));
    let mut counts = BTreeMap::<String, usize>::new();
    dialogues.iter().for_each(|dialogue| *counts.entry(marked(dialogue).intent).or_default() += 1);
    assert!(counts["book_trip"].abs_diff(counts["send_money"]) <= 1 && counts["weather"] > 100, "{counts:?}");
}

#[test]
fn slots_are_recognised_and_get_values_of_their_kind() {
    let (new, said) = augment(TRAVEL, "--lang en -n 1500");
    assert_has(&said, &["city, by its name", "money, by its name", "person, by its name", "from CLDR", "--kind"]);
    assert!(values(&new, "city").len() > 100 && values(&new, "recipient").len() > 50);
    assert!(["thursday", "next week"].iter().all(|date| values(&new, "date").contains(*date)));
    let amount = Regex::new(r"^(\$\d+|\d+ \p{L}+)$").unwrap();
    assert!(values(&new, "amount").len() > 30 && values(&new, "amount").iter().all(|value| amount.is_match(value)));
    assert_none(&new, r"(?i)\[(yesterday|last \w+|\d+ \w+ ago)\]");
    // The name `location` suggests places, but the examples are rooms.
    assert_eq!(values(&new, "location"), ["bedroom", "hall", "kitchen"].map(String::from).into());

    let range = Regex::new(r"(\d+) to (\d+)").unwrap();
    let days = |date: &String| range.captures(date).map(|found| [1, 2].map(|at| found[at].parse::<u32>().unwrap()));
    let ranges: Vec<[u32; 2]> = values(&new, "date").iter().filter_map(days).collect();
    assert!(ranges.len() > 5 && ranges.iter().all(|[first, last]| first < last && *last <= 28), "{ranges:?}");
    assert_none(&new, r"\[1\]\(seats\) tickets|\[([2-9]|\d\d)\]\(seats\) ticket\b");
}

#[test]
fn recombined_sentences_keep_their_intent_and_roles() {
    let project = Project::with(&[("nlu.yml", TRAVEL)]);
    let (new, _) = run(&project, "--lang en -n 600");
    let keywords =
        [("book_trip", "bus"), ("weather", "weather|rain"), ("send_money", "send|transfer"), ("lights_on", "lamp")];
    for (intent, words) in keywords {
        let words = Regex::new(&format!(r"(?i)\b({words})\b")).unwrap();
        new.iter().for_each(|it| assert_eq!(words.is_match(&it.text), it.intent == intent, "{it:?}"));
    }
    let carriers = |sentences: &[Marked]| {
        let value = Regex::new(r"\[.*?\]|\?").unwrap();
        sentences.iter().map(|it| value.replace_all(&it.text, "").to_lowercase()).collect::<BTreeSet<_>>().len()
    };
    let (plain, _) = run(&project, "--lang en -n 600 --skip splice,framing,phrases");
    assert!(carriers(&plain) <= 16 && carriers(&new) > 50, "{} {}", carriers(&plain), carriers(&new));

    project.ok("augment nlu.yml --lang en -n 600 -o more.yml");
    let (yaml, role) = (project.read("more.yml"), Regex::new(r#"(\w+) \[[^\]]*\]\{[^}]*"role": ?"(\w+)""#).unwrap());
    assert!(role.captures_iter(&yaml).count() > 100);
    role.captures_iter(&yaml).for_each(|found| assert_eq!(found[1].to_lowercase(), found[2], "{}", &found[0]));
    // A canonical value stays with its own words.
    let synonym = Regex::new(r#"\[([^\]]*)\]\{[^}]*"value""#).unwrap();
    let forms: BTreeSet<String> = synonym.captures_iter(&yaml).map(|found| found[1].to_lowercase()).collect();
    assert_eq!(forms, ["nyc", "the big apple"].map(String::from).into());
}

#[test]
fn opening_words_that_decide_the_intent_are_not_exchanged() {
    let mut seeds = String::from("nlu:\n");
    for thing in ["alarm", "timer", "reminder", "order"] {
        for (action, verbs) in [("cancel", ["cancel", "delete", "remove"]), ("show", ["show", "list", "display"])] {
            let ends = ["for [Monday](date)", "that I made", "from [today](date) now"];
            let examples: Vec<String> =
                verbs.iter().zip(ends).map(|(verb, end)| format!("{verb} the {thing} {end}")).collect();
            seeds += &format!("- intent: {action}_{thing}\n  examples: |\n    - {}\n", examples.join("\n    - "));
        }
    }
    let (new, _) = augment(&seeds, "--lang en -n 400");
    assert_eq!(new.len(), 400);
    for sentence in new {
        let verbs = if sentence.intent.starts_with("cancel") {
            ["cancel", "delete", "remove"]
        } else {
            ["show", "list", "display"]
        };
        assert!(verbs.iter().any(|verb| sentence.text.starts_with(verb)), "{sentence:?}");
    }
}

#[test]
fn attached_affixes_stay_right() {
    let suffixes = ["[Ankara'da](city) hava nasıl", "[İzmir'de](city) yağmur var mı", "[Paris'te](city) hava sıcak mı"];
    let (new, _) = augment(&rasa(&[("weather", &suffixes)]), "--lang tr -n 60");
    assert!(values(&new, "city").len() > 20);
    assert_none(&new, r"[ei][^aeıioöuü' ]*'da|[aıou][^aeıioöuü' ]*'[dt]e|[çfhkpsşt]'d|[^çfhkpqsştxc]'t");

    let prefixes = ["ngiya e[Kenya](country)", "ngifuna ukuya [eJapan](country)", "ngisuka e-[India](country) manje"];
    let (new, _) = augment(&rasa(&[("travel", &prefixes)]), "--lang zu -n 100");
    assert!(values(&new, "country").len() > 30);
    // CLDR's names have a prefix of their own in this language.
    assert_none(&new, r"e-?\[[eiI]-|\[e[iI]-|e\[[AEIOU]");
    new.iter().for_each(|it| assert!(["e[", "[e", "e-["].iter().any(|prefix| it.text.contains(prefix)), "{it:?}"));
}

#[test]
fn values_follow_the_script_of_the_examples() {
    let examples =
        ["[明天](date)[北京](city)的天气怎么样？", "查一下[上海](city)[星期五](date)的天气", "[广州](city)会下雨吗？"];
    let (new, _) = augment(&rasa(&[("weather", &examples)]), "--lang zh -n 300");
    assert!(new.len() == 300 && values(&new, "city").len() > 20);
    assert_none(&new, r" |\[[^\]]*[A-Za-z]");

    let examples = ["rezerviši sto za [petak](date)", "hoću sto [sutra](date)"];
    let (new, _) = augment(&rasa(&[("book", &examples)]), "--lang sr -n 60");
    assert!(values(&new, "date").contains("danas"));
    assert_none(&new, r"\p{Cyrillic}");
}

#[test]
fn a_language_that_cldr_lacks_gets_no_foreign_dates() {
    let examples = ["voo kala [12 temba](date) sori [Ketu](city)", "mi kala [lomu](date) sori [Bavo](city) ne"];
    let (new, said) = augment(&rasa(&[("go", &examples)]), "--lang qaa -n 300");
    assert_has(&said, &["CLDR lacks `qaa`", "--values"]);
    let dates = values(&new, "date");
    assert!(dates.len() > 5 && dates.iter().all(|date| date == "lomu" || date.ends_with(" temba")), "{dates:?}");

    // If the examples use the names of another language, so do the new sentences, and the report says so.
    let examples = ["voo kala sori [Allemagne](country)", "mi kala sori [Espagne](country) ne"];
    let (new, said) = augment(&rasa(&[("go", &examples)]), "--lang qaa -n 200");
    assert!(said.contains("CLDR in `fr`") && values(&new, "country").len() > 50, "{said}");
}

#[test]
fn the_user_can_list_values_and_correct_a_kind() {
    let seeds = format!(
        "{TRAVEL}- lookup: account\n  examples: |\n    - pension\n- lookup: colour\n  examples: |\n    - red\n"
    );
    let files = [
        ("nlu.yml", &*seeds),
        ("Recipient.txt", "\u{feff}Nia\r\n\r\nOle\r\n"),
        ("more.csv", "location;note\nattic;x\n"),
    ];
    let project = Project::with(&files);
    let (new, said) = run(&project, "--lang en -n 900 --values Recipient.txt --values more.csv --kind city=listed");
    assert_has(&said, &["listed, as stated", "2 from your lists", "the lookup `colour` is not used"]);
    assert_eq!(values(&new, "recipient"), ["amina", "nia", "ole", "tomas", "wei"].map(String::from).into());
    assert!(values(&new, "account").contains("pension") && values(&new, "location").contains("attic"));
    assert!(values(&new, "city").len() <= 9);
    assert!(values(&run(&project, "--lang en --kind location=city").0, "location").len() > 30);

    project.write("town.txt", "Lima");
    for (options, message) in [
        ("", "--lang"),
        ("--lang en --kind city=cty", "did you mean `city`"),
        ("--lang en --kind citi=city", "no example has the slot `citi`"),
        ("--lang en --values town.txt", "name this file after its slot"),
        ("--lang en --values nlu.yml", "a column for each slot"),
        ("--lang en -o nlu.yml --force", "nlu.yml"),
    ] {
        assert_has(&project.fails(&format!("augment nlu.yml {options}")), &[message]);
    }
    assert_eq!(project.read("nlu.yml"), seeds);
}

#[test]
fn examples_with_doubtful_labels_are_not_multiplied() {
    let wrong =
        "    - Will it rain in Dakar on [Sunday](date)?\n    - Please transfer [$20](amount) to [Ida](recipient)\n";
    let seeds = TRAVEL.replace("- intent: send_money", &format!("{wrong}- intent: send_money"));
    let (new, said) = augment(&seeds, "--lang en -n 300");
    assert_has(&said, &["`Dakar` has no label", "it resembles `send_money`", "--skip screen"]);
    assert_none(&new, r"(?i)in dakar");
    assert!(new.iter().all(|it| it.intent != "weather" || !it.text.contains("(amount)")));
    let (new, _) = augment(&seeds, "--lang en -n 300 --skip screen");
    assert!(new.iter().any(|it| it.intent == "weather" && it.text.contains("(amount)")));
}

#[test]
fn a_word_that_is_part_of_the_request_is_not_replaced() {
    let socket = [
        "which [plug](product) fits in [Peru](country)",
        "do I need a [plug](product) for [Chad](country)",
        "is the [plug](product) flat",
    ];
    let seeds = rasa(&[("socket", &socket), ("buy", &["buy a [laptop](product)", "order a [lamp](product) now"])]);
    let (socket, buy): (Vec<_>, Vec<_>) =
        augment(&seeds, "--lang en -n 200").0.into_iter().partition(|it| it.intent == "socket");
    assert_eq!(values(&socket, "product"), ["plug".to_owned()].into());
    assert!(values(&buy, "product").len() > 20);
}

#[test]
fn a_count_that_cannot_be_reached_is_a_note() {
    let seeds = rasa(&[("paint", &["paint it [red](shade)", "I like [blue](shade)"]), ("odd", &["?", "[x](a)[y](b)"])]);
    let (new, said) = augment(&seeds, "--lang en -n 50");
    let texts: BTreeSet<String> = new.iter().map(|sentence| sentence.text.to_lowercase()).collect();
    assert_eq!(texts, ["i like [red](shade)", "paint it [blue](shade)"].map(String::from).into());
    assert_has(&said, &["only 2 new sentences, and not 50", "not recognised"]);
}

#[test]
fn only_the_training_set_of_a_corpus_is_used() {
    let line = |id: usize, partition: &str, marked: &str| {
        let text = marked.replace("[date : ", "").replace(']', "");
        serde_json::json!({"id": id.to_string(), "locale": "en-US", "partition": partition, "scenario": "alarm",
            "intent": "alarm_set", "utt": text, "annot_utt": marked})
        .to_string()
    };
    let lines = [
        line(1, "train", "wake me [date : today]"),
        line(2, "test", "wake me [date : tomorrow]"),
        line(3, "test", "ring [date : friday]"),
    ];
    let project = Project::with(&[("en.jsonl", &lines.join("\n"))]);
    project.ok("augment en.jsonl -n 60 -o more.jsonl");
    let more = project.read("more.jsonl");
    assert!(more.lines().count() == 60 && more.contains("annot_utt"));
    assert!(!more.contains("wake me tomorrow") && !more.contains("ring "), "{more}");
}
