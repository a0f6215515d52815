//! The words for what a session holds beside its fight. Those of the fight itself are in `narrate`.

pub mod advice;
pub mod online;
pub mod puzzle;
pub mod race;
