//! The gauntlet: its data, and its rules between fights.

mod bosses;
mod files;
mod modifiers;
mod records;
mod stops;
mod story;

use std::collections::HashSet;

use crate::ai::Level;
use crate::battle::Outcome;
use crate::content::Catalogue;
use crate::game::{Fight, Player};
use crate::gauntlet::{
    ATTACK_SLOTS, BestRuns, Choice, ComputerPlayer, GauntletData, GauntletRuns, Kind, Phase,
    RACK_SIZE, Run, RunSetting, RunSetup, Stop, Stored, Summary, TEAM_SIZE,
};
use crate::lab::{self, Series};
use crate::model::{Creature, Side};
use serde_json::{Value, json};

/// A run on the map before its first stage.
fn begun(seed: u64) -> Run {
    let mut run = Run::new(&RunSetup::new(seed, 1));
    run.choose(Choice::Starter(0)).unwrap();
    run
}

/// Every state of a run from there on. It chooses at random, with a team that is kept strong enough
/// to win, so that no test depends on the balance.
fn states_after(run: Run) -> impl Iterator<Item = Run> {
    std::iter::successors(Some(run), |run| {
        let mut next = Some(run).filter(|run| !run.is_over())?.clone();
        if next.phase() == Phase::Map {
            let party = &mut next.progress.party;
            let weak = party.team.iter_mut().filter(|member| member.creature.health < 3000);
            weak.for_each(|member| member.resize(3000, 1000));
            if party.weapons[0].damage.low() < 500 {
                party.temper(1000);
            }
        }
        let level = if next.fight().is_some() { Level::Greedy } else { Level::Random };
        ComputerPlayer(level).step(&mut next).unwrap();
        Some(next)
    })
}

fn states(seed: u64) -> impl Iterator<Item = Run> {
    states_after(Run::new(&RunSetup::new(seed, 1)))
}

/// The first state of the runs from seed 0 on that is wanted.
fn first(wanted: impl Fn(&Run) -> bool) -> Run {
    (0..50).flat_map(states).find(wanted).unwrap()
}

fn is_at(run: &Run, kind: Kind) -> bool {
    matches!(run.phase(), Phase::Fight { .. }) && run.stage().is_some_and(|it| it.kind == kind)
}

/// The run that its file gives after a change.
fn edited(run: &Run, edit: impl FnOnce(&mut Value)) -> Result<Run, String> {
    let mut file: Value = serde_json::from_str(&run.to_json()).unwrap();
    edit(&mut file);
    Run::read(file.to_string().as_bytes()).map_err(|refusal| refusal.to_string())
}

/// A run with a full team that is offered just this.
fn offered(reward: Value) -> Run {
    let run = first(|run| {
        run.phase() == Phase::Spoils && run.stop().is_none() && run.party().team.len() == TEAM_SIZE
    });
    edited(&run, |file| file["progress"]["offers"] = json!([reward])).unwrap()
}

#[test]
fn every_map_has_twelve_floors_with_a_choice_on_each_and_a_boss_to_end_each_act() {
    for seed in 0..40 {
        let run = Run::new(&RunSetup::new(seed, 1 + seed as usize % 10));
        assert_eq!(run.course().floors().count(), 12);
        for act in &run.course().acts {
            let (boss, floors) = act.floors.split_last().unwrap();
            assert!(
                matches!(&boss[..], [stage] if stage.kind == Kind::Boss && stage.trick.is_some())
            );
            let stops: Vec<_> = floors.concat().iter().map(|stage| stage.stop.unwrap()).collect();
            assert!([Stop::Camp, Stop::Shop, Stop::Event].iter().all(|stop| stops.contains(stop)));
            assert!(floors.concat().iter().all(|stage| stage.prizes.len() == 3));
            for pair in floors.windows(2) {
                assert!(pair[0].iter().all(|stage| stage.exits.len() == 2));
                let reached: HashSet<_> = pair[0].iter().flat_map(|stage| &stage.exits).collect();
                assert_eq!(reached.len(), pair[1].len());
            }
        }
        for stage in run.course().floors().flatten() {
            let foes = run.foes(stage);
            assert_eq!(foes.iter().map(|foe| &foe.name).collect::<HashSet<_>>().len(), foes.len());
            let names = foes.iter().map(|foe| &foe.name).chain([&stage.backdrop]);
            names.for_each(|name| assert!(Catalogue::builtin().sprite(name).is_some(), "{name}"));
        }
    }
}

