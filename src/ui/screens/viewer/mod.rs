//! Plays a recorded fight, with the controls of a video.

#[cfg(test)]
mod tests;
mod track;

use std::time::Duration;

use super::PlayScreen;
use super::board::board_of;
use super::review::{Analysis, ReviewScreen};
use crate::game::Fight;
use crate::model::PerSide;
use crate::narrate;
use crate::record::Review;
use crate::session::{Chance, Chances};
use crate::ui::stage::{Board, Pace, Staging};
use crate::ui::{Action, Context, Control, FRAME, Input, Reply, Screen, Transition, View};

/// How many steps a page key moves.
const LEAP: usize = 10;

pub struct Viewer {
    fight: Fight,
    board: Box<dyn Board>,
    /// How many steps have been shown, or begun.
    shown: usize,
    pace: Pace,
    /// Absent when win chances are switched off.
    analysis: Option<Analysis>,
    chances: Chances,
    /// Whether the fight's review lies beneath this screen.
    is_over_review: bool,
    /// The step that a review above this screen wants shown.
    seek: Reply<usize>,
}

impl Viewer {
    /// Plays from the start.
    pub fn new(fight: Fight, cx: &Context) -> Self {
        let analysis = cx.settings.win_chance.is_on(false).then(|| Analysis::start(&fight, cx));
        let mut viewer = Self::at(fight, 0, analysis, cx);
        viewer.board.open(&viewer.fight, cx);
        viewer
    }

    /// Waits before a step that the review has singled out.
    pub(super) fn over_review(fight: Fight, review: Review, step: usize, cx: &Context) -> Self {
        let mut viewer = Self::at(fight, step, Some(Analysis::Done(review)), cx);
        viewer.is_over_review = true;
        viewer.pace.set_paused(true);
        viewer.take_chances();
        viewer
    }

    fn at(fight: Fight, shown: usize, analysis: Option<Analysis>, cx: &Context) -> Self {
        let (board, pace) = (board_at(&fight, shown, cx), Pace::new(cx));
        let (chances, seek) = Default::default();
        Self { fight, board, shown, pace, analysis, chances, is_over_review: false, seek }
    }

    fn review(&self) -> Option<&Review> {
        self.analysis.as_ref()?.review()
    }

    fn take_chances(&mut self) {
        let Some(review) = self.analysis.as_ref().and_then(Analysis::review) else { return };
        for (steps, (&own, &rival)) in review.chances.iter().zip(&review.rival_chances).enumerate()
        {
            let sides = PerSide::from_fn(|side| if side == review.side { own } else { rival });
            self.chances.set(steps, Chance { sides, is_estimate: review.is_estimate });
        }
    }

    fn is_at_end(&self) -> bool {
        self.shown == self.fight.step_count()
    }

    fn can_take_over(&self) -> bool {
        !self.is_at_end() || self.fight.outcome().is_none()
    }

    fn seek(&mut self, steps: usize, cx: &Context) {
        self.shown = steps.min(self.fight.step_count());
        self.board = board_at(&self.fight, self.shown, cx);
        self.pace.rewind();
        self.pace.set_paused(true);
    }

    fn open_review(&self, cx: &Context) -> Transition {
        if self.is_over_review {
            return Transition::Back;
        }
        Transition::push(ReviewScreen::over_viewer(
            self.fight.clone(),
            self.review().cloned(),
            &self.seek,
            cx,
        ))
    }

    fn status(&self) -> String {
        match self.fight.outcome() {
            _ if !self.is_at_end() || self.board.is_moving() => self.pace.label(),
            Some(_) => narrate::result(&self.fight).trim_end_matches('.').to_owned(),
            None => "The recording ends here".to_owned(),
        }
    }
}

/// The fight after its first `steps` steps, at rest before the next.
fn board_at(fight: &Fight, steps: usize, cx: &Context) -> Box<dyn Board> {
    let staging = Staging { caption: Some("Replay".to_owned()), ..Staging::default() };
    let mut board = board_of(fight, steps, &staging, cx);
    if let Some(&next) = fight.choices_made().get(steps) {
        board.announce(next);
        board.tick(Duration::MAX);
    }
    board
}

impl Screen for Viewer {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let play = match self.pace.is_paused() {
            _ if self.is_at_end() => "again",
            true => "play",
            false => "pause",
        };
        let mut controls = vec![
            Control::new(Action::Pause, play),
            Control::group([Action::Left, Action::Right], "step"),
            Control::new(Action::Step, "step").hidden(),
            Control::group([Action::PageUp, Action::PageDown], "ten steps back, on").hidden(),
            Control::group([Action::First, Action::Last], "start, end").hidden(),
            Control::new(Action::Log, "log").hidden(),
        ];
        controls.extend(self.can_take_over().then(|| Control::new(Action::TakeOver, "take over")));
        controls.push(Control::new(Action::Review, "review"));
        controls.extend(self.board.inspect_control());
        controls.extend([
            Control::group([Action::Faster, Action::Slower], "speed"),
            Control::new(Action::Back, "back"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        "# The replay\n\
         The fight exactly as it happened. Click the track to go to any point; its marks are the \
         review's inaccuracies (?!), mistakes (?) and blunders (??).\n\n\
         # Taking over\n\
         Play on from the position shown, with fresh dice: as yourself, or else as whoever is to \
         move. That is practice, which counts in no record and revives no run."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let shown = self.shown;
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Log) => return self.board.log().open(),
            Input::Action(Action::Review) => return self.open_review(cx),
            Input::Action(Action::TakeOver) if self.can_take_over() => {
                self.seek(shown, cx);
                return Transition::push(PlayScreen::practice(&self.fight, shown, cx));
            }
            Input::Action(Action::Pause) if self.is_at_end() => {
                self.seek(0, cx);
                self.board.open(&self.fight, cx);
                self.pace.set_paused(false);
            }
            Input::Action(Action::Right | Action::Step) => {
                self.board.tick(Duration::MAX);
                self.pace.input(&Input::Action(Action::Step));
            }
            Input::Action(Action::Left) => self.seek(shown.saturating_sub(1), cx),
            Input::Action(Action::PageUp) => self.seek(shown.saturating_sub(LEAP), cx),
            Input::Action(Action::PageDown) => self.seek(shown + LEAP, cx),
            Input::Action(Action::First) => self.seek(0, cx),
            Input::Action(Action::Last) => self.seek(usize::MAX, cx),
            Input::Click(track::NAME, steps) => self.seek(steps, cx),
            Input::Wheel(_) => self.board.log().scroll(&input, cx),
            _ => {
                self.pace.input(&input);
                self.board.tick(Duration::MAX);
                if let Some(transition) = self.board.inspect(&input, None) {
                    return transition;
                }
            }
        }
        self.tick(Duration::ZERO, cx)
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some(steps) = self.seek.take() {
            self.seek(steps, cx);
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.board.tick(elapsed);
        self.pace.tick(elapsed);
        if self.pace.is_due() {
            let within = self.pace.take_step();
            if !self.is_at_end() {
                self.board.play(&self.fight, self.shown, within, cx);
                self.shown += 1;
            }
        }
        if self.analysis.as_mut().is_some_and(Analysis::poll) {
            self.take_chances();
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        let next_step = self.pace.next_step().filter(|_| !self.is_at_end());
        self.board.is_moving().then_some(FRAME).into_iter().chain(next_step).min()
    }

    fn draw(&self, view: &mut View) {
        let chances = self.analysis.as_ref().map(|_| &self.chances);
        let row = self.board.draw_replay(view, self.status(), chances);
        track::draw(view, row, self.shown, self.fight.step_count(), self.review());
    }
}
