//! A program with everything that it starts, so that all can be ended together.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::Instant;

use super::diagnostics::Diagnostics;
#[cfg(unix)]
pub use super::pipes::Pipes;
#[cfg(not(unix))]
pub use super::portable_pipes::Pipes;
use super::{lock, poll_until};

/// Dropping it kills it.
#[derive(Debug)]
pub struct Group {
    program: Mutex<Child>,
    /// Taken when the group is killed, as its number may then be given to another.
    guard: Mutex<Option<Child>>,
}

impl Group {
    /// Runs a program with those arguments, and no shell.
    pub fn start(words: &[String], diagnostics: &Diagnostics) -> io::Result<(Self, Pipes)> {
        let (name, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        let (errors, its_errors) = io::pipe()?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(its_input).stdout(its_output).stderr(its_errors);
        let guard = start_guard(&mut command);
        let group = Self { program: command.spawn()?.into(), guard: guard.into() };
        diagnostics.follow(errors)?;
        Ok((group, Pipes::new(input, output)?))
    }

    /// How the program ended, if it has by then.
    pub fn wait_until(&self, deadline: Instant) -> Option<ExitStatus> {
        poll_until(deadline, || lock(&self.program).try_wait().ok().flatten())
    }

    pub fn kill(&self) {
        let mut program = lock(&self.program);
        _ = program.kill().and_then(|()| program.wait());
        if let Some(mut guard) = lock(&self.guard).take() {
            // The guard would do it itself, unless it has been stopped.
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                _ = kill_process_group(Pid::from_child(&guard), Signal::KILL);
            }
            _ = guard.wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Starts the leader of a new process group for `command` to join. It kills the group when its
/// input closes, which happens however the game ends, even by `kill -9`. The group also keeps
/// Ctrl-C from the bot, which would look like a crash.
#[cfg(unix)]
fn start_guard(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut guard = Command::new("/bin/sh");
    guard.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
    let guard = guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    guard.ok().inspect(|guard| _ = command.process_group(guard.id().cast_signed()))
}

#[cfg(not(unix))]
fn start_guard(_: &mut Command) -> Option<Child> {
    None
}
