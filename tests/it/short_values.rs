//! The short forms in which users type amounts, dates and phone numbers.

use std::collections::BTreeSet;

use dialogen::dialogue::record::{Dialogue, Turn};
use dialogen::dialogue::{Act, Speaker};
use dialogen::nlg::Pack;

use crate::support::*;

const SCHEMA: &str = "\
services:
  topup:
    slots:
      amount: {type: money, values: [2000, 1250, 12.5]}
      day: {type: date, values: [2027-03-14, 2027-03-04, 2029-05-20]}
      phone: {type: identifier, values: ['0712-345678', '+254 712 345678']}
      post_code: {type: identifier, values: ['12345-6789']}
    intents:
      buy_airtime: {kind: transaction, required: [amount, day, phone, post_code]}
";

/// The words with which `speaker` gives each canonical value.
fn said(dialogues: &[Dialogue], speaker: Speaker, canonical: &str) -> BTreeSet<String> {
    let act = if speaker == Speaker::User { Act::Inform } else { Act::Confirm };
    let about = actions(dialogues, speaker, act).filter(|action| action.canonical_values[..] == [canonical]);
    about.map(|action| action.values[0].to_string()).collect()
}

fn is_bare(words: &str) -> bool {
    !words.contains(|c: char| c.is_alphabetic() || "$€₽₺=".contains(c))
}

#[test]
fn users_type_short_forms_and_the_system_does_not() {
    let project = Project::with(&[("s.yaml", SCHEMA)]);
    let made = project.generate("--schema s.yaml -n 600");
    project.ok("validate made.jsonl");
    for (canonical, short) in [
        ("2000", &["2000", "2,000", "2k"][..]),
        ("1250", &["1250"]),
        ("2027-03-14", &["3/14"]),
        ("2029-05-20", &["5/20/2029"]),
        ("0712-345678", &["0712345678", "0712 345678", "0712 345 678"]),
        ("+254 712 345678", &["+254712345678"]),
    ] {
        let (user, system) = (said(&made, Speaker::User, canonical), said(&made, Speaker::System, canonical));
        assert!(
            !system.is_empty() && short.iter().all(|form| user.contains(*form) && !system.contains(*form)),
            "{user:?} {system:?}"
        );
    }
    // "3/4" could be the third of April, "5/20" could be this year, and a post code has only one grouping.
    assert!(!said(&made, Speaker::User, "2027-03-04").iter().any(|words| is_bare(words)));
    assert!(!said(&made, Speaker::User, "2029-05-20").contains("5/20"));
    assert_eq!(said(&made, Speaker::User, "12345-6789").len(), 1);
    assert!(turns(&made).all(|turn| !marked(turn).contains("the [3/14]")));
}

#[test]
fn the_validator_rejects_a_regrouped_phone_number_with_another_digit() {
    let project = Project::with(&[("s.yaml", SCHEMA)]);
    project.generate("--schema s.yaml -n 100");
    project.write("made.jsonl", project.read("made.jsonl").replace("0712345678", "0712345679"));
    assert_has(&project.fails("validate made.jsonl"), &["act.value-differs"]);
}

#[test]
fn a_pack_can_turn_short_forms_off() {
    let project = Project::with(&[("s.yaml", SCHEMA), ("p/a.yaml", "language: en\ntyping: {short_values: 0}")]);
    let made = project.generate("--schema s.yaml --pack p -n 200");
    assert!(
        ["1250", "2027-03-14"]
            .iter()
            .all(|value| !said(&made, Speaker::User, value).iter().any(|words| is_bare(words)))
    );
    assert_eq!(said(&made, Speaker::User, "0712-345678").len(), 1);
}

#[test]
fn every_language_has_bare_amounts_that_equal_their_canonical_values() {
    for language in Pack::bundled_languages() {
        let made = Project::new().generate(&format!("--lang {language} --service bank -n 80"));
        let amounts = actions(&made, Speaker::User, Act::Inform).filter(|action| action.slot == "amount");
        let bare: Vec<_> = amounts.filter(|action| is_bare(&action.values[0])).collect();
        assert!(bare.len() > 5, "{language}");
        for action in bare {
            assert_eq!(action.values[0].replace([' ', ',', '.'], ""), action.canonical_values[0]);
        }
    }
}

#[test]
fn a_short_form_is_found_in_a_reworded_turn() {
    let project = Project::with(&[("s.yaml", SCHEMA), ("p/a.yaml", "language: en\ntyping: {short_values: 0}")]);
    let made = project.generate("--schema s.yaml --pack p -n 100");
    project.ok("convert made.jsonl --to sheet -o sheet.csv");
    let changes = [("2000", "2k"), ("2027-03-14", "3/14"), ("0712-345678", "0712 345 678")];
    let mut rows = csv_rows(&project.read("sheet.csv"));
    let text = rows[0].iter().position(|name| name == "text").unwrap();
    for (canonical, short) in changes {
        let gives_only = |turn: &Turn| {
            turn.actions()
                .map(|action| (action.act, action.canonical_values.concat()))
                .eq([(Act::Inform, canonical.to_owned())])
        };
        rows[1 + turns(&made).position(gives_only).unwrap()][text] = format!("Make it {short}.");
    }
    write_csv(&project, "sheet.csv", &rows);
    project.ok("convert sheet.csv --to jsonl -o back.jsonl");
    let back = parse(&project.read("back.jsonl"));
    assert!(changes.iter().all(|(canonical, short)| said(&back, Speaker::User, canonical).contains(*short)));
}
