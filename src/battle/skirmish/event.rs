use super::{Command, Skirmish, Who};
use crate::battle::{Impossible, Outcome, Sink, Wound};
use crate::model::Stat;
use crate::model::limits::MAX_STAGE;

/// The rounds that a stun lasts, counting the one in which it came.
const STUN_ROUNDS: u32 = 2;

/// One thing that happened in a round, or in the commander's turn.
///
/// The events of a round hold every change that it made, so a skirmish can be followed from them alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// `by` struck `target` with the weapon in hand.
    Struck { by: Who, target: Who, wound: Wound, critical: bool },
    /// The weapon in that hand wore down to `thousandths` of a point.
    Worn { who: Who, thousandths: u32 },
    /// The hero took the weapon at that place of the inventory.
    Rotated { held: u8 },
    /// That fighter fell.
    Fell { who: Who },
    /// Two enemies exchanged weapons.
    Swapped { enemies: [u8; 2] },
    /// That fighter regained health, shield or both.
    Recovered { who: Who, health: u32, shield: u32 },
    /// The round is over.
    RoundEnded,
    /// The skirmish is over.
    Ended { outcome: Outcome },
    /// That mechanic of an enemy's role, or of the trait of the hero's weapon, acts. What it does follows.
    Acted { who: Who, mechanic: u8 },
    /// A mechanic of `by`, who may have fallen, hurt `target`, who may be on the same side.
    Hurt { by: Who, target: Who, wound: Wound },
    /// A mechanic of `by` gave that fighter health or shield.
    Mended { by: Who, who: Who, health: u32, shield: u32 },
    /// That enemy is stunned for this round and the next.
    Stunned { enemy: u8 },
    /// That fighter's stat rose or fell by some stages.
    Staged { who: Who, stat: Stat, change: i8 },
    /// The horde's commander took its turn. What came of it follows.
    Commanded { command: Command },
}

impl Skirmish {
    /// Makes the change that an event tells of, without asking the rules or the dice.
    /// This is how a screen shows a round piece by piece, and how a replay outlives the rules.
    pub(crate) fn follow(&mut self, event: Event) -> Result<(), Impossible> {
        if self.outcome.is_some() || !self.admits(event) {
            return Err(Impossible);
        }
        self.happen(event, &mut ());
        Ok(())
    }

    /// Whether followed events have left a state that a whole round could leave.
    pub(crate) fn is_between_rounds(&self) -> bool {
        let stands = |&number: &u8| self.combatant(Who::Enemy(number)).vitals.is_standing();
        self.outcome == self.verdict() && self.living.iter().all(stands)
    }

    /// The one place where a round changes the state. Inlining leaves just the arm that applies.
    #[inline(always)]
    pub(super) fn happen(&mut self, event: Event, sink: &mut (impl Sink<Event> + ?Sized)) {
        match event {
            Event::Struck { target, wound, .. } | Event::Hurt { target, wound, .. } => {
                self.combatant_mut(target).vitals.suffer(wound)
            }
            Event::Worn { who, thousandths } => self.held_weapon_mut(who).thousandths = thousandths,
            Event::Rotated { held } => self.held = held,
            Event::Fell { who: Who::Enemy(number) } => self.living.remove(number),
            Event::Fell { who: Who::Hero } => {}
            Event::Swapped { enemies: [one, other] } => {
                let (one, other) = (Who::Enemy(one), Who::Enemy(other));
                // Word by word: a wider read would stall behind the wear that was just written.
                let (first, second) =
                    (self.held_weapon(one).thousandths, self.held_weapon(other).thousandths);
                (self.held_weapon_mut(one).thousandths, self.held_weapon_mut(other).thousandths) =
                    (second, first);
                let (first, second) =
                    (self.held_weapon(one).packed, self.held_weapon(other).packed);
                (self.held_weapon_mut(one).packed, self.held_weapon_mut(other).packed) =
                    (second, first);
            }
            Event::Recovered { who, health, shield }
            | Event::Mended { who, health, shield, .. } => {
                let vitals = &mut self.combatant_mut(who).vitals;
                vitals.health += health;
                vitals.shield += shield;
            }
            Event::RoundEnded => self.rounds += 1,
            Event::Ended { outcome } => self.outcome = Some(outcome),
            Event::Acted { who, mechanic } => self.spend(who, mechanic),
            Event::Stunned { enemy } => {
                self.marks_mut(Who::Enemy(enemy)).stunned_until =
                    (self.rounds + STUN_ROUNDS) as u16;
            }
            Event::Staged { who, stat, change } => {
                self.marks_mut(who).stages[stat as usize] += change
            }
            Event::Commanded { command } => {
                self.commanded_in = Some(self.rounds);
                if let Command::Order(enemy) = command {
                    self.marks_mut(Who::Enemy(enemy)).has_obeyed = true;
                }
            }
        }
        if !matches!(event, Event::Recovered { health: 0, shield: 0, .. }) {
            sink.report(event);
        }
    }

    /// Whether the event concerns fighters who are there, and keeps every number within its bounds.
    fn admits(&self, event: Event) -> bool {
        let present = |who| match who {
            Who::Hero => true,
            Who::Enemy(number) => self.living.contains(&number),
        };
        let stands = |who| present(who) && self.combatant(who).vitals.is_standing();
        let can_regain = |who, health, shield| {
            stands(who) && {
                let missing = self.combatant(who).missing();
                health <= missing.health && shield <= missing.shield
            }
        };
        let has_traits = self.traits.is_some();
        match event {
            Event::Struck { by, target, wound, .. } => {
                by.side() != target.side()
                    && stands(by)
                    && stands(target)
                    && self.combatant(target).vitals.can_suffer(wound)
            }
            Event::Worn { who, thousandths } => {
                present(who) && thousandths <= self.held_weapon(who).thousandths
            }
            Event::Rotated { held } => held < self.weapons,
            Event::Fell { who } => present(who) && !stands(who),
            Event::Swapped { enemies } => enemies.map(Who::Enemy).into_iter().all(stands),
            Event::Recovered { who, health, shield } => can_regain(who, health, shield),
            Event::RoundEnded => self.rounds < self.numbers.round_limit,
            Event::Ended { outcome } => self.verdict() == Some(outcome),
            Event::Acted { who, mechanic } => {
                self.trait_of(who).is_some_and(|it| usize::from(mechanic) < it.mechanics.len())
            }
            Event::Hurt { by, target, wound } => {
                self.trait_of(by).is_some()
                    && stands(target)
                    && self.combatant(target).vitals.can_suffer(wound)
            }
            Event::Mended { by, who, health, shield } => {
                self.trait_of(by).is_some() && can_regain(who, health, shield)
            }
            Event::Stunned { enemy } => has_traits && stands(Who::Enemy(enemy)),
            Event::Staged { who, stat, change } => {
                let stage = self.stage(who, stat).saturating_add(change);
                has_traits && stands(who) && (-MAX_STAGE..=MAX_STAGE).contains(&stage)
            }
            Event::Commanded { command } => self.check_command(command).is_ok(),
        }
    }
}
