//! The moves of a position: those on offer, and what simple players make of them.

use super::Answer;
use crate::ai::{Assessment, Level, Strategy};
use crate::battle::duel::Action;
use crate::battle::skirmish::{Targeting, Who};
use crate::game::{Choice, Fight};

/// The strategies that follow a fixed rule.
pub const SIMPLE_STRATEGIES: [Strategy; 6] = [
    Strategy::LowestHealth,
    Strategy::LowestTotal,
    Strategy::WeakestWeapon,
    Strategy::SupportFirst,
    Strategy::ArchersFirst,
    Strategy::BestBlow,
];

/// Every move but the attacks that cannot be paid for, in the order of the menu.
pub fn offered(fight: &Fight) -> Vec<Choice> {
    match fight {
        Fight::Duel(duel) => duel.battle().choices().iter().copied().map(Choice::Action).collect(),
        Fight::Skirmish(fight) if fight.skirmish().awaits_command() => {
            fight.skirmish().commands().into_iter().map(Choice::Command).collect()
        }
        Fight::Skirmish(fight) => {
            fight.skirmish().living().iter().copied().map(Choice::Target).collect()
        }
    }
}

/// Those of the moves that an assessment rates, with their chances.
pub fn answers(moves: Vec<Choice>, assessment: &Assessment<Choice>) -> Vec<Answer> {
    let answer =
        |choice| Some(Answer { choice, win_chance: assessment.after(choice)?[assessment.mover()] });
    moves.into_iter().filter_map(answer).collect()
}

/// What `greedy` or `lowest-health` chooses.
pub fn obvious(fight: &Fight) -> Choice {
    choice_of(fight, Level::Greedy, Strategy::LowestHealth)
}

/// Whether another move is just as obvious, so that only the order of the list decides.
pub fn has_obvious_tie(fight: &Fight) -> bool {
    let appeal = |choice| match (fight, choice) {
        (Fight::Duel(duel), Choice::Action(Action::Attack(number))) => {
            Some(duel.battle().expected_damage(duel.battle().mover(), number))
        }
        (Fight::Duel(duel), Choice::Action(Action::Switch(_))) => {
            duel.battle().must_replace().then_some(0)
        }
        (Fight::Skirmish(fight), Choice::Target(number)) => {
            Some(fight.skirmish().combatant(Who::Enemy(number)).vitals.health.into())
        }
        _ => None,
    };
    let obvious = obvious(fight);
    let is_rival = |choice| choice != obvious && appeal(choice) == appeal(obvious);
    appeal(obvious).is_some() && offered(fight).into_iter().any(is_rival)
}

/// What that level chooses in a duel or a team battle, or that strategy in a skirmish.
pub fn choice_of(fight: &Fight, level: Level, strategy: Strategy) -> Choice {
    let dice = &mut fight.dice_seed().choices(fight.step_count() as u32);
    match fight {
        Fight::Duel(duel) => Choice::Action(level.choose(&duel.battle(), &duel.solver, dice)),
        Fight::Skirmish(fight) => Choice::Target(strategy.choose(fight.skirmish(), dice)),
    }
}
