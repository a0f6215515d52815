//! Tests of the real `arena` program.

mod command_line;
mod matchup;
mod packs;
mod plain;
mod support;
