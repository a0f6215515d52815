//! The full screen's view of a session: one page for a fight, and one for a run between fights.

mod busy;
mod fight;
mod table;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use busy::busy_frame;

use self::fight::{FightPage, Response};
use super::gauntlet::{EndingScreen, RunPage};
use super::title::what_next;
use crate::battle::DiceSeed;
use crate::bot;
use crate::game::{Fight, Occasion};
use crate::gauntlet::{Outlook, Run};
use crate::host::Unfinished;
use crate::model::Side;
use crate::narrate;
use crate::session::{LiveFight, Session};
use crate::ui::stage::{Staging, backdrop_for};
use crate::ui::{Context, Control, Input, Screen, Transition, View};

pub struct PlayScreen {
    session: Session,
    /// There is one while the session has a fight.
    fight: Option<FightPage>,
    /// There is one while the session has a run.
    run: Option<RunPage>,
    /// What stays on the screen until the run's last choice is saved.
    before_choice: Option<(RunPage, Run, Outlook)>,
}

impl PlayScreen {
    pub fn new(session: Session, cx: &mut Context) -> Self {
        Self::staged(session, Staging::default(), cx)
    }

    /// A fight of its own, from its start.
    pub fn of_fight(fight: impl Into<Fight>, cx: &mut Context) -> Self {
        Self::new(Session::of_fight(fight, &cx.catalogue, &cx.host), cx)
    }

    pub fn resume(game: Unfinished, cx: &mut Context) -> Self {
        Self::new(Session::resume(game, &mut cx.catalogue, &cx.host), cx)
    }

    /// Goes on from the position after `steps` steps with fresh dice: as the fight's one person,
    /// or else as whoever is to move.
    pub fn practice(fight: &Fight, steps: usize, cx: &mut Context) -> Self {
        let side = fight.lone_human().or(fight.position_after(steps).mover());
        // The next seed after `--seed` may be the fight's own, which would repeat its dice.
        let seed = Some(cx.next_seed()).filter(|&seed| seed != fight.dice_seed().seed());
        let dice_seed = DiceSeed::new(seed.unwrap_or_else(|| cx.next_seed()));
        let mut practice = fight.taken_over(steps, side.unwrap_or(Side::First), dice_seed);
        for side in Vec::from_iter(practice.unnamed_bots()) {
            practice.seat_bot(side, None);
        }
        let backdrop = Some(backdrop_for(fight.dice_seed().seed()).to_owned());
        let session = Session::of_fight(practice, &cx.catalogue, &cx.host);
        Self::staged(session, Staging { backdrop, ..Staging::default() }, cx)
    }

    fn staged(session: Session, staging: Staging, cx: &mut Context) -> Self {
        let mut screen = Self {
            run: session.run().map(RunPage::new),
            fight: None,
            before_choice: None,
            session,
        };
        screen.open_fight(staging, cx);
        screen
    }

    /// Opens the page of the session's fight, if it has one. A run's fight has its own staging
    /// instead of the `usual` one.
    fn open_fight(&mut self, usual: Staging, cx: &mut Context) {
        let stage = self.session.run().and_then(|run| Some((run.floor() + 1, run.stage()?)));
        let staging = stage.map_or(usual, |(number, stage)| Staging {
            caption: Some(format!("Stage {number} · {}", narrate::gauntlet::kind(stage.kind))),
            backdrop: Some(stage.backdrop.clone()),
            trick: self.session.trick().cloned(),
        });
        self.fight = self.session.fight_mut().map(|live| FightPage::new(live, staging, cx));
        if self.fight.is_some() {
            // `--record` is for the first fight, so that no later one overwrites it.
            self.session.record_to(cx.launch.record.take());
        }
    }

    /// Updates the session, and then the pages.
    fn catch_up(&mut self, cx: &mut Context) -> Transition {
        self.tick_covered(cx);
        if let Some((page, live)) = self.fight.as_mut().zip(self.session.fight_mut()) {
            let reminder = bot::reminder(live.fight()).inspect(|it| cx.notify(it));
            if page.take_close() || reminder.is_some() {
                return Transition::Back;
            }
            page.catch_up(live, cx);
        }
        match self.session.run().zip(self.session.best_runs_change()) {
            Some((run, change)) => {
                Transition::replace(EndingScreen::new(run.clone(), change.clone(), cx))
            }
            None => Transition::Stay,
        }
    }

