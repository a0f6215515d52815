//! The game has no way to panic on request, so this test program starts itself in a terminal.

use std::io::{self, Read};

use crate::content::Catalogue;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::host::Host;
use crate::host::Job;
use crate::ui::{Context, Control, Input, Launch, Screen, Transition, View};

const PLACE: &str = "ARENA_TEST_PANIC_IN";

struct Faulty {
    in_job: bool,
    job: Option<Job<()>>,
    ticks: u32,
}

impl Screen for Faulty {
    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn rules(&self, _: &Context) -> String {
        String::new()
    }

    fn input(&mut self, _: Input, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        view.line(view.area, format!("frame {}", self.ticks));
    }

    fn tick(&mut self, _: std::time::Duration, cx: &mut Context) -> Transition {
        self.ticks += 1;
        match self.ticks {
            3 if self.in_job => self.job = Some(cx.host.work(|_| panic!("fault in a job"))),
            3 => panic!("fault in a screen"),
            1000 => return Transition::Quit,
            _ => {}
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<std::time::Duration> {
        Some(crate::ui::FRAME)
    }
}

fn play_until_the_panic(place: &str) -> io::Result<()> {
    let cx = Context::new(Catalogue::builtin().clone(), Host::in_memory(), Launch::default());
    super::run(cx, |_| Ok(Transition::push(Faulty { in_job: place == "job", job: None, ticks: 0 })))
        .map(drop)
}

#[test]
fn a_panic_on_any_thread_leaves_a_readable_message() {
    if let Ok(place) = std::env::var(PLACE) {
        return play_until_the_panic(&place).unwrap();
    }
    let home = tempfile::tempdir().unwrap();
    for place in ["screen", "job"] {
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(PLACE, place);
        command.env("ARENA_HOME", home.path());
        command.env("RUST_BACKTRACE", "0");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || pair.master.get_termios().map(|modes| modes.local_flags);
        let modes_at_start = modes();
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);

        let (mut written, mut parser) = (Vec::new(), vt100::Parser::default());
        pair.master.try_clone_reader().unwrap().read_to_end(&mut written).unwrap();
        parser.process(&written);
        let (screen, text) = (parser.screen(), parser.screen().contents());
        assert!(text.contains(&format!("\nfault in a {place}\n")), "{text}");
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!((child.wait().unwrap().exit_code(), modes()), (1, modes_at_start));
    }
}
