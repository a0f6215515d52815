use super::fight::fight;
use super::{Error, Experiment, Tally};
use crate::ai::{Level, Reflex, Solver};
use crate::battle::duel::{Action, Battle, Deal, Field};
use crate::battle::{Fate, Stream};
use crate::game::{DuelGame, Player};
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
    field: Field,
    pool: usize,
    /// The places on the field of each team that is not dealt.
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
        let field = Field::new(rules, creatures)?;
        let duels =
            Self { field, pool: pool.len(), named, dealt, levels, solver: Solver::default() };
        duels.start(Fate::new(0))?;
        Ok(duels)
    }

    /// The battle of that fate before its first turn.
    #[inline]
    pub fn start(&self, fate: Fate) -> Result<Battle<'_>, Error> {
        let size = self.dealt[Side::First].max(self.dealt[Side::Second]);
        let deal = size.map(|size| Deal::new(self.pool, size, &mut fate.deal())).transpose()?;
        let teams = PerSide::from_fn(|side| match (self.dealt[side], &deal) {
            (Some(size), Some(deal)) => &deal.teams()[side][..size],
            _ => &self.named[side][..],
        });
        Ok(self.field.start(teams, &mut fate.opening())?)
    }

    /// The battle of that fate, to watch.
    pub(crate) fn game(&self, fate: Fate) -> Result<DuelGame, Error> {
        self.game_of(&self.start(fate)?, self.levels, fate)
    }

    pub(super) fn game_of(
        &self,
        battle: &Battle,
        levels: PerSide<Level>,
        fate: Fate,
    ) -> Result<DuelGame, Error> {
        let teams = PerSide::from_fn(|side| battle.members(side).cloned().collect());
        let mut game =
            DuelGame::new(self.field.rules().clone(), teams, levels.map(Player::Computer), fate)?;
        game.solver = self.solver.clone();
        Ok(game)
    }

    pub(super) fn solver(&self) -> &Solver {
        &self.solver
    }

    pub(super) fn levels(&self) -> PerSide<Level> {
        self.levels
    }

    pub(super) fn field(&self) -> &Field {
        &self.field
    }

    /// What the side that is to move plays.
    pub(super) fn choose(&self, battle: &Battle, dice: &mut Stream) -> Action {
        self.levels[battle.mover()].choose(battle, &self.solver, dice)
    }
}

impl Experiment for Duels {
    type Findings = Tally;

    /// Every arm plays alike. The earlier ones only tell the compiler more.
    fn play(&self, fates: impl Iterator<Item = Fate>) -> Result<Tally, Error> {
        let is_fixed = self.dealt == PerSide::default();
        let rematch = self.start(Fate::new(0))?.classic_rematch().filter(|_| is_fixed);
        let start = |fate| self.start(fate);
        match (Reflex::pair(self.levels), rematch) {
            (Some(pair), Some(rematch)) => count_reflexes(
                fates,
                #[inline(always)]
                |fate| Ok(rematch(fate)),
                pair,
            ),
            (Some(pair), None) => count_reflexes(fates, start, pair),
            (None, _) => count(fates, start, |battle, dice| self.choose(battle, dice)),
        }
    }
}

/// `random` on both sides, the usual way to measure a rule, gets code with no choice of level in it.
fn count_reflexes<'a, const CLASSIC: bool>(
    fates: impl Iterator<Item = Fate>,
    start: impl Fn(Fate) -> Result<Battle<'a, CLASSIC>, Error>,
    pair: PerSide<Reflex>,
) -> Result<Tally, Error> {
    if pair.0 == [Reflex::Random; 2] {
        count(
            fates,
            start,
            #[inline(always)]
            |battle, dice| Reflex::Random.choose(battle, dice),
        )
    } else {
        count(
            fates,
            start,
            #[inline(always)]
            |battle, dice| pair[battle.mover()].choose(battle, dice),
        )
    }
}

/// Plays the battles that `start` gives.
#[inline(never)]
fn count<'a, const CLASSIC: bool>(
    fates: impl Iterator<Item = Fate>,
    start: impl Fn(Fate) -> Result<Battle<'a, CLASSIC>, Error>,
    mut players: impl FnMut(&Battle<CLASSIC>, &mut Stream) -> Action,
) -> Result<Tally, Error> {
    let mut tally = Tally::default();
    for fate in fates {
        let mut battle = start(fate)?;
        let opener = battle.mover();
        tally.record(fight(&mut battle, &mut players, fate)?, opener, battle.turns());
    }
    Ok(tally)
}
