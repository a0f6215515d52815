//! Rows as aligned text and as CSV.

use std::io::{self, Write};

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::Result;

/// Writes rows in columns. `alignment` has `<` or `>` for each column, and its last sign repeats.
pub fn write_table(out: &mut dyn Write, alignment: &str, rows: &[Vec<String>]) -> Result {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    let widths: Vec<_> = (0..columns).filter_map(width).collect();
    for row in rows {
        let signs = alignment.chars().chain(alignment.chars().last().into_iter().cycle());
        let cells = row.iter().zip(&widths).zip(signs).map(|((cell, width), sign)| {
            let padding = " ".repeat(width - cell.width());
            if sign == '<' { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

/// A row of [`write_table`].
pub fn row<const N: usize>(cells: [&dyn ToString; N]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

pub fn write_csv(out: &mut dyn Write, rows: &[Vec<Value>]) -> Result {
    // The writer's own errors would hide a closed pipe, so it never gets the real output.
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(field)).map_err(io::Error::from)?;
    }
    Ok(out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)?)
}

/// An apostrophe keeps a spreadsheet from running text that starts like a formula.
fn field(value: &Value) -> String {
    match value {
        Value::String(text) => {
            // A spreadsheet that splits at semicolons starts a new cell after each.
            let parts = text.split(';').map(|part| {
                let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
                let formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
                format!("{}{part}", if formula { "'" } else { "" })
            });
            parts.collect::<Vec<_>>().join(";")
        }
        Value::Null => String::new(),
        number => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn formulas_stay_text_and_commas_and_quotes_are_quoted() {
        let cells =
            json!(["=SUM(A1)", " +1", "-x", "@a", "a;=b", "a,b", "a \"b\"", "a-b", -0.5, null]);
        let mut out = Vec::new();
        write_csv(&mut out, &[cells.as_array().unwrap().clone()]).unwrap();
        let expected = r#"'=SUM(A1),' +1,'-x,'@a,a;'=b,"a,b","a ""b""",a-b,-0.5,"#;
        assert_eq!(String::from_utf8(out).unwrap(), format!("{expected}\n"));
    }

    #[test]
    fn wide_names_keep_the_columns() {
        let mut out = Vec::new();
        write_table(&mut out, "<>", &[row([&"火竜", &1, &22]), row([&"é", &333, &4])]).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "火竜    1  22\né     333   4\n");
    }
}
