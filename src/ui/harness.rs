//! Plays keys and time into the app, with no terminal and no clock.

use std::time::{Duration, Instant};

use ratatui::layout::{Rect, Size};

use super::keys::KeyCode;
use super::{App, Colours, Context, FRAME, Frame, Gesture, Launch, Screen, Transition, text};
use crate::content::Catalogue;
use crate::host::Host;
use crate::terminal::adapt::draw;

/// The game in an 80×24 window, with seed 1 and a store in memory. A frame follows every event.
pub struct Harness {
    pub app: App,
    pub frame: Frame,
}

impl Harness {
    pub fn title() -> Self {
        Self::start(|_| Transition::Stay)
    }

    /// Opens a screen above the title.
    pub fn new<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S) -> Self {
        Self::start(|cx| Transition::push(open(cx)))
    }

    pub fn start(first: impl FnOnce(&mut Context) -> Transition) -> Self {
        Self::on(Host::in_memory(), first)
    }

    pub fn on(host: Host, first: impl FnOnce(&mut Context) -> Transition) -> Self {
        let launch =
            Launch { seed: Some(1), tick: Duration::from_millis(500), ..Launch::default() };
        let mut cx = Context::new(Catalogue::builtin().clone(), host, launch);
        let first = first(&mut cx);
        let mut harness = Self { app: App::new(cx, first), frame: Frame::default() };
        harness.resize(80, 24);
        harness
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame = Frame::new(Size::new(width, height));
        self.draw()
    }

    /// Presses keys named as in the settings file: `"down down enter 2 ctrl-u"`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.send(Gesture::Key(name.parse().unwrap()));
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for typed in text.chars() {
            self.send(Gesture::Key(KeyCode::Char(typed).into()));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Gesture::Paste(text.into()))
    }

    /// Clicks on the first place where `label` is written.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(row, line)| Some((text::width(&line[..line.find(label)?]) as u16, row)));
        let Some((column, row)) = found else { panic!("no {label:?} in\n{screen}") };
        self.send(Gesture::Click((column, row).into()))
    }

    /// Turns the wheel; down is positive.
    pub fn wheel(&mut self, notches: i32) -> &mut Self {
        for _ in 0..notches.abs() {
            self.send(Gesture::Wheel(notches.signum() as isize));
        }
        self
    }

    pub fn send(&mut self, gesture: Gesture) -> &mut Self {
        self.app.handle(gesture);
        self.draw()
    }

    /// Lets time pass, in the steps that the screen asks for. Only the last is drawn.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let mut left = Duration::from_millis(milliseconds);
        while !left.is_zero() {
            let elapsed = self.app.next_frame().map_or(left, |wait| wait.max(FRAME).min(left));
            self.app.tick(elapsed);
            left -= elapsed;
        }
        self.draw()
    }

    /// Waits for every job to end, and those that they lead to. No time passes in the game.
    pub fn finish_jobs(&mut self) -> &mut Self {
        let started = Instant::now();
        loop {
            let was_running = self.app.cx.host.is_busy();
            self.app.tick(Duration::ZERO);
            if !was_running && !self.app.cx.host.is_busy() {
                return self.draw();
            }
            assert!(started.elapsed() < Duration::from_secs(120), "a job never ended");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn draw(&mut self) -> &mut Self {
        draw(&mut self.app, &mut self.frame);
        self
    }

    /// The screen as text, for snapshots. Pictures appear as they do with no colours.
    pub fn text(&mut self) -> String {
        let mut plain = Frame::new(self.frame.size());
        let colours = self.app.cx.launch.colours.replace(Colours::None);
        draw(&mut self.app, &mut plain);
        self.app.cx.launch.colours = colours;
        let row_text = |row: Rect| {
            let (mut line, mut x) = (String::new(), 0);
            while let Some(cell) = plain.buffer.cell((x, row.y)) {
                line += cell.symbol();
                x += text::width(cell.symbol()).max(1) as u16;
            }
            line.trim_end().to_owned()
        };
        plain.buffer.area.rows().map(row_text).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, words: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(words), "{words:?} in\n{screen}");
        self
    }

    /// Draws at many sizes from 0×0 up, and checks that the screen comes through unchanged.
    #[track_caller]
    pub fn check_sizes(&mut self) -> &mut Self {
        let before = self.text();
        assert_eq!(self.try_sizes().text(), before);
        self
    }

    /// As [`check_sizes`](Self::check_sizes), for a screen that may change meanwhile, as a table's clock does.
    pub fn try_sizes(&mut self) -> &mut Self {
        let Rect { width, height, .. } = self.frame.buffer.area;
        let small = [(0, 0), (0, 30), (100, 0), (1, 1), (2, 40), (40, 12), (79, 24), (80, 23)];
        let large =
            [(80, 24), (81, 25), (99, 29), (120, 36), (160, 48), (200, 50), (80, 70), (250, 24)];
        for (columns, rows) in small.into_iter().chain(large) {
            self.resize(columns, rows);
        }
        self.resize(width, height)
    }
}
