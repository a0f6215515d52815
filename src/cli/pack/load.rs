//! The catalogue that every command plays with.

use crate::cli::{Failure, Options, Result, warn};
use crate::content::Catalogue;
use crate::host::{Folders, PackError, PackLoader};

impl Options {
    /// The built-in content, the packs folder and each `--pack`. A broken pack in the folder is
    /// skipped with a warning on standard error.
    pub fn catalogue(&self) -> Result<Catalogue> {
        let (catalogue, notices) = self.catalogue_and_notices()?;
        notices.into_iter().for_each(warn);
        Ok(catalogue)
    }

    /// As [`Self::catalogue`], but hands over the warnings, one line each, for a screen to show.
    pub fn catalogue_and_notices(&self) -> Result<(Catalogue, Vec<String>)> {
        let mut loader = PackLoader::new();
        let folder = loader.add_folder(&Folders::find().packs());
        for path in &self.packs {
            loader.add(path).map_err(Failure::refused)?;
        }
        let skipped = folder.into_iter().filter_map(|(_, outcome)| outcome.err());
        Ok((loader.catalogue().clone(), skipped.map(|error| notice(&error)).collect()))
    }
}

fn notice(error: &PackError) -> String {
    if let PackError::Refused { file, refusal } = error
        && let [first, rest @ ..] = refusal.problems()
        && !rest.is_empty()
    {
        let more = rest.len();
        return format!("skipped the pack {file}: {first} (`arena pack check` lists {more} more)");
    }
    format!("skipped the pack {error}")
}
