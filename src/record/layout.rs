//! JSON that is small and still reads well: a line for each field, creature and step.

use std::fmt::Write;

use serde::Serialize;
use serde_json::Value;

/// The text of a file, which ends in a line break.
pub fn lay_out(file: &impl Serialize) -> String {
    let value = serde_json::to_value(file).expect("the files' types have only text as keys");
    let mut text = String::new();
    write(&value, 0, &mut text);
    text + "\n"
}

fn write(value: &Value, depth: usize, text: &mut String) {
    match value {
        Value::Object(fields) if depth == 0 || fields.contains_key("steps") => {
            let labelled = fields.iter().map(|(name, value)| (Some(name.as_str()), value));
            write_lines(['{', '}'], labelled, depth, text);
        }
        Value::Array(items) if items.iter().any(deserves_a_line) => {
            write_lines(['[', ']'], items.iter().map(|item| (None, item)), depth, text);
        }
        _ => write!(text, "{value}").expect("a string takes any text"),
    }
}

fn deserves_a_line(item: &Value) -> bool {
    match item {
        Value::Object(_) => true,
        Value::String(text) => text.contains(' '),
        Value::Array(items) => items.iter().any(deserves_a_line),
        _ => false,
    }
}

fn write_lines<'a>(
    [open, close]: [char; 2],
    items: impl Iterator<Item = (Option<&'a str>, &'a Value)>,
    depth: usize,
    text: &mut String,
) {
    let indent = "  ".repeat(depth);
    text.push(open);
    for (index, (name, value)) in items.enumerate() {
        text.extend([if index == 0 { "\n" } else { ",\n" }, &indent, "  "]);
        text.extend(name.map(|name| format!("{}: ", Value::from(name))));
        write(value, depth + 1, text);
    }
    text.extend(["\n", &indent]);
    text.push(close);
}
