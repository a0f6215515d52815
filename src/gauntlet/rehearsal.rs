//! Plays a stage many times with other dice than the real ones, to estimate how it would go.

use super::{ComputerPlayer, Run, Stage};
use crate::ai::{Level, Solver, Strategy};
use crate::battle::duel::{Action, Battle};
use crate::battle::skirmish::{Targeting, Who};
use crate::battle::{DiceSeed, Outcome};
use crate::game::{DuelFight, Fight, SkirmishFight};
use crate::lab::play_out::{self, FightDice};
use crate::model::{Factor, PerSide, Side};

const REHEARSAL_SEED: u64 = 0x7265_6865_6172_7365;
/// A power of two, so that winning them all adds up to exactly 1.
pub(super) const CAREFUL_REHEARSALS: u32 = 128;
/// How many choose the lead for those, or weigh a consumable.
const QUICK_REHEARSALS: u32 = 16;

/// What came of some rehearsals, on average. Each figure is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub wins: f64,
    /// The share of the whole team's full health that was lost.
    pub wounds: f64,
    /// The share of the foes' health that was left.
    pub unbeaten: f64,
}

impl Odds {
    /// One figure to compare by, which still moves when every rehearsal is won or lost.
    pub fn merit(self) -> f64 {
        self.wins - self.wounds - 2.0 * self.unbeaten
    }
}

/// Whether one rehearsal was won, the health that it cost, and the share of the foes' that was left.
type Ending = (bool, u32, f64);

impl Run {
    /// How a stage would go for the team as it is, with its best lead. It takes tens of milliseconds.
    pub fn odds(&self, stage: &Stage) -> Odds {
        let merit =
            |&lead: &usize| self.rehearse(stage, lead, Level::Tactician, QUICK_REHEARSALS).merit();
        self.odds_with(stage, super::best(0..self.party().team.len(), merit).unwrap_or(0))
    }

    /// The same with that lead. `tactician` plays for the team, and uses no consumable.
    pub fn odds_with(&self, stage: &Stage, lead: usize) -> Odds {
        self.rehearse(stage, lead, Level::Tactician, CAREFUL_REHEARSALS)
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

    /// The same run with the team at full health.
    pub(super) fn rested(&self) -> Self {
        let mut run = self.clone();
        run.progress.party.heal(100);
        run
    }

    /// Plays a stage `times` over, at that level. The foes play at their own, unless it is higher.
    pub(super) fn rehearse(&self, stage: &Stage, lead: usize, level: Level, times: u32) -> Odds {
        let mut odds = Odds::default();
        let Ok(fight) = self.fight_at(stage, lead, DiceSeed::new(REHEARSAL_SEED)) else {
            return odds;
        };
        let levels = PerSide::new(level, stage.level.map_or(level, |foes| level.min(foes.0)));
        let strategy = fight.skirmish().map(|fight| ComputerPlayer(level).strategy(fight));
        let full: u32 = self.party().team.iter().map(|member| member.creature.health).sum();
        for dice_seed in dice_seeds(times) {
            let (won, lost, unbeaten) = match &fight {
                Fight::Duel(fight) => battle(fight.battle(), &fight.solver, levels, dice_seed),
                Fight::Skirmish(fight) => skirmish(fight, strategy.unwrap_or_default(), dice_seed),
            };
            odds.wins += f64::from(won) / f64::from(times);
            odds.wounds += f64::from(lost) / f64::from(full) / f64::from(times);
            odds.unbeaten += unbeaten / f64::from(times);
        }
        odds
    }
}

/// The same each time, so that two sets of rehearsals share their luck.
fn dice_seeds(times: u32) -> impl Iterator<Item = DiceSeed> {
    (0..times).map(|number| DiceSeed::nth(REHEARSAL_SEED, number.into()))
}

fn battle(start: Battle, solver: &Solver, levels: PerSide<Level>, dice_seed: DiceSeed) -> Ending {
    let mut battle = start;
    let outcome = play_out::battle(
        &mut battle,
        &mut |battle, dice| levels[battle.mover()].choose(battle, solver, dice),
        FightDice::one_stream(dice_seed),
    );
    let [before, after] = [start, battle].map(|battle| {
        let health = |side| battle.team(side).fighters().iter().map(|it| it.vitals.health).sum();
        Side::BOTH.map::<_, u32>(health)
    });
    let won = outcome == Ok(Outcome::Win(Side::First));
    (won, before[0].saturating_sub(after[0]), f64::from(after[1]) / f64::from(before[1]))
}

fn skirmish(fight: &SkirmishFight, strategy: Strategy, dice_seed: DiceSeed) -> Ending {
    let health = fight.skirmish().combatant(Who::Hero).vitals.health;
    let mut skirmish = fight.rematch(dice_seed).wounded(health).skirmish().clone();
    let outcome = play_out::skirmish(
        &mut skirmish,
        |skirmish, dice| strategy.choose(skirmish, dice),
        FightDice::one_stream(dice_seed),
    );
    let won = outcome == Ok(Outcome::Win(Side::First));
    let lost = health.saturating_sub(skirmish.combatant(Who::Hero).vitals.health);
    (won, lost, skirmish.living().len() as f64 / f64::from(skirmish.enemies()))
}

/// The consumable that the first side does best to use now, if any raises its odds by `worth`.
pub(super) fn consumable_to_use(fight: &DuelFight, worth: f64) -> Option<Action> {
    let now = fight.battle();
    let merit = |start: Battle| {
        let play = |dice_seed| battle(start, &fight.solver, PerSide([Level::Greedy; 2]), dice_seed);
        let merits = dice_seeds(QUICK_REHEARSALS)
            .map(play)
            .map(|(won, _, unbeaten)| f64::from(won) - unbeaten);
        merits.sum::<f64>() / f64::from(QUICK_REHEARSALS)
    };
    let uses = now.consumables(now.mover()).filter_map(|(number, _)| {
        let (mut after, action) = (now, Action::Use(number));
        after.apply(action, &mut DiceSeed::new(REHEARSAL_SEED).combat(0), &mut ()).ok()?;
        Some((action, merit(after)))
    });
    super::best(uses, |it| it.1).filter(|it| it.1 > merit(now) + worth).map(|it| it.0)
}

/// The strategy, short of `planner`, that does best when a skirmish is rehearsed.
pub(super) fn best_simple_strategy(fight: &SkirmishFight) -> Strategy {
    let merit = |&strategy: &Strategy| {
        let play = |dice_seed| skirmish(fight, strategy, dice_seed);
        dice_seeds(QUICK_REHEARSALS)
            .map(play)
            .map(|(_, lost, unbeaten)| -f64::from(lost) * (1.0 + unbeaten))
            .sum()
    };
    let simple = Strategy::ALL
        .iter()
        .copied()
        .filter(|it| !matches!(it, Strategy::Random | Strategy::Planner));
    super::best(simple, merit).unwrap_or_default()
}
