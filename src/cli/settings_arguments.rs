//! The options that choose services, goals and languages.

use std::path::PathBuf;

use clap::Args;

use super::model_arguments::share;
use super::schema_arguments::SchemaArguments;
use crate::generate::Settings;
use crate::nlg::Mix;

#[derive(Args, Clone)]
pub(super) struct SettingsArguments {
    #[command(flatten)]
    sources: SchemaArguments,
    /// A goal file: the mix of tasks and users, or exact goals
    #[arg(long, value_name = "FILE", help_heading = "Services and data")]
    goals: Option<PathBuf>,
    /// Labelled dialogues to learn templates, values and habits from. May be repeated
    #[arg(long, value_name = "FILE", help_heading = "Services and data")]
    seeds: Vec<PathBuf>,
    /// Write each dialogue in these languages [default: those of --pack, or else the schema's]
    #[arg(long, value_name = "TAG[,TAG...]", value_delimiter = ',', help_heading = "Languages")]
    lang: Vec<String>,
    /// A language pack, which extends or overrides the bundled one of its language. May be repeated
    #[arg(long, value_name = "DIR", help_heading = "Languages")]
    pack: Vec<PathBuf>,
    /// Mix the second language of --lang into the user's turns in the first
    #[arg(long, value_name = "BY", help_heading = "Languages")]
    mix: Option<Mix>,
    /// The share of users who make typing errors [default: 0, or 1 if no share is given]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1", value_parser = share, help_heading = "Languages")]
    noise: Option<f64>,
    /// The random seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl From<SettingsArguments> for Settings {
    fn from(SettingsArguments { sources, goals, seeds, lang, pack, mix, noise, seed }: SettingsArguments) -> Self {
        let noise = noise.unwrap_or(0.0);
        Self { sources: sources.into(), goals, seeds, languages: lang, packs: pack, mix, noise, seed }
    }
}
