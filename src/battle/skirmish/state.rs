use std::sync::Arc;

use super::per_enemy::PerEnemy;
use super::traits::{Marks, Traits};
use super::{Combatant, HeldWeapon, Who};
use crate::battle::{Dice, HANDFUL_BITS, Outcome, Vitals};
use crate::model::limits::MAX_WEAPONS;
use crate::model::{OutOfRange, SkirmishRules, Span, Switch, Switches};

/// A skirmish under way. [`Clone::clone_from`] is the quick way to copy one.
#[derive(Debug, PartialEq, Eq)]
pub struct Skirmish {
    pub(super) numbers: Numbers,
    pub(super) hero: Combatant,
    pub(super) inventory: [HeldWeapon; MAX_WEAPONS],
    pub(super) weapons: u8,
    pub(super) held: u8,
    pub(super) rounds: u32,
    pub(super) outcome: Option<Outcome>,
    pub(super) enemies: PerEnemy<Enemy>,
    pub(super) living: PerEnemy<u8>,
    /// `None` if no enemy has a role and no weapon a trait.
    pub(super) traits: Option<Arc<Traits>>,
    pub(super) hero_marks: Marks,
    /// Empty if there are no traits.
    pub(super) marks: PerEnemy<Marks>,
    /// As [`Marks::spent`], for each place of the inventory.
    pub(super) spent_of_weapons: [u8; MAX_WEAPONS],
    /// How many rounds had been played at the commander's last turn; `None` if there is no commander.
    pub(super) commanded_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Enemy {
    pub body: Combatant,
    pub held_weapon: HeldWeapon,
}

/// The numbers of [`SkirmishRules`] that count after the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbers {
    pub critical: u32,
    pub wear: u32,
    pub wear_floor: u32,
    /// Whether rotation is on, and there is another weapon to take.
    pub rotates: bool,
    pub recovery: Recovery,
    pub round_limit: u32,
    pub switches: Switches,
}

/// What each fighter regains in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Recovery {
    pub chance: u32,
    pub heal: Span,
    pub shield: u32,
    /// For how many fighters one [`Dice::handful`] has rolls enough.
    pub per_handful: usize,
}

impl Numbers {
    #[inline]
    fn of(rules: &SkirmishRules) -> Self {
        let SkirmishRules { critical, wear, wear_floor, heal, round_limit, switches, .. } = *rules;
        let per_handful = (HANDFUL_BITS / ((100 * heal.count()).ilog2() + 1)) as usize;
        let recovery =
            Recovery { chance: rules.heal_chance, heal, shield: rules.shield_regain, per_handful };
        let rotates = switches.is_on(Switch::Rotation) && rules.inventory.len() > 1;
        Self { critical, wear, wear_floor, rotates, recovery, round_limit, switches }
    }
}

impl Skirmish {
    /// Checks the rules and rolls everyone's numbers: the hero's weapons in order, the hero's
    /// health and shield, then each enemy's health, shield and weapon.
    pub fn new(rules: &SkirmishRules, dice: &mut impl Dice) -> Result<Self, OutOfRange> {
        rules.check()?;
        let mut skirmish = Self::empty();
        skirmish.traits = rules.has_traits().then(|| Arc::new(Traits::of(rules)));
        skirmish.restart(rules, dice);
        Ok(skirmish)
    }

    /// Starts afresh in the same memory, under the rules that it was made with.
    #[inline(always)]
    pub(crate) fn restart(&mut self, rules: &SkirmishRules, dice: &mut impl Dice) {
        self.numbers = Numbers::of(rules);
        (self.weapons, self.held, self.rounds, self.outcome) =
            (rules.inventory.len() as u8, 0, 0, None);
        for (place, weapon) in rules.inventory.iter().enumerate() {
            self.inventory[place] = HeldWeapon::new(dice.between(weapon.damage), place as u8);
        }
        self.hero = roll_combatant(rules.hero_health, rules.hero_shield, &mut dice.handful());
        self.living.set_len(rules.enemies);
        self.enemies.set_len(rules.enemies);
        for number in 0..rules.enemies as u8 {
            let mut rolls = dice.handful();
            let body = roll_combatant(rules.enemy_health, rules.enemy_shield, &mut rolls);
            *self.enemies.at_mut(number.into()) = Enemy {
                body,
                held_weapon: HeldWeapon::new(rolls.between(rules.enemy_damage), number),
            };
            *self.living.at_mut(number.into()) = number;
        }
        self.commanded_in = self.commanded_in.and(Some(0));
        if self.traits.is_some() {
            (self.hero_marks, self.spent_of_weapons) = Default::default();
            self.marks.set_len(rules.enemies);
            self.marks.fill(Marks::default());
        }
    }

    /// Sets up a position: the hero's health, kept between 1 and full.
    pub fn set_hero_health(&mut self, health: u32) {
        self.hero.vitals.health = health.clamp(1, self.hero.full.health);
    }

