//! Of fights that are dealt at random, one that either side could win.

use crate::ai::{Level, Solver, assess};
use crate::battle::duel::Battle;
use crate::battle::{Dice, DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::{DuelFight, Player};
use crate::model::{PerSide, Rules, Side};

/// How far from one half a fair chance lies at most.
const NEAR: f64 = 0.1;
/// What playouts of a classic duel may be out by.
const ERROR: f64 = 0.03;
/// Under arena rules they are often far out, so one batch only sifts out the duels that are this uneven.
const FAR: f64 = 0.38;
/// Playouts come in batches, until a duel is plainly unfair.
const BATCH: u32 = 32;
const MOST_PLAYOUTS: u32 = 400;

/// Work is counted in steps of playouts: the most in all, and for one duel.
const WORK: u32 = 80_000;
const DUEL_WORK: u32 = 6_000;
/// What an assessment counts for, and the making of a fight.
const ASSESSMENT_WORK: u32 = 4_000;
const SETUP_WORK: u32 = 50;

/// The first of these fights that is near even, or else the nearest that the work allows.
/// Each comes with whatever the caller made it from.
pub fn fairest<T>(dealt: impl Iterator<Item = (T, DuelFight)>) -> Option<(T, DuelFight)> {
    let (mut work, mut best, mut least) = (0, None, f64::INFINITY);
    for (source, fight) in dealt {
        let tilt = tilt(&fight.battle(), &mut work);
        if tilt < least {
            (best, least) = (Some((source, fight)), tilt);
        }
        if least <= NEAR || work >= WORK {
            break;
        }
    }
    best
}

/// A random creature for the side `foe` that makes a fair duel against `own`, and is not `barred`.
/// Creatures are places in the catalogue.
pub fn fair_foe(
    catalogue: &Catalogue,
    rules: &Rules,
    own: usize,
    foe: Side,
    barred: Option<usize>,
    dice_seed: DiceSeed,
) -> usize {
    let (mut free, mut dice) = (catalogue.dealt_places(rules), dice_seed.deal());
    free.retain(|&place| place != own && Some(place) != barred);
    let shuffled = std::iter::from_fn(|| {
        (!free.is_empty()).then(|| free.swap_remove(dice.roll(free.len() as u32) as usize))
    });
    let duels = shuffled.filter_map(|place| {
        let pair = PerSide::from_fn(|side| if side == foe { place } else { own });
        let teams = pair.map(|place| vec![catalogue.creatures()[place].clone()]);
        let fight = DuelFight::new(rules.clone(), teams, PerSide([Player::Human; 2]), dice_seed);
        Some((place, fight.ok()?))
    });
    fairest(duels).map_or(own, |(place, _)| place)
}

/// How far the first side's chance lies from one half. Playouts judge a classic duel, whose
/// assessment would solve a table, and sift any other duel.
fn tilt(battle: &Battle, work: &mut u32) -> f64 {
    *work += SETUP_WORK;
    if battle.setup().rules().arena.is_none() {
        return tilt_in_playouts(battle, MOST_PLAYOUTS, work) + ERROR;
    }
    let sifted = battle.is_duel().then(|| tilt_in_playouts(battle, BATCH, work));
    if let Some(tilt) = sifted.filter(|&tilt| tilt > FAR) {
        return tilt;
    }
    *work += ASSESSMENT_WORK;
    (assess(battle, &Solver::default()).win_chance(Side::First) - 0.5).abs()
}

fn tilt_in_playouts(start: &Battle, most: u32, work: &mut u32) -> f64 {
    let (solver, mut dice, most_work) = (Solver::default(), Stream::new(0), *work + DUEL_WORK);
    let (mut wins, mut played) = (0, 0);
    loop {
        let mut battle = *start;
        while battle.outcome().is_none() && *work < most_work {
            let action = Level::Tactician.choose(&battle, &solver, &mut dice);
            _ = battle.apply(action, &mut dice, &mut ());
            *work += 1;
        }
        wins += u32::from(battle.outcome().and_then(|it| it.winner()) == Some(Side::First));
        played += 1;
        let tilt = (f64::from(wins) / f64::from(played) - 0.5).abs();
        // Twice the standard error of an even duel.
        let is_plain = played % BATCH == 0 && tilt > NEAR + 1.0 / f64::from(played).sqrt();
        if is_plain || played == most || *work >= most_work {
            return tilt;
        }
    }
}
