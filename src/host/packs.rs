//! Finds and loads the user's packs.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::read::is_visible_json;
use super::{ReadError, input_name, read_input};
use crate::content::{Catalogue, InvalidFile, MAX_BYTES};
use crate::text::printable_path;

/// A pack that could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{file}: {cause}; mend it or move it away")]
    Unusable { file: String, cause: String },
    #[error("{file}: {refusal}")]
    Refused { file: String, refusal: InvalidFile },
}

/// A catalogue that grows file by file.
pub struct PackLoader {
    catalogue: Catalogue,
    /// The packs by a hash of their text, so that one which arrives twice is added once.
    loaded: HashMap<u64, usize>,
    hasher: RandomState,
}

impl PackLoader {
    /// Starts from the built-in content.
    pub fn new() -> Self {
        let catalogue = Catalogue::builtin().clone();
        Self { catalogue, loaded: HashMap::new(), hasher: RandomState::new() }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Adds a file, or standard input for `-`, and gives its place among the catalogue's packs.
    pub fn add(&mut self, path: &Path) -> Result<usize, PackError> {
        let text = read_input(path, MAX_BYTES)?;
        let hash = self.hasher.hash_one(&text);
        if let Some(&place) = self.loaded.get(&hash) {
            return Ok(place);
        }
        let (file, place) = (input_name(path), self.catalogue.packs().len());
        if let Err(refusal) = self.catalogue.add_pack(&file, text.as_bytes()) {
            return Err(PackError::Refused { file, refusal });
        }
        self.loaded.insert(hash, place);
        Ok(place)
    }

    /// Adds each `.json` file of a folder in the order of their names, and says how each fared.
    pub fn add_folder(&mut self, folder: &Path) -> Vec<(PathBuf, Result<usize, PackError>)> {
        let unusable =
            |path: &Path, cause| PackError::Unusable { file: printable_path(path), cause };
        let paths = match packs_in(folder) {
            Ok(paths) => paths,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                let cause = format!("the packs folder cannot be read: {error}");
                return vec![(folder.to_owned(), Err(unusable(folder, cause)))];
            }
        };
        let outcomes = paths.into_iter().map(|path| {
            // Opening a named pipe would hold up every start of the game.
            let outcome = if path.is_file() {
                self.add(&path)
            } else {
                Err(unusable(&path, "this is not an ordinary file".to_owned()))
            };
            (path, outcome)
        });
        outcomes.collect()
    }
}

fn packs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_visible_json(path));
    paths.sort();
    Ok(paths)
}
