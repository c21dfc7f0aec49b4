//! `pack grow --user-turns`.

use dialogen::dialogue::{Act, Speaker};

use super::actor::{FILLER, good, reworded};
use super::server::{Answer, Server};
use super::{command, outcome};
use crate::support::{Project, SHOP, SHOP_TABLE, turns};

#[test]
fn a_pack_gains_several_ways_to_say_each_sentence_of_the_user() {
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    let server = Server::new(|seen| match seen.last().lines().find_map(|line| line.strip_prefix("Example: ")) {
        Some(example) => {
            let new = reworded(example);
            Answer::text(format!("1. {new}\n2. {new} You know, Lima.\n3. Ahem, what about the thingy?"))
        }
        None => good(seen),
    });
    let (ok, said) = outcome(&mut command(
        &project,
        &server.url,
        "pack grow --user-turns --schema shop.yaml -n 3 --attempts 1 -o grown",
    ));
    assert!(ok && said.contains("value added") && !project.read("grown/shop.yaml").contains("Lima"), "{said}");
    let made = project.generate("--schema shop.yaml --pack grown -n 60");
    let new: Vec<_> = turns(&made).filter(|turn| turn.utterance.contains(FILLER)).collect();
    assert!(new.iter().all(|turn| turn.speaker == Speaker::User));
    for act in [Act::Request, Act::InformIntent, Act::Inform, Act::RequestAlts] {
        assert!(new.iter().any(|turn| turn.actions().any(|action| action.act == act)), "{act:?}");
    }
    // The third sentence was written for every question, so it asks for no slot in particular.
    let mut asks = new.iter().filter(|turn| turn.actions().all(|action| action.act == Act::Request));
    assert!(asks.all(|turn| !turn.utterance.contains("thingy")));
}

#[test]
fn sentences_that_are_requested_one_at_a_time_do_not_share_a_reply() {
    let (project, server) = (Project::new(), Server::new(|_| Answer::text("Ahem.")));
    let line =
        "pack grow --user-turns --service bank -n 3 --one-at-a-time --attempts 1 --max-requests 3 --concurrency 1";
    outcome(&mut command(&project, &server.url, &format!("{line} --no-read-back -o grown")));
    let seen = server.seen();
    assert!(seen.len() == 3 && seen.iter().all(|other| other.last() == seen[0].last()));
}
