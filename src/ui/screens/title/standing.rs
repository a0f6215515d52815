//! What the title needs to know of the player, all of it derived from the store.

use std::time::Duration;

use crate::game::Occasion;
use crate::host::{Clock, Store, Unfinished, streak};
use crate::narrate::{gauntlet, history};
use crate::record::Digest;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Default)]
pub struct Standing {
    /// The game that Continue goes back to, in brief and in full.
    pub unfinished: Option<[String; 2]>,
    pub daily_run: DailyRun,
    pub run_streak: u32,
    /// Whether the first answer to today's puzzle was right, once there is one.
    pub daily_puzzle: Option<bool>,
    pub puzzle_streak: u32,
    /// Whether nothing has been played yet.
    pub is_newcomer: bool,
    /// The files that were passed over.
    pub damaged: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum DailyRun {
    #[default]
    Untried,
    AtStage(usize),
    /// With the day's best score, unless an earlier release filed it.
    Played(Option<u32>),
}

impl Standing {
    pub fn read(store: &Store, clock: Clock) -> Self {
        let mut damaged = Vec::new();
        let latest = store.latest_unfinished(|kind, damage| {
            let remedy = if kind == "save" { ". History can delete it." } else { "" };
            damaged.push(format!("Skipped the {kind} {damage}{remedy}"));
        });
        let (date, best) = (clock.today(), store.best_runs().unwrap_or_default());
        // Older runs cannot be today's, and reading them all would hold up the first frame.
        let mut recent = store.runs(drop).take_while(|it| {
            clock.now().duration_since(it.file.modified).unwrap_or_default() < DAY
        });
        let daily_run = match recent.find(|it| it.is_daily_of(&date)) {
            Some(saved) => DailyRun::AtStage(saved.run.floor() + 1),
            None if best.has_played(&date) => DailyRun::Played(best.daily_score(&date)),
            None => DailyRun::Untried,
        };
        let (day, puzzles) = (clock.day(), store.puzzle_progress().unwrap_or_default());
        let has_played = latest.is_some() || best.runs > 0 || puzzles.tried() > 0;
        Self {
            is_newcomer: !has_played && !store.has_replays(),
            unfinished: latest.map(describe),
            daily_run,
            run_streak: streak(&best, &date),
            daily_puzzle: puzzles.daily(day),
            puzzle_streak: puzzles.streak(day),
            damaged,
        }
    }
}

fn describe(game: Unfinished) -> [String; 2] {
    match game {
        Unfinished::Fight(saved) => {
            let digest = Digest::of(&saved.record.fight);
            let is_first = saved.record.fight.occasion() == Occasion::Lesson;
            let brief =
                if is_first { "Your first fight".into() } else { history::position(&digest) };
            [brief, history::unfinished(&digest)]
        }
        Unfinished::Run(saved) => [
            format!("Gauntlet, stage {}", saved.run.floor() + 1),
            format!("Gauntlet: {}", gauntlet::unfinished(&saved.run)),
        ],
    }
}
