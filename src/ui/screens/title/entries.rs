//! What the title menu offers. A description must fit in 57 cells.

use crate::game::Contest;
use crate::ui::screens::gauntlet::GauntletScreen;
use crate::ui::screens::lab::Lab;
use crate::ui::screens::lineup::{Modes, Plan};
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::skirmish_setup::SkirmishSetup;
use crate::ui::screens::{Bestiary, HistoryScreen, LobbyScreen, Matchup, PlayScreen};
use crate::ui::{Context, Transition};

pub const MORE: &str = "More";

pub struct TitleEntry {
    pub label: &'static str,
    pub description: String,
    pub opens: Opens,
}

#[derive(Clone, Copy)]
pub enum Opens {
    Screen(fn(&mut Context) -> Transition),
    More,
    Main,
}

fn entry(
    label: &'static str,
    description: impl Into<String>,
    open: fn(&mut Context) -> Transition,
) -> TitleEntry {
    TitleEntry { label, description: description.into(), opens: Opens::Screen(open) }
}

/// `unfinished` describes the game that Continue goes back to, if there is one.
pub fn main(unfinished: Option<&str>, cx: &Context) -> Vec<TitleEntry> {
    let lobby = cx.lobby.as_ref().map(|lobby| {
        let listing = lobby.listing();
        let others = listing.people.iter().filter(|name| *name != lobby.own_name());
        let others: Vec<_> = others.take(8).map(String::as_str).collect();
        let who = if others.is_empty() {
            "invite a friend".into()
        } else {
            format!("here are {}", others.join(", "))
        };
        entry("Lobby", format!("Fight people as {}: {who}", lobby.own_name()), open_lobby)
    });
    let resume = unfinished.map(|what| entry("Continue", what, resume_latest));
    // The menu has only eight rows, so on a server Lobby takes the row of Quit, whose key is in the
    // footer.
    let quit = lobby.is_none().then(|| entry("Quit", "Leave Terminal Arena", |_| Transition::Quit));
    lobby.into_iter().chain(resume).chain(modes(cx)).chain(quit).collect()
}

fn open_lobby(cx: &mut Context) -> Transition {
    cx.lobby.clone().map_or(Transition::Stay, |lobby| Transition::push(LobbyScreen::new(lobby)))
}

/// Looks again, as another window may have played since the menu was drawn.
fn resume_latest(cx: &mut Context) -> Transition {
    let job = cx.host.with_store(|store| store.latest_unfinished(|_, _| {}));
    Transition::after(job, |game, cx| match game {
        Some(game) => Transition::push(PlayScreen::resume(game, cx)),
        None => {
            cx.notify("That fight has since been finished or discarded.");
            Transition::Refresh
        }
    })
}

fn modes(cx: &Context) -> Vec<TitleEntry> {
    let more = if cx.lobby.is_some() { "The bestiary" } else { "The lab, the bestiary" };
    vec![
        entry("Duel", "One creature against another", |cx| {
            Transition::push(Modes::new(Plan::usual(Contest::ClassicDuel, cx), cx))
        }),
        entry("PvP skirmish", "One hero against a crowd: watch, or pick each target", |cx| {
            Transition::push(SkirmishSetup::new(cx))
        }),
        entry("Team battle", "Up to six a side, with types, switching and effects", |cx| {
            Transition::push(Modes::new(Plan::usual(Contest::USUAL_TEAMS, cx), cx))
        }),
        entry("Gauntlet", "Twelve stages, three bosses, one life; and a daily run", |cx| {
            GauntletScreen::open(cx)
        }),
        entry("Matchup", "Does your team have the advantage, and what would help?", |cx| {
            Transition::push(Matchup::new(cx))
        }),
        TitleEntry {
            label: MORE,
            description: format!("{more}, history and settings"),
            opens: Opens::More,
        },
    ]
}

pub fn more(cx: &Context) -> Vec<TitleEntry> {
    let lab = entry("Lab", "Tournaments, balance and odds, measured while you watch", |cx| {
        Transition::push(Lab::new(cx))
    });
    // The lab would take every core of a server.
    let mut entries = Vec::from_iter(cx.lobby.is_none().then_some(lab));
    entries.extend([
        entry("Bestiary", "Every creature, and the type chart", |cx| {
            Transition::push(Bestiary::new(cx))
        }),
        entry("History", "Replays, reviews, records and unfinished fights", |cx| {
            Transition::push(HistoryScreen::new(cx))
        }),
        entry("Settings", "Theme, animation, mouse, keys and the computer's level", |_| {
            Transition::push(SettingsScreen::new())
        }),
        TitleEntry { label: "Back", description: "To the main menu".into(), opens: Opens::Main },
    ]);
    entries
}
