//! Makes a project from tool definitions, with a first guess at what they do not say: which tools
//! belong together, what kind each is, what it returns, and which values its parameters take.

mod api;
mod slot;
mod values;

use std::fmt::Write;

use serde_json::json;

use super::advice::ToolAdvice;
use super::hints::HINTS;
use super::parameter::Parameter;
use super::{Tool, subject};
use crate::io::yaml_quoting::{list, scalar};
use crate::schema::IntentKind;
use crate::schema::hints::{self, words};
use crate::schema::spec::SlotSpec;
use crate::schema::value::Type;
use crate::{Pairs, Str};
use slot::{MARK, SAMPLE_VALUES, SlotDraft};

/// The files of a project.
pub(crate) struct ProjectScaffold {
    /// The text of `schema.yaml`.
    pub schema: String,
    /// The tables or records, each with its path in the project.
    pub data: Vec<(String, String)>,
    pub is_stateful: bool,
}

impl ProjectScaffold {
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let data = self.data.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        data.chain([("schema.yaml", self.schema.as_str())])
    }

    /// How many guesses the schema marks for review.
    pub fn guesses(&self) -> usize {
        self.schema.matches(MARK).count()
    }
}

/// A tool of the service that is being written.
struct Member<'a> {
    tool: &'a Tool,
    advice: &'a ToolAdvice,
    kind: IntentKind,
    /// The words of its name that say what it is about.
    subject: Vec<String>,
}

/// The project for `tools`. It is stateful if they come from an OpenAPI description.
/// `advice` is for the tools in order, and may be empty.
pub(crate) fn scaffold(tools: &[Tool], advice: &[ToolAdvice]) -> ProjectScaffold {
    let none = ToolAdvice::default();
    let members = tools.iter().enumerate().map(|(at, tool)| {
        let advice = advice.get(at).unwrap_or(&none);
        Member { tool, advice, kind: tool.kind(advice.kind), subject: subject(tool) }
    });
    let mut yaml = "# Made from tool definitions. Each TODO marks a guess: correct it before you train on the dialogues.\nservices:\n".to_owned();
    let mut files = Vec::new();
    let operations: Vec<_> = tools.iter().filter_map(|tool| Some((tool, tool.operation.as_ref()?))).collect();
    if !operations.is_empty() {
        let advised = advice.iter().flat_map(|advice| advice.values.0.iter().cloned()).collect();
        api::write(&operations, &advised, &mut yaml, &mut files);
        return ProjectScaffold { schema: yaml, data: files, is_stateful: true };
    }
    for (name, members) in grouped(members.collect()) {
        let mut service = ScaffoldService { name: &name, slots: Vec::new(), intents: String::new() };
        service.add_parameters(&members);
        members.iter().for_each(|member| service.add_intent(member, &members));
        let table = service.table();
        _ = writeln!(yaml, "  {}:", scalar(&name));
        table.iter().for_each(|(file, _)| _ = writeln!(yaml, "    table: {file}  {MARK}: its rows are made up"));
        let slots: String = service.slots.iter().map(SlotDraft::to_yaml).collect();
        _ = write!(yaml, "    slots:\n{slots}    intents:\n{}", service.intents);
        files.extend(table);
    }
    ProjectScaffold { schema: yaml, data: files, is_stateful: false }
}

/// Groups the tools into services: one for each thing that is searched, with the tools that name that
/// thing. Any other tool is grouped by the word of its subject that most tools share.
fn grouped(members: Vec<Member<'_>>) -> Vec<(String, Vec<Member<'_>>)> {
    let searches = members.iter().filter(|member| member.kind == IntentKind::Search);
    let searched: Vec<&String> = searches.filter_map(|member| member.subject.last()).collect();
    let name = |member: &Member<'_>| {
        let takes = |thing: &str| member.tool.parameters.iter().any(|parameter| identifies(parameter, thing));
        let own = member.subject.last().filter(|_| member.kind == IntentKind::Search);
        let found =
            searched.iter().find(|thing| member.subject.contains(thing)).or(searched.iter().find(|thing| takes(thing)));
        let shared = |word: &&String| members.iter().filter(|other| other.subject.contains(word)).count();
        own.or(found.copied()).or(member.subject.iter().max_by_key(shared)).cloned().unwrap_or_default()
    };
    let names: Vec<String> = members.iter().map(name).collect();
    let mut groups: Vec<(String, Vec<Member<'_>>)> = Vec::new();
    for (name, member) in names.into_iter().zip(members) {
        match groups.iter_mut().find(|(known, _)| *known == name) {
            Some((_, group)) => group.push(member),
            None => groups.push((name, vec![member])),
        }
    }
    groups
}

