//! A matchup as a text report: the answers first, then the working.

use std::io::Write;

use crate::cli::Result;
use crate::cli::table::{row, write_table};
use crate::matchup::Report;
use crate::model::{PerSide, Side};
use crate::narrate::matchup as words;

const REPLACEMENTS: usize = 5;

pub fn write(out: &mut dyn Write, report: &Report) -> Result {
    summary(out, report)?;
    for side in Side::BOTH {
        members(out, report, side)?;
    }
    replacements(out, report)?;
    for side in Side::BOTH {
        grid(out, report, side)?;
    }
    coverage(out, report, Side::First)
}

fn summary(out: &mut dyn Write, report: &Report) -> Result {
    let outcome = report.outcome();
    let (verdict, reason) = (outcome.verdict(), words::verdict(report));
    writeln!(out, "Mine {}, foe {}: {verdict}, {reason}\n", outcome.mine, outcome.foe)?;
    columns(out, &words::findings(report).map(|(label, finding)| vec![label.into(), finding]))
}

fn members(out: &mut dyn Write, report: &Report, side: Side) -> Result {
    writeln!(out, "\n{}", PerSide::new("Your team", "The foe's team")[side])?;
    let mut rows = vec![row([&"member", &"types", &"deals", &"takes", &"net"])];
    for (member, part) in report.team(side).iter().zip(report.contributions(side)) {
        rows.push(vec![
            member.name.clone(),
            report.table().spell(member.kinds),
            part.deals.value().to_string(),
            part.takes.value().to_string(),
            part.net().to_string(),
        ]);
    }
    columns(out, &rows)
}

fn replacements(out: &mut dyn Write, report: &Report) -> Result {
    writeln!(out, "\nBest replacements")?;
    let swaps = report.replacements();
    if swaps.is_empty() {
        return Ok(writeln!(out, "  {}", words::NO_REPLACEMENT)?);
    }
    let mut rows = vec![row([&"gain", &"replace", &"with", &"such as"])];
    rows.extend(swaps.iter().take(REPLACEMENTS).map(|swap| {
        vec![
            swap.gain.to_string(),
            report.team(Side::First)[swap.member].name.clone(),
            report.table().spell(swap.kinds),
            swap.examples.join(", "),
        ]
    }));
    columns(out, &rows)
}

fn grid(out: &mut dyn Write, report: &Report, side: Side) -> Result {
    writeln!(out, "\n{}", PerSide::new("Your team attacking", "The foe attacking")[side])?;
    let (attackers, defenders, grid) = (report.team(side), report.team(!side), report.grid(side));
    let names = defenders.iter().map(|defender| defender.name.clone());
    let mut factors = vec![[String::new()].into_iter().chain(names).collect()];
    let mut working = Vec::new();
    for (attacker, blows) in attackers.iter().zip(&grid) {
        let cells = blows.iter().map(|blow| blow.factor.to_string());
        factors.push([attacker.name.clone()].into_iter().chain(cells).collect());
        working.extend(defenders.iter().zip(blows).map(|(defender, blow)| {
            vec![format!("{} on {}", attacker.name, defender.name), words::blow(blow)]
        }));
    }
    columns(out, &factors)?;
    writeln!(out)?;
    columns(out, &working)
}

fn coverage(out: &mut dyn Write, report: &Report, side: Side) -> Result {
    writeln!(out, "\nYour team against each type")?;
    let mut rows = Vec::new();
    for row in report.coverage(side) {
        let mut lines = words::coverage(report, side, &row);
        if row.is_shared_weakness() {
            lines[0].insert_str(0, "! shared weakness, ");
        }
        if row.is_uncovered() {
            lines.push("! uncovered".into());
        }
        let mut name = report.table().name(row.kind).to_owned();
        rows.extend(lines.into_iter().map(|line| vec![std::mem::take(&mut name), line]));
    }
    columns(out, &rows)
}

/// Writes rows of equal length, indented, with their cells lined up.
fn columns(out: &mut dyn Write, rows: &[Vec<String>]) -> Result {
    let indented = rows.iter().map(|row| [&[String::new()], &row[..]].concat());
    write_table(out, "<", &indented.collect::<Vec<_>>())
}
