//! What an action brings besides its damage, read from its events.

use crate::battle::duel::{Action, Battle, Event, Harm, Holder, Stun};
use crate::model::{Scope, Side, Stat, Status, Trigger};

/// What things weigh, in full healths of a creature.
const STAGE: f64 = 0.17;
const STATUS: f64 = 0.22;
const COUNTDOWN: f64 = 0.5;
const TURN: f64 = 0.3;
const FULL_ENERGY: f64 = 0.35;

/// A change to the creature that fights for `side`.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub side: Side,
    pub slot: u8,
    pub change: Change,
    /// The ability, item or status that causes it, if one does.
    pub source: Option<String>,
    /// What it is worth to the mover, in full healths.
    pub worth: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Healed(u32),
    Hurt(u32),
    Shielded(u32),
    Energised(u32),
    Drained(u32),
    Staged(Stat, i8),
    /// It loses these stages by leaving.
    Unstaged(Stat, i8),
    Gains(String, Scope),
    Sheds(String),
    Stunned,
    Afflicted,
    Disarmed,
    Leaves,
    MovesAgain,
}

impl Consequence {
    /// Whether the other is the same thing, be it more or less of it.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_same = match (&self.change, &other.change) {
            (Change::Staged(one, by), Change::Staged(other, other_by)) => {
                one == other && by.signum() == other_by.signum()
            }
            (Change::Gains(..) | Change::Sheds(_) | Change::Unstaged(..), _) => {
                return self.change == other.change && self.side == other.side;
            }
            (one, other) => std::mem::discriminant(one) == std::mem::discriminant(other),
        };
        is_same && self.side == other.side && self.source == other.source
    }
}

pub(super) fn consequences(battle: &Battle, action: Action, events: &[Event]) -> Vec<Consequence> {
    let (mover, mut now, mut all) = (battle.mover(), *battle, Vec::new());
    let mut add = |now: &Battle, (side, change, worth): (Side, Change, f64), source| {
        let (slot, worth) =
            (now.team(side).active_slot(), if side == mover { worth } else { -worth });
        all.push(Consequence { side, slot, change, source, worth });
    };
    if matches!(action, Action::Switch(_)) && !battle.must_replace() {
        left_behind(battle).into_iter().for_each(|change| add(battle, change, None));
    }
    let mut source = None;
    for &event in events {
        // A guard's own shield and energy are weighed as the guard.
        let is_guard = matches!(event, Event::Shielded { .. } | Event::Energised { .. })
            && action == Action::Guard;
        if let Some(change) = change_of(&now, event).filter(|_| !is_guard) {
            add(&now, change, source);
        }
        source = match event {
            Event::Acted { side, slot, source } => now.source_name(side, slot, source),
            _ => None,
        }
        .map(str::to_owned);
        if now.follow(event).is_err() {
            break;
        }
    }
    all
}

/// What the mover's creature loses by a switch, of which no event tells.
fn left_behind(battle: &Battle) -> Vec<(Side, Change, f64)> {
    let side = battle.mover();
    let stages = Stat::ALL.iter().map(|&stat| (stat, battle.fighter(side).stage(stat)));
    let stages = stages.filter(|&(_, stage)| stage != 0);
    let stages =
        stages.map(|(stat, by)| (side, Change::Unstaged(stat, by), -stage_worth(stat, by)));
    // A stun passes with the turn, whatever is done in it.
    let held = battle.statuses(Holder::Creature(side, battle.team(side).active_slot()));
    let ended = held.map(|held| held.status).filter(|it| it.ends_on_switch && !it.id.is_standard());
    let ended = ended.map(|it| (side, Change::Sheds(it.name.clone()), -status_worth(it)));
    stages.chain(ended).collect()
}

/// Whose creature an event changes, how, and what that is worth to it.
fn change_of(battle: &Battle, event: Event) -> Option<(Side, Change, f64)> {
    let health = |side, amount| f64::from(amount) / f64::from(battle.creature(side).health);
    let energy = |side, amount| {
        FULL_ENERGY * f64::from(amount) / f64::from(battle.creature(side).energy.max(1))
    };
    let status = |place| battle.setup().rules().statuses().get(usize::from(place));
    Some(match event {
        Event::Healed { side, slot, amount } if slot == battle.team(side).active_slot() => {
            (side, Change::Healed(amount), health(side, amount))
        }
        Event::Hurt { side, lost, cause } if cause != Harm::Affliction => {
            (side, Change::Hurt(lost), -health(side, lost))
        }
        Event::Shielded { side, amount } => (side, Change::Shielded(amount), health(side, amount)),
        Event::Energised { side, amount } => {
            (side, Change::Energised(amount), energy(side, amount))
        }
        Event::Drained { side, lost, .. } => (side, Change::Drained(lost), -energy(side, lost)),
        Event::Staged { side, stat, change } => {
            (side, Change::Staged(stat, change), stage_worth(stat, change))
        }
        Event::StatusGained { side, status: place } => {
            let status = status(place)?;
            // The field is everyone's, so it is taken to suit whoever brings it.
            let worth = if status.scope == Scope::Field { STATUS } else { status_worth(status) };
            (side, Change::Gains(status.name.clone(), status.scope), worth)
        }
        Event::StatusEnded { side, status: place } => {
            let status = status(place).filter(|status| status.scope != Scope::Field)?;
            (side, Change::Sheds(status.name.clone()), -status_worth(status))
        }
        Event::StunChanged { side, stun: Stun::Stunned } => (side, Change::Stunned, -TURN),
        Event::Afflicted { side, affliction } if affliction.turns > 0 => {
            (side, Change::Afflicted, -STATUS)
        }
        Event::Disarmed { side, .. } => (side, Change::Disarmed, -STAGE),
        Event::Leaving { side } => (side, Change::Leaves, STATUS),
        Event::Hurried { side } => (side, Change::MovesAgain, TURN),
        Event::Healed { .. }
        | Event::Hurt { .. }
        | Event::StunChanged { .. }
        | Event::Afflicted { .. }
        | Event::Attacked { .. }
        | Event::Exhausted { .. }
        | Event::Passed { .. }
        | Event::Guarded { .. }
        | Event::Switched { .. }
        | Event::Missed { .. }
        | Event::Hit { .. }
        | Event::Rested { .. }
        | Event::Unaffected { .. }
        | Event::Fell { .. }
        | Event::Fatigued
        | Event::Handover { .. }
        | Event::Ended { .. }
        | Event::Acted { .. }
        | Event::Spent { .. }
        | Event::StatusWaned { .. }
        | Event::Used { .. } => return None,
    })
}

/// Speed counts only after a knockout.
fn stage_worth(stat: Stat, stages: i8) -> f64 {
    f64::from(stages) * if stat == Stat::Speed { STAGE / 4.0 } else { STAGE }
}

fn status_worth(status: &Status) -> f64 {
    let counts_down = status.mechanics.iter().any(|it| it.when == Trigger::Expires);
    (if counts_down { COUNTDOWN } else { STATUS }) * if status.helpful { 1.0 } else { -1.0 }
}
