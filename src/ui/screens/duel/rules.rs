//! The rules as help tells them, with the numbers in force and nothing that plays no part.

use crate::battle::duel::Battle;
use crate::model::limits::{HEAVY, LIGHT};
use crate::model::{ArenaRules, InPlay, Rules};
use crate::narrate::mechanics;

const READING: &str = "\
# Reading the screen
Each attack shows its damage, its accuracy, its energy and its chance of a knockout (KO). \
The bars shade the middle of the chosen attack's damage, and its energy.
The line under the menu is the foe's most dangerous reply to the selected move, whether that hits or misses.
The win chance supposes the best play on both sides; ~ marks an estimate.
Any key finishes an animation, and does nothing else.";

const CRITICAL: &str = "A KO chance marked crit or * needs a critical hit.";

const TAGS: &str = "\
Tags at the top of the stage are a creature's statuses, with the turns that they have left. Those at the \
bottom are its side's, and the one in the middle is the field's.";

pub fn text(battle: &Battle) -> String {
    let rules = battle.setup().rules();
    let (Rules { spread, regain, turn_limit, .. }, in_play) = (rules, battle.in_play());
    let basics = format!(
        "# The fight\n\
         The faster creature moves first, and then the sides take turns. A creature at 0 health (HP) \
         is knocked out. After {turn_limit} turns the fight is a draw.\n\
         An attack costs energy (EN), hit or miss, and deals its power{}. \
         Choosing one that you cannot pay for loses the turn.{}",
        only(*spread > 0, format!(" give or take {spread}%")),
        only(*regain > 0, format!(" The side that waits regains {regain}% of its energy.")),
    );
    let extras = rules.arena.as_ref();
    let sections = [
        Some(basics),
        extras.map(|extras| arena(extras, in_play)),
        extras.map(|extras| traits_and_statuses(extras, in_play)),
        Some(READING.to_owned()),
        in_play.criticals.then(|| CRITICAL.to_owned()),
        in_play.effects.then(|| TAGS.to_owned()),
    ];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn only(applies: bool, words: impl Into<String>) -> String {
    if applies { words.into() } else { String::new() }
}

fn arena(rules: &ArenaRules, in_play: InPlay) -> String {
    let ArenaRules { critical, guard_shield, guard_energy, stage_step, fatigue_after, .. } = rules;
    let (bonus, cap) = (rules.own_type_bonus, rules.blow_cap.unwrap_or(0));
    let damage = [
        only(
            in_play.type_chart,
            "Damage is multiplied by the attack's type against the target's. ",
        ),
        only(bonus > 0, format!("An attack of its user's own type deals {bonus}% more. ")),
        only(in_play.criticals, format!("{critical}% of hits are critical and deal double. ")),
        only(cap > 0, format!("No one blow deals over {cap}% of its target's full health. ")),
        only(in_play.shields, "A shield (SH) takes damage first."),
    ];
    let shield = only(in_play.shields, format!("a shield of {guard_shield}% of full health, and "));
    let bench = only(
        in_play.bench,
        "Switching costs the turn, unless it replaces a creature that has fallen or that an attack \
         has switched out, and it clears stages. The bench regains energy too. After a knockout the \
         faster creature moves first. The last team standing wins.\n",
    );
    format!(
        "# Arena rules\n{}\n\
         Guarding gives {shield}{guard_energy}% energy. An attack that moves again gives an extra \
         turn, but never two running.\n\
         {bench}\
         A stunned creature cannot attack. Each stage of a stat counts {stage_step}%. Damage over \
         time is shown as damage × turns{}.\n\
         After {fatigue_after} turns nothing heals{}.",
        damage.concat().trim_end(),
        only(in_play.shields, ", and passes through shields"),
        only(in_play.shields, " or shields"),
    )
}

fn traits_and_statuses(rules: &ArenaRules, in_play: InPlay) -> String {
    let statuses = rules.statuses.iter().map(|it| in_play.status(it));
    let statuses: String =
        statuses.map(|it| format!("\n{}: {}", it.name, mechanics::of_status(&it))).collect();
    format!(
        "# Abilities and items\n\
         They act by themselves, and the forecasts count them. Inspect a fighter to read its own. One \
         that acts once is then used up, and an item can be knocked away.{} \
         A light attack costs up to {LIGHT} energy, and a heavy one {HEAVY} or more.\n\
         # Statuses\n\
         A status lies on a creature, on a side or on the field, where a new one replaces the old. It \
         counts its holder's turns{}. This fight can have these:{statuses}",
        only(in_play.bench, " A team has one of each item."),
        only(in_play.bench, ", and waits while that is on the bench"),
    )
}
