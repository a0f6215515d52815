//! Lays the events of a round out in time, with the effects that show them.

use crate::battle::Wound;
use crate::battle::skirmish::{Event, Skirmish, Who};
use crate::game::SkirmishFight;
use crate::ui::stage::{Callout, Effect, Timeline};

type Script = Timeline<Event, Who>;

/// The milliseconds from a blow to whatever follows it. Effects overlap, as a round is short.
const BREATH: f32 = 90.0;

/// `skirmish` is the position before the round, which begins after `lead_in` milliseconds.
pub fn write(
    fight: &SkirmishFight,
    mut skirmish: Skirmish,
    events: &[Event],
    lead_in: f32,
) -> Script {
    let mut script = Script::default();
    script.wait(lead_in);
    for &event in events {
        match event {
            Event::Struck { by, target, wound, critical } => {
                if by != Who::Hero {
                    script.wait(BREATH);
                }
                script.cue(by, Effect::Attack { target, kind: None });
                script.wait(Effect::<Who>::FLIGHT);
                let shield = skirmish.combatant(target).vitals.shield;
                // A little shield grows back each round, and showing that break every time would be noise.
                let breaks = wound.absorbed == shield && shield > fight.rules().shield_regain;
                land(&mut script, target, wound, critical, breaks);
            }
            Event::Rotated { .. } => {
                script.wait(BREATH);
                script.cue(Who::Hero, Effect::Rearm);
            }
            Event::Fell { who } => script.cue(who, Effect::Knockout),
            Event::Swapped { enemies } => {
                let [one, other] = enemies.map(Who::Enemy);
                script.wait(BREATH);
                for (catcher, from) in [(one, other), (other, one)] {
                    script.cue(catcher, Effect::Catch { from });
                    script.cue(catcher, Effect::Word("swap".into(), Callout::Status));
                }
            }
            Event::Recovered { who, health, shield }
            | Event::Mended { who, health, shield, .. } => {
                recover(&mut script, who, health, shield)
            }
            Event::Hurt { target, wound, .. } => land(&mut script, target, wound, false, false),
            Event::Acted { .. }
            | Event::Stunned { .. }
            | Event::Staged { .. }
            | Event::Commanded { .. }
            | Event::Worn { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
        script.event(event);
        if skirmish.follow(event).is_err() {
            break;
        }
    }
    script
}

fn land(script: &mut Script, on: Who, wound: Wound, critical: bool, breaks: bool) {
    if wound.lost > 0 {
        script.cue(on, Effect::Impact(None));
    }
    if breaks {
        script.cue(on, Effect::ShieldBreak);
        script.cue(on, Effect::Word("shield broken".into(), Callout::Shield));
    } else if wound.lost == 0 && wound.absorbed > 0 {
        script.cue(on, Effect::ShieldHit);
    }
    if critical {
        script.cue(on, Effect::Critical);
        script.cue(on, Effect::Word("CRITICAL".into(), Callout::Critical));
    }
    let callout = match on {
        _ if critical => Callout::Critical,
        _ if wound.lost == 0 => Callout::Shield,
        Who::Hero => Callout::Harm,
        Who::Enemy(_) => Callout::Damage,
    };
    script.cue(on, Effect::Number(format!("-{}", wound.total()), callout));
}

fn recover(script: &mut Script, who: Who, health: u32, shield: u32) {
    if health > 0 {
        script.cue(who, Effect::Heal);
        script.cue(who, Effect::Word(format!("+{health}"), Callout::Healing));
    }
    if shield > 0 {
        script.cue(who, Effect::Regain);
    }
}
