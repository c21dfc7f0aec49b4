//! The cross-lingual tasks `tlm`, `xdm` and `rm`, over dialogues and their translations.
//!
//! Translations may be anywhere in the input, so the texts go to a temporary file, and only their
//! offsets are kept in memory.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::destination::OutputPart;
use super::labels;
use super::options::Format;
use super::writer::{ExportContext, FormatWriter, Sink, refuse};
use crate::Str;
use crate::dialogue::DialogueFingerprint;
use crate::dialogue::record::Dialogue;
use crate::random::{self, Draw, Rng, mix_text};

const CONTEXT: usize = 8;

pub(super) struct Masked {
    task: Format,
    out: Sink,
    buffer_file: BufWriter<File>,
    /// For each dialogue: its translation key, and its byte range in the temporary file.
    offsets: Vec<(u64, Range<u64>)>,
}

/// A dialogue in one language.
#[derive(Serialize, Deserialize)]
struct Version {
    id: Str,
    language: Str,
    fingerprint: DialogueFingerprint,
    turns: Vec<String>,
}

impl Version {
    fn text(&self, turns: Range<usize>) -> String {
        self.turns[turns].join(" ")
    }

    fn is_translation_of(&self, other: &Self) -> bool {
        self.language != other.language && self.fingerprint.matches(&other.fingerprint)
    }
}

#[derive(Serialize)]
struct Example<'a> {
    dialogue_id: &'a str,
    /// The first turn, and the one after the last.
    turns: [usize; 2],
    languages: [&'a str; 2],
    text: &'a str,
    text_pair: &'a str,
    masked_text: &'a str,
    masked_text_pair: &'a str,
    masks: Vec<Mask<'a>>,
}

/// A masked word, with its offsets in code points in `text` (part 0) or `text_pair` (part 1).
#[derive(Serialize)]
struct Mask<'a> {
    part: usize,
    start: usize,
    end: usize,
    word: &'a str,
}

impl Masked {
    pub fn new(task: Format, job: &mut ExportContext<'_>) -> io::Result<Self> {
        Ok(Self {
            task,
            out: job.create(OutputPart::Whole)?,
            buffer_file: BufWriter::new(tempfile::tempfile()?),
            offsets: Vec::new(),
        })
    }

    /// Writes the pairs of one dialogue. Each language is the first of a pair once, with a random other language.
    fn write_group(&mut self, versions: &[Version], job: &mut ExportContext<'_>) -> io::Result<()> {
        let max_turns = job.options.context.unwrap_or(CONTEXT).max(1);
        for first in versions {
            job.id = first.id.clone();
            let others: Vec<&Version> = versions.iter().filter(|other| other.is_translation_of(first)).collect();
            let rng = &mut random::stream(&[job.options.seed, mix_text(mix_text(0, &first.id), &first.language)]);
            let Some(&second) = rng.pick(&others) else {
                job.leave_out(
                    "it has no translation with the same id, acts and values; generate with --lang A,B, or name a folder that has both languages",
                )?;
                continue;
            };
            let (count, mut at) = (first.turns.len(), usize::from(self.task != Format::Tlm));
            while at < count {
                let (one, two) = if self.task == Format::Tlm {
                    let end = count.min(at + max_turns.min(2 + rng.below(max_turns - 1)));
                    (at..end, at..end)
                } else {
                    (at.saturating_sub(max_turns)..at, at..at + 1)
                };
                at = two.end;
                self.write_pair([(first, one), (second, two)], rng, job)?;
            }
        }
        Ok(())
    }

