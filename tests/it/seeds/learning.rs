//! What is learned from a few messy dialogues, and what is not.

use std::collections::BTreeSet;

use dialogen::dialogue::record::Dialogue;
use dialogen::dialogue::{Act, Speaker};
use serde_json::Value;

use super::{HOMES, lines, seed};
use crate::support::*;

fn swahili() -> Vec<Value> {
    let first = "
        Natafuta nyumba ya kupanga mjini [Lamu]. | INFORM_INTENT intent=FindHome; INFORM city=Lamu
        Kuna nyumba ya [Upepo Mwanana]. | OFFER property_name=Upepo Mwanana
        Kuna nyingine? Nataka yenye bafu tatu. | REQUEST_ALTS; INFORM number_of_baths=tatu
        Ipo nyumba ya [Jua Kali]. | OFFER property_name=Jua Kali
        Namba yao ya simu ni ipi? | REQUEST phone_number
        Piga [0712 345 678]. | INFORM phone_number=0712 345 678
        Sawa, hiyo inanifaa. | SELECT
        Nikupangie kuitembelea? | OFFER_INTENT intent=BookVisit
        Ndiyo, nipangie tarehe [5 Machi]. | AFFIRM_INTENT; INFORM visit_date=5 Machi
        Utatembelea [Jua Kali] tarehe [5 Machi], ukilipa kwa akaunti ya hundi? | CONFIRM property_name=Jua Kali; CONFIRM visit_date=5 Machi; CONFIRM account_type=hundi
        Hapana. Tumia akaunti ya akiba. | NEGATE; INFORM account_type=akiba
        Utatembelea [Jua Kali] tarehe [5 Machi], ukilipa kwa akaunti ya akiba? | CONFIRM property_name=Jua Kali; CONFIRM visit_date=5 Machi; CONFIRM account_type=akiba
        Ndiyo, ni sahihi. | AFFIRM
        Ziara imepangwa. | NOTIFY_SUCCESS
        Asante, kwaheri. | THANK_YOU; GOODBYE
        Kwaheri. | GOODBYE";
    let second = "
        Nataka kupata nyumba ya kuishi. | INFORM_INTENT intent=FindHome
        Katika mji gani? | REQUEST city
        Ninahamia [Voi]. Wakala awe Nyota Makazi. | INFORM city=Voi; INFORM agency=Nyota Makazi
        Kuna nyumba ya [Mbuyuni]. | OFFER property_name=Mbuyuni
        Kuna nyingine? Nataka iwe na mabafu mawili. | REQUEST_ALTS; INFORM number_of_baths=mawili
        Ipo nyumba ya [Kivulini]. | OFFER property_name=Kivulini
        Hiyo ni nzuri. | SELECT
        Kuna jingine? | REQ_MORE
        Hapana, asante. | NEGATE; THANK_YOU
        Kwaheri. | GOODBYE";
    let unlabelled = "
        Natafuta nyumba ya vyumba 4 karibu na Bamburi mjini [Lamu]. | INFORM_INTENT intent=FindHome; INFORM city=Lamu
        Kuna nyumba ya [Pwani Safi]. | OFFER property_name=Pwani Safi
        Sawa. Niandikie kwa zuhura@example.org. | SELECT
        Kuna jingine? | REQ_MORE
        Nitafutie nyumba huko huko. | INFORM_INTENT intent=FindHome; INFORM city=Voi
        Kuna nyumba ya [Mbuyuni]. | OFFER property_name=Mbuyuni";
    vec![seed("1", first), seed("2", second), seed("3", unlabelled)]
}

fn project(seeds: &[Value]) -> Project {
    Project::with(&[("s.json", HOMES), ("seeds.jsonl", &lines(seeds))])
}

/// The dialogues, and what the command told.
fn generate(project: &Project, options: &str) -> (Vec<Dialogue>, String) {
    let output = project.run(&format!("generate --schema s.json -n 150 -o made.jsonl --force {options}"));
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{told}");
    project.ok("validate made.jsonl");
    (parse(&project.read("made.jsonl")), told)
}

