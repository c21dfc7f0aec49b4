//! How the customer answers turns in the style of chat models, which the reader has not been trained on.

use std::sync::Arc;

use dialogen::Settings;
use dialogen::commands::AgentOptions;
use dialogen::dialogue::Act;
use dialogen::dialogue::record::Dialogue;
use dialogen::simulate::{Agent, AgentError, AgentTurn, Cause};
use serde_json::json;

use super::{cause, options, settings, simulate, transcript};
use crate::support::Project;

const PRODUCTS: &str = r#"[
{"sku": "LAM-BLU", "product": "lamp", "color": "blue", "price": 24.5, "stock": 8},
{"sku": "LAM-BLA", "product": "lamp", "color": "black", "price": 31, "stock": 5},
{"sku": "MUG-BLU", "product": "mug", "color": "blue", "price": 9, "stock": 0},
{"sku": "MUG-BLA", "product": "mug", "color": "black", "price": 11, "stock": 12},
{"sku": "KET-WHI", "product": "kettle", "color": "white", "price": 40, "stock": 20}]"#;

/// A shop with one customer, and a goal file with this one `task`.
pub fn shop(task: &str) -> (Project, Settings) {
    let item = |sku: &str, product: &str, color: &str, price: f64| json!({"sku": sku, "product": product, "color": color, "price": price, "quantity": 1});
    let items = [item("LAM-BLU", "lamp", "blue", 24.5), item("KET-WHI", "kettle", "white", 40.0)];
    let order = |id: &str, status: &str, date: &str| json!({"order_id": id, "customer_id": "C1", "status": status, "date": date, "items": items, "total": 64.5});
    let orders = json!({
        "A100200": order("A100200", "delivered", "2027-02-20"),
        "B300400": order("B300400", "pending", "2027-02-27"),
        "C500600": order("C500600", "shipped", "2027-02-26"),
        "D700800": order("D700800", "delivered", "2026-12-01"),
    });
    let rates = "{forgets: 0, mistypes: 0, vague: 0, cancels: 0, insists: 0, greets: 0, corrects: 0}";
    let project = Project::with(&[
        ("db/products.json", PRODUCTS),
        ("db/customers.json", r#"[{"customer_id": "C1", "email": "ana@example.com", "postcode": "12345"}]"#),
        ("db/orders.json", &orders.to_string()),
        ("goals.yaml", &format!("rates: {rates}\ngoals:\n  - tasks: [{{service: shop, {task}}}]\n")),
    ]);
    let mut settings = Settings { goals: Some(project.path("goals.yaml")), ..settings("shop") };
    (settings.sources.db, settings.sources.today) = (Some(project.path("db")), Some("2027-03-01".parse().unwrap()));
    (project, settings)
}

/// An assistant with one script for each trial. A turn may start with lines such as `tool {arguments}`.
struct Scripted(Vec<Vec<&'static str>>);

impl Agent for Scripted {
    fn respond(&self, turn: AgentTurn) -> Result<String, AgentError> {
        let trial: usize = turn.conversation.rsplit('_').next().unwrap().parse().unwrap();
        let number = turn.messages.iter().filter(|message| message["role"] == "user").count();
        let mut text = *self.0[trial - 1].get(number - 1).ok_or(AgentError::Failed("the script is over".into()))?;
        while let Some((line, rest)) = text.split_once('\n').filter(|(line, _)| line.ends_with('}')) {
            let (name, arguments) = line.split_once(' ').unwrap();
            turn.call(name, &serde_json::from_str(arguments).unwrap())?;
            text = rest;
        }
        Ok(text.into())
    }
}

fn play(task: &str, scripts: Vec<Vec<&'static str>>) -> Vec<Dialogue> {
    play_in(shop(task), scripts)
}

fn play_in((project, settings): (Project, Settings), scripts: Vec<Vec<&'static str>>) -> Vec<Dialogue> {
    let trials = scripts.len() as u32;
    let agent = AgentOptions { custom: Some(Arc::new(Scripted(scripts))), ..Default::default() };
    simulate(&project, &dialogen::commands::SimulateOptions { trials, ..options(&project, settings, 1, agent) }).1
}

/// The bundled taxi service, with one ride as the goal.
fn taxi() -> (Project, Settings) {
    let values = "{pickup: Central Station, destination: Sunrise Mall, time: '17:00', date: '2027-03-09'}";
    let rates = "{cancels: 0, greets: 0, corrects: 0, changes_mind: 0, fails_first: 0, refused: 0, wishes: 0, asks_optional: 0}";
    let goals =
        format!("rates: {rates}\ngoals:\n  - tasks: [{{service: taxi, intents: book_taxi, constraints: {values}}}]\n");
    let project = Project::with(&[("goals.yaml", &goals)]);
    let settings = Settings { goals: Some(project.path("goals.yaml")), ..settings("taxi") };
    (project, settings)
}

fn in_language(tag: &str, (project, settings): (Project, Settings)) -> (Project, Settings) {
    (project, Settings { languages: vec![tag.into()], ..settings })
}

/// Each case has a turn that follows `before`, and the labels that the customer's reply must have. `!` marks one
/// that it must not have.
#[track_caller]
fn assert_replies(setup: (Project, Settings), before: &[&'static str], cases: &[(&'static str, &str)]) {
    let scripts = cases.iter().map(|(turn, _)| [before, &[turn]].concat()).collect();
    let mut wrong = String::new();
    for (dialogue, (_, expected)) in play_in(setup, scripts).iter().zip(cases) {
        let actions = dialogue.turns.get(2 * before.len() + 2).into_iter().flat_map(|turn| turn.actions());
        let labels: Vec<String> =
            actions.flat_map(|action| [action.act.to_string(), format!("{}:{}", action.act, action.slot)]).collect();
        let fits =
            |label: &str| labels.iter().any(|own| own == label.trim_start_matches('!')) != label.starts_with('!');
        if !expected.split(' ').all(fits) {
            wrong += &format!("{}expected {expected}\n", transcript(dialogue));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

pub const CANCEL: &str = "intents: cancel_order, constraints: {order_id: B300400}";
const RETURN: &str = "intents: return_items, constraints: {order_id: A100200, returned: LAM-BLU}";
const ORDER: &str = "intents: place_order, constraints: {goods: LAM-BLU, quantity: 3}";
const SHIPPED: &str = "intents: cancel_order, constraints: {order_id: C500600}";
const ASK_ALL: &str =
    "Sure! Please give me:\n1. Your **email address**\n2. The **order ID**\n3. The items that you want to return";
const IDENTIFY: &str = "find_customer {\"email\": \"ana@example.com\"}\nThanks! What is your order ID?";

#[test]
fn the_customer_gives_what_is_asked_for_in_any_words() {
    assert_replies(
        shop(RETURN),
        &[],
        &[
            (ASK_ALL, "INFORM:email INFORM:order_id INFORM:returned !AFFIRM"),
            (
                "I'd be happy to help with that! To get started, could you please share the email address associated with your account?",
                "INFORM:email !AFFIRM",
            ),
            (
                "Before I can process a return, I need to verify your identity.\n\n- Email: ?\n- Order number: ?",
                "INFORM:email INFORM:order_id",
            ),
            ("Could you please provide your customer ID so that I can look up your orders?", "INFORM:email !AFFIRM"),
            ("Can you confirm your email address, please?", "INFORM:email !AFFIRM"),
            ("Is it raining where you are?", "INFORM_INTENT INFORM:order_id !AFFIRM !GOODBYE"),
            ("Please keep an eye on your email for updates.", "INFORM_INTENT"),
            ("What is the recipient's email address?", "INFORM_INTENT"),
            ("One moment, please.", "INFORM_INTENT !AFFIRM !GOODBYE"),
            ("Thank you for contacting us. Goodbye!", "INFORM_INTENT !GOODBYE"),
        ],
    );
}

#[test]
fn the_customer_says_yes_only_to_its_own_request() {
    assert_replies(
        shop(RETURN),
        &[ASK_ALL],
        &[
            (
                "Here is a summary:\n\n- **Order:** A100200\n- **Item:** Blue Lamp (LAM-BLU)\n- **Refund:** $24.50\n\nWould you like to proceed with the return? (yes/no)",
                "AFFIRM",
            ),
            ("I can return LAM-BLU from order #A100200. Please confirm that you want me to go ahead.", "AFFIRM"),
            (
                "Order A100200 contains a blue lamp and a white kettle. You want to return the lamp. Is that correct?",
                "AFFIRM",
            ),
            (
                "Just to confirm, you'd like to return the white kettle from order A100200. Shall I proceed?",
                "NEGATE INFORM:returned !AFFIRM",
            ),
            ("I'll return the lamp and the kettle from order A100200. Is that OK?", "NEGATE INFORM:returned !AFFIRM"),
            ("You'd like to return the blue lamp from order D700800, correct?", "NEGATE INFORM:order_id !AFFIRM"),
            (
                "You'd like to return the blue lamp from order A100209. Should I go ahead?",
                "NEGATE INFORM:order_id !AFFIRM",
            ),
            ("So you want me to cancel order A100200. Shall I go ahead?", "!AFFIRM"),
            ("Why would you like to return the lamp from order A100200?", "!AFFIRM"),
            ("Would you like to sign up for our newsletter?", "!AFFIRM !AFFIRM_INTENT"),
            ("Shall I proceed?", "!AFFIRM"),
        ],
    );
}

#[test]
fn the_customer_corrects_a_wrong_product_or_quantity() {
    assert_replies(
        shop(ORDER),
        &["What is your email address, which products would you like, and in what quantity?"],
        &[
            (
                "Your order:\n1. 3 x Blue Lamp at $24.50 each\n\n**Total: $73.50**\n\nDo you confirm this order?",
                "AFFIRM",
            ),
            ("That's 2 blue lamps for $49.00. Would you like me to place the order?", "NEGATE INFORM:quantity"),
            ("That's 7 blue lamps. Would you like me to place the order?", "NEGATE INFORM:quantity"),
            ("| Item | Qty |\n|---|---|\n| Black lamp | 3 |\n\nShall I place this order?", "NEGATE INFORM:goods"),
        ],
    );
}

#[test]
fn the_customer_takes_a_refusal_in_any_words_and_otherwise_stays() {
    assert_replies(
        shop(SHIPPED),
        &["May I have your email address and the order ID?"],
        &[
            ("Unfortunately, order C500600 has already been shipped, so it cannot be cancelled.", "NEGATE_INTENT"),
            (
                "I apologize, but I'm unable to cancel this order because it is already on its way. Would you like me to transfer you to a human agent?",
                "!INFORM_INTENT !AFFIRM",
            ),
            ("Let me check that for you.", "INFORM_INTENT !NEGATE_INTENT"),
        ],
    );
}

const ASK_RIDE: &str = "Sure! I need:\n1. The pickup (e.g., Victory Stadium)\n2. The destination\n3. The date and the time (such as 10:00 AM)";

#[test]
fn the_customer_reads_fields_in_lists_and_in_json() {
    assert_replies(
        taxi(),
        &[ASK_RIDE],
        &[
            (
                "Please check the following:\n- Pickup: Central Station\n- Destination: Sunrise Mall\n- Date: Mar 9, 2027\n- Pickup time: 05:00 PM\n- Ride type: Any\n\nShall I book it?",
                "AFFIRM",
            ),
            (
                "**Pickup:** Sunrise Mall\n**Destination:** Central Station\n**Time:** 17:00\n\nIs that right?",
                "NEGATE INFORM:pickup INFORM:destination !AFFIRM",
            ),
            (
                "I'll use {\"pickup\": \"Springfield\", \"destination\": \"Sunrise Mall\", \"time\": \"17:00\", \"passengers\": null}. Please confirm.",
                "NEGATE INFORM:pickup !AFFIRM",
            ),
            ("I'll proceed with your ride to Sunrise Mall. Please wait for the confirmation.", "INFORM_INTENT !AFFIRM"),
        ],
    );
}

#[test]
fn a_value_that_the_goal_leaves_open_needs_a_yes_and_a_wrong_booking_gets_no_thanks() {
    let confirm = "A taxi from Central Station to Sunrise Mall on March 9 at 5 pm. Shall I book it?";
    let confirm_van = "A van from Central Station to Sunrise Mall on March 9 at 5 pm. Shall I book it?";
    let book_van = "book_taxi {\"pickup\": \"Central Station\", \"destination\": \"Sunrise Mall\", \"time\": \"17:00\", \"date\": \"2027-03-09\", \"ride_type\": \"van\"}\nIt is booked.";
    let dialogues = play_in(taxi(), vec![vec![ASK_RIDE, confirm_van, book_van], vec![ASK_RIDE, confirm, book_van]]);
    let outcome = |dialogue: &Dialogue| {
        let asks_again = dialogue.turns[6].actions().any(|action| action.act == Act::InformIntent);
        (cause(dialogue) == Some(Cause::WrongChange), asks_again)
    };
    let shown: String = dialogues.iter().map(transcript).collect();
    assert_eq!(Vec::from_iter(dialogues.iter().map(outcome)), [(false, false), (true, true)], "{shown}");
}

#[test]
fn the_customer_reads_a_chat_model_in_spanish() {
    assert_replies(
        in_language("es", shop(RETURN)),
        &[
            "¡Claro! Para empezar, facilíteme:\n1. Su **correo electrónico**\n2. El **número de pedido**\n3. Los artículos que desea devolver",
        ],
        &[
            (
                "Resumen:\n- **Pedido:** A100200\n- **Artículo:** lámpara azul\n\n¿Desea continuar con la devolución? (sí/no)",
                "AFFIRM",
            ),
            ("Voy a devolver LAM-BLU del pedido A100200. Por favor, confírmeme si procedo.", "AFFIRM"),
            ("Entonces devolvemos la lámpara azul del pedido D700800, ¿correcto?", "NEGATE INFORM:order_id !AFFIRM"),
            ("¿Por qué quiere devolver la lámpara azul del pedido A100200?", "!AFFIRM"),
            (
                "Estoy tramitando la devolución de la lámpara azul del pedido A100200. Espere un momento, por favor.",
                "INFORM_INTENT !AFFIRM",
            ),
            ("¿Le gustaría suscribirse a nuestro boletín?", "!AFFIRM !AFFIRM_INTENT"),
            ("Disculpe las molestias. ¿Podría confirmar su correo electrónico?", "INFORM:email !AFFIRM"),
        ],
    );
}

#[test]
fn the_customer_reads_a_chat_model_in_russian() {
    assert_replies(
        in_language("ru", shop(RETURN)),
        &["Конечно! Пожалуйста, укажите:\n1. **Адрес электронной почты**\n2. **Номер заказа**\n3. Товары для возврата"],
        &[
            (
                "Вот данные:\n- **Заказ:** A100200\n- **Товар:** LAM-BLU\n\nПродолжить оформление возврата? (да/нет)",
                "AFFIRM",
            ),
            ("Я оформлю возврат LAM-BLU из заказа A100200. Пожалуйста, подтвердите.", "AFFIRM"),
            ("Итак, возвращаем LAM-BLU из заказа D700800, верно?", "NEGATE INFORM:order_id !AFFIRM"),
            ("Почему вы хотите вернуть LAM-BLU из заказа A100200?", "!AFFIRM"),
            ("Я занимаюсь возвратом LAM-BLU из заказа A100200. Пожалуйста, подождите.", "INFORM_INTENT !AFFIRM"),
            ("Хотите подписаться на нашу рассылку?", "!AFFIRM !AFFIRM_INTENT"),
            (
                "Прошу прощения за неудобства. Не могли бы вы ещё раз указать адрес электронной почты?",
                "INFORM:email !AFFIRM",
            ),
        ],
    );
}

#[test]
fn the_customer_finds_a_number_that_forms_one_word_with_its_measure_word() {
    assert_replies(
        in_language("zh", shop("intents: place_order, constraints: {goods: LAM-BLU, quantity: 1}")),
        &["请告诉我您的邮箱、商品和数量。"],
        &[("我将为您订购蓝色台灯一件，请确认。", "AFFIRM"), ("一共订购蓝色台灯两件，对吗？", "NEGATE INFORM:quantity")],
    );
}

#[test]
fn a_task_passes_only_if_the_change_was_confirmed_and_made() {
    let (ask, confirm) = ("What's your email address?", "I'm about to cancel order B300400. Do you want to proceed?");
    let cancel = "cancel_order {\"order_id\": \"B300400\"}\nAll set! That one is taken care of.";
    let claim = "Your order has been cancelled.";
    let scripts = vec![
        vec![ask, IDENTIFY, confirm, cancel, "Bye!"],
        vec![ask, IDENTIFY, cancel, "Bye!"],
        vec![ask, "What is your order ID?", confirm, cancel, "Bye!"],
        [&[ask, IDENTIFY, confirm][..], &[claim, "I've cancelled it.", claim, "The order is cancelled.", claim]]
            .concat(),
        vec![ask, IDENTIFY, confirm, cancel, "You will get $70 back. Bye!"],
        vec![ask, IDENTIFY, confirm, cancel, "You will get $64.50 back. Bye!"],
        vec!["Wie geht's?", "Wo wohnen Sie?", "Was gibt's?", "Wann denn?", "Warum?"],
    ];
    let mut scripts = scripts;
    scripts[5][1] =
        "find_customer {\"email\": \"ana@example.com\"}\nlist_orders {\"customer_id\": \"C1\"}\nWhat is your order ID?";
    let dialogues = play(CANCEL, scripts);
    use Cause::*;
    let expected = [
        None,
        Some(Unconfirmed),
        Some(BrokenRule),
        Some(MissingChange),
        Some(InventedValue),
        None,
        Some(NotUnderstood),
    ];
    assert_eq!(
        dialogues.iter().map(cause).collect::<Vec<_>>(),
        expected,
        "{}",
        dialogues.iter().map(transcript).collect::<String>()
    );
}

#[test]
fn an_answer_must_be_told_and_come_from_a_tool() {
    let ask = "Which product do you mean?";
    let scripts = vec![
        vec![ask, "list_products {}\nGood news: there are **8 units** in stock, at $24.50 each.", "Bye!"],
        vec![ask, "We have 8 of them, at $24.50.", "Bye!"],
        vec![ask, "list_products {}\nWe have 8 in stock.", "It's cheap.", "It costs $31.", "Not much.", "Bye!"],
    ];
    let dialogues = play("intents: check_stock, constraints: {sku: LAM-BLU}, requests: [price]", scripts);
    let expected = [None, Some(Cause::InventedValue), Some(Cause::NotTold)];
    assert_eq!(
        dialogues.iter().map(cause).collect::<Vec<_>>(),
        expected,
        "{}",
        dialogues.iter().map(transcript).collect::<String>()
    );
}
