//! The reasons for real slips, to read and to count.

use std::collections::BTreeMap;

use super::{MODES, simulated};
use crate::narrate::reason::sentence;
use crate::record::{Grade, Reason};

const FIRST_SEED: u64 = 1000;
const SLIPS: usize = 300;
/// The part of the usual work that each position gets.
const WORK_DIVISOR: u32 = 4;

#[test]
#[ignore = "it prints a survey, and takes minutes"]
fn survey() {
    for mode in MODES {
        let mut kinds = BTreeMap::new();
        for seed in FIRST_SEED.. {
            let fight = simulated(mode, seed);
            let steps = fight.positions().into_iter().zip(fight.choices_made());
            for (position, played) in
                steps.filter(|it| (mode == "horde") == it.1.command().is_some())
            {
                let assessment = position.assess(WORK_DIVISOR);
                let (mover, best) = (assessment.mover(), assessment.best().unwrap());
                let after = assessment.after(played).map_or(1.0, |chances| chances[mover]);
                let loss = assessment.win_chance(mover) - after;
                if loss > assessment.noise().max(Grade::Inaccuracy.threshold()) {
                    let reason = Reason::of(&position, played, best);
                    let (kind, why) = (reason.kind().name(), sentence(&position, &reason));
                    println!("{mode} {seed}, {:.0} points, {kind}: {why}", loss * 100.0);
                    *kinds.entry(kind).or_insert(0) += 1;
                }
            }
            let slips: usize = kinds.values().sum();
            if slips >= SLIPS {
                println!("== {mode}, {slips} slips: {kinds:?}");
                break;
            }
        }
    }
}
