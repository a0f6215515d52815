//! A step as one line: the action, a colon, and the events with commas between.
//!
//! `attack 1: uses A 1 60, hit B 0 134 x1, rests B 0 14, next B`
//!
//! A word here is part of the file format, so it never changes. Each table below gives both the
//! writing and the reading, which therefore cannot drift apart.

use std::fmt::Write;
use std::str::SplitAsciiWhitespace;

use crate::battle::duel::{self, Action, Affliction, Harm, Source, Stun};
use crate::battle::skirmish::{self, Command, Who};
use crate::battle::{Outcome, Wound};
use crate::content::file::Vocabulary;
use crate::game::{Choice, Step};
use crate::model::{Factor, Side, Stat, Type};

/// Something that is written as a fixed series of words.
pub(super) trait Notation: Sized {
    /// Adds the words, each after a space.
    fn write(self, line: &mut String);

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self>;
}

pub(super) fn write_step<A: Notation + Copy, E: Notation + Copy>(step: &Step<A, E>) -> String {
    let mut line = String::new();
    step.action.write(&mut line);
    for (index, event) in step.events.iter().enumerate() {
        line.push(if index == 0 { ':' } else { ',' });
        event.write(&mut line);
    }
    line.trim_start().to_owned()
}

/// The step, or the part of the line that cannot be read.
pub(super) fn read_step<A: Notation, E: Notation>(line: &str) -> Result<Step<A, E>, &str> {
    let (action, events) = line.split_once(':').ok_or(line)?;
    let action = read_whole(action)?;
    Ok(Step { action, events: events.split(',').map(read_whole).collect::<Result<_, _>>()? })
}

fn read_whole<T: Notation>(part: &str) -> Result<T, &str> {
    let mut words = part.split_ascii_whitespace();
    T::read(&mut words).filter(|_| words.next().is_none()).ok_or(part.trim())
}

/// Each row is a leading word, the values that follow it, and the variant that they make.
macro_rules! notation {
    ($type:ty; $($word:literal $($value:ident)* => [$($variant:tt)*])*) => {
        impl Notation for $type {
            fn write(self, line: &mut String) {
                match self {$(
                    $($variant)* => {
                        line.push_str(concat!(" ", $word));
                        $($value.write(line);)*
                    }
                )*}
            }

            fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
                match words.next()? {
                    $($word => {
                        $(let $value = Notation::read(words)?;)*
                        Some($($variant)*)
                    })*
                    _ => None,
                }
            }
        }
    };
}

notation! { Action;
    "attack" number => [Self::Attack(number)]
    "guard" => [Self::Guard]
    "switch" slot => [Self::Switch(slot)]
    "pass" => [Self::Pass]
    "use" number => [Self::Use(number)]
}

notation! { duel::Event;
    "uses" side attack cost => [Self::Attacked { side, attack, cost }]
    "exhausted" side attack => [Self::Exhausted { side, attack }]
    "passes" side => [Self::Passed { side }]
    "guards" side => [Self::Guarded { side }]
    "enters" side slot => [Self::Switched { side, slot }]
    "misses" side => [Self::Missed { side }]
    "hit" side wound factor => [Self::Hit { side, wound, factor, critical: false }]
    "crit" side wound factor => [Self::Hit { side, wound, factor, critical: true }]
    "recoil" side lost => [Self::Hurt { side, lost, cause: Harm::Recoil }]
    "thorns" side lost => [Self::Hurt { side, lost, cause: Harm::Thorns }]
    "suffers" side lost => [Self::Hurt { side, lost, cause: Harm::Affliction }]
    "heals" side slot amount => [Self::Healed { side, slot, amount }]
    "shield" side amount => [Self::Shielded { side, amount }]
    "energy" side amount => [Self::Energised { side, amount }]
    "rests" side slot amount => [Self::Rested { side, slot, amount }]
    "drained" side lost gained => [Self::Drained { side, lost, gained }]
    "afflicted" side damage turns kind =>
        [Self::Afflicted { side, affliction: Affliction { damage, turns, kind } }]
    "stunned" side => [Self::StunChanged { side, stun: Stun::Stunned }]
    "wary" side => [Self::StunChanged { side, stun: Stun::Wary }]
    "free" side => [Self::StunChanged { side, stun: Stun::Free }]
    "stage" side stat change => [Self::Staged { side, stat, change }]
    "unaffected" side => [Self::Unaffected { side }]
    "falls" side => [Self::Fell { side }]
    "fatigue" => [Self::Fatigued]
    "harmed" side lost => [Self::Hurt { side, lost, cause: Harm::Effect }]
    "acts" side slot source => [Self::Acted { side, slot, source }]
    "spends" side number => [Self::Spent { side, number }]
    "drops" side number => [Self::Disarmed { side, number }]
    "gains" side status => [Self::StatusGained { side, status }]
    "wanes" side status => [Self::StatusWaned { side, status }]
    "ends" side status => [Self::StatusEnded { side, status }]
    "leaves" side => [Self::Leaving { side }]
    "hurries" side => [Self::Hurried { side }]
    "consumes" side number => [Self::Used { side, number }]
    "next" next => [Self::Handover { next, was_turn: true }]
    "then" next => [Self::Handover { next, was_turn: false }]
    "wins" side => [Self::Ended { outcome: Outcome::Win(side) }]
    "draw" => [Self::Ended { outcome: Outcome::Draw }]
}

