//! The teams that the player has built, and their text in files of the player's choosing.

use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::content::{self, InvalidFile};
use crate::game::team::{MAX_TEXT_BYTES, NamedBuild, NamedTeam};
use crate::host::{ReadError, WriteError};
use crate::model::limits::MAX_TEAM;

const FORMAT: u32 = 2;
const LARGEST_FILE: usize = 16 << 20;

#[derive(Serialize, Deserialize, JsonSchema)]
struct TeamsFile<T> {
    #[schemars(range(min = 1))]
    format: u32,
    teams: Vec<T>,
}

/// A team of format 1, whose members have their standard sets.
#[derive(Deserialize, JsonSchema)]
struct StandardTeam {
    #[schemars(length(min = 1, max = NamedTeam::LONGEST_NAME))]
    name: String,
    #[schemars(length(min = 1, max = MAX_TEAM))]
    members: Vec<String>,
}

fn parse(text: &str) -> Result<Vec<NamedTeam>, InvalidFile> {
    #[derive(Deserialize)]
    struct Start {
        format: f64,
    }
    if !serde_json::from_str(text).is_ok_and(|Start { format }| format == 1.0) {
        return Ok(content::read::<TeamsFile<NamedTeam>>(text.as_bytes(), FORMAT)?.teams);
    }
    let teams = content::read::<TeamsFile<StandardTeam>>(text.as_bytes(), 1)?.teams;
    let with_sets = |StandardTeam { name, members }| NamedTeam {
        name,
        members: members.into_iter().map(NamedBuild::standard).collect(),
    };
    Ok(teams.into_iter().map(with_sets).collect())
}

impl Store {
    /// Every saved team, or what is wrong with the file.
    pub fn teams(&self) -> Result<Vec<NamedTeam>, String> {
        Ok(self.load(&self.teams_file(), LARGEST_FILE, parse)?.unwrap_or_default())
    }

    /// Changes the saved teams, by [`Store::update`].
    pub fn change_teams(
        &self,
        change: impl FnOnce(&mut Vec<NamedTeam>),
    ) -> Result<Option<PathBuf>, WriteError> {
        self.update(&self.teams_file(), Self::teams, |mut teams| {
            change(&mut teams);
            format!("{:#}\n", serde_json::json!(TeamsFile { format: FORMAT, teams }))
        })
    }

    /// The text of the file whose name the player has typed.
    pub fn import_text(&self, typed: &str) -> Result<String, ReadError> {
        self.read(&typed_path(typed), MAX_TEXT_BYTES)
    }

    /// Writes to the file whose name the player has typed, and gives its whole path. Gives none if
    /// there is such a file and it may not be replaced.
    pub fn export_text(
        &self,
        typed: &str,
        text: &str,
        may_replace: bool,
    ) -> Result<Option<PathBuf>, WriteError> {
        let path = typed_path(typed);
        if !may_replace && self.exists(&path) {
            return Ok(None);
        }
        self.write(&path, text).map(|()| Some(path))
    }

    fn teams_file(&self) -> PathBuf {
        self.folders.data("teams.json")
    }
}

/// No shell has seen the name, so its `~` and the quotes of a dropped file are still there.
fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    let path = at_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest));
    std::path::absolute(&path).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Catalogue;
    use crate::host::Folders;

    fn team(name: &str) -> NamedTeam {
        let members = ["Charizard", "Machamp"].map(NamedBuild::standard).into();
        NamedTeam { name: name.into(), members }
    }

    fn holding(stored: &str) -> Store {
        let store = Store::in_memory();
        store.write(&store.teams_file(), stored).unwrap();
        store
    }

    #[test]
    fn the_stored_file_of_format_1_opens() {
        let store = holding(include_str!("../../../tests/data/formats/teams-1.json"));
        assert_eq!(store.teams().unwrap(), [team("Old guard")]);
    }

    #[test]
    fn the_stored_file_of_format_2_opens_and_a_save_keeps_what_no_pack_has() {
        let store = holding(include_str!("../../../tests/data/formats/teams-2.json"));
        let before = store.teams().unwrap();
        let [own, lost] = [0, 1].map(|at| before[at].find(Catalogue::builtin()));
        assert_eq!(NamedTeam::of("Drizzle", Catalogue::builtin(), own.whole().unwrap()), before[0]);
        assert!(lost.faults[0].cause.contains("Puddlepup"));
        assert_eq!(before[1].members[0].attacks, ["splash about"]);
        store.change_teams(|teams| teams.push(team("New"))).unwrap();
        assert_eq!(store.teams().unwrap(), [before, vec![team("New")]].concat());
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_outlives_the_next_save() {
        for (text, cause) in [("{\"format\": 1,", "line 1"), ("{\"format\": 3}", "newer")] {
            let store = holding(text);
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
