//! The words of the gauntlet, which its screens and its plain mode share.

mod choices;
pub mod collection;
mod ending;
pub mod records;
mod rules;
pub mod transcript;

pub use choices::{ChoiceWords, describe, path, question, reward};
pub use ending::{headline, shareable};
pub use records::best_runs_news;
pub use rules::rules;

use super::{effects, mechanics, plural};
use crate::gauntlet::{Kind, Prize, Run, Stage, Summary};
use crate::matchup::Verdict;
use crate::model::{Attack, Creature, Weapon};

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

/// `Act 2: The Cinder Road`.
pub fn act(run: &Run) -> String {
    format!("Act {}: {}", run.course().act_of(run.floor()).0 + 1, run.act().name)
}

/// `stage 5 of 12`.
pub fn position(run: &Run) -> String {
    format!("stage {} of {}", run.floor() + 1, run.course().floors().count())
}

/// `daily 2026-12-25`, or `tier 2`.
pub fn tier_or_daily(summary: &Summary) -> String {
    match &summary.daily {
        Some(date) => format!("daily {date}"),
        None => format!("tier {}", summary.tier),
    }
}

/// `Mosshorn, stage 5 of 12, tier 2`.
pub fn unfinished(run: &Run) -> String {
    let summary = run.summary();
    format!("{}, {}, {}", summary.starter, position(run), tier_or_daily(&summary))
}

/// What a stage asks of the player, and of what level the foes are.
pub fn challenge(stage: &Stage) -> String {
    let what = match stage.kind {
        Kind::Duel => "One against one",
        Kind::Battle => "Team battle",
        Kind::Elite => "Elite team battle",
        Kind::Skirmish => "One against many",
        Kind::Camp => "A night by the fire",
        Kind::Boss => "Boss battle",
    };
    stage.level.map_or(what.to_owned(), |level| format!("{what} · {}", level.0))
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

/// `Offers 2 relics, recruit`.
pub fn prizes(stage: &Stage) -> String {
    let name = |prize| match prize {
        Prize::Recruit => "recruit",
        Prize::Attack => "attack",
        Prize::Weapon => "weapon",
        Prize::Relic => "relic",
        Prize::RareRelic => "rare relic",
        Prize::BossRelic => "boss relic",
        Prize::Curse => "curse",
        Prize::Consumable => "consumable",
        Prize::Gold => "gold",
        Prize::Healing => "healing",
        Prize::Cleansing => "cleansing",
        Prize::Sleep => "sleep",
        Prize::Training => "training",
        Prize::Tempering => "tempering",
    };
    let groups = stage.prizes.chunk_by(PartialEq::eq).map(|same| match same {
        [only] => name(*only).to_owned(),
        _ => plural(same.len() as u32, name(same[0])),
    });
    match groups.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "Win it, and the run is won".to_owned(),
        all => format!("Offers {all}"),
    }
}

/// `Types favour you, 5 to 3.5`, for the best duellist in a duel, or the odds of a skirmish.
/// `None` at a camp.
pub fn matchup(run: &Run, stage: &Stage) -> Option<String> {
    if stage.kind == Kind::Skirmish {
        return Some(format!("Your best hero {}", odds(run.odds(stage).wins)));
    }
    let outcome = run.matchup(stage)?;
    let duellist = run.best_duellist(stage).filter(|_| run.party().team.len() > 1);
    let verdict = match (outcome.verdict(), duellist) {
        (Verdict::Me, Some(best)) => &format!("favour {}", best.name),
        (Verdict::Me, None) => "favour you",
        (Verdict::Foe, _) => "favour them",
        (Verdict::Equal, Some(_)) => "are even at best",
        (Verdict::Equal, None) => "are even",
    };
    Some(format!("Types {verdict}, {} to {}", outcome.mine.value(), outcome.foe.value()))
}

/// `wins about 85%`. It comes from simulated fights, so it is rounded and never certain.
fn odds(odds: f64) -> String {
    match (odds * 20.0).round() * 5.0 {
        100.0 => "nearly always wins".to_owned(),
        0.0 => "hardly ever wins".to_owned(),
        rounded => format!("wins about {rounded}%"),
    }
}

/// `power 80, hits 95%, costs 36`, and the effects.
pub fn attack(attack: &Attack) -> String {
    let power = (attack.power > 0).then(|| format!("power {}", attack.power));
    let numbers = format!("hits {}%, costs {}", attack.accuracy, attack.difficulty);
    let effects = Some(effects(attack)).filter(|effects| !effects.is_empty());
    [power, Some(numbers), effects].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// `Zaplynx's Ambusher` and what that does, if the creature has an ability.
pub fn ability(creature: &Creature) -> Option<(String, String)> {
    let ability = creature.ability()?;
    Some((format!("{}'s {}", creature.name, ability.name), mechanics::of_trait(ability)))
}

/// `Ambusher, Hot Hide`, if any of the creatures has an ability.
pub fn ability_names(creatures: &[Creature]) -> Option<String> {
    let names = creatures.iter().filter_map(Creature::ability).map(|it| it.name.as_str());
    Some(names.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
}

/// `club 65–85`.
pub fn weapon(weapon: &Weapon) -> String {
    format!("{} {}", weapon.name, weapon.damage)
}

/// Every weapon that the party has.
pub fn weapons(run: &Run) -> String {
    run.party().weapons.iter().map(|it| weapon(it)).collect::<Vec<_>>().join(", ")
}
