//! The help text and the English example of each row, for the person or model that fills in a pack.

use foldhash::HashMap;

use super::stateful::compound_templates;
use crate::dialogue::TemplateKey;
use crate::nlg::compile::{GoalKey, Section, Separator, SlotKey};
use crate::nlg::default_language;
use crate::nlg::pack::{Pack, PackRow, Packs};
use crate::nlg::syntax::{TemplateToken, escape, template_tokens};

use crate::schema::Schema;
use crate::schema::hints::HINTS;
use crate::{Result, Str};

/// The placeholders that an example shows as they are.
const PLAIN: &[&str] =
    &["value", "label", "phrase", "task", "details", "entity", "count", "options", "sentences", "labels", "reason"];

/// The meaning of a row, and an example.
pub(super) struct RowHelp {
    pub meaning: String,
    pub example: String,
}

struct HelpBuilder<'a> {
    schema: &'a Schema,
    /// The rows of the English pack, by service and key.
    english: HashMap<(Option<Str>, Str), Vec<PackRow>>,
    examples: Pack,
}

/// The help for each of `rows`.
pub(super) fn row_help(rows: &[PackRow], schema: &Schema) -> Result<Vec<RowHelp>> {
    let pack = Packs::default().get(default_language())?;
    let mut all: Vec<PackRow> = pack.rows.iter().filter(|row| row.service.is_none()).cloned().collect();
    all.extend(pack.rows_of_services(schema)?);
    let mut english: HashMap<_, Vec<PackRow>> = HashMap::default();
    for row in all {
        english.entry((row.service.clone(), without_default(&row.key).into())).or_default().push(row);
    }
    let builder = HelpBuilder { schema, english, examples: Pack::examples()? };
    let mut repeats = 0;
    let help = rows.iter().enumerate().map(|(at, row)| {
        let same = at > 0 && (&rows[at - 1].key, &rows[at - 1].when) == (&row.key, &row.when);
        repeats = if same { repeats + 1 } else { 0 };
        RowHelp {
            meaning: builder.meaning(row),
            example: builder.with_details(row, builder.example(row, repeats).unwrap_or_default()),
        }
    });
    Ok(help.collect())
}

fn without_default(key: &str) -> &str {
    key.strip_suffix(".default").unwrap_or(key)
}

