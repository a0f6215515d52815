//! The roles and weapon traits of one skirmish, and what they leave on its fighters.

use super::standing::{Bearing, Standing};
use super::{Skirmish, Who};
use crate::model::{Reach, SkirmishRules, SkirmishTrait, Stat};

/// What never changes in a fight, and so is shared between its copies.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Traits {
    /// One for each enemy.
    enemies: Vec<Prepared>,
    /// One for each place of the inventory.
    weapons: Vec<Prepared>,
    /// The most standing effects and mechanics that concern one enemy.
    pub busiest: usize,
}

#[derive(Debug, PartialEq, Eq)]
struct Prepared {
    own: Option<SkirmishTrait>,
    /// Its own standing effects, and those of others that reach it.
    bearings: Vec<Bearing>,
}

/// What mechanics and orders have done to one fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    /// It is stunned until this many rounds have been played.
    pub stunned_until: u16,
    /// By [`Stat`].
    pub stages: [i8; Stat::ALL.len()],
    /// A bit for each mechanic of its role that has been used up.
    pub spent: u8,
    pub has_obeyed: bool,
}

impl Traits {
    pub const NONE: &Self = &Self { enemies: Vec::new(), weapons: Vec::new(), busiest: 0 };

    pub fn of(rules: &SkirmishRules) -> Self {
        let numbers = 0..rules.enemies as u8;
        let enemy = |number: u8| {
            let reaches = |source, reach| match reach {
                None => source == number,
                Some(Reach::Allies) => source != number,
                Some(Reach::Neighbours) => number.abs_diff(source) == 1,
                Some(Reach::MostHurtAlly | Reach::FoeNeighbours) => false,
            };
            let from = |source| {
                bearings(Who::Enemy(source), rules.role_of(source), move |it| reaches(source, it))
            };
            let bearings = numbers.clone().flat_map(from).collect();
            Prepared { own: rules.role_of(number).cloned(), bearings }
        };
        let enemies: Vec<_> = numbers.clone().map(enemy).collect();
        let weapons = rules.inventory.iter().map(|weapon| Prepared {
            own: weapon.special.clone(),
            bearings: bearings(Who::Hero, weapon.special.as_ref(), |it| it.is_none()).collect(),
        });
        let concerns =
            |it: &Prepared| it.bearings.len() + it.own.as_ref().map_or(0, |it| it.mechanics.len());
        let busiest = enemies.iter().map(concerns).max().unwrap_or(0);
        Self { enemies, weapons: weapons.collect(), busiest }
    }

    /// An enemy's role, or the trait of the weapon at the place `held`.
    #[inline]
    pub fn own(&self, who: Who, held: u8) -> Option<&SkirmishTrait> {
        self.prepared(who, held)?.own.as_ref()
    }

    #[inline]
    pub fn bearings(&self, who: Who, held: u8) -> &[Bearing] {
        self.prepared(who, held).map_or(&[], |it| &it.bearings)
    }

    #[inline]
    fn prepared(&self, who: Who, held: u8) -> Option<&Prepared> {
        match who {
            Who::Hero => self.weapons.get(usize::from(held)),
            Who::Enemy(number) => self.enemies.get(usize::from(number)),
        }
    }
}

/// The standing effects of a source's trait whose reach is wanted.
fn bearings(
    source: Who,
    own: Option<&SkirmishTrait>,
    is_wanted: impl Fn(Option<Reach>) -> bool + Copy,
) -> impl Iterator<Item = Bearing> {
    let mechanics = (0..).zip(own.into_iter().flat_map(|it| &it.mechanics));
    mechanics.flat_map(move |(place, mechanic)| {
        let is_certain = mechanic.conditions.is_empty() && mechanic.exceptions.is_empty();
        let effects = mechanic.effects.iter().filter(move |effect| is_wanted(effect.reach));
        effects.filter_map(move |effect| {
            let standing = Standing::of(mechanic.when, effect.kind)?;
            Some(Bearing { source, standing, asks: (!is_certain).then_some(place) })
        })
    })
}

impl Skirmish {
    /// An enemy's role, if it has one.
    #[inline]
    pub fn role(&self, enemy: u8) -> Option<&SkirmishTrait> {
        self.trait_of(Who::Enemy(enemy))
    }

    /// An enemy's role, or the trait of the weapon in the hero's hand.
    #[inline]
    pub fn trait_of(&self, who: Who) -> Option<&SkirmishTrait> {
        self.traits().own(who, self.held)
    }

    /// The trait of the weapon at that place of the inventory.
    pub fn weapon_trait(&self, place: u8) -> Option<&SkirmishTrait> {
        self.traits().own(Who::Hero, place)
    }

    /// Whether an enemy is stunned, and so neither answers nor plays its role.
    #[inline]
    pub fn is_stunned(&self, enemy: u8) -> bool {
        self.rounds < self.marks(Who::Enemy(enemy)).stunned_until.into()
    }

    /// By how many stages a fighter's stat is raised; below 0 if it is lowered.
    #[inline]
    pub fn stage(&self, who: Who, stat: Stat) -> i8 {
        self.marks(who).stages[stat as usize]
    }

    /// Whether there are no roles, no weapon traits and no commander.
    #[inline(always)]
    pub(crate) fn is_plain(&self) -> bool {
        self.traits.is_none() && self.commanded_in.is_none()
    }

    /// A measure of the work that it takes to weigh every target and play one round.
    #[inline]
    pub(crate) fn round_work(&self) -> u64 {
        let each = if self.is_plain() { 1 } else { 3 + self.traits().busiest / 2 };
        ((self.living.len() + 4) * each) as u64
    }

    #[inline]
    pub(super) fn traits(&self) -> &Traits {
        self.traits.as_deref().unwrap_or(Traits::NONE)
    }

    #[inline]
    pub(super) fn marks(&self, who: Who) -> &Marks {
        match who {
            Who::Hero => &self.hero_marks,
            // With no traits the list is empty, and nothing marks the hero either.
            Who::Enemy(number) => self.marks.get(usize::from(number)).unwrap_or(&self.hero_marks),
        }
    }

    /// Only for a skirmish with traits.
    #[inline]
    pub(super) fn marks_mut(&mut self, who: Who) -> &mut Marks {
        match who {
            Who::Hero => &mut self.hero_marks,
            Who::Enemy(number) => self.marks.at_mut(number.into()),
        }
    }

    /// Whether that mechanic of a fighter's trait has been used up.
    #[inline]
    pub(super) fn has_spent(&self, who: Who, mechanic: u8) -> bool {
        let spent = match who {
            Who::Hero => self.spent_of_weapons[usize::from(self.held)],
            Who::Enemy(_) => self.marks(who).spent,
        };
        spent >> mechanic & 1 == 1
    }

    /// Uses a mechanic up, if it acts only once.
    pub(super) fn spend(&mut self, who: Who, mechanic: u8) {
        if self.trait_of(who).is_some_and(|it| it.mechanics[usize::from(mechanic)].once) {
            *match who {
                Who::Hero => &mut self.spent_of_weapons[usize::from(self.held)],
                Who::Enemy(_) => &mut self.marks_mut(who).spent,
            } |= 1 << mechanic;
        }
    }
}