    /// Changes a standing hero's health and its full health alike, but leaves it a point. For estimates.
    #[inline]
    pub(crate) fn lend_hero_health(&mut self, health: i32) {
        if health != 0 && self.hero.vitals.is_standing() {
            let missing = self.hero.missing().health;
            self.hero.vitals.health = self.hero.vitals.health.saturating_add_signed(health).max(1);
            self.hero.full.health = self.hero.vitals.health + missing;
        }
    }

    /// The hero or an enemy.
    ///
    /// # Panics
    ///
    /// It may, if the number of an enemy is not under [`Skirmish::enemies`].
    #[inline]
    pub fn combatant(&self, who: Who) -> &Combatant {
        match who {
            Who::Hero => &self.hero,
            Who::Enemy(number) => &self.enemies.at(number.into()).body,
        }
    }

    /// The weapon in someone's hand.
    ///
    /// # Panics
    ///
    /// It may, if the number of an enemy is not under [`Skirmish::enemies`].
    #[inline]
    pub fn held_weapon(&self, who: Who) -> HeldWeapon {
        match who {
            Who::Hero => self.inventory[usize::from(self.held) % MAX_WEAPONS],
            Who::Enemy(number) => self.enemies.at(number.into()).held_weapon,
        }
    }

    /// The hero's weapons, in the order of rotation.
    #[inline]
    pub fn inventory(&self) -> &[HeldWeapon] {
        &self.inventory[..self.weapons.into()]
    }

    /// The place in the inventory of the weapon in the hero's hand.
    #[inline]
    pub fn held(&self) -> u8 {
        self.held
    }

    /// How many enemies there are, fallen or not.
    #[inline]
    pub fn enemies(&self) -> u8 {
        self.enemies.len() as u8
    }

    /// The numbers of the enemies that still stand, in order.
    #[inline]
    pub fn living(&self) -> &[u8] {
        &self.living
    }

    /// The rounds played.
    #[inline]
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The rules that are on.
    #[inline]
    pub fn switches(&self) -> Switches {
        self.numbers.switches
    }

    /// How many strikes in a hundred deal double, before any trait; 0 if that rule is off.
    pub(crate) fn critical(&self) -> u32 {
        if self.is_on(Switch::Crits) { self.numbers.critical } else { 0 }
    }

    /// The shield that each fighter regains in a round; 0 if that rule is off.
    pub(crate) fn shield_regain(&self) -> u32 {
        if self.is_on(Switch::Recovery) { self.numbers.recovery.shield } else { 0 }
    }

    /// How the skirmish ended, once it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    pub(super) fn combatant_mut(&mut self, who: Who) -> &mut Combatant {
        match who {
            Who::Hero => &mut self.hero,
            Who::Enemy(number) => &mut self.enemies.at_mut(number.into()).body,
        }
    }

    #[inline]
    pub(super) fn held_weapon_mut(&mut self, who: Who) -> &mut HeldWeapon {
        match who {
            Who::Hero => &mut self.inventory[usize::from(self.held) % MAX_WEAPONS],
            Who::Enemy(number) => &mut self.enemies.at_mut(number.into()).held_weapon,
        }
    }

    fn empty() -> Self {
        let (numbers, hero, inventory, enemies, living) = Default::default();
        Self {
            numbers,
            hero,
            inventory,
            weapons: 0,
            held: 0,
            rounds: 0,
            outcome: None,
            enemies,
            living,
            traits: None,
            hero_marks: Marks::default(),
            marks: PerEnemy::default(),
            spent_of_weapons: [0; MAX_WEAPONS],
            commanded_in: None,
        }
    }
}

impl Clone for Skirmish {
    fn clone(&self) -> Self {
        let (enemies, living) = (self.enemies.clone(), self.living.clone());
        Self { enemies, living, traits: self.traits.clone(), marks: self.marks.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self {
            numbers,
            hero,
            inventory,
            weapons,
            held,
            rounds,
            outcome,
            enemies,
            living,
            traits,
            hero_marks,
            marks,
            spent_of_weapons,
            commanded_in,
        } = source;
        (self.numbers, self.hero, self.inventory) = (*numbers, *hero, *inventory);
        (self.weapons, self.held, self.rounds, self.outcome) = (*weapons, *held, *rounds, *outcome);
        self.enemies.clone_from(enemies);
        self.living.clone_from(living);
        self.traits.clone_from(traits);
        self.marks.clone_from(marks);
        (self.hero_marks, self.spent_of_weapons) = (*hero_marks, *spent_of_weapons);
        self.commanded_in = *commanded_in;
    }
}

#[inline]
fn roll_combatant(health: Span, shield: Span, dice: &mut impl Dice) -> Combatant {
    let full = Vitals { health: dice.between(health), shield: dice.between(shield) };
    Combatant { vitals: full, full }
}
