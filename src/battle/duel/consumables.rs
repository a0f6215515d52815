//! What the first side has brought along. Using a consumable is a step, but no turn.

use super::chain::{Cause, Chain, NoLuck};
use super::{Battle, Event};
use crate::model::{Consumable, Side};

impl<'a, const CLASSIC: bool> Battle<'a, CLASSIC> {
    /// The consumables that a side still holds, each with its number. Only the first has any.
    pub fn consumables(&self, side: Side) -> impl Iterator<Item = (u8, &'a Consumable)> {
        (0..).zip(self.setup.consumables()).filter(move |&(number, _)| self.holds(side, number))
    }

    /// Whether the consumable with that number has been used.
    #[inline]
    pub fn has_used(&self, number: u8) -> bool {
        self.position.used.checked_shr(number.into()).is_some_and(|bits| bits & 1 == 1)
    }

    #[inline]
    pub(super) fn holds(&self, side: Side, number: u8) -> bool {
        let is_brought = usize::from(number) < self.setup.consumables().len();
        side == Side::First && is_brought && !self.has_used(number)
    }

    /// What a consumable would do now if every chance of its own came up: each event, with the
    /// chance of the effect behind it. It is empty for one that would do nothing.
    pub(crate) fn preview_use(&self, number: u8) -> Vec<(Event, u32)> {
        let (mut trial, mut preview) = (*self, Vec::new());
        let consumable = self.setup.consumables().get(usize::from(number));
        for &effect in consumable.iter().flat_map(|it| &it.effects).filter(|it| it.chance > 0) {
            let mut events = Vec::new();
            let mut cause = Cause::unnamed(Side::First);
            if trial.cause(effect, &mut cause, &mut Chain::new(&mut NoLuck, &mut events)) {
                preview.extend(events.into_iter().map(|event| (event, effect.chance)));
            }
        }
        preview
    }

    /// No handover follows: the mover keeps its turn, and any claim to the next.
    #[cold]
    pub(super) fn use_consumable(&mut self, number: u8, chain: &mut Chain) {
        let side = self.mover();
        self.tell(Event::Used { side, number }, chain);
        let mut cause = Cause::unnamed(side);
        for &effect in &self.setup.consumables()[usize::from(number)].effects {
            if chain.comes_up(effect.chance) {
                self.cause(effect, &mut cause, chain);
            }
        }
    }
}
