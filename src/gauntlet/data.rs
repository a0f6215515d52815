//! The data in `assets/gauntlet`, which is read when the first run is dealt.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::checked::AsWritten;
use super::hint::Hint;
use super::shop::Trade;
use super::{Consumable, Event, Horde, Kind, Modifier, Prize, Stop, Stored};
use crate::ai::Level;
use crate::content::file::Word;
use crate::content::{self, Build, Catalogue, InvalidFile};
use crate::model::{Attack, Creature, Weapon};

const FORMAT: u32 = 2;

/// Everything that a run can be dealt from. Packs have no say in it, so a seed means one run to everyone.
pub struct GauntletData {
    pub(super) start: Start,
    pub(super) acts: Vec<ActPlan>,
    pub(super) tricks: Vec<Modifier>,
    pub(super) rewards: Rewards,
    pub(super) relics: Vec<Modifier>,
    /// For each act, the stages of which one ends it.
    pub(super) bosses: Vec<Vec<StagePlan>>,
    pub(super) events: Vec<Event>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Start {
    /// The health of starters and recruits, in per cent of the roster's.
    pub vitality: u32,
    pub gold: u32,
    pub starters: Vec<StarterPlan>,
    pub weapons: Vec<Stored<Weapon>>,
    pub tiers: Vec<Tier>,
    /// What a daily run may have.
    pub twists: Vec<Modifier>,
    pub hints: Vec<Hint>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct StarterPlan {
    pub creature: String,
    /// Its health and power, in per cent of a recruit's.
    pub strength: u32,
    pub relic: String,
}

/// A step of difficulty, which adds to those before it.
#[derive(Deserialize, JsonSchema)]
pub struct Tier {
    /// What it changes.
    #[serde(flatten)]
    pub modifier: Modifier,
    /// By how many levels it raises every opponent.
    #[serde(default)]
    pub(super) smarter: usize,
}

#[derive(Deserialize, JsonSchema)]
struct Acts {
    acts: Vec<ActPlan>,
    /// What an elite may have.
    tricks: Vec<Modifier>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ActPlan {
    pub name: String,
    /// The strength of the recruits, attacks and weapons that are won here, in per cent.
    pub quality: u32,
    /// The names of the creatures that are met here.
    pub natives: Vec<String>,
    pub stages: BTreeMap<String, StagePlan>,
    /// Those before the boss's.
    pub floors: Vec<FloorPlan>,
    pub camp: Vec<Prize>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct FloorPlan {
    pub backdrop: String,
    /// The names of the stages that may be on it.
    pub stages: Vec<String>,
    /// What may follow them.
    pub stops: Vec<Stop>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct StagePlan {
    pub kind: Kind,
    /// In place of its floor's.
    pub backdrop: Option<String>,
    pub gold: u32,
    pub level: Option<Word<Level>>,
    pub foes: Option<Natives>,
    pub boss: Option<Stored<Creature>>,
    pub trick: Option<Modifier>,
    pub horde: Option<Horde>,
    #[serde(default)]
    pub prizes: Vec<Prize>,
}

/// How many natives are met, and their health and power in per cent of the roster's.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
pub(super) struct Natives {
    pub count: usize,
    pub health: u32,
    pub power: u32,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Rewards {
    pub recruits: Vec<String>,
    pub consumables: Vec<Consumable>,
    pub trade: Trade,
    pub attacks: Vec<Stored<Attack>>,
    pub weapons: Vec<Stored<Weapon>>,
}

#[derive(Deserialize, JsonSchema)]
struct Relics {
    relics: Vec<Modifier>,
}

#[derive(Deserialize, JsonSchema)]
struct Bosses {
    bosses: Vec<Vec<StagePlan>>,
}

#[derive(Deserialize, JsonSchema)]
struct Events {
    events: Vec<Event>,
}

#[derive(Deserialize, JsonSchema)]
struct Asset<T> {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(flatten)]
    contents: T,
}

macro_rules! asset {
    ($name:literal) => {
        read(include_bytes!(concat!("../../assets/gauntlet/", $name)))
            .unwrap_or_else(|refusal| panic!("assets/gauntlet/{}: {refusal}", $name))
    };
}

fn read<T: DeserializeOwned + JsonSchema>(bytes: &[u8]) -> Result<T, InvalidFile> {
    let file = content::read_checked(bytes, FORMAT, |file: &AsWritten<Asset<T>>, problems| {
        file.check_mechanics(Catalogue::builtin().arena_rules(), problems);
    })?;
    Ok(file.contents.contents)
}

// No input reaches the panics of this file: the assets are embedded, and the tests deal from them.
impl GauntletData {
    /// What the game comes with.
    pub fn builtin() -> &'static Self {
        static DATA: LazyLock<GauntletData> = LazyLock::new(|| {
            let Acts { acts, tricks } = asset!("acts.json");
            let Relics { relics } = asset!("relics.json");
            let (Bosses { bosses }, Events { events }) =
                (asset!("bosses.json"), asset!("events.json"));
            GauntletData {
                bosses,
                events,
                start: asset!("start.json"),
                rewards: asset!("rewards.json"),
                acts,
                tricks,
                relics,
            }
        });
        &DATA
    }

    /// The tiers, easiest first.
    pub fn tiers(&self) -> &[Tier] {
        &self.start.tiers
    }

    /// The names of the creatures that a run can start with.
    pub fn starters(&self) -> impl ExactSizeIterator<Item = &str> {
        self.start.starters.iter().map(|starter| starter.creature.as_str())
    }

    /// Every boss, by act.
    pub fn bosses(&self) -> impl Iterator<Item = &Creature> {
        self.bosses.iter().flatten().filter_map(|plan| plan.boss.as_deref())
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn consumables(&self) -> &[Consumable] {
        &self.rewards.consumables
    }

    /// Every relic.
    pub fn relics(&self) -> &[Modifier] {
        &self.relics
    }

    pub(super) fn relic(&self, name: &str) -> &Modifier {
        let found = self.relics.iter().find(|relic| relic.name == name);
        found.unwrap_or_else(|| panic!("assets/gauntlet: no relic is called {name}"))
    }

    /// A creature of the roster with the ability that `pick` chooses from their number. It holds no
    /// item: relics take their place.
    pub(super) fn creature(name: &str, pick: impl FnOnce(u32) -> u32) -> Creature {
        let catalogue = Catalogue::builtin();
        let place = catalogue.creatures().iter().position(|creature| creature.name == name);
        let place = place.unwrap_or_else(|| panic!("assets/gauntlet: no creature is {name}"));
        let ability = Some(pick(catalogue.options(place).abilities.len() as u32) as usize);
        Build { ability, item: None, ..Build::standard(catalogue, place) }.fielded(catalogue)
    }
}
