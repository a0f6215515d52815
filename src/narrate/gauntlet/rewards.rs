//! What can be won or bought.

use super::ChoiceWords;
use crate::gauntlet::{Consumable, Modifier, Prize, Rarity, Reward, Run, Stop, TEAM_SIZE};
use crate::model::{Creature, Effect, EffectKind};
use crate::narrate::plural;

pub(super) fn prize(prize: Prize) -> &'static str {
    match prize {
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
    }
}

/// `recruit, attack or relic`, or `1 of 3 recruits`: only one is ever taken.
pub(super) fn prize_list(prizes: &[Prize]) -> String {
    let kinds: Vec<_> = prizes.chunk_by(PartialEq::eq).map(|same| prize(same[0])).collect();
    match &kinds[..] {
        [kind] if prizes.len() > 1 => format!("1 of {}", plural(prizes.len() as u32, kind)),
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => kinds.concat(),
    }
}

/// `rare, Blood`: its rarity, and the build that it serves.
pub fn relic_tag(relic: &Modifier) -> String {
    let rarity = relic.rarity.map_or("relic", |rarity| match rarity {
        Rarity::Starter => "starter",
        Rarity::Common => "common",
        Rarity::Uncommon => "uncommon",
        Rarity::Rare => "rare",
        Rarity::Boss => "boss relic",
        Rarity::Event => "unique",
        Rarity::Curse => "curse",
    });
    if relic.build.is_empty() { rarity.to_owned() } else { format!("{rarity}, {}", relic.build) }
}

pub fn reward(run: &Run, reward: &Reward) -> ChoiceWords {
    let party = run.party();
    match reward {
        Reward::Recruit { creature } => {
            let Creature { health, speed, attacks, .. } = &creature.0;
            let attacks: Vec<_> = attacks.iter().map(|attack| attack.name.as_str()).collect();
            let room = if party.team.len() < TEAM_SIZE { "Joins you" } else { "Replaces one" };
            let figures = format!("{health} health, speed {speed}");
            let words = format!("{room}: {figures}. Knows {}.", attacks.join(", "));
            ChoiceWords::of_creature(creature, words).with_ability(creature).tagged("recruit")
        }
        Reward::Attack { attack } => {
            let words = ChoiceWords::of_attack(attack).tagged("attack");
            ChoiceWords { detail: format!("One learns it: {}.", words.detail), ..words }
        }
        Reward::Weapon { weapon } => {
            let place = match party.spare_weapon() {
                Some(spare) => format!("Replaces your {}", super::weapon(&party.weapons[spare])),
                None => format!("Joins your {}", weapon_names(run)),
            };
            let (tag, does) = match &weapon.special {
                Some(special) => {
                    (format!("weapon, {}", special.name), format!(" {}", special.blurb))
                }
                None => ("weapon".to_owned(), String::new()),
            };
            let detail = format!("Deals {} in skirmishes.{does} {place}.", weapon.damage);
            ChoiceWords::new(&weapon.name, detail).tagged(tag)
        }
        Reward::Relic { relic } => {
            let is_kin = |own: &&Modifier| own.build == relic.build && own.name != relic.name;
            let kin = party.relics.iter().filter(|it| !it.build.is_empty()).filter(is_kin).count();
            let held = if kin > 0 { format!(" +{kin}") } else { String::new() };
            ChoiceWords::new(&relic.name, &relic.text).tagged(relic_tag(relic) + &held)
        }
        Reward::Consumable { consumable } => {
            let detail = consumable.text.clone() + &dose(run, consumable).unwrap_or_default();
            ChoiceWords::new(&consumable.name, detail).tagged("consumable")
        }
        Reward::Gold { amount } => {
            let detail =
                format!("Your purse grows from {} to {}.", party.gold, party.gold + amount);
            ChoiceWords::new(format!("{amount} gold"), detail).tagged("gold")
        }
        Reward::Cleansing { curse } => {
            let relic = party.relics.iter().find(|relic| relic.name == *curse);
            let harm = relic.map_or(".".to_owned(), |relic| format!(": {}", relic.text));
            ChoiceWords::new("Cleanse", format!("Lifts {curse}{harm}")).tagged("service")
        }
        Reward::Sleep { percent } => {
            let total: u32 = party.team.iter().map(|it| it.healed(*percent) - it.health).sum();
            let detail = match total {
                0 => format!("Heals everyone {percent}%, but nobody is hurt."),
                _ => format!("Heals everyone {percent}%: {total} health in all."),
            };
            match run.stop() {
                Some(Stop::Shop) => ChoiceWords::new("Heal", detail).tagged("service"),
                Some(Stop::Camp | Stop::Event) | None => ChoiceWords::new("Sleep", detail),
            }
        }
        Reward::Training { percent } => {
            ChoiceWords::new("Train", format!("One gains {percent}% health and power, for good."))
        }
        Reward::Tempering { percent } => ChoiceWords::new(
            "Temper",
            format!("Your weapons ({}) gain {percent}% damage.", weapon_names(run)),
        ),
    }
}

fn weapon_names(run: &Run) -> String {
    run.party().weapons.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// What the per cent of a consumable comes to in a battle: for the sturdiest member, or against
/// the act's boss.
fn dose(run: &Run, consumable: &Consumable) -> Option<String> {
    let team = run.party().team.iter().map(|member| &member.creature.0);
    let (sturdiest, boss) = (team.max_by_key(|it| it.health), run.boss_stage()?.boss());
    consumable.effects.iter().find_map(|effect| {
        let (creature, percent) = match effect.0 {
            Effect {
                kind: EffectKind::Heal { percent } | EffectKind::Shield { percent }, ..
            } => (sturdiest?, percent),
            Effect { kind: EffectKind::Hurt { percent }, .. } => (boss?, percent),
            _ => return None,
        };
        Some(format!(" {percent}% of {} is {}.", creature.name, creature.health * percent / 100))
    })
}
