//! The built-in skirmish presets are close fights, and those with roles call for different play.

use std::collections::HashSet;

use arena::ai::Strategy;
use arena::content::{Catalogue, SkirmishPreset};
use arena::lab::{self, Series, Skirmishes};
use arena::model::Side;

fn presets(has_traits: bool) -> Vec<SkirmishPreset> {
    let all = Catalogue::builtin().skirmish_presets();
    all.into_iter().filter(|preset| preset.rules.has_traits() == has_traits).collect()
}

fn rate(preset: &SkirmishPreset, strategy: Strategy, fights: u64) -> f64 {
    let skirmishes = Skirmishes::new(preset.rules.clone(), strategy).unwrap();
    lab::run(skirmishes, Series::new(1, fights)).unwrap().win_rate(Side::First).value
}

#[test]
fn the_default_strategy_wins_each_plain_preset_about_half_the_time() {
    for preset in presets(false) {
        let rate = rate(&preset, Strategy::default(), 6000);
        assert!((0.45..=0.55).contains(&rate), "{}: {rate}", preset.name);
    }
}

#[test]
fn the_presets_start_with_the_default_and_run_from_a_champion_to_a_horde() {
    let first = &Catalogue::builtin().skirmish_presets()[0];
    assert_eq!(&first.rules, Catalogue::builtin().skirmish_rules());
    let enemies: Vec<_> = presets(false).iter().map(|preset| preset.rules.enemies).collect();
    assert_eq!(enemies, [5, 1, 3, 4, 7, 10, 30]);
}

#[test]
fn with_roles_the_best_simple_strategy_differs_and_the_planner_beats_it() {
    let mut winners = HashSet::new();
    for preset in presets(true) {
        let simple = Strategy::ALL.iter().copied().filter(|&it| it != Strategy::Planner);
        let rates = simple.map(|strategy| (strategy, rate(&preset, strategy, 200)));
        let (winner, best) = rates.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let planned = rate(&preset, Strategy::Planner, 16);
        assert!(best > 0.2 && planned >= best + 0.1, "{}: {planned} to {best}", preset.name);
        winners.insert(winner);
    }
    assert!(winners.len() >= 3, "{winners:?}");
}
