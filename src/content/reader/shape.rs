//! The part of JSON Schema that file types use, in a form that is quick to walk.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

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
    /// That of a named type, which is worked out once however often a file uses it.
    Shared(Arc<Shape>),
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
        let root = SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<T>();
        Compiler { root: root.as_value(), named: RefCell::default() }.compile(root.as_value())
    }

    /// A value of this shape, to put in the place of a faulty one.
    pub(super) fn stand_in(&self) -> Value {
        let record = |fields: &[Field]| {
            let required = fields.iter().filter(|field| field.required);
            required.map(|field| (field.name.clone(), field.shape.stand_in())).collect()
        };
        match self {
            Self::Any | Self::Nullable(_) => Value::Null,
            Self::Shared(shape) => shape.stand_in(),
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
}

/// Turns a schema into a shape. No file type contains itself.
struct Compiler<'a> {
    root: &'a Value,
    named: RefCell<HashMap<String, Arc<Shape>>>,
}

impl Compiler<'_> {
    fn compile(&self, schema: &Value) -> Shape {
        if let Some(name) = schema["$ref"].as_str() {
            return Shape::Shared(self.named(name));
        }
        if let [inner, null] = list(&schema["anyOf"])
            && null["type"] == "null"
        {
            return Shape::Nullable(self.compile(inner).into());
        }
        match list(&schema["type"]) {
            [kind, null] if null == "null" => Shape::Nullable(self.of_kind(kind, schema).into()),
            _ => self.of_kind(&schema["type"], schema),
        }
    }

    fn of_kind(&self, kind: &Value, schema: &Value) -> Shape {
        if let Some(choices) = choices(schema) {
            return Shape::OneOf(choices);
        }
        if schema.get("oneOf").is_some() {
            return self.tagged(schema).unwrap_or(Shape::Any);
        }
        let part = |name| Box::new(self.compile(&schema[name]));
        match kind.as_str() {
            Some("boolean") => Shape::Flag,
            Some("integer") => Shape::Whole(whole_range(schema)),
            Some("string") => Shape::Text(lengths(schema, "minLength", "maxLength")),
            Some("array") => {
                Shape::List { item: part("items"), length: lengths(schema, "minItems", "maxItems") }
            }
            Some("object") if schema["additionalProperties"].is_object() => {
                Shape::Table { key: part("propertyNames"), value: part("additionalProperties") }
            }
            Some("object")
                if schema.get("properties").is_some() && schema.get("anyOf").is_none() =>
            {
                Shape::Record(self.fields(schema))
            }
            _ => Shape::Any,
        }
    }

    fn tagged(&self, schema: &Value) -> Option<Shape> {
        let variants = list(&schema["oneOf"]);
        let first = variants.first()?["properties"].as_object()?;
        let (tag, _) = first.iter().find(|(_, field)| field.get("const").is_some())?;
        let words = variants.iter().map(|variant| variant["properties"][tag].get("const").cloned());
        let records =
            variants.iter().map(|variant| [self.fields(variant), self.fields(schema)].concat());
        let words = words.collect::<Option<_>>()?;
        Some(Shape::Tagged { tag: tag.clone(), words, records: records.collect() })
    }

    fn named(&self, reference: &str) -> Arc<Shape> {
        let known = self.named.borrow().get(reference).cloned();
        known.unwrap_or_else(|| {
            let shape = Arc::new(self.compile(self.resolve(reference)));
            self.named.borrow_mut().insert(reference.to_owned(), Arc::clone(&shape));
            shape
        })
    }

    /// A variant that wraps a record refers to it for the rest of its fields.
    fn fields(&self, schema: &Value) -> Vec<Field> {
        let own =
            schema["properties"].as_object().into_iter().flatten().map(|(name, field)| Field {
                name: name.clone(),
                shape: self.compile(field),
                required: list(&schema["required"]).iter().any(|required| required == name),
            });
        let wrapped = schema["$ref"].as_str().map(|name| self.fields(self.resolve(name)));
        own.chain(wrapped.unwrap_or_default()).collect()
    }

    fn resolve(&self, reference: &str) -> &Value {
        self.root.pointer(reference.trim_start_matches('#')).unwrap_or(&Value::Null)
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
