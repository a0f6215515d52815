//! The lobby's lists, as rows.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::commentary::online as words;
use crate::game::Contest;
use crate::session::online::{ListedTable, Listing, Rung};
use crate::ui::{Theme, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Play,
    Fights,
    People,
    Ladder,
}

/// What a row stands for.
#[derive(Clone, PartialEq)]
pub enum Row {
    Queue(Contest),
    Challenge,
    Invite,
    EnterCode,
    Solo,
    Table(ListedTable),
    Person(String),
    /// A place on a ladder, counted from 1.
    Rung(&'static str, usize),
}

impl List {
    pub const ALL: [Self; 4] = [Self::Play, Self::Fights, Self::People, Self::Ladder];

    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Fights => "Challenges and fights",
            Self::People => "Here",
            Self::Ladder => "Ladder",
        }
    }

    /// What it says while it has no row.
    pub fn when_empty(self) -> &'static str {
        match self {
            Self::Play | Self::People => "",
            Self::Fights => "None just now. Post a challenge, and anyone here can take it.",
            Self::Ladder => "Nobody has a rated fight yet.",
        }
    }

    pub fn rows(self, listing: &Listing) -> Vec<Row> {
        let rungs =
            |mode, rungs: &[Rung]| (1..=rungs.len()).map(move |place| Row::Rung(mode, place));
        match self {
            Self::Play => {
                let queues = [Contest::ClassicDuel, Contest::USUAL_TEAMS].map(Row::Queue);
                queues
                    .into_iter()
                    .chain([Row::Challenge, Row::Invite, Row::EnterCode, Row::Solo])
                    .collect()
            }
            Self::Fights => listing.tables.iter().cloned().map(Row::Table).collect(),
            Self::People => listing.people.iter().cloned().map(Row::Person).collect(),
            Self::Ladder => {
                let ladder = &listing.ladder;
                let mut rows: Vec<_> =
                    rungs("duel", &ladder.duel).chain(rungs("teams", &ladder.teams)).collect();
                // The two leaders come first, as a small window shows few rows.
                rows.sort_by_key(|row| if let Row::Rung(_, place) = row { *place } else { 0 });
                rows
            }
        }
    }
}

impl Row {
    /// The row in `width` cells, for the player called `own`.
    pub fn line(&self, listing: &Listing, own: &str, width: usize, theme: &Theme) -> Line<'static> {
        let (name, note) = match self {
            Self::Queue(contest) => {
                let waits = if listing.queued.contains(contest) { "●" } else { "" };
                (format!("Rated {}", words::contest(*contest)).bold(), waits.fg(theme.good))
            }
            Self::Challenge => ("Challenge all".bold(), "".into()),
            Self::Invite => ("Invite a friend".bold(), "".into()),
            Self::EnterCode => ("Enter a code".bold(), "".into()),
            Self::Solo => ("Solo games".bold(), "".into()),
            Self::Table(table) => {
                let (mark, ink) =
                    if table.is_live { ('●', theme.text) } else { ('?', theme.accent) };
                let second = table
                    .second
                    .as_deref()
                    .map_or("anyone", |it| if it == own { "you" } else { it });
                (
                    format!("{mark} {} v {second}", table.first).fg(ink),
                    words::kind(table.kind, false).fg(theme.dim),
                )
            }
            Self::Person(name) => {
                (name.clone().into(), if name == own { "you" } else { "" }.fg(theme.dim))
            }
            Self::Rung(mode, place) => {
                let rung @ Rung { name, rating, .. } = rung(listing, mode, *place);
                let ink = if name == own { theme.accent } else { theme.text };
                (
                    format!("{place} {}", rung.label()).fg(ink),
                    format!("{rating:.0} {mode:<5}").fg(theme.dim),
                )
            }
        };
        let room = width.saturating_sub(note.width());
        let cut = text::truncate(&name.content, room.saturating_sub(note.width().min(1)));
        name.content(text::pad(&cut, room)) + note
    }

    /// The word for its key, if it has one, and a line on it.
    pub fn explain(&self, listing: &Listing, own: &str) -> (Option<&'static str>, String) {
        match self {
            Self::Queue(contest) if listing.queued.contains(contest) => {
                (Some("queue"), "Somebody is in the queue: the fight starts at once.".into())
            }
            Self::Queue(_) => {
                (Some("queue"), "Join the queue, and meet the next player who does.".into())
            }
            Self::Challenge => (Some("open"), "Post a challenge that anyone here can take.".into()),
            Self::Invite => (Some("open"), "Get a code to send to a friend.".into()),
            Self::EnterCode => {
                (Some("open"), "Join a friend's fight by its code, or watch it.".into())
            }
            Self::Solo => (Some("open"), "The title menu: every game against the computer.".into()),
            Self::Table(table) => {
                let (first, kind) = (&table.first, words::kind(table.kind, table.is_rated));
                match &table.second {
                    Some(_) if is_own(table, own) => {
                        (Some("resume"), format!("Your {kind} is under way."))
                    }
                    Some(second) if table.is_live => {
                        (Some("watch"), format!("{first} v {second}: a live {kind}."))
                    }
                    Some(second) if second != own => {
                        (None, format!("{first} challenges {second}: {kind}."))
                    }
                    _ => (Some("accept"), format!("{first} challenges you: {kind}.")),
                }
            }
            Self::Person(name) if name == own => (None, "That is you.".into()),
            Self::Person(name) => (Some("challenge"), format!("Challenge {name} to a fight.")),
            Self::Rung(mode, place) => {
                let rung @ Rung { rating, deviation, games, .. } = rung(listing, mode, *place);
                let name = rung.label();
                let fights = crate::text::plural(*games, "rated fight");
                (None, format!("{name}, {mode}: {rating:.0} ± {deviation:.0}, from {fights}."))
            }
        }
    }
}

/// Whether it is a fight under way that the player called `own` is in.
pub fn is_own(table: &ListedTable, own: &str) -> bool {
    table.is_live && (table.first == own || table.second.as_deref() == Some(own))
}

fn rung<'a>(listing: &'a Listing, mode: &str, place: usize) -> &'a Rung {
    &(if mode == "duel" { &listing.ladder.duel } else { &listing.ladder.teams })[place - 1]
}
