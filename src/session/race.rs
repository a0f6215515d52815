//! Several strategies on the same dice, in step. Nobody plays a race, so it is not saved.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{LiveFight, Odds};
use crate::ai::Strategy;
use crate::battle::skirmish::Who;
use crate::battle::{DiceSeed, Outcome};
use crate::game::{Choice, Player, SkirmishFight};
use crate::host::Host;
use crate::model::Side;

/// The same skirmish in each lane, with a seat of its own.
pub struct Race {
    lanes: Vec<LiveFight>,
    /// For each two lanes, the first step in which they chose differently.
    partings: Vec<Vec<Option<usize>>>,
}

impl Race {
    /// How many may race.
    pub const LANES: RangeInclusive<usize> = 2..=4;

    /// A lane for each player, none of whom is a person, from the start of that fight.
    pub fn new(fight: &SkirmishFight, players: &[Player<Strategy>], host: &Host) -> Self {
        let lane = |&player| {
            let mut fight = fight.clone();
            fight.player = player;
            LiveFight::new(fight.into(), host)
        };
        let partings = vec![vec![None; players.len()]; players.len()];
        Self { lanes: players.iter().map(lane).collect(), partings }
    }

    /// The same racers from the start, on those dice.
    pub fn again(&self, dice_seed: DiceSeed, host: &Host) -> Self {
        Self::new(&self.first().rematch(dice_seed), &self.players(), host)
    }

    fn players(&self) -> Vec<Player<Strategy>> {
        self.fights().map(|fight| fight.player).collect()
    }

    pub fn fights(&self) -> impl ExactSizeIterator<Item = &SkirmishFight> {
        (0..self.lanes.len()).map(|lane| self.fight(lane))
    }

    pub fn fight(&self, lane: usize) -> &SkirmishFight {
        self.lanes[lane].fight().skirmish().expect("every lane began as a skirmish")
    }

    /// For what all lanes share: the rules and the dice.
    pub fn first(&self) -> &SkirmishFight {
        self.fight(0)
    }

    /// Starts to find each lane's win rate over many seeds.
    pub fn odds(&self, host: &Host) -> Odds {
        Odds::start(self.first().rules(), None, self.players(), host)
    }

    /// How many steps the longest lane has played.
    pub fn steps(&self) -> usize {
        self.lanes.iter().map(|lane| lane.fight().step_count()).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.fight().outcome().is_some())
    }

    /// What a lane is about to play, once its seat has chosen.
    pub fn coming(&self, lane: usize) -> Option<Choice> {
        self.lanes[lane].coming()
    }

    /// Lets the seats get on with their work.
    pub fn poll(&mut self) {
        self.lanes.iter_mut().for_each(LiveFight::poll);
    }

    /// Whether every lane that goes on has chosen.
    pub fn is_ready(&self) -> bool {
        let has_chosen = |it: &LiveFight| it.coming().is_some() || it.fight().outcome().is_some();
        !self.is_over() && self.lanes.iter().all(has_chosen)
    }

    /// Plays a step in every lane that goes on, or in none. Returns whether it did.
    pub fn advance(&mut self) -> bool {
        self.poll();
        if !self.is_ready() {
            return false;
        }
        let (step, choices): (_, Vec<_>) =
            (self.steps(), self.lanes.iter().map(LiveFight::coming).collect());
        for (own, partings) in choices.iter().zip(&mut self.partings) {
            for (other, parting) in choices.iter().zip(partings) {
                *parting = parting.or((own != other).then_some(step));
            }
        }
        self.lanes.iter_mut().for_each(|lane| _ = lane.advance());
        true
    }

    /// The first step in which any two lanes chose differently.
    pub fn parting(&self) -> Option<usize> {
        self.partings.iter().flatten().flatten().min().copied()
    }

    /// The step in which a lane left the last of its company, or else a lane that it is still with.
    pub fn parting_of(&self, lane: usize) -> Result<usize, usize> {
        let mut others = self.partings[lane].iter().enumerate().filter(|&(it, _)| it != lane);
        others.try_fold(0, |last, (other, parting)| Ok(last.max(parting.ok_or(other)?)))
    }

    /// Each place with its lane, the best first. Lanes that did equally well share a place.
    pub fn podium(&self) -> Vec<(usize, usize)> {
        let merits: Vec<_> = self.fights().map(merit).collect();
        let place = |own| merits.iter().filter(|&other| other > own).count();
        let mut podium: Vec<_> = merits.iter().map(place).zip(0..).collect();
        podium.sort_unstable();
        podium
    }
}

/// Greater is better: the result, less left of the enemies, fewer rounds, and more health.
fn merit(fight: &SkirmishFight) -> impl Ord + use<> {
    let skirmish = fight.skirmish();
    let result = match skirmish.outcome() {
        Some(Outcome::Win(Side::First)) => 2,
        Some(Outcome::Draw) | None => 1,
        Some(Outcome::Win(Side::Second)) => 0,
    };
    let health = |who| u64::from(skirmish.combatant(who).vitals.health);
    let left: u64 = skirmish.living().iter().map(|&enemy| health(Who::Enemy(enemy))).sum();
    (result, Reverse((skirmish.living().len(), left, skirmish.rounds())), health(Who::Hero))
}
