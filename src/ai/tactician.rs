use super::evaluation::Evaluator;
use super::outcomes::{candidates, expect};
use super::search::Search;
use crate::battle::duel::{Action, Battle};

/// A classic duel has so few actions that it can afford to look this many turns ahead.
const CLASSIC_DEPTH: u32 = 3;

#[inline(never)] // Inlined, it would slow down the loops of the quick players.
pub(super) fn choose(battle: &Battle) -> Action {
    if battle.setup().rules().arena.is_some() {
        return look_one_turn_ahead(&Evaluator::new(battle), battle);
    }
    let search = Search::at_depth(battle, CLASSIC_DEPTH);
    best(battle, |action| search.value(action))
}

/// The action whose outcomes look best one turn ahead.
pub(super) fn look_one_turn_ahead(evaluator: &Evaluator, battle: &Battle) -> Action {
    best(battle, |action| expect(battle, action, |next, _| evaluator.value(next, battle.mover())))
}

/// The first listed on a tie.
#[inline]
fn best(battle: &Battle, value: impl Fn(Action) -> f32) -> Action {
    let valued = candidates(battle).map(|action| (action, value(action)));
    let best = valued.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(Action::Pass, |(action, _)| action)
}
