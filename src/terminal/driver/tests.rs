//! Whole games on in-memory streams.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use super::*;
use crate::ui::{Context, Control, Harness, Input, Screen, ThemeName, Transition, View};

/// Frames by the clock never come, so any that a test sees answers its input.
const LIMITS: Limits = Limits {
    burst: Duration::from_millis(400),
    frame: Duration::from_secs(3600),
    bytes_per_second: u32::MAX,
    largest: Size::new(120, 40),
};

/// Shows its inputs, and panics at a paste.
struct Counter(Arc<AtomicUsize>);

impl Screen for Counter {
    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn rules(&self, _: &Context) -> String {
        String::new()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        assert!(!matches!(input, Input::Paste(_)), "a fault");
        self.0.fetch_add(1, Ordering::SeqCst);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let count = self.0.load(Ordering::SeqCst);
        view.line(view.area, format!("{count} inputs at {}", view.area.as_size()));
    }
}

struct Remote {
    terminal: vt100::Parser,
    /// The bytes that it will still take.
    room: usize,
    frames: usize,
}

struct Link(Arc<Mutex<Remote>>);

impl Write for Link {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut remote = self.0.lock().unwrap();
        let taken = &bytes[..bytes.len().min(remote.room)];
        remote.terminal.process(taken);
        remote.room -= taken.len();
        remote.frames += usize::from(taken.ends_with(modes::END_FRAME));
        if taken.is_empty() { Err(io::ErrorKind::WouldBlock.into()) } else { Ok(taken.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Client {
    sender: SyncSender<Event>,
    remote: Arc<Mutex<Remote>>,
    inputs: Arc<AtomicUsize>,
    driver: JoinHandle<Result<Stop, Fault>>,
}

impl Client {
    fn connect(window: Size, term: &'static str, set_up: fn(&mut Context)) -> Self {
        let (sender, events) = channel();
        let terminal = vt100::Parser::new(
            window.height.try_into().unwrap(),
            window.width.try_into().unwrap(),
            0,
        );
        let remote = Arc::new(Mutex::new(Remote { terminal, room: usize::MAX, frames: 0 }));
        let inputs = Arc::default();
        let (link, counter) = (Link(Arc::clone(&remote)), Counter(Arc::clone(&inputs)));
        let driver = thread::spawn(move || {
            let mut game = Harness::new(|_| counter);
            game.app.cx.detected = adapt::detect(|name| (name == "TERM").then(|| term.into()));
            set_up(&mut game.app.cx);
            Driver::new(events, link, window, |_| LIMITS).play(&mut game.app)
        });
        Self { sender, remote, inputs, driver }
    }

    fn press(&self, keys: &str) -> &Self {
        self.sender.send(Event::Bytes(keys.into(), Instant::now())).unwrap();
        self
    }

    fn screen(&self) -> vt100::Screen {
        self.remote.lock().unwrap().terminal.screen().clone()
    }

    #[track_caller]
    fn expect(&self, words: &str) -> &Self {
        wait_until(|| self.screen().contents().contains(words));
        self
    }
}

#[track_caller]
fn wait_until(done: impl Fn() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < Duration::from_secs(30), "waited in vain");
        thread::sleep(Duration::from_millis(2));
    }
}

#[test]
fn two_games_share_a_process_and_a_panic_ends_only_one() {
    let small = Client::connect(Size::new(80, 24), "xterm", |cx| cx.settings.mouse = false);
    let large =
        Client::connect(Size::new(100, 30), "foot", |cx| cx.settings.theme = ThemeName::Light);
    small.press("a").expect("1 inputs at 80x23");
    large.press("abc").expect("3 inputs at 100x29");
    let looks = |screen: vt100::Screen| {
        (screen.cell(0, 0).unwrap().bgcolor(), screen.mouse_protocol_mode() != Default::default())
    };
    assert_eq!(looks(small.screen()), (vt100::Color::Idx(0), false));
    assert_eq!(looks(large.screen()), (vt100::Color::Rgb(0xfa, 0xf7, 0xf0), true));

    large.press("\x1b[200~x\x1b[201~");
    assert_eq!(large.driver.join().unwrap().unwrap_err().to_string(), "the game panicked: a fault");
    let left = large.remote.lock().unwrap().terminal.screen().clone();
    assert!(!left.alternate_screen() && !left.hide_cursor() && !looks(left).1);

    small.press("\x1ab").expect("2 inputs").press("?").expect("Keys").press("\x03");
    assert_eq!(small.driver.join().unwrap().unwrap(), Stop::End);
}

#[test]
fn a_stalled_reader_misses_frames_but_not_input() {
    let client = Client::connect(Size::new(80, 24), "foot", |_| {});
    wait_until(|| client.remote.lock().unwrap().frames == 1);
    client.remote.lock().unwrap().room = 11;
    for count in 1..=50 {
        client.press("a");
        wait_until(|| client.inputs.load(Ordering::SeqCst) == count);
    }
    client.remote.lock().unwrap().room = usize::MAX;
    assert!(client.expect("50 inputs").remote.lock().unwrap().frames <= 3);
}

#[test]
fn a_huge_window_is_drawn_at_the_largest_size() {
    let client = Client::connect(Size::new(130, 50), "foot", |_| {});
    client.sender.send(Event::Resize(Size::ZERO)).unwrap();
    client.sender.send(Event::Resize(Size::MAX)).unwrap();
    client.expect("at 120x39");
}
