//! Turns a schema of an OpenAPI document into plain JSON Schema with no references and no alternatives.

use serde_yaml::{Mapping, Value};

use crate::io::tidy;

/// How deep objects and lists are expanded, and how many references may lead to each other.
const MAX_DEPTH: usize = 6;
const MAX_REFERENCES: usize = 32;
/// The most schemas that are visited for one request or response. Above it, less depth is expanded.
const MAX_VISITS: usize = 1500;
/// The keywords that are copied as they are.
const COPIED: &str = "description format enum default minimum maximum exclusiveMinimum exclusiveMaximum multipleOf \
    minLength maxLength pattern minItems maxItems required readOnly writeOnly";

/// Whether a schema describes what is sent or what is returned.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Usage {
    Request,
    Response,
}

pub(super) struct Resolver<'a>(pub &'a Value);

pub(super) fn members(list: &Value) -> &[Value] {
    list.as_sequence().map_or(&[], Vec::as_slice)
}

/// The entries of a mapping. YAML reads a key such as `200` as a number, so keys are made texts.
pub(super) fn entries(mapping: &Value) -> impl Iterator<Item = (String, &Value)> {
    let text = |key: &Value| key.as_str().map(String::from).or(key.as_u64().map(|number| number.to_string()));
    mapping.as_mapping().into_iter().flatten().filter_map(move |(key, value)| Some((text(key)?, value)))
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

impl<'a> Resolver<'a> {
    /// The part of the document at a JSON Pointer in a URI fragment.
    fn target(&self, reference: &str) -> Result<&'a Value, String> {
        let shown = tidy(reference);
        let pointer = reference
            .strip_prefix("#/")
            .ok_or_else(|| format!("`{shown}` is outside this file; bundle the description into one file"))?;
        let pointer = percent_decoded(pointer);
        let child = |parent: &'a Value, key: &str| {
            let number = || key.parse::<usize>().ok().and_then(|number| parent.get(number));
            parent.get(key.replace("~1", "/").replace("~0", "~")).or_else(number)
        };
        let found = pointer.split('/').try_fold(self.0, child);
        found.ok_or_else(|| format!("the file has no `{shown}`; correct the `$ref`"))
    }

    /// The path item, parameter, body, response or example that `object` is or refers to.
    pub fn follow(&self, mut object: &'a Value) -> Result<&'a Value, String> {
        for _ in 0..MAX_REFERENCES {
            let Some(reference) = object["$ref"].as_str() else { return Ok(object) };
            object = self.target(reference)?;
        }
        Err("a `$ref` refers to itself; correct it".into())
    }

    /// The schema of a parameter or a media type, with the examples beside it moved to its plain values.
    pub fn schema_of(&self, owner: &'a Value, usage: Usage) -> Result<Value, String> {
        for depth in (1..=MAX_DEPTH).rev() {
            let mut expansion = Expansion { resolver: self, usage, open: Vec::new(), visits: 0 };
            let mut schema = expansion.expand(&owner["schema"], depth)?;
            if expansion.visits <= MAX_VISITS {
                let named = entries(&owner["examples"]).filter_map(|(_, example)| self.follow(example).ok());
                let examples = named.map(|example| &example["value"]).chain([&owner["example"]]);
                examples.for_each(|example| add_example(&mut schema, example));
                return Ok(schema);
            }
        }
        Err(format!("a schema has more than {MAX_VISITS} parts; simplify it"))
    }
}

struct Expansion<'a, 'r> {
    resolver: &'r Resolver<'a>,
    usage: Usage,
    /// The references that are being expanded.
    open: Vec<&'a str>,
    visits: usize,
}

fn null_schema() -> Value {
    Mapping::from_iter([("type".into(), "null".into())]).into()
}

