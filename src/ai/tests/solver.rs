use crate::ai::{Level, Solver, assess};
use crate::battle::duel::{Action, Battle};
use crate::battle::{Outcome, Stream};
use crate::content::Catalogue;
use crate::model::{Creature, PerSide, Side};
use proptest::collection::vec;
use proptest::prelude::*;

use super::exact::Exact;
use super::{classic, creature, start};

#[track_caller]
fn assert_solved(first: Creature, second: Creature) {
    let (setup, solver) = (classic(first, second), Solver::default());
    let exact = Exact::new(start(&setup, 1));
    let truths = PerSide::from_fn(|side| exact.chances(side));
    let stride = exact.positions.len().div_ceil(60);
    for (number, battle) in exact.positions.iter().enumerate().step_by(stride) {
        let assessment = assess(battle, &solver);
        // A duel that may outlast the turn limit is not left to the table.
        if assessment.is_estimate() {
            assert!(is_very_slow(battle), "{setup:?}");
            continue;
        }
        for &(action, truth) in &truths[battle.mover()][number] {
            let chance = assessment.after(action).unwrap()[battle.mover()];
            assert!(
                (chance - truth).abs() < 0.002,
                "{chance} for {truth}: {action:?} in {battle:?}"
            );
        }
    }
}

fn is_very_slow(battle: &Battle) -> bool {
    let mut attacks = battle.setup().creatures().flat_map(|creature| &creature.attacks);
    attacks.any(|attack| attack.power > 0 && (attack.accuracy < 30 || attack.difficulty > 4))
}

fn small_creature() -> impl Strategy<Value = Creature> {
    let accuracy = prop_oneof![1 => Just(0), 2 => Just(100), 5 => 20..100_u32];
    let attacks = vec((0..8_u32, accuracy, 0..9_u32), 0..=3);
    (1..=9_u32, 0..=21_u32, attacks)
        .prop_map(|(health, energy, attacks)| creature(health, energy, &attacks))
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn small_duels_agree_with_brute_force(first in small_creature(), second in small_creature()) {
        assert_solved(first, second);
    }
}

#[test]
fn awkward_duels_agree_with_brute_force() {
    let plain = || creature(9, 20, &[(2, 90, 1), (5, 60, 8)]);
    let awkward = [
        // No attack; none that it can pay for; none that can hit.
        creature(9, 20, &[]),
        creature(9, 20, &[(9, 100, 21)]),
        creature(9, 20, &[(9, 0, 0)]),
        // Too little energy to regain any, so its attacks run out.
        creature(9, 9, &[(4, 70, 3), (7, 50, 5)]),
        // It may wait for free; it may be forced to waste all that it regains.
        creature(9, 20, &[(0, 50, 0), (7, 80, 12)]),
        creature(9, 20, &[(0, 100, 2), (7, 80, 12)]),
        // Free and sure; free and nearly hopeless.
        creature(9, 0, &[(3, 100, 0)]),
        creature(3, 10, &[(10, 4, 0)]),
    ];
    for one in awkward {
        assert_solved(one.clone(), one.clone());
        assert_solved(plain(), one);
    }
}

#[test]
fn a_duel_that_cannot_be_won_gives_neither_side_a_chance() {
    let harmless = creature(100, 50, &[(0, 100, 0)]);
    let too_slow = creature(1_000_000, 50, &[(10, 100, 0), (30, 50, 20)]);
    for one in [harmless, too_slow] {
        let setup = classic(one.clone(), one);
        let assessment = assess(&start(&setup, 1), &Solver::default());
        assert_eq!(Side::BOTH.map(|side| assessment.win_chance(side)), [0.0; 2]);
    }
}

#[test]
fn the_turn_limit_counts_when_it_is_near() {
    let mut rules = Catalogue::builtin().classic_rules().clone();
    rules.turn_limit = 2;
    let one = creature(100, 0, &[(20, 100, 0)]);
    let setup = crate::battle::duel::BattleSetup::new(rules, vec![one.clone(), one]).unwrap();
    assert_eq!(assess(&start(&setup, 1), &Solver::default()).win_chance(Side::First), 0.0);
}

#[test]
fn huge_numbers_give_nearly_the_answer_of_small_ones() {
    let scaled = |by: u32, odd: u32| {
        let attacks = [(30 * by, 90, 4 * by + odd), (70 * by, 60, 40 * by + odd)];
        let setup =
            classic(creature(150 * by, 100 * by, &attacks), creature(130 * by, 60 * by, &attacks));
        let assessment = assess(&start(&setup, 1), &Solver::default());
        (assessment.win_chance(Side::First), assessment.is_estimate())
    };
    let ((small, small_is_estimate), (huge, huge_is_estimate)) = (scaled(1, 0), scaled(6000, 1));
    assert_eq!((small_is_estimate, huge_is_estimate), (false, true));
    assert!((small - huge).abs() < 0.03, "{small} and {huge}");
}

#[test]
fn the_answer_is_the_same_in_either_seat_and_whatever_was_solved_before() {
    let (one, other) =
        (creature(40, 30, &[(9, 80, 2), (20, 60, 11)]), creature(50, 20, &[(12, 70, 5)]));
    let (setup, reversed) = (classic(one.clone(), other.clone()), classic(other, one));
    let mut seated_second = start(&reversed, 1);
    seated_second.set_mover(Side::Second);

    let used = Solver::default();
    let second = assess(&seated_second, &used);
    let first = assess(&start(&setup, 1), &used);
    assert_eq!(first, assess(&start(&setup, 1), &Solver::default()));
    assert_eq!(first.win_chance(Side::First), second.win_chance(Side::Second));
    assert_eq!(
        first.best(),
        Some(Level::Master.choose(&seated_second, &used, &mut Stream::new(0)))
    );
}

#[test]
fn an_unaffordable_attack_is_rated_as_a_lost_turn_and_a_finished_duel_as_certain() {
    let setup =
        classic(creature(3, 0, &[(3, 100, 0), (9, 100, 1)]), creature(3, 0, &[(3, 100, 0)]));
    let (mut battle, solver) = (start(&setup, 1), Solver::default());
    let assessment = assess(&battle, &solver);
    assert_eq!((assessment.best(), assessment.margin()), (Some(Action::Attack(0)), None));
    assert_eq!(assessment.after(Action::Attack(1)), Some(PerSide::new(0.0, 1.0)));
    assert_eq!(assessment.after(Action::Guard), None);

    battle.apply(Action::Attack(0), &mut Stream::new(0), &mut ()).unwrap();
    assert_eq!(battle.outcome(), Some(Outcome::Win(Side::First)));
    let finished = assess(&battle, &solver);
    assert_eq!((finished.win_chance(Side::First), finished.best()), (1.0, None));
}
