//! A pack, compiled for the services of one run.

use foldhash::HashMap;

use super::calendar::Calendar;
use super::template::{FormId, Template};
use super::typing_rules::TypingRules;
use crate::Str;
use crate::dialogue::TemplateKey;
use crate::nlg::affixes::Affixes;
use crate::schema::{Schema, SlotRef};
use crate::text::{Casing, Orthography};

#[derive(Debug, Default)]
pub(crate) struct LexiconEntry {
    /// The local entity that replaces this one, in the text and in every label.
    pub local: Option<Str>,
    /// Its gender or noun class.
    pub class: Option<Str>,
    pub forms: Forms,
    pub place: crate::Place,
}

pub(crate) type Lexicon = HashMap<Str, LexiconEntry>;

/// Templates by grammatical form.
#[derive(Debug, Default)]
pub(crate) struct Forms(Vec<Vec<Template>>);

impl Forms {
    pub fn get(&self, form: FormId) -> &[Template] {
        self.0.get(form).map_or(&[], Vec::as_slice)
    }

    /// The forms that have templates.
    pub fn given(&self) -> impl Iterator<Item = FormId> {
        (0..self.0.len()).filter(|&form| !self.0[form].is_empty())
    }

    pub fn add(&mut self, form: FormId, template: Template) {
        self.0.resize_with(self.0.len().max(form + 1), Vec::new);
        self.0[form].push(template);
    }
}

/// Defines pack keys with their meanings. The prompts of `pack grow` and `pack translate` contain the meanings, so
/// rewording one makes the replies in existing caches unusable.
macro_rules! keys {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $key:literal: $meaning:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),* }
            }

            pub fn meaning(self) -> &'static str {
                match self { $(Self::$variant => $meaning),* }
            }

            pub fn named(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.key() == key)
            }
        }
    };
}

keys! {
    /// The keys of a slot's templates.
    SlotKey {
        Phrase "phrase": "A few words with the value, to go inside a sentence.";
        Reference "reference": "A few words that point to the value of an earlier task.";
        Tell "tell": "The user states the value, in a whole sentence.";
        Any "any": "The user says that it does not matter.";
        Ask "ask": "The system asks what the user wants of it.";
        Question "question": "The user asks what it is.";
        Answer "answer": "The system says what it is, in a whole sentence.";
        Confirm "confirm": "The system repeats the value that the user gave, in a whole sentence.";
        Entry "entry": "The slot and its value as a line of a list.";
        Describe "describe": "Names one by the fields in the placeholders, with [brackets] around the name. {value} is its id.";
        Member "member": "One member of a list, {value}, with the values that go with it, such as its quantity.";
    }
}

keys! {
    /// The keys of the sentences in a goal's instruction.
    GoalKey {
        Task "task": "Tells the user what they want.";
        Then "then": "Tells the user what they want next.";
        Any "any": "Tells the user that these slots do not matter.";
        Flexible "flexible": "Tells the user that they may give way on these slots.";
        OneOf "one_of": "Tells the user what to try if that is not to be had.";
        Changes "changes": "Tells the user to change their mind.";
        Request "request": "Tells the user what to ask about.";
        Otherwise "otherwise": "Tells the user what to ask for if that is refused.";
    }
}

keys! {
    /// The keys of the separators between list members, phrases and sentences.
    Separator {
        And "and": "Joins the last two members of a list.";
        Or "or": "Joins the last two of several options.";
        Comma "comma": "Joins the other members of a list.";
        Phrases "phrases": "Joins two phrases in a sentence.";
        Sentences "sentences": "Joins two sentences.";
        Clauses "clauses": "Makes one sentence of two simple ones.";
    }
}

keys! {
    /// The sections that say how values are written.
    Section {
        Numbers "numbers": "A number.";
        Money "money": "An amount of money.";
        Dates "dates": "A date.";
        Times "times": "A time of day.";
        Months "months": "The name of a month.";
        Weekdays "weekdays": "The name of a day of the week.";
        Periods "periods": "The part of the day that begins at this time.";
    }
}

/// The letter case of a value that has no entry in the pack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ValueCase {
    #[default]
    AsWritten,
    Title,
    Lower,
    Upper,
}

#[derive(Debug, Default)]
pub(crate) struct CompiledSlot {
    pub by_key: [Vec<Template>; SlotKey::ALL.len()],
    pub labels: Forms,
    /// Forms for values that have no forms of their own. They often add a noun that takes the inflection.
    pub forms: Forms,
    pub lexicon: Lexicon,
    /// The class of values that have none of their own.
    pub class: Option<Str>,
    /// Whether values without an entry are written unchanged, in any language.
    pub keep: bool,
    /// Whether the user chooses the value, as opposed to reporting a fact.
    pub chosen: bool,
    /// Whether values without an entry are in another language, and therefore cannot be used.
    pub foreign: bool,
    pub spell: ValueCase,
    /// The position of its phrase among the phrases of other slots.
    pub rank: usize,
}

