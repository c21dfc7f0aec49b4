//! The operators and filters of expressions.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::civil::DateTime;
use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use smol_str::{ToSmolStr, format_smolstr};

use super::changes::Changes;
use super::json::{Json, Owner};
use crate::Str;
use crate::random::{Draw, Rng};

/// The most members of a `range`, and the most bytes of a text that a filter makes.
const MAX_SIZE: usize = 100_000;

pub(super) type Outcome<T = Json> = Result<T, String>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Concatenate,
}

/// The arguments of a filter, and what else it may use.
pub(super) struct Input<'a> {
    pub arguments: &'a [Json],
    pub changes: &'a Changes,
    pub rng: &'a mut Rng,
}

pub(super) struct Filter {
    pub name: &'static str,
    /// How many arguments it takes, counting the value before the `|`.
    pub arguments: RangeInclusive<usize>,
    pub usage: &'static str,
    pub apply: fn(Input<'_>) -> Outcome,
}

macro_rules! filters {
    ($($name:literal $arguments:expr, $usage:literal, $apply:expr;)*) => {
        pub(super) static FILTERS: &[Filter] =
            &[$(Filter { name: $name, arguments: $arguments, usage: $usage, apply: $apply }),*];
    };
}

filters! {
    "not" 1..=1, "not a", |input| Ok(Json::Bool(!input.arguments[0].is_true()));
    "default" 2..=2, "a | default(b)", |input| Ok(input.arguments[usize::from(input.arguments[0] == Json::Null)].clone());
    "length" 1..=1, "list | length", |input| Ok(match &input.arguments[0] {
        Json::Text(text) => text.chars().count(),
        Json::Object(object) => input.changes.fields(object).len(),
        _ => input.members(0)?.len(),
    }.into());
    "count" 1..=2, "list | count(member)", |input| {
        let counts = |member: &&Json| input.arguments.get(1).is_none_or(|wanted| equal(input.changes, member, wanted));
        Ok(input.members(0)?.iter().filter(counts).count().into())
    };
    "list" 1..=1, "object | list", |input| input.members(0).map(Json::List);
    "values" 1..=1, "object | values", |input| input.members(0).map(Json::List);
    "keys" 1..=1, "object | keys", |input| Ok(input.fields(0)?.into_iter().map(|(name, _)| Json::Text(name)).collect());
    "items" 1..=1, "object | items", |input| {
        Ok(input.fields(0)?.into_iter().map(|(name, value)| Json::from_iter([Json::Text(name), value])).collect())
    };
    "dict" 1..=16, "dict(a=1, b=2)", dict;
    "key" 1..=1, "record | key", |input| match &input.arguments[0] {
        Json::Object(object) if let Owner::Record(_, key) = &object.owner => Ok(Json::Text(key.clone())),
        Json::Null => Ok(Json::Null),
        other => Err(format!("only a record has a key, and this is {}", other.kind())),
    };
    "first" 1..=1, "list | first", |input| Ok(input.members(0)?.first().cloned().unwrap_or_default());
    "last" 1..=1, "list | last", |input| Ok(input.members(0)?.last().cloned().unwrap_or_default());
    "random" 1..=1, "list | random", |input| Ok(match &input.arguments[0] {
        Json::Object(object) => input.rng.pick(object.fields()).and_then(|(name, _)| input.changes.get(object, name)),
        other => input.rng.pick(other.members()),
    }.cloned().unwrap_or_default());
    "reverse" 1..=1, "list | reverse", |input| Ok(input.members(0)?.iter().rev().cloned().collect());
    "sort" 1..=1, "list | sort", |input| sorted(input.members(0)?.iter().map(|member| (member.clone(), member.clone())).collect());
    "unique" 1..=1, "list | unique", |input| {
        let mut seen = foldhash::HashSet::default();
        Ok(input.members(0)?.iter().filter(|member| seen.insert(member.text())).cloned().collect())
    };
    "flatten" 1..=1, "lists | flatten", |input| Ok(input.members(0)?.iter().flat_map(Json::members).cloned().collect());
    "zip" 2..=8, "list | zip(other)", |input| {
        let lists = (0..input.arguments.len()).map(|at| input.members(at)).collect::<Outcome<Vec<_>>>()?;
        let length = lists.iter().map(|list| list.len()).min().unwrap_or(0);
        Ok((0..length).map(|at| lists.iter().map(|list| list[at].clone()).collect::<Json>()).collect())
    };
    "slice" 3..=3, "list[start:stop]", slice;
    "range" 1..=2, "range(start, stop)", |input| {
        let (start, stop) = (if input.arguments.len() == 2 { input.whole(0)? } else { 0 }, input.whole(input.arguments.len() - 1)?);
        limit(stop.saturating_sub(start).max(0) as usize)?;
        Ok((start..stop).map(|number| Json::Number(number.into())).collect())
    };
    "sum" 1..=1, "list | sum", |input| {
        input.members(0)?.iter().try_fold(0.into(), |sum, member| apply(input.changes, Operator::Add, &sum, member))
    };
    "min" 1..=16, "list | min", |input| extreme(&input, Ordering::Less);
    "max" 1..=16, "list | max", |input| extreme(&input, Ordering::Greater);
    "abs" 1..=1, "number | abs", |input| Ok(Json::Number(input.number(0)?.abs()));
    "round" 1..=2, "number | round(2)", |input| {
        let places = if input.arguments.len() == 2 { input.whole(1)?.clamp(0, 28) as u32 } else { 0 };
        Ok(Json::Number(input.number(0)?.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero)))
    };
    "int" 1..=1, "a | int", |input| Ok(Json::Number(input.parsed(0)?.trunc()));
    "float" 1..=1, "a | float", |input| input.parsed(0).map(Json::Number);
    "string" 1..=1, "a | string", |input| Ok(Json::Text(input.text(0)));
    "lower" 1..=1, "text | lower", |input| Ok(input.text(0).to_lowercase().as_str().into());
    "upper" 1..=1, "text | upper", |input| Ok(input.text(0).to_uppercase().as_str().into());
    "title" 1..=1, "text | title", |input| Ok(minijinja::filters::title(input.text(0).as_str().into()).as_str().into());
    "trim" 1..=1, "text | trim", |input| Ok(input.text(0).trim().into());
    "startswith" 2..=2, "text.startswith(start)", |input| Ok(Json::Bool(input.text(0).starts_with(&*input.text(1))));
    "endswith" 2..=2, "text.endswith(end)", |input| Ok(Json::Bool(input.text(0).ends_with(&*input.text(1))));
    "split" 2..=2, "text | split(separator)", |input| Ok(input.text(0).split(&*input.text(1)).map(Json::from).collect());
    "replace" 3..=3, "text | replace(old, new)", |input| {
        let [text, old, new] = [0, 1, 2].map(|at| input.text(at));
        limit(text.matches(&*old).count() * new.len())?;
        Ok(text.replace(&*old, &new).as_str().into())
    };
    "join" 1..=2, "list | join(', ')", |input| {
        let parts: Vec<Str> = input.members(0)?.iter().map(|member| shown(input.changes, member)).collect();
        let separator = if input.arguments.len() == 2 { input.text(1) } else { Str::default() };
        limit(parts.iter().map(|part| part.len() + separator.len()).sum())?;
        Ok(parts.join(&separator).as_str().into())
    };
    "add_days" 2..=2, "date | add_days(3)", |input| {
        let days = jiff::Span::new().try_days(input.whole(1)?).map_err(|error| error.to_string())?;
        let moved = input.moment(0)?.date().checked_add(days).map_err(|error| error.to_string())?;
        Ok(Json::Text(format_smolstr!("{moved}{}", input.text(0).get(10..).unwrap_or_default())))
    };
    "days_until" 2..=2, "date | days_until(today)", |input| {
        Ok(Json::Number((input.moment(0)?.date().duration_until(input.moment(1)?.date()).as_hours() / 24).into()))
    };
    "hours_until" 2..=2, "moment | hours_until(later)", |input| {
        Ok(Json::Number(Decimal::from(input.moment(0)?.duration_until(input.moment(1)?).as_secs()) / Decimal::from(3600)))
    };
}

