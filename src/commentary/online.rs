//! The words of fights between people.

use std::time::Duration;

use crate::game::Contest;
use crate::model::Side;
use crate::session::online::{Audience, Countdown, FightKind, TablePlayer, TableState};

pub fn contest(contest: Contest) -> String {
    match contest {
        Contest::ClassicDuel => "duel".into(),
        Contest::ArenaDuel => "arena duel".into(),
        Contest::Teams { size } => format!("{size} v {size}"),
    }
}

/// Such as `rated 3 v 3`.
pub fn kind(of: FightKind, is_rated: bool) -> String {
    let name = of.contest().map_or("skirmish".into(), contest);
    format!("{}{name}", if is_rated { "rated " } else { "" })
}

/// Minutes and seconds, rounded up, so that `0:00` is the end.
pub fn time(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Whom a table waits for.
pub fn waiting(state: &TableState) -> String {
    let kind = kind(state.kind, state.is_rated);
    match &state.audience {
        Audience::Friends => format!("Waiting for a friend to join your {kind}."),
        Audience::Everyone => format!("Your {kind} is open to everyone in the lobby."),
        Audience::Player(name) => format!("Waiting for {name} to accept your {kind}."),
        Audience::Queue => format!("In the queue for a {kind}."),
    }
}

/// Which side of a skirmish is whose.
pub fn sides(state: &TableState) -> Option<String> {
    let [hero, horde] = state.players.0.each_ref().map(|player| &*player.name);
    let horde = if horde.is_empty() { "whoever joins" } else { horde };
    (state.kind == FightKind::Skirmish)
        .then(|| format!("{hero} is the hero, and {horde} commands the horde."))
}

/// How a friend gets to a table.
pub fn invitation(state: &TableState) -> Option<String> {
    let is_open = matches!(state.audience, Audience::Friends | Audience::Everyone);
    is_open.then(|| {
        format!(
            "A friend adds `join {}` to the ssh line, or enters that code in the lobby.",
            state.code
        )
    })
}

pub fn cancelled(by: &str) -> String {
    format!("{by} left before the fight began.")
}

/// What a player is called, with their rating and what the fight has made of it.
pub fn player(player: &TablePlayer) -> String {
    format!("{}{}", player.name, rating(player).map(|it| format!(" {it}")).unwrap_or_default())
}

pub fn rating(player: &TablePlayer) -> Option<String> {
    let new = player.new_rating.map(|new| format!("→{new:.0}")).unwrap_or_default();
    player.rating.map(|rating| format!("{rating:.0}{new}"))
}

pub fn away(player: &TablePlayer, waits: Countdown) -> String {
    format!("{} is away: {}", player.name, time(waits.left()))
}

/// Such as `alice 2:30, bob 2:21`.
pub fn clocks(state: &TableState) -> String {
    state.players.0.each_ref().map(|it| format!("{} {}", it.name, time(it.clock.left()))).join(", ")
}

/// How the offer of a rematch stands for the player of that side.
pub fn rematch(state: &TableState, own: Side) -> Option<String> {
    let other = &state.players[!own];
    let words = [
        (other.away.is_some(), format!("{} has left", other.name)),
        (other.wants_rematch, format!("{} wants a rematch", other.name)),
        (state.players[own].wants_rematch, format!("Waiting for {}", other.name)),
    ];
    words.into_iter().find_map(|(holds, words)| holds.then_some(words))
}

/// What leaving a fight under way means.
pub fn leaving(state: &TableState, is_guest: bool) -> String {
    match is_guest {
        true => "A guest cannot come back, so the fight is lost.".into(),
        false => format!(
            "Your seat waits {} s for `resume`, or for you in the lobby. Then the fight is lost.",
            state.grace.as_secs()
        ),
    }
}

pub const RULES: &str = "# Between people\n\
    Teams are picked in secret, and shown together. Each side has a clock, to which every move adds \
    10 seconds; running out loses. If a connection drops, its seat waits a while, and then loses. \
    The players get no hints and no win chances until the review; spectators see the chances.\n\n\
    # Ratings\n\
    The queue's fights are rated, and so is an invitation that says so. Ratings are Glicko-2, from \
    1500, with one for duels and one for teams. They belong to an SSH key, so a guest has none.";