#[test]
fn a_reward_is_tried_only_on_stages_that_a_path_leads_to() {
    for run in (0..3).flat_map(states).filter(|run| run.phase() == Phase::Spoils) {
        let (floors, mut last) =
            (Vec::from_iter(run.course().floors()), vec![run.stage().unwrap()]);
        let mut reached = Vec::new();
        for floor in &floors[run.route().len()..] {
            let leads =
                |lane| last.iter().any(|it| it.kind == Kind::Boss || it.exits.contains(&lane));
            last = (0..floor.len()).filter(|&lane| leads(lane)).map(|lane| &floor[lane]).collect();
            reached.extend(last.clone());
        }
        let is_reached = |stage| reached.iter().any(|&it| std::ptr::eq(it, stage));
        assert!(run.trial_stages().all(|(_, stage)| is_reached(stage)));
        assert_eq!(run.stages_in_reach().len(), reached.len());
    }
}

#[test]
fn every_creature_is_met_and_offered_with_either_ability_and_no_item() {
    let (mut met, mut offered) = (HashSet::new(), HashSet::new());
    for seed in 0..40 {
        let run = Run::new(&RunSetup::new(seed, 1));
        let course = run.course();
        let is_boss = |name| GauntletData::builtin().bosses().any(|boss| boss.name == name);
        let choices = |creature: &Stored<Creature>| {
            assert_eq!(creature.item(), None);
            (creature.name.clone(), creature.ability().unwrap().name.clone())
        };
        let foes = course.floors().flatten().flat_map(|stage| &stage.foes);
        met.extend(foes.filter(|foe| !is_boss(foe.name.clone())).map(choices));
        offered.extend(course.stock.recruits.iter().map(choices));
        offered.extend(course.starters.iter().map(|starter| choices(&starter.creature)));
    }
    let classic = ["Charizard", "Machamp", "Flareon"];
    assert_eq!(offered.len(), 2 * (Catalogue::builtin().creatures().len() - classic.len()));
    assert_eq!(met, offered);
}

#[test]
fn opponents_grow_smarter_by_act_and_by_tier() {
    let bosses = |tier| {
        let run = Run::new(&RunSetup::new(1, tier));
        let acts = run.course().acts.iter();
        acts.map(|act| act.floors.last().unwrap()[0].level.unwrap().0).collect::<Vec<_>>()
    };
    assert_eq!(bosses(1), [Level::Greedy, Level::Tactician, Level::Master]);
    assert_eq!(bosses(10), [Level::Tactician, Level::Master, Level::Master]);
}

#[test]
fn wounds_carry_into_a_fight_with_the_chosen_lead_first() {
    let mut run = first(|run| {
        let is_battle = run.stage().is_some_and(|stage| stage.kind == Kind::Battle);
        let is_hurt = run.party().team.get(1).is_some_and(|member| member.fitness() < 1.0);
        run.phase() == Phase::Muster && is_battle && is_hurt
    });
    let team = run.party().team.clone();
    run.choose(Choice::Member(1)).unwrap();
    let Some(Fight::Duel(fight)) = run.fight() else { panic!("no battle began") };
    let battle = fight.battle();
    let healths: Vec<_> =
        battle.team(Side::First).fighters().iter().map(|it| it.vitals.health).collect();
    assert_eq!(healths[..2], [team[1].health, team[0].health]);
    assert_eq!(battle.creature(Side::First).name, team[1].creature.name);
}