pub(super) fn named(name: &str) -> Option<&'static Filter> {
    FILTERS.iter().find(|filter| filter.name == name)
}

fn limit(size: usize) -> Outcome<()> {
    if size > MAX_SIZE { Err(format!("the result is longer than the limit of {MAX_SIZE}")) } else { Ok(()) }
}

/// A value as part of a text. `none` is the empty text.
fn shown(changes: &Changes, value: &Json) -> Str {
    if *value == Json::Null { Str::default() } else { changes.snapshot(value).text() }
}

/// The members of a list, or the values of an object. `none` has no members.
pub(super) fn members(changes: &Changes, value: &Json) -> Outcome<Arc<[Json]>> {
    match value {
        Json::List(members) => Ok(members.clone()),
        Json::Object(object) => Ok(changes.fields(object).iter().map(|(_, value)| value.clone()).collect()),
        Json::Null => Ok(Arc::default()),
        other => Err(format!("a list is needed, but this is {}", other.kind())),
    }
}

impl Input<'_> {
    fn members(&self, at: usize) -> Outcome<Arc<[Json]>> {
        members(self.changes, &self.arguments[at])
    }

    fn fields(&self, at: usize) -> Outcome<Vec<(Str, Json)>> {
        match &self.arguments[at] {
            Json::Object(object) => Ok(self.changes.fields(object).into_owned()),
            Json::Null => Ok(Vec::new()),
            other => Err(format!("an object is needed, but this is {}", other.kind())),
        }
    }

    fn text(&self, at: usize) -> Str {
        shown(self.changes, &self.arguments[at])
    }

    fn number(&self, at: usize) -> Outcome<Decimal> {
        match &self.arguments[at] {
            Json::Number(number) => Ok(*number),
            other => Err(format!("a number is needed, but this is {}", other.kind())),
        }
    }

    fn whole(&self, at: usize) -> Outcome<i64> {
        self.number(at)?.to_i64().ok_or_else(|| "the number is too large".into())
    }

    fn parsed(&self, at: usize) -> Outcome<Decimal> {
        match &self.arguments[at] {
            Json::Bool(truth) => Ok(u8::from(*truth).into()),
            Json::Text(text) => text.trim().parse().map_err(|_| format!("`{text}` is no number")),
            _ => self.number(at),
        }
    }

    fn moment(&self, at: usize) -> Outcome<DateTime> {
        let text = self.text(at);
        text.trim_end_matches('Z')
            .parse()
            .map_err(|_| format!("`{text}` is not like 2027-03-05 or 2027-03-05T19:30:00"))
    }
}

