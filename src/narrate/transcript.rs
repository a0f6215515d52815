//! The lines that tell a fight. A live fight and its replay print the same ones.

use crate::battle::duel::{Action, Battle, Fighter, Holder};
use crate::battle::skirmish::{Skirmish, Who};
use crate::game::{DuelFight, DuelStep, Fight, Occasion, SkirmishFight, SkirmishStep};
use crate::model::Side;
use crate::narrate;

/// Who fights, and every step up to now.
pub fn so_far(fight: &Fight) -> Vec<String> {
    let opening = match fight {
        Fight::Duel(fight) => duel_opening(fight),
        Fight::Skirmish(fight) => skirmish_opening(fight),
    };
    [opening, since(&fight.position_after(0), fight)].concat()
}

/// The steps of a fight since an `earlier` [position](Fight::position_after) of it.
pub fn since(earlier: &Fight, fight: &Fight) -> Vec<String> {
    let mut lines = Vec::new();
    if let (Some(earlier), Some(fight)) = (earlier.duel(), fight.duel()) {
        let mut battle = earlier.battle();
        for step in &fight.steps()[battle.steps() as usize..] {
            let before = battle;
            step.events.iter().for_each(|&event| _ = battle.follow(event));
            lines.extend(turn(fight, before, step, &battle));
        }
    } else if let (Some(earlier), Some(fight)) = (earlier.skirmish(), fight.skirmish()) {
        let mut skirmish = earlier.skirmish().clone();
        for step in fight.steps_since(earlier.skirmish()) {
            let before = skirmish.clone();
            step.events.iter().for_each(|&event| _ = skirmish.follow(event));
            lines.extend(round(fight, before, step, &skirmish));
        }
    }
    lines
}

/// How a fight stands, for one who has not followed it. A question tells of a skirmish's enemies.
pub fn position(fight: &Fight) -> Vec<String> {
    match fight {
        Fight::Duel(fight) => standing(fight, &fight.battle()),
        Fight::Skirmish(fight) => {
            let now = fight.skirmish();
            let hero = combatant_line(fight, now, Who::Hero);
            let glossary = narrate::skirmish::traits::glossary(fight.rules());
            [glossary, vec![hero, inventory(fight, now)]].concat()
        }
    }
}

/// The result and the seed.
pub fn closing(fight: &Fight) -> String {
    match fight.occasion() {
        Occasion::Online => format!("\n{}", narrate::result(fight)),
        Occasion::Single | Occasion::Practice | Occasion::Lesson | Occasion::Run => {
            format!("\n{} Seed {}.", narrate::result(fight), fight.dice_seed().seed())
        }
    }
}

/// One step of a duel or a team battle, then both active creatures.
fn turn(fight: &DuelFight, before: Battle, step: &DuelStep, after: &Battle) -> Vec<String> {
    let story = narrate::line(&narrate::duel::step(before, step));
    if before.must_replace() {
        return vec![story];
    }
    let heading = if matches!(step.action, Action::Use(_)) { "Before turn" } else { "Turn" };
    [vec![format!("\n{heading} {}", before.turns() + 1), story], standing(fight, after)].concat()
}

fn standing(fight: &DuelFight, battle: &Battle) -> Vec<String> {
    let mut lines = Vec::from(Side::BOTH.map(|side| {
        format!("{}: {}", battle.creature(side).name, fighter_state(battle, battle.fighter(side)))
    }));
    lines.extend(Side::BOTH.into_iter().filter_map(|side| extras(fight, battle, side)));
    let field = battle.statuses(Holder::Field).map(narrate::duel::held_status);
    lines.extend(field.map(|status| format!("  Field - {status}")));
    lines
}