/// The templates of one service, or of the core, which all services share.
#[derive(Debug, Default)]
pub(crate) struct TemplateScope {
    /// Indexed by template key.
    pub by_key: Vec<Vec<Template>>,
    /// Templates that realize two consecutive moves, of which the first has no slots.
    pub pairs: Vec<((TemplateKey, TemplateKey), Vec<Template>)>,
    /// Indexed by intent.
    pub tasks: Vec<Forms>,
    /// Indexed by slot. The core has one entry, which holds the defaults for all slots.
    pub slots: Vec<CompiledSlot>,
    /// The reasons for refusing a request, by the name of the rule.
    pub reasons: HashMap<Str, Vec<Template>>,
    /// The exchange rate from the amounts in the schema to the currency of the language.
    pub rate: Option<f64>,
}

impl TemplateScope {
    pub fn new(intents: usize, slots: usize) -> Self {
        Self {
            by_key: vec![Vec::new(); TemplateKey::ALL.len()],
            tasks: (0..intents).map(|_| Forms::default()).collect(),
            slots: (0..slots).map(|_| CompiledSlot { rank: usize::MAX, ..CompiledSlot::default() }).collect(),
            pairs: Vec::new(),
            reasons: HashMap::default(),
            rate: None,
        }
    }
}

/// A form of address, such as formal or informal. One is chosen for the whole dialogue.
#[derive(Debug)]
pub(crate) struct AddressStyle {
    pub name: Str,
    pub weight: f64,
    pub tags: Vec<Str>,
}

/// How numbers and sentences are written.
#[derive(Debug, Default)]
pub(crate) struct ScriptRules {
    pub decimal: Str,
    pub thousands: Str,
    /// The ten digits, if not the ASCII ones.
    pub numerals: Vec<char>,
    pub capitals: bool,
    /// The offset of the local 12-hour clock, in hours. It is 6 where hours are counted from dawn.
    pub clock_offset: u16,
    /// The codes and symbols of the currency that the `money` templates name.
    pub currency: Vec<Str>,
    /// Words that stay outside the span of a date, time or amount that begins with them, each with the fewest words
    /// that must follow it in the span.
    pub outside: Vec<(Str, usize)>,
}

/// A language pack that is compiled for one schema.
#[derive(Debug)]
pub struct CompiledPack {
    /// Its language tag.
    pub language: Str,
    /// Whether the pack is allowed to lack templates. The simulator then uses only the moves that it can realize.
    pub partial: bool,
    pub(crate) casing: Casing,
    pub(crate) orthography: Orthography,
    pub(crate) styles: Vec<AddressStyle>,
    pub(crate) script: ScriptRules,
    pub(crate) calendar: Calendar,
    pub(crate) separators: [Vec<Str>; Separator::ALL.len()],
    pub(crate) affixes: Affixes,
    /// The words that a sentence must start with to be joined with another, as they are spelled inside a sentence.
    pub(crate) clause_starts: Vec<Str>,
    pub(crate) words: Vec<Vec<Template>>,
    /// The names of the forms other than `default`. Form number `n` is at index `n - 1`.
    pub(crate) form_names: Vec<Str>,
    pub(crate) sections: [Forms; Section::ALL.len()],
    /// The forms of amounts in other currencies.
    pub(crate) currencies: HashMap<Str, Forms>,
    pub(crate) correction: Vec<Template>,
    pub(crate) goal_templates: [Vec<Template>; GoalKey::ALL.len()],
    pub(crate) typing: TypingRules,
    pub(crate) core: TemplateScope,
    pub(crate) services: Vec<TemplateScope>,
}

impl CompiledPack {
    /// Whether the pack defines typing noise.
    pub fn has_typing(&self) -> bool {
        self.typing.is_defined()
    }

    /// Adds to the categorical slots of `schema` the local values that this language gives them.
    pub fn add_local_values(&self, schema: &mut Schema) {
        schema.add_language(&self.language, |schema, at, value| self.local(schema, at, value));
        for service in 0..schema.services.len() {
            for slot in 0..schema.services[service].slots.len() {
                let known = &schema.services[service].slots[slot];
                let local = known
                    .pool
                    .listed()
                    .iter()
                    .filter(|_| known.categorical)
                    .map(|value| self.local(schema, SlotRef { service, slot }, value));
                let added: Vec<Str> = local.filter(|value| !known.allowed.contains(value)).collect();
                schema.services[service].slots[slot].allowed.extend(added);
            }
            let scope = &self.services[service];
            let entries = scope
                .slots
                .iter()
                .enumerate()
                .flat_map(|(slot, known)| known.lexicon.iter().map(move |entry| (slot, entry)));
            let pairs: Vec<_> = entries
                .filter_map(|(slot, (value, entry))| Some((slot, value.clone(), entry.local.clone()?)))
                .collect();
            schema.services[service].localize(&self.language, scope.rate, &pairs);
        }
    }
}

impl TemplateKey {
    /// The template key that packs write as `key`, such as `user.thanks`.
    pub(crate) fn named(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.key() == key)
    }
}