/// Merges objects, or lists of pairs. A later field replaces an earlier one.
fn dict(input: Input<'_>) -> Outcome {
    let mut fields = indexmap::IndexMap::<_, _, foldhash::fast::RandomState>::default();
    for (at, argument) in input.arguments.iter().enumerate() {
        let Json::List(pairs) = argument else {
            fields.extend(input.fields(at)?);
            continue;
        };
        for pair in pairs.iter() {
            let [name, value] = pair.members() else { return Err("`dict` needs pairs of a name and a value".into()) };
            fields.insert(name.text(), value.clone());
        }
    }
    Ok(Json::object(fields))
}

fn slice(input: Input<'_>) -> Outcome {
    let range = |length: usize| -> Outcome<_> {
        let end = |at: usize, open: usize| match input.arguments[at] {
            Json::Null => Ok(open),
            _ => {
                input.whole(at).map(|at| if at < 0 { at + length as i64 } else { at }.clamp(0, length as i64) as usize)
            }
        };
        let start = end(1, 0)?;
        Ok(start..end(2, length)?.max(start))
    };
    if let Json::Text(text) = &input.arguments[0] {
        let range = range(text.chars().count())?;
        return Ok(Json::Text(text.chars().skip(range.start).take(range.len()).collect()));
    }
    let members = input.members(0)?;
    Ok(members[range(members.len())?].iter().cloned().collect())
}

fn extreme(input: &Input<'_>, wanted: Ordering) -> Outcome {
    let all = if input.arguments.len() == 1 { input.members(0)? } else { input.arguments.into() };
    let Some((first, rest)) = all.split_first() else { return Ok(Json::Null) };
    rest.iter().try_fold(first, |best, next| Ok(if compare(next, best)? == wanted { next } else { best })).cloned()
}

