//! Writing a whole file to disk, so that it is never left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::temporary;
use crate::text::printable_path;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that could not be written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {place}: {cause}; check the path, its permissions and the free space")]
pub struct WriteError {
    place: String,
    cause: String,
}

impl WriteError {
    pub(super) fn at(path: &Path, cause: io::Error) -> Self {
        Self { place: printable_path(path), cause: in_words(&cause) }
    }
}

/// The system's words for an error, without its number and the temporary file that may follow.
pub(super) fn in_words(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((words, _)) => words.to_lowercase(),
        None => text,
    }
}

/// Writes a file that the player has named, and the folders that lead to it. A stream is added to.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
    let contents = contents.as_ref();
    let written = match own_output_at(path) {
        Some(mut output) => output.write_all(contents),
        None if is_stream(path) => {
            File::options().append(true).open(path).and_then(|mut it| it.write_all(contents))
        }
        None => replace(path, contents),
    };
    written.map_err(|cause| WriteError::at(path, cause))
}

/// Finds out now whether a later [`write_file`] is likely to work, and leaves the file as it is.
pub fn check_writable(path: &Path) -> Result<(), WriteError> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    let tried = match is_stream(path) {
        _ if is_folder => Err(io::ErrorKind::IsADirectory.into()),
        true => Ok(()),
        false => temporary_for(path).map(drop),
    };
    tried.map_err(|cause| WriteError::at(path, cause))
}

/// Whether every write to a path adds to the last: a pipe, a device, or a file that the shell has
/// opened for this process, as in `/dev/stdout >> log`.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor = |link: PathBuf| {
        let folder = link.parent().and_then(|folder| folder.canonicalize().ok());
        folder.is_some_and(|it| it == Path::new("/dev/fd") || it.starts_with("/proc"))
    };
    path.metadata().is_ok_and(|about| !about.is_file())
        || links_from(path).any(is_descriptor)
        || own_output_at(path).is_some()
}

/// Standard output or error, if it is the file at `path`. Opening it anew would write at another
/// offset than the shell's.
#[cfg(unix)]
fn own_output_at(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let identity = |about: fs::Metadata| (about.dev(), about.ino());
    let wanted = identity(path.metadata().ok()?);
    let outputs = [io::stdout().as_fd(), io::stderr().as_fd()].map(|it| it.try_clone_to_owned());
    let mut outputs = outputs.into_iter().flatten().map(File::from);
    outputs.find(|output| output.metadata().is_ok_and(|about| identity(about) == wanted))
}

#[cfg(not(unix))]
fn own_output_at(_: &Path) -> Option<File> {
    None
}

/// Writes a whole file or leaves the old one as it was.
pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let (temporary, path) = temporary_for(path)?;
    temporary.as_file().write_all(contents)?;
    if let Ok(old) = path.metadata() {
        // A rename would break the file's hard links. The temporary file has shown that there is
        // room.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::nlink(&old) > 1 {
            drop(temporary);
            return fs::write(path, contents);
        }
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_data()?;
    temporary.persist(&path)?;
    sync_folder_of(&path);
    Ok(())
}

/// Makes a rename outlast a power cut, where the system can sync a folder.
pub(super) fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// An empty temporary file, and the path beside it that it is to be renamed to.
fn temporary_for(path: &Path) -> io::Result<(tempfile::NamedTempFile, PathBuf)> {
    // A symbolic link stays, and the file behind it is written, even if it is not there yet.
    let path = std::path::absolute(links_from(path).last().unwrap_or_default())?;
    if path.is_symlink() {
        return Err(io::Error::other("its symbolic links lead in a circle"));
    }
    // A rename needs only the folder's permission, and so would replace a read-only file.
    if let Ok(about) = path.metadata() {
        if about.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().append(true).open(&path)?;
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    Ok((temporary::new_in(folder)?, path))
}

/// A path, and each one that its symbolic links lead to.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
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
    fn every_kind_of_link_is_followed() {
        let home = tempfile::tempdir().unwrap();
        let [soft, hard, target] = ["soft", "hard", "target"].map(|name| home.path().join(name));
        std::os::unix::fs::symlink("target", &soft).unwrap();
        let written_through = |link: &Path, text: &str| {
            write_file(link, text).unwrap();
            assert_eq!(fs::read_to_string(&target).unwrap(), text);
        };
        written_through(&soft, "to a file that is not there yet");
        written_through(&soft, "to one that is");
        fs::hard_link(&target, &hard).unwrap();
        written_through(&hard, "by its other name");
        assert!(soft.is_symlink());
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        file.as_file().set_permissions(permissions).unwrap();
        assert!(write_file(file.path(), "new").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(file.path()).unwrap(), b"");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_full_disk_is_told_in_words() {
        let message = write_file(Path::new("/dev/full"), "text").unwrap_err().to_string();
        assert!(
            message.starts_with("cannot write /dev/full: no space left on device; "),
            "{message}"
        );
    }
}
