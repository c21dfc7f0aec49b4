//! What happens in a dialogue makes sense: reactions, confirmations, prices, guesses, places and days.

use dialogen::dialogue::record::{Action, Dialogue, Frame, Turn};
use dialogen::dialogue::{Act, Speaker};

use crate::support::*;

const STORE: &str = "\
services:
  store:
    table: store.csv
    slots:
      name: {type: text}
      aisle: {type: category}
      color: {type: category}
      price: {type: money, currency: EUR}
      quantity: {range: {from: 2, to: 9}}
      day: {range: {from: today+1, to: today+9}}
      time: {range: {from: '09:00', to: '17:00'}}
      total: {range: {from: 10, to: 90}}
    intents:
      find_item: {kind: search, required: aisle, results: [name, aisle, color, price]}
      order_item: {kind: transaction, required: [name, quantity, day, time], results: [total]}
";

/// A project with the store, whose 14 items in one aisle are more than a search returns.
fn store(more_schema: &str, goals: &str) -> Project {
    let row = |at: u8| {
        let color = ["red", "green", "blue"][usize::from(at % 3)];
        format!("Vase {},garden,{color},{}.50\n", char::from(b'A' + at), 3 + at)
    };
    let table = format!("name,aisle,color,price\n{}", (0..14).map(row).collect::<String>());
    Project::with(&[("s.yaml", &format!("{STORE}{more_schema}")), ("store.csv", &table), ("g.yaml", goals)])
}

fn of(turn: &Turn, act: Act) -> Vec<&Action> {
    turn.actions().filter(|action| action.act == act).collect()
}

fn has(turn: &Turn, act: Act) -> bool {
    !of(turn, act).is_empty()
}

fn runs(dialogues: &[Dialogue], length: usize) -> impl Iterator<Item = &[Turn]> {
    dialogues.iter().flat_map(move |dialogue| dialogue.turns.windows(length))
}

fn calls(dialogue: &Dialogue) -> impl Iterator<Item = &Frame> {
    let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames);
    frames.filter(|frame| frame.service_results.as_ref().is_some_and(|results| !results.is_empty()))
}

/// The value of `slot` among the parameters of a call, or else in its first result.
fn value<'a>(frame: &'a Frame, slot: &str) -> Option<&'a str> {
    let given = frame.service_call.as_ref()?.parameters.get(slot);
    given.or(frame.service_results.as_ref()?.first()?.get(slot)).map(|value| value.as_str())
}

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[test]
fn reactions_fit_what_happened() {
    let project = store("", "rates: {refused: 0.4, cancels: 0.2}");
    project.write(
        "pack/core.yaml",
        "language: en\nsystem:\n  reaction: [thanked: Welcome!, declined: Noted!, failed: Alas!]\n  \
         more: ['More?', went_well: 'Hooray, more?']\nuser:\n  reaction: [failed: Pity!]",
    );
    let dialogues = project.generate("--schema s.yaml --goals g.yaml --pack pack -n 200");
    let follows = |remark: &str, test: &dyn Fn(&[Turn]) -> bool| {
        let found: Vec<&[Turn]> = runs(&dialogues, 3).filter(|run| run[2].utterance.contains(remark)).collect();
        assert!(found.len() > 3 && found.iter().all(|run| test(run)), "{remark}");
    };
    follows("Welcome!", &|run| has(&run[1], Act::ThankYou) && !has(&run[0], Act::NotifyFailure));
    follows("Noted!", &|run| has(&run[1], Act::Negate) || has(&run[1], Act::NegateIntent));
    follows("Alas!", &|run| has(&run[0], Act::NotifyFailure));
    follows("Pity!", &|run| has(&run[1], Act::NotifyFailure));
    follows("Hooray", &|run| run.iter().all(|turn| !has(turn, Act::NotifyFailure)) && !has(&run[1], Act::Negate));
}

