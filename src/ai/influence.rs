//! What a status is worth to a creature. It is found by trying the status on the rules, so one from a
//! pack is understood as well as one of ours.

use super::firepower::Firepower;
use super::survivors::standing;
use super::weights::Weights;
use crate::battle::duel::{Battle, Change, HeldStatus, Probe};
use crate::model::{Scope, Side, Stat, Trigger};

/// What one status does to one creature.
#[derive(Clone, Copy, Debug)]
pub(super) struct Influence {
    /// What the damage that it deals is multiplied by.
    pub dealt: f32,
    /// What the damage that it takes is multiplied by.
    pub taken: f32,
    /// The health that it gains with each of its turns; below 0 if it loses some.
    pub each_turn: f32,
    /// The health that it gains as the status runs out.
    pub at_the_end: f32,
    /// The health that it gains by coming in.
    pub on_entry: f32,
    /// The stages of attack and defence that it gains by coming in.
    pub stages_on_entry: f32,
}

impl Influence {
    pub fn new(
        battle: &Battle,
        side: Side,
        slot: usize,
        held: HeldStatus,
        weights: &Weights,
    ) -> Self {
        let mut without = Probe::new(battle);
        without.bring(side, slot);
        let mut with = without.under(side, held.place);
        let [each_turn, at_the_end, on_entry] =
            [Trigger::TurnEnds, Trigger::Expires, Trigger::Enters]
                .map(|trigger| (with.change(side, trigger), without.change(side, trigger)));
        let health = |(with, without): (Change, Change)| (with.vitals - without.vitals) as f32;
        let stages =
            |it: Change| it.stages[Stat::Attack as usize] + it.stages[Stat::Defence as usize];

        // One point keeps the ratios finite for a creature that can do no harm.
        let mut fire = [[1.0; 2]; 2];
        for (foe, _) in standing(battle, !side) {
            for (sums, probe) in fire.iter_mut().zip([&mut with, &mut without]) {
                probe.bring(!side, foe);
                sums[0] += Firepower::new(probe.battle(), side).usual(weights);
                sums[1] += Firepower::new(probe.battle(), !side).usual(weights);
            }
        }
        let [[dealt, taken], [usually_dealt, usually_taken]] = fire;
        Self {
            dealt: dealt / usually_dealt,
            // The foes are under the field too, and count it in what they deal.
            taken: if held.status.scope == Scope::Field { 1.0 } else { taken / usually_taken },
            each_turn: health(each_turn),
            at_the_end: health(at_the_end),
            on_entry: health(on_entry),
            stages_on_entry: f32::from(stages(on_entry.0) - stages(on_entry.1)),
        }
    }
}
