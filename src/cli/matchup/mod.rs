//! `arena matchup`: which of two teams has the advantage, why, and what to change.

mod json;
mod teams;
mod text;

use std::path::{Path, PathBuf};

use super::{Client, Failure, Options, Result, write_json};
use crate::host::{input_name, read_file};
use crate::matchup::{Dex, Report, Table, compare_list};
use crate::model::limits::MAX_TEAM;
use crate::ui::Transition;
use crate::ui::screens::Matchup;

const MAX_CHART_BYTES: usize = 1 << 20;

const EXAMPLES: &str = r#"Examples:
  arena matchup                                    Edit two teams on the screen
  arena matchup 1 2 "Fire Water,Grass,Ice Flying"  Print both strengths and the verdict
  arena matchup --mine "Garchomp, Wash Rotom" --foe "Mega Charizard X; Ghost Ice"
  arena matchup --mine-file backup.txt --mine-team 2 --foe-file - --json

A member is one or two types, a species or a creature. Commas, semicolons or lines separate
members. A Pokémon Showdown export or backup of up to 4 MiB is read as it is."#;

/// Compare two teams by their types, and see what to change
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many members of the list are your team
    #[arg(requires_all = ["n2", "list"], conflicts_with = "teams")]
    #[arg(value_parser = team_size, allow_negative_numbers = true)]
    n1: Option<usize>,

    /// How many are the foe's
    #[arg(value_parser = team_size, allow_negative_numbers = true)]
    n2: Option<usize>,

    /// Both teams, with commas between members and a space between two types
    list: Vec<String>,

    #[command(flatten)]
    teams: teams::Sources,

    /// Use another type chart, in JSON
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let catalogue = client.catalogue(options)?;
    let table = match &args.chart {
        Some(path) => read_chart(path)?,
        None => Table::from(catalogue.chart()),
    };
    let dex = Dex::new(table, catalogue.creatures());

    if let (Some(n1), Some(n2)) = (args.n1, args.n2) {
        // A list without quotes arrives in pieces.
        let list = args.list.join(" ");
        let outcome = compare_list(&dex, n1, n2, &list).map_err(Failure::refused)?;
        if options.json {
            return write_json(client.out(), &json::outcome(outcome));
        }
        return Ok(writeln!(client.out(), "{outcome}")?);
    }

    let teams = args.teams.read(&dex)?;
    if teams.0.iter().any(Vec::is_empty) {
        if !options.is_plain() {
            let names = teams.map(|team| team.into_iter().map(|member| member.name).collect());
            return client
                .full_screen(options, |_| Ok(Transition::push(Matchup::with_teams(dex, &names))));
        }
        return Err(Failure::refused(
            "a report needs two teams; give --mine or --mine-file and --foe or --foe-file, \
             or N1 N2 LIST as in: arena matchup 1 1 \"Water,Fire\"",
        ));
    }
    let report = Report::new(dex.table(), teams);
    if options.json {
        write_json(client.out(), &json::report(&report))
    } else {
        text::write(client.out(), &report)
    }
}

/// Accepts any number, as the matchup's rules refuse a size that is out of range.
fn team_size(text: &str) -> std::result::Result<usize, String> {
    text.trim().parse().map_err(|_| format!("a team's size is a whole number from 1 to {MAX_TEAM}"))
}

fn read_chart(path: &Path) -> Result<Table> {
    Table::from_json(&read_file(path, MAX_CHART_BYTES)?)
        .map_err(|error| Failure::refused(format_args!("{}: {error}", input_name(path))))
}
