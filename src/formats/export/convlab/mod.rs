//! ConvLab-3's unified format: `data.zip`, with the dialogues and their ontology, and `dummy_data.json`.
//!
//! The format has no keys for canonical values, the spans of categorical values or references. They go under
//! extra keys, which ConvLab allows and our importer reads.

mod ontology;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use super::destination::OutputPart;
use super::labels::{self, LatestStates, act_name, stated};
use super::writer::{Encoder, Encoding, ExportContext, FormatWriter, Sink, buffer};
use crate::dialogue::record::{self, Call, Dialogue, Few, Frame, Span};
use crate::dialogue::{Act, Speaker};
use crate::{Pairs, Str};
use ontology::{ActList, Ontology, Usage};

/// The number of dialogues in `dummy_data.json`.
const SAMPLE: usize = 10;

pub(super) struct Convlab {
    archive: BufWriter<ZipWriter<StreamWriter<Sink>>>,
    name: String,
    usage: Usage,
    sample: Vec<String>,
    /// By split.
    counts: [u64; 3],
}

pub(super) struct ConvlabEncoder {
    ontology: Ontology,
}

/// A dialogue without the keys that depend on its position.
#[derive(Serialize)]
struct ConvlabDialogue<'a> {
    original_id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    today: Option<&'a Str>,
    domains: Vec<Str>,
    goal: Goal<'a>,
    turns: Vec<Turn<'a>>,
}

#[derive(Default, Serialize)]
struct Goal<'a> {
    description: &'a str,
    inform: BTreeMap<&'a Str, BTreeMap<&'a Str, String>>,
    request: BTreeMap<&'a Str, BTreeMap<&'a Str, &'a str>>,
}

#[derive(Serialize)]
struct Turn<'a> {
    speaker: &'a str,
    utterance: &'a str,
    utt_idx: usize,
    dialogue_acts: Pairs<Vec<ConvlabAct<'a>>>,
    #[serde(flatten)]
    side: Side<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Side<'a> {
    User {
        state: Pairs<Pairs>,
        active_intent: Pairs<&'a Str>,
        requested_slots: Pairs<&'a [Str]>,
        canonical_state: Pairs<&'a Pairs>,
        /// The states in which a value contains `|`. In `state`, that character separates the surface forms of a
        /// value.
        #[serde(skip_serializing_if = "Pairs::is_empty")]
        listed_state: Pairs<&'a Pairs<Few<Str>>>,
    },
    System {
        service_call: Pairs<&'a Call>,
        db_results: Pairs<&'a [Pairs]>,
    },
}

#[derive(Clone, Default, Serialize)]
struct ConvlabAct<'a> {
    intent: &'static str,
    domain: &'a str,
    slot: Str,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    canonical_value: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_from: Option<&'a Str>,
}

/// Compressing takes most of the time of this export, so the level is the lowest.
fn entry() -> SimpleFileOptions {
    SimpleFileOptions::DEFAULT
        .compression_method(zip::CompressionMethod::Deflated)
        .compression_level(Some(1))
        .large_file(true)
}

fn goal(dialogue: &Dialogue) -> Goal<'_> {
    let Some(given) = &dialogue.goal else { return Goal::default() };
    let mut goal = Goal { description: &given.instruction, ..Goal::default() };
    for task in given.tasks.iter().filter(|task| dialogue.services.contains(&task.service)) {
        let constraints = task.constraints.iter().map(|constraint| (&constraint.slot, constraint.values.join("|")));
        goal.inform.entry(&task.service).or_default().extend(constraints.filter(|(_, value)| !value.is_empty()));
        goal.request.entry(&task.service).or_default().extend(task.requests.iter().map(|slot| (slot, "")));
    }
    goal
}

