//! A store's files in memory.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::{Files, Found};

type Contents = HashMap<PathBuf, (Arc<[u8]>, SystemTime)>;

/// Files that last as long as their store.
pub struct Memory {
    contents: Mutex<Contents>,
    most_bytes: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        Self { contents: Mutex::default(), most_bytes }
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let (bytes, _) = self.contents().get(path).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        let others = contents.iter().filter(|(other, _)| *other != path);
        if others.map(|(_, (bytes, _))| bytes.len()).sum::<usize>() + bytes.len() > self.most_bytes
        {
            return Err(io::ErrorKind::StorageFull.into());
        }
        contents.insert(path.to_owned(), (bytes.into(), SystemTime::now()));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<Found> {
        let contents = self.contents();
        let inside = contents.iter().filter(|(path, _)| path.parent() == Some(folder));
        inside
            .map(|(path, (bytes, time))| Found {
                path: path.clone(),
                size: bytes.len() as u64,
                modified: *time,
            })
            .collect()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        let file = contents.remove(from).ok_or(io::ErrorKind::NotFound)?;
        contents.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Ok(self.contents().remove(path).map(drop).ok_or(io::ErrorKind::NotFound)?)
    }
}
