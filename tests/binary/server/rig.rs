//! A server with a home of its own, and `ssh` clients that know nothing of this machine's.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::pty::{PATIENCE, Terminal};
use crate::support::{BINARY, Home, Run};

/// Of the first fight between people.
const SEED: &str = "1";
/// Has no key. Bob's is ECDSA, Rosa's RSA, and everyone else's Ed25519.
pub const GUEST: &str = "gus";
/// Charizard is the faster, and the third attack of each is too weak to end a fight soon.
pub const DUEL: &str = "duel charizard machamp --invite oak";
pub const QUESTION: &str = "Type a number";

pub struct Server {
    pub home: Home,
    /// The players' keys.
    pub players: Home,
    /// Its first line.
    pub announced: Value,
    process: Process,
    arguments: &'static [&'static str],
}

impl Server {
    /// `None` on a machine without OpenSSH's client, where the test is skipped.
    pub fn start(arguments: &'static [&'static str]) -> Option<Self> {
        Self::start_in(Home::new(), arguments)
    }

    pub fn start_in(home: Home, arguments: &'static [&'static str]) -> Option<Self> {
        if ["ssh", "ssh-keygen"].iter().any(|it| Command::new(it).arg("-?").output().is_err()) {
            let test = thread::current().name().unwrap_or_default().to_owned();
            // `eprintln!` would be captured, and never shown for a test that passes.
            let words = format!("SKIPPED {test}: it needs OpenSSH's ssh and ssh-keygen\n");
            io::stderr().write_all(words.as_bytes()).unwrap();
            return None;
        }
        let (process, announced) = serve(&home, arguments);
        Some(Self { home, players: Home::new(), announced, process, arguments })
    }

    /// Ends it with a signal, such as `KILL`, and starts it again.
    pub fn restart(&mut self, signal: &str) -> Run {
        let kill = format!("kill -{signal} {}", self.process.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let ended = self.process.finish();
        (self.process, self.announced) = serve(&self.home, self.arguments);
        ended
    }

    /// The path of a player's key, which is made when it is first needed.
    fn key(&self, player: &str) -> String {
        let path = self.players.path().join(player).to_str().unwrap().to_owned();
        if !std::fs::exists(&path).unwrap() {
            let kind: &[_] = match player {
                "bob" => &["ecdsa"],
                "rosa" => &["rsa", "-b", "2048"],
                _ => &["ed25519"],
            };
            let mut make = Command::new("ssh-keygen");
            Process::start(make.args(["-q", "-N", "", "-f", &path, "-t"]).args(kind)).success();
        }
        path
    }

    pub fn fingerprint(&self, player: &str) -> String {
        fingerprint_of(&self.key(player))
    }

    /// The command line of `ssh`. Of two values for one option it takes the first.
    pub fn line(&self, player: &str, options: &[&str], command: &str) -> Vec<String> {
        let (_, port) = self.announced["listening"].as_str().unwrap().split_once(':').unwrap();
        let settings = [
            match player {
                GUEST => "PubkeyAuthentication=no".into(),
                _ => format!("IdentityFile={}", self.key(player)),
            },
            format!("User={player}"),
            format!("Port={port}"),
            format!("UserKnownHostsFile={}/known_hosts", self.players.path().display()),
        ];
        let fixed = "GlobalKnownHostsFile=/dev/null HostKeyAlias=arena IdentitiesOnly=yes \
                     IdentityAgent=none IdentityFile=none LogLevel=ERROR \
                     StrictHostKeyChecking=accept-new";
        let settings = settings.iter().map(String::as_str).chain(fixed.split(' '));
        let words = ["ssh", "-F", "/dev/null"].into_iter().chain(options.iter().copied());
        let words = words.chain(settings.flat_map(|setting| ["-o", setting]));
        let words = words.chain(["--", "127.0.0.1", command]).filter(|word| !word.is_empty());
        words.map(Into::into).collect()
    }

    pub fn ssh(&self, player: &str, options: &[&str], command: &str) -> Command {
        let line = self.line(player, options, command);
        let mut ssh = Command::new(&line[0]);
        ssh.args(&line[1..]).env_remove("DISPLAY");
        ssh
    }

    /// Connects through pipes, and leaves the input open.
    pub fn connect(&self, player: &str, command: &str) -> Process {
        Process::start(&mut self.ssh(player, &[], command))
    }

    /// Runs a command to its end, with all its answers at once.
    #[track_caller]
    pub fn run(&self, player: &str, command: &str, answers: &str) -> Run {
        self.connect(player, command).send(answers).finish()
    }

    /// Connects in a pseudo-terminal.
    pub fn terminal(&self, player: &str, command: &str) -> Terminal {
        let line = self.line(player, &["-t"], command);
        Terminal::start_with(&self.players, &line.iter().map(|it| &**it).collect::<Vec<_>>(), &[])
    }

    /// Connects, and waits until the table is set.
    #[track_caller]
    pub fn invite(&self, player: &str, command: &str) -> Process {
        let mut host = self.connect(player, command);
        host.wait_for("Waiting for a friend");
        host
    }

    /// Alice and Bob in a rated [`DUEL`], with her first question open.
    #[track_caller]
    pub fn duel(&self, options: &str) -> [Process; 2] {
        let mut alice = self.invite("alice", &format!("{DUEL} --rated {options}"));
        let bob = self.connect("bob", &format!("join oak {options}"));
        alice.wait_for(QUESTION);
        [alice, bob]
    }

    /// Each name on a mode's ladder with its number of games, best first.
    #[track_caller]
    pub fn ladder(&self, mode: &str) -> Vec<String> {
        let ladder = self.run(GUEST, "ladder --json", "").json();
        let rung = |it: &Value| format!("{} {}", it["name"].as_str().unwrap(), it["games"]);
        ladder[mode].as_array().unwrap().iter().map(rung).collect()
    }
}

