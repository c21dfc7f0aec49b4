//! The parameters of a tool, from its JSON Schema. A slot holds one plain value, so each member of an
//! object becomes a parameter, and a list has one member.

use serde_yaml::Value;

use crate::Str;
use crate::io::tidy;
use crate::schema::slot_set::MAX_SLOTS;

/// How deep objects, lists and references may nest.
const MAX_DEPTH: usize = 8;
/// The most properties that are visited. References can multiply their number.
const MAX_VISITS: usize = 8 * MAX_SLOTS;
/// The keywords that are supported, or that do not restrict a value.
const UNDERSTOOD: &str = "type description title enum const default examples format minimum maximum properties required \
    items nullable additionalProperties $ref $defs definitions $schema $id $comment deprecated example propertyOrdering";

/// The JSON type of a plain value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum JsonType {
    #[default]
    String,
    Integer,
    Number,
    Boolean,
}

/// One plain value among a tool's arguments.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parameter {
    pub slot: Str,
    /// The keys that lead to it, each with whether it holds a list.
    pub path: Vec<(Str, bool)>,
    pub description: Str,
    pub json: JsonType,
    pub format: Str,
    pub required: bool,
    /// Whether a call must give `null` for it when it has no value, as in strict mode.
    pub or_null: bool,
    pub choices: Vec<Str>,
    pub examples: Vec<Str>,
    pub default: Option<Str>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    /// The limits that our schemas cannot state. A call must still obey them.
    pub(crate) limits: Limits,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pattern: Option<regex::Regex>,
    numbers: Vec<(&'static str, f64)>,
}

impl Limits {
    fn of(schema: &Value) -> Self {
        let keys = ["minLength", "maxLength", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];
        let compiled = |pattern: &str| regex::RegexBuilder::new(pattern).size_limit(1 << 20).build().ok();
        Self {
            pattern: schema["pattern"].as_str().and_then(compiled),
            numbers: keys.into_iter().filter_map(|key| Some((key, number(&schema[key])?))).collect(),
        }
    }

    pub fn pattern(&self) -> Option<&str> {
        self.pattern.as_ref().map(regex::Regex::as_str)
    }

    pub fn allow(&self, value: &serde_json::Value) -> bool {
        let length = value.as_str().map(|text| text.chars().count() as f64);
        let holds = |&(key, limit): &(&str, f64)| match (key, length, value.as_f64()) {
            ("minLength", Some(length), _) => length >= limit,
            ("maxLength", Some(length), _) => length <= limit,
            ("exclusiveMinimum", _, Some(number)) => number > limit,
            ("exclusiveMaximum", _, Some(number)) => number < limit,
            ("multipleOf", _, Some(number)) => (number / limit - (number / limit).round()).abs() < 1e-9,
            _ => true,
        };
        self.pattern.iter().zip(value.as_str()).all(|(pattern, text)| pattern.is_match(text))
            && self.numbers.iter().all(holds)
    }
}

impl Parameter {
    pub(super) fn has_same_values(&self, other: &Self) -> bool {
        let key = |p: &Self| (p.json, p.format.clone(), p.minimum, p.maximum);
        key(self) == key(other) && self.choices == other.choices
    }
}

/// The parameters of `schema`, or why no valid call can be made.
pub(super) fn read(schema: &Value, note: &mut dyn FnMut(String)) -> Result<Vec<Parameter>, String> {
    if !schema.is_null() && !schema.is_mapping() {
        return Err("its `parameters` are not an object".into());
    }
    let mut walk = ParameterWalk { root: schema, found: Vec::new(), visits: 0, note };
    let (schema, _) = walk.resolve(schema).ok_or("its `parameters` have a `$ref` that leads nowhere")?;
    walk.note_unsupported(schema, "the parameters");
    walk.object(schema, &Parameter { required: true, ..Parameter::default() }, 0)?;
    Ok(walk.found)
}

/// The parameter for `schema`, the schema of a plain value. Any other schema gives a text.
pub(super) fn plain(name: &str, schema: &Value) -> Parameter {
    let unknown = Parameter { slot: name.into(), path: vec![(name.into(), false)], ..Parameter::default() };
    let mut walk = ParameterWalk { root: schema, found: Vec::new(), visits: 0, note: &mut |_| {} };
    walk.property(schema, unknown.clone(), 0).ok().and_then(|()| walk.found.pop()).unwrap_or(unknown)
}

