//! A round in one line, for a watcher who has no time for the whole story.

use super::traits::{self, Deed};
use super::{name, weapon_name};
use crate::battle::skirmish::{Command, Event, Skirmish, Who};
use crate::game::SkirmishFight;
use crate::narrate::{Sentence, Tone, capitalised};

/// What mattered in a round, the most important first, so that a short line can drop the end.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    pub round: u32,
    /// Such as `Sword hits Orc 3 for 115`, `Hero takes 27`.
    pub clauses: Vec<Sentence>,
    /// The same for a narrow place: `Orc 3 -115`, `Hero -27`.
    pub terse: Vec<Sentence>,
}

/// All that a round did to one fighter.
#[derive(Clone, Copy, Default)]
struct Toll {
    taken: u32,
    is_critical: bool,
    has_fallen: bool,
    healed: u32,
}

/// Who did what in a round, besides the two who exchanged blows.
#[derive(Default)]
struct Others {
    blasters: Vec<Who>,
    fallen: Vec<Who>,
    shooters: Vec<Who>,
    mended: Vec<Who>,
    splash: u32,
    /// What befell the target, such as `stunned`.
    states: Vec<String>,
}

/// What a step's events add up to.
#[derive(Default)]
struct Sum {
    hero: Toll,
    target: Toll,
    others: Others,
}

impl Sum {
    fn add(&mut self, event: Event, target: Option<Who>, before: &Skirmish) {
        let Self { hero, target: own, others } = self;
        let toll =
            |who| if who == Who::Hero { Some(hero) } else { (Some(who) == target).then_some(own) };
        match event {
            Event::Struck { target, wound, .. } | Event::Hurt { target, wound, .. } => {
                match toll(target) {
                    Some(toll) => {
                        toll.taken += wound.total();
                        toll.is_critical |= matches!(event, Event::Struck { critical: true, .. });
                    }
                    None => others.splash += wound.total(),
                }
            }
            Event::Fell { who } => match toll(who) {
                Some(toll) => toll.has_fallen = true,
                None => others.fallen.push(who),
            },
            Event::Recovered { who: Who::Hero, health, .. }
            | Event::Mended { who: Who::Hero, health, .. } => {
                self.hero.healed += health;
            }
            Event::Mended { who, .. } => others.mended.push(who),
            Event::Acted { who, mechanic } => match Deed::of(before, who, mechanic) {
                Deed::Blast => others.blasters.push(who),
                Deed::Shot => others.shooters.push(who),
                Deed::Trait | Deed::Role => {}
            },
            Event::Stunned { enemy } if Some(Who::Enemy(enemy)) == target => {
                others.states.push("stunned".into())
            }
            Event::Staged { who, stat, change } if Some(who) == target => {
                others.states.push(traits::stage(stat, change))
            }
            Event::Recovered { .. }
            | Event::Stunned { .. }
            | Event::Staged { .. }
            | Event::Commanded { .. }
            | Event::Worn { .. }
            | Event::Rotated { .. }
            | Event::Swapped { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
    }
}

impl Brief {
    /// A round or a commander's turn. `before` is the skirmish as it stood before its events.
    pub fn of(fight: &SkirmishFight, before: &Skirmish, events: &[Event]) -> Self {
        let target =
            if let [Event::Struck { target, .. }, ..] = *events { Some(target) } else { None };
        let mut sum = Sum::default();
        events.iter().for_each(|&event| sum.add(event, target, before));

        let mut brief =
            Self { round: before.rounds() + u32::from(target.is_some()), ..Self::default() };
        if let Some(target) = target {
            let weapon = capitalised(weapon_name(fight, before, Who::Hero));
            brief.tell_blow(&weapon, &name(fight, target), sum.target, &sum.others.states);
        } else if let [Event::Commanded { command }, ..] = *events {
            brief.tell_command(fight, before, command);
            // The order's own words have told of its shot.
            sum.others.shooters.clear();
        }
        brief.tell_of_hero(&name(fight, Who::Hero), sum.hero);
        brief.tell_of_others(fight, sum.others);
        brief
    }

    fn tell_blow(&mut self, weapon: &str, target: &str, toll: Toll, states: &[String]) {
        let Toll { taken, .. } = toll;
        let (tone, clause, terse) = match toll {
            Toll { has_fallen: true, .. } => {
                (Tone::Healing, format!("fells {target}"), "falls".to_owned())
            }
            Toll { is_critical: true, .. } => {
                (Tone::Critical, format!("crits {target} for {taken}"), format!("-{taken}!"))
            }
            _ => (Tone::Action, format!("hits {target} for {taken}"), format!("-{taken}")),
        };
        let states = states.first().map(|state| format!(" ({state})")).unwrap_or_default();
        self.add(tone, format!("{weapon} {clause}{states}"), format!("{target} {terse}"));
    }

    fn tell_command(&mut self, fight: &SkirmishFight, before: &Skirmish, command: Command) {
        let name = |enemy| name(fight, Who::Enemy(enemy));
        let (clause, terse) = match command {
            Command::Wait => ("The horde waits".to_owned(), "Horde waits".to_owned()),
            Command::Swap([one, other]) => (
                format!("{} and {} swap weapons", name(one), name(other)),
                format!("{} and {} swap", one + 1, other + 1),
            ),
            Command::Order(enemy) => {
                let order = before.role(enemy).map_or("", |role| &role.order);
                (format!("{} {order}", name(enemy)), format!("Order to {}", name(enemy)))
            }
        };
        self.add(Tone::Status, clause, terse);
    }

    fn tell_of_hero(&mut self, hero: &str, Toll { taken, is_critical, has_fallen, healed }: Toll) {
        let mut tell = |tone, clause: String, terse: String| {
            self.add(tone, format!("{hero} {clause}"), format!("{hero} {terse}"));
        };
        if has_fallen {
            tell(Tone::Knockout, format!("takes {taken} and falls"), "falls".to_owned());
        } else if is_critical {
            tell(Tone::Critical, format!("takes a critical {taken}"), format!("-{taken}!"));
        } else if taken > 0 {
            tell(Tone::Damage, format!("takes {taken}"), format!("-{taken}"));
        }
        if healed > 0 {
            tell(Tone::Healing, format!("heals {healed}"), format!("+{healed}"));
        }
    }

    fn tell_of_others(&mut self, fight: &SkirmishFight, others: Others) {
        let Others { blasters, fallen, shooters, mended, splash, .. } = others;
        let splash = (splash > 0 && fallen.is_empty()).then(|| format!("others lose {splash}"));
        let group = |mut who: Vec<Who>, one: &str, many: &str| {
            who.dedup();
            match who[..] {
                [] => None,
                [who] => Some(format!("{} {one}", name(fight, who))),
                _ => Some(format!("{} {many}", who.len())),
            }
        };
        for (tone, clause) in [
            (Tone::Critical, group(blasters, "explodes", "explode")),
            (Tone::Healing, group(fallen, "falls", "others fall")),
            (Tone::Action, splash),
            (Tone::Status, group(mended, "is healed", "are healed")),
            (Tone::Miss, group(shooters, "shoots", "shots")),
        ] {
            clause.into_iter().for_each(|clause| self.add(tone, clause.clone(), clause));
        }
    }

    fn add(&mut self, tone: Tone, clause: String, terse: String) {
        self.clauses.push(tone.says(clause));
        self.terse.push(tone.says(terse));
    }

    /// The whole of it as plain text.
    pub fn line(&self) -> String {
        let clauses: Vec<_> = self.clauses.iter().map(|clause| clause.text.as_str()).collect();
        clauses.join(", ") + "."
    }
}
