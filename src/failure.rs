use std::fmt::Display;
use std::io::{self, Write};

use crate::text::printable;

use crate::host::{BotError, ReadError, WriteError};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// Why a command stopped. A message names the cause, the place and the remedy.
#[derive(Debug)]
pub enum Failure {
    /// Wrong arguments or a refused file: status 2.
    Refused(String),
    /// Anything else: status 1.
    Failed(String),
    /// Whoever was reading has heard enough, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn refused(message: impl Display) -> Self {
        Self::Refused(message.to_string())
    }

    pub fn failed(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }

    /// Tells the user on `err`, and gives the exit status.
    pub fn report(self, err: &mut dyn Write) -> u8 {
        let (message, status) = match self {
            Self::Refused(message) => (message, 2),
            Self::Failed(message) => (message, 1),
            Self::ClosedPipe => return 0,
        };
        let lines: Vec<_> = message.trim_end().split('\n').map(printable).collect();
        // With standard error gone too, the status is all that can be told.
        let _ = writeln!(err, "error: {}", lines.join("\n"));
        status
    }
}

/// The line that tells of a fault that does not stop the command.
pub fn warning(message: impl Display) -> String {
    format!("warning: {}", printable(&message.to_string()))
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::failed(format_args!("the output failed: {error}; check where it leads")),
        }
    }
}

impl From<BotError> for Failure {
    fn from(error: BotError) -> Self {
        Self::failed(error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::refused(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::failed(error)
    }
}
