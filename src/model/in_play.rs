use super::{ArenaRules, Creature, Factor, Rules, SkirmishRules, Switch, Type, Typing};

/// What has an effect under a set of rules. Screens and text show nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct InPlay {
    /// Even with a flat chart, statuses and abilities can ask for a type.
    pub types: bool,
    /// Whether any type is weak to, or resists, another.
    pub type_chart: bool,
    /// Abilities, items, statuses, stages, and what attacks do beyond damage.
    pub effects: bool,
    pub guard: bool,
    pub shields: bool,
    pub criticals: bool,
}

impl InPlay {
    /// The creature's types, or none where they play no part.
    pub fn typing(self, creature: &Creature) -> Typing {
        if self.types { creature.typing } else { Typing::default() }
    }
}

impl Rules {
    pub(crate) fn in_play(&self) -> InPlay {
        let Some(ArenaRules { chart, shield_cap, critical, .. }) = &self.arena else {
            return InPlay::default();
        };
        let matters =
            |one| Type::ALL.iter().any(|&other| chart.cell(one, other) != Factor::NEUTRAL);
        InPlay {
            types: true,
            type_chart: Type::ALL.into_iter().any(matters),
            effects: true,
            guard: true,
            shields: *shield_cap > 0,
            criticals: *critical > 0,
        }
    }
}

impl SkirmishRules {
    /// Whether a rule is on, and has the numbers to change anything.
    pub(crate) fn is_in_play(&self, switch: Switch) -> bool {
        self.switches.is_on(switch)
            && match switch {
                Switch::Crits => self.critical > 0,
                Switch::Wear => self.wear > 0 && self.wear_floor < 100,
                Switch::Rotation => self.inventory.len() > 1,
                Switch::Swaps => self.enemies > 1,
                Switch::Recovery => self.heals() || self.regains_shields(),
            }
    }

    pub(crate) fn has_shields(&self) -> bool {
        self.hero_shield.high() > 0 || self.enemy_shield.high() > 0
    }

    pub(crate) fn heals(&self) -> bool {
        self.switches.is_on(Switch::Recovery) && self.heal_chance > 0 && self.heal.high() > 0
    }

    pub(crate) fn regains_shields(&self) -> bool {
        self.switches.is_on(Switch::Recovery) && self.shield_regain > 0 && self.has_shields()
    }

    /// How many of the hero's weapons ever strike.
    pub(crate) fn weapons_in_play(&self) -> usize {
        if self.is_in_play(Switch::Rotation) { self.inventory.len() } else { 1 }
    }
}
