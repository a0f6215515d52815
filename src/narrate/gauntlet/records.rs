//! What lasts from run to run: the best runs, the starters' deeds, the streak and a server's board.

use super::collection::noun;
use crate::gauntlet::{BestRuns, BestRunsChange, Deed, Feat, GauntletData, Placing};
use crate::narrate::plural;

/// What the run has earned, a sentence each, the most important first.
pub fn best_runs_news(change: &BestRunsChange) -> Vec<String> {
    let unlocked = change.unlocked.and_then(|number| {
        let tier = &GauntletData::builtin().tiers().get(number - 1)?.modifier;
        Some(format!("Tier {number}, {}, is open. {}", tier.name, tier.text))
    });
    let starters = match change.starters.as_slice() {
        [] => None,
        [one] => Some(format!("{one} is a new starter.")),
        [others @ .., last] => Some(format!("{} and {last} are new starters.", others.join(", "))),
    };
    let board = change.board.map(|Placing { place, among, is_this_run }| match is_this_run {
        true => format!("Number {place} of {among} on the day's board."),
        false => format!("Your first try stands on the day's board, as number {place} of {among}."),
    });
    let streak = (change.streak > 1).then(|| format!("{} days in a row.", change.streak));
    let place = change.place.map(|place| match place {
        1 => "Your best run so far.".to_owned(),
        _ => format!("Number {place} among your best runs."),
    });
    let finds = change.finds.iter().map(|&(shelf, new)| noun(shelf, new));
    let finds = Some(Vec::from_iter(finds).join(", ")).filter(|finds| !finds.is_empty());
    let finds = finds.map(|finds| format!("New in your collection: {finds}."));
    [unlocked, starters, board, streak, place, finds].into_iter().flatten().collect()
}

/// `To open Pilferret, meet 8 different events (3 so far).`
pub fn how_to_open(deed: &Deed, best_runs: &BestRuns) -> String {
    let goal = deed.goal;
    let task = match deed.feat {
        Feat::Stages => format!("clear {} in one run", plural(goal as u32, "stage")),
        Feat::Bosses => format!("fight {goal} different bosses"),
        Feat::Events => format!("meet {goal} different events"),
        Feat::Relics => format!("hold {goal} different relics"),
    };
    format!("To open {}, {task} ({} so far).", deed.starter, best_runs.progress(deed))
}

/// `won`, `5 stages` or `5 stages, unfinished`: how far a try on a board has come.
pub fn reach(outcome: &str, cleared: u32) -> String {
    match outcome {
        "won" => outcome.to_owned(),
        "lost" => plural(cleared, "stage"),
        _ => format!("{}, {outcome}", plural(cleared, "stage")),
    }
}
