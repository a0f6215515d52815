//! What the schema cannot express about mechanics: their conditions' words, the statuses that they
//! name, and whether each effect can happen when its trigger comes.

use super::{EffectFile, MechanicFile, StatusFile, TraitFile, condition};
use crate::content::{Place, Problems};
use crate::model::{
    AttackFact, AttackState, Condition, Effect, EffectKind, Mechanic, Quantity, SpecialRule,
    StatusId, Trigger,
};

const ANOTHER_TRIGGER: &str = "give it another \"when\"";

/// Reports the problems of mechanics.
pub struct MechanicsCheck<'a> {
    pub problems: &'a mut Problems,
    /// The ids of the statuses that there are. A stored fight does not say, as its rules drop those
    /// that it has no use for.
    pub statuses: Option<&'a [&'a str]>,
}

impl MechanicsCheck<'_> {
    pub fn of_trait(&mut self, file: &TraitFile, place: &Place) {
        self.mechanics(&file.mechanics, place);
        self.refuse(Trigger::Expires, "only a status runs out", &file.mechanics, place);
    }

    pub fn status(&mut self, file: &StatusFile, place: &Place) {
        self.id(&file.id, place.field("id"));
        self.mechanics(&file.mechanics, place);
        self.refuse(Trigger::Benched, "a status does nothing on the bench", &file.mechanics, place);
    }

    /// Reports each mechanic with a trigger that never comes to its kind of owner.
    fn refuse(&mut self, when: Trigger, cause: &str, mechanics: &[MechanicFile], place: &Place) {
        for (index, _) in mechanics.iter().enumerate().filter(|(_, it)| it.when.0 == when) {
            self.problems.add(place.field("mechanics").item(index), cause, ANOTHER_TRIGGER);
        }
    }

    /// The `mechanics` of what is at that place.
    pub fn mechanics(&mut self, mechanics: &[MechanicFile], place: &Place) {
        for (index, mechanic) in mechanics.iter().enumerate() {
            self.mechanic(mechanic, &place.field("mechanics").item(index));
        }
    }

    /// The `mechanics` of the attack at that place.
    pub(super) fn attack_mechanics(&mut self, mechanics: &[MechanicFile], place: &Place) {
        self.mechanics(mechanics, place);
        for (index, file) in mechanics.iter().enumerate() {
            let mechanic = Mechanic::from(file.clone());
            let place = place.field("mechanics").item(index);
            if is_the_targets(mechanic.when) || !knows_the_attack(&mechanic) {
                let cause = "this does not come up while its user attacks";
                self.problems.add(place, cause, "make it an ability");
            } else if mechanic.once {
                self.problems.add(place, "an attack is never used up", "remove its \"once\"");
            }
        }
    }

    /// A list of effects that come with that trigger. An attack's come as it hits.
    pub fn effects(&mut self, effects: &[EffectFile], when: Trigger, place: &Place) {
        for (index, file) in effects.iter().enumerate() {
            self.effect(file, when, place.item(index));
        }
    }

    pub fn effect(&mut self, file: &EffectFile, when: Trigger, place: Place) {
        self.status_of(file, &place);
        self.fit(file, when, place);
    }

    fn status_of(&mut self, file: &EffectFile, place: &Place) {
        if let Some(id) = file.status() {
            self.id(id, place.field("status"));
        }
    }

    fn fit(&mut self, file: &EffectFile, when: Trigger, place: Place) {
        if let Some((cause, remedy)) = misfit(file.clone().into(), when) {
            self.problems.add(place, cause, remedy);
        }
    }

    /// Reports the conditions that cannot be read, or name no status.
    pub(super) fn conditions(&mut self, file: &MechanicFile, place: &Place) {
        for (field, texts) in [("if", &file.conditions), ("unless", &file.unless)] {
            for (index, text) in texts.iter().enumerate() {
                let place = place.field(field).item(index);
                match condition::read(text).map(Condition::status) {
                    Ok(Some(id)) => self.id(id.as_str(), place),
                    Ok(None) => {}
                    Err(remedy) => {
                        self.problems.add(place, format!("\"{text}\" is no condition"), remedy)
                    }
                }
            }
        }
    }

    fn mechanic(&mut self, file: &MechanicFile, place: &Place) {
        self.conditions(file, place);
        if file.when.0 == Trigger::Ordered {
            let cause = "only an enemy in a skirmish takes orders";
            self.problems.add(place.clone(), cause, ANOTHER_TRIGGER);
        }
        for (index, effect) in file.then.iter().enumerate() {
            self.status_of(effect, &place.field("then").item(index));
            // Told of the whole mechanic, so that a misspelt trigger is not blamed on its effects too.
            self.fit(effect, file.when.0, place.clone());
        }
        let mechanic = Mechanic::from(file.clone());
        let mut asked = mechanic.conditions.iter().chain(&mechanic.exceptions);
        if let Some(cause) = asked.find_map(|&it| unanswerable(it, &mechanic)) {
            self.problems.add(place.clone(), cause, "remove that condition");
        }
        if mechanic.once
            && mechanic.effects.iter().all(|it| is_never_named(it.kind))
            && mechanic.when == Trigger::Always
        {
            let cause = "it acts at no one moment, and so would never be used up";
            self.problems.add(place.clone(), cause, "remove its \"once\"");
        }
        let is_plain = file.conditions.is_empty() && file.unless.is_empty() && !file.once;
        if file.when.0 == Trigger::Benched && !is_plain {
            let cause = "a mechanic for the bench takes no \"if\", \"unless\" or \"once\"";
            self.problems.add(place.clone(), cause, "remove them");
        }
    }

    fn id(&mut self, id: &str, place: Place) {
        let id = id.trim();
        if StatusId::new(id).is_none() {
            let remedy = "use only the letters a to z, digits and -";
            self.problems.add(place, format!("\"{id}\" cannot be a status's id"), remedy);
        } else if let Some(known) = self.statuses
            && !known.iter().any(|it| it.trim().eq_ignore_ascii_case(id))
        {
            let remedy = Problems::remedy_for(id, known.iter().copied(), "add it to \"statuses\"");
            self.problems.add(place, format!("there is no status \"{id}\""), remedy);
        }
    }
}

