use std::fmt::Write;

use serde_json::Value;

use crate::text::cut_short;

/// Longer text is cut short when a message quotes it.
const LONGEST_QUOTE: usize = 60;

/// The path from the top of a JSON file to one of its values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place(pub(super) Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Segment {
    Field(String),
    Item(usize),
}

impl Place {
    /// A field at the top of the file.
    pub fn top(field: &str) -> Self {
        Self::default().field(field)
    }

    /// A field of the object here.
    #[must_use]
    pub fn field(&self, name: &str) -> Self {
        self.then(Segment::Field(name.to_owned()))
    }

    /// An item of the list here, counted from 0.
    #[must_use]
    pub fn item(&self, index: usize) -> Self {
        self.then(Segment::Item(index))
    }

    fn then(&self, step: Segment) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    /// The path of this value, then that of each value that contains it, outwards.
    pub(super) fn outwards(&self) -> impl Iterator<Item = &[Segment]> {
        (0..=self.0.len()).rev().map(|length| &self.0[..length])
    }

    /// Such as `creatures[2].health (Pebble)`: the path, and the names of the things along it.
    pub(super) fn describe(&self, file: &Value) -> String {
        let (mut path, mut names, mut value) = (String::new(), Vec::new(), file);
        for step in &self.0 {
            match step {
                Segment::Field(name) => {
                    path.push_str(if path.is_empty() { "" } else { "." });
                    path.push_str(&shorten(name));
                    value = &value[name];
                }
                Segment::Item(index) => {
                    let _ = write!(path, "[{index}]");
                    value = &value[index];
                    let name = value["name"].as_str().filter(|name| !name.trim().is_empty());
                    names.extend(name.map(shorten));
                }
            }
        }
        if names.is_empty() { path } else { format!("{path} ({})", names.join(", ")) }
    }
}

pub(super) fn shorten(text: &str) -> String {
    cut_short(text, LONGEST_QUOTE)
}
