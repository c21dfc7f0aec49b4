//! Compiles the statements under `effects`.

use super::compile::Compiler;
use super::filters::Operator;
use super::program::{Effect, Expr, Node, Uses};
use crate::io::yaml;
use crate::{Place, Result};

impl Compiler {
    /// Compiles a list of effects, and adds to `uses` what they depend on.
    pub fn effects(&mut self, source: &yaml::Node, file: &Place, uses: &mut Uses) -> Result<Vec<Effect>> {
        let outer = self.locals.len();
        let effects = source.members().iter().map(|statement| self.effect(statement, file, uses)).collect();
        self.locals.truncate(outer);
        effects
    }

    fn effect(&mut self, source: &yaml::Node, file: &Place, uses: &mut Uses) -> Result<Effect> {
        let place = file.on(source.line());
        let mut expression = |compiler: &mut Self, source: &str| {
            compiler.expression(source, place.clone(), &[]).inspect(|expression| uses.add(&expression.uses))
        };
        let unknown = || {
            place.error(
                "this is no effect; write `a.b = c`, `a.b += c`, `a.b -= c`, `del a[b]`, `{if: a, do: ...}` or `{for: a in b, do: ...}`",
            )
        };
        let statement = match source {
            yaml::Node::Text(scalar) => scalar.text.as_str(),
            yaml::Node::Map(fields) => {
                let Some(body) = source.get("do").filter(|_| fields.len() == 2) else { return Err(unknown()) };
                return match (source.get("if"), source.get("for")) {
                    (Some(yaml::Node::Text(condition)), _) => {
                        Ok(Effect::If(expression(self, &condition.text)?, self.effects(body, file, uses)?))
                    }
                    (_, Some(yaml::Node::Text(head))) if let Some((name, members)) = head.text.split_once(" in ") => {
                        let members = expression(self, members)?;
                        self.locals.push(name.trim().into());
                        let body = self.effects(body, file, uses);
                        self.locals.pop();
                        Ok(Effect::For(members, body?))
                    }
                    _ => Err(unknown()),
                };
            }
            yaml::Node::List(_) => return Err(unknown()),
        };
        let signs = [(" = ", None), (" += ", Some(Operator::Add)), (" -= ", Some(Operator::Subtract))];
        let splits = signs.iter().filter_map(|&(sign, operator)| Some((statement.split_once(sign)?, operator)));
        let (target, operator, value) = match (statement.strip_prefix("del "), splits.min_by_key(|((a, _), _)| a.len()))
        {
            (Some(target), _) => (target, None, None),
            (None, Some(((target, value), operator))) => (target, operator, Some(expression(self, value)?)),
            (None, None) => return Err(unknown()),
        };
        if target.trim().chars().all(|c| c.is_alphanumeric() || c == '_') {
            self.locals.push(target.trim().into());
            return value.filter(|_| operator.is_none()).map(Effect::Define).ok_or_else(unknown);
        }
        let target = expression(self, target)?;
        let Node::Get(parts) = target.node.clone() else { return Err(unknown()) };
        if operator.is_none() {
            self.note_written(&parts[1]);
        }
        let [object, field] = parts.map(|node| Expr { node, ..target.clone() });
        Ok(Effect::Set { object, field, operator, value: value.map(Box::new) })
    }
}