impl<'a> Expansion<'a, '_> {
    /// A part that contains itself, or is deeper than `depth`, gets the type `null`.
    fn expand(&mut self, schema: &'a Value, depth: usize) -> Result<Value, String> {
        self.visits += 1;
        if self.visits > MAX_VISITS {
            return Ok(null_schema());
        }
        let mut parts = Vec::new();
        if let Some(reference) = schema["$ref"].as_str() {
            if self.open.contains(&reference) || self.open.len() == MAX_REFERENCES {
                return Ok(null_schema());
            }
            self.open.push(reference);
            parts.push(self.expand(self.resolver.target(reference)?, depth)?);
            self.open.pop();
            // OpenAPI 3.0 ignores the keywords beside a `$ref`, and 3.1 applies them.
            if self.resolver.0["openapi"].as_str().is_some_and(|version| version.starts_with("3.0")) {
                return Ok(parts.remove(0));
            }
        }
        for part in members(&schema["allOf"]) {
            parts.push(self.expand(part, depth)?);
        }
        for options in [members(&schema["oneOf"]), members(&schema["anyOf"])] {
            parts.extend(self.choose(options, depth)?);
        }
        let own = self.own_keywords(schema, depth)?;
        if own["type"] == "null" || own["type"].is_null() && !parts.is_empty() && parts.iter().all(is_null) {
            return Ok(null_schema());
        }
        let mut merged = Value::Mapping(Mapping::new());
        parts.into_iter().filter(|part| !is_null(part)).chain([own]).for_each(|part| merge(&mut merged, part));
        members(&schema["examples"]).iter().chain([&schema["example"]]).for_each(|one| add_example(&mut merged, one));
        self.drop_unused_properties(&mut merged);
        Ok(merged)
    }

    /// The first of `options` that is not `null`. Options that only list values are joined.
    fn choose(&mut self, options: &'a [Value], depth: usize) -> Result<Option<Value>, String> {
        let mut chosen: Option<Value> = None;
        for option in options {
            let option = self.expand(option, depth)?;
            match chosen.as_mut().filter(|first| !is_null(first)).map(|first| first.get_mut("enum")) {
                None => chosen = Some(option),
                Some(Some(Value::Sequence(values))) => values.extend_from_slice(members(&option["enum"])),
                Some(_) => break,
            }
        }
        Ok(chosen)
    }

    fn own_keywords(&mut self, schema: &'a Value, depth: usize) -> Result<Value, String> {
        let mut own = Mapping::new();
        let kind = members(&schema["type"]).iter().find(|kind| *kind != "null").unwrap_or(&schema["type"]);
        let implied = [("properties", "object"), ("items", "array")];
        let implied = implied.into_iter().find(|(key, _)| schema.get(key).is_some()).map(|(_, kind)| kind);
        let declared = kind.as_str().map(|kind| kind.trim().to_lowercase());
        let kind = declared.as_deref().or(implied);
        if depth == 0 && matches!(kind, Some("object" | "array")) {
            return Ok(null_schema());
        }
        own.extend(kind.map(|kind| ("type".into(), kind.into())));
        let copied = COPIED.split(' ').filter(|key| !schema[key].is_null());
        own.extend(copied.map(|key| (key.into(), schema[key].clone())));
        own.extend(schema.get("const").map(|value| ("enum".into(), vec![value.clone()].into())));
        // In OpenAPI 3.0, an exclusive limit is a flag on the inclusive one.
        for (flag, limit) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
            if schema[flag].is_bool() && own.shift_remove(flag) == Some(true.into()) {
                let value = own.shift_remove(limit);
                own.extend(value.map(|value| (flag.into(), value)));
            }
        }
        if kind == Some("array") {
            own.insert("items".into(), self.expand(&schema["items"], depth - 1)?);
        }
        if kind == Some("object") && schema.get("properties").is_some() {
            let mut properties = Mapping::new();
            for (name, property) in entries(&schema["properties"]) {
                properties.insert(name.into(), self.expand(property, depth - 1)?);
            }
            own.insert("properties".into(), properties.into());
        }
        Ok(own.into())
    }

    /// A request has no `readOnly` property and none that could not be expanded. A response has no `writeOnly` one.
    fn drop_unused_properties(&self, schema: &mut Value) {
        let Some(Value::Mapping(properties)) = schema.get_mut("properties") else { return };
        let mut dropped = Vec::new();
        properties.retain(|name, property| {
            let is_unused = match self.usage {
                Usage::Request => property["readOnly"] == true || is_null(property) || is_null(&property["items"]),
                Usage::Response => property["writeOnly"] == true,
            };
            dropped.extend(is_unused.then(|| name.clone()));
            !is_unused
        });
        if let Some(Value::Sequence(required)) = schema.get_mut("required") {
            required.retain(|name| !dropped.contains(name));
        }
    }
}

fn is_null(schema: &Value) -> bool {
    schema["type"] == "null"
}

/// Adds the keywords of `part` to `schema`, as `allOf` does.
fn merge(schema: &mut Value, part: Value) {
    let (Value::Mapping(known), Value::Mapping(added)) = (schema, part) else { return };
    for (key, value) in added {
        match (known.get_mut(&key), value) {
            (Some(Value::Sequence(names)), Value::Sequence(mut more)) if key == "required" => {
                more.retain(|name| !names.contains(name));
                names.extend(more);
            }
            (Some(inner), value @ Value::Mapping(_)) if inner.is_mapping() => merge(inner, value),
            (_, value) => _ = known.insert(key, value),
        }
    }
}

/// Adds each plain value of `example` to the `examples` of its schema. Where there is no schema, the
/// example gives the shape.
fn add_example(schema: &mut Value, example: &Value) {
    const MAX_EXAMPLES: usize = 12;
    let kind = match example {
        Value::Mapping(_) => "object",
        Value::Sequence(_) => "array",
        Value::String(_) => "string",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::Null | Value::Tagged(_) => return,
    };
    let Value::Mapping(keys) = schema else { return };
    let is_inferred = !keys.contains_key("type");
    let declared = keys.entry("type".into()).or_insert_with(|| kind.into()).clone();
    if declared != kind && !(declared == "number" && kind == "integer") {
        return;
    }
    let empty = || Value::Mapping(Mapping::new());
    match example {
        Value::Mapping(_) => {
            let is_open = is_inferred || !keys.contains_key("properties");
            let Value::Mapping(properties) = keys.entry("properties".into()).or_insert_with(empty) else { return };
            for (name, value) in entries(example) {
                if is_open || properties.contains_key(&name) {
                    add_example(properties.entry(name.into()).or_insert_with(empty), value);
                }
            }
        }
        Value::Sequence(values) => {
            let items = keys.entry("items".into()).or_insert_with(empty);
            values.iter().take(MAX_EXAMPLES).for_each(|value| add_example(items, value));
        }
        _ => {
            if let Value::Sequence(known) = keys.entry("examples".into()).or_insert(Value::Sequence(Vec::new()))
                && known.len() < MAX_EXAMPLES
                && !known.contains(example)
            {
                known.push(example.clone());
            }
        }
    }
}
