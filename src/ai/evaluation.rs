//! A quick guess at who is winning: how many turns each team would last under the other's fire.

use super::firepower::Firepower;
use crate::battle::Outcome;
use crate::battle::duel::{Battle, Fighter, Stun};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Side, Stat};

// The weights were fitted to the results of battles between computers.

/// What a point of shield is worth, in health.
const SHIELD: f32 = 1.0;
/// How much of the damage over time still to come will be suffered.
const AFFLICTION: f32 = 0.7;
/// How much of a stage's effect lasts for the rest of its creature's life.
const STAGE: f32 = 0.7;
/// The turns that a creature lasts merely by standing, as the last blow wastes its excess.
const STANDING: f32 = 0.6;
/// How much of its stored energy a creature gets to spend.
const ENERGY: f32 = 0.8;
/// The turns that having the move is worth.
const TEMPO: f32 = 0.5;
/// The turns that a stun costs.
const STUN: f32 = 0.6;
/// How much of the active pair's mismatch is felt before someone switches.
const MISMATCH: f32 = 0.5;
/// The most turns for which a mismatch is borne.
const BOUT: f32 = 2.5;
/// The log odds of a lead of one turn, when one turn is left.
const SHARPNESS: f32 = 2.5;

/// No creature is expected to last longer, which keeps an untouchable one's worth finite.
const LONGEST_LIFE: f32 = 60.0;

/// Judges the positions that can follow from one position.
pub(super) struct Evaluator {
    /// By the attacker's side, the attacker's slot and the target's slot.
    firepower: PerSide<[[Firepower; MAX_TEAM]; MAX_TEAM]>,
    stage_step: f32,
}

/// A standing creature, reduced to what the race between the teams needs.
#[derive(Clone, Copy, Default)]
struct Racer {
    slot: usize,
    /// The damage that it takes to fell it.
    body: f32,
    /// What its damage is multiplied by.
    might: f32,
    /// A first guess at the turns that it lasts, which is how much its own fire counts.
    presence: f32,
    /// The stored energy that it can spend in each of those turns.
    spare: f32,
}

#[derive(Default)]
struct Lineup {
    racers: [Racer; MAX_TEAM],
    count: usize,
    /// The place of the active creature among the racers.
    active: usize,
}

impl Lineup {
    #[inline]
    fn racers(&self) -> &[Racer] {
        &self.racers[..self.count]
    }
}

impl Evaluator {
    pub fn new(battle: &Battle) -> Self {
        let rules = battle.field().rules();
        let mut firepower = PerSide::<[[Firepower; MAX_TEAM]; MAX_TEAM]>::default();
        for side in Side::BOTH {
            for (slot, attacker) in standing(battle, side) {
                for (target_slot, target) in standing(battle, !side) {
                    firepower[side][slot][target_slot] = Firepower::new(
                        battle.creature_of(attacker),
                        battle.creature_of(target),
                        rules,
                    );
                }
            }
        }
        let stage_step = rules.arena.as_ref().map_or(0.0, |arena| arena.stage_step as f32 / 100.0);
        Self { firepower, stage_step }
    }

    /// From 0 for a sure loss of `side` to 1 for its sure win. A draw counts half.
    pub fn value(&self, battle: &Battle, side: Side) -> f32 {
        match battle.outcome() {
            Some(Outcome::Win(winner)) => f32::from(winner == side),
            Some(Outcome::Draw) => 0.5,
            None => {
                let value = if battle.must_replace() {
                    self.best_replacement(battle)
                } else {
                    squash(self.lead(battle))
                };
                if battle.mover() == side { value } else { 1.0 - value }
            }
        }
    }

    fn best_replacement(&self, battle: &Battle) -> f32 {
        let value = |&action| {
            super::outcomes::expect(battle, action, |next, _| self.value(next, battle.mover()))
        };
        battle.choices().iter().map(value).fold(0.0, f32::max)
    }

