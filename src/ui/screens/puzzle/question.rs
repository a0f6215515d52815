//! One puzzle: its position on the board of its kind of fight, and then its answer.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::answer::AnswerPage;
use crate::commentary::puzzle as words;
use crate::host::Job;
use crate::narrate::{Sentence, Tone};
use crate::session::LiveFight;
use crate::session::puzzle::{Posed, Series, Verdict, Wanted};
use crate::ui::screens::PlayScreen;
use crate::ui::screens::board::board_of;
use crate::ui::stage::{Board, Moment, Staging, draw_header_row};
use crate::ui::{Action, Context, Control, FRAME, Input, Screen, Transition, View};

pub struct PuzzleScreen {
    posed: Posed,
    series: Series,
    position: LiveFight,
    board: Box<dyn Board>,
    /// The click that has put the cursor where it is. The same click again answers.
    pointed: Option<Input>,
    judging: Option<Job<Verdict>>,
    answer: Option<AnswerPage>,
    /// Whether the board has the window again, after the answer.
    is_looking_back: bool,
}

impl PuzzleScreen {
    pub fn new(posed: Posed, mut series: Series, cx: &mut Context) -> Self {
        let fight = &posed.puzzle.fight;
        let mut board = board_of(fight, fight.step_count(), &Staging::default(), cx);
        // The cursor starts where it does in any fight, which says nothing of the answer.
        board.open_menu();
        board.tick(Duration::MAX);
        let text = words::briefing(&posed, cx.host.clock.now());
        board.log().begin(None);
        board.log().tell([Sentence { text, tone: Tone::Status }]);
        posed.notices.iter().for_each(|notice| cx.notify(notice));
        series.seen.push(posed.puzzle.id.clone());
        let (pointed, judging, answer, is_looking_back) = Default::default();
        let position = posed.position(&cx.host);
        Self { posed, series, position, board, pointed, judging, answer, is_looking_back }
    }

    fn answer_in_view(&self) -> Option<&AnswerPage> {
        self.answer.as_ref().filter(|_| !self.is_looking_back)
    }

    fn input_on_board(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Some(transition) = self.board.inspect(&input, Some(&self.position)) {
            return transition;
        }
        let is_second_click = self.pointed.take().as_ref() == Some(&input);
        match input {
            Input::Action(Action::Back) if self.board.can_cancel() => self.board.open_menu(),
            Input::Action(Action::Back) if self.is_looking_back => self.is_looking_back = false,
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Log) => return self.board.log().open(),
            Input::Wheel(_) | Input::Action(Action::PageUp | Action::PageDown) => {
                self.board.log().scroll(&input, cx);
            }
            _ if !is_second_click && self.board.point(&input) => self.pointed = Some(input),
            _ => self.choose(&input, cx),
        }
        self.tick(Duration::ZERO, cx)
    }

    fn choose(&mut self, input: &Input, cx: &mut Context) {
        let Some(choice) = self.board.choose(input, cx) else { return };
        let place = self.posed.puzzle.place_of(choice);
        if place.is_some() {
            self.board.announce(choice);
        }
        self.board.open_menu();
        match place {
            _ if self.answer.is_some() => self.is_looking_back = false,
            Some(place) => self.judging = Some(self.posed.answer(place, &cx.host)),
            None => cx.notify(words::NOT_A_CHOICE),
        }
    }

    fn draw_board(&self, view: &mut View, area: Rect) {
        let window = std::mem::replace(&mut view.area, area);
        let (is_saving, has_stand_in, pace, card) = Default::default();
        let live = &self.position;
        self.board
            .draw(view, &Moment { live, is_choosing: true, is_saving, has_stand_in, pace, card });
        view.area = window;
    }

    /// It takes the place of the board's own.
    fn draw_header(&self, view: &mut View) {
        let (theme, posed) = (view.theme, &self.posed);
        let title = words::title(posed).fg(theme.accent).bold()
            + format!(" · {}", words::subtitle(posed)).fg(theme.dim);
        let (label, rating) = match self.answer {
            Some(_) => ("its rating ", posed.puzzle.rating),
            None => ("your rating ", posed.progress.rating()),
        };
        let rating = match posed.is_mistake() {
            true => Line::from("unrated".fg(theme.dim)),
            false => label.fg(theme.dim) + rating.to_string().bold(),
        };
        let status = match &self.answer {
            Some(answer) => answer.status(theme),
            None => words::task(&posed.puzzle.fight).fg(theme.text).bold().into(),
        };
        draw_header_row(view, Rect { height: 1, ..view.area }, [title, rating], status);
    }
}

impl Screen for PuzzleScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if self.answer_in_view().is_some() {
            return AnswerPage::controls();
        }
        let mut controls = self.board.menu_controls(self.position.local_sides());
        if self.is_looking_back {
            controls.iter_mut().for_each(|control| control.in_footer = false);
            controls.insert(0, Control::new(Action::Next, "answer"));
        }
        controls.extend(self.board.inspect_control());
        controls.extend(self.board.log_controls(true));
        controls.extend([
            Control::group([Action::PageUp, Action::PageDown], "scroll the log").hidden(),
            Control::new(Action::Back, if self.board.can_cancel() { "cancel" } else { "back" }),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        format!("{}\n\n{}", words::RULES, self.board.rules())
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input == Input::Action(Action::Next) {
            self.is_looking_back = !self.is_looking_back;
            return Transition::Stay;
        }
        let Some(answer) = self.answer.as_mut().filter(|_| !self.is_looking_back) else {
            return self.input_on_board(input, cx);
        };
        let (fight, was_moving) = (&self.posed.puzzle.fight, answer.is_moving());
        answer.tick(Duration::MAX);
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            // A key that is pressed twice must not take the answer away unread.
            Input::Action(Action::Confirm) if !was_moving => {
                return super::pose(self.series.clone(), Wanted::Next, Transition::Replace, cx);
            }
            Input::Action(Action::TakeOver) => {
                return Transition::push(PlayScreen::practice(fight, fight.step_count(), cx));
            }
            _ => answer.scroll(&input, cx),
        }
        self.board.inspect(&input, Some(&self.position)).unwrap_or(Transition::Stay)
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.board.tick(elapsed);
        self.answer.iter_mut().for_each(|answer| answer.tick(elapsed));
        if let Some(verdict) = Job::take_finished(&mut self.judging) {
            verdict.notice.iter().for_each(|notice| cx.notify(notice));
            self.answer = Some(AnswerPage::new(&self.posed, verdict, cx));
        }
        Transition::Stay
    }

    fn is_waiting(&self) -> bool {
        self.judging.is_some()
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        let is_moving = self.answer.as_ref().is_some_and(AnswerPage::is_moving);
        (is_moving || self.board.is_moving()).then_some(FRAME)
    }

    fn draw(&self, view: &mut View) {
        let answer = self.answer_in_view();
        let free = answer.map_or(Some(view.area), |answer| answer.draw(view, &self.posed));
        free.into_iter().for_each(|area| self.draw_board(view, area));
        self.draw_header(view);
    }
}
