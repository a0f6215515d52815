//! A user's type chart, from JSON or from a spreadsheet.

mod json;
mod spreadsheet;

use super::Table;
use super::spelling::{first_line, without_fences};
use crate::model::{Factor, Type};
use crate::text::{did_you_mean, fold_case, is_unsafe, printable};

const MAX_TYPES: usize = 64;
const MAX_NAME: usize = 24;
const SHAPES: &str = r#"a chart looks like {"Fire": {"Grass": 2, ...}, ...} or {"super effective": {"Fire": ["Grass"], ...}, ...}"#;

/// Why a type chart was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", printable(.0))]
pub struct ChartError(String);

/// A chart as it was read.
#[derive(Debug, PartialEq, Eq)]
pub struct ChartFile {
    pub table: Table,
    /// Whether a spreadsheet's rows were taken as the defenders, which is not the usual way.
    pub is_turned: bool,
}

impl ChartFile {
    /// Reads JSON, or a table with commas, semicolons, tabs or bars between its cells.
    pub fn read(text: &str) -> Result<Self, ChartError> {
        let text = &without_fences(text);
        // A title can start with a bracket too.
        let first = first_line(text);
        let is_list =
            first.strip_prefix('[').is_some_and(|it| !it.starts_with(char::is_alphabetic));
        let chart = if first.starts_with('{') || is_list {
            json::read(text).map(|table| Self { table, is_turned: false })
        } else {
            spreadsheet::read(text)
        };
        chart.map_err(ChartError)
    }
}

/// The factor of that value, if a cell may hold it.
fn cell_factor(value: f64) -> Option<Factor> {
    let allowed = [Factor::IMMUNE, Factor::HALF, Factor::NEUTRAL, Factor::DOUBLE];
    allowed.into_iter().find(|factor| factor.value() == value)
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
