//! Tests of the real `arena` program.

mod command_line;
#[cfg(unix)]
mod fight;
#[cfg(unix)]
mod lineup;
mod matchup;
mod packs;
mod plain;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod skirmish;
mod support;
#[cfg(unix)]
mod terminal;
