//! A team's standing creatures, each reduced to the few numbers that the evaluation needs.

use std::cell::RefCell;

use super::firepower::Firepower;
use super::influence::Influence;
use super::weights::Weights;
use crate::battle::duel::{Battle, Fighter, HeldStatus, Holder, Probe};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Scope, Side, Stat, Trigger};

#[derive(Clone, Copy, Default)]
pub(super) struct Survivor {
    pub slot: usize,
    /// The damage that it takes to fell it.
    pub toughness: f32,
    /// What its damage is multiplied by.
    pub damage_factor: f32,
    pub energy: f32,
    /// A first guess at the turns that it lasts, which is how much its own fire counts.
    pub presence: f32,
}

pub(super) struct Survivors {
    pub side: Side,
    members: [Survivor; MAX_TEAM],
    count: usize,
    /// The place of the active creature among the survivors.
    pub active: usize,
    /// The sum of the survivors' presence.
    pub presence: f32,
}

type Influences = Vec<(u8, Influence)>;

/// What the creatures of one battle can do to each other. It holds for the positions that follow.
pub(super) struct Pairings {
    /// By the attacker's side, the attacker's slot and the target's slot.
    pub firepower: PerSide<[[Firepower; MAX_TEAM]; MAX_TEAM]>,
    /// The health that each creature's traits give it with each of its turns.
    each_turn: PerSide<[f32; MAX_TEAM]>,
    /// For each creature, the statuses met so far, by their places in the rules.
    influences: PerSide<[RefCell<Influences>; MAX_TEAM]>,
    stage_step: f32,
    pub weights: Weights,
}

impl Survivors {
    #[inline]
    pub fn members(&self) -> &[Survivor] {
        &self.members[..self.count]
    }
}

impl Pairings {
    pub fn new(battle: &Battle) -> Self {
        let (mut firepower, mut each_turn) =
            <(PerSide<[[_; MAX_TEAM]; MAX_TEAM]>, PerSide<[_; MAX_TEAM]>)>::default();
        let mut probe = Probe::new(battle);
        for side in Side::BOTH {
            for (slot, _) in standing(battle, side) {
                probe.bring(side, slot);
                for (target, _) in standing(battle, !side) {
                    probe.bring(!side, target);
                    firepower[side][slot][target] = Firepower::new(probe.battle(), side);
                }
                each_turn[side][slot] = probe.change(side, Trigger::TurnEnds).vitals as f32;
            }
        }
        let arena = battle.setup().rules().arena.as_ref();
        let stage_step = arena.map_or(0.0, |arena| arena.stage_step as f32 / 100.0);
        Self {
            firepower,
            each_turn,
            influences: Default::default(),
            stage_step,
            weights: Weights::under(battle.setup().rules()),
        }
    }

    #[inline]
    pub fn survivors(&self, battle: &Battle, side: Side) -> Survivors {
        let weights = &self.weights;
        let mut survivors =
            Survivors { side, members: Default::default(), count: 0, active: 0, presence: 0.0 };
        for (slot, fighter) in standing(battle, side) {
            let (mut fire, mut foes) = (0.0, 0.0);
            for (foe, _) in standing(battle, !side) {
                let firepower = self.firepower[!side][foe][slot];
                (fire, foes) =
                    (fire + firepower.steady + weights.surge * firepower.surge, foes + 1.0);
            }
            let toughness = self.toughness(fighter);
            let presence = toughness / (fire / foes + weights.wear * toughness) + weights.standing;
            let damage_factor =
                self.staged(weights.attack_stage * f32::from(fighter.stage(Stat::Attack)));
            let mut energy = fighter.energy as f32;
            if slot == usize::from(battle.team(side).active_slot()) {
                survivors.active = survivors.count;
            } else {
                energy *= weights.benched;
            }
            survivors.members[survivors.count] =
                Survivor { slot, toughness, damage_factor, energy, presence };
            survivors.count += 1;
            survivors.presence += presence;
        }
        if battle.setup().rules().arena.is_some() {
            self.add_mechanics(battle, &mut survivors);
        }
        survivors
    }

