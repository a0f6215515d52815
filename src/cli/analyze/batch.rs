//! Positions as lines of JSON, each answered before the next is read.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Query;
use crate::ai::Solver;
use crate::cli::{Failure, Result, write_json};
use crate::content::Catalogue;
use crate::text::{LineError, Lines, noun_for};

const SHAPE: &str = r#"write each position on one line, as {"mover": "Machamp", "other": "Charizard", "health": [93, 71], "energy": [94, 92]}"#;

/// Writes one line for each that is not blank, so that a script can pair them: an answer or an error.
pub fn run(catalogue: &Catalogue, out: &mut dyn Write) -> Result {
    let solver = Solver::default();
    let mut refused = 0;
    for (line, number) in Lines::new(io::stdin().lock()).zip(1_u64..) {
        let refusal = |cause| Failure::refused(format!("standard input, line {number}: {cause}"));
        let analysis = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => parse(&line).and_then(|query| query.answer(catalogue, &solver)),
            Err(error @ LineError::NotText) => Err(error.to_string()),
            Err(error @ (LineError::TooLong | LineError::Io(_))) => {
                return Err(refusal(error.to_string()));
            }
        };
        match analysis {
            Ok(analysis) => write_json(out, &analysis.json())?,
            Err(cause) => {
                refused += 1;
                write_json(out, &json!({"error": cause, "line": number}))?;
                refusal(cause).report(&mut std::io::stderr());
            }
        }
        out.flush()?;
    }
    match refused {
        0 => Ok(()),
        _ => Err(Failure::refused(format!("no answer to {refused} {}", noun_for(refused, "line")))),
    }
}

fn parse(line: &str) -> Result<Query, String> {
    let fields: Map<String, Value> = serde_json::from_str(line).map_err(|error| {
        format!("not a JSON object (column {}); {SHAPE}", error.column().max(1))
    })?;
    let name = |key| match fields.get(key) {
        Some(Value::String(name)) => Ok(name.clone()),
        _ => Err(format!("\"{key}\" must name a creature; {SHAPE}")),
    };
    let numbers = |key| match fields.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(value) => pair(value)
            .map(Some)
            .ok_or_else(|| format!("\"{key}\" must be two whole numbers, such as [93, 71]")),
    };
    let names = [name("mover")?, name("other")?];
    Ok(Query { names, health: numbers("health")?, energy: numbers("energy")? })
}

fn pair(value: &Value) -> Option<[u32; 2]> {
    let whole = |value: &Value| {
        let number = value.as_f64()?;
        (f64::from(number as u32) == number).then_some(number as u32)
    };
    match &value.as_array()?[..] {
        [first, second] => Some([whole(first)?, whole(second)?]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn only_whole_numbers_are_read(number in prop_oneof![any::<f64>(), (-9..900).prop_map(|half| f64::from(half) / 2.0)]) {
            let query = parse(&format!(r#"{{"mover": "a", "other": "b", "health": [{number:?}, 1]}}"#));
            let is_whole = number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number);
            let expected = is_whole.then_some([number as u32, 1]);
            prop_assert_eq!(query.ok().and_then(|query| query.health), expected);
        }
    }
}
