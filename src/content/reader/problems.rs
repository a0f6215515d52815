use std::collections::HashSet;
use std::fmt;

use serde_json::Value;

use super::place::{Place, Segment};
use crate::text::{fold_case, printable, suggest};

/// Past this many, the list of problems would take more memory than it is worth.
const MAX_PROBLEMS: usize = 100_000;
/// How many problems an [`InvalidFile`] prints.
const PRINTED_PROBLEMS: usize = 10;

/// One thing that is wrong with a file. Its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, counted from 1, unless the problem is with the whole file.
    pub line: Option<usize>,
    /// The value at fault, such as `creatures[2].health (Pebble)`. May be empty.
    pub place: String,
    /// What is wrong.
    pub cause: String,
    /// What to do about it. Empty if the cause says so.
    pub remedy: String,
}

/// Why a file was not read: every problem found in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InvalidFile(Vec<Problem>);

/// Collects the problems of a file as it is checked.
#[derive(Debug, Default)]
pub struct Problems {
    findings: Vec<Finding>,
    /// Values that the schema refused. Nothing more is said about what is in them.
    faulty: HashSet<Vec<Segment>>,
    /// The places of those values, and of every value that contains one.
    touched: HashSet<Vec<Segment>>,
}

#[derive(Debug)]
struct Finding {
    place: Place,
    cause: String,
    remedy: String,
}

impl Problem {
    pub(super) fn new(line: Option<usize>, place: &str, cause: &str, remedy: &str) -> Self {
        Self { line, place: printable(place), cause: printable(cause), remedy: printable(remedy) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.place.as_str()) {
            (Some(line), "") => write!(f, "line {line}: ")?,
            (Some(line), place) => write!(f, "line {line}, {place}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)?;
        if self.remedy.is_empty() { Ok(()) } else { write!(f, "; {}", self.remedy) }
    }
}

impl InvalidFile {
    /// The problems, in the order of the file. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }

    pub(crate) fn of_file(cause: impl AsRef<str>, remedy: &str) -> Self {
        Problem::new(None, "", cause.as_ref(), remedy).into()
    }
}

impl From<Problem> for InvalidFile {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for InvalidFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [only] = &self.0[..] {
            return only.fmt(f);
        }
        write!(f, "{} problems:", self.0.len())?;
        self.0.iter().take(PRINTED_PROBLEMS).try_for_each(|problem| write!(f, "\n  {problem}"))?;
        match self.0.len().saturating_sub(PRINTED_PROBLEMS) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl Problems {
    /// Notes a problem.
    pub fn add(&mut self, place: Place, cause: impl Into<String>, remedy: impl Into<String>) {
        let muted = self.touched.contains(&place.0)
            || place.outwards().any(|steps| self.faulty.contains(steps));
        if !muted {
            self.push(place, cause, remedy);
        }
    }

    /// Notes a problem, even at a muted place.
    pub(super) fn push(
        &mut self,
        place: Place,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) {
        if !self.is_full() {
            self.findings.push(Finding { place, cause: cause.into(), remedy: remedy.into() });
        }
    }

    /// Notes each name that repeats an earlier one in any letter case.
    pub fn duplicates<'a>(
        &mut self,
        names: impl IntoIterator<Item = &'a str>,
        place_of: impl Fn(usize) -> Place,
    ) {
        let mut seen = HashSet::new();
        for (index, name) in names.into_iter().enumerate() {
            if !seen.insert(fold_case(name)) {
                self.add(
                    place_of(index),
                    format!("duplicate name \"{name}\""),
                    "rename or remove one",
                );
            }
        }
    }

    /// The remedy for an unknown name: the known one that was likely meant, or else `otherwise`.
    pub fn remedy_for<'a>(
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
        otherwise: &str,
    ) -> String {
        suggest(typed, known)
            .map_or(otherwise.to_owned(), |name| format!("did you mean \"{name}\"?"))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.findings.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.findings.len() >= MAX_PROBLEMS
    }

    /// Drops later problems in or around a value that is only a stand-in.
    pub(super) fn mute(&mut self, place: Place) {
        self.touched.extend(place.outwards().map(<[Segment]>::to_vec));
        self.faulty.insert(place.0);
    }

    pub(super) fn mute_reported_places(&mut self) {
        let places: Vec<_> = self.places().cloned().collect();
        places.into_iter().for_each(|place| self.mute(place));
    }

    pub(super) fn places(&self) -> impl Iterator<Item = &Place> + Clone {
        self.findings.iter().map(|finding| &finding.place)
    }

    /// `lines` has the line of each of the [`places`](Self::places).
    pub(super) fn into_error(self, lines: Vec<usize>, file: &Value) -> InvalidFile {
        let mut problems: Vec<_> = (self.findings.iter().zip(lines))
            .map(|(found, line)| {
                Problem::new(Some(line), &found.place.describe(file), &found.cause, &found.remedy)
            })
            .collect();
        problems.sort_by_key(|problem| problem.line);
        if self.is_full() {
            let cause = format!("the list stops at {MAX_PROBLEMS} problems");
            problems.push(Problem::new(None, "", &cause, "mend these and check again"));
        }
        InvalidFile(problems)
    }
}
