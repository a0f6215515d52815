//! What each event looks like.

use super::Script;
use crate::battle::Wound;
use crate::battle::duel::{Event, Harm, Source, Stun};
use crate::model::{Factor, Side, Status, StatusId};
use crate::narrate::duel::{affliction_name, consumable_name, is_spare_cure, limit_reached};
use crate::ui::stage::{Callout, Effect};

impl Script<'_> {
    /// Whom an event is seen on, and how.
    pub(super) fn effects(
        &mut self,
        earlier: &[Event],
        event: Event,
    ) -> Option<(Side, Vec<Effect<Side>>)> {
        use Effect::Number;
        let word = |text: &str, callout| Effect::Word(text.to_owned(), callout);
        Some(match event {
            Event::Attacked { side, attack, .. } => {
                let attack = self.battle.creature(side).attacks.get(usize::from(attack))?;
                self.attack_kind = attack.kind;
                let aimed = Effect::Attack { target: !side, kind: attack.kind };
                (side, vec![if attack.is_hostile() { aimed } else { Effect::Focus(attack.kind) }])
            }
            Event::Exhausted { side, .. } | Event::Passed { side } => {
                (side, vec![Effect::Exhaustion, word("no energy", Callout::Energy)])
            }
            Event::Guarded { side } => (side, vec![Effect::Guard]),
            Event::Used { side, number } => {
                let name = consumable_name(&self.battle, number).to_owned();
                (side, vec![Effect::Focus(None), Effect::Name(name)])
            }
            Event::Switched { side, .. } => (side, vec![Effect::Enter]),
            Event::Missed { side } => {
                (!side, vec![Effect::Dodge, Number("MISS".into(), Callout::Faint)])
            }
            Event::Hit { side, factor: Factor::IMMUNE, .. } => {
                (side, vec![Effect::Immune, word("immune", Callout::Faint)])
            }
            Event::Hit { side, wound, factor, critical } => {
                (side, self.blow(side, wound, factor, critical))
            }
            Event::Hurt { side, lost, cause } => (side, self.harm(side, lost, cause)),
            Event::Healed { side, slot, amount }
                if slot == self.battle.team(side).active_slot() =>
            {
                (side, vec![Effect::Heal, Number(format!("+{amount}"), Callout::Healing)])
            }
            Event::Shielded { side, amount } => {
                (side, vec![Effect::ShieldUp, word(&format!("shield +{amount}"), Callout::Shield)])
            }
            Event::Energised { side, amount } => {
                (side, vec![Effect::Energise, word(&format!("energy +{amount}"), Callout::Energy)])
            }
            Event::Drained { side, lost, .. } => (
                side,
                vec![
                    Effect::Drain { to: !side },
                    word(&format!("energy -{lost}"), Callout::Energy),
                ],
            ),
            Event::Afflicted { side, affliction } if affliction.turns == 0 => {
                let cured = affliction_name(self.battle.fighter(side).affliction);
                (side, vec![word(&format!("{cured} cured"), Callout::Healing)])
            }
            Event::Afflicted { side, affliction } => (
                side,
                vec![
                    Effect::Affliction(affliction.kind),
                    word(affliction_name(affliction), Callout::Status),
                ],
            ),
            Event::StunChanged { side, stun: Stun::Stunned } => {
                let look = self.battle.setup().rules().status(StatusId::STUN)?.look;
                (side, vec![Effect::Arrival(look), word("stunned", Callout::Critical)])
            }
            Event::Staged { side, stat, change } => {
                let (effect, callout) = if change > 0 {
                    (Effect::Raise, Callout::Healing)
                } else {
                    (Effect::Lower, Callout::Harm)
                };
                (side, vec![effect, word(&format!("{} {change:+}", stat.name()), callout)])
            }
            Event::Unaffected { side } if is_spare_cure(&self.battle, earlier, side) => {
                return None;
            }
            Event::Unaffected { side } => {
                let limit = limit_reached(&self.battle, earlier, side);
                (side, vec![word(limit.as_deref().unwrap_or("unaffected"), Callout::Faint)])
            }
            Event::Fell { side } => (side, vec![Effect::Knockout]),
            Event::StatusGained { side, status } => {
                let Status { name, look, .. } = self.status(status)?;
                (side, vec![Effect::Arrival(*look), word(name, Callout::Status)])
            }
            Event::StatusEnded { side, status } => {
                (side, vec![word(&format!("{} ends", self.status(status)?.name), Callout::Faint)])
            }
            Event::Disarmed { side, .. } => (side, vec![word("item lost", Callout::Harm)]),
            Event::Leaving { side } => (side, vec![word("slips away", Callout::Energy)]),
            Event::Hurried { side } => (side, vec![word("extra turn", Callout::Energy)]),
            Event::Healed { .. }
            | Event::Acted { .. }
            | Event::Spent { .. }
            | Event::StatusWaned { .. }
            | Event::StunChanged { stun: Stun::Wary | Stun::Free, .. }
            | Event::Rested { .. }
            | Event::Fatigued
            | Event::Handover { .. }
            | Event::Ended { .. } => return None,
        })
    }

    fn blow(&self, side: Side, wound: Wound, factor: Factor, critical: bool) -> Vec<Effect<Side>> {
        let shield = self.battle.fighter(side).vitals.shield;
        let mut effects = Vec::new();
        if wound.total() > 0 {
            effects.push(Effect::Impact(self.attack_kind));
        }
        if wound.absorbed > 0 && wound.absorbed < shield {
            effects.push(Effect::ShieldHit);
        } else if wound.absorbed > 0 {
            effects.extend([
                Effect::ShieldBreak,
                Effect::Word("shield broke".into(), Callout::Shield),
            ]);
        }
        if factor > Factor::NEUTRAL {
            effects.extend([
                Effect::WeakSpot,
                Effect::Word(format!("weak spot ×{factor}"), Callout::Harm),
            ]);
        } else if factor < Factor::NEUTRAL {
            effects.push(Effect::Word(format!("resisted ×{factor}"), Callout::Faint));
        }
        if critical {
            effects.extend([Effect::Critical, Effect::Word("CRITICAL!".into(), Callout::Critical)]);
        }
        let (amount, callout) = match wound.lost {
            0 if wound.absorbed > 0 => (wound.absorbed, Callout::Shield),
            0 => (0, Callout::Faint),
            lost => (lost, if critical { Callout::Critical } else { Callout::Damage }),
        };
        effects.push(Effect::Number(amount.to_string(), callout));
        effects
    }

    fn harm(&self, side: Side, lost: u32, cause: Harm) -> Vec<Effect<Side>> {
        let affliction = self.battle.fighter(side).affliction;
        let (effect, name) = match cause {
            Harm::Recoil if self.cause.is_none() => (Effect::Recoil, "recoil"),
            Harm::Thorns if self.cause.is_none() => (Effect::Recoil, "thorns"),
            // Its cause has been named.
            Harm::Recoil | Harm::Thorns | Harm::Effect => {
                let status = match self.cause {
                    Some(Source::Status(place)) => self.status(place),
                    Some(Source::Trait(_)) | None => None,
                };
                let effect = status.map_or(Effect::Recoil, |status| Effect::Flare(status.look));
                return vec![effect, Effect::Number(lost.to_string(), Callout::Harm)];
            }
            Harm::Affliction => (Effect::Affliction(affliction.kind), affliction_name(affliction)),
        };
        vec![
            effect,
            Effect::Number(lost.to_string(), Callout::Harm),
            Effect::Word(name.into(), Callout::Status),
        ]
    }
}
