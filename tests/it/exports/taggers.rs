//! `conll`, `rasa`, `dst` and `parquet`.

use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::{Value, json};

use super::{awkward, lines, list, text};
use crate::support::{Project, assert_has, turns};

#[test]
fn conll_breaks_tokens_at_the_edges_of_spans() {
    let conll = awkward().ok("convert odd.jsonl --to conll");
    assert_has(
        &conll,
        &[
            "# id = breaks-2\n",
            "# intent = inform\n",
            "\tوب\tO\n",
            "\tالقاهرة\tB-city\n",
            "\t北京\tB-name\n",
            "\t市\tO\n",
        ],
    );
    assert_has(&conll, &["3\tTom's\tB-name\n4\t\"\tI-name\n", "\t#\tO\n", "\t🙂\tO\n", "# intent = find_shop\n"]);
    assert!(conll.lines().all(|line| line.is_empty() || line.starts_with("# ") || line.split('\t').count() == 3));
}

#[test]
fn conll_tags_spell_out_every_span() {
    let project = Project::new();
    let made = project.generate("-n 15 --lang en,zh,ar");
    let conll = project.ok("convert made.jsonl --to conll --system-turns");
    assert_eq!(conll.split_terminator("\n\n").count(), turns(&made).count());
    for (sentence, turn) in conll.split_terminator("\n\n").zip(turns(&made)) {
        let (mut all, mut found) = (String::new(), Vec::<(&str, String)>::new());
        for row in sentence.lines().filter(|line| !line.starts_with('#')).map(|line| Vec::from_iter(line.split('\t'))) {
            all += row[1];
            match row[2].split_once('-') {
                Some(("B", slot)) => found.push((slot, row[1].into())),
                Some(_) => found.last_mut().unwrap().1 += row[1],
                None => {}
            }
        }
        let tight = |text: &str| text.replace(char::is_whitespace, "");
        let spans = turn.frames.iter().flat_map(|frame| &frame.slots);
        let mut spans: Vec<_> = spans
            .filter_map(|span| Some((span.slot.as_str(), tight(&turn.utterance[span.bytes(&turn.utterance)?]))))
            .collect();
        spans.sort();
        found.sort();
        assert_eq!((all, found), (tight(&turn.utterance), spans));
    }
}

#[test]
fn rasa_has_roles_synonyms_and_lookups() {
    let project = Project::new();
    project.generate("-n 150 --lang en,pl");
    assert_has(&project.fails("convert made.jsonl --to rasa -o bot"), &["one language", "--only en"]);
    project.ok("convert made.jsonl --to rasa -o bot --only en");
    let yaml = |name: &str| serde_yaml::from_str::<Value>(&project.read(name)).unwrap();
    assert_has(&project.read("bot/data/nlu.yml"), &[r#"]{"entity": "place", "role": "pickup"}"#, "](cuisine)"]);
    let nlu = yaml("bot/data/nlu.yml");
    let synonyms: Vec<&Value> = list(&nlu["nlu"]).iter().filter(|block| block.get("synonym").is_some()).collect();
    assert!(synonyms.iter().any(|block| block["synonym"] == "2" && text(&block["examples"]).contains("- two")));
    assert!(synonyms.iter().all(|block| !text(&block["examples"]).contains("tomorrow")));
    let cities = list(&nlu["nlu"]).iter().find(|block| block["lookup"] == "city").unwrap();
    assert_has(text(&cities["examples"]), &["- Fernhollow\n"]);
}

#[test]
fn rasa_gets_offsets_where_its_markup_would_misread() {
    let project = awkward();
    // Rasa's tokenizer drops a word that has only Han characters.
    project.write("odd.jsonl", project.read("odd.jsonl").replace("北京", "NY"));
    project.ok("convert odd.jsonl --to rasa -o bot");
    assert_has(&project.read("bot/data/nlu.yml"), &["    - A \"shop\" [any] in [Oslo](city) (please)\n"]);
    let json: Value = serde_json::from_str(&project.read("bot/data/nlu.json")).unwrap();
    let examples = list(&json["rasa_nlu_data"]["common_examples"]);
    assert_eq!(examples.len(), 3);
    assert_eq!(
        examples[0]["entities"],
        json!([{"entity": "city", "start": 31, "end": 37, "value": "Kraków", "text": "Kraków"}])
    );
    assert!(text(&examples[2]["text"]).starts_with("I said:\n"));
}

#[test]
fn dst_keeps_the_states_of_earlier_services() {
    let examples = lines(&awkward().ok("convert odd.jsonl --to dst --context 2"));
    assert_eq!(examples.iter().map(|example| list(&example["history"]).len()).collect::<Vec<_>>(), [1, 2, 1, 2]);
    assert_eq!(
        examples[1]["state"][2],
        json!({"service": "shop", "slot": "count", "values": ["2"], "canonical_value": "2"})
    );
    let project = Project::new();
    project.generate("-n 20");
    let earlier = |example: &Value| {
        list(&example["state"])
            .iter()
            .any(|held| list(&example["frames"]).iter().all(|frame| frame["service"] != held["service"]))
    };
    assert!(lines(&project.ok("convert made.jsonl --to dst")).iter().any(earlier));
}

#[test]
fn parquet_has_the_same_columns_for_any_schema_and_a_card() {
    let project = awkward();
    project.generate("-n 5 --seed 41");
    project.ok("convert odd.jsonl --to parquet -o odd.parquet");
    project.ok("convert made.jsonl --to parquet -o set");
    let open = |name: &str| SerializedFileReader::new(std::fs::File::open(project.path(name)).unwrap()).unwrap();
    let (odd, made) = (open("odd.parquet"), open("set/data/train.parquet"));
    assert_eq!(odd.metadata().file_metadata().schema(), made.metadata().file_metadata().schema());
    let rows: Vec<String> = odd.get_row_iter(None).unwrap().map(|row| row.unwrap().to_string()).collect();
    assert_eq!(rows.len(), 2);
    assert_has(
        &rows[0],
        &["instruction: null, tasks: []", r#"slot: "city", start: 31, exclusive_end: 37, copy_from: null"#],
    );
    assert_has(&rows[0], &[r#"results: [[{slot: "name", value: "Tom's "A|B" [old] {x}"}, {slot: "city""#]);
    assert_has(&project.read("set/README.md"), &["path: \"data/train.parquet\"", "\"seed\": 41", "| train | 5 |"]);
    assert_has(&project.read("odd.README.md"), &["path: \"odd.parquet\"", "no description of its run"]);
}
