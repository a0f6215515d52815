//! The computer as the player of a whole run.

use super::rehearsal::{best_simple_strategy, consumable_to_use};
use super::route::Router;
use super::{Choice, Phase, Run};
use crate::ai::{Level, Strategy};
use crate::battle::{Dice, DiceSeed, Impossible};
use crate::game::{self, Fight, Player, SkirmishFight};

/// What a consumable must add to the odds of a battle to be used, and of the last one.
const USE: f64 = 0.25;
const LAST_USE: f64 = 0.12;

/// Makes every choice of a run at one level.
///
/// `random` picks anything but a sale. The others rehearse the fights ahead, the more often the
/// better they are.
#[derive(Clone, Copy, Debug)]
pub struct ComputerPlayer(pub Level);

impl ComputerPlayer {
    /// Plays a run from where it stands to its end.
    #[cfg(test)]
    pub fn finish(self, run: &mut Run) -> Result<(), Impossible> {
        while !run.is_over() {
            self.step(run)?;
        }
        Ok(())
    }

    /// Makes one choice, or plays one whole fight.
    pub fn step(self, run: &mut Run) -> Result<(), Impossible> {
        let is_last = run.route().len() == run.course().floors().count();
        match run.fight.as_mut() {
            Some(fight) => {
                self.fight(fight, if is_last { LAST_USE } else { USE }).map(|()| run.settle())
            }
            None => run.choose(self.choose(run).ok_or(Impossible)?),
        }
    }

    fn fight(self, fight: &mut Fight, worth: f64) -> Result<(), Impossible> {
        match fight {
            Fight::Duel(fight) => fight.players.0[0] = Player::Computer(self.0),
            Fight::Skirmish(fight) => fight.player = Player::Computer(self.strategy(fight)),
        }
        while let Some(choice) = fight.computer_choice() {
            let duel = fight.duel().filter(|_| self.0 != Level::Random);
            let used = duel.and_then(|duel| consumable_to_use(duel, worth));
            fight.apply(used.map_or(choice, game::Choice::Action))?;
        }
        Ok(())
    }

    pub(super) fn strategy(self, fight: &SkirmishFight) -> Strategy {
        match self.0 {
            Level::Random => Strategy::Random,
            Level::Greedy => Strategy::LowestHealth,
            Level::Tactician => best_simple_strategy(fight),
            Level::Master => Strategy::Planner,
        }
    }

    /// What it would choose between fights.
    pub(super) fn choose(self, run: &Run) -> Option<Choice> {
        let router = match self.0 {
            _ if run.phase() == Phase::Starter => return any_choice(run),
            Level::Random => return any_choice(run),
            Level::Greedy => Router { rehearsals: 3, level: Level::Greedy },
            Level::Tactician => Router { rehearsals: 10, level: Level::Tactician },
            Level::Master => Router { rehearsals: 40, level: Level::Tactician },
        };
        router.choose(run)
    }
}

fn any_choice(run: &Run) -> Option<Choice> {
    let mut choices = run.choices();
    choices.retain(|choice| !matches!(choice, Choice::Sell(_)));
    // These tell the choices of one floor apart, as a run does not count them.
    let (party, memory) = (run.party(), &run.progress.memory);
    let counts = [
        run.route().len(),
        memory.offered.len(),
        memory.gains.len(),
        party.consumables.len(),
        choices.len(),
    ];
    let step = counts
        .iter()
        .fold(party.gold, |step, &count| step.wrapping_mul(97).wrapping_add(count as u32));
    let roll = DiceSeed::new(run.seed()).choices(step).roll(choices.len() as u32);
    choices.get(roll as usize).copied()
}
