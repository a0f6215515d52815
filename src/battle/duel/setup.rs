use std::array;
use std::collections::HashMap;

use super::Fighter;
use super::attack_facts::AttackFacts;
use super::hooks::Mechanics;
use super::statuses::{Places, StatusTable};
use crate::battle::share;
use crate::model::limits::{MAX_ATTACKS, MAX_CONSUMABLES, check_count};
use crate::model::{
    Attack, Consumable, Creature, Factor, OutOfRange, Rules, Span, TraitKind, Type,
};

const USUAL_ENERGY: usize = 256;

/// All that stays fixed during a battle: the rules, and the creatures that may fight under them.
///
/// Any number of battles, on any number of threads, can borrow one setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleSetup {
    rules: Rules,
    pub(super) prepared: Vec<Prepared>,
    pub(super) statuses: StatusTable,
    consumables: Vec<Consumable>,
}

/// The item that a creature brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Item {
    /// Which of its traits it is.
    pub number: u8,
    /// The same for every item of that name.
    pub kind: usize,
}

/// A creature, with the numbers that every turn needs worked out once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Prepared {
    pub creature: Creature,
    pub regain: u32,
    pub mechanics: Mechanics,
    pub item: Option<Item>,
    /// The statuses that its types are immune to.
    pub spared: Places,
    /// The most that one hit deals to it.
    pub blow_cap: u32,
    pub damage: [Span; MAX_ATTACKS],
    /// What each attack's damage is multiplied by for being of its user's type or not, in per cent.
    pub scales: [u32; MAX_ATTACKS],
    pub facts: [AttackFacts; MAX_ATTACKS],
    /// Attack numbers, cheapest first, so that the affordable ones are a prefix.
    by_cost: [u8; MAX_ATTACKS],
    /// Their costs in that order, padded with a cost that nobody can pay.
    costs: [u32; MAX_ATTACKS],
    /// How many are affordable with each of the usual amounts of energy.
    counts: [u8; USUAL_ENERGY],
    /// The matchup factor of each type of attack against it, and last that of a typeless one.
    factors: [Factor; Type::ALL.len() + 1],
}

impl BattleSetup {
    /// Checks the numbers. Under classic rules each creature takes its [classic form](Creature::classic).
    pub fn new(rules: Rules, creatures: Vec<Creature>) -> Result<Self, OutOfRange> {
        rules.check()?;
        creatures.iter().try_for_each(Creature::check)?;
        let mut item_kinds = HashMap::new();
        let prepare = |creature| Prepared::new(creature, &rules, &mut item_kinds);
        let prepared = creatures.into_iter().map(prepare).collect();
        let statuses = StatusTable::new(rules.statuses());
        Ok(Self { statuses, rules, prepared, consumables: Vec::new() })
    }

    /// The same, with consumables for the first side. Classic rules allow none.
    pub fn carrying(self, consumables: Vec<Consumable>) -> Result<Self, OutOfRange> {
        let most = if self.rules.arena.is_some() { MAX_CONSUMABLES } else { 0 };
        check_count("the number of consumables", consumables.len(), 0..=most)?;
        consumables.iter().try_for_each(Consumable::check)?;
        Ok(Self { consumables, ..self })
    }

    /// The consumables that the first side starts with.
    #[inline]
    pub fn consumables(&self) -> &[Consumable] {
        &self.consumables
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The creatures, in the order given.
    pub fn creatures(&self) -> impl ExactSizeIterator<Item = &Creature> + Clone {
        self.prepared.iter().map(|prepared| &prepared.creature)
    }

    #[inline]
    pub(super) fn prepared(&self, fighter: &Fighter) -> &Prepared {
        &self.prepared[fighter.creature()]
    }
}

impl Prepared {
    fn new(creature: Creature, rules: &Rules, item_kinds: &mut HashMap<String, usize>) -> Self {
        let creature = if rules.arena.is_some() { creature } else { creature.classic() };
        let attack = |number: usize| creature.attacks.get(number);
        let cost = |number: u8| attack(number.into()).map_or(u32::MAX, |attack| attack.difficulty);
        let mut by_cost = array::from_fn(|number| number as u8);
        by_cost.sort_by_key(|&number| cost(number));
        let damage = array::from_fn(|number| {
            let power = attack(number).map_or(0, |attack| attack.power);
            let spread = share(power, rules.spread);
            Span::new(power - spread, power + spread)
        });
        let bonus = rules.arena.as_ref().map_or(0, |arena| arena.own_type_bonus);
        let is_own = |attack: &Attack| creature.typing.iter().any(|kind| attack.kind == Some(kind));
        let scales = array::from_fn(|number| {
            100 + if attack(number).is_some_and(is_own) { bonus } else { 0 }
        });
        let facts = array::from_fn(|number| {
            attack(number).map_or(AttackFacts::NONE, |it| AttackFacts::of(number as u8, it))
        });
        let (regain, costs) = (share(creature.energy, rules.regain), by_cost.map(cost));
        let counts = array::from_fn(|energy| count_affordable(&costs, energy as u32));
        let factors = array::from_fn(|kind| match (&rules.arena, Type::ALL.get(kind)) {
            (Some(arena), Some(&kind)) => arena.chart.factor(kind, creature.typing),
            _ => Factor::NEUTRAL,
        });
        let item = (0..).zip(&creature.traits).find(|(_, it)| it.kind == TraitKind::Item);
        let item = item.map(|(number, item)| {
            let next = item_kinds.len();
            Item { number, kind: *item_kinds.entry(item.name.clone()).or_insert(next) }
        });
        let spared = Places::of(rules.statuses(), |status| {
            creature.typing.iter().any(|kind| status.immune.contains(&kind))
        });
        let blow_cap = rules.arena.as_ref().and_then(|arena| arena.blow_cap);
        let blow_cap = blow_cap.map_or(u32::MAX, |cap| share(creature.health, cap).max(1));
        let mechanics = Mechanics::of_creature(&creature);
        Self {
            creature,
            regain,
            mechanics,
            item,
            spared,
            blow_cap,
            damage,
            scales,
            facts,
            by_cost,
            costs,
            counts,
            factors,
        }
    }

    /// Which of those statuses act on it.
    #[inline]
    pub fn feels(&self, statuses: Places) -> Places {
        Places(statuses.0 & !self.spared.0)
    }

    #[inline(always)]
    pub fn affordable(&self, energy: u32) -> &[u8] {
        let known = self.counts.get(energy as usize).copied();
        &self.by_cost[..known.unwrap_or_else(|| count_affordable(&self.costs, energy)).into()]
    }

    #[inline]
    pub fn factor_of(&self, attack: Option<Type>) -> Factor {
        self.factors[attack.map_or(Type::ALL.len(), |kind| kind as usize)]
    }
}

// With its body in sight, the compiler knows that it leaves the battle alone.
#[cold]
#[inline]
fn count_affordable(costs: &[u32; MAX_ATTACKS], energy: u32) -> u8 {
    costs.partition_point(|&cost| cost <= energy) as u8
}
