//! Enemy roles and weapon traits, and which words of the mechanics' vocabulary a skirmish knows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mechanic::convert;
use super::mechanics_check::mistimed;
use super::{MAX_BLURB, MAX_NAME, MechanicFile, MechanicsCheck};
use crate::battle::skirmish::Standing;
use crate::content::{Place, Problems};
use crate::model::limits::MAX_MECHANICS;
use crate::model::{
    AttackFact, AttackState, Condition, Effect, EffectKind, Fact, Mechanic, Reach, SkirmishTrait,
    Stat, State, Trigger,
};

/// An enemy's role or a weapon's trait.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SkirmishTrait", deny_unknown_fields)]
pub struct SkirmishTraitFile {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it does, in a line.
    #[schemars(length(max = MAX_BLURB))]
    blurb: String,
    /// What a role does when the horde's commander gives it an order, in a line.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_BLURB))]
    order: String,
    /// What it does.
    #[schemars(length(max = MAX_MECHANICS))]
    mechanics: Vec<MechanicFile>,
}

/// What has a [`SkirmishTraitFile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearer {
    Enemy,
    Weapon,
}

/// What is wrong, and what to do about it.
type Fault = (&'static str, &'static str);

impl SkirmishTraitFile {
    /// Reports each mechanic that could never act for that bearer.
    pub fn check(&self, bearer: Bearer, place: &Place, problems: &mut Problems) {
        for (index, file) in self.mechanics.iter().enumerate() {
            let place = place.field("mechanics").item(index);
            MechanicsCheck { problems, statuses: None }.conditions(file, &place);
            if let Some((cause, remedy)) = fault(&file.clone().into(), bearer) {
                problems.add(place, cause, remedy);
            }
        }
        let takes_orders = self.mechanics.iter().any(|it| it.when.0 == Trigger::Ordered);
        if bearer == Bearer::Enemy && takes_orders && self.order.trim().is_empty() {
            let cause = "it takes an order, but does not say what that does";
            problems.add(place.clone(), cause, "add a line as its \"order\"");
        }
    }
}

fn fault(mechanic: &Mechanic, bearer: Bearer) -> Option<Fault> {
    use Trigger::*;
    let when = mechanic.when;
    let mut asked = mechanic.conditions.iter().chain(&mechanic.exceptions);
    let comes = match bearer {
        Bearer::Enemy => matches!(when, Always | Hits | Struck | Falls | TurnEnds | Ordered),
        Bearer::Weapon => matches!(when, Always | Hits | KnocksOut | Struck | TurnEnds),
    };
    if !comes {
        let remedy = match bearer {
            Bearer::Enemy => "use always, hits, struck, falls, turn-ends or ordered",
            Bearer::Weapon => "use always, hits, knocks-out, struck or turn-ends",
        };
        Some(("its \"when\" never comes in a skirmish", remedy))
    } else if when == Always && mechanic.once {
        Some(("a standing effect is never used up in a skirmish", "remove its \"once\""))
    } else if !asked.all(|&condition| can_answer(condition, when)) {
        let remedy = "ask for unhurt, wounded, shielded, ailing, boosted, fresh or alone, or after a strike for attack critical";
        Some(("it asks what a skirmish does not know then", remedy))
    } else {
        mechanic.effects.iter().find_map(|&effect| {
            unknown(effect, when).or(misaimed(effect, bearer)).or(mistimed(effect, when))
        })
    }
}

fn follows_a_strike(when: Trigger) -> bool {
    matches!(when, Trigger::Hits | Trigger::KnocksOut | Trigger::Struck)
}

fn can_answer(condition: Condition, when: Trigger) -> bool {
    match condition {
        Condition::Is(state) | Condition::FoeIs(state) => {
            matches!(state, State::Fact(fact) if fact != Fact::Tired)
        }
        Condition::AttackIs(state) => {
            state == AttackState::Fact(AttackFact::Critical) && follows_a_strike(when)
        }
    }
}

fn unknown(Effect { kind, .. }: Effect, when: Trigger) -> Option<Fault> {
    use EffectKind::*;
    const CAUSE: &str = "it has an effect that does nothing in a skirmish";
    if kind.is_standing() {
        let remedy = "scale damage or damage-taken, add to critical, or use the rule pierces";
        Standing::of(Trigger::Always, kind).is_none().then_some((CAUSE, remedy))
    } else if matches!(kind, Leech { .. } | Recoil { .. }) {
        let fault = ("an effect needs a strike under way", "use a \"when\" such as \"hits\"");
        (!follows_a_strike(when)).then_some(fault)
    } else if let Raise { stat, .. } | Lower { stat, .. } = kind {
        (stat == Stat::Speed).then_some((CAUSE, "change attack or defence"))
    } else {
        let is_known =
            matches!(kind, Heal { .. } | Shield { .. } | Hurt { .. } | Strike { .. } | Stun);
        let remedy = "use heal, shield, leech, recoil, hurt, strike, stun, raise or lower";
        (!is_known).then_some((CAUSE, remedy))
    }
}

fn misaimed(effect: Effect, bearer: Bearer) -> Option<Fault> {
    let is_weapon = bearer == Bearer::Weapon;
    match effect.reach {
        None => (effect.kind == EffectKind::Stun && effect.is_hostile() != is_weapon)
            .then_some(("the hero cannot be stunned", "lower its attack instead")),
        Some(Reach::FoeNeighbours) if !is_weapon => {
            Some(("the hero has no neighbours", "give it another \"on\""))
        }
        Some(Reach::Allies | Reach::Neighbours | Reach::MostHurtAlly) if is_weapon => {
            Some(("the hero has no allies", "use \"on\": \"foe-neighbours\""))
        }
        Some(Reach::FoeNeighbours | Reach::MostHurtAlly) if effect.kind.is_standing() => Some((
            "a standing effect holds for its owner, its neighbours or its allies",
            "give it another \"on\"",
        )),
        Some(_) => None,
    }
}

impl From<SkirmishTraitFile> for SkirmishTrait {
    fn from(SkirmishTraitFile { name, blurb, order, mechanics }: SkirmishTraitFile) -> Self {
        Self { blurb, order, ..Self::new(name.trim(), convert(mechanics)) }
    }
}

impl From<&SkirmishTrait> for SkirmishTraitFile {
    fn from(SkirmishTrait { name, blurb, order, mechanics }: &SkirmishTrait) -> Self {
        let [name, blurb, order] = [name, blurb, order].map(String::clone);
        Self { name, blurb, order, mechanics: convert(mechanics) }
    }
}
