//! A tournament's ranked table and cross table.

use std::io::Write;

use serde_json::{Value, json};

use crate::cli::Result;
use crate::cli::lab::{Finished, Printable, ends};
use crate::cli::table::{row, write_table};
use crate::lab::tournament::{Score, Standings, Tournament};
use crate::narrate::figures::{
    Interval, cross_table_key, percent, percent_interval, rate_interval,
};

/// As many columns of the cross table as a narrow terminal has room for.
const COLUMNS: usize = 10;

pub(super) struct TournamentReport {
    title: String,
    tournament: Tournament,
    finished: Finished<Standings>,
    ranking: Vec<usize>,
}

impl TournamentReport {
    pub fn new(title: String, tournament: Tournament, finished: Finished<Standings>) -> Self {
        let ranking = finished.findings.ranking(tournament.names().len());
        Self { title, tournament, finished, ranking }
    }

    /// Each entrant's rank, name and number, the best first.
    fn ranked(&self) -> impl Iterator<Item = (usize, &String, usize)> {
        (1..)
            .zip(&self.ranking)
            .map(|(rank, &entrant)| (rank, &self.tournament.names()[entrant], entrant))
    }

    /// An entrant's row of the cross table, in the order of rank. It has no score against itself.
    fn scores(&self, entrant: usize) -> impl Iterator<Item = Option<Score>> {
        let score = move |other| self.finished.findings.score(entrant, other);
        self.ranking.iter().map(move |&other| (other != entrant).then(|| score(other)))
    }

    /// The battles of a round share their dice, so only whole rounds count as trials.
    fn interval(&self, entrant: usize) -> Option<Interval> {
        rate_interval(self.finished.findings.rate(entrant), self.finished.series.battles())
    }

    fn figures(&self, entrant: usize) -> impl Iterator<Item = Option<f64>> {
        self.scores(entrant).map(|score| score.map(|score| self.tournament.figure(score)))
    }

    fn write_cross_table(&self, out: &mut dyn Write) -> Result {
        writeln!(out, "\n{}", cross_table_key(&self.tournament))?;
        let count = self.ranking.len();
        for start in (0..count).step_by(COLUMNS) {
            let ranks = (1..=count).skip(start).take(COLUMNS).map(|rank| format!("{rank:>4}"));
            let mut rows = vec![row([&"", &""]).into_iter().chain(ranks).collect()];
            rows.extend(self.ranked().map(|(rank, name, entrant)| {
                let cells = self.figures(entrant).skip(start).take(COLUMNS);
                let cells =
                    cells.map(|cell| cell.map_or("–".into(), |it| format!("{:.0}", it * 100.0)));
                row([&rank, name]).into_iter().chain(cells).collect()
            }));
            writeln!(out)?;
            write_table(out, "><>", &rows)?;
        }
        Ok(())
    }
}

impl Printable for TournamentReport {
    fn text(&self, out: &mut dyn Write) -> Result {
        writeln!(out, "{}\n{}", self.title, self.finished.caption("round"))?;
        if self.finished.series.battles() == 0 {
            return Ok(());
        }
        let measure = if self.tournament.is_head_to_head() { "score" } else { "wins" };
        let mut rows = vec![row([&"", &"", &measure, &"95% interval"])];
        rows.extend(self.ranked().map(|(rank, name, entrant)| {
            let rate = self.finished.findings.rate(entrant);
            row([
                &rank,
                name,
                &percent(rate.value, 1),
                &percent_interval(self.interval(entrant), 1),
            ])
        }));
        writeln!(out)?;
        write_table(out, "><>", &rows)?;
        self.write_cross_table(out)
    }

    fn json(&self) -> Value {
        let ranking = self.ranked().map(|(rank, name, entrant)| {
            let rate = self.finished.findings.rate(entrant);
            json!({"rank": rank, "name": name, "score": rate.value, "interval": self.interval(entrant)})
        });
        let cross_table =
            self.ranked().map(|(_, _, entrant)| Value::from_iter(self.figures(entrant)));
        let pairings = self.ranked().flat_map(|(rank, name, entrant)| {
            self.ranked().skip(rank).map(move |(_, other_name, other)| {
                let Score { wins, draws, losses } = self.finished.findings.score(entrant, other);
                json!({"sides": [name, other_name], "wins": [wins, losses], "draws": draws})
            })
        });
        self.finished.with_series(json!({
            "ranking": Value::from_iter(ranking),
            "cross_table": Value::from_iter(cross_table),
            "pairings": Value::from_iter(pairings),
        }))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let heading = ["rank", "name", "score", "score_low", "score_high"].map(Value::from);
        let heading = heading.into_iter().chain(self.ranked().map(|(_, name, _)| json!(name)));
        let rows = self.ranked().map(|(rank, name, entrant)| {
            let rate = self.finished.findings.rate(entrant);
            let [low, high] = ends(self.interval(entrant));
            let standing = [json!(rank), json!(name), json!(rate.value), low, high];
            standing.into_iter().chain(self.figures(entrant).map(Value::from)).collect()
        });
        [heading.collect()].into_iter().chain(rows).collect()
    }
}
