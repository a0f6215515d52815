//! How a person picks a target. The cursor is the enemy that the scene has marked.

use super::Scene;
use super::scene::{DIGITS, ENEMY};
use crate::ui::widgets::wrap_around;
use crate::ui::{Action, Context, Control, Input};

/// The cursor stays on the last target, or moves on to the next that stands.
pub fn place(scene: &mut Scene) {
    let living = scene.skirmish().living();
    let next = living.iter().find(|&&enemy| Some(enemy) >= scene.target()).or(living.last());
    if let Some(&enemy) = next {
        scene.aim(enemy);
    }
}

pub fn controls(scene: &Scene) -> Vec<Control> {
    vec![
        Control::digits(scene.skirmish().enemies().min(DIGITS).into(), "strike"),
        Control::group([Action::Up, Action::Down], "choose"),
        Control::group([Action::Left, Action::Right], "choose across").hidden(),
        Control::group([Action::First, Action::Last], "first, last").hidden(),
        Control::new(Action::Confirm, "strike the target").hidden(),
    ]
}

/// Moves the cursor to the enemy that was clicked, if that stands. Returns whether it did.
pub fn point(input: &Input, scene: &mut Scene) -> bool {
    let is_clicked = |&enemy: &u8| *input == Input::Click(ENEMY, enemy.into());
    let clicked = scene.skirmish().living().iter().copied().find(is_clicked);
    clicked.map(|enemy| scene.aim(enemy)).is_some()
}

/// Moves the cursor. Returns the enemy, if one was chosen.
pub fn input(input: &Input, scene: &mut Scene, cx: &Context) -> Option<u8> {
    let (cursor, living) = (scene.target()?, scene.skirmish().living());
    let (here, last) = (living.binary_search(&cursor).ok()?, living.len() - 1);
    let nearest = |enemy: u8| living.partition_point(|&other| other < enemy).min(last);
    // How tall a column is, only the last frame knows.
    let column = cx.regions.extent(ENEMY).shown.max(1) as isize;
    let place = match *input {
        Input::Action(Action::Confirm) => return Some(cursor),
        Input::Pick(number) | Input::Click(ENEMY, number) => return u8::try_from(number).ok(),
        Input::Action(Action::Up) => wrap_around(here, -1, living.len()),
        Input::Action(Action::Down) => wrap_around(here, 1, living.len()),
        Input::Action(Action::Left) => {
            nearest(scene.places_on(cursor, -column)).min(here.saturating_sub(1))
        }
        Input::Action(Action::Right) => nearest(scene.places_on(cursor, column)),
        Input::Action(Action::First) => 0,
        Input::Action(Action::Last) => last,
        _ => here,
    };
    scene.aim(living[place]);
    None
}
