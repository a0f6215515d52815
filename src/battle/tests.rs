//! What holds in every fight, whatever its numbers and choices.

use crate::battle::duel::{Action, BattleSetup};
use crate::battle::skirmish::{RandomTarget, Skirmish, Targeting, Who};
use crate::battle::{Dice, DiceSeed};
use crate::content::Catalogue;
use crate::model::limits::{MAX_AMOUNT, MAX_ATTACKS, MAX_DRAIN, MAX_EFFECTS, MAX_STAGE};
use crate::model::{
    Attack, Creature, Effect, EffectKind, PerSide, Side, Span, Stat, Switch, Type, Typing, Weapon,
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

fn effect() -> impl Strategy<Value = Effect> {
    (0..=100_u32, 1..=3_u8, select(Stat::ALL), 0..9_usize, 0..200_u32).prop_map(
        |(percent, stages, stat, kind, chance)| {
            use EffectKind::*;
            let kinds = [
                Heal { percent },
                Shield { percent },
                Recoil { percent },
                Leech { percent },
                Drain { percent: percent.min(MAX_DRAIN) },
                Afflict { percent, turns: stages.into() },
                Raise { stat, stages },
                Lower { stat, stages },
                Stun,
            ];
            Effect::new(kinds[kind], chance.min(100))
        },
    )
}

prop_compose! {
    fn attack()(
        power in amount(0),
        accuracy in 0..=100_u32,
        difficulty in amount(0),
        kind in proptest::option::of(select(&Type::ALL[..])),
        effects in vec(effect(), 0..=MAX_EFFECTS),
    ) -> Attack {
        let mut attack = Attack::new("attack", power, accuracy, difficulty / 4);
        (attack.kind, attack.effects) = (kind, effects);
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
    ) -> Creature {
        let mut creature = Creature::new("creature", health, energy, speed, attacks);
        creature.typing = Typing::new(types).unwrap();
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
        classic: bool,
        seed: u64,
    ) {
        let catalogue = Catalogue::builtin();
        let rules = if classic { catalogue.classic_rules() } else { catalogue.arena_rules() };
        let (setup, dice_seed) = (BattleSetup::new(rules.clone(), creatures).unwrap(), DiceSeed::new(seed));
        let mut battle = setup.start(PerSide::new(&teams[0], &teams[1]), &mut dice_seed.opening()).unwrap();
        while battle.outcome().is_none() {
            prop_assert!(battle.steps() < rules.turn_limit + 12);
            let (mut follower, mut unwatched, mut events) = (battle, battle, Vec::new());
            let mut dice = dice_seed.choices(battle.steps());
            let (choices, any_attack) = (battle.choices(), Action::Attack(dice.roll(16) as u8));
            let action = if battle.check(any_attack).is_ok() { any_attack } else { choices[dice.roll(choices.len() as u32) as usize] };

            unwatched.apply(action, &mut dice_seed.combat(battle.steps()), &mut ())?;
            battle.apply(action, &mut dice_seed.combat(battle.steps()), &mut events)?;
            events.into_iter().try_for_each(|event| follower.follow(event))?;
            prop_assert_eq!([follower.position(), unwatched.position()], [battle.position(); 2]);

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
