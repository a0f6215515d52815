//! A guess at what mechanics are worth to one member: how often each acts, times what it does. The
//! unit is one ordinary creature, so a tenth more damage and a tenth more health are both 0.1.

use crate::content::{Build, Catalogue};
use crate::game::team::Kit;
use crate::model::limits::{HEAVY, LIGHT};
use crate::model::{
    Attack, AttackFact, AttackState, Chart, Condition, Effect, EffectKind, Fact, Factor, Mechanic,
    Quantity, Rules, Scope, SpecialRule, Stat, State, Status, Trait, Trigger, Type,
};

/// The share of a fight for which a status holds, if the team can cause it.
const UPTIME: f64 = 0.55;
/// How often in a fight an attack is used for its effects.
const USES: f64 = 0.6;
const SAMPLES: usize = 7;
/// The cost of a choice that looks foolish, so that no whim makes it.
pub(super) const WASTE: f64 = 0.15;

/// The statuses that a member can cause, each as often as it has ways to.
pub(super) fn caused<'a>(rules: &'a Rules, kit: &Kit) -> Vec<&'a Status> {
    let own = kit.attacks.iter().flat_map(|attack| &attack.effects);
    let effects = own.chain(kit.mechanics().flat_map(|mechanic| &mechanic.effects));
    let causes = |effect: &&Effect| {
        use EffectKind::{Gain, Inflict, Stun};
        !effect.reversed && matches!(effect.kind, Gain { .. } | Inflict { .. } | Stun)
    };
    effects.filter(causes).filter_map(|effect| rules.status(effect.kind.status()?)).collect()
}

/// What a trait is worth to any creature, judged on a few from all through the catalogue.
pub(super) fn usual(catalogue: &Catalogue, named: &Trait) -> f64 {
    let to_creature = |sample| {
        let place = sample * catalogue.creatures().len() / SAMPLES;
        let kit = Kit::of(catalogue, &Build::standard(catalogue, place));
        let member = Member::new(catalogue.chart(), &kit, &[]);
        named.mechanics.iter().map(|mechanic| member.mechanic(mechanic)).sum::<f64>()
    };
    (0..SAMPLES).map(to_creature).sum::<f64>() / SAMPLES as f64
}

pub(super) struct Member<'a> {
    chart: &'a Chart,
    kit: &'a Kit<'a>,
    /// What the whole team can cause.
    caused: &'a [&'a Status],
}

