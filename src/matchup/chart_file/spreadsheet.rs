//! A type chart as a spreadsheet saves it: a square of factors, or a row for each pair of types.

use std::collections::{HashMap, HashSet};

use super::{ChartFile, Draft, MAX_TYPES, cell_factor};
use crate::content::Catalogue;
use crate::matchup::dex::quote;
use crate::matchup::rows::{DELIMITERS, Row, rows};
use crate::matchup::spelling::key;
use crate::model::{Factor, Type};

/// Room for a row for each pair of types, and for titles and notes.
const MAX_ROWS: usize = MAX_TYPES * (MAX_TYPES + 1);
const MAX_COLUMNS: usize = 2 * MAX_TYPES;
/// The keys of rows and columns that people add beside a chart.
const EXTRAS: [&str; 10] =
    ["total", "totals", "sum", "average", "avg", "score", "note", "notes", "comment", "comments"];
const SHAPE: &str = "no chart was found; give a row of the defending types, and then a row for \
                     each attacking type with its factors, or give JSON";

/// A cell with the names of its row and its column.
struct Cell<'a> {
    line: usize,
    names: [&'a str; 2],
    text: &'a str,
}

/// The cells of a chart, and its words on which types attack.
struct Found<'a> {
    cells: Vec<Cell<'a>>,
    corner: String,
}

pub(super) fn read(text: &str) -> Result<ChartFile, String> {
    let spaced =
        text.lines().zip(1..).map(|(line, number)| Row::new(number, line.split_whitespace()));
    let splits = DELIMITERS.iter().map(|&it| rows(text, it).take(MAX_ROWS + 1).collect::<Vec<_>>());
    let factors = |rows: &Vec<Row>| {
        rows.iter().flat_map(Row::filled).filter(|(_, cell)| factor(cell).is_some()).count()
    };
    // Of equally good splits the first is wanted, and `max_by_key` takes the last.
    let spaced = std::iter::once(spaced.take(MAX_ROWS + 1).collect());
    let rows = spaced.chain(splits.rev()).max_by_key(factors).unwrap_or_default();
    let is_too_wide = |row: &Row| row.filled().any(|(column, _)| column > MAX_COLUMNS);
    if rows.len() > MAX_ROWS || rows.iter().any(is_too_wide) {
        return Err(format!("the table is too large for a chart of up to {MAX_TYPES} types"));
    }
    let rows: Vec<_> = rows.iter().map(|row| row.cut(bare)).collect();
    let found =
        pairs(&rows).or_else(|| square(&rows)).or_else(|| half_named(&rows)).ok_or(SHAPE)?;
    found.chart()
}

/// A square with names on both edges, wherever it lies among titles, notes and totals.
fn square(rows: &[Row]) -> Option<Found<'_>> {
    // The column of row names is the one with most names that also stand in another.
    let mut columns: HashMap<_, HashSet<_>> = HashMap::new();
    for (column, name) in rows.iter().flat_map(Row::filled).filter(|it| is_name(it.1)) {
        columns.entry(start(name)).or_default().insert(column);
    }
    let named = |column| columns.values().filter(|it| it.len() > 1 && it.contains(&column)).count();
    let labels = (0..MAX_COLUMNS).rev().max_by_key(|&column| named(column))?;
    let starts: HashSet<_> = rows.iter().map(|row| start(row.cell(labels))).collect();
    let names_types = |row: &Row| {
        let is_type = |cell| is_name(cell) && starts.contains(&start(cell));
        row.filled().filter(|&(column, cell)| column != labels && is_type(cell)).count()
    };
    let top = (0..rows.len()).rev().max_by_key(|&at| names_types(&rows[at]))?;
    let (heading, below) = rows[top..].split_first().filter(|(it, _)| names_types(it) > 0)?;

    let is_heading = |name| heading.filled().any(|(_, it)| key(it) == key(name));
    let body = below.iter().filter(|row| {
        // A legend has one factor beside each of its names.
        let has_factors = row.filled().filter(|it| factor(it.1).is_some()).count() > 1;
        let name = row.cell(labels);
        !is_extra(name)
            && names_types(row) < 2
            && (has_factors && is_name(name) || is_heading(name))
    });
    let body: Vec<_> = body.filter(|row| !row.cell(labels).is_empty()).collect();
    let types: Vec<_> = body.iter().map(|row| row.cell(labels)).collect();
    // R and others write no corner, so that each heading stands one column to the left.
    let shift = usize::from(types.contains(&heading.cell(labels)));
    let defenders = (shift..=MAX_COLUMNS).filter(|&column| column != labels).filter_map(|column| {
        let name = spelt_out(heading.cell(column - shift), &types);
        let is_type = !name.is_empty() && types.iter().any(|it| key(it) == key(name));
        // Other numbers after the names are refused further on. Those before them count rows.
        let has_numbers = body.iter().any(|row| number(row.cell(column)).is_some());
        (is_type || (column > labels && has_numbers && !is_extra(name))).then_some((column, name))
    });
    let defenders: Vec<_> = defenders.collect();
    let mut cells = Vec::new();
    for row in body {
        for &(column, name) in &defenders {
            let (names, text) = ([row.cell(labels), name], row.cell(column));
            if !name.is_empty() || !text.is_empty() {
                cells.push(Cell { line: row.line, names, text });
            }
        }
    }
    let corner = (0..labels + 1 - shift).map(|column| heading.cell(column));
    let corner = corner.filter(|cell| defenders.iter().all(|(_, name)| name != cell)).collect();
    (!cells.is_empty()).then_some(Found { cells, corner })
}