    /// Counts what statuses and traits will do to each creature for as long as it lasts.
    fn add_mechanics(&self, battle: &Battle, team: &mut Survivors) {
        let (side, has_bench, weights) = (team.side, team.count > 1, &self.weights);
        let of_active = team.members[team.active].presence;
        let of_bench = team.presence - of_active;
        team.presence = 0.0;
        for (place, survivor) in team.members[..team.count].iter_mut().enumerate() {
            let (before, is_active) = (*survivor, place == team.active);
            let mut gain = weights.upkeep * self.each_turn[side][before.slot] * before.presence;
            let mut count = |held: HeldStatus| {
                let left = f32::from(held.turns.unwrap_or(u8::MAX));
                let left = if held.status.scope == Scope::Field { left / 2.0 } else { left };
                // The bench shares what is left of a side's status once the active creature has gone.
                let is_shared = held.status.scope != Scope::Creature && !is_active;
                let turns = if is_shared {
                    (left - of_active).max(0.0) * before.presence / of_bench
                } else {
                    left
                };
                let felt =
                    if held.status.ends_on_switch && has_bench { weights.avoidable } else { 1.0 };
                let share = felt * (turns / before.presence).min(1.0);

                let influence = self.influence(battle, side, before.slot, held);
                survivor.damage_factor *= 1.0 + weights.hindrance * share * (influence.dealt - 1.0);
                survivor.toughness /= 1.0 + weights.hindrance * share * (influence.taken - 1.0);
                gain += weights.attrition * share * before.presence * influence.each_turn;
                if !is_shared && left < before.presence + 1.0 {
                    gain += weights.attrition * felt * influence.at_the_end;
                }
                if !is_active && turns > 0.0 {
                    gain += weights.entry * influence.on_entry;
                    survivor.damage_factor *= self
                        .staged(weights.entry * weights.attack_stage * influence.stages_on_entry);
                }
            };
            if battle.has_statuses(side, before.slot) {
                for holder in
                    [Holder::Creature(side, before.slot as u8), Holder::Side(side), Holder::Field]
                {
                    battle.statuses(holder).for_each(&mut count);
                }
            }
            survivor.toughness = (survivor.toughness + gain).max(survivor.toughness / 10.0);
            survivor.presence = (before.presence - weights.standing) * survivor.toughness
                / before.toughness
                + weights.standing;
            team.presence += survivor.presence;
        }
    }

    fn influence(&self, battle: &Battle, side: Side, slot: usize, held: HeldStatus) -> Influence {
        let mut known = self.influences[side][slot].borrow_mut();
        if let Some(&(_, influence)) = known.iter().find(|(place, _)| *place == held.place) {
            return influence;
        }
        let influence = Influence::new(battle, side, slot, held, &self.weights);
        known.push((held.place, influence));
        influence
    }

    #[inline]
    fn toughness(&self, fighter: &Fighter) -> f32 {
        let health = fighter.vitals.health as f32;
        let still_to_lose =
            (fighter.affliction.damage * u32::from(fighter.affliction.turns)) as f32;
        let toughness = (health - self.weights.attrition * still_to_lose).max(health / 10.0)
            + self.weights.shield * fighter.vitals.shield as f32;
        let gear = if fighter.has_spent_any() { 1.0 - self.weights.item } else { 1.0 };
        toughness
            * gear
            * self.staged(self.weights.defence_stage * f32::from(fighter.stage(Stat::Defence)))
    }

    #[inline]
    fn staged(&self, stages: f32) -> f32 {
        let change = self.stage_step * stages;
        if change >= 0.0 { 1.0 + change } else { 1.0 / (1.0 - change) }
    }
}

#[inline]
pub(super) fn standing<'a>(
    battle: &'a Battle,
    side: Side,
) -> impl Iterator<Item = (usize, &'a Fighter)> {
    let fighters = battle.team(side).fighters().iter().enumerate();
    fighters.filter(|(_, fighter)| fighter.vitals.is_standing())
}
