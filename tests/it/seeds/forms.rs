//! A learned template takes a value only in the form that the seed had in its place.

use serde_json::{Value, json};

use super::{lines, seed};
use crate::support::*;

/// A learned pack: the file of its one service, and its core.
struct Learned {
    service: String,
    core: String,
}

/// Learns from seeds of one intent, `Do`, which takes the slots `given` and returns the slots `results`. A slot is
/// written as `name`, or as `name=a/b` if it is categorical. `name=a/b:a` also makes it optional, with a default.
fn learn(language: &str, given: &[&str], results: &[&str], seeds: &[String]) -> Learned {
    let name = |slot: &&str| slot.split('=').next().unwrap().to_owned();
    let slot = |slot: &&str| {
        let values = slot.split_once('=').map(|(_, values)| values.split(':').next().unwrap().split('/'));
        let values = Vec::from_iter(values.into_iter().flatten());
        json!({"name": name(slot), "is_categorical": !values.is_empty(), "possible_values": values})
    };
    let defaults = given.iter().filter_map(|slot| Some((name(slot), json!(slot.split_once(':')?.1))));
    let all = || given.iter().chain(results);
    let intent = json!({
        "name": "Do",
        "is_transactional": results.is_empty(),
        "required_slots": Vec::from_iter(given.iter().filter(|slot| !slot.contains(':')).map(name)),
        "optional_slots": serde_json::Map::from_iter(defaults),
        "result_slots": Vec::from_iter(all().map(name)),
    });
    let schema = json!([{"service_name": "Homes", "slots": Vec::from_iter(all().map(slot)), "intents": [intent]}]);
    let seeds: Vec<_> = seeds.iter().enumerate().map(|(id, turns)| seed(&id.to_string(), turns)).collect();
    let project = Project::with(&[("s.json", &schema.to_string()), ("seeds.jsonl", &lines(&seeds))]);
    project.ok(&format!("pack learn --schema s.json --seeds seeds.jsonl --lang {language} -o learned"));
    Learned { service: project.read("learned/Homes.yaml"), core: project.read("learned/core.yaml") }
}

impl Learned {
    fn tree(&self) -> Value {
        serde_yaml::from_str(&self.service).unwrap()
    }

    /// The canonical values of `slot`.
    fn values(&self, slot: &str) -> Vec<String> {
        match self.tree()["data"]["slots"][slot]["values"].take() {
            Value::String(only) => vec![only],
            values => serde_json::from_value(values).unwrap(),
        }
    }

    /// The texts that the placeholder of `slot` can have after `words`, in order.
    fn after(&self, words: &str, slot: &str) -> Vec<String> {
        let rest =
            self.service.split_once(&format!("{words}{{{{ ")).unwrap_or_else(|| panic!("{words}: {}", self.service)).1;
        let placeholder = rest.split_once(" }}").unwrap().0.trim_start_matches("slots.");
        let Some((_, form)) = placeholder.split_once('.') else { return self.values(slot) };
        let tree = self.tree();
        let forms = tree["values"][slot].as_object().unwrap().values();
        let mut texts: Vec<String> =
            forms.filter_map(|forms| Some(forms[form][0]["learned"].as_str()?.into())).collect();
        texts.sort();
        texts
    }
}

/// A request with one value, which is in brackets in `text`.
fn request(slot: &str, text: &str) -> String {
    let value = text.split(['[', ']']).nth(1).unwrap();
    format!("{text} | INFORM_INTENT intent=Do; INFORM {slot}={value}")
}

fn has(texts: &[String], text: &str) -> bool {
    texts.iter().any(|own| own == text)
}

#[test]
fn all_words_of_a_name_decide_its_case() {
    let learned = learn("ru", &["actor"], &[], &[request("actor", "Найди фильм со [Станиславой Громовой].")]);
    let (names, values) = (learned.after("фильм с ", "actor"), learned.values("actor"));
    assert!(has(&names, "Иваном") && has(&names, "Анной") && has(&names, "Станиславой Громовой"), "{names:?}");
    assert!(has(&values, "Станислава Громова") && !has(&values, "Станиславой Громовой"), "{values:?}");
}

#[test]
fn a_clitic_inside_a_span_stays_in_the_template() {
    let seeds = [
        request("artist", "أريد أغنية [لسامي العطار]."),
        request("artist", "أريد حفلة [لزرياب].") + "\nهل تريد حفلة [لزرياب]؟ | CONFIRM artist=لزرياب",
    ];
    let learned = learn("ar", &["artist"], &[], &seeds);
    let names = learned.after("أغنية ل", "artist");
    assert!(has(&names, "سامي العطار") && has(&names, "زرياب") && !has(&names, "لزرياب"), "{names:?}");
}

