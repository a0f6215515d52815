//! What the player has chosen, and the file that keeps it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::keys::Keymap;
use super::{Colours, ThemeName};
use crate::ai::Level;
use crate::host::{Store, WriteError};
use crate::text::fold_case;

const FORMAT: u32 = 1;
const LARGEST_FILE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: u32,
    pub theme: ThemeName,
    pub colours: Colours,
    pub ascii: bool,
    pub animation: Speed,
    /// No shaking, flashing, lunging or idle movement.
    pub reduced_motion: bool,
    pub mouse: bool,
    /// The computer's level, where none is named.
    #[serde(with = "level_by_name")]
    pub level: Level,
    pub win_chance: Aid,
    pub hints: Aid,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            theme: ThemeName::Dark,
            colours: Colours::Auto,
            ascii: false,
            animation: Speed::Normal,
            reduced_motion: false,
            mouse: true,
            level: Level::Greedy,
            win_chance: Aid::Auto,
            hints: Aid::Auto,
            keys: Keymap::default(),
        }
    }
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long an animation lasts that takes `normal` at normal speed. May be zero.
    pub fn scale(self, normal: Duration) -> Duration {
        match self {
            Self::Slow => normal * 8 / 5,
            Self::Normal => normal,
            Self::Fast => normal / 2,
            Self::Instant => Duration::ZERO,
        }
    }
}

/// When the player is given a kind of help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    /// Except between two humans.
    Auto,
    On,
    Off,
}

impl Aid {
    pub fn is_on(self, two_humans: bool) -> bool {
        self == Self::On || (self == Self::Auto && !two_humans)
    }
}

mod level_by_name {
    use crate::ai::Level;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(level.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let name = String::deserialize(deserializer)?;
        Level::from_name(&name).ok_or_else(|| {
            let known: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
            Error::custom(format_args!("unknown level {name:?}, expected {}", known.join(", ")))
        })
    }
}

/// A settings file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("The settings file is damaged, so the defaults are in use; the file is kept. {0}")]
pub struct DamagedSettings(String);

impl Settings {
    /// The saved settings, or the defaults if none were saved.
    pub fn load(store: &Store) -> Result<Self, DamagedSettings> {
        let saved = store.load(&store.folders.settings_file(), LARGEST_FILE, Self::parse);
        saved.map(Option::unwrap_or_default).map_err(DamagedSettings)
    }

    fn parse(text: &str) -> serde_json::Result<Self> {
        let mut fields: Map<String, Value> = serde_json::from_str(text)?;
        // The format comes first: it explains a newer file better than an unknown field would.
        if let Some(format) = fields.remove("format")
            && format.as_f64() != Some(FORMAT.into())
        {
            return Err(serde::de::Error::custom(format_args!(
                "it has format {format}, and this version reads format {FORMAT}"
            )));
        }
        fields.values_mut().for_each(tidy);
        // Only the text itself can say on which line a fault lies.
        serde_json::from_value(fields.into())
            .map_err(|fault| serde_json::from_str::<Self>(text).err().unwrap_or(fault))
    }

    /// Saves what differs from `before`, and leaves the rest as another window may have set it.
    /// A damaged file is first moved aside, and its new name returned.
    pub fn save_changes(
        &self,
        before: &Self,
        store: &Store,
    ) -> Result<Option<PathBuf>, WriteError> {
        store.update(&store.folders.settings_file(), Self::load, |stored| {
            let mut merged = json!(stored);
            apply_changes(&json!(before), &json!(self), &mut merged);
            format!("{merged:#}\n")
        })
    }
}

/// Makes in `target` the changes that lead from `before` to `after`, field by field.
fn apply_changes(before: &Value, after: &Value, target: &mut Value) {
    match (before, after, target) {
        (Value::Object(before), Value::Object(after), Value::Object(target)) => {
            target.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
            for (name, new) in after.iter().filter(|&(name, new)| before.get(name) != Some(new)) {
                let old = before.get(name).unwrap_or(&Value::Null);
                apply_changes(old, new, target.entry(name).or_insert(Value::Null));
            }
        }
        (_, after, target) => target.clone_from(after),
    }
}

/// Lets a choice be written as people type it: `"Light"`, or `256` without quotation marks.
fn tidy(value: &mut Value) {
    match value {
        Value::String(word) => *word = fold_case(word),
        Value::Number(number) => *value = number.to_string().into(),
        _ => {}
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::ui::Action;

    #[test]
    fn saved_settings_come_back_with_those_of_another_window() {
        let (store, start) = (Store::in_memory(), Settings::default());
        let mut first = Settings { mouse: false, ..start.clone() };
        first.keys.bind(Action::Log, "ctrl-ž".parse().unwrap());
        let mut second = Settings { level: Level::Random, ..start.clone() };
        second.keys.bind(Action::Hint, "x".parse().unwrap());
        for window in [&first, &second] {
            assert_eq!(window.save_changes(&start, &store).unwrap(), None);
        }
        let mut both = Settings { level: Level::Random, ..first.clone() };
        both.keys.bind(Action::Hint, "x".parse().unwrap());
        assert_eq!(Settings::load(&store).unwrap(), both);

        start.save_changes(&first, &store).unwrap();
        assert_eq!(Settings::load(&store).unwrap(), second);
    }

    #[test]
    fn a_file_written_by_hand_is_understood() {
        let text =
            r#"{"format": 1.0, "theme": " Light", "colours": 256, "keys": {"log": ["z\u030c"]}}"#;
        let Settings { theme, colours, keys, .. } = Settings::parse(text).unwrap();
        assert_eq!((theme, colours), (ThemeName::Light, Colours::Indexed));
        assert_eq!(keys.label(Action::Log), "ž");
    }

    #[test]
    fn every_kind_of_damage_is_named_and_outlives_the_next_save() {
        let store = Store::in_memory();
        let cases = [
            ("{\"theme\": ", "line 1"),
            ("[]", "expected a map"),
            (r#"{"format": 2, "new": 1}"#, "format 2"),
            (r#"{"theme": "pink"}"#, "pink"),
            (r#"{"keys": {"log": ["hyper-x"]}}"#, "hyper-x"),
            (r#"{"keys": {"back": []}}"#, "back"),
            (r#"{"keys": {"dance": ["d"]}}"#, "dance"),
        ];
        let kept = cases.map(|(text, cause)| {
            store.write(&store.folders.settings_file(), text).unwrap();
            let damage = Settings::load(&store).unwrap_err().to_string();
            assert!(damage.contains(cause), "{damage}");
            Settings::default().save_changes(&Settings::default(), &store).unwrap().unwrap()
        });
        assert_eq!(kept.map(|path| store.read(&path, 99).unwrap()), cases.map(|case| case.0));
    }
}
