//! `skirmish --race`.

use super::parse::named;
use super::{Client, Failure, Options, Result, fight};
use crate::ai::Strategy;
use crate::content::Catalogue;
use crate::game::{Player, SkirmishFight};
use crate::session::Race;
use crate::ui::Transition;
use crate::ui::screens::RaceScreen;

/// Races those named in the fight that `make` sets up.
pub fn run(
    names: &str,
    options: &Options,
    client: &mut Client,
    make: impl FnOnce(&Catalogue) -> Result<SkirmishFight>,
) -> Result {
    let players = racers(names)?;
    if options.record.is_some() {
        let remedy = "record one of them with --strategy and the same --seed";
        return Err(Failure::refused(format!("--record: a race has several fights; {remedy}")));
    }
    if options.is_plain() {
        let race = Race::new(&make(&client.catalogue(options)?)?, &players, &client.host);
        return client.console(options)?.race(race);
    }
    client.full_screen(options, |cx| {
        let race = Race::new(&make(&cx.catalogue)?, &players, &cx.host);
        // This race has used the seed, so the one after it takes the next.
        cx.next_seed();
        Ok(Transition::push(RaceScreen::new(race, cx)))
    })
}

/// A comma in a bot's command stays there, unless a strategy or another bot follows it.
fn items(names: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for piece in names.split(',').filter(|piece| !piece.trim().is_empty()) {
        let is_racer = fight::is_bot(piece) || Strategy::from_name(piece.trim()).is_some();
        match items.last_mut() {
            Some(last) if fight::is_bot(last) && !is_racer => last.extend([",", piece]),
            _ => items.push(piece.to_owned()),
        }
    }
    items
}

fn racer(name: &str) -> Result<Player<Strategy>> {
    if fight::is_bot(name) {
        return fight::bot(name)
            .map(Player::Bot)
            .map_err(|it| Failure::refused(format!("--race: {it}")));
    }
    named("--race", name, Strategy::ALL, |it| it.name()).copied().map(Player::Computer)
}

fn racers(names: &str) -> Result<Vec<Player<Strategy>>> {
    let players = items(names).iter().map(|name| racer(name.trim())).collect::<Result<Vec<_>>>()?;
    if Race::LANES.contains(&players.len()) {
        return Ok(players);
    }
    let ((fewest, most), given) = (Race::LANES.into_inner(), players.len());
    Err(Failure::refused(format!(
        "--race takes {fewest} to {most} strategies, not {given}; try lowest-health,planner"
    )))
}
