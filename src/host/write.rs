use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::text::printable_path;

use super::draft;

/// A file that could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {place}: {cause}; check the path, its permissions and the free space")]
pub struct WriteError {
    place: String,
    cause: io::Error,
}

impl WriteError {
    pub(super) fn at(path: &Path, cause: io::Error) -> Self {
        Self { place: printable_path(path), cause }
    }
}

/// Writes a whole file or leaves the old one as it was. Creates the folders that lead to it.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    replace(path, contents.as_ref()).map_err(|cause| WriteError::at(path, cause))
}

/// Finds out now whether a later [`write_file`] is likely to work, and leaves the file as it is.
pub fn check_writable(path: &Path) -> Result<(), WriteError> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    let tried = match is_stream(path) {
        _ if is_folder => Err(io::ErrorKind::IsADirectory.into()),
        true => Ok(()),
        false => draft_of(path).map(drop),
    };
    tried.map_err(|cause| WriteError::at(path, cause))
}

/// Whether a path leads to a pipe or a device, such as /dev/stdout, where every write adds to the last.
pub(super) fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| !about.is_file())
}

/// Deletes a file, or says why it cannot. One that is gone already is no failure.
pub fn discard(path: &Path) -> Result<(), String> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            let file = printable_path(path);
            Err(format!("cannot delete {file}: {error}; check its folder's permissions"))
        }
        _ => Ok(()),
    }
}

/// Keeps a damaged file under a new name beside it, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..u16::MAX).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return fs::write(path, contents);
    }
    let (mut draft, path) = draft_of(path)?;
    draft.write_all(contents)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_data()?;
    draft.persist(&path)?;
    Ok(())
}

/// An empty temporary file, and the path beside it that it is to be renamed to.
fn draft_of(path: &Path) -> io::Result<(tempfile::NamedTempFile, PathBuf)> {
    // Resolving first keeps a symbolic link, and changes the file behind it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    Ok((draft::new_in(folder)?, path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_makes_its_folder_replaces_the_file_and_leaves_nothing_else() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("new/file.json");
        write_file(&path, "first").unwrap();
        write_file(&path, "second").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "second");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_symbolic_link_stays_a_link() {
        let home = tempfile::tempdir().unwrap();
        let (link, target) = (home.path().join("link"), home.path().join("target"));
        fs::write(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write_file(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    }
}