fn text(dialogues: &[Dialogue]) -> String {
    turns(dialogues).map(|turn| marked(turn) + "\n").collect()
}

#[test]
fn a_few_messy_seeds_give_many_sound_dialogues() {
    let project = project(&swahili());
    let (dialogues, told) = generate(&project, "--seeds seeds.jsonl --lang sw");
    let (said, file) = (text(&dialogues), project.read("made.jsonl"));

    // Frames, phrases and values are put together in new ways, and the core is blended in.
    let cities: BTreeSet<_> = actions(&dialogues, Speaker::User, Act::Inform)
        .filter(|action| action.slot == "city")
        .map(|action| &action.values[0])
        .collect();
    assert!(cities.len() > 30);
    assert_has(
        &said,
        &["Natafuta nyumba ya kupanga.", "Nataka kupata nyumba ya kuishi mjini [", "kupata nyumba ya kuishi?"],
    );
    // The span of a date leaves out "tarehe", as in the seeds.
    // The next two days are an exception where they have no digits: their words stay whole.
    let mut spans = said.split("[tarehe").skip(1).filter_map(|rest| rest.split(']').next());
    assert!(spans.all(|span| ["pili", "mbili", "tatu", "nne"].iter().any(|day| span.trim().starts_with(day))));
    assert!(said.contains("tarehe [") && !said.contains("tarehe tarehe"));

    for (words, slot, value) in [
        ("bafu [tatu]", "number_of_baths", "3"),
        ("mabafu [mawili]", "number_of_baths", "2"),
        ("[hundi]", "account_type", "checking"),
        ("[akiba]", "account_type", "savings"),
    ] {
        let stating: Vec<_> = turns(&dialogues).filter(|turn| marked(turn).contains(words)).collect();
        assert!(!stating.is_empty(), "{words}");
        assert!(
            stating
                .iter()
                .all(|turn| turn.actions().any(|action| action.slot == slot && action.canonical_values[..] == [value])),
            "{words}"
        );
    }
    assert!(!said.contains("yenye bafu [mawili]") && !said.contains("mabafu [tatu]"));
    assert_has(&project.read("made.schema.json"), &["Nyota Makazi", "Acme Homes"]);

    for leak in ["checking", "savings", "Acme", "Best Rentals", "Bamburi", "vyumba 4", "huko huko"] {
        assert!(!said.contains(leak), "{leak}");
    }
    assert!(!file.contains("0712 345 678") && !file.contains("zuhura"));
    let phones: Vec<_> =
        actions(&dialogues, Speaker::System, Act::Inform).filter(|action| action.slot == "phone_number").collect();
    assert!(
        !phones.is_empty()
            && phones
                .iter()
                .all(|action| action.values[0].replace(|c: char| c.is_ascii_digit(), "0") == "0000 000 000")
    );
    assert_has(&told, &["3 seed dialogues", "personal values replaced: 2"]);
}

#[test]
fn faulty_spans_are_mended_or_skipped_and_counted() {
    let clean = generate(&project(&swahili()), "--seeds seeds.jsonl --lang sw");
    let mut seeds = swahili();
    for (turn, start, end) in [(0, 34, 38), (1, 28, 15), (3, 500, 900)] {
        seeds[0]["turns"][turn]["frames"][0]["slots"][0]["start"] = start.into();
        seeds[0]["turns"][turn]["frames"][0]["slots"][0]["exclusive_end"] = end.into();
    }
    let mended = generate(&project(&seeds), "--seeds seeds.jsonl --lang sw");
    assert!(mended.0 == clean.0);
    assert_has(&clean.1, &["spans repaired: 0, skipped: 1"]);
    assert_has(&mended.1, &["spans repaired: 3, skipped: 1"]);
}

