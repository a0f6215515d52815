//! A round in one line, for a watcher who has no time for the whole story.

use super::{name, weapon_name};
use crate::battle::skirmish::{Event, Skirmish, Who};
use crate::game::{SkirmishFight, SkirmishStep};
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

impl Toll {
    fn of(me: Who, events: &[Event]) -> Self {
        let mut toll = Self::default();
        for &event in events {
            match event {
                Event::Struck { target, wound, critical, .. } if target == me => {
                    toll.taken += wound.total();
                    toll.is_critical |= critical;
                }
                Event::Fell { who } => toll.has_fallen |= who == me,
                Event::Hurt { target, wound, .. } if target == me => toll.taken += wound.total(),
                Event::Recovered { who, health, .. } | Event::Mended { who, health, .. }
                    if who == me =>
                {
                    toll.healed += health
                }
                Event::Struck { .. }
                | Event::Acted { .. }
                | Event::Hurt { .. }
                | Event::Mended { .. }
                | Event::Stunned { .. }
                | Event::Staged { .. }
                | Event::Commanded { .. }
                | Event::Recovered { .. }
                | Event::Worn { .. }
                | Event::Rotated { .. }
                | Event::Swapped { .. }
                | Event::RoundEnded
                | Event::Ended { .. } => {}
            }
        }
        toll
    }
}

impl Brief {
    /// `before` is the skirmish as it stood before the round.
    pub fn of(fight: &SkirmishFight, before: &Skirmish, step: &SkirmishStep) -> Self {
        let mut brief = Self { round: before.rounds() + 1, ..Self::default() };
        let (target, weapon) = (Who::Enemy(step.action), weapon_name(fight, before, Who::Hero));
        brief.tell_blow(&capitalised(weapon), &name(fight, target), Toll::of(target, &step.events));
        brief.tell_of_hero(&name(fight, Who::Hero), Toll::of(Who::Hero, &step.events));
        brief
    }

    fn tell_blow(&mut self, weapon: &str, target: &str, toll: Toll) {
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
        self.add(tone, format!("{weapon} {clause}"), format!("{target} {terse}"));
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