notation! { skirmish::Event;
    "hit" by target wound => [Self::Struck { by, target, wound, critical: false }]
    "crit" by target wound => [Self::Struck { by, target, wound, critical: true }]
    "worn" who thousandths => [Self::Worn { who, thousandths }]
    "holds" held => [Self::Rotated { held }]
    "falls" who => [Self::Fell { who }]
    "swap" one other => [Self::Swapped { enemies: [one, other] }]
    "gains" who health shield => [Self::Recovered { who, health, shield }]
    "acts" who mechanic => [Self::Acted { who, mechanic }]
    "hurts" by target wound => [Self::Hurt { by, target, wound }]
    "mends" by who health shield => [Self::Mended { by, who, health, shield }]
    "stunned" enemy => [Self::Stunned { enemy }]
    "stage" who stat change => [Self::Staged { who, stat, change }]
    "commands" command => [Self::Commanded { command }]
    "next" => [Self::RoundEnded]
    "wins" side => [Self::Ended { outcome: Outcome::Win(side) }]
    "draw" => [Self::Ended { outcome: Outcome::Draw }]
}

notation! { Command;
    "wait" => [Self::Wait]
    "swap" one other => [Self::Swap([one, other])]
    "order" enemy => [Self::Order(enemy)]
}

notation! { Source;
    "trait" number => [Self::Trait(number)]
    "status" place => [Self::Status(place)]
}

notation! { Side;
    "A" => [Self::First]
    "B" => [Self::Second]
}

fn write_word(word: impl std::fmt::Display, line: &mut String) {
    write!(line, " {word}").expect("a string takes any text");
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Notation for $number {
            fn write(self, line: &mut String) {
                write_word(self, line);
            }

            fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
                words.next()?.parse().ok()
            }
        }
    )*};
}

numbers!(u8, i8, u32);

/// In a skirmish: the target's number, or a command.
impl Notation for Choice {
    fn write(self, line: &mut String) {
        match self {
            Self::Action(action) => action.write(line),
            Self::Target(number) => number.write(line),
            Self::Command(command) => command.write(line),
        }
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        if words.clone().next()?.starts_with(char::is_alphabetic) {
            return Command::read(words).map(Self::Command);
        }
        u8::read(words).map(Self::Target)
    }
}

impl Notation for Wound {
    fn write(self, line: &mut String) {
        self.absorbed.write(line);
        self.lost.write(line);
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        Some(Self { absorbed: u32::read(words)?, lost: u32::read(words)? })
    }
}

impl Notation for Factor {
    fn write(self, line: &mut String) {
        write_word(format_args!("x{self}"), line);
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        Self::from_value(words.next()?.strip_prefix('x')?.parse().ok()?)
    }
}

impl Notation for Who {
    fn write(self, line: &mut String) {
        match self {
            Self::Hero => write_word("hero", line),
            Self::Enemy(number) => number.write(line),
        }
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        match words.next()? {
            "hero" => Some(Self::Hero),
            number => number.parse().ok().map(Self::Enemy),
        }
    }
}

impl Notation for Stat {
    fn write(self, line: &mut String) {
        write_word(self.word(), line);
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        named(words.next()?)
    }
}

impl Notation for Option<Type> {
    fn write(self, line: &mut String) {
        write_word(self.map_or("typeless", Type::word), line);
    }

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        match words.next()? {
            "typeless" => Some(None),
            word => named(word).map(Some),
        }
    }
}

fn named<T: Vocabulary>(word: &str) -> Option<T> {
    T::WORDS.iter().copied().find(|value| value.word().eq_ignore_ascii_case(word))
}
