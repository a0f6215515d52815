use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{EffectFile, MAX_NAME, Word, condition, is_default};
use crate::content::{Place, Problems};
use crate::model::limits::{MAX_CONDITIONS, MAX_EFFECTS, MAX_MECHANICS, MAX_STATUS_TURNS};
use crate::model::{
    Condition, Effect, EffectKind, Look, Mechanic, Quantity, Scope, SpecialRule, Status, StatusId,
    Trait, TraitKind, Trigger, Type,
};

/// One rule: when it acts, on what conditions, and what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Mechanic", deny_unknown_fields)]
pub struct MechanicFile {
    /// When it acts.
    when: Word<Trigger>,
    /// It acts only if all of these hold, such as `wounded`, `foe Fire`, `under rain` or `attack heavy`.
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_CONDITIONS), inner(length(min = 1, max = MAX_NAME)))]
    conditions: Vec<String>,
    /// It does not act if any of these holds.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MAX_CONDITIONS), inner(length(min = 1, max = MAX_NAME)))]
    unless: Vec<String>,
    /// What it does, in order.
    #[schemars(length(max = MAX_EFFECTS))]
    then: Vec<EffectFile>,
    /// Whether acting uses up its ability or item, or ends its status.
    #[serde(default, skip_serializing_if = "is_default")]
    once: bool,
}

/// Named mechanics that a creature has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Trait", deny_unknown_fields)]
pub struct TraitFile {
    /// Its name.
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it is to its owner. A pack's lists of abilities and items need not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Word<TraitKind>>,
    /// What it does.
    #[schemars(length(max = MAX_MECHANICS))]
    mechanics: Vec<MechanicFile>,
}

/// Mechanics that last for a while, on a creature, a side or the field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Status", deny_unknown_fields)]
pub struct StatusFile {
    /// What effects and conditions call it: letters a to z, digits and `-`.
    #[schemars(length(min = 1, max = StatusId::LONGEST))]
    pub id: String,
    /// The noun that is shown; its id if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: Option<String>,
    /// What it lies on; a creature if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<Word<Scope>>,
    /// How it is drawn.
    look: Word<Look>,
    /// How many of its holder's turns it lasts; on the field, turns of either side. If left out, until it is ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = MAX_STATUS_TURNS))]
    turns: Option<u8>,
    /// Whether it is wanted, so that a general cure or resistance leaves it alone.
    #[serde(default, skip_serializing_if = "is_default")]
    helpful: bool,
    /// Whether a creature loses it by leaving.
    #[serde(default, skip_serializing_if = "is_default")]
    ends_on_switch: bool,
    /// The types that cannot gain it, or that it passes by.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = Type::ALL.len()))]
    immune: Vec<Word<Type>>,
    /// What it does to each creature that is under it.
    #[schemars(length(max = MAX_MECHANICS))]
    mechanics: Vec<MechanicFile>,
}

/// Reports what the schema cannot express about mechanics.
pub struct MechanicsCheck<'a> {
    pub problems: &'a mut Problems,
    /// The ids of the statuses that there are. A stored fight does not say, as its rules drop those
    /// that it has no use for.
    pub statuses: Option<&'a [&'a str]>,
}

