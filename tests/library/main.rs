//! Tests of the library, through its public surface.

mod content;
mod gauntlet;
mod lab;
mod matchup;
mod opponents;
mod presets;
mod record;
mod review;
mod rules;
mod team_text;
