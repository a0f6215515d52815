use std::io::Write;

use clap_complete::Shell;

use super::{Result, parse};

const EXAMPLES: &str = "\
Examples:
  arena completions bash > ~/.local/share/bash-completion/completions/arena
  arena completions fish > ~/.config/fish/completions/arena.fish";

/// Print a script that completes commands and options in your shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result {
    // The generator panics when a write fails, so it never gets the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parse::command(), "arena", &mut script);
    Ok(out.write_all(&script)?)
}