impl MechanicsCheck<'_> {
    pub fn of_trait(&mut self, file: &TraitFile, place: &Place) {
        self.mechanics(&file.mechanics, place);
    }

    pub fn status(&mut self, file: &StatusFile, place: &Place) {
        self.id(&file.id, place.field("id"));
        self.mechanics(&file.mechanics, place);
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
            let is_the_targets =
                matches!(mechanic.when, Trigger::Struck | Trigger::Immune | Trigger::Falls);
            if is_the_targets || !knows_the_attack(&mechanic) {
                let cause = "this does not come up while its user attacks";
                self.problems.add(
                    place.field("mechanics").item(index),
                    cause,
                    "make it an ability",
                );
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

    fn mechanic(&mut self, file: &MechanicFile, place: &Place) {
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
        for (index, effect) in file.then.iter().enumerate() {
            self.status_of(effect, &place.field("then").item(index));
            // Told of the whole mechanic, so that a misspelt trigger is not blamed on its effects too.
            self.fit(effect, file.when.0, place.clone());
        }
        let mechanic = Mechanic::from(file.clone());
        let mut asked = mechanic.conditions.iter().chain(&mechanic.exceptions);
        if asked.any(|it| matches!(it, Condition::AttackIs(_))) && !knows_the_attack(&mechanic) {
            let cause = "it asks about an attack, but acts when none is under way";
            self.problems.add(place.clone(), cause, "remove that condition");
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
            ("it has an effect that happens, and so cannot hold always", "give it another \"when\"")
        }
        (false, Benched) if effect.reversed || !matches!(effect.kind, EffectKind::Heal { .. }) => {
            ("a creature on the bench can only heal itself", "give it another \"when\"")
        }
        (false, Enters | Leaves | Guards | TurnEnds | Expires) if needs_an_attack => {
            ("an effect needs an attack under way", "use a \"when\" such as \"hits\" or \"struck\"")
        }
        (false, _) => return None,
    })
}

/// An id that the check has passed; for any other, one that no status has.
pub(super) fn status_id(text: &str) -> StatusId {
    StatusId::new(text.trim()).unwrap_or(const { StatusId::new("-").unwrap() })
}

pub(super) fn convert<T, U: From<T>>(all: impl IntoIterator<Item = T>) -> Vec<U> {
    all.into_iter().map(U::from).collect()
}

impl From<MechanicFile> for Mechanic {
    fn from(file: MechanicFile) -> Self {
        let read =
            |texts: &[String]| texts.iter().filter_map(|it| condition::read(it).ok()).collect();
        Self {
            when: file.when.0,
            conditions: read(&file.conditions),
            exceptions: read(&file.unless),
            effects: convert(file.then),
            once: file.once,
        }
    }
}

impl From<&Mechanic> for MechanicFile {
    fn from(mechanic: &Mechanic) -> Self {
        let write = |all: &[Condition]| all.iter().copied().map(condition::write).collect();
        Self {
            when: Word(mechanic.when),
            conditions: write(&mechanic.conditions),
            unless: write(&mechanic.exceptions),
            then: convert(&mechanic.effects),
            once: mechanic.once,
        }
    }
}

impl From<TraitFile> for Trait {
    fn from(file: TraitFile) -> Self {
        let kind = file.kind.map(|word| word.0).unwrap_or_default();
        Self::new(file.name.trim(), kind, convert(file.mechanics))
    }
}

impl From<&Trait> for TraitFile {
    fn from(Trait { name, kind, mechanics }: &Trait) -> Self {
        let kind = (!is_default(kind)).then_some(Word(*kind));
        Self { name: name.clone(), kind, mechanics: convert(mechanics) }
    }
}

impl From<StatusFile> for Status {
    fn from(file: StatusFile) -> Self {
        Self {
            id: status_id(&file.id),
            name: file.name.unwrap_or(file.id).trim().to_owned(),
            scope: file.scope.map(|word| word.0).unwrap_or_default(),
            look: file.look.0,
            turns: file.turns,
            helpful: file.helpful,
            ends_on_switch: file.ends_on_switch,
            immune: file.immune.into_iter().map(|word| word.0).collect(),
            mechanics: convert(file.mechanics),
        }
    }
}

impl From<&Status> for StatusFile {
    fn from(status: &Status) -> Self {
        Self {
            id: status.id.as_str().to_owned(),
            name: (status.name != status.id.as_str()).then(|| status.name.clone()),
            scope: (!is_default(&status.scope)).then_some(Word(status.scope)),
            look: Word(status.look),
            turns: status.turns,
            helpful: status.helpful,
            ends_on_switch: status.ends_on_switch,
            immune: status.immune.iter().copied().map(Word).collect(),
            mechanics: convert(&status.mechanics),
        }
    }
}
