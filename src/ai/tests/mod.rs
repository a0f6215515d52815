//! The computer's players, and the win chances that they see.

mod exact;
mod planner;
mod solver;
mod teams;

use crate::ai::Assessment;
use crate::battle::DiceSeed;
use crate::battle::duel::{Battle, BattleSetup};
use crate::content::Catalogue;
use crate::model::{Attack, Creature, PerSide, Side};

/// A creature whose attacks are `(power, accuracy, difficulty)`.
fn creature(health: u32, energy: u32, attacks: &[(u32, u32, u32)]) -> Creature {
    let attack = |&(power, accuracy, cost): &_| Attack::new("attack", power, accuracy, cost);
    Creature::new("creature", health, energy, 1, attacks.iter().map(attack).collect())
}

fn classic(first: Creature, second: Creature) -> BattleSetup {
    BattleSetup::new(Catalogue::builtin().classic_rules().clone(), vec![first, second]).unwrap()
}

/// The setup's first `size` creatures, to move, against the rest.
fn start(setup: &BattleSetup, size: usize) -> Battle<'_> {
    let places: Vec<_> = (0..setup.creatures().len()).collect();
    let (first, second) = places.split_at(size);
    let mut battle =
        setup.start(PerSide::new(first, second), &mut DiceSeed::new(0).opening()).unwrap();
    battle.set_mover(Side::First);
    battle
}

/// Chances are chances, and no allowed choice is better than the best.
#[track_caller]
fn assert_coherent<C: Copy + PartialEq>(
    assessment: &Assessment<C>,
    allowed: impl Iterator<Item = C>,
) {
    let mover = assessment.mover();
    for choice in allowed {
        let after = assessment.after(choice).expect("every allowed choice is rated");
        assert!(after.0.iter().all(|chance| (0.0..=1.0).contains(chance)), "{after:?}");
        assert!(after[mover] + after[!mover] <= 1.0 + 1e-9, "{after:?}");
        assert!(after[mover] <= assessment.win_chance(mover), "{after:?}");
    }
    assert!(assessment.margin().is_none_or(|margin| margin >= 0.0));
}
