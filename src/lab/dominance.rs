//! The search for a team that nothing answers.
//!
//! A champion is bred against random teams, and an answer against the champion. The champion is then
//! bred again with that answer among its foes, and so on. Each step keeps a random change if it wins more.

use std::ops::AddAssign;

use super::builds::{Sparring, any_of};
use super::{Error, Estimate, Experiment};
use crate::battle::{Dice, DiceSeed, Stream};
use crate::content::Build;
use crate::model::{PerSide, Side};

/// How much work one search does.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// How many answers the champion is bred against, the last included.
    pub answers: u32,
    /// The changes that are tried in breeding one team.
    pub changes: u32,
    /// The foes that a change is tried against, each in both seatings. A finding gets ten times as many.
    pub trials: u64,
}

impl Effort {
    pub const USUAL: Self = Self { answers: 3, changes: 250, trials: 60 };
}

/// One search for each seed.
#[derive(Clone, Debug)]
pub struct Dominance {
    pub sparring: Sparring,
    pub effort: Effort,
}

/// What one search found. Its rates are measured on dice that bred neither team.
#[derive(Clone, Debug, PartialEq)]
pub struct Champion {
    pub team: Vec<Build>,
    pub against_random_teams: Estimate,
    pub answer: Vec<Build>,
    /// How often the answer beats the champion.
    pub answer_wins: Estimate,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Champions(pub Vec<Champion>);

/// `None` stands for a random team, another in each trial.
type Foes<'a> = [Option<&'a [Build]>];

impl Champion {
    /// Whether it beats the best answer that was found.
    pub fn is_dominant(&self) -> bool {
        self.answer_wins.value < 0.5
    }
}

impl Dominance {
    fn search(&self, dice_seed: DiceSeed) -> Result<Champion, Error> {
        let dice = &mut dice_seed.choices(0);
        let (mut team, mut answers) = (self.any_team(dice)?, Vec::<Vec<Build>>::new());
        for _ in 0..self.effort.answers {
            let foes: Vec<_> =
                [None].into_iter().chain(answers.iter().map(|it| Some(&it[..]))).collect();
            team = self.breed(team, &foes, dice)?;
            answers.push(self.breed(self.any_team(dice)?, &[Some(&team)], dice)?);
        }
        let (answer, trials) =
            (answers.pop().unwrap_or_else(|| team.clone()), 10 * self.effort.trials);
        let rate = |team, foe, seed| {
            Ok::<_, Error>(Estimate::rate(self.wins(team, &[foe], seed, trials)?, 2 * trials))
        };
        Ok(Champion {
            against_random_teams: rate(&team, None, dice.word())?,
            answer_wins: rate(&answer, Some(&team), dice.word())?,
            team,
            answer,
        })
    }

    fn any_team(&self, dice: &mut Stream) -> Result<Vec<Build>, Error> {
        let [team, _] = self.sparring.deal(DiceSeed::new(dice.word()))?.0;
        Ok(team)
    }

    fn breed(
        &self,
        mut team: Vec<Build>,
        foes: &Foes,
        dice: &mut Stream,
    ) -> Result<Vec<Build>, Error> {
        let (seed, trials) = (dice.word(), self.effort.trials);
        let mut best = self.wins(&team, foes, seed, trials)?;
        for _ in 0..self.effort.changes {
            let changed = self.changed(&team, dice);
            let wins = self.wins(&changed, foes, seed, trials)?;
            if wins >= best {
                (team, best) = (changed, wins);
            }
        }
        Ok(team)
    }

    /// The team with another member, lead, attack, ability or item.
    fn changed(&self, team: &[Build], dice: &mut Stream) -> Vec<Build> {
        let (catalogue, mut changed) = (&self.sparring.catalogue, team.to_vec());
        let slot = dice.roll(team.len() as u32) as usize;
        let (member, options) = (&mut changed[slot], catalogue.options(team[slot].creature));
        match dice.roll(8) {
            0..3 => {
                let is_free = |&place: &usize| team.iter().all(|it| it.creature != place);
                if let Some(place) = any_of((0..catalogue.creatures().len()).filter(is_free), dice)
                {
                    *member = self.sparring.any_build(place, team, dice);
                }
            }
            3 => {
                let unknown =
                    (0..options.attacks.len()).filter(|it| !team[slot].attacks.contains(it));
                if let Some((attack, at)) =
                    any_of(unknown, dice).zip(any_of(0..member.attacks.len(), dice))
                {
                    member.attacks[at] = attack;
                }
            }
            4 => member.ability = any_of(0..options.abilities.len(), dice),
            5 => changed.swap(0, slot),
            _ => member.item = self.sparring.any_item(team, dice),
        }
        changed
    }

    /// The team's wins against the foes in turn, with two battles to a trial.
    fn wins(&self, team: &[Build], foes: &Foes, seed: u64, trials: u64) -> Result<u64, Error> {
        let mut wins = 0;
        for (trial, foe) in (0..trials).zip(foes.iter().cycle()) {
            let dice_seed = DiceSeed::nth(seed, trial);
            let dealt = self.sparring.deal(dice_seed)?;
            let foe = foe.unwrap_or(&dealt[Side::Second]);
            for side in Side::BOTH {
                let setup = self
                    .sparring
                    .set_up(PerSide::from_fn(|it| if it == side { team } else { foe }))?;
                let (outcome, _) = self.sparring.play(&setup, dice_seed, &mut |_, _| {})?;
                wins += u64::from(outcome.winner() == Some(side));
            }
        }
        Ok(wins)
    }
}

impl Experiment for Dominance {
    type Findings = Champions;

    fn play(&self, dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Champions, Error> {
        dice_seeds.map(|dice_seed| self.search(dice_seed)).collect::<Result<_, _>>().map(Champions)
    }
}

impl AddAssign<&Self> for Champions {
    fn add_assign(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }
}
