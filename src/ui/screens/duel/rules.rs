//! The rules as help tells them, with the numbers in force.

use crate::model::{ArenaRules, Rules};

const READING: &str = "\
# Reading the screen
Each attack shows its damage, its chance to hit, its cost in energy and its chance to knock out (KO). \
The bars shade the middle of the chosen attack's damage, and its cost.
The win chance supposes the best play on both sides; ~ marks an estimate.
Any key finishes an animation, and does nothing else.";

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
    let sections = [Some(basics), rules.arena.as_ref().map(arena), Some(READING.to_owned())];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn arena(rules: &ArenaRules) -> String {
    let ArenaRules { critical, guard_shield, guard_energy, stage_step, fatigue_after, .. } = rules;
    format!(
        "# Arena rules\n\
         Damage is multiplied by the attack's type against the target's, and {critical}% of hits are \
         critical and deal double. A shield (SH) takes damage first.\n\
         Guarding gives a shield of {guard_shield}% of full health, and {guard_energy}% energy. \
         Switching costs the turn, unless it replaces a fallen creature. The bench regains energy too.\n\
         A stunned creature can only guard or switch. Each stage of a stat counts {stage_step}%, and \
         is lost by switching. Damage over time, shown as damage × turns, passes through shields.\n\
         After {fatigue_after} turns nothing heals or shields. The last team standing wins."
    )
}
