//! Questions, and the answers from standard input.

use std::io::{self, BufRead, Read, Write};

use crate::text::fold_case;

use super::Console;
use crate::cli::{Failure, Result};

/// No answer is this long, so such a line is an endless stream.
const LONGEST_LINE: u64 = 1 << 20;
/// Nobody mistypes this often, so that many wrong answers are an endless stream too.
const MOST_TRIES: u32 = 10_000;

/// One thing that can be chosen, by its number or its name.
pub struct Entry<T> {
    pub number: usize,
    pub name: String,
    pub detail: String,
    pub value: T,
}

impl Console<'_> {
    /// Lists the entries under a heading.
    pub(super) fn offer<T>(&mut self, heading: &str, entries: &[Entry<T>]) -> io::Result<()> {
        self.prompt(heading)?;
        entries.iter().try_for_each(|Entry { number, name, detail, .. }| {
            self.prompt(&format!("  {number}. {name}: {detail}"))
        })
    }

    /// Asks until an entry is chosen. `None` means that the player quit or the input ended.
    pub(super) fn pick<T: Copy>(&mut self, entries: &[Entry<T>]) -> Result<Option<T>> {
        while let Some(answer) = self.ask("Type a number from the list, or q to quit.")? {
            if let Some(value) = find(entries, &answer) {
                return Ok(Some(value));
            }
            self.prompt("That is not on the list.")?;
        }
        Ok(None)
    }

    /// The next line, in lower case. `None` means that the player quit or the input ended.
    pub(super) fn ask(&mut self, question: &str) -> Result<Option<String>> {
        self.asked += 1;
        if self.asked > MOST_TRIES {
            return Err(Failure::refused(format!(
                "standard input gave {MOST_TRIES} answers in a row that chose nothing; give numbers from the list"
            )));
        }
        self.prompt(question)?;
        self.out.flush()?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length = read.map_err(|error| {
            Failure::refused(format!("cannot read standard input: {error}; give one number a line"))
        })?;
        if length as u64 == LONGEST_LINE {
            return Err(Failure::refused(
                "standard input has a line of over 1 MiB; give one number a line",
            ));
        }
        // Dropping marks and zero bytes is all that numbers in UTF-16, as PowerShell pipes them, need.
        let answer =
            fold_case(&String::from_utf8_lossy(&line).replace(['\0', '\u{feff}', '\u{fffd}'], ""));
        Ok((length > 0 && !matches!(answer.as_str(), "q" | "quit")).then_some(answer))
    }

    fn prompt(&mut self, line: &str) -> io::Result<()> {
        if self.json {
            // A program that does not listen to the questions still gets its result.
            let _ = writeln!(io::stderr(), "{line}");
            return Ok(());
        }
        writeln!(self.out, "{line}")
    }
}

/// The value of the entry that an answer names.
pub fn find<T: Copy>(entries: &[Entry<T>], answer: &str) -> Option<T> {
    let number = answer.parse().ok();
    let by_number = entries.iter().find(|entry| Some(entry.number) == number);
    by_number
        .or_else(|| entries.iter().find(|entry| fold_case(&entry.name) == answer))
        .map(|entry| entry.value)
}
