use super::evaluation::Evaluator;
use super::outcomes::{candidates, expect};
use crate::battle::duel::{Action, Battle};

/// The action whose outcomes look best at a glance, the first listed on a tie.
pub(super) fn choose(battle: &Battle) -> Action {
    choose_with(&Evaluator::new(battle), battle)
}

pub(super) fn choose_with(evaluator: &Evaluator, battle: &Battle) -> Action {
    let mut best = (Action::Pass, f32::MIN);
    for action in candidates(battle) {
        let value = expect(battle, action, |next, _| evaluator.value(next, battle.mover()));
        if value > best.1 {
            best = (action, value);
        }
    }
    best.0
}