    /// The log odds that the mover wins.
    fn lead(&self, battle: &Battle) -> f32 {
        let side = battle.mover();
        let (ours, theirs) = (self.lineup(battle, side), self.lineup(battle, !side));
        let (our_life, our_threat) = self.life(&ours, &theirs, !side);
        let (their_life, their_threat) = self.life(&theirs, &ours, side);

        let (us, them) = (&ours.racers[ours.active], &theirs.racers[theirs.active]);
        let dealt = self.rate(side, us, them) + them.body / LONGEST_LIFE;
        let taken = self.rate(!side, them, us) + us.body / LONGEST_LIFE;
        let bout = (them.body / dealt).min(us.body / taken).min(BOUT);
        let mismatch = bout * (dealt / their_threat - taken / our_threat);

        let stunned = |side| f32::from(battle.fighter(side).stun == Stun::Stunned);
        let tempo = TEMPO + STUN * (stunned(!side) - stunned(side));
        let lead = our_life - their_life + MISMATCH * mismatch + tempo;
        SHARPNESS * lead / (our_life + their_life).sqrt()
    }

    #[inline]
    fn lineup(&self, battle: &Battle, side: Side) -> Lineup {
        let mut lineup = Lineup::default();
        for (slot, fighter) in standing(battle, side) {
            let (mut fire, mut foes) = (0.0, 0.0);
            for (foe, _) in standing(battle, !side) {
                let firepower = self.firepower[!side][foe][slot];
                (fire, foes) = (fire + firepower.steady + firepower.burst, foes + 2.0);
            }
            let body = self.body(fighter);
            let presence = body / (fire / foes + body / LONGEST_LIFE) + STANDING;
            let might = self.staged(fighter, Stat::Attack);
            let spare = ENERGY * fighter.energy as f32 / presence;
            if slot == usize::from(battle.team(side).active_slot()) {
                lineup.active = lineup.count;
            }
            lineup.racers[lineup.count] = Racer { slot, body, might, presence, spare };
            lineup.count += 1;
        }
        lineup
    }

    /// The turns that a team lasts, and the mean damage a turn that its active creature would take.
    #[inline]
    fn life(&self, team: &Lineup, foes: &Lineup, foe_side: Side) -> (f32, f32) {
        let presence: f32 = foes.racers().iter().map(|foe| foe.presence).sum();
        let (mut life, mut active_threat) = (0.0, 0.0);
        for (place, racer) in team.racers().iter().enumerate() {
            let fire =
                foes.racers().iter().map(|foe| foe.presence * self.rate(foe_side, foe, racer));
            let threat = fire.sum::<f32>() / presence + racer.body / LONGEST_LIFE;
            life += racer.body / threat + STANDING;
            if place == team.active {
                active_threat = threat;
            }
        }
        (life, active_threat)
    }

    #[inline]
    fn rate(&self, side: Side, attacker: &Racer, target: &Racer) -> f32 {
        attacker.might * self.firepower[side][attacker.slot][target.slot].rate(attacker.spare)
    }

    #[inline]
    fn body(&self, fighter: &Fighter) -> f32 {
        let health = fighter.vitals.health as f32;
        let doomed = (fighter.affliction.damage * u32::from(fighter.affliction.turns)) as f32;
        let body = health - AFFLICTION * doomed.min(health) + SHIELD * fighter.vitals.shield as f32;
        body * self.staged(fighter, Stat::Defence)
    }

    #[inline]
    fn staged(&self, fighter: &Fighter, stat: Stat) -> f32 {
        let change = STAGE * self.stage_step * f32::from(fighter.stage(stat));
        if change >= 0.0 { 1.0 + change } else { 1.0 / (1.0 - change) }
    }
}

#[inline]
fn standing<'a>(battle: &'a Battle, side: Side) -> impl Iterator<Item = (usize, &'a Fighter)> {
    let fighters = battle.team(side).fighters().iter().enumerate();
    fighters.filter(|(_, fighter)| fighter.vitals.is_standing())
}

/// Close to the logistic curve, without `exp`, whose last digits differ between machines.
#[inline]
fn squash(log_odds: f32) -> f32 {
    let root = 1.0 + log_odds.abs() / 4.0;
    let underdog = 1.0 / (1.0 + (root * root) * (root * root));
    if log_odds > 0.0 { 1.0 - underdog } else { underdog }
}
