use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::cli::{Failure, Options, Result, write_json};
use crate::host::{Folders, write_file};
use crate::text::printable_path;

const EXAMPLE: &str = include_str!("../../../assets/example-pack.json");

pub fn run(path: &Path, options: &Options, out: &mut dyn Write) -> Result {
    if path == Path::new("-") {
        return Ok(out.write_all(EXAMPLE.as_bytes())?);
    }
    let file = printable_path(path);
    if path.symlink_metadata().is_ok() {
        let remedy = "name a new file, as in `arena pack new another.json`";
        return Err(Failure::refused(format_args!("{file} already exists; {remedy}")));
    }
    write_file(path, EXAMPLE)?;
    if options.json {
        return write_json(out, &json!({"file": file}));
    }
    let folder = printable_path(&Folders::find().packs());
    let word = if file.contains(' ') { format!("\"{file}\"") } else { file.clone() };
    writeln!(out, "Wrote {file}, with a creature named Puddlepup. Edit it, and then:\n")?;
    writeln!(out, "  arena pack check {word}")?;
    writeln!(out, "  arena duel Puddlepup Flareon --rules arena --pack {word}\n")?;
    Ok(writeln!(out, "Packs in {folder} load by themselves.")?)
}