pub(super) fn start(job: &mut ExportContext<'_>) -> io::Result<(ConvlabEncoder, Convlab)> {
    let mut archive = ZipWriter::new_stream(job.create(OutputPart::Inside("data.zip"))?);
    archive.start_file("data/dialogues.json", entry())?;
    archive.write_all(b"[")?;
    // ConvLab's checker splits an id at its hyphens.
    let name = labels::plain(&job.options.name).replace('-', "_");
    if name != job.options.name {
        job.note(format!("the data set is called `{name}`; in ConvLab, give its folder that name too"));
    }
    let archive = BufWriter::with_capacity(1 << 16, archive);
    let writer = Convlab { archive, name, usage: Usage::default(), sample: Vec::new(), counts: [0; 3] };
    Ok((ConvlabEncoder { ontology: Ontology::new(job.schema) }, writer))
}

impl ConvlabEncoder {
    /// An act for each value and span of `frame`, and a binary one for each action that has none.
    fn acts<'a>(&self, frame: &'a Frame, text: &'a str, job: &mut Encoding<'_>) -> Vec<(ActList, ConvlabAct<'a>)> {
        let (mut acts, mut spans) = (Vec::new(), frame.slots.iter().collect::<Vec<&Span>>());
        for (at, action) in frame.actions.iter().enumerate() {
            let base = ConvlabAct {
                intent: act_name(action.act),
                domain: &frame.service,
                slot: action.slot.clone(),
                ..Default::default()
            };
            if action.values.is_empty() || !action.act.is_about_slots() && action.act != Act::InformCount {
                // The intent goes in the field `slot`.
                let slot = action.canonical().first().unwrap_or(&action.slot).clone();
                acts.push((ActList::Binary, ConvlabAct { slot, ..base }));
                continue;
            }
            let slot = if action.act == Act::InformCount { self.ontology.count.clone() } else { action.slot.clone() };
            let kind = self.ontology.kind(&frame.service, &slot);
            for (said, canonical) in action.values.iter().zip(action.canonical()) {
                let again = frame.actions[at + 1..]
                    .iter()
                    .any(|later| later.slot == action.slot && later.values.contains(said));
                let own = |span: &mut &Span| {
                    span.slot == action.slot && span.bytes(text).is_none_or(|bytes| labels::same(&text[bytes], said))
                };
                let own: Vec<&Span> = spans.extract_if(.., own).take(if again { 1 } else { usize::MAX }).collect();
                for span in own.iter().copied().map(Some).chain(own.is_empty().then_some(None)) {
                    let mut act = ConvlabAct { slot: slot.clone(), value: Some(canonical), ..base.clone() };
                    act.copy_from = span.and_then(|span| span.copy_from.as_ref());
                    let range = span.and_then(|span| span.start.zip(span.exclusive_end));
                    if kind == ActList::Categorical {
                        act.span = range;
                    } else {
                        act.value =
                            Some(span.and_then(|span| span.bytes(text)).map_or(said.as_str(), |bytes| &text[bytes]));
                        (act.start, act.end) = range.unzip();
                        act.canonical_value = Some(canonical.as_str()).filter(|_| act.value != Some(canonical));
                    }
                    acts.push((kind, act));
                }
            }
        }
        spans.iter().for_each(|_| job.note("ConvLab keeps spans on acts, so a span whose words no act has is dropped"));
        acts
    }

    fn user<'a>(
        &self,
        turn: &'a record::Turn,
        states: &LatestStates<'a>,
        domains: &[Str],
        usage: &mut Usage,
    ) -> Side<'a> {
        let state = domains.iter().map(|domain| {
            let in_state =
                states.0.iter().filter(|(service, _)| *service == domain).flat_map(|(_, state)| &state.slot_values.0);
            let joined = |forms: &Few<Str>| if let [one] = &forms[..] { one.clone() } else { forms.join("|").into() };
            let values = in_state.map(|(slot, forms)| (slot.clone(), joined(forms))).collect();
            (domain.clone(), self.ontology.state(domain, values, usage))
        });
        let has_separator = |state: &record::State| {
            state.slot_values.0.iter().flat_map(|(_, forms)| forms).any(|form| form.contains('|'))
        };
        Side::User {
            state: state.collect(),
            active_intent: stated(turn).map(|(service, state)| (service.clone(), &state.active_intent)).collect(),
            requested_slots: stated(turn)
                .map(|(service, state)| (service.clone(), &state.requested_slots[..]))
                .collect(),
            canonical_state: stated(turn).map(|(service, state)| (service.clone(), &state.canonical_values)).collect(),
            listed_state: stated(turn)
                .filter(|(_, state)| has_separator(state))
                .map(|(service, state)| (service.clone(), &state.slot_values))
                .collect(),
        }
    }
}