#[test]
fn a_confirmation_is_short_unless_the_schema_asks_for_all_values() {
    let goals = "rates: {confirms_briefly: 1, changes_mind: 0.6, misheard: 0}";
    let dialogues = store("", goals).generate("--schema s.yaml --goals g.yaml -n 200");
    let (mut short, mut second) = (0, 0);
    for run in runs(&dialogues, 3).filter(|run| has(&run[2], Act::Confirm)) {
        let (stated, confirmed) = (of(&run[1], Act::Inform), of(&run[2], Act::Confirm));
        let is_in = |actions: &[&Action], slot: &str| actions.iter().any(|action| action.slot == slot);
        assert!(stated.iter().any(|action| is_in(&confirmed, &action.slot)));
        if has(&run[0], Act::Confirm) {
            assert!(confirmed.iter().all(|action| is_in(&stated, &action.slot)));
            second += 1;
        } else if !has(&run[0], Act::NotifyFailure) {
            let slots = ["name", "quantity", "day", "time"];
            assert!(slots.iter().all(|slot| is_in(&confirmed, slot) || is_in(&stated, slot)));
            short += usize::from(confirmed.len() < 4);
        }
    }
    assert!(short > 10 && second > 10, "{short} {second}");

    let dialogues = store("    confirm_all: true\n", goals).generate("--schema s.yaml --goals g.yaml -n 60");
    assert!(turns(&dialogues).all(|turn| [0, 4].contains(&of(turn, Act::Confirm).len())));
}

const PRICE_PACK: &str = "language: en\nuser:\n  too_expensive: Cheaper?\n  \
    guess: [category: 'Guess: {{ value }}?']\nsystem: {right_guess: Right!, wrong_guess: Wrong!}";

#[test]
fn a_user_who_finds_it_too_expensive_gets_something_cheaper_if_there_is_any() {
    let project = store("", "rates: {wants_cheaper: 1}");
    project.write("pack/core.yaml", PRICE_PACK);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml --pack pack -n 400");
    let price = |turn: &Turn| turn.actions().find(|action| action.slot == "price").map(|it| number(&it.canonical()[0]));
    let (mut cheaper, mut refused) = (0, 0);
    for run in runs(&dialogues, 3).filter(|run| run[1].utterance == "Cheaper?") {
        assert!(has(&run[1], Act::RequestAlts));
        match price(&run[2]) {
            Some(new) => cheaper += usize::from(new < price(&run[0]).unwrap()),
            None => refused += usize::from(has(&run[2], Act::NotifyFailure) && price(&run[0]) == Some(3.5)),
        }
    }
    assert!(cheaper > 20 && refused > 0);
    assert_eq!(cheaper + refused, turns(&dialogues).filter(|turn| turn.utterance == "Cheaper?").count());
}

