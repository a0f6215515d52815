//! Relics, tiers and tricks.

use serde_json::{Value, json};

use super::bosses::{against, stage_of};
use super::{begun, edited, first};
use crate::ai::Level;
use crate::battle::duel::{Action, Event};
use crate::content::Catalogue;
use crate::game::DuelFight;
use crate::gauntlet::{
    Choice, ComputerPlayer, GauntletData, Kind, Modifier, Phase, Run, RunSetting, RunSetup,
};
use crate::model::limits::MAX_TRAITS;
use crate::model::{Effect, EffectKind, Factor, Side, Type};

pub const TAP: Action = Action::Attack(0);
pub const SLAM: Action = Action::Attack(1);
pub const NEEDLE: Action = Action::Attack(2);

/// A run of seed 1 whose one creature is fast and never misses, with a relic for each list of changes.
pub fn pebble_with(relics: &[Value]) -> Run {
    let afflict = json!([{"kind": "afflict", "percent": 1, "turns": 3}]);
    let attacks = json!([
        {"name": "tap", "type": "Fire", "power": 20, "accuracy": 100, "difficulty": 10},
        {"name": "slam", "power": 40, "accuracy": 100, "difficulty": 40},
        {"name": "needle", "power": 20, "accuracy": 100, "difficulty": 30, "effects": afflict},
    ]);
    let pebble =
        json!({"name": "Pebble", "health": 900, "energy": 200, "speed": 500, "attacks": attacks});
    let relic = |changes| json!({"name": "Charm", "text": "", "changes": changes});
    let mut run = begun(1);
    let party = &mut run.progress.party;
    party.team = serde_json::from_value(json!([{"creature": pebble, "health": 900}])).unwrap();
    party.relics = serde_json::from_value(relics.iter().map(relic).collect()).unwrap();
    run
}

/// Plays an action, and gives the names of what acted in it.
fn named_in(mut fight: DuelFight, action: Action) -> (Vec<String>, DuelFight) {
    let events = fight.play(action).unwrap().events.clone();
    let battle = fight.battle();
    let names = events.into_iter().filter_map(|event| {
        let Event::Acted { side, slot, source } = event else { return None };
        battle.source_name(side, slot, source).map(str::to_owned)
    });
    (names.collect(), fight)
}

fn shield_on_heavy_hits() -> Value {
    let shield = json!({"kind": "shield", "percent": 10});
    let mechanic = json!({"when": "hits", "if": ["attack heavy"], "then": [shield]});
    json!([{"kind": "mechanics", "who": "team", "mechanics": [mechanic]}])
}

#[test]
fn a_relic_is_named_when_its_mechanics_act() {
    let fight = against(&pebble_with(&[shield_on_heavy_hits()]), "Forge Tyrant");
    assert_eq!(named_in(fight.clone(), TAP).0, [""; 0]);
    let (names, fight) = named_in(fight, SLAM);
    assert_eq!(names, ["Charm"]);
    assert_eq!(fight.battle().fighter(Side::First).vitals.shield, 90);
}

#[test]
fn traits_beyond_the_limit_are_left_out() {
    let run = pebble_with(&vec![shield_on_heavy_hits(); MAX_TRAITS + 5]);
    assert_eq!(
        against(&run, "Old Bramble").battle().creature(Side::First).traits.len(),
        MAX_TRAITS
    );
}

#[test]
fn the_changes_of_format_1_alter_the_creature_itself() {
    let run = pebble_with(&[json!([
        {"kind": "scale", "who": "team", "what": "cost", "attacks": "heavy", "percent": 50},
        {"kind": "scale", "who": "team", "what": "power", "attacks": "light", "percent": 150},
        {"kind": "scale", "who": "team", "what": "accuracy", "percent": 90},
        {"kind": "scale", "who": "team", "what": "speed", "percent": 200},
        {"kind": "effect", "who": "team", "attacks": "heavy", "effect": {"kind": "stun"}},
        {"kind": "perks", "who": "team", "perks": {"thorns": 25}},
        {"kind": "untype", "who": "team"},
    ])]);
    let pebble = run.outfitted(0);
    let numbers = pebble.attacks.iter().map(|it| (it.power, it.accuracy, it.difficulty, it.kind));
    assert_eq!(
        Vec::from_iter(numbers),
        [(30, 90, 10, None), (40, 90, 20, None), (20, 90, 30, None)]
    );
    // It is heavy by what it cost before.
    assert_eq!(pebble.attacks[1].effects, [Effect::new(EffectKind::Stun, 100)]);
    assert_eq!((pebble.speed, pebble.perks.thorns, pebble.traits.len()), (1000, 25, 0));
}

