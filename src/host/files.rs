use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Where a store keeps its files.
pub trait Files: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Writes a whole file, or leaves the old one as it was. Creates the folders that lead to it.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// The JSON files of a folder, in any order. A folder that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<Found>;

    /// Whether [`list`](Self::list) would find anything.
    fn has_any(&self, folder: &Path) -> bool {
        !self.list(folder).is_empty()
    }

    /// Moves a file in one step, so that a kill leaves it in one place or the other.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Keeps other processes from changing what is beside `path`, until the value is dropped.
    /// Within a process, the store's one worker does that.
    fn lock(&self, _path: &Path) -> Option<Box<dyn Send>> {
        None
    }
}

/// A file that was found in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub path: PathBuf,
    pub size: u64,
    pub modified: SystemTime,
}

impl Found {
    pub fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }
}
