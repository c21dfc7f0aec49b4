//! A slot of a scaffolded schema, with values to start from.

use serde_json::json;

use super::values::{examples_in, kind_of, pattern_for, pattern_like};
use crate::Str;
use crate::io::tidy;
use crate::io::yaml_quoting::{list, scalar};
use crate::random::{self, Rng, mix_text};
use crate::schema::hints::{self, words};
use crate::schema::import::tools::between;
use crate::schema::import::tools::parameter::Parameter;
use crate::schema::spec::{Range, SlotSpec};
use crate::schema::today::FIXED_DAY;
use crate::schema::value::{Type, add_days};
use crate::schema::{ValuePool, is_unknown};

/// The comment that marks a line for the user to check.
pub(super) const MARK: &str = "# TODO";

/// The TODO of values that the definition does not give.
pub(super) const SAMPLE_VALUES: &str = "give real values";
const GUESSED_RANGE: &str = "is this the range?";
/// With fewer examples than this, further values are added if any are known.
const ENOUGH_EXAMPLES: usize = 3;
/// A range of numbers that needs a larger step is replaced by a guess.
const MAX_STEP: f64 = 100.0;
/// The values of a slot whose name and description suggest none.
const UNKNOWN: [&str; 4] = ["standard", "basic", "premium", "custom"];

pub(super) struct SlotDraft {
    pub name: Str,
    pub spec: SlotSpec,
    /// What the user should check.
    pub todo: Option<&'static str>,
    pub in_table: bool,
    /// Further keys of the slot, each with its YAML.
    pub more: Vec<(&'static str, String)>,
}

impl SlotDraft {
    /// A slot that is exactly `spec`.
    pub fn given(name: &str, spec: SlotSpec) -> Self {
        Self { name: name.into(), spec, todo: None, in_table: false, more: Vec::new() }
    }

    /// A slot with the values of its definition, or else those that a model advised, or else samples.
    /// `owner` names the thing that it belongs to.
    pub fn new(owner: &str, name: &Str, spec: SlotSpec, given: &Parameter, advised: Option<&Vec<Str>>) -> Self {
        let (mut slot, about) = (Self::given(name, spec), format!("{} {}", words(owner), words(name)));
        let spec = &mut slot.spec;
        // An example such as "n/a" is no value, and limits as wide as those of an integer type say nothing.
        if spec.categorical.is_none() {
            spec.values.iter_mut().for_each(|values| values.retain(|value| !is_unknown(value)));
            spec.values.take_if(|values| values.is_empty());
        }
        spec.range.take_if(|range| range.step.is_some_and(|step| step > MAX_STEP));
        let has_enough = spec.values.as_ref().is_some_and(|values| values.len() >= ENOUGH_EXAMPLES);
        match spec.kind {
            Some(Type::YesNo) => spec.values = spec.values.take().filter(|_| spec.categorical.is_some()),
            Some(kind @ (Type::Date | Type::Time)) if spec.range.is_some() => {
                if kind == Type::Date && hints::HINTS.past.fits(&words(name)) {
                    spec.range = Some(Range { from: "today-90".into(), to: "today-1".into(), step: None });
                }
                slot.todo = Some(GUESSED_RANGE);
            }
            Some(Type::Date | Type::Time) => {}
            _ if spec.categorical.is_some() || spec.range.is_some() => {}
            Some(Type::Number | Type::Money) if has_enough => {}
            Some(Type::Number | Type::Money) => slot.guess_range(&about, given),
            _ => slot.guess_texts(&about, given),
        }
        slot.advise(advised);
        // The type of a result is inferred from the values that a model gave.
        if given.slot.is_empty() && slot.todo != Some(SAMPLE_VALUES) {
            slot.spec.kind = None;
        }
        slot
    }

    /// Replaces sample values with those that a model `advised`.
    pub fn advise(&mut self, advised: Option<&Vec<Str>>) {
        if let Some(values) = advised.filter(|values| !values.is_empty() && self.todo == Some(SAMPLE_VALUES)) {
            (self.spec.values, self.spec.pattern) = (Some(values.iter().map(|one| tidy(one).into()).collect()), None);
            self.todo = Some("a model drafted these values");
        }
    }

