//! From how playouts went by a rule of thumb to how the fight will go under `planner`.

use super::playouts::{Plan, Playouts};
use crate::model::PerSide;

/// What `planner` multiplies its heuristic's odds by: more with each target to choose from, and in a
/// fight that is nearly won. All are fitted to its results on the presets and against 5 to 12 enemies.
const LEAST_EDGE: f64 = 0.88;
const EDGE_PER_TARGET: f64 = 0.04;
const MOST_TARGETS: f64 = 9.0;
const WINNING_EDGE: f64 = 0.5;
/// With this many rounds to go its odds are halved: over so many choices, noise leads it astray.
const LONG_FIGHT: f64 = 190.0;

/// The chances after a plan's first choice, with `planner` in the place of its rule.
pub(super) fn chances(playouts: &Playouts, plan: &Plan) -> PerSide<f64> {
    let (played, [wins, losses]) = (f64::from(playouts.played), plan.wins.0.map(f64::from));
    let (share, targets) = (wins / played, playouts.start.living().len() as f64);
    let length = f64::from(playouts.rounds) / played / playouts.plans.len() as f64 / LONG_FIGHT;
    let choice = EDGE_PER_TARGET * targets.min(MOST_TARGETS);
    let edge =
        (LEAST_EDGE + choice + WINNING_EDGE * share * share) / (1.0 + length * length * length);
    let planned = if targets > 1.0 { wins * edge } else { wins };
    PerSide::new(planned, losses).map(|count| count / (played - wins + planned))
}
