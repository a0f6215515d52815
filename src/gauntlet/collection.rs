//! All that can be met in the gauntlet, and what of it a player has met.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consumable, Deed, Event, GauntletData, Met, Modifier};
use crate::model::Creature;

/// The names of what finished runs have met, and of the starters that deeds have opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Collection {
    pub(super) starters: Vec<String>,
    bosses: Vec<String>,
    events: Vec<String>,
    relics: Vec<String>,
    consumables: Vec<String>,
}

/// A part of the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Starters,
    Bosses,
    Events,
    Relics,
    Consumables,
}

/// One thing that can be met.
#[derive(Clone, Copy)]
pub enum Find {
    Starter { name: &'static str, relic: &'static Modifier },
    Boss(Boss),
    Event(&'static Event),
    Relic(&'static Modifier),
    Consumable(&'static Consumable),
}

#[derive(Clone, Copy)]
pub struct Boss {
    /// Counted from 1.
    pub act: usize,
    pub creature: &'static Creature,
    pub trick: Option<&'static Modifier>,
    pub backdrop: Option<&'static str>,
}

impl Shelf {
    pub const ALL: [Self; 5] =
        [Self::Starters, Self::Bosses, Self::Events, Self::Relics, Self::Consumables];

    /// All that belongs on it. Relics are in the order of their rarities.
    pub fn finds(self) -> Vec<Find> {
        let data = GauntletData::builtin();
        match self {
            Self::Starters => (data.start.starters.iter())
                .map(|plan| Find::Starter { name: &plan.creature, relic: data.relic(&plan.relic) })
                .collect(),
            Self::Bosses => bosses(data).map(Find::Boss).collect(),
            Self::Events => data.events().iter().map(Find::Event).collect(),
            Self::Relics => {
                let mut relics = Vec::from_iter(data.relics());
                relics.sort_by_key(|relic| relic.rarity.map(|rarity| rarity as u8));
                relics.into_iter().map(Find::Relic).collect()
            }
            Self::Consumables => data.consumables().iter().map(Find::Consumable).collect(),
        }
    }
}

fn bosses(data: &'static GauntletData) -> impl Iterator<Item = Boss> {
    let plans = (1..).zip(&data.bosses).flat_map(|(act, all)| all.iter().map(move |it| (act, it)));
    plans.filter_map(|(act, plan)| {
        let (trick, backdrop) = (plan.trick.as_ref(), plan.backdrop.as_deref());
        Some(Boss { act, creature: plan.boss.as_deref()?, trick, backdrop })
    })
}

impl Find {
    pub fn name(self) -> &'static str {
        match self {
            Self::Starter { name, .. } => name,
            Self::Boss(boss) => &boss.creature.name,
            Self::Event(event) => &event.name,
            Self::Relic(relic) => &relic.name,
            Self::Consumable(consumable) => &consumable.name,
        }
    }

    /// The name of its sprite.
    pub fn picture(self) -> &'static str {
        match self {
            Self::Starter { .. } | Self::Boss(_) => self.name(),
            Self::Event(event) => &event.picture,
            Self::Relic(relic) => &relic.icon,
            Self::Consumable(consumable) => &consumable.icon,
        }
    }
}

impl Collection {
    /// Whether it has been met or, if it is a starter, is open.
    pub fn has(&self, find: Find) -> bool {
        let names = match find {
            Find::Starter { name, .. } => return self.is_open(name),
            Find::Boss(_) => &self.bosses,
            Find::Event(_) => &self.events,
            Find::Relic(_) => &self.relics,
            Find::Consumable(_) => &self.consumables,
        };
        names.iter().any(|name| name == find.name())
    }

    pub(super) fn is_open(&self, starter: &str) -> bool {
        Deed::of(starter).is_none() || self.starters.iter().any(|name| name == starter)
    }

    /// How much of a shelf has been met. A name that the game no longer has is kept, and not counted.
    pub fn count(&self, shelf: Shelf) -> usize {
        shelf.finds().into_iter().filter(|&find| self.has(find)).count()
    }

    /// Adds what a run has met, and tells how much of it is new on each shelf that has grown.
    pub(super) fn add(&mut self, met: Met) -> Vec<(Shelf, usize)> {
        let before = Shelf::ALL.map(|shelf| self.count(shelf));
        for (known, names) in [
            (&mut self.bosses, met.bosses),
            (&mut self.events, met.events),
            (&mut self.relics, met.relics),
            (&mut self.consumables, met.consumables),
        ] {
            known.extend(names);
            known.sort();
            known.dedup();
        }
        let grown = Shelf::ALL.into_iter().zip(before).map(|(it, was)| (it, self.count(it) - was));
        grown.filter(|&(_, new)| new > 0).collect()
    }
}
