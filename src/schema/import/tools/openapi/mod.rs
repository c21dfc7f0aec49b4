//! Reads the operations of an OpenAPI 3 description as tool definitions.

mod resolver;

use serde_yaml::{Mapping, Value};

use super::hints::{HINTS, identifier, singular};
use crate::io::{Source, tidy, yaml};
use crate::schema::hints::words;
use crate::{Place, Result};
use resolver::{Resolver, Usage, entries, members};

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];
/// Nobody can review a project with more operations than this.
const MAX_OPERATIONS: usize = 1000;
/// The longest name that OpenAI takes for a function, less room for a number.
const MAX_NAME: usize = 59;

/// A part of a path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Segment {
    Literal(String),
    /// The name that the parameter has in the tool.
    Parameter(String),
}

/// What OpenAPI says about a tool beyond its definition.
#[derive(Clone, Debug)]
pub(crate) struct Operation {
    /// The HTTP method, in lower case.
    pub method: &'static str,
    pub path: Vec<Segment>,
    /// The schemas of the first successful response and of the 404 response. Each is null if it has no JSON body.
    pub result: Value,
    pub not_found: Value,
    /// The title of the API.
    pub title: String,
}

/// An operation, and its definition in the shape of Chat Completions.
pub(super) struct Definition {
    pub function: Value,
    pub operation: Operation,
    pub place: Place,
}

/// The definitions of `source`, if it is an API description. `notes` gets the operations that are left out.
pub(super) fn read(source: &Source, notes: &mut Vec<String>) -> Option<Result<Vec<Definition>>> {
    let text = source.text().ok()?;
    let version = regex::Regex::new(r#"(?mR)(^["']?|[{,]\s*")(openapi|swagger)["']?\s*:\s*["']?\d"#);
    version.expect("the pattern is valid").find(&text)?;
    let document = if text.trim_start().starts_with('{') { source.json::<Value>() } else { yaml::typed(source) };
    match document {
        Ok(document) if document.get("openapi").or(document.get("swagger")).is_none() => None,
        document => Some(document.and_then(|document| definitions(document, &text, &source.place, notes))),
    }
}

fn definitions(mut document: Value, text: &str, file: &Place, notes: &mut Vec<String>) -> Result<Vec<Definition>> {
    document.apply_merge().map_err(|cause| file.error(format!("{cause}; correct the `<<` key")))?;
    let version = document["openapi"].as_f64().map(|number| format!("{number:.1}"));
    let version = version.or(document["openapi"].as_str().map(String::from)).unwrap_or_default();
    if !version.starts_with("3.") {
        return Err(file.error("only OpenAPI 3 can be read; convert this description to version 3.0 or 3.1"));
    }
    document["openapi"] = version.into();
    let (resolver, mut found, mut count) = (Resolver(&document), Vec::<Definition>::new(), 0);
    let (mut rest, mut line) = (text, 1);
    for (path, item) in entries(&document["paths"]).filter(|(path, _)| path.starts_with('/')) {
        let is_key = |at: &usize| rest[at + path.len()..].trim_start_matches(['"', '\'', ' ']).starts_with(':');
        if let Some(at) = rest.match_indices(&path).map(|(at, _)| at).find(is_key) {
            (line, rest) = (line + rest[..at].matches('\n').count(), &rest[at..]);
        }
        let (place, shown) = (file.on(line), tidy(&path));
        let item =
            resolver.follow(item).map_err(|why| notes.push(format!("{place}: left out `{shown}`, because {why}")));
        let Ok(item) = item else { continue };
        for method in METHODS.into_iter().filter(|method| item[method].is_mapping()) {
            count += 1;
            if count > MAX_OPERATIONS {
                let remedy = "keep only the `paths` that the assistant needs";
                return Err(file.error(format!("the API has more than {MAX_OPERATIONS} operations; {remedy}")));
            }
            let is_taken = |name: &str| found.iter().any(|other| other.function["name"] == name);
            match define(&resolver, method, &path, item, &is_taken) {
                Ok((function, operation)) => found.push(Definition { function, operation, place: place.clone() }),
                Err(why) => notes.push(format!("{place}: left out `{} {shown}`, because {why}", method.to_uppercase())),
            }
        }
    }
    if count == 0 && notes.is_empty() {
        return Err(file.error("the API has no operations; add them under `paths`"));
    }
    Ok(found)
}

/// The segments of `path`. A parameter with a general name, such as `id`, is named after the segment before it.
fn segments(path: &str) -> Vec<(Segment, &str)> {
    let mut all: Vec<(Segment, &str)> = Vec::new();
    for (at, part) in path.split(['{', '}']).enumerate() {
        if at % 2 == 0 {
            let literals = part.split(['/', ':']).filter(|literal| !words(literal).is_empty());
            let literals = literals.filter(|literal| !HINTS.path_prefix.fits(&words(literal)));
            all.extend(literals.map(|literal| (Segment::Literal(literal.into()), literal)));
            continue;
        }
        let name = match all.last() {
            Some((Segment::Literal(owner), _)) if HINTS.general_key.fits(&words(part)) => {
                format!("{}_{}", singular(&words(owner)), words(part))
            }
            _ => part.into(),
        };
        all.push((Segment::Parameter(identifier(&name)), part));
    }
    all
}

/// A name for an operation with no `operationId`, such as `list_pets` or `cancel_order`.
fn derived_name(method: &str, path: &[Segment]) -> String {
    let literal = |segment: &Segment| if let Segment::Literal(text) = segment { Some(words(text)) } else { None };
    let mut literals = path.iter().rev().filter_map(literal);
    let last = literals.next().unwrap_or_else(|| "root".into());
    let owner = literals.next().map(|owner| singular(&owner)).unwrap_or_default();
    let (is_item, one) = (matches!(path.last(), Some(Segment::Parameter(_))), singular(&last));
    match method {
        "get" if is_item => format!("get {one}"),
        "get" if one != last => format!("list {owner} {last}"),
        "get" if HINTS.searches.fits(&last) || HINTS.reads.fits(&last) => format!("{last} {owner}"),
        "get" => format!("get {owner} {last}"),
        "post" if !is_item && one != last && !last.contains(' ') => format!("create {one}"),
        "post" if !is_item => format!("{last} {owner}"),
        "delete" => format!("delete {one}"),
        _ if is_item => format!("update {one}"),
        _ => format!("update {owner} {last}"),
    }
}

/// The JSON form of a body or a response. A request may also be a form.
fn media_type(owner: &Value, usage: Usage) -> Option<&Value> {
    let find = |part: &str| entries(&owner["content"]).find(|(name, _)| name.contains(part)).map(|(_, media)| media);
    find("json").or(find("*/*")).or(find("form").filter(|_| usage == Usage::Request))
}

fn define<'a>(
    resolver: &Resolver<'a>,
    method: &'static str,
    path: &str,
    item: &'a Value,
    is_taken: &dyn Fn(&str) -> bool,
) -> Result<(Value, Operation), String> {
    let (operation, segments) = (&item[method], segments(path));
    let parameters = parameters(resolver, item, operation, &segments)?;
    let path: Vec<Segment> = segments.into_iter().map(|(segment, _)| segment).collect();
    let given = operation["operationId"].as_str().map_or_else(|| derived_name(method, &path), String::from);
    let parts =
        given.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').filter(|part| !part.is_empty());
    let mut base = parts.collect::<Vec<_>>().join("_");
    base.truncate(MAX_NAME);
    let base = if base.is_empty() { method.into() } else { base };
    let names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base}_{number}")));
    let name = names.into_iter().find(|name| !is_taken(name)).unwrap_or_default();
    let description = ["summary", "description"].iter().find_map(|key| operation[key].as_str()).unwrap_or_default();
    let response = |codes: &dyn Fn(&str) -> bool| {
        let Some((_, found)) = entries(&operation["responses"]).find(|(code, _)| codes(code)) else { return Ok(None) };
        let media = media_type(resolver.follow(found)?, Usage::Response);
        media.map_or(Ok(Value::Null), |media| resolver.schema_of(media, Usage::Response)).map(Some)
    };
    let result = response(&|code| code.starts_with('2'))?;
    let mut not_found = response(&|code| code == "404")?;
    if not_found.is_none() && result.is_some() {
        not_found = response(&|code| code == "4XX" || code == "default")?;
    }
    let result = result.map_or_else(|| response(&|code| code == "default"), |result| Ok(Some(result)))?;
    let title = resolver.0["info"]["title"].as_str().unwrap_or_default().into();
    let function =
        [("name", name.into()), ("description", tidy(description).as_str().into()), ("parameters", parameters)];
    let (result, not_found) = (result.unwrap_or_default(), not_found.unwrap_or_default());
    Ok((mapping(function), Operation { method, path, result, not_found, title }))
}

