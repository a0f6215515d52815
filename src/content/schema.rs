//! The JSON Schema of a pack as it is published.

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{Transform, transform_subschemas};
use serde_json::{Value, json};

use super::pack::PackFile;

/// The JSON Schema of a pack, for editors.
pub fn pack_schema() -> String {
    let mut schema =
        SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<PackFile>();
    AsTheGameReads.transform(&mut schema);
    format!("{:#}", schema.as_value())
}

/// Makes a validator accept what the reader does.
struct AsTheGameReads;

impl Transform for AsTheGameReads {
    fn transform(&mut self, schema: &mut Schema) {
        transform_subschemas(self, schema);
        // Formats such as `uint32` are no part of the standard, and every number has its range.
        schema.remove("format");
        if schema.get("type").is_some_and(|kind| kind == "string")
            && let Some(words) =
                schema.remove("enum").or(schema.remove("const").map(|it| json!([it])))
        {
            // The list stays beside the pattern, as editors complete words from it.
            schema.insert("anyOf".into(), json!([{"enum": words}, {"pattern": any_case(&words)}]));
        }
    }
}

/// A pattern for the words in any letter case, for which the standard's patterns have no flag.
fn any_case(words: &Value) -> String {
    let either = |letter: char| format!("[{}{}]", letter.to_uppercase(), letter.to_lowercase());
    let words = words.as_array().into_iter().flatten().filter_map(Value::as_str);
    let words: Vec<String> = words.map(|word| word.chars().map(either).collect()).collect();
    format!(r"^\s*({})\s*$", words.join("|"))
}
