//! The lines of the first fight. Each fits in 69 cells, beside its topic.

use super::duel::{action, active_name, member_name};
use crate::battle::duel::{Action, Battle};
use crate::game::{Lesson, Topic, Verdict};

pub const fn topic(topic: Topic) -> &'static str {
    match topic {
        Topic::Types => "Types",
        Topic::Energy => "Energy",
        Topic::Guard => "Guard",
        Topic::Switch => "Switch",
    }
}

/// The words before and after its key. That of energy has none.
pub fn around_key(battle: &Battle, lesson: Lesson) -> [String; 2] {
    let (side, name) = (battle.mover(), |number| action(battle, Action::Attack(number)));
    match lesson {
        Lesson::Types { attack, kind, factor } => [
            format!("{kind} hits {} ×{factor}. Press ", active_name(battle, !side)),
            format!(" for {}.", name(attack)),
        ],
        Lesson::Energy { attack, cost, energy, regain } => [
            format!("{} costs {cost} energy (EN). ", name(attack)),
            format!("You have {energy} and gain {regain} a turn."),
        ],
        Lesson::Guard { attack, verdict } => match verdict {
            Verdict::Advised => [
                "Press ".into(),
                format!(" to guard: a shield, and the energy for {}.", name(attack)),
            ],
            Verdict::Slow => guard_but("uses up the turn"),
            Verdict::Dangerous => guard_but("risks a knockout here"),
        },
        Lesson::Switch { slot, kind, factor } => [
            format!("{kind} hits {} ×{factor}. Press ", active_name(battle, side)),
            format!(" to switch: {} fares better.", member_name(battle, side, slot)),
        ],
    }
}

fn guard_but(drawback: &str) -> [String; 2] {
    ["A guard (".into(), format!(") gives energy and a shield, but {drawback}.")]
}
