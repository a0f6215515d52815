//! A quick guess at who is winning: how many turns each team would last under the other's fire.

use std::cell::Cell;

use super::firepower::Firepower;
use super::outcomes::expect;
use crate::battle::Outcome;
use crate::battle::duel::{Battle, Fighter, Stun};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Side, Stat};

// The weights were fitted to the results of battles between computers.

/// What a point of shield is worth, in health.
const SHIELD: f32 = 0.9;
/// How much of the damage over time still to come will be suffered.
const AFFLICTION: f32 = 0.75;
/// What a stage is worth, as a share of what the rules give for it.
const STAGE: f32 = 1.15;
/// The turns that a creature lasts merely by standing, as the last blow wastes its excess.
const STANDING: f32 = 0.7;
/// How much of its surge a creature deals in an average turn.
const SURGE: f32 = 0.25;
/// How much of the damage that stored energy could buy is really dealt.
const ENERGY: f32 = 0.3;
/// The most surges that stored energy counts for, for each turn that its owner lasts.
const SPENDING: f32 = 1.5;
/// What a benched creature's energy is worth, as it would rest there anyway.
const BENCHED: f32 = 0.6;
/// The turns that having the move is worth.
const TEMPO: f32 = 0.6;
/// The turns that a stun costs.
const STUN: f32 = 0.35;
/// How much of the active pair's mismatch is felt before someone switches.
const MISMATCH: f32 = 0.7;
/// The log odds of a lead of one turn, when one turn is left.
const SHARPNESS: f32 = 2.4;
/// The share of its body that a creature loses each turn in any case, so that none lasts for ever.
const WEAR: f32 = 0.03;

/// Judges the positions that can follow from one position.
pub(super) struct Evaluator {
    /// By the attacker's side, the attacker's slot and the target's slot.
    firepower: PerSide<[[Firepower; MAX_TEAM]; MAX_TEAM]>,
    stage_step: f32,
    work: Cell<u32>,
}

/// A standing creature, reduced to what the race between the teams needs.
#[derive(Clone, Copy, Default)]
struct Racer {
    slot: usize,
    /// The damage that it takes to fell it.
    body: f32,
    /// What its damage is multiplied by.
    might: f32,
    energy: f32,
    /// A first guess at the turns that it lasts, which is how much its own fire counts.
    presence: f32,
}

struct Lineup {
    side: Side,
    racers: [Racer; MAX_TEAM],
    count: usize,
    /// The place of the active creature among the racers.
    active: usize,
    /// The sum of the racers' presence.
    presence: f32,
}

impl Lineup {
    #[inline]
    fn racers(&self) -> &[Racer] {
        &self.racers[..self.count]
    }
}

/// How a team holds up under the other's fire.
struct Endurance {
    /// The turns that it lasts.
    turns: f32,
    /// The turns of those that the other's stored energy takes away.
    burnt: f32,
    /// The mean damage a turn that its active creature takes from the whole other team.
    threat: f32,
}

impl Evaluator {
    pub fn new(battle: &Battle) -> Self {
        let mut firepower = PerSide::<[[Firepower; MAX_TEAM]; MAX_TEAM]>::default();
        for side in Side::BOTH {
            for (slot, attacker) in standing(battle, side) {
                for (target_slot, target) in standing(battle, !side) {
                    firepower[side][slot][target_slot] = Firepower::new(battle, attacker, target);
                }
            }
        }
        let arena = battle.setup().rules().arena.as_ref();
        let stage_step = arena.map_or(0.0, |arena| arena.stage_step as f32 / 100.0);
        Self { firepower, stage_step, work: Cell::new(0) }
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
                    squash(self.lead(battle))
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
        let side = battle.mover();
        let (us, them) = (self.lineup(battle, side), self.lineup(battle, !side));
        self.work.set(self.work() + (us.count * them.count + us.count + them.count) as u32);
        let (ours, theirs) = (self.endurance(&us, &them), self.endurance(&them, &us));

        let (champion, rival) = (&us.racers[us.active], &them.racers[them.active]);
        let dealt = self.rate(side, champion, rival) + WEAR * rival.body;
        let taken = self.rate(!side, rival, champion) + WEAR * champion.body;
        let bout = (rival.body / dealt).min(champion.body / taken);
        let mismatch = bout * (dealt / theirs.threat - taken / ours.threat);

        let stunned = |side| f32::from(battle.fighter(side).stun == Stun::Stunned);
        let tempo = TEMPO + STUN * (stunned(!side) - stunned(side));
        let lead = (ours.turns - ours.burnt) - (theirs.turns - theirs.burnt);
        SHARPNESS * (lead + MISMATCH * mismatch + tempo) / (ours.turns + theirs.turns).sqrt()
    }

    #[inline]
    fn lineup(&self, battle: &Battle, side: Side) -> Lineup {
        let mut lineup =
            Lineup { side, racers: Default::default(), count: 0, active: 0, presence: 0.0 };
        for (slot, fighter) in standing(battle, side) {
            let (mut fire, mut foes) = (0.0, 0.0);
            for (foe, _) in standing(battle, !side) {
                let firepower = self.firepower[!side][foe][slot];
                (fire, foes) = (fire + firepower.steady + SURGE * firepower.surge, foes + 1.0);
            }
            let body = self.body(fighter);
            let presence = body / (fire / foes + WEAR * body) + STANDING;
            let might = self.staged(fighter, Stat::Attack);
            let mut energy = fighter.energy as f32;
            if slot == usize::from(battle.team(side).active_slot()) {
                lineup.active = lineup.count;
            } else {
                energy *= BENCHED;
            }
            lineup.racers[lineup.count] = Racer { slot, body, might, energy, presence };
            lineup.count += 1;
            lineup.presence += presence;
        }
        lineup
    }

    /// Each creature meets each foe in proportion to the foe's presence.
    #[inline]
    fn endurance(&self, team: &Lineup, foes: &Lineup) -> Endurance {
        let mut endurance = Endurance { turns: 0.0, burnt: 0.0, threat: 0.0 };
        for (place, racer) in team.racers().iter().enumerate() {
            let (mut fire, mut stored) = (0.0, 0.0);
            for foe in foes.racers() {
                let firepower = self.firepower[foes.side][foe.slot][racer.slot];
                fire += foe.presence * self.rate(foes.side, foe, racer);
                let spendable = SPENDING * foe.presence * firepower.surge;
                stored += foe.might * (foe.energy * firepower.per_energy).min(spendable);
            }
            let threat = fire / foes.presence + WEAR * racer.body;
            endurance.turns += racer.body / threat + STANDING;
            endurance.burnt += ENERGY * stored * racer.presence / (team.presence * threat);
            if place == team.active {
                endurance.threat = threat;
            }
        }
        endurance
    }

    #[inline]
    fn rate(&self, side: Side, attacker: &Racer, target: &Racer) -> f32 {
        let firepower = self.firepower[side][attacker.slot][target.slot];
        attacker.might * (firepower.steady + SURGE * firepower.surge)
    }

    #[inline]
    fn body(&self, fighter: &Fighter) -> f32 {
        let health = fighter.vitals.health as f32;
        let doomed = (fighter.affliction.damage * u32::from(fighter.affliction.turns)) as f32;
        let body = (health - AFFLICTION * doomed).max(health / 10.0)
            + SHIELD * fighter.vitals.shield as f32;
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
