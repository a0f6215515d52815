use std::io::Write;

use serde_json::{Map, Value, json};

use crate::ai::Assessment;
use crate::battle::duel::{Action, Battle};
use crate::cli::Result;
use crate::cli::table::{row, write_table};
use crate::model::{PerSide, Side};
use crate::narrate::figures::percent;

/// The answer for one position, from the mover's side.
pub struct PositionAnalysis {
    /// Each creature's name, health and energy.
    conditions: PerSide<String>,
    mover: String,
    /// Each affordable attack in menu order, with the chance after it.
    attacks: Vec<(String, f64)>,
    /// `None` if the mover must pass.
    best: Option<String>,
    assessment: Assessment<Action>,
}

impl PositionAnalysis {
    pub fn new(battle: &Battle, assessment: &Assessment<Action>) -> Self {
        let mover = battle.creature(Side::First);
        let name = |action| match action {
            Action::Attack(number) => Some(mover.attacks[usize::from(number)].name.clone()),
            Action::Guard | Action::Switch(_) | Action::Pass | Action::Use(_) => None,
        };
        let rated = |&action| Some((name(action)?, assessment.after(action)?[Side::First]));
        let conditions = PerSide::from_fn(|side| {
            let (full, now) = (battle.creature(side), battle.fighter(side));
            format!(
                "{}: health={}/{}, energy={}/{}",
                full.name, now.vitals.health, full.health, now.energy, full.energy
            )
        });
        Self {
            conditions,
            mover: mover.name.clone(),
            attacks: battle.choices().iter().filter_map(rated).collect(),
            best: assessment.best().and_then(name),
            assessment: assessment.clone(),
        }
    }

    pub fn json(&self) -> Value {
        let attacks =
            self.attacks.iter().map(|(name, chance)| (name.clone(), rounded(*chance).into()));
        json!({
            "win_chance": attacks.collect::<Map<_, _>>(),
            "best": self.best,
            "margin": self.assessment.margin().map(rounded),
            "mover_wins": rounded(self.chance()),
            "draw": rounded(self.draw()),
            "estimate": self.assessment.is_estimate(),
        })
    }

    pub fn write(&self, out: &mut dyn Write) -> Result {
        writeln!(out, "{}\n", self.conditions.0.join("\n"))?;
        let (mover, chance) = (&self.mover, percent(self.chance(), 1));
        let about = if self.assessment.is_estimate() { "about " } else { "" };
        let lead = if self.best.is_some() { "is to move" } else { "can pay for no attack, passes" };
        writeln!(out, "{mover} {lead}, and wins {about}{chance} with best play on both sides.")?;
        if self.draw() >= 0.0005 {
            writeln!(out, "The chance of a draw is {about}{}.", percent(self.draw(), 1))?;
        }
        if self.assessment.is_estimate() {
            writeln!(
                out,
                "This is an estimate: the duel is too large or too long to solve in full."
            )?;
        }
        if self.attacks.is_empty() {
            return Ok(());
        }
        let mut rows = vec![row([&"attack", &"win chance", &"points lost"])];
        rows.extend(self.attacks.iter().map(|(name, chance)| {
            let lost = format!("{:.1}", (self.chance() - chance) * 100.0);
            let is_best = Some(name) == self.best.as_ref();
            row([name, &percent(*chance, 1), &if is_best { "best" } else { &lost }])
        }));
        writeln!(out)?;
        write_table(out, "<>", &rows)
    }

    fn chance(&self) -> f64 {
        self.assessment.win_chance(Side::First)
    }

    fn draw(&self) -> f64 {
        (1.0 - self.chance() - self.assessment.win_chance(Side::Second)).max(0.0)
    }
}

/// Further digits would be noise.
fn rounded(chance: f64) -> f64 {
    (chance * 1e6).round() / 1e6
}