/// A row for each pair: two names and a factor.
fn pairs(rows: &[Row]) -> Option<Found<'_>> {
    fn pair(row: &Row) -> Option<Cell<'_>> {
        let mut names = row.filled().filter(|it| is_name(it.1));
        let (first, second) = (names.next()?, names.next()?);
        // The factor follows the names, unless it stands before them and nothing follows.
        let before = row.filled().find(|it| !is_name(it.1)).map_or("", |it| it.1);
        let text = row.filled().find(|it| it.0 > second.0).map_or(before, |it| it.1);
        Some(Cell { line: row.line, names: [first.1, second.1], text })
    }
    let mut cells: Vec<_> = rows.iter().filter_map(pair).collect();
    let attackers: HashSet<_> = cells.iter().map(|cell| key(cell.names[0])).collect();
    let first = cells.iter().position(|cell| attackers.contains(&key(cell.names[1])))?;
    let corner = cells.drain(..first).next_back().map(|it| it.names.concat()).unwrap_or_default();
    let is_pair = |cell: &&Cell| attackers.contains(&key(cell.names[1]));
    let count = cells.iter().filter(is_pair).count();
    (count > 2 && 2 * count > cells.len()).then_some(Found { cells, corner })
}

/// A square with names on one edge, which the other edge has in the same order.
fn half_named(rows: &[Row]) -> Option<Found<'_>> {
    let first = rows.iter().position(|row| row.filled().filter(|it| !is_name(it.1)).count() > 1)?;
    let body = &rows[first..];
    let is_labelled = is_name(body[0].cell(0));
    let types: Vec<_> = match is_labelled {
        true => body.iter().map(|row| row.cell(0)).collect(),
        false => rows[..first].last()?.filled().map(|(_, name)| name).collect(),
    };
    let skipped = usize::from(is_labelled);
    let is_whole = |row: &Row| row.filled().count() == types.len() + skipped;
    // Headings that were not understood may be in another order.
    let has_heading =
        is_labelled && rows[..first].iter().any(|it| it.filled().count() >= types.len());
    if body.len() != types.len() || has_heading || !body.iter().all(is_whole) {
        return None;
    }
    let mut cells = Vec::new();
    for (row, &own) in body.iter().zip(&types) {
        let named = row.filled().skip(skipped).zip(&types);
        cells.extend(named.map(|((_, text), &it)| Cell { line: row.line, names: [own, it], text }));
    }
    Some(Found { cells, corner: String::new() })
}

