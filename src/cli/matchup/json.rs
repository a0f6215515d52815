//! A matchup for programs. Scripts rely on every field here, as listed in docs/matchup.md.

use serde_json::{Value, json};

use crate::matchup::{After, Blow, Coverage, Kinds, Member, Outcome, Replacement, Report};
use crate::model::{PerSide, Side};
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

/// The outcome, with all that explains it. A team alone has no outcome, and only its own side.
pub fn report(report: &Report) -> Value {
    let replacements = report.replacements();
    let best = replacements.iter().take(REPLACEMENTS);
    let each = |part: &dyn Fn(Side) -> Value| {
        let sides = Side::BOTH.into_iter().filter(|&side| !report.team(side).is_empty());
        sides.map(|side| (PerSide::new("mine", "foe")[side], part(side))).collect::<Value>()
    };
    let mut all = if report.is_alone() { json!({}) } else { outcome(report.outcome()) };
    all["teams"] = each(&|side| team(report, side));
    all["coverage"] =
        each(&|side| report.coverage(side).iter().map(|row| coverage(report, side, row)).collect());
    if !report.is_alone() {
        let exact = report.outcome();
        all["exact"] = json!({"mine": exact.mine.value(), "foe": exact.foe.value()});
        all["margin"] = report.margin().value().into();
        all["grids"] = each(&|side| grid(report, side));
        all["best_lead"] = report.best_lead().map(|at| name(report, Side::First, at)).into();
        let foe = report.most_dangerous_foe();
        all["most_dangerous_foe"] = foe.map(|at| name(report, Side::Second, at)).into();
        all["advice"] = words::advice(report).into();
    }
    all["replacements"] = best.map(|swap| replacement(report, swap)).collect();
    all["generation"] = report.scoring().generation.number().into();
    all["sets"] = report.scoring().by_sets.into();
    if report.scoring().by_sets {
        all["ignored_abilities"] = words::abilities(report, false).into();
    }
    all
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
        let mut all = json!({"name": member.name, "types": types(report, member.kinds)});
        if !report.is_alone() {
            all["deals"] = part.deals.value().into();
            all["takes"] = part.takes.value().into();
            all["net"] = part.net().value().into();
        }
        if report.scoring().by_sets {
            all["ability"] = member.ability.as_ref().map(|it| it.name.as_str()).into();
            all["moves"] = moves(report, member);
        }
        all
    });
    members.collect()
}

fn moves(report: &Report, member: &Member) -> Value {
    let moves = member.moves.iter().map(|it| {
        let kind = it.kind.map(|kind| report.table().name(kind));
        json!({"name": it.name, "damaging": it.deals_damage, "type": kind})
    });
    moves.collect()
}

fn grid(report: &Report, side: Side) -> Value {
    let cell = |blow: &Blow| {
        let mut all = json!({
            "factor": blow.factor.value(),
            "type": blow.kind.map(|kind| report.table().name(kind)),
            "why": words::blow(blow),
        });
        if report.scoring().by_sets {
            all["move"] = blow.move_name.as_deref().into();
        }
        all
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
    let after = match swap.after {
        After::Against(after) => outcome(after),
        After::Alone(it) => json!({"shared_weaknesses": it.shared, "uncovered": it.uncovered}),
    };
    json!({
        "index": swap.member,
        "replace": report.team(report.subject()).get(swap.member).map(|it| &it.name),
        "types": types(report, swap.kinds),
        "examples": swap.examples,
        "gain": swap.gain.value(),
        "after": after,
    })
}
