//! Picks a skirmish target by playing the fight out many times after each.

use super::Assessment;
use super::assessment::{Precision, Rated};
use crate::battle::skirmish::{Skirmish, Who};
use crate::battle::{Outcome, Stream};
use crate::model::{PerSide, Side};

const PLAYOUTS: u32 = 128;

pub(super) fn choose(skirmish: &Skirmish, dice: &mut Stream) -> u8 {
    rate(skirmish, dice).best().unwrap_or_default()
}

/// How a skirmish stands, and what striking each living enemy is worth.
///
/// The answer depends on the position alone, and takes well under a tenth of a second.
pub fn assess_skirmish(skirmish: &Skirmish) -> Assessment<u8> {
    match skirmish.outcome() {
        Some(outcome) => Assessment::finished(Side::First, outcome),
        None => rate(skirmish, &mut Stream::new(0)),
    }
}

fn rate(skirmish: &Skirmish, dice: &mut Stream) -> Assessment<u8> {
    let living = skirmish.living();
    let playouts = (PLAYOUTS * 100 / (living.len() as u32).pow(2).max(1)).clamp(2, PLAYOUTS);
    let mut copy = skirmish.clone();
    let rated = living.iter().map(|&choice| {
        let (mut seeds, mut wins) = (dice.clone(), 0);
        for _ in 0..playouts {
            copy.clone_from(skirmish);
            let (mut dice, mut target) = (Stream::new(seeds.word()), choice);
            while copy.apply(target, &mut dice, &mut ()).is_ok() {
                target = rule_of_thumb(&copy);
            }
            wins += u32::from(copy.outcome() == Some(Outcome::Win(Side::First)));
        }
        let chance = f64::from(wins) / f64::from(playouts);
        Rated { choice, chances: PerSide::new(chance, 1.0 - chance) }
    });
    let noise = 1.0 / f64::from(playouts).sqrt();
    Assessment::new(Side::First, rated.collect(), Vec::new(), Precision::estimate(noise))
}

/// Finishes an enemy off if the blow can, and otherwise takes the weakest weapon.
fn rule_of_thumb(skirmish: &Skirmish) -> u8 {
    let blow = skirmish.arm(Who::Hero).damage();
    skirmish.least(|enemy| {
        let damage = i64::from(skirmish.arm(enemy).thousandths());
        if skirmish.combatant(enemy).vitals.total() <= blow { -damage } else { damage }
    })
}
