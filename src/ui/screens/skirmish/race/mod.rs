//! A race: a lane for each strategy, all at one pace, and then the podium.

mod lanes;
mod podium;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::{Scene, rules};
use crate::battle::DiceSeed;
use crate::commentary::race as words;
use crate::game::Choice;
use crate::session::{Odds, Race};
use crate::ui::stage::{Pace, Staging};
use crate::ui::{Action, Context, Control, FRAME, Input, Screen, Transition, View};

/// How long the finished lanes stay before the podium takes their place.
const LINGER: Duration = Duration::from_millis(1500);

pub struct RaceScreen {
    race: Race,
    /// One for each lane.
    scenes: Vec<Scene>,
    pace: Pace,
    odds: Odds,
    page: Page,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// The lanes, which give way to the podium when they have stood finished for that long.
    Running(Duration),
    Podium,
    /// The finished lanes, called back.
    Lanes,
}

impl RaceScreen {
    pub fn new(race: Race, cx: &Context) -> Self {
        let (scenes, odds) = (scenes(&race), race.odds(&cx.host));
        Self { race, scenes, pace: Pace::new(cx), odds, page: Page::Running(LINGER) }
    }

    /// Whether the last blow has been seen.
    fn is_over(&self) -> bool {
        self.race.is_over() && !self.scenes.iter().any(Scene::is_playing)
    }

    /// A finished race gets new dice, and any other the same again.
    fn start_over(&mut self, cx: &mut Context) {
        let dice_seed = match self.is_over() {
            true => DiceSeed::new(cx.next_seed()),
            false => self.race.first().dice_seed(),
        };
        self.race = self.race.again(dice_seed, &cx.host);
        (self.scenes, self.page) = (scenes(&self.race), Page::Running(LINGER));
        self.pace.rewind();
    }

    fn play_round(&mut self, cx: &Context) {
        let (within, step) = (self.pace.take_step(), self.race.steps() - 1);
        for (scene, fight) in self.scenes.iter_mut().zip(self.race.fights()) {
            if let Some(step) = fight.steps().get(step) {
                scene.play(step, within, cx);
            }
        }
    }
}

fn scenes(race: &Race) -> Vec<Scene> {
    race.fights().map(|fight| Scene::new(fight, 0, &Staging::default())).collect()
}

impl Screen for RaceScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = if self.is_over() {
            let other = if self.page == Page::Podium { "the lanes" } else { "the podium" };
            vec![Control::new(Action::Restart, "new dice"), Control::new(Action::Next, other)]
        } else {
            [self.pace.controls(), vec![Control::new(Action::Restart, "restart")]].concat()
        };
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        format!("{}\n\n{}", words::RULES, rules::with_legend(self.race.first().rules(), false))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Restart) => self.start_over(cx),
            Input::Action(Action::Next) => {
                self.page = if self.page == Page::Podium { Page::Lanes } else { Page::Podium };
            }
            _ => {
                self.scenes.iter_mut().for_each(Scene::skip);
                self.pace.input(&input);
            }
        }
        self.tick(Duration::ZERO, cx)
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if let (Page::Running(left), true) = (self.page, self.is_over()) {
            self.page = if elapsed < left { Page::Running(left - elapsed) } else { Page::Podium };
        }
        self.scenes.iter_mut().for_each(|scene| scene.tick(elapsed));
        self.pace.tick(elapsed);
        if self.pace.is_due() && self.race.advance() {
            self.play_round(cx);
        }
        self.race.poll();
        self.odds.poll();
        for (lane, scene) in self.scenes.iter_mut().enumerate().filter(|it| !it.1.is_playing()) {
            if let Some(target) = self.race.coming(lane).and_then(Choice::target) {
                scene.aim(target);
            }
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        let motion = self.scenes.iter().any(Scene::is_moving).then_some(FRAME);
        let next = match self.page {
            Page::Running(left) if self.is_over() => Some(left),
            _ => self.pace.next_step().filter(|_| self.race.is_ready()),
        };
        motion.into_iter().chain(next).min()
    }

    fn draw(&self, view: &mut View) {
        match self.page {
            Page::Podium => podium::draw(view, &self.race, &self.odds),
            Page::Running(_) | Page::Lanes => lanes::draw(view, self),
        }
    }
}
