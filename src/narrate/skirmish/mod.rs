//! The words of a skirmish. Enemies and their weapons get names from their numbers, for looks alone.

mod brief;
#[cfg(test)]
mod tests;
pub mod traits;

pub use brief::Brief;

use self::traits::Deed;
use super::{Sentence, Tone, blow, capitalised, plural};
use crate::ai::Strategy;
use crate::battle::Outcome;
use crate::battle::skirmish::{Command, Event, Forecast, Skirmish, Who};
use crate::game::{Player, SkirmishFight, SkirmishStep};
use crate::model::{Quantity, Side};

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
            let swayed = |who, what, verb: &str| match who {
                Who::Enemy(enemy) => skirmish
                    .swayed_by(enemy, what)
                    .map(|by| format!(", {verb} by {}", name(Who::Enemy(by)))),
                Who::Hero => None,
            };
            let aside = swayed(target, Quantity::DamageTaken, "hindered")
                .or_else(|| swayed(by, Quantity::Damage, "spurred"))
                .or_else(|| {
                    traits::pierces(skirmish, target, wound).then(|| ", through the shield".into())
                })
                .unwrap_or_default();
            let strike = match by {
                Who::Hero => {
                    format!("{} strikes {} with the {weapon}{aside}.", name(by), name(target))
                }
                Who::Enemy(_) => format!("{} strikes back with the {weapon}{aside}.", name(by)),
            };
            let shield = skirmish.combatant(target).vitals.shield;
            return vec![Tone::Action.says(strike), blow(&name(target), wound, shield, critical)];
        }
        Event::Fell { who } => Tone::Knockout.says(format!("{} falls!", name(who))),
        Event::Swapped { enemies } => {
            let [one, other] = enemies.map(Who::Enemy).map(name);
            Tone::Status.says(format!("{one} and {other} swap weapons."))
        }
        Event::Acted { who, mechanic } => match Deed::of(skirmish, who, mechanic) {
            Deed::Trait => {
                let own = skirmish.trait_of(who).map_or("", |it| &it.name);
                Tone::Status.says(format!("{}!", capitalised(own)))
            }
            Deed::Shot => Tone::Action.says(format!("{} shoots.", name(who))),
            Deed::Blast => Tone::Critical.says(format!("{} explodes!", name(who))),
            Deed::Role => return Vec::new(),
        },
        Event::Hurt { target, wound, .. } => {
            blow(&name(target), wound, skirmish.combatant(target).vitals.shield, false)
        }
        Event::Mended { by, who, health, shield } => {
            let gains = [(health, "health"), (shield, "shield")].into_iter();
            let gains: Vec<_> =
                gains.filter(|it| it.0 > 0).map(|(it, of)| format!("{it} {of}")).collect();
            Tone::Healing.says(match by == who {
                true => format!("{} regains {}.", name(who), gains.join(" and ")),
                false => format!("{} restores {} to {}.", name(by), gains.join(" and "), name(who)),
            })
        }
        Event::Stunned { enemy } => {
            Tone::Status.says(format!("{} is stunned.", name(Who::Enemy(enemy))))
        }
        Event::Staged { who, stat, change } => {
            let (way, now) =
                (if change > 0 { "rises" } else { "falls" }, skirmish.stage(who, stat));
            let now = now.saturating_add(change);
            Tone::Status.says(format!("{}'s {} {way} to {now:+}.", name(who), stat.name()))
        }
        Event::Commanded { command: Command::Wait } => Tone::Action.says("The horde waits."),
        Event::Commanded { command: Command::Order(enemy) } => {
            let order = skirmish.role(enemy).map_or("", |role| &role.order);
            Tone::Status.says(format!("On an order, {} {order}.", name(Who::Enemy(enemy))))
        }
        Event::Recovered { who, health: health @ 1.., .. } => {
            Tone::Healing.says(format!("{} healed {health}.", name(who)))
        }
        Event::Recovered { health: 0, .. }
        | Event::Commanded { command: Command::Swap(_) }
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
    let cause = fight.forfeit.map(|it| format!(" {}", super::forfeit(&fight.names, it)));
    let result = match outcome {
        Outcome::Win(Side::First) => format!("{} wins in {rounds}.", name(fight, Who::Hero)),
        Outcome::Win(Side::Second) => format!("The enemies win in {rounds}."),
        Outcome::Draw => format!("A draw after {rounds}."),
    };
    result + &cause.unwrap_or_default()
}

/// The round that the next step belongs to. A command counts with the round before it.
pub fn round_of(before: &Skirmish) -> u32 {
    before.rounds() + u32::from(!before.awaits_command())
}

pub fn side_name(fight: &SkirmishFight, side: Side) -> String {
    if side == Side::First { name(fight, Who::Hero) } else { "Horde".to_owned() }
}

/// What striking an enemy would bring.
pub fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast { answer: None, splash: 0, unprovoked: 0, .. } => "falls to this blow".to_owned(),
        Forecast { answer: None, splash: 0, unprovoked, .. } => format!("falls, take {unprovoked}"),
        Forecast { answer: None, splash, unprovoked, .. } => {
            format!("falls, others lose {splash}, take {unprovoked}")
        }
        Forecast { answer: Some(_), .. } => exchange(forecast),
    }
}

/// Such as `deal 115, take 27`.
pub fn exchange(forecast: Forecast) -> String {
    format!("deal {}, take {}", dealt(forecast), taken(forecast))
}

/// What the target would lose, and what others would: `85+80`.
pub fn dealt(forecast: Forecast) -> String {
    match forecast.splash {
        0 => forecast.blow.total().to_string(),
        splash => format!("{}+{splash}", forecast.blow.total()),
    }
}

/// All that the hero would lose in the round.
pub fn taken(forecast: Forecast) -> u32 {
    forecast.answer.map_or(0, |answer| answer.total()) + forecast.unprovoked
}

/// A fighter. The name of one enemy among several ends in its number, counted from 1.
pub fn name(fight: &SkirmishFight, who: Who) -> String {
    match who {
        Who::Hero => fight.hero.as_ref().map_or("Hero", |creature| &creature.name).to_owned(),
        Who::Enemy(_) if fight.skirmish().enemies() == 1 => enemy_kind(fight, 0),
        Who::Enemy(number) => format!("{} {}", enemy_kind(fight, number), number + 1),
    }
}

/// An enemy's role, such as `Healer`, or else its kind.
pub fn enemy_kind(fight: &SkirmishFight, number: u8) -> String {
    capitalised(fight.rules().role_of(number).map_or(plain_kind(fight, number), |role| &role.name))
}

/// What kind of creature an enemy is without a role, such as `Goblin`.
pub fn plain_kind(fight: &SkirmishFight, number: u8) -> &'static str {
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
