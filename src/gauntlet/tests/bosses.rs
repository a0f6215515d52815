//! Each boss's advice, followed and ignored.

use super::modifiers::{NEEDLE, SLAM, TAP, pebble_with};
use crate::battle::DiceSeed;
use crate::battle::duel::Action::{self, Guard, Switch};
use crate::battle::duel::Holder;
use crate::game::{DuelFight, Fight};
use crate::gauntlet::{GauntletData, Run, RunSetup, Stage};
use crate::model::{Side, Stat, StatusId};

/// A boss's stage, from the first seed that deals it.
pub fn stage_of(name: &str) -> Stage {
    let stages = |seed| {
        Vec::from_iter(Run::new(&RunSetup::new(seed, 1)).course().floors().flatten().cloned())
    };
    (0..40).flat_map(stages).find(|stage| stage.boss().is_some_and(|it| it.name == name)).unwrap()
}

/// The fight of seed 1.
pub fn against(run: &Run, boss: &str) -> DuelFight {
    let Ok(Fight::Duel(fight)) = run.fight_at(&stage_of(boss), 0, DiceSeed::new(1)) else {
        panic!("no battle began")
    };
    *fight
}

/// Two pebbles against a boss with that per cent of its health, which answers each action with its first attack.
fn after(boss: &str, health: u32, actions: &[Action]) -> DuelFight {
    let mut run = pebble_with(&[]);
    run.progress.party.team.extend_from_within(..);
    let fight = against(&run, boss);
    let (health, energy) = {
        let boss = fight.battle().creature(Side::Second);
        (boss.health * health / 100, boss.energy)
    };
    let mut fight =
        fight.arranged(|battle| battle.set_condition(Side::Second, 0, health, energy)).unwrap();
    for &action in actions {
        fight.play(action).unwrap();
        while fight.battle().mover() == Side::Second {
            fight.play(Action::Attack(0)).unwrap();
        }
    }
    fight
}

fn health(fight: &DuelFight, side: Side) -> u32 {
    fight.battle().team(side).fighters().iter().map(|it| it.vitals.health).sum()
}

fn damage(fight: &DuelFight, side: Side, action: Action) -> u64 {
    let Action::Attack(number) = action else { panic!("no attack") };
    fight.battle().expected_damage(side, number)
}

fn is_under(fight: &DuelFight, side: Side, id: &str) -> bool {
    fight
        .battle()
        .statuses(Holder::Creature(side, fight.battle().team(side).active_slot()))
        .any(|it| Some(it.status.id) == StatusId::new(id))
}

#[test]
fn every_boss_announces_an_intent_and_the_last_ones_have_a_second_phase() {
    let intents = |fight: &DuelFight| {
        fight
            .battle()
            .statuses(Holder::Creature(Side::Second, 0))
            .filter(|it| it.status.intent.is_some())
            .count()
    };
    let bosses: Vec<_> = GauntletData::builtin().bosses().collect();
    assert_eq!(bosses.len(), 9);
    for (number, boss) in bosses.iter().enumerate() {
        assert_eq!(intents(&after(&boss.name, 100, &[])), 1, "{}", boss.name);
        assert_eq!(
            intents(&after(&boss.name, 45, &[TAP])),
            1 + usize::from(number >= 6),
            "{}",
            boss.name
        );
    }
}

#[test]
fn old_bramble_heals_unless_he_ails_or_is_uprooted() {
    let start = health(&after("Old Bramble", 60, &[]), Side::Second);
    let heals = |last| {
        health(&after("Old Bramble", 60, &[Guard, Guard, Guard, last]), Side::Second) > start
    };
    assert_eq!([Guard, NEEDLE, TAP].map(heals), [true, false, false]);
}

#[test]
fn a_switch_escapes_mother_mires_gulp() {
    let [stayed, switched] = [Guard, Switch(1)]
        .map(|last| health(&after("Mother Mire", 100, &[Guard, Guard, Guard, last]), Side::First));
    assert!(switched > stayed + 300, "{switched} {stayed}");
}

#[test]
fn a_heavy_hit_scatters_the_hive_regents_swarm() {
    let stage = |last| {
        after("Hive Regent", 100, &[Guard, Guard, Guard, last])
            .battle()
            .fighter(Side::Second)
            .stage(Stat::Attack)
    };
    assert_eq!([TAP, SLAM].map(stage), [1, 0]);
}

#[test]
fn a_guard_turns_the_forge_tyrants_meltdown_into_an_ordinary_blow() {
    let blow = |last| {
        let mut fight = after("Forge Tyrant", 100, &[TAP; 3]);
        fight.play(last).unwrap();
        damage(&fight, Side::Second, TAP)
    };
    let ordinary = damage(&after("Forge Tyrant", 100, &[]), Side::Second, TAP);
    assert_eq!(blow(Guard), ordinary);
    assert!(blow(TAP) * 10 > ordinary * 29);
}

#[test]
fn heavy_attacks_reach_the_gale_marshal_only_once_it_has_landed() {
    let [soaring, landed] = [0, 2].map(|turns| after("Gale Marshal", 100, &vec![Guard; turns]));
    assert_eq!(damage(&soaring, Side::First, SLAM), 0);
    assert!(damage(&landed, Side::First, SLAM) > 3 * damage(&landed, Side::First, NEEDLE));
}

#[test]
fn light_attacks_sweep_the_dune_colossus_sand_off() {
    let [bare, mantled] = [0, 4]
        .map(|turns| damage(&after("Dune Colossus", 100, &vec![Guard; turns]), Side::First, TAP));
    assert!(mantled * 10 > bare * 28, "{mantled} {bare}");
}

#[test]
fn a_switch_lifts_the_eclipse_queens_doom() {
    let is_doomed = |last| {
        is_under(
            &after("Eclipse Queen", 100, &[Guard, Guard, Guard, Guard, Guard, last]),
            Side::First,
            "doom",
        )
    };
    assert_eq!([Guard, Switch(1)].map(is_doomed), [true, false]);
}

#[test]
fn the_pale_monarch_freezes_only_the_tired() {
    let is_chilled = |energy| {
        let mut fight = after("Pale Monarch", 100, &[]);
        fight = fight.arranged(|battle| battle.set_condition(Side::First, 0, 900, energy)).unwrap();
        for action in [TAP, Action::Attack(0)].repeat(4) {
            fight.play(action).unwrap();
        }
        is_under(&fight, Side::First, "chill")
    };
    assert_eq!([20, 200].map(is_chilled), [true, false]);
}

#[test]
fn a_heavy_hit_stops_the_hourglass_wyrm_from_turning_time_back() {
    let start = health(&after("Hourglass Wyrm", 70, &[]), Side::Second);
    let heals =
        |last| health(&after("Hourglass Wyrm", 70, &[Guard, Guard, last]), Side::Second) > start;
    assert_eq!([NEEDLE, SLAM].map(heals), [true, false]);
}
