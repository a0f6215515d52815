//! Tests of the library, through its public surface.

mod matchup;
mod team_text;
