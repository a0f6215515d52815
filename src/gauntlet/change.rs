//! One thing that a relic, a tier or a trick changes, and what that makes of a creature.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{RunSetting, Stored, scaled};
use crate::model::limits::{HEAVY, LIGHT, MAX_ATTACKS, MAX_EFFECTS, MAX_MECHANICS, MAX_TRAITS};
use crate::model::{Attack, Creature, Effect, Mechanic, Perks, Status, Trait, TraitKind};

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
    /// Gives some creatures a trait that is named after the relic, the tier or the trick.
    Mechanics {
        who: Who,
        #[schemars(length(min = 1, max = MAX_MECHANICS))]
        mechanics: Vec<Stored<Mechanic>>,
    },
    /// Adds statuses to the rules of a fight, for its mechanics to name.
    Statuses {
        #[schemars(length(max = 8))]
        statuses: Vec<Stored<Status>>,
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
    /// Runs of format 1 have this in place of mechanics.
    Perks {
        who: Who,
        perks: Stored<Perks>,
    },
    /// Runs of format 1 have this in place of mechanics.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Who {
    Team,
    /// The player's creature that starts the fight.
    Lead,
    /// The player's creature in a fight that it has to itself.
    Alone,
    Foes,
    /// The first of the foes.
    Boss,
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

impl Who {
    /// All that the foe in that slot is.
    pub fn of_foe(slot: usize) -> &'static [Self] {
        if slot == 0 { &[Self::Foes, Self::Boss] } else { &[Self::Foes] }
    }
}

impl Change {
    pub fn who(&self) -> Option<Who> {
        match *self {
            Self::Setting { .. } | Self::Statuses { .. } => None,
            Self::Mechanics { who, .. }
            | Self::Scale { who, .. }
            | Self::Perks { who, .. }
            | Self::Effect { who, .. }
            | Self::Teach { who, .. }
            | Self::Untype { who } => Some(who),
        }
    }

    /// `name` is its modifier's. What a creature has no room for is left out, so that a fight can
    /// always begin.
    pub fn apply(&self, name: &str, creature: &mut Creature, base: &Creature) {
        match self {
            Self::Setting { .. } | Self::Statuses { .. } => {}
            Self::Mechanics { mechanics, .. } => {
                if creature.traits.len() < MAX_TRAITS {
                    let mechanics = mechanics.iter().map(|it| it.0.clone()).collect();
                    creature.traits.push(Trait::new(name.trim(), TraitKind::Other, mechanics));
                }
            }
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
