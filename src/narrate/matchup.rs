//! The answers of a matchup in words, alike in the text report and on the screen.

use crate::matchup::{Blow, Coverage, Report, Verdict};
use crate::model::Side;

/// Who is ahead, and by how much.
pub fn verdict(report: &Report) -> String {
    let lead = report.margin().value().abs();
    match report.outcome().verdict() {
        Verdict::Me => format!("your team leads by {lead}"),
        Verdict::Foe => format!("the foe leads by {lead}"),
        Verdict::Equal => "the teams are level".into(),
    }
}

/// The multiplication behind a cell of a grid, and that of the attacker's other type.
pub fn blow(blow: &Blow) -> String {
    match &blow.other_working {
        Some(other) => format!("{} ({other})", blow.working),
        None => blow.working.clone(),
    }
}

/// Who is weak, resistant or immune to a type, and who covers it. Empty groups are left out.
pub fn coverage(report: &Report, side: Side, row: &Coverage) -> Vec<String> {
    let name = |&member: &usize| {
        let name = &report.team(side)[member].name;
        match row.taken[member].quarters() {
            1 | 16 => format!("{name} x{}", row.taken[member]),
            _ => name.clone(),
        }
    };
    let plain_name = |&member: &usize| report.team(side)[member].name.clone();
    let groups: [(_, Vec<_>); 4] = [
        ("weak", row.weak.iter().map(name).collect()),
        ("resists", row.resistant.iter().map(name).collect()),
        ("immune", row.immune.iter().map(name).collect()),
        ("covered by", row.covered_by.iter().map(plain_name).collect()),
    ];
    let filled = groups.into_iter().filter(|(_, names)| !names.is_empty());
    filled.map(|(label, names)| format!("{label}: {}", names.join(", "))).collect()
}

/// The types that several members are weak to, the worst first, as in `Ice (3), Rock (2)`.
pub fn shared_weaknesses(report: &Report, side: Side) -> String {
    let mut rows = report.coverage(side);
    rows.retain(Coverage::is_shared_weakness);
    rows.sort_by_key(|row| std::cmp::Reverse(row.weak.len()));
    list(rows.iter().map(|row| format!("{} ({})", report.table().name(row.kind), row.weak.len())))
}

/// The types that no member is super effective against.
pub fn uncovered(report: &Report, side: Side) -> String {
    let rows = report.coverage(side).into_iter().filter(Coverage::is_uncovered);
    list(rows.map(|row| report.table().name(row.kind).to_owned()))
}

/// What matters most to the user's team, each with its label.
pub fn findings(report: &Report) -> [(&'static str, String); 4] {
    [
        ("Best lead", member_summary(report, Side::First, report.best_lead())),
        ("Most dangerous foe", member_summary(report, Side::Second, report.most_dangerous_foe())),
        ("Shared weaknesses", shared_weaknesses(report, Side::First)),
        ("Uncovered types", uncovered(report, Side::First)),
    ]
}

/// What stands in for the replacements when there is none.
pub const NO_REPLACEMENT: &str = "No single replacement improves the margin.";

fn member_summary(report: &Report, side: Side, member: Option<usize>) -> String {
    list(member.map(|member| {
        let (name, part) = (&report.team(side)[member].name, report.contributions(side)[member]);
        format!("{name} (deals {}, takes {})", part.deals.value(), part.takes.value())
    }))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}
