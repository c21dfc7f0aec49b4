//! The one validator. It reads only the record and the schema, and shares no logic with the bots.

mod acts;
mod calls;
mod goal;
mod history;
mod state;
mod table;
mod text;

use std::fmt;

use smallvec::SmallVec;

use crate::dialogue::record::{self, Action, Call, Dialogue, Frame, State};
use crate::dialogue::{Act, Speaker};
use crate::schema::{Intent, LocalValues, Schema, Service};
use crate::{Pairs, Str};

/// A broken rule of the record.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The turn, from 1, unless the fault is the whole dialogue's.
    pub turn: Option<usize>,
    /// The rule, such as `span.missing`.
    pub rule: &'static str,
    /// What is wrong.
    pub detail: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(f, "turn {turn}: ")?;
        }
        write!(f, "{}: {}", self.rule, self.detail)
    }
}

/// Collects the faults of one dialogue.
#[derive(Default)]
struct FaultList {
    turn: Option<usize>,
    faults: Vec<Fault>,
    /// Whether the dialogue was generated. A corpus of people's dialogues may lack calls and
    /// canonical values, and is held only to the rules that need neither.
    strict: bool,
}

impl FaultList {
    #[cold]
    fn add(&mut self, rule: &'static str, detail: fmt::Arguments<'_>) {
        self.faults.push(Fault { turn: self.turn, rule, detail: detail.to_string() });
    }
}

/// Reports a fault unless `holds`.
macro_rules! require {
    ($report:expr, $holds:expr, $rule:literal, $($detail:tt)*) => {
        if !$holds {
            $report.add($rule, format_args!($($detail)*));
        }
    };
}
use require;

type StatedValues<'a> = SmallVec<[(&'a Str, &'a Str); 6]>;

/// A call, and how it went.
struct CallOutcome<'a> {
    intent: &'a Intent,
    call: &'a Call,
    results: &'a [Pairs],
    succeeded: bool,
}

/// The entity that the user selected.
struct Selected<'a> {
    /// The results that it may be.
    candidates: SmallVec<[&'a Pairs; 2]>,
    /// The values by which it was offered.
    by: StatedValues<'a>,
    /// The state before the user selected it.
    state: Option<&'a State>,
}

/// What a dialogue has established with one service.
struct ServiceHistory<'a> {
    service: &'a Service,
    /// How the dialogue's language writes the service's table, if the dialogue is held to it.
    local: Option<&'a LocalValues>,
    state: Option<&'a State>,
    /// Every action with a value.
    heard: Vec<&'a Action>,
    calls: Vec<CallOutcome<'a>>,
    /// The results that the entity under discussion may be.
    candidates: SmallVec<[&'a Pairs; record::MAX_RESULTS]>,
    /// The slots and values of the last offer, and of the confirmation that awaits an answer.
    offered: StatedValues<'a>,
    proposed: StatedValues<'a>,
    confirming: bool,
    affirmed: bool,
    offered_intent: Option<&'a Str>,
    selected: Option<Selected<'a>>,
}

