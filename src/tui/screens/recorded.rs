//! What every fight gains on its way to the screen: autosave, and a review at its end.

use std::time::Duration;

use arena::game::Game;

use super::ReviewScreen;
use crate::storage::Recorder;
use crate::tui::{Action, Context, Control, Input, Reply, Screen, Step, View};

/// A screen on which a fight is played.
pub trait Fight: Screen {
    fn game(&self) -> Game;

    /// Whether the game has begun or changed since this was last asked.
    fn take_change(&mut self) -> bool;

    /// Whether the result card is up.
    fn shows_result(&self) -> bool;
}

/// Saves a fight whenever it has changed, which is before the change is first drawn.
pub struct Recorded<F> {
    fight: F,
    recorder: Recorder,
}

impl<F: Fight> Recorded<F> {
    pub fn new(fight: F, recorder: Recorder, cx: &mut Context) -> Self {
        let mut recorded = Self { fight, recorder };
        recorded.keep(cx);
        recorded
    }

    fn keep(&mut self, cx: &mut Context) {
        if !self.fight.take_change() {
            return;
        }
        let game = self.fight.game();
        if let Some(notice) = self.recorder.keep(&game) {
            cx.notify(notice);
        }
        if game.outcome().is_some()
            && let Err(error) = self.recorder.write_copy()
        {
            cx.notify(format_args!("--record: {error}"));
        }
    }
}

impl<F: Fight> Screen for Recorded<F> {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let mut controls = self.fight.controls(cx);
        if self.fight.shows_result() {
            let first = controls.iter().position(|control| control.in_footer);
            controls.insert(first.map_or(0, |at| at + 1), Control::new(Action::Review, "review"));
        }
        controls
    }

    fn rules(&self, cx: &Context) -> String {
        self.fight.rules(cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Step {
        if input == Input::Action(Action::Review) && self.fight.shows_result() {
            return Step::push(ReviewScreen::new(self.fight.game(), cx));
        }
        let step = self.fight.input(input, cx);
        self.keep(cx);
        step
    }

    fn draw(&self, view: &mut View) {
        self.fight.draw(view);
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Step {
        let step = self.fight.tick(elapsed, cx);
        self.keep(cx);
        step
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.fight.next_frame(cx)
    }

    fn resume(&mut self, reply: Reply, cx: &mut Context) -> Step {
        let step = self.fight.resume(reply, cx);
        self.keep(cx);
        step
    }
}
