//! The options that name services and their data.

use std::path::PathBuf;

use clap::Args;
use jiff::civil::Date;

use crate::Result;
use crate::schema::Sources;

/// The options that name services and their data.
#[derive(Args, Clone)]
pub(crate) struct SchemaArguments {
    /// A schema, in YAML or SGD's JSON. A later one adds to an earlier one [default: the bundled services]
    #[arg(long, value_name = "FILE", help_heading = "Services and data")]
    pub schema: Vec<PathBuf>,
    /// Use only this service. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',', help_heading = "Services and data")]
    pub service: Vec<String>,
    /// A folder of tables, each named after its service
    #[arg(long, value_name = "DIR", help_heading = "Services and data")]
    pub db: Option<PathBuf>,
    /// Values for the slots that are in no table
    #[arg(long, value_name = "FILE", help_heading = "Services and data")]
    pub values: Option<PathBuf>,
    /// The reference day for relative dates [default: the earliest date that can be booked]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, help_heading = "Services and data")]
    pub today: Option<Date>,
}

pub(super) fn day(text: &str) -> Result<Date, String> {
    crate::schema::date(text)
        .filter(|date| (1000..9000).contains(&date.year()))
        .ok_or_else(|| "write it like 2027-03-05".into())
}

impl From<SchemaArguments> for Sources {
    fn from(SchemaArguments { schema, service, db, values, today }: SchemaArguments) -> Self {
        Self { schemas: schema, services: service, db, values, today }
    }
}
