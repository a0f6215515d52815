//! The first fight, and what it teaches at each of the player's moves.
//!
//! Nothing is stored for the lessons: they follow from the steps, so a resumed fight goes on
//! teaching where it left off.

mod position;
#[cfg(test)]
mod tests;

pub use position::{Lesson, Topic, Verdict};

use super::{DuelFight, Occasion, Player, team};
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::{Action, Battle};
use crate::content::Catalogue;
use crate::model::{PerSide, Side};

/// The player's lead has the advantage over the first foe and is weak to the second, and heavy
/// attacks soon drain everybody. Nobody holds an item, so that the log stays short.
const TEAMS: [&str; 2] = [
    "Charizard @ no item
     Ability: Cornered
     Attacks: seismic toss, flamethrower, scorch the sky, cut
     Brinejaw @ no item
     Ability: Looming
     Attacks: black breaker, rime tooth, death roll, snatch lunch
     Strawraith @ no item
     Ability: Looming
     Attacks: last harvest, reap and sow, murder of crows, twine",
    "Burrlock @ no item
     Ability: Bedrock
     Attacks: thistle ram, latch on, roll clear, hook and eye
     Cairnling @ no item
     Ability: Bedrock
     Attacks: ley line, stack up, scatter flints, dry-stone wall
     Floetusk @ no item
     Ability: Thick Coat
     Attacks: berg breaker, cold shoulder, ice shards, pack ice",
];

/// An ordinary team battle, with ordinary dice.
pub fn first_fight(dice_seed: DiceSeed) -> DuelFight {
    // A pack may change these creatures, and with them the balance.
    let catalogue = Catalogue::builtin();
    let teams = TEAMS.map(|text| {
        let read = team::read_text(catalogue, text).expect("a test reads these teams");
        team::fielded(catalogue, &read.team)
    });
    let players = PerSide::new(Player::Human, Player::Computer(Level::Greedy));
    let mut fight =
        DuelFight::new(catalogue.arena_rules().clone(), PerSide(teams), players, dice_seed)
            .expect("a test starts this fight");
    fight.occasion = Occasion::Lesson;
    fight
}

/// What the player has been told so far, and which of it they have acted on.
#[derive(Default)]
pub struct Coach {
    told: [bool; Topic::COUNT],
    heeded: [bool; Topic::COUNT],
}

impl Coach {
    /// The lesson for the move that a fight waits for, if it is a first fight.
    pub fn lesson_of(fight: &DuelFight) -> Option<Lesson> {
        (fight.occasion == Occasion::Lesson).then(|| Self::after(fight).lesson(&fight.battle()))?
    }

    fn after(fight: &DuelFight) -> Self {
        let mut coach = Self::default();
        fight.history().for_each(|(before, step)| coach.note(&before, step.action));
        coach
    }

    /// Something new if the position offers it, or else advice that has yet to be taken.
    fn lesson(&self, battle: &Battle) -> Option<Lesson> {
        let is_asked = battle.mover() == Side::First && battle.outcome().is_none();
        let lessons = if is_asked { Lesson::all_in(battle) } else { Vec::new() };
        let is_new = |it: &&Lesson| !self.told[it.topic() as usize];
        let is_owed = |it: &&Lesson| it.advice().is_some() && !self.heeded[it.topic() as usize];
        lessons.iter().find(is_new).or(lessons.iter().find(is_owed)).copied()
    }

    fn note(&mut self, before: &Battle, played: Action) {
        if let Some(lesson) = self.lesson(before) {
            self.told[lesson.topic() as usize] = true;
            self.heeded[lesson.topic() as usize] |= lesson.advice() == Some(played);
        }
    }
}
