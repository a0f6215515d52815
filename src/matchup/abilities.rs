//! The abilities that change a type's factor. docs/matchup.md lists them, and those left out.

use super::names::ABILITIES;
use super::rule::Rule;
use super::{Generation, Kind, Kinds, Multiplier, Table};
use crate::model::{Factor, Type};

use Effect::*;
use Type::{Dragon, Electric, Fairy, Fighting, Fire, Flying, Ghost, Grass, Ground, Ice, Normal};
use Type::{Rock, Water};

/// Abilities came with generation 3.
const FIRST_GENERATION: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// Its holder takes this many quarters of the damage of a type.
    Takes(Type, u32),
    /// Its holder takes three quarters of a super effective blow.
    Softens,
    /// Only a super effective blow harms its holder.
    OnlyWeaknesses,
    /// The Flying type has no weaknesses.
    SheltersFlying,
    /// It holds against [`Effect::Breaks`].
    Unbreakable,
    /// Its holder's moves of one type, or of all, take another.
    Converts(Option<Type>, Type),
    /// Its holder's Normal and Fighting moves hit Ghost.
    HitsGhosts,
    /// Its holder's resisted blows are doubled.
    DoublesResisted,
    /// Its holder's super effective blows deal a quarter more.
    Sharpens,
    /// Its holder attacks as if the defender had no ability.
    Breaks,
}

/// An ability that the text gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ability {
    /// Its name, safe to print.
    pub name: String,
    /// Whether it is in the table of abilities.
    pub is_known: bool,
    pub(super) effects: &'static [Effect],
}

impl Ability {
    pub(super) fn new(written: &str, generation: Generation) -> Self {
        let known = ABILITIES.find(written).map(|entry| entry.name);
        let name = known.map_or_else(|| super::dex::quote(written), str::to_owned);
        Self { effects: effects(&name, generation.number()), name, is_known: known.is_some() }
    }

    /// Whether it can change a factor.
    pub fn counts(&self) -> bool {
        !self.effects.is_empty()
    }

    /// The type that its holder's move takes.
    pub(super) fn converted(&self, kind: Type) -> Type {
        match self.effects {
            &[Converts(from, to)] if from.is_none_or(|from| from == kind) => to,
            _ => kind,
        }
    }
}

fn effects(ability: &str, generation: u8) -> &'static [Effect] {
    match ability {
        _ if generation < FIRST_GENERATION => &[],
        // Until then they only drew moves away from an ally.
        "Lightning Rod" | "Storm Drain" if generation < 5 => &[],
        "Levitate" | "Eelevate" | "Earth Eater" => &[Takes(Ground, 0)],
        "Flash Fire" | "Well-Baked Body" => &[Takes(Fire, 0)],
        "Water Absorb" | "Storm Drain" => &[Takes(Water, 0)],
        "Volt Absorb" | "Lightning Rod" | "Motor Drive" => &[Takes(Electric, 0)],
        "Sap Sipper" => &[Takes(Grass, 0)],
        "Mountaineer" => &[Takes(Rock, 0)],
        "Dry Skin" => &[Takes(Water, 0), Takes(Fire, 5)],
        "Thick Fat" => &[Takes(Fire, 2), Takes(Ice, 2)],
        "Heatproof" | "Water Bubble" => &[Takes(Fire, 2)],
        "Purifying Salt" => &[Takes(Ghost, 2)],
        "Fluffy" => &[Takes(Fire, 8)],
        "Desolate Land" => &[Takes(Water, 0), Unbreakable],
        "Primordial Sea" => &[Takes(Fire, 0), Unbreakable],
        "Delta Stream" => &[SheltersFlying, Unbreakable],
        "Filter" | "Solid Rock" => &[Softens],
        "Prism Armor" => &[Softens, Unbreakable],
        "Wonder Guard" => &[OnlyWeaknesses],
        "Aerilate" => &[Converts(Some(Normal), Flying)],
        "Dragonize" => &[Converts(Some(Normal), Dragon)],
        "Galvanize" => &[Converts(Some(Normal), Electric)],
        "Pixilate" => &[Converts(Some(Normal), Fairy)],
        "Refrigerate" => &[Converts(Some(Normal), Ice)],
        "Normalize" => &[Converts(None, Normal)],
        "Scrappy" | "Mind's Eye" => &[HitsGhosts],
        "Tinted Lens" => &[DoublesResisted],
        "Neuroforce" => &[Sharpens],
        "Mold Breaker" | "Teravolt" | "Turboblaze" => &[Breaks],
        _ => &[],
    }
}

/// One type against a defender, with the abilities of the attacker and the defender.
pub(super) fn factor(
    table: &Table,
    (attack, own): (Kind, &[Effect]),
    (defender, theirs): (Kinds, &[Effect]),
) -> Multiplier {
    let theirs = if own.contains(&Breaks) && !theirs.contains(&Unbreakable) { &[] } else { theirs };
    let is = |kind, wanted| table.familiar(wanted) == Some(kind);
    let hits_ghosts = own.contains(&HitsGhosts) && (is(attack, Normal) || is(attack, Fighting));
    let cell = |kind| match table.single(attack, kind) {
        Factor::IMMUNE if hits_ghosts && is(kind, Ghost) => Factor::NEUTRAL,
        Factor::DOUBLE if theirs.contains(&SheltersFlying) && is(kind, Flying) => Factor::NEUTRAL,
        cell => cell,
    };
    let by_types = Factor::product(defender.iter().map(cell));
    let is_weak = by_types > Factor::NEUTRAL;
    let dealt = own.iter().filter_map(|effect| match effect {
        DoublesResisted if by_types < Factor::NEUTRAL => Some(8),
        Sharpens if is_weak => Some(5),
        _ => None,
    });
    let taken = theirs.iter().filter_map(|effect| match *effect {
        Takes(kind, quarters) if is(attack, kind) => Some(quarters),
        Softens if is_weak => Some(3),
        OnlyWeaknesses if !is_weak => Some(0),
        _ => None,
    });
    dealt.chain(taken).fold(by_types.into(), |all, it| all * Multiplier::quarters(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_names_every_ability_that_counts() {
        let counted: Vec<_> = ABILITIES.all().filter(|name| !effects(name, 9).is_empty()).collect();
        // A misspelt name above would be missing here.
        assert_eq!(counted.len(), 38);
        for name in counted {
            assert!(include_str!("../../docs/matchup.md").contains(name), "{name}");
        }
    }
}
