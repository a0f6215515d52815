//! Checks a value against its shape. Other spellings, such as `1.0` for `1`, are normalised, and a
//! faulty value is reported and replaced by a stand-in.

use std::ops::RangeInclusive;

use serde_json::{Map, Number, Value};

use super::place::{Place, Segment, shorten};
use super::problems::Problems;
use super::shape::{Field, Shape};
use crate::text::{is_unsafe, noun_for, suggest};

/// Past 2^53 a number written with a point no longer says which whole number it means.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

pub(super) fn conform(value: &mut Value, shape: &Shape, problems: &mut Problems) {
    Walk { place: Place::default(), problems }.value(value, shape);
}

struct Walk<'a> {
    place: Place,
    problems: &'a mut Problems,
}

struct Fault {
    cause: String,
    remedy: String,
}

fn fault(cause: impl Into<String>, remedy: impl Into<String>) -> Fault {
    Fault { cause: cause.into(), remedy: remedy.into() }
}

impl Walk<'_> {
    fn value(&mut self, value: &mut Value, shape: &Shape) {
        if self.problems.is_full() {
            return;
        }
        if let Err(Fault { cause, remedy }) = self.fit(value, shape) {
            self.problems.push(self.place.clone(), cause, remedy);
            *value = shape.stand_in();
        }
    }

    fn inside(&mut self, step: Segment, value: &mut Value, shape: &Shape) {
        self.place.0.push(step);
        self.value(value, shape);
        self.place.0.pop();
    }

    fn fit(&mut self, value: &mut Value, shape: &Shape) -> Result<(), Fault> {
        match (shape, &mut *value) {
            (Shape::Any, _) | (Shape::Nullable(_), Value::Null) | (Shape::Flag, Value::Bool(_)) => {
            }
            (Shape::Nullable(inner), _) => self.fit(value, inner)?,
            (Shape::Shared(inner), _) => self.fit(value, inner)?,
            (Shape::Whole(range), Value::Number(number)) => *number = whole(number, range)?,
            (Shape::Text(length), Value::String(given)) => text(given, length)?,
            (Shape::OneOf(choices), _) => *value = choices[choose(value, choices)?].clone(),
            (Shape::List { item, length }, Value::Array(items)) => self.list(items, item, length),
            (Shape::Table { key, value }, Value::Object(given)) => self.table(given, key, value),
            (Shape::Record(fields), Value::Object(given)) => self.record(given, fields),
            (Shape::Tagged { tag, words, records }, Value::Object(given)) => {
                let missing = || fault(format!("missing field \"{tag}\""), add(&one_of(words)));
                let variant = choose(given.get(tag).ok_or_else(missing)?, words)?;
                self.record(given, &records[variant]);
            }
            _ => {
                let remedy = format!("write {}", wanted(shape));
                return Err(fault(format!("found {}", found(value)), remedy));
            }
        }
        Ok(())
    }

    fn list(&mut self, items: &mut Vec<Value>, item: &Shape, length: &RangeInclusive<usize>) {
        for (index, value) in items.iter_mut().enumerate() {
            self.inside(Segment::Item(index), value, item);
        }
        if !length.contains(&items.len()) {
            let cause = format!("the list has {}", count(items.len(), "item"));
            self.problems.push(self.place.clone(), cause, format!("give {}", amount(length)));
            items.resize(items.len().clamp(*length.start(), *length.end()), item.stand_in());
        }
    }

    fn table(&mut self, entries: &mut Map<String, Value>, key_shape: &Shape, shape: &Shape) {
        for (name, mut value) in std::mem::take(entries) {
            let mut key = Value::from(name.as_str());
            self.inside(Segment::Field(name.clone()), &mut value, shape);
            if let Err(Fault { cause, remedy }) = self.fit(&mut key, key_shape) {
                self.problems.push(self.place.field(&name), cause, remedy);
            } else if entries.insert(key.as_str().unwrap_or(&name).to_owned(), value).is_some() {
                let cause = format!("duplicate name {key}");
                self.problems.push(self.place.field(&name), cause, "remove one");
            }
        }
    }

    fn record(&mut self, given: &mut Map<String, Value>, fields: &[Field]) {
        let mut misspelt = Vec::new();
        given.retain(|name, value| {
            let field = fields.iter().find(|field| field.name == *name);
            match field {
                Some(field) => self.inside(Segment::Field(name.clone()), value, &field.shape),
                None => misspelt.extend(self.unknown_field(name, fields)),
            }
            field.is_some()
        });
        for Field { name, shape, .. } in fields.iter().filter(|field| field.required) {
            if given.contains_key(name) {
                continue;
            }
            given.insert(name.clone(), shape.stand_in());
            if misspelt.contains(&name.as_str()) {
                self.problems.mute(self.place.field(name));
            } else {
                let cause = format!("missing field \"{name}\"");
                self.problems.push(self.place.field(name), cause, add(&wanted(shape)));
            }
        }
    }

    /// Reports the field, and returns the one that was likely meant.
    fn unknown_field<'f>(&mut self, name: &str, fields: &'f [Field]) -> Option<&'f str> {
        if self.problems.is_full() {
            return None;
        }
        let names = || fields.iter().map(|field| field.name.as_str());
        let known = format!("the fields here are {}", names().collect::<Vec<_>>().join(", "));
        let cause = format!("unknown field \"{}\"", shorten(name));
        self.problems.push(
            self.place.field(name),
            cause,
            Problems::remedy_for(name, names(), &known),
        );
        suggest(name, names())
    }
}

