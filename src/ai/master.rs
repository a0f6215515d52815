use super::assessment::Precision;
use super::outcomes::candidates;
use super::playouts::{Correction, play_off};
use super::search::{Search, Valued};
use super::{Assessment, Rated, Solver};
use crate::battle::duel::{Action, Battle};
use crate::model::PerSide;
use crate::model::limits::MAX_ATTACKS;

/// How far a search's view of two actions tends to stray from a much deeper one's.
const SEARCH_NOISE: f64 = 0.05;

/// The solved best attack of a classic duel, or else the best action that a search finds.
pub(super) fn choose(battle: &Battle, solver: &Solver) -> Action {
    if let [] | [_] = *battle.choices() {
        return battle.choices().first().copied().unwrap_or(Action::Pass);
    }
    let best = match solver.solve(battle) {
        Some(solved) => {
            let rated = rate(&battle.choices(), |action| solved.after(action));
            Assessment::new(battle.mover(), rated, Vec::new(), solved.precision()).best()
        }
        None => deliberate(battle).1.first().map(|&(action, _)| action),
    };
    best.unwrap_or(Action::Pass)
}

/// How a duel or a team battle stands, and what each action is worth. The best is `master`'s choice.
///
/// The answer depends on the position alone. The first one for a pair in a classic duel takes
/// up to a second, and any other well under a tenth.
pub fn assess(battle: &Battle, solver: &Solver) -> Assessment<Action> {
    if let Some(outcome) = battle.outcome() {
        return Assessment::finished(battle.mover(), outcome);
    }
    let Some(solved) = solver.solve(battle) else { return estimate(battle) };
    let [choices, follies] = [&battle.choices()[..], &follies(battle)]
        .map(|actions| rate(actions, |action| solved.after(action)));
    Assessment::new(battle.mover(), choices, follies, solved.precision())
}

/// The search tells the actions apart. Playouts, which see the whole battle, then correct its level.
fn estimate(battle: &Battle) -> Assessment<Action> {
    let (search, ranked) = deliberate(battle);
    let (correction, (_, best_value)) = (Correction::new(battle, ranked[0]), ranked[0]);
    let rated = |(choice, value)| Rated { choice, chances: correction.chances(value) };
    let follies =
        follies(battle).into_iter().map(|folly| (folly, search.value(folly).min(best_value)));
    let follies = follies.map(rated).collect();
    let choices = ranked.into_iter().map(rated).collect();
    Assessment::new(battle.mover(), choices, follies, Precision::estimate(SEARCH_NOISE))
}

fn deliberate<'a>(battle: &Battle<'a>) -> (Search<'a>, Vec<Valued>) {
    let mut search = Search::new(battle);
    let mut ranked = search.ranked();
    play_off(battle, &mut ranked);
    (search, ranked)
}

fn rate(actions: &[Action], chances: impl Fn(Action) -> PerSide<f64>) -> Vec<Rated<Action>> {
    actions.iter().map(|&choice| Rated { choice, chances: chances(choice) }).collect()
}

/// What a person may do but the computer never does, such as an attack that cannot be paid for.
fn follies(battle: &Battle) -> Vec<Action> {
    let attacks = (0..MAX_ATTACKS as u8).map(Action::Attack);
    let switches = battle.team(battle.mover()).bench().map(Action::Switch);
    let allowed = attacks
        .chain([Action::Guard])
        .chain(switches)
        .filter(|&action| battle.check(action).is_ok());
    allowed.filter(|&action| candidates(battle).all(|candidate| candidate != action)).collect()
}
