//! Templates with conditions, loops or filters, which minijinja renders.
//!
//! Each placeholder is realized first, with its span marked, and passed to minijinja as a string. A value is therefore
//! never evaluated as a template, and it keeps its span marks.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use minijinja::value::{Object, Value};
use minijinja::{Environment, UndefinedBehavior, filters};
use regex::Regex;

use super::template::{Jinja, TemplatePiece};

/// How many instructions one template may run.
const FUEL: u64 = 2000;

/// Fuel limits instructions, not bytes. These constructs are refused because they can build a huge string in a few
/// instructions.
static GROWTH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{%[-+]?\s*(set|with|filter)\b|\{[{%][^}]*\*|\{%[-+]?\s*for\b[^%]*(~|\+|recursive)")
        .expect("the pattern is valid")
});

impl PartialEq for Jinja {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.environment, &other.environment)
    }
}

/// A placeholder's text, with its forms as attributes.
#[derive(Debug, Default)]
struct Input {
    text: String,
    forms: BTreeMap<String, Value>,
}

impl Object for Input {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.forms.get(key.as_str()?).cloned()
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Jinja {
    /// Compiles `text` and renders it once as a test. `resolve` looks up each placeholder.
    pub fn compile(
        text: &str,
        mut resolve: impl FnMut(&str, Option<&str>) -> Result<TemplatePiece, String>,
    ) -> Result<Self, String> {
        if GROWTH.is_match(text) {
            return Err("a wording cannot use `set`, `with`, `filter`, `*` or a loop over a sum; write the text out, or put it under `words`".into());
        }
        let mut environment = Environment::empty();
        environment.set_fuel(Some(FUEL));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.add_filter("upper", filters::upper);
        environment.add_filter("lower", filters::lower);
        environment.add_filter("title", filters::title);
        environment.add_template_owned("", text.to_owned()).map_err(explain)?;
        let mut paths: Vec<String> =
            environment.get_template("").map_err(explain)?.undeclared_variables(true).into_iter().collect();
        paths.sort();
        let mut inputs = Vec::new();
        for path in paths {
            let (name, form) = path.split_once('.').map_or((path.as_str(), None), |(name, form)| (name, Some(form)));
            inputs.push((
                name.to_owned(),
                form.map(str::to_owned),
                resolve(name, form.filter(|&form| form != "canonical"))?,
            ));
        }
        let jinja = Self { environment: Arc::new(environment), inputs };
        jinja.render(jinja.inputs.iter().map(|_| "1".to_owned()).collect())?;
        Ok(jinja)
    }

    /// Renders with one text for each input. A `canonical` that is a number can be compared as one.
    pub fn render(&self, texts: Vec<String>) -> Result<String, String> {
        let mut named: BTreeMap<&str, Input> = BTreeMap::new();
        for ((name, form, _), text) in self.inputs.iter().zip(texts) {
            let input = named.entry(name).or_default();
            match form.as_deref() {
                None => input.text = text,
                Some(form) => {
                    let number = text.parse::<f64>().ok().filter(|_| form == "canonical");
                    input.forms.insert(form.into(), number.map_or_else(|| text.into(), Value::from));
                }
            }
        }
        let value =
            |input: Input| if input.forms.is_empty() { Value::from(input.text) } else { Value::from_object(input) };
        let context = Value::from_pairs(named.into_iter().map(|(name, input)| (name, value(input))));
        self.environment.get_template("").and_then(|template| template.render(context)).map_err(explain)
    }
}

fn explain(error: minijinja::Error) -> String {
    format!(
        "{}{}; correct the template",
        error.kind(),
        error.detail().map(|detail| format!(": {detail}")).unwrap_or_default()
    )
}
