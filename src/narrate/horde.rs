//! The words of the horde's commander: what each command is called, and what it would do.

use super::questions::{Answer, Question};
use super::skirmish::{forecast, name, weapon_name};
use super::transcript::combatant_line;
use crate::battle::skirmish::{Command, Skirmish, Who};
use crate::game::{Choice, SkirmishFight};
use crate::model::{SkirmishRules, Switch};

/// The help on the commands that these rules allow.
pub fn rules(rules: &SkirmishRules) -> String {
    let swap = rules.is_in_play(Switch::Swaps).then_some(
        "Pick an enemy and then another, and they swap weapons. None are swapped at random.\n",
    );
    let order = (!rules.roles.is_empty()).then_some(
        "Pick an enemy twice to give it the order of its role. Each obeys once in a fight.\n",
    );
    format!(
        "# The horde's commander\n\
         After each round the commander does one thing, or waits. The hero then picks a target, \
         knowing what was done.\n{}{}\
         \"Deals\" is an enemy's answer to a blow, and \"takes\" is what the hero's next blow would \
         do to it.",
        swap.unwrap_or_default(),
        order.unwrap_or_default(),
    )
}

/// A choice of either side, as a hint or a review names it.
pub fn choice(fight: &SkirmishFight, choice: Choice) -> Option<String> {
    let enemy = |number| name(fight, Who::Enemy(number));
    Some(match choice {
        Choice::Target(number) => format!("strike {}", enemy(number)),
        Choice::Command(Command::Wait) => "wait".to_owned(),
        Choice::Command(Command::Swap([one, other])) => {
            format!("swap {} and {}", enemy(one), enemy(other))
        }
        Choice::Command(Command::Order(number)) => format!("order {}", enemy(number)),
        Choice::Action(_) => return None,
    })
}

/// What a command would do in that position, or `None` if it is not allowed.
pub fn effect(fight: &SkirmishFight, before: &Skirmish, command: Command) -> Option<String> {
    let after = before.after_command(command)?;
    Some(match command {
        Command::Wait if fight.rules().is_in_play(Switch::Swaps) => {
            "every enemy keeps its weapon".to_owned()
        }
        Command::Wait => "the orders keep for later".to_owned(),
        Command::Swap(pair) => {
            let [one, other] = pair.map(Who::Enemy).map(|who| {
                let [from, to] = [before, &after].map(|it| it.damage(who, Who::Hero));
                format!("{} deals {from}→{to}", name(fight, who))
            });
            format!("{one}, {other}")
        }
        Command::Order(enemy) => {
            let order = before.role(enemy).map(|role| &*role.order).filter(|it| !it.is_empty());
            let figures = figures(fight, before, &after);
            let figures = (!figures.is_empty()).then(|| format!(" ({})", figures.join(", ")));
            format!("{}{}", order.unwrap_or("obeys"), figures.unwrap_or_default())
        }
    })
}

/// What an order changes, such as `Hero -24` and `horde +60`.
fn figures(fight: &SkirmishFight, before: &Skirmish, after: &Skirmish) -> Vec<String> {
    let change = |among: &[u8], figure: &dyn Fn(&Skirmish, Who) -> u32| -> i64 {
        let by = |who| i64::from(figure(after, who)) - i64::from(figure(before, who));
        among.iter().map(|&enemy| by(Who::Enemy(enemy))).sum()
    };
    let total = |skirmish: &Skirmish, who| {
        let vitals = skirmish.combatant(who).vitals;
        if vitals.is_standing() { vitals.total() } else { 0 }
    };
    let hero = i64::from(total(after, Who::Hero)) - i64::from(total(before, Who::Hero));
    let changes = [
        (name(fight, Who::Hero), hero),
        ("horde".into(), change(before.living(), &total)),
        ("deals".into(), change(after.living(), &|it, who| it.damage(who, Who::Hero))),
        ("takes".into(), change(after.living(), &|it, who| it.damage(Who::Hero, who))),
    ];
    let told = changes.into_iter().filter(|&(_, by)| by != 0);
    told.map(|(what, by)| format!("{what} {by:+}")).collect()
}

/// The commander's turn in lines of text. An answer's name is what [`typed`] reads.
pub fn question(fight: &SkirmishFight) -> Question<Choice> {
    let skirmish = fight.skirmish();
    let answer = |(number, command)| {
        let effect = effect(fight, skirmish, command)?;
        let (answer, detail) = match command {
            Command::Wait => ("wait".to_owned(), effect),
            Command::Swap([one, other]) => (format!("swap {} {}", one + 1, other + 1), effect),
            Command::Order(enemy) => {
                let who = name(fight, Who::Enemy(enemy));
                (format!("order {}", enemy + 1), format!("{who} {effect}"))
            }
        };
        Some(Answer::new(number, answer, detail, Choice::Command(command)))
    };
    let weapon = weapon_name(fight, skirmish, Who::Hero);
    let mut heading = vec![format!("What the hero would deal with the {weapon} next, and take:")];
    heading.extend(skirmish.living().iter().filter_map(|&enemy| {
        let state = combatant_line(fight, skirmish, Who::Enemy(enemy));
        Some(format!("  {state}; {}", forecast(skirmish.forecast(enemy)?)))
    }));
    let swaps = skirmish.switches().is_on(Switch::Swaps) && skirmish.living().len() > 1;
    let any = if swaps { " Any two enemies can swap: `swap A B`, by their numbers." } else { "" };
    heading.push(format!("Command the horde.{any}"));
    let answers = (1..).zip(skirmish.commands()).filter_map(answer).collect();
    Question { heading: heading.join("\n"), answers }
}

/// The command that a line in lower case spells out, with enemies counted from 1.
pub fn typed(line: &str) -> Option<Command> {
    let enemy = |word: &str| word.parse::<u8>().ok()?.checked_sub(1);
    match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["swap", one, other] => Some(swap(enemy(one)?, enemy(other)?)),
        ["order", number] => enemy(number).map(Command::Order),
        _ => None,
    }
}

/// In the order in which the rules list it, so that a review finds it there.
pub fn swap(one: u8, other: u8) -> Command {
    Command::Swap([one.min(other), one.max(other)])
}
