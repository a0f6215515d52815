//! The two fighters on their stage.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::Scene;
use crate::battle::Outcome;
use crate::battle::duel::{Fighter, Stun};
use crate::model::{PerSide, Side};
use crate::narrate;
use crate::ui::stage::{Aura, Callout, Stage};
use crate::ui::{View, text};

/// The furthest that a fighter stands from the middle, in a sprite's pixels.
const FURTHEST: f32 = 21.0;

impl Scene {
    pub(super) fn draw_picture(
        &self,
        view: &mut View,
        area: Rect,
        scale: u16,
        outcome: Option<Outcome>,
    ) {
        let battle = self.battle();
        let mut stage = Stage::new(view, area, &self.backdrop, scale, &self.timeline);
        let (middle, apart) = (stage.width() / 2.0, (stage.width() * 0.28).min(FURTHEST));
        let places = PerSide::new(middle - apart, middle + apart);
        let sprite = |side| &self.sprites[battle.fighter(side).creature()];
        let spots =
            PerSide::from_fn(|side| stage.spot(sprite(side), places[side], side == Side::Second));
        let spot_of = |side| Some(spots[side]);

        // A side that has forfeited is not drawn.
        let left =
            outcome.filter(|_| battle.outcome().is_none()).and_then(|it| Some(!it.winner()?));
        for side in [!battle.mover(), battle.mover()].into_iter().filter(|&it| Some(it) != left) {
            if battle.fighter(side).vitals.is_standing() || self.timeline.is_falling(side) {
                let moved = stage.figure(side, sprite(side), &self.timeline, spot_of);
                self.auras(side).for_each(|aura| stage.aura(spots[side], moved, aura));
            } else if battle.outcome().is_none() {
                stage.banner(places[side], "K.O.", Callout::Harm);
            }
        }
        stage.effects(&self.timeline, spot_of);
        // A forfeit is no knockout, so only its players get a banner.
        if let Some(outcome) = battle.outcome().or(outcome.filter(|_| self.own_side.is_some())) {
            let (words, callout) = self.verdict(outcome);
            let beside = |winner: Side| places[!winner] + (middle - places[!winner]) / 6.0;
            stage.banner(outcome.winner().map_or(middle, beside), words, callout);
        }
        stage.draw(view);
        for side in Side::BOTH {
            self.draw_conditions(view, area, side);
        }
    }

    fn auras(&self, side: Side) -> impl Iterator<Item = Aura> {
        let battle = self.battle();
        let Fighter { vitals, affliction, stun, .. } = *battle.fighter(side);
        let is_fighting = vitals.is_standing() && battle.outcome().is_none();
        let is_cheered =
            battle.outcome() == Some(Outcome::Win(side)) && self.own_side != Some(!side);
        let auras = [
            (is_fighting && vitals.shield > 0, Aura::Shielded),
            (is_fighting && affliction.turns > 0, Aura::Afflicted(affliction.kind)),
            (is_fighting && stun == Stun::Stunned, Aura::Stunned),
            (is_cheered, Aura::Triumphant),
        ];
        auras.into_iter().filter_map(|(is_on, aura)| is_on.then_some(aura))
    }

    fn verdict(&self, outcome: Outcome) -> (&'static str, Callout) {
        match (outcome.winner(), self.own_side) {
            (None, _) => ("DRAW", Callout::Faint),
            (Some(_), None) => ("K.O.", Callout::Critical),
            (winner, human) if winner == human => ("VICTORY", Callout::Critical),
            _ => ("DEFEAT", Callout::Harm),
        }
    }

    /// Tags down the stage's edge, behind the fighter.
    fn draw_conditions(&self, view: &mut View, area: Rect, side: Side) {
        let battle = self.battle();
        if !battle.fighter(side).vitals.is_standing() || battle.outcome().is_some() {
            return;
        }
        let mut conditions =
            narrate::duel::conditions(&battle, side, battle.team(side).active_slot());
        conditions.extend(battle.is_fatigued().then(|| "fatigue".to_owned()));
        for (row, condition) in area.rows().zip(conditions) {
            let width = (text::width(&condition) as u16 + 2).min(row.width);
            let x = if side == Side::First { row.x } else { row.right() - width };
            let tag = Rect { x, width, ..row };
            view.fill(tag, Style::new().bg(view.theme.panel));
            view.line(tag, format!(" {condition}").fg(view.theme.warning));
        }
    }
}
