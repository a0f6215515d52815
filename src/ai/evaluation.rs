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
/// The share of its toughness that a creature loses each turn in any case, so that none lasts for ever.
const WEAR: f32 = 0.03;

/// Judges the positions that can follow from one position.
pub(super) struct Evaluator {
    /// By the attacker's side, the attacker's slot and the target's slot.
    firepower: PerSide<[[Firepower; MAX_TEAM]; MAX_TEAM]>,
    stage_step: f32,
    work: Cell<u32>,
}

/// A standing creature, reduced to what the guess needs.
#[derive(Clone, Copy, Default)]
struct Survivor {
    slot: usize,
    /// The damage that it takes to fell it.
    toughness: f32,
    /// What its damage is multiplied by.
    damage_factor: f32,
    energy: f32,
    /// A first guess at the turns that it lasts, which is how much its own fire counts.
    presence: f32,
}

struct Survivors {
    side: Side,
    members: [Survivor; MAX_TEAM],
    count: usize,
    /// The place of the active creature among the survivors.
    active: usize,
    /// The sum of the survivors' presence.
    presence: f32,
}

impl Survivors {
    #[inline]
    fn members(&self) -> &[Survivor] {
        &self.members[..self.count]
    }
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
        let side = battle.mover();
        let (us, them) = (self.survivors(battle, side), self.survivors(battle, !side));
        self.work.set(self.work() + (us.count * them.count + us.count + them.count) as u32);
        let (ours, theirs) = (self.endurance(&us, &them), self.endurance(&them, &us));

        let (our_active, their_active) = (&us.members[us.active], &them.members[them.active]);
        let dealt = self.rate(side, our_active, their_active) + WEAR * their_active.toughness;
        let taken = self.rate(!side, their_active, our_active) + WEAR * our_active.toughness;
        let pair_turns = (their_active.toughness / dealt).min(our_active.toughness / taken);
        let mismatch = pair_turns * (dealt / theirs.threat - taken / ours.threat);

        let stunned = |side| f32::from(battle.fighter(side).stun == Stun::Stunned);
        let tempo = TEMPO + STUN * (stunned(!side) - stunned(side));
        let lead = (ours.turns - ours.lost_to_energy) - (theirs.turns - theirs.lost_to_energy);
        SHARPNESS * (lead + MISMATCH * mismatch + tempo) / (ours.turns + theirs.turns).sqrt()
    }

    #[inline]
    fn survivors(&self, battle: &Battle, side: Side) -> Survivors {
        let mut survivors =
            Survivors { side, members: Default::default(), count: 0, active: 0, presence: 0.0 };
        for (slot, fighter) in standing(battle, side) {
            let (mut fire, mut foes) = (0.0, 0.0);
            for (foe, _) in standing(battle, !side) {
                let firepower = self.firepower[!side][foe][slot];
                (fire, foes) = (fire + firepower.steady + SURGE * firepower.surge, foes + 1.0);
            }
            let toughness = self.toughness(fighter);
            let presence = toughness / (fire / foes + WEAR * toughness) + STANDING;
            let damage_factor = self.staged(fighter, Stat::Attack);
            let mut energy = fighter.energy as f32;
            if slot == usize::from(battle.team(side).active_slot()) {
                survivors.active = survivors.count;
            } else {
                energy *= BENCHED;
            }
            survivors.members[survivors.count] =
                Survivor { slot, toughness, damage_factor, energy, presence };
            survivors.count += 1;
            survivors.presence += presence;
        }
        survivors
    }

    /// Each creature meets each foe in proportion to the foe's presence.
    #[inline]
    fn endurance(&self, team: &Survivors, foes: &Survivors) -> Endurance {
        let mut endurance = Endurance { turns: 0.0, lost_to_energy: 0.0, threat: 0.0 };
        for (place, survivor) in team.members().iter().enumerate() {
            let (mut fire, mut stored) = (0.0, 0.0);
            for foe in foes.members() {
                let firepower = self.firepower[foes.side][foe.slot][survivor.slot];
                fire += foe.presence * self.rate(foes.side, foe, survivor);
                let spendable = SPENDING * foe.presence * firepower.surge;
                stored += foe.damage_factor * (foe.energy * firepower.per_energy).min(spendable);
            }
            let threat = fire / foes.presence + WEAR * survivor.toughness;
            endurance.turns += survivor.toughness / threat + STANDING;
            endurance.lost_to_energy +=
                ENERGY * stored * survivor.presence / (team.presence * threat);
            if place == team.active {
                endurance.threat = threat;
            }
        }
        endurance
    }

    #[inline]
    fn rate(&self, side: Side, attacker: &Survivor, target: &Survivor) -> f32 {
        let firepower = self.firepower[side][attacker.slot][target.slot];
        attacker.damage_factor * (firepower.steady + SURGE * firepower.surge)
    }

    #[inline]
    fn toughness(&self, fighter: &Fighter) -> f32 {
        let health = fighter.vitals.health as f32;
        let still_to_lose =
            (fighter.affliction.damage * u32::from(fighter.affliction.turns)) as f32;
        let toughness = (health - AFFLICTION * still_to_lose).max(health / 10.0)
            + SHIELD * fighter.vitals.shield as f32;
        toughness * self.staged(fighter, Stat::Defence)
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
fn chance_of(log_odds: f32) -> f32 {
    let root = 1.0 + log_odds.abs() / 4.0;
    let underdog = 1.0 / (1.0 + (root * root) * (root * root));
    if log_odds > 0.0 { 1.0 - underdog } else { underdog }
}
