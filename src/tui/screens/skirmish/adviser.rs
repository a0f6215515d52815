//! Win chances and hints, worked out on another thread. A round never waits for them.

use arena::ai::{self, Assessment};
use arena::battle::skirmish::Who;
use arena::game::SkirmishGame;
use arena::model::Side;

use crate::narrate::{self, percent};
use crate::tui::stage::{Chance, Chances};
use crate::tui::{Action, Context, Control, Job};

/// An assessment, after the number of rounds that led to its position.
type Finding = (usize, Assessment<u8>);

pub struct Adviser {
    shows_chances: bool,
    gives_hints: bool,
    chances: Chances,
    latest: Option<Finding>,
    /// The position in which a hint was asked for.
    asked: Option<usize>,
    job: Option<Job<Finding>>,
}

impl Adviser {
    pub fn new(cx: &Context) -> Self {
        Self {
            shows_chances: cx.settings.win_chance.is_on(false),
            gives_hints: cx.settings.hints.is_on(false),
            chances: Chances::default(),
            latest: None,
            asked: None,
            job: None,
        }
    }

    /// Takes what has been found, and sets to work on the present position if that is wanted.
    pub fn update(&mut self, game: &SkirmishGame, cx: &Context) {
        if let Some((rounds, assessment)) = self.job.as_mut().and_then(Job::take_result) {
            self.chances.set(rounds, Chance::of(&assessment));
            (self.job, self.latest) = (None, Some((rounds, assessment)));
        }
        let rounds = game.steps().len();
        let is_wanted = self.shows_chances || self.asked == Some(rounds);
        if is_wanted && self.job.is_none() && self.chances.get(rounds).is_none() {
            let skirmish = game.skirmish().clone();
            self.job = Some(Job::spawn(cx, move |_| (rounds, ai::assess_skirmish(&skirmish))));
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        self.shows_chances.then_some(&self.chances)
    }

    pub fn control(&self) -> Option<Control> {
        self.gives_hints.then(|| Control::new(Action::Hint, "hint"))
    }

    pub fn ask(&mut self, game: &SkirmishGame, cx: &Context) {
        self.asked = Some(game.steps().len());
        self.update(game, cx);
    }

    /// The best target and its margin, if they were asked for in this position.
    pub fn hint(&self, game: &SkirmishGame) -> Option<String> {
        let asked = self.asked.filter(|&rounds| rounds == game.steps().len())?;
        let Some((_, assessment)) = self.latest.as_ref().filter(|&&(rounds, _)| rounds == asked)
        else {
            return Some("Hint: thinking…".to_owned());
        };
        let name = |enemy| narrate::skirmish::name(game, Who::Enemy(enemy));
        let margin = match assessment.choices().get(1).zip(assessment.margin()) {
            Some((next, margin)) => {
                let doubt = if margin <= assessment.noise() { " (close)" } else { "" };
                format!("~{:.1} points over {}{doubt}", margin * 100.0, name(next.choice))
            }
            None => "the only choice".to_owned(),
        };
        let chance = percent(assessment.win_chance(Side::First));
        Some(format!("Hint: strike {} to win ~{chance}, {margin}.", name(assessment.best()?)))
    }
}
