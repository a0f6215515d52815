use super::{
    ArenaRules, Attack, Creature, Effect, EffectKind, Factor, Mechanic, Rules, SkirmishRules,
    SpecialRule, Status, Switch, Trait, Trigger, Type, Typing,
};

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
    /// Whether there is anyone to switch to. The rules alone suppose that there is.
    pub bench: bool,
}

impl InPlay {
    /// The creature's types, or none where they play no part.
    pub fn typing(self, creature: &Creature) -> Typing {
        if self.types { creature.typing } else { Typing::default() }
    }

    /// The creature to describe: with nothing that needs a bench, unless there is one.
    pub fn creature(self, creature: &Creature) -> Creature {
        let attacks = creature.attacks.iter().map(|it| self.attack(it)).collect();
        let traits = creature.traits.iter().map(|it| self.named_trait(it)).collect();
        Creature { attacks, traits, ..creature.clone() }
    }

    pub fn attack(self, attack: &Attack) -> Attack {
        let (effects, mechanics) =
            (self.acting(&attack.effects), self.mechanics(&attack.mechanics));
        Attack { effects, mechanics, ..attack.clone() }
    }

    pub fn named_trait(self, named: &Trait) -> Trait {
        Trait { mechanics: self.mechanics(&named.mechanics), ..named.clone() }
    }

    pub fn status(self, status: &Status) -> Status {
        let ends_on_switch = status.ends_on_switch && self.bench;
        Status { ends_on_switch, mechanics: self.mechanics(&status.mechanics), ..status.clone() }
    }

    fn mechanics(self, mechanics: &[Mechanic]) -> Vec<Mechanic> {
        (mechanics.iter())
            .filter(|it| self.bench || !matches!(it.when, Trigger::Leaves | Trigger::Benched))
            .map(|it| Mechanic { effects: self.acting(&it.effects), ..it.clone() })
            .filter(|it| !it.effects.is_empty())
            .collect()
    }

    fn acting(self, effects: &[Effect]) -> Vec<Effect> {
        let of_bench = [EffectKind::Switch, EffectKind::Rule { rule: SpecialRule::NoSwitching }];
        effects.iter().copied().filter(|it| self.bench || !of_bench.contains(&it.kind)).collect()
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
            bench: true,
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
