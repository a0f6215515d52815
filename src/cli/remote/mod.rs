//! A remote player's command, from its line to its exit status.

mod board;
mod grammar;

use std::io::Write;

use self::grammar::{Command, Invite, Mode, Parsed};
use super::client::{Client, Remote};
use super::table::{row, write_table};
use super::{
    Failure, Options, Result, duel, gauntlet, matchup, profile, puzzle, replay, resume, skirmish,
    teams, write_json,
};
use crate::game::Contest;

use crate::server::{Visit, WholeLadder};
use crate::session::online::{Audience, FightSetup, Invitation, Ladder, Seeking};
use crate::ui::Transition;
use crate::ui::screens::TableScreen;

pub fn run(visit: Visit) -> u8 {
    let Visit { command, host, streams, catalogue, lobby, notices, screen, ladder } = visit;
    let term = screen.as_ref().map(|screen| screen.term().to_owned());
    let screen = screen
        .map(|screen| Box::new(move |cx, first: super::client::First| screen.run(cx, first)) as _);
    let mut client =
        Client { host, streams, remote: Some(Remote { catalogue, notices, lobby, screen }) };
    let outcome = grammar::parse(&command).and_then(|parsed| match parsed {
        Parsed::Print(text) => Ok(write!(client.out(), "{text}")?),
        Parsed::Run { command, options, is_bot } => dispatch(
            command.map(|it| *it),
            &options.on_terminal(term.as_deref()),
            is_bot,
            &ladder,
            &mut client,
        ),
    });
    client.finish(outcome)
}

fn dispatch(
    command: Option<Command>,
    options: &Options,
    is_bot: bool,
    ladder: &WholeLadder,
    client: &mut Client,
) -> Result {
    let seeking = match command {
        None if options.json => {
            return Err(Failure::refused("--json needs a command; `help` lists them"));
        }
        None if options.is_plain() => return Ok(write!(client.out(), "{}", grammar::help())?),
        // A player who has lost their connection has a clock running.
        None => {
            let own = client.sit(Seeking::Resume).ok();
            let first =
                own.map_or(Transition::Stay, |table| Transition::push(TableScreen::new(table)));
            return client.full_screen(options, |_| Ok(first));
        }
        Some(Command::Duel { args, invite: Invite { invite: None, .. } }) => {
            return duel::run(args, options, client);
        }
        Some(Command::Teams { args, invite: Invite { invite: None, .. } }) => {
            return teams::run(args, options, client);
        }
        Some(Command::Skirmish { args, invite: Invite { invite: None, .. } }) => {
            return skirmish::run(args, options, client);
        }
        Some(Command::Duel { args, invite }) => {
            let (contest, teams) = args.between_people(&client.catalogue(options)?)?;
            invitation(FightSetup::Duel(contest, teams), invite)
        }
        Some(Command::Teams { args, invite }) => {
            let (contest, teams) = args.between_people(&client.catalogue(options)?)?;
            invitation(FightSetup::Duel(contest, teams), invite)
        }
        Some(Command::Skirmish { args, invite }) => {
            let rules = args.between_people(&client.catalogue(options)?)?;
            invitation(FightSetup::Skirmish(rules), invite)
        }
        Some(Command::Join { code }) => Seeking::Join(code),
        Some(Command::Watch { code }) => Seeking::Watch(code),
        Some(Command::Queue { mode: Mode::Duel }) => Seeking::Queue(Contest::ClassicDuel),
        Some(Command::Queue { mode: Mode::Teams }) => Seeking::Queue(Contest::USUAL_TEAMS),
        Some(Command::Ladder) => return print_ladder(&ladder.read()?, options, client.out()),
        Some(Command::Board(args)) => return board::run(args, options, client),

        Some(Command::Gauntlet(args)) => return gauntlet::run(args, options, client),
        Some(Command::Puzzle(args)) => return puzzle::run(args, options, client),
        Some(Command::Matchup(args)) => return matchup::run(args, options, client),
        Some(Command::Attack(args)) => return matchup::attack(args, options, client),
        Some(Command::Profile(args)) => return profile::run(args, options, client),
        Some(Command::Resume(_)) if is_bot => Seeking::Resume,
        Some(Command::Resume(args)) => {
            return match args.is_for_latest().then(|| client.sit(Seeking::Resume)) {
                Some(Ok(table)) => client.play_at(options, table),
                Some(Err(_)) | None => resume::run(args, options, client),
            };
        }
        Some(Command::Replay(args)) if args.is_for_latest() && options.is_bare_pipe() => {
            let record = replay::latest(client)?;
            return Ok(write!(client.out(), "{}", record.to_json())?);
        }
        Some(Command::Replay(args)) => return replay::run(args, options, client),
    };
    if options.seed.is_some() {
        return Err(Failure::refused("a fight between people has secret dice; leave out --seed"));
    }
    let table = client.sit(seeking)?;
    if !is_bot {
        return client.play_at(options, table);
    }
    if table.state().is_rated {
        ladder.mark_as_bot()?;
    }
    let catalogue = client.catalogue(options)?;
    client.console(options)?.play_bot_at(&table, &catalogue)
}

fn invitation(setup: FightSetup, Invite { invite, rated }: Invite) -> Seeking {
    let audience = Audience::Friends;
    Seeking::Invite(Invitation { code: invite, audience, setup, is_rated: rated }.into())
}

fn print_ladder(ladder: &Ladder, options: &Options, out: &mut dyn Write) -> Result {
    if options.json {
        return write_json(out, ladder);
    }
    for (mode, rungs) in [("Duel", &ladder.duel), ("\nTeams", &ladder.teams)] {
        writeln!(
            out,
            "{mode}{}",
            if rungs.is_empty() { ": nobody has a rated fight yet" } else { "" }
        )?;
        let rows = (1..).zip(rungs).map(|(place, rung): (u32, _)| {
            let rating = format!("{:.0} ± {:.0}", rung.rating, rung.deviation);
            row([&place, &rung.label(), &rating, &crate::text::plural(rung.games, "fight")])
        });
        write_table(out, "><>", &rows.collect::<Vec<_>>())?;
    }
    Ok(())
}
