use std::array;

use super::{Battle, Fighter, Position, Team};
use crate::battle::{Dice, share};
use crate::model::limits::{MAX_ATTACKS, MAX_TEAM, check_count};
use crate::model::{Creature, OutOfRange, PerSide, Rules, Side, Span};

/// All that stays fixed during a battle: the rules, and the creatures that may fight under them.
///
/// Any number of battles, on any number of threads, can borrow one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    rules: Rules,
    kits: Vec<Kit>,
}

/// A creature, with the numbers that every turn needs worked out once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kit {
    pub creature: Creature,
    pub regain: u32,
    pub damage: [Span; MAX_ATTACKS],
    /// Attack numbers, cheapest first, so that the affordable ones are a prefix.
    by_cost: [u8; MAX_ATTACKS],
    /// Their costs in that order, padded with a cost that nobody can pay.
    costs: [u32; MAX_ATTACKS],
}

impl Field {
    /// Checks the numbers. Under classic rules each creature takes its [classic form](Creature::classic).
    pub fn new(rules: Rules, creatures: Vec<Creature>) -> Result<Self, OutOfRange> {
        rules.check()?;
        creatures.iter().try_for_each(Creature::check)?;
        let kits = creatures.into_iter().map(|creature| Kit::new(creature, &rules)).collect();
        Ok(Self { rules, kits })
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The creatures, in the order given.
    pub fn creatures(&self) -> impl ExactSizeIterator<Item = &Creature> + Clone {
        self.kits.iter().map(|kit| &kit.creature)
    }

    /// Starts a battle between two teams, given as places in [`Field::creatures`] with the lead first.
    /// The faster lead moves first, and a coin decides a tie.
    #[inline]
    pub fn start(
        &self,
        teams: PerSide<&[usize]>,
        dice: &mut impl Dice,
    ) -> Result<Battle<'_>, OutOfRange> {
        let teams = PerSide::new(self.team(teams[Side::First])?, self.team(teams[Side::Second])?);
        let mut battle = self.resume(Position::new(teams));
        for side in Side::BOTH {
            battle.enter(side, &mut ());
        }
        battle.position.mover =
            battle.faster().unwrap_or_else(|| Side::BOTH[dice.roll(2) as usize]);
        Ok(battle)
    }

    /// Goes on from a position of a battle that was started on this field.
    /// With a position from another field, the battle's methods may panic.
    #[inline]
    pub fn resume(&self, position: Position) -> Battle<'_> {
        Battle { field: self, position }
    }

    #[inline]
    pub(super) fn kit(&self, fighter: &Fighter) -> &Kit {
        &self.kits[fighter.creature()]
    }

    #[inline]
    fn team(&self, members: &[usize]) -> Result<Team, OutOfRange> {
        check_count("the size of a team", members.len(), 1..=MAX_TEAM)?;
        let mut team = Team::default();
        for &place in members {
            check_count("a creature's number", place.saturating_add(1), 1..=self.kits.len())?;
            team.push(Fighter::fresh(place, &self.kits[place].creature));
        }
        Ok(team)
    }
}

impl Kit {
    fn new(creature: Creature, rules: &Rules) -> Self {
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
        let (regain, costs) = (share(creature.energy, rules.regain), by_cost.map(cost));
        Self { creature, regain, damage, by_cost, costs }
    }

    #[inline]
    pub fn affordable(&self, energy: u32) -> &[u8] {
        let count: u32 = self.costs.iter().map(|&cost| u32::from(cost <= energy)).sum();
        &self.by_cost[..count as usize]
    }
}
