//! The built-in skirmish presets are close fights.

use arena::ai::Strategy;
use arena::content::Catalogue;
use arena::lab::{self, Series, Skirmishes};
use arena::model::Side;

#[test]
fn the_default_strategy_wins_each_preset_about_half_the_time() {
    for preset in Catalogue::builtin().skirmish_presets() {
        let skirmishes = Skirmishes::new(preset.rules, Strategy::default()).unwrap();
        let rate = lab::run(skirmishes, Series::new(1, 6000)).unwrap().win_rate(Side::First).value;
        assert!((0.45..=0.55).contains(&rate), "{}: {rate}", preset.name);
    }
}

#[test]
fn the_presets_start_with_the_default_and_run_from_a_champion_to_a_horde() {
    let presets = Catalogue::builtin().skirmish_presets();
    assert_eq!(&presets[0].rules, Catalogue::builtin().skirmish_rules());
    let enemies: Vec<_> = presets.iter().map(|preset| preset.rules.enemies).collect();
    assert_eq!(enemies, [5, 1, 3, 4, 7, 10, 30]);
}
