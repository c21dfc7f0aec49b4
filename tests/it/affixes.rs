//! Affixes whose form depends on the word next to them.

use std::collections::BTreeSet;

use crate::support::*;

/// A pack that adds `rules` to English, and whose users give a slot's value with `template`.
fn project(rules: &str, template: &str, values: &str) -> Project {
    let schema = format!(
        "services: {{trip: {{slots: {{goal: {{type: text, values: [{values}]}}}}, intents: {{book_trip: {{kind: transaction, required: goal}}}}}}}}"
    );
    let service = format!(
        "service: trip\nslots: {{goal: {{phrase: \"{template}\", tell: \"{template} now.\"}}}}\nuser: {{intent: [only: \"Go {{{{ details }}}} now.\"]}}"
    );
    Project::with(&[("s.yaml", &schema), ("p/core.yaml", &format!("language: en\n{rules}")), ("p/trip.yaml", &service)])
}

/// Checks that the phrases of the values are exactly `expected`, from the YAML files and from a sheet of them.
#[track_caller]
fn assert_phrases(rules: &str, template: &str, values: &str, expected: &[&str]) {
    let project = project(rules, template, values);
    project.ok("pack export p --schema s.yaml -o p.csv");
    for pack in ["p", "p.csv"] {
        let dialogues = project.generate(&format!("--schema s.yaml --pack {pack} -n 150"));
        let phrase = |text: String| Some(text.split_once("Go ")?.1.split_once(" now.")?.0.to_owned());
        let is_plain = |phrase: &String| phrase.contains('[') && !phrase.contains(", ");
        let found: BTreeSet<String> = turns(&dialogues).map(marked).filter_map(phrase).filter(is_plain).collect();
        assert_eq!(found, expected.iter().map(|phrase| phrase.to_string()).collect());
    }
}

const TURKISH: &str = r#"
harmony: {back: a ı o u, front: e i ö ü}
sounds: {vowel: a e ı i o ö u ü, voiceless: p ç t k f h s ş}
pronunciations: [3 > üç, 0 > sıfır, 40 > kırk, 6 > altı, M > me, ":00 >", saat > saet]
affixes:
  apostrophe: [name: "~'", "~"]
  locative: [back: ~da, front: ~de, "back, voiceless": ~ta, "front, voiceless": ~te]
  dative: [back: ~a, front: ~e, "back, vowel": ~ya, "front, vowel": ~ye, ~k > ~ğ]
  question: [back: ~ mı, front: ~ mi]
"#;

#[test]
fn a_suffix_follows_the_harmony_and_the_pronunciation_of_its_word() {
    assert_phrases(
        TURKISH,
        "{{ value }}'da mı",
        "Bursa, İzmir, Sinop, Peron 3, Kapı 40, Ada AVM, 'saat 16:00', saat, '«Kars»'",
        &[
            "[Bursa]'da mı",
            "[İzmir]'de mi",
            "[Sinop]'ta mı",
            "[Peron 3]'te mi",
            "[Kapı 40]'ta mı",
            "[Ada AVM]'de mi",
            "[saat 16:00]'da mı",
            "[saat]te mi",
            "[«Kars»]'ta mı",
        ],
    );
}

#[test]
fn a_changed_stem_stays_inside_the_span() {
    assert_phrases(TURKISH, "{{ value }}'ya", "durak, Uşak, köprü", &["[durağ]a", "[Uşak]'a", "[köprü]ye"]);
    let hungarian =
        "harmony: {back: a á o ó u ú, front: e ö ő ü ű}\naffixes: {in: [back: ~ban, ~ben, ~a > ~á, ~e > ~é]}";
    assert_phrases(hungarian, "{{ value }}ben", "Pápa, Párizs, Bicske", &["[Pápá]ban", "[Párizs]ban", "[Bicské]ben"]);
}

#[test]
fn a_particle_follows_the_last_letter_of_a_syllable() {
    let korean = "sounds: {vowel: ㅏ ㅐ ㅓ ㅔ ㅗ ㅜ ㅡ ㅣ}\npronunciations: [3 > 삼]\naffixes: {to: [vowel: ~로, \"~ᆯ\": ~로, ~으로]}";
    assert_phrases(
        korean,
        "{{ value }}로",
        "부산, 대구, 서울, 터미널3",
        &["[부산]으로", "[대구]로", "[서울]로", "[터미널3]으로"],
    );
}

#[test]
fn a_prefix_may_merge_with_the_start_of_its_word() {
    let zulu = "affixes: {with: [na~, i~: ne~, u~: no~, i~ > ~, u~ > ~, a~ > ~]}";
    assert_phrases(zulu, "na{{ value }}", "uSipho, inja, abantu", &["no[Sipho]", "ne[nja]", "na[bantu]"]);
    let welsh = "affixes: {in: [yn ~, c~: yng ~, b~: ym ~, c~ > ngh~, b~ > m~]}";
    assert_phrases(
        welsh,
        "yn {{ value }}",
        "Caerdydd, Bangor, Aber",
        &["yng [Nghaerdydd]", "ym [Mangor]", "yn [Aber]"],
    );
    let french = "sounds: {vowel: a e i o u}\naffixes: {of: [not vowel: de ~, \"d'~\"]}";
    assert_phrases(french, "d'{{ value }}", "Arles, Lyon", &["d'[Arles]", "de [Lyon]"]);
}

#[test]
fn a_prefix_in_a_form_fits_the_value_in_its_brackets() {
    let project = project("affixes: {with: [na~, u~: no~, u~ > ~]}", "{{ value.with }}", "uSipho");
    project.write("p/forms.yaml", "service: trip\nslots: {goal: {forms: {with: 'na[{{ value }}]'}}}");
    assert!(turns(&project.generate("--schema s.yaml --pack p -n 30")).any(|turn| marked(turn).contains("no[Sipho]")));
}

#[test]
fn other_words_and_quotes_next_to_a_value_are_not_changed() {
    assert_phrases(TURKISH, "'{{ value }}' dahil", "köprü", &["'[köprü]' dahil"]);
    assert_phrases(TURKISH, "{{ value }} mısır", "İzmir", &["[İzmir] mısır"]);
}

#[test]
fn a_join_changes_the_word_before_a_value() {
    let joins = "joins: {del: {word: de, before: 'el\\s', except: el fin, drop: el, becomes: del}}";
    assert_phrases(joins, "de {{ value }}", "el Prado, el fin, Lugo", &["del [Prado]", "de [el fin]", "de [Lugo]"]);
}

#[test]
fn a_faulty_rule_is_an_error_with_its_line() {
    let rules = "harmony: {back: a ou}\nsounds: {name: a}\npronunciations: kg\naffixes:\n  a: [bak: ~a]\n  b: da\n  c: [~a, a~]\n  d: \"~\"\n  e: ~ > ~a";
    assert_has(
        &project(rules, "{{ value }}", "Oslo").fails("pack check p --schema s.yaml"),
        &[
            "core.yaml:2: in `harmony.back`, `ou` is not one letter",
            "core.yaml:3: in `sounds.name`",
            "core.yaml:4: in `pronunciations`",
            "core.yaml:6: in `affixes.a`, `bak` is not under",
            "core.yaml:7: in `affixes.b`, `da` needs one `~`",
            "core.yaml:8: in `affixes.c`",
            "core.yaml:9: in `affixes.d`",
            "core.yaml:10: in `affixes.e`",
        ],
    );
}
