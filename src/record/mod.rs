//! Fights as files, and what a review makes of them.
//!
//! A save and a replay are the same file. It holds what happened as well as what was chosen, so
//! reading one asks nothing of the dice, the opponents or today's numbers.

mod digest;
mod file;
mod layout;
mod notation;
mod rating;
mod review;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use digest::{Digest, Ending, Mode, Tally, WinRecord, win_records};
pub use file::FightFile;
pub(crate) use file::{REMEDY, read_seed};
pub use layout::lay_out;
pub use rating::Rating;
pub use review::reason::{self, Reason, ReasonKind};
pub use review::{Findings, Grade, GradedMove, Review, Slip, Split};

use crate::content::{Catalogue, InvalidFile, Place, Shape, read_shaped};
use crate::game::Fight;
use crate::model::Sprite;

/// The newest format. A fight is written in the oldest that can hold it, so that older builds open it.
pub const FORMAT: u32 = 2;

/// What a save or a replay holds: a fight, finished or not, with the pictures that only its packs
/// have.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub fight: Fight,
    sprites: BTreeMap<String, Sprite>,
}

impl Record {
    /// The record of a fight that is played with that catalogue.
    pub fn new(fight: Fight, catalogue: &Catalogue) -> Self {
        let from_a_pack = |name: String| {
            let sprite = catalogue.sprite(&name)?;
            (Catalogue::builtin().sprite(&name) != Some(sprite)).then(|| (name, sprite.clone()))
        };
        let sprites = sprite_names(&fight).into_iter().filter_map(from_a_pack).collect();
        Self { fight, sprites }
    }

    /// Reads and checks a file, step by step.
    pub fn read(bytes: &[u8]) -> Result<Self, InvalidFile> {
        // History reads thousands of files, and the shape takes longer to make than one to read.
        static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<FightFile>);
        let mut record = None;
        read_shaped(bytes, FORMAT, &SHAPE, |file: &FightFile, problems| {
            record = file.rebuild(&Place::default(), problems);
        })?;
        record.ok_or_else(|| InvalidFile::of_file("the fight cannot be rebuilt", REMEDY))
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        lay_out(&FightFile::from(self))
    }

    /// The fight, after giving the catalogue the pictures that it lacks.
    pub fn unpack(self, catalogue: &mut Catalogue) -> Fight {
        let Self { fight, mut sprites } = self;
        for name in sprite_names(&fight) {
            if let Some(sprite) = sprites.remove(&name) {
                catalogue.lend_sprite(&name, sprite);
            }
        }
        fight
    }
}

/// The names under which a pack could give this fight's pictures.
fn sprite_names(fight: &Fight) -> Vec<String> {
    match fight {
        Fight::Duel(fight) => {
            fight.battle().setup().creatures().map(|creature| creature.name.clone()).collect()
        }
        Fight::Skirmish(fight) => {
            let weapons = fight.rules().inventory.iter();
            let weapons = weapons.map(|weapon| format!("weapon/{}", weapon.name));
            fight.hero.iter().map(|hero| hero.name.clone()).chain(weapons).collect()
        }
    }
}
