//! A stage, as it is scouted.

use crate::gauntlet::{Kind, Odds, Run, Stage, Stop};
use crate::narrate::{capitalised, plural};

pub fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Duel => "Duel",
        Kind::Battle => "Battle",
        Kind::Elite => "Elite",
        Kind::Skirmish => "Skirmish",
        Kind::Camp => "Camp",
        Kind::Boss => "Boss",
    }
}

pub fn stop(stop: Stop) -> &'static str {
    match stop {
        Stop::Camp => "camp",
        Stop::Shop => "shop",
        Stop::Event => "event",
    }
}

/// What a stage asks of the player, and of what level the foes are.
pub fn challenge(stage: &Stage) -> String {
    let what = match stage.kind {
        Kind::Duel => "One against one",
        Kind::Battle => "Team battle",
        Kind::Elite => "Elite battle",
        Kind::Skirmish => "One against many",
        Kind::Camp => "A night by the fire",
        Kind::Boss => "Boss battle",
    };
    stage.level.map_or(what.to_owned(), |level| format!("{what} · {}", level.0))
}

/// `Forge Tyrant`, `Zaplynx's team` or `a horde`.
pub(super) fn opponent(run: &Run, stage: &Stage) -> String {
    match (stage.kind, run.foes(stage).first()) {
        (Kind::Battle | Kind::Elite, Some(foe)) => format!("{}'s team", foe.name),
        (_, Some(foe)) => foe.name.clone(),
        (_, None) => "a horde".to_owned(),
    }
}

/// The figures of a skirmish's enemies, a line each. Empty for any other stage.
pub fn horde(run: &Run, stage: &Stage) -> Vec<String> {
    let Some(horde) = run.horde(stage) else { return Vec::new() };
    let span = |[low, high]: [u32; 2]| format!("{low}–{high}");
    vec![
        format!("{} of {} health", plural(horde.enemies, "enemy"), span(horde.health)),
        format!("shields {}, blows {}", span(horde.shield), span(horde.damage)),
    ]
}

/// The name of each role among a skirmish's enemies that does anything, and what it does.
pub fn roles(run: &Run, stage: &Stage) -> Vec<(String, String)> {
    let Some(horde) = run.horde(stage) else { return Vec::new() };
    let mut roles = Vec::new();
    for role in run.roles(&horde).into_iter().take(horde.enemies as usize) {
        let told = (capitalised(&role.name), role.blurb);
        if !role.mechanics.is_empty() && !roles.contains(&told) {
            roles.push(told);
        }
    }
    roles
}

/// `Archer, Berserker`, if the enemies have roles.
pub fn role_names(run: &Run, stage: &Stage) -> Option<String> {
    let names: Vec<_> = roles(run, stage).into_iter().map(|(name, _)| name).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// `30 gold + relic or recruit`.
pub fn prizes(run: &Run, stage: &Stage) -> String {
    match (run.income(stage.gold), super::prize_list(&stage.prizes)) {
        (_, none) if none.is_empty() => "Win it, and the run is won".to_owned(),
        (0, all) => format!("Offers {all}"),
        (gold, all) => format!("{gold} gold + {all}"),
    }
}

/// `85%`. It comes from simulated fights, so it is rounded and never certain.
pub fn chance(odds: Odds) -> String {
    match odds.wins {
        0.975.. => ">95%".to_owned(),
        ..0.025 => "<5%".to_owned(),
        wins => rounded(wins),
    }
}

/// The share of the team's full health that a fight costs.
pub fn wounds(odds: Odds) -> String {
    rounded(odds.wounds)
}

/// `win chance 85%, wounds 30%`.
pub fn prospect(odds: Odds) -> String {
    format!("win chance {}, wounds {}", chance(odds), wounds(odds))
}

fn rounded(share: f64) -> String {
    format!("{}%", (share * 20.0).round() * 5.0)
}
