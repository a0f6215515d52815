use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::list::contents;
use crate::cli::{Failure, Options, Result, write_json};
use crate::content::{Catalogue, PackSummary};
use crate::host::{Folders, PackError, PackLoader};
use crate::narrate::figures::counted;
use crate::text::{did_you_mean, fold_case, printable_path};

/// How many unused sprites of one pack are pointed out.
const MAX_NOTES: usize = 20;

/// A file's name, and what it brought or why it was refused.
type CheckedFile<'a> = (String, std::result::Result<&'a PackSummary, PackError>);

/// Loads the files just as the game would, so that a pack which passes also plays.
pub fn run(files: &[PathBuf], options: &Options, out: &mut dyn Write) -> Result {
    let folder = Folders::find().packs();
    let mut loader = PackLoader::new();
    let mut outcomes = loader.add_folder(&folder);
    if !files.is_empty() || !options.packs.is_empty() {
        let named = options.packs.iter().chain(files);
        outcomes = named.map(|path| (path.clone(), loader.add(path))).collect();
    }
    let catalogue = loader.catalogue();
    let checked: Vec<CheckedFile> = (outcomes.into_iter())
        .map(|(path, outcome)| {
            (printable_path(&path), outcome.map(|place| &catalogue.packs()[place]))
        })
        .collect();

    if options.json {
        let files: Vec<_> = checked.iter().map(|file| to_json(file, catalogue)).collect();
        let ok = checked.iter().all(|(_, outcome)| outcome.is_ok());
        write_json(out, &json!({"ok": ok, "files": files}))?;
    } else if checked.is_empty() {
        let folder = printable_path(&folder);
        writeln!(out, "There are no packs in {folder}. To check a file, name it.")?;
    } else {
        write_passes(out, &checked, catalogue)?;
    }
    refuse_failures(&checked)
}

fn write_passes(out: &mut dyn Write, checked: &[CheckedFile], catalogue: &Catalogue) -> Result {
    for (file, outcome) in checked {
        let Ok(pack) = outcome else { continue };
        writeln!(out, "{file}: ok ({})", contents(pack))?;
        for note in notes(pack, catalogue) {
            writeln!(out, "  note: {note}")?;
        }
    }
    Ok(())
}

fn refuse_failures(checked: &[CheckedFile]) -> Result {
    let errors = checked.iter().filter_map(|(_, outcome)| outcome.as_ref().err());
    let lines: Vec<_> = errors
        .flat_map(|error| match error {
            PackError::Refused { file, refusal } => {
                refusal.problems().iter().map(|problem| format!("{file}: {problem}")).collect()
            }
            PackError::Unreadable(_) | PackError::Unusable { .. } => vec![error.to_string()],
        })
        .collect();
    if lines.is_empty() {
        return Ok(());
    }
    Err(Failure::refused(format_args!(
        "{}\n{}",
        counted(lines.len() as u64, "problem"),
        lines.join("\n")
    )))
}

/// Sprites that nothing shows. They are no fault, as their creature may be in another pack.
fn notes(pack: &PackSummary, catalogue: &Catalogue) -> Vec<String> {
    let is_shown = |name: &str| {
        let is_weapon = name.strip_prefix("weapon/").is_some_and(|it| catalogue.weapon(it).is_ok());
        let is_role = name.strip_prefix("enemy/").is_some_and(|role| {
            catalogue.enemy_roles().iter().any(|it| fold_case(&it.name) == fold_case(role))
        });
        is_weapon
            || is_role
            || catalogue.pack_of(name).is_some()
            || Catalogue::builtin().sprite(name).is_some()
    };
    let unused = pack.sprites.iter().filter(|name| !is_shown(name)).take(MAX_NOTES);
    let notes = unused.map(|name| {
        let hint = did_you_mean(name, pack.creatures.iter().map(String::as_str));
        format!("the sprite \"{name}\" is named after no creature or weapon{hint}")
    });
    notes.collect()
}

fn to_json((file, outcome): &CheckedFile, catalogue: &Catalogue) -> Value {
    let problems = match outcome {
        Ok(_) => Vec::new(),
        Err(PackError::Refused { refusal, .. }) => (refusal.problems().iter())
            .map(|it| json!({"line": it.line, "place": it.place, "cause": it.cause, "remedy": it.remedy}))
            .collect(),
        Err(other) => vec![json!({"line": null, "place": "", "cause": other.to_string(), "remedy": ""})],
    };
    let notes = outcome.as_ref().map(|pack| notes(pack, catalogue)).unwrap_or_default();
    json!({"file": file, "ok": outcome.is_ok(), "problems": problems, "notes": notes})
}