#[test]
fn a_learned_pack_gives_the_same_dialogues_as_its_seeds() {
    let project = project(&swahili());
    project.ok("pack learn --schema s.json --seeds seeds.jsonl --lang sw -o learned");
    assert_has(&project.read("learned/Homes.yaml"), &["Natafuta nyumba ya kupanga {{ details }}.", "Upepo Mwanana"]);
    assert!(!project.read("learned/Homes.yaml").contains("0712 345 678"));
    let (dialogues, _) = generate(&project, "--pack learned");
    assert_has(&text(&dialogues), &["Natafuta nyumba ya kupanga", "bafu [tatu]"]);
    assert_eq!(dialogues[0].language.as_deref(), Some("sw"));
}

#[test]
fn a_language_with_no_pack_keeps_to_what_it_can_say() {
    let project = project(&swahili()[..2]);
    let (dialogues, told) = generate(&project, "--seeds seeds.jsonl --lang ksb");
    let known: BTreeSet<String> =
        turns(&parse(&lines(&swahili()))).flat_map(prose).chain(["tatu", "mawili"].map(String::from)).collect();
    let words: BTreeSet<String> = turns(&dialogues).flat_map(prose).collect();
    assert!(words.is_subset(&known), "{:?}", words.difference(&known));
    assert!(actions(&dialogues, Speaker::System, Act::NotifySuccess).count() > 5);
    assert!(dialogues.iter().map(|dialogue| text(std::slice::from_ref(dialogue))).collect::<BTreeSet<_>>().len() > 40);
    assert_has(&told, &["left out of `Homes`", "number_of_baths.question"]);
}

#[test]
fn a_name_is_declined_as_its_place_in_the_seeds_demands() {
    let russian = "
        Ищу квартиру в [Самаре]. | INFORM_INTENT intent=FindHome; INFORM city=Самаре
        Есть дом [Парус]. | OFFER property_name=Парус
        Подходит. | SELECT
        Что-нибудь ещё? | REQ_MORE
        Нет, спасибо. | NEGATE; THANK_YOU
        До свидания. | GOODBYE";
    let (dialogues, _) = generate(&project(&[seed("1", russian)]), "--seeds seeds.jsonl --lang ru");
    let after_in = turns(&dialogues)
        .filter(|turn| turn.utterance.contains("квартиру в "))
        .flat_map(|turn| turn.actions())
        .filter(|action| action.slot == "city");
    let feminine: Vec<_> = after_in
        .filter(|action| action.canonical_values[0].ends_with("ва") || action.canonical_values[0].ends_with("ра"))
        .collect();
    assert!(!feminine.is_empty() && feminine.iter().all(|action| action.values[0].ends_with('е')), "{feminine:?}");
}

#[test]
fn seeds_in_another_language_are_refused() {
    assert_has(
        &project(&swahili()).fails("generate --schema s.json --seeds seeds.jsonl"),
        &["do not look like `en`", "--lang"],
    );
}

#[test]
fn generated_dialogues_serve_as_seeds_and_teach_their_habits() {
    let project =
        Project::with(&[("goals.yaml", "tasks: {1: 1}\nservices: {restaurant: 1}\nrates: {requests: 0, greets: 1}")]);
    project.ok("generate --lang pl --goals goals.yaml -n 30 -o seeds.jsonl");
    let dialogues = parse(&project.ok("generate --seeds seeds.jsonl -n 100 --seed 5 -o -"));
    assert!(
        dialogues
            .iter()
            .all(|dialogue| dialogue.services == ["restaurant"] && dialogue.language.as_deref() == Some("pl"))
    );
    assert!(
        actions(&dialogues, Speaker::User, Act::Request).count() < 10
            && actions(&dialogues, Speaker::User, Act::Greeting).count() > 90
    );
    let said = text(&dialogues);
    assert!(said.contains("w [Krakowie]") && !said.contains(" w [Kraków]") && !said.contains(" w [Wrocław"), "{said}");
}

const RIDES: &str = r#"[{"service_name": "Homes", "slots": [
  {"name": "origin_city", "is_categorical": false}, {"name": "destination_city", "is_categorical": false}],
 "intents": [{"name": "BookRide", "is_transactional": true, "required_slots": ["origin_city", "destination_city"],
   "optional_slots": {}, "result_slots": ["origin_city", "destination_city"]}]}]"#;

