//! How a fighter stands, in a word or two for each thing.

use crate::battle::duel::{Affliction, Battle, Fighter, HeldStatus, Holder};
use crate::model::{Side, Stat, StatusId, Type};

/// All that is out of the ordinary about a fighter, its shield aside: `stunned`, `attack +1` and so on.
pub fn conditions(battle: &Battle, side: Side, slot: u8) -> Vec<String> {
    let Some(fighter) = battle.team(side).fighters().get(usize::from(slot)) else {
        return Vec::new();
    };
    let statuses = battle.statuses(Holder::Creature(side, slot)).map(held_status);
    let Affliction { damage, turns, .. } = fighter.affliction;
    let affliction =
        (turns > 0).then(|| format!("{} {damage}×{turns}", affliction_name(fighter.affliction)));
    statuses.chain(affliction).chain(stages(fighter)).collect()
}

/// Each stat that is raised or lowered, such as `attack +1`.
pub fn stages(fighter: &Fighter) -> impl Iterator<Item = String> {
    let staged = Stat::ALL.iter().filter(|&&stat| fighter.stage(stat) != 0);
    staged.map(|&stat| format!("{} {:+}", stat.name(), fighter.stage(stat)))
}

/// A status with the turns that it has left, such as `burn 3`.
pub fn held_status(held: HeldStatus) -> String {
    match held.turns {
        _ if held.status.id == StatusId::STUN => "stunned".to_owned(),
        Some(turns) if held.status.turns > Some(1) => format!("{} {turns}", held.status.name),
        Some(_) | None => held.status.name.clone(),
    }
}

/// What damage over time is called, after the type that caused it.
pub fn affliction_name(affliction: Affliction) -> &'static str {
    match affliction.kind {
        Some(Type::Fire) => "burns",
        Some(Type::Poison | Type::Bug) => "poison",
        Some(Type::Ice) => "frostbite",
        Some(Type::Grass) => "spores",
        Some(Type::Ghost | Type::Dark | Type::Psychic) => "a curse",
        _ => "wounds",
    }
}

/// What bears on both sides: the field's status, and fatigue.
pub fn field_conditions(battle: &Battle) -> Vec<String> {
    let fatigue = battle.is_fatigued().then(|| "fatigue".to_owned());
    battle.statuses(Holder::Field).map(held_status).chain(fatigue).collect()
}
