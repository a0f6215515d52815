//! The file form of a save or a replay, and the checks that rebuild a fight from it.

mod duel;
mod people;
mod skirmish;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::notation::{Notation, read_step, write_step};
use super::{FORMAT, Record};
use crate::battle::{DiceSeed, Impossible};
use crate::content::file::{MAX_NAME, SpriteFile};
use crate::content::{Place, Problems};
use crate::game::{Bot, Fight, Occasion, Player, Step};

use crate::model::limits::{MAX_CONSUMABLES, MAX_TEAM, MAX_TURNS};
use duel::DuelFile;
use people::ForfeitFile;
use skirmish::SkirmishFile;

/// Every turn, with both creatures leaving after each, every replacement and every consumable.
const MAX_STEPS: usize = 3 * MAX_TURNS as usize + 2 * MAX_TEAM + MAX_CONSUMABLES;
/// Room for a turn whose chains of mechanics both reach their limit.
const MAX_STEP_LENGTH: usize = 40_000;
/// How many characters of a line that cannot be read are quoted.
const QUOTED: usize = 40;

pub(crate) const REMEDY: &str = "the file was changed or damaged, so use another copy";

/// A seed from the text that files keep it as, or what is wrong with it.
pub(crate) fn read_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "the seed is not a whole number below 2^64")
}

/// One fight, finished or not. Another file may embed it, and [rebuild](Self::rebuild) it in its check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FightFile {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// Text, because many programs round a JSON number above 2^53.
    #[schemars(length(min = 1, max = 20))]
    seed: String,
    occasion: OccasionFile,

    #[serde(flatten)]
    fight: Kind,
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    forfeit: Option<ForfeitFile>,
    /// From format 2.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stand_in: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sprites: BTreeMap<String, SpriteFile>,
    #[schemars(length(max = MAX_STEPS), inner(length(max = MAX_STEP_LENGTH)))]
    steps: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Kind {
    Duel(DuelFile),
    Skirmish(SkirmishFile),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum OccasionFile {
    Single,
    Practice,
    Run,
    /// From format 2.
    Online,
    /// From format 2.
    Lesson,
}

/// `human`, `bot` from format 2, or the name of a level or a strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct PlayerFile(#[schemars(length(min = 1, max = MAX_NAME))] String);

/// The first thing that stops a fight from being rebuilt.
struct Fault {
    place: Place,
    cause: String,
}

impl Fault {
    fn at(place: Place, cause: impl ToString) -> Self {
        Self { place, cause: cause.to_string() }
    }
}

impl FightFile {
    /// Follows the steps from the start. Gives `None` after reporting why they cannot be followed.
    pub fn rebuild(&self, place: &Place, problems: &mut Problems) -> Option<Record> {
        self.fight.check(place, problems);
        for (name, sprite) in &self.sprites {
            sprite.check(&place.field("sprites").field(name), problems);
        }
        let fight =
            self.fight(place).map_err(|fault| problems.add(fault.place, fault.cause, REMEDY));
        let sprites = self.sprites.iter().map(|(name, file)| (name.clone(), file.clone().into()));
        Some(Record { fight: fight.ok()?, sprites: sprites.collect() })
    }

    fn fight(&self, place: &Place) -> Result<Fight, Fault> {
        let dice_seed = read_seed(&self.seed)
            .map(DiceSeed::new)
            .map_err(|cause| Fault::at(place.field("seed"), cause))?;
        let mut fight: Fight = match &self.fight {
            Kind::Duel(file) => {
                let mut fight = file.start(dice_seed, place)?;
                fight.occasion = self.occasion.into();
                self.follow(place, |step| fight.follow(step))?;
                fight.into()
            }
            Kind::Skirmish(file) => {
                let mut fight = file.start(dice_seed, place)?;
                fight.occasion = self.occasion.into();
                self.follow(place, |step| fight.follow(step))?;
                fight.into()
            }
        };
        if self.stand_in {
            fight.note_stand_in();
        }
        if let Some(forfeit) = &self.forfeit {
            forfeit.end(&mut fight, place.field("forfeit"))?;
        }
        Ok(fight)
    }

    fn follow<A: Notation, E: Notation>(
        &self,
        place: &Place,
        mut follow: impl FnMut(Step<A, E>) -> Result<(), Impossible>,
    ) -> Result<(), Fault> {
        self.steps.iter().enumerate().try_for_each(|(index, line)| {
            let fault = |cause: String| Fault::at(place.field("steps").item(index), cause);
            let step = read_step(line).map_err(|part| {
                let part: String = part.chars().take(QUOTED).collect();
                fault(format!("\"{part}\" is no action or event"))
            })?;
            follow(step).map_err(|impossible| fault(impossible.to_string()))
        })
    }
}

impl Kind {
    fn check(&self, place: &Place, problems: &mut Problems) {
        match self {
            Self::Duel(file) => file.check(place, problems),
            Self::Skirmish(file) => file.check(place, problems),
        }
    }
}

impl From<&Record> for FightFile {
    fn from(Record { fight, sprites }: &Record) -> Self {
        let (kind, steps) = match fight {
            Fight::Duel(fight) => {
                (Kind::Duel(DuelFile::of(fight)), fight.steps().iter().map(write_step).collect())
            }
            Fight::Skirmish(fight) => {
                let steps = fight.steps().iter().map(write_step).collect();
                (Kind::Skirmish(SkirmishFile::of(fight)), steps)
            }
        };
        let forfeit = fight.forfeit().map(ForfeitFile::of);
        Self {
            format: match &kind {
                _ if fight.names().0.iter().any(Option::is_some) || forfeit.is_some() => 2,
                _ if fight.has_bot() || fight.has_had_stand_in() => 2,
                _ if fight.occasion() == Occasion::Lesson => 2,
                Kind::Duel(file) => file.format(),
                Kind::Skirmish(file) => file.format(),
            },
            seed: fight.dice_seed().seed().to_string(),
            occasion: fight.occasion().into(),

            fight: kind,
            forfeit,
            stand_in: fight.has_had_stand_in(),
            sprites: sprites.iter().map(|(name, sprite)| (name.clone(), sprite.into())).collect(),
            steps,
        }
    }
}

impl PlayerFile {
    fn player<C>(
        &self,
        from_name: fn(&str) -> Option<C>,
        place: Place,
    ) -> Result<Player<C>, Fault> {
        let human = self.0.eq_ignore_ascii_case("human").then_some(Player::Human);
        let bot = self.0.eq_ignore_ascii_case(Bot::NAME).then_some(Player::Bot(Bot::UNNAMED));
        let player = human.or(bot).or_else(|| from_name(&self.0).map(Player::Computer));
        player.ok_or_else(|| Fault::at(place, format!("no player is called \"{}\"", self.0)))
    }
}

impl From<OccasionFile> for Occasion {
    fn from(file: OccasionFile) -> Self {
        match file {
            OccasionFile::Single => Self::Single,
            OccasionFile::Practice => Self::Practice,
            OccasionFile::Lesson => Self::Lesson,
            OccasionFile::Run => Self::Run,
            OccasionFile::Online => Self::Online,
        }
    }
}

impl From<Occasion> for OccasionFile {
    fn from(occasion: Occasion) -> Self {
        match occasion {
            Occasion::Single => Self::Single,
            Occasion::Practice => Self::Practice,
            Occasion::Lesson => Self::Lesson,
            Occasion::Run => Self::Run,
            Occasion::Online => Self::Online,
        }
    }
}
