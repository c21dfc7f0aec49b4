//! Text follows its own language: case, word edges, keyboards and affixes.

use dialogen::dialogue::record::Turn;
use dialogen::nlg::{CompiledPack, Pack};
use dialogen::nlu::reword;
use dialogen::schema::{Schema, Sources};
use serde_json::json;

use crate::support::*;

const CORE: &str = "
typing: {lower_case: 1}
user: {greeting: g., intent: '{{ task }}.', amend: 'n. {{ sentences }}', affirm: y., cancel: c., decline: d., give_up: u., other: o., thanks: t., nothing_else: e., goodbye: b.}
system: {greeting: g., welcome: w., confirm: '{{ task }}?', success: s., failure: f., cant_help: h., cant_understand: u., more: 'm?', goodbye: b.}
";

/// A service with one slot, `town`, and a pack in `language` that has these extra settings for the slot and core.
fn project(language: &str, towns: &[&str], slot: &str, core: &str) -> Project {
    let service = json!({
        "slots": {"town": {"type": "text", "values": towns}},
        "intents": {"go": {"kind": "transaction", "required": "town"}},
    });
    let wording =
        "service: bus\ntasks: {go: '{{ details }}'}\nslots:\n  town: {label: l, phrase: '{{ value }}', ask: 'q?'";
    Project::with(&[
        ("s.yaml", &json!({"language": language, "services": {"bus": service}}).to_string()),
        ("pack/bus.yaml", &format!("language: {language}\n{wording}, {slot}}}")),
        ("pack/core.yaml", &format!("language: {language}{CORE}{core}")),
    ])
}

/// The spellings of the town in generated user turns.
fn spellings(project: &Project, options: &str) -> Vec<String> {
    let dialogues = project.generate(&format!("--schema s.yaml --pack pack -n 6 {options}"));
    let user_turns = turns(&dialogues).filter(|turn| turn.speaker == dialogen::dialogue::Speaker::User);
    let towns = user_turns.flat_map(Turn::actions).filter(|action| action.slot == "town");
    let mut found: Vec<String> = towns.flat_map(|action| &action.values).map(ToString::to_string).collect();
    found.sort();
    found.dedup();
    found
}

#[test]
fn a_sentence_starts_with_the_capital_of_its_language() {
    for (language, town, expected) in [
        ("tr", "inegöl", "İnegöl"),
        ("tr", "ılgaz", "Ilgaz"),
        ("az", "imişli", "İmişli"),
        ("nl", "ijmuiden", "IJmuiden"),
        ("nl-BE", "ieper", "Ieper"),
        ("de", "ijmuiden", "Ijmuiden"),
        ("el", "άρτα", "Άρτα"),
        ("hr", "ǆep", "ǅep"),
        ("ka", "ბათუმი", "ბათუმი"),
        ("hi", "आगरा", "आगरा"),
    ] {
        assert_eq!(spellings(&project(language, &[town], "", ""), ""), [expected], "{language}");
    }
}

#[test]
fn careless_users_and_spell_change_case_by_the_language() {
    for (language, town, slot, options, expected) in [
        ("tr", "İnegöl ILICA", "", "--noise 1", "inegöl ılıca"),
        ("az", "İmişli", "", "--noise 1", "imişli"),
        ("de", "İnegöl Ilm", "", "--noise 1", "inegöl ilm"),
        ("el", "ΒΟΛΟΣ", "", "--noise 1", "βολος"),
        ("tr", "bilecik", "spell: upper", "", "BİLECİK"),
        ("el", "Άγιος Νικόλαος", "spell: upper", "", "ΑΓΙΟΣ ΝΙΚΟΛΑΟΣ"),
        ("nl", "oude ijssel", "spell: title", "", "Oude IJssel"),
        ("ka", "ახალი ათონი", "spell: title", "", "ახალი ათონი"),
        ("tr", "Eski Ilıca", "spell: lower", "", "Eski ılıca"),
        ("nl", "Oude IJssel", "spell: lower", "", "Oude ijssel"),
    ] {
        assert_eq!(spellings(&project(language, &[town], slot, ""), options), [expected], "{language}");
    }
}

