//! The way into the first fight, and the screen that follows it.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::Line;

use super::entries;
use super::menu::{Entry, EntryMenu, Shortcut};
use super::submenu::{Submenu, middle};
use crate::battle::DiceSeed;
use crate::game::{Fight, first_fight};
use crate::model::Side;
use crate::record::Ending;
use crate::ui::screens::{PlayScreen, ReviewScreen};
use crate::ui::widgets::{Scenery, page};
use crate::ui::{Action, Context, Transition, View};

pub const KEY: Shortcut = Shortcut::Action(Action::FirstFight);

const RULES: &str = "# What next\n\
    The title has all of these under the same keys, but for the review: More, then History, \
    keeps every fight for that.";

fn play(cx: &mut Context) -> PlayScreen {
    PlayScreen::of_fight(first_fight(DiceSeed::new(cx.next_seed())), cx)
}

pub fn entry() -> Entry {
    let description = "New here? Start with a short team battle that teaches as you play";
    Entry::new(KEY, "First fight", description, |cx| Transition::push(play(cx)))
}

/// What to try after a first fight that has ended.
pub fn what_next(fight: Fight, cx: &Context) -> Submenu {
    let reviewed = fight.clone();
    let entries = vec![
        entries::daily_puzzle(),
        entries::gauntlet(),
        entries::play_a_friend(cx),
        Entry::new(
            Shortcut::Action(Action::Review),
            "Review",
            "Each of your moves graded, and why another was better",
            move |cx| Transition::push(ReviewScreen::new(reviewed.clone(), cx)),
        ),
        Entry::new(KEY, "First fight", "Once more, with other dice", |cx| {
            Transition::replace(play(cx))
        }),
    ];
    Submenu::new(entries, RULES, move |view, menu| draw(view, menu, &fight))
}

fn draw(view: &mut View, menu: &EntryMenu, fight: &Fight) {
    let room = page(view, "What next?", "");
    let team = fight.duel().map(|duel| Vec::from_iter(duel.battle().members(Side::First)));
    let team = team.unwrap_or_default();
    let [picture, below] = Scenery::banner(view, room, team.len());
    Scenery::parade_at(view, picture, "backdrop/colosseum", &team);

    let verdict = match Ending::of(fight) {
        Ending::Won => "You won your first fight. There is much more to try:",
        Ending::Lost | Ending::Drawn | Ending::Unfinished => {
            "Not this time. The review shows where it turned, and there is more to try:"
        }
    };
    let pitch = if below.height > menu.height(2) + 4 { 2 } else { 1 };
    let rows = [Constraint::Length(2), Constraint::Fill(1)];
    let [heading, entries] = Layout::vertical(rows).areas(middle(below, menu.height(pitch) + 2));
    view.line(heading, Line::styled(verdict, view.theme.heading()));
    menu.draw(view, entries, pitch);
}
