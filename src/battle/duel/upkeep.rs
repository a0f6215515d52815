//! What the passing of its own turn does to a side.

use super::chain::Chain;
use super::hooks::Origin;
use super::statuses::Places;
use super::{Affliction, Battle, Event, Harm, Source};
use crate::battle::{Dice, Sink, share};
use crate::model::{EffectKind, Scope, Side, SpecialRule, Trigger};

impl<const CLASSIC: bool> Battle<'_, CLASSIC> {
    /// The statuses that the end of the mover's turn will count down. One that it gains meanwhile
    /// is not among them, so that each lasts its full number of turns.
    #[inline(always)]
    pub(super) fn running_statuses(&self) -> Places {
        Places(if CLASSIC {
            0
        } else {
            self.in_force[self.mover()].statuses.0 & self.setup.statuses.timed.0
        })
    }

    /// A creature that has just come in, and so has not `stayed`, is spared.
    #[inline(always)]
    pub(super) fn upkeep(
        &mut self,
        stayed: bool,
        running: Places,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) {
        let side = self.mover();
        let is_afflicted = self.fighter(side).affliction.turns > 0;
        let has_more = self.team(side).heals_on_bench | (running.0 != 0);
        if has_more | is_afflicted | self.may_have(side, Trigger::TurnEnds) {
            self.end_turn(stayed, running, &mut Chain::new(dice, sink));
        }
    }

    #[inline(never)]
    fn end_turn(&mut self, stayed: bool, running: Places, chain: &mut Chain) {
        let side = self.mover();
        chain.ending = Some(side);
        if self.team(side).heals_on_bench {
            (0..self.size(side)).for_each(|slot| self.heal_on_bench(side, slot, chain));
        }
        if stayed {
            self.suffer_affliction(side, chain);
            self.trigger(side, Trigger::TurnEnds, chain);
        }
        for place in running {
            let counts_for_it = stayed && self.fighter(side).vitals.is_standing();
            if counts_for_it || self.status(place).scope != Scope::Creature {
                self.count_down(side, place, chain);
            }
        }
    }

    fn heal_on_bench(&mut self, side: Side, slot: u8, chain: &mut Chain) {
        let fighter = &self.team(side).fighters[usize::from(slot)];
        let prepared = self.setup.prepared(fighter);
        let mechanics = prepared.mechanics.with(Trigger::Benched.into());
        if mechanics.is_empty() || !self.is_on_bench(side, slot) {
            return;
        }
        let fighter = *fighter;
        for hooked in mechanics.iter().filter(|it| it.hooks.meets(Trigger::Benched)) {
            let source = match hooked.origin {
                Origin::Named(Source::Trait(number)) if fighter.has_spent(number) => continue,
                Origin::Attack(_) => continue,
                Origin::Named(source) => Some(source),
                Origin::Perk => None,
            };
            for effect in &hooked.mechanic.effects {
                if let EffectKind::Heal { percent } = effect.kind
                    && let Some(healed) =
                        self.healing_of(side, slot, share(prepared.creature.health, percent))
                    && chain.comes_up(effect.chance)
                    && chain.extend()
                {
                    source
                        .into_iter()
                        .for_each(|source| chain.report(Event::Acted { side, slot, source }));
                    self.tell(healed, chain);
                }
            }
        }
    }

    fn suffer_affliction(&mut self, side: Side, chain: &mut Chain) {
        let (affliction, health) =
            (self.fighter(side).affliction, self.fighter(side).vitals.health);
        // The blow that wins the battle ends it, so both teams never fall together.
        if affliction.turns == 0 || self.is_beaten(!side) {
            return;
        }
        if self.invoke_rule(side, SpecialRule::Sheltered, chain) {
            self.tell(Event::Afflicted { side, affliction: Affliction::default() }, chain);
        } else {
            let lost = affliction.damage.min(health);
            self.tell(Event::Hurt { side, lost, cause: Harm::Affliction }, chain);
            if lost == health {
                self.tell(Event::Fell { side }, chain);
            }
        }
    }

    fn count_down(&mut self, side: Side, status: u8, chain: &mut Chain) {
        match self.holder(side, status).turns(status) {
            None => return,
            Some(2..) => return self.tell(Event::StatusWaned { side, status }, chain),
            Some(_) => self.expire(side, status, chain),
        }
        if self.status(status).scope == Scope::Field {
            self.expire(!side, status, chain);
        }
        if self.in_force[side].statuses.has(status) {
            self.tell(self.ending(side, status), chain);
        }
    }

    /// Sets off what a status does to a side's active creature as it runs out.
    pub(super) fn expire(&mut self, side: Side, status: u8, chain: &mut Chain) {
        for hooked in
            self.setup.statuses.mechanics[usize::from(status)].with(Trigger::Expires.into())
        {
            if hooked.hooks.meets(Trigger::Expires) && self.felt(side).has(status) {
                self.act(side, hooked, chain);
            }
        }
    }
}
