//! What large files need: several threads, compression and progress.

use std::io::Read;
use std::sync::{Arc, Mutex};

use dialogen::commands::{Commands, Event, ValidateOptions};
use dialogen::{Error, ErrorKind};

use crate::support::{Project, assert_has, files_below};

/// A project whose file `in.jsonl` has over a megabyte, so that it is read in many batches.
fn project() -> Project {
    let project = Project::new();
    project.ok("generate -n 70 --lang en,es --service taxi --service restaurant -o in.jsonl");
    assert!(project.read("in.jsonl").len() > 1 << 20);
    project
}

#[test]
fn every_command_writes_the_same_bytes_on_any_number_of_threads() {
    let project = project();
    let formats = "jsonl sgd chat conll dst rasa parquet convlab tlm xdm rm".split(' ');
    let others = [
        "validate in.jsonl",
        "show in.jsonl --labels",
        "split in.jsonl -o out",
        "report in.jsonl -o out/report.html",
        "score in.jsonl in.jsonl",
        "convert in.jsonl --to sheet -o out/sheet.csv",
        "convert in.jsonl --to jsonl -o out/small.jsonl.zst",
    ];
    let exports = formats.map(|format| format!("convert in.jsonl --only en,es --to {format} -o out/data"));
    for line in exports.map(|line| line.replace("en,es --to rasa", "en --to rasa")).chain(others.map(String::from)) {
        let [one, five] = [1, 5].map(|threads| {
            let out = project.path("out");
            std::fs::create_dir(&out).unwrap();
            let printed = project.run(&format!("{line} --threads {threads}"));
            assert!(printed.status.success(), "{line}: {}", String::from_utf8_lossy(&printed.stderr));
            let files = files_below(&out).into_iter().map(|name| (std::fs::read(out.join(&name)).unwrap(), name));
            let written = (Vec::from_iter(files), printed.stdout);
            std::fs::remove_dir_all(out).unwrap();
            written
        });
        assert!(one == five, "`{line}` depends on the threads");
    }
}

#[test]
fn faults_are_listed_in_the_order_of_the_lines() {
    let project = project();
    let spoil = |(at, line): (usize, &str)| format!("{}\n", if at % 30 == 0 { &line[..line.len() - 1] } else { line });
    project.write("in.jsonl", project.read("in.jsonl").lines().enumerate().map(spoil).collect::<String>());
    let said = project.fails("validate in.jsonl --threads 5");
    let places = ["in.jsonl:1:", "in.jsonl:31:", "in.jsonl:61:", "in.jsonl:91:", "in.jsonl:121:"];
    assert!(places.map(|place| said.find(place).expect(&said)).is_sorted(), "{said}");
}

#[test]
fn compressed_files_are_written_and_read_by_their_extension() {
    let project = Project::new();
    let plain = project.ok("generate --service taxi -n 30 -o -");
    for extension in ["gz", "zst"] {
        let name = format!("{extension}/made.jsonl.{extension}");
        project.ok(&format!("generate --service taxi -n 30 -o {name}"));
        let files = files_below(&project.path(extension));
        assert_eq!(files, [&name[extension.len() + 1..], "made.run.json", "made.schema.json"]);
        let (bytes, mut text) = (std::fs::read(project.path(&name)).unwrap(), String::new());
        match extension {
            "gz" => flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap(),
            _ => zstd::Decoder::new(&bytes[..]).unwrap().read_to_string(&mut text).unwrap(),
        };
        assert_eq!(text, plain);
        project.ok(&format!("validate {name}"));
        assert_eq!(project.ok(&format!("convert {name} --to jsonl -o -")), plain);
        assert_eq!(project.ok(&format!("convert {extension} --to jsonl -o -")), plain);
        project.ok(&format!("split {name} -o {extension}-sets"));
        project.ok(&format!("validate {extension}-sets/train.jsonl.{extension}"));

        // Shards that were compressed one by one can be joined.
        project.write(&name, bytes.repeat(2));
        assert_eq!(project.ok(&format!("show {name}")).matches("_00029").count(), 2);
        project.write(&name, &bytes[..bytes.len() - 9]);
        assert_has(&project.fails(&format!("validate {name}")), &[&name, "check that the file is whole"]);
    }
}

#[test]
fn reading_reports_its_progress_and_can_be_cancelled_there() {
    let (project, seen) = (project(), Arc::new(Mutex::new(Vec::new())));
    let events = Arc::clone(&seen);
    let commands = Commands::with_observer(move |event| match event {
        Event::Reading { done, total } => {
            events.lock().unwrap().push((done, total));
            Err(Error::of(ErrorKind::Cancelled, "stopped"))
        }
        _ => Ok(()),
    });
    let error =
        commands.validate(&ValidateOptions { file: project.path("in.jsonl"), ..Default::default() }).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    let [(done, total)] = seen.lock().unwrap()[..] else { panic!("{seen:?}") };
    assert_eq!(total, project.read("in.jsonl").len() as u64);
    assert!((1..=total).contains(&done));
}
