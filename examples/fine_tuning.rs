//! Makes dialogues of the bundled services in two languages, and writes them to standard output as
//! a file for fine-tuning an assistant.
//!
//!     cargo run --example fine_tuning > chat.jsonl

use dialogen::formats::export::{Exporter, Format, Options, Stream};
use dialogen::{Generator, Settings};

fn main() -> dialogen::Result<()> {
    // `sources` would name a schema and tables of your own.
    let settings = Settings { languages: vec!["en".into(), "es".into()], seed: 7, ..Settings::default() };
    let generator = Generator::new(&settings)?;

    // Each example also gets two tools that it has no use for.
    let options = Options { extra_tools: 2, ..Options::default() };
    let mut out = Stream::new(std::io::stdout());
    let mut exporter = Exporter::new(Format::Chat, generator.schema(), &options, &mut out)?;

    for index in 0..5 {
        // A dialogue depends only on the settings and its index, and comes checked, once in each language.
        for dialogue in generator.dialogue(index)? {
            let first = &dialogue.turns[0];
            eprintln!("{}", first.utterance);
            for action in first.actions().filter(|action| !action.values.is_empty()) {
                eprintln!("    {} {} = {}", action.act, action.slot, action.canonical().join(", "));
            }
            exporter.add(&dialogue, None)?;
        }
    }

    let summary = exporter.finish()?;
    eprintln!("Wrote {} examples.", summary.examples);
    summary.missing().or(())
}