#[test]
fn a_title_takes_only_names_of_its_gender() {
    let seeds = [
        request("artist", "أريد أغنية للمطربة [كلارا]."),
        request("artist", "أريد أغنية للفنان [خالد].") + "\nهل تريد أغنية ل[خالد]؟ | CONFIRM artist=خالد",
    ];
    let learned = learn("ar", &["artist"], &[], &seeds);
    let (women, men) = (learned.after("للمطربة ", "artist"), learned.after("للفنان ", "artist"));
    assert!(has(&women, "كلارا") && has(&women, "مريم") && !has(&women, "يوسف"), "{women:?}");
    assert!(has(&men, "يوسف") && !has(&men, "مريم") && !has(&men, "كلارا"), "{men:?}");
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
    let learned = learn("fi", &["city"], &[], &seeds);
    assert_eq!(learned.after("matkustaa ", "city"), ["Heinolaan", "Kouvolaan"]);
    assert_eq!(learned.values("city"), ["Kouvola", "Heinola", "Pori"]);
}

#[test]
fn a_number_agrees_with_its_unit_and_has_it_once() {
    let forecast = |text: &str| {
        let value = text.split(['[', ']']).nth(1).unwrap();
        format!("{}\n{text} | OFFER snow={value}", request("city", "Сколько снега в [Туле]?"))
    };
    let seeds = [
        "Там выпадет [15 сантиметров].",
        "Там ждут [8] сантиметров.",
        "Будет [6 сантиметров].",
        "Там уже [3] сантиметра.",
    ];
    let learned = learn("ru", &["city"], &["snow"], &seeds.map(forecast));
    assert_eq!(learned.after("выпадет ", "snow"), ["15 сантиметров", "6 сантиметров", "8 сантиметров"]);
    assert_eq!(learned.after("ждут ", "snow"), ["15", "6", "8"]);
    assert!(learned.after("уже ", "snow").iter().all(|number| number == "3"));
}

#[test]
fn an_amount_names_its_currency_once() {
    let learned = learn("en", &["amount"], &[], &[request("amount", "Please top up my wallet by [250] dollars.")]);
    assert!(
        learned.service.contains("my wallet by {{") && !learned.service.contains("}} dollars"),
        "{}",
        learned.service
    );
}

#[test]
fn the_currency_of_the_seeds_replaces_that_of_the_pack() {
    let learned = learn("ar", &["amount"], &[], &[request("amount", "أريد شحن المحفظة بمبلغ [400 دينار].")]);
    // A row without the condition `learned` replaces the pack's rows of its key.
    let formats: Vec<&str> = learned.core.lines().filter(|line| line.contains("دينار")).collect();
    assert!(formats.len() > 1 && formats.iter().all(|line| !line.contains("learned")), "{}", learned.core);
}

#[test]
fn a_local_name_is_not_taken_for_the_default() {
    let seed = request("title", "Nataka kutazama filamu ya [Mvua].")
        + "\nNicheze [Mvua] kwa manukuu ya Kiswahili? | CONFIRM title=Mvua; CONFIRM subtitle_language=Kiswahili";
    let learned = learn("sw", &["title", "subtitle_language=English/Hindi:English"], &[], &[seed]);
    assert_eq!(learned.values("subtitle_language"), ["Kiswahili"]);
}

#[test]
fn a_count_takes_others_of_its_plural_category() {
    let seed = "Мне нужна лодка. | INFORM_INTENT intent=Do
        Сколько вёсел? | REQUEST oars
        Мне нужно [2] весла. | INFORM oars=2
        Итак, [2] весла? | CONFIRM oars=2";
    let learned = learn("ru", &["oars=1/2/3/4/5/6"], &[], &[seed.into()]);
    assert_eq!(learned.after("Мне нужно ", "oars"), ["2", "3", "4"]);
}

#[test]
fn a_label_has_a_phrase_that_the_seeds_lack() {
    let learned = learn("id", &["reminder_name"], &[], &[request("reminder_name", "Tolong ingatkan [Rapat RT] ya.")]);
    assert_has(&learned.service, &["dengan nama {{ value }}", "Minum Obat"]);
}

#[test]
fn a_date_is_learned_with_the_ending_of_its_day() {
    let learned =
        learn("en", &["visit_date"], &[], &[request("visit_date", "Please book a visit on the [3rd of May].")]);
    assert_has(&learned.core, &["{{ day.ordinal }} of {{ month }}"]);
}

#[test]
fn not_one_is_no_count_of_one() {
    let seed = |answer: &str, count: &str| {
        format!(
            "Мне нужна лодка. | INFORM_INTENT intent=Do
             Сколько вёсел? | REQUEST oars
             Мне {answer} [{count}] весла. | INFORM oars={count}
             Итак, [{count}] весла? | CONFIRM oars={count}"
        )
    };
    let learned = learn("ru", &["oars=0/1/2"], &[], &[seed("не нужно", "ни одного"), seed("нужно", "2")]);
    let rows = Vec::from_iter(learned.service.lines().filter(|line| line.contains("Мне не нужно")));
    assert!(!rows.is_empty() && rows.iter().all(|row| row.contains("=0")), "{}", learned.service);
}

#[test]
fn a_time_format_with_a_bare_part_of_the_day_is_rare() {
    let learned = learn("en", &["time"], &[], &[request("time", "Book it for [evening 6:30].")]);
    let format = learned.core.lines().find(|line| line.contains("{{ period.noun }} {{ hour12 }}"));
    assert!(format.is_some_and(|row| row.contains("rare")) && learned.core.contains("morning"), "{}", learned.core);
}
