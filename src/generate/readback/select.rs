//! Selects the best candidate that passes read-back, like the selector in Simulated Chats.

use super::ReadBack;
use crate::Result;
use crate::generate::job::ModelJob;
use crate::model::Stop;
use crate::nlu::Rejection;

/// The key of a requested line, and its result.
pub(crate) type LineResult<K, T> = (K, Result<T, Rejection>);

impl ModelJob<'_> {
    /// For each line, returns the first draft that passes read-back, or else the rejection of the first draft. A draft
    /// is read back only if all drafts before it have failed.
    pub fn select<K, T>(
        &mut self,
        pools: Vec<LineResult<K, Vec<T>>>,
        read: impl Fn(&K, &T) -> Option<ReadBack>,
    ) -> Result<Vec<LineResult<K, T>>, Stop> {
        let (mut lines, mut waiting) = (Vec::new(), Vec::new());
        for (key, pool) in pools {
            lines.push((key, Err(pool.as_ref().err().copied())));
            waiting.extend(pool.ok().map(|drafts| (lines.len() - 1, drafts.into_iter())));
        }
        while !waiting.is_empty() {
            let (mut drafts, mut read_backs) = (Vec::new(), Vec::new());
            for (at, draft) in waiting.iter_mut().filter_map(|(at, drafts)| Some((*at, drafts.next()?))) {
                match read(&lines[at].0, &draft) {
                    Some(read_back) => {
                        drafts.push((at, draft));
                        read_backs.push(read_back);
                    }
                    None => lines[at].1 = Ok(draft),
                }
            }
            for ((at, draft), verdict) in drafts.into_iter().zip(self.read_back(&read_backs)?) {
                match (verdict, &mut lines[at].1) {
                    (Some(reason), Err(first)) => drop(first.get_or_insert(reason)),
                    (_, chosen) => *chosen = Ok(draft),
                }
            }
            waiting.retain(|(at, drafts)| lines[*at].1.is_err() && drafts.len() > 0);
        }
        Ok(lines
            .into_iter()
            .map(|(key, chosen)| (key, chosen.map_err(|why| why.unwrap_or(Rejection::Empty))))
            .collect())
    }
}
