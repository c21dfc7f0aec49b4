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
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, Sink, buffer, failed, refuse};
use crate::dialogue::DialogueFingerprint;
use crate::dialogue::record::Dialogue;
use crate::random::{self, Draw, Rng, mix_text};
use crate::{Str, parallel};

const CONTEXT: usize = 8;
const MAX_VERSIONS: usize = 1000;

/// The format to write.
pub(super) struct MaskedTask(Format);

pub(super) struct Masked {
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
    fn is_translation_of(&self, other: &Self) -> bool {
        self.language != other.language && self.fingerprint.matches(&other.fingerprint)
    }
}

/// The turns of a version, joined by spaces. A turn is in several examples, so its words are found once.
struct JoinedTurns<'a> {
    version: &'a Version,
    text: String,
    /// The parts of `text` that may be masked.
    words: Vec<Range<usize>>,
    /// For each turn, and for the end: its offset in `text`, and the position of its first word.
    starts: Vec<(usize, usize)>,
}

impl<'a> JoinedTurns<'a> {
    fn new(version: &'a Version, task: Format) -> Self {
        let (mut text, mut words, mut starts) = (String::new(), Vec::new(), vec![(0, 0)]);
        for turn in &version.turns {
            let own =
                if task == Format::Rm { labels::tokens(turn, std::iter::empty()) } else { crate::text::words(turn) };
            words.extend(own.into_iter().map(|word| text.len() + word.start..text.len() + word.end));
            text.extend([turn, " "]);
            starts.push((text.len(), words.len()));
        }
        Self { version, text, words, starts }
    }

