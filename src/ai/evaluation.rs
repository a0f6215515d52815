//! A quick guess at who is winning: how many turns each team would last under the other's fire.

use std::cell::Cell;

use super::outcomes::expect;
use super::survivors::{Pairings, Survivor, Survivors};
use crate::battle::Outcome;
use crate::battle::duel::Battle;
use crate::model::Side;

/// Judges the positions that can follow from one position.
pub(super) struct Evaluator {
    pairings: Pairings,
    work: Cell<u32>,
}

/// How a team holds up under the other's fire.
struct Endurance {
    /// The turns that it lasts.
    turns: f32,
    /// The turns of those that the other's stored energy takes away.
    lost_to_energy: f32,
    /// The mean damage a turn that its active creature takes from the whole other team.
    threat: f32,
}

impl Evaluator {
    pub fn new(battle: &Battle) -> Self {
        Self { pairings: Pairings::new(battle), work: Cell::new(0) }
    }

    /// The work so far of reaching positions and judging them, in units of about ten nanoseconds.
    pub fn work(&self) -> u32 {
        self.work.get()
    }

    /// From 0 for a sure loss of `side` to 1 for its sure win. A draw counts half.
    pub fn value(&self, battle: &Battle, side: Side) -> f32 {
        self.work.set(self.work() + 12);
        match battle.outcome() {
            Some(Outcome::Win(winner)) => f32::from(winner == side),
            Some(Outcome::Draw) => 0.5,
            None => {
                let value = if battle.must_replace() {
                    self.best_replacement(battle)
                } else {
                    chance_of(self.lead(battle))
                };
                if battle.mover() == side { value } else { 1.0 - value }
            }
        }
    }

    fn best_replacement(&self, battle: &Battle) -> f32 {
        let value = |&action| expect(battle, action, |next, _| self.value(next, battle.mover()));
        battle.choices().iter().map(value).fold(0.0, f32::max)
    }

    /// The log odds that the mover wins.
    fn lead(&self, battle: &Battle) -> f32 {
        let (side, weights) = (battle.mover(), &self.pairings.weights);
        let (us, them) =
            (self.pairings.survivors(battle, side), self.pairings.survivors(battle, !side));
        let (our_count, their_count) = (us.members().len(), them.members().len());
        self.work.set(self.work() + (our_count * their_count + our_count + their_count) as u32);
        let (ours, theirs) = (self.endurance(&us, &them), self.endurance(&them, &us));

        let (our_active, their_active) = (&us.members()[us.active], &them.members()[them.active]);
        let dealt =
            self.rate(side, our_active, their_active) + weights.wear * their_active.toughness;
        let taken =
            self.rate(!side, their_active, our_active) + weights.wear * our_active.toughness;
        let pair_turns = (their_active.toughness / dealt).min(our_active.toughness / taken);
        let mismatch = pair_turns * (dealt / theirs.threat - taken / ours.threat);

        let finish = self.knockout_chance(side, our_active, their_active);
        let danger = (1.0 - finish) * self.knockout_chance(!side, their_active, our_active);
        let tempo = weights.tempo + weights.finish * finish - weights.danger * danger;
        let lead = (ours.turns - ours.lost_to_energy) - (theirs.turns - theirs.lost_to_energy);
        weights.sharpness * (lead + weights.mismatch * mismatch + tempo)
            / (ours.turns + theirs.turns).sqrt()
    }

    /// Each creature meets each foe in proportion to the foe's presence.
    #[inline]
    fn endurance(&self, team: &Survivors, foes: &Survivors) -> Endurance {
        let weights = &self.pairings.weights;
        let mut endurance = Endurance { turns: 0.0, lost_to_energy: 0.0, threat: 0.0 };
        for (place, survivor) in team.members().iter().enumerate() {
            let (mut fire, mut stored) = (0.0, 0.0);
            for foe in foes.members() {
                let firepower = self.pairings.firepower[foes.side][foe.slot][survivor.slot];
                fire += foe.presence * self.rate(foes.side, foe, survivor);
                let spendable = weights.spending * foe.presence * firepower.surge;
                stored += foe.damage_factor * (foe.energy * firepower.per_energy).min(spendable);
            }
            let threat = fire / foes.presence + weights.wear * survivor.toughness;
            endurance.turns += survivor.toughness / threat + weights.standing;
            endurance.lost_to_energy +=
                weights.energy * stored * survivor.presence / (team.presence * threat);
            if place == team.active {
                endurance.threat = threat;
            }
        }
        endurance
    }

    /// Roughly the chance that the attacker's best affordable blow fells the target.
    #[inline]
    fn knockout_chance(&self, side: Side, attacker: &Survivor, target: &Survivor) -> f32 {
        let firepower = self.pairings.firepower[side][attacker.slot][target.slot];
        let blow = attacker.damage_factor * firepower.best_with(attacker.energy);
        (3.0 * blow / target.toughness - 2.4).clamp(0.0, 1.0)
    }

    #[inline]
    fn rate(&self, side: Side, attacker: &Survivor, target: &Survivor) -> f32 {
        let firepower = self.pairings.firepower[side][attacker.slot][target.slot];
        attacker.damage_factor * firepower.usual(&self.pairings.weights)
    }
}

/// Close to the logistic curve, without `exp`, whose last digits differ between machines.
#[inline]
fn chance_of(log_odds: f32) -> f32 {
    let root = 1.0 + log_odds.abs() / 4.0;
    let underdog = 1.0 / (1.0 + (root * root) * (root * root));
    if log_odds > 0.0 { 1.0 - underdog } else { underdog }
}
