//! The hero's odds under several strategies, simulated on a worker.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::ai::{Commander, Strategy};
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{DiceSeed, Stream};
use crate::game::Player;
use crate::host::{Bots, Host, Job, Task};
use crate::lab::{Experiment, Mode, Skirmishes, Tally, WithBots};
use crate::model::{PerSide, SkirmishRules};

/// The same battles every time, so that a change in the odds comes from the settings.
const SEED: u64 = 0;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// How much to simulate. The clock ends it early for fights that are very long.
#[derive(PartialEq)]
struct Effort {
    battles: u64,
    batch: u64,
    patience: Duration,
}

const QUICK: Effort = Effort { battles: 20_000, batch: 20, patience: Duration::from_secs(1) };
const BOT: Effort = Effort { battles: 1000, batch: 1, patience: Duration::from_secs(4) };
const SLOW: Effort = Effort { battles: 100, batch: 1, patience: Duration::from_secs(6) };

/// A tally for each player.
type Tallies = Vec<Tally>;

/// What every player is tried on.
struct Trial {
    rules: SkirmishRules,
    commander: Option<Commander>,
    bots: Bots,
}

pub struct Odds {
    tallies: Tallies,
    job: Option<Job<Tallies, Tallies>>,
}

impl Odds {
    /// A commander, if there is one, must be a quick one, and no player a bot.
    pub fn start(
        rules: &SkirmishRules,
        commander: Option<Commander>,
        players: Vec<Player<Strategy>>,
        host: &Host,
    ) -> Self {
        let trial = Trial { rules: rules.clone(), commander, bots: host.bots.clone() };
        let tallies = vec![Tally::default(); players.len()];
        Self { tallies, job: Some(host.work(move |task| simulate(&trial, &players, task))) }
    }

    /// Frees the processor, and keeps what is known.
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn poll(&mut self) {
        let Some(job) = &mut self.job else { return };
        if let Some(tallies) = job.take_result() {
            *self = Self { tallies, job: None };
        } else if let Some(tallies) = job.take_progress() {
            self.tallies = tallies;
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// What is known so far of each player.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// Blocks until all is known.
    pub fn wait(self) -> Tallies {
        self.job.map_or(self.tallies, Job::wait)
    }
}

fn simulate(trial: &Trial, players: &[Player<Strategy>], task: &Task<Tallies>) -> Tallies {
    let mut tallies = vec![Tally::default(); players.len()];
    for effort in [QUICK, BOT, SLOW] {
        let places: Vec<_> =
            (0..players.len()).filter(|&at| effort_for(players[at]) == effort).collect();
        let started = task.elapsed();
        let must_stop = || task.is_cancelled() || task.elapsed() > started + effort.patience;
        let mut reported = started;
        'batches: for first in (0..effort.battles).step_by(effort.batch as usize) {
            for &place in &places {
                let numbers = first..first + effort.batch;
                let Some(tally) = play(trial, players[place], numbers, must_stop) else {
                    break 'batches;
                };
                tallies[place] += &tally;
            }
            if task.elapsed() > reported + BETWEEN_REPORTS {
                task.report(tallies.clone());
                reported = task.elapsed();
            }
        }
        task.report(tallies.clone());
    }
    tallies
}

fn effort_for(player: Player<Strategy>) -> Effort {
    match player {
        Player::Computer(Strategy::Planner) => SLOW,
        Player::Computer(_) | Player::Human => QUICK,
        Player::Bot(_) => BOT,
    }
}

/// Plays the battles of those numbers, unless it must stop first.
fn play(
    Trial { rules, commander, bots }: &Trial,
    player: Player<Strategy>,
    numbers: Range<u64>,
    must_stop: impl Fn() -> bool + Sync,
) -> Option<Tally> {
    let dice_seeds = numbers.map(|number| DiceSeed::nth(SEED, number));
    let strategy = player.computer().unwrap_or_default();
    if must_stop() {
        return None;
    } else if let Some(bot) = player.bot() {
        let mode = Mode::Skirmishes(Skirmishes::new(rules.clone(), strategy).ok()?);
        let (runner, bots) = (Arc::new(bots.clone()), PerSide::new(Some(bot), None));
        return WithBots { mode, bots, runner }.play(dice_seeds).ok();
    }
    // One battle of the planner's can take minutes. Naming a target that does not exist ends it at
    // once.
    let targeting = |skirmish: &Skirmish, dice: &mut Stream| {
        let is_stopped = strategy == Strategy::Planner && must_stop();
        if is_stopped { u8::MAX } else { strategy.choose(skirmish, dice) }
    };
    let skirmishes = Skirmishes::new(rules.clone(), targeting).ok()?;
    commander.iter().copied().fold(skirmishes, Skirmishes::commanded_by).play(dice_seeds).ok()
}
