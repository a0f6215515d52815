//! A type chart in JSON, in either of two shapes.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::{Draft, SHAPES, Table, cell_factor};
use crate::model::Factor;
use crate::text::fold_case;

const HEADINGS: [(&str, Factor); 4] = [
    ("super effective", Factor::DOUBLE),
    ("normal effective", Factor::NEUTRAL),
    ("not very effective", Factor::HALF),
    ("no effect", Factor::IMMUNE),
];

/// Reads attacker, defender and factor in nested objects, or lists of defenders under headings
/// such as `super effective`. Every cell must be given.
pub(super) fn read(text: &str) -> Result<Table, String> {
    let outer: Pairs<Pairs<Value>> =
        serde_json::from_str(text).map_err(|error| format!("{error}; {SHAPES}"))?;
    let has_lists = outer.0.iter().flat_map(|(_, row)| &row.0).any(|(_, cell)| cell.is_array());
    if has_lists { read_lists(&outer) } else { read_factors(&outer) }?.finish()
}

fn read_factors(attackers: &Pairs<Pairs<Value>>) -> Result<Draft, String> {
    let mut draft = Draft::new(attackers.keys())?;
    for (attacker, row) in &attackers.0 {
        for (defender, value) in &row.0 {
            let factor = value.as_f64().and_then(cell_factor).ok_or_else(|| {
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
