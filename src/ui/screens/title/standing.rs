//! What the title needs to know of the player, all of it derived from the store.

use crate::game::Occasion;
use crate::host::{Clock, SavedRun, Store, Unfinished, streak};
use crate::narrate::{gauntlet, history};
use crate::record::Digest;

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
        let (date, best) = (clock.today(), store.best_runs().unwrap_or_default());
        // Checking a run takes a good part of the time to the first frame, so none is read twice.
        let mut damaged = Vec::new();
        let run = store.runs(|damage| damaged.push(format!("Skipped the run {damage}"))).next();
        let stage = |saved: &SavedRun| saved.run.floor() + 1;
        let daily_stage = match run.as_ref().filter(|run| run.is_daily_of(&date)) {
            Some(run) => Some(stage(run)),
            None => store.daily_run(&date).as_ref().map(stage),
        };
        let latest = store.latest_fight_or(run, |damage| {
            damaged.push(format!("Skipped the save {damage}. History can delete it."));
        });
        let daily_run = match daily_stage {
            Some(stage) => DailyRun::AtStage(stage),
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
