use std::io::Write;

use serde_json::{Value, json};

use super::dominance::DominanceReport;
use super::{Batch, Failure, Finished, Options, Printable, Result, ends};
use crate::ai::Level;
use crate::cli::fight;
use crate::cli::table::{row, write_table};
use crate::content::Catalogue;
use crate::lab::balance::{AttackTally, Balance, FAIR, Fairness, Findings, LEAST_USE, WinTally};
use crate::lab::builds::Sparring;
use crate::lab::dominance::{Dominance, Effort};
use crate::narrate::figures::{grouped, percent, percent_interval, rate_interval};

const USUAL_BATTLES: u64 = 50_000;
const USUAL_SEARCHES: u64 = 4;

const EXAMPLES: &str = "\
Examples:
  arena balance                   Is the roster fair?
  arena balance --pack mine.json  Is my new creature fair?
  arena balance --dominant        Is there a team that nothing answers?
  arena balance --battles 100000 --csv > balance.csv

Without --battles it plays 50,000. Ctrl-C prints what is done so far.";

/// Measure how each creature, attack, ability and item fares in random teams
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many creatures a team has
    #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
    #[arg(value_parser = fight::team_size())]
    size: u8,
    /// Who plays both sides [default: tactician]
    #[arg(long, value_name = "WHO", value_parser = fight::computer_level(), ignore_case = true)]
    level: Option<Level>,
    /// Search for a team that nothing answers; --battles then counts searches [default: 4]
    #[arg(long)]
    dominant: bool,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = &options.catalogue()?;
    let (level, size) = (args.level.unwrap_or(Level::Tactician), args.size.into());
    if args.dominant {
        let sparring = Sparring { catalogue: catalogue.clone(), size, level };
        let search = Dominance { sparring, effort: Effort::USUAL };
        let finished = args.batch.play(search, USUAL_SEARCHES, options)?;
        return args.batch.print(&DominanceReport { catalogue, finished }, options, out);
    }
    let balance = Balance::new(catalogue, size, level).map_err(Failure::refused)?;
    let finished = args.batch.play(balance, USUAL_BATTLES, options)?;
    args.batch.print(&BalanceReport { catalogue, size, level, finished }, options, out)
}

struct BalanceReport<'a> {
    catalogue: &'a Catalogue,
    size: usize,
    level: Level,
    finished: Finished<Findings>,
}

/// Creatures, abilities or items, by name.
type Results<'a> = Vec<(&'a str, WinTally)>;

impl Printable for BalanceReport<'_> {
    fn text(&self, out: &mut dyn Write) -> Result {
        let (Self { size, level, .. }, findings) = (self, &self.finished.findings);
        let caption = self.finished.caption("battle");
        writeln!(out, "Random {size} v {size} teams under {level}\n{caption}")?;
        for (noun, results) in ["creature", "ability", "item"].into_iter().zip(self.results()) {
            write_results(out, noun, results)?;
        }

        writeln!(out, "\nEach attack's share of its owner's attacks, when it is known")?;
        let uses = findings.ranking(self.catalogue.creatures().len()).into_iter().map(|place| {
            let shares = self
                .attacks_of(place)
                .map(|(_, attack, tally)| format!("{:>4} {attack}", percent(tally.use_rate(), 0)));
            [self.catalogue.creatures()[place].name.clone()].into_iter().chain(shares).collect()
        });
        write_table(out, "<", &uses.collect::<Vec<_>>())?;

        let [guards, switches, one_blow, draws] = findings.pace.shares().map(|it| percent(it, 1));
        writeln!(
            out,
            "\nA battle lasts {:.1} turns, and {draws} are drawn.",
            findings.pace.mean_turns()
        )?;
        writeln!(out, "{guards} of turns are guards, and {switches} are switches.")?;
        writeln!(out, "{one_blow} of knockouts are one blow from full health.")?;
        self.write_outliers(out)
    }

    fn json(&self) -> Value {
        let [creatures, abilities, items] = self.results().map(|results| {
            let entry = |(name, tally): (&str, WinTally)| {
                json!({
                    "name": name,
                    "win_rate": tally.win_rate().value,
                    "interval": rate_interval(tally.win_rate(), tally.battles),
                    "battles": tally.battles,
                    "wins": tally.wins,
                    "draws": tally.draws,
                    "outlier": tally.fairness() != Fairness::Fair,
                })
            };
            results.into_iter().map(entry).collect::<Vec<_>>()
        });
        let attacks = self.attacks().map(|(creature, attack, tally)| {
            json!({
                "creature": creature,
                "name": attack,
                "use_rate": tally.use_rate(),
                "uses": tally.uses,
                "outlier": tally.is_neglected(),
                "win_rate": tally.results.win_rate().value,
            })
        });
        let pace = self.finished.findings.pace;
        let [guards, switches, one_blow, draws] = pace.shares();
        self.finished.with_series(json!({
            "creatures": creatures,
            "attacks": attacks.collect::<Vec<_>>(),
            "abilities": abilities,
            "items": items,
            "mean_turns": pace.mean_turns(),
            "guard_rate": guards,
            "switch_rate": switches,
            "one_blow_rate": one_blow,
            "draw_rate": draws,
            "level": self.level.name(),
            "size": self.size,
        }))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let heading = "creature battles wins draws win_rate win_rate_low win_rate_high verdict attack uses use_rate";
        let mut rows = vec![heading.split(' ').map(Value::from).collect()];
        let [creatures, ..] = self.results();
        for (place, (creature, tally)) in creatures.into_iter().enumerate() {
            let rate = tally.win_rate();
            rows.extend(self.attacks_of(place).map(|(_, attack, uses)| {
                let [low, high] = ends(rate_interval(rate, tally.battles));
                vec![
                    json!(creature),
                    json!(tally.battles),
                    json!(tally.wins),
                    json!(tally.draws),
                    json!(rate.value),
                    low,
                    high,
                    json!(tally.fairness().name()),
                    json!(attack),
                    json!(uses.uses),
                    json!(uses.use_rate()),
                ]
            }));
        }
        rows
    }
}