fn whole(number: &Number, range: &RangeInclusive<i128>) -> Result<Number, Fault> {
    let real = number.as_f64().unwrap_or(f64::NAN);
    let refuse = |cause| fault(format!("{number} {cause}"), format!("write {}", wholes(range)));
    if real.fract() != 0.0 {
        return Err(refuse("is not a whole number"));
    }
    let exact = number.as_i128().or((real.abs() <= LARGEST_EXACT).then_some(real as i128));
    let allowed = exact.filter(|exact| range.contains(exact));
    allowed.and_then(Number::from_i128).ok_or_else(|| refuse("is out of range"))
}

fn text(text: &str, length: &RangeInclusive<usize>) -> Result<(), Fault> {
    let characters = text.chars().count();
    if let Some(code) = text.chars().find(|&character| is_unsafe(character)) {
        Err(fault(format!("the text holds the control character {code}"), "remove it"))
    } else if *length.start() > 0 && text.trim().is_empty() {
        Err(fault("the text is blank", "write something between the quotes"))
    } else if !length.contains(&characters) {
        let cause = format!("the text has {}", count(characters, "character"));
        Err(fault(cause, format!("use {}", amount(length))))
    } else {
        Ok(())
    }
}

/// Which of the choices `given` is. Words match in any letter case, and `1.0` matches `1`.
fn choose(given: &Value, choices: &[Value]) -> Result<usize, Fault> {
    let matches = |choice: &Value| match (given, choice) {
        (Value::String(given), Value::String(word)) => word.eq_ignore_ascii_case(given.trim()),
        (Value::Number(given), Value::Number(number)) => given.as_f64() == number.as_f64(),
        _ => given == choice,
    };
    choices.iter().position(matches).ok_or_else(|| {
        let (words, listed) = (choices.iter().filter_map(Value::as_str), one_of(choices));
        let remedy = format!("write {listed}");
        match given.as_str() {
            Some(word) => {
                let cause = format!("\"{}\" is not known here", shorten(word));
                fault(cause, Problems::remedy_for(word, words, &remedy))
            }
            None => fault(format!("found {}", found(given)), remedy),
        }
    })
}

fn found(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text \"{}\"", shorten(text)),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        scalar => scalar.to_string(),
    }
}

fn wanted(shape: &Shape) -> String {
    match shape {
        Shape::Any => "a value".to_owned(),
        Shape::Flag => "true or false".to_owned(),
        Shape::Whole(range) => wholes(range),
        Shape::Text(_) => "text in double quotes".to_owned(),
        Shape::OneOf(choices) => one_of(choices),
        Shape::Nullable(inner) => wanted(inner),
        Shape::Shared(inner) => wanted(inner),
        Shape::List { length, .. } if length.start() == length.end() => {
            format!("a list of {} in [ ]", count(*length.end(), "item"))
        }
        Shape::List { .. } => "a list in [ ]".to_owned(),
        Shape::Table { .. } | Shape::Record(_) | Shape::Tagged { .. } => {
            "an object in { }".to_owned()
        }
    }
}

fn add(wanted: &str) -> String {
    format!("add it, with {wanted}")
}

fn wholes(range: &RangeInclusive<i128>) -> String {
    match (range.start(), range.end()) {
        (only, end) if only == end => format!("the number {only}"),
        (least, greatest) => format!("a whole number from {least} to {greatest}"),
    }
}

fn one_of(choices: &[Value]) -> String {
    format!("one of {}", choices.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
}

fn amount(range: &RangeInclusive<usize>) -> String {
    match (*range.start(), *range.end()) {
        (only, end) if only == end => format!("exactly {only}"),
        (0, most) => format!("at most {most}"),
        (least, usize::MAX) => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {}", noun_for(number as u64, noun))
}
