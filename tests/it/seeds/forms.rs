//! A learned template takes a value only in the form that the seed had in its place.

use std::collections::BTreeSet;

use dialogen::dialogue::record::Dialogue;
use serde_json::json;

use super::{lines, seed};
use crate::support::*;

/// Generates from seeds of one intent, `Do`, which requires the slots `required` and returns the slots `results`. A
/// slot is written as `name`, or as `name=a/b` if it is categorical. `name=a/b:a` also makes it optional, with a default.
fn generate(language: &str, required: &[&str], results: &[&str], seeds: &[String]) -> Vec<Dialogue> {
    let name = |slot: &&str| slot.split('=').next().unwrap().to_owned();
    let slot = |slot: &&str| {
        let values = slot.split_once('=').map(|(_, values)| values.split(':').next().unwrap().split('/'));
        json!({"name": name(slot), "is_categorical": values.is_some(), "possible_values": Vec::from_iter(values.into_iter().flatten())})
    };
    let defaults = required.iter().filter_map(|slot| Some((name(slot), json!(slot.split_once(':')?.1))));
    let all = || required.iter().chain(results);
    let schema = json!([{"service_name": "Homes", "slots": Vec::from_iter(all().map(slot)), "intents": [{
        "name": "Do",
        "is_transactional": results.is_empty(),
        "required_slots": Vec::from_iter(required.iter().filter(|slot| !slot.contains(':')).map(name)),
        "optional_slots": serde_json::Map::from_iter(defaults),
        "result_slots": Vec::from_iter(all().map(name)),
    }]}]);
    let seeds: Vec<_> = seeds.iter().enumerate().map(|(id, turns)| seed(&id.to_string(), turns)).collect();
    let project = Project::with(&[("s.json", &schema.to_string()), ("seeds.jsonl", &lines(&seeds))]);
    project.generate(&format!("--schema s.json --seeds seeds.jsonl --lang {language} -n 80"))
}

/// A request with one value, which is in brackets in `text`.
fn request(slot: &str, text: &str) -> String {
    let value = text.split(['[', ']']).nth(1).unwrap();
    format!("{text} | INFORM_INTENT intent=Do; INFORM {slot}={value}")
}

/// The spans that directly follow `words`, each with the rest of its turn.
fn after(dialogues: &[Dialogue], words: &str) -> BTreeSet<(String, String)> {
    let found = turns(dialogues).map(marked).filter_map(|text| {
        let (span, rest) = text.split_once(&format!("{words}["))?.1.split_once(']')?;
        Some((span.to_owned(), rest.to_owned()))
    });
    let found: BTreeSet<_> = found.collect();
    assert!(!found.is_empty(), "nothing follows `{words}`");
    found
}

fn canonical(dialogues: &[Dialogue], slot: &str) -> BTreeSet<String> {
    let own = turns(dialogues).flat_map(|turn| turn.actions()).filter(|action| action.slot == slot);
    own.flat_map(|action| &action.canonical_values).map(ToString::to_string).collect()
}

#[test]
fn all_words_of_a_name_decide_its_case() {
    let seeds = [request("actor", "Подбери кино со [Станиславой Громовой].")];
    let dialogues = generate("ru", &["actor"], &[], &seeds);
    let names = after(&dialogues, "кино с ");
    let is_instrumental = |name: &str| {
        ["ой", "ей", "ёй", "ом", "ем", "ью"].iter().any(|it| name.split(' ').next().unwrap().ends_with(it))
    };
    assert!(names.len() > 5 && names.iter().all(|(name, _)| is_instrumental(name)), "{names:?}");
    assert!(!canonical(&dialogues, "actor").contains("Станиславой Громовой"));
}

#[test]
fn a_clitic_inside_a_span_stays_in_the_template() {
    let seeds = [request("artist", "ابحث عن تسجيل [لسامي العطار]."), request("artist", "شغل حفلة [لزرياب].")];
    let dialogues = generate("ar", &["artist"], &[], &seeds);
    assert!(after(&dialogues, "تسجيل ل").len() > 3 && after(&dialogues, "حفلة ل").len() > 3);
    assert!(canonical(&dialogues, "artist").iter().all(|name| !name.starts_with("لسامي") && name != "لزرياب"));
}

#[test]
fn a_title_takes_only_names_of_its_gender() {
    let seeds = [request("artist", "ابحث عن تسجيل للمطربة [كلارا].")];
    let names = after(&generate("ar", &["artist"], &[], &seeds), "للمطربة ");
    let pack = include_str!("../../../templates/ar/samples.yaml");
    let is_feminine = |name: &str| pack.split("feminine:").nth(1).unwrap().contains(name.split(' ').next().unwrap());
    assert!(names.len() > 3 && names.iter().all(|(name, _)| name == "كلارا" || is_feminine(name)), "{names:?}");
}