    fn write_pair(
        &mut self,
        pair: [(&Version, Range<usize>); 2],
        rng: &mut Rng,
        job: &mut ExportContext<'_>,
    ) -> io::Result<()> {
        let texts = pair.clone().map(|(version, turns)| version.text(turns));
        let mut chosen: Vec<(usize, Range<usize>)> = if self.task == Format::Rm {
            labels::tokens(&texts[1], std::iter::empty()).into_iter().map(|token| (1, token)).collect()
        } else {
            let words = |part: usize| crate::text::words(&texts[part]).into_iter().map(move |word| (part, word));
            let mut words: Vec<_> = words(0).chain(words(1)).collect();
            let count = ((words.len() as f64 * job.options.mask_rate).round() as usize).max(1).min(words.len());
            for at in 0..count {
                let other = at + rng.below(words.len() - at);
                words.swap(at, other);
            }
            words.truncate(count);
            words
        };
        chosen.sort_by_key(|(part, word)| (*part, word.start));
        let (mut masked, mut masks) = ([String::new(), String::new()], Vec::new());
        for (part, (text, masked)) in texts.iter().zip(&mut masked).enumerate() {
            let (mut byte, mut end) = (0, 0);
            for (_, word) in chosen.iter().filter(|(of, _)| *of == part) {
                let (kept, hidden) = (&text[byte..word.start], &text[word.clone()]);
                masked.extend([kept, &job.options.mask_token]);
                let start = end + kept.chars().count();
                (byte, end) = (word.end, start + hidden.chars().count());
                masks.push(Mask { part, start, end, word: hidden });
            }
            masked.push_str(&text[byte..]);
        }
        let example = Example {
            dialogue_id: &pair[0].0.id,
            turns: [pair[0].1.start, pair[1].1.end],
            languages: [&pair[0].0.language, &pair[1].0.language],
            text: &texts[0],
            text_pair: &texts[1],
            masked_text: &masked[0],
            masked_text_pair: &masked[1],
            masks,
        };
        job.line(&mut self.out, &example)
    }

    fn read(&mut self, bytes: &Range<u64>) -> io::Result<Version> {
        let (file, mut json) = (self.buffer_file.get_mut(), vec![0; (bytes.end - bytes.start) as usize]);
        file.seek(SeekFrom::Start(bytes.start))?;
        file.read_exact(&mut json)?;
        Ok(serde_json::from_slice(&json)?)
    }
}

impl FormatWriter for Masked {
    fn add(&mut self, dialogue: &Dialogue, job: &mut ExportContext<'_>) -> io::Result<()> {
        let Some(language) = dialogue.language.clone() else {
            return job.leave_out("it names no language; give one with --lang");
        };
        let Some(fingerprint) = DialogueFingerprint::of(dialogue, Some(job.schema)) else {
            return job.leave_out("it has no `dialogue_id`, which a dialogue must share with its translations");
        };
        let turns = dialogue.turns.iter().map(|turn| turn.utterance.clone()).collect();
        let json = serde_json::to_vec(&Version { id: job.id.clone(), language, fingerprint, turns })?;
        let start = self.offsets.last().map_or(0, |(_, bytes)| bytes.end);
        self.offsets.push((fingerprint.key, start..start + json.len() as u64));
        self.buffer_file.write_all(&json)
    }

    fn finish(mut self: Box<Self>, job: &mut ExportContext<'_>) -> io::Result<()> {
        const MAX_VERSIONS: usize = 1000;
        self.buffer_file.flush()?;
        let mut offsets = std::mem::take(&mut self.offsets);
        offsets.sort_unstable_by_key(|(key, bytes)| (*key, bytes.start));
        let mut groups: Vec<_> = offsets.chunk_by(|a, b| a.0 == b.0).collect();
        groups.sort_unstable_by_key(|group| group[0].1.start);
        for group in groups {
            if group.len() > MAX_VERSIONS {
                return Err(refuse(format!("more than {MAX_VERSIONS} dialogues share an id; only translations may")));
            }
            let versions: Vec<Version> = group.iter().map(|(_, bytes)| self.read(bytes)).collect::<io::Result<_>>()?;
            self.write_group(&versions, job)?;
        }
        self.out.flush()
    }
}
