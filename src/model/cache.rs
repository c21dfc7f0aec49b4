//! An SQLite database with the model's replies, and with what each run has spent.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::cache_key::{CacheKey, cache_key};
use super::rate_limit::lock;
use super::request::{Reply, Usage};
use crate::{Error, Place, Result};

/// Identifies a database as a dialogen cache: "dlg" and the version of the layout.
const APPLICATION: i32 = i32::from_be_bytes(*b"dlg1");
/// How long to wait for another process that is writing to the same cache.
const BUSY_TIMEOUT: Duration = Duration::from_secs(60);

const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, reply TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS runs (key BLOB PRIMARY KEY, requests INTEGER, input INTEGER, output INTEGER);
    CREATE TABLE IF NOT EXISTS overruns (model TEXT PRIMARY KEY, output INTEGER NOT NULL);";
const CHARGE: &str = "
    INSERT INTO runs VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT DO UPDATE SET requests = requests + ?2, input = input + ?3, output = output + ?4";

pub(super) struct Cache {
    connection: Mutex<Connection>,
    place: Place,
    model: String,
    run: CacheKey,
}

/// Opens the database. Returns `None` if it belongs to another application.
fn connect(path: &Path) -> rusqlite::Result<Option<Connection>> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let application: i32 = setup.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let tables: i64 = setup.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if application != APPLICATION && tables > 0 {
        return Ok(None);
    }
    setup.pragma_update(None, "application_id", APPLICATION)?;
    setup.execute_batch(TABLES)?;
    setup.commit()?;
    // With a write-ahead log, a commit survives a crash of the process without waiting for the disk. Switching to it
    // fails while another process does the same, and the cache works in both modes.
    let _ = connection.pragma_update(None, "journal_mode", "WAL");
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(Some(connection))
}

fn spent(db: &Connection, run: &CacheKey) -> rusqlite::Result<Usage> {
    let read = |row: &rusqlite::Row<'_>| {
        let count = |at: usize| row.get(at).map(|count: i64| count.max(0).unsigned_abs());
        Ok(Usage { requests: count(0)?, input_tokens: count(1)?, output_tokens: count(2)? })
    };
    let mut query = db.prepare_cached("SELECT requests, input, output FROM runs WHERE key = ?1")?;
    query.query_row([run], read).optional().map(Option::unwrap_or_default)
}

impl Cache {
    pub fn open(path: &Path, model: &str, run: &str) -> Result<Self> {
        let place = Place::file(path);
        let path = &if path.is_dir() { path.join("cache.sqlite") } else { path.into() };
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|e| Error::io(path, &e))?;
        let refuse = |cause: &dyn std::fmt::Display| place.error(format!("{cause}; name another file with --cache"));
        let connection =
            connect(path).map_err(|e| refuse(&e))?.ok_or_else(|| refuse(&"this is not a dialogen cache"))?;
        Ok(Self { connection: Mutex::new(connection), place, model: model.into(), run: cache_key(&(model, run)) })
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        work(&mut lock(&self.connection)).map_err(|e| self.place.error(format!("the cache failed: {e}")))
    }

    pub fn get(&self, key: &CacheKey) -> Result<Option<Reply>> {
        let text: Option<String> = self.with(|db| {
            db.prepare_cached("SELECT reply FROM replies WHERE key = ?1")?.query_row([key], |row| row.get(0)).optional()
        })?;
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
    }

    pub fn put(&self, key: &CacheKey, reply: &Reply) -> Result<()> {
        let row = (key, serde_json::json!(reply).to_string());
        self.with(|db| db.prepare_cached("INSERT OR REPLACE INTO replies VALUES (?1, ?2)")?.execute(row).map(drop))
    }

    /// Records spending under the run of `other` from now on.
    pub fn join_run(&mut self, other: &Self) {
        self.run = other.run;
    }

    /// Deletes the replies with these `keys`, and what the run has spent.
    pub fn forget_run(&self, keys: &[CacheKey]) -> Result<()> {
        self.with(|db| {
            let all = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for key in keys {
                all.prepare_cached("DELETE FROM replies WHERE key = ?1")?.execute([key])?;
            }
            all.execute("DELETE FROM runs WHERE key = ?1", [self.run])?;
            all.commit()
        })
    }

    /// What this run has spent so far. Running requests count with their highest possible usage.
    pub fn spent(&self) -> Result<Usage> {
        self.with(|db| spent(db, &self.run))
    }

    /// Charges `max_usage` for a request before it is sent, in case no answer arrives. If `refusal` returns a reason
    /// for the amount spent so far, nothing is charged and the reason is returned. Both steps are one transaction.
    pub fn charge(&self, max_usage: Usage, refusal: impl FnOnce(Usage) -> Option<String>) -> Result<Option<String>> {
        let charge = params![self.run, 1, max_usage.input_tokens as i64, max_usage.output_tokens as i64];
        self.with(|db| {
            let both = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let refusal = refusal(spent(&both, &self.run)?);
            if refusal.is_none() {
                both.prepare_cached(CHARGE)?.execute(charge)?;
            }
            both.commit().map(|()| refusal)
        })
    }

    /// Corrects that charge to what was `used`.
    pub fn settle(&self, max_usage: Usage, used: Usage) -> Result<()> {
        let input = used.input_tokens as i64 - max_usage.input_tokens as i64;
        let output = used.output_tokens as i64 - max_usage.output_tokens as i64;
        self.with(|db| db.prepare_cached(CHARGE)?.execute(params![self.run, 0, input, output]).map(drop))
    }

    /// The output tokens of this model's longest reply that exceeded its limit, or zero.
    pub fn overrun(&self) -> Result<u64> {
        let query = "SELECT coalesce(max(output), 0) FROM overruns WHERE model = ?1";
        self.with(|db| db.prepare_cached(query)?.query_row([&self.model], |row| row.get(0).map(i64::unsigned_abs)))
    }

    pub fn note_overrun(&self, output_tokens: u64) -> Result<()> {
        let note = "INSERT INTO overruns VALUES (?1, ?2) ON CONFLICT DO UPDATE SET output = max(output, ?2)";
        self.with(|db| db.prepare_cached(note)?.execute(params![self.model, output_tokens as i64]).map(drop))
    }
}
