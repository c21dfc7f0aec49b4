//! Plays a model for the scripted server, by reading the bundled prompts.

use serde_json::{Value, json};

use super::server::{Answer, Seen};

/// What a good rewrite adds: a word that no pack has, and that says nothing.
pub const FILLER: &str = "Ahem, ";

/// An opening that the reader cannot judge. With it in one line, each dialogue needs a read-back.
pub const OBSCURE: &str = "Ahem, harrumph, erm, ";

/// Whether the request is for several turns of a dialogue.
pub fn is_dialogue(seen: &Seen) -> bool {
    seen.last().contains("The agent's style")
}

pub fn reworded(line: &str) -> String {
    format!(
        "{FILLER}{}{}",
        line.chars().take(1).flat_map(char::to_lowercase).collect::<String>(),
        line.chars().skip(1).collect::<String>()
    )
}

pub fn is_reading(seen: &Seen) -> bool {
    seen.last().lines().any(|line| line.starts_with("Line: "))
}

/// The reply to a request for rewrites, with each line as `change` makes it.
pub fn rewrite(seen: &Seen, change: impl Fn(&str) -> String) -> String {
    if let Some(line) = seen.last().lines().find_map(|line| line.strip_prefix("Reword: ")) {
        return change(line);
    }
    let numbered = seen
        .last()
        .lines()
        .filter_map(|line| line.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok()));
    let reply = numbered.map(|(number, line)| {
        let line = line.trim_start_matches("customer: ").trim_start_matches("agent: ");
        format!("{number}. {}\n", change(line.split(" (keep: ").next().unwrap()))
    });
    reply.collect()
}

/// The reply to a reading, in which each line is taken to mean what it should, but for those that
/// `doubt` has another answer about. It gets the line and the question's options.
pub fn read(seen: &Seen, doubt: impl Fn(&str, &[&str]) -> Option<&'static str>) -> String {
    let field = |text: &'_ str, name: &str| {
        text.lines().find_map(|line| line.strip_prefix(name).map(String::from)).unwrap_or_default()
    };
    let answer = |question: &str, options: &[&str], meaning: &str| {
        let negative = ["says no", "not possible", "found nothing"].iter().any(|words| meaning.contains(words));
        let right = match options[0] {
            "customer" => "either",
            "positive" if negative => "negative",
            "yes" if question.contains("refund") => "no",
            "positive" | "yes" => options[0],
            _ => options[1],
        };
        doubt(&field(question, "Line: "), options).unwrap_or(right).to_owned()
    };
    let text = seen.last();
    if !text.contains("Options: ") {
        let role = field(text, "Which is ");
        let options = match role.rsplit_once("\": ") {
            Some((_, options)) => options.trim_end_matches('?').split(" or ").collect(),
            None if seen.first().contains("customer, agent") => vec!["customer"],
            None if seen.first().contains("positive") => vec!["positive"],
            None => vec!["yes"],
        };
        let says_no = ["no", "not", "sorry"]
            .iter()
            .any(|word| text.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|own| own == *word));
        return answer(text, &options, if says_no { "says no" } else { "" });
    }
    let questions: Vec<&str> = text.split("\n\n").collect();
    let answers = questions.iter().enumerate().map(|(at, question)| {
        let meaning =
            questions[at..].iter().find(|later| later.contains("Does the line mean") && !later.contains("refund"));
        let options = field(question, "Options: ");
        (
            (at + 1).to_string(),
            json!(answer(question, &options.split(" | ").collect::<Vec<_>>(), meaning.unwrap_or(&""))),
        )
    });
    Value::Object(answers.collect()).to_string()
}

/// The labels that a prompt for a user's turn suggests.
pub fn suggested(seen: &Seen) -> Option<Vec<String>> {
    serde_json::from_str(seen.last().split_once("would fit: ")?.1.lines().next()?).ok()
}

/// Plain words for `labels`.
pub fn words(labels: &[String]) -> String {
    let say = |label: &String| match label.split_once(" = ") {
        Some((_, "dontcare")) => "It doesn't matter, I have no preference.".into(),
        Some((_, "yes" | "True")) => "I'd like that.".into(),
        Some((_, "no" | "False")) => "I don't want that.".into(),
        Some((head, value)) if head.starts_with("select") => format!("I'll take {value}."),
        Some((_, value)) => format!("Ahem, {value}."),
        None => String::from(match label.split(' ').next().unwrap() {
            "inform_intent" => "I need help.",
            "request" => "What is it?",
            "affirm" | "affirm_intent" => "Yes.",
            "negate" | "negate_intent" => "No.",
            "select" => "Sounds good.",
            "request_alts" => "Any other options?",
            "thank_you" => "Thank you.",
            "greeting" => "Hello.",
            _ => "Bye.",
        }),
    };
    labels.iter().map(say).collect::<Vec<_>>().join(" ")
}

/// What a model that makes no mistake writes.
pub fn reply(seen: &Seen) -> String {
    match suggested(seen) {
        Some(labels) => json!({"labels": labels, "text": words(&labels)}).to_string(),
        None if is_reading(seen) => read(seen, |_, _| None),
        None if is_dialogue(seen) => rewrite(seen, reworded).replacen(FILLER, OBSCURE, 1),
        None => rewrite(seen, reworded),
    }
}

pub fn good(seen: &Seen) -> Answer {
    Answer::text(reply(seen))
}
