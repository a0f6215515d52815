//! The player's strength on the Elo scale, against fixed ratings for the computer's levels.

use super::{Digest, Ending, Mode, Tally};
use crate::ai::Level;

/// Only so many of the latest fights count, so that the rating follows the player.
const LATEST: usize = 100;
/// What is supposed of a player before any fight: the rating, and how far off that may be.
const PRIOR: (f64, f64) = (1000.0, 300.0);
/// The pairing and the dice decide more of a duel than of a team battle.
const DUEL_WEIGHT: f64 = 1.0 / 3.0;
/// The points by which odds of winning grow e-fold. It makes 400 points ten to one.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// A rating that may be off by more is provisional.
const SETTLED: u32 = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub points: u32,
    /// The standard error of `points`.
    pub margin: u32,
    /// The results that it rests on, for each of [`Level::ALL`].
    pub tallies: Vec<Tally>,
}

impl Rating {
    /// The least-squares fit to the levels' win rates against each other in 3 v 3 battles.
    pub const fn of_level(level: Level) -> u32 {
        match level {
            Level::Random => 800,
            Level::Greedy => 980,
            Level::Tactician => 1175,
            Level::Master => 1305,
        }
    }

    /// The share of wins that Elo's rule expects of a lead of so many points.
    pub fn expected_score(lead: f64) -> f64 {
        1.0 / (1.0 + (-lead / SCALE).exp())
    }

    /// The rating that best explains the results. `None` if no fight is [rated](Digest::rated).
    pub fn of<'a>(latest_first: impl Iterator<Item = &'a Digest>) -> Option<Self> {
        let rated = latest_first.filter(|fight| fight.rated);
        let rated = rated.filter_map(|fight| Some((Level::from_name(&fight.opponent)?, fight)));
        let fights: Vec<_> = rated.take(LATEST).collect();
        if fights.is_empty() {
            return None;
        }
        // The slope of the log-likelihood at a rating, and how fast that slope falls.
        let fit = |points: f64| {
            let start = ((PRIOR.0 - points) / PRIOR.1.powi(2), PRIOR.1.powi(-2));
            fights.iter().fold(start, |(slope, fall), &(level, fight)| {
                let expected = Self::expected_score(points - f64::from(Self::of_level(level)));
                let weight = if fight.mode == Mode::Duel { DUEL_WEIGHT } else { 1.0 };
                let (surprise, doubt) =
                    (score(fight.ending) - expected, expected * (1.0 - expected));
                (slope + weight * surprise / SCALE, fall + weight * doubt / SCALE.powi(2))
            })
        };
        let scale: Vec<u32> = (0..3000).collect();
        let points = scale.partition_point(|&points| fit(f64::from(points) + 0.5).0 > 0.0) as u32;
        let tally = |level: &Level| {
            let against = fights.iter().filter(|it| it.0 == *level);
            against.fold(Tally::default(), |tally, (_, fight)| tally.with(fight.ending))
        };
        let margin = fit(points.into()).1.sqrt().recip().round() as u32;
        Some(Self { points, margin, tallies: Level::ALL.iter().map(tally).collect() })
    }

    pub fn is_provisional(&self) -> bool {
        self.margin > SETTLED
    }

    /// The strongest level that it reaches, and the weakest that it does not.
    pub fn neighbours(&self) -> (Option<Level>, Option<Level>) {
        let (mut levels, reaches) =
            (Level::ALL.iter().copied(), |it| Self::of_level(it) <= self.points);
        (levels.clone().rfind(|&it| reaches(it)), levels.find(|&it| !reaches(it)))
    }
}

fn score(ending: Ending) -> f64 {
    match ending {
        Ending::Won => 1.0,
        Ending::Lost => 0.0,
        Ending::Drawn | Ending::Unfinished => 0.5,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(mode: Mode, level: Level, won: usize, lost: usize) -> Vec<Digest> {
        let fight = |ending| Digest {
            mode,
            sides: Default::default(),
            opponent: level.to_string(),
            ending,
            turns: 9,
            practice: false,
            own: true,
            rated: true,
        };
        [vec![fight(Ending::Won); won], vec![fight(Ending::Lost); lost]].concat()
    }

    fn rating(fights: &[Digest]) -> Rating {
        Rating::of(fights.iter()).unwrap()
    }

    #[test]
    fn the_results_of_a_level_earn_about_its_rating() {
        for (level, against, won) in [
            (Level::Greedy, Level::Random, 74),
            (Level::Tactician, Level::Greedy, 77),
            (Level::Master, Level::Tactician, 70),
            (Level::Master, Level::Greedy, 85),
        ] {
            let found = rating(&results(Mode::Teams, against, won, 100 - won));
            assert!(found.points.abs_diff(Rating::of_level(level)) < 40, "{level}: {found:?}");
            assert!(!found.is_provisional());
        }
    }

    #[test]
    fn one_win_says_little_and_a_duel_says_less() {
        let [teams, duel] =
            [Mode::Teams, Mode::Duel].map(|it| rating(&results(it, Level::Master, 1, 0)));
        assert!(teams.is_provisional() && 1000 < duel.points && duel.points < teams.points);
        assert_eq!(teams.neighbours(), (Some(Level::Tactician), Some(Level::Master)));
    }

    #[test]
    fn old_and_unrated_fights_do_not_count() {
        let mut fights = results(Mode::Teams, Level::Master, LATEST, 500);
        assert_eq!(rating(&fights).tallies[3], Tally { won: 100, lost: 0, drawn: 0 });
        assert_eq!(rating(&fights).neighbours(), (Some(Level::Master), None));
        fights.iter_mut().for_each(|fight| fight.rated = false);
        assert_eq!(Rating::of(fights.iter()), None);
    }
}
