//! The top-level `--help`, which lists the commands by the user's job. clap has no headings for subcommands.

use std::fmt::Write;

use clap::Command;

/// The jobs, in the order of the manual's tutorials, each with its commands in the order of their use.
const GROUPS: [(&str, &[&str]); 7] = [
    ("From a few sentences in your language", &["augment", "expand"]),
    ("From a few dialogues or chat logs", &["label", "generate", "localize"]),
    ("From your tools and policy", &["init", "replay", "generate"]),
    ("To test your assistant", &["simulate", "score"]),
    ("To add a language", &["pack"]),
    ("To review and export", &["show", "report", "validate", "audit", "probe", "split", "convert"]),
    ("To set up your shell", &["completions"]),
];

/// Returns `cli` with a help text in which its subcommands are grouped.
pub(super) fn with_groups(cli: Command) -> Command {
    let (header, literal) = (cli.get_styles().get_header(), cli.get_styles().get_literal());
    let width = cli.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (job, names) in GROUPS {
        let _ = writeln!(template, "\n{header}{job}:{header:#}");
        for command in names.iter().filter_map(|name| cli.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
            let _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {about}");
        }
    }
    let _ = write!(template, "\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    cli.help_template(template)
        .after_help("Run `dialogen generate` to see five dialogues. Each command has its own --help.")
}
