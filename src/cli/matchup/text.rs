//! A matchup as text, 80 columns wide: one screen of answers, and on request the working.

use crate::matchup::{Coverage, Report};
use crate::model::{PerSide, Side};
use crate::narrate::matchup as words;
use crate::ui::text::{pad, truncate, width, wrap};
use crate::ui::widgets::column_heading;

const WIDTH: usize = 80;
/// One screen, less a row for the prompt.
const HEIGHT: usize = 23;
const REPLACEMENTS: usize = 5;
const TYPE_WIDTH: usize = 8;
const TYPE_CELL: usize = 4;
const GRID_CELL: usize = 8;

/// How much is told, and in which signs.
pub struct Style {
    pub is_full: bool,
    pub is_ascii: bool,
    /// Whether the text gives moves or abilities that are not being scored.
    pub offers_sets: bool,
}

pub fn report(report: &Report, style: &Style) -> Vec<String> {
    let mut lines = if report.is_alone() { alone(report, style) } else { summary(report) };
    let sets = if style.offers_sets { "--sets scores by the moves and abilities. " } else { "" };
    if style.is_full {
        lines.extend(working(report));
        lines.extend(style.offers_sets.then(|| format!("\n{}", sets.trim_end())));
    } else {
        if lines.len() >= HEIGHT {
            lines.truncate(HEIGHT - 2);
            lines.push("  ...".into());
        }
        lines.push(format!("{sets}--full adds all the working."));
    }
    lines
}

fn summary(report: &Report) -> Vec<String> {
    let outcome = report.outcome();
    let (verdict, reason) = (outcome.verdict(), words::verdict(report));
    let mut lines = vec![
        format!("Mine {}, foe {}: {verdict}, {reason}", outcome.mine, outcome.foe),
        format!("Scored {}", words::scoring(report.scoring())),
        String::new(),
    ];
    let advice = words::advice(report).into_iter().zip(1..);
    lines.extend(columns(advice.map(|(step, number)| vec![format!("{number}."), step])));
    lines.push(String::new());
    lines.extend(findings(words::findings(report)));
    lines.push(String::new());
    lines
}

/// The types in two columns, so that eighteen fit one screen with the answers.
fn alone(report: &Report, style: &Style) -> Vec<String> {
    let team = report.team(report.subject());
    let names: Vec<_> = team.iter().map(|member| member.name.as_str()).collect();
    let title = format!("{}: scored {}", names.join(", "), words::scoring(report.scoring()));
    let mut lines = wrap(&title, WIDTH);

    let row = |row: &Coverage| {
        let cells = row.taken.iter().enumerate().map(|(member, factor)| {
            let mark = if row.covered_by.contains(&member) { "+" } else { "" };
            let cell = factor.symbol(style.is_ascii) + mark;
            pad(&if width(&cell) < TYPE_CELL { format!(" {cell}") } else { cell }, TYPE_CELL)
        });
        let shared =
            if row.is_shared_weakness() { format!("!{}", row.weak.len()) } else { "  ".into() };
        let gap = if row.is_uncovered() { "gap" } else { "" };
        let name = pad(report.table().name(row.kind), TYPE_WIDTH);
        format!("{name}{}{shared} {gap}", cells.collect::<String>())
    };
    let headings = names.iter().map(|name| format!(" {}", column_heading(name, TYPE_CELL).trim()));
    let heading =
        pad("Takes", TYPE_WIDTH) + &headings.map(|it| pad(&it, TYPE_CELL)).collect::<String>();
    let rows: Vec<_> = report.coverage(report.subject()).iter().map(row).collect();
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    let pairs =
        left.iter().enumerate().map(|(at, it)| (it, right.get(at).map_or("", String::as_str)));
    let pairs = [(&heading, heading.as_str())].into_iter().chain(pairs);
    lines.extend(
        pairs.map(|(left, right)| (pad(left, WIDTH / 2 + 1) + right).trim_end().to_owned()),
    );
    lines.push(
        "+ hits the type super effectively, !3 three are weak to it, gap nobody hits it".into(),
    );

    let change = ("Best change", words::best_change(report, report.replacements().first()));
    lines.extend(findings([change].into_iter().chain(words::findings(report))));
    lines
}

