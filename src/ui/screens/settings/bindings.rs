//! The list of actions, where the player gives them other keys.

use ratatui::layout::{Constraint, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::keys::{Key, KeyCode, Keymap};
use crate::ui::widgets::{self, Confirm, Menu};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const LABEL_WIDTH: usize = 34;

pub struct Bindings {
    reset_all: Reply<()>,
    /// A row for each action, then one that resets them all.
    menu: Menu,
    /// The action whose new key is awaited.
    waiting: Option<Action>,
}

impl Bindings {
    pub fn new() -> Self {
        Self {
            menu: Menu::new("bindings", Action::ALL.len() + 1),
            waiting: None,
            reset_all: Reply::default(),
        }
    }

    fn row(&self, action: Action, cx: &Context) -> Line<'static> {
        let (keymap, theme) = (&cx.settings.keys, cx.theme());
        let label = text::pad(action.description(), LABEL_WIDTH).into();
        if self.waiting == Some(action) {
            return Line::from(vec![
                label,
                "press the new key, or Esc to keep it".fg(theme.accent),
            ]);
        }
        let keys: Vec<_> = keymap.keys(action).iter().map(Key::to_string).collect();
        let note = if keymap.is_changed(action) { "changed" } else { "" };
        Line::from(vec![label, text::pad(&keys.join("  "), 24).fg(theme.key), note.fg(theme.dim)])
    }
}

/// Saves a change, and tells what became of the actions that lost a key to it.
fn save_change(losers: &[Action], cx: &mut Context) {
    for &loser in losers {
        let key = cx.settings.keys.label(loser);
        cx.notify(format_args!("\"{}\" is now on {key}", loser.description()));
    }
    cx.save_settings();
}

impl Screen for Bindings {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if self.waiting.is_some() {
            return Vec::new();
        }
        let own = [(Action::Confirm, "change"), (Action::Reset, "reset"), (Action::Back, "back")];
        Menu::controls()
            .into_iter()
            .chain(own.map(|(key, label)| Control::new(key, label)))
            .collect()
    }

    fn rules(&self, _: &Context) -> String {
        "# Changing keys\n\
         Choose an action, then press its new key. An action that had that key loses it, and is \
         given another if it would have none.\n\n\
         Some actions share a key from the start; the screen in use decides which is meant. \
         The digits 1 to 9, Ctrl-C, Ctrl-Z and Ctrl-L cannot be changed."
            .into()
    }

    fn capture(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some(action) = self.waiting else { return false };
        if action != Action::Help && cx.settings.keys.keys(Action::Help).contains(&key) {
            return false;
        }
        if key.code == KeyCode::Esc {
            self.waiting = None;
        } else if key.is_bindable() {
            self.waiting = None;
            save_change(&cx.settings.keys.bind(action, key), cx);
        } else {
            cx.notify(format_args!("{key} cannot be rebound; press another key"));
        }
        true
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        self.waiting = None;
        let chosen = self.menu.input(&input).is_some();
        match (Action::ALL.get(self.menu.selected()), input) {
            (_, Input::Action(Action::Back)) => return Transition::Back,
            (Some(&action), _) if chosen => self.waiting = Some(action),
            (Some(&action), Input::Action(Action::Reset)) => {
                save_change(&cx.settings.keys.reset(action), cx)
            }
            (None, _) if chosen => {
                let question = "Every action gets its first keys back.";
                return Transition::push(
                    Confirm::new("Reset all keys?", question, "Reset them", (), &self.reset_all)
                        .cautious(),
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if self.reset_all.take().is_some() {
            cx.settings.keys = Keymap::default();
            cx.save_settings();
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let room = widgets::page(view, "Keys", "saved as you change them").inner(Margin::new(0, 1));
        let cx = view.cx;
        self.menu.draw(view, room.centered_horizontally(Constraint::Max(78)), |index| {
            Action::ALL
                .get(index)
                .map_or("Reset all keys…".into(), |&action| self.row(action, cx))
        });
    }
}
