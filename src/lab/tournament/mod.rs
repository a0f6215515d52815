//! Strategies, opponents or creatures, all against all. In one round every pairing has the same dice.

mod standings;

use std::sync::Arc;

pub use standings::{Score, Standings};

use super::bots::seated;
use super::play_out::{self, FightDice};
use super::{BotRunner, Duels, Error, Experiment, Lineup, Skirmishes};
use crate::ai::{Level, Strategy};
use crate::battle::duel::{Battle, Deal};
use crate::battle::{DiceSeed, Outcome, Stream};
use crate::game::{Bot, Fight};
use crate::model::limits::{MAX_TEAM, check_count};
use crate::model::{Creature, PerSide, Rules, Side, SkirmishRules};

/// The most entrants: their pairings grow with the square.
pub const MAX_ENTRANTS: usize = 100;

/// Entrants, and what they meet over. One seed is one round.
#[derive(Clone, Debug)]
pub struct Tournament {
    names: Vec<String>,
    contest: Contest,
    /// The bot that plays for each entrant that has one.
    bots: Vec<Option<Bot>>,
    runner: Option<Arc<dyn BotRunner>>,
}

#[derive(Clone, Debug)]
enum Contest {
    /// Each plays the round's skirmish, and beats those who lost it if it wins.
    Strategies(Vec<Skirmishes<Strategy>>),
    Battles(Box<Duels>, Entrants),
}

#[derive(Clone, Copy, Debug)]
enum Entrants {
    /// Every level plays the round's teams.
    Opponents,
    /// Each leads a team of `size`. The setup holds the entrants, then the `pool` of their team-mates.
    Creatures { size: usize, pool: usize },
}

impl Tournament {
    fn new(names: Vec<String>, contest: Contest) -> Self {
        Self { bots: vec![None; names.len()], runner: None, names, contest }
    }

    /// Every strategy.
    pub fn of_strategies(rules: &SkirmishRules) -> Result<Self, Error> {
        let each = Strategy::ALL.iter().map(|&strategy| Skirmishes::new(rules.clone(), strategy));
        let names = Strategy::ALL.iter().map(Strategy::to_string).collect();
        Ok(Self::new(names, Contest::Strategies(each.collect::<Result<_, _>>()?)))
    }

    /// Every level, from both sides of these lineups.
    pub fn of_opponents(
        rules: Rules,
        pool: &[Creature],
        lineups: PerSide<Lineup>,
    ) -> Result<Self, Error> {
        let duels = Duels::new(rules, pool, lineups, PerSide::from_fn(|_| Level::Random))?;
        let names = Level::ALL.iter().map(Level::to_string).collect();
        Ok(Self::new(names, Contest::Battles(duels.into(), Entrants::Opponents)))
    }

    /// Creatures under one level, each at the head of a team of `size` that is filled from `pool`.
    pub fn of_creatures(
        rules: Rules,
        entrants: &[Creature],
        pool: &[Creature],
        size: usize,
        level: Level,
    ) -> Result<Self, Error> {
        check_count("the number of entrants", entrants.len(), 2..=MAX_ENTRANTS)?;
        let pool = if size > 1 { pool } else { &[] };
        let lineups = PerSide::from_fn(|_| Lineup::Dealt(size));
        let duels =
            Duels::new(rules, &[entrants, pool].concat(), lineups, PerSide::new(level, level))?;
        let names = entrants.iter().map(|creature| creature.name.clone()).collect();
        let entrants = Entrants::Creatures { size, pool: pool.len() };
        Ok(Self::new(names, Contest::Battles(duels.into(), entrants)))
    }

    /// Bots enter beside the strategies or the levels. Creatures are all played by the first.
    pub fn with_bots(mut self, bots: &[Bot], runner: Arc<dyn BotRunner>) -> Result<Self, Error> {
        if matches!(self.contest, Contest::Battles(_, Entrants::Creatures { .. })) {
            self.bots.fill(bots.first().copied());
        } else {
            self.names.extend(bots.iter().map(|bot| bot.as_typed()));
            self.bots.extend(bots.iter().copied().map(Some));
            check_count("the number of entrants", self.names.len(), 2..=MAX_ENTRANTS)?;
        }
        Ok(Self { runner: Some(runner), ..self })
    }

    /// The entrants, in the order by which [`Standings`] knows them.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether entrants fight each other, rather than each the same skirmish.
    pub fn is_head_to_head(&self) -> bool {
        matches!(self.contest, Contest::Battles(..))
    }

    /// What the cross table shows of a pairing: the first one's score, or in skirmishes its share of sole wins.
    pub fn figure(&self, score: Score) -> f64 {
        if self.is_head_to_head() { score.rate().value } else { score.win_share() }
    }

