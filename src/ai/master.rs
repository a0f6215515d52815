use super::assessment::{Precision, compare};
use super::outcomes::candidates;
use super::playouts::{Correction, play_off};
use super::search::{Search, Valued};
use super::solver::Solved;
use super::{Assessment, Rated, Solver, tactician};
use crate::battle::duel::{Action, Battle};
use crate::model::{PerSide, Side};

/// An allowance for what a search misjudges. Unlike the error of playouts, it cannot be worked out.
const SEARCH_NOISE: f64 = 0.05;
/// Solved chances this close are taken to be equal.
const TIE: f64 = 1e-4;

/// The solved best attack of a classic duel, or else the best action that a search finds.
#[inline(never)] // Inlined, it would slow down the loops of the quick players.
pub(super) fn choose(battle: &Battle, solver: &Solver) -> Action {
    let best = match *battle.choices() {
        [] => None,
        [only] => Some(only),
        _ => match solver.solve(battle) {
            Some(solved) => look_up(battle, &solved, &[]).best(),
            None => rank_actions(battle).1.first().map(|&(action, _)| action),
        },
    };
    best.unwrap_or(Action::Pass)
}

/// How a duel or a team battle stands, and what each action is worth. The best is `master`'s choice.
///
/// The answer depends on the position alone. The first one for a pair in a classic duel takes
/// up to a second, and any other well under a tenth.
pub fn assess(battle: &Battle, solver: &Solver) -> Assessment<Action> {
    assess_roughly(battle, solver, 1)
}

/// As [`assess`], with the work of the playouts divided by `work_divisor`. The best action is the same.
pub(crate) fn assess_roughly(
    battle: &Battle,
    solver: &Solver,
    work_divisor: u32,
) -> Assessment<Action> {
    if let Some(outcome) = battle.outcome() {
        return Assessment::finished(battle.mover(), outcome);
    }
    match solver.solve(battle) {
        Some(solved) => look_up(battle, &solved, &unconsidered(battle)),
        None => estimate(battle, work_divisor),
    }
}

/// What a search of so many turns makes of a battle that goes on, with no playouts to correct it.
pub(crate) fn look_ahead(battle: &Battle, depth: u32) -> Assessment<Action> {
    let (mover, search) = (battle.mover(), Search::at_depth(battle, depth));
    let rated = |choice| {
        let value = f64::from(search.value(choice));
        Rated {
            choice,
            chances: PerSide::from_fn(|it| if it == mover { value } else { 1.0 - value }),
        }
    };
    let choices = candidates(battle).map(rated).collect();
    Assessment::new(mover, choices, Vec::new(), Precision::estimate(SEARCH_NOISE))
}

fn look_up(battle: &Battle, solved: &Solved, unconsidered: &[Action]) -> Assessment<Action> {
    let mover = battle.mover();
    let [mut choices, unconsidered] = [&battle.choices()[..], unconsidered].map(|actions| {
        let rated = actions.iter().map(|&choice| Rated { choice, chances: solved.after(choice) });
        rated.collect::<Vec<_>>()
    });
    // A table ignores time, so against a harmless foe waiting ties with winning. The tactician's
    // choice breaks such ties.
    let direct = tactician::choose(battle);
    choices.sort_by_key(|rated| rated.choice != direct);
    let best =
        choices.iter().map(|rated| rated.chances).max_by(|one, other| compare(mover, one, other));
    if let Some(best) = best
        && Side::BOTH.iter().all(|&side| (best[side] - choices[0].chances[side]).abs() < TIE)
    {
        choices[0].chances = best;
    }
    Assessment::new(mover, choices, unconsidered, solved.precision())
}

/// The search tells the actions apart. Playouts, which see the whole battle, then correct its bias.
fn estimate(battle: &Battle, work_divisor: u32) -> Assessment<Action> {
    let (search, ranked) = rank_actions(battle);
    let correction = Correction::new(battle, ranked[0], work_divisor);
    let rated = |(choice, value)| Rated { choice, chances: correction.chances(value) };
    let unconsidered =
        unconsidered(battle).into_iter().map(|action| (action, search.value(action)));
    let unconsidered = unconsidered.map(rated).collect();
    let choices = ranked.into_iter().map(rated).collect();
    Assessment::new(battle.mover(), choices, unconsidered, Precision::estimate(SEARCH_NOISE))
}

fn rank_actions<'a>(battle: &Battle<'a>) -> (Search<'a>, Vec<Valued>) {
    let mut search = Search::at_depth(battle, 0);
    let mut ranked = search.deepen();
    play_off(battle, &mut ranked);
    (search, ranked)
}

/// What a person may do but the computer never does, such as an attack that cannot be paid for.
fn unconsidered(battle: &Battle) -> Vec<Action> {
    battle
        .allowed()
        .filter(|&action| candidates(battle).all(|candidate| candidate != action))
        .collect()
}
