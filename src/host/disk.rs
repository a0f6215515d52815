//! A store's files on this machine's disk.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::UNIX_EPOCH;

use super::read::{is_visible_json, open};
use super::write::{replace, sync_folder_of};
use super::{Files, Found};

pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(open(path)?))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        create_private_folder_for(path)?;
        replace(path, contents)
    }

    fn list(&self, folder: &Path) -> Vec<Found> {
        found_in(folder).collect()
    }

    fn has_any(&self, folder: &Path) -> bool {
        found_in(folder).next().is_some()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_private_folder_for(to)?;
        match fs::rename(from, to) {
            // One of the folders is a link to another disk.
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                replace(to, &fs::read(from)?)?;
                fs::remove_file(from)?;
            }
            moved => moved?,
        }
        sync_folder_of(to);
        sync_folder_of(from);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path).map(|()| sync_folder_of(path))
    }

    /// Gives `None` if no lock can be had: either the disk has no locks, or the write that follows
    /// fails too and says why.
    fn lock(&self, path: &Path) -> Option<Box<dyn Send>> {
        create_private_folder_for(path).ok()?;
        // Windows cannot lock the folder itself.
        let file = match cfg!(unix) {
            true => File::open(path.parent()?),
            false => File::create(path.with_file_name(".lock")),
        };
        let file = file.ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }
}

/// Makes the missing folders that lead to `path`, for their owner alone, as XDG asks.
pub fn create_private_folder_for(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    path.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

fn found_in(folder: &Path) -> impl Iterator<Item = Found> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(found)
}

fn found(entry: fs::DirEntry) -> Option<Found> {
    let path = Some(entry.path()).filter(|path| is_visible_json(path))?;
    let is_link = entry.file_type().ok()?.is_symlink();
    let about = if is_link { fs::metadata(&path) } else { entry.metadata() }.ok()?;
    let modified = about.modified().unwrap_or(UNIX_EPOCH);
    // Only regular files are listed, as opening a named pipe would block.
    about.is_file().then_some(Found { path, size: about.len(), modified })
}
