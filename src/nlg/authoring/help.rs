//! The help text and the English example of each row, for the person or model that fills in a pack.

use foldhash::HashMap;
use indexmap::IndexMap;

use super::language_rows::{self, DATE_PHRASE};
use super::stateful::compound_templates;
use crate::dialogue::TemplateKey;
use crate::nlg::compile::{Calendar, CompiledPack, GoalKey, Section, Separator, SlotKey, conditions};
use crate::nlg::default_language;
use crate::nlg::pack::{Pack, PackRow, Packs};
use crate::nlg::syntax::{TemplateToken, escape, template_tokens};

use crate::schema::hints::HINTS;
use crate::schema::{Schema, SlotRef, Type};
use crate::{Error, Result, Str};

/// The placeholders that an example shows as they are.
const PLAIN: &[&str] =
    &["value", "label", "phrase", "task", "details", "entity", "count", "options", "sentences", "labels", "reason"];

/// The meaning of a row, and an example.
pub(super) struct RowHelp {
    pub meaning: String,
    pub example: String,
    /// What a person can do beyond translating the example. It is empty or starts with a space.
    pub advice: String,
}

struct HelpBuilder<'a> {
    schema: &'a Schema,
    /// The rows of the English pack, by service and key.
    english: HashMap<(Option<Str>, Str), Vec<PackRow>>,
    examples: Pack,
    calendar: Calendar,
    /// The bundled pack of the language, if it has one and a row is blank.
    bundled: Option<CompiledPack>,
    has_date_phrase: bool,
}

