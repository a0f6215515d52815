//! The report of `arena balance --dominant`.

use std::io::Write;

use serde_json::{Value, json};

use super::{Finished, Printable, Result};
use crate::content::{Build, Catalogue};
use crate::lab::dominance::{Champion, Champions};
use crate::narrate::figures::percent;

pub(super) struct DominanceReport<'a> {
    pub catalogue: &'a Catalogue,
    pub finished: Finished<Champions>,
}

impl Printable for DominanceReport<'_> {
    fn text(&self, out: &mut dyn Write) -> Result {
        writeln!(out, "The search for a dominant team\n{}", self.finished.caption("champion"))?;
        for champion in self.champions() {
            let [own, answer] = [champion.against_random_teams, champion.answer_wins]
                .map(|it| percent(it.value, 1));
            writeln!(
                out,
                "\nChampion, winning {own} against random teams:\n  {}",
                self.members(&champion.team).join("\n  ")
            )?;
            writeln!(
                out,
                "Its answer, winning {answer} against it:\n  {}",
                self.members(&champion.answer).join("\n  ")
            )?;
        }
        let dominant = self.champions().iter().filter(|it| it.is_dominant()).count();
        Ok(writeln!(out, "\nChampions that beat their best answer: {dominant}")?)
    }

    fn json(&self) -> Value {
        let champions = self.champions().iter().map(|champion| {
            json!({
                "team": self.members(&champion.team),
                "win_rate": champion.against_random_teams.value,
                "answer": self.members(&champion.answer),
                "answer_win_rate": champion.answer_wins.value,
                "dominant": champion.is_dominant(),
            })
        });
        self.finished.with_series(json!({"champions": champions.collect::<Vec<_>>()}))
    }

    fn csv(&self) -> Vec<Vec<Value>> {
        let heading = ["team", "win_rate", "answer", "answer_win_rate"].map(Value::from).into();
        let rows = self.champions().iter().map(|champion| {
            let [team, answer] =
                [&champion.team, &champion.answer].map(|it| self.members(it).join(" / "));
            vec![
                json!(team),
                json!(champion.against_random_teams.value),
                json!(answer),
                json!(champion.answer_wins.value),
            ]
        });
        [heading].into_iter().chain(rows).collect()
    }
}

impl DominanceReport<'_> {
    fn champions(&self) -> &[Champion] {
        &self.finished.findings.0
    }

    /// Each as `Voltern (Second Wind, Glass Bell): spark peck, plunge, …`.
    fn members(&self, team: &[Build]) -> Vec<String> {
        let line = |build: &Build| {
            let creature = build.fielded(self.catalogue);
            let traits: Vec<_> = creature.traits.iter().map(|it| it.name.as_str()).collect();
            let attacks: Vec<_> = creature.attacks.iter().map(|it| it.name.as_str()).collect();
            format!("{} ({}): {}", creature.name, traits.join(", "), attacks.join(", "))
        };
        team.iter().map(line).collect()
    }
}
