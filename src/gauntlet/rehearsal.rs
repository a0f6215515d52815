//! Plays a stage many times with other dice than the real ones, to estimate how it would go.

use super::{Run, Stage};
use crate::ai::Level;
use crate::battle::skirmish::{Targeting, WeakestWeapon, Who};
use crate::battle::{DiceSeed, Outcome};
use crate::game::{DuelFight, Fight, SkirmishFight};
use crate::lab::play_out::{self, FightDice};
use crate::matchup::Verdict;
use crate::model::{Factor, PerSide, Side};

const REHEARSAL_SEED: u64 = 0x7265_6865_6172_7365;
/// A power of two, so that winning them all adds up to exactly 1.
const ODDS_REHEARSALS: u32 = 128;
/// The odds from which a skirmish counts as favourable, and under which as unfavourable.
const SAFE: f64 = 0.95;
const RISKY: f64 = 0.8;

/// What came of some rehearsals, on average. Each figure is from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Average {
    pub wins: f64,
    /// The share of the whole team's full health that was lost.
    pub wounds: f64,
    /// The share of the foes' health that was left.
    pub unbeaten: f64,
}

/// Whether one rehearsal was won, the health that it cost, and the share of the foes' that was left.
type Ending = (bool, u32, f64);

impl Run {
    /// A member's chance to win a skirmish by always striking the weakest weapon. It stands in for
    /// the matchup, as types play no part there. `None` at any other stage.
    pub fn odds(&self, stage: &Stage, hero: usize) -> Option<f64> {
        stage.horde.map(|_| self.rehearse(stage, hero, ODDS_REHEARSALS).wins)
    }

    /// The [odds](Self::odds) of the member who has the best.
    pub fn best_odds(&self, stage: &Stage) -> Option<f64> {
        (0..self.party().team.len()).filter_map(|hero| self.odds(stage, hero)).reduce(f64::max)
    }

    /// Whom a stage favours: by types, or in a skirmish by the odds. `None` at a camp.
    pub fn verdict(&self, stage: &Stage) -> Option<Verdict> {
        let by_odds = |odds| match odds {
            SAFE.. => Verdict::Me,
            RISKY.. => Verdict::Equal,
            _ => Verdict::Foe,
        };
        self.best_odds(stage).map(by_odds).or_else(|| Some(self.matchup(stage)?.verdict()))
    }

    /// The greatest factor among the damaging attacks of each lead, with abilities, relics and the
    /// trick counted. `None` at a stage that is no duel or battle.
    pub fn best_factors(&self, stage: &Stage, lead: usize) -> Option<PerSide<Factor>> {
        let Ok(Fight::Duel(fight)) = self.fight_at(stage, lead, DiceSeed::new(REHEARSAL_SEED))
        else {
            return None;
        };
        let battle = fight.battle();
        Some(PerSide::from_fn(|side| {
            let attacks = (0..).zip(&battle.creature(side).attacks).filter(|(_, it)| it.power > 0);
            let forecasts = attacks.filter_map(|(number, _)| battle.forecast(side, number));
            forecasts.map(|forecast| forecast.factor).max().unwrap_or(Factor::IMMUNE)
        }))
    }

    /// Plays a stage `times` over, with both sides hitting as hard as they can.
    pub(super) fn rehearse(&self, stage: &Stage, lead: usize, times: u32) -> Average {
        let mut average = Average::default();
        let Ok(fight) = self.fight_at(stage, lead, DiceSeed::new(REHEARSAL_SEED)) else {
            return average;
        };
        let full: u32 = self.party().team.iter().map(|member| member.creature.health).sum();
        for number in 0..times {
            let dice_seed = DiceSeed::nth(REHEARSAL_SEED, number.into());
            let (won, lost, unbeaten) = match &fight {
                Fight::Duel(fight) => battle(fight, dice_seed),
                Fight::Skirmish(fight) => skirmish(fight, dice_seed),
            };
            average.wins += f64::from(won) / f64::from(times);
            average.wounds += f64::from(lost) / f64::from(full) / f64::from(times);
            average.unbeaten += unbeaten / f64::from(times);
        }
        average
    }
}

fn battle(fight: &DuelFight, dice_seed: DiceSeed) -> Ending {
    let (start, mut battle) = (fight.battle(), fight.battle());
    let outcome = play_out::battle(
        &mut battle,
        &mut |battle, dice| Level::Greedy.choose(battle, &fight.solver, dice),
        FightDice::one_stream(dice_seed),
    );
    let [before, after] = [start, battle].map(|battle| {
        let health = |side| battle.team(side).fighters().iter().map(|it| it.vitals.health).sum();
        Side::BOTH.map::<_, u32>(health)
    });
    let won = outcome == Ok(Outcome::Win(Side::First));
    (won, before[0].saturating_sub(after[0]), f64::from(after[1]) / f64::from(before[1]))
}

fn skirmish(fight: &SkirmishFight, dice_seed: DiceSeed) -> Ending {
    let health = fight.skirmish().combatant(Who::Hero).vitals.health;
    let mut skirmish = fight.rematch(dice_seed).wounded(health).skirmish().clone();
    let outcome = play_out::skirmish(
        &mut skirmish,
        |skirmish, dice| WeakestWeapon.choose(skirmish, dice),
        FightDice::one_stream(dice_seed),
    );
    let won = outcome == Ok(Outcome::Win(Side::First));
    let lost = health.saturating_sub(skirmish.combatant(Who::Hero).vitals.health);
    (won, lost, skirmish.living().len() as f64 / f64::from(skirmish.enemies()))
}
