//! What sides, creatures and attacks are called.

use crate::battle::duel::Battle;
use crate::game::DuelFight;
use crate::model::Side;

/// A side: its creature in a duel, and in a team battle its own name or else its number.
pub fn side_name(fight: &DuelFight, side: Side) -> String {
    match &fight.names[side] {
        _ if !fight.is_team_battle() => active_name(&fight.battle(), side),
        Some(name) if side == Side::Second && fight.names[!side] == fight.names[side] => {
            format!("Rival {name}")
        }
        Some(name) => name.clone(),
        None => format!("Team {}", side.number()),
    }
}

/// A side's active creature.
pub fn active_name(battle: &Battle, side: Side) -> String {
    member_name(battle, side, battle.team(side).active_slot())
}

/// The creature in a slot. When both sides have one of that name, the second is the rival.
pub fn member_name(battle: &Battle, side: Side, slot: u8) -> String {
    let names = |side| battle.members(side).map(|creature| creature.name.as_str());
    let name = names(side).nth(slot.into()).unwrap_or_default();
    let is_rival = side == Side::Second && names(Side::First).any(|other| other == name);
    if is_rival { format!("Rival {name}") } else { name.to_owned() }
}

pub fn attack_name<'a>(battle: &Battle<'a>, side: Side, number: u8) -> &'a str {
    battle
        .creature(side)
        .attacks
        .get(usize::from(number))
        .map_or("an attack", |attack| &attack.name)
}
