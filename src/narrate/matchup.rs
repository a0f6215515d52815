//! The answers of a matchup in words, alike in the text report and on the screen.

use crate::matchup::{After, Blow, Coverage, Member, Replacement, Report, Scoring, Verdict};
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

/// What the figures go by, as in `by types, in generation 4`.
pub fn scoring(scoring: Scoring) -> String {
    format!("by {}, in {}", if scoring.by_sets { "sets" } else { "types" }, scoring.generation)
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
        match row.taken[member].value() {
            0.0 | 0.5 | 2.0 => name.clone(),
            factor => format!("{name} x{factor}"),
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
    let rows = report.coverage(side);
    let (uncovered, covered): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.is_uncovered());
    let names =
        |rows: Vec<&Coverage>| list(rows.iter().map(|it| report.table().name(it.kind).into()));
    match covered.len() {
        0 => "any type".into(),
        few if 2 * few < uncovered.len() => format!("any type but {}", names(covered)),
        _ => names(uncovered),
    }
}

/// The three things worth doing against the foe.
pub fn advice(report: &Report) -> Vec<String> {
    let (mine, foes) = (report.team(Side::First), report.team(Side::Second));
    let lead = member_summary(report, Side::First, report.best_lead());
    let danger = report.most_dangerous_foe().and_then(|foe| {
        let (answer, part) = report.best_answer(foe)?;
        let (deals, takes) = (part.deals.value(), part.takes.value());
        let (foe, answer) = (&foes[foe].name, &mine[answer].name);
        let how =
            if deals > takes { "answer it with" } else { "nobody beats it, and the best try is" };
        Some(format!("Beware {foe}: {how} {answer} (deals {deals}, takes {takes})."))
    });
    let change = best_change(report, report.replacements().first());
    [format!("Lead with {lead}.")].into_iter().chain(danger).chain([change]).collect()
}

/// The replacement as a sentence, with what comes of it.
pub fn best_change(report: &Report, best: Option<&Replacement>) -> String {
    let Some(swap) = best else { return NO_REPLACEMENT.into() };
    let types = report.table().spell(swap.kinds);
    let example = swap.examples.first().map(|name| format!(" ({name})")).unwrap_or_default();
    let start = match report.team(report.subject()).get(swap.member) {
        Some(leaver) => format!("Replace {} with", leaver.name),
        None => "Add".into(),
    };
    format!("{start} {types}{example}: {}.", after(report, swap))
}

/// How things stand after a replacement.
pub fn after(report: &Report, swap: &Replacement) -> String {
    match swap.after {
        After::Against(it) => format!("{} to {} ({})", it.mine, it.foe, it.verdict()),
        After::Alone(after) => {
            let before = report.flaws();
            let counts = [
                ("shared weaknesses", before.shared, after.shared),
                ("uncovered types", before.uncovered, after.uncovered),
            ];
            let changed = counts.into_iter().filter(|(_, before, after)| before != after);
            let parts: Vec<_> =
                changed.map(|(what, from, to)| format!("{what} from {from} to {to}")).collect();
            if parts.is_empty() {
                "fewer members share a weakness".into()
            } else {
                parts.join(", ")
            }
        }
    }
}

/// Who leaves in a replacement.
pub fn leaver<'a>(report: &'a Report, swap: &Replacement) -> &'a str {
    report.team(report.subject()).get(swap.member).map_or("(add)", |member| &member.name)
}

/// What stands in for the replacements when there is none.
pub const NO_REPLACEMENT: &str = "No single replacement helps.";

/// The members that matter most, each with its label.
pub fn key_members(report: &Report) -> [(&'static str, String); 2] {
    [
        ("Best lead", member_summary(report, Side::First, report.best_lead())),
        ("Most dangerous foe", member_summary(report, Side::Second, report.most_dangerous_foe())),
    ]
}

/// What is wrong with the team, and how its sets were counted, each with its label.
pub fn findings(report: &Report) -> Vec<(&'static str, String)> {
    let side = report.subject();
    let mut findings = vec![("Shared weaknesses", shared_weaknesses(report, side))];
    if !report.scoring().by_sets {
        findings.push(("Uncovered types", uncovered(report, side)));
        return findings;
    }
    let moves = everyone(report).flat_map(|member| &member.moves);
    let variable =
        distinct(moves.filter(|it| it.is_variable()).filter_map(|it| {
            Some(format!("{} counts as {}", it.name, report.table().name(it.kind?)))
        }));
    let of_sets = [
        ("Moves", move_faults(report).join("; ")),
        ("Abilities counted", abilities(report, true).join(", ")),
        ("Abilities ignored", abilities(report, false).join(", ")),
        ("Variable moves", variable.join(", ")),
    ];
    findings.extend(of_sets.into_iter().filter(|(_, finding)| !finding.is_empty()));
    findings
}

/// The abilities of both teams that count, or else those that are ignored.
pub fn abilities(report: &Report, counted: bool) -> Vec<String> {
    let given = everyone(report).filter_map(|member| member.ability.as_ref());
    distinct(
        given
            .filter(|it| it.counts() == counted)
            .map(|ability| ability.name.clone() + if ability.is_known { "" } else { " (unknown)" }),
    )
}

fn move_faults(report: &Report) -> Vec<String> {
    let side = report.subject();
    let mut faults = vec![match report.coverage(side).iter().any(Coverage::is_uncovered) {
        true => format!("nobody hits {} super effectively", uncovered(report, side)),
        false => "every type is hit super effectively".into(),
    }];
    for member in report.team(side) {
        let name = &member.name;
        if member.moves.is_empty() {
            faults.push(format!("{name} lists no moves, so its types count"));
        } else if member.is_harmless() {
            faults.push(format!("{name} has no damaging move"));
        } else if report.is_resisted(side, member) {
            faults.push(format!("{name}'s moves are all resisted"));
        }
    }
    faults
}

fn everyone(report: &Report) -> impl Iterator<Item = &Member> {
    Side::BOTH.into_iter().flat_map(|side| report.team(side))
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort();
    names.dedup();
    names
}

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
