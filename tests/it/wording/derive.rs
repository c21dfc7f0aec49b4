//! English templates that are derived from a schema's names, descriptions and `say`.

use dialogen::dialogue::{Act, Speaker};

use crate::support::{Project, assert_has, turns};

/// A project whose only intent is `intent`, a transaction that requires all `slots`.
fn project(intent: &str, slots: &[&str]) -> Project {
    let names: Vec<&str> = slots.iter().filter_map(|slot| slot.split(':').next()).collect();
    let (name, keys) = intent.split_once(": ").unwrap_or((intent, ""));
    let schema = format!(
        "services:\n  desk:\n    slots:\n      {}\n    intents:\n      {name}: {{kind: transaction, required: [{}], {keys}}}\n",
        slots.join("\n      "),
        names.join(", ")
    );
    Project::with(&[("s.yaml", &schema)])
}

/// What the user says, what the system asks and what it confirms, each in lower case with one turn on a line.
struct Said {
    user: String,
    asked: String,
    confirmed: String,
}

fn said(project: &Project, options: &str) -> Said {
    let dialogues = project.generate(&format!("-n 200 --schema s.yaml {options}"));
    let text = |speaker: Speaker, acts: &[Act]| {
        let turns = turns(&dialogues)
            .filter(|turn| turn.speaker == speaker && turn.actions().any(|action| acts.contains(&action.act)));
        turns.map(|turn| turn.utterance.to_lowercase() + "\n").collect()
    };
    Said {
        user: text(Speaker::User, &[Act::Inform, Act::InformIntent]),
        asked: text(Speaker::System, &[Act::Request]),
        confirmed: text(Speaker::System, &[Act::Confirm]),
    }
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert_eq!(text.lines().find(|line| line.contains(part)), None, "`{part}` is said");
    }
}

#[test]
fn a_yes_no_slot_is_a_clause_in_the_voice_of_each_speaker() {
    let slots = [
        "anyone_hurt: {type: yes_no}",
        "is_student: {type: yes_no}",
        "needs_ramp: {type: yes_no}",
        "moored: {type: yes_no, description: 'Was the boat tied up?'}",
        "flag7: {type: yes_no, description: Whether the customer owns the trailer}",
    ];
    let Said { user, asked, confirmed } = said(&project("report_mishap", &slots), "");
    assert_has(&user, &["someone was hurt", "nobody was hurt", "i'm not a student", "i need a ramp"]);
    assert_has(&user, &["the boat wasn't tied up", "i own the trailer"]);
    assert_has(&asked, &["was anyone hurt", "are you a student", "was the boat tied up", "do you own the trailer"]);
    assert_has(&confirmed, &["you're a student", "you don't own the trailer"]);
    assert_lacks(&confirmed, &["anyone", "i own", "(", ": yes"]);
}

#[test]
fn names_are_spelled_out_and_numbers_have_their_units() {
    let slots = [
        "acct_no: {type: identifier, pattern: '####'}",
        "crate_wt_kg: {type: number, values: [12]}",
        "num_kayaks: {type: number, values: [1, 3]}",
        "total: {type: number, values: [45]}",
        "frgl_code: {type: identifier, pattern: 'F#', description: Code for fragile goods}",
    ];
    let Said { user, confirmed, .. } = said(&project("send_crate", &slots), "");
    assert_has(&user, &["my account number is", "the crate weight is 12 kg", "1 kayak", "3 kayaks", "fragile code"]);
    assert_has(&confirmed, &["your account number", "45 dollars"]);
    assert_lacks(&confirmed, &["my account", "1 kayaks"]);
}

#[test]
fn a_date_ends_a_period_only_if_another_starts_it() {
    let date = |name: &str| format!("{name}: {{range: {{from: today+1, to: today+14}}}}");
    let alone = said(&project("book_service", &[&date("drop_off_date")]), "");
    assert_lacks(&(alone.user + &alone.confirmed), &["until", "through"]);
    let period = said(&project("rent_canoe", &[&date("pickup_date"), &date("drop_off_date")]), "");
    assert_has(&period.confirmed, &["until"]);
}