impl BalanceReport<'_> {
    /// Those of the creatures, the abilities and the items.
    fn results(&self) -> [Results<'_>; 3] {
        let (catalogue, findings) = (self.catalogue, &self.finished.findings);
        let creatures = catalogue.creatures().iter().enumerate();
        let [abilities, items] =
            [catalogue.abilities(), catalogue.items()].map(|all| all.iter().enumerate());
        [
            creatures.map(|(place, it)| (&*it.name, findings.creature(place).results)).collect(),
            abilities.map(|(place, it)| (&*it.name, findings.ability(place))).collect(),
            items.map(|(place, it)| (&*it.name, findings.item(place))).collect(),
        ]
    }

    /// Every attack's owner, name and tally.
    fn attacks(&self) -> impl Iterator<Item = (&str, &str, AttackTally)> {
        (0..self.catalogue.creatures().len()).flat_map(|place| self.attacks_of(place))
    }

    fn attacks_of(&self, place: usize) -> impl Iterator<Item = (&str, &str, AttackTally)> {
        let (owner, tally) =
            (&*self.catalogue.creatures()[place].name, self.finished.findings.creature(place));
        let attacks = self.catalogue.options(place).attacks.iter().enumerate();
        attacks.map(move |(number, attack)| (owner, &*attack.name, tally.attack(number)))
    }

    fn write_outliers(&self, out: &mut dyn Write) -> Result {
        let unfair = self
            .results()
            .concat()
            .into_iter()
            .filter(|(_, tally)| tally.fairness() != Fairness::Fair);
        let unfair = unfair.map(|(name, tally)| {
            let (verdict, rate) = (tally.fairness().name(), percent(tally.win_rate().value, 1));
            let doubt = if tally.is_surely_unfair() { "" } else { ", but that may be chance" };
            format!("{name} is {verdict}: it wins {rate}{doubt}")
        });
        let unused = self.attacks().filter(|(_, _, tally)| tally.is_neglected());
        let unused = unused.map(|(creature, attack, tally)| {
            format!("{creature} seldom uses {attack}: {}", percent(tally.use_rate(), 1))
        });
        let (low, high) = (FAIR.start() * 100.0, percent(*FAIR.end(), 0));
        let least = percent(LEAST_USE, 0);
        writeln!(out, "\nOutliers: win rates outside {low:.0}–{high}, and attacks under {least}")?;
        let lines: Vec<_> = unfair.chain(unused).collect();
        Ok(writeln!(
            out,
            "  {}",
            if lines.is_empty() { "none".to_owned() } else { lines.join("\n  ") }
        )?)
    }
}

/// A table from the highest win rate down.
fn write_results(out: &mut dyn Write, noun: &str, mut results: Results) -> Result {
    results.sort_by(|(_, one), (_, other)| other.win_rate().value.total_cmp(&one.win_rate().value));
    let mut rows = vec![row([&noun, &"battles", &"draws", &"wins", &"95% interval"])];
    rows.extend(results.iter().map(|(name, tally)| {
        let (rate, verdict) = (tally.win_rate(), tally.fairness());
        let wins = if tally.battles > 0 { percent(rate.value, 1) } else { "–".to_owned() };
        let flag = if verdict == Fairness::Fair { "" } else { verdict.name() };
        let interval = percent_interval(rate_interval(rate, tally.battles), 1);
        row([name, &grouped(tally.battles), &grouped(tally.draws), &wins, &interval, &flag])
    }));
    writeln!(out)?;
    write_table(out, "<>>>><", &rows)
}
