//! Whether a prospect is a puzzle: the game's own hint and long playouts must both say so.

use super::trial::Trial;
use crate::ai::Assessment;
use crate::game::{Choice, Fight};
use crate::puzzle::origin::Origin;
use crate::puzzle::{Answer, LEAST_LEAD, Puzzle, lead, moves, place_of};

/// What an assessment's lead must have to spare. It is many times a solved duel's error.
const SPARE_LEAD: f64 = 0.012;
/// By how many of its standard errors the lead in a trial must clear [`LEAST_LEAD`].
const ERRORS: f64 = 3.0;
/// Prospects are many and playouts dear, so a trial is dropped as soon as its lead is less than this.
const HOPEFUL_LEAD: f64 = 0.15;
/// With less to play for, finding the move would feel like nothing.
const LEAST_CHANCE: f64 = 0.35;

/// The puzzle at the end of that game, with its confirmed chances.
pub fn puzzle(origin: &Origin) -> Option<Puzzle> {
    let fight = origin.fight()?;
    let hint = fight.assess(1);
    let (mut choices, best, obvious) = clear_best(&fight, &hint)?;
    if hint.is_estimate() {
        let mut trial = Trial::new(&fight, !origin.seed);
        while trial.play_batch() {
            if lead(&trial.answers(), best) < HOPEFUL_LEAD {
                return None;
            }
        }
        choices = trial.answers();
        if trial.least_lead(best, ERRORS) < LEAST_LEAD || choices[best].win_chance < LEAST_CHANCE {
            return None;
        }
    }
    Some(Puzzle::new(origin.id(), fight, choices, best, obvious))
}

/// The choices with the places of the best and of the obvious one, if an assessment makes a puzzle of them.
pub fn clear_best(
    fight: &Fight,
    assessment: &Assessment<Choice>,
) -> Option<(Vec<Answer>, usize, usize)> {
    let choices = moves::answers(moves::offered(fight), assessment);
    let best = place_of(&choices, assessment.best()?)?;
    let obvious = place_of(&choices, moves::obvious(fight))?;

    // A person may also lose the turn on an attack that cannot be paid for, which saves energy.
    let allowed = fight.duel().map(|duel| duel.battle().allowed().map(Choice::Action).collect());
    let allowed = allowed.map_or_else(|| choices.clone(), |all| moves::answers(all, assessment));
    let lead = lead(&allowed, place_of(&allowed, choices[best].choice)?);

    // Where the computer leaves a move out, such as a second switch running, it has no say on it.
    let is_all_weighed = assessment.choices().len() == choices.len();
    let is_clear = lead >= LEAST_LEAD + SPARE_LEAD && choices[best].win_chance >= LEAST_CHANCE;
    (is_all_weighed && is_clear && best != obvious).then_some((choices, best, obvious))
}
