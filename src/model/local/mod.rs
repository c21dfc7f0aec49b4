//! A model that runs in this process. Its logits are available, so decoding is constrained to the requested shape, and
//! the likelihood of each possible answer can be computed.

mod attention;
mod chat;
mod config;
mod decode;
mod errors;
mod files;
mod free_text;
mod fused;
mod gguf_tokenizer;
mod grammar;
mod kernel;
mod network;
mod tree;
mod vocabulary;
mod weights;

use candle_core::Device;
use candle_core::utils::{get_num_threads, with_threadpool};

use super::backend::{Downloads, LocalModelInfo, Model, RequestFailure};
use super::request::{Candidate, Reply, ReplyShape, Request, Usage};
use crate::{Error, Result, Str};
use chat::Chat;
use config::Config;
use errors::{damaged, failed};
use files::Files;
use network::Network;
use tree::{Node, PrefixCache, Tree};
use weights::{Gguf, Weights};

/// The cache of prompt prefixes may use half as much memory as the weights, and at least this much.
const PREFIX_BYTES: u64 = 256 << 20;

pub(super) struct Local {
    name: String,
    network: Network,
    chat: Chat,
    prefixes: PrefixCache,
    fingerprint: String,
}

/// The first GPU that this build can use, or else the CPU.
fn device() -> Device {
    Device::new_cuda(0).or_else(|_| Device::new_metal(0)).unwrap_or(Device::Cpu)
}

impl Local {
    pub fn load(name: &str, downloads: &Downloads) -> Result<Self> {
        let mut files = Files::locate(name, downloads)?;
        let mut read = || {
            // Reject an unsupported architecture before its weights are downloaded.
            let json = if files.gguf.is_none() { Some(files.json("config.json")?) } else { None };
            let config = json.as_ref().map(Config::of_json).transpose()?;
            let paths = files.weights(name)?;
            let bytes: u64 = paths.iter().filter_map(|path| Some(path.metadata().ok()?.len())).sum();
            let (config, chat, weights) = match config.zip(json).filter(|_| files.gguf.is_none()) {
                Some((config, json)) => (config, Chat::of_files(&mut files, &json)?, Weights::map(&paths)?),
                None => {
                    let gguf = Gguf::open(&paths)?;
                    (Config::of_gguf(&gguf)?, Chat::of_gguf(&mut files, &gguf)?, Weights::Gguf(gguf))
                }
            };
            let network = with_threadpool(|| Network::load(config, &weights, device()))?;
            Ok((network, chat, PrefixCache::new(PREFIX_BYTES.max(bytes / 2) as usize)))
        };
        let (network, mut chat, prefixes) = read().map_err(|e: Error| Error::new(format!("{name}: {e}")))?;
        // Some tokenizers have image tokens, which a text model lacks.
        if chat.vocabulary.bytes.iter().skip(network.tokens).any(|bytes| !bytes.is_empty() && bytes[0] != b'<')
            || chat.stops.iter().any(|&stop| stop as usize >= network.tokens)
        {
            return Err(Error::new(format!("{name}: {}", damaged("its tokenizer has more tokens than its weights"))));
        }
        chat.vocabulary.bytes.truncate(network.tokens);
        Ok(Self { name: name.into(), network, chat, prefixes, fingerprint: files.fingerprint() })
    }

