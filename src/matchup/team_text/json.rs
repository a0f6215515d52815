//! Teams as JSON: Showdown's sets, lists of them, and objects that hold such a list.

use serde_json::{Map, Value};

use super::detail::Label;
use super::{Sheet, TeamError, reader, written};
use crate::matchup::showdown::{Head, Header};
use crate::matchup::spelling::{first_line, key};
use crate::matchup::{Dex, Generation};

/// The keys under which an object keeps a team, or several.
const LISTS: [&str; 9] =
    ["team", "teams", "sets", "pokemon", "pokemons", "members", "party", "roster", "paste"];

/// `None` if the text does not start as JSON does.
pub(super) fn read(dex: &Dex, text: &str) -> Option<Result<Vec<Sheet>, TeamError>> {
    let first = first_line(text);
    let inside = first.trim_start_matches(['[', '{', ' ', '\t']);
    if inside.len() == first.len() || !(inside.is_empty() || inside.starts_with(['"', ']', '}'])) {
        return None;
    }
    let lines = text.lines().map(|line| if line.trim().starts_with("//") { "" } else { line });
    let text = &lines.collect::<Vec<_>>().join("\n");
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let mut walk = Walk { dex, rest: text, line: 1, sheets: Vec::new() };
    Some(match values.collect::<Result<Vec<Value>, _>>() {
        Ok(values) => {
            walk.list(&values, Sheet::default());
            Ok(walk.sheets)
        }
        // A nickname can start in any way.
        Err(_) if Head::read(first).bracketed.is_some_and(|it| dex.is_species(it)) => return None,
        Err(error) => Err(TeamError::Json(error.to_string())),
    })
}

struct Walk<'a> {
    dex: &'a Dex,
    /// The text from the latest name on, and its line. A parsed value knows no line of its own.
    rest: &'a str,
    line: usize,
    sheets: Vec<Sheet>,
}

