//! The stack of screens, with help, notices and the footer around it.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::help::Help;
use super::keys::{Controls, Key};
use super::screen::Pending;
use super::screens::Title;
use super::view::Regions;
use super::{Action, Context, Frame, Gesture, Input, Screen, Transition, View, text, widgets};

/// The smallest window in which screens are drawn.
const SMALLEST: Size = Size::new(80, 24);

/// Input beyond this, while a screen waits for the store, is dropped.
const MOST_HELD: usize = 4096;

/// The whole game, driven from outside with events and time.
pub struct App {
    pub cx: Context,
    /// The title is at the bottom. The game ends when nothing is left.
    stack: Vec<Box<dyn Screen>>,
    /// Kept apart from the stack, so that a screen never notices it come and go.
    help: Option<Help>,
    size: Size,
    /// The transition that the top screen is waiting to take.
    pending: Option<Pending>,
    /// Input that came while the top screen waited for the store.
    held: VecDeque<Gesture>,
}

impl App {
    /// Starts at the title, and takes the `first` transition from there. It waits for the store, so
    /// that the first frame is complete.
    pub fn new(cx: Context, first: Transition) -> Self {
        let title = Title::new(matches!(first, Transition::Stay), &cx);
        let (help, pending, held) = Default::default();
        let mut app =
            Self { cx, stack: vec![Box::new(title)], help, size: SMALLEST, pending, held };
        app.follow(first);
        app.cx.host.flush();
        app.tick(Duration::ZERO);
        app
    }

    /// Closes every screen, and waits until their games are saved. Gives the lines to print on
    /// exit.
    pub fn close(mut self) -> Vec<String> {
        self.stack.clear();
        self.cx.host.flush();
        self.cx.exit_lines
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let is_seen = !self.is_too_small();
        self.cx.notices.tick(if is_seen { elapsed } else { Duration::ZERO });
        self.cx.handle_results();
        self.tick_covered();
        if self.is_top_running() {
            self.with_top(|screen, cx| screen.tick(elapsed, cx));
        } else if self.help.is_none()
            && let Some(next) = self.pending.as_mut().and_then(|pending| pending(&mut self.cx))
        {
            self.pending = None;
            self.follow(next);
        }
        while !self.is_waiting()
            && let Some(gesture) = self.held.pop_front()
        {
            self.obey(gesture);
        }
        // Its reason and its own messages need the terminal, so a bot that fails ends the game.
        if self.cx.host.bots.check().is_err() {
            self.stack.clear();
        }
    }

    fn is_top_running(&self) -> bool {
        !self.is_too_small() && self.help.is_none() && self.pending.is_none()
    }

    fn tick_covered(&mut self) {
        let covered = self.stack.len().saturating_sub(self.is_top_running().into());
        self.stack[..covered].iter_mut().for_each(|screen| screen.tick_covered(&mut self.cx));
    }

    /// Whether the answer to the last input is still with the store, or with a table.
    pub fn is_waiting(&self) -> bool {
        self.top().is_some_and(Screen::is_waiting)
            || (self.pending.is_some() && self.help.is_none())
    }

    /// How soon a frame is needed if nothing else happens.
    pub fn next_frame(&self) -> Option<Duration> {
        let screen = self.top().filter(|_| !self.is_too_small())?;
        screen.next_frame(&self.cx).into_iter().chain(self.cx.notices.next_frame()).min()
    }

    /// Input waits its turn while the store works, so that it meets the screen that it was meant
    /// for. Help needs no store, and opens at once.
    pub fn handle(&mut self, gesture: Gesture) {
        let is_help = |key| self.controls().meaning(key) == Input::Action(Action::Help);
        let is_paste = |gesture: &Gesture| matches!(gesture, Gesture::Paste(_));
        if !self.is_waiting()
            || self.held.is_empty() && matches!(gesture, Gesture::Key(key) if is_help(key))
        {
            self.obey(gesture);
        } else if self.held.len() < MOST_HELD
            && !(is_paste(&gesture) && self.held.iter().any(is_paste))
        {
            self.held.push_back(gesture);
        }
    }

