//! The words of a hint.

use crate::battle::skirmish::Who;
use crate::game::{Choice, Fight};
use crate::narrate::{duel, horde, skirmish, win_chance};
use crate::session::LiveFight;
use crate::text::cut_short;

/// Two names and their figures have to fit on one row.
const LONGEST_NAME: usize = 21;

/// The best move and its lead over the next, if the player has asked for them.
pub fn hint(live: &LiveFight) -> Option<String> {
    let fight = live.owes_hint().then(|| live.fight())?;
    let Some(assessment) = live.assessment() else { return Some("Hint: thinking…".to_owned()) };
    let name = |choice| Some(cut_short(&choice_name(fight, choice)?, LONGEST_NAME));
    let (best, is_estimate) = (assessment.choices().first()?, assessment.is_estimate());
    let lead = match assessment.choices().get(1).zip(assessment.margin()) {
        Some((next, margin)) => lead(margin, is_estimate, &name(next.choice)?),
        None => "the only choice".to_owned(),
    };
    let chance = win_chance(best.chances[assessment.mover()], is_estimate);
    Some(format!("Hint: {} wins {chance}, {lead}.", name(best.choice)?))
}

fn lead(margin: f64, is_estimate: bool, next: &str) -> String {
    match (margin * 1000.0).round() / 10.0 {
        0.0 if is_estimate || margin > 0.0 => format!("and {next} is about as good"),
        0.0 => format!("and {next} is as good"),
        points => format!("{}{points:.1} points over {next}", if is_estimate { "~" } else { "" }),
    }
}

fn choice_name(fight: &Fight, choice: Choice) -> Option<String> {
    Some(match choice {
        Choice::Action(action) => duel::action(&fight.duel()?.battle(), action),
        Choice::Command(_) => horde::choice(fight.skirmish()?, choice)?,
        Choice::Target(enemy) => {
            format!("striking {}", skirmish::name(fight.skirmish()?, Who::Enemy(enemy)))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_that_rounds_to_nothing_is_no_lead() {
        assert_eq!(lead(0.0004, true, "cut"), "and cut is about as good");
        assert_eq!(lead(0.0, false, "cut"), "and cut is as good");
        assert_eq!(lead(0.0006, true, "cut"), "~0.1 points over cut");
    }
}
