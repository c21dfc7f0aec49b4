//! Damaged grammars give valid utterances or an error, and never a panic or a hang.
//!
//! `DIALOGEN_FUZZ_ROUNDS` sets the number of rounds, and `DIALOGEN_FUZZ_SEED` picks other ones.

use std::sync::mpsc;
use std::time::Duration;

use dialogen::grammar::{GrammarSettings, Grammars};
use dialogen::random::{Rng, stream};
use rand::RngExt;

use super::{GARDEN, PLANTS, properties};
use crate::support::Project;

/// Far more than the largest grammar within the limits takes, in a debug build.
const HANG: Duration = Duration::from_secs(120);

const OTHER: &str = "#JSGF V1.0 ISO8859-1 en;\ngrammar p.g; import <lib.*>;\n\
    public <a> = (/1/ x {s=1} | /2e3/ \"y z\" {intent=b}) [<a>] <lib.b>+ {t} <NULL>;";
const SCRAPS: &str = "; = | * + ( ) [ ] < > { } \" \\ / // /* */ # . __ L__ NONE__ \n \r \0 \u{feff} \u{301} \u{2028} é 灯 \
    /0/ /1e38/ /1e-44/ /NaN/ <a> <i> <r0> <S> <VOID> <NULL> <g.i> <lib.b> <.> public import grammar #JSGF THING \
    {s} {s=dontcare} {intent=x} {=} \"\"";

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let scraps: Vec<&str> = SCRAPS.split(' ').collect();
    let [at, from] = [(); 2].map(|()| rng.random_range(0..=bytes.len()));
    let [end, to] = [at, from].map(|start| (start + rng.random_range(0..20)).min(bytes.len()));
    let scrap = scraps[rng.random_range(0..scraps.len())];
    let (gone, new) = match rng.random_range(0..12) {
        0 => (at..end, Vec::new()),
        1 => (at..bytes.len(), Vec::new()),
        2 => (at..at, vec![rng.random()]),
        3 => (at..at, scrap.repeat(rng.random_range(2..200)).into()),
        4 | 5 => (at..at, bytes[from..to].to_vec()),
        6 => (at..end, scrap.into()),
        7 | 8 => (at..at, scrap.into()),
        _ => (at..at, format!(" {scrap} ").into()),
    };
    bytes.splice(gone, new);
}

/// Whether the grammar gave utterances.
fn attempt(project: &Project, bytes: &[u8], round: u64) -> bool {
    project.write("g.gram", bytes);
    let grammars = vec![project.path("g.gram")];
    let settings =
        GrammarSettings { grammars, repeats: 2, skip_broken: !round.is_multiple_of(4), ..GrammarSettings::default() };
    let grammars = match Grammars::read(&settings, &mut Vec::new()) {
        Ok(grammars) => grammars,
        Err(error) => {
            assert!(error.to_string().contains("; "), "no remedy in: {error}");
            return false;
        }
    };
    let plan = grammars.sample(Some(20), round).unwrap();
    let made = plan.utterances().map(|made| match made {
        Ok(utterance) => Ok(properties::checked(&utterance, &grammars)),
        Err(error) => Err(error.to_string()),
    });
    match made.collect::<Result<Vec<_>, _>>() {
        Ok(made) => assert_eq!(made.len() as u64 + plan.missing, 20),
        // Only a grammar that uses this label as a word or value can fail the validator.
        Err(error) => assert!(error.contains("dontcare"), "{error}"),
    }
    true
}

#[test]
fn damaged_grammars_never_panic_or_hang() {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (rounds, seed) = (number("DIALOGEN_FUZZ_ROUNDS", 1000), number("DIALOGEN_FUZZ_SEED", 0));
    let ((give, inputs), (answer, outcomes)) = (mpsc::channel::<(Vec<u8>, u64)>(), mpsc::channel());
    let worker = std::thread::spawn(move || {
        let lib = ("lib.gram", "import <g.*>; public <b> = w [<i>];");
        let project = Project::with(&[lib, ("slots/THING", "one\ntwo"), ("slots/GARDEN.SLOT.PLANT", PLANTS)]);
        inputs.iter().for_each(|(bytes, round)| answer.send(attempt(&project, &bytes, round)).unwrap());
    });
    let mut expanded = 0;
    for round in 0..rounds {
        let rng = &mut stream(&[seed, round]);
        let mut bytes: Vec<u8> = match rng.random_range(0..3) {
            0 => GARDEN.into(),
            1 => OTHER.into(),
            _ => properties::grammar(rng).0.into(),
        };
        (0..rng.random_range(1..6)).for_each(|_| damage(&mut bytes, rng));
        give.send((bytes.clone(), round)).unwrap();
        let outcome = outcomes.recv_timeout(HANG);
        expanded += u64::from(outcome.unwrap_or_else(|e| panic!("round {round}: {e}: {}", bytes.escape_ascii())));
    }
    drop(give);
    worker.join().unwrap();
    println!("{expanded} of {rounds} damaged grammars gave utterances");
    assert!(rounds / 10 < expanded && expanded < rounds, "the damage must reach both the errors and the sampler");
}