/// Whether that trigger comes to the creature that is attacked.
fn is_the_targets(when: Trigger) -> bool {
    matches!(when, Trigger::Struck | Trigger::Immune | Trigger::Falls)
}

/// Why a condition has no answer when the mechanic comes up.
fn unanswerable(condition: Condition, mechanic: &Mechanic) -> Option<&'static str> {
    let Condition::AttackIs(state) = condition else { return None };
    let needs_a_hit =
        matches!(state, AttackState::Fact(AttackFact::Critical | AttackFact::Wounding));
    if !knows_the_attack(mechanic) {
        Some("it asks about an attack, but acts when none is under way")
    } else if needs_a_hit
        && matches!(mechanic.when, Trigger::Always | Trigger::Misses | Trigger::Immune)
    {
        Some("it asks what is known only once the attack has hit")
    } else {
        None
    }
}

/// Whether it is a standing effect that the log never names.
fn is_never_named(kind: EffectKind) -> bool {
    use Quantity::{Accuracy, Healing, Regain, Speed};
    use SpecialRule::{NoAttacks, NoHeavyAttacks, NoSwitching};
    matches!(
        kind,
        EffectKind::Scale { what: Speed | Regain | Healing, .. }
            | EffectKind::Scale { what: Accuracy, percent: 100.. }
            | EffectKind::Add { what: Speed | Regain | Healing | Accuracy, .. }
            | EffectKind::Rule { rule: NoAttacks | NoHeavyAttacks | NoSwitching }
    )
}

/// Whether it can come up while an attack is under way.
fn knows_the_attack(mechanic: &Mechanic) -> bool {
    use Quantity::{GuardShield, Regain, Speed};
    use SpecialRule::{AvoidsTraps, NoAttacks, NoHeavyAttacks, NoSwitching};
    use Trigger::*;
    let is_between_attacks = |effect: &Effect| {
        matches!(
            effect.kind,
            EffectKind::Scale { what: Speed | Regain | GuardShield, .. }
                | EffectKind::Add { what: Speed | Regain | GuardShield, .. }
                | EffectKind::Rule { rule: NoAttacks | NoHeavyAttacks | NoSwitching | AvoidsTraps }
        )
    };
    !matches!(mechanic.when, Enters | Leaves | Guards | TurnEnds | Benched | Expires)
        && !mechanic.effects.iter().any(is_between_attacks)
}

/// Why an effect would do nothing with that trigger, and what to do about it.
fn misfit(effect: Effect, when: Trigger) -> Option<(&'static str, &'static str)> {
    if effect.reach.is_some() || matches!(effect.kind, EffectKind::Strike { .. }) {
        let remedy = "keep \"strike\", and any \"on\" but \"self\" and \"foe\", for enemy roles and weapon traits";
        return Some(("it has an effect that acts only in a skirmish", remedy));
    }
    mistimed(effect, when)
}

/// As [`misfit`], but only for what holds in a skirmish too.
pub(super) fn mistimed(effect: Effect, when: Trigger) -> Option<(&'static str, &'static str)> {
    use Trigger::*;
    let needs_an_attack = matches!(
        effect.kind,
        EffectKind::Switch
            | EffectKind::Priority
            | EffectKind::Recoil { .. }
            | EffectKind::Leech { .. }
    );
    Some(match (effect.kind.is_standing(), when) {
        (true, Always) if effect.reversed || effect.chance < 100 => (
            "a standing effect holds for its owner, all the time",
            "remove its \"on\" and \"chance\"",
        ),
        (true, Always) => return None,
        (true, _) => ("it has a standing effect", "put it in a mechanic with \"when\": \"always\""),
        (false, Always) => {
            ("it has an effect that happens, and so cannot hold always", ANOTHER_TRIGGER)
        }
        (false, Benched) if effect.reversed || !matches!(effect.kind, EffectKind::Heal { .. }) => {
            ("a creature on the bench can only heal itself", ANOTHER_TRIGGER)
        }
        (false, Enters | Leaves | Guards | TurnEnds | Expires | Ordered) if needs_an_attack => {
            ("an effect needs an attack under way", "use a \"when\" such as \"hits\"")
        }
        (false, _)
            if effect.kind == EffectKind::Priority && is_the_targets(when) != effect.reversed =>
        {
            ("the creature that is attacked moves next anyway", "give the priority to the attacker")
        }
        (false, _) => return None,
    })
}