impl HelpBuilder<'_> {
    fn meaning(&self, row: &PackRow) -> String {
        let service =
            row.service.as_ref().and_then(|name| self.schema.service(name)).map(|id| &self.schema.services[id]);
        let slot = |name: &str| {
            let described = service.and_then(|service| Some(&service.slots[service.slot(name)?].description));
            described.filter(|text| !text.is_empty()).map_or(name, Str::as_str).trim_end_matches('.').to_owned()
        };
        let slot_key = |key: &str| match key {
            "label" => "Its name, as a noun.",
            "keep" => "Write yes to keep its values as they are, or else give each under `values`.",
            _ => SlotKey::named(key).map_or("", SlotKey::meaning),
        };
        let fixed = match row.key.split('.').collect::<Vec<_>>()[..] {
            ["slots", name, key, ..] => return format!("{}. {}", slot(name), slot_key(key)),
            ["values", name, "local"] => return format!("{}. The local one that takes this one's place.", slot(name)),
            ["values", name, "say"] => return format!("{}. The words for this value.", slot(name)),
            ["goal", key] => {
                return format!("Optional, with all of `goal`. {}", GoalKey::named(key).map_or("", GoalKey::meaning));
            }
            ["reasons", _] => "Why the system refuses a request, as it fits {reason} in `system.refuse`.",
            ["tasks", ..] => {
                "What the user wants done, as it fits {task} in the rows above. {details} is where the phrases of its slots go."
            }
            ["slot", key, ..] => slot_key(key),
            ["lists", key] => Separator::named(key).map_or("", Separator::meaning),
            ["script", "decimal"] => "The decimal sign.",
            ["script", "thousands"] => "What groups thousands: a sign, space or none.",
            [key, ..] => match TemplateKey::named(&row.key) {
                Some(template_key) => template_key.meaning(),
                None => Section::named(key).map_or("", Section::meaning),
            },
            [] => "",
        };
        fixed.into()
    }

    fn example(&self, row: &PackRow, nth: usize) -> Option<String> {
        let fits = |other: &&PackRow| other.when.iter().all(|condition| row.when.contains(condition));
        let curated =
            self.examples.rows.iter().filter(|other| other.key == row.key && row.service.is_none()).filter(fits);
        let most = curated.clone().map(|other| other.when.len()).max();
        if let Some(example) = curated.filter(|other| Some(other.when.len()) == most).cycle().nth(nth) {
            return Some(example.text.clone());
        }
        let parts: Vec<&str> = row.key.split('.').collect();
        match parts[..] {
            ["slots", name, key] if let Some(example) = self.compound_example(row, name, key, nth) => {
                return Some(example);
            }
            ["reasons", name] => {
                let service = &self.schema.services[self.schema.service(row.service.as_ref()?)?];
                return Some(escape(&service.policy.as_ref()?.rules.iter().find(|rule| rule.name == name)?.reason));
            }
            ["values", ..] => return row.value().map(escape),
            ["months", ..] => return HINTS.months.get(row.value()?.parse::<usize>().ok()?.checked_sub(1)?).cloned(),
            ["slots", _, "keep"] => return HINTS.yes.get(1).cloned(),
            _ => {}
        }
        let general = if let ["slots", _, key, ..] = parts[..] { format!("slot.{key}") } else { row.key.to_string() };
        let keys = [
            (row.service.clone(), without_default(&row.key)),
            (row.service.clone(), &parts[..parts.len().min(2)].join(".")),
            (None, &general),
        ];
        keys.into_iter().find_map(|(service, key)| {
            // The example must have the same value or limit condition. Among those, the one with the fewest conditions
            // is the most typical.
            let binds = |condition: &&Str| condition.contains('=') || condition.starts_with("at_");
            let others = self.english.get(&(service, key.into()))?.iter();
            let alike = others.filter(|other| other.when.iter().filter(binds).eq(row.when.iter().filter(binds)));
            let plain = alike.filter_map(|other| Some((other.when.len(), self.simplified(&other.text, PLAIN)?)));
            plain.min_by_key(|(conditions, (changes, _))| (*conditions, *changes)).map(|(_, (_, text))| text)
        })
    }

    /// Adds `{{ details }}` to the example of a stateful task that lacks it. The English pack may name each slot in
    /// other templates of the task, but a new pack has only this one.
    fn with_details(&self, row: &PackRow, example: String) -> String {
        let service =
            row.service.as_ref().and_then(|name| self.schema.service(name)).map(|id| &self.schema.services[id]);
        let has_slots = service.filter(|service| service.logic.is_some() && row.is_blank()).is_some_and(|service| {
            let intent = row.key.strip_prefix("tasks.").and_then(|name| service.intent(name));
            intent.is_some_and(|intent| !service.stated_slots(&service.intents[intent]).is_empty())
        });
        if has_slots && !example.contains("{{ details }}") { example + " {{ details }}" } else { example }
    }

    /// The example for a `describe` or `member` row. It has the same placeholders as the row, or for a blank row those of
    /// the `nth` template that the slot needs.
    fn compound_example(&self, row: &PackRow, slot: &str, key: &str, nth: usize) -> Option<String> {
        let service = &self.schema.services[self.schema.service(row.service.as_ref()?)?];
        let needed = compound_templates(service, service.slot(slot)?, SlotKey::named(key)?);
        let with_names = |text: &str, names: &[String]| {
            let (_, simple) = self.simplified(text, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
            names.iter().all(|name| simple.contains(&format!("{{{{ {name} }}}}"))).then_some(simple)
        };
        let own = needed.iter().find(|template| with_names(&row.text, &template.placeholders).is_some());
        let template = own.or(needed.iter().cycle().nth(nth))?;
        let mut english = self.english.get(&(row.service.clone(), row.key.clone())).into_iter().flatten();
        english.find_map(|other| with_names(&other.text, &template.placeholders)).or(Some(template.example.clone()))
    }

    /// `text` with grammatical forms removed and `words` entries written out, and the number of these changes.
    /// It is `None` if `text` has any other placeholder than those in `kept`.
    fn simplified(&self, text: &str, kept: &[&str]) -> Option<(usize, String)> {
        let (mut changes, mut simple) = (0, String::new());
        for token in template_tokens(text)? {
            match token {
                TemplateToken::Text(text) => simple.push_str(text),
                TemplateToken::Placeholder(placeholder) if kept.contains(&placeholder.name) => {
                    changes += usize::from(placeholder.form.is_some());
                    simple.extend(["{{ ", placeholder.name, " }}"]);
                }
                TemplateToken::Placeholder(placeholder) => {
                    changes += 1;
                    simple.push_str(
                        &self.english.get(&(None, format!("words.{}", placeholder.name).into()))?.first()?.text,
                    );
                }
                TemplateToken::Literal(_) => return None,
            }
        }
        Some((changes, simple))
    }
}
