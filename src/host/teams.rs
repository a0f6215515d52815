//! The teams that the player has built.

use std::io;
use std::path::PathBuf;

use crate::content;
use crate::model::limits::MAX_TEAM;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Folders, read_kept, set_aside, write_file};

const FORMAT: u32 = 1;
const LARGEST_FILE: usize = 16 << 20;

/// A team by the names of its creatures, so that it follows changes to their packs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SavedTeam {
    #[schemars(length(min = 1, max = SavedTeam::LONGEST_NAME))]
    pub name: String,
    #[schemars(length(min = 1, max = MAX_TEAM))]
    pub members: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct TeamsFile {
    #[schemars(range(min = 1))]
    format: u32,
    teams: Vec<SavedTeam>,
}

impl SavedTeam {
    pub const LONGEST_NAME: usize = 40;

    /// Every saved team, or what is wrong with the file.
    pub fn load_all(folders: &Folders) -> Result<Vec<Self>, String> {
        let parse = |text: &str| content::read::<TeamsFile>(text.as_bytes(), FORMAT);
        let file = read_kept(&path(folders), LARGEST_FILE, parse)?;
        Ok(file.map_or_else(Vec::new, |file| file.teams))
    }

    /// Changes the list as it now stands on disk, where another window may have added to it.
    /// A damaged file is first moved aside, and its new name returned.
    pub fn change_all(
        folders: &Folders,
        change: impl FnOnce(&mut Vec<Self>),
    ) -> io::Result<Option<PathBuf>> {
        let path = path(folders);
        let (mut teams, kept) = match Self::load_all(folders) {
            Ok(teams) => (teams, None),
            Err(_) => (Vec::new(), Some(set_aside(&path)?)),
        };
        change(&mut teams);
        let text = serde_json::to_string_pretty(&TeamsFile { format: FORMAT, teams })? + "\n";
        write_file(&path, text).map_err(io::Error::other)?;
        Ok(kept)
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.data("teams.json")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_stored_file_of_format_1_opens() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::at(home.path());
        fs::write(path(&folders), include_str!("../../tests/data/formats/teams-1.json")).unwrap();
        let members = vec!["Charizard".into(), "Machamp".into()];
        let team = SavedTeam { name: "Old guard".into(), members };
        assert_eq!(SavedTeam::load_all(&folders).unwrap(), [team]);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_outlives_the_next_save() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::at(home.path());
        let team = SavedTeam { name: "Žluťásci".into(), members: vec!["Zaplynx".into()] };
        for (text, cause) in [("{\"format\": 1,", "line 1"), ("{\"format\": 2}", "newer")] {
            fs::write(path(&folders), text).unwrap();
            assert!(SavedTeam::load_all(&folders).unwrap_err().contains(cause));
            let kept = SavedTeam::change_all(&folders, |teams| teams.push(team.clone())).unwrap();
            assert_eq!(fs::read_to_string(kept.unwrap()).unwrap(), text);
            assert_eq!(SavedTeam::load_all(&folders).unwrap(), std::slice::from_ref(&team));
        }
    }
}