pub fn fingerprint_of(key: &str) -> String {
    let line = Process::start(Command::new("ssh-keygen").args(["-l", "-f", key])).success();
    line.split(' ').nth(1).unwrap().into()
}

fn serve(home: &Home, arguments: &[&str]) -> (Process, Value) {
    let mut command = Command::new(BINARY);
    command.args(["serve", "--listen", "127.0.0.1:0", "--json", "--known-dice", SEED]);
    command.args(arguments);
    let mut process =
        Process::start(command.env("ARENA_HOME", home.path()).current_dir(home.path()));
    let announced = serde_json::from_str(&process.wait_for("\n").text(0)).unwrap();
    (process, announced)
}

/// A program on three pipes. Dropping this kills it.
pub struct Process {
    child: Child,
    /// Its output and its error stream so far.
    written: [Arc<Mutex<Vec<u8>>>; 2],
    readers: Vec<JoinHandle<()>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, written) = (command.spawn().unwrap(), <[_; 2]>::default());
        let readers = vec![
            gather(child.stdout.take().unwrap(), Arc::clone(&written[0])),
            gather(child.stderr.take().unwrap(), Arc::clone(&written[1])),
        ];
        Self { child, written, readers }
    }

    pub fn send(&mut self, answers: &str) -> &mut Self {
        // A program may end without reading them.
        _ = self.child.stdin.as_mut().unwrap().write_all(answers.as_bytes());
        self
    }

    fn text(&self, stream: usize) -> String {
        String::from_utf8_lossy(&self.written[stream].lock().unwrap()).into()
    }

    /// Waits for words on either stream.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |it| (it.text(0) + &it.text(1)).contains(words))
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !done(self) {
            let text = || self.text(0) + &self.text(1);
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", text());
            thread::sleep(Duration::from_millis(5));
        }
        self
    }

    /// Waits for it to end by itself, with its input still open.
    #[track_caller]
    pub fn wait(&mut self) -> Run {
        self.wait_until("the end", |it| it.readers.iter().all(JoinHandle::is_finished));
        Run {
            status: self.child.wait().unwrap().code(),
            stdout: self.text(0),
            stderr: self.text(1),
        }
    }

    /// Ends its input, and waits.
    #[track_caller]
    pub fn finish(&mut self) -> Run {
        self.child.stdin = None;
        self.wait()
    }

    #[track_caller]
    fn success(mut self) -> String {
        self.finish().success()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn gather(mut stream: impl Read + Send + 'static, written: Arc<Mutex<Vec<u8>>>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut bytes = [0; 1 << 14];
        while let Ok(count @ 1..) = stream.read(&mut bytes) {
            written.lock().unwrap().extend(&bytes[..count]);
        }
    })
}
