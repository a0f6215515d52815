//! Strikes among roles and weapon traits, and the mechanics that they set off.

use std::ops::Range;

use super::traits::Traits;
use super::{Event, Skirmish, Who};
use crate::battle::{CRITICAL_FACTOR, Dice, Sink, Wound, share};
use crate::model::limits::{MAX_SKIRMISH_CHAIN, MAX_STAGE};
use crate::model::{Effect, EffectKind, Reach, Stat, Switch, Trigger};

/// One round or one order under way. It is not generic, so that these rules are compiled once.
pub(super) struct Chain<'a> {
    skirmish: &'a mut Skirmish,
    traits: &'a Traits,
    dice: &'a mut dyn Dice,
    sink: &'a mut dyn Sink<Event>,
    /// The enemy that is the hero's foe.
    target: u8,
    /// What the last strike took, and whether it was critical.
    blow: (Wound, bool),
    /// How many more events mechanics may cause.
    room: u32,
}

impl Skirmish {
    /// Runs `play` on a chain in which that enemy is the hero's foe.
    pub(super) fn chain(
        &mut self,
        target: u8,
        dice: &mut dyn Dice,
        sink: &mut dyn Sink<Event>,
        play: fn(&mut Chain),
    ) {
        let traits = self.traits.clone();
        let traits = traits.as_deref().unwrap_or(Traits::NONE);
        let (blow, room) = (Default::default(), MAX_SKIRMISH_CHAIN);
        play(&mut Chain { skirmish: self, traits, dice, sink, target, blow, room });
    }
}

