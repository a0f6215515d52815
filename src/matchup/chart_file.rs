//! A user's type chart, from JSON in either of two shapes.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::Table;
use crate::model::{Factor, Type};
use crate::text::{did_you_mean, fold_case, is_unsafe, printable};

const MAX_TYPES: usize = 64;
const MAX_NAME: usize = 24;
const HEADINGS: [(&str, Factor); 4] = [
    ("super effective", Factor::DOUBLE),
    ("normal effective", Factor::NEUTRAL),
    ("not very effective", Factor::HALF),
    ("no effect", Factor::IMMUNE),
];
const SHAPES: &str = r#"a chart looks like {"Fire": {"Grass": 2, ...}, ...} or {"super effective": {"Fire": ["Grass"], ...}, ...}"#;

/// Why a type chart was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", printable(.0))]
pub struct ChartError(String);

impl Table {
    /// Reads a chart given as attacker, defender and factor in nested objects, or as lists of
    /// defenders under headings such as `super effective`. Every cell must be given.
    pub fn from_json(text: &str) -> Result<Self, ChartError> {
        let outer: Pairs<Pairs<Value>> =
            serde_json::from_str(text).map_err(|error| ChartError(format!("{error}; {SHAPES}")))?;
        let has_lists = outer.0.iter().flat_map(|(_, row)| &row.0).any(|(_, cell)| cell.is_array());
        let draft = if has_lists { read_lists(&outer) } else { read_factors(&outer) };
        draft.and_then(Draft::finish).map_err(ChartError)
    }
}

fn read_factors(attackers: &Pairs<Pairs<Value>>) -> Result<Draft, String> {
    let mut draft = Draft::new(attackers.keys())?;
    for (attacker, row) in &attackers.0 {
        for (defender, value) in &row.0 {
            let allowed = HEADINGS.map(|(_, factor)| factor);
            let factor = allowed.into_iter().find(|factor| value.as_f64() == Some(factor.value()));
            let factor = factor.ok_or_else(|| {
                format!("{attacker} against {defender} is {value}; use the number 0, 0.5, 1 or 2")
            })?;
            draft.set(attacker, defender, factor)?;
        }
    }
    Ok(draft)
}

fn read_lists(sections: &Pairs<Pairs<Value>>) -> Result<Draft, String> {
    let mut draft = Draft::new(sections.0.iter().flat_map(|(_, section)| section.keys()))?;
    for (heading, section) in &sections.0 {
        let factor = factor_under(heading)?;
        for (attacker, defenders) in &section.0 {
            let no_list = || format!("{attacker} under \"{heading}\" must be a list of type names");
            for defender in defenders.as_array().ok_or_else(no_list)? {
                draft.set(attacker, defender.as_str().ok_or_else(no_list)?, factor)?;
            }
        }
    }
    Ok(draft)
}

fn factor_under(heading: &str) -> Result<Factor, String> {
    let wanted = fold_case(heading).replace(['_', '-'], " ");
    let found = HEADINGS.into_iter().find(|&(name, _)| name == wanted);
    found.map(|(_, factor)| factor).ok_or_else(|| {
        let known = HEADINGS.map(|(name, _)| format!("\"{name}\"")).join(", ");
        format!("unknown heading \"{heading}\"; use {known}")
    })
}

/// A chart that may still have gaps.
struct Draft {
    names: Vec<String>,
    cells: Vec<Vec<Option<Factor>>>,
}

impl Draft {
    fn new<'a>(attackers: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let mut names: Vec<String> = Vec::new();
        for name in attackers {
            if position(&names, name).is_none() {
                names.push(checked_name(name)?);
            }
            if names.len() > MAX_TYPES {
                return Err(format!("the chart has more than {MAX_TYPES} types; remove some"));
            }
        }
        if names.is_empty() {
            return Err(format!("the chart has no types; {SHAPES}"));
        }
        Ok(Self { cells: vec![vec![None; names.len()]; names.len()], names })
    }

    fn set(&mut self, attacker: &str, defender: &str, factor: Factor) -> Result<(), String> {
        let place = |name| {
            position(&self.names, name).ok_or_else(|| {
                let hint = did_you_mean(name, self.names.iter().map(String::as_str));
                format!(
                    "{attacker} attacks \"{name}\", whose own cells are missing \
                     ({name} against {attacker}, for one); add it as an attacker{hint}"
                )
            })
        };
        let (row, column) = (place(attacker)?, place(defender)?);
        match self.cells[row][column].replace(factor) {
            Some(earlier) if earlier != factor => Err(format!(
                "{attacker} against {defender} is given as both {earlier} and {factor}; keep one"
            )),
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<Table, String> {
        let gaps = self.cells.iter().flatten().filter(|cell| cell.is_none()).count();
        let missing = |row: usize, column: usize| {
            let (attacker, defender) = (&self.names[row], &self.names[column]);
            let others = if gaps > 1 { format!(" (one of {gaps})") } else { String::new() };
            format!("{attacker} against {defender} is missing{others}; give every pair a factor")
        };
        let rows = self.cells.iter().enumerate().map(|(row, cells)| {
            let cells = cells.iter().enumerate();
            cells.map(|(column, cell)| cell.ok_or_else(|| missing(row, column))).collect()
        });
        let cells = rows.collect::<Result<_, _>>()?;
        Ok(Table::new(self.names, cells))
    }
}

fn position(names: &[String], name: &str) -> Option<usize> {
    let wanted = fold_case(name);
    names.iter().position(|known| fold_case(known) == wanted)
}

/// Refuses a name that could not be shown, or typed in a team.
fn checked_name(name: &str) -> Result<String, String> {
    let name = Type::from_name(name).map_or(name.trim(), |kind| kind.name());
    let is_awkward = |letter| is_unsafe(letter) || ",;/@".contains(letter);
    if (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(is_awkward) {
        return Ok(name.to_owned());
    }
    Err(format!(
        "\"{name}\" cannot name a type; use 1 to {MAX_NAME} printable characters, without , ; / or @"
    ))
}

/// A JSON object that keeps repeated keys, where a map would hide the contradiction.
struct Pairs<T>(Vec<(String, T)>);

impl<T> Pairs<T> {
    fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Pairs<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

struct PairsVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for PairsVisitor<T> {
    type Value = Pairs<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let pairs = std::iter::from_fn(|| map.next_entry().transpose());
        pairs.collect::<Result<_, _>>().map(Pairs)
    }
}
