use super::assessment::{Precision, Rated};
use super::{Assessment, Solver, search};
use crate::battle::duel::{Action, Battle};
use crate::model::PerSide;
use crate::model::limits::MAX_ATTACKS;

const WORK: u32 = 400_000;
const NOISE: f64 = 0.04;

/// The solved best attack of a classic duel, or else the best action that a search finds.
pub(super) fn choose(battle: &Battle, solver: &Solver) -> Action {
    match *battle.choices() {
        [only] => only,
        _ => assess(battle, solver).best().unwrap_or(Action::Pass),
    }
}

/// How a duel or a team battle stands, and what each action is worth.
///
/// The answer depends on the position alone. The first one for a pair in a classic duel takes
/// up to a second, and any other well under a tenth.
pub fn assess(battle: &Battle, _solver: &Solver) -> Assessment<Action> {
    let mover = battle.mover();
    if let Some(outcome) = battle.outcome() {
        return Assessment::finished(mover, outcome);
    }
    let choices = battle.choices();
    let follies = (0..MAX_ATTACKS as u8)
        .map(Action::Attack)
        .filter(|action| battle.check(*action).is_ok() && !choices.contains(action));
    let actions: Vec<Action> = choices.iter().copied().chain(follies).collect();
    let rate = |(&choice, value): (&Action, f32)| {
        let chance = |side| f64::from(if side == mover { value } else { 1.0 - value });
        Rated { choice, chances: PerSide::from_fn(chance) }
    };
    let mut rated: Vec<_> =
        actions.iter().zip(search::values(battle, &actions, WORK)).map(rate).collect();
    let follies = rated.split_off(choices.len());
    Assessment::new(mover, rated, follies, Precision::estimate(NOISE))
}
