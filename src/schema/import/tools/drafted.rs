//! Checks a schema that a model drafted from a policy, before it is loaded.

use std::collections::BTreeSet;

use super::Tool;
use crate::io::Source;
use crate::io::yaml::{self, Node};
use crate::schema::build::listed;
use crate::schema::spec;
use crate::{Error, Place, Result, Str};

const FILE: &str = "schema.yaml";
const HEADER: &str = "# A model drafted this schema from policy.md. Check each TODO against the policy before you train on the dialogues.";
const REVIEW: &str = "# TODO: review this model-drafted";

/// The text of a drafted schema.
pub(crate) struct DraftedSchema(pub String);

fn source(text: &str) -> Source {
    Source::made(Place::file(FILE.as_ref()), "yaml", text.into())
}

/// Adds the line of each rule and each list of effects below `node`.
fn lines_to_review(node: &Node, found: &mut Vec<(usize, &'static str)>) {
    match node {
        Node::Text(_) => {}
        Node::List(members) => members.iter().for_each(|member| lines_to_review(member, found)),
        Node::Map(_) if node.get("that").is_some() => found.push((node.line(), "rule")),
        Node::Map(entries) => {
            for (key, value) in entries {
                found.extend((key.text == "effects").then_some((key.line, "change")));
                lines_to_review(value, found);
            }
        }
    }
}

impl DraftedSchema {
    /// `text` with a comment above each rule and effect. Comments from an earlier draft are replaced.
    pub fn marked(text: &str) -> Self {
        let is_ours = |line: &&str| *line == HEADER || line.trim_start().starts_with(REVIEW);
        let lines: Vec<&str> = [HEADER].into_iter().chain(text.lines().filter(|line| !is_ours(line))).collect();
        let mut reviewed = Vec::new();
        yaml::tree(&source(&lines.join("\n"))).iter().for_each(|tree| lines_to_review(tree, &mut reviewed));
        let mut marked = String::new();
        for (line, number) in lines.into_iter().zip(1..) {
            if let Some((_, what)) = reviewed.iter().find(|(at, _)| *at == number) {
                marked += &format!("{}{REVIEW} {what}\n", &line[..line.len() - line.trim_start().len()]);
            }
            marked.extend([line, "\n"]);
        }
        Self(marked)
    }

    /// Checks that the intents are `tools` with their parameters, and that the schema reads no file but
    /// `files`. Returns the names of the tools that it lacks.
    pub fn check(&self, tools: &[Tool], files: &[&str]) -> Result<Vec<Str>> {
        let (services, mut problems) = (spec::read(&source(&self.0))?.0, Error::default());
        for (name, service) in &services {
            let Some(records) = service.records.as_ref().filter(|_| service.table.is_none()) else {
                return Err(service.place.error(format!("`{name}` must have `records`, and no `table`")));
            };
            let Node::Map(collections) = &records.node else {
                return Err(service.place.error("write `records` as a mapping from names to collections"));
            };
            for (collection, given) in collections {
                if let Node::Text(file) = given.get("file").unwrap_or(given)
                    && !files.contains(&file.text.as_str())
                {
                    let remedy = format!("draw `{}` with `count` and `fields`", collection.text);
                    problems.add(service.place.on(file.line).error(format!("the project has no such file; {remedy}")));
                }
            }
            for (name, intent) in &service.intents.0 {
                let Some(tool) = tools.iter().find(|tool| tool.name == *name) else {
                    problems.add(intent.place.error(format!("no tool is called `{name}`; remove this intent")));
                    continue;
                };
                let taken: BTreeSet<&Str> = listed(&intent.required).chain(listed(&intent.optional)).collect();
                let properties = &tool.function["parameters"]["properties"];
                for unknown in taken.iter().filter(|parameter| properties.get(parameter.as_str()).is_none()) {
                    problems
                        .add(intent.place.error(format!("the tool `{name}` has no parameter `{unknown}`; remove it")));
                }
                let required = tool.parameters.iter().filter(|parameter| parameter.required);
                for (lacking, _) in required.map(|parameter| &parameter.path[0]) {
                    if !listed(&intent.required).any(|parameter| parameter == lacking) {
                        let message = format!("the tool `{name}` requires `{lacking}`; list it under `required`");
                        problems.add(intent.place.error(message));
                    }
                }
            }
        }
        let intents = || services.iter().flat_map(|(_, service)| &service.intents.0);
        let lacking = tools.iter().filter(|tool| intents().all(|(name, _)| *name != tool.name));
        problems.or(lacking.map(|tool| tool.name.clone()).collect())
    }
}
