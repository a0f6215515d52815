//! A matchup for programs. Scripts rely on every field here, as listed in docs/matchup.md.

use serde_json::{Value, json};

use crate::matchup::{Blow, Coverage, Kinds, Outcome, Replacement, Report};
use crate::model::Side;
use crate::narrate::matchup as words;

const REPLACEMENTS: usize = 10;

/// The strengths as the tuple shows them, and the verdict.
pub fn outcome(outcome: Outcome) -> Value {
    json!({
        "mine": outcome.mine.rounded(),
        "foe": outcome.foe.rounded(),
        "verdict": outcome.verdict().to_string(),
    })
}

/// The outcome, with all that explains it.
pub fn report(report: &Report) -> Value {
    let (mine, foe) = (Side::First, Side::Second);
    let exact = report.outcome();
    let replacements = report.replacements();
    let best = replacements.iter().take(REPLACEMENTS);

    let mut all = outcome(exact);
    all["exact"] = json!({"mine": exact.mine.value(), "foe": exact.foe.value()});
    all["margin"] = report.margin().value().into();
    all["teams"] = both(|side| team(report, side));
    all["grids"] = both(|side| grid(report, side));
    all["coverage"] =
        both(|side| report.coverage(side).iter().map(|row| coverage(report, side, row)).collect());
    all["best_lead"] = report.best_lead().map(|at| name(report, mine, at)).into();
    all["most_dangerous_foe"] = report.most_dangerous_foe().map(|at| name(report, foe, at)).into();
    all["replacements"] = best.map(|swap| replacement(report, swap)).collect();
    all
}

fn both(part: impl Fn(Side) -> Value) -> Value {
    json!({"mine": part(Side::First), "foe": part(Side::Second)})
}

fn name(report: &Report, side: Side, member: usize) -> &str {
    &report.team(side)[member].name
}

fn types(report: &Report, kinds: Kinds) -> Value {
    kinds.iter().map(|kind| report.table().name(kind)).collect()
}

fn team(report: &Report, side: Side) -> Value {
    let members = report.team(side).iter().zip(report.contributions(side));
    let members = members.map(|(member, part)| {
        json!({
            "name": member.name,
            "types": types(report, member.kinds),
            "deals": part.deals.value(),
            "takes": part.takes.value(),
            "net": part.net().value(),
        })
    });
    members.collect()
}

fn grid(report: &Report, side: Side) -> Value {
    let cell = |blow: &Blow| {
        json!({
            "factor": blow.factor.value(),
            "type": blow.kind.map(|kind| report.table().name(kind)),
            "why": words::blow(blow),
        })
    };
    report.grid(side).iter().map(|row| row.iter().map(cell).collect::<Value>()).collect()
}

fn coverage(report: &Report, side: Side, row: &Coverage) -> Value {
    let names =
        |members: &[usize]| members.iter().map(|&at| name(report, side, at)).collect::<Value>();
    json!({
        "type": report.table().name(row.kind),
        "factors": row.taken.iter().map(|factor| factor.value()).collect::<Value>(),
        "weak": names(&row.weak),
        "resistant": names(&row.resistant),
        "immune": names(&row.immune),
        "covered_by": names(&row.covered_by),
        "shared_weakness": row.is_shared_weakness(),
        "uncovered": row.is_uncovered(),
    })
}

fn replacement(report: &Report, swap: &Replacement) -> Value {
    json!({
        "index": swap.member,
        "replace": name(report, Side::First, swap.member),
        "types": types(report, swap.kinds),
        "examples": swap.examples,
        "gain": swap.gain.value(),
        "after": outcome(swap.outcome),
    })
}
