//! What the title offers. An entry has the same key and place for every player.
//!
//! A note must fit in 25 cells, and a description in 76, or in 57 if a submenu shows it.

use super::menu::Entry;
use super::menu::Shortcut::{self, Digit};
use super::scene::Scene;
use super::standing::{DailyRun, Standing};
use super::submenu::{Submenu, middle};
use super::{RULES, first_fight, friend};
use crate::game::Contest;
use crate::ui::screens::gauntlet::GauntletScreen;
use crate::ui::screens::lab::Lab;
use crate::ui::screens::lineup::{Modes, Plan};
use crate::ui::screens::puzzle;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::skirmish_setup::SkirmishSetup;
use crate::ui::screens::{
    Bestiary, HistoryScreen, LobbyScreen, Matchup, PlayScreen, ProfileScreen,
};
use crate::ui::{Action, Context, Transition};

pub const CONTINUE: Shortcut = Digit(1);
const DAILY_RUN: Shortcut = Digit(2);
const DAILY_PUZZLE: Shortcut = Digit(3);
const TEAM_BATTLE: Shortcut = Digit(6);

/// The title's three columns.
pub fn main(standing: &Standing, scene: Scene, cx: &Context) -> Vec<Vec<Entry>> {
    let modes = |contest| {
        move |cx: &mut Context| Transition::push(Modes::new(Plan::usual(contest, cx), cx))
    };
    let puzzle = Entry {
        note: with_streak(puzzle_state(standing).into(), standing.puzzle_streak),
        is_news: !standing.is_newcomer && standing.daily_puzzle.is_none(),
        ..daily_puzzle()
    };
    let today = vec![resume(standing), daily_run(standing), puzzle, play_a_friend(cx)];
    let fights = vec![
        Entry::new(Digit(5), "Duel", "One creature against another", modes(Contest::ClassicDuel)),
        Entry::new(
            TEAM_BATTLE,
            "Team battle",
            "Up to six a side, with types, switching and effects",
            modes(Contest::USUAL_TEAMS),
        ),
        Entry::new(
            Digit(7),
            "Skirmish",
            "One hero against a crowd: watch, or pick each target",
            |cx| Transition::push(SkirmishSetup::new(cx)),
        ),
        gauntlet(),
    ];
    let others = vec![
        Entry::new(
            Digit(9),
            "Matchup",
            "Does your team have the advantage, and what would help?",
            |cx| Transition::push(Matchup::new(cx)),
        ),
        Entry::new(
            Shortcut::Action(Action::Puzzles),
            "Puzzles",
            "Find the best move: by theme, by difficulty, or in your own mistakes",
            puzzle::open_home,
        ),
        first_fight::entry(),
        Entry::new(
            Shortcut::Action(Action::More),
            "More",
            "History, your profile, the bestiary, settings and the lab",
            move |cx| Transition::push(more(scene, cx)),
        ),
    ];
    vec![today, fights, others]
}

/// Where the cursor goes for a player who has seen the first fight, or skipped it.
pub fn suggested(standing: &Standing) -> Shortcut {
    match standing {
        Standing { unfinished: Some(_), .. } => CONTINUE,
        Standing { daily_run: DailyRun::Untried, is_newcomer: false, .. } => DAILY_RUN,
        Standing { daily_puzzle: None, is_newcomer: false, .. } => DAILY_PUZZLE,
        _ => TEAM_BATTLE,
    }
}

fn resume(standing: &Standing) -> Entry {
    let nothing = "A fight or a run that you leave is saved, and waits for you here";
    let entry = Entry::new(CONTINUE, "Continue", nothing, resume_latest);
    match standing.unfinished.clone() {
        Some([note, description]) => Entry { note, description, is_news: true, ..entry },
        None => Entry { note: "Nothing unfinished".into(), open: None, ..entry },
    }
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

fn daily_run(standing: &Standing) -> Entry {
    let state = match standing.daily_run {
        DailyRun::Untried => "Untried".into(),
        DailyRun::AtStage(stage) => format!("At stage {stage}"),
        DailyRun::Played(Some(score)) => format!("{score} points"),
        DailyRun::Played(None) => "Played".into(),
    };
    let description = "Today's gauntlet: the same map and the same twist for everyone";
    Entry {
        note: with_streak(state, standing.run_streak),
        is_news: !standing.is_newcomer && !matches!(standing.daily_run, DailyRun::Played(_)),
        ..Entry::new(DAILY_RUN, "Daily run", description, |cx| GauntletScreen::play_daily(cx))
    }
}

pub fn daily_puzzle() -> Entry {
    let description = "One position a day, the same for all: find the best move";
    Entry::new(DAILY_PUZZLE, "Daily puzzle", description, puzzle::open_daily)
}

fn puzzle_state(standing: &Standing) -> &'static str {
    match standing.daily_puzzle {
        None => "Untried",
        Some(true) => "Solved",
        Some(false) => "Missed",
    }
}

fn with_streak(state: String, days: u32) -> String {
    if days == 0 { state } else { format!("{state} · streak {days}") }
}

pub fn play_a_friend(cx: &Context) -> Entry {
    let entry = Entry::new(
        Digit(4),
        "Play a friend",
        "Over the network with ssh, or two at this keyboard",
        |cx| match cx.lobby.clone() {
            Some(lobby) => Transition::push(LobbyScreen::new(lobby)),
            None => Transition::push(friend::screen()),
        },
    );
    let Some(lobby) = &cx.lobby else {
        return Entry { note: "By ssh, or right here".into(), ..entry };
    };
    let (listing, own_name) = (lobby.listing(), lobby.own_name());
    let others = listing.people.iter().filter(|name| *name != own_name);
    let others: Vec<_> = others.take(8).map(String::as_str).collect();
    let who = match others.is_empty() {
        true => "invite a friend".into(),
        false => format!("here are {}", others.join(", ")),
    };
    Entry {
        note: format!("The lobby, as {own_name}"),
        description: format!("Fight people as {own_name}: {who}"),
        ..entry
    }
}

pub fn gauntlet() -> Entry {
    Entry::new(Digit(8), "Gauntlet", "Twelve stages, three bosses, one life", |cx| {
        GauntletScreen::open(cx)
    })
}

fn more(scene: Scene, cx: &Context) -> Submenu {
    let mut lab =
        Entry::new(Digit(5), "Lab", "Tournaments, balance and win chances, measured live", |cx| {
            Transition::push(Lab::new(cx))
        });
    if cx.lobby.is_some() {
        (lab.open, lab.description) = (None, "Not on a server: it would take every core".into());
    }
    let entries = vec![
        Entry::new(Digit(1), "History", "Replays, reviews, records and unfinished fights", |cx| {
            Transition::push(HistoryScreen::new(cx))
        }),
        Entry::new(
            Digit(2),
            "Profile",
            "Your accuracy, your commonest mistakes and your rating",
            |cx| Transition::push(ProfileScreen::new(cx)),
        ),
        Entry::new(Digit(3), "Bestiary", "Every creature, and the type chart", |cx| {
            Transition::push(Bestiary::new(cx))
        }),
        Entry::new(
            Digit(4),
            "Settings",
            "Theme, animation, mouse, keys and the computer's level",
            |_| Transition::push(SettingsScreen::new()),
        ),
        lab,
    ];
    Submenu::new(entries, RULES, move |view, menu| {
        let (room, pitch) = scene.draw_above_menu(view);
        menu.draw(view, middle(room, menu.height(pitch)), pitch);
    })
}