fn text(value: &Value) -> Option<Str> {
    match value {
        Value::String(text) => Some(tidy(text)).filter(|text| !text.is_empty()),
        Value::Bool(yes) => Some(if *yes { "True" } else { "False" }.into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

fn number(value: &Value) -> Option<f64> {
    text(value)?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn members(list: &Value) -> &[Value] {
    match list {
        Value::Null => &[],
        Value::Sequence(members) => members,
        one => std::slice::from_ref(one),
    }
}

struct ParameterWalk<'a> {
    root: &'a Value,
    found: Vec<Parameter>,
    visits: usize,
    note: &'a mut dyn FnMut(String),
}

impl<'a> ParameterWalk<'a> {
    /// The schema behind any references and alternatives, and whether it allows null.
    fn resolve(&self, mut schema: &'a Value) -> Option<(&'a Value, bool)> {
        let mut nullable = false;
        for _ in 0..MAX_DEPTH {
            let is_null = |option: &Value| option["type"] == "null";
            let options = alternatives(schema);
            nullable |= schema["nullable"] == true
                || options.iter().any(is_null)
                || schema["type"].is_null() && members(&schema["enum"]).contains(&Value::Null)
                || members(&schema["type"]).iter().any(|kind| kind == "null");
            schema = match (schema["$ref"].as_str(), options.iter().find(|option| !is_null(option))) {
                (Some(path), _) => path.strip_prefix("#/")?.split('/').try_fold(self.root, |at, key| at.get(key))?,
                (None, Some(option)) if schema["type"].is_null() => option,
                _ => return Some((schema, nullable)),
            };
        }
        None
    }

    fn note_unsupported(&mut self, schema: &Value, subject: &str) {
        let keys = schema.as_mapping().into_iter().flatten().filter_map(|(key, _)| key.as_str());
        let whole = |key: &str| key.starts_with("exclusiveM") && schema["type"] == "integer";
        let ignored = keys.filter(|key| !UNDERSTOOD.split(' ').any(|known| known == *key) && !whole(key));
        let ignored: Vec<String> = ignored.map(|key| format!("`{}`", tidy(key))).collect();
        if !ignored.is_empty() {
            (self.note)(format!(
                "{} of {subject} cannot be expressed; give only values that are allowed",
                ignored.join(", ")
            ));
        }
    }

    fn object(&mut self, schema: &'a Value, outer: &Parameter, depth: usize) -> Result<(), String> {
        for (key, property) in schema["properties"].as_mapping().into_iter().flatten() {
            self.visits += 1;
            if self.visits > MAX_VISITS || self.found.len() >= MAX_SLOTS {
                return Err(format!("it has more than {MAX_SLOTS} parameters"));
            }
            let is_listed = members(&schema["required"]).contains(key);
            let nullable = self.resolve(property).is_some_and(|(_, nullable)| nullable);
            let mut inner = Parameter { path: outer.path.clone(), ..Parameter::default() };
            inner.path.push((key.as_str().unwrap_or_default().into(), false));
            (inner.required, inner.or_null) = (is_listed && !nullable, is_listed && nullable);
            let (before, name) = (self.found.len(), dotted(&inner));
            if let Err(why) = self.property(property, inner, depth + 1) {
                self.found.truncate(before);
                if is_listed || self.visits > MAX_VISITS {
                    return Err(why);
                }
                (self.note)(format!("left out `{name}`, because {why}"));
            }
        }
        Ok(())
    }

    fn property(&mut self, outer: &'a Value, mut parameter: Parameter, depth: usize) -> Result<(), String> {
        let name = dotted(&parameter);
        let resolved = self.resolve(outer).filter(|_| depth < MAX_DEPTH);
        let (schema, _) = resolved.ok_or_else(|| format!("`{name}` nests too deep, or its `$ref` leads nowhere"))?;
        let get = |key: &str| outer.get(key).unwrap_or(&schema[key]);
        let kinds: Vec<&str> =
            members(&schema["type"]).iter().filter_map(Value::as_str).filter(|kind| *kind != "null").collect();
        if kinds.len() > 1 || alternatives(outer).iter().filter(|option| option["type"] != "null").count() > 1 {
            (self.note)(format!("`{name}` has several forms, and only the first is used"));
        }
        self.note_unsupported(schema, &format!("`{name}`"));
        parameter.description = text(get("description")).unwrap_or(parameter.description);
        let choices = members(schema.get("enum").unwrap_or(&schema["const"]));
        parameter.json = match (kinds.first().copied(), choices.first()) {
            (Some("array"), _) if schema["minItems"].as_u64() > Some(1) => {
                return Err(format!("`{name}` is a list that needs several members"));
            }
            (Some("array"), _) => {
                (self.note)(format!("`{name}` is a list, and will have one member"));
                let last = parameter.path.last_mut().filter(|(_, list)| !list);
                last.ok_or_else(|| format!("`{name}` is a list of lists"))?.1 = true;
                return self.property(&schema["items"], parameter, depth + 1);
            }
            (Some("object") | None, _) if schema.get("properties").is_some() => {
                return self.nested(schema, &parameter, depth);
            }
            (Some("object"), _) => return Err(format!("`{name}` is an object with no `properties`")),
            (Some("integer"), _) => JsonType::Integer,
            (Some("number"), _) | (None, Some(Value::Number(_))) => JsonType::Number,
            (Some("boolean"), _) | (None, Some(Value::Bool(_))) => JsonType::Boolean,
            (Some("string") | None, _) => JsonType::String,
            (Some(other), _) => return Err(format!("`{name}` has the unknown type `{}`", tidy(other))),
        };
        parameter.format = text(get("format")).filter(|_| parameter.json == JsonType::String).unwrap_or_default();
        if parameter.format == "date-time" {
            (self.note)(format!("`{name}` is a date with a time, which users will say as it is written"));
        }
        let bound = |key: &str, open: &str, inward: f64| {
            number(get(key))
                .or(number(get(open)).filter(|_| parameter.json == JsonType::Integer).map(|end| end + inward))
        };
        (parameter.minimum, parameter.maximum) =
            (bound("minimum", "exclusiveMinimum", 1.0), bound("maximum", "exclusiveMaximum", -1.0));
        parameter.limits = Limits::of(schema);
        parameter.choices = choices.iter().filter_map(text).collect();
        parameter.examples = members(get("examples")).iter().chain(members(get("example"))).filter_map(text).collect();
        parameter.default = text(get("default")).filter(|_| !parameter.required);
        parameter.slot = name.replace('.', "_").into();
        if parameter.slot.is_empty() || self.found.iter().any(|other| other.slot == parameter.slot) {
            return Err(format!("`{name}` has an empty name, or the name of another parameter"));
        }
        self.found.push(parameter);
        Ok(())
    }

    /// The members of an object. A user may give any optional slot alone, so an optional object
    /// whose members need each other cannot be expressed.
    fn nested(&mut self, schema: &'a Value, outer: &Parameter, depth: usize) -> Result<(), String> {
        let before = self.found.len();
        self.object(schema, outer, depth)?;
        let (inner, name) = (&mut self.found[before..], dotted(outer));
        let needed = inner.iter().any(|member| member.required);
        if outer.required || outer.or_null {
            // Every call must have the object, so one of its members becomes required.
            if !needed && !inner.iter().any(|member| member.or_null) {
                inner.iter_mut().take(1).for_each(|member| member.required = true);
            }
        } else if needed && inner.len() > 1 {
            return Err(format!("`{name}` is an optional object whose members need each other"));
        } else {
            inner.iter_mut().for_each(|member| member.required = false);
        }
        (self.note)(format!("`{name}` is an object, whose members become slots of their own"));
        Ok(())
    }
}

fn alternatives(schema: &Value) -> &[Value] {
    ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema.get(key)).map_or(&[], members)
}

fn dotted(parameter: &Parameter) -> String {
    parameter.path.iter().map(|(key, _)| tidy(key)).collect::<Vec<_>>().join(".")
}