    /// The battle of a pairing in one round, to watch. In skirmishes it is the first one's.
    pub fn fight(&self, pair: PerSide<usize>, dice_seed: DiceSeed) -> Result<Fight, Error> {
        Ok(match &self.contest {
            Contest::Strategies(each) => {
                let entrant = pair[Side::First];
                let fight = or_stand_in(each, entrant).fight(dice_seed)?;
                seated(fight.into(), PerSide::new(self.bots[entrant], None))
            }
            Contest::Battles(duels, entrants) => {
                let (battle, levels) = self.seat(duels, *entrants, pair, dice_seed)?;
                let fight = duels.fight_of(&battle, levels, dice_seed)?;
                seated(fight.into(), pair.map(|entrant| self.bots[entrant]))
            }
        })
    }

    /// Plays the [fight](Self::fight) of a pairing, if a bot has a part in it.
    fn play_with_bots(
        &self,
        pair: PerSide<usize>,
        dice_seed: DiceSeed,
    ) -> Option<Result<Outcome, Error>> {
        let runner =
            self.runner.as_ref().filter(|_| pair.0.iter().any(|&it| self.bots[it].is_some()))?;
        Some(self.fight(pair, dice_seed).and_then(|mut fight| runner.play_out(&mut fight)))
    }

    fn seat<'a>(
        &self,
        duels: &'a Duels,
        entrants: Entrants,
        pair: PerSide<usize>,
        dice_seed: DiceSeed,
    ) -> Result<(Battle<'a>, PerSide<Level>), Error> {
        let Entrants::Creatures { size, pool } = entrants else {
            return Ok((duels.start(dice_seed)?, pair.map(|it| *or_stand_in(Level::ALL, it))));
        };
        let mut teams = pair.map(|lead| [lead; MAX_TEAM]);
        if size > 1 {
            let mates = Deal::new(pool, size - 1, &mut dice_seed.deal())?;
            for side in Side::BOTH {
                for (place, mate) in teams[side][1..].iter_mut().zip(mates.teams()[side]) {
                    *place = self.names.len() + mate;
                }
            }
        }
        let teams = PerSide::from_fn(|side| &teams[side][..size]);
        Ok((duels.setup().start(teams, &mut dice_seed.opening())?, duels.levels()))
    }

    fn pairs(&self) -> impl Iterator<Item = PerSide<usize>> {
        let count = self.names.len();
        (0..count).flat_map(move |one| (one + 1..count).map(move |other| PerSide::new(one, other)))
    }

    fn play_battles(
        &self,
        duels: &Duels,
        entrants: Entrants,
        dice_seed: DiceSeed,
        standings: &mut Standings,
    ) -> Result<(), Error> {
        // Two lone creatures would only repeat their battle if they changed sides.
        let seatings = if matches!(entrants, Entrants::Creatures { size: 1, .. }) { 1 } else { 2 };
        let mut points = vec![0; self.names.len()];
        for PerSide([one, other]) in self.pairs() {
            for &pair in &[PerSide::new(one, other), PerSide::new(other, one)][..seatings] {
                let outcome = self.play_with_bots(pair, dice_seed).unwrap_or_else(|| {
                    let (mut battle, levels) = self.seat(duels, entrants, pair, dice_seed)?;
                    let mut players = |battle: &Battle, dice: &mut Stream| {
                        levels[battle.mover()].choose(battle, duels.solver(), dice)
                    };
                    play_out::battle(&mut battle, &mut players, FightDice::as_in_game(dice_seed))
                })?;
                standings.record(pair, outcome);
                for side in Side::BOTH {
                    points[pair[side]] +=
                        outcome.winner().map_or(1, |winner| 2 * u64::from(winner == side));
                }
            }
        }
        standings.end_round(&points, (2 * seatings * (points.len() - 1)) as u64);
        Ok(())
    }

    fn play_skirmishes(
        &self,
        each: &[Skirmishes<Strategy>],
        dice_seed: DiceSeed,
        standings: &mut Standings,
    ) -> Result<(), Error> {
        let points = |entrant| {
            Ok(2 * match self.play_with_bots(PerSide([entrant; 2]), dice_seed) {
                Some(outcome) => u64::from(outcome? == Outcome::Win(Side::First)),
                None => each[entrant].play([dice_seed].into_iter())?.wins(Side::First),
            })
        };
        let points = (0..self.names.len()).map(points).collect::<Result<Vec<_>, Error>>()?;
        for pair in self.pairs() {
            let ahead =
                Side::BOTH.into_iter().find(|&side| points[pair[side]] > points[pair[!side]]);
            standings.record(pair, ahead.map_or(Outcome::Draw, Outcome::Win));
        }
        standings.end_round(&points, 2);
        Ok(())
    }
}

/// An entrant's level or strategy. Bots come after those, and take over the seat of the first.
fn or_stand_in<T>(all: &[T], entrant: usize) -> &T {
    all.get(entrant).unwrap_or(&all[0])
}

impl Experiment for Tournament {
    type Findings = Standings;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Standings, Error> {
        let mut standings = Standings::among(self.names.len());
        for dice_seed in dice_seeds {
            match &self.contest {
                Contest::Strategies(each) => {
                    self.play_skirmishes(each, dice_seed, &mut standings)?
                }
                Contest::Battles(duels, entrants) => {
                    self.play_battles(duels, *entrants, dice_seed, &mut standings)?
                }
            }
        }
        Ok(standings)
    }
}
