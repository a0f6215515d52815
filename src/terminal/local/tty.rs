//! The keyboard of a Unix terminal.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;

use super::signals;
use crate::terminal::{Driver, Event, Stop};

/// Starts the threads that send the driver its input and signals.
pub fn attach<W>(driver: &mut Driver<W>, sender: SyncSender<Event>) -> io::Result<()> {
    let stdin = io::stdin();
    let keyboard = if stdin.is_terminal() {
        File::from(stdin.as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    driver.has_job_control = signals::has_job_control();
    signals::listen(sender.clone())?;
    thread::spawn(move || {
        read(keyboard, &sender);
        _ = sender.send(Event::Stop(Stop::End));
    });
    Ok(())
}

/// Reads until the terminal closes.
fn read(mut keyboard: File, sender: &SyncSender<Event>) {
    let mut bytes = [0; 4096];
    loop {
        // A read that is under way in the background would stop the process before `kill` could
        // end it. macOS cannot poll `/dev/tty` and returns at once, which leaves a plain read.
        _ = retry_on_intr(|| poll(&mut [PollFd::new(&keyboard, PollFlags::IN)], None));
        if !signals::is_playing() {
            thread::sleep(signals::MOMENT);
            continue;
        }
        match keyboard.read(&mut bytes) {
            Ok(count @ 1..) => _ = sender.send(Event::Bytes(bytes[..count].into(), Instant::now())),
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            _ => return,
        }
    }
}