fn mapping<const N: usize>(entries: [(&str, Value); N]) -> Value {
    Value::Mapping(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

/// One object with the parameters of the path, the query and the body. Headers and cookies are set by
/// the program that makes the request, and not by the assistant.
fn parameters<'a>(
    resolver: &Resolver<'a>,
    item: &'a Value,
    operation: &'a Value,
    segments: &[(Segment, &str)],
) -> Result<Value, String> {
    let (mut properties, mut required) = (Mapping::new(), Vec::<Value>::new());
    let mut add = |name: &str, schema: Value, is_required: bool| {
        if !properties.contains_key(name) {
            properties.insert(name.into(), schema);
            required.extend(is_required.then(|| name.into()));
        }
    };
    // The operation's own parameters come first, because they override those of the path item.
    let listed = members(&operation["parameters"]).iter().chain(members(&item["parameters"]));
    let listed = listed.map(|parameter| resolver.follow(parameter)).collect::<Result<Vec<_>, _>>()?;
    let schema = |parameter: &'a Value| {
        let mut schema =
            resolver.schema_of(media_type(parameter, Usage::Request).unwrap_or(parameter), Usage::Request)?;
        if let Some(description) = parameter["description"].as_str() {
            schema["description"] = description.into();
        }
        Ok::<_, String>(schema)
    };
    for (segment, written) in segments {
        let Segment::Parameter(name) = segment else { continue };
        let declared = listed.iter().find(|parameter| parameter["in"] == "path" && parameter["name"] == *written);
        add(name, declared.map_or(Ok(mapping([("type", "string".into())])), |parameter| schema(parameter))?, true);
    }
    for parameter in listed.iter().filter(|parameter| parameter["in"] == "query") {
        let name = parameter["name"].as_str().ok_or("a parameter has no `name`; give it one")?;
        add(&identifier(name), schema(parameter)?, parameter["required"] == true);
    }
    let body = resolver.follow(&operation["requestBody"])?;
    match media_type(body, Usage::Request).map(|media| resolver.schema_of(media, Usage::Request)).transpose()? {
        Some(schema) if schema.get("properties").is_some() => {
            for (name, property) in entries(&schema["properties"]) {
                let is_required = members(&schema["required"]).iter().any(|other| *other == name);
                if is_required && property["format"] == "binary" {
                    return Err("it uploads a file".into());
                }
                add(&identifier(&name), property.clone(), is_required);
            }
        }
        Some(schema) => add("body", schema, body["required"] == true),
        None if body["required"] == true => return Err("its body is neither JSON nor a form".into()),
        None => {}
    }
    Ok(mapping([("type", "object".into()), ("properties", properties.into()), ("required", required.into())]))
}
