use super::play_out::{self, FightDice};
use super::{Error, Experiment, Tally};
use crate::ai::{Level, QuickLevel, Solver};
use crate::battle::duel::{Action, Battle, BattleSetup, Deal};
use crate::battle::{DiceSeed, Outcome, Stream};
use crate::game::{DuelFight, Player};
use crate::model::{Creature, PerSide, Rules, Side};

/// Who fights on one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lineup {
    /// These creatures in every battle, the lead first.
    Named(Vec<Creature>),
    /// So many creatures of the pool, dealt anew for each battle.
    Dealt(usize),
}

/// Duels or team battles between two of the computer's levels.
#[derive(Clone, Debug)]
pub struct Duels {
    /// Its creatures are the pool, then those that were named.
    setup: BattleSetup,
    pool: usize,
    /// The places in the setup of each team that is not dealt.
    named: PerSide<Vec<usize>>,
    /// The size of each team that is dealt.
    dealt: PerSide<Option<usize>>,
    levels: PerSide<Level>,
    solver: Solver,
}

impl Duels {
    /// Checks the rules and the teams. `pool` may be empty if no team is dealt.
    pub fn new(
        rules: Rules,
        pool: &[Creature],
        lineups: PerSide<Lineup>,
        levels: PerSide<Level>,
    ) -> Result<Self, Error> {
        let (mut named, mut dealt) = (PerSide::<Vec<usize>>::default(), PerSide::default());
        let mut creatures = pool.to_vec();
        for (side, lineup) in Side::BOTH.into_iter().zip(lineups.0) {
            match lineup {
                Lineup::Dealt(size) => dealt[side] = Some(size),
                Lineup::Named(team) => {
                    named[side] = (creatures.len()..).take(team.len()).collect();
                    creatures.extend(team);
                }
            }
        }
        let setup = BattleSetup::new(rules, creatures)?;
        let duels =
            Self { setup, pool: pool.len(), named, dealt, levels, solver: Solver::default() };
        duels.start(DiceSeed::new(0))?;
        Ok(duels)
    }

    /// The battle of that seed before its first turn.
    #[inline]
    pub fn start(&self, dice_seed: DiceSeed) -> Result<Battle<'_>, Error> {
        let size = self.dealt[Side::First].max(self.dealt[Side::Second]);
        let deal =
            size.map(|size| Deal::new(self.pool, size, &mut dice_seed.deal())).transpose()?;
        let teams = PerSide::from_fn(|side| match (self.dealt[side], &deal) {
            (Some(size), Some(deal)) => &deal.teams()[side][..size],
            _ => &self.named[side][..],
        });
        Ok(self.setup.start(teams, &mut dice_seed.opening())?)
    }

    /// The battle of that seed, to watch.
    pub(crate) fn fight(&self, dice_seed: DiceSeed) -> Result<DuelFight, Error> {
        self.fight_of(&self.start(dice_seed)?, self.levels, dice_seed)
    }

    pub(super) fn fight_of(
        &self,
        battle: &Battle,
        levels: PerSide<Level>,
        dice_seed: DiceSeed,
    ) -> Result<DuelFight, Error> {
        let teams = PerSide::from_fn(|side| battle.members(side).cloned().collect());
        let mut fight = DuelFight::new(
            self.setup.rules().clone(),
            teams,
            levels.map(Player::Computer),
            dice_seed,
        )?;
        fight.solver = self.solver.clone();
        Ok(fight)
    }

    pub(super) fn solver(&self) -> &Solver {
        &self.solver
    }

    pub(super) fn levels(&self) -> PerSide<Level> {
        self.levels
    }

    pub(super) fn setup(&self) -> &BattleSetup {
        &self.setup
    }

    /// What the side that is to move plays.
    pub(super) fn choose(&self, battle: &Battle, dice: &mut Stream) -> Action {
        self.levels[battle.mover()].choose(battle, &self.solver, dice)
    }

    /// Every way plays alike. The first two are faster copies of the loop, for the quick levels.
    fn tally(&self, dice_seeds: &mut dyn Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        let is_fixed = self.dealt == PerSide::default();
        let rematch = self.start(DiceSeed::new(0))?.classic_rematch().filter(|_| is_fixed);
        let start = |dice_seed| self.start(dice_seed);
        match (QuickLevel::pair(self.levels), rematch) {
            (Some(levels), Some(rematch)) => count_quick(
                dice_seeds,
                #[inline(always)]
                |dice_seed| Ok(rematch(dice_seed)),
                levels,
            ),
            (Some(levels), None) => count_quick(dice_seeds, start, levels),
            (None, _) => count(dice_seeds, start, |battle, dice| {
                play_out::battle(battle, &mut |battle, dice| self.choose(battle, dice), dice)
            }),
        }
    }
}

impl Experiment for Duels {
    type Findings = Tally;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Tally, Error> {
        self.tally(&mut { dice_seeds })
    }
}

/// Compiles the start, the players and the rules into one function.
#[inline(never)]
fn count_quick<'a, const CLASSIC: bool>(
    dice_seeds: &mut dyn Iterator<Item = DiceSeed>,
    start: impl Fn(DiceSeed) -> Result<Battle<'a, CLASSIC>, Error>,
    levels: PerSide<QuickLevel>,
) -> Result<Tally, Error> {
    count(
        dice_seeds,
        start,
        #[inline(always)]
        |battle, dice| {
            play_out::battle_inlined(
                battle,
                #[inline(always)]
                |battle, dice| levels[battle.mover()].choose(battle, dice),
                dice,
            )
        },
    )
}

/// Plays the battles that `start` gives, each with `play`.
#[inline(always)]
fn count<'a, const CLASSIC: bool>(
    dice_seeds: &mut dyn Iterator<Item = DiceSeed>,
    start: impl Fn(DiceSeed) -> Result<Battle<'a, CLASSIC>, Error>,
    play: impl Fn(&mut Battle<CLASSIC>, FightDice) -> Result<Outcome, Error>,
) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    for dice_seed in dice_seeds {
        let mut battle = start(dice_seed)?;
        let opener = battle.mover();
        tally.record(play(&mut battle, FightDice::as_in_game(dice_seed))?, opener, battle.turns());
    }
    Ok(tally)
}