#[test]
fn without_a_pack_an_ending_goes_only_to_values_that_end_alike() {
    let ride = |wish: &str, city: &str| {
        format!(
            "{}
             Kohde on [{city}], sopiiko? | CONFIRM city={city}
             Sopii. | AFFIRM
             Varattu. | NOTIFY_SUCCESS
             Kiitos, hei. | THANK_YOU; GOODBYE
             Hei hei. | GOODBYE",
            request("city", wish)
        )
    };
    let seeds = [
        ride("Haluan matkustaa [Kouvolaan].", "Kouvola"),
        ride("Varaa matka, kohteena [Heinola].", "Heinola"),
        ride("Varaa matka, kohteena [Pori].", "Pori"),
    ];
    let dialogues = generate("fi", &["city"], &[], &seeds);
    let said: Vec<_> = after(&dialogues, "matkustaa ").into_iter().map(|(city, _)| city).collect();
    assert_eq!(said, ["Heinolaan", "Kouvolaan"]);
    assert_eq!(Vec::from_iter(canonical(&dialogues, "city")), ["Heinola", "Kouvola", "Pori"]);
}

#[test]
fn a_number_agrees_with_its_unit_and_has_it_once() {
    let forecast = |text: &str| {
        let value = text.split(['[', ']']).nth(1).unwrap();
        format!("{}\n{text} | OFFER snow={value}", request("city", "Сколько снега в [Туле]?"))
    };
    let seeds =
        ["Выпадет [15 сантиметров].", "Ждём [8] сантиметров.", "Намело [3] сантиметра.", "Будет [2 сантиметра]."];
    let dialogues = generate("ru", &["city"], &["snow"], &seeds.map(forecast));
    let said = turns(&dialogues).filter(|turn| turn.utterance.contains("сантиметр"));
    let said: BTreeSet<_> = said.map(|turn| turn.utterance.as_str()).collect();
    assert!(said.iter().any(|text| text.contains("Ждём 15 сантиметров")), "{said:?}");
    for text in said {
        let is_few = text.contains(['2', '3']);
        assert!(text.matches("сантиметр").count() == 1 && text.contains("сантиметра") == is_few, "{text}");
    }
}

#[test]
fn an_amount_names_its_currency_once() {
    let seeds = [request("amount", "Please top up my wallet by [250] dollars.")];
    for (amount, rest) in after(&generate("en", &["amount"], &[], &seeds), "my wallet by ") {
        let text = amount + &rest;
        assert_eq!(
            ["$", "dollar", "buck", "USD"].iter().map(|it| text.matches(it).count()).sum::<usize>(),
            1,
            "{text}"
        );
    }
}

#[test]
fn the_currency_of_the_seeds_replaces_that_of_the_pack() {
    let seeds = [request("amount", "أريد شحن المحفظة بمبلغ [400 دينار].")];
    let dialogues = generate("ar", &["amount"], &[], &seeds);
    let said: String = turns(&dialogues).map(marked).collect();
    assert!(said.contains("دينار") && !said.contains("ريال") && !said.contains("ر.س"), "{said}");
}

#[test]
fn a_local_name_is_not_taken_for_the_default() {
    let film = |wish: &str| {
        format!(
            "{wish}
             Nicheze [Mvua] kwa manukuu ya Kiswahili? | CONFIRM title=Mvua; CONFIRM subtitle_language=Kiswahili"
        )
    };
    let wish = request("title", "Nataka kutazama filamu ya [Mvua].");
    let stated = format!("{}; INFORM subtitle_language=Kiswahili", wish.replace("].", "] yenye manukuu ya Kiswahili."));
    let dialogues =
        generate("sw", &["title", "subtitle_language=English/Hindi:English"], &[], &[film(&wish), film(&stated)]);
    let stating =
        turns(&dialogues).flat_map(|turn| turn.actions()).filter(|action| action.values.contains(&"Kiswahili".into()));
    let values: BTreeSet<_> = stating.flat_map(|action| &action.canonical_values).collect();
    assert_eq!(Vec::from_iter(values), ["Kiswahili"]);
}

#[test]
fn a_count_in_digits_gives_way_to_others_of_its_plural_category() {
    let seeds = [request("seats", "Закажи лодку и возьми [2] весла.")];
    let counts = after(&generate("ru", &["seats=1/2/3/4/5/6"], &[], &seeds), "возьми ");
    assert_eq!(Vec::from_iter(counts.into_iter().map(|(count, _)| count).collect::<BTreeSet<_>>()), ["2", "3", "4"]);
}
