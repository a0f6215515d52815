//! The title screen, and the menus that hang from it.

mod entries;
mod first_fight;
mod friend;
mod menu;
mod scene;
mod standing;
mod submenu;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::commentary::online;
use crate::host::Job;
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};
pub use first_fight::what_next;
use menu::EntryMenu;
use scene::Scene;
use standing::Standing;

const WIDEST_MENU: u16 = 110;

const RULES: &str = "# Terminal Arena\n\
    Creatures take turns to attack until one side has nobody standing. Every attack costs energy, \
    and each row of a fight's menu says what it is likely to do.\n\n\
    New here? First fight teaches as you play. Help on any screen explains that screen's rules.";

pub struct Title {
    menu: EntryMenu,
    scene: Scene,
    reading: Option<Job<Standing>>,
    /// Until the store has been read once. The cursor is then placed.
    is_unread: bool,
    /// Whether the game opened on this screen, and so nobody has told of damaged saves yet.
    tells_of_damage: bool,
    /// The code of the last challenge that the player was told of.
    told_challenge: String,
}

fn read_standing(cx: &Context) -> Job<Standing> {
    let clock = cx.host.clock;
    cx.host.with_store(move |store| Standing::read(store, clock))
}

impl Title {
    /// `is_first` says whether the player starts on it.
    pub fn new(is_first: bool, cx: &Context) -> Self {
        let scene = Scene::new(cx);
        Self {
            menu: EntryMenu::new(entries::main(&Standing::default(), scene, cx)),
            scene,
            reading: is_first.then(|| read_standing(cx)),
            is_unread: true,
            tells_of_damage: is_first,
            told_challenge: String::new(),
        }
    }

    /// The cursor stays where it is, unless its entry has done its work.
    fn show(&mut self, standing: &Standing, cx: &Context) {
        let selected = self.menu.selected().shortcut;
        let is_spent = selected == first_fight::KEY
            || selected == entries::CONTINUE && standing.unfinished.is_none();
        self.menu = EntryMenu::new(entries::main(standing, self.scene, cx));
        self.menu.select(match std::mem::take(&mut self.is_unread) {
            true if standing.is_newcomer => first_fight::KEY,
            is_unread if is_unread || is_spent => entries::suggested(standing),
            _ => selected,
        });
    }
}

impl Screen for Title {
    fn controls(&self, _: &Context) -> Vec<Control> {
        self.menu.controls(Control::new(Action::Quit, "quit"))
    }

    fn rules(&self, _: &Context) -> String {
        RULES.into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Quit) => Transition::Quit,
            _ => self.menu.input(input, cx),
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        // A game may have been left unfinished, or finished.
        self.reading = Some(read_standing(cx));
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some(standing) = Job::take_finished(&mut self.reading) {
            self.show(&standing, cx);
            if std::mem::take(&mut self.tells_of_damage) {
                standing.damaged.into_iter().for_each(|notice| cx.notify(notice));
            }
        }
        self.tick_covered(cx);
        Transition::Stay
    }

    /// The title lies under every screen, so a challenge is told of wherever the player is.
    fn tick_covered(&mut self, cx: &mut Context) {
        let Some(lobby) = cx.lobby.clone() else { return };
        let listing = lobby.listing();
        let mut challenges = listing.tables.iter().take_while(|table| !table.is_live);
        let own = challenges.find(|table| table.second.as_deref() == Some(lobby.own_name()));
        if let Some(table) = own.filter(|table| table.code != self.told_challenge) {
            let kind = online::kind(table.kind, table.is_rated);
            cx.notify(format_args!(
                "{} challenges you: {kind}. Accept it in the lobby.",
                table.first
            ));
            self.told_challenge.clone_from(&table.code);
        }
    }

    fn is_waiting(&self) -> bool {
        self.reading.is_some()
    }

    fn draw(&self, view: &mut View) {
        let (room, pitch) = self.scene.draw_above_menu(view);
        let rows = self.menu.height(pitch);
        let width = WIDEST_MENU.min(room.width.saturating_sub(2));
        let room = room.centered(Length(width), Length(rows + 2 * pitch));
        let [menu, rule, description] =
            Layout::vertical([Length(rows), Length(1), Length(1)]).spacing(pitch - 1).areas(room);
        self.menu.draw(view, menu, pitch);
        view.line(rule, "─".repeat(width.into()).fg(view.theme.border));
        view.line(description, Line::from(self.menu.selected().description.as_str()).centered());
    }
}
