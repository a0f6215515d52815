//! The lines that explain the target's role and the trait of the weapon in hand.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Scene;
use crate::battle::skirmish::Who;
use crate::narrate::skirmish::traits;
use crate::ui::View;

/// With room for one line, the target's comes first.
pub fn draw(view: &mut View, area: Rect, scene: &Scene) {
    let (theme, skirmish) = (view.theme, &scene.settled);
    let of_target = scene.target.map(|target| {
        let role = skirmish.role(target).map(|role| (traits::explained(role) + " ").fg(theme.key));
        let states = traits::states(&scene.fight, skirmish, target).into_iter();
        let states = states.map(|(sign, words)| format!("{sign} {words} ").fg(theme.warning));
        role.into_iter().chain(states).collect::<Line>()
    });
    let of_weapon =
        skirmish.trait_of(Who::Hero).map(|it| traits::explained(it).fg(theme.key).into());
    view.lines(area, of_target.filter(|line| line.width() > 0).into_iter().chain(of_weapon));
}
