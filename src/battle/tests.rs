//! What holds in every fight, whatever its numbers and choices.

use crate::battle::duel::{Action, BattleSetup};
use crate::battle::skirmish::{RandomTarget, Skirmish, Targeting, Who};
use crate::battle::{Dice, DiceSeed};
use crate::content::Catalogue;
use crate::model::limits::{
    MAX_AMOUNT, MAX_ATTACKS, MAX_DRAIN, MAX_EFFECTS, MAX_MECHANICS, MAX_SCALE, MAX_STAGE,
};
use crate::model::{
    Attack, AttackFact, AttackState, Condition, Creature, Effect, EffectKind, Fact, Look, Mechanic,
    PerSide, Quantity, Rules, Scope, Side, Span, SpecialRule, Stat, State, Status, StatusId,
    Switch, Trait, TraitKind, Trigger, Type, Typing, Weapon,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub fn amount(least: u32) -> impl Strategy<Value = u32> {
    prop_oneof![1 => least..3, 8 => least..300, 1 => Just(MAX_AMOUNT)]
}

pub fn span(least: u32) -> impl Strategy<Value = Span> {
    (amount(least), amount(least)).prop_map(|(one, other)| Span::new(one, other))
}

/// Some of the built-in statuses, and those that [`rules`] makes up.
fn status_id() -> impl Strategy<Value = StatusId> {
    let ids =
        ["stun", "stun-proof", "burn", "doom", "spikes", "rain", "made-0", "made-1", "made-2"];
    select(ids.map(|id| StatusId::new(id).unwrap()).to_vec())
}

prop_compose! {
    fn effect(is_standing: bool)(
        (percent, stages, chance) in (0..=100_u32, 1..=3_u8, 0..200_u32),
        (stat, what, rule) in (select(Stat::ALL), select(Quantity::ALL), select(SpecialRule::ALL)),
        (status, kind, reversed) in (status_id(), 0..1000_usize, proptest::bool::weighted(0.2)),
    ) -> Effect {
        use EffectKind::*;
        let named = (stages > 1).then_some(status);
        let scale = Scale { what, percent: percent * MAX_SCALE / 100 };
        let standing = [scale, Add { what, points: percent }, Rule { rule }, Resist { status: named }];
        if is_standing {
            return Effect::new(standing[kind % standing.len()], 100);
        }
        let kinds = [
            Heal { percent }, Shield { percent }, Recoil { percent }, Leech { percent }, Hurt { percent },
            Drain { percent: percent.min(MAX_DRAIN) }, Energise { percent },
            Afflict { percent, turns: stages.into() }, Raise { stat, stages }, Lower { stat, stages },
            Inflict { status }, Gain { status }, Cure { status: named },
            Stun, Sweep, Reset, Disarm, Switch, Priority,
        ];
        Effect { kind: kinds[kind % kinds.len()], chance: chance.min(100), reversed, reach: None }
    }
}

fn condition() -> impl Strategy<Value = Condition> {
    let state = || {
        prop_oneof![
            select(Fact::ALL).prop_map(State::Fact),
            select(&Type::ALL[..]).prop_map(State::Type),
            status_id().prop_map(State::Under),
        ]
    };
    prop_oneof![
        state().prop_map(Condition::Is),
        state().prop_map(Condition::FoeIs),
        select(AttackFact::ALL).prop_map(|it| Condition::AttackIs(AttackState::Fact(it))),
        select(&Type::ALL[..]).prop_map(|it| Condition::AttackIs(AttackState::Type(it))),
    ]
}

/// Any that the rules take, which is more than a file may hold.
pub fn mechanic() -> BoxedStrategy<Mechanic> {
    let standing = (Just(Trigger::Always), vec(effect(true), 1..=2));
    let triggered = (select(Trigger::ALL), vec(effect(false), 0..=MAX_EFFECTS));
    let conditions = [vec(condition(), 0..=1), vec(condition(), 0..=1)];
    let parts = (prop_oneof![standing, triggered], conditions, proptest::bool::weighted(0.2));
    let mechanic = |((when, effects), [conditions, exceptions], once): (_, [_; 2], _)| Mechanic {
        when,
        conditions,
        exceptions,
        effects,
        once,
    };
    parts.prop_map(mechanic).boxed()
}

prop_compose! {
    /// Classic rules, or arena rules with three more statuses.
    pub fn rules()(
        is_classic in proptest::bool::weighted(0.3),
        made in vec((select(Scope::ALL), proptest::option::of(1..=3_u8), any::<[bool; 2]>(), vec(mechanic(), 0..=3)), 3),
    ) -> Rules {
        let catalogue = Catalogue::builtin();
        let mut rules = if is_classic { catalogue.classic_rules() } else { catalogue.arena_rules() }.clone();
        for (number, (scope, turns, [helpful, ends_on_switch], mechanics)) in made.into_iter().enumerate() {
            let status = Status::new(StatusId::new(&format!("made-{number}")).unwrap(), scope, Look::Glow, mechanics);
            rules.arena.iter_mut().for_each(|arena| arena.statuses.push(Status { turns, helpful, ends_on_switch, ..status.clone() }));
        }
        rules
    }
}

prop_compose! {
    fn attack()(
        power in amount(0),
        accuracy in 0..=100_u32,
        difficulty in amount(0),
        kind in proptest::option::of(select(&Type::ALL[..])),
        effects in vec(effect(false), 0..=MAX_EFFECTS),
        mechanics in vec(mechanic(), 0..=1),
    ) -> Attack {
        let mut attack = Attack::new("attack", power, accuracy, difficulty / 4);
        (attack.kind, attack.effects, attack.mechanics) = (kind, effects, mechanics);
        attack
    }
}

prop_compose! {
    pub fn creature()(
        (health, energy, speed) in (amount(1), amount(0), amount(0)),
        attacks in vec(attack(), 0..=MAX_ATTACKS),
        types in vec(select(&Type::ALL[..]), 0..=2),
        numbers in proptest::array::uniform6(prop_oneof![3 => Just(0), 1 => 0..=100_u32]),
        flags: [bool; 2],
        traits in vec((select(TraitKind::ALL), vec(mechanic(), 0..=MAX_MECHANICS)), 0..=2),
    ) -> Creature {
        let mut creature = Creature::new("creature", health, energy, speed, attacks);
        creature.typing = Typing::new(types).unwrap();
        creature.traits = traits.into_iter().map(|(kind, mechanics)| Trait::new("trait", kind, mechanics)).collect();
        let perks = &mut creature.perks;
        [perks.keen, perks.bulwark, perks.entrance, perks.regrowth, perks.repose, perks.thorns] = numbers;
        [perks.momentum, perks.rage] = flags;
        creature
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn a_battle_ends_within_bounds_and_its_events_tell_all(
        creatures in vec(creature(), 4),
        teams in [vec(0..4_usize, 1..=6), vec(0..4_usize, 1..=6)],
        rules in rules(),
        seed: u64,
    ) {
        let (setup, dice_seed) = (BattleSetup::new(rules.clone(), creatures).unwrap(), DiceSeed::new(seed));
        let mut battle = setup.start(PerSide::new(&teams[0], &teams[1]), &mut dice_seed.opening()).unwrap();
        while battle.outcome().is_none() {
            prop_assert!(battle.steps() < 3 * rules.turn_limit + 12);
            let (mut follower, mut unwatched, mut events) = (battle, battle, Vec::new());
            let mut dice = dice_seed.choices(battle.steps());
            let (choices, any_attack) = (battle.choices(), Action::Attack(dice.roll(16) as u8));
            let action = if battle.check(any_attack).is_ok() { any_attack } else { choices[dice.roll(choices.len() as u32) as usize] };

            unwatched.apply(action, &mut dice_seed.combat(battle.steps()), &mut ())?;
            battle.apply(action, &mut dice_seed.combat(battle.steps()), &mut events)?;
            events.into_iter().try_for_each(|event| follower.follow(event))?;
            prop_assert_eq!([follower.position(), unwatched.position()], [battle.position(); 2]);
            prop_assert!(follower.is_between_actions());
            prop_assert_eq!(battle.choices().to_vec(), setup.resume(battle.position()).choices().to_vec());
            prop_assert!(Side::BOTH.iter().any(|&side| !battle.team(side).is_beaten()));

            for fighter in Side::BOTH.iter().flat_map(|&side| battle.team(side).fighters()) {
                let full = battle.creature_of(fighter);
                let shield_cap = rules.arena.as_ref().map_or(0, |arena| full.health * arena.shield_cap / 100);
                prop_assert!(fighter.vitals.health <= full.health && fighter.energy <= full.energy);
                prop_assert!(fighter.vitals.shield <= shield_cap);
                prop_assert!(Stat::ALL.iter().all(|&stat| fighter.stage(stat).abs() <= MAX_STAGE));
            }
        }
        prop_assert!(battle.choices().is_empty());
    }

    #[test]
    fn a_skirmish_ends_within_bounds_and_its_events_tell_all(
        enemies in 1..=100_usize,
        (hero_health, enemy_health) in (span(1), span(1)),
        spans in proptest::array::uniform4(span(0)),
        weapons in vec(span(0), 1..=8),
        percents in proptest::array::uniform4(0..=100_u32),
        switches: [bool; 5],
        seed: u64,
    ) {
        let mut rules = Catalogue::builtin().skirmish_rules().clone();
        (rules.enemies, rules.hero_health, rules.enemy_health) = (enemies, hero_health, enemy_health);
        [rules.hero_shield, rules.enemy_shield, rules.enemy_damage, rules.heal] = spans;
        [rules.critical, rules.wear, rules.wear_floor, rules.heal_chance] = percents;
        rules.inventory = weapons.into_iter().map(|damage| Weapon::new("weapon", damage)).collect();
        Switch::ALL.iter().zip(switches).for_each(|(&switch, on)| rules.switches.set(switch, on));

        let dice_seed = DiceSeed::new(seed);
        let mut skirmish = Skirmish::new(&rules, &mut dice_seed.opening()).unwrap();
        let (mut follower, mut unwatched) = (skirmish.clone(), skirmish.clone());
        while skirmish.outcome().is_none() {
            let (round, mut events) = (skirmish.rounds(), Vec::new());
            prop_assert!(round < rules.round_limit);
            let target = RandomTarget.choose(&skirmish, &mut dice_seed.choices(round));
            skirmish.apply(target, &mut dice_seed.combat(round), &mut events)?;
            unwatched.apply(target, &mut dice_seed.combat(round), &mut ())?;
            events.into_iter().try_for_each(|event| follower.follow(event))?;
            prop_assert_eq!([&follower, &unwatched], [&skirmish; 2]);

            for who in (0..skirmish.enemies()).map(Who::Enemy).chain([Who::Hero]) {
                let (fighter, held_weapon) = (skirmish.combatant(who), skirmish.held_weapon(who));
                prop_assert!(fighter.vitals.health <= fighter.full.health && fighter.vitals.shield <= fighter.full.shield);
                prop_assert!(held_weapon.damage() <= held_weapon.new_damage());
            }
        }
    }
}
