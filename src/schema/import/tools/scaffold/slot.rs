//! A slot of a scaffolded schema, with values to start from.

use serde_json::json;

use crate::Str;
use crate::io::tidy;
use crate::io::yaml_quoting::{list, scalar};
use crate::schema::hints::{self, words};
use crate::schema::import::tools::parameter::Parameter;
use crate::schema::import::tools::{HINTS, between};
use crate::schema::spec::SlotSpec;
use crate::schema::value::Type;

/// The comment that marks a line for the user to complete.
pub(super) const MARK: &str = "# TODO";

/// The doubt about values that merely stand in.
pub(super) const STAND_IN: &str = "give real values";

pub(super) struct SlotDraft {
    pub name: Str,
    pub spec: SlotSpec,
    /// What the user should look at.
    pub doubt: Option<&'static str>,
    pub in_table: bool,
}

impl SlotDraft {
    /// A slot with the values of its definition, or else those advised, or else stand-ins.
    pub fn new(name: &Str, mut spec: SlotSpec, given: &Parameter, advised: Option<&Vec<Str>>) -> Self {
        let about = words(name);
        let advised = advised.map(|values| values.iter().map(|value| tidy(value).to_string()).collect::<Vec<_>>());
        let sample = |text: &str| HINTS.samples.iter().find(|(pattern, _)| pattern.fits(text));
        let doubt = match (spec.kind, advised.filter(|values| !values.is_empty())) {
            (Some(Type::Date | Type::Time), _) if spec.range.is_some() => Some("is this the range?"),
            (kind, _) if spec.values.is_some() || spec.range.is_some() || kind == Some(Type::YesNo) => None,
            (Some(kind @ (Type::Number | Type::Money)), _) => {
                let (from, width) = if kind == Type::Money { (40.0, 160.0) } else { (1.0, 5.0) };
                let low = given.minimum.unwrap_or(given.maximum.map_or(from, |high| high.min(from)));
                let range = spec.range.insert(between(low, given.maximum.unwrap_or(low + width)));
                range.step = range.step.or((kind == Type::Money && given.maximum.is_none()).then_some(10.0));
                Some("is this the range?")
            }
            (_, Some(values)) => {
                // What users say is open text, however few the samples.
                spec.kind = spec.kind.or((!given.slot.is_empty()).then_some(Type::Text));
                spec.values = Some(values);
                Some("a model drafted these values")
            }
            (_, None) => {
                match sample(&words(&given.format)).or(sample(&about)) {
                    Some((_, values)) => spec.values = Some(values.iter().map(Str::to_string).collect()),
                    None if hints::HINTS.identifier.fits(&about) => spec.pattern = Some("@@####".into()),
                    None => spec.values = Some(('A'..='D').map(|letter| format!("{about} {letter}")).collect()),
                }
                spec.kind = spec.kind.or(Some(if spec.pattern.is_some() { Type::Identifier } else { Type::Text }));
                Some(STAND_IN)
            }
        };
        Self { name: name.clone(), spec, doubt, in_table: false }
    }

    /// Its cell in the table. Columns change at different paces, so that rows differ in many ways.
    pub fn cell(&self, row: usize, column: usize) -> String {
        let pick = |count: usize| (row + row / count * column) % count;
        match (&self.spec.values, &self.spec.range) {
            (Some(values), _) => values[pick(values.len())].clone(),
            (_, Some(range)) => {
                let [low, high] = [&range.from, &range.to].map(|end| end.parse().unwrap_or(0.0));
                f64::min(high, (low + (high - low) * (row * 5 % 12) as f64 / 11.0).ceil()).to_string()
            }
            _ if self.spec.kind == Some(Type::YesNo) => ["True", "False"][pick(2)].into(),
            _ => format!("A{}", 101 + row),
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
        let keys: Vec<String> =
            keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
        let doubt = self.doubt.filter(|_| own).map_or(String::new(), |doubt| format!("  {MARK}: {doubt}"));
        format!("      {}: {{{}}}{doubt}\n", scalar(&self.name), keys.join(", "))
    }
}
