//! Lays the events of a round out in time, with the effects that show them.

use crate::battle::Wound;
use crate::battle::skirmish::{Command, Event, Skirmish, Who};
use crate::game::SkirmishFight;
use crate::model::{Look, Quantity, Type};
use crate::narrate::skirmish::traits::{self, Deed};
use crate::ui::stage::{Callout, Effect, Timeline};

/// The milliseconds from a blow to whatever follows it. Effects overlap, as a round is short.
const BREATH: f32 = 90.0;
/// How many deeds of a round take their own time. Any more happen at once, as a volley does.
const MOST_PAUSES: u32 = 3;

struct Script<'a> {
    timeline: Timeline<Event, Who>,
    fight: &'a SkirmishFight,
    /// The position before the event that is being written.
    skirmish: Skirmish,
    deeds: u32,
}

/// `skirmish` is the position before the round, which begins after `lead_in` milliseconds.
pub fn write(
    fight: &SkirmishFight,
    skirmish: Skirmish,
    events: &[Event],
    lead_in: f32,
) -> Timeline<Event, Who> {
    let mut script = Script { timeline: Timeline::default(), fight, skirmish, deeds: 0 };
    script.timeline.wait(lead_in);
    for &event in events {
        script.show(event);
        script.timeline.event(event);
        if script.skirmish.follow(event).is_err() {
            break;
        }
    }
    script.timeline
}

impl Script<'_> {
    fn show(&mut self, event: Event) {
        match event {
            Event::Struck { by, target, wound, critical } => {
                self.swing(by, target, wound);
                self.land(target, wound, critical, None);
            }
            Event::Rotated { .. } => {
                self.timeline.wait(BREATH);
                self.cue(Who::Hero, Effect::Rearm);
            }
            Event::Fell { who } => self.cue(who, Effect::Knockout),
            Event::Swapped { enemies } => {
                let [one, other] = enemies.map(Who::Enemy);
                self.timeline.wait(BREATH);
                for (catcher, from) in [(one, other), (other, one)] {
                    self.cue(catcher, Effect::Catch { from });
                    self.say(catcher, "swap", Callout::Status);
                }
            }
            Event::Recovered { who, health, shield } => self.recover(who, health, shield),
            Event::Acted { who, mechanic } => {
                self.act(who, Deed::of(&self.skirmish, who, mechanic))
            }
            Event::Hurt { by, target, wound } => self.hurt(by, target, wound),
            Event::Mended { by, who, health, shield } => {
                if by != who {
                    self.cue(by, Effect::Gift { to: who });
                }
                if shield > 0 {
                    self.cue(who, Effect::ShieldUp);
                }
                self.recover(who, health, 0);
            }
            Event::Stunned { enemy } => self.cue(Who::Enemy(enemy), Effect::Flare(Look::Stars)),
            Event::Staged { who, stat, change } => {
                self.cue(who, if change > 0 { Effect::Raise } else { Effect::Lower });
                self.say(who, traits::stage(stat, change), Callout::Status);
            }
            Event::Commanded { command: Command::Order(enemy) } => {
                self.cue(Who::Enemy(enemy), Effect::Focus(None));
                self.say(Who::Enemy(enemy), "order", Callout::Critical);
                self.timeline.wait(BREATH);
            }
            Event::Commanded { command: Command::Wait | Command::Swap(_) }
            | Event::Worn { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
    }

    fn cue(&mut self, on: Who, effect: Effect<Who>) {
        self.timeline.cue(on, effect);
    }

    fn say(&mut self, on: Who, words: impl Into<String>, callout: Callout) {
        self.cue(on, Effect::Word(words.into(), callout));
    }

    fn name_trait(&mut self, who: Who) {
        if let Some(own) = self.skirmish.trait_of(who) {
            self.cue(who, Effect::Name(own.name.clone()));
        }
    }

    /// A strike up to its landing, with whatever makes it harder or softer than its weapon.
    fn swing(&mut self, by: Who, target: Who, wound: Wound) {
        let swayer = |who, what| match who {
            Who::Enemy(enemy) => self.skirmish.swayed_by(enemy, what).map(Who::Enemy),
            Who::Hero => None,
        };
        let (captain, guardian) =
            (swayer(by, Quantity::Damage), swayer(target, Quantity::DamageTaken));
        if by != Who::Hero {
            self.timeline.wait(BREATH);
        } else if traits::pierces(&self.skirmish, target, wound)
            || self.skirmish.damage(by, target) > self.skirmish.held_weapon(by).damage()
        {
            self.name_trait(by);
        }
        if let Some(captain) = captain {
            self.cue(captain, Effect::Raise);
        }
        if let Some(guardian) = guardian {
            self.cue(guardian, Effect::Guard);
            self.say(target, "covered", Callout::Shield);
        }
        self.cue(by, Effect::Attack { target, kind: None });
        self.timeline.wait(Effect::<Who>::FLIGHT);
    }

    fn act(&mut self, who: Who, deed: Deed) {
        let (effect, pause) = match deed {
            Deed::Trait => return self.name_trait(who),
            Deed::Shot => (Effect::Arrow { target: Who::Hero }, Effect::<Who>::FLIGHT),
            Deed::Blast => (Effect::Blast, BREATH),
            Deed::Role => (Effect::Focus(None), BREATH),
        };
        self.cue(who, effect);
        self.deeds += 1;
        if self.deeds <= MOST_PAUSES {
            self.timeline.wait(pause);
        }
    }

    /// The hero's weapon cuts, the fallen burn, and anything else is a plain hit.
    fn hurt(&mut self, by: Who, target: Who, wound: Wound) {
        let kind = match by {
            Who::Hero => Some(Type::Steel),
            Who::Enemy(_) if self.skirmish.combatant(by).vitals.is_standing() => None,
            Who::Enemy(_) => Some(Type::Fire),
        };
        if target == Who::Hero {
            return self.land(target, wound, false, kind);
        }
        // Enemies stand too close together for large numbers.
        self.cue(target, Effect::Impact(kind));
        self.say(target, format!("-{}", wound.total()), Callout::Damage);
    }

    fn land(&mut self, on: Who, wound: Wound, critical: bool, kind: Option<Type>) {
        let shield = self.skirmish.combatant(on).vitals.shield;
        if wound.lost > 0 {
            self.cue(on, Effect::Impact(kind));
        }
        // A little shield grows back each round, and showing that break every time would be noise.
        if wound.absorbed == shield && shield > self.fight.rules().shield_regain {
            self.cue(on, Effect::ShieldBreak);
            self.say(on, "shield broken", Callout::Shield);
        } else if wound.lost == 0 && wound.absorbed > 0 {
            self.cue(on, Effect::ShieldHit);
        }
        if critical {
            self.cue(on, Effect::Critical);
            self.say(on, "CRITICAL", Callout::Critical);
        }
        let callout = match on {
            _ if critical => Callout::Critical,
            _ if wound.lost == 0 => Callout::Shield,
            Who::Hero => Callout::Harm,
            Who::Enemy(_) => Callout::Damage,
        };
        self.cue(on, Effect::Number(format!("-{}", wound.total()), callout));
    }

    fn recover(&mut self, who: Who, health: u32, shield: u32) {
        if health > 0 {
            self.cue(who, Effect::Heal);
            self.say(who, format!("+{health}"), Callout::Healing);
        }
        if shield > 0 {
            self.cue(who, Effect::Regain);
        }
    }
}