fn findings(findings: impl IntoIterator<Item = (&'static str, String)>) -> Vec<String> {
    columns(findings.into_iter().map(|(label, finding)| vec![label.into(), finding]))
}

fn working(report: &Report) -> Vec<String> {
    let sides = Side::BOTH.into_iter().filter(|&side| !report.team(side).is_empty());
    let mut parts: Vec<_> = sides
        .map(|side| (PerSide::new("Your team", "The foe's team")[side], members(report, side)))
        .collect();
    parts.push(("Best replacements", replacements(report)));
    for side in Side::BOTH.into_iter().filter(|_| !report.is_alone()) {
        parts.push((
            PerSide::new("Your team attacking", "The foe attacking")[side],
            grid(report, side),
        ));
    }
    parts.push(("Against each type", coverage(report)));
    let parts =
        parts.into_iter().map(|(title, lines)| [vec![String::new(), title.into()], lines].concat());
    // The summary of two teams ends with an empty line.
    parts.flatten().skip(usize::from(!report.is_alone())).collect()
}

fn members(report: &Report, side: Side) -> Vec<String> {
    let shown = if report.is_alone() { 2 } else { 5 };
    let mut rows = vec![["member", "types", "deals", "takes", "net"].map(str::to_owned)];
    for (member, part) in report.team(side).iter().zip(report.contributions(side)) {
        rows.push([
            member.name.clone(),
            report.table().spell(member.kinds),
            part.deals.value().to_string(),
            part.takes.value().to_string(),
            part.net().to_string(),
        ]);
    }
    columns(rows.iter().map(|row| row[..shown].to_vec()))
}

fn replacements(report: &Report) -> Vec<String> {
    let swaps = report.replacements();
    if swaps.is_empty() {
        return vec![format!("  {}", words::NO_REPLACEMENT)];
    }
    let heading = ["gain", "replace", "with", "such as"].map(str::to_owned).to_vec();
    let rows = swaps.iter().take(REPLACEMENTS).map(|swap| {
        vec![
            swap.gain.to_string(),
            words::leaver(report, swap).into(),
            report.table().spell(swap.kinds),
            swap.examples.join(", "),
        ]
    });
    columns([heading].into_iter().chain(rows))
}

fn grid(report: &Report, side: Side) -> Vec<String> {
    let (attackers, defenders, grid) = (report.team(side), report.team(!side), report.grid(side));
    let names = defenders.iter().map(|it| column_heading(&it.name, GRID_CELL).trim().to_owned());
    let mut factors = vec![[String::new()].into_iter().chain(names).collect::<Vec<_>>()];
    let mut working = Vec::new();
    for (attacker, blows) in attackers.iter().zip(&grid) {
        let name = truncate(&attacker.name, WIDTH - (GRID_CELL + 1) * defenders.len() - 4);
        factors
            .push([name].into_iter().chain(blows.iter().map(|it| it.factor.to_string())).collect());
        working.extend([String::new(), format!("  {} on", attacker.name)]);
        let pairs = defenders.iter().zip(blows);
        working.extend(columns(
            pairs.map(|(it, blow)| vec![format!("  {}", it.name), words::blow(blow)]),
        ));
    }
    [columns(factors), working].concat()
}

fn coverage(report: &Report) -> Vec<String> {
    let mut rows = Vec::new();
    for row in report.coverage(report.subject()) {
        let mut lines = words::coverage(report, report.subject(), &row);
        if row.is_shared_weakness() {
            lines[0].insert_str(0, "! shared weakness, ");
        }
        if row.is_uncovered() {
            lines.push("! uncovered".into());
        }
        let mut name = report.table().name(row.kind).to_owned();
        rows.extend(lines.into_iter().map(|line| vec![std::mem::take(&mut name), line]));
    }
    columns(rows)
}

/// Rows of equal length, indented and lined up. The last cell wraps between its words.
fn columns(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (last, first) in rows.iter().filter_map(|row| row.split_last()) {
        let cells = first.iter().enumerate().map(|(column, cell)| pad(cell, widest(column) + 2));
        let mut start = format!("  {}", cells.collect::<String>());
        let indent = width(&start);
        // A pack's long names can leave no room, and then a line is better long than broken.
        for line in wrap(last, WIDTH.saturating_sub(indent).max(widest_word(last))) {
            let start = std::mem::replace(&mut start, " ".repeat(indent));
            lines.push((start + &line).trim_end().to_owned());
        }
    }
    lines
}

fn widest_word(text: &str) -> usize {
    text.split(' ').map(width).max().unwrap_or(0).max(1)
}