    fn obey(&mut self, gesture: Gesture) {
        if self.is_too_small() {
            return;
        }
        match gesture {
            Gesture::Key(key) => self.press(key),
            Gesture::Paste(text) => {
                self.send(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n")))
            }
            Gesture::Click(_) | Gesture::Wheel(_) if !self.cx.settings.mouse => {}
            Gesture::Click(at) => {
                self.cx.notices.clear();
                self.send(self.cx.regions.click(at).unwrap_or(Input::Other));
            }
            Gesture::Wheel(notch) => self.send(Input::Wheel(notch)),
        }
        // A notice that must outlast the input comes back now: no tick may be due for long.
        self.tick_covered();
    }

    /// Draws in true colour and Unicode. The frame's size is the window's.
    pub fn draw(&mut self, frame: &mut Frame) {
        self.size = frame.size();
        let mut view = View::new(frame, &self.cx);
        view.fill(view.area, Style::new());
        if self.is_too_small() {
            draw_too_small(&mut view);
        } else {
            self.draw_screens(&mut view);
        }
        self.cx.regions = view.regions;
    }

    fn draw_screens(&self, view: &mut View) {
        view.area.height -= 1;
        let lowest = self.stack.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let help = self.help.iter().map(|help| help as &dyn Screen);
        for screen in self.stack[lowest..].iter().map(Box::as_ref).chain(help) {
            view.regions = Regions::default();
            screen.draw(view);
        }
        let footer = Rect { y: view.area.bottom(), height: 1, ..view.area };
        widgets::footer(view, footer, &self.controls());
        self.cx.notices.draw(view);
    }

    fn is_too_small(&self) -> bool {
        self.size.width < SMALLEST.width || self.size.height < SMALLEST.height
    }

    fn top(&self) -> Option<&dyn Screen> {
        match &self.help {
            Some(help) => Some(help),
            None => self.stack.last().map(Box::as_ref),
        }
    }

    fn controls(&self) -> Controls<'_> {
        let (controls, typing) =
            self.top().map(|top| (top.controls(&self.cx), top.is_typing())).unwrap_or_default();
        Controls::new(controls, &self.cx.settings.keys, typing)
    }

    fn press(&mut self, key: Key) {
        self.cx.notices.clear();
        let top = self.stack.last_mut().filter(|_| self.help.is_none());
        if !top.is_some_and(|screen| screen.capture(key, &mut self.cx)) {
            self.send(self.controls().meaning(key));
        }
    }

    fn send(&mut self, input: Input) {
        if input == Input::Action(Action::Help) && self.help.is_none() {
            self.help = self.top().map(|top| Help::new(&self.controls(), top.rules(&self.cx)));
        } else {
            self.with_top(|screen, cx| screen.input(input, cx));
        }
    }

    fn with_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        if let Some(help) = &mut self.help {
            if matches!(call(help, &mut self.cx), Transition::Back) {
                self.help = None;
                // A job may have ended meanwhile.
                self.tick(Duration::ZERO);
            }
        } else if let Some(screen) = self.stack.last_mut() {
            let transition = call(screen.as_mut(), &mut self.cx);
            self.follow(transition);
        }
    }

    fn follow(&mut self, transition: Transition) {
        let depth = self.stack.len().saturating_sub(1);
        match transition {
            Transition::Stay => return,
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Transition::Back => self.close_to(depth),
            Transition::Wait(pending) => self.pending = Some(pending),
            Transition::Refresh => self.close_to(depth + 1),
            Transition::Quit => self.stack.clear(),
        }
        self.cx.regions = Regions::default();
        self.tick(Duration::ZERO);
    }

    fn close_to(&mut self, depth: usize) {
        self.stack.truncate(depth);
        self.with_top(|screen, cx| screen.resume(cx));
    }
}

fn draw_too_small(view: &mut View) {
    let Rect { width, height, .. } = view.area;
    let advice = format!(
        "It is {width}×{height} and needs {}×{}.\nYour game is waiting. Ctrl-C quits.",
        SMALLEST.width, SMALLEST.height
    );
    let wrapped = |words| text::wrap(words, width.into()).into_iter().map(Line::from);
    let heading = wrapped("Window too small").map(|line| line.fg(view.theme.accent).bold());
    let lines: Vec<_> = heading.chain(wrapped(&advice)).map(Line::centered).collect();
    view.lines(view.area.centered_vertically(Constraint::Length(lines.len() as u16)), lines);
}
