//! What the title menu offers. A description has 57 cells.

use crate::ui::screens::gauntlet::Lobby;
use crate::ui::screens::lab::Lab;
use crate::ui::screens::lineup::{Contest, Modes, Plan};
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::skirmish_setup::SkirmishSetup;
use crate::ui::screens::{Bestiary, HistoryScreen, Matchup, saved};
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

pub fn main(cx: &Context) -> Vec<Entry> {
    let unfinished = saved::describe_latest(cx);
    let resume = unfinished.map(|what| entry("Continue", what, saved::resume_latest));
    resume.into_iter().chain(modes()).collect()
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
            Transition::push(Lobby::new(cx))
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
