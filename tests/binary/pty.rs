//! The program in a pseudo-terminal, with the screen that a player would see.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, Home};

/// Long enough for a busy machine. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub const ENTER: &str = "\r";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    hung_up: bool,
    /// Every byte that the program has written so far.
    pub written: Vec<u8>,
}

impl Terminal {
    /// Starts the game in an 80×24 window with true colour.
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::start_with(home, &[&[BINARY], arguments].concat(), &[])
    }

    /// Starts any command line, with changes to the environment.
    pub fn start_with(home: &Home, line: &[&str], environment: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::from_argv(line.iter().map(Into::into).collect());
        command.cwd(home.path());
        command.env("ARENA_HOME", home.path());
        let usual = [
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("NO_COLOR", ""),
            ("LC_ALL", "C"),
        ];
        for (name, value) in usual.iter().chain(environment) {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        Self {
            modes_at_start: modes(&*pair.master),
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            output: read_in_background(pair.master.try_clone_reader().unwrap()),
            master: pair.master,
            parser: vt100::Parser::default(),
            hung_up: false,
            written: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits for the entry of a menu with that label, and presses the key that stands before it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let key_in = |text: &str| {
            let mut befores =
                text.match_indices(label).map(|(at, _)| text[..at].split_whitespace());
            befores.find_map(|mut words| {
                words.next_back().filter(|it| it.len() == 1).map(String::from)
            })
        };
        self.wait_until(label, |it| !it.is_mid_frame() && key_in(&it.text()).is_some());
        let key = key_in(&self.text()).unwrap();
        self.press(&key)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let [height, width] = [rows, columns].map(|cells| cells.max(2).try_into().unwrap());
        self.parser.screen_mut().set_size(height, width);
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Sends a signal, such as `TERM`, to the program that was started.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Closes the terminal, as closing its window does. The program is left to end by itself.
    pub fn hang_up(mut self) {
        // The reading thread lets go of the terminal when it next has something to pass on.
        self.output = mpsc::channel().1;
        self.resize(81, 25);
        self.hung_up = true;
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen as it was when last waited for.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |terminal| {
            !terminal.is_mid_frame() && terminal.text().contains(words)
        })
    }

    /// The game brackets each frame with the codes for synchronised output.
    fn is_mid_frame(&self) -> bool {
        let last = self.written.windows(6).rfind(|code| code.starts_with(b"?2026"));
        last.is_some_and(|code| code.ends_with(b"h"))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", self.text());
            self.read();
        }
        self
    }

    /// Takes in what the program writes, until it pauses.
    fn read(&mut self) {
        let started = Instant::now();
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(5)) {
            self.parser.process(&bytes);
            self.written.extend(bytes);
            if started.elapsed() > Duration::from_millis(100) {
                break;
            }
        }
    }

    /// Waits for the program to end, and checks that it gave the terminal back.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.wait_until("the terminal back", |terminal| terminal.is_given_back());
        self.child.wait().unwrap()
    }

    /// Whether line mode, echo, the cursor, the mouse and the normal screen are as they were.
    pub fn is_given_back(&self) -> bool {
        let screen = self.screen();
        modes(&*self.master) == self.modes_at_start
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !self.hung_up
            && let Ok(None) = self.child.try_wait()
        {
            _ = self.child.kill();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().map(|modes| modes.local_flags))
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 1 << 16];
        while let Ok(count @ 1..) = reader.read(&mut bytes)
            && sender.send(bytes[..count].to_vec()).is_ok()
        {}
    });
    receiver
}
