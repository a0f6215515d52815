//! The rules as help tells them, with the numbers in force.

use crate::model::limits::{HEAVY, LIGHT};
use crate::model::{ArenaRules, Rules};
use crate::narrate::mechanics;

const READING: &str = "\
# Reading the screen
Each attack shows its damage, its chance to hit, its cost in energy and its chance to knock out (KO). \
The bars shade the middle of the chosen attack's damage, and its cost.
The win chance supposes the best play on both sides; ~ marks an estimate.
Any key finishes an animation, and does nothing else.";

const REPLY: &str = "\
A KO chance marked crit or * needs a critical hit.
The line under the menu is the foe's most dangerous reply to the selected move, whether that hits or misses.
Tags at the top of the stage are a creature's statuses, with the turns that they have left. Those at the \
bottom are its side's, and the one in the middle is the field's.";

pub fn text(rules: &Rules) -> String {
    let Rules { spread, regain, turn_limit, .. } = rules;
    let basics = format!(
        "# The fight\n\
         The faster creature moves first, and then the sides take turns. A creature at 0 health (HP) \
         is knocked out. After {turn_limit} turns the fight is a draw.\n\
         An attack costs energy (EN), hit or miss, and deals its power give or take {spread}%. \
         Choosing one that you cannot pay for loses the turn. The side that waits regains {regain}% \
         of its energy."
    );
    let extras = rules.arena.as_ref();
    let sections = [
        Some(basics),
        extras.map(arena),
        extras.map(traits_and_statuses),
        Some(READING.to_owned()),
        extras.map(|_| REPLY.to_owned()),
    ];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn arena(rules: &ArenaRules) -> String {
    let ArenaRules { critical, guard_shield, guard_energy, stage_step, fatigue_after, .. } = rules;
    let cap = rules
        .blow_cap
        .map(|cap| format!(" No one blow deals over {cap}% of its target's full health."));
    let bonus = Some(rules.own_type_bonus).filter(|&bonus| bonus > 0);
    let bonus = bonus.map(|it| format!(" An attack of its user's own type deals {it}% more."));
    let (cap, bonus) = (cap.unwrap_or_default(), bonus.unwrap_or_default());
    format!(
        "# Arena rules\n\
         Damage is multiplied by the attack's type against the target's, and {critical}% of hits are \
         critical and deal double.{bonus}{cap} A shield (SH) takes damage first.\n\
         Guarding gives a shield of {guard_shield}% of full health, and {guard_energy}% energy. \
         Switching costs the turn, unless it replaces a creature that has fallen or that an \
         attack has switched out. The bench regains energy too.\n\
         After a knockout the faster creature moves first. An attack that moves again gives an extra \
         turn, but never two running.\n\
         A stunned creature can only guard or switch. Each stage of a stat counts {stage_step}%, and \
         is lost by switching. Damage over time, shown as damage × turns, passes through shields.\n\
         After {fatigue_after} turns nothing heals or shields. The last team standing wins."
    )
}

fn traits_and_statuses(rules: &ArenaRules) -> String {
    let statuses = rules.statuses.iter();
    let statuses: String =
        statuses.map(|it| format!("\n{}: {}", it.name, mechanics::of_status(it))).collect();
    format!(
        "# Abilities and items\n\
         They act by themselves, and the forecasts count them. Inspect a fighter to read its own. One \
         that acts once is then used up, and an item can be knocked away. A team has one of each item. \
         A light attack costs up to {LIGHT}, and a heavy one {HEAVY} or more.\n\
         # Statuses\n\
         A status lies on a creature, on a side or on the field, where a new one replaces the old. It \
         counts its holder's turns, and waits while that is on the bench. This fight can have these:\
         {statuses}"
    )
}
