//! A race as lines of text.

use std::thread;

use serde::Serialize;

use super::Console;
use super::summary::{self, Summary};
use crate::commentary::race as words;
use crate::failure::Result;
use crate::session::{Odds, Race};

#[derive(Serialize)]
struct RaceResult {
    race: Vec<LaneResult>,
    /// The round in which the targets first differed.
    parted: Option<usize>,
}

#[derive(Serialize)]
struct LaneResult {
    strategy: String,
    /// On the podium, from 1.
    place: usize,
    #[serde(flatten)]
    fight: Summary,
}

impl Console<'_> {
    /// Tells each round of every lane, and then the podium.
    pub fn race(&mut self, mut race: Race) -> Result {
        let odds = (!self.telling.json).then(|| race.odds(&self.host));
        self.tell(words::start(&race));
        while !race.is_over() {
            self.release()?;
            let before: Vec<_> = race.fights().map(|fight| fight.skirmish().clone()).collect();
            race.poll();
            thread::sleep(self.telling.tick);
            while !race.advance() {
                self.host.bots.check()?;
                thread::park();
            }
            self.tell(words::round(&race, &before));
        }
        self.release()?;
        let tallies = odds.map(Odds::wait);
        self.host.bots.check()?;
        self.tell(tallies.into_iter().flat_map(|tallies| words::podium(&race, &tallies)));
        self.give_result(&result(&race))
    }
}

fn result(race: &Race) -> RaceResult {
    let mut podium = race.podium();
    podium.sort_by_key(|&(_, lane)| lane);
    let lanes = podium.into_iter().zip(race.fights()).map(|((place, _), fight)| LaneResult {
        strategy: fight.player.as_typed(),
        place: place + 1,
        fight: summary::of(&fight.clone().into()),
    });
    RaceResult { race: lanes.collect(), parted: race.parting().map(|step| step + 1) }
}
