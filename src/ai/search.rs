//! Looks several turns ahead: the best action for whoever moves, the mean over the dice.

use super::evaluation::Evaluator;
use super::outcomes::expect;
use crate::battle::duel::{Action, Battle};
use crate::model::Side;
use crate::model::limits::{MAX_ATTACKS, MAX_TEAM};

/// How many of a position's actions, the best at a glance, are looked into.
const BEAM: usize = 3;
/// An outcome less likely than this is searched two turns less deeply.
const UNLIKELY: f32 = 0.22;
const DEEPEST: u32 = 12;

/// What each action is worth to the mover, from 0 to 1, searching as deeply as `work` allows.
pub(super) fn values(battle: &Battle, actions: &[Action], work: u32) -> Vec<f32> {
    let creatures = Side::BOTH.map(|side| battle.team(side).bench().count() as u32 + 1);
    let mut search = Search { evaluator: Evaluator::new(battle), glances: 0 };
    let budget = work / (8 + creatures[0] * creatures[1]);
    let mut values = Vec::new();
    for depth in 1..=DEEPEST {
        values = actions.iter().map(|&action| search.action(battle, action, depth)).collect();
        if search.glances * 4 > budget {
            break;
        }
    }
    values
}

struct Search {
    evaluator: Evaluator,
    glances: u32,
}

impl Search {
    /// What an action is worth to the mover, with `depth` turns to look at, its own included.
    fn action(&mut self, battle: &Battle, action: Action, depth: u32) -> f32 {
        let depth = depth - u32::from(!battle.must_replace());
        expect(battle, action, |next, likelihood| {
            let depth = if likelihood < UNLIKELY { depth.saturating_sub(2) } else { depth };
            self.position(next, battle.mover(), depth)
        })
    }

    fn position(&mut self, battle: &Battle, side: Side, depth: u32) -> f32 {
        if depth == 0 || battle.outcome().is_some() {
            self.glances += 1;
            return self.evaluator.value(battle, side);
        }
        let choices = battle.choices();
        let mut ranked = [(0.0, Action::Pass); MAX_ATTACKS + MAX_TEAM];
        let ranked = &mut ranked[..choices.len()];
        for (rank, &action) in ranked.iter_mut().zip(choices.iter()) {
            *rank = (self.action(battle, action, u32::from(!battle.must_replace())), action);
        }
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        let best = if depth == 1 && !battle.must_replace() {
            ranked[0].0
        } else {
            let beam = ranked.iter().take(BEAM);
            beam.map(|&(_, action)| self.action(battle, action, depth)).fold(0.0, f32::max)
        };
        if battle.mover() == side { best } else { 1.0 - best }
    }
}
