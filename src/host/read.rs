use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::{DecodeError, decode, printable_path};

/// A file, or standard input, that could not be read as text.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ReadError {
    place: String,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("there is no such file; check the name and the folder")]
    Missing,
    #[error("this is a folder; name a file in it")]
    Folder,
    #[error("larger than the limit of {}; check that it is the right file", size(*.0))]
    TooLarge(usize),
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] DecodeError),
}

impl ReadError {
    /// Whether the file is simply not there.
    pub fn is_missing(&self) -> bool {
        matches!(self.cause, Cause::Missing)
    }
}

/// The text of a file of at most `limit` bytes, in any encoding that [`decode`] knows.
pub fn read_file(path: &Path, limit: usize) -> Result<String, ReadError> {
    read_opened(open(path), path, limit)
}

/// As [`read_file`], for a file that the caller opens, which need not be on this disk.
pub(super) fn read_opened(
    opened: io::Result<impl Read>,
    path: &Path,
    limit: usize,
) -> Result<String, ReadError> {
    let cause = |error: io::Error| match error.kind() {
        io::ErrorKind::IsADirectory => Cause::Folder,
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Cause::Missing,
        _ => Cause::Io(error),
    };
    opened
        .map_err(cause)
        .and_then(|file| read_text(file, limit))
        .map_err(|cause| ReadError { place: printable_path(path), cause })
}

/// As [`read_file`], but `-` means standard input.
pub fn read_input(path: &Path, limit: usize) -> Result<String, ReadError> {
    if path != Path::new("-") {
        return read_file(path, limit);
    }
    read_text(io::stdin().lock(), limit)
        .map_err(|cause| ReadError { place: input_name(path), cause })
}

/// What a message calls the path given to [`read_input`].
pub fn input_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { printable_path(path) }
}

/// Editors and macOS leave hidden companions, such as `._mine.json`, which are not ours to read.
pub(super) fn is_visible_json(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
}

/// Refuses a folder in the same way everywhere: Unix would open it, and Windows would deny access.
pub(super) fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

fn read_text(source: impl Read, limit: usize) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    source.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(Cause::TooLarge(limit));
    }
    Ok(decode(&bytes)?)
}

fn size(bytes: usize) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_itself_is_read_and_an_endless_stream_is_refused() {
        assert_eq!(read_text(&b"four"[..], 4).unwrap(), "four");
        let refusal = read_text(io::repeat(b' '), 2048).unwrap_err();
        assert!(refusal.to_string().contains("limit of 2 KiB"), "{refusal}");
    }

    #[test]
    fn a_missing_file_is_named_safely() {
        let error = read_file(Path::new("no\u{1b}such\nfile"), 10).unwrap_err();
        assert!(error.is_missing());
        assert!(error.to_string().starts_with(r"no\u{1b}such\nfile: "), "{error}");
    }
}