/// The faults of `dialogue`. None means that it is valid. With the schema of a
/// [`Generator`](crate::Generator), the calls and results are also held to the tables.
pub fn check(dialogue: &Dialogue, schema: &Schema) -> Vec<Fault> {
    let report = &mut FaultList { strict: dialogue.goal.is_some(), ..FaultList::default() };
    let mut pasts: SmallVec<[ServiceHistory<'_>; 3]> = SmallVec::new();
    // A translation has the values of a mapping, which the tables do not know.
    let is_translated = dialogue.turns.iter().any(|turn| turn.source.as_deref() == Some("translation"));
    let language = dialogue.language.as_deref().filter(|_| !is_translated);
    for name in &dialogue.services {
        match schema.service(name) {
            Some(id) => pasts.push(ServiceHistory::new(&schema.services[id], language)),
            None => report.add("dialogue.unknown-service", format_args!("the schema has no `{name}`")),
        }
    }
    check_outline(dialogue, report);
    for (turn, number) in dialogue.turns.iter().zip(1..) {
        report.turn = Some(number);
        text::check(turn, report);
        require!(report, turn.actions().next().is_some(), "turn.no-act", "the turn has no act");
        for frame in &turn.frames {
            let Some(at) = pasts.iter().position(|past| past.service.name == frame.service) else {
                report.add(
                    "turn.unknown-service",
                    format_args!("`{}` is not among the dialogue's services", frame.service),
                );
                continue;
            };
            acts::check(turn, frame, pasts[at].service, report);
            state::check_references(frame, &pasts, report);
            let past = &mut pasts[at];
            past.heard
                .extend(frame.actions.iter().filter(|action| !action.values.is_empty() && action.act.is_about_slots()));
            match turn.speaker {
                Speaker::User => state::check(frame, past, report),
                Speaker::System => calls::check(frame, past, dialogue.goal.as_ref(), report),
            }
        }
    }
    report.turn = None;
    dialogue.goal.iter().for_each(|goal| goal::check(goal, schema, &pasts, report));
    std::mem::take(&mut report.faults)
}

fn check_outline(dialogue: &Dialogue, report: &mut FaultList) {
    let (turns, strict) = (&dialogue.turns, report.strict);
    require!(
        report,
        dialogue.format.is_none_or(|format| format == record::FORMAT),
        "dialogue.format",
        "this dialogen reads format {}; install a newer one",
        record::FORMAT
    );
    require!(report, !turns.is_empty(), "dialogue.no-turns", "the dialogue has no turn");
    require!(
        report,
        dialogue.today.as_deref().is_none_or(|today| crate::schema::date(today).is_some()),
        "dialogue.today",
        "`today` is no date"
    );
    if strict {
        let complete = dialogue.format.is_some()
            && dialogue.language.is_some()
            && dialogue.today.is_some()
            && !dialogue.dialogue_id.is_empty();
        require!(report, complete, "dialogue.keys", "one of dialogue_id, format, language and today is missing");
        let closes = turns.last().is_none_or(|turn| {
            turn.speaker == Speaker::System && turn.actions().any(|action| action.act == Act::Goodbye)
        });
        require!(report, closes, "dialogue.unfinished", "the last turn is not the system's goodbye");
        for name in &dialogue.services {
            require!(
                report,
                turns.iter().flat_map(|turn| &turn.frames).any(|frame| frame.service == *name),
                "dialogue.unused-service",
                "no turn is about `{name}`"
            );
        }
    }
    for (pair, number) in turns.windows(2).zip(2..) {
        report.turn = Some(number);
        require!(
            report,
            pair[0].speaker != pair[1].speaker,
            "turn.same-speaker-twice",
            "the speakers do not alternate"
        );
    }
}

impl<'a> ServiceHistory<'a> {
    fn new(service: &'a Service, language: Option<&str>) -> Self {
        let (calls, candidates, offered, proposed) = Default::default();
        Self {
            service,
            local: language.and_then(|language| service.local_values(language)),
            state: None,
            heard: Vec::with_capacity(32),
            calls,
            candidates,
            offered,
            proposed,
            confirming: false,
            affirmed: false,
            offered_intent: None,
            selected: None,
        }
    }

    /// Keeps the candidates that have `value`. Returns false, and keeps them all, if none has.
    fn narrow(&mut self, slot: &str, value: &Str) -> bool {
        let any = self.candidates.iter().any(|row| row.get(slot) == Some(value));
        self.candidates.retain(|row| !any || row.get(slot) == Some(value));
        any
    }
}

/// The slots and canonical values of the frame's actions of one kind.
fn stated(frame: &Frame, act: Act) -> impl Iterator<Item = (&Str, &Str)> + Clone {
    frame
        .actions
        .iter()
        .filter(move |action| action.act == act)
        .flat_map(|action| action.canonical().iter().map(|value| (&action.slot, value)))
}
