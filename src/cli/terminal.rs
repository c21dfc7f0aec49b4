//! Shows the events of a command as messages and progress bars.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use indicatif::{HumanBytes, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::model_messages::print_usage;
use super::print::{counted, grouped, print, print_message, printable};
use crate::Result;
use crate::commands::{Commands, Event, ModelUsage};
use crate::localize::MappingCounts;

/// A run that ends sooner shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

/// The display of one command. When it is dropped, it prints what was sent to a model.
pub(super) struct Terminal {
    commands: Commands,
    display: Arc<Display>,
}

struct Display {
    progress: ProgressBar,
    reading: ProgressBar,
    download: ProgressBar,
    usage: OnceLock<ModelUsage>,
}

impl Terminal {
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        let style = |template| ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let download = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let display = Arc::new(Display {
            reading: ProgressBar::hidden().with_style(style("{wide_bar} {bytes}/{total_bytes}, {eta} left")),
            progress: ProgressBar::hidden().with_style(style("{wide_bar} {human_pos}/{human_len}, {eta} left")),
            download: download.with_style(style("{wide_bar} {bytes}/{total_bytes}, {eta} left")),
            usage: OnceLock::new(),
        });
        let observer = Arc::clone(&display);
        Self { commands: Commands::with_observer(move |event| observer.show(event)).with_threads(threads), display }
    }

    /// Runs `command`, and then removes the progress bar.
    pub fn run<T>(&self, command: impl FnOnce(&Commands) -> Result<T>) -> Result<T> {
        let result = command(&self.commands);
        self.display.progress.finish_and_clear();
        self.display.reading.finish_and_clear();
        result
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.display.usage.get().inspect(|usage| print_usage(usage));
    }
}

impl Display {
    fn show(&self, event: Event) -> Result<()> {
        let message = |text: String| self.progress.suspend(|| self.reading.suspend(|| print_message(text)));
        let finding = |text: String| self.reading.suspend(|| print(text));
        match event {
            Event::Note(note) => message(format!("note: {note}")),
            Event::Progress { done, total } => {
                self.reading.finish_and_clear();
                show_progress(&self.progress, done, total);
            }
            Event::Reading { .. } if self.reading.is_finished() => {}
            Event::Reading { done, total } => show_progress(&self.reading, done, total),
            // The command line never selects this output.
            Event::Lines(_) => {}
            Event::Fault(fault) => finding(printable(fault))?,
            Event::Unreadable(problem) => finding(printable(problem))?,
            Event::Difference(difference) => finding(printable(difference))?,
            Event::Mapping(MappingCounts { values, spellings, drawn, doubtful, missing }) => {
                let [spellings, drawn, doubtful, missing] = [spellings, drawn, doubtful, missing].map(grouped);
                message(format!(
                    "The mapping has {}: {spellings} taken as spellings, {drawn} drawn at random, {doubtful} doubtful, {missing} missing.",
                    counted(values, "value")
                ));
            }
            Event::MappingWritten(path) => {
                message(format!("Wrote the mapping to {}. Review it, and name it with --mapping.", path.display()));
            }
            Event::LeftOut(left_out) => {
                let (place, id, reason) = (left_out.place, left_out.dialogue_id, left_out.reason);
                message(printable(format_args!("left out: {place}: dialogue {id}: {reason}")));
            }
            Event::Download { file, done, total } => self.show_download(file, done, total),
            Event::ModelLoaded { device } => {
                self.download.finish_and_clear();
                message(format!("The model runs on {device}."));
            }
            Event::ModelUsage(usage) => drop(self.usage.set(usage)),
        }
        Ok(())
    }

    /// Names each large file that is downloaded, and shows its progress.
    fn show_download(&self, file: String, done: u64, total: u64) {
        if self.download.message() != file && total > 1 << 20 {
            self.download.suspend(|| print_message(format_args!("Downloading {file} ({}).", HumanBytes(total))));
            self.download.set_message(file);
            self.download.reset_eta();
        }
        self.download.set_length(total);
        self.download.set_position(done);
    }
}

fn show_progress(bar: &ProgressBar, done: u64, total: u64) {
    // Only a run with a model reports 0, and such a run is always slow.
    if bar.is_hidden() && (done == 0 || bar.elapsed() > BAR_DELAY) {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.update(|state| {
        state.set_len(total);
        state.set_pos(done);
    });
}
