//! One checked reader for every JSON file.
//!
//! A file type states its fields and ranges once, by deriving `JsonSchema`. The reader parses the
//! text, walks it against that schema to list every problem, and only then hands it to serde.

mod conform;
mod parse;
mod place;
mod problems;
mod shape;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use parse::MAX_DEPTH;
pub use place::Place;
pub use problems::{InvalidFile, Problem, Problems};
pub(crate) use shape::Shape;

use crate::text::decode;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;

/// Reads a file whose top-level `format` is at most `newest_format`.
///
/// Unknown fields, numbers out of range and text with control characters are refused. `190.0` reads
/// as `190`, and the words of an enum in any letter case.
pub fn read<T: DeserializeOwned + JsonSchema>(
    bytes: &[u8],
    newest_format: u32,
) -> Result<T, InvalidFile> {
    read_checked(bytes, newest_format, |_, _| {})
}

/// Like [`read`], with `check` for what a schema cannot express.
///
/// So that one run lists every problem, `check` also runs on a faulty file, with stand-ins for the
/// faulty values. What it reports about those is dropped.
pub fn read_checked<T: DeserializeOwned + JsonSchema>(
    bytes: &[u8],
    newest_format: u32,
    check: impl FnOnce(&T, &mut Problems),
) -> Result<T, InvalidFile> {
    read_shaped(bytes, newest_format, &Shape::of::<T>(), check)
}

pub(crate) fn read_shaped<T: DeserializeOwned>(
    bytes: &[u8],
    newest_format: u32,
    shape: &Shape,
    check: impl FnOnce(&T, &mut Problems),
) -> Result<T, InvalidFile> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(InvalidFile::of_file(cause, "split it into smaller files"));
    }
    let text = decode(bytes).map_err(|error| InvalidFile::of_file(error.to_string(), ""))?;
    let mut problems = Problems::default();
    let mut value = parse::parse(&text, &mut problems)?;
    refuse_newer(&value, newest_format)?;
    conform::conform(&mut value, shape, &mut problems);
    problems.mute_reported_places();
    match T::deserialize(&value) {
        Ok(file) => {
            check(&file, &mut problems);
            if problems.is_empty() {
                return Ok(file);
            }
        }
        Err(error) if problems.is_empty() => {
            return Err(InvalidFile::of_file(error.to_string(), "correct or replace the file"));
        }
        Err(_) => {}
    }
    let lines = parse::lines_of(&text, problems.places());
    Err(problems.into_error(lines, &value))
}

/// A newer file may differ in any way, so its other problems would only mislead.
fn refuse_newer(file: &Value, newest: u32) -> Result<(), InvalidFile> {
    match file.get("format") {
        Some(format) if format.as_f64().is_some_and(|format| format > newest.into()) => {
            let cause =
                format!("format {format} is newer than this game, which reads format {newest}");
            Err(InvalidFile::of_file(cause, "update Terminal Arena to use this file"))
        }
        _ => Ok(()),
    }
}
