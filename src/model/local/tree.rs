//! The tokens of one request as a tree: the prompt, and the candidates or options that branch from it. All share one KV
//! cache, and a mask lets each token attend only to its ancestors.

use std::sync::Mutex;

use candle_core::{Result, Tensor};

use super::network::{Batch, Network};
use crate::model::cache_key::{CacheKey, cache_key};
use crate::model::rate_limit::lock;

/// A prompt is computed, and kept for other requests, in blocks of this many tokens.
const BLOCK: usize = 96;

/// The index of a token in the tree.
pub(super) type Node = usize;

pub(super) struct Tree<'a> {
    network: &'a Network,
    kv_cache: Tensor,
    tokens: Vec<u32>,
    parents: Vec<Option<Node>>,
    positions: Vec<usize>,
    /// How many of the nodes are in the KV cache.
    done: usize,
    /// How many of those came from other requests.
    pub reused: usize,
}

/// The keys and values of recent blocks, by the hash of all tokens up to the block's end. The most recently used is
/// last.
pub(super) struct PrefixCache {
    blocks: Mutex<Vec<(CacheKey, Tensor)>>,
    max_bytes: usize,
}

impl PrefixCache {
    pub fn new(max_bytes: usize) -> Self {
        Self { blocks: Mutex::default(), max_bytes }
    }

    fn get(&self, key: &CacheKey) -> Option<Tensor> {
        let mut blocks = lock(&self.blocks);
        let at = blocks.iter().position(|(own, _)| own == key)?;
        blocks[at..].rotate_left(1);
        blocks.last().map(|(_, block)| block.clone())
    }

    fn put(&self, key: CacheKey, block: Tensor) {
        let mut blocks = lock(&self.blocks);
        blocks.retain(|(own, _)| *own != key);
        blocks.push((key, block));
        while blocks.iter().map(|(_, block)| 4 * block.elem_count()).sum::<usize>() > self.max_bytes {
            blocks.remove(0);
        }
    }
}

impl<'a> Tree<'a> {
    /// Creates the tree for `prompt`. Its last token is node `prompt.len() - 1`, and is not computed yet. Other prompts
    /// probably start with the same `shared` tokens, so a block ends there. The blocks depend only on the prompt, so
    /// the logits are identical whether or not blocks are reused.
    pub fn new(network: &'a Network, prefixes: &PrefixCache, prompt: &[u32], shared: usize) -> Result<Self> {
        let kv_cache = network.kv_cache(prompt.len() + BLOCK)?;
        let mut tree =
            Self { network, kv_cache, tokens: vec![], parents: vec![], positions: vec![], done: 0, reused: 0 };
        let ends = (0..shared).step_by(BLOCK).chain((shared..prompt.len()).step_by(BLOCK)).skip(1);
        let mut key = CacheKey::default();
        for end in ends.filter(|&end| end < prompt.len()) {
            let start = tree.done;
            key = cache_key(&(key, &prompt[start..end]));
            tree.extend(start.checked_sub(1), &prompt[start..end]);
            if let Some(block) = prefixes.get(&key) {
                tree.kv_cache.slice_set(&block, 1, start)?;
                (tree.done, tree.reused) = (end, tree.reused + end - start);
            } else {
                tree.run(&[])?;
                prefixes.put(key, tree.kv_cache.narrow(1, start, end - start)?.force_contiguous()?);
            }
        }
        tree.extend(tree.done.checked_sub(1), &prompt[tree.done..]);
        Ok(tree)
    }

    /// Adds `tokens` after `parent`, and returns the last node. Branches that begin alike share nodes.
    pub fn extend(&mut self, mut parent: Option<Node>, tokens: &[u32]) -> Node {
        for &token in tokens {
            let first = self.done.max(parent.unwrap_or(0));
            let existing =
                (first..self.tokens.len()).find(|&node| (self.tokens[node], self.parents[node]) == (token, parent));
            parent = existing.or_else(|| {
                self.positions.push(parent.map_or(0, |parent| self.positions[parent] + 1));
                self.parents.push(parent);
                self.tokens.push(token);
                Some(self.tokens.len() - 1)
            });
        }
        parent.unwrap_or(0)
    }

    fn mask(&self, window: usize) -> Result<Tensor> {
        let all = self.tokens.len();
        let mut mask = vec![f32::NEG_INFINITY; (all - self.done) * all];
        for (row, node) in mask.chunks_mut(all).zip(self.done..) {
            std::iter::successors(Some(node), |&node| self.parents[node]).take(window).for_each(|seen| row[seen] = 0.0);
        }
        Tensor::from_vec(mask, (all - self.done, all), &self.network.device)
    }

    /// Computes all new nodes in one batch, and returns the logits after those that are `wanted`.
    pub fn run(&mut self, wanted: &[Node]) -> Result<Vec<Vec<f32>>> {
        let all = self.tokens.len();
        if all > self.kv_cache.dim(1)? {
            let larger = self.network.kv_cache(all + 2 * BLOCK)?;
            larger.slice_set(&self.kv_cache, 1, 0)?;
            self.kv_cache = larger;
        }
        let (far, window) = (self.mask(usize::MAX)?, self.network.config.window);
        let near = if window < all { self.mask(window)? } else { far.clone() };
        let wanted: Vec<u32> = wanted.iter().map(|node| (node - self.done) as u32).collect();
        let (tokens, positions) = (&self.tokens[self.done..], &self.positions[self.done..]);
        let logits =
            self.network.forward(&Batch { tokens, positions, masks: [far, near], wanted: &wanted }, &self.kv_cache)?;
        self.done = all;
        Ok(logits)
    }
}
