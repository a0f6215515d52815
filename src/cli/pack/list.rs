use std::io::Write;

use serde_json::{Value, json};

use crate::cli::{Options, Result, write_json};
use crate::content::PackSummary;
use crate::host::Folders;
use crate::narrate::figures::counted;
use crate::text::printable_path;

const LINE_LENGTH: usize = 78;

pub fn run(options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = options.catalogue()?;
    let folder = printable_path(&Folders::find().packs());
    if options.json {
        let packs: Vec<_> = catalogue.packs().iter().map(to_json).collect();
        return write_json(out, &json!({"folder": folder, "packs": packs}));
    }
    for pack in catalogue.packs() {
        writeln!(out, "{}: {}", pack.source, contents(pack))?;
        write_names(out, "creatures", &pack.creatures)?;
        write_names(out, "abilities", &pack.abilities)?;
        write_names(out, "items", &pack.items)?;
        write_names(out, "statuses", &pack.statuses)?;
        write_names(out, "weapons", &pack.weapons)?;
        write_names(out, "weapon traits", &pack.weapon_traits)?;
        write_names(out, "enemy roles", &pack.enemy_roles)?;
        write_names(out, "skirmish presets", &pack.presets)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "The .json files in {folder} load by themselves.")?)
}

/// Such as `2 creatures, 1 sprite, changes to skirmish`.
pub fn contents(pack: &PackSummary) -> String {
    let lists = [
        (&pack.creatures, "creature"),
        (&pack.abilities, "ability"),
        (&pack.items, "item"),
        (&pack.statuses, "status"),
        (&pack.sprites, "sprite"),
        (&pack.weapons, "weapon"),
        (&pack.weapon_traits, "weapon trait"),
        (&pack.enemy_roles, "enemy role"),
        (&pack.presets, "skirmish preset"),
    ];
    let counts = lists.into_iter().filter(|(names, _)| !names.is_empty());
    let parts: Vec<_> = (counts.map(|(names, noun)| counted(names.len() as u64, noun)))
        .chain(pack.changes.iter().map(|section| format!("changes to {section}")))
        .collect();
    if parts.is_empty() { "nothing in it".to_owned() } else { parts.join(", ") }
}

fn to_json(pack: &PackSummary) -> Value {
    json!({
        "source": pack.source,
        "builtin": pack.builtin,
        "creatures": pack.creatures,
        "abilities": pack.abilities,
        "items": pack.items,
        "statuses": pack.statuses,
        "weapons": pack.weapons,
        "weapon_traits": pack.weapon_traits,
        "enemy_roles": pack.enemy_roles,
        "sprites": pack.sprites,
        "skirmish_presets": pack.presets,
        "changes": pack.changes,
    })
}

/// Wraps between names, so that a search for one finds it whole.
fn write_names(out: &mut dyn Write, heading: &str, names: &[String]) -> Result {
    let Some((first, rest)) = names.split_first() else { return Ok(()) };
    let mut line = format!("  {heading}: {first}");
    for name in rest {
        if line.chars().count() + name.chars().count() + 2 > LINE_LENGTH {
            writeln!(out, "{line},")?;
            line = format!("    {name}");
        } else {
            line = format!("{line}, {name}");
        }
    }
    Ok(writeln!(out, "{line}")?)
}
