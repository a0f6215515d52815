use std::borrow::Cow;
use std::ops::{Deref, DerefMut};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::ai::Level;
use crate::content::file::{
    AttackFile, CreatureFile, EffectFile, MechanicFile, PerksFile, RulesFile, SkirmishRulesFile,
    StatusFile, Vocabulary, WeaponFile,
};
use crate::model::{
    Attack, Creature, Effect, Mechanic, Perks, Rules, SkirmishRules, Status, Weapon,
};

/// A value of the model that is read and written in the form that packs give it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored<T>(pub T);

/// What has a form in files.
pub trait Storable: Sized {
    type File: Serialize + DeserializeOwned + JsonSchema + Into<Self> + for<'a> From<&'a Self>;
}

macro_rules! storable {
    ($($model:ty => $file:ty),*) => {$(
        impl Storable for $model {
            type File = $file;
        }
    )*};
}

storable!(
    Attack => AttackFile, Creature => CreatureFile, Effect => EffectFile, Mechanic => MechanicFile,
    Perks => PerksFile, Rules => RulesFile, SkirmishRules => SkirmishRulesFile, Status => StatusFile,
    Weapon => WeaponFile
);

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Storable> Serialize for Stored<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        T::File::from(&self.0).serialize(serializer)
    }
}

impl<'de, T: Storable> Deserialize<'de> for Stored<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // By way of a `Value`, so that a file type is compiled once and not for each deserializer.
        let file = T::File::deserialize(&Value::deserialize(deserializer)?);
        Ok(Self(file.map_err(D::Error::custom)?.into()))
    }
}

impl<T: Storable> JsonSchema for Stored<T> {
    fn schema_name() -> Cow<'static, str> {
        T::File::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        T::File::json_schema(generator)
    }
}

impl Vocabulary for Level {
    const TITLE: &'static str = "Level";
    const WORDS: &'static [Self] = Self::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}
