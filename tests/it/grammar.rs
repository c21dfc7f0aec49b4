//! The grammar of the bundled packs, with each sentence written out. Brackets mark the spans.

use std::collections::{BTreeMap, BTreeSet};

use dialogen::dialogue::record::Dialogue;

use crate::support::*;

/// Dialogues in which the user opens with `wording`, about a slot called `slot` that is `spec`.
fn openings(language: &str, slot: &str, spec: &str, wording: &str, more: &str) -> Vec<Dialogue> {
    let schema = format!(
        "services:\n  desk:\n    slots: {{{slot}: {spec}}}\n    intents: {{order: {{kind: transaction, required: {slot}}}}}"
    );
    let aspects = "{label: x, phrase: '{{ value }}', tell: '{{ value }}', ask: x}";
    let pack = format!(
        "language: {language}\nservice: desk\ntasks: {{order: 'x {{{{ details }}}}'}}\nuser: {{intent: [only: '{wording}']}}\n"
    );
    let project = Project::with(&[
        ("s.yaml", &schema),
        ("pack/a.yaml", &format!("{pack}slots: {{{slot}: {aspects}}}")),
        ("pack/b.yaml", &format!("service: desk\n{more}")),
        ("goals.yaml", "tasks: {1: 1}\nrates: {greets: 0, corrects: 0}\nusers: {all: {verbosity: 1}}"),
    ]);
    project.generate("--schema s.yaml --pack pack --goals goals.yaml -n 150")
}

/// The opening sentences, by the canonical value that they state.
fn by_value(dialogues: &[Dialogue]) -> BTreeMap<String, BTreeSet<String>> {
    let mut said = BTreeMap::<_, BTreeSet<_>>::new();
    for turn in dialogues.iter().map(|dialogue| &dialogue.turns[0]) {
        said.entry(turn.actions().last().unwrap().canonical_values[0].to_string()).or_default().insert(marked(turn));
    }
    said
}

#[track_caller]
fn assert_says(language: &str, slot: &str, spec: &str, wording: &str, expected: &[(&str, &str)]) {
    let said = by_value(&openings(language, slot, spec, wording, ""));
    for (value, sentence) in expected {
        assert!(said[*value].contains(*sentence), "{sentence} is not among {:?}", said[*value]);
    }
}

const CITIES: &str = "{type: text, values: [Alderport, Fernhollow]}";
const COUNTS: &str = "{values: [1, 2, 5, 12, 21, 22]}";

#[test]
fn a_value_is_inflected_and_brings_its_preposition() {
    let polish = [("Kraków", "Szukam hotelu w [Krakowie]."), ("Wrocław", "Szukam hotelu we [Wrocławiu].")];
    assert_says("pl", "city", CITIES, "Szukam hotelu {{ city.in }}.", &polish);
    assert_says("ru", "city", CITIES, "Ищу отель {{ city.in }}.", &[("Владимир", "Ищу отель во [Владимире].")]);
}

#[test]
fn a_name_that_does_not_decline_gets_a_carrier_noun() {
    let more = "slots: {place: {keep: yes, forms: {in: 'w restauracji [{{ value }}]'}}}\nvalues: {place: {Oaza: {in: 'w [Oazie]'}}}";
    let said =
        by_value(&openings("pl", "place", "{type: text, values: [Oaza, Blue Koi]}", "Zjem {{ place.in }}.", more));
    assert_eq!(said["Blue Koi"], ["Zjem w restauracji [Blue Koi].".to_owned()].into());
    assert_eq!(said["Oaza"], ["Zjem w [Oazie].".to_owned()].into());
}

#[test]
fn nouns_agree_with_numbers() {
    let polish =
        [("1", "bilet"), ("2", "bilety"), ("5", "biletów"), ("12", "biletów"), ("21", "biletów"), ("22", "bilety")];
    let russian =
        [("1", "билет"), ("2", "билета"), ("5", "билетов"), ("12", "билетов"), ("21", "билет"), ("22", "билета")];
    for (language, verb, nouns) in [("pl", "Poproszę", polish), ("ru", "Закажите", russian)] {
        let said = by_value(&openings(
            language,
            "amount",
            "{type: number, values: [1, 2, 5, 12, 21, 22]}",
            &format!("{verb} {{{{ amount.tickets }}}}."),
            "",
        ));
        for (count, noun) in nouns {
            assert!(said[count].contains(&format!("{verb} [{count}] {noun}.")), "{:?}", said[count]);
            assert!(said[count].iter().all(|sentence| sentence.ends_with(&format!("] {noun}."))), "{:?}", said[count]);
        }
    }
    let arabic = [
        ("1", "أريد تذكرة [واحدة]."),
        ("2", "أريد [تذكرتين]."),
        ("5", "أريد [خمس] تذاكر."),
        ("21", "أريد [21] تذكرة."),
    ];
    assert_says("ar", "size", COUNTS, "أريد {{ size.tickets }}.", &arabic);
}

