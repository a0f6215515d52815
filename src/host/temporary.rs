//! Temporary files, which are written in full and then renamed into place.
//!
//! Each is locked for as long as its writer lives, so one that a killed process left behind can be
//! told from one that another process is writing.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".arena-";
const SUFFIX: &str = ".tmp";
/// Far longer than a writer takes between creating a temporary file and locking it.
const GRACE: Duration = Duration::from_secs(60);

/// An empty temporary file in a folder, which is cleared of abandoned ones.
pub fn new_in(folder: &Path) -> io::Result<NamedTempFile> {
    sweep(folder);
    let mut names = tempfile::Builder::new();
    let temporary =
        names.prefix(PREFIX).suffix(SUFFIX).make_in(folder, |it| File::create_new(it))?;
    // If the disk has no locks, the clean-up cannot lock the file either, and so leaves it alone.
    let _ = temporary.as_file().lock();
    Ok(temporary)
}

fn sweep(folder: &Path) {
    let is_temporary = |entry: &fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_temporary) {
        // One that cannot be removed does no harm.
        let _ = remove_if_abandoned(&entry.path());
    }
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    file.try_lock()?;
    let about = file.metadata()?;
    let is_old = about.modified()?.elapsed().is_ok_and(|age| age > GRACE);
    if about.len() > 0 || is_old { fs::remove_file(path) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_new_file_removes_the_abandoned_ones_and_nothing_else() {
        let home = tempfile::tempdir().unwrap();
        let mut live = new_in(home.path()).unwrap();
        live.write_all(b"half").unwrap();
        let files = [(".arena-killed.tmp", "half"), (".arena-new.tmp", ""), (".other.tmp", "text")];
        let paths = files.map(|(name, text)| {
            fs::write(home.path().join(name), text).unwrap();
            home.path().join(name)
        });
        new_in(home.path()).unwrap();
        assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
        assert!(live.path().exists());
    }
}