impl Walk<'_> {
    /// Reads members into `sheet`, and teams after it.
    fn list(&mut self, items: &[Value], mut sheet: Sheet) {
        for item in items {
            match item {
                Value::Null => {}
                Value::Array(items) => {
                    self.list(items, Sheet { entries: Vec::new(), ..sheet.clone() })
                }
                Value::Object(fields) => self.object(fields, &mut sheet),
                Value::String(name) => self.member(name, None, &mut sheet),
                other => self.member(&other.to_string(), None, &mut sheet),
            }
        }
        self.sheets.extend(Some(sheet).filter(|sheet| !sheet.entries.is_empty()));
    }

    fn object(&mut self, fields: &Map<String, Value>, sheet: &mut Sheet) {
        let (species, name) = (field(fields, Label::Species), field(fields, Label::Name));
        // A species' number is refused, where the name beside it may be a nickname.
        let number = fields.get("species").filter(|it| it.is_number()).map(Value::to_string);
        // Beside a species' name, `"team": "Rain"` only tells where it belongs.
        let is_name = |team: &Value| {
            name.is_some_and(|it| self.dex.is_species(it))
                && team.as_str().is_some_and(|it| !it.contains(['|', '\n', ',', '@']))
        };
        if let Some(team) = team(fields).filter(|it| species.is_none() && !is_name(it)) {
            return self.team(fields, team);
        }
        if let Some(name) = species.or(number.as_deref()).or(name) {
            return self.member(name, Some(fields), sheet);
        }
        // An empty slot.
        if fields.get("species").is_some_and(|it| it.is_null() || it == "") {
            return;
        }
        // The keys are then species, slots, or the names of teams.
        for (name, value) in fields {
            let is_team =
                value.is_array() || value.as_object().is_some_and(|it| team(it).is_some());
            if is_team && !self.dex.is_species(name) {
                let titled = Sheet::headed(Header { format: "", title: name });
                self.list(std::slice::from_ref(value), titled);
            } else {
                self.keyed(name, value, sheet);
            }
        }
    }

    fn team(&mut self, fields: &Map<String, Value>, team: &Value) {
        let text = |name: &str| fields.get(name).and_then(Value::as_str);
        let title = text("name").or(text("title")).unwrap_or_default();
        // PokePaste keeps the format in its notes.
        let noted = text("notes").and_then(|it| it.strip_prefix("Format: ")?.lines().next());
        let number = ["gen", "generation"].iter().find_map(|it| fields.get(*it)?.as_u64());
        let numbered = number.map(|it| format!("gen{it}"));
        let formats = [field(fields, Label::Format), noted, numbered.as_deref()];
        // A tier such as `OU` comes last, as it names no generation.
        let format =
            formats.into_iter().flatten().min_by_key(|it| Generation::of_format(it).is_none());
        let format = format.unwrap_or_default();
        let sheet = Sheet::headed(Header { format, title });
        match team {
            Value::Array(items) => self.list(items, sheet),
            Value::String(text) => {
                for inner in reader::read(self.dex, text) {
                    let (title, format) = (sheet.title.clone(), sheet.format.clone());
                    let (title, format) = (inner.title.or(title), inner.format.or(format));
                    self.sheets.push(Sheet { title, format, entries: inner.entries });
                }
            }
            other => self.list(std::slice::from_ref(other), sheet),
        }
    }

    /// Reads `"Lapras": {…}`, `"Lapras": ["Surf"]`, `"slot1": "Lapras"` or `"slot1": {"species": …}`.
    fn keyed(&mut self, name: &str, set: &Value, sheet: &mut Sheet) {
        if let Some(species) = set.as_str().filter(|it| self.dex.is_species(it)) {
            return self.member(species, None, sheet);
        }
        if set.is_array() {
            let moves = Map::from_iter([("moves".into(), set.clone())]);
            return self.member(name, Some(&moves), sheet);
        }
        let mut fields = set.as_object();
        // A damage calculator puts the name of the set between the two.
        if let Some((_, Value::Object(inner))) = fields.and_then(|it| it.iter().next())
            && inner.contains_key("moves")
        {
            fields = Some(inner);
        }
        self.member(fields.and_then(|it| field(it, Label::Species)).unwrap_or(name), fields, sheet);
    }

    fn member(&mut self, name: &str, fields: Option<&Map<String, Value>>, sheet: &mut Sheet) {
        let (before, after) = self.rest.split_once(name).unwrap_or_default();
        (self.line, self.rest) = (self.line + before.matches('\n').count(), after);
        let mut member = written::single(self.dex, name, self.line, sheet.entries.len());
        for (label, value) in fields.into_iter().flatten() {
            match (Label::read(label), value) {
                (Some(Label::Moves), Value::Array(_) | Value::Object(_)) => {
                    let keyed = value.as_object().into_iter().flat_map(Map::values);
                    for it in value.as_array().into_iter().flatten().chain(keyed) {
                        member.take(Label::Move, &written_as(it), self.line);
                    }
                }
                (Some(label), _) => member.take(label, &written_as(value), self.line),
                (None, _) => {}
            }
        }
        sheet.entries.push(member);
    }
}

/// The text at the first key that has this meaning.
fn field(fields: &Map<String, Value>, wanted: Label) -> Option<&str> {
    let labelled = fields.iter().filter(|(label, _)| Label::read(label) == Some(wanted));
    let single = labelled.filter(|(_, value)| !value.is_array());
    single.filter_map(|(_, value)| name_in(value)).find(|name| !name.trim().is_empty())
}

fn team(fields: &Map<String, Value>) -> Option<&Value> {
    let is_set = |item: &Value| item.get("species").is_some();
    let has_sets = |value: &Value| value.as_array().is_some_and(|items| items.iter().any(is_set));
    let lists =
        fields.iter().filter(|(name, it)| LISTS.contains(&key(name).as_str()) || has_sets(it));
    // Beside a list, `"team": "Rain"` is only a name.
    lists.map(|(_, value)| value).min_by_key(|value| !value.is_array())
}

/// A name, which may be the first of a choice, or be kept as `{"name": …}`.
fn name_in(value: &Value) -> Option<&str> {
    match value {
        Value::Array(choice) => name_in(choice.first()?),
        Value::Object(fields) => {
            ["name", "move", "id"].iter().find_map(|it| name_in(fields.get(*it)?))
        }
        other => other.as_str(),
    }
}

fn written_as(value: &Value) -> String {
    name_in(value).map_or_else(|| value.to_string(), str::to_owned)
}