#[test]
fn swahili_numerals_agree_with_the_noun_class() {
    assert_says("sw", "size", COUNTS, "Ni {{ size.people }}.", &[("1", "Ni mtu [mmoja]."), ("2", "Ni watu [wawili].")]);
    assert_says(
        "sw",
        "size",
        COUNTS,
        "Nataka {{ size.rooms }}.",
        &[("1", "Nataka chumba [kimoja]."), ("2", "Nataka vyumba [viwili].")],
    );
}

#[test]
fn a_word_agrees_with_the_gender_of_a_value() {
    let more = "words: {otwarty: [m: otwarty, f: otwarta]}\nvalues: {place: {pool: {say: basen, class: m}, gym: {say: siłownia, class: f}}}";
    let said =
        by_value(&openings("pl", "place", "{values: [pool, gym]}", "Czy {{ place }} jest {{ otwarty(place) }}?", more));
    assert_eq!(said["pool"], ["Czy [basen] jest otwarty?".to_owned()].into());
    assert_eq!(said["gym"], ["Czy [siłownia] jest otwarta?".to_owned()].into());
}

#[test]
fn swahili_hours_count_from_dawn_and_dusk() {
    let times = [
        ("19:00", "Nitafika [saa moja usiku]."),
        ("07:30", "Nitafika [saa moja na nusu asubuhi]."),
        ("12:00", "Nitafika [saa sita mchana]."),
        ("20:45", "Nitafika [saa tatu kasorobo usiku]."),
    ];
    assert_says("sw", "time", "{values: ['19:00', '07:30', '12:00', '20:45']}", "Nitafika {{ time }}.", &times);
}

#[test]
fn arabic_clitics_join_the_value_and_stay_outside_its_span() {
    assert_says("ar", "city", CITIES, "أريد تذكرة ل{{ city }}.", &[("الرياض", "أريد تذكرة ل[لرياض].")]);
    assert_says("ar", "city", CITIES, "أبحث عن فندق ب{{ city }}.", &[("الرياض", "أبحث عن فندق ب[الرياض].")]);
    assert_says(
        "ar",
        "size",
        COUNTS,
        "طاولة ل{{ size.people }}.",
        &[("2", "طاولة ل[شخصين]."), ("5", "طاولة لـ[5] أشخاص.")],
    );
}

#[test]
fn chinese_has_no_spaces_and_arabic_no_invisible_marks() {
    assert_says("zh", "time", "{values: ['19:30', '09:00']}", "我{{ time }}到。", &[("19:30", "我[晚上七点半]到。")]);
    assert!(turns(&bundled("zh", 100).1).all(|turn| !turn.utterance.contains(' ')));
    let invisible =
        |c: char| matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    assert!(turns(&bundled("ar", 100).1).all(|turn| !turn.utterance.contains(invisible)));
}

#[test]
fn a_way_of_addressing_holds_through_the_dialogue() {
    /// A style, a word that it uses, and words that it must not.
    type Style = (&'static str, &'static str, &'static [&'static str]);
    let cases: [(&str, &[Style]); 3] = [
        (
            "vi",
            &[
                ("anh_em", "anh", &["chị", "tôi"]),
                ("chi_em", "chị", &["anh", "tôi"]),
                ("toi_ban", "tôi", &["chị", "em"]),
            ],
        ),
        ("pl", &[("pan", "chciałbym", &["pani", "chciałabym"]), ("pani", "chciałabym", &["pan", "chciałbym"])]),
        ("es", &[("tu", "puedes", &["usted"]), ("usted", "usted", &["tú", "puedes", "quieres"])]),
    ];
    for (language, styles) in cases {
        let (_, dialogues) = bundled(language, 200);
        for (style, own, foreign) in styles {
            let of_style: Vec<Dialogue> =
                dialogues.iter().filter(|dialogue| dialogue.style.get("address").unwrap() == style).cloned().collect();
            let words: BTreeSet<String> = turns(&of_style).flat_map(prose).collect();
            // In Polish, the user may call the assistant "pani" in any formal style.
            let by_system = || {
                turns(&of_style).filter(|turn| turn.frames[0].state.is_none()).flat_map(prose).collect::<BTreeSet<_>>()
            };
            let has = |word: &&str| if *word == "pani" { by_system().contains(*word) } else { words.contains(*word) };
            assert!(
                has(own) && !foreign.iter().any(has),
                "{language} {style}: {:?}",
                foreign.iter().find(|word| has(word))
            );
        }
    }
}
