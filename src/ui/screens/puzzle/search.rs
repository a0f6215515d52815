//! The wait for the next of the player's own mistakes, and the word that there is none.

use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::question::PuzzleScreen;
use crate::commentary::puzzle as words;
use crate::host::Job;
use crate::narrate::plural;
use crate::session::puzzle::{Posed, Series};
use crate::session::{Reviewing, find_mistake};
use crate::ui::widgets::{Bar, page};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};

pub struct MistakeSearch {
    series: Series,
    /// `None` once it has found nothing.
    job: Option<Job<Option<Posed>, Reviewing>>,
    reached: Option<Reviewing>,
}

impl MistakeSearch {
    pub fn new(series: Series, cx: &Context) -> Self {
        Self { job: Some(find_mistake(&series.seen, &cx.host)), series, reached: None }
    }
}

impl Screen for MistakeSearch {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let done = self.job.is_none().then(|| Control::new(Action::Confirm, "back").hidden());
        done.into_iter().chain([Control::new(Action::Back, "back")]).collect()
    }

    fn rules(&self, _: &Context) -> String {
        words::RULES.to_owned()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Back | Action::Confirm) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        self.reached = self.job.as_mut().and_then(Job::take_progress).or(self.reached);
        match Job::take_finished(&mut self.job).flatten() {
            Some(posed) => Transition::replace(PuzzleScreen::new(posed, self.series.clone(), cx)),
            None => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let area = page(view, "Retry my mistakes", "");
        let news = match self.job {
            Some(_) => words::SEARCHING,
            None => words::none_left(self.series.source, !self.series.seen.is_empty()),
        };
        let mut lines = vec![Line::from(news.bold())];
        if let Some((left, share)) = self.reached.filter(|_| self.job.is_some()) {
            lines.push(Bar::new(share, 1.0, view.theme.accent).spans(30, view.theme).into());
            let left = format!("{} not yet reviewed", plural(left as u32, "fight"));
            lines.push(left.fg(view.theme.dim).into());
        }
        view.lines(area.centered_vertically(Length(3)), lines.into_iter().map(Line::centered));
    }
}