impl<'a> Member<'a> {
    pub fn new(chart: &'a Chart, kit: &'a Kit<'a>, caused: &'a [&'a Status]) -> Self {
        Self { chart, kit, caused }
    }

    /// Of its traits, and of what its attacks do beyond damage.
    pub fn worth(&self) -> f64 {
        let effects = self.kit.attacks.iter().flat_map(|attack| &attack.effects);
        USES * effects.map(|effect| self.effect(effect)).sum::<f64>()
            + self.kit.mechanics().map(|mechanic| self.mechanic(mechanic)).sum::<f64>()
            - self.overlap()
            - WASTE
                * self
                    .kit
                    .ability
                    .into_iter()
                    .chain(self.kit.item)
                    .filter(|it| self.is_idle(it))
                    .count() as f64
    }

    /// Whether all of a trait waits for a status that nobody in the team causes.
    fn is_idle(&self, named: &Trait) -> bool {
        let is_caused = |id| self.caused.iter().any(|status| status.id == id);
        let waits = |it: &Mechanic| {
            it.conditions.iter().filter_map(|it| it.status()).any(|id| !is_caused(id))
        };
        named.mechanics.iter().all(waits)
    }

    /// The worth of the item's exceptions to the rules that the ability makes already.
    fn overlap(&self) -> f64 {
        let Some((ability, item)) = self.kit.ability.zip(self.kit.item) else { return 0.0 };
        let repeated = item.mechanics.iter().flat_map(|mechanic| {
            let alike = ability.mechanics.iter().filter(|it| it.conditions == mechanic.conditions);
            let effects =
                alike.flat_map(|it| &it.effects).filter(|it| mechanic.effects.contains(it));
            let rules = effects.filter(|it| matches!(it.kind, EffectKind::Rule { .. }));
            rules.map(|&rule| Mechanic { effects: vec![rule], ..mechanic.clone() })
        });
        repeated.map(|mechanic| self.mechanic(&mechanic).max(0.0) + WASTE).sum()
    }

    /// An attack's mean damage, with its own mechanics.
    pub fn damage(&self, attack: &Attack) -> f64 {
        let bonus: f64 = attack.mechanics.iter().map(|mechanic| self.mechanic(mechanic)).sum();
        plain_damage(attack) * (1.0 + bonus).max(0.0)
    }

    /// How much more a field does for it than for a foe, of which nothing is known.
    pub fn gain_from(&self, field: &Status) -> f64 {
        let is_spared = field.immune.iter().any(|&kind| self.kit.creature.typing.has(kind));
        let gain = |mechanic: &Mechanic| match (is_spared, mechanic.conditions.is_empty()) {
            (true, true) => -self.mechanic(mechanic),
            (false, false) => self.mechanic(mechanic),
            (true, false) | (false, true) => 0.0,
        };
        UPTIME * field.mechanics.iter().map(gain).sum::<f64>()
    }

    fn mechanic(&self, mechanic: &Mechanic) -> f64 {
        let times =
            if mechanic.once { times(mechanic.when).min(1.5) } else { times(mechanic.when) };
        let of_effect = |effect: &Effect| {
            let is_struck = is_about_incoming(mechanic.when, effect.kind);
            let chance = |&condition: &Condition| self.chance(condition, is_struck);
            let holds: f64 = mechanic.conditions.iter().map(chance).product();
            let is_spared: f64 = mechanic.exceptions.iter().map(|it| 1.0 - chance(it)).product();
            holds * is_spared * self.effect(effect)
        };
        times * mechanic.effects.iter().map(of_effect).sum::<f64>()
    }

    /// How often a condition holds. `is_struck` says that the attack in it is the foe's.
    fn chance(&self, condition: Condition, is_struck: bool) -> f64 {
        let typing = self.kit.creature.typing;
        let if_caused = |is_caused| if is_caused { UPTIME } else { 0.03 };
        let factor = |kind| self.chart.factor(kind, typing);
        match condition {
            Condition::Is(State::Type(kind)) => f64::from(u8::from(typing.has(kind))),
            Condition::FoeIs(State::Type(_)) => 0.1,
            Condition::Is(State::Under(id)) | Condition::FoeIs(State::Under(id)) => {
                if_caused(self.caused.iter().any(|status| status.id == id))
            }
            Condition::FoeIs(State::Fact(Fact::Ailing)) => {
                if_caused(self.caused.iter().any(|it| it.scope == Scope::Creature && !it.helpful))
            }
            Condition::Is(State::Fact(fact)) | Condition::FoeIs(State::Fact(fact)) => match fact {
                Fact::Wounded | Fact::Tired => 0.4,
                Fact::Unhurt | Fact::Fresh => 0.33,
                Fact::Shielded | Fact::Ailing | Fact::Boosted | Fact::Alone => 0.22,
            },
            // A foe chooses the attacks that hurt the most.
            Condition::AttackIs(AttackState::Type(kind)) if is_struck => {
                0.01 + 0.04 * factor(kind).value() * factor(kind).value().min(2.0)
            }
            Condition::AttackIs(AttackState::Type(kind)) => self.share(|it| it.kind == Some(kind)),
            Condition::AttackIs(AttackState::Fact(fact)) => match fact {
                AttackFact::Light | AttackFact::Heavy if is_struck => 0.33,
                AttackFact::Light => self.share(|it| it.difficulty <= LIGHT),
                AttackFact::Heavy => self.share(|it| it.difficulty >= HEAVY),
                AttackFact::Effective if is_struck => {
                    let weak = Type::ALL.into_iter().filter(|&it| factor(it) > Factor::NEUTRAL);
                    (0.1 * weak.count() as f64).min(0.6)
                }
                AttackFact::Effective => 0.4,
                AttackFact::Resisted | AttackFact::Wounding => 0.18,
                AttackFact::Critical => 0.05,
            },
        }
    }

    /// The share of its damage that comes from such attacks.
    fn share(&self, is_such: impl Fn(&Attack) -> bool) -> f64 {
        let damage = |attack: &&Attack| plain_damage(attack);
        let all = self.kit.attacks.iter();
        all.clone().filter(|it| is_such(it)).map(damage).sum::<f64>()
            / all.map(damage).sum::<f64>().max(1.0)
    }

    fn has_effect(&self, is_such: impl Fn(EffectKind) -> bool) -> bool {
        self.kit.attacks.iter().flat_map(|it| &it.effects).any(|effect| is_such(effect.kind))
    }

    fn effect(&self, effect: &Effect) -> f64 {
        use EffectKind::*;
        let part = |percent: u32| f64::from(percent) / 100.0;
        let worth = match effect.kind {
            Heal { percent } | Shield { percent } | Hurt { percent } => part(percent),
            Afflict { percent, turns } => part(percent * turns) / 2.0,
            Drain { percent } | Energise { percent } => part(percent) / 6.0,
            Leech { percent } => part(percent) / 4.0,
            Recoil { percent } => -part(percent) / 4.0,
            Raise { stat, stages } | Lower { stat, stages } => {
                f64::from(stages) * if stat == Stat::Speed { 0.02 } else { 0.09 }
            }
            Stun | Inflict { .. } | Gain { .. } => {
                let ways = self.caused.iter().filter(|it| Some(it.id) == effect.kind.status());
                // A field is counted for each member that it touches; a second way adds little.
                let is_field = ways.clone().any(|it| it.scope == Scope::Field);
                if is_field { 0.03 } else { 0.14 / (ways.count().max(1) as f64).sqrt() }
            }
            Strike { .. } => 0.0,
            Switch => 0.3,
            Priority => 0.12,
            Cure { .. } | Sweep | Reset | Disarm | Resist { .. } => 0.06,
            Scale { what, percent } => self.weight(what) * (part(percent) - 1.0),
            Add { what: Quantity::Critical, points } => part(points) * 0.8,
            Add { what, points } => self.weight(what) * part(points),
            Rule { rule } => self.rule(rule),
        };
        worth * part(effect.chance) * if effect.reversed { -1.0 } else { 1.0 }
    }

    /// The worth of doubling a number.
    fn weight(&self, what: Quantity) -> f64 {
        match what {
            Quantity::Damage | Quantity::Accuracy => 1.0,
            Quantity::DamageTaken => -1.0,
            Quantity::Regain => 0.05 + 0.25 * self.share(|it| it.difficulty >= HEAVY),
            Quantity::Healing if self.has_effect(|it| matches!(it, EffectKind::Heal { .. })) => 0.3,
            Quantity::Healing | Quantity::GuardShield | Quantity::Critical | Quantity::Speed => {
                0.03
            }
        }
    }

    fn rule(&self, rule: SpecialRule) -> f64 {
        match rule {
            SpecialRule::Immune => 1.0,
            SpecialRule::NoAttacks => -1.0,
            // Such an attack would take up a place for nothing.
            SpecialRule::NoHeavyAttacks => -0.8 * self.share(|it| it.difficulty >= HEAVY),
            SpecialRule::NoSwitching if self.has_effect(|it| it == EffectKind::Switch) => -0.05,
            SpecialRule::NoSwitching => -0.12,
            SpecialRule::Endures => 0.1,
            SpecialRule::Sheltered | SpecialRule::IgnoresStages => 0.06,
            SpecialRule::Steadfast | SpecialRule::AvoidsTraps | SpecialRule::Pierces => 0.03,
        }
    }
}

fn plain_damage(attack: &Attack) -> f64 {
    f64::from(attack.power) * f64::from(attack.accuracy) / 100.0
}

/// How often that happens to one creature in a fight.
fn times(when: Trigger) -> f64 {
    match when {
        Trigger::TurnEnds | Trigger::Benched => 3.0,
        Trigger::Hits | Trigger::Struck => 2.8,
        Trigger::Always | Trigger::Enters | Trigger::Immune => 1.0,
        Trigger::Falls | Trigger::KnocksOut | Trigger::Leaves => 0.6,
        Trigger::Guards | Trigger::Afflicted | Trigger::Expires => 0.5,
        Trigger::Misses | Trigger::Weakened => 0.25,
        Trigger::Ordered => 0.0,
    }
}

/// Whether a mechanic's conditions speak of the foe's attack, rather than of its owner's.
fn is_about_incoming(when: Trigger, effect: EffectKind) -> bool {
    matches!(when, Trigger::Struck | Trigger::Immune | Trigger::Falls)
        || matches!(
            effect,
            EffectKind::Scale { what: Quantity::DamageTaken, .. }
                | EffectKind::Add { what: Quantity::DamageTaken, .. }
                | EffectKind::Rule { rule: SpecialRule::Immune | SpecialRule::Endures }
        )
}
