//! Small battles with round numbers, which stay the same when the roster is tuned.

use arena::battle::duel::{Action, Battle, BattleSetup, Event};
use arena::content::Catalogue;
use arena::model::{Attack, Creature, PerSide, Rules};

use super::script::Roll::{self, No, Number, Yes};
use super::script::Script;

pub const STRIKE: Action = Action::Attack(0);

/// Has 200 health, 100 energy and one attack, which always hits for 28–52 and costs 10.
pub fn dummy(speed: u32) -> Creature {
    Creature::new("Dummy", 200, 100, speed, vec![Attack::new("strike", 40, 100, 10)])
}

pub fn arena_rules() -> Rules {
    let mut rules = Catalogue::builtin().arena_rules().clone();
    rules.spread = 30;
    let arena = rules.arena.as_mut().unwrap();
    (arena.own_type_bonus, arena.blow_cap) = (0, None);
    (arena.guard_shield, arena.guard_energy, arena.shield_cap) = (10, 20, 25);
    (arena.stage_step, arena.fatigue_after) = (50, 100);
    rules
}

pub fn arena(creatures: impl Into<Vec<Creature>>) -> BattleSetup {
    BattleSetup::new(arena_rules(), creatures.into()).unwrap()
}

/// The first half of the setup's creatures against the second half.
pub fn start(setup: &BattleSetup) -> Battle<'_> {
    let places: Vec<_> = (0..setup.creatures().len()).collect();
    let (first, second) = places.split_at(places.len() / 2);
    setup.start(PerSide::new(first, second), &mut Script::new(&[])).unwrap()
}

#[track_caller]
pub fn play(battle: &mut Battle, action: Action, rolls: &[Roll]) -> Vec<Event> {
    let mut events = Vec::new();
    battle.apply(action, &mut Script::new(rolls), &mut events).unwrap();
    events
}

/// The rolls of a sure hit under arena rules that is not critical.
pub fn hit(damage: u32) -> [Roll; 3] {
    [Yes(100), Number(damage), No(4)]
}
