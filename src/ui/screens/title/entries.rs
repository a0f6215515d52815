//! What the title menu offers. A description has 57 cells.

use crate::ui::screens::gauntlet::Lobby;
use crate::ui::screens::lab::Lab;
use crate::ui::screens::lineup::{Contest, Modes, Plan};
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::skirmish_setup::SkirmishSetup;
use crate::ui::screens::{Bestiary, HistoryScreen, Matchup, PlayScreen};
use crate::ui::{Context, Transition};

pub const MORE: &str = "More";

pub struct Entry {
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
) -> Entry {
    Entry { label, description: description.into(), opens: Opens::Screen(open) }
}

/// `unfinished` describes the game that Continue goes back to, if there is one.
pub fn main(unfinished: Option<&str>) -> Vec<Entry> {
    let resume = unfinished.map(|what| entry("Continue", what, resume_latest));
    resume.into_iter().chain(modes()).collect()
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

fn modes() -> Vec<Entry> {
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
            Lobby::open(cx)
        }),
        entry("Matchup", "Does your team have the advantage, and what would help?", |cx| {
            Transition::push(Matchup::new(cx))
        }),
        Entry {
            label: MORE,
            description: "The lab, the bestiary, history and settings".into(),
            opens: Opens::More,
        },
        entry("Quit", "Leave Terminal Arena", |_| Transition::Quit),
    ]
}

pub fn more() -> Vec<Entry> {
    vec![
        entry("Lab", "Tournaments, balance and odds, measured while you watch", |cx| {
            Transition::push(Lab::new(cx))
        }),
        entry("Bestiary", "Every creature, and the type chart", |cx| {
            Transition::push(Bestiary::new(cx))
        }),
        entry("History", "Replays, reviews, records and unfinished fights", |cx| {
            Transition::push(HistoryScreen::new(cx))
        }),
        entry("Settings", "Theme, animation, mouse, keys and the computer's level", |_| {
            Transition::push(SettingsScreen::new())
        }),
        Entry { label: "Back", description: "To the main menu".into(), opens: Opens::Main },
    ]
}
