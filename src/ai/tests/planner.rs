use crate::ai::{Commander, Strategy, assess_command, assess_skirmish};
use crate::battle::DiceSeed;
use crate::battle::skirmish::{Command, Skirmish, Targeting, Who};
use crate::content::Catalogue;
use crate::lab::{self, Series, Skirmishes};
use crate::model::{Side, SkirmishRules, Span, Switch};
use proptest::prelude::{prop_oneof, proptest};

use super::assert_coherent;
use crate::battle::tests::span;

#[test]
fn the_planner_wins_at_least_88_in_100() {
    let rules = Catalogue::builtin().skirmish_rules().clone();
    let tally = lab::run(Skirmishes::new(rules, Strategy::Planner).unwrap(), Series::new(1, 150));
    let rate = tally.unwrap().win_rate(Side::First);
    assert!(rate.value >= 0.88, "{rate:?}");
}

#[test]
fn the_planner_is_far_ahead_in_every_plain_close_fight_with_a_choice() {
    let presets = Catalogue::builtin().skirmish_presets();
    for preset in presets.iter().filter(|it| it.rules.enemies > 1 && !it.rules.has_traits()) {
        let wins = |strategy| {
            let skirmishes = Skirmishes::new(preset.rules.clone(), strategy).unwrap();
            lab::run(skirmishes, Series::new(1, 40)).unwrap().wins(Side::First)
        };
        let (planned, simple) = (wins(Strategy::Planner), wins(Strategy::LowestHealth));
        assert!(planned >= simple + 4, "{}: {planned} to {simple}", preset.name);
    }
}

#[test]
fn a_sure_win_a_sure_loss_and_a_sure_draw_are_seen() {
    let chances = |enemy_health, enemy_damage| {
        let mut rules = Catalogue::builtin().skirmish_rules().clone();
        rules.enemy_health = Span::exactly(enemy_health);
        rules.enemy_damage = Span::exactly(enemy_damage);
        let assessment =
            assess_skirmish(&Skirmish::new(&rules, &mut DiceSeed::new(1).opening()).unwrap());
        Side::BOTH.map(|side| assessment.win_chance(side))
    };
    assert_eq!(chances(100, 0), [1.0, 0.0]);
    assert_eq!(chances(1000, 1000), [0.0, 1.0]);
    assert_eq!(chances(1_000_000, 0), [0.0, 0.0]);
}

fn standoff() -> SkirmishRules {
    let presets = Catalogue::builtin().skirmish_presets();
    presets.into_iter().find(|preset| preset.name == "Standoff").unwrap().rules
}

#[test]
fn each_commander_holds_off_a_simple_hero_better_than_the_one_before() {
    let hero_wins = |(commander, fights)| {
        let skirmishes = Skirmishes::new(standoff(), Strategy::LowestTotal).unwrap();
        let tally = lab::run(skirmishes.commanded_by(commander), Series::new(1, fights)).unwrap();
        tally.win_rate(Side::First).value
    };
    let commanders = [(Commander::Random, 300), (Commander::Greedy, 300), (Commander::Planner, 12)];
    let rates = commanders.map(hero_wins);
    assert!(rates.is_sorted_by(|weaker, stronger| *weaker > stronger + 0.05), "{rates:?}");
}

#[test]
fn the_commander_sees_an_order_that_ends_the_fight() {
    let dice_seed = DiceSeed::new(1);
    let mut skirmish = Skirmish::new(&standoff(), &mut dice_seed.opening()).unwrap();
    skirmish.set_commanded(true);
    while skirmish.combatant(Who::Hero).vitals.shield > 5 || !skirmish.awaits_command() {
        let dice = &mut dice_seed.combat(skirmish.rounds());
        if skirmish.command(Command::Wait, dice, &mut ()).is_err() {
            skirmish.apply(skirmish.living()[1], dice, &mut ()).unwrap();
        }
    }
    skirmish.set_hero_health(1);
    let assessment = assess_command(&skirmish);
    assert_eq!((assessment.mover(), assessment.win_chance(Side::Second)), (Side::Second, 1.0));
    assert_eq!(assessment.after(Command::Order(4)).unwrap()[Side::Second], 1.0);
    assert_eq!(assessment.choices().len(), skirmish.commands().len());
    assert_eq!(assess_skirmish(&skirmish).best(), None);
}

#[test]
fn a_target_whose_answer_is_fatal_has_no_chance() {
    let mut rules = Catalogue::builtin().skirmish_rules().clone();
    rules.switches.set(Switch::Crits, false);
    [rules.hero_health, rules.hero_shield, rules.enemy_damage] = [100, 0, 100].map(Span::exactly);
    let skirmish = Skirmish::new(&rules, &mut DiceSeed::new(1).opening()).unwrap();
    assert_eq!(assess_skirmish(&skirmish).win_chance(Side::First), 0.0);
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn any_skirmish_gets_a_living_target_and_a_coherent_assessment(
        enemies in prop_oneof![1..=8_usize, 1..=100_usize],
        (hero_health, enemy_health, enemy_damage) in (span(1), span(1), span(0)),
        switches: [bool; 5],
        rounds in 0..4_u32,
        seed: u64,
    ) {
        let mut rules = Catalogue::builtin().skirmish_rules().clone();
        (rules.enemies, rules.hero_health) = (enemies, hero_health);
        (rules.enemy_health, rules.enemy_damage) = (enemy_health, enemy_damage);
        Switch::ALL.iter().zip(switches).for_each(|(&switch, on)| rules.switches.set(switch, on));
        let dice_seed = DiceSeed::new(seed);
        let mut skirmish = Skirmish::new(&rules, &mut dice_seed.opening())?;
        while skirmish.rounds() < rounds && skirmish.outcome().is_none() {
            let target = Strategy::Planner.choose(&skirmish, &mut dice_seed.choices(skirmish.rounds()));
            skirmish.apply(target, &mut dice_seed.combat(skirmish.rounds()), &mut ())?;
        }
        let allowed = (0..skirmish.enemies()).filter(|&target| skirmish.check(target).is_ok());
        assert_coherent(&assess_skirmish(&skirmish), allowed);
    }
}
