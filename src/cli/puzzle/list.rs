//! The book of puzzles, as a table or as JSON.

use std::io::Write;

use serde_json::{Value, json};

use crate::cli::table::{row, write_table};
use crate::cli::{Options, Result, write_json};
use crate::commentary::puzzle as words;
use crate::model::Side;
use crate::narrate::history;
use crate::puzzle::{Book, Entry};
use crate::record::Mode;

pub fn run(options: &Options, out: &mut dyn Write) -> Result {
    let entries = Book::builtin().entries();
    if options.json {
        return write_json(out, &json!({"puzzles": entries.iter().map(json).collect::<Value>()}));
    }
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|entry| (entry.mode(), entry.rating));
    let mut rows = vec![row([&"id", &"mode", &"difficulty", &"rating", &"theme"])];
    rows.extend(entries.iter().map(|entry| {
        let (mode, difficulty) = (history::mode(entry.mode()), entry.difficulty().name());
        row([&entry.id, &mode, &difficulty, &entry.rating, &entry.kind.theme()])
    }));
    write_table(out, "<<<><", &rows)
}

fn json(entry: &Entry) -> Value {
    let puzzle = entry.puzzle();
    let mut object = json!({
        "id": puzzle.id,
        "mode": puzzle.mode,
        "theme": puzzle.kind.theme(),
        "reason": puzzle.kind.name(),
        "difficulty": puzzle.difficulty().name(),
        "rating": puzzle.rating,
        "best": puzzle.best,
        "obvious": puzzle.obvious,
        "choices": words::choices_json(&puzzle),
    });
    if let Some(duel) = puzzle.fight.duel().filter(|_| puzzle.mode == Mode::Duel) {
        let battle = duel.battle();
        let sides: [Side; 2] = [battle.mover(), !battle.mover()];
        object["mover"] = battle.creature(sides[0]).name.as_str().into();
        object["other"] = battle.creature(sides[1]).name.as_str().into();
        object["health"] = json!(sides.map(|side| battle.fighter(side).vitals.health));
        object["energy"] = json!(sides.map(|side| battle.fighter(side).energy));
    }
    object
}
