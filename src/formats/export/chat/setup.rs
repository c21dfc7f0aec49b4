//! What an assistant is given before a conversation: its tools and its system message.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::policy;
use super::tools::ToolSet;
use crate::Result;
use crate::formats::export::options::Options;
use crate::io::{MAX_DOCUMENT_MB, Source};
use crate::schema::{self, Schema, Service};

pub(crate) struct ChatSetup {
    pub tool_set: ToolSet,
    /// The start of the system message.
    system: String,
    /// The text of the user's policy file.
    policy: Option<String>,
}

/// The first of the `schemas` that is a file of tool definitions.
pub(crate) fn tools_file(schemas: &[PathBuf]) -> Option<PathBuf> {
    let read = |path: &Path| Source::read(path, MAX_DOCUMENT_MB).ok();
    schemas
        .iter()
        .find(|path| read(path).is_some_and(|source| schema::parse(&source, &mut Vec::new()).is_some()))
        .cloned()
}

impl ChatSetup {
    /// With `for_template`, each tool has a description and parameters, which some chat templates require.
    pub fn new(schema: &Schema, options: &Options, for_template: bool) -> Result<Self> {
        let tool_set = ToolSet::new(schema, options.tools.as_deref(), for_template)?;
        let read =
            |path| Source::read(path, MAX_DOCUMENT_MB)?.text().map(|text| text.replace("\r\n", "\n").trim().to_owned());
        Ok(Self { tool_set, system: options.system.clone(), policy: options.policy.as_deref().map(read).transpose()? })
    }

    pub fn has_own_policy(&self) -> bool {
        self.policy.is_some()
    }

    /// The system message, with the day and the policies of `services`.
    pub fn system_message<'a>(&'a self, today: Option<Date>, services: impl Iterator<Item = &'a Service>) -> String {
        let today = today.map_or(String::new(), |day| format!(" Today is {:?}, {day}.", day.weekday()));
        let stated = services
            .filter_map(|service| policy::statement(service, |intent| self.tool_set.name(&service.name, intent)));
        let policies = self.policy.clone().map_or_else(|| stated.collect(), |policy| vec![policy]);
        [vec![format!("{}{today}", self.system)], policies].concat().join("\n\n").trim().to_owned()
    }
}
