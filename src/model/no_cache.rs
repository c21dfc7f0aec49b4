//! The replacement of `cache.rs` in a build without the `api` feature. This cache cannot be opened.

use std::path::Path;

use super::cache_key::CacheKey;
use super::request::{Reply, Usage};
use crate::Result;
use crate::error::feature_disabled;

pub(super) enum Cache {}

impl Cache {
    pub fn open(_: &Path, _: &str, _: &str) -> Result<Self> {
        Err(feature_disabled("use a model", "api"))
    }

    pub fn get(&self, _: &CacheKey) -> Result<Option<Reply>> {
        match *self {}
    }

    pub fn put(&self, _: &CacheKey, _: &Reply) -> Result<()> {
        match *self {}
    }

    pub fn join_run(&mut self, _: &Self) {
        match *self {}
    }

    pub fn forget_run(&self, _: &[CacheKey]) -> Result<()> {
        match *self {}
    }

    pub fn spent(&self) -> Result<Usage> {
        match *self {}
    }

    pub fn charge(&self, _: Usage, _: impl FnOnce(Usage) -> Option<String>) -> Result<Option<String>> {
        match *self {}
    }

    pub fn settle(&self, _: Usage, _: Usage) -> Result<()> {
        match *self {}
    }

    pub fn overrun(&self) -> Result<u64> {
        match *self {}
    }

    pub fn note_overrun(&self, _: u64) -> Result<()> {
        match *self {}
    }
}
