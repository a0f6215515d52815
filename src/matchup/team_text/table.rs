//! A team as a table, with a row of headings such as `Species,Item,Ability,Move 1`.

use super::detail::Label;
use super::{Sheet, written};
use crate::matchup::Dex;
use crate::matchup::rows::{DELIMITERS, Row, rows};
use crate::matchup::showdown::Header;
use crate::matchup::spelling::key;

/// How far down the headings may be, below titles.
const MAX_TITLE_ROWS: usize = 5;
const MAX_COLUMNS: usize = 64;

/// `None` if the text has no such headings. A column `Team` parts the rows into teams.
pub(super) fn read(dex: &Dex, text: &str) -> Option<Vec<Sheet>> {
    DELIMITERS.iter().find_map(|&delimiter| {
        let mut rows = rows(text, delimiter);
        let is_member = |cell: &str| dex.is_species(cell) || cell.contains(" @ ");
        let has_member = |row: &Row| row.filled().take(MAX_COLUMNS).any(|it| is_member(it.1));
        let mut top = rows.by_ref().take(MAX_TITLE_ROWS + 1).take_while(|row| !has_member(row));
        let (headings, names) = top.find_map(|row| {
            let column =
                |label| row.filled().take(MAX_COLUMNS).find(|it| Label::read(it.1) == Some(label));
            let names = column(Label::Species).or_else(|| column(Label::Name))?.0;
            let is_table = row.filled().count() > 1;
            is_table.then_some((row, names))
        })?;
        Some(sheets(dex, &headings, names, rows))
    })
}

fn sheets(dex: &Dex, headings: &Row, names: usize, rows: impl Iterator<Item = Row>) -> Vec<Sheet> {
    let columns = || headings.filled().take(MAX_COLUMNS);
    let labels: Vec<_> = columns().filter_map(|(at, it)| Some((at, Label::read(it)?))).collect();
    let teams = columns().find(|(_, it)| ["team", "teamname"].contains(&key(it).as_str()));
    // `Pokemon 1,Pokemon 2` has a whole team in each row.
    let species = labels.iter().filter(|(_, label)| *label == Label::Species).map(|it| it.0);
    let numbered = species.filter(|&at| headings.cell(at).ends_with(char::is_numeric));
    let mut members: Vec<_> = numbered.collect();
    let is_wide = members.len() > 1;
    if !is_wide {
        members = vec![names];
    }
    let (mut sheets, mut title) = (vec![Sheet::default()], String::new());
    for row in rows.filter(|row| row.cell(names) != headings.cell(names)) {
        let own = teams.map_or("", |(at, _)| row.cell(at));
        if is_wide || !(own.is_empty() || own == title) {
            title = own.to_owned();
            sheets.push(Sheet::headed(Header { format: "", title: own }));
        }
        let Some(sheet) = sheets.last_mut() else { continue };
        for name in members.iter().map(|&at| row.cell(at)).filter(|name| !name.is_empty()) {
            let mut member = written::single(dex, name, row.line, sheet.entries.len());
            for &(at, label) in &labels {
                match label {
                    Label::Format => sheet.take_format(row.cell(at)),
                    _ if is_wide => {}
                    _ => member.take(label, row.cell(at), row.line),
                }
            }
            sheet.entries.push(member);
        }
    }
    sheets.retain(|sheet| !sheet.entries.is_empty());
    sheets
}
