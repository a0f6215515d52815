use std::io::Write;

use serde_json::{Value, json};

use super::{Batch, Failure, Finished, Options, Printable, Result, ends};
use crate::ai::Level;
use crate::cli::fight;
use crate::cli::table::{row, write_table};
use crate::lab::balance::{Balance, CreatureTallies, CreatureTally, FAIR, Fairness, LEAST_USE};
use crate::model::Creature;
use crate::narrate::figures::{grouped, percent, percent_interval, rate_interval};

const USUAL_BATTLES: u64 = 50_000;

const EXAMPLES: &str = "\
Examples:
  arena balance                   Is the roster fair?
  arena balance --pack mine.json  Is my new creature fair?
  arena balance --battles 100000 --csv > balance.csv

Without --battles it plays 50,000. Ctrl-C prints what is done so far.";

/// Measure each creature's win rate and each attack's use in random teams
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
    #[command(flatten)]
    batch: Batch,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let catalogue = options.catalogue()?;
    let (level, size) = (args.level.unwrap_or(Level::Tactician), args.size.into());
    let creatures = catalogue.creatures();
    let balance = Balance::new(catalogue.arena_rules().clone(), creatures, size, level)
        .map_err(Failure::refused)?;
    let finished = args.batch.play(balance, USUAL_BATTLES, options)?;
    args.batch.print(&BalanceReport { creatures, size, level, finished }, options, out)
}

struct BalanceReport<'a> {
    creatures: &'a [Creature],
    size: usize,
    level: Level,
    finished: Finished<CreatureTallies>,
}

impl Printable for BalanceReport<'_> {
    fn text(&self, out: &mut dyn Write) -> Result {
        let Self { size, level, .. } = self;
        let caption = self.finished.caption("battle");
        writeln!(out, "Random {size} v {size} teams under {level}\n{caption}\n")?;
        let tallies = &self.finished.findings;
        let ranking = tallies.ranking(self.creatures.len()).into_iter();
        let ranked: Vec<_> =
            ranking.map(|place| (&self.creatures[place], tallies.of(place))).collect();

        let mut rows = vec![row([&"creature", &"battles", &"draws", &"wins", &"95% interval"])];
        rows.extend(ranked.iter().map(|(creature, tally)| {
            let (rate, verdict) = (tally.win_rate(), tally.fairness());
            let wins = if tally.battles > 0 { percent(rate.value, 1) } else { "–".to_owned() };
            let flag = if verdict == Fairness::Fair { "" } else { verdict.name() };
            row([
                &creature.name,
                &grouped(tally.battles),
                &grouped(tally.draws),
                &wins,
                &percent_interval(rate_interval(rate, tally.battles), 1),
                &flag,
            ])
        }));
        write_table(out, "<>>>><", &rows)?;

        writeln!(out, "\nEach attack's share of its owner's attacks")?;
        let uses = ranked.iter().map(|(creature, tally)| {
            let shares = creature.attacks.iter().enumerate().map(|(number, attack)| {
                format!("{:>4} {}", percent(tally.use_rate(number), 0), attack.name)
            });
            [creature.name.clone()].into_iter().chain(shares).collect()
        });
        write_table(out, "<", &uses.collect::<Vec<_>>())?;
        self.write_outliers(out)
    }

    fn json(&self) -> Value {
        let creatures = self.tallies().map(|(creature, tally)| {
            json!({
                "name": creature.name,
                "win_rate": tally.win_rate().value,
                "interval": rate_interval(tally.win_rate(), tally.battles),
                "battles": tally.battles,
                "wins": tally.wins,
                "draws": tally.draws,
                "outlier": tally.fairness() != Fairness::Fair,
            })
        });
        let attacks = self.attacks().map(|(creature, tally, number)| {
            json!({
                "creature": creature.name,
                "name": creature.attacks[number].name,
                "use_rate": tally.use_rate(number),
                "uses": tally.uses[number],
                "outlier": tally.neglects(number),
            })
        });
        self.finished.with_series(json!({
            "creatures": creatures.collect::<Vec<_>>(),
            "attacks": attacks.collect::<Vec<_>>(),
            "level": self.level.name(),
            "size": self.size,
        }))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let heading = "creature battles wins draws win_rate win_rate_low win_rate_high verdict attack uses use_rate";
        let mut rows = vec![heading.split(' ').map(Value::from).collect()];
        for (creature, tally) in self.tallies() {
            let rate = tally.win_rate();
            // A creature without attacks still gets its row.
            rows.extend((0..creature.attacks.len().max(1)).map(|number| {
                let [low, high] = ends(rate_interval(rate, tally.battles));
                vec![
                    json!(creature.name),
                    json!(tally.battles),
                    json!(tally.wins),
                    json!(tally.draws),
                    json!(rate.value),
                    low,
                    high,
                    json!(tally.fairness().name()),
                    json!(creature.attacks.get(number).map(|attack| &attack.name)),
                    json!(tally.uses[number]),
                    json!(tally.use_rate(number)),
                ]
            }));
        }
        rows
    }
}

impl BalanceReport<'_> {
    fn tallies(&self) -> impl Iterator<Item = (&Creature, CreatureTally)> {
        self.creatures.iter().zip((0..).map(|place| self.finished.findings.of(place)))
    }

    fn attacks(&self) -> impl Iterator<Item = (&Creature, CreatureTally, usize)> {
        self.tallies().flat_map(|(creature, tally)| {
            (0..creature.attacks.len()).map(move |number| (creature, tally, number))
        })
    }

    fn write_outliers(&self, out: &mut dyn Write) -> Result {
        let unfair = self.tallies().filter(|(_, tally)| tally.fairness() != Fairness::Fair);
        let unfair = unfair.map(|(creature, tally)| {
            let (verdict, rate) = (tally.fairness().name(), percent(tally.win_rate().value, 1));
            let doubt = if tally.is_surely_unfair() { "" } else { ", but that may be chance" };
            format!("{} is {verdict}: it wins {rate}{doubt}", creature.name)
        });
        let unused = self.attacks().filter(|(_, tally, number)| tally.neglects(*number));
        let unused = unused.map(|(creature, tally, number)| {
            let (attack, rate) = (&creature.attacks[number].name, tally.use_rate(number));
            format!("{} seldom uses {attack}: {}", creature.name, percent(rate, 1))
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
