//! A gauntlet run as lines of text.

use serde::Serialize;

use super::Console;
use crate::failure::Result;
use crate::gauntlet::{Phase, Run, Summary};
use crate::host::Job;
use crate::narrate::gauntlet::{Chapter, hindsight, shareable, transcript};
use crate::narrate::transcript::closing;
use crate::session::Session;

/// A run for programs.
#[derive(Serialize)]
struct RunJson {
    mode: &'static str,
    /// `won`, `lost` or `unfinished`.
    outcome: &'static str,
    #[serde(flatten)]
    summary: Summary,
    /// The lines to paste to a friend, once it has ended.
    share: Option<String>,
}

impl Console<'_> {
    pub(super) fn play_run(&mut self, session: &mut Session) -> Result {
        self.tell(session.run().map(transcript::opening));
        let outcome = self.follow_run(session);
        self.save_and_release(session).and(outcome)?;
        let Some(run) = session.run() else { return Ok(()) };
        let Some(change) = session.best_runs_change() else {
            let saved = self.way_back(session).map(|it| format!(" {it}")).unwrap_or_default();
            self.tell([format!("\nThe run is unfinished.{saved}")]);
            return self.give_result(&RunJson::of(run, None));
        };
        if let Some(fight) =
            run.fight().filter(|_| run.phase() == Phase::Lost && !self.telling.json)
        {
            self.tell(["\nThe review of the last fight\n".to_owned()]);
            self.review(fight)?;
        }
        if !self.telling.json {
            let ended = run.clone();
            let job: Job<Vec<Chapter>> = self.host.work(move |_| hindsight(&ended));
            self.tell(transcript::closing(run, change, job.wait()));
        }
        self.give_result(&RunJson::of(run, Some(shareable(run, change).join("\n"))))
    }

    /// Goes on until the run is over or the player has gone.
    fn follow_run(&mut self, session: &mut Session) -> Result {
        while session.run().is_some_and(|run| !run.is_over()) {
            if session.fight().is_some() {
                self.tell([String::new()]);
                self.follow_fight(session)?;
                session.finish_recording().map_or(Ok(()), Job::wait)?;
                let ended = session.fight().filter(|live| live.fight().outcome().is_some());
                let Some(ended) = ended else { break };
                self.tell([closing(ended.fight())]);
                session.end_fight();
            } else {
                session.wait_for_outlook();
                let Some(run) = session.run() else { break };
                self.tell(transcript::situation(run, session.outlook()));
                let question = transcript::question(run, session.outlook());
                let Some(choice) = self.ask_during(Some(session), &question)? else { break };
                // The question offers only what the run allows.
                let _ = session.decide(choice);
            }
        }
        Ok(())
    }
}

impl RunJson {
    fn of(run: &Run, share: Option<String>) -> Self {
        let ending = if run.phase() == Phase::Won { "won" } else { "lost" };
        let outcome = if run.is_over() { ending } else { "unfinished" };
        Self { mode: "gauntlet", outcome, summary: run.summary(), share }
    }
}
