//! Rewrites the parameters of a tool as standard JSON Schema. Definitions that were made from Python
//! code use its type names, and Gemini's use capitals.

use serde_yaml::{Mapping, Value};

/// The longest type name that is read. This also limits how deep it nests.
const MAX_TYPE_NAME: usize = 500;

/// `parameters` as standard JSON Schema. A schema that is standard already stays as it is.
pub(super) fn standardize(mut parameters: Value) -> Value {
    let is_parameter = |(key, value): (&Value, &Value)| key != "properties" && value["type"].is_string();
    if parameters.as_mapping().is_some_and(|keys| !keys.is_empty() && keys.iter().all(is_parameter)) {
        parameters = object_of(parameters);
    }
    rewrite(&mut parameters);
    parameters
}

/// The object for parameters that are listed by name. As in Python, one with a default is optional.
fn object_of(properties: Value) -> Value {
    let is_required = |property: &Value| {
        let optional = property["type"].as_str().is_some_and(|name| name.to_lowercase().contains("optional"));
        property["required"].as_bool().unwrap_or(!optional && property.get("default").is_none())
    };
    let listed = properties.as_mapping().into_iter().flatten();
    let required = listed.filter(|(_, property)| is_required(property)).map(|(name, _)| name.clone()).collect();
    mapping([("type", "object".into()), ("properties", properties), ("required", Value::Sequence(required))]).into()
}

fn mapping<const N: usize>(entries: [(&str, Value); N]) -> Mapping {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

fn rewrite(schema: &mut Value) {
    let Some(keys) = schema.as_mapping_mut() else { return };
    keys.retain(|key, value| match key.as_str().unwrap_or_default() {
        "default" | "const" => true,
        "required" => value.is_sequence(),
        "format" => value.is_string() && *value != "enum",
        _ => !value.is_null(),
    });
    match keys.get("type").cloned() {
        Some(Value::String(name)) if name.len() <= MAX_TYPE_NAME => {
            let read = from_type_name(&name);
            keys.retain(|key, _| key != "type" || read.contains_key("type"));
            for (key, value) in read {
                if key == "type" || !keys.contains_key(&key) {
                    keys.insert(key, value);
                }
            }
        }
        Some(Value::Sequence(names)) => {
            let standard = |name: &Value| simple_type(name.as_str()?).map(|(kind, _)| kind.into());
            keys["type"] = names.iter().map(|name| standard(name).unwrap_or_else(|| name.clone())).collect();
        }
        _ => {}
    }
    rewrite_default(keys);
    for (key, value) in keys {
        match (key.as_str().unwrap_or_default(), value) {
            ("properties" | "$defs" | "definitions", Value::Mapping(members)) => members.values_mut().for_each(rewrite),
            ("anyOf" | "oneOf" | "allOf", Value::Sequence(members)) => members.iter_mut().for_each(rewrite),
            ("items" | "additionalProperties", inner) => rewrite(inner),
            // Gemini writes these counts as text.
            ("minItems" | "maxItems" | "minLength" | "maxLength", count) => {
                if let Some(number) = count.as_str().and_then(|text| text.parse::<u64>().ok()) {
                    *count = number.into();
                }
            }
            _ => {}
        }
    }
}

/// Removes a default of "None", and gives one that is written as text the type of its parameter.
fn rewrite_default(keys: &mut Mapping) {
    let Some(default) = keys.get("default").and_then(Value::as_str).map(String::from) else { return };
    let is_listed =
        keys.get("enum").and_then(Value::as_sequence).is_some_and(|all| all.contains(&default.as_str().into()));
    let kind = keys.get("type").and_then(|kind| kind.get(0).unwrap_or(kind).as_str());
    let value = match kind {
        _ if is_listed => return,
        _ if matches!(default.as_str(), "None" | "null") => None,
        Some("integer" | "number" | "boolean") => serde_json::from_str::<Value>(&default.to_lowercase()).ok(),
        _ => return,
    };
    match value {
        Some(value) => keys["default"] = value,
        None => _ = keys.shift_remove("default"),
    }
}

/// The JSON type and the format for a name that has no arguments.
fn simple_type(name: &str) -> Option<(&'static str, Option<&'static str>)> {
    Some(match name.rsplit('.').next()?.to_lowercase().as_str() {
        "str" | "string" => ("string", None),
        "int" | "integer" | "long" => ("integer", None),
        "float" | "double" | "decimal" | "number" => ("number", None),
        "bool" | "boolean" => ("boolean", None),
        "list" | "tuple" | "set" | "frozenset" | "sequence" | "iterable" | "array" => ("array", None),
        "dict" | "mapping" | "object" => ("object", None),
        "none" | "nonetype" | "null" => ("null", None),
        "date" => ("string", Some("date")),
        "time" => ("string", Some("time")),
        "datetime" => ("string", Some("date-time")),
        "uuid" => ("string", Some("uuid")),
        _ => return None,
    })
}

/// The parts of `text` between the `separator`s that are outside brackets and quotes.
fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut quote) = (0, None);
    let separates = |c: char| {
        match c {
            _ if quote.is_some() => quote = quote.filter(|&open| open != c),
            '\'' | '"' => quote = Some(c),
            '[' | '(' => depth += 1,
            ']' | ')' => depth -= 1,
            _ => {}
        }
        c == separator && depth == 0 && quote.is_none()
    };
    text.split(separates).map(str::trim).collect()
}