#[test]
fn a_guess_is_a_request_and_gets_a_true_answer() {
    let project = store("", "rates: {guesses: 1, requests: 0.9}");
    project.write("pack/core.yaml", PRICE_PACK);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml --pack pack -n 300");
    let mut verdicts = Vec::new();
    for run in runs(&dialogues, 2).filter(|run| run[0].utterance.contains("Guess: ")) {
        let (asked, told) = (of(&run[0], Act::Request)[0], of(&run[1], Act::Inform)[0]);
        assert!(asked.slot == "color" && asked.values.is_empty() && told.slot == "color");
        let is_right = run[0].utterance.contains(&format!("Guess: {}?", told.canonical()[0]));
        assert!(run[1].utterance.starts_with(if is_right { "Right!" } else { "Wrong!" }), "{run:?}");
        verdicts.push(is_right);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_pack_without_the_optional_keys_gets_none_of_their_moves() {
    let project = store("", "rates: {wants_cheaper: 1, guesses: 1}");
    // Neither key has a template that applies to a search.
    project.write("pack/core.yaml", "language: en\nuser: {too_expensive: [lookup: Cheaper?], guess: [lookup: Guess?]}");
    let dialogues = project.generate("--schema s.yaml --goals g.yaml --pack pack -n 60");
    assert!(turns(&dialogues).all(|turn| !turn.utterance.contains("cheape") && !turn.utterance.contains("Guess")));
}

#[test]
fn every_bundled_language_has_the_same_moves() {
    let acts = |language: &str| {
        let (_, dialogues) = bundled(language, 60);
        turns(&dialogues).map(|turn| turn.actions().map(|action| action.act).collect()).collect::<Vec<Vec<Act>>>()
    };
    let english = acts("en");
    for language in ["ar", "es", "id", "pl", "ru", "sw", "vi", "zh"] {
        assert!(acts(language) == english, "{language}");
    }
}

#[test]
fn a_total_is_the_product_of_its_factors_in_their_currency() {
    let project = store("", "rates: {requests: 0.9}");
    let stated = STORE.replace("total: {range: {from: 10, to: 90}}", "due: {product_of: [quantity, price]}");
    project.write("stated.yaml", stated.replace("[total]", "[due]"));
    for (schema, slot) in [("s.yaml", "total"), ("stated.yaml", "due")] {
        let dialogues = project.generate(&format!("--schema {schema} --goals g.yaml -n 60"));
        let orders: Vec<&Frame> = dialogues.iter().flat_map(calls).filter(|call| value(call, slot).is_some()).collect();
        assert!(orders.len() > 20);
        for order in orders {
            let price = 3.5 + f64::from(value(order, "name").unwrap().as_bytes()[5] - b'A');
            assert_eq!(number(value(order, slot).unwrap()), price * number(value(order, "quantity").unwrap()));
        }
        let told = actions(&dialogues, Speaker::System, Act::Inform).filter(|action| action.slot == slot);
        let told: Vec<String> = told.map(|action| action.values[0].to_lowercase()).collect();
        assert!(!told.is_empty() && told.iter().all(|said| said.contains('€') || said.contains("eur")), "{told:?}");
    }
    project.write("stated.yaml", stated.replace("[total]", "[due]").replace("[quantity, price]", "[color, price]"));
    assert_has(&project.fails("generate --schema stated.yaml"), &["stated.yaml:12", "`product_of`"]);
}

const DESK: &str = "\
services:
  desk:
    out_of_scope: [Can you lend me a stapler?]
    slots:
      category: {values: [hardware, network]}
      subcategory: {values_for: {category: {hardware: [laptop, printer], network: [router, cable]}}}
      city: {values: [Oslo, Lima]}
      address: {values: ['1 Fjord Way, Oslo', '2 Sol Street, Lima']}
      ticket: {pattern: 'T####'}
      status: {values: [new, solved, closed]}
    intents:
      report_fault: {kind: transaction, required: [category, subcategory, city, address], results: [ticket]}
      get_status: {kind: lookup, required: ticket, results: [status]}
      cancel_ticket: {kind: transaction, required: ticket, results: []}
";

#[test]
fn values_that_belong_together_stay_together() {
    let project = Project::with(&[("s.yaml", DESK), ("g.yaml", "rates: {changes_mind: 1}")]);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 200");
    let mut pairs = 0;
    for state in turns(&dialogues).flat_map(|turn| &turn.frames).filter_map(|frame| frame.state.as_ref()) {
        let get = |slot: &str| state.canonical_values.get(slot).map(|value| value.as_str());
        if let Some((category, subcategory)) = get("category").zip(get("subcategory")) {
            assert_eq!(category == "hardware", ["laptop", "printer"].contains(&subcategory));
            pairs += 1;
        }
        assert!(get("address").zip(get("city")).is_none_or(|(address, city)| address.ends_with(city)));
    }
    assert!(pairs > 100);
    for dialogue in &dialogues {
        let mut after_report = calls(dialogue).skip_while(|call| value(call, "category").is_none());
        assert!(after_report.all(|call| value(call, "status").is_none_or(|status| status == "new")));
    }
    project.write("s.yaml", DESK.replace("{hardware:", "{hardwear:"));
    assert_has(&project.fails("generate --schema s.yaml"), &["s.yaml:6", "`values_for`", "`hardware`"]);
}

#[test]
fn a_request_that_is_out_of_scope_is_none_that_an_intent_meets() {
    let project = Project::with(&[("s.yaml", DESK), ("g.yaml", "rates: {out_of_scope: 0.3}")]);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 300");
    let requests = turns(&dialogues).filter(|turn| has(turn, Act::Other));
    let requests: String = requests.map(|turn| turn.utterance.to_lowercase()).collect();
    assert_has(&requests, &["stapler", "open", "person"]);
    assert!(!requests.contains("can you cancel") && !requests.contains("refund") && !requests.contains("joke"));
}

const TRIP: &str = "\
services:
  coach:
    slots:
      origin: {values: [Oslo, Lima, Pune, Kiel]}
      destination: {values: [Oslo, Lima, Pune, Kiel]}
      departure_date: {range: &days {from: today, to: today+40}}
      return_date: {range: *days}
    intents:
      book_coach: {kind: transaction, required: [origin, destination, departure_date, return_date], results: []}
  museum:
    slots:
      town: {values: [Oslo, Lima, Pune]}
      date: {range: *days}
      start_time: {range: {from: '09:00', to: '15:00'}}
      end_time: {range: {from: '09:30', to: '18:00'}}
    intents:
      book_tour: {kind: transaction, required: [town, date, start_time], results: [end_time]}
";

#[test]
fn tasks_agree_in_place_and_time() {
    let goals = "tasks: {2: 1}\nrates: {fails_first: 0, carry_over: 0.3}";
    let dialogues =
        Project::with(&[("s.yaml", TRIP), ("g.yaml", goals)]).generate("--schema s.yaml --goals g.yaml -n 200");
    let mut trips = 0;
    for dialogue in &dialogues {
        let [first, second] = calls(dialogue).collect::<Vec<_>>()[..] else { continue };
        let (coach, tour) = if first.service == "coach" { (first, second) } else { (second, first) };
        let (town, date) = (value(tour, "town"), value(tour, "date"));
        assert!(value(tour, "start_time") < value(tour, "end_time"));
        assert!(value(coach, "departure_date") < value(coach, "return_date"));
        if town == value(coach, "destination") {
            assert!((value(coach, "departure_date")..=value(coach, "return_date")).contains(&date), "{dialogue:?}");
            trips += 1;
        } else {
            assert!(first.service == "museum" && town == value(coach, "origin"), "{dialogue:?}");
        }
    }
    assert!(trips > 80);
}

#[test]
fn a_later_task_moves_with_a_day_that_the_user_changes() {
    let service = |name: &str| {
        let slots = "slots: {date: {range: {from: today+1, to: today+60}}}";
        format!("  {name}:\n    {slots}\n    intents: {{book_{name}: {{kind: transaction, required: date}}}}\n")
    };
    let schema = format!("services:\n{}{}", service("tour"), service("lesson"));
    let goals = "tasks: {2: 1}\nrates: {fails_first: 0.6, carry_over: 0}";
    let dialogues =
        Project::with(&[("s.yaml", &schema), ("g.yaml", goals)]).generate("--schema s.yaml --goals g.yaml -n 300");
    let (mut moved, mut left_behind) = (0, 0);
    for dialogue in &dialogues {
        let frames = dialogue.turns.iter().flat_map(|turn| &turn.frames);
        let all: Vec<&Frame> = frames.filter(|frame| frame.service_call.is_some()).collect();
        let Some(split) = all.iter().position(|frame| frame.service != all[0].service) else { continue };
        let [first, last, next] = [all[0], all[split - 1], all[split]].map(|frame| value(frame, "date"));
        if first != last && calls(dialogue).any(|frame| std::ptr::eq(frame, all[split - 1])) {
            moved += usize::from(next == last);
            left_behind += usize::from(next == first);
        }
    }
    assert!(moved > 5 * left_behind && moved > 5, "{moved} moved, and {left_behind} did not");
}

#[test]
fn a_goal_file_weights_intents_across_services() {
    let project =
        Project::with(&[("s.yaml", TRIP), ("g.yaml", "tasks: {1: 1}\nintents: {book_tour: 9, book_coach: 1}")]);
    let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 200");
    assert!((165..195).contains(&dialogues.iter().filter(|dialogue| dialogue.services == ["museum"]).count()));

    let steps = |project: Project| -> Vec<usize> {
        let dialogues = project.generate("--schema s.yaml --goals g.yaml -n 30");
        dialogues.iter().flat_map(|it| &it.goal.as_ref().unwrap().tasks).map(|task| task.intents.len()).collect()
    };
    assert_eq!(steps(store("", "intents: {order_item: 0}")), [1; 30]);
    let project = store("", "intents: {order_item: 1}");
    project.write("s.yaml", STORE.replace("results: [total]", "results: [total], standalone: false"));
    assert_eq!(steps(project), [2; 30]);
}

#[test]
fn values_that_belong_together_in_the_seeds_stay_together() {
    let project = Project::with(&[("s.yaml", DESK)]);
    project.generate("--schema s.yaml -n 30");
    project.write("seeds.jsonl", project.read("made.jsonl"));
    let unpaired = "{values_for: {category: {hardware: [laptop, printer], network: [router, cable]}}}";
    project.write("s.yaml", DESK.replace(unpaired, "{values: [laptop, printer, router, cable]}"));
    assert_has(&String::from_utf8_lossy(&project.run("generate --schema s.yaml -n 1 -o -").stderr), &["`values_for`"]);
    let dialogues = parse(&project.ok("generate --schema s.yaml --seeds seeds.jsonl -n 60 -o -"));
    let reports =
        dialogues.iter().flat_map(calls).filter_map(|call| value(call, "category").zip(value(call, "subcategory")));
    let agree: Vec<bool> =
        reports.map(|(class, own)| (class == "hardware") == ["laptop", "printer"].contains(&own)).collect();
    assert!(agree.len() > 10 && !agree.contains(&false));
}
