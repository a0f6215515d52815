//! The title screen and its menu.

mod entries;
mod scene;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::host::{Job, Unfinished};
use crate::narrate::{gauntlet, history, online};
use crate::record::Digest;
use crate::ui::widgets::Menu;
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};
use entries::{Opens, TitleEntry};
use scene::Scene;

const LABEL_WIDTH: usize = 15;
const MENU_WIDTH: u16 = 76;
/// Room for the longest menu, so that the picture never moves.
const MENU_HEIGHT: u16 = 8;

pub struct Title {
    entries: Vec<TitleEntry>,
    menu: Menu,
    in_more: bool,
    scene: Scene,
    /// What Continue goes back to.
    unfinished: Option<String>,
    reading: Option<Job<Latest>>,
    /// The game opened on this screen, and the saves have not been read yet. When they are, the
    /// first entry is selected and damaged ones are reported.
    is_starting: bool,
    /// The code of the last challenge that the player was told of.
    told_challenge: String,
}

/// The words for the game that was played last, and for the damaged files that were passed over.
type Latest = (Option<String>, Vec<String>);

fn read_latest(cx: &Context) -> Job<Latest> {
    cx.host.with_store(|store| {
        let mut damaged = Vec::new();
        let latest = store.latest_unfinished(|kind, damage| {
            let remedy = if kind == "save" { ". History can delete it." } else { "" };
            damaged.push(format!("Skipped the {kind} {damage}{remedy}"));
        });
        let words = latest.map(|game| match game {
            Unfinished::Fight(saved) => history::unfinished(&Digest::of(&saved.record.fight)),
            Unfinished::Run(saved) => format!("Gauntlet: {}", gauntlet::unfinished(&saved.run)),
        });
        (words, damaged)
    })
}

impl Title {
    /// `is_first` says whether the player starts on it.
    pub fn new(is_first: bool, cx: &Context) -> Self {
        let entries = entries::main(None, cx);
        Self {
            menu: Menu::new("title", entries.len()),
            entries,
            in_more: false,
            scene: Scene::new(cx),
            unfinished: None,
            reading: is_first.then(|| read_latest(cx)),
            is_starting: is_first,
            told_challenge: String::new(),
        }
    }

    /// Lists a menu afresh, and selects the entry with that label if there is one.
    fn show(&mut self, more: bool, label: &str, cx: &Context) {
        self.in_more = more;
        self.entries =
            if more { entries::more(cx) } else { entries::main(self.unfinished.as_deref(), cx) };
        self.menu.set_len(self.entries.len());
        self.menu.select(self.entries.iter().position(|entry| entry.label == label).unwrap_or(0));
    }

    fn open(&mut self, opens: Opens, cx: &mut Context) -> Transition {
        match opens {
            Opens::Screen(open) => return open(cx),
            Opens::More => self.show(true, "", cx),
            Opens::Main => self.show(false, entries::MORE, cx),
        }
        Transition::Stay
    }
}

impl Screen for Title {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let leave = match self.in_more {
            true => Control::new(Action::Back, "back"),
            false => Control::new(Action::Quit, "quit"),
        };
        let choose = [
            Control::digits(self.entries.len(), "open").hidden(),
            Control::new(Action::Confirm, "open"),
        ];
        [&Menu::controls()[..], &choose, &[leave]].concat()
    }

    fn rules(&self, _: &Context) -> String {
        "# Terminal Arena\n\
         Creatures take turns to attack until one side has nobody standing. Every attack costs \
         energy, and each row of a fight's menu says what it is likely to do.\n\n\
         New here? Start with a duel. Help on any screen explains that screen's rules."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(row), _) => self.open(self.entries[row].opens, cx),
            (_, Input::Action(Action::Back)) => self.open(Opens::Main, cx),
            (_, Input::Action(Action::Quit)) => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        // A game may have been left unfinished, or finished.
        self.reading = Some(read_latest(cx));
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some((unfinished, damaged)) = Job::take_finished(&mut self.reading) {
            self.unfinished = unfinished;
            let mut label = self.entries[self.menu.selected()].label;
            if std::mem::take(&mut self.is_starting) {
                damaged.into_iter().for_each(|notice| cx.notify(notice));
                label = "";
            }
            self.show(self.in_more, label, cx);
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
        let margin = (view.area.height - MENU_HEIGHT).saturating_sub(15) / 12;
        let [picture, menu] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(MENU_HEIGHT + margin)])
                .spacing(margin)
                .areas(view.area);
        self.scene.draw(view, picture);

        let theme = view.theme;
        let menu = menu.centered(
            Constraint::Length(MENU_WIDTH),
            Constraint::Length(self.entries.len() as u16),
        );
        self.menu.draw(view, menu, |row| {
            let TitleEntry { label, description, .. } = &self.entries[row];
            let ink = if row == self.menu.selected() { theme.text } else { theme.dim };
            Line::from(vec![
                format!("{} ", row + 1).fg(theme.key),
                text::pad(label, LABEL_WIDTH).bold(),
                description.as_str().fg(ink).not_bold(),
            ])
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Harness;

    #[test]
    fn every_entry_shows_whole_and_back_returns_to_more() {
        let mut game = Harness::title();
        for entry in entries::main(None, &game.app.cx) {
            game.expect(entry.label).expect(&entry.description);
        }
        game.check_sizes().click(entries::MORE).check_sizes();
        for entry in entries::more(&game.app.cx) {
            game.expect(entry.label).expect(&entry.description);
        }
        game.press("esc enter").expect("Settings").press("q esc");
        assert!(game.app.is_running() && game.app.next_frame().is_none());
        assert!(!game.press("q").app.is_running());
    }
}
