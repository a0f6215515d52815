//! What a reward, a purchase or a sale would change for this team.

use super::rehearsal::CAREFUL_REHEARSALS;
use super::{Belonging, Choice, ComputerPlayer, Kind, Odds, Phase, Reward, Run, Stage};
use crate::ai::Level;

/// The least difference in a figure of `Odds` that counts. Two sets of rehearsals of one fight
/// seldom differ by more in wounds or in the foes' health.
const LEAST_CHANGE: f64 = 0.04;

/// What would come of a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub after: Run,
    pub trials: Vec<Trial>,
}

/// A stage ahead, as it would go now and after a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub kind: Kind,
    pub before: Odds,
    pub after: Odds,
    /// The share of its full health that the team goes in with, before and after.
    pub fitness: [f64; 2],
}

/// A figure to compare two `Odds` by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Wins,
    /// The team's health after the fight. Wounds would mislead: a healed team has more to lose.
    Kept,
    Unbeaten,
}

impl Trial {
    /// The figure that has changed by more than chance explains, before and after.
    pub fn change(self) -> Option<(Measure, [f64; 2])> {
        let both = |figure: fn(Odds) -> f64| [self.before, self.after].map(figure);
        let wins = both(|odds| odds.wins);
        let variance = wins.iter().map(|it| it * (1.0 - it)).sum::<f64>();
        let noise = 2.0 * (variance / f64::from(CAREFUL_REHEARSALS)).sqrt();
        let kept = [0, 1].map(|it| (self.fitness[it] - both(|odds| odds.wounds)[it]).max(0.0));
        // A team that loses anyway keeps nothing, however strong it is.
        let finer = match self.before.wins < 0.5 {
            true => (Measure::Unbeaten, both(|odds| odds.unbeaten), LEAST_CHANGE),
            false => (Measure::Kept, kept, LEAST_CHANGE),
        };
        [(Measure::Wins, wins, noise.max(LEAST_CHANGE)), finer]
            .into_iter()
            .find(|(_, [before, after], least)| (after - before).abs() >= *least)
            .map(|(measure, figures, _)| (measure, figures))
    }
}

impl Run {
    /// The stages that a choice is tried on, each with its floor: the nearest battle or duel, the
    /// next boss, and the nearest skirmish.
    pub(super) fn trial_stages(&self) -> impl Iterator<Item = (usize, &Stage)> {
        let stages = self.stages_in_reach();
        let kinds: [&[Kind]; 3] =
            [&[Kind::Battle, Kind::Elite, Kind::Duel], &[Kind::Boss], &[Kind::Skirmish]];
        kinds.into_iter().filter_map(move |kinds| {
            stages.iter().copied().find(|(_, stage)| kinds.contains(&stage.kind))
        })
    }

    /// The run after a choice and those that it asks for, such as who learns an attack, made as
    /// `tactician` would. Not for an answer or a reroll, as it would show the dice.
    pub fn after(&self, choice: Choice) -> Option<Self> {
        let mut after = self.clone();
        if let Choice::Offer(offer) = choice {
            // What cannot be afforded can still be looked at.
            after.progress.party.gold =
                self.party().gold.max(self.price(self.offers().get(offer)?));
        }
        after.choose(choice).ok()?;
        while after.can_go_back() {
            after.choose(ComputerPlayer(Level::Tactician).choose(&after)?).ok()?;
        }
        Some(after)
    }

    /// Whether rehearsals can tell what a choice is worth. They spend no gold, and use no
    /// consumable in a fight.
    pub fn can_preview(&self, choice: Choice) -> bool {
        match choice {
            Choice::Offer(offer) => match &self.offers()[offer] {
                Reward::Consumable { consumable } if consumable.on_map.is_empty() => false,
                reward => !matches!(reward, Reward::Gold { .. }) && !self.is_sold(offer),
            },
            Choice::Use(slot) => !self.party().consumables[slot].on_map.is_empty(),
            Choice::Member(_) => self.phase() != Phase::Muster,
            Choice::Forget(_) | Choice::Sell(Belonging::Relic(_)) => true,
            Choice::Starter(_)
            | Choice::Path(_)
            | Choice::Decline
            | Choice::Discard(_)
            | Choice::Answer(_)
            | Choice::Sell(Belonging::Consumable(_))
            | Choice::Reroll => false,
        }
    }

    /// Rehearses the stages ahead as they would go after a choice; `now` gives their odds without
    /// it. A consumable is tried as if used at once. It is slow enough to belong on a worker.
    pub(super) fn preview(&self, choice: Choice, now: &dyn Fn(&Stage) -> Odds) -> Preview {
        let mut after = self.after(choice).unwrap_or_else(|| self.clone());
        if let Choice::Offer(offer) = choice
            && let Reward::Consumable { .. } = self.offers()[offer]
            && let Some(newest) = after.party().consumables.len().checked_sub(1)
        {
            after.use_on_map(newest);
        }
        // A gift can tip `tactician` into a worse line of play, which says nothing of the gift.
        let is_gift = matches!(choice, Choice::Offer(offer) if self.offers()[offer].is_pure_gain());
        let fitness = [self, &after].map(|run| run.party().fitness());
        let trial = |(_, stage): (usize, &Stage)| {
            let (before, after) = (now(stage), after.odds(stage));
            let is_misplayed = is_gift && after.merit() + fitness[1] < before.merit() + fitness[0];
            let (after, fitness) =
                if is_misplayed { (before, [fitness[0]; 2]) } else { (after, fitness) };
            Trial { kind: stage.kind, before, after, fitness }
        };
        Preview { trials: self.trial_stages().map(trial).collect(), after }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn change(before: [f64; 3], after: [f64; 3]) -> Option<Measure> {
        let odds = |[wins, wounds, unbeaten]: [f64; 3]| Odds { wins, wounds, unbeaten };
        let trial = Trial {
            kind: Kind::Battle,
            before: odds(before),
            after: odds(after),
            fitness: [1.0; 2],
        };
        trial.change().map(|(measure, _)| measure)
    }

    #[test]
    fn only_what_chance_cannot_explain_is_a_change() {
        assert_eq!(change([0.5, 0.6, 0.2], [0.58, 0.58, 0.18]), None);
        assert_eq!(change([0.5, 0.6, 0.2], [0.7, 0.5, 0.1]), Some(Measure::Wins));
        assert_eq!(change([0.92, 0.3, 0.0], [1.0, 0.3, 0.0]), Some(Measure::Wins));
        assert_eq!(change([1.0, 0.4, 0.0], [1.0, 0.3, 0.0]), Some(Measure::Kept));
        assert_eq!(change([0.0, 0.5, 0.6], [0.0, 0.9, 0.4]), Some(Measure::Unbeaten));
    }
}
