//! What the screens show beside a menu, as lines of text: what is barred, the foe's reply, and the
//! answer to `inspect`.

use super::duel::{active_name, bar, intents, member_name, refusal};
use super::questions::{attack_detail, numbered};
use super::transcript::fighter_state;
use super::{inspect, threat};
use crate::battle::duel::{Action, Battle, IllegalAction};
use crate::game::{Threat, on_turn_of, with_member_in};
use crate::gauntlet::Modifier;
use crate::model::Side;
use crate::text::{cut_short, did_you_mean, fold_case};

pub const HOW_TO_INSPECT: &str =
    "You can also answer `inspect` for the two who fight, `inspect NAME`, or `inspect all`.";

/// What follows the mover's choices. A classic duel's question stays bare.
pub fn notes(battle: &Battle) -> Vec<String> {
    if !battle.setup().rules().in_play().effects {
        return Vec::new();
    }
    let side = battle.mover();
    let attacks = (0..battle.creature(side).attacks.len() as u8).map(Action::Attack);
    let switch = battle.team(side).bench().next().map(Action::Switch);
    let barred = attacks.chain(switch).filter(|&action| {
        matches!(battle.check(action), Err(IllegalAction::Barred | IllegalAction::Stunned))
    });
    let mut notes: Vec<_> = barred
        .filter_map(|action| Some(format!("Not now: {}.", refusal(battle, action)?)))
        .collect();
    notes.dedup();
    notes.extend(replies(battle));
    notes.extend(intents(battle, !side).into_iter().map(|it| format!("Beware! {it}")));
    notes
}

/// The foe's most dangerous reply to each of the mover's choices, with those alike on one line.
fn replies(battle: &Battle) -> Vec<String> {
    let mut groups: Vec<(Vec<String>, String)> = Vec::new();
    let choices = battle.choices();
    for (number, action) in numbered(battle).filter(|(_, it)| choices.contains(it)) {
        let Some(threat) = Threat::after(battle, action) else { continue };
        let (number, said) = (number.to_string(), threat::sentence(battle, &threat));
        match groups.iter_mut().find(|(_, known)| *known == said) {
            Some((numbers, _)) => numbers.push(number),
            None => groups.push((vec![number], said)),
        }
    }
    let line =
        |(numbers, said): (Vec<String>, _)| format!("  After {} - {said}", numbers.join(", "));
    groups.into_iter().map(line).collect()
}

/// The answer to a line in lower case, if that asks to inspect. `trick` is the second side's.
pub fn answer(line: &str, battle: &Battle, trick: Option<&Modifier>) -> Option<Vec<String>> {
    let (command, whom) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let whom = (command == "inspect").then(|| whom.trim())?;
    let team = |side| (0..).zip(battle.members(side)).map(move |(slot, it)| (side, slot, it));
    let members = || Side::BOTH.into_iter().flat_map(team);
    let is_meant = |side, slot, name: &str| match whom {
        "" => slot == battle.team(side).active_slot(),
        "all" => true,
        _ => whom == fold_case(name) || whom == fold_case(&member_name(battle, side, slot)),
    };
    let meant = members().filter(|&(side, slot, creature)| is_meant(side, slot, &creature.name));
    let mut lines: Vec<_> =
        meant.flat_map(|(side, slot, _)| member(battle, side, slot, trick)).collect();
    if lines.is_empty() {
        let hint = did_you_mean(whom, members().map(|(.., creature)| creature.name.as_str()));
        let end = if hint.is_empty() { "." } else { &hint };
        let whom = cut_short(whom, 40);
        lines.push(format!("Nobody in this fight is called \"{}\"{end}", whom.escape_debug()));
    } else if whom.is_empty() {
        lines.extend(replies(battle));
    }
    Some(lines)
}

fn member(battle: &Battle, side: Side, slot: u8, trick: Option<&Modifier>) -> Vec<String> {
    let fighter = &battle.team(side).fighters()[usize::from(slot)];
    let trial = on_turn_of(&with_member_in(battle, side, slot), side);
    let typing = Some(battle.creature_of(fighter).typing.to_string())
        .filter(|typing| !typing.is_empty() && battle.setup().rules().in_play().types);
    let parts = [
        typing,
        Some(fighter_state(battle, fighter).replace('=', " ")),
        (fighter.vitals.shield > 0).then(|| format!("shield {}", fighter.vitals.shield)),
        Some(format!("speed {}", trial.speed(side))),
    ];
    let mut lines = vec![
        format!(
            "{} (side {}, {}): {}",
            member_name(battle, side, slot),
            side.number(),
            inspect::standing(battle, side, slot),
            parts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        ),
        format!("  Against {}:", active_name(battle, !side)),
    ];
    lines.extend((0..).zip(&trial.creature(side).attacks).filter_map(|(number, attack)| {
        let bar = bar(&trial, Action::Attack(number)).map(|bar| format!(", {bar}"));
        Some(format!(
            "    {}: {}{}",
            attack.name,
            attack_detail(&trial, number)?,
            bar.unwrap_or_default()
        ))
    }));
    let facts = inspect::facts(battle, side, slot, trick).into_iter();
    lines.extend(facts.map(|fact| format!("  {} - {}{}", fact.kind, fact.lead(), fact.text)));
    lines
}