#[test]
fn an_origin_that_is_labelled_as_a_destination_teaches_nothing() {
    let ride = |first: &str, second: &str, wish: &str| {
        format!(
            "I need a coach seat. | INFORM_INTENT intent=BookRide
             Which town is it? | REQUEST {first}
             {wish} from [Leeds]. | INFORM {first}=Leeds
             And the other end? | REQUEST {second}
             It is [York]. | INFORM {second}=York"
        )
    };
    let seeds = [
        seed("1", &ride("origin_city", "destination_city", "We set out")),
        seed("2", &ride("destination_city", "origin_city", "We sally forth")),
    ];
    let project = Project::with(&[("s.json", RIDES), ("seeds.jsonl", &lines(&seeds))]);
    let all = text(&generate(&project, "--seeds seeds.jsonl").0);
    assert!(all.contains("We set out from [") && !all.contains("sally"), "{all}");
}

#[test]
fn a_tokenized_corpus_gives_wordings_with_ordinary_spacing() {
    let turns = "
        i am after a flat , somewhere in [leeds] . | INFORM_INTENT intent=FindHome; INFORM city=leeds
        there is [oak court] . | OFFER property_name=oak court
        that will do . | SELECT
        goodbye . | GOODBYE";
    let all = text(&generate(&project(&[seed("1", turns)]), "--seeds seeds.jsonl").0);
    assert!(all.contains("after a flat, somewhere") && !all.contains(" .") && !all.contains(" ,"), "{all}");
}

#[test]
fn another_service_lends_no_word_of_its_own_business() {
    let turns = "
        Saya cari rumah sewa. | INFORM_INTENT intent=FindHome
        Ada [Griya Asri] di kota [Bogor]. | OFFER property_name=Griya Asri; OFFER city=Bogor
        Boleh. | SELECT
        Sampai jumpa. | GOODBYE";
    let project = project(&[seed("1", turns)]);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl --lang id -o learned");
    let all = project.read("learned/Homes.yaml");
    assert!(all.contains("Di kota mana") && !all.contains("makan") && !all.contains("nonton"), "{all}");
}

#[test]
fn a_learned_pack_with_borrowed_tasks_reads_back() {
    let schema = r#"[{"service_name": "Homes", "slots": [{"name": "balance", "is_categorical": false}], "intents": [
        {"name": "CheckBalance", "is_transactional": false, "required_slots": [], "optional_slots": {}, "result_slots": ["balance"]}]}]"#;
    let turns = "
        Saya ingin cek saldo dompet saya. | INFORM_INTENT intent=CheckBalance
        Saldonya [Rp5.000]. | OFFER balance=Rp5.000
        Terima kasih. | THANK_YOU
        Sampai jumpa. | GOODBYE";
    let project = Project::with(&[("s.json", schema), ("seeds.jsonl", &lines(&[seed("1", turns)]))]);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl --lang id -o learned");
    assert_has(&project.read("learned/Homes.yaml"), &["\"cek saldo dompet saya {{ details }}\"", "mengecek saldo"]);
    assert_has(&text(&generate(&project, "--pack learned").0), &["cek saldo dompet saya"]);
}

#[test]
fn thanks_and_goodbye_are_learned_only_from_words_that_say_them() {
    let ending = |id: &str, last: &str| {
        let start = "I want to rent in [Leeds]. | INFORM_INTENT intent=FindHome; INFORM city=Leeds
            There is [Oak Court]. | OFFER property_name=Oak Court";
        seed(id, &format!("{start}\n{last}\nGoodbye. | GOODBYE"))
    };
    let seeds = [
        ending("1", "Sounds dandy. | SELECT; GOODBYE"),
        ending("2", "Sounds swell. Goodbye. | SELECT; GOODBYE"),
        ending("3", "Good. | SELECT\nAnything else? | REQ_MORE\nNo, zilch. | NEGATE; THANK_YOU"),
        ending("4", "Good. | SELECT\nAnything else? | REQ_MORE\nNo, nada, thanks. | NEGATE; THANK_YOU"),
    ];
    let project = project(&seeds);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl -o learned");
    let all = project.read("learned/Homes.yaml") + &project.read("learned/core.yaml");
    assert!(all.contains("swell. Goodbye") && all.contains("nada, thanks"), "{all}");
    assert!(!all.contains("dandy") && !all.contains("zilch"), "{all}");
}

