//! Looks several turns ahead: the best action for whoever moves, the mean over the dice.

use super::evaluation::Evaluator;
use super::outcomes::{candidates, expect};
use crate::battle::duel::{Action, Battle};
use crate::model::Side;
use crate::model::limits::{MAX_ATTACKS, MAX_TEAM};

/// The search goes one turn deeper for as long as it expects to stay within this much work.
const WORK: u32 = 500_000;
const DEEPEST: u32 = 10;
/// How many actions, the best one turn ahead, are looked into: in the reply, and in later turns.
const REPLY_BEAM: usize = 3;
const LATER_BEAM: usize = 2;
/// An outcome less likely than this is searched two turns less deeply.
const UNLIKELY: f32 = 0.22;
/// What a lead keeps of its worth for each turn's wait, so that a sure win is not put off for ever.
const DISCOUNT: f32 = 0.9999;

/// An action, and what it is worth to whoever takes it, from 0 to 1.
pub(super) type Valued = (Action, f32);

/// A search from one position of a battle that goes on.
pub(super) struct Search<'a> {
    root: Battle<'a>,
    evaluator: Evaluator,
    depth: u32,
}

impl<'a> Search<'a> {
    pub fn at_depth(battle: &Battle<'a>, depth: u32) -> Self {
        Self { root: *battle, evaluator: Evaluator::new(battle), depth }
    }

    /// Deepens the search as far as its work allows, and gives the mover's candidates, best first.
    pub fn deepen(&mut self) -> Vec<Valued> {
        let mut ranked: Vec<_> = candidates(&self.root).map(|action| (action, 0.0)).collect();
        let (mut work, mut growth) = (0, 0.0);
        while self.depth < DEEPEST && work as f32 * growth <= WORK as f32 {
            self.depth += 1;
            ranked.iter_mut().for_each(|(action, value)| *value = self.value(*action));
            rank(&mut ranked);
            growth = (self.evaluator.work() as f32 / work.max(1) as f32).clamp(4.0, 12.0);
            work = self.evaluator.work();
        }
        ranked
    }

    /// The value of any allowed action, at the depth reached so far.
    pub fn value(&self, action: Action) -> f32 {
        self.action(&self.root, action, self.depth)
    }

    /// `depth` is the number of turns to look at, this one included.
    fn action(&self, battle: &Battle, action: Action, depth: u32) -> f32 {
        let depth = depth.saturating_sub(u32::from(!battle.must_replace()));
        expect(battle, action, |next, likelihood| {
            let depth = if likelihood < UNLIKELY { depth.saturating_sub(2) } else { depth };
            self.position(next, battle.mover(), depth)
        })
    }

    fn position(&self, battle: &Battle, side: Side, depth: u32) -> f32 {
        if depth == 0 || battle.outcome().is_some() {
            return self.evaluator.value(battle, side);
        }
        let (mut shallow, mut count) = ([(Action::Pass, 0.0); MAX_ATTACKS + MAX_TEAM], 0);
        for action in candidates(battle) {
            shallow[count] = (action, self.action(battle, action, 0));
            count += 1;
        }
        rank(&mut shallow[..count]);
        let best = if depth == 1 && !battle.must_replace() {
            shallow[0].1
        } else {
            let width = if self.depth - depth <= 1 { REPLY_BEAM } else { LATER_BEAM };
            let beam = shallow[..count].iter().take(width);
            beam.map(|&(action, _)| self.action(battle, action, depth)).fold(0.0, f32::max)
        };
        let best = 0.5 + DISCOUNT * (best - 0.5);
        if battle.mover() == side { best } else { 1.0 - best }
    }
}

/// Best first, keeping the order of equals.
pub(super) fn rank(actions: &mut [Valued]) {
    actions.sort_by(|one, other| other.1.total_cmp(&one.1));
}
