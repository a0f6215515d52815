use ratatui::layout::{Constraint, Layout};

use super::{Menu, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDTH: u16 = 54;

/// A question to push above a screen. "Yes" gives `answer` as its reply.
pub struct Confirm<T> {
    title: String,
    question: String,
    yes: String,
    answer: Option<T>,
    reply: Reply<T>,
    menu: Menu,
}

impl<T> Confirm<T> {
    /// `yes` says what will happen, such as "Delete the team".
    pub fn new(
        title: impl Into<String>,
        question: impl Into<String>,
        yes: impl Into<String>,
        answer: T,
        reply: &Reply<T>,
    ) -> Self {
        let (title, question, yes) = (title.into(), question.into(), yes.into());
        Self {
            title,
            question,
            yes,
            answer: Some(answer),
            reply: reply.clone(),
            menu: Menu::new("confirm", 2),
        }
    }

    /// Starts on "Cancel", for what cannot be undone.
    pub fn cautious(mut self) -> Self {
        self.menu.select(1);
        self
    }
}

impl<T: 'static> Screen for Confirm<T> {
    fn controls(&self, _: &Context) -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "choose"),
            Control::new(Action::Confirm, "confirm"),
            Control::new(Action::Back, "cancel"),
        ]
    }

    fn rules(&self, _: &Context) -> String {
        format!("# {}\n{}", self.title, self.question)
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(0), _) => {
                self.answer.take().map_or(Transition::Back, |answer| self.reply.give(answer))
            }
            (Some(_), _) | (_, Input::Action(Action::Back)) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let lines = text::wrap(&self.question, WIDTH.into());
        let inside = popup(view, &self.title, WIDTH, lines.len().min(100) as u16 + 3);
        let [question, answers] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(inside);
        view.lines(question, lines);
        self.menu.draw(view, answers, |row| [self.yes.as_str(), "Cancel"][row].into());
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
