//! The numbers of a skirmish that the set-up screen can change.

use std::ops::RangeInclusive;

use crate::model::limits::{MAX_AMOUNT, MAX_ENEMIES, MAX_TURNS, MAX_WEAPONS};
use crate::model::{SkirmishRules, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Enemies,
    Weapons,
    Low(Range),
    High(Range),
    Critical,
    Wear,
    WearFloor,
    HealChance,
    ShieldRegain,
    RoundLimit,
}

/// A range from which something is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    EnemyHealth,
    EnemyShield,
    EnemyDamage,
    HeroHealth,
    HeroShield,
    /// The damage of the weapon at that place of the inventory.
    Weapon(usize),
    Heal,
}

impl Number {
    pub fn get(self, rules: &SkirmishRules) -> u32 {
        match self {
            Self::Enemies => rules.enemies as u32,
            Self::Weapons => rules.inventory.len() as u32,
            Self::Low(range) => range.get(rules).low(),
            Self::High(range) => range.get(rules).high(),
            Self::Critical => rules.critical,
            Self::Wear => rules.wear,
            Self::WearFloor => rules.wear_floor,
            Self::HealChance => rules.heal_chance,
            Self::ShieldRegain => rules.shield_regain,
            Self::RoundLimit => rules.round_limit,
        }
    }

    /// Sets the nearest allowed value. One end of a range pushes the other along.
    pub fn set(self, rules: &mut SkirmishRules, value: u32) {
        let value = value.clamp(*self.allowed().start(), *self.allowed().end());
        match self {
            Self::Enemies => rules.enemies = value as usize,
            Self::Weapons => {
                let repeated = rules.inventory.iter().cycle().take(value as usize);
                rules.inventory = repeated.cloned().collect();
            }
            Self::Low(range) => {
                range.set(rules, Span::new(value, range.get(rules).high().max(value)));
            }
            Self::High(range) => {
                range.set(rules, Span::new(range.get(rules).low().min(value), value));
            }
            Self::Critical => rules.critical = value,
            Self::Wear => rules.wear = value,
            Self::WearFloor => rules.wear_floor = value,
            Self::HealChance => rules.heal_chance = value,
            Self::ShieldRegain => rules.shield_regain = value,
            Self::RoundLimit => rules.round_limit = value,
        }
    }

    /// Moves to the next round figure, up or down. Large amounts take larger steps.
    pub fn nudge(self, rules: &mut SkirmishRules, up: bool) {
        let value = self.get(rules);
        let from = if up { value } else { value.saturating_sub(1) };
        let step = match from {
            _ if *self.allowed().end() <= 100 => 1,
            ..10 => 1,
            10..100 => 5,
            _ => 10u32.pow(from.ilog10() - 1),
        };
        self.set(rules, (from / step + u32::from(up)) * step);
    }

    pub fn allowed(self) -> RangeInclusive<u32> {
        match self {
            Self::Enemies => 1..=MAX_ENEMIES as u32,
            Self::Weapons => 1..=MAX_WEAPONS as u32,
            Self::Low(range) | Self::High(range) => {
                u32::from(matches!(range, Range::EnemyHealth | Range::HeroHealth))..=MAX_AMOUNT
            }
            Self::Critical | Self::Wear | Self::WearFloor | Self::HealChance => 0..=100,
            Self::ShieldRegain => 0..=MAX_AMOUNT,
            Self::RoundLimit => 1..=MAX_TURNS,
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Enemies => "How many enemies the hero faces".into(),
            Self::Weapons => "How many weapons the hero carries".into(),
            Self::Low(range) => format!("The least {}", range.description()),
            Self::High(range) => format!("The most {}", range.description()),
            Self::Critical => "How many strikes in a hundred deal double".into(),
            Self::Wear => "The per cent of damage lost with each strike".into(),
            Self::WearFloor => "The per cent of new damage that never wears off".into(),
            Self::HealChance => "In how many rounds of a hundred a fighter heals".into(),
            Self::ShieldRegain => "The shield that each fighter regains a round".into(),
            Self::RoundLimit => "The rounds after which it is a draw".into(),
        }
    }
}

impl Range {
    fn get(self, rules: &SkirmishRules) -> Span {
        match self {
            Self::EnemyHealth => rules.enemy_health,
            Self::EnemyShield => rules.enemy_shield,
            Self::EnemyDamage => rules.enemy_damage,
            Self::HeroHealth => rules.hero_health,
            Self::HeroShield => rules.hero_shield,
            Self::Weapon(place) => rules.inventory[place].damage,
            Self::Heal => rules.heal,
        }
    }

    fn set(self, rules: &mut SkirmishRules, span: Span) {
        match self {
            Self::EnemyHealth => rules.enemy_health = span,
            Self::EnemyShield => rules.enemy_shield = span,
            Self::EnemyDamage => rules.enemy_damage = span,
            Self::HeroHealth => rules.hero_health = span,
            Self::HeroShield => rules.hero_shield = span,
            Self::Weapon(place) => rules.inventory[place].damage = span,
            Self::Heal => rules.heal = span,
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::EnemyHealth => "health that an enemy rolls",
            Self::EnemyShield => "shield that an enemy rolls",
            Self::EnemyDamage => "damage that an enemy's weapon rolls",
            Self::HeroHealth => "health that the hero rolls",
            Self::HeroShield => "shield that the hero rolls",
            Self::Weapon(_) => "damage that this weapon rolls",
            Self::Heal => "health that a heal restores",
        }
    }
}
