use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Action, Key};

type Bindings = BTreeMap<Action, Vec<Key>>;

/// The keys of every action. Only the player's changes are kept, so new defaults reach everyone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Bindings")]
pub struct Keymap(Bindings);

impl Keymap {
    /// An action's keys; there is always one.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(defaults(action), Vec::as_slice)
    }

    /// The key to name in a sentence, such as "press g to guard".
    pub fn label(&self, action: Action) -> String {
        self.keys(action).first().map(Key::to_string).unwrap_or_default()
    }

    pub fn is_changed(&self, action: Action) -> bool {
        self.0.contains_key(&action)
    }

    /// Makes `key` the first key of `action`, and returns the actions that lost it.
    pub fn bind(&mut self, action: Action, key: Key) -> Vec<Action> {
        let mut keys = self.keys(action).to_vec();
        if let Some(place) = keys.iter().position(|&held| held == key) {
            keys[..=place].rotate_right(1);
            self.set(action, keys);
            return Vec::new();
        }
        // Keys that type nothing stay beside the new one, as a text field leaves only those.
        let old = keys[0];
        let built_in = defaults(action);
        keys.retain(|held| held.code.as_char().is_none() && built_in.contains(held));
        keys.insert(0, key);
        self.set(action, keys);
        self.take_from_others(action, key, old)
    }

    /// Gives `action` its default keys, and returns the actions that lost one of them.
    pub fn reset(&mut self, action: Action) -> Vec<Action> {
        self.0.remove(&action);
        let built_in = defaults(action);
        let clashes = |(other, keys): (&Action, &Vec<Key>)| {
            let own = defaults(*other);
            keys.iter().any(|key| built_in.contains(key) && !own.contains(key)).then_some(*other)
        };
        let mut losers: Vec<_> = self.0.iter().filter_map(clashes).collect();
        for other in losers.clone() {
            losers.extend(self.reset(other));
        }
        losers
    }

    /// An action that would be left with no key gets `spare`, or else any free key.
    fn take_from_others(&mut self, owner: Action, key: Key, spare: Key) -> Vec<Action> {
        let holds = |other: &Action| *other != owner && self.keys(*other).contains(&key);
        let losers: Vec<_> = Action::ALL.iter().copied().filter(holds).collect();
        for &loser in &losers {
            let mut keys = self.keys(loser).to_vec();
            keys.retain(|&held| held != key);
            if keys.is_empty() {
                let letters = ('a'..='z').chain('A'..='Z').flat_map(|c| c.to_string().parse());
                let free = [spare].into_iter().chain(letters).find(|&key| self.is_free(key));
                keys.push(free.unwrap_or(spare));
            }
            self.set(loser, keys);
        }
        losers
    }

    fn is_free(&self, key: Key) -> bool {
        Action::ALL.iter().all(|&action| !self.keys(action).contains(&key))
    }

    fn set(&mut self, action: Action, keys: Vec<Key>) {
        if keys == defaults(action) {
            self.0.remove(&action);
        } else {
            self.0.insert(action, keys);
        }
    }
}

/// Parsed once, as every frame's footer asks for hundreds.
fn defaults(action: Action) -> &'static [Key] {
    static KEYS: LazyLock<Vec<Vec<Key>>> = LazyLock::new(|| {
        let parse =
            |action: &Action| action.default_keys().split(' ').flat_map(str::parse).collect();
        Action::ALL.iter().map(parse).collect()
    });
    &KEYS[action as usize]
}

impl TryFrom<Bindings> for Keymap {
    type Error = String;

    fn try_from(bindings: Bindings) -> Result<Self, String> {
        for (action, keys) in &bindings {
            if keys.is_empty() {
                return Err(format!("{} needs at least one key", serde_json::json!(action)));
            }
            if let Some(key) = keys.iter().find(|key| !key.is_bindable()) {
                return Err(format!("{key} cannot be rebound; choose another key"));
            }
        }
        Ok(Self(bindings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(keymap: &Keymap, action: Action) -> Vec<String> {
        keymap.keys(action).iter().copied().map(String::from).collect()
    }

    #[test]
    fn every_default_key_is_spelt_right() {
        for &action in Action::ALL {
            assert_eq!(names(&Keymap::default(), action).join(" "), action.default_keys());
            assert!(defaults(action).iter().copied().all(Key::is_bindable), "{action:?}");
        }
    }

    #[test]
    fn a_key_changes_hands_and_nobody_is_left_without_one() {
        let mut keymap = Keymap::default();
        assert!(keymap.bind(Action::Down, "g".parse().unwrap()).contains(&Action::Guard));
        assert_eq!(names(&keymap, Action::Down), ["g", "down"]);
        let guard = keymap.keys(Action::Guard);
        assert_eq!(Action::ALL.iter().filter(|&&action| keymap.keys(action) == guard).count(), 1);

        assert_eq!(keymap.reset(Action::Guard), [Action::Down]);
        assert_eq!(names(&keymap, Action::Down), ["down", "j"]);
    }
}
