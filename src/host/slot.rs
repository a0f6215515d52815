//! Files that one running copy of the game has to itself.
//!
//! A slot is named `GAME.json` when its game begins, and `GAME+COPY.json` once it is resumed. Each
//! copy of the program thus writes under a name of its own, with no lock that a kill could leave
//! behind, and the name still tells which files are the same game.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io};

use super::read::is_visible_json;
use super::{WriteError, write_file};

const COPY_MARK: char = '+';

/// Where one game is saved.
#[derive(Debug)]
pub struct Slot(PathBuf);

/// A JSON file that was found in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub path: PathBuf,
    pub size: u64,
    pub modified: SystemTime,
}

impl Slot {
    /// For a new game. Nothing is written yet.
    pub fn new(folder: &Path) -> Self {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self(folder.join(format!("{seconds}-{}.json", token())))
    }

    /// Takes a saved game over. A copy that is still playing it writes its own file again.
    pub fn claim(saved: &Path) -> Self {
        let path = saved.with_file_name(format!("{}{COPY_MARK}{}.json", game_of(saved), token()));
        // If another copy was quicker, or the folder is read-only, the first write finds out.
        let _ = fs::rename(saved, &path);
        Self(path)
    }

    pub fn write(&self, text: &str) -> Result<(), WriteError> {
        write_file(&self.0, text)
    }

    /// Writes the game's end and moves it to `folder`, which it reaches even if the slot is read-only.
    pub(super) fn finish(self, text: &str, folder: &Path) -> Result<(), WriteError> {
        match self.write(text) {
            Ok(()) => move_to(folder, &self.0),
            Err(error) => write_file(&folder.join(self.0.file_name().unwrap_or_default()), text)
                .and(Err(error)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Found {
    /// The `.json` files of a folder, the latest first. A folder that cannot be read has none.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut all: Vec<_> = entries.filter_map(|entry| Self::of(&entry)).collect();
        all.sort_by_cached_key(|found| Reverse((found.modified, found.name().into_owned())));
        all
    }

    fn of(entry: &fs::DirEntry) -> Option<Self> {
        let path = Some(entry.path()).filter(|path| is_visible_json(path))?;
        let is_link = entry.file_type().ok()?.is_symlink();
        let about = if is_link { fs::metadata(&path) } else { entry.metadata() }.ok()?;
        let modified = about.modified().unwrap_or(UNIX_EPOCH);
        // Opening a named pipe would hold up the game.
        about.is_file().then_some(Self { path, size: about.len(), modified })
    }

    pub fn name(&self) -> std::borrow::Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }
}

/// The part of a file's name that all copies of its game share.
pub(super) fn game_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_token = |it: &str| it.len() == 8 && it.bytes().all(|digit| digit.is_ascii_hexdigit());
    let copied = stem.rsplit_once(COPY_MARK).filter(|(_, copy)| is_token(copy));
    copied.map_or(&*stem, |(fight, _)| fight).to_owned()
}

/// Moves a file to another folder in one step, so that a kill leaves it in one or the other.
pub(super) fn move_to(folder: &Path, file: &Path) -> Result<(), WriteError> {
    let target = folder.join(file.file_name().unwrap_or_default());
    match fs::create_dir_all(folder).and_then(|()| fs::rename(file, &target)) {
        // Another copy found the finished fight, and moved it first.
        Err(error) if error.kind() == io::ErrorKind::NotFound && target.exists() => Ok(()),
        // The folder is a link to another disk.
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            write_file(&target, fs::read(file).map_err(|cause| WriteError::at(file, cause))?)?;
            fs::remove_file(file).map_err(|cause| WriteError::at(file, cause))
        }
        moved => moved.map_err(|cause| WriteError::at(&target, cause)),
    }
}

fn token() -> String {
    format!("{:08x}", rand::random::<u32>())
}
