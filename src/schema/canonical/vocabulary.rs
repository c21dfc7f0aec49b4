//! The word lists from `vocabulary.yaml`, which are used to read the cells of a table.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::schema::hints::Pattern;

#[derive(Deserialize)]
pub(crate) struct Vocabulary {
    pub placeholders: Vec<String>,
    pub missing: Vec<String>,
    pub total: String,
    pub subtotal: String,
    pub currency_columns: Vec<String>,
    pub currencies: BTreeMap<String, Vec<String>>,
    pub no_decimals: Vec<String>,
    pub three_decimals: Vec<String>,
    pub multipliers: Vec<String>,
    pub past: Pattern,
}

pub(crate) static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("vocabulary.yaml")).expect("the bundled vocabulary is valid"));
