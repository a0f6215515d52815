//! Dice that answer from a script, and fail on a roll that is missing, unexpected or left over.

use std::collections::VecDeque;

use arena::battle::Dice;
use arena::model::Span;

#[derive(Clone, Copy, Debug)]
pub enum Roll {
    /// A chance of that many per cent comes true.
    Yes(u32),
    /// A chance of that many per cent does not.
    No(u32),
    /// A number from a range.
    Number(u32),
    /// One of so many things, counted from 0.
    Pick { place: u32, of: u32 },
}

pub struct Script(VecDeque<Roll>);

impl Script {
    pub fn new(rolls: &[Roll]) -> Self {
        Self(rolls.iter().copied().collect())
    }
}

impl Dice for Script {
    fn roll(&mut self, sides: u32) -> u32 {
        match self.0.pop_front() {
            Some(Roll::Pick { place, of }) if of == sides => place,
            other => panic!("asked to pick one of {sides}, but the script has {other:?}"),
        }
    }

    fn chance(&mut self, percent: u32) -> bool {
        match self.0.pop_front() {
            Some(Roll::Yes(expected)) if expected == percent => true,
            Some(Roll::No(expected)) if expected == percent => false,
            other => panic!("asked for a chance of {percent}%, but the script has {other:?}"),
        }
    }

    fn between(&mut self, span: Span) -> u32 {
        match self.0.pop_front() {
            Some(Roll::Number(number)) if (span.low()..=span.high()).contains(&number) => number,
            other => panic!("asked for a number of {span}, but the script has {other:?}"),
        }
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "unused rolls: {:?}", self.0);
    }
}
