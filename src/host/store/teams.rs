//! The teams that the player has built.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::content;
use crate::host::WriteError;
use crate::model::limits::MAX_TEAM;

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
}

impl Store {
    /// Every saved team, or what is wrong with the file.
    pub fn teams(&self) -> Result<Vec<SavedTeam>, String> {
        let parse = |text: &str| content::read::<TeamsFile>(text.as_bytes(), FORMAT);
        let file = self.load(&self.teams_file(), LARGEST_FILE, parse)?;
        Ok(file.map_or_else(Vec::new, |file| file.teams))
    }

    /// Changes the saved teams, by [`Store::update`].
    pub fn change_teams(
        &self,
        change: impl FnOnce(&mut Vec<SavedTeam>),
    ) -> Result<Option<PathBuf>, WriteError> {
        self.update(&self.teams_file(), Self::teams, |mut teams| {
            change(&mut teams);
            format!("{:#}\n", serde_json::json!(TeamsFile { format: FORMAT, teams }))
        })
    }

    fn teams_file(&self) -> PathBuf {
        self.folders.data("teams.json")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Folders;

    fn team(name: &str) -> SavedTeam {
        SavedTeam { name: name.into(), members: vec!["Charizard".into(), "Machamp".into()] }
    }

    #[test]
    fn the_stored_file_of_format_1_opens() {
        let store = Store::in_memory();
        let stored = include_str!("../../../tests/data/formats/teams-1.json");
        store.write(&store.teams_file(), stored).unwrap();
        assert_eq!(store.teams().unwrap(), [team("Old guard")]);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_outlives_the_next_save() {
        let store = Store::in_memory();
        for (text, cause) in [("{\"format\": 1,", "line 1"), ("{\"format\": 2}", "newer")] {
            store.write(&store.teams_file(), text).unwrap();
            assert!(store.teams().unwrap_err().contains(cause));
            let kept = store.change_teams(|teams| teams.push(team("Žluťásci"))).unwrap();
            assert_eq!(store.read(&kept.unwrap(), 99).unwrap(), text);
            assert_eq!(store.teams().unwrap(), [team("Žluťásci")]);
        }
    }

    #[test]
    fn windows_that_save_at_the_same_moment_lose_no_team() {
        let home = tempfile::tempdir().unwrap();
        let window = || Store::on_disk(Folders::at(home.path()));
        std::thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| window().change_teams(|teams| teams.push(team("One"))).unwrap());
            }
        });
        assert_eq!(window().teams().unwrap().len(), 16);
    }
}
