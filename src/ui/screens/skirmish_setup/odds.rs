//! The hero's odds under each strategy, simulated in the background.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ai::Strategy;
use crate::battle::skirmish::{Skirmish, Targeting};
use crate::battle::{DiceSeed, Stream};
use crate::game::Player;
use crate::host::{Job, Task};
use crate::lab::{Experiment, Skirmishes, Tally};
use crate::model::{Side, SkirmishRules};
use crate::narrate::figures::{counted, grouped};
use crate::narrate::win_chance;
use crate::ui::widgets::{Bar, panel};
use crate::ui::{Context, View, text};

/// The rows that the panel needs.
pub const HEIGHT: u16 = Strategy::ALL.len() as u16 + 5;
/// The same battles every time, so that a change in the odds comes from the settings.
const SEED: u64 = 0;
const NAME_WIDTH: usize = 15;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// How much to simulate. The clock ends it early for fights that are very long.
struct Effort {
    battles: u64,
    batch: u64,
    patience: Duration,
}

const QUICK: Effort = Effort { battles: 20_000, batch: 20, patience: Duration::from_secs(1) };
const SLOW: Effort = Effort { battles: 100, batch: 1, patience: Duration::from_secs(6) };

/// A tally for each of [`Strategy::ALL`].
type Tallies = Vec<Tally>;

pub struct Odds {
    tallies: Tallies,
    job: Option<Job<Tallies, Tallies>>,
}

impl Odds {
    pub fn start(rules: &SkirmishRules, cx: &Context) -> Self {
        let rules = rules.clone();
        let job = cx.host.work(move |task| simulate(&rules, task));
        Self { tallies: vec![Tally::default(); Strategy::ALL.len()], job: Some(job) }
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

    pub fn draw(&self, view: &mut View, area: Rect, player: Player<Strategy>) {
        let theme = view.theme;
        let inside = panel(view, area, "The hero's odds");
        let bar_width = inside.width.saturating_sub(NAME_WIDTH as u16 + 8);
        let rows = Strategy::ALL.iter().zip(&self.tallies).map(|(&strategy, tally)| {
            let chosen = player == Player::Computer(strategy);
            let (mark, ink) = if chosen { ("▶ ", theme.accent) } else { ("  ", theme.text) };
            let mut line = mark.fg(ink) + text::pad(strategy.name(), NAME_WIDTH).fg(ink);
            let rate = (tally.battles() > 0).then(|| tally.win_rate(Side::First).value);
            let colour = if chosen { theme.accent } else { theme.side(Side::First) };
            line.extend(Bar::new(rate.unwrap_or(0.0), 1, colour).low_spans(bar_width, theme));
            let is_rough = strategy == Strategy::Planner;
            let figure = rate.map_or("…".into(), |rate| win_chance(rate, is_rough));
            line + format!("{figure:>6}").fg(ink).bold()
        });
        let notes = self.notes(player).map(|note| Line::from(note.fg(theme.dim)));
        view.lines(inside, rows.chain(notes));
    }

    fn notes(&self, player: Player<Strategy>) -> [String; 3] {
        let strategy = match player {
            Player::Computer(strategy) => strategy,
            Player::Human | Player::Bot(_) => Strategy::default(),
        };
        let (tally, planner) = (self.tally(strategy), self.tally(Strategy::Planner));
        if tally.battles() == 0 {
            return ["Simulating…".into(), String::new(), String::new()];
        }
        let slow = match planner.battles() {
            0 if self.job.is_some() => "The slow planner is thinking…".into(),
            0 => "The planner is too slow for this.".into(),
            1 => "the slow planner only 1.".into(),
            battles => {
                let margin = planner.win_rate(Side::First).margin() * 100.0;
                format!("the slow planner only {} (±{margin:.0}).", grouped(battles))
            }
        };
        let battles = counted(self.tally(Strategy::default()).battles(), "fight");
        let rounds = counted(tally.mean_turns().value.round() as u64, "round");
        [format!("About {rounds} a fight."), format!("Each played {battles},"), slow]
    }

    fn tally(&self, strategy: Strategy) -> &Tally {
        &self.tallies[Strategy::ALL.iter().position(|&known| known == strategy).unwrap_or(0)]
    }
}

fn simulate(rules: &SkirmishRules, task: &Task<Tallies>) -> Tallies {
    let mut tallies = vec![Tally::default(); Strategy::ALL.len()];
    let (slow, quick): (Vec<_>, Vec<_>) =
        (0..tallies.len()).partition(|&place| Strategy::ALL[place] == Strategy::Planner);
    for (places, effort) in [(quick, QUICK), (slow, SLOW)] {
        let started = task.elapsed();
        let must_stop = || task.is_cancelled() || task.elapsed() > started + effort.patience;
        let mut reported = started;
        'batches: for first in (0..effort.battles).step_by(effort.batch as usize) {
            for &place in &places {
                let numbers = first..first + effort.batch;
                let Some(tally) = play(rules, Strategy::ALL[place], numbers, must_stop) else {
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

/// Plays the battles of those numbers, unless it must stop first.
fn play(
    rules: &SkirmishRules,
    strategy: Strategy,
    numbers: std::ops::Range<u64>,
    must_stop: impl Fn() -> bool + Sync,
) -> Option<Tally> {
    // One battle of the planner's can take minutes. Naming a target that does not exist ends it at
    // once.
    let targeting = |skirmish: &Skirmish, dice: &mut Stream| match strategy {
        Strategy::Planner if must_stop() => u8::MAX,
        Strategy::Random
        | Strategy::LowestHealth
        | Strategy::LowestTotal
        | Strategy::WeakestWeapon
        | Strategy::Planner => strategy.choose(skirmish, dice),
    };
    let skirmishes = Skirmishes::new(rules.clone(), targeting).ok().filter(|_| !must_stop())?;
    skirmishes.play(numbers.map(|number| DiceSeed::nth(SEED, number))).ok()
}
