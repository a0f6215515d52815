//! `gauntlet --collection`.

use serde_json::{Map, json};

use super::{Client, Options, Result, write_json};
use crate::gauntlet::{Find, Shelf};
use crate::narrate::gauntlet::collection as words;
use crate::ui::Transition;
use crate::ui::screens::gauntlet::CollectionScreen;

pub fn run(options: &Options, client: &mut Client) -> Result {
    let best_runs = client.host.store.best_runs().map_err(|it| client.warn(it)).unwrap_or_default();
    if options.json {
        let shelves = Shelf::ALL.map(|shelf| {
            let finds = shelf.finds();
            let met = finds.iter().copied().filter(|&find| best_runs.collection.has(find));
            let contents =
                json!({"met": Vec::from_iter(met.map(Find::name)), "total": finds.len()});
            (words::title(shelf).to_lowercase(), contents)
        });
        write_json(client.out(), &Map::from_iter(shelves))
    } else if options.is_plain() {
        Ok(writeln!(client.out(), "{}", words::listing(&best_runs).join("\n"))?)
    } else {
        client.full_screen(options, |_| Ok(Transition::push(CollectionScreen::new(best_runs))))
    }
}
