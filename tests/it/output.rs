//! What `generate` writes, and what it leaves behind when it cannot finish.

mod format_1;
mod lost_work;

use std::io::Read;
use std::process::Stdio;

use crate::support::*;

#[test]
fn with_no_option_it_prints_dialogues_and_saves_them() {
    let project = Project::new();
    assert_eq!(project.ok("generate").matches("\n# 0_").count(), 4);
    project.ok("generate");
    project.ok("validate out/dialogues.jsonl");
    assert_eq!(project.read("out/dialogues.jsonl"), project.read("out/dialogues-2.jsonl"));
}

#[test]
fn threads_and_shards_change_no_byte() {
    let project = Project::new();
    let whole = project.ok("generate -n 50 --seed 3 --threads 1 -o -");
    assert_eq!(whole.lines().count(), 50);
    assert_eq!(project.ok("generate -n 50 --seed 3 --threads 5 -o -"), whole);
    let shards = [1, 2, 3].map(|shard| project.ok(&format!("generate -n 50 --seed 3 --shard {shard}/3 -o -")));
    assert_eq!(shards.concat(), whole);
    assert_ne!(project.ok("generate -n 50 --seed 4 -o -"), whole);
    assert_has(&project.fails("generate --shard 0/3"), &["count from 1"]);
}

#[test]
fn an_option_that_is_given_again_takes_its_last_value() {
    let project = Project::new();
    let twice = project.ok("generate --seed 1 --service taxi --service bank --seed 3 -o -");
    assert_eq!(twice, project.ok("generate --seed 3 --service taxi --service bank -o -"));
    assert_ne!(twice, project.ok("generate --seed 3 --service bank -o -"));
}

#[test]
fn the_run_is_described_beside_the_data() {
    let project = Project::with(&[("shop.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    project.generate("--schema shop.yaml -n 7 --seed 2");
    let run: serde_json::Value = serde_json::from_str(&project.read("made.run.json")).unwrap();
    assert_eq!(
        (&run["format"], &run["counts"]["dialogues"], &run["settings"]["seed"]),
        (&1.into(), &7.into(), &2.into())
    );
    assert_eq!(run["inputs"][1]["file"], "shop.csv");
    assert_has(&project.read("made.schema.json"), &["\"service_name\": \"shop\"", "\"compare\": \"at_most\""]);
    project.ok("validate made.jsonl");
}

#[test]
fn nothing_is_overwritten_without_force() {
    for name in ["a.jsonl", "a.schema.json", "a.run.json"] {
        let project = Project::with(&[(name, "mine")]);
        assert_has(&project.fails("generate -o a.jsonl"), &[name, "--force"]);
        assert_eq!((project.files(), project.read(name)), (vec![name.into()], "mine".into()));
        project.ok("generate -o a.jsonl --force");
        assert_ne!(project.read(name), "mine");
    }
}

#[test]
fn a_failed_run_keeps_the_file_that_it_would_replace() {
    let project = Project::with(&[("a.jsonl", "mine")]);
    project.fails("generate -o a.jsonl --force --service nothing");
    assert_eq!(project.read("a.jsonl"), "mine");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let project = Project::new();
    let mut child =
        project.command("generate -n 100000000 -o -").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()));
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_nothing() {
    use nix::sys::signal::{Signal, kill};
    let project = Project::new();
    let mut child = project.command("generate -n 100000000 -o a.jsonl").spawn().unwrap();
    while project.files().len() < 3 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(project.files(), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing() {
    let project = Project::new();
    let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" generate -n 500 -o a.jsonl";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, &crate::support::binary()]).current_dir(project.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["a.jsonl"]);
    assert_eq!(project.files(), [""; 0]);
}

#[test]
fn init_writes_a_project_that_works_and_spares_edits() {
    let project = Project::new();
    project.ok("init .");
    let dialogues = project.generate("--schema schema.yaml --goals goals.yaml --pack pack -n 100");
    assert!(turns(&dialogues).any(|turn| turn.utterance.contains("Your appointment is booked.")));
    project.write("schema.yaml", "edited");
    project.fails("init .");
    assert_eq!(project.read("schema.yaml"), "edited");
}

#[test]
fn show_prints_turns_and_labels() {
    let project = Project::new();
    let dialogues = project.generate("-n 3");
    let shown = project.ok("show made.jsonl --id 0_00001 --labels");
    dialogues[1].turns.iter().for_each(|turn| assert_has(&shown, &[&turn.utterance]));
    assert_has(&shown, &["Goal:", "INFORM_INTENT(intent=", "call "]);
    assert!(!shown.contains("0_00002"));
    assert_has(&project.fails("show made.jsonl --id 9"), &["no dialogue has the id"]);
}
