//! The settings screen. A change shows at once, and is saved at once.

mod bindings;
mod rows;
mod sample;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::widgets::{self, Menu};
use crate::ui::{Action, Context, Control, Input, Launch, Screen, Transition, View, text};
use bindings::Bindings;
use rows::{ROWS, Row};

const LABEL_WIDTH: usize = 17;
const WIDEST: u16 = 110;
/// The rows of settings, and the one that leads to the keys.
const MENU_ROWS: usize = ROWS.len() + 1;

pub struct SettingsScreen {
    menu: Menu,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { menu: Menu::new("settings", MENU_ROWS) }
    }

    fn row(&self) -> Option<&'static Row> {
        ROWS.get(self.menu.selected())
    }

    fn draw_menu(&self, view: &mut View, area: Rect) {
        self.menu.draw(view, area, |index| {
            text::pad(ROWS.get(index).map_or("Keys", |row| row.label), LABEL_WIDTH).into()
        });
        let indent = LABEL_WIDTH as u16 + 2;
        let mut places = Rect { x: area.x + indent, width: area.width - indent, ..area }.rows();
        for (row, place) in ROWS.iter().zip(&mut places) {
            draw_choices(view, place, row);
        }
        view.line(places.next().unwrap_or_default(), " change…".fg(view.theme.dim));
    }
}

/// Every choice of a row, with brackets round the one in force.
fn draw_choices(view: &mut View, mut place: Rect, row: &Row) {
    for (index, choice) in (row.choices)(&view.cx.settings).into_iter().enumerate() {
        let name = match choice.settings == view.cx.settings {
            true => format!("[{}]", choice.name).fg(view.theme.accent).bold(),
            false => format!(" {} ", choice.name).fg(view.theme.dim).not_bold(),
        };
        place.width = name.width() as u16;
        view.line(place, name);
        view.clickable(place, Input::Click(row.label, index));
        place.x = place.right() + 1;
    }
}

/// Puts a row's choice in force: the one that `pick` gives for the present one and their number.
fn change(row: &Row, cx: &mut Context, pick: impl FnOnce(usize, usize) -> usize) {
    let mut choices = (row.choices)(&cx.settings);
    let present = choices.iter().position(|choice| choice.settings == cx.settings).unwrap_or(0);
    let new = choices.swap_remove(pick(present, choices.len()) % choices.len()).settings;
    // A flag on the command line would hide the change.
    cx.launch.theme.take_if(|_| new.theme != cx.settings.theme);
    cx.launch.colours.take_if(|_| new.colours != cx.settings.colours);
    cx.launch.ascii &= new.ascii == cx.settings.ascii;
    cx.settings = new;
    cx.save_settings();
}

impl Screen for SettingsScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let own = match self.row() {
            Some(_) => vec![
                Control::group([Action::Left, Action::Right], "change"),
                Control::new(Action::Confirm, "next choice").hidden(),
            ],
            None => vec![Control::new(Action::Confirm, "open")],
        };
        [Menu::controls(), own, vec![Control::new(Action::Back, "back")]].concat()
    }

    fn rules(&self, cx: &Context) -> String {
        format!(
            "# Settings\nA change is saved at once, in {}\n\n\
             The options --theme, --colours and --ascii overrule these settings for one run.",
            cx.host.store.folders.settings_file().display()
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Input::Click(label, choice) = input
            && let Some(index) = ROWS.iter().position(|row| row.label == label)
        {
            self.menu.select(index);
            change(&ROWS[index], cx, |_, _| choice);
            return Transition::Stay;
        }
        match (self.menu.input(&input), self.row(), input) {
            (_, _, Input::Action(Action::Back)) => return Transition::Back,
            (Some(_), None, _) => return Transition::push(Bindings::new()),
            (_, Some(row), Input::Action(Action::Confirm | Action::Right)) => {
                change(row, cx, |present, _| present + 1);
            }
            (_, Some(row), Input::Action(Action::Left)) => {
                change(row, cx, |present, count| present + count - 1);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let Launch { theme, colours, ascii, .. } = view.cx.launch;
        let note = match theme.is_some() || colours.is_some() || ascii {
            true => "the command line overrules the look until you change it",
            false => "saved as you change them",
        };
        let room = widgets::page(view, "Settings", note);
        let room = room.centered_horizontally(Constraint::Max(WIDEST));
        let margin = u16::from(room.height > 24);
        let [menu, about, sample] = Layout::vertical([
            Constraint::Length(MENU_ROWS as u16),
            Constraint::Length(2),
            Constraint::Fill(1),
        ])
        .vertical_margin(margin)
        .spacing(margin)
        .areas(room);
        self.draw_menu(view, menu);
        let words = self
            .row()
            .map_or("Choose your own key for any action.", |row| row.about(&view.cx.settings));
        view.line(about, Line::from(format!("  {words}")).fg(view.theme.key));
        sample::draw(view, sample);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Harness, Settings, ThemeName};

    fn open() -> Harness {
        Harness::new(|_| SettingsScreen::new())
    }

    fn saved(game: &Harness) -> Settings {
        Settings::load(&game.app.cx.host.store).unwrap()
    }

    #[test]
    fn a_change_by_key_or_click_is_saved_and_beats_a_flag() {
        let mut game = open();
        game.app.cx.launch.theme = Some(ThemeName::Light);
        game.check_sizes()
            .press("left")
            .expect("[colour-blind]")
            .click("instant")
            .expect("[instant]");
        assert_eq!(game.app.cx.launch.theme, None);
        assert_eq!(saved(&game).theme, ThemeName::ColourBlind);
        assert_eq!(saved(&game), game.app.cx.settings);
    }

    #[test]
    fn every_row_goes_round_and_every_explanation_fits() {
        let mut game = open();
        for row in &ROWS {
            for _ in (row.choices)(&Settings::default()) {
                let about = row.about(&game.app.cx.settings);
                game.expect(about).press("right");
            }
            game.press("down");
            assert_eq!(saved(&game), Settings::default(), "{}", row.label);
        }
    }

    #[test]
    fn a_rebound_key_works_and_can_be_reset() {
        let mut game = open();
        game.press("end enter").check_sizes();
        insta::assert_snapshot!(
            game.press("down enter").text().lines().take(8).collect::<Vec<_>>().join("\n")
        );
        game.press("3").expect("cannot be rebound").press("ž").expect("↑/ž choose");
        assert_eq!(saved(&game).keys.label(Action::Down), "ž");
        game.press("ž").expect("▶ Left").press("up del").expect("↑↓ choose");
        assert_eq!(saved(&game), Settings::default());
    }
}
