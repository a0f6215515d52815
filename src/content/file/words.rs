use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::Role;
use crate::model::{
    AttackFact, Fact, Look, Quantity, Scope, SpecialRule, Stat, Switch, TraitKind, Trigger, Type,
};

/// A closed set of values that files name by a word.
pub trait Vocabulary: Copy + 'static {
    /// The name of the set in the schema.
    const TITLE: &'static str;
    /// Every value.
    const WORDS: &'static [Self];

    /// How files spell the value.
    fn word(self) -> &'static str;
}

macro_rules! vocabularies {
    ($($set:ident: $all:expr),*) => {$(
        impl Vocabulary for $set {
            const TITLE: &'static str = stringify!($set);
            const WORDS: &'static [Self] = $all;

            fn word(self) -> &'static str {
                self.name()
            }
        }
    )*};
}

vocabularies!(
    Type: &Type::ALL, Stat: Stat::ALL, Switch: Switch::ALL, Role: Role::ALL, Trigger: Trigger::ALL,
    Fact: Fact::ALL, AttackFact: AttackFact::ALL, Quantity: Quantity::ALL, Look: Look::ALL,
    SpecialRule: SpecialRule::ALL, Scope: Scope::ALL, TraitKind: TraitKind::ALL
);

/// A value written as its word, which keeps serde out of the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word<T>(pub T);

impl<T: Vocabulary> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

impl<'de, T: Vocabulary> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let value = T::WORDS.iter().find(|value| value.word().eq_ignore_ascii_case(&word));
        value.copied().map(Self).ok_or_else(|| D::Error::custom(format!("unknown word {word:?}")))
    }
}

impl<T: Vocabulary> JsonSchema for Word<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TITLE.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let words: Vec<_> = T::WORDS.iter().map(|value| value.word()).collect();
        json_schema!({"type": "string", "enum": words})
    }
}
