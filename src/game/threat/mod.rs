//! What a side stands to suffer next. It is found by playing on a copy, so every mechanic counts.

#[cfg(test)]
mod tests;

use crate::battle::Dice;
use crate::battle::duel::{Action, Battle, Event, Forecast, Probe};
use crate::model::{Side, Span};

/// What the foe can do about an action.
#[derive(Clone, Copy, Debug)]
pub enum Threat<'a> {
    /// Its most dangerous attack, against the creature with that slot.
    Attack { name: &'a str, target: u8, forecast: Forecast },
    /// It has no attack that it can use and that deals damage.
    Harmless,
    /// It is sure to fall.
    FoeFalls,
    /// The mover's own creature may fall first.
    OwnFalls,
    /// A side has yet to choose who comes in.
    Unsettled,
    /// The mover takes another turn first.
    ExtraTurn,
    /// The turns run out.
    OutOfTurns,
}

/// Dice by which an attack misses, or hits at one place in its range, and nothing else that is left
/// to chance happens.
#[derive(Clone, Copy)]
pub struct Supposing {
    hits: bool,
    roll: f64,
}

impl Supposing {
    pub const NO_LUCK: Self = Self { hits: false, roll: 0.0 };
    /// A hit can be worse than a miss, by its recoil or by what it rouses in the foe.
    const ALL: [Self; 3] = [Self::NO_LUCK, Self::hit(0.0), Self::hit(1.0)];

    /// `roll` runs from 0 for the least damage to 1 for the most.
    pub const fn hit(roll: f64) -> Self {
        Self { hits: true, roll }
    }
}

impl Dice for Supposing {
    fn roll(&mut self, sides: u32) -> u32 {
        sides.saturating_sub(1)
    }

    /// An attack's first roll is the one to hit.
    fn chance(&mut self, percent: u32) -> bool {
        std::mem::take(&mut self.hits) && percent > 0 || percent >= 100
    }

    fn between(&mut self, span: Span) -> u32 {
        (span.low() + (self.roll * f64::from(span.count())) as u32).min(span.high())
    }
}

impl<'a> Threat<'a> {
    /// The worst that the mover has to expect if it takes that action. `None` if it may not.
    pub fn after(battle: &Battle<'a>, action: Action) -> Option<Self> {
        let (side, is_attack) = (battle.mover(), matches!(action, Action::Attack(_)));
        let outcome = |mut dice: Supposing| {
            let (mut trial, mut events) = (*battle, Vec::new());
            trial.apply(action, &mut dice, &mut events).ok()?;
            let is_hurried = events.contains(&Event::Hurried { side });
            Some(match Self::to(&trial, side) {
                Self::Attack { .. } | Self::Harmless if is_hurried => Self::ExtraTurn,
                threat => threat,
            })
        };
        let dice = Supposing::ALL.into_iter().filter(|dice| is_attack || !dice.hits);
        dice.filter_map(outcome).max_by_key(Self::danger)
    }

    /// The threat to a side from the foe's next turn, as things stand.
    pub fn to(battle: &Battle<'a>, side: Side) -> Self {
        let stands = |side| battle.fighter(side).vitals.is_standing();
        if !stands(side) {
            return Self::OwnFalls;
        } else if !stands(!side) {
            return Self::FoeFalls;
        } else if battle.outcome().is_some() {
            return Self::OutOfTurns;
        } else if battle.must_replace() {
            return Self::Unsettled;
        }
        let (battle, target) = (on_turn_of(battle, !side), battle.team(side).active_slot());
        let attack = |&number: &u8| {
            let forecast = battle.forecast(!side, number)?;
            let name = &battle.creature(!side).attacks[usize::from(number)].name;
            let is_harmful = forecast.damage.high() > 0 && forecast.accuracy > 0;
            is_harmful.then_some(Self::Attack { name, target, forecast })
        };
        battle
            .affordable()
            .iter()
            .filter_map(attack)
            .max_by_key(Self::danger)
            .unwrap_or(Self::Harmless)
    }

    /// The chance of a knockout counts before the damage to be expected.
    fn danger(&self) -> (u8, u64, u64) {
        match *self {
            Self::FoeFalls => (0, 0, 0),
            Self::OutOfTurns | Self::ExtraTurn => (1, 0, 0),
            Self::Harmless => (2, 0, 0),
            Self::Unsettled => (3, 0, 0),
            Self::Attack { forecast: Forecast { knockout, damage, accuracy, .. }, .. } => {
                let damage = u64::from(damage.low()) + u64::from(damage.high());
                // The bits of floats that are not negative sort as the floats do.
                (4, knockout.to_bits(), damage * u64::from(accuracy))
            }
            Self::OwnFalls => (5, 0, 0),
        }
    }
}

/// The battle when a side next moves, if nothing happens meanwhile but its rest.
pub fn on_turn_of<'a>(battle: &Battle<'a>, side: Side) -> Battle<'a> {
    let mut later = *battle;
    if side != battle.mover() && !battle.must_replace() {
        let (fighter, slot) = (battle.fighter(side), battle.team(side).active_slot());
        let amount = battle.regain(side).min(battle.creature(side).energy - fighter.energy);
        // Nothing follows the end of a battle, and then there is no turn to come.
        let _ = later.follow(Event::Rested { side, slot, amount });
    }
    later.set_mover(side);
    later
}

/// The battle with that member fighting: as it is, or after coming in.
pub fn with_member_in<'a>(battle: &Battle<'a>, side: Side, slot: u8) -> Battle<'a> {
    let mut trial = *battle;
    if slot == battle.team(side).active_slot() {
        return trial;
    }
    trial.set_mover(side);
    // A switch that the rules bar just now is still worth a forecast.
    let has_come = trial.apply(Action::Switch(slot), &mut { Supposing::NO_LUCK }, &mut ()).is_ok()
        || trial.follow(Event::Switched { side, slot }).is_ok();
    if has_come {
        return trial;
    }
    // It has fallen, or the battle is over.
    let mut probe = Probe::new(battle);
    probe.bring(side, slot.into());
    *probe.battle()
}
