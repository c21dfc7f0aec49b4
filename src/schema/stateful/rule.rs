//! Reads the rules under an intent's `requires`.

use super::compile::Builder;
use super::declare::named;
use super::model::Check;
use crate::error::suggest;
use crate::io::tidy;
use crate::io::yaml::{Node, Yaml};
use crate::rules::Rule;
use crate::schema::IntentKind;
use crate::schema::value::truth;
use crate::{Place, Result, Str};

const KEYS: [&str; 8] = ["that", "error", "reason", "precheck", "instead", "tells", "name", "rule"];

/// A rule as it stands under `requires`, laid over the rule of the service that it names.
struct Written<'a> {
    layers: Vec<(&'a Node, &'a Place)>,
}

impl<'a> Written<'a> {
    fn get(&self, key: &str) -> Option<(&'a Node, &'a Place)> {
        self.layers.iter().find_map(|&(node, file)| Some((node.get(key)?, file)))
    }

    fn text(&self, key: &str) -> Result<Option<(&'a str, Place)>> {
        match self.get(key) {
            Some((Node::Text(scalar), file)) => Ok(Some((&scalar.text, file.on(scalar.line)))),
            Some((other, file)) => {
                Err(file.on(other.line()).error(format!("`{key}` takes one text; put it in quotes")))
            }
            None => Ok(None),
        }
    }
}

impl Builder<'_> {
    /// Compiles the rule that stands at position `at` among those of `intent`.
    pub(super) fn rule(&mut self, intent: usize, at: usize, node: &Node, file: &Place) -> Result<(Rule, Check)> {
        let (service, place) = (self.service, file.on(node.line()));
        let mut written = Written { layers: vec![(node, file)] };
        let shared = if let Node::Text(name) = node {
            Some(name.text.as_str())
        } else {
            written.text("rule")?.map(|(name, _)| name)
        };
        if let Some(name) = shared {
            let rules = self.spec.rules.as_ref();
            let found = rules.and_then(|Yaml { node, file }| Some((node.get(name)?, file)));
            let known = || rules.into_iter().flat_map(|rules| named(&rules.node)).map(|(name, _)| &name.text);
            written.layers.push(found.ok_or_else(|| {
                place.error(format!(
                    "there is no rule `{name}`; write a condition as `{{that: ...}}`, or {}",
                    suggest(name, known())
                ))
            })?);
        }
        for &(layer, file) in written.layers.iter().filter(|(layer, _)| matches!(layer, Node::Map(_))) {
            if let Some((key, _)) = named(layer).into_iter().find(|(key, _)| !KEYS.contains(&key.text.as_str())) {
                let remedy = suggest(&key.text, KEYS);
                return Err(file
                    .on(key.line)
                    .error(format!("a rule has no `{}`; put a text with a comma in quotes, or {remedy}", key.text)));
            }
        }
        let (condition, at_condition) =
            written.text("that")?.ok_or_else(|| place.error("a rule needs its condition; add `that`"))?;
        let condition = self.compiler.expression(condition, at_condition, &[])?;
        let error = written.get("error").map(|(node, file)| self.compiler.template(node, file)).transpose()?;
        let reason = written.text("reason")?.map(|(reason, _)| tidy(reason.trim_end_matches('.')));
        let precheck = match written.text("precheck")? {
            Some((text, place)) => truth(text).ok_or_else(|| place.error("write yes or no"))?,
            None => reason.is_some(),
        };
        if precheck != reason.is_some() && (error.is_none() || reason.is_none()) {
            return Err(place.error("`precheck` needs both an `error` and a `reason`; add them, or remove it"));
        }
        let mut check = Check { reason, precheck, ..Check::default() };
        if let Some((names, file)) = written.get("instead") {
            for (name, _) in named(names) {
                match (service.slot(&name.text), service.intent(&name.text)) {
                    (Some(slot), _) => check.other_value = Some(slot),
                    (_, Some(other)) if service.intents[other].kind != IntentKind::Search => {
                        check.other_intents.extend((other != intent).then_some(other))
                    }
                    _ => {
                        let known = service
                            .slots
                            .iter()
                            .map(|slot| &slot.name)
                            .chain(service.intents.iter().map(|intent| &intent.name));
                        let remedy = suggest(&name.text, known);
                        return Err(file
                            .on(name.line)
                            .error(format!("`{}` is no slot and no intent; {remedy}", name.text)));
                    }
                }
            }
        }
        if let Some((node, file)) = written.get("tells") {
            check.tells = self.values(node, file, &[], "")?;
        }
        let own_name = || smol_str::format_smolstr!("{}_{}", service.intents[intent].name, at + 1);
        let name = written.text("name")?.map(|(name, _)| name).or(shared.filter(|_| node.get("reason").is_none()));
        let name = name.map_or_else(own_name, Str::from);
        if name.contains('.') {
            return Err(place.error(format!("`{name}` cannot name a rule; use a name without a dot")));
        }
        Ok((Rule { name, condition, error }, check))
    }
}