/// The pack that a Russian seed teaches, which has `search` as its first turn and `offer` as its last.
fn learned_from_russian(search: &str, offer: &str) -> String {
    let turns = format!(
        "{search}
        Есть дом [Парус]. | OFFER property_name=Парус
        Хочу квартиру в [Самаре]. | INFORM_INTENT intent=FindHome; INFORM city=Самаре
        {offer}"
    );
    let project = project(&[seed("1", &turns)]);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl --lang ru -o learned");
    project.read("learned/Homes.yaml")
}

#[test]
fn a_name_of_several_words_is_not_declined_by_its_last() {
    let search = "Ищу жильё в [Красной Поляне]. | INFORM_INTENT intent=FindHome; INFORM city=Красной Поляне";
    let all = learned_from_russian(search, "Есть дом [Маяк]. | OFFER property_name=Маяк");
    assert!(all.contains("Ищу жильё в {{ slots.city.case") && !all.contains("Красной"), "{all}");
}

#[test]
fn an_inflected_category_keeps_its_form_and_its_value() {
    let search = "Ищу жильё от агентства Светлого. | INFORM_INTENT intent=FindHome; INFORM agency=Светлого";
    let offer = "Агентство Светлое сдаёт дом [Маяк]. | OFFER property_name=Маяк; OFFER agency=Светлое";
    let all = learned_from_russian(search, offer);
    assert!(all.contains(r#"{"agency=Светлое": "Ищу жильё от агентства {{ slots.agency.as0 }}"#), "{all}");
}

#[test]
fn a_question_with_no_label_is_no_part_of_a_success() {
    let turns = "
        Book a visit to [Oak Court] on [March 5th]. | INFORM_INTENT intent=BookVisit; INFORM property_name=Oak Court; INFORM visit_date=March 5th
        I have pencilled you in. Do you want more help? | NOTIFY_SUCCESS";
    let project = project(&[seed("1", turns)]);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl -o learned");
    let all = project.read("learned/Homes.yaml");
    assert!(all.contains("pencilled you in.") && !all.contains("more help"), "{all}");
}

#[test]
fn a_request_is_learned_without_its_lead_in() {
    let turns = "
        I need a flat. | INFORM_INTENT intent=FindHome
        Sure, which town appeals to you? | REQUEST city
        It is [Leeds]. | INFORM city=Leeds
        There is [Oak Court]. | OFFER property_name=Oak Court";
    let all = text(&generate(&project(&[seed("1", turns)]), "--seeds seeds.jsonl").0);
    assert!(all.contains("Which town appeals to you?") && !all.contains("Sure, which town"), "{all}");
}

#[test]
fn no_question_of_two_is_lost_when_the_yes_is_cut_off() {
    let turns = "
        Book a visit to [Oak Court] on [March 5th]. | INFORM_INTENT intent=BookVisit; INFORM property_name=Oak Court; INFORM visit_date=March 5th
        A visit to [Oak Court] on [March 5th]? | CONFIRM property_name=Oak Court; CONFIRM visit_date=March 5th
        Yes, that's perfect. Whereabouts? And what is the phone number? | AFFIRM; REQUEST city; REQUEST phone_number";
    let project = project(&[seed("1", turns)]);
    project.ok("pack learn --schema s.json --seeds seeds.jsonl -o learned");
    let all = project.read("learned/Homes.yaml") + &project.read("learned/core.yaml");
    let halves = ["\"And what is the phone number?\"", "perfect. Whereabouts?\""];
    assert!(all.contains("Whereabouts? And what") && !halves.iter().any(|half| all.contains(half)), "{all}");
}