impl Chain<'_> {
    /// The hero's strike, rotation, the answer, and what each fighter does as the round ends.
    pub fn exchange(&mut self) {
        let enemy = Who::Enemy(self.target);
        self.strike(Who::Hero, enemy);
        self.skirmish.rotate(self.sink);
        if self.skirmish.goes_on()
            && self.skirmish.stands(enemy)
            && !self.skirmish.is_silenced(enemy)
        {
            self.strike(enemy, Who::Hero);
        }
        self.trigger(Who::Hero, Trigger::TurnEnds);
        for number in 0..self.skirmish.enemies() {
            self.trigger(Who::Enemy(number), Trigger::TurnEnds);
        }
    }

    /// The enemy carries out its order.
    pub fn obey(&mut self) {
        self.trigger(Who::Enemy(self.target), Trigger::Ordered);
    }

    fn strike(&mut self, by: Who, target: Who) {
        let aim = self.skirmish.aim(by, target);
        let critical = self.skirmish.is_on(Switch::Crits)
            && self.dice.chance(self.skirmish.numbers.critical + aim.critical);
        let damage = aim.scaled(self.skirmish.held_weapon(by).damage());
        let damage = damage * if critical { CRITICAL_FACTOR } else { 1 };
        let wound = self.skirmish.wound(target, damage, aim.pierces);
        self.blow = (wound, critical);
        self.happen(Event::Struck { by, target, wound, critical });
        let has_fallen = self.fells(target);
        if wound.total() > 0 {
            self.trigger(by, Trigger::Hits);
            self.trigger(target, Trigger::Struck);
        }
        if has_fallen {
            self.trigger(by, Trigger::KnocksOut);
            self.trigger(target, Trigger::Falls);
        }
        if self.skirmish.stands(by) {
            self.skirmish.wear(by, self.skirmish.held_weapon(by), self.sink);
        }
    }

    /// Tells of a fall, if the fighter has no health left.
    fn fells(&mut self, who: Who) -> bool {
        let has_fallen = !self.skirmish.stands(who);
        if has_fallen {
            self.happen(Event::Fell { who });
        }
        has_fallen
    }

    #[inline]
    fn trigger(&mut self, owner: Who, when: Trigger) {
        let Some(own) = self.traits.own(owner, self.skirmish.held) else { return };
        let foe = if owner == Who::Hero { Who::Enemy(self.target) } else { Who::Hero };
        for (place, mechanic) in (0..).zip(&own.mechanics) {
            if mechanic.when == when
                && (when == Trigger::Falls || self.skirmish.stands(owner))
                && !self.skirmish.is_silenced(owner)
                && !self.skirmish.has_spent(owner, place)
                && self.skirmish.suits(mechanic, owner, foe, self.blow.1)
            {
                self.act(owner, foe, place, &mechanic.effects);
            }
        }
    }

    /// Causes the effects of the mechanic at that place, and names it before the first change.
    fn act(&mut self, owner: Who, foe: Who, place: u8, effects: &[Effect]) {
        let mut naming = Some(Event::Acted { who: owner, mechanic: place });
        for effect in effects {
            if effect.chance < 100 && !self.dice.chance(effect.chance) {
                continue;
            }
            let Some(reach) = effect.reach else {
                let subject = if effect.is_hostile() { foe } else { owner };
                self.cause(effect.kind, owner, subject, &mut naming);
                continue;
            };
            let centre = if reach == Reach::FoeNeighbours { foe } else { owner };
            for subject in self.span(reach, centre).map(Who::Enemy).filter(|&it| it != centre) {
                self.cause(effect.kind, owner, subject, &mut naming);
            }
        }
    }

    /// The enemies that a reach takes in, perhaps with the one at its centre and the fallen.
    fn span(&self, reach: Reach, centre: Who) -> Range<u8> {
        let (skirmish, Who::Enemy(centre)) = (&*self.skirmish, centre) else { return 0..0 };
        match reach {
            Reach::Allies => 0..skirmish.enemies(),
            Reach::Neighbours | Reach::FoeNeighbours => {
                centre.saturating_sub(1)..skirmish.enemies().min(centre + 2)
            }
            Reach::MostHurtAlly => {
                let lacks = |who| skirmish.combatant(who).missing().health;
                let ally = skirmish.least(|who| (who == Who::Enemy(centre), u32::MAX - lacks(who)));
                ally..ally + 1
            }
        }
    }

    fn cause(&mut self, kind: EffectKind, owner: Who, subject: Who, naming: &mut Option<Event>) {
        let events = 1 + u32::from(naming.is_some());
        if self.room < events || !self.skirmish.goes_on() || !self.skirmish.stands(subject) {
            return;
        }
        let Some(change) = self.change(kind, owner, subject) else { return };
        self.room -= events;
        if let Some(naming) = naming.take() {
            self.happen(naming);
        }
        self.happen(change);
        if self.fells(subject) {
            self.trigger(subject, Trigger::Falls);
        }
    }

    /// What an effect of `by` changes for a fighter, if anything.
    fn change(&self, kind: EffectKind, by: Who, who: Who) -> Option<Event> {
        let skirmish = &*self.skirmish;
        let (fighter, (blow, _)) = (skirmish.combatant(who), self.blow);
        let of_full = |percent| share(fighter.full.health, percent);
        let mend = |health: u32, shield: u32| {
            let missing = fighter.missing();
            let (health, shield) = (health.min(missing.health), shield.min(missing.shield));
            (health + shield > 0).then_some(Event::Mended { by, who, health, shield })
        };
        let hurt = |damage, pierces| {
            let wound = skirmish.wound(who, damage, pierces);
            (wound.total() > 0).then_some(Event::Hurt { by, target: who, wound })
        };
        let shift = |stat: Stat, stages: i8| {
            let stage = skirmish.stage(who, stat);
            let change = (stage + stages).clamp(-MAX_STAGE, MAX_STAGE) - stage;
            (change != 0).then_some(Event::Staged { who, stat, change })
        };
        match kind {
            EffectKind::Heal { percent } => mend(of_full(percent), 0),
            EffectKind::Shield { percent } => mend(0, of_full(percent)),
            EffectKind::Leech { percent } => mend(share(blow.lost, percent), 0),
            EffectKind::Recoil { percent } => hurt(share(blow.total(), percent), true),
            EffectKind::Hurt { percent } => hurt(of_full(percent).max(percent.min(1)), true),
            EffectKind::Strike { percent } => {
                let (aim, damage) = (skirmish.aim(by, who), skirmish.held_weapon(by).damage());
                hurt(aim.scaled(share(damage, percent)), aim.pierces)
            }
            EffectKind::Raise { stat, stages } => shift(stat, stages as i8),
            EffectKind::Lower { stat, stages } => shift(stat, -(stages as i8)),
            EffectKind::Stun => match who {
                Who::Enemy(enemy) if !skirmish.is_stunned(enemy) => Some(Event::Stunned { enemy }),
                Who::Enemy(_) | Who::Hero => None,
            },
            EffectKind::Drain { .. }
            | EffectKind::Afflict { .. }
            | EffectKind::Energise { .. }
            | EffectKind::Inflict { .. }
            | EffectKind::Gain { .. }
            | EffectKind::Cure { .. }
            | EffectKind::Sweep
            | EffectKind::Reset
            | EffectKind::Disarm
            | EffectKind::Switch
            | EffectKind::Priority
            | EffectKind::Scale { .. }
            | EffectKind::Add { .. }
            | EffectKind::Rule { .. }
            | EffectKind::Resist { .. } => None,
        }
    }

    #[inline(never)]
    fn happen(&mut self, event: Event) {
        self.skirmish.happen(event, self.sink);
    }
}