    /// The text of some `turns`, and its words.
    fn part(&self, turns: &Range<usize>) -> (&str, impl Iterator<Item = Range<usize>>) {
        let ((start, first), (end, last)) = (self.starts[turns.start], self.starts[turns.end]);
        (
            &self.text[start..end - 1],
            self.words[first..last].iter().map(move |word| word.start - start..word.end - start),
        )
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

pub(super) fn start(task: Format, job: &mut ExportContext<'_>) -> io::Result<(MaskedTask, Masked)> {
    let (out, buffer_file) = (job.create(OutputPart::Whole)?, BufWriter::with_capacity(1 << 16, tempfile::tempfile()?));
    Ok((MaskedTask(task), Masked { out, buffer_file, offsets: Vec::new() }))
}

impl MaskedTask {
    /// The pairs of one dialogue. Each language is the first of a pair once, with a random other language.
    fn encode_group(&self, versions: &[Vec<u8>], job: &mut Encoding<'_>) -> io::Result<Vec<u8>> {
        let versions: Vec<Version> =
            versions.iter().map(|json| serde_json::from_slice(json)).collect::<Result<_, _>>()?;
        let joined = Vec::from_iter(versions.iter().map(|version| JoinedTurns::new(version, self.0)));
        let (max_turns, mut lines) = (job.options.context.unwrap_or(CONTEXT).max(1), buffer());
        for own in &joined {
            let first = own.version;
            job.id = first.id.clone();
            let others = Vec::from_iter(joined.iter().filter(|other| other.version.is_translation_of(first)));
            let rng = &mut random::stream(&[job.options.seed, mix_text(mix_text(0, &first.id), &first.language)]);
            let Some(&second) = rng.pick(&others) else {
                job.leave_out::<()>(
                    "it has no translation with the same id, acts and values; generate with --lang A,B, or name a folder that has both languages",
                )?;
                continue;
            };
            let (count, mut at) = (first.turns.len(), usize::from(self.0 != Format::Tlm));
            while at < count {
                let (one, two) = if self.0 == Format::Tlm {
                    let end = count.min(at + max_turns.min(2 + rng.below(max_turns - 1)));
                    (at..end, at..end)
                } else {
                    (at.saturating_sub(max_turns)..at, at..at + 1)
                };
                at = two.end;
                self.write_pair([(own, one), (second, two)], rng, &mut lines, job)?;
            }
        }
        Ok(lines)
    }

    fn write_pair(
        &self,
        pair: [(&JoinedTurns<'_>, Range<usize>); 2],
        rng: &mut Rng,
        out: &mut Vec<u8>,
        job: &mut Encoding<'_>,
    ) -> io::Result<()> {
        let [(text, words), (text_pair, words_pair)] = pair.each_ref().map(|(joined, turns)| joined.part(turns));
        let (texts, words_pair) = ([text, text_pair], words_pair.map(|word| (1, word)));
        let mut chosen: Vec<(usize, Range<usize>)> = if self.0 == Format::Rm {
            words_pair.collect()
        } else {
            let mut words: Vec<_> = words.map(|word| (0, word)).chain(words_pair).collect();
            let count = ((words.len() as f64 * job.options.mask_rate).round() as usize).max(1).min(words.len());
            for at in 0..count {
                let other = at + rng.below(words.len() - at);
                words.swap(at, other);
            }
            words.truncate(count);
            words
        };
        chosen.sort_unstable_by_key(|(part, word)| (*part, word.start));
        let (mut masked, mut masks) =
            (texts.map(|text| String::with_capacity(2 * text.len())), Vec::with_capacity(chosen.len()));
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
            dialogue_id: &pair[0].0.version.id,
            turns: [pair[0].1.start, pair[1].1.end],
            languages: [&pair[0].0.version.language, &pair[1].0.version.language],
            text,
            text_pair,
            masked_text: &masked[0],
            masked_text_pair: &masked[1],
            masks,
        };
        job.line(out, &example)
    }
}

impl Encoder for MaskedTask {
    /// The translation key, and the JSON of the version.
    type Encoded = (u64, Vec<u8>);

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Self::Encoded>> {
        let Some(language) = dialogue.language.clone() else {
            return job.leave_out("it names no language; give one with --lang");
        };
        let Some(fingerprint) = DialogueFingerprint::of(&dialogue, Some(job.schema)) else {
            return job.leave_out("it has no `dialogue_id`, which a dialogue must share with its translations");
        };
        let turns = dialogue.turns.into_iter().map(|turn| turn.utterance).collect();
        Ok(Some((fingerprint.key, serde_json::to_vec(&Version { id: job.id.clone(), language, fingerprint, turns })?)))
    }
}

/// The JSON of each version in a `group` of offsets.
fn read_group(mut file: &File, group: &[(u64, Range<u64>)]) -> io::Result<Vec<Vec<u8>>> {
    if group.len() > MAX_VERSIONS {
        return Err(refuse(format!("more than {MAX_VERSIONS} dialogues share an id; only translations may")));
    }
    let read = |(_, bytes): &(u64, Range<u64>)| {
        let mut json = vec![0; (bytes.end - bytes.start) as usize];
        file.seek(SeekFrom::Start(bytes.start))?;
        file.read_exact(&mut json).map(|()| json)
    };
    group.iter().map(read).collect()
}

impl FormatWriter<MaskedTask> for Masked {
    fn add(&mut self, (key, json): (u64, Vec<u8>), _: &mut ExportContext<'_>) -> io::Result<()> {
        let start = self.offsets.last().map_or(0, |(_, bytes)| bytes.end);
        self.offsets.push((key, start..start + json.len() as u64));
        self.buffer_file.write_all(&json)
    }

    fn finish(mut self, task: MaskedTask, job: &mut ExportContext<'_>) -> io::Result<()> {
        self.buffer_file.flush()?;
        self.offsets.sort_unstable_by_key(|(key, bytes)| (*key, bytes.start));
        let mut groups: Vec<_> = self.offsets.chunk_by(|a, b| a.0 == b.0).collect();
        groups.sort_unstable_by_key(|group| group[0].1.start);
        let (groups, shared) =
            (groups.into_iter().map(|group| read_group(self.buffer_file.get_ref(), group)), job.fresh());
        // The examples of a group are many times as long as its texts.
        let bytes = |group: &io::Result<Vec<Vec<u8>>>| group.iter().flatten().map(|json| 8 * json.len()).sum();
        let encode = |group: io::Result<Vec<Vec<u8>>>| {
            let mut own = shared.fresh();
            Ok((group.and_then(|versions| task.encode_group(&versions, &mut own)).map_err(failed)?, own.summary))
        };
        std::thread::scope(|scope| {
            parallel::map(scope, groups, bytes, encode).try_for_each(|encoded| {
                let (lines, summary) = encoded.map_err(io::Error::other)?;
                job.summary.add(summary);
                self.out.write_all(&lines)
            })
        })?;
        self.out.flush()
    }
}
