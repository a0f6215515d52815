//! The words of a skirmish. Enemies and their weapons get names from their numbers, for looks alone.

mod brief;
pub mod race;

pub use brief::Brief;

use super::{Sentence, Tone, blow, plural};
use crate::ai::Strategy;
use crate::battle::Outcome;
use crate::battle::skirmish::{Event, Forecast, Skirmish, Who};
use crate::game::{Player, SkirmishFight, SkirmishStep};
use crate::model::Side;

/// Each kind of enemy, with the weapon that it brings.
const KINDS: [(&str, &str); 8] = [
    ("Goblin", "dagger"),
    ("Skeleton", "sword"),
    ("Orc", "axe"),
    ("Bandit", "spear"),
    ("Slime", "club"),
    ("Cultist", "scythe"),
    ("Wolf", "mace"),
    ("Golem", "hammer"),
];

/// The kind of an enemy who comes alone.
const CHAMPION: (&str, &str) = ("Warlord", "axe");

/// Who faces whom, such as `Hero faces 5 enemies.`
pub fn opening(fight: &SkirmishFight) -> String {
    let enemies = plural(fight.skirmish().enemies().into(), "enemy");
    format!("{} faces {enemies}.", name(fight, Who::Hero))
}

/// The sentences of one round, from the skirmish as it stood before it.
pub fn round(fight: &SkirmishFight, mut skirmish: Skirmish, step: &SkirmishStep) -> Vec<Sentence> {
    let told = step.events.iter().map_while(|&happening| {
        let sentences = event(fight, &skirmish, happening);
        skirmish.follow(happening).ok().map(|()| sentences)
    });
    told.flatten().collect()
}

/// The sentences of one event, from the skirmish as it stood before it. Routine events have none.
pub fn event(fight: &SkirmishFight, skirmish: &Skirmish, event: Event) -> Vec<Sentence> {
    let name = |who| name(fight, who);
    let sentence = match event {
        Event::Struck { by, target, wound, critical } => {
            let weapon = weapon_name(fight, skirmish, by);
            let strike = match by {
                Who::Hero => format!("{} strikes {} with the {weapon}.", name(by), name(target)),
                Who::Enemy(_) => format!("{} strikes back with the {weapon}.", name(by)),
            };
            let shield = skirmish.combatant(target).vitals.shield;
            return vec![Tone::Action.says(strike), blow(&name(target), wound, shield, critical)];
        }
        Event::Fell { who } => Tone::Knockout.says(format!("{} falls!", name(who))),
        Event::Swapped { enemies } => {
            let [one, other] = enemies.map(Who::Enemy).map(name);
            Tone::Status.says(format!("{one} and {other} swap weapons."))
        }
        Event::Acted { who, .. } => {
            let own = skirmish.trait_of(who).map_or("", |it| &it.name);
            Tone::Action.says(format!("{}: {own}!", name(who)))
        }
        Event::Hurt { target, wound, .. } => {
            blow(&name(target), wound, skirmish.combatant(target).vitals.shield, false)
        }
        Event::Stunned { enemy } => {
            Tone::Status.says(format!("{} is stunned.", name(Who::Enemy(enemy))))
        }
        Event::Staged { who, stat, change } => {
            Tone::Status.says(format!("{}: {} {change:+}.", name(who), stat.name()))
        }
        Event::Recovered { who, health: health @ 1.., .. }
        | Event::Mended { who, health: health @ 1.., .. } => {
            Tone::Healing.says(format!("{} healed {health}.", name(who)))
        }
        Event::Recovered { health: 0, .. }
        | Event::Mended { health: 0, .. }
        | Event::Commanded { .. }
        | Event::Worn { .. }
        | Event::Rotated { .. }
        | Event::RoundEnded
        | Event::Ended { .. } => return Vec::new(),
    };
    vec![sentence]
}

/// How the skirmish ended, such as `Hero wins in 18 rounds.`
pub fn result(fight: &SkirmishFight, outcome: Outcome) -> String {
    let rounds = plural(fight.skirmish().rounds(), "round");
    match outcome {
        Outcome::Win(Side::First) => format!("{} wins in {rounds}.", name(fight, Who::Hero)),
        Outcome::Win(Side::Second) => format!("The enemies win in {rounds}."),
        Outcome::Draw => format!("A draw after {rounds}."),
    }
}

/// What striking an enemy would bring.
pub fn forecast(forecast: Forecast) -> String {
    match forecast.answer {
        Some(answer) => format!("deal {}, take {}", forecast.blow.total(), answer.total()),
        None => "falls to this blow".to_owned(),
    }
}

/// A fighter. The name of one enemy among several ends in its number, counted from 1.
pub fn name(fight: &SkirmishFight, who: Who) -> String {
    match who {
        Who::Hero => fight.hero.as_ref().map_or("Hero", |creature| &creature.name).to_owned(),
        Who::Enemy(_) if fight.skirmish().enemies() == 1 => CHAMPION.0.to_owned(),
        Who::Enemy(number) => format!("{} {}", enemy_kind(fight, number), number + 1),
    }
}

/// What kind of creature an enemy is, such as `Goblin`.
pub fn enemy_kind(fight: &SkirmishFight, number: u8) -> &'static str {
    kind_and_weapon(fight, number.into()).0
}

fn kind_and_weapon(fight: &SkirmishFight, number: usize) -> (&'static str, &'static str) {
    if fight.skirmish().enemies() == 1 { CHAMPION } else { KINDS[number % KINDS.len()] }
}

/// The weapon in a fighter's hand.
pub fn weapon_name<'a>(fight: &'a SkirmishFight, skirmish: &Skirmish, who: Who) -> &'a str {
    let origin = usize::from(skirmish.held_weapon(who).origin());
    match who {
        Who::Hero => &fight.rules().inventory[origin].name,
        Who::Enemy(_) => kind_and_weapon(fight, origin).1,
    }
}

/// Why that player picked the target.
pub fn reason(player: Player<Strategy>) -> &'static str {
    match player {
        Player::Computer(strategy) => strategy.reason(),
        Player::Human => "your choice",
        Player::Bot(_) => "the bot's choice",
    }
}
