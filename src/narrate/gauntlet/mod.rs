//! The words of the gauntlet, which its screens and its plain mode share.

mod changes;
mod choices;
pub mod collection;
mod ending;
pub mod records;
mod rewards;
mod rules;
mod stages;
mod story;
mod terms;
pub mod transcript;

pub use changes::{changes, receiver};
pub use choices::{ChoiceWords, describe, listed, obstacle, price, question, thing};
pub use ending::{headline, shareable};
pub use records::best_runs_news;
pub use rewards::{relic_tag, reward};
pub use rules::rules;
pub use stages::{
    challenge, chance, horde, kind, prizes, prospect, role_names, roles, stop, wounds,
};
pub use story::{Chapter, hindsight, story};
pub use terms::{Term, Tone, answer, consequences, lasting};

use self::rewards::{prize, prize_list};
use super::{effects, mechanics};
use crate::gauntlet::{Modifier, Run, Stage, Summary};
use crate::model::{Attack, Creature, Mechanic, Trait, Trigger, Weapon};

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

/// What changes the rules beside the relics, each with a word for why: the day's twist, and what
/// holds for one fight.
pub fn omens(run: &Run) -> impl Iterator<Item = (&'static str, &Modifier)> {
    let passing = run.party().passing.iter().map(|it| (lasting(it.until), &it.modifier));
    passing.chain(run.course().twist.iter().map(|twist| ("Today", twist)))
}

/// `power 80, accuracy 95%, energy 36`, and the effects.
pub fn attack(attack: &Attack) -> String {
    let power = (attack.power > 0).then(|| format!("power {}", attack.power));
    let numbers = format!("accuracy {}%, energy {}", attack.accuracy, attack.difficulty);
    let effects = Some(effects(attack)).filter(|effects| !effects.is_empty());
    [power, Some(numbers), effects].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// `Zaplynx's Ambusher` and what that does, if the creature has an ability.
pub fn ability(creature: &Creature) -> Option<(String, String)> {
    let ability = creature.ability()?;
    Some((format!("{}'s {}", creature.name, ability.name), mechanics::of_trait(ability)))
}

/// Whether a creature has an ability that can act at a stage. In a duel nobody switches.
pub fn ability_counts(stage: &Stage, creature: &Creature) -> bool {
    let needs_bench = |it: &Mechanic| matches!(it.when, Trigger::Leaves | Trigger::Benched);
    let is_idle = |it: &Trait| stage.kind.is_solo() && it.mechanics.iter().all(needs_bench);
    creature.ability().is_some_and(|ability| !is_idle(ability))
}

/// `Ambusher, Hot Hide`, if any of the creatures has an ability that counts at the stage.
pub fn ability_names(stage: &Stage, creatures: &[Creature]) -> Option<String> {
    let creatures = creatures.iter().filter(|it| ability_counts(stage, it));
    let names = creatures.filter_map(Creature::ability).map(|it| it.name.as_str());
    Some(names.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
}

/// `club 65–85`, or `glaive 60–80 (cleave)`.
pub fn weapon(weapon: &Weapon) -> String {
    let special = weapon.special.as_ref().map(|it| format!(" ({})", it.name));
    format!("{} {}{}", weapon.name, weapon.damage, special.unwrap_or_default())
}

/// Every weapon that the party has.
pub fn weapons(run: &Run) -> String {
    run.party().weapons.iter().map(|it| weapon(it)).collect::<Vec<_>>().join(", ")
}