/// The help for each of `rows`, which belong to `own` or are to be added to it.
pub(super) fn row_help(own: &Pack, rows: &[PackRow], schema: &Schema) -> Result<Vec<RowHelp>> {
    let pack = Packs::default().get(default_language())?;
    let mut all: Vec<PackRow> = pack.rows.iter().filter(|row| row.service.is_none()).cloned().collect();
    all.extend(pack.rows_of_services(schema)?);
    let mut english: HashMap<_, Vec<PackRow>> = HashMap::default();
    for row in all {
        english.entry((row.service.clone(), without_default(&row.key).into())).or_default().push(row);
    }
    let bundled = Packs::default().get_or_empty(&own.language)?;
    let builder = HelpBuilder {
        schema,
        english,
        examples: Pack::examples()?,
        calendar: Calendar::new(&own.language).map_err(Error::new)?,
        has_date_phrase: bundled.rows.iter().chain(&own.rows).chain(rows).any(|row| row.key == DATE_PHRASE),
        bundled: (!bundled.rows.is_empty() && rows.iter().any(PackRow::is_blank))
            .then(|| CompiledPack::partial(&bundled, schema))
            .transpose()?,
    };
    let mut repeats = 0;
    let help = rows.iter().enumerate().map(|(at, row)| {
        let same = at > 0 && (&rows[at - 1].key, &rows[at - 1].when) == (&row.key, &row.when);
        repeats = if same { repeats + 1 } else { 0 };
        RowHelp {
            meaning: builder.meaning(row) + &builder.plural_note(row),
            advice: builder.advice(row).unwrap_or_default(),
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
        if let Some(meaning) = language_rows::meaning(&row.key) {
            return meaning.into();
        }
        let fixed = match row.key.split('.').collect::<Vec<_>>()[..] {
            ["slots", name, "forms", form] => {
                return format!(
                    "{}. The form `{form}` of any value that has none of its own, as in: of [{{value}}]",
                    slot(name)
                );
            }
            ["slots", name, key, ..] => return format!("{}. {}", slot(name), slot_key(key)),
            ["values", name, "local"] => return format!("{}. The local one that takes this one's place.", slot(name)),
            ["values", name, "say"] if self.slot_of(row).is_some_and(|at| self.kind(at) == Type::Number) => {
                return format!(
                    "Optional. {}. The word for this number, as it agrees with what is counted.",
                    slot(name)
                );
            }
            ["values", name, "class"] => {
                return format!(
                    "Optional. {}. A name for the gender or noun class of this value, if other words agree with it.",
                    slot(name)
                );
            }
            ["values", name, form] if let Some(number) = self.number_in(form) => {
                return format!("Optional. {}. The form of this value after a number such as {number}.", slot(name));
            }
            ["values", name, "say"] => return format!("{}. The words for this value.", slot(name)),
            ["values", name, form] => {
                return format!(
                    "{}. The form `{form}` of this value, with any other words outside [brackets].",
                    slot(name)
                );
            }
            ["periods", ..] => "Optional. The part of the day that begins at this time, for {period} in a time.",
            ["goal", key] => {
                return format!("Optional, with all of `goal`. {}", GoalKey::named(key).map_or("", GoalKey::meaning));
            }
            ["reasons", _] => "Why the system refuses a request, as it fits {reason} in `system.refuse`.",
            ["tasks", ..] => {
                "What the user wants done, as it fits {task} in the rows above. {details} is where the phrases of its slots go."
            }
            ["slot", key, ..] => slot_key(key),
            ["lists", key] => Separator::named(key).map_or("", Separator::meaning),
            [key, ..] => match TemplateKey::named(&row.key) {
                Some(template_key) => template_key.meaning(),
                None => Section::named(key).map_or("", Section::meaning),
            },
            [] => "",
        };
        fixed.into()
    }

    /// The slot that a row under `slots` or `values` is about.
    fn slot_of(&self, row: &PackRow) -> Option<SlotRef> {
        let service = self.schema.service(row.service.as_ref()?)?;
        let key = row.key.strip_prefix("slots.").or(row.key.strip_prefix("values."))?;
        Some(SlotRef { service, slot: self.schema.services[service].slot(key.split('.').next()?)? })
    }

    fn kind(&self, at: SlotRef) -> Type {
        self.schema.services[at.service].slots[at.slot].kind
    }

    /// A number that has the plural category with this name.
    fn number_in(&self, category: &str) -> Option<String> {
        let whole = self.calendar.categories().into_iter().map(|(_, number)| number.to_string());
        whole.chain(["1.5".into()]).find(|number| conditions::name(self.calendar.plural(number)) == category)
    }

    fn plural_note(&self, row: &PackRow) -> String {
        let number = row.when.iter().find_map(|condition| self.number_in(condition));
        number.map(|number| format!(" For a number such as {number}.")).unwrap_or_default()
    }

    fn advice(&self, row: &PackRow) -> Option<String> {
        const NEW_FORM: &str = "with a name of your choice. `pack export` then adds the rows for that form.";
        match row.key.split('.').collect::<Vec<_>>()[..] {
            ["times", "default"] => Some(" It can also use {hour12} with {period}.".into()),
            ["dates", "default"] if row.when.is_empty() => {
                Some(" It can also use {day}, {month} and {weekday}.".into())
            }
            _ if !row.is_blank() => None,
            ["user", "intent"] => Some(format!(" For another form of the verb, write {{task.NAME}} {NEW_FORM}")),
            ["system", "offer"] => Some(format!(" To inflect the name, write {{entity.NAME}} {NEW_FORM}")),
            ["slots", _, "keep"] => Some(" After no, `pack export` adds a row for each value.".into()),
            ["slots", _, "phrase" | "answer"] => match self.slot_of(row).map(|at| (at, self.kind(at)))? {
                (_, Type::YesNo | Type::Identifier) => None,
                (at, Type::Number | Type::Money | Type::Date | Type::Time)
                    if let Some(forms) = self.bundled_forms(at) =>
                {
                    Some(format!(" The language has these forms: {forms}."))
                }
                _ => Some(format!(" To inflect the value, write {{value.NAME}} {NEW_FORM}")),
            },
            _ => None,
        }
    }

    /// Each form in which the bundled pack can write the values of a slot, with an example.
    fn bundled_forms(&self, at: SlotRef) -> Option<String> {
        let (compiled, listed) =
            (self.bundled.as_ref()?, self.schema.services[at.service].slots[at.slot].pool.listed());
        let value = match self.kind(at) {
            Type::Number => "2".into(),
            _ => compiled.local(self.schema, at, listed.get(1).or(listed.first())?),
        };
        // The longest example of a form shows most of its words.
        let mut longest: IndexMap<Option<Str>, String> = IndexMap::new();
        for said in compiled.surface_forms(self.schema, at, &value) {
            let (text, known) = ([said.before, said.words, said.after].concat(), longest.entry(said.form).or_default());
            if text.len() > known.len() {
                *known = text;
            }
        }
        let show = |(form, text): (Option<Str>, String)| match form {
            Some(form) => format!("{{value.{form}}} {text}"),
            None => format!("{{value}} {text}"),
        };
        (longest.len() > 1).then(|| longest.into_iter().map(show).collect::<Vec<_>>().join("; "))
    }

    fn example(&self, row: &PackRow, nth: usize) -> Option<String> {
        match row.key.as_str() {
            // A date in the language's own order is better than a translation of the English one.
            DATE_PHRASE if !row.when.iter().any(|day| day == "today" || day == "tomorrow") => {
                let [near, far] = language_rows::calendar_dates(&self.calendar);
                return Some(format!("on [{}]", if row.when.iter().any(|when| when == "far") { far } else { near }));
            }
            DATE_PHRASE => return self.example(&PackRow { key: "dates.default".into(), ..row.clone() }, nth),
            key if language_rows::meaning(key).is_some() => return None,
            _ => {}
        }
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
            ["values", _, "class"] => return None,
            ["values", _, "say"] if self.slot_of(row).is_some_and(|at| self.kind(at) == Type::Number) => {
                let words = self.english.get(&(None, "numbers.words".into()))?;
                return words.iter().find(|word| word.value() == row.value()).map(|word| word.text.clone());
            }
            ["values", ..] => return row.value().map(escape),
            ["periods", ..] => {
                let earlier =
                    self.english.get(&(None, "periods".into()))?.iter().filter(|period| period.value() <= row.value());
                return earlier.max_by_key(|period| period.value()).map(|period| period.text.clone());
            }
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
                TemplateToken::Placeholder(placeholder)
                    if self.has_date_phrase
                        && placeholder.name == "value"
                        && placeholder.form == DATE_PHRASE.rsplit('.').next() =>
                {
                    simple.push_str(&format!("{{{{ {placeholder} }}}}"));
                }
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