    /// Computes the likelihood of each option as the whole reply, in one batch. The most likely option is first.
    fn score_options(
        &self,
        mut tree: Tree<'_>,
        last: Node,
        options: &[Str],
        spelled: &[Vec<u32>],
    ) -> Result<Vec<Candidate>> {
        let mut path = |tokens: &Vec<u32>| {
            let mut nodes = vec![last];
            tokens.iter().for_each(|&token| nodes.push(tree.extend(nodes.last().copied(), &[token])));
            nodes
        };
        let paths: Vec<Vec<Node>> = spelled.iter().map(&mut path).collect();
        let end = paths.iter().flatten().copied().max().unwrap_or(last);
        let logits = tree.run(&(last..=end).collect::<Vec<_>>()).map_err(failed)?;
        let totals: Vec<f32> = logits.iter().map(|logits| fused::log_sum_exp(logits)).collect();
        if !totals.iter().all(|total| total.is_finite()) {
            return Err(damaged("its output is not a number"));
        }
        let weighed = |((option, tokens), nodes): ((&Str, &Vec<u32>), Vec<Node>)| {
            let step = |(at, node): (usize, Node)| {
                let logits = &logits[node - last];
                tokens.get(at).map_or_else(|| self.chat.stop_log_prob(logits), |&token| logits[token as usize])
                    - totals[node - last]
            };
            Candidate {
                text: option.to_string(),
                cut: false,
                likelihood: Some(nodes.into_iter().enumerate().map(step).sum()),
            }
        };
        let mut candidates: Vec<Candidate> = options.iter().zip(spelled).zip(paths).map(weighed).collect();
        candidates.sort_by(|a, b| b.likelihood.partial_cmp(&a.likelihood).unwrap_or(std::cmp::Ordering::Equal));
        Ok(candidates)
    }

    fn answer(&self, request: &Request) -> Result<Result<Reply, RequestFailure>> {
        let (prompt, shared) = self.chat.prompt(&request.messages)?;
        if prompt.iter().any(|&token| token as usize >= self.network.tokens) {
            return Err(damaged("its chat template uses a token that its weights lack"));
        }
        let options = if let ReplyShape::Choice(options) = &request.shape { Some(options) } else { None };
        let spell = |option: &Str| self.chat.vocabulary.spell(option.as_bytes());
        let spelled: Vec<Vec<u32>> = options.into_iter().flatten().map(spell).collect::<Result<_>>()?;
        let (reply, context) =
            (spelled.iter().map(Vec::len).max().unwrap_or(request.max_tokens as usize), self.network.config.context);
        if prompt.len() + reply > context {
            let (name, prompt) = (&self.name, prompt.len());
            return Ok(Err(RequestFailure::TooLong(format!(
                "a prompt of {prompt} tokens and a reply of {reply} do not fit the context of {name}, which is {context} tokens"
            ))));
        }
        let (tree, last) =
            (Tree::new(&self.network, &self.prefixes, &prompt, shared).map_err(failed)?, prompt.len() - 1);
        let reused = tree.reused as u64;
        let (candidates, output_tokens) = match options {
            Some(options) => (self.score_options(tree, last, options, &spelled)?, 0),
            None => decode::decode(&self.chat, tree, last, request)?,
        };
        let usage = Usage { requests: 1, input_tokens: prompt.len() as u64, output_tokens };
        Ok(Ok(Reply { candidates, refused: None, reasoned: false, usage, reused }))
    }
}

impl Model for Local {
    fn complete(&self, request: &Request) -> Result<Reply, RequestFailure> {
        with_threadpool(|| self.answer(request)).map_err(|e| RequestFailure::Fatal(format!("{}: {e}", self.name)))?
    }

    fn local_info(&self) -> Option<LocalModelInfo> {
        let (threads, is_cpu) = (get_num_threads(), self.network.device.is_cpu());
        let device = match &self.network.device {
            Device::Cpu => format!(
                "the CPU, with {} and {threads} thread{}",
                kernel::instructions(),
                if threads == 1 { "" } else { "s" }
            ),
            Device::Cuda(_) => "the GPU, with CUDA".into(),
            Device::Metal(_) => "the GPU, with Metal".into(),
        };
        // A second request uses the threads while the first runs its serial parts. That does not help candle's
        // quantized kernels, which have their own spinning threads.
        let concurrency = if is_cpu && !self.network.is_quantized() { threads.min(2) } else { 1 };
        Some(LocalModelInfo { device, concurrency, fingerprint: self.fingerprint.clone() })
    }
}
