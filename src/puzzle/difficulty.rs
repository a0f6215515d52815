//! How hard a puzzle is for a person, judged from the position.

use super::{Answer, lead, moves};
use crate::ai::{Level, Strategy};
use crate::battle::Vitals;
use crate::battle::duel::Action;
use crate::battle::skirmish::Who;
use crate::game::{Choice, Fight};
use crate::model::words;

/// The rating of a puzzle with nothing hard about it.
const EASIEST: f64 = 600.0;
/// What is added if no simple player finds the best move.
const HIDDEN: f64 = 350.0;
/// What is added for each choice beyond two, up to a point.
const PER_CHOICE: f64 = 60.0;
const MOST_CHOICES: usize = 7;
/// What is added for the narrowest lead. A lead of [`PLAIN_LEAD`] adds nothing.
const NARROW: f64 = 350.0;
const PLAIN_LEAD: f64 = 0.8;
/// What is added if the best move is sure to knock nobody out.
const QUIET: f64 = 200.0;
/// What is added if the other side has all its health, so that the pay-off is far away.
const DISTANT: f64 = 400.0;

words! {
    /// A band of ratings.
    #[derive(PartialOrd, Ord)]
    Difficulty {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Difficulty {
    pub const fn of(rating: u32) -> Self {
        match rating {
            ..1200 => Self::Easy,
            1200..1450 => Self::Medium,
            1450..1700 => Self::Hard,
            1700.. => Self::Expert,
        }
    }
}

/// A puzzle's rating, to the nearest ten.
pub fn rate(fight: &Fight, choices: &[Answer], best: usize) -> u32 {
    let choice = choices[best].choice;
    let rating = EASIEST
        + HIDDEN * f64::from(!is_found_simply(fight, choice))
        + PER_CHOICE * choices.len().min(MOST_CHOICES).saturating_sub(2) as f64
        + NARROW * (1.0 - lead(choices, best) / PLAIN_LEAD).clamp(0.0, 1.0)
        + QUIET * (1.0 - knockout(fight, choice))
        + DISTANT * health_to_take(fight);
    (rating / 10.0).round() as u32 * 10
}

/// Whether `tactician` or any simple strategy makes that move.
fn is_found_simply(fight: &Fight, choice: Choice) -> bool {
    let finds = |strategy| moves::choice_of(fight, Level::Tactician, strategy) == choice;
    match fight {
        Fight::Duel(_) => finds(Strategy::default()),
        Fight::Skirmish(_) => moves::SIMPLE_STRATEGIES.into_iter().any(finds),
    }
}

/// The chance that a move knocks its target out.
fn knockout(fight: &Fight, choice: Choice) -> f64 {
    let chance = match (fight, choice) {
        (Fight::Duel(duel), Choice::Action(Action::Attack(number))) => {
            duel.battle().forecast(duel.battle().mover(), number).map(|it| it.knockout)
        }
        (Fight::Skirmish(fight), Choice::Target(number)) => {
            fight.skirmish().forecast(number).map(|it| f64::from(it.knockout) / 100.0)
        }
        _ => None,
    };
    chance.unwrap_or(0.0)
}

/// The share of its full health that the mover's other side has left.
fn health_to_take(fight: &Fight) -> f64 {
    let (mut left, mut full) = (0, 0);
    let mut add = |vitals: Vitals, most: u32| (left, full) = (left + vitals.health, full + most);
    match fight {
        Fight::Duel(duel) => {
            let battle = duel.battle();
            for foe in battle.team(!battle.mover()).fighters() {
                add(foe.vitals, battle.creature_of(foe).health);
            }
        }
        Fight::Skirmish(fight) => {
            let skirmish = fight.skirmish();
            let all = (0..skirmish.enemies()).map(Who::Enemy).chain([Who::Hero]);
            for foe in all.filter(|who| who.side() != skirmish.mover()) {
                add(skirmish.combatant(foe).vitals, skirmish.combatant(foe).full.health);
            }
        }
    }
    f64::from(left) / f64::from(full.max(1))
}