impl Found<'_> {
    fn chart(mut self) -> Result<ChartFile, String> {
        if let Some(Cell { line, names: [row, _], .. }) =
            self.cells.iter().find(|cell| cell.names[1].is_empty())
        {
            return Err(format!(
                "line {line}: {row} has more factors than there are headings; put 0,5 in quotation marks"
            ));
        }
        // `FIR` is Fire only in a chart that is plainly of the game's types.
        let games = Type::ALL.map(Type::name);
        let is_games = |name| games.contains(&spelt_out(name, &games));
        if self.cells.iter().all(|cell| cell.names.into_iter().all(is_games)) {
            self.cells
                .iter_mut()
                .for_each(|it| it.names = it.names.map(|it| spelt_out(it, &games)));
        }
        let mut draft = Draft::new(self.cells.iter().map(|cell| cell.names[0]))?;
        let is_turned = self.is_turned();
        // A chart has one sign for neutral: 1, or else a blank, or else a dash.
        let has_ones = self.cells.iter().any(|cell| factor(cell.text) == Some(Factor::NEUTRAL));
        let has = |sign: &&str| !has_ones && self.cells.iter().any(|cell| cell.text == *sign);
        let neutral = ["", "-", "–", "—", "·"].into_iter().find(has);
        for &Cell { line, names: [row, column], text } in &self.cells {
            let (attacker, defender) = if is_turned { (column, row) } else { (row, column) };
            let set = match factor(text).or((Some(text) == neutral).then_some(Factor::NEUTRAL)) {
                Some(factor) => draft.set(attacker, defender, factor),
                None => {
                    let given = if text.is_empty() {
                        "missing".into()
                    } else {
                        format!("\"{}\"", quote(text))
                    };
                    Err(format!("{attacker} against {defender} is {given}; use 0, 0.5, 1 or 2"))
                }
            };
            set.map_err(|cause| format!("line {line}: {cause}"))?;
        }
        Ok(ChartFile { table: draft.finish()?, is_turned })
    }

    /// Whether the rows are the defenders. A corner that names them first, or has an arrow, may mean
    /// either edge, so the game's own chart is asked before it.
    fn is_turned(&self) -> bool {
        let corner = self.corner.to_lowercase();
        let first = |words: &[&str]| words.iter().filter_map(|word| corner.find(word)).min();
        let (attack, defence) =
            (first(&["att", "atk", "offen", "move", "damage"]), first(&["def", "target"]));
        let attack_leads = attack.is_some_and(|attack| defence.is_none_or(|it| attack < it));
        if attack_leads && !corner.contains(['→', '>']) {
            return false;
        }
        let chart = Catalogue::builtin().chart().clone();
        let votes = self.cells.iter().filter_map(|cell| {
            let [row, column] = cell.names.map(Type::from_name);
            let (usual, turned) = (chart.cell(row?, column?), chart.cell(column?, row?));
            let given = factor(cell.text).unwrap_or(Factor::NEUTRAL);
            (usual != turned).then_some((given == usual, given == turned))
        });
        let (usual, turned): (Vec<_>, Vec<_>) = votes.unzip();
        // A few cells can agree by chance, as in an inverse chart of three types.
        let is_clear = |votes: &[bool]| {
            votes.len() >= 20 && 10 * votes.iter().filter(|&&it| it).count() >= 9 * votes.len()
        };
        let names_rows = |defence: usize| match attack {
            Some(_) if attack_leads => corner[defence..].contains('↓'),
            _ => !corner[defence..attack.unwrap_or(corner.len())].contains(['→', '>']),
        };
        is_clear(&turned) || (!is_clear(&usual) && defence.is_some_and(names_rows))
    }
}

/// Reads `0.5`, `0,5`, `1/2`, `½`, `50%`, `2x` and `×2`.
fn number(cell: &str) -> Option<f64> {
    let plain = cell.trim_matches(['x', 'X', '×', '\'', '=', ' ', '\u{a0}']).replace(',', ".");
    let plain = plain.replace('½', "1/2").replace('¼', "1/4").replace('%', "/100");
    let (above, below) = plain.split_once(['/', '⁄']).unwrap_or((&plain, "1"));
    let value = above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?;
    value.is_finite().then_some(value)
}

fn factor(cell: &str) -> Option<Factor> {
    cell_factor(number(cell)?)
}

fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && number(cell).is_none()
}

fn is_extra(name: &str) -> bool {
    !name.is_empty() && EXTRAS.contains(&key(name).as_str())
}

/// The name in a heading such as `against_fire`, `vs. Fire` or `Fire type`.
fn bare(cell: &str) -> &str {
    let is = |word: &str, wanted: &[&str]| wanted.contains(&key(word).as_str());
    let after = cell.split_once([' ', '_']).filter(|it| is(it.0, &["against", "vs", "versus"]));
    let name = after.map_or(cell, |it| it.1);
    name.rsplit_once([' ', '_', '-']).filter(|it| is(it.1, &["type"])).map_or(name, |it| it.0)
}

/// What a name shares with its short form.
fn start(name: &str) -> String {
    key(name).chars().take(3).collect()
}

/// The one of `types` that `name` is, or is short for as `POI` and `PSN` are, or else `name`.
fn spelt_out<'a>(name: &'a str, types: &[&'a str]) -> &'a str {
    let wanted = key(name);
    let holds_letters = |full: &str| {
        let mut letters = full.chars();
        full.chars().next() == wanted.chars().next()
            && wanted.chars().all(|letter| letters.any(|it| it == letter))
    };
    let mut longer: Vec<_> = types.iter().filter(|it| key(it).starts_with(&wanted)).collect();
    if longer.is_empty() {
        longer.extend(types.iter().filter(|it| holds_letters(&key(it))));
    }
    match longer[..] {
        [only] if wanted.len() >= 3 => only,
        _ => name,
    }
}
