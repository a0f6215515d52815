//! The `arena` program: the command line, the full-screen game and the files they keep.

mod cli;
mod narrate;
mod storage;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
