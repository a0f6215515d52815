//! Tests of the real `arena` program.

mod command_line;
mod matchup;
mod plain;
mod support;
