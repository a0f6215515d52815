//! How a run ended.

use crate::battle::Outcome;
use crate::game::Fight;
use crate::gauntlet::{BestRunsChange, Phase, Run};
use crate::narrate::plural;

/// `Fell to Forge Tyrant at stage 8 of 12`.
pub fn headline(run: &Run) -> String {
    let Some(stage) = run.stage().filter(|_| run.phase() == Phase::Lost) else {
        return format!("Cleared all {} stages", run.cleared());
    };
    let is_draw = run.fight().and_then(Fight::outcome) == Some(Outcome::Draw);
    let verb = if is_draw { "Held to a draw by" } else { "Fell to" };
    format!("{verb} {} at {}", super::stages::opponent(run, stage), super::position(run))
}

/// A few lines to paste to a friend. They give none of the map away.
pub fn shareable(run: &Run, change: &BestRunsChange) -> Vec<String> {
    let summary = run.summary();
    let occasion = match (&summary.daily, change.tries) {
        (Some(_), tries @ 2..) => format!(", try {tries}"),
        (Some(_), _) => String::new(),
        (None, _) => format!(", seed {}", summary.seed),
    };
    let mut marks = (0..).map(|floor| match floor {
        _ if floor < summary.cleared => '■',
        _ if floor == summary.cleared => '×',
        _ => '·',
    });
    let acts = run.course().acts.iter().map(|act| marks.by_ref().take(act.floors.len()).collect());
    let track = acts.collect::<Vec<String>>().join(" ");
    let verdict = if summary.won { "Won" } else { "Lost" };
    vec![
        format!("Terminal Arena gauntlet, {}{occasion}", super::tier_or_daily(&summary)),
        format!("{track}  {}/{}, score {}", summary.cleared, summary.stages, run.score()),
        format!("{verdict} with {} in {}", summary.starter, plural(summary.turns, "turn")),
    ]
}
