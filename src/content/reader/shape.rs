//! The part of JSON Schema that file types use, in a form that is quick to walk.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

/// What a value must look like.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Anything else that a schema can say, which is left to serde.
    Any,
    Flag,
    Whole(RangeInclusive<i128>),
    Text(RangeInclusive<usize>),
    OneOf(Vec<Value>),
    Nullable(Box<Shape>),
    List {
        item: Box<Shape>,
        length: RangeInclusive<usize>,
    },
    /// An object whose keys the file chooses.
    Table {
        key: Box<Shape>,
        value: Box<Shape>,
    },
    Record(Vec<Field>),
    /// Records told apart by the word in their `tag` field.
    Tagged {
        tag: String,
        words: Vec<Value>,
        records: Vec<Vec<Field>>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub shape: Shape,
    pub required: bool,
}

impl Shape {
    pub fn of<T: JsonSchema>() -> Self {
        let settings = SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true);
        Self::compile(settings.into_generator().into_root_schema_for::<T>().as_value())
    }

    /// A value of this shape, to put in the place of a faulty one.
    pub(super) fn stand_in(&self) -> Value {
        let record = |fields: &[Field]| {
            let required = fields.iter().filter(|field| field.required);
            required.map(|field| (field.name.clone(), field.shape.stand_in())).collect()
        };
        match self {
            Self::Any | Self::Nullable(_) => Value::Null,
            Self::Flag => false.into(),
            Self::Whole(range) => i64::try_from(*range.start()).unwrap_or(0).into(),
            Self::Text(_) => "".into(),
            Self::OneOf(choices) => choices.first().cloned().unwrap_or_default(),
            Self::List { item, length } => vec![item.stand_in(); *length.start()].into(),
            Self::Table { .. } => record(&[]),
            Self::Record(fields) => record(fields),
            Self::Tagged { records, .. } => record(records.first().map_or(&[], Vec::as_slice)),
        }
    }

    fn compile(schema: &Value) -> Self {
        if let [inner, null] = list(&schema["anyOf"])
            && null["type"] == "null"
        {
            return Self::Nullable(Self::compile(inner).into());
        }
        match list(&schema["type"]) {
            [kind, null] if null == "null" => Self::Nullable(Self::of_kind(kind, schema).into()),
            _ => Self::of_kind(&schema["type"], schema),
        }
    }

    fn of_kind(kind: &Value, schema: &Value) -> Self {
        if let Some(choices) = choices(schema) {
            return Self::OneOf(choices);
        }
        if schema.get("oneOf").is_some() {
            return Self::tagged(schema).unwrap_or(Self::Any);
        }
        let part = |name| Box::new(Self::compile(&schema[name]));
        match kind.as_str() {
            Some("boolean") => Self::Flag,
            Some("integer") => Self::Whole(whole_range(schema)),
            Some("string") => Self::Text(lengths(schema, "minLength", "maxLength")),
            Some("array") => {
                Self::List { item: part("items"), length: lengths(schema, "minItems", "maxItems") }
            }
            Some("object") if schema["additionalProperties"].is_object() => {
                Self::Table { key: part("propertyNames"), value: part("additionalProperties") }
            }
            Some("object")
                if schema.get("properties").is_some() && schema.get("anyOf").is_none() =>
            {
                Self::Record(fields(schema).collect())
            }
            _ => Self::Any,
        }
    }

    fn tagged(schema: &Value) -> Option<Self> {
        let variants = list(&schema["oneOf"]);
        let first = variants.first()?["properties"].as_object()?;
        let (tag, _) = first.iter().find(|(_, field)| field.get("const").is_some())?;
        let words = variants.iter().map(|variant| variant["properties"][tag].get("const").cloned());
        let records =
            variants.iter().map(|variant| fields(variant).chain(fields(schema)).collect());
        let words = words.collect::<Option<_>>()?;
        Some(Self::Tagged { tag: tag.clone(), words, records: records.collect() })
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The values that the schema allows, if it lists them all.
fn choices(schema: &Value) -> Option<Vec<Value>> {
    if let Some(only) = schema.get("const") {
        Some(vec![only.clone()])
    } else if let Some(all) = schema.get("enum") {
        Some(list(all).iter().filter(|choice| !choice.is_null()).cloned().collect())
    } else {
        let groups: Option<Vec<_>> = list(schema.get("oneOf")?).iter().map(choices).collect();
        Some(groups?.concat())
    }
}

fn fields(schema: &Value) -> impl Iterator<Item = Field> {
    schema["properties"].as_object().into_iter().flatten().map(|(name, field)| Field {
        name: name.clone(),
        shape: Shape::compile(field),
        required: list(&schema["required"]).iter().any(|required| required == name),
    })
}

fn whole_range(schema: &Value) -> RangeInclusive<i128> {
    let bound = |name| schema[name].as_number()?.as_i128();
    let (least, greatest) = match schema["format"].as_str() {
        Some("uint32") => (0, u32::MAX.into()),
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        _ => (i64::MIN.into(), u64::MAX.into()),
    };
    bound("minimum").unwrap_or(least)..=bound("maximum").unwrap_or(greatest)
}

fn lengths(schema: &Value, least: &str, greatest: &str) -> RangeInclusive<usize> {
    let bound = |name| usize::try_from(schema[name].as_u64()?).ok();
    bound(least).unwrap_or(0)..=bound(greatest).unwrap_or(usize::MAX)
}
