//! Passes the bots' standard error on, as text that cannot steer a terminal.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use super::{lock, poll_until};
use crate::text::printable;

/// A longer line is broken.
const LONGEST_LINE: u64 = 16 << 10;
const MOST_HELD: usize = 200;

/// The latest lines, while they are held back. Each thread that passes lines on has a clone.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics(Arc<Mutex<Option<VecDeque<String>>>>);

impl Diagnostics {
    /// Passes on all that `source` gives, on a thread of its own.
    pub fn follow(&self, source: impl Read + Send + 'static) -> io::Result<()> {
        let (this, mut source, mut bytes) = (self.clone(), BufReader::new(source), Vec::new());
        let follow = move || {
            while let Ok(1..) = source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                let text = String::from_utf8_lossy(bytes.trim_ascii_end());
                this.pass(text.split('\t').map(printable).collect::<Vec<_>>().join("\t") + "\n");
                bytes.clear();
            }
        };
        thread::Builder::new().spawn(follow).map(drop)
    }

    fn pass(&self, line: String) {
        if let Some(held) = &mut *lock(&self.0) {
            held.push_back(line);
            held.drain(..held.len().saturating_sub(MOST_HELD));
            return;
        }
        write(&line);
    }

    /// Holds lines back if they would land on the game's screen.
    pub fn hold(&self) {
        *lock(&self.0) = io::stderr().is_terminal().then(VecDeque::new);
    }

    /// Waits for the sources to end, and writes what was held.
    pub fn release(&self, deadline: Instant) {
        poll_until(deadline, || (Arc::strong_count(&self.0) == 1).then_some(()));
        lock(&self.0).take().into_iter().flatten().for_each(|line| write(&line));
    }
}

/// A line that cannot be shown is no reason to stop.
fn write(line: &str) {
    _ = io::stderr().write_all(line.as_bytes());
}
