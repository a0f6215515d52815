//! Fights whose numbers are round and whose dice change nothing, however the game is balanced.

use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::{DuelFight, Player};
use crate::model::{
    Attack, Consumable, Creature, Effect, EffectKind, Look, Mechanic, PerSide, Quantity, Rules,
    Scope, SpecialRule, Status, StatusId, Trait, TraitKind, Trigger,
};

/// It has 200 health, 100 energy, a light `jab` of 20 and a heavy `slam` of 60.
pub fn creature(name: &str) -> Creature {
    let attacks = vec![Attack::new("jab", 20, 100, 5), Attack::new("slam", 60, 100, 50)];
    Creature::new(name, 200, 100, 50, attacks)
}

/// The same with a third attack, `trick`, of 10.
pub fn with_trick(name: &str, effects: &[EffectKind]) -> Creature {
    let (mut creature, mut trick) = (creature(name), Attack::new("trick", 10, 100, 5));
    trick.effects.extend(effects.iter().map(|&kind| Effect::new(kind, 100)));
    creature.attacks.push(trick);
    creature
}

pub fn holding(mut creature: Creature, item: &str, mechanics: Vec<Mechanic>) -> Creature {
    creature.traits.push(Trait::new(item, TraitKind::Item, mechanics));
    creature
}

pub fn on(when: Trigger, kind: EffectKind) -> Mechanic {
    Mechanic::new(when, vec![Effect::new(kind, 100)])
}

pub fn scale(what: Quantity, percent: u32) -> Mechanic {
    on(Trigger::Always, EffectKind::Scale { what, percent })
}

pub fn rule(rule: SpecialRule) -> Mechanic {
    on(Trigger::Always, EffectKind::Rule { rule })
}

/// Its owner loses a tenth of its health.
pub fn hurts(when: Trigger) -> Mechanic {
    let effect = Effect::new(EffectKind::Hurt { percent: 10 }, 100);
    Mechanic::new(when, vec![Effect { reversed: true, ..effect }])
}

pub fn id(name: &str) -> StatusId {
    StatusId::new(name).unwrap()
}

/// It lasts three turns.
pub fn status(name: &str, scope: Scope, look: Look, mechanics: Vec<Mechanic>) -> Status {
    Status { turns: Some(3), ..Status::new(id(name), scope, look, mechanics) }
}

/// Between two people, with the first side the faster, and no statuses but these and a stun.
pub fn fight(first: Vec<Creature>, second: Vec<Creature>, statuses: Vec<Status>) -> DuelFight {
    carrying(first, second, statuses, &[])
}

/// The same with consumables, each a name and one sure effect.
pub fn carrying(
    mut first: Vec<Creature>,
    second: Vec<Creature>,
    statuses: Vec<Status>,
    pouch: &[(&str, EffectKind)],
) -> DuelFight {
    let mut arena = Catalogue::builtin().arena_rules().arena.clone().unwrap();
    (arena.critical, arena.blow_cap, arena.stage_step) = (0, Some(80), 50);
    (arena.guard_shield, arena.guard_energy, arena.shield_cap) = (10, 20, 30);
    arena.own_type_bonus = 25;
    arena.statuses.retain(|status| status.id.is_standard());
    arena.statuses.extend(statuses);
    let rules = Rules { spread: 0, regain: 10, turn_limit: 300, arena: Some(arena) };
    first.iter_mut().for_each(|creature| creature.speed += 1);
    let (teams, players) = (PerSide::new(first, second), PerSide([Player::Human; 2]));
    let pouch = pouch.iter().map(|&(name, it)| Consumable::new(name, vec![Effect::new(it, 100)]));
    DuelFight::carrying(rules, teams, pouch.collect(), players, DiceSeed::new(1)).unwrap()
}
