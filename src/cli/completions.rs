//! `dialogen completions`.

use clap_complete::Shell;

use super::print::print;
use crate::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a script that completes commands and options in your shell
    #[command(after_help = "\
bash:  dialogen completions bash > ~/.local/share/bash-completion/completions/dialogen
zsh:   dialogen completions zsh > \"${fpath[1]}/_dialogen\"
fish:  dialogen completions fish > ~/.config/fish/completions/dialogen.fish")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

pub(super) fn run(Command::Completions { shell }: Command, mut cli: clap::Command) -> Result<()> {
    // clap's generator panics if it cannot write, for example into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, env!("CARGO_PKG_NAME"), &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}
