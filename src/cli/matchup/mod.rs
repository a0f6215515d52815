//! `arena matchup` and `arena attack`: which of two teams has the advantage, and what to change.

mod json;
mod teams;
mod text;

use std::path::PathBuf;

use super::parse::whole_in;
use super::{Client, Failure, Options, Result, write_json};
use crate::host::{input_name, read_file};
use crate::matchup::{Call, ChartFile, Dex, Generation, Report, Scoring, Table, compare_list};
use crate::model::PerSide;
use crate::model::limits::MAX_TEAM;
use crate::text::printable;
use crate::ui::Transition;
use crate::ui::screens::Matchup;

const MAX_CHART_BYTES: usize = 1 << 20;

const EXAMPLES: &str = r#"Examples:
  arena matchup                                    Edit two teams on the screen
  arena matchup 1 2 "Fire Water,Grass,Ice Flying"  Print both strengths and the verdict
  arena matchup --mine "Garchomp, Wash Rotom" --foe "Mega Charizard X; Ghost Ice"
  arena matchup --mine-file team.txt --sets        One team alone, by its moves and abilities
  arena matchup --mine-file backup.txt --mine-team 2 --foe-file - --json

A member is one or two types, a species or a creature. Commas, semicolons or lines separate
members. A list, a Pokémon Showdown export or backup, JSON or a table of up to 4 MiB is read as it is."#;

const LIST_FORM: &str = r#"give N1 N2 LIST, as in: 1 2 "Water,Fire,Rock Ground""#;

/// Compare two teams, or look at one alone, and see what to change
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The sizes of your team and the foe's, then both teams as one list; or attack(N1,N2,"LIST")
    #[arg(value_name = "N1 N2 LIST", conflicts_with = "teams", allow_negative_numbers = true)]
    list: Vec<String>,

    #[command(flatten)]
    teams: teams::Sources,

    /// Score by the moves and abilities that the text gives
    #[arg(long)]
    sets: bool,

    /// Add the members' parts, the grids and every type to the report
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    rules: Rules,
}

/// Print two teams' strengths and the verdict, as (6.0,1.5,"ME")
#[derive(clap::Args)]
#[command(after_help = "Example:\n  arena attack 1 2 \"Water,Fire,Rock Ground\"")]
pub struct AttackArgs {
    /// The sizes of your team and the foe's, then both teams as one list
    #[arg(value_name = "N1 N2 LIST", allow_negative_numbers = true)]
    list: Vec<String>,

    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::Args)]
struct Rules {
    /// Use that generation's chart and types; a backup's [gen4ou] sets it too
    #[arg(long = "gen", value_name = "N", value_parser = generation, allow_negative_numbers = true)]
    generation: Option<Generation>,

    /// Use another type chart, in JSON or as a spreadsheet saves it
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let Args { list, teams, sets, full, rules } = args;
    if !list.is_empty() {
        return attack(AttackArgs { list, rules }, options, client);
    }
    let mut dex = rules.dex(options, client)?;
    let chosen = teams.read(&dex)?;
    let sheets = || chosen.0.iter().flatten().map(|it| &it.sheet);
    let named: Vec<_> = sheets().filter_map(|sheet| sheet.generation()).collect();
    let generation = rules.generation.or(named.iter().copied().max()).unwrap_or_default();
    let other = named.iter().find(|it| it.is_old() && **it != generation);
    if let Some(other) = other.filter(|_| rules.generation.is_none()) {
        client.warn(format_args!("the teams are of {other} and {generation}; --gen chooses one"));
    }
    dex.score(Scoring { generation, by_sets: sets });

    let [mine, foe] = chosen.0.each_ref().map(|it| it.as_ref().map(|it| it.team(&dex)).transpose());
    let report = Report::new(&dex, PerSide::new(mine?, foe?).map(Option::unwrap_or_default));
    if report.is_alone() && !options.is_plain() && !full {
        let teams = chosen.map(|it| it.map(|it| it.sheet.entries).unwrap_or_default());
        return client
            .full_screen(options, |_| Ok(Transition::push(Matchup::with_teams(dex, &teams))));
    }
    if sheets().next().is_none() {
        return Err(Failure::refused(
            "a report needs two teams, or one to look at alone; give --mine or --mine-file, \
             and --foe or --foe-file, or N1 N2 LIST as in: arena matchup 1 1 \"Water,Fire\"",
        ));
    }
    if options.json {
        return write_json(client.out(), &json::report(&report));
    }
    let offers_sets = !sets && sheets().any(|sheet| sheet.has_sets());
    let style = text::Style { is_full: full, is_ascii: options.ascii, offers_sets };
    Ok(writeln!(client.out(), "{}", text::report(&report, &style).join("\n"))?)
}

pub fn attack(args: AttackArgs, options: &Options, client: &mut Client) -> Result {
    let Call { sizes: [n1, n2], list } = call(&args.list)?;
    let dex = args.rules.dex(options, client)?;
    let outcome = compare_list(&dex, n1, n2, &list).map_err(Failure::refused)?;
    if options.json {
        return write_json(client.out(), &json::outcome(outcome));
    }
    Ok(writeln!(client.out(), "{outcome}")?)
}

/// A list or a call without quotation marks arrives in pieces.
fn call(words: &[String]) -> Result<Call> {
    if let Some(call) = Call::read(&words.join(" ")) {
        return call.map_err(Failure::refused);
    }
    // Any number will do here, as the matchup's rules refuse a size that is out of range.
    let size = |text: &String| {
        text.trim().parse().map_err(|_| {
            let cause = format!("a team's size is a whole number from 1 to {MAX_TEAM}");
            Failure::refused(format!("\"{}\": {cause}; {LIST_FORM}", printable(text)))
        })
    };
    match words {
        [n1, n2, list @ ..] if !list.is_empty() => {
            Ok(Call { sizes: [size(n1)?, size(n2)?], list: list.join(" ") })
        }
        _ => Err(Failure::refused(format!("two sizes and a list are needed; {LIST_FORM}"))),
    }
}

fn generation(text: &str) -> std::result::Result<Generation, String> {
    let number = whole_in(text, &(1..=Generation::LATEST.number()))?;
    Ok(Generation::new(number).unwrap_or_default())
}

impl Rules {
    fn dex(&self, options: &Options, client: &mut Client) -> Result<Dex> {
        let catalogue = client.catalogue(options)?;
        let mut dex = Dex::new(Table::from(catalogue.chart()), catalogue.creatures());
        if let Some(path) = &self.chart {
            let place = input_name(path);
            let chart = ChartFile::read(&read_file(path, MAX_CHART_BYTES)?)
                .map_err(|error| Failure::refused(format_args!("{place}: {error}")))?;
            if chart.is_turned {
                client.warn(format_args!(
                    "{place}: the rows were read as the defending types; \
                     if they attack, write Attacking in the first heading"
                ));
            }
            dex = dex.with_chart(chart.table);
        }
        dex.score(Scoring { generation: self.generation.unwrap_or_default(), by_sets: false });
        Ok(dex)
    }
}