#[test]
fn built_in_modifiers_act_in_a_fight_by_mechanics_alone() {
    let (data, last_tier) = (GauntletData::builtin(), Run::new(&RunSetup::new(1, usize::MAX)));
    let of_bosses = data.bosses.iter().flatten().filter_map(|plan| plan.trick.as_ref());
    let all = data.relics().iter().chain(&data.tricks).chain(&last_tier.course().tiers);
    for modifier in all.chain(of_bosses).chain(&data.start.twists) {
        for change in json!(modifier.changes).as_array().unwrap() {
            let is_allowed = match change["kind"].as_str().unwrap() {
                "scale" => change["what"] == "health",
                kind => !["perks", "effect"].contains(&kind),
            };
            assert!(is_allowed, "{}: {change}", modifier.name);
        }
    }
}

#[test]
fn each_relic_has_art_and_changes_a_fight_or_a_dial() {
    let starts = [Kind::Duel, Kind::Battle, Kind::Skirmish].map(|kind| {
        first(|run| run.phase() == Phase::Muster && run.stage().is_some_and(|it| it.kind == kind))
    });
    let effects = |relics: &[Modifier]| {
        starts.clone().map(|mut run| {
            run.progress.party.relics = relics.to_vec();
            run.choose(Choice::Member(0)).unwrap();
            let settings = [RunSetting::Mending, RunSetting::Revival, RunSetting::Training]
                .map(|setting| run.setting(setting));
            (run.fight().cloned(), settings, run.income(100), run.reroll_price())
        })
    };
    let (relics, without) = (GauntletData::builtin().relics(), effects(&[]));
    assert!(relics.len() >= 70);
    for relic in relics {
        assert!(Catalogue::builtin().sprite(&relic.icon).is_some(), "{}", relic.name);
        assert!(effects(std::slice::from_ref(relic)) != without, "{} does nothing", relic.name);
    }
}

#[test]
fn all_relics_together_keep_within_the_rules() {
    let relics = json!(GauntletData::builtin().relics());
    let mut run = edited(&begun(1), |file| file["progress"]["party"]["relics"] = relics).unwrap();
    ComputerPlayer(Level::Random).finish(&mut run).unwrap();
    assert!(Run::read(run.to_json().as_bytes()).is_ok());
}

#[test]
fn the_best_factor_counts_an_immunity_that_a_mechanic_gives() {
    let rule = json!({"kind": "rule", "rule": "immune"});
    let mechanic = json!({"when": "always", "if": ["attack Fire"], "then": [rule]});
    let fireproof = json!([{"kind": "mechanics", "who": "foes", "mechanics": [mechanic]}]);
    let best = |run: Run| run.best_factors(&stage_of("Old Bramble"), 0).unwrap()[Side::First];
    assert_eq!(
        [pebble_with(&[]), pebble_with(&[fireproof])].map(best),
        [Factor::DOUBLE, Factor::NEUTRAL]
    );
}

#[test]
fn the_eclipse_turns_the_chart_over() {
    let chart = begun(1).chart(&stage_of("Eclipse Queen"));
    let cells = [(Type::Fire, Type::Grass), (Type::Fire, Type::Water), (Type::Psychic, Type::Dark)];
    let factors = cells.map(|(attacker, defender)| chart.cell(attacker, defender));
    assert_eq!(factors, [Factor::HALF, Factor::DOUBLE, Factor::DOUBLE]);
}