/// The schema for a name such as `int`, `List[str]`, `float | None` or `str, optional`. An unknown
/// name is kept, so that it can be reported.
fn from_type_name(name: &str) -> Mapping {
    let name = split(name, ',')[0];
    if let options @ [_, _, ..] = &split(name, '|')[..] {
        return union(options);
    }
    let generic = name.strip_suffix(']').and_then(|name| name.split_once('['));
    let (head, arguments) = generic.map_or((name, Vec::new()), |(head, inner)| (head.trim(), split(inner, ',')));
    match (head.rsplit('.').next().unwrap_or(head).to_lowercase().as_str(), simple_type(head), &arguments[..]) {
        ("any", ..) => Mapping::new(),
        ("optional", _, [inner]) => union(&[inner, "None"]),
        ("union", _, [_, ..]) => union(&arguments),
        ("annotated", _, [inner, ..]) => from_type_name(inner),
        ("literal", _, [_, ..]) => {
            let values = arguments.iter().map(|value| serde_yaml::from_str(value).unwrap_or_else(|_| (*value).into()));
            mapping([("enum", Value::Sequence(values.filter(|value: &Value| value != "None").collect()))])
        }
        (_, Some(("array", _)), [member, rest @ ..]) => {
            let mut list = mapping([("type", "array".into()), ("items", from_type_name(member).into())]);
            list.extend((!matches!(rest, [] | ["..."])).then(|| ("minItems".into(), arguments.len().into())));
            list
        }
        (_, Some((kind, Some(format))), _) => mapping([("type", kind.into()), ("format", format.into())]),
        (_, known, _) => mapping([("type", known.map_or(name, |(kind, _)| kind).into())]),
    }
}

/// The schema of the first option that is not `None`, with the types of all of them.
fn union(options: &[&str]) -> Mapping {
    let mut schemas: Vec<Mapping> = options.iter().map(|option| from_type_name(option)).collect();
    schemas.sort_by_key(|schema| schema.get("type").is_some_and(|kind| kind == "null"));
    let mut kinds: Vec<Value> = Vec::new();
    for kind in schemas.iter().filter_map(|schema| schema.get("type")) {
        for kind in kind.as_sequence().map_or(std::slice::from_ref(kind), Vec::as_slice) {
            kinds.extend((!kinds.contains(kind)).then(|| kind.clone()));
        }
    }
    let mut first = schemas.swap_remove(0);
    if first.contains_key("type") {
        first["type"] = kinds.into();
    } else if let Some(Value::Sequence(values)) = first.get_mut("enum").filter(|_| kinds.contains(&"null".into())) {
        values.push(Value::Null);
    }
    first
}