/// `words` with brackets around the town, if they can stand for the turn `old`, in which it has brackets.
fn reworded(language: &str, core: &str, old: &str, words: &str) -> Option<String> {
    let (before, rest) = old.split_once('[').unwrap();
    let (town, after) = rest.split_once(']').unwrap();
    let project = project(language, &[town], "", core);
    let schema = Schema::load(&Sources { schemas: vec![project.path("s.yaml")], ..Sources::default() }).unwrap();
    let compiled = CompiledPack::partial(&Pack::read(&project.path("pack")).unwrap(), &schema).unwrap();
    let start = before.chars().count();
    let frame = json!({
        "service": "bus",
        "actions": [{"act": "INFORM", "slot": "town", "values": [town], "canonical_values": [town]}],
        "slots": [{"slot": "town", "start": start, "exclusive_end": start + town.chars().count()}],
    });
    let turn = json!({"speaker": "USER", "utterance": format!("{before}{town}{after}"), "frames": [frame]});
    reword(&serde_json::from_value(turn).unwrap(), words, &schema, Some(&compiled)).ok().map(|turn| marked(&turn))
}

/// Each town must be found at the brackets of its text, or nowhere if the text has none.
#[track_caller]
fn assert_found(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|&(language, town, text)| {
        let found = reworded(language, "", &format!("[{town}]"), &text.replace(['[', ']'], ""));
        (found.as_deref() != text.contains('[').then_some(text)).then(|| format!("{town} in {text}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_value_is_not_found_inside_another_word() {
    assert_found(&[
        ("hi", "आगर", "कल आगरा चलेंगे"),
        ("hi", "रामपुर", "बलरामपुर की बस"),
        ("hi", "सूर", "सूरत की बस"),
        ("hi", "रोल", "पेट्रोल चाहिए"),
        ("bn", "রাম", "কুড়িগ্রাম যাব"),
        ("ta", "கரூர்", "சிக்கரூர் போக"),
        ("am", "ጎንደር", "ሰሜንጎንደር መሄድ"),
        ("ar", "صور", "إلى المنصورة"),
        ("ar", "عمان", "مع نعمان"),
        ("ar", "علي", "على الطريق"),
        ("he", "לוד", "נוסע לאשקלוד"),
        ("he", "ערד", "ערדליים"),
        ("ko", "양주", "남양주에 가요"),
        ("ko", "부산", "부산진으로 가요"),
        ("ja", "京都", "東京都に行きます"),
        ("zh", "海南", "我要去上海南站"),
        ("zh", "大理", "买大理石"),
        ("th", "น่าน", "น่านับถือ"),
        ("th", "จีน", "ขนมจีน"),
        ("ka", "გორი", "ახალგორი"),
        ("yo", "Ọyọ", "Ọyọ̀ọ́"),
        ("en", "Don", "I don't know"),
        ("en", "M", "I'm not sure"),
        ("en", "Bath", "Bathgate please"),
        ("tr", "Van", "vana lazım"),
    ]);
}

#[test]
fn a_value_is_found_with_the_clitics_and_suffixes_of_its_language() {
    assert_found(&[
        ("ar", "صور", "أسكن ب[صور]"),
        ("ar", "دبي", "وب[دبي] أيضا"),
        ("ar", "الخبر", "تذكرة ل[لخبر]"),
        ("he", "חיפה", "וכשב[חיפה] יורד גשם"),
        ("am", "ጎንደር", "ከ[ጎንደር] ነኝ"),
        ("ko", "대전", "[대전]에서는 안 돼요"),
        ("bn", "খুলনা", "[খুলনা]য় যাব"),
        ("bn", "রংপুর", "[রংপুরে] যাব"),
        ("ta", "மதுரை", "[மதுரை]க்கு போக"),
        ("mr", "नाशिक", "[नाशिक]ला जायचे"),
        ("hi", "आगरा", "[आगरा]। कल"),
        ("fa", "شیراز", "[شیراز]\u{200c}ها"),
        ("ka", "ბათუმი", "[ბათუმი]დან"),
        ("ja", "京都", "明日[京都]に行きます"),
        ("zh", "大理", "我想去[大理]玩"),
        ("zh", "北京", "我住在[北京]市"),
        ("th", "แพร่", "อยากไป[แพร่]ครับ"),
        ("tr", "Van", "[Van]'dan geliyorum"),
        ("tr", "Sivas", "[sivas]tan geliyorum"),
        ("fi", "Oulu", "menen [Oulu]un"),
        ("hu", "Szeged", "[Szeged]re megyek"),
        ("it", "Aquila", "vado all'[Aquila]"),
        ("en", "Bath", "[Bath]'s station"),
    ]);
}

#[test]
fn a_value_is_found_in_any_case_and_from_a_neighbouring_keyboard() {
    assert_found(&[
        ("tr", "Ilgın", "[ılgın] olsun"),
        ("tr", "İnegöl", "[İNEGÖL] olsun"),
        ("tr", "İnegöl", "[i\u{307}negöl] olsun"),
        ("az", "Gəncə", "[Gәncә] olsun"),
        ("el", "Βόλος", "[ΒΟΛΟΣ] παρακαλώ"),
        ("de", "Gießen", "nach [GIESSEN] bitte"),
        ("ro", "Pitești", "la [Piteşti]"),
        ("ru", "Орёл", "в [Орел]"),
        ("uk", "Львів", "у [Львiв]"),
        ("uz", "Fargʻona", "[Farg'ona]ga"),
        ("fa", "کیش", "به [كيش]"),
        ("fa", "ساری", "به [سارى]"),
        ("fa", "خرم\u{200c}آباد", "به [خرم آباد]"),
        ("ur", "لاہور", "[لاهور] جانا"),
        ("ar", "مكة", "إلى [مکه]"),
        ("ar", "أبها", "إلى [ابـهَا]"),
        ("ar", "حي 12", "في [حي ۱۲]"),
        ("he", "ג׳ת", "אל [ג'ת]"),
        ("ja", "USJ", "[ＵＳＪ]まで"),
    ]);
}

#[test]
fn other_affixes_come_from_the_pack_the_old_turn_or_brackets() {
    let expected = Some("ngiya e[Goli]".to_owned());
    assert_eq!(reworded("zu", "", "[Goli]", "ngiya eGoli"), None);
    assert_eq!(reworded("zu", "script: {prefixes: [e, kwa]}", "[Goli]", "ngiya eGoli"), expected);
    assert_eq!(reworded("zu", "", "e[Goli]", "ngiya eGoli"), expected);
    assert_eq!(reworded("zu", "", "[Goli]", "ngiya e[Goli]"), expected);
    assert_eq!(reworded("qu", "script: {suffixes: man}", "[Ica]", "Icaman"), Some("[Ica]man".into()));
}

#[test]
fn a_chat_log_is_labelled_by_the_same_rules() {
    for (language, towns, lines) in [
        (
            "tr",
            ["Kınık", "Kinik"],
            [("KINIK'a gidelim", "= KINIK -> Kınık"), ("kinik'ten", "= kinik -> Kinik"), ("kınıklılar", "")],
        ),
        ("ko", ["양주", "대전"], [("대전까지요", "= 대전"), ("양주로 가요", "= 양주"), ("남양주로 가요", "")]),
        ("ar", ["الخبر", "صور"], [("تذكرة للخبر", "-> الخبر"), ("وبصور", "= صور"), ("المنصورة", "")]),
    ] {
        let project = project(language, &towns, "", "");
        let log: String = lines.iter().map(|(text, _)| format!("user,{text}\nsystem,zzz\n")).collect();
        project.write("log.csv", format!("speaker,text\n{log}"));
        project.ok("convert log.csv --to sheet --schema s.yaml --pack pack -o sheet.csv");
        let sheet = project.read("sheet.csv");
        for (text, label) in lines {
            let row = sheet.split(",User,").find(|row| row.starts_with(text)).unwrap();
            let row = row.split(",System,").next().unwrap();
            // A longer word may be taken for an unknown town, but not for the known one inside it.
            let is_known = |town: &&str| row.contains(&format!("\"\"canonical_values\"\":[\"\"{town}\"\"]"));
            assert!(row.contains(label) && towns.iter().any(is_known) != label.is_empty(), "{row}");
        }
    }
}

#[test]
fn a_goal_names_a_value_in_any_case_of_its_language() {
    let project = project("tr", &["Iğdır", "İzmir", "Kırık", "Kirik"], "keep: yes", "");
    for (typed, meant) in
        [("ığdır", "Iğdır"), ("izmir", "İzmir"), ("İZMİR", "İzmir"), ("Kırık", "Kırık"), ("Kirik", "Kirik")]
    {
        let task = json!({"service": "bus", "intents": "go", "constraints": {"town": typed}});
        project.write("goals.yaml", json!({"goals": [{"tasks": [task]}]}).to_string());
        let dialogues = parse(&project.ok("generate --schema s.yaml --pack pack --goals goals.yaml -o -"));
        assert_eq!(dialogues[0].goal.as_ref().unwrap().tasks[0].constraints[0].values[..], [meant]);
    }
}