#[test]
fn an_intent_is_a_verb_with_its_object() {
    for (intent, task) in [
        ("membership_renewal", "renew my membership"),
        ("voucher_create", "create a voucher"),
        ("op7: description: Allows the user to order an engraving for a given item.", "order an engraving"),
        ("reserve: description: Puts a title on hold", "put a title on hold"),
    ] {
        let project = project(intent, &["code: {pattern: 'X#'}"]);
        let Said { user, confirmed, .. } = said(&project, "");
        assert_has(&user, &[task]);
        assert_has(&confirmed, &[&task.replace("my", "your")]);
    }
}

#[test]
fn a_line_in_the_schema_feeds_the_other_sentences() {
    let slots = [
        "x1: {values: [oak, ash], say: kind of timber}",
        "berth: {values: [Dover, Hull], say: 'My boat is moored at {{ value }}.'}",
        "x3: {type: yes_no, say: I have sailed before.}",
        "x4: {pattern: 'H##', say: \"What's your hull number?\"}",
    ];
    let Said { user, asked, confirmed } = said(&project("op1: say: refit my boat", &slots), "");
    assert_has(
        &user,
        &["refit my boat", "refitting my boat", "kind of timber", "my boat is moored at", "my hull number is"],
    );
    assert_has(&user, &["i have sailed before", "i haven't sailed before"]);
    assert_has(&asked, &["kind of timber", "have you sailed before", "what's your hull number"]);
    assert_has(
        &confirmed,
        &["refit your boat", "your boat is moored at", "you haven't sailed before", "your hull number"],
    );
    assert_lacks(&confirmed, &["my boat", "your berth", "x1", "x3", "x4"]);
}

#[test]
fn pack_check_points_to_guesses_until_the_schema_has_a_line() {
    let notes = |slot: &str| {
        let output = project("book_berth", &[slot, "city: {values: [Hull]}"]).run("pack check en --schema s.yaml");
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let guessed = notes("bilge: {type: yes_no}");
    assert_has(&guessed, &["the slot `desk.bilge` is a guess", "say: \"I need a bilge.\""]);
    assert_lacks(&guessed, &["desk.city", "desk.book_berth"]);
    assert_lacks(&notes("bilge: {type: yes_no, say: The bilge is dry.}"), &["guess"]);
}

#[test]
fn a_name_or_a_description_is_never_read_as_a_template() {
    let slot = "mark: {values: [red], description: 'Which {{ value }} [mark] ${name}?'}";
    assert_has(&said(&project("paint_hull", &[slot]), "").asked, &["which {{ value }}"]);
}

#[test]
fn a_pack_adds_words_and_rules_of_both_kinds() {
    let slots = ["engine_hp: {values: [40]}", "mast_height: {values: [9]}", "keel_depth: {values: [2]}"];
    let project = project("insure_boat", &slots);
    let pack = r#"language: en
derive:
  forms: {spelled: {each: {hp: horsepower}}}
  lists: {spar: "mast, boom"}
  patterns: {hull: keel|bow}
  slots:
    - match: {words: ["x=<spar> height"]}
      say: {tell: "The ${x.plural} stand {{ value }} high."}
    - match: {name: '^(?<x><hull>) depth$'}
      set: {part: "${x}"}
      edit: {part: {'^k': "lead k"}}
      say: {tell: "The ${part} draws {{ value }}."}
"#;
    project.write("p/a.yaml", pack);
    assert_has(&said(&project, "--pack p").user, &["engine horsepower", "the masts stand", "the lead keel draws"]);
    for (right, wrong, message) in
        [("<spar>", "<spars>", "no list `spars`"), ("x.plural", "x.plurl", "no form `plurl`")]
    {
        project.write("p/a.yaml", pack.replace(right, wrong));
        assert_has(
            &project.fails("generate --schema s.yaml --pack p -o out.jsonl"),
            &["a.yaml:", message, "did you mean"],
        );
    }
}
