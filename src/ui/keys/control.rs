use std::borrow::Cow;

use super::{Action, Edit, Input, Key, Keymap};

/// Keys that a screen uses, and a word or two for what they do there.
#[derive(Clone, Debug)]
pub struct Control {
    actions: Vec<Action>,
    digits: usize,
    pub label: Cow<'static, str>,
    pub in_footer: bool,
}

impl Control {
    pub fn new(action: Action, label: impl Into<Cow<'static, str>>) -> Self {
        Self::group([action], label)
    }

    /// Actions under one label, as in "↑↓ choose".
    pub fn group(actions: impl Into<Vec<Action>>, label: impl Into<Cow<'static, str>>) -> Self {
        Self { actions: actions.into(), digits: 0, label: label.into(), in_footer: true }
    }

    /// The keys from 1 to `count`, at most 9, on any keyboard. They arrive as [`Input::Pick`].
    pub fn digits(count: usize, label: impl Into<Cow<'static, str>>) -> Self {
        Self { digits: count.min(9), ..Self::group([], label) }
    }

    /// Works and is in the help, but takes no room in the footer.
    pub fn hidden(self) -> Self {
        Self { in_footer: false, ..self }
    }

    /// Its action, if it has just one.
    pub fn action(&self) -> Option<Action> {
        self.actions.first().copied().filter(|_| self.actions.len() == 1)
    }
}

/// A screen's controls with the player's bindings.
pub struct Controls<'a> {
    list: Vec<Control>,
    keymap: &'a Keymap,
    /// Whether a text field takes the keys that it can use.
    pub typing: bool,
}

impl<'a> Controls<'a> {
    /// Adds help, which every screen has, before the way back.
    pub fn new(mut list: Vec<Control>, keymap: &'a Keymap, typing: bool) -> Self {
        let place = |wanted: &[Action]| {
            list.iter().position(|control| control.actions.iter().any(|own| wanted.contains(own)))
        };
        if place(&[Action::Help]).is_none() {
            let place = place(&[Action::Back, Action::Quit]).unwrap_or(list.len());
            list.insert(place, Control::new(Action::Help, "help"));
        }
        Self { list, keymap, typing }
    }

    pub fn meaning(&self, key: Key) -> Input {
        if self.typing
            && let Some(edit) = key.edit()
        {
            // No name needs a question mark, so it asks for help here as everywhere.
            let asks = edit == Edit::Insert('?') && self.keymap.keys(Action::Help).contains(&key);
            return if asks { Input::Action(Action::Help) } else { Input::Edit(edit) };
        }
        self.find(key).or_else(|| self.find(key.lower_case())).unwrap_or(Input::Other)
    }

    fn find(&self, key: Key) -> Option<Input> {
        self.list.iter().find_map(|control| {
            let action = control.actions.iter().find(|&&own| self.keymap.keys(own).contains(&key));
            let digit = key.number_row_index().filter(|&index| index < control.digits);
            action.copied().map(Input::Action).or(digit.map(Input::Pick))
        })
    }

    /// The controls that some key reaches.
    pub fn iter(&self) -> impl Iterator<Item = &Control> {
        self.list.iter().filter(|control| !self.main_keys(control).is_empty())
    }

    /// For the footer: `↑↓`, `+/-`, `1-4`.
    pub fn main_keys(&self, control: &Control) -> String {
        match control.digits {
            0 => self.nth_keys(control, 0),
            1 => "1".into(),
            count => format!("1-{count}"),
        }
    }

    /// For the help: `↑↓ or k/j`.
    pub fn all_keys(&self, control: &Control) -> String {
        let others =
            (1..).map(|nth| self.nth_keys(control, nth)).take_while(|keys| !keys.is_empty());
        [self.main_keys(control)].into_iter().chain(others).collect::<Vec<_>>().join(" or ")
    }

    /// The `nth` key of each action, among those that really have that meaning on this screen.
    fn nth_keys(&self, control: &Control, nth: usize) -> String {
        let key_of = |&action: &Action| {
            let keys = self.keymap.keys(action).iter().copied();
            keys.filter(|&key| self.meaning(key) == Input::Action(action)).nth(nth)
        };
        let names: Vec<_> =
            control.actions.iter().filter_map(key_of).map(|key| key.to_string()).collect();
        let arrows = names.iter().all(|name| name.starts_with(['↑', '↓', '←', '→']));
        names.join(if arrows { "" } else { "/" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(list: &[Control], typing: bool, key: &str) -> Input {
        Controls::new(list.to_vec(), &Keymap::default(), typing).meaning(key.parse().unwrap())
    }

    #[test]
    fn unshifted_number_rows_pick_as_digits_do() {
        for row in ["123456", "+ěščřž", "+ľščťž", "&é\"'(-"] {
            for (index, key) in row.chars().enumerate() {
                let picked = meaning(&[Control::digits(6, "attack")], false, &key.to_string());
                assert_eq!(picked, Input::Pick(index), "{key}");
            }
        }
    }

    #[test]
    fn the_first_control_wins_a_shared_key() {
        let speed = Control::group([Action::Faster, Action::Slower], "speed");
        let list = [Control::digits(4, "attack"), speed];
        assert_eq!(meaning(&list, false, "+"), Input::Pick(0));
        assert_eq!(meaning(&list, false, "-"), Input::Action(Action::Slower));
        assert_eq!(meaning(&list[1..], false, "+"), Input::Action(Action::Faster));
        assert_eq!(
            Controls::new(list.to_vec(), &Keymap::default(), false).main_keys(&list[1]),
            "=/-"
        );
    }

    #[test]
    fn a_text_field_takes_letters_but_leaves_help_and_escape() {
        let list = [Control::new(Action::Back, "back")];
        assert_eq!(meaning(&list, false, "Q"), Input::Action(Action::Back));
        assert_eq!(meaning(&list, true, "q"), Input::Edit(Edit::Insert('q')));
        assert_eq!(meaning(&list, true, "?"), Input::Action(Action::Help));
        assert_eq!(
            Controls::new(list.to_vec(), &Keymap::default(), true).main_keys(&list[0]),
            "Esc"
        );
    }
}
