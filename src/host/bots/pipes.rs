//! A program's input and output, read and written with a limit on the wait.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;

/// A call that gets nothing done in its time gives `Ok`. An error means that the pipe is closed.
#[derive(Debug)]
pub struct Pipes {
    input: PipeWriter,
    output: PipeReader,
}

impl Pipes {
    pub fn new(input: PipeWriter, output: PipeReader) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        Ok(Self { input, output })
    }

    /// Writes some of the bytes, and takes those off the front.
    pub fn write(&mut self, bytes: &mut &[u8], wait: Duration) -> io::Result<()> {
        match self.input.write(bytes) {
            Ok(count) => *bytes = &bytes[count..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                is_ready(&self.input, PollFlags::OUT, wait);
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Adds some of what the program has written.
    pub fn read(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<()> {
        if is_ready(&self.output, PollFlags::IN, wait) {
            let mut chunk = [0; 4096];
            match self.output.read(&mut chunk)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => into.extend_from_slice(&chunk[..count]),
            }
        }
        Ok(())
    }
}

fn is_ready(pipe: &impl AsFd, wanted: PollFlags, wait: Duration) -> bool {
    let wait = Timespec::try_from(wait).ok();
    poll(&mut [PollFd::new(pipe, wanted)], wait.as_ref()).is_ok_and(|ready| ready > 0)
}
