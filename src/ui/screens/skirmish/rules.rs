//! The rules of a skirmish as help tells them, with the numbers in use.

use crate::model::{SkirmishRules, Switch};
use crate::narrate::skirmish::traits::glossary;
use crate::narrate::{horde, plural};

const LEGEND: &str = "\
# Reading the screen
\"Deal\" is what the next blow would take from an enemy, and \"take\" is what would come back; KO \
means that it would fall. Both leave criticals out, and for the target both are shaded on the bars. An arrow \
after a shield shows it growing back.
After a name, ✶ means stunned, ◇ covered, ↑ spurred, and ▲ or ▼ a raised or lowered stat, at 50% a \
stage. A second figure under \"deal\" goes to other enemies, and \"take\" counts arrows and blasts.
! marks the threats: those that strike unprovoked, then other roles, then the hardest hitters. On a battlefield ▶ marks the target, and the bar \
under an enemy is its health plus shield, in green if the next blow would fell it.
The win chance is an estimate, marked ~, and supposes that the planner picks from here on.
A restart brings the same enemies back. A rematch rolls new ones.";

pub fn with_legend(rules: &SkirmishRules, is_commanded: bool) -> String {
    format!("{}\n\n{LEGEND}", text(rules, is_commanded))
}

pub fn text(rules: &SkirmishRules, is_commanded: bool) -> String {
    let SkirmishRules { critical, wear, wear_floor, heal_chance, heal, shield_regain, .. } = rules;
    let switched = Switch::ALL.iter().map(|&switch| {
        let rule = match switch {
            _ if !rules.switches.is_on(switch) => "off.".to_owned(),
            Switch::Crits => format!("{critical}% of strikes deal double."),
            Switch::Wear => format!(
                "each strike costs a weapon {wear}% of its damage, down to {wear_floor}% of new."
            ),
            Switch::Rotation => "the hero takes the next weapon after each strike.".to_owned(),
            Switch::Swaps if is_commanded => "the commander chooses them.".to_owned(),
            Switch::Swaps => "two enemies exchange weapons each round.".to_owned(),
            Switch::Recovery => format!(
                "each round everyone regains {shield_regain} shield, and has a {heal_chance}% \
                 chance to heal {heal}."
            ),
        };
        format!("{}: {rule}\n", switch.name())
    });
    let commander = if is_commanded { format!("\n\n{}", horde::RULES) } else { String::new() };
    let glossary = match glossary(rules).join("\n") {
        lines if lines.is_empty() => lines,
        lines => format!("\n\n# Roles and traits\n{lines}"),
    };
    format!(
        "# PvP skirmish\n\
         Each round the hero strikes one enemy, who strikes back unless it falls. Strikes always \
         hit, and a shield absorbs them first. The hero wins by felling every enemy; after {} it \
         is a draw.\n\n{}{commander}{glossary}",
        plural(rules.round_limit, "round"),
        switched.collect::<String>().trim_end(),
    )
}
