//! Gives the mechanics in a run file or an asset the checks that those of a pack get.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::content::file::{
    Bearer, EffectFile, MechanicFile, MechanicsCheck, SkirmishRulesFile, SkirmishTraitFile,
    StatusFile,
};
use crate::content::{Place, Problems};
use crate::model::{Rules, Trigger};

/// A file's contents beside its JSON, as a [`Stored`](super::Stored) value has lost what was misspelt.
pub(super) struct AsWritten<T> {
    pub contents: T,
    json: Value,
}

impl<T> AsWritten<T> {
    /// Reports each faulty mechanic, effect and status, wherever in the file it is.
    pub fn check_mechanics(&self, rules: &Rules, problems: &mut Problems) {
        let mut ids: Vec<_> = rules.statuses().iter().map(|status| status.id.as_str()).collect();
        gather_ids(&self.json, &mut ids);
        let mut check = MechanicsCheck { problems, statuses: Some(&ids) };
        walk(&self.json, &Place::default(), &mut check);
    }
}

/// Adds the ids of the statuses that modifiers bring.
fn gather_ids<'a>(json: &'a Value, ids: &mut Vec<&'a str>) {
    if json["kind"] == "statuses" {
        ids.extend(
            json["statuses"].as_array().into_iter().flatten().filter_map(|it| it["id"].as_str()),
        );
    }
    let fields = json.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(json.as_array().into_iter().flatten()).for_each(|inner| gather_ids(inner, ids));
}

fn walk(json: &Value, place: &Place, check: &mut MechanicsCheck) {
    for (index, item) in json.as_array().into_iter().flatten().enumerate() {
        walk(item, &place.item(index), check);
    }
    for (name, value) in json.as_object().into_iter().flatten() {
        match name.as_str() {
            "mechanics" => check.mechanics(&list::<MechanicFile>(value), place),
            "effects" => check.effects(&list(value), Trigger::Hits, &place.field(name)),
            "effect" => {
                if let Ok(effect) = EffectFile::deserialize(value) {
                    check.effect(&effect, Trigger::Hits, place.field(name));
                }
            }
            "statuses" => {
                for (index, status) in list::<StatusFile>(value).iter().enumerate() {
                    check.status(status, &place.field(name).item(index));
                }
            }
            "special" => {
                if let Ok(special) = SkirmishTraitFile::deserialize(value) {
                    special.check(Bearer::Weapon, &place.field(name), check.problems);
                }
            }
            "skirmish" => {
                if let Ok(rules) = SkirmishRulesFile::deserialize(value) {
                    rules.check(&place.field(name), check.problems);
                }
            }
            // It has rules of its own, and is checked as it is rebuilt.
            "fight" => {}
            _ if value.is_array() || value.is_object() => walk(value, &place.field(name), check),
            _ => {}
        }
    }
}

/// The schema has reported whatever does not have the shape.
fn list<T: DeserializeOwned>(json: &Value) -> Vec<T> {
    Vec::deserialize(json).unwrap_or_default()
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for AsWritten<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(deserializer)?;
        Ok(Self { contents: T::deserialize(&json).map_err(D::Error::custom)?, json })
    }
}

impl<T: JsonSchema> JsonSchema for AsWritten<T> {
    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::json_schema(generator)
    }
}
