//! The story of a run that has ended.

use super::stages::opponent;
use super::{chance, wounds};
use crate::battle::skirmish::Who;
use crate::game::Fight;
use crate::gauntlet::{Odds, Phase, Run};
use crate::model::Side;
use crate::narrate::{percent, plural};

/// A heading, and what is told under it.
pub type Chapter = (&'static str, String);

/// The least rise in the odds that makes a turning point.
const TELLING_ODDS: f64 = 0.1;

/// What can be told at once.
pub fn story(run: &Run) -> Vec<Chapter> {
    let closest = run.closest_call().map(|(win, stage)| {
        let (stage, who) = (win.floor + 1, opponent(run, stage));
        format!("Stage {stage}: you beat {who} with {} health left ({}%).", win.health, win.percent)
    });
    let build = (run.party().relics.len() > 1).then(|| build(run));
    [("Build", build), ("Closest call", closest)].into_iter().filter_map(told).collect()
}

/// What takes rehearsals to tell. It is slow enough to belong on a worker.
pub fn hindsight(run: &Run) -> Vec<Chapter> {
    let turn = run.turning_point().map(|turn| {
        let (name, stage, who) = (&turn.gain.name, turn.gain.floor + 1, opponent(run, turn.stage));
        let (what, figure): (_, fn(Odds) -> String) =
            match turn.with.wins - turn.without.wins >= TELLING_ODDS {
                true => ("win chance", chance),
                false => ("wounds", wounds),
            };
        let [with, without] = [turn.with, turn.without].map(figure);
        (with != without).then(|| {
            format!(
                "{name}, from stage {stage}, took your {what} against {who} from {without} to {with}."
            )
        })
    });
    let chapters = [("Turning point", turn.flatten()), ("The end", downfall(run))];
    chapters.into_iter().filter_map(told).collect()
}

fn told((heading, text): (&'static str, Option<String>)) -> Option<Chapter> {
    Some((heading, text?))
}

fn build(run: &Run) -> String {
    let builds = run.builds().into_iter().take(2);
    let builds: Vec<_> = builds.map(|(name, all)| format!("{name} ({})", all.join(", "))).collect();
    match builds.is_empty() {
        true => "None: no two of your relics worked together.".to_owned(),
        false => builds.join(" and ") + ".",
    }
}

/// How the lost fight began, and how near it was.
fn downfall(run: &Run) -> Option<String> {
    let (stage, fight) = run.stage().zip(run.fight()).filter(|_| run.phase() == Phase::Lost)?;
    let left = match fight {
        Fight::Duel(fight) => {
            let full: u32 = run.foes(stage).iter().map(|foe| foe.health).sum();
            let battle = fight.battle();
            let foes = battle.team(Side::Second).fighters().iter();
            format!("{} of its {full} health", foes.map(|it| it.vitals.health).sum::<u32>())
        }
        Fight::Skirmish(fight) => {
            let (skirmish, living) = (fight.skirmish(), fight.skirmish().living());
            let health = living.iter().map(|&it| skirmish.combatant(Who::Enemy(it)).vitals.health);
            format!("{} with {} health", plural(living.len() as u32, "enemy"), health.sum::<u32>())
        }
    };
    let (health, odds) = (percent(run.party().fitness()), chance(run.odds(stage)));
    Some(format!(
        "You came with {health} health and a win chance of {odds}. The other side kept {left}."
    ))
}
