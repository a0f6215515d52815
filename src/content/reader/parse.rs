//! JSON text into a value, within limits, and back from a place to its line.

use std::cell::Cell;
use std::collections::HashMap;
use std::{fmt, io};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::{Map, Value};

use super::place::{Place, Segment, shorten};
use super::problems::{InvalidFile, Problem, Problems};

/// How deep lists and objects may be nested in a file.
pub const MAX_DEPTH: usize = 32;
/// A file of tiny values would otherwise take forty times its size in memory.
const MAX_VALUES: usize = 5_000_000;
/// Every problem under a field keeps a copy of its name, so a long one could fill the memory.
const MAX_FIELD_BYTES: usize = 2000;

/// Parses `text`, and reports the fields that it gives twice.
pub(super) fn parse(text: &str, problems: &mut Problems) -> Result<Value, InvalidFile> {
    if text.trim().is_empty() {
        return Err(InvalidFile::of_file("the file is empty", "it should hold a JSON object"));
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let mut builder =
        Builder { place: Place::default(), values: 0, problems, on_value: |_: &Place| {} };
    let value = builder.deserialize(&mut json).and_then(|value| json.end().map(|()| value));
    value.map_err(|error| syntax_problem(&error).into())
}

fn syntax_problem(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let (cause, remedy) = match error.classify() {
        Category::Data => (cause.to_owned(), ""),
        Category::Eof => ("the JSON ends too soon".to_owned(), "close every bracket and quote"),
        _ => (
            format!("not valid JSON ({cause})"),
            "check the commas, brackets and straight double quotes there; JSON has no comments",
        ),
    };
    Problem::new(Some(error.line()), &format!("column {}", error.column()), &cause, remedy)
}

/// The line of each place, or of the nearest value around it if the place is missing.
///
/// Counting lines slows parsing, so only a refused file pays for it, in this second pass.
pub(super) fn lines_of<'a>(
    text: &str,
    places: impl Iterator<Item = &'a Place> + Clone,
) -> Vec<usize> {
    let mut lines: HashMap<&[Segment], Option<usize>> =
        places.clone().flat_map(Place::outwards).map(|steps| (steps, None)).collect();
    let line = Cell::new(1);
    let on_value = |place: &Place| {
        if let Some(slot) = lines.get_mut(&place.0[..]) {
            *slot = Some(line.get());
        }
    };
    let problems = &mut Problems::default();
    let mut builder = Builder { place: Place::default(), values: 0, problems, on_value };
    let source = LineCounter { rest: text.as_bytes(), line: &line };
    // The same text has parsed once already.
    let _ = builder.deserialize(&mut serde_json::Deserializer::from_reader(source));
    places.map(|place| place.outwards().find_map(|steps| lines[steps]).unwrap_or(1)).collect()
}

/// Hands out one byte at a time, so that `line` is always where the parser is.
struct LineCounter<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
}

impl io::Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some((&byte, rest))) = (buffer.first_mut(), self.rest.split_first())
        else {
            return Ok(0);
        };
        (*slot, self.rest) = (byte, rest);
        self.line.set(self.line.get() + usize::from(byte == b'\n'));
        Ok(1)
    }
}

struct Builder<'a, F> {
    place: Place,
    values: usize,
    problems: &'a mut Problems,
    on_value: F,
}

impl<F> Builder<'_, F> {
    fn past_limit(&self) -> Option<String> {
        if self.place.0.len() > MAX_DEPTH {
            Some(format!(
                "nesting is deeper than the limit of {MAX_DEPTH} levels; remove the extra brackets"
            ))
        } else if self.values > MAX_VALUES {
            Some(format!("there are more values than the limit of {MAX_VALUES}; split the file"))
        } else if matches!(self.place.0.last(), Some(Segment::Field(name)) if name.len() > MAX_FIELD_BYTES)
        {
            Some(format!("a field's name is over the limit of {MAX_FIELD_BYTES} bytes; shorten it"))
        } else {
            None
        }
    }
}

impl<'de, F: FnMut(&Place)> DeserializeSeed<'de> for &mut Builder<'_, F> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        self.values += 1;
        if let Some(cause) = self.past_limit() {
            return Err(de::Error::custom(cause));
        }
        (self.on_value)(&self.place);
        json.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $scalar:ty),*) => {$(
        fn $visit<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de, F: FnMut(&Place)> Visitor<'de> for &mut Builder<'_, F> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        loop {
            self.place.0.push(Segment::Item(items.len()));
            let item = list.next_element_seed(&mut *self)?;
            self.place.0.pop();
            let Some(item) = item else { return Ok(items.into()) };
            items.push(item);
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some(name) = object.next_key::<String>()? {
            if fields.contains_key(&name) {
                let cause = format!("duplicate field \"{}\"", shorten(&name));
                self.problems.push(self.place.field(&name), cause, "remove or rename one");
            }
            self.place.0.push(Segment::Field(name));
            let value = object.next_value_seed(&mut *self)?;
            if let Some(Segment::Field(name)) = self.place.0.pop() {
                fields.insert(name, value);
            }
        }
        Ok(fields.into())
    }
}
