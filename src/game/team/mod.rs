//! A team as its player builds it: what is allowed, its names, its text and its weaknesses.

mod cover;
mod kit;
mod named;
mod reader;
mod ready;
#[cfg(test)]
mod tests;
mod text;

pub use cover::Cover;
pub use kit::Kit;
pub use named::{Found, NamedBuild, NamedTeam};
pub use ready::{ReadyTeam, ready_teams};
pub use text::{MAX_TEXT_BYTES, TextTeam, WrongText, read_text, write_short_text, write_text};

use crate::content::{Build, Catalogue};
use crate::model::Creature;
use crate::text::plural;

/// The creatures as they enter a fight.
pub fn fielded(catalogue: &Catalogue, team: &[Build]) -> Vec<Creature> {
    team.iter().map(|build| build.fielded(catalogue)).collect()
}

/// Those creatures, each in its standard set. An item stays with its first holder, as by the rules.
pub fn standard(catalogue: &Catalogue, places: &[usize]) -> Vec<Build> {
    let mut team = Vec::new();
    for &place in places {
        let build = Build::standard(catalogue, place);
        let item = build.item.filter(|&item| holder(&team, item).is_none());
        team.push(Build { item, ..build });
    }
    team
}

pub fn places(team: &[Build]) -> Vec<usize> {
    team.iter().map(|build| build.creature).collect()
}

/// Which member holds that item.
pub fn holder(team: &[Build], item: usize) -> Option<usize> {
    team.iter().position(|build| build.item == Some(item))
}

/// Gives a member an item. Whoever held it gets the member's old one.
pub fn hand_item(team: &mut [Build], member: usize, item: Option<usize>) {
    if let Some(holder) = item.and_then(|item| holder(team, item)) {
        team[holder].item = team[member].item;
    }
    team[member].item = item;
}

/// Checks a team that is picked against a person: `size` different creatures, each with a set that
/// it can have, and no item twice. The places may be anything, as they come from a player.
pub fn check_pick(catalogue: &Catalogue, team: &[Build], size: usize) -> Result<(), String> {
    let items: Vec<_> = team.iter().filter_map(|build| build.item).collect();
    let cause = match team.len() {
        count if count != size => {
            &format!("this fight takes {}, not {count}", plural(size as u32, "creature"))
        }
        _ if !are_distinct(&places(team)) => "a creature is in the team twice",
        _ if !are_distinct(&items) => "an item is in the team twice",
        _ if !team.iter().all(|it| is_possible(catalogue, it)) => "a creature lacks its set",
        _ => return Ok(()),
    };
    Err(cause.to_owned())
}

fn is_possible(catalogue: &Catalogue, build: &Build) -> bool {
    let Some(standard) = catalogue.creatures().get(build.creature) else { return false };
    let options = catalogue.options(build.creature);
    build.attacks.len() == standard.attacks.len()
        && are_distinct(&build.attacks)
        && build.attacks.iter().all(|&attack| attack < options.attacks.len())
        && build.ability.map_or(options.abilities.is_empty(), |it| it < options.abilities.len())
        && build.item.is_none_or(|item| item < catalogue.items().len())
}

fn are_distinct(places: &[usize]) -> bool {
    places.iter().enumerate().all(|(at, place)| !places[..at].contains(place))
}
