//! Changes to the rules. Relics, tiers and the tricks of foes are all lists of `Change`s.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Stored, scaled};
use crate::content::file::{MAX_BLURB, MAX_NAME};
use crate::model::limits::{HEAVY, LIGHT, MAX_ATTACKS, MAX_EFFECTS};
use crate::model::{Attack, Creature, Effect, Perks};

/// A relic, a tier or a foe's trick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Modifier {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it does, as the player is told.
    #[schemars(length(max = MAX_BLURB))]
    pub text: String,
    /// The name of its sprite, if it has one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_NAME))]
    pub icon: String,
    #[schemars(length(max = 16))]
    pub(super) changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Change {
    /// Adds to a number of the run or of its fights.
    #[serde(rename = "dial")]
    Setting {
        #[serde(rename = "dial")]
        setting: RunSetting,
        #[schemars(range(min = -1000, max = 1000))]
        by: i32,
    },
    /// Multiplies a number of some creatures, or of some of their attacks.
    Scale {
        who: Who,
        what: Quantity,
        #[serde(default)]
        attacks: Attacks,
        #[schemars(range(max = 1000))]
        percent: u32,
    },
    Perks {
        who: Who,
        perks: Stored<Perks>,
    },
    Effect {
        who: Who,
        attacks: Attacks,
        effect: Stored<Effect>,
    },
    Teach {
        who: Who,
        attack: Stored<Attack>,
    },
    /// Makes every attack neutral against every type.
    Untype {
        who: Who,
    },
}

/// A number that modifiers raise or lower. Each starts at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum RunSetting {
    /// The per cent of full health that the standing regain after a win.
    Mending,
    /// The per cent of full health with which the fallen get up after a win.
    Revival,
    /// The per cent of full health that a night at a camp restores.
    Sleep,
    /// The per cent by which training raises health and power.
    Training,
    /// The per cent by which tempering raises the damage of weapons.
    Tempering,
    /// The turns after which nothing heals or shields.
    Fatigue,
    /// The per cent of their energy that foes lack at the start.
    FoeWeariness,
    /// Above 0, weaknesses and resistances change places.
    Inversion,
    /// The hero's shield, in per cent of its speed.
    HeroShield,
    /// Added to the number of enemies in a skirmish.
    Enemies,
    /// Added to the per cent of its damage that an enemy deals in a skirmish.
    EnemyDamage,
    /// Added to the per cent of their damage that the hero's weapons deal.
    WeaponDamage,
    /// Above 0, the hero keeps the strongest weapon in hand.
    Grip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Who {
    Team,
    /// The player's creature that starts the fight.
    Lead,
    /// The player's creature in a fight that it has to itself.
    Alone,
    Foes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Quantity {
    Health,
    Speed,
    Power,
    Accuracy,
    Cost,
}

/// Which of a creature's damaging attacks, by what they cost before any modifier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Attacks {
    #[default]
    All,
    Light,
    Heavy,
}

/// The modifiers that are in force together.
pub(super) struct InForce<'a>(pub Vec<&'a Modifier>);

impl InForce<'_> {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().flat_map(|modifier| &modifier.changes)
    }

    /// `base` plus every change to that setting, and never under 0.
    pub fn adjusted(&self, wanted: RunSetting, base: u32) -> u32 {
        let amounts = self.changes().filter_map(|change| {
            let &Change::Setting { setting, by } = change else { return None };
            (setting == wanted).then_some(by)
        });
        base.saturating_add_signed(amounts.sum())
    }

    pub fn setting(&self, setting: RunSetting) -> u32 {
        self.adjusted(setting, 0)
    }

    /// Whether the attacks of a creature that is all of `roles` lose their types.
    pub fn untypes(&self, roles: &[Who]) -> bool {
        self.changes().any(|change| matches!(change, Change::Untype { who } if roles.contains(who)))
    }

    /// A creature as it fights, when it is all of `roles`.
    pub fn outfit(&self, base: &Creature, roles: &[Who]) -> Creature {
        let mut creature = base.clone();
        for change in self.changes() {
            if change.who().is_some_and(|who| roles.contains(&who)) {
                change.apply(&mut creature, base);
            }
        }
        creature
    }
}

impl Change {
    fn who(&self) -> Option<Who> {
        match *self {
            Self::Setting { .. } => None,
            Self::Scale { who, .. }
            | Self::Perks { who, .. }
            | Self::Effect { who, .. }
            | Self::Teach { who, .. }
            | Self::Untype { who } => Some(who),
        }
    }

    fn apply(&self, creature: &mut Creature, base: &Creature) {
        match self {
            Self::Setting { .. } => {}
            &Self::Scale { what: Quantity::Health, percent, .. } => {
                creature.health = scaled(creature.health, percent).max(1);
            }
            &Self::Scale { what: Quantity::Speed, percent, .. } => {
                creature.speed = scaled(creature.speed, percent);
            }
            &Self::Scale { what, attacks, percent, .. } => {
                for attack in attacks.of(creature, base) {
                    let (amount, most) = match what {
                        Quantity::Accuracy => (&mut attack.accuracy, 100),
                        Quantity::Cost => (&mut attack.difficulty, u32::MAX),
                        Quantity::Power => (&mut attack.power, u32::MAX),
                        Quantity::Health | Quantity::Speed => continue,
                    };
                    *amount = scaled(*amount, percent).min(most);
                }
            }
            Self::Perks { perks, .. } => add_perks(&mut creature.perks, perks),
            Self::Effect { attacks, effect, .. } => attacks
                .of(creature, base)
                .filter(|attack| attack.effects.len() < MAX_EFFECTS)
                .for_each(|attack| attack.effects.push(effect.0)),
            Self::Teach { attack, .. } => {
                if creature.attacks.len() < MAX_ATTACKS && !knows(creature, attack) {
                    creature.attacks.push(attack.0.clone());
                }
            }
            Self::Untype { .. } => creature.attacks.iter_mut().for_each(|it| it.kind = None),
        }
    }
}

impl Attacks {
    fn of<'a>(
        self,
        creature: &'a mut Creature,
        base: &'a Creature,
    ) -> impl Iterator<Item = &'a mut Attack> {
        let includes = move |original: &Attack| match self {
            _ if original.power == 0 => false,
            Self::All => true,
            Self::Light => original.difficulty <= LIGHT,
            Self::Heavy => original.difficulty >= HEAVY,
        };
        let pairs = creature.attacks.iter_mut().zip(&base.attacks);
        pairs.filter_map(move |(attack, original)| includes(original).then_some(attack))
    }
}

pub(super) fn knows(creature: &Creature, attack: &Attack) -> bool {
    creature.attacks.iter().any(|known| known.name == attack.name)
}

fn add_perks(perks: &mut Perks, more: &Perks) {
    let Perks { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage } = *more;
    for (share, more) in [
        (&mut perks.keen, keen),
        (&mut perks.bulwark, bulwark),
        (&mut perks.entrance, entrance),
        (&mut perks.regrowth, regrowth),
        (&mut perks.repose, repose),
        (&mut perks.thorns, thorns),
    ] {
        *share = (*share + more).min(100);
    }
    perks.momentum |= momentum;
    perks.rage |= rage;
}