/// The values of these pairs, in the order of their keys.
pub(super) fn sorted(mut pairs: Vec<(Json, Json)>) -> Outcome {
    pairs.windows(2).try_for_each(|pair| compare(&pair[0].0, &pair[1].0).map(drop))?;
    pairs.sort_by(|a, b| order(&a.0, &b.0));
    Ok(pairs.into_iter().map(|(_, value)| value).collect())
}

/// A total order, in which values of different kinds are ordered by kind.
fn order(a: &Json, b: &Json) -> Ordering {
    match (a, b) {
        (Json::Number(a), Json::Number(b)) => a.cmp(b),
        (Json::Text(a), Json::Text(b)) => a.cmp(b),
        (Json::Bool(a), Json::Bool(b)) => a.cmp(b),
        (Json::List(a), Json::List(b)) => a
            .iter()
            .zip(b.iter())
            .map(|(a, b)| order(a, b))
            .find(|order| order.is_ne())
            .unwrap_or(a.len().cmp(&b.len())),
        _ => a.kind().cmp(b.kind()),
    }
}

fn compare(a: &Json, b: &Json) -> Outcome<Ordering> {
    match a.kind() == b.kind() && !matches!(a, Json::Null | Json::Object(_)) {
        true => Ok(order(a, b)),
        false => Err(format!("{} cannot be compared with {}", a.kind(), b.kind())),
    }
}

fn equal(changes: &Changes, a: &Json, b: &Json) -> bool {
    match (a, b) {
        (Json::Object(_) | Json::List(_), Json::Object(_) | Json::List(_)) => {
            changes.snapshot(a) == changes.snapshot(b)
        }
        _ => a == b,
    }
}

/// Applies a binary operator. `+` also appends to a list, and `-` removes from it.
pub(super) fn apply(changes: &Changes, operator: Operator, a: &Json, b: &Json) -> Outcome {
    let truth = |truth: bool| Ok(Json::Bool(truth));
    match (operator, a, b) {
        (Operator::Equal, ..) => truth(equal(changes, a, b)),
        (Operator::NotEqual, ..) => truth(!equal(changes, a, b)),
        (Operator::Less, ..) => truth(compare(a, b)?.is_lt()),
        (Operator::AtMost, ..) => truth(compare(a, b)?.is_le()),
        (Operator::Greater, ..) => truth(compare(a, b)?.is_gt()),
        (Operator::AtLeast, ..) => truth(compare(a, b)?.is_ge()),
        (Operator::In, _, Json::Text(text)) => truth(text.contains(&*a.text())),
        (Operator::In, _, Json::Object(object)) => truth(changes.get(object, &a.text()).is_some()),
        (Operator::In, ..) => truth(members(changes, b)?.iter().any(|member| equal(changes, member, a))),
        (Operator::Concatenate, ..) | (Operator::Add, Json::Text(_), Json::Text(_)) => {
            let [a, b] = [a, b].map(|part| shown(changes, part));
            limit(a.len() + b.len())?;
            Ok(Json::Text(format_args!("{a}{b}").to_smolstr()))
        }
        (Operator::Add, Json::List(list), _) => Ok(list.iter().chain(b.members()).cloned().collect()),
        (Operator::Subtract, Json::List(list), _) => {
            let mut left = list.to_vec();
            for removed in b.members() {
                left.iter().position(|member| equal(changes, member, removed)).map(|at| left.remove(at));
            }
            Ok(left.into_iter().collect())
        }
        (_, Json::Number(a), Json::Number(b)) => match operator {
            Operator::Add => a.checked_add(*b),
            Operator::Subtract => a.checked_sub(*b),
            Operator::Multiply => a.checked_mul(*b),
            Operator::Divide => {
                a.checked_div(*b).and_then(|quotient| quotient.round_sf(15)).map(|rounded| rounded.normalize())
            }
            Operator::FloorDivide => a.checked_div(*b).map(|quotient| quotient.floor()),
            _ => a.checked_rem(*b),
        }
        .map(Json::Number)
        .ok_or_else(|| "this divides by zero, or the result has more than 28 digits".into()),
        _ => Err(format!("arithmetic needs two numbers, but it has {} and {}", a.kind(), b.kind())),
    }
}