/// Whether `parameter` says which `thing` is meant, as `hotel_id` does.
fn identifies(parameter: &Parameter, thing: &str) -> bool {
    let name = words(&parameter.slot);
    let is_name_or_id = hints::HINTS.name.fits(&name) || hints::HINTS.identifier.fits(&name);
    name == thing || is_name_or_id && name.strip_prefix(thing).is_some_and(|rest| rest.matches(' ').count() == 1)
}

struct ScaffoldService<'a> {
    name: &'a str,
    slots: Vec<SlotDraft>,
    intents: String,
}

impl ScaffoldService<'_> {
    fn slot(&mut self, name: &str) -> Option<&mut SlotDraft> {
        self.slots.iter_mut().find(|slot| slot.name == name)
    }

    fn add_parameters(&mut self, members: &[Member<'_>]) {
        for member in members {
            for parameter in &member.tool.parameters {
                if self.slot(&parameter.slot).is_none() {
                    let advised = member.advice.values.get(&parameter.slot);
                    self.slots.push(SlotDraft::new(
                        self.name,
                        &parameter.slot,
                        super::slot(parameter),
                        parameter,
                        advised,
                    ));
                }
            }
        }
    }

    /// Adds a slot that a call returns, unless there is one of that name.
    fn add_result(&mut self, name: &str, advised: Option<&Vec<Str>>) -> Str {
        let name = Str::from(words(name).replace(' ', "_"));
        if self.slot(&name).is_none() {
            self.slots.push(SlotDraft::new(self.name, &name, SlotSpec::default(), &Parameter::default(), advised));
        }
        name
    }

    fn add_intent(&mut self, member: &Member<'_>, all: &[Member<'_>]) {
        let Member { tool, advice, kind, .. } = member;
        let is_parameter = |name: &str| {
            all.iter().flat_map(|other| &other.tool.parameters).any(|known| words(&known.slot) == words(name))
        };
        let advised = advice
            .results
            .0
            .iter()
            .filter(|(name, values)| !is_parameter(name) && !words(name).is_empty() && !values.is_empty());
        let mut results: Vec<Str> = advised.map(|(name, values)| self.add_result(name, Some(values))).collect();
        if *kind == IntentKind::Search {
            results = self.add_columns(member, all, results);
        } else if results.is_empty() {
            let name = if *kind == IntentKind::Lookup { member.subject.join("_") } else { "reference".into() };
            results.push(self.add_result(&if is_parameter(&name) { format!("{name}_result") } else { name }, None));
        }
        if *kind == IntentKind::Transaction {
            results.extend(tool.parameters.iter().map(|parameter| parameter.slot.clone()));
        }
        let named = |required: bool| {
            let chosen = tool.parameters.iter().filter(|parameter| parameter.required == required);
            Some(list(chosen.map(|parameter| &parameter.slot))).filter(|names| names != "[]")
        };
        let defaults =
            tool.parameters.iter().filter_map(|parameter| Some((&parameter.slot, parameter.default.as_ref()?)));
        let defaults: Vec<String> =
            defaults.map(|(slot, value)| format!("{}: {}", scalar(slot), scalar(value))).collect();
        let keys = [
            ("description", (!tool.description.is_empty()).then(|| scalar(&tool.description))),
            ("kind", json!(kind).as_str().map(|kind| format!("{kind}  {MARK}: search, lookup or transaction?"))),
            ("required", named(true)),
            ("optional", named(false)),
            ("defaults", (!defaults.is_empty()).then(|| format!("{{{}}}", defaults.join(", ")))),
            ("results", Some(format!("{}  {MARK}: what does it return?", list(&results)))),
        ];
        _ = writeln!(self.intents, "      {}:", scalar(&tool.name));
        for (key, value) in keys {
            value.iter().for_each(|value| _ = writeln!(self.intents, "        {key}: {value}"));
        }
    }

    /// Adds a column for each value that a search returns or filters by, and returns those columns.
    fn add_columns(&mut self, search: &Member<'_>, all: &[Member<'_>], advised: Vec<Str>) -> Vec<Str> {
        let thing = self.name;
        let keys =
            all.iter().flat_map(|member| &member.tool.parameters).filter(|parameter| identifies(parameter, thing));
        let mut columns: Vec<Str> = keys.map(|parameter| parameter.slot.clone()).chain(advised).collect();
        let is_name = |slot: &Str| hints::HINTS.name.fits(&words(slot)) || slot == thing;
        let name = columns.iter().find(|slot| is_name(slot)).cloned();
        let name = name.unwrap_or_else(|| self.add_result(&format!("{thing}_name"), None));
        if let Some(slot) = self.slot(&name)
            && slot.todo == Some(SAMPLE_VALUES)
            && slot.spec.values.as_ref().is_none_or(|values| values.len() < HINTS.names.len())
        {
            slot.spec.values = Some(HINTS.names.iter().map(Str::to_string).collect());
        }
        columns.insert(0, name);
        for parameter in &search.tool.parameters {
            let kind = super::slot(parameter).kind;
            if kind.is_none_or(|kind| !kind.is_ordered()) {
                columns.push(parameter.slot.clone());
            } else if matches!(kind, Some(Type::Number | Type::Money)) {
                columns.extend(self.add_limited_column(&parameter.slot));
            }
        }
        let mut seen = foldhash::HashSet::default();
        columns.retain(|column| seen.insert(column.clone()));
        self.slots.iter_mut().for_each(|slot| slot.in_table |= columns.contains(&slot.name));
        columns
    }

    /// For a limit such as `max_price`, the column that it filters.
    fn add_limited_column(&mut self, limit: &Str) -> Option<Str> {
        use crate::schema::value::Compare::{AtLeast, AtMost};
        let about = words(limit);
        let (pattern, compare) = [(&HINTS.at_most, AtMost), (&HINTS.at_least, AtLeast)]
            .into_iter()
            .find(|(pattern, _)| pattern.fits(&about))?;
        let (first, rest) = about.split_once(' ')?;
        let column =
            if pattern.fits(&format!("{first} ")) { rest } else { about.rsplit_once(' ')?.0 }.replace(' ', "_");
        let spec = &mut self.slot(limit)?.spec;
        let shown = SlotSpec { description: None, ..spec.clone() };
        (spec.column, spec.compare) = (Some(column.clone()), Some(compare));
        if self.slot(&column).is_none() {
            self.slots.push(SlotDraft { in_table: true, ..SlotDraft::given(&column, shown) });
        }
        Some(column.into())
    }

    /// The name and the text of its table: CSV, unless a spreadsheet would take a cell for a formula.
    fn table(&self) -> Option<(String, String)> {
        let columns: Vec<&SlotDraft> = self.slots.iter().filter(|slot| slot.in_table).collect();
        let row = |row| columns.iter().enumerate().map(|(at, slot)| (slot.name.clone(), slot.cell(row, at))).collect();
        let rows: Vec<Pairs<String>> = (0..HINTS.names.len()).map(row).collect();
        let mut cells = rows.iter().flat_map(|row| &row.0).flat_map(|(name, cell)| [name.as_str(), cell]).peekable();
        cells.peek()?;
        if cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])) {
            let lines = rows.iter().map(|row| serde_json::to_string(row).expect("it is plain data") + "\n");
            return Some((format!("{}.jsonl", self.name), lines.collect()));
        }
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(columns.iter().map(|slot| slot.name.as_str())).ok()?;
        rows.iter().try_for_each(|row| csv.write_record(row.0.iter().map(|(_, cell)| cell))).ok()?;
        Some((format!("{}.csv", self.name), String::from_utf8(csv.into_inner().ok()?).ok()?))
    }
}
