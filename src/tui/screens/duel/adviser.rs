//! Win chances and hints, worked out on another thread.

use arena::ai::{self, Assessment};
use arena::battle::duel::{Action as Move, Battle};
use arena::game::{DuelGame, Player};

use super::brief;
use crate::narrate::{self, percent};
use crate::tui::stage::{Chance, Chances};
use crate::tui::{Action, Context, Control, Job};

/// An assessment, after the number of steps that led to its position.
type Finding = (usize, Assessment<Move>);

pub struct Adviser {
    shows_chances: bool,
    gives_hints: bool,
    chances: Chances,
    /// Of the latest position that has been assessed.
    latest: Option<Finding>,
    /// The position in which a hint was asked for.
    asked: Option<usize>,
    job: Option<Job<Finding>>,
}

impl Adviser {
    pub fn new(game: &DuelGame, cx: &Context) -> Self {
        let two_humans = game.players.0.iter().all(Player::is_human);
        Self {
            shows_chances: cx.settings.win_chance.is_on(two_humans),
            gives_hints: cx.settings.hints.is_on(two_humans),
            chances: Chances::default(),
            latest: None,
            asked: None,
            job: None,
        }
    }

    /// Takes what has been found, and sets to work on the next position that is wanted.
    pub fn update(&mut self, game: &DuelGame, cx: &Context) {
        if let Some((steps, assessment)) = self.job.as_mut().and_then(Job::take_result) {
            self.job = None;
            self.chances.set(steps, Chance::of(&assessment));
            if self.latest.as_ref().is_none_or(|&(latest, _)| latest < steps) {
                self.latest = Some((steps, assessment));
            }
        }
        let is_wanted = |&steps: &usize| self.shows_chances || self.asked == Some(steps);
        if self.job.is_none()
            && let Some(steps) = self.chances.missing(game.steps().len()).filter(is_wanted)
        {
            let game = game.clone();
            self.job = Some(Job::spawn(cx, move |_| {
                (steps, ai::assess(&game.after(steps), &game.solver))
            }));
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        self.shows_chances.then_some(&self.chances)
    }

    pub fn control(&self) -> Option<Control> {
        self.gives_hints.then(|| Control::new(Action::Hint, "hint"))
    }

    pub fn ask(&mut self, game: &DuelGame, cx: &Context) {
        self.asked = Some(game.steps().len());
        self.update(game, cx);
    }

    /// The best move and its margin, if they were asked for in this position.
    pub fn hint(&self, battle: &Battle) -> Option<String> {
        let asked = self.asked.filter(|&steps| steps == battle.steps() as usize)?;
        let Some((_, assessment)) = self.latest.as_ref().filter(|&&(steps, _)| steps == asked)
        else {
            return Some("Hint: thinking…".to_owned());
        };
        let name = |action| brief(&narrate::duel::action(battle, action));
        let (best, mark) =
            (assessment.choices().first()?, if assessment.is_estimate() { "~" } else { "" });
        let margin = match assessment.choices().get(1).zip(assessment.margin()) {
            Some((next, margin)) => {
                format!("{mark}{:.1} points over {}", margin * 100.0, name(next.choice))
            }
            None => "the only choice".to_owned(),
        };
        let chance = percent(best.chances[battle.mover()]);
        Some(format!("Hint: {} wins {mark}{chance}, {margin}.", name(best.choice)))
    }
}
