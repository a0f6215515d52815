//! The words for enemies' roles and weapons' traits, and for what they do.

use super::name;
use crate::battle::Wound;
use crate::battle::skirmish::{Skirmish, Who};
use crate::game::SkirmishFight;
use crate::model::{EffectKind, Quantity, SkirmishRules, SkirmishTrait, Stat, Trigger};
use crate::narrate::capitalised;

/// How a mechanic looks as it acts. It follows from the mechanic, so a pack's roles have one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The trait of the hero's weapon.
    Trait,
    /// An enemy strikes from where it stands.
    Shot,
    /// An enemy strikes as it falls.
    Blast,
    /// Any other part of a role, which its effects tell well enough.
    Role,
}

impl Deed {
    pub fn of(skirmish: &Skirmish, who: Who, mechanic: u8) -> Self {
        let mechanic =
            skirmish.trait_of(who).and_then(|it| it.mechanics.get(usize::from(mechanic)));
        let Some(mechanic) = mechanic.filter(|_| who != Who::Hero) else { return Self::Trait };
        match mechanic.effects.iter().any(|it| matches!(it.kind, EffectKind::Strike { .. })) {
            true if mechanic.when == Trigger::Falls => Self::Blast,
            true => Self::Shot,
            false => Self::Role,
        }
    }
}

/// Such as `Healer: Heals its most hurt ally by 20% each round.`
pub fn explained(own: &SkirmishTrait) -> String {
    format!("{}: {}", capitalised(&own.name), own.blurb)
}

/// A line for each role among the enemies, and for each weapon with a trait.
pub fn glossary(rules: &SkirmishRules) -> Vec<String> {
    let roles = (0..rules.enemies as u8).filter_map(|enemy| rules.role_of(enemy)).map(explained);
    let weapons = rules.inventory.iter().filter_map(|weapon| {
        let own = weapon.special.as_ref()?;
        Some(format!("{} ({}): {}", capitalised(&weapon.name), own.name, own.blurb))
    });
    roles.chain(weapons).fold(Vec::new(), |mut lines, line| {
        lines.extend((!lines.contains(&line)).then_some(line));
        lines
    })
}

/// Such as `attack +2`.
pub fn stage(stat: Stat, stages: i8) -> String {
    format!("{} {stages:+}", stat.name())
}

/// What others and earlier rounds have done to an enemy: a sign and a few words for each thing.
pub fn states(fight: &SkirmishFight, skirmish: &Skirmish, enemy: u8) -> Vec<(char, String)> {
    if !skirmish.living().contains(&enemy) {
        return Vec::new();
    }
    let stunned = skirmish.is_stunned(enemy).then(|| ('✶', "stunned".to_owned()));
    let swayed = [(Quantity::DamageTaken, '◇', "covered"), (Quantity::Damage, '↑', "spurred")];
    let swayed = swayed.into_iter().filter_map(|(what, sign, verb)| {
        let by = name(fight, Who::Enemy(skirmish.swayed_by(enemy, what)?));
        Some((sign, format!("{verb} by {by}")))
    });
    let staged =
        Stat::ALL.iter().filter_map(|&stat| match skirmish.stage(Who::Enemy(enemy), stat) {
            0 => None,
            stages => Some((if stages > 0 { '▲' } else { '▼' }, stage(stat, stages))),
        });
    stunned.into_iter().chain(staged).chain(swayed).collect()
}

/// Whether a blow that is about to land passes the target's shield by.
pub fn pierces(skirmish: &Skirmish, target: Who, wound: Wound) -> bool {
    wound.lost > 0 && wound.absorbed < skirmish.combatant(target).vitals.shield
}
