//! The same calls as `pipes`, with a thread for each pipe, where the system cannot poll one.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

#[derive(Debug)]
pub struct Pipes {
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn new(mut input: PipeWriter, mut output: PipeReader) -> io::Result<Self> {
        let ((to_writer, to_write), (to_reader, read)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(1));
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut chunk)
                && to_reader.send(chunk[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { input: to_writer, output: read })
    }

    pub fn write(&mut self, bytes: &mut &[u8], _: Duration) -> io::Result<()> {
        self.input.send(std::mem::take(bytes).to_vec()).map_err(|_| ErrorKind::BrokenPipe.into())
    }

    pub fn read(&mut self, into: &mut Vec<u8>, wait: Duration) -> io::Result<()> {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => into.extend(bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::UnexpectedEof.into()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_bytes_and_the_end_are_told_apart() {
        let ((mut its_input, input), (output, mut its_output)) =
            (io::pipe().unwrap(), io::pipe().unwrap());
        let (mut pipes, mut heard, mut question) =
            (Pipes::new(input, output).unwrap(), Vec::new(), [0; 2]);
        pipes.write(&mut &b"hi"[..], Duration::ZERO).unwrap();
        its_input.read_exact(&mut question).unwrap();
        pipes.read(&mut heard, Duration::ZERO).unwrap();
        assert!(heard.is_empty());
        its_output.write_all(&question).unwrap();
        drop(its_output);
        while pipes.read(&mut heard, Duration::from_secs(1)).is_ok() {}
        assert_eq!(heard, b"hi");
    }
}
