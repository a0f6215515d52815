//! The collection in words, for its screen and for plain text.

use super::records;
use crate::content::Catalogue;
use crate::gauntlet::{BestRuns, Collection, Deed, Event, Find, Modifier, Need, Rarity, Shelf};

pub fn title(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Starters => "Starters",
        Shelf::Bosses => "Bosses",
        Shelf::Events => "Events",
        Shelf::Relics => "Relics",
        Shelf::Consumables => "Consumables",
    }
}

/// `1 boss`, or `3 relics`.
pub(super) fn noun(shelf: Shelf, count: usize) -> String {
    let one = match shelf {
        Shelf::Starters => "starter",
        Shelf::Bosses => "boss",
        Shelf::Events => "event",
        Shelf::Relics => "relic",
        Shelf::Consumables => "consumable",
    };
    if count == 1 { format!("1 {one}") } else { format!("{count} {}", title(shelf).to_lowercase()) }
}

/// `31 of 155 found`.
pub fn total(collection: &Collection) -> String {
    let all = Shelf::ALL.map(Shelf::finds).concat();
    format!("{} of {} found", all.iter().filter(|&&find| collection.has(find)).count(), all.len())
}

/// What it is listed under: an act, a rarity or where it is used. A starter has only its build.
pub fn group(find: Find) -> String {
    match find {
        Find::Starter { .. } => String::new(),
        Find::Boss(boss) => format!("Act {}", boss.act),
        Find::Event(event) => acts(event),
        Find::Relic(relic) => rarity(relic).0.to_owned(),
        Find::Consumable(it) if it.on_map.is_empty() => "Battle".to_owned(),
        Find::Consumable(it) if it.effects.is_empty() => "Map".to_owned(),
        Find::Consumable(_) => "Battle or map".to_owned(),
    }
}

/// The way to play that it serves, or nothing.
pub fn build(find: Find) -> String {
    let (Find::Starter { relic, .. } | Find::Relic(relic)) = find else { return String::new() };
    relic.build.clone()
}

fn acts(event: &Event) -> String {
    let span =
        |need: &Need| if let &Need::Act { from, to } = need { Some((from, to)) } else { None };
    match event.needs.iter().find_map(span) {
        Some((from, to)) if from == to => format!("Act {from}"),
        Some((from, to)) => format!("Acts {from}–{to}"),
        None => "Any act".to_owned(),
    }
}

/// The name of a relic's rarity, and how such a relic is come by.
fn rarity(relic: &Modifier) -> (&'static str, &'static str) {
    match relic.rarity.unwrap_or(Rarity::Common) {
        Rarity::Starter => ("Starter", "A starter brings it."),
        Rarity::Common => ("Common", "Wins offer it, and shops sell it."),
        Rarity::Uncommon => ("Uncommon", "Wins offer it, and shops sell it."),
        Rarity::Rare => ("Rare", "Elites are the likeliest to offer it."),
        Rarity::Boss => ("Boss", "A fallen boss may leave it."),
        Rarity::Event => ("Event", "One event gives it."),
        Rarity::Curse => ("Curse", "Some answers to events bring it on you."),
    }
}

/// `Common 4/31` for each label that `label_of` gives on a shelf, in the order of the finds.
pub fn tallies(
    finds: &[Find],
    collection: &Collection,
    label_of: fn(Find) -> String,
) -> Vec<String> {
    let mut labels = Vec::new();
    for label in finds.iter().map(|&find| label_of(find)) {
        if !label.is_empty() && !labels.contains(&label) {
            labels.push(label);
        }
    }
    let tally = |label: &String| {
        let all = finds.iter().filter(|&&find| label_of(find) == *label);
        let met = all.clone().filter(|&&find| collection.has(find));
        format!("{label} {}/{}", met.count(), all.count())
    };
    labels.iter().map(tally).collect()
}

/// What is known of something that has been met, in paragraphs, the most useful first.
pub fn description(find: Find) -> Vec<String> {
    let told = |it: &Modifier| format!("{}: {}", it.name, it.text);
    match find {
        Find::Starter { name, relic } => {
            let creature = Catalogue::builtin().creatures().iter().find(|it| it.name == name);
            let blurb = creature.map(|it| format!("{}. {}", it.typing, it.blurb));
            [told(relic)].into_iter().chain(blurb).collect()
        }
        Find::Boss(boss) => {
            let blurb = format!("{}. {}", boss.creature.typing, boss.creature.blurb);
            boss.trick.map(told).into_iter().chain([blurb]).collect()
        }
        Find::Event(event) => {
            let answers = Vec::from_iter(event.answers.iter().map(|it| it.label.as_str()));
            vec![event.text.clone(), format!("Answers: {}.", answers.join("; "))]
        }
        Find::Relic(relic) => vec![relic.text.clone(), rarity(relic).1.to_owned()],
        Find::Consumable(consumable) => vec![consumable.text.clone()],
    }
}

/// How to come by something that has not been met.
pub fn clue(find: Find, best_runs: &BestRuns) -> String {
    match find {
        Find::Starter { name, .. } => {
            Deed::of(name).map(|deed| records::how_to_open(deed, best_runs)).unwrap_or_default()
        }
        Find::Boss(boss) => format!("It waits at the end of act {} in some runs.", boss.act),
        Find::Event(event) if event.needs.iter().all(|it| matches!(it, Need::Act { .. })) => {
            "Take the paths that lead to events.".to_owned()
        }
        Find::Event(_) => "It comes only to some teams, or after an earlier choice.".to_owned(),
        Find::Relic(relic) => rarity(relic).1.to_owned(),
        Find::Consumable(_) => "Wins offer it, and shops sell it.".to_owned(),
    }
}

/// The whole collection as lines of text.
pub fn listing(best_runs: &BestRuns) -> Vec<String> {
    let collection = &best_runs.collection;
    let mut lines = vec![format!("The collection: {}", total(collection))];
    for shelf in Shelf::ALL {
        let finds = shelf.finds();
        lines.push(format!("\n{}: {} of {}", title(shelf), collection.count(shelf), finds.len()));
        if shelf != Shelf::Starters {
            let rows = [group, build].map(|label_of| tallies(&finds, collection, label_of));
            lines.extend(rows.iter().filter(|row| !row.is_empty()).map(|row| row.join(", ")));
        }
        for find in finds {
            if collection.has(find) {
                let text = description(find).into_iter().next().unwrap_or_default();
                lines.push(format!("  {} ({}). {text}", find.name(), labels(find)));
            } else if shelf == Shelf::Starters {
                lines.push(format!("  {}", clue(find, best_runs)));
            }
        }
    }
    lines
}

/// `Common, Blight`.
fn labels(find: Find) -> String {
    let labels = [group(find), build(find)].into_iter().filter(|label| !label.is_empty());
    Vec::from_iter(labels).join(", ")
}