#[test]
fn after_a_win_the_standing_mend_the_fallen_get_up_and_a_boss_heals_all() {
    let mut seen = HashSet::new();
    for mut run in (0..2).flat_map(states) {
        let Some(Fight::Duel(mut fight)) = run.fight().filter(|_| !run.is_over()).cloned() else {
            continue;
        };
        // A lead with a point of health and no energy falls.
        if fight.battle().team(Side::First).bench().count() > 0 && run.floor() > 4 {
            *fight = fight.arranged(|battle| battle.set_condition(Side::First, 0, 1, 0)).unwrap();
        }
        fight.players.0[0] = Player::Computer(Level::Greedy);
        while let Some(action) = fight.computer_choice() {
            fight.play(action).unwrap();
        }
        let is_boss = is_at(&run, Kind::Boss);
        run.track(Fight::Duel(fight.clone()));
        run.settle();
        let battle = fight.battle();
        let fighters = battle.team(Side::First).fighters().iter();
        for fighter in fighters.filter(|_| run.phase() != Phase::Lost) {
            let name = &battle.creature_of(fighter).name;
            let member = run.party().team.iter().find(|it| it.creature.name == *name).unwrap();
            let (full, left) = (member.creature.health, fighter.vitals.health);
            let expected = match left {
                _ if is_boss => full,
                0 => full * run.setting(RunSetting::Revival) / 100,
                _ => left + full * run.setting(RunSetting::Mending) / 100,
            };
            assert_eq!(member.health, expected.min(full));
            seen.insert((is_boss, left == 0));
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_draw_ends_the_run() {
    let run = first(|run| is_at(run, Kind::Duel));
    let mut run = edited(&run, |file| file["fight"]["rules"]["turn_limit"] = 1.into()).unwrap();
    ComputerPlayer(Level::Random).step(&mut run).unwrap();
    assert_eq!(run.fight().unwrap().outcome(), Some(Outcome::Draw));
    assert_eq!(run.phase(), Phase::Lost);
}

#[test]
fn a_recruit_takes_a_place_in_a_full_team() {
    let attacks = json!([{"name": "roll", "power": 30, "accuracy": 95, "difficulty": 10}]);
    let pebble =
        json!({"name": "Pebble", "health": 9, "energy": 9, "speed": 9, "attacks": attacks});
    let mut run = offered(json!({"kind": "recruit", "creature": pebble}));
    let before = run.clone();
    run.choose(Choice::Offer(0)).unwrap();
    run.go_back();
    assert!(run == before);
    run.choose(Choice::Offer(0)).and_then(|()| run.choose(Choice::Member(2))).unwrap();
    let mut expected = before.summary().team;
    expected[2] = "Pebble".into();
    assert_eq!(run.summary().team, expected);
}

#[test]
fn an_attack_beyond_the_slots_takes_the_place_of_a_chosen_one() {
    let attack = |name: &str| json!({"name": name, "power": 30, "accuracy": 95, "difficulty": 10});
    let run = offered(json!({"kind": "attack", "attack": attack("new")}));
    let known = ["a", "b", "c", "d", "e"].map(attack);
    for (count, expected) in [(ATTACK_SLOTS - 1, "a b c d new"), (ATTACK_SLOTS, "a c d e new")] {
        let teach = |file: &mut Value| {
            file["progress"]["party"]["team"][0]["creature"]["attacks"] = json!(known[..count]);
        };
        let mut run = edited(&run, teach).unwrap();
        run.choose(Choice::Offer(0)).and_then(|()| run.choose(Choice::Member(0))).unwrap();
        assert_eq!(run.choose(Choice::Forget(1)).is_ok(), count == ATTACK_SLOTS);
        let names = run.party().team[0].creature.attacks.iter().map(|it| it.name.as_str());
        assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_weapon_pushes_the_weakest_off_a_full_rack() {
    let weapon = |name: &str, damage: u32| json!({"name": name, "damage": [damage, damage]});
    let run = offered(json!({"kind": "weapon", "weapon": weapon("new", 50)}));
    let rack: [_; RACK_SIZE] = [weapon("a", 30), weapon("b", 10), weapon("c", 20)];
    let mut run = edited(&run, |file| file["progress"]["party"]["weapons"] = json!(rack)).unwrap();
    run.choose(Choice::Offer(0)).unwrap();
    let names: Vec<_> = run.party().weapons.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["a", "new", "c"]);
}

#[test]
fn hints_come_one_at_a_time_and_only_to_a_newcomer() {
    assert!(states(1).all(|run| run.hint().is_none()));
    let taught = states_after(Run::new(&RunSetup::new(1, 1)).teaching());
    let hints: Vec<_> = taught.filter_map(|run| run.hint().map(str::to_owned)).collect();
    assert!(hints.len() >= 6 && hints.iter().all(|hint| hint.len() <= 72));
    assert_eq!(hints.iter().collect::<HashSet<_>>().len(), hints.len());
}

#[test]
fn records_rank_runs_open_tiers_and_count_tries() {
    let base = Run::new(&RunSetup::daily("2026-12-25")).summary();
    let run = |cleared, turns| Summary { won: cleared == 12, cleared, turns, ..base.clone() };
    let mut records = BestRuns::default();
    let places = [run(5, 90), run(5, 80), run(3, 10)].map(|summary| records.add(summary));
    assert_eq!((places, records.unlocked()), ([Some(1), Some(1), Some(3)], 1));
    assert_eq!((records.add(run(12, 300)), records.unlocked()), (Some(1), 2));
    assert_eq!([records.tries("2026-12-25"), records.tries("2026-12-26")], [4, 0]);
    assert_eq!((0..7).map(|_| records.add(run(0, 1))).last(), Some(None));
    assert_eq!(BestRuns::read(records.to_json().as_bytes()), Ok(records));
}

#[test]
fn a_random_player_almost_never_wins() {
    let runs = GauntletRuns {
        level: Level::Random,
        route: Level::Random,
        tier: 1,
        starter: None,
        assesses_openings: false,
    };
    let findings = lab::run(runs, Series::new(1, 300)).unwrap();
    assert!(findings.tally.wins(Side::First) < 6);
    assert_eq!(findings.starters.len(), GauntletData::builtin().starters().len());
    assert_eq!(findings.lost_at.values().sum::<u64>(), findings.tally.wins(Side::Second));
}
