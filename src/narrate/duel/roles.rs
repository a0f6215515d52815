//! What part a trait or a status played. Its event says only that it acted.

use std::cmp::Ordering;

use crate::battle::duel::{Battle, Event, Source};
use crate::model::{EffectKind, Factor, Mechanic, Quantity, Side, SpecialRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It brought about the next event.
    Causes,
    /// It kept something from happening to its owner.
    Protects,
    /// It made the blow harder.
    Boosts,
    /// It made the blow softer.
    Softens,
    /// It made the attack likelier to miss, and it missed.
    Spoils,
    /// It took the blow through a shield.
    Pierces,
    /// It left its owner standing.
    Saves,
    /// It bore on a blow that came out the same without it, as one at the cap does.
    Idle,
}

/// The role of the [`Event::Acted`] at `place` among the events of one action, from the battle as
/// it stood before that action.
pub fn role(start: &Battle, events: &[Event], place: usize) -> Option<Role> {
    let Event::Acted { side, slot, source } = *events.get(place)? else { return None };
    let mechanics = match source {
        Source::Trait(number) => {
            &start.members(side).nth(slot.into())?.traits.get(usize::from(number))?.mechanics
        }
        Source::Status(at) => &start.setup().rules().statuses().get(usize::from(at))?.mechanics,
    };
    if let Some(landing) = landing(events).filter(|&landing| place < landing) {
        return in_attack(start, events[0], events[landing], (side, source), mechanics);
    }
    let causes = events.get(place + 1).is_some_and(|&next| {
        next == Event::Unaffected { side } || effects(mechanics).any(|kind| can_bring(kind, next))
    });
    let is_guard =
        matches!(events[0], Event::Guarded { .. }) && changes(mechanics, Quantity::GuardShield);
    Some(if causes || is_guard { Role::Causes } else { Role::Protects })
}

/// Whether an effect is told by such an event.
fn can_bring(kind: EffectKind, event: Event) -> bool {
    use EffectKind::*;
    match kind {
        Heal { .. } | Leech { .. } => matches!(event, Event::Healed { .. }),
        Shield { .. } => matches!(event, Event::Shielded { .. }),
        Drain { .. } => matches!(event, Event::Drained { .. }),
        Energise { .. } => matches!(event, Event::Energised { .. }),
        Afflict { .. } => matches!(event, Event::Afflicted { .. }),
        Recoil { .. } | Hurt { .. } => matches!(event, Event::Hurt { .. }),
        Raise { .. } | Lower { .. } | Reset => matches!(event, Event::Staged { .. }),
        Stun | Inflict { .. } | Gain { .. } => {
            matches!(event, Event::StatusGained { .. } | Event::StunChanged { .. })
        }
        Cure { .. } | Sweep => matches!(
            event,
            Event::StatusEnded { .. } | Event::StunChanged { .. } | Event::Afflicted { .. }
        ),
        Disarm => matches!(event, Event::Disarmed { .. }),
        Switch => matches!(event, Event::Leaving { .. }),
        Priority => matches!(event, Event::Hurried { .. }),
        Strike { .. } | Scale { .. } | Add { .. } | Rule { .. } | Resist { .. } => false,
    }
}

/// The place of the event in which the action's attack hits or misses.
pub(super) fn landing(events: &[Event]) -> Option<usize> {
    events.iter().position(|event| matches!(event, Event::Hit { .. } | Event::Missed { .. }))
}

/// The rules are asked what the attack would be without the source.
fn in_attack(
    start: &Battle,
    attacked: Event,
    landed: Event,
    (side, source): (Side, Source),
    mechanics: &[Mechanic],
) -> Option<Role> {
    let Event::Attacked { side: user, attack, .. } = attacked else { return None };
    let Event::Hit { wound, factor, critical, .. } = landed else { return Some(Role::Spoils) };
    let mut without = *start;
    let removal = match source {
        Source::Trait(number) => Event::Spent { side, number },
        Source::Status(status) => Event::StatusEnded { side, status },
    };
    without.follow(removal).ok()?;
    let strength = |battle: &Battle| {
        battle
            .expected_damage(user, attack)
            .checked_div(battle.forecast(user, attack)?.accuracy.into())
    };
    let target = start.fighter(!user).vitals;
    let has_rule = |rule| effects(mechanics).any(|it| it == EffectKind::Rule { rule });
    let is_saved =
        side != user && wound.lost + 1 == target.health && has_rule(SpecialRule::Endures);
    Some(match strength(start).cmp(&strength(&without)) {
        _ if factor == Factor::IMMUNE => Role::Causes,
        _ if is_saved => Role::Saves,
        _ if side == user && target.shield > 0 && has_rule(SpecialRule::Pierces) => Role::Pierces,
        Ordering::Greater => Role::Boosts,
        Ordering::Less => Role::Softens,
        Ordering::Equal if critical && changes(mechanics, Quantity::Critical) => Role::Boosts,
        Ordering::Equal => Role::Idle,
    })
}

fn effects(mechanics: &[Mechanic]) -> impl Iterator<Item = EffectKind> {
    mechanics.iter().flat_map(|it| &it.effects).map(|effect| effect.kind)
}

fn changes(mechanics: &[Mechanic], quantity: Quantity) -> bool {
    effects(mechanics).any(|it| {
        matches!(it, EffectKind::Scale { what, .. } | EffectKind::Add { what, .. } if what == quantity)
    })
}