    /// Sets a range around the example or the default, or else one that suits the name.
    fn guess_range(&mut self, about: &str, given: &Parameter) {
        let examples = self.spec.values.take().unwrap_or_else(|| examples_in(&given.description));
        let example = examples.first().map(String::as_str).or(given.default.as_deref());
        let example =
            example.and_then(|example| example.parse::<f64>().ok()).filter(|example| (4.0..1e12).contains(example));
        let is_money = self.spec.kind == Some(Type::Money);
        let [from, to, step] = match (kind_of(about, true).and_then(|kind| kind.range), example) {
            (Some(range), example) if example.is_none_or(|example| (range[0]..=range[1]).contains(&example)) => range,
            (_, Some(example)) => [(example / 2.0).ceil(), (example * 2.0).ceil(), 1.0],
            _ if is_money => [40.0, 200.0, 10.0],
            _ => [1.0, 6.0, 1.0],
        };
        // An exclusive limit is not among the bounds, so the ends are checked against the other limits.
        let is_allowed = |number: &f64| given.limits.allow(&json!(number));
        let low = given.minimum.filter(|low| *low > from).unwrap_or(given.maximum.map_or(from, |high| high.min(from)));
        let high = given.maximum.unwrap_or(f64::MAX).min(low + to - from);
        let mut range = between(low, high);
        range.step = range.step.or((step > 1.0 && high - low >= step).then_some(step));
        (self.spec.range, self.todo) = (Some(range), Some(GUESSED_RANGE));
        let numbers = || self.listed().into_iter().filter_map(|number| number.parse::<f64>().ok());
        if !numbers().all(|number| is_allowed(&number)) && numbers().any(|number| is_allowed(&number)) {
            let allowed = numbers().filter(is_allowed).take(12).map(|number| number.to_string()).collect();
            (self.spec.values, self.spec.range) = (Some(allowed), None);
        }
    }

    /// Sets values or a pattern, from the examples and the default, the description, the format and the name.
    fn guess_texts(&mut self, about: &str, given: &Parameter) {
        let spec = &mut self.spec;
        let is_allowed = |value: &str| given.limits.allow(&value.into());
        let is_usable = |pattern: &String| {
            let (pool, rng) = (ValuePool::Pattern(pattern.into()), &mut random::stream(&[0]));
            (0..8).all(|_| is_allowed(&pool.draw(rng)))
        };
        let is_defined = spec.values.is_some();
        let mut values = spec.values.take().unwrap_or_else(|| examples_in(&given.description));
        values.retain(|value| is_defined || is_allowed(value));
        let is_id = hints::HINTS.identifier.fits(&words(&self.name));
        let by_name = kind_of(&words(&given.format), false).or(kind_of(about, false));
        let kind =
            by_name.or_else(|| kind_of(&words(&given.description), false).filter(|_| values.is_empty() && !is_id));
        let has_examples = !values.is_empty();
        if values.len() < ENOUGH_EXAMPLES {
            let like_example =
                values.first().filter(|_| given.format != "uuid").and_then(|example| pattern_like(example));
            let of_kind = kind.and_then(|kind| kind.pattern.clone());
            let of_id = (is_id && kind.is_none() && !has_examples).then(|| "@@####".into());
            let known = kind.iter().flat_map(|kind| &kind.values).filter(|value| is_allowed(value));
            let added: Vec<String> = known.filter(|value| !values.contains(value)).cloned().collect();
            let of_limits = given.limits.pattern().filter(|_| added.is_empty()).and_then(pattern_for);
            spec.pattern = [like_example, of_kind, of_limits, of_id].into_iter().flatten().find(is_usable);
            values.extend(added);
        }
        values.extend(
            given.default.iter().map(Str::to_string).filter(|default| !values.contains(default)).collect::<Vec<_>>(),
        );
        if values.is_empty() {
            values = UNKNOWN.map(String::from).into();
        }
        spec.values = spec.pattern.is_none().then_some(values);
        spec.kind = spec.kind.or(Some(if spec.pattern.is_some() { Type::Identifier } else { Type::Text }));
        self.todo = (!is_defined).then_some(SAMPLE_VALUES);
    }