fn system(turn: &record::Turn) -> Side<'_> {
    let frames = || turn.frames.iter();
    Side::System {
        service_call: frames()
            .filter_map(|frame| Some((frame.service.clone(), frame.service_call.as_ref()?)))
            .collect(),
        db_results: frames()
            .filter_map(|frame| Some((frame.service.clone(), frame.service_results.as_deref()?)))
            .collect(),
    }
}

impl Encoder for ConvlabEncoder {
    type Encoded = (Vec<u8>, Usage);

    fn encode(&self, dialogue: Dialogue, job: &mut Encoding<'_>) -> io::Result<Option<Self::Encoded>> {
        if dialogue.turns.windows(2).any(|pair| pair[0].speaker == pair[1].speaker) {
            return job.leave_out("ConvLab needs the speakers to take turns; join the turns that follow each other");
        }
        let domains = crate::formats::import::services(&dialogue.turns, dialogue.services.clone());
        let (mut turns, mut states, mut usage) = (Vec::new(), LatestStates::default(), Usage::default());
        for (utt_idx, turn) in dialogue.turns.iter().enumerate() {
            let mut dialogue_acts: Pairs<Vec<_>> =
                ActList::NAMES.iter().map(|&name| (name.into(), Vec::new())).collect();
            for frame in &turn.frames {
                for (kind, act) in self.acts(frame, &turn.utterance, job) {
                    usage.add_act(kind, turn.speaker, (act.intent, frame.service.clone(), act.slot.clone()));
                    dialogue_acts.0[kind as usize].1.push(act);
                }
            }
            states.update(turn);
            let (speaker, side) = match turn.speaker {
                Speaker::User => ("user", self.user(turn, &states, &domains, &mut usage)),
                Speaker::System => ("system", system(turn)),
            };
            turns.push(Turn { speaker, utterance: &turn.utterance, utt_idx, dialogue_acts, side });
        }
        let (original_id, language, today) =
            (&dialogue.dialogue_id, dialogue.language.as_ref(), dialogue.today.as_ref());
        let mut json = buffer();
        serde_json::to_writer(
            &mut json,
            &ConvlabDialogue { original_id, language, today, domains, goal: goal(&dialogue), turns },
        )?;
        Ok(Some((json, usage)))
    }
}

impl FormatWriter<ConvlabEncoder> for Convlab {
    const HAS_SPLITS: bool = true;

    fn add(&mut self, (json, usage): (Vec<u8>, Usage), job: &mut ExportContext<'_>) -> io::Result<()> {
        let split = job.split.unwrap_or_default();
        // A plain name has no character that JSON must escape.
        let (name, set, number) = (&self.name, split.name(), self.counts[split as usize]);
        let head = format!(r#"{{"dataset":"{name}","data_split":"{set}","dialogue_id":"{name}-{set}-{number}","#);
        write!(self.archive, "{}\n{head}", if self.sample.is_empty() { "" } else { "," })?;
        self.archive.write_all(&json[1..])?;
        self.sample.extend((self.sample.len() < SAMPLE).then(|| head + &String::from_utf8_lossy(&json[1..])));
        self.usage.add(usage);
        self.counts[split as usize] += 1;
        job.summary.examples += 1;
        Ok(())
    }

    fn finish(self, encoder: ConvlabEncoder, job: &mut ExportContext<'_>) -> io::Result<()> {
        let mut archive = self.archive.into_inner()?;
        archive.write_all(b"\n]\n")?;
        archive.start_file("data/ontology.json", entry())?;
        archive.write_all(format!("{:#}\n", encoder.ontology.into_json(self.usage, job.schema)).as_bytes())?;
        archive.finish()?.flush()?;
        job.write(OutputPart::Inside("dummy_data.json"), &format!("[\n{}\n]\n", self.sample.join(",\n")))
    }
}