/// One round of a skirmish, then the hero and the target; or a command, in a line.
fn round(
    fight: &SkirmishFight,
    before: Skirmish,
    step: &SkirmishStep,
    after: &Skirmish,
) -> Vec<String> {
    let story = narrate::line(&narrate::skirmish::round(fight, before, step));
    let Some(target) = step.action.target() else { return vec![format!("Horde: {story}")] };
    let [hero, target] =
        [Who::Hero, Who::Enemy(target)].map(|who| combatant_line(fight, after, who));
    vec![format!("\nRound {}", after.rounds()), story, hero, target]
}

pub(super) fn fighter_state(battle: &Battle, fighter: &Fighter) -> String {
    let creature = battle.creature_of(fighter);
    format!(
        "health={}/{}, energy={}/{}",
        fighter.vitals.health, creature.health, fighter.energy, creature.energy
    )
}

pub(super) fn combatant_state(skirmish: &Skirmish, who: Who) -> String {
    let (now, full) = (skirmish.combatant(who).vitals, skirmish.combatant(who).full);
    let weapon = skirmish.held_weapon(who).damage();
    format!(
        "health={}/{}, shield={}/{}, weapon={weapon}",
        now.health, full.health, now.shield, full.shield
    )
}

pub(super) fn combatant_line(fight: &SkirmishFight, skirmish: &Skirmish, who: Who) -> String {
    format!("{}: {}", narrate::skirmish::name(fight, who), combatant_state(skirmish, who))
}

fn duel_opening(fight: &DuelFight) -> Vec<String> {
    let start = fight.after(0);
    let [first, second] = Side::BOTH.map(|side| {
        let names: Vec<_> = start.members(side).map(|creature| creature.name.as_str()).collect();
        format!("{} ({})", names.join(", "), fight.player_name(side))
    });
    let rules = start.setup().rules().name();
    let entrances =
        Some(narrate::line(&narrate::duel::entrances(fight))).filter(|it| !it.is_empty());
    [format!("{first} against {second}, under {rules} rules.")]
        .into_iter()
        .chain(entrances)
        .collect()
}

fn inventory(fight: &SkirmishFight, skirmish: &Skirmish) -> String {
    let weapons = fight.rules().inventory.iter().zip(skirmish.inventory());
    let weapons: Vec<_> = weapons
        .take(fight.rules().weapons_in_play())
        .map(|(weapon, held_weapon)| format!("{} {}", weapon.name, held_weapon.damage()))
        .collect();
    format!("Inventory: {}.", weapons.join(", "))
}

fn skirmish_opening(fight: &SkirmishFight) -> Vec<String> {
    let start = fight.after(0);
    let [hero, horde] = Side::BOTH.map(|side| fight.player_name(side));
    let horde = fight.commander().map(|_| format!(", commands by {horde}")).unwrap_or_default();
    let heading = format!("Skirmish, targets by {hero}{horde}. {}", inventory(fight, &start));
    let everyone = [Who::Hero].into_iter().chain((0..start.enemies()).map(Who::Enemy));
    let everyone = everyone.map(|who| combatant_line(fight, &start, who)).collect();
    [vec![heading], narrate::skirmish::traits::glossary(fight.rules()), everyone].concat()
}

/// What the state line has no place for: a shield, conditions and the bench.
fn extras(fight: &DuelFight, battle: &Battle, side: Side) -> Option<String> {
    let (team, fighter) = (battle.team(side), battle.fighter(side));
    let mut notes = Vec::new();
    if fighter.vitals.is_standing() {
        notes.extend(
            (fighter.vitals.shield > 0).then(|| format!("shield {}", fighter.vitals.shield)),
        );
        notes.extend(narrate::duel::conditions(battle, side, team.active_slot()));
    }
    notes.extend(battle.statuses(Holder::Side(side)).map(narrate::duel::held_status));
    notes.extend(team.bench().map(|slot| {
        let waiting = &team.fighters()[usize::from(slot)];
        let creature = battle.creature_of(waiting);
        format!("{} waits at {}/{}", creature.name, waiting.vitals.health, creature.health)
    }));
    (!notes.is_empty())
        .then(|| format!("  {} - {}", narrate::duel::side_name(fight, side), notes.join(", ")))
}