    /// Whether `other` can share this slot.
    pub fn has_values_of(&self, other: &Self) -> bool {
        let key = |slot: &Self| (slot.spec.kind, slot.spec.pattern.clone(), slot.listed(), slot.more.clone());
        key(self) == key(other)
    }

    /// All its values, unless it has a pattern.
    fn listed(&self) -> Vec<String> {
        const MAX_LISTED: usize = 1001;
        let Some(Range { from, to, step }) = &self.spec.range else {
            let truths = (self.spec.kind == Some(Type::YesNo)).then(|| vec!["True".into(), "False".into()]);
            return self.spec.values.clone().or(truths).unwrap_or_default();
        };
        let number = |end: &str| end.trim_start_matches("today").trim_end_matches(":00").parse().unwrap_or(0.0);
        let numbers = (0..MAX_LISTED).map(|at| number(from) + at as f64 * step.unwrap_or(1.0));
        let text = |number: f64| match self.spec.kind {
            Some(Type::Date) => add_days(FIXED_DAY, number as i64).unwrap_or(FIXED_DAY).to_string(),
            Some(Type::Time) => format!("{number:02}:00"),
            _ => ((number * 1e6).round() / 1e6).to_string(),
        };
        numbers.take_while(|value| *value <= number(to)).map(text).collect()
    }

    /// `count` values of its pattern, or else all its values.
    pub fn samples(&self, count: usize, rng: &mut Rng) -> Vec<String> {
        match self.spec.pattern.as_ref().map(|pattern| ValuePool::Pattern(pattern.into())) {
            Some(pool) => (0..count).map(|_| pool.draw(rng).into()).collect(),
            None => Some(self.listed()).filter(|values| !values.is_empty()).unwrap_or(vec!["1".into()]),
        }
    }

    /// Its cell in the table. Each column repeats its values with another period, so that rows differ in many ways.
    pub fn cell(&self, row: usize, column: usize) -> String {
        let pick = |count: usize| (row + row / count * column) % count;
        match (&self.spec.values, &self.spec.range) {
            (Some(values), _) => values[pick(values.len())].clone(),
            (_, Some(range)) => {
                let [low, high] = [&range.from, &range.to].map(|end| end.parse().unwrap_or(0.0));
                f64::min(high, (low + (high - low) * (row * 5 % 12) as f64 / 11.0).ceil()).to_string()
            }
            _ => {
                let mut values = self.samples(1, &mut random::stream(&[mix_text(row as u64, &self.name)]));
                values.swap_remove(pick(values.len()))
            }
        }
    }

    pub fn to_yaml(&self) -> String {
        let spec = &self.spec;
        let own = !self.in_table && spec.column.is_none();
        let keys = [
            ("description", spec.description.as_deref().filter(|text| !text.is_empty()).map(scalar)),
            ("type", spec.kind.map(|kind| kind.name().into())),
            ("categorical", spec.categorical.filter(|_| spec.kind != Some(Type::Category)).map(|yes| yes.to_string())),
            ("column", spec.column.as_deref().map(scalar)),
            ("compare", spec.compare.and_then(|compare| json!(compare).as_str().map(Into::into))),
            ("values", spec.values.as_ref().filter(|_| own || spec.categorical == Some(true)).map(list)),
            ("pattern", spec.pattern.as_deref().filter(|_| own).map(scalar)),
            (
                "range",
                spec.range.as_ref().filter(|_| own).map(|range| {
                    let step = range.step.map_or(String::new(), |step| format!(", step: {step}"));
                    format!("{{from: {}, to: {}{step}}}", scalar(&range.from), scalar(&range.to))
                }),
            ),
        ];
        let keys: Vec<String> = keys
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)))
            .chain(self.more.clone())
            .map(|(key, value)| format!("{key}: {value}"))
            .collect();
        let todo = self.todo.filter(|_| own).map_or(String::new(), |todo| format!("  {MARK}: {todo}"));
        format!("      {}: {{{}}}{todo}\n", scalar(&self.name), keys.join(", "))
    }
}
