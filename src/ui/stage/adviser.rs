//! Win chances and hints, worked out on another thread. A fight never waits for them.

use crate::ai::{self, Assessment};
use crate::battle::duel::Action as Move;
use crate::game::{DuelFight, Player, SkirmishFight};

use super::{Chance, Chances};
use crate::narrate::win_chance;
use crate::ui::{Action, Context, Control, Job};

/// A game whose positions can be assessed.
pub trait Assessable: Clone + Send + 'static {
    type Choice: Copy + PartialEq + Send;

    /// Whether positions that went by too fast are worth assessing afterwards, for the graph.
    const CATCHES_UP: bool;

    fn has_two_humans(&self) -> bool;

    fn steps_taken(&self) -> usize;

    fn assess_after(&self, steps: usize) -> Assessment<Self::Choice>;
}

impl Assessable for DuelFight {
    type Choice = Move;

    const CATCHES_UP: bool = true;

    fn has_two_humans(&self) -> bool {
        self.players.0.iter().all(Player::is_human)
    }

    fn steps_taken(&self) -> usize {
        self.steps().len()
    }

    fn assess_after(&self, steps: usize) -> Assessment<Move> {
        ai::assess(&self.after(steps), &self.solver)
    }
}

impl Assessable for SkirmishFight {
    type Choice = u8;

    // Hundreds of rounds can pass in a moment, and would keep a core busy long after.
    const CATCHES_UP: bool = false;

    fn has_two_humans(&self) -> bool {
        false
    }

    fn steps_taken(&self) -> usize {
        self.steps().len()
    }

    fn assess_after(&self, steps: usize) -> Assessment<u8> {
        ai::assess_skirmish(&self.after(steps))
    }
}

/// An assessment, after the number of steps that led to its position.
type Finding<G> = (usize, Assessment<<G as Assessable>::Choice>);

pub struct Adviser<G: Assessable> {
    shows_chances: bool,
    gives_hints: bool,
    chances: Chances,
    /// Of the latest position that has been assessed.
    latest: Option<Finding<G>>,
    /// The position in which a hint was asked for.
    asked: Option<usize>,
    job: Option<Job<Finding<G>>>,
}

impl<G: Assessable> Adviser<G> {
    pub fn new(fight: &G, cx: &Context) -> Self {
        let two_humans = fight.has_two_humans();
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
    pub fn update(&mut self, fight: &G, cx: &Context) {
        if let Some((steps, assessment)) = self.job.as_mut().and_then(Job::take_result) {
            self.job = None;
            self.chances.set(steps, Chance::of(&assessment));
            if self.latest.as_ref().is_none_or(|&(latest, _)| latest < steps) {
                self.latest = Some((steps, assessment));
            }
        }
        let now = fight.steps_taken();
        let is_wanted = |&steps: &usize| {
            self.asked == Some(steps) || self.shows_chances && (G::CATCHES_UP || steps == now)
        };
        if self.job.is_none()
            && let Some(steps) = self.chances.missing(now).filter(is_wanted)
        {
            let fight = fight.clone();
            self.job = Some(Job::spawn(cx, move |_| (steps, fight.assess_after(steps))));
        }
    }

    pub fn chances(&self) -> Option<&Chances> {
        self.shows_chances.then_some(&self.chances)
    }

    pub fn control(&self) -> Option<Control> {
        self.gives_hints.then(|| Control::new(Action::Hint, "hint"))
    }

    pub fn ask(&mut self, fight: &G, cx: &Context) {
        self.asked = Some(fight.steps_taken());
        self.update(fight, cx);
    }

    /// The best move and its margin, if they were asked for in this position.
    pub fn hint(&self, fight: &G, name: impl Fn(G::Choice) -> String) -> Option<String> {
        let asked = self.asked.filter(|&steps| steps == fight.steps_taken())?;
        let Some((_, assessment)) = self.latest.as_ref().filter(|&&(steps, _)| steps == asked)
        else {
            return Some("Hint: thinking…".to_owned());
        };

        let (best, mark) =
            (assessment.choices().first()?, if assessment.is_estimate() { "~" } else { "" });
        let margin = match assessment.choices().get(1).zip(assessment.margin()) {
            Some((next, margin)) => {
                format!("{mark}{:.1} points over {}", margin * 100.0, name(next.choice))
            }
            None => "the only choice".to_owned(),
        };
        let chance = win_chance(best.chances[assessment.mover()], assessment.is_estimate());
        Some(format!("Hint: {} wins {chance}, {margin}.", name(best.choice)))
    }
}
