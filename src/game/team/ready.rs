//! The teams that come with the game.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;

use super::named::{self, NamedBuild};
use crate::content::{self, Build, Catalogue};
use crate::model::limits::MAX_TEAM;

/// A full team whose first three members carry its plan, so that it serves at any size.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ReadyTeam {
    pub name: String,
    /// How it wins, in a sentence or two.
    pub plan: String,
    #[schemars(length(equal = MAX_TEAM))]
    members: Vec<NamedBuild>,
}

#[derive(Deserialize, JsonSchema)]
struct ReadyFile {
    #[expect(dead_code, reason = "the reader checks it")]
    format: u32,
    teams: Vec<ReadyTeam>,
}

pub fn ready_teams() -> &'static [ReadyTeam] {
    static FILE: LazyLock<ReadyFile> = LazyLock::new(|| {
        // No input reaches this: the file is embedded, and a test loads it.
        content::read(include_bytes!("../../../assets/teams.json"), 1)
            .unwrap_or_else(|refusal| panic!("assets/teams.json: {refusal}"))
    });
    &FILE.teams
}

impl ReadyTeam {
    /// Its first `size` members.
    pub fn team(&self, catalogue: &Catalogue, size: usize) -> Vec<Build> {
        self.find(catalogue).team.into_iter().take(size).collect()
    }

    pub(super) fn find(&self, catalogue: &Catalogue) -> named::Found {
        named::find(catalogue, &self.members)
    }
}
