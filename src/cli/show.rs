//! `dialogen show`.

use std::fmt::Write;
use std::io::{self, stdout};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::Args;

use super::print::printable;
use crate::dialogue::Speaker;
use crate::dialogue::record::{Dialogue, Frame, Turn};
use crate::formats::{Numbered, records};
use crate::io::progress;
use crate::simulate::Verdict;
use crate::{Error, Pairs, Place, Result, parallel};

const HEADING: Style = Style::new().bold();
const VALUE: Style = AnsiColor::Cyan.on_default();
const LABEL: Style = Style::new().dimmed();

#[derive(Args)]
pub(super) struct Arguments {
    /// A file of dialogues or of labelled sentences, or - for standard input
    file: PathBuf,
    /// Show only the first N
    #[arg(short, value_name = "N")]
    n: Option<usize>,
    /// Show only the dialogue with this id
    #[arg(long)]
    id: Option<String>,
    /// Show each turn's acts, state and call
    #[arg(long)]
    labels: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let is_plain = anstream::AutoStream::choice(&stdout()) == anstream::ColorChoice::Never;
    let text = |read: Result<Numbered>| {
        let wanted = Some(read?.1).filter(|dialogue| arguments.id.as_ref().is_none_or(|id| dialogue.dialogue_id == id));
        let styled = wanted.map(|dialogue| transcript(&dialogue, arguments.labels) + "\n");
        Ok(styled.map(|text| if is_plain { anstream::adapter::strip_str(&text).collect() } else { text }))
    };
    let mut out: Box<dyn io::Write> = if is_plain { Box::new(stdout()) } else { Box::new(anstream::stdout()) };
    let (dialogues, mut any) = (records(&arguments.file)?.0, false);
    // Dialogues from a pipe are shown as they arrive, and not in batches.
    let threads = if arguments.file.is_file() { parallel::threads() } else { 1 };
    parallel::with_threads(Some(threads), || {
        // The text would break up a progress bar.
        progress::observe(Box::new(|_, _| Ok(())), || {
            std::thread::scope(|scope| {
                let texts = dialogues.map_parallel(scope, text).filter_map(Result::transpose);
                texts.take(arguments.n.unwrap_or(usize::MAX)).try_for_each(|text: Result<String>| {
                    any = true;
                    out.write_all(text?.as_bytes()).map_err(|e| Error::io("standard output".as_ref(), &e))
                })
            })
        })
    })?;
    match &arguments.id {
        Some(id) if !any => Err(Place::file(&arguments.file).error(format!("no dialogue has the id `{id}`"))),
        _ => Ok(()),
    }
}

/// A dialogue as text for the terminal, with its values highlighted.
pub(super) fn transcript(dialogue: &Dialogue, labels: bool) -> String {
    let tasks =
        dialogue.goal.iter().flat_map(|goal| &goal.tasks).map(|task| format!("{} ({})", task.service, task.outcome));
    let services = || dialogue.services.join(", ");
    let about = match Verdict::of(dialogue).as_ref().map(|verdict| verdict.failures.first()) {
        Some(Some(failure)) => format!("{} (failed: {})", services(), failure.cause),
        Some(None) => format!("{} (passed)", services()),
        None if dialogue.goal.is_some() => tasks.collect::<Vec<_>>().join(", "),
        None => services(),
    };
    let heading = [dialogue.dialogue_id.as_str(), dialogue.language.as_deref().unwrap_or_default(), &about];
    let mut text = format!(
        "{HEADING}# {}{HEADING:#}\n",
        printable(heading.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  "))
    );
    if let Some(goal) = dialogue.goal.as_ref().filter(|goal| labels && !goal.instruction.is_empty()) {
        let _ = writeln!(text, "{LABEL}Goal:   {}{LABEL:#}", printable(&goal.instruction));
    }
    for turn in &dialogue.turns {
        text.push_str(if turn.speaker == Speaker::User { "User:   " } else { "System: " });
        highlight(turn, &mut text);
        for line in turn.frames.iter().filter(|_| labels).flat_map(label_lines) {
            let _ = writeln!(text, "          {LABEL}{}{LABEL:#}", printable(line));
        }
    }
    text
}

/// Appends the line of `turn` to `text`.
fn highlight(turn: &Turn, text: &mut String) {
    let mut spans: Vec<_> =
        turn.frames.iter().flat_map(|frame| &frame.slots).filter_map(|span| span.bytes(&turn.utterance)).collect();
    spans.sort_by_key(|range| range.start);
    let part = |range: std::ops::Range<usize>| printable(&turn.utterance[range]);
    let mut from = 0;
    for range in spans {
        if range.start >= from {
            let _ = write!(text, "{}{VALUE}{}{VALUE:#}", part(from..range.start), part(range.clone()));
            from = range.end;
        }
    }
    text.extend([&part(from..turn.utterance.len()), "\n"]);
}

fn label_lines(frame: &Frame) -> Vec<String> {
    let listed =
        |pairs: &Pairs| pairs.0.iter().map(|(slot, value)| format!("{slot}={value}")).collect::<Vec<_>>().join(", ");
    let acts = frame.actions.iter().map(|action| {
        let source =
            frame.slots.iter().filter(|span| span.slot == action.slot).find_map(|span| span.copy_from.as_ref());
        match (action.slot.as_str(), action.canonical()) {
            ("", _) => action.act.to_string(),
            (slot, []) => format!("{}({slot})", action.act),
            (slot, values) => format!(
                "{}({slot}={}{})",
                action.act,
                values.join(" | "),
                source.map(|source| format!(" from {source}")).unwrap_or_default()
            ),
        }
    });
    let state = frame.state.iter().map(|state| {
        let said: Pairs = state
            .slot_values
            .0
            .iter()
            .map(|(slot, forms)| {
                (slot.clone(), state.canonical_values.get(slot).or(forms.first()).cloned().unwrap_or_default())
            })
            .collect();
        format!("state {}: {}", state.active_intent, listed(&said))
    });
    let found = frame.service_results.as_ref().map_or(0, Vec::len);
    let flat = frame.service_call.iter().filter(|_| frame.calls.is_empty());
    let calls =
        frame.calls.iter().map(|call| format!("call {}({}) -> {:.160}", call.name, call.arguments, call.result));
    let refusal = frame.refusal.iter().map(|refusal| format!("refused by the rule {}", refusal.rule));
    let call = flat.map(|call| format!("call {}({}) -> {found}", call.method, listed(&call.parameters)));
    [format!("{}: {}", frame.service, acts.collect::<Vec<_>>().join(" "))]
        .into_iter()
        .chain(state)
        .chain(call)
        .chain(calls)
        .chain(refusal)
        .collect()
}
