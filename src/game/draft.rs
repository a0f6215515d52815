//! The computer's choice of creatures and of a lead. Only the levels that weigh types in a fight do
//! so here.

use crate::ai::Level;
use crate::battle::{Dice, Stream};
use crate::content::Catalogue;
use crate::matchup::compare;

/// Any creature that is not taken.
pub fn any_free(catalogue: &Catalogue, taken: &[usize], dice: &mut Stream) -> usize {
    let free: Vec<_> = (0..catalogue.creatures().len()).filter(|it| !taken.contains(it)).collect();
    // The built-in roster alone outnumbers two full teams.
    free[dice.roll(free.len() as u32) as usize]
}

/// Of a few creatures that are not taken, the best against `foes`. Looking at them all would make
/// every draft alike.
pub fn pick(
    level: Level,
    catalogue: &Catalogue,
    taken: &[usize],
    foes: &[usize],
    dice: &mut Stream,
) -> usize {
    let looks = match level {
        Level::Random | Level::Greedy => 1,
        Level::Tactician => 3,
        Level::Master => 6,
    };
    let seen: Vec<_> = (0..looks).map(|_| any_free(catalogue, taken, dice)).collect();
    seen[best(catalogue, &seen, foes)]
}

/// Which of its team leads. It knows the other team, but not the other lead.
pub fn lead(level: Level, catalogue: &Catalogue, team: &[usize], foes: &[usize]) -> usize {
    if level >= Level::Tactician { best(catalogue, team, foes) } else { 0 }
}

/// The first of the candidates with the greatest type advantage.
fn best(catalogue: &Catalogue, candidates: &[usize], foes: &[usize]) -> usize {
    let foes: Vec<_> = foes.iter().map(|&foe| catalogue.creatures()[foe].typing).collect();
    let shortfall = |&index: &usize| {
        let own = catalogue.creatures()[candidates[index]].typing;
        let outcome = compare(catalogue.chart(), &[own], &foes);
        i64::from(outcome.foe.quarters()) - i64::from(outcome.mine.quarters())
    };
    (0..candidates.len()).min_by_key(shortfall).unwrap_or(0)
}
