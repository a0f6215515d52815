//! Reviews: grades, and the split of a fight's swing.

use crate::ai::{Level, Strategy, assess};
use crate::battle::DiceSeed;
use crate::battle::duel::Action;
use crate::content::Catalogue;
use crate::game::{Choice, DuelFight, Fight, Player, SkirmishFight};
use crate::model::Side;
use crate::record::tests::{classic, play, skirmish, teams};
use crate::record::{Ending, Grade, Review};

const SEISMIC_TOSS: Action = Action::Attack(1);
const CUT: Action = Action::Attack(2);

fn review(fight: impl Into<Fight>) -> Review {
    Review::of(&fight.into(), |_| true).unwrap()
}

/// One test for all that is solved, as solving the pair takes most of its time.
#[test]
fn a_classic_duel_is_graded_by_its_solution() {
    let first = classic([Player::Human, Player::Computer(Level::Master)], 3);
    let from = |energy| {
        let arranged = first.clone().arranged(|at| at.set_condition(Side::First, 0, 200, energy));
        arranged.unwrap()
    };
    let judged = |mut fight: DuelFight, action| {
        fight.play(action).unwrap();
        review(fight).moves[0]
    };

    let (toss, cut) = (judged(from(120), SEISMIC_TOSS), judged(from(120), CUT));
    assert_eq!((toss.grade, toss.better, toss.by_choice), (Some(Grade::Best), None, 0.0));
    assert_eq!((cut.grade, cut.better), (Some(Grade::Blunder), Some(Choice::Action(SEISMIC_TOSS))));
    assert!(
        (cut.best_worth - 0.6304).abs() < 0.002 && (cut.worth - 0.4455).abs() < 0.002,
        "{cut:?}"
    );

    let unaffordable = judged(from(59), SEISMIC_TOSS);
    let worth = assess(&from(59).battle(), &first.solver).after(SEISMIC_TOSS).unwrap();
    assert!(unaffordable.grade > Some(Grade::Best), "{unaffordable:?}");
    assert_eq!(unaffordable.worth, worth[Side::First]);

    assert_eq!(judged(from(0), Action::Pass).grade, None);
    assert_eq!(judged(from(5), CUT).grade, None);

    for seed in 0..20 {
        let mut fight = first.rematch(DiceSeed::new(seed));
        fight.players[Side::First] = Player::Computer(Level::Random);
        let review = review(play(fight, usize::MAX));
        assert!(!review.is_estimate);
        assert!(review.split().choices[Side::Second].abs() < 1e-6, "master gives nothing away");
        check_sums(&review);
    }
}

#[test]
fn the_parts_of_an_estimated_swing_add_up_too() {
    let fights = [
        play(teams(2, 5), usize::MAX),
        play(teams(3, 6), 4),
        play(teams(1, 7), 0),
        play(skirmish(Strategy::Random, 8), usize::MAX),
    ];
    fights.into_iter().map(review).for_each(|review| check_sums(&review));
}

#[test]
fn noise_is_neither_a_mistake_nor_a_cost() {
    let Fight::Skirmish(fight) = play(skirmish(Strategy::Planner, 2), usize::MAX) else { panic!() };
    let review = review(*fight.clone());
    for ((before, _), judged) in fight.history().zip(&review.moves) {
        if judged.loss() <= crate::ai::assess_skirmish(&before).noise() {
            assert!(judged.grade <= Some(Grade::Good) && judged.better.is_none(), "{judged:?}");
            assert_eq!(judged.by_choice, 0.0);
        }
    }
    assert_eq!(review.count(Side::First, Grade::Blunder), 0);
}

#[test]
fn the_planner_makes_no_blunder_where_shields_grow_back() {
    let presets = Catalogue::builtin().skirmish_presets();
    let phalanx = presets.into_iter().find(|preset| preset.name == "Phalanx").unwrap().rules;
    let fight = SkirmishFight::new(phalanx, Player::Computer(Strategy::Planner), DiceSeed::new(1));
    assert_eq!(review(play(fight.unwrap(), usize::MAX)).count(Side::First, Grade::Blunder), 0);
}

#[test]
fn the_turning_point_is_the_greatest_swing_towards_the_result() {
    let review = review(play(skirmish(Strategy::LowestHealth, 7), usize::MAX));
    let towards = if review.ending == Ending::Won { 1.0 } else { -1.0 };
    let pull = |step: usize| (review.chances[step + 1] - review.chances[step]) * towards;
    let turning = pull(review.turning_point().unwrap());
    assert!((0..review.moves.len()).all(|step| pull(step) <= turning + 1e-12), "{review:?}");
}

#[test]
fn a_hopeless_fight_has_no_turning_point() {
    let mut crowd = Catalogue::builtin().skirmish_rules().clone();
    crowd.enemies = 30;
    let fight =
        SkirmishFight::new(crowd, Player::Computer(Strategy::Random), DiceSeed::new(1)).unwrap();
    assert_eq!(review(play(fight.wounded(1), usize::MAX)).turning_point(), None);
}

#[test]
fn a_review_can_be_cancelled() {
    assert_eq!(Review::of(&play(skirmish(Strategy::Random, 1), 9), |done| done < 3), None);
}

#[track_caller]
fn check_sums(review: &Review) {
    let (split, points) = (review.split(), review.split().points());
    let parts = split.choices.0.iter().sum::<f64>() + split.dice;
    assert!((split.start + parts - split.end).abs() < 1e-9, "{split:?}");
    assert_eq!(points.start + points.choices.0.iter().sum::<i32>() + points.dice, points.end);
    assert!((f64::from(points.dice) - split.dice * 100.0).abs() <= 2.0, "{points:?}");
}
