//! How the next target is found: by a person's keys, or by a strategy.

use crate::ai::Strategy;
use crate::game::{Player, SkirmishFight};

use super::Scene;
use super::scene::ENEMY;
use crate::ui::widgets::wrap_around;
use crate::ui::{Action, Context, Control, Input, Job};

pub enum Picker {
    /// The fight is over.
    Idle,
    /// A person's cursor is on that enemy.
    Pointing(u8),
    /// The planner thinks while the round before is still shown.
    Thinking(Job<Option<u8>>),
    Decided(u8),
}

impl Picker {
    /// A person's cursor stays on the `last` target, or moves on to the next that stands.
    pub fn new(fight: &SkirmishFight, last: Option<u8>, cx: &Context) -> Self {
        let living = fight.skirmish().living();
        match fight.player {
            _ if fight.skirmish().outcome().is_some() => Self::Idle,
            Player::Human => {
                let next = living.iter().find(|&&enemy| Some(enemy) >= last).or(living.last());
                next.copied().map_or(Self::Idle, Self::Pointing)
            }
            Player::Computer(Strategy::Planner) => {
                let fight = fight.clone();
                Self::Thinking(Job::spawn(cx, move |_| fight.computer_choice()))
            }
            Player::Computer(_) => fight.computer_choice().map_or(Self::Idle, Self::Decided),
        }
    }

    pub fn poll(&mut self) {
        if let Self::Thinking(job) = self
            && let Some(choice) = job.take_result()
        {
            *self = choice.map_or(Self::Idle, Self::Decided);
        }
    }

    pub fn target(&self) -> Option<u8> {
        match *self {
            Self::Pointing(target) | Self::Decided(target) => Some(target),
            Self::Idle | Self::Thinking(_) => None,
        }
    }

    /// A person's keys.
    pub fn controls(scene: &Scene) -> Vec<Control> {
        vec![
            Control::digits(scene.enemies_with_digits().len(), "strike"),
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::Left, Action::Right], "choose across").hidden(),
            Control::group([Action::First, Action::Last], "first, last").hidden(),
            Control::new(Action::Confirm, "strike the target").hidden(),
        ]
    }

    /// Moves a person's cursor. Returns the enemy, if one was chosen.
    pub fn input(&mut self, input: &Input, scene: &Scene, cx: &Context) -> Option<u8> {
        let Self::Pointing(cursor) = self else { return None };
        let living = scene.skirmish().living();
        let (here, last) = (living.binary_search(cursor).ok()?, living.len() - 1);

        let nearest = |enemy: u8| living.partition_point(|&other| other < enemy).min(last);
        let place = match *input {
            Input::Action(Action::Confirm) => return Some(*cursor),
            Input::Pick(index) => return scene.enemies_with_digits().get(index).copied(),
            Input::Click(ENEMY, number) => return u8::try_from(number).ok(),
            Input::Action(Action::Up) => wrap_around(here, -1, living.len()),
            Input::Action(Action::Down) => wrap_around(here, 1, living.len()),
            Input::Action(Action::Left) => {
                nearest(scene.beside_target(-1, cx)?).min(here.saturating_sub(1))
            }
            Input::Action(Action::Right) => nearest(scene.beside_target(1, cx)?),
            Input::Action(Action::First) => 0,
            Input::Action(Action::Last) => last,
            _ => here,
        };
        *cursor = living[place];
        None
    }
}