    /// A run has to learn how its fight ended, whichever key closes it.
    fn leave_fight(&mut self, cx: &mut Context) -> Transition {
        self.session.end_fight();
        if self.session.fight().is_none() {
            (self.fight, self.run) = (None, self.session.run().map(RunPage::new));
            return self.catch_up(cx);
        }
        let fight = self.session.fight().map(LiveFight::fight);
        let lesson = fight.filter(|fight| fight.occasion() == Occasion::Lesson);
        if let Some(finished) = lesson.filter(|fight| fight.outcome().is_some()) {
            return Transition::replace(what_next(finished.clone(), cx));
        }
        if self.session.is_resumable() {
            cx.notify(self.way_back());
        }
        Transition::Back
    }

    fn way_back(&self) -> String {
        match self.session.fight().map(LiveFight::fight).filter(|fight| fight.has_bot()) {
            Some(fight) => {
                format!(
                    "It is saved: `arena resume{}` goes on with it.",
                    bot::resume_options(fight)
                )
            }
            None => "The fight is saved: Continue, on the title menu, goes back to it.".into(),
        }
    }
}

impl Screen for PlayScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let fight = self.fight.as_ref().zip(self.session.fight());
        let run = || Some(self.run.as_ref()?.controls(self.session.run()?));
        fight.map(|(page, live)| page.controls(live)).or_else(run).unwrap_or_default()
    }

    fn rules(&self, _: &Context) -> String {
        let of_run = || narrate::gauntlet::rules(self.session.run());
        self.fight.as_ref().map_or_else(of_run, FightPage::rules)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let response = if let Some((page, live)) = self.fight.as_mut().zip(self.session.fight_mut())
        {
            page.input(input, live, cx)
        } else if let Some(page) = &mut self.run {
            let outlook = self.session.outlook();
            self.before_choice =
                self.session.run().map(|run| (page.clone(), run.clone(), outlook.clone()));
            let transition = page.input(input, &mut self.session, cx);
            self.open_fight(Staging::default(), cx);
            Response::Transition(transition)
        } else {
            Response::Leave
        };
        match response {
            Response::Transition(Transition::Stay) => self.tick(Duration::ZERO, cx),
            Response::Transition(transition) => transition,
            Response::Leave => self.leave_fight(cx),
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some((page, live)) = self.fight.as_mut().zip(self.session.fight_mut()) {
            page.resume(live, cx);
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if let Some((page, live)) = self.fight.as_mut().zip(self.session.fight_mut()) {
            page.tick(elapsed, live);
        }
        self.catch_up(cx)
    }

    fn tick_covered(&mut self, cx: &mut Context) {
        self.session.update();
        self.session.look_ahead();
        self.before_choice.take_if(|_| !self.session.is_saving());
        if cx.host.bots.check().is_err() && self.session.is_resumable() {
            cx.exit_lines = vec![self.way_back()];
        }
        for notice in self.session.take_notices() {
            cx.notify(notice);
        }
        if self.session.fight().is_some_and(|live| live.fight().outcome().is_some())
            && let Some(job) = self.session.finish_recording()
        {
            cx.on_result(job, |written, cx| {
                if let Err(error) = written {
                    cx.notify(format_args!("--record: {error}"));
                }
            });
        }
    }

    fn is_waiting(&self) -> bool {
        self.session.is_saving() || self.session.fight().is_some_and(LiveFight::is_sending)
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        self.fight.as_ref()?.next_frame(self.session.fight()?)
    }

    fn draw(&self, view: &mut View) {
        if let Some((page, run, outlook)) = &self.before_choice {
            page.draw(view, run, outlook);
        } else if let Some((page, live)) = self.fight.as_ref().zip(self.session.fight()) {
            page.draw(view, live);
        } else if let Some((page, run)) = self.run.as_ref().zip(self.session.run()) {
            page.draw(view, run, self.session.outlook());
        }
    }
}
