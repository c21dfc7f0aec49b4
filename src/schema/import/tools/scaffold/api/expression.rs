//! Writes the expressions of a stateful service. Text from the API only ever appears in quotes.

use serde_yaml::Value;

use crate::io::tidy;
use crate::io::yaml_quoting::scalar;
use crate::schema::import::tools::hints::identifier;

/// An expression, or a list or an object of expressions.
#[derive(Clone)]
pub(super) enum Tree {
    Leaf(String),
    List(Vec<Tree>),
    Object(Vec<(String, Tree)>),
}

fn quoted(text: &str) -> String {
    format!("'{}'", tidy(text).replace('\\', "\\\\").replace('\'', "\\'"))
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// The expression for the field `name` of `object`.
pub(super) fn field_of(object: &str, name: &str) -> String {
    if identifier(name) == name { format!("{object}.{name}") } else { format!("{object}[{}]", quoted(name)) }
}

impl Tree {
    pub fn literal(value: &Value) -> Self {
        match value {
            Value::Sequence(members) => Self::List(members.iter().map(Self::literal).collect()),
            Value::Mapping(fields) => Self::Object(
                fields.iter().filter_map(|(name, value)| Some((name.as_str()?.into(), Self::literal(value)))).collect(),
            ),
            Value::String(text) => Self::Leaf(quoted(text)),
            Value::Number(number) => Self::Leaf(number.to_string()),
            Value::Bool(truth) => Self::Leaf(truth.to_string()),
            Value::Null | Value::Tagged(_) => Self::Leaf("none".into()),
        }
    }

    /// As one expression.
    pub fn expression(&self) -> String {
        match self {
            Self::Leaf(expression) => expression.clone(),
            Self::List(members) => format!("[{}]", joined(members.iter().map(Self::expression))),
            Self::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| format!("{}: {}", quoted(name), value.expression()));
                format!("{{{}}}", joined(fields))
            }
        }
    }

    /// As YAML on one line.
    pub fn inline(&self) -> String {
        match self {
            Self::Leaf(expression) => scalar(expression),
            Self::List(members) => format!("[{}]", joined(members.iter().map(Self::inline))),
            Self::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| format!("{}: {}", scalar(name), value.inline()));
                format!("{{{}}}", joined(fields))
            }
        }
    }

    /// As the YAML after a key at `indent`. A long object gets a line for each field.
    pub fn block(&self, indent: usize) -> String {
        const WIDTH: usize = 100;
        match (self, self.inline()) {
            (Self::Object(fields), inline) if indent + inline.len() > WIDTH => {
                let line = |(name, value): &(String, Tree)| {
                    format!("\n{:indent$}  {}:{}", "", scalar(name), value.block(indent + 2))
                };
                fields.iter().map(line).collect()
            }
            (_, inline) => format!(" {inline}"),
        }
    }
}
