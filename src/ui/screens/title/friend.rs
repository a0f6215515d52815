//! How to play a friend, for a player who is not on a server.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::menu::{Entry, EntryMenu, Shortcut};
use super::submenu::{Submenu, middle};
use crate::game::{Contest, Player};
use crate::model::PerSide;
use crate::ui::screens::lineup::{Modes, Plan};
use crate::ui::widgets::{Scenery, page};
use crate::ui::{Context, Transition, View, text};

const RIVALS: [&str; 2] = ["Jabberoo", "Brinejaw"];
const SERVE: &str = "arena serve --listen 0.0.0.0:2222";
const JOIN: &str = "ssh -t -p 2222 NAME@HOST";
const CONNECT: &str = "arena connect --help";
const COMMAND_WIDTH: usize = 36;
const ROWS: u16 = 10;

const RULES: &str = "# Playing a friend\n\
    One of you runs the server, and everybody joins it with ssh, which Linux, macOS and Windows \
    all have. HOST is the server's address, or localhost on the server itself. NAME is yours to \
    choose: your ssh key keeps it for you, and without a key you are a guest.\n\n\
    The server is open to whoever can reach port 2222 of that machine, and runs nothing but the \
    game. Outside your own network, your router must pass that port on.\n\n\
    To copy a command, hold Shift as you select it.";

pub fn screen() -> Submenu {
    let together = |digit, label, description, contest| {
        let plan = Plan { contest, players: PerSide([Player::Human; 2]) };
        let open = move |cx: &mut Context| Transition::push(Modes::new(plan, cx));
        Entry::new(Shortcut::Digit(digit), label, description, open)
    };
    let entries = vec![
        together(1, "Duel", "One creature each, and you take turns", Contest::ClassicDuel),
        together(
            2,
            "Team battle",
            "Up to six each, with types and switching",
            Contest::USUAL_TEAMS,
        ),
    ];
    Submenu::new(entries, RULES, draw)
}

fn draw(view: &mut View, menu: &EntryMenu) {
    let (theme, room) = (view.theme, page(view, "Play a friend", ""));
    let [picture, below] = Scenery::banner(view, room, 1);
    let rivals = RIVALS.map(|name| Vec::from_iter(view.cx.catalogue.creature(name).ok()));
    Scenery::rivals_at(view, picture, "backdrop/shore", [&rivals[0], &rivals[1]]);

    let heading = |words| Line::styled(words, theme.heading());
    let command = |command, words: &'static str| {
        Line::from(vec!["  ".into(), text::pad(command, COMMAND_WIDTH).fg(theme.key), words.into()])
    };
    let serve = match cfg!(feature = "server") {
        true => "You run this in another window.",
        false => "It needs a build with the server.",
    };
    let lines = [
        heading("Over the network: your friend needs only ssh"),
        command(SERVE, serve),
        command(JOIN, "You both join, under any NAME."),
        command("", "HOST is this machine's address."),
        command("", "There, Play a friend is the lobby."),
        command(CONNECT, "How a bot of yours can join too."),
        Line::default(),
        heading("At this keyboard"),
    ];
    let rows = [Constraint::Length(lines.len() as u16), Constraint::Fill(1)];
    let [words, entries] = Layout::vertical(rows).areas(middle(below, ROWS));
    view.lines(words, lines);
    menu.draw(view, entries, 1);
}
