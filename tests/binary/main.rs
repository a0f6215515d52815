//! Tests of the real `arena` program.

mod analyze;
#[cfg(unix)]
mod bots;
mod command_line;
#[cfg(unix)]
mod fight;
mod formats;
mod gauntlet;
#[cfg(unix)]
mod horde;
mod lab;
#[cfg(unix)]
mod lineup;
mod matchup;
mod packs;
mod plain;
#[cfg(unix)]
mod pty;
mod puzzle;
mod puzzle_book;
mod replay;
mod resume;
#[cfg(all(unix, feature = "server"))]
mod server;
#[cfg(unix)]
mod skirmish;
mod support;
mod team_files;
#[cfg(unix)]
mod terminal;
