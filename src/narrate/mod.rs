//! Results and events in words.

pub mod matchup;
