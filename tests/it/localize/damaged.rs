//! Corpora whose labels are damaged at random.

use dialogen::check::check;
use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, TemplateKey};
use dialogen::localize::{LocalizeSettings, Localized, Localizer};
use dialogen::random::{Rng, stream};
use rand::RngExt;

use super::project;
use crate::support::parse;

const TEXTS: [&str; 12] =
    ["", " ", "dontcare", "?", "city", "time", "count", "find_inn", "-7", "é\u{e000}\n[x]", "{{ x }}", "Marrowgate"];

fn damage(dialogue: &mut Dialogue, rng: &mut Rng) {
    let acts: Vec<Act> = TemplateKey::ALL
        .iter()
        .flat_map(|template_key| template_key.acts().iter().copied().chain(template_key.item_act()))
        .collect();
    let text = TEXTS[rng.random_range(0..TEXTS.len())];
    let [one, other] = [0; 2].map(|_| rng.random_range(0..dialogue.turns.len()));
    let borrowed = dialogue.turns[other].frames[0].clone();
    let turn = &mut dialogue.turns[one];
    let frame = &mut turn.frames[0];
    let at = rng.random_range(0..frame.actions.len());
    let action = &mut frame.actions[at];
    match rng.random_range(0..12) {
        0 => action.act = acts[rng.random_range(0..acts.len())],
        1 => action.slot = text.into(),
        2 => action.values.push(text.into()),
        3 => action.values.clear(),
        4 => action.canonical_values = [text.into()].into(),
        5 => frame.slots.iter_mut().for_each(|span| span.start = Some(rng.random_range(0..60))),
        6 => frame
            .slots
            .iter_mut()
            .for_each(|span| (span.start, span.copy_from) = (None, Some(format!("inn.{text}").into()))),
        7 => frame.actions.extend(borrowed.actions),
        8 => frame.state = borrowed.state,
        9 => frame.service = text.into(),
        10 => turn.frames.push(borrowed),
        _ => turn.utterance = text.into(),
    }
}

#[test]
fn each_dialogue_is_valid_or_left_out() {
    let project = project();
    let sound = parse(&project.ok("convert en.jsonl --schema schema.yaml --to jsonl"));
    let damaged = (0..1500).map(|number: u64| {
        let (mut dialogue, rng) = (sound[number as usize % 2].clone(), &mut stream(&[number]));
        (0..=number % 3).for_each(|_| damage(&mut dialogue, rng));
        serde_json::to_string(&Dialogue { dialogue_id: number.to_string().into(), ..dialogue }).unwrap() + "\n"
    });
    project.write("en.jsonl", damaged.collect::<String>());
    let localizer = Localizer::new(&LocalizeSettings {
        corpus: project.path("en.jsonl"),
        schemas: vec![project.path("schema.yaml")],
        language: "vi".into(),
        packs: vec![project.path("vi")],
        ..LocalizeSettings::default()
    })
    .unwrap();
    let mut all: Vec<Localized> = Vec::new();
    let mut keep = |brought: Localized| {
        all.push(brought);
        Ok(())
    };
    let by_pack = localizer.by_pack(&mut keep).unwrap();
    let for_people = localizer.for_people(&mut keep).unwrap();
    assert!(all.len() == 3000 && by_pack.dialogues > 300 && for_people.dialogues > 300, "{by_pack:?} {for_people:?}");
    for dialogue in all.iter().flatten() {
        assert_eq!(check(dialogue, localizer.schema()), []);
    }
}
