//! Converts between the JSON values of calls and the canonical texts of labels.

use crate::Str;
use crate::io::tidy;
use crate::rules::Json;
use crate::schema::Slot;
use crate::schema::value::{Type, truth};

impl Slot {
    /// The JSON value of a canonical text. A list or an object is canonical as its JSON text.
    pub(crate) fn to_json(&self, canonical: &str) -> Json {
        let parsed = match self.kind {
            _ if canonical.starts_with(['[', '{']) => serde_json::from_str(canonical).ok(),
            Type::Number | Type::Money => canonical.parse().ok().map(Json::Number),
            // A schema that lists its own words for yes and no passes those words to its tools.
            Type::YesNo => canonical.to_ascii_lowercase().parse().ok().map(Json::Bool),
            _ => None,
        };
        parsed.unwrap_or_else(|| canonical.into())
    }

    /// The canonical text of a JSON value. A date or a time is cut out of a longer timestamp.
    pub(crate) fn canonical(&self, value: &Json) -> Str {
        let text = match (self.kind, value) {
            (Type::Date, Json::Text(text)) => text.get(..10).map_or_else(|| text.clone(), Str::new),
            (Type::Time, Json::Text(text)) => text.get(11..16).or(text.get(..5)).map_or_else(|| text.clone(), Str::new),
            (_, Json::Text(text)) if text.bytes().all(|byte| byte.is_ascii_graphic()) => text.clone(),
            (_, Json::Text(text)) => tidy(text),
            (_, Json::Bool(truth)) => Str::new_static(if *truth { "True" } else { "False" }),
            _ => value.text(),
        };
        let same = |allowed: &&Str| match self.kind {
            Type::YesNo => truth(allowed) == truth(&text),
            kind => kind.is_ordered() && kind.rank(allowed) == kind.rank(&text),
        };
        self.allowed.iter().find(same).cloned().unwrap_or(text)
    }

    /// The canonical text of a list with these canonical members.
    pub(crate) fn canonical_list<'a>(&self, members: impl IntoIterator<Item = &'a Str>) -> Str {
        members.into_iter().map(|member| self.to_json(member)).collect::<Json>().text()
    }
}
