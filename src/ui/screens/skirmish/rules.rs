//! The rules of a skirmish as help tells them, with the numbers in use and nothing that plays no part.

use crate::model::{SkirmishRules, Switch};
use crate::narrate::skirmish::traits::glossary;
use crate::narrate::{horde, plural};

const EXCHANGE: &str = "\
# Reading the screen
\"Deal\" is what the next blow would take from an enemy, and \"take\" is what would come back; KO \
means that it would fall. For the target both are shaded on the bars.";

const SIGNS: &str = "
After a name, ✶ means stunned, ◇ covered, ↑ spurred, and ▲ or ▼ a raised or lowered stat, at 50% a \
stage. A second figure under \"deal\" goes to other enemies, and \"take\" counts arrows and blasts. \
Enemies with a role count as the worst threats, first those that strike unprovoked.";

const FIELD: &str = "
! marks the hardest hitters, or other threats. On a battlefield ▶ marks the target, and the bar under \
an enemy is what it takes to fell it, in green if the next blow would.
The win chance is an estimate, marked ~, and supposes that the planner picks from here on.
A restart brings the same enemies back. A rematch rolls new ones.";

pub fn with_legend(rules: &SkirmishRules, is_commanded: bool) -> String {
    let legend = [
        (true, EXCHANGE),
        (rules.is_in_play(Switch::Crits), " Both leave criticals out."),
        (rules.regains_shields(), " An arrow after a shield shows it growing back."),
        (rules.has_traits(), SIGNS),
        (true, FIELD),
    ];
    let legend: String = legend.iter().filter(|part| part.0).map(|part| part.1).collect();
    format!("{}\n\n{legend}", text(rules, is_commanded))
}

pub fn text(rules: &SkirmishRules, is_commanded: bool) -> String {
    let SkirmishRules { critical, wear, wear_floor, .. } = rules;
    let switched = Switch::ALL.iter().filter(|&&switch| rules.is_in_play(switch)).map(|&switch| {
        let rule = match switch {
            Switch::Crits => format!("{critical}% of strikes deal double."),
            Switch::Wear => format!(
                "each strike costs a weapon {wear}% of its damage, down to {wear_floor}% of new."
            ),
            Switch::Rotation => "the hero takes the next weapon after each strike.".to_owned(),
            Switch::Swaps if is_commanded => "the commander chooses them.".to_owned(),
            Switch::Swaps => "two enemies swap weapons each round.".to_owned(),
            Switch::Recovery => format!("each round everyone {}.", recovery(rules)),
        };
        format!("\n{}: {rule}", switch.name())
    });
    let shields = if rules.has_shields() { ", and a shield absorbs them first" } else { "" };
    let commander = is_commanded.then(|| format!("\n\n{}", horde::rules(rules)));
    let glossary = match glossary(rules).join("\n") {
        lines if lines.is_empty() => lines,
        lines => format!("\n\n# Roles and traits\n{lines}"),
    };
    format!(
        "# Skirmish\n\
         Each round the hero strikes one enemy, who strikes back unless it falls. Strikes always \
         hit{shields}. The hero wins by felling every enemy; after {} it is a draw.{}{}{glossary}",
        plural(rules.round_limit, "round"),
        switched.collect::<String>().replacen('\n', "\n\n", 1),
        commander.unwrap_or_default(),
    )
}

fn recovery(rules: &SkirmishRules) -> String {
    let SkirmishRules { heal_chance, heal, shield_regain, .. } = rules;
    let parts = [
        rules.regains_shields().then(|| format!("regains {shield_regain} shield")),
        rules.heals().then(|| format!("has a {heal_chance}% chance to heal {heal}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", and ")
}
