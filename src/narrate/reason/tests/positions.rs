//! Each cause, on a position made for it.

use crate::battle::duel::Action::{self, Attack, Guard, Switch};
use crate::battle::skirmish::Command::{self, Order, Swap, Wait};
use crate::battle::{Dice, DiceSeed};
use crate::content::Catalogue;
use crate::game::{Choice, Fight, Player, SkirmishFight};
use crate::model::{self, Creature, Effect, EffectKind, Side, SkirmishTrait, Span, Weapon};
use crate::model::{Look, Scope, SpecialRule, Stat, Trigger, Type};
use crate::narrate::reason::sentence;
use crate::record::{Reason, ReasonKind, ReasonKind::*};
use crate::testing::sparring::{creature, fight, holding, id, on, rule, status, with_trick};

const JAB: Action = Attack(0);
const SLAM: Action = Attack(1);
const THIRD: Action = Attack(2);
/// The mover's health and energy, and the foe's health.
const FRESH: [u32; 3] = [200, 100, 200];

type Case = (Fight, [Choice; 2]);

#[test]
fn every_kind_has_a_position_and_a_sentence() {
    let cases = [duels(), team_battles(), rounds(), commands()].concat();
    let tell = |(kind, (position, [played, better])): &(ReasonKind, Case)| {
        let reason = Reason::of(position, *played, *better);
        let why = sentence(position, &reason);
        let found = reason.kind();
        (format!("{}: {why}", kind.name()), found == *kind)
    };
    let (told, is_right): (Vec<_>, Vec<_>) = cases.iter().map(tell).unzip();
    let wrong: Vec<_> = told.iter().zip(is_right).filter(|it| !it.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
    for kind in ReasonKind::ALL {
        assert!(cases.iter().any(|case| case.0 == *kind), "no position for {kind:?}");
    }
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_refused_choice_has_no_cause() {
    let (position, [played, _]) = duel(creature("Ash"), FRESH, [JAB, SLAM]);
    for refused in [Choice::Action(Switch(4)), Choice::Target(0)] {
        assert_eq!(Reason::of(&position, played, refused).kind(), Other);
    }
}

fn duels() -> Vec<(ReasonKind, Case)> {
    let ash = || creature("Ash");
    let hook = || with(model::Attack::new("hook", 25, 100, 30));
    let haymaker = || with(model::Attack::new("haymaker", 90, 30, 50));
    vec![
        (Unaffordable, duel(ash(), [200, 30, 200], [SLAM, JAB])),
        (LowEnergy, duel(hook(), [200, 46, 200], [THIRD, JAB])),
        (LowEnergy, duel(hook(), FRESH, [THIRD, JAB])),
        (Overkill, duel(ash(), [200, 100, 15], [SLAM, JAB])),
        (MissedKnockout, duel(ash(), [200, 100, 50], [JAB, SLAM])),
        (MissedKnockout, duel(haymaker(), [200, 100, 50], [THIRD, SLAM])),
        (MissedLongShot, duel(haymaker(), [10, 100, 80], [JAB, THIRD])),
        (SlowFinish, duel(with_trick("Ash", &[]), [200, 100, 75], [THIRD, JAB])),
        (Gamble, duel(haymaker(), FRESH, [THIRD, SLAM])),
        (WeakAttack, duel(ash(), FRESH, [JAB, SLAM])),
        (MissedGuard, duel(ash(), [200, 22, 200], [JAB, Guard])),
        (MissedGuard, duel(ash(), [50, 100, 200], [JAB, Guard])),
        (MissedGuard, duel(hook(), [200, 80, 200], [THIRD, Guard])),
        (WastedGuard, duel(ash(), FRESH, [Guard, SLAM])),
        (Other, duel(with(model::Attack::new("poke", 20, 100, 5)), FRESH, [JAB, THIRD])),
    ]
}

fn team_battles() -> Vec<(ReasonKind, Case)> {
    let (ash, dill) = (|| creature("Ash"), || creature("Dill"));
    let typed =
        |kind| with(model::Attack { kind: Some(kind), ..model::Attack::new("gust", 20, 100, 5) });
    let fish = || Creature { typing: Type::Water.into(), ..dill() };
    let brute =
        || Creature { attacks: vec![model::Attack::new("maul", 120, 100, 5)], ..creature("Oak") };
    let team = || vec![ash(), creature("Elm"), brute()];
    let trick = |kind| with_trick("Ash", &[kind]);
    let idle = |kind| {
        with(model::Attack {
            effects: vec![Effect::new(kind, 100)],
            ..model::Attack::new("pose", 0, 100, 5)
        })
    };
    let (heal, raise) = (EffectKind::Heal { percent: 30 }, |stages| EffectKind::Raise {
        stat: Stat::Attack,
        stages,
    });
    let thorny =
        holding(dill(), "Barbs", vec![on(Trigger::Struck, EffectKind::Hurt { percent: 20 })]);
    let ghostly = holding(dill(), "Veil", vec![rule(SpecialRule::Immune)]);
    let cursed = holding(ash(), "Curse", vec![crate::testing::sparring::hurts(Trigger::TurnEnds)]);
    vec![
        (WrongType, battle(vec![typed(Type::Fire)], fish(), FRESH, [THIRD, JAB])),
        (WrongType, battle(vec![typed(Type::Grass)], fish(), FRESH, [JAB, THIRD])),
        (WrongType, battle(vec![ash()], ghostly, FRESH, [JAB, Guard])),
        (BadMatchup, battle(team(), dill(), FRESH, [SLAM, Switch(2)])),
        (WrongNewcomer, battle(team(), dill(), FRESH, [Switch(1), Switch(2)])),
        (NeedlessSwitch, battle(team(), dill(), FRESH, [Switch(1), SLAM])),
        (IgnoredThreat, battle(team(), dill(), [40, 100, 200], [JAB, Switch(1)])),
        (
            IgnoredThreat,
            battle(vec![cursed, creature("Elm")], dill(), [10, 100, 200], [JAB, Switch(1)]),
        ),
        (IgnoredThreat, duel(idle(heal), [40, 100, 200], [JAB, THIRD])),
        (MissedEffect, duel(trick(raise(2)), FRESH, [JAB, THIRD])),
        (
            MissedEffect,
            duel(trick(EffectKind::Inflict { status: id("itch") }), FRESH, [JAB, THIRD]),
        ),
        (MissedEffect, duel(idle(heal), [100, 100, 200], [JAB, THIRD])),
        (WastedEffect, duel(idle(heal), FRESH, [THIRD, JAB])),
        (WastedEffect, duel(idle(raise(1)), [40, 100, 200], [THIRD, SLAM])),
        (Backfire, battle(vec![ash()], thorny, FRESH, [JAB, Guard])),
        (Backfire, duel(trick(EffectKind::Recoil { percent: 100 }), FRESH, [THIRD, Guard])),
    ]
}

fn rounds() -> Vec<(ReasonKind, Case)> {
    let plain = |enemies: &[[u32; 3]]| round("sword", 300, &[], enemies);
    let (tough, frail) = ([400, 0, 20], [60, 0, 20]);
    let beside = |role| round("sword", 300, &["", role, ""], &[tough; 3]);
    vec![
        (IgnoredThreat, round("sword", 30, &[], &[[400, 0, 35], tough])),
        (MissedKnockout, plain(&[tough, frail])),
        (MissedLongShot, round("sword", 10, &[], &[tough, [150, 0, 20]])),
        (HardAnswer, plain(&[[400, 0, 40], tough])),
        (WastedBlow, plain(&[[5, 0, 20], tough])),
        (WastedBlow, plain(&[[300, 100, 20], tough])),
        (WastedBlow, round("sword", 300, &["", "guardian"], &[tough; 2])),
        (EarlyKnockout, plain(&[[95, 0, 10], tough, [400, 0, 40]])),
        (SlowFinish, plain(&[tough, [190, 0, 20]])),
        (SparedThreat, plain(&[frail, [60, 0, 40]])),
        (SparedThreat, beside("archer")),
        (SparedThreat, beside("captain")),
        (SparedThreat, beside("healer")),
        (Backfire, round("sword", 300, &["bomber", ""], &[[100, 0, 30], tough])),
        (Backfire, round("sword", 300, &["berserker", ""], &[tough; 2])),
        (MissedEffect, round("glaive", 300, &[], &[tough; 3])),
        (MissedEffect, round("flail", 300, &[], &[tough, [400, 0, 40]])),
        (MissedEffect, round("flail", 300, &["", "bomber"], &[tough, [150, 0, 20]])),
        (Other, plain(&[tough; 2])),
    ]
}

fn commands() -> Vec<(ReasonKind, Case)> {
    let (tough, armed) = ([400, 0, 20], [500, 0, 40]);
    vec![
        (MissedKnockout, command(35, "archer", [armed, tough], [Wait, Order(1)])),
        (MissedOrder, command(300, "healer", [tough; 2], [Wait, Order(1)])),
        (MissedOrder, command(300, "archer", [[60, 0, 20], tough], [Wait, Order(1)])),
        (EarlyOrder, command(300, "bomber", [tough; 2], [Order(1), Wait])),
        (EarlyOrder, command(300, "guardian", [tough; 2], [Order(1), Wait])),
        (MisplacedWeapon, command(300, "archer", [tough, armed], [Wait, Swap([1, 2])])),
        (MisplacedWeapon, command(300, "", [[60, 0, 40], tough], [Wait, Swap([1, 2])])),
        (MisplacedWeapon, command(300, "", [[300, 0, 20], armed], [Wait, Swap([1, 2])])),
        (Other, command(300, "", [tough; 2], [Wait, Swap([1, 2])])),
    ]
}

fn with(third: model::Attack) -> Creature {
    let mut ash = creature("Ash");
    ash.attacks.push(third);
    ash
}

fn duel(own: Creature, state: [u32; 3], actions: [Action; 2]) -> Case {
    battle(vec![own], creature("Dill"), state, actions)
}

fn battle(
    team: Vec<Creature>,
    foe: Creature,
    [health, energy, foes]: [u32; 3],
    actions: [Action; 2],
) -> Case {
    let itch = status("itch", Scope::Creature, Look::Bubbles, Vec::new());
    let fight = fight(team, vec![foe], vec![itch]).arranged(|battle| {
        battle.set_condition(Side::First, 0, health, energy)?;
        battle.set_condition(Side::Second, 0, foes, 100)
    });
    (fight.unwrap().into(), actions.map(Choice::Action))
}

/// The first enemy is the one struck, and the second is the better target.
fn round(weapon: &str, health: u32, roles: &[&str], enemies: &[[u32; 3]]) -> Case {
    (skirmish(weapon, health, roles, enemies).into(), [0, 1].map(Choice::Target))
}

/// After a blow on a first enemy that answers for 20. The second has the role.
fn command(health: u32, role: &str, [one, other]: [[u32; 3]; 2], commands: [Command; 2]) -> Case {
    let fight = skirmish("sword", health + 20, &["", role, ""], &[[900, 0, 20], one, other]);
    let mut fight = fight.commanded_by(Some(Player::Human));
    fight.play(Choice::Target(0)).unwrap();
    (fight.into(), commands.map(Choice::Command))
}

/// The hero's one weapon deals 100, and each enemy has that health, shield and damage.
fn skirmish(weapon: &str, health: u32, roles: &[&str], enemies: &[[u32; 3]]) -> SkirmishFight {
    let catalogue = Catalogue::builtin();
    let known = SkirmishFight::even_rules(catalogue);
    let role = |name: &&str| {
        let found = known.roles.iter().find(|role| role.name == *name).cloned();
        found.unwrap_or(SkirmishTrait::new("plain", Vec::new()))
    };
    let weapon: Weapon = known.inventory.iter().find(|it| it.name == weapon).unwrap().clone();
    let mut rules = catalogue.skirmish_rules().clone();
    (rules.enemies, rules.wear, rules.heal_chance) = (enemies.len(), 0, 0);
    (rules.inventory, rules.roles) = (vec![weapon], roles.iter().map(role).collect());
    let mut numbers = Numbers([&[100, health, 0], enemies.as_flattened()].concat().into_iter());
    SkirmishFight::rolled_by(rules, Player::Human, DiceSeed::new(1), &mut numbers).unwrap()
}

struct Numbers(std::vec::IntoIter<u32>);

impl Dice for Numbers {
    fn roll(&mut self, _: u32) -> u32 {
        0
    }

    fn between(&mut self, _: Span) -> u32 {
        self.0.next().unwrap()
    }
}
