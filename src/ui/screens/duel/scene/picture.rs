//! The two fighters on their stage.

use ratatui::layout::Rect;

use super::{Scene, tags};
use crate::battle::Outcome;
use crate::battle::duel::{Fighter, Holder};
use crate::model::{Look, PerSide, Side};
use crate::ui::View;
use crate::ui::screens::duel::Member;
use crate::ui::stage::{Aura, Callout, Effect, Stage, is_weather};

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

        let looks = PerSide::from_fn(|side| self.looks(side));
        let mut all = looks.0.iter().flatten();
        if let Some(&(weather, grown)) = all.find(|(look, _)| is_weather(*look)) {
            stage.look(spots[Side::First], (0, 0), weather, grown);
        }
        // A side that has forfeited is not drawn.
        let left =
            outcome.filter(|_| battle.outcome().is_none()).and_then(|it| Some(!it.winner()?));
        for side in [!battle.mover(), battle.mover()].into_iter().filter(|&it| Some(it) != left) {
            let is_there =
                battle.fighter(side).vitals.is_standing() || self.timeline.is_falling(side);
            let moved = is_there.then(|| stage.figure(side, sprite(side), &self.timeline, spot_of));
            for &(look, grown) in looks[side].iter().filter(|(look, _)| !is_weather(*look)) {
                stage.look(spots[side], moved.unwrap_or_default(), look, grown);
            }
            if let Some(moved) = moved {
                self.auras(side).for_each(|aura| stage.aura(spots[side], moved, aura));
            } else if battle.outcome().is_none() {
                stage.banner(places[side], "K.O.", Callout::Harm);
            }
        }
        stage.effects(&self.timeline, spot_of);
        if let Some(outcome) = battle.outcome().or(outcome) {
            let beside = |winner: Side| places[!winner] + (middle - places[!winner]) / 6.0;
            stage.verdict(
                outcome.winner().map_or(middle, beside),
                outcome,
                self.own_side,
                left.is_some(),
            );
        }
        // While the stage moves, a click on it only finishes the animation.
        for side in Side::BOTH.into_iter().filter(|_| !self.is_playing()) {
            view.clickable(stage.cells(spots[side]), Member::active(&battle, side).click());
        }
        stage.draw(view);
        let rest = self.draw_intents(view, area);
        tags::draw(view, rest, &battle);
    }

    /// The pictures of the statuses that bear on a side, and how far each has grown.
    fn looks(&self, side: Side) -> Vec<(Look, f32)> {
        let battle = self.battle();
        let is_on = battle.outcome().is_none();
        let holders = [
            (true, Holder::Field),
            (is_on, Holder::Side(side)),
            (
                is_on && battle.fighter(side).vitals.is_standing(),
                Holder::Creature(side, battle.team(side).active_slot()),
            ),
        ];
        let grown = |holder, look| {
            self.timeline.progress_of(|on, effect| {
                *effect == Effect::Arrival(look) && (on == side || holder == Holder::Field)
            })
        };
        let of_holder = |(_, holder)| {
            battle
                .statuses(holder)
                .map(move |held| (held.status.look, grown(holder, held.status.look)))
        };
        holders.into_iter().filter(|&(is_shown, _)| is_shown).flat_map(of_holder).collect()
    }

    fn auras(&self, side: Side) -> impl Iterator<Item = Aura> {
        let battle = self.battle();
        let Fighter { vitals, affliction, .. } = *battle.fighter(side);
        let is_fighting = vitals.is_standing() && battle.outcome().is_none();
        let is_cheered =
            battle.outcome() == Some(Outcome::Win(side)) && self.own_side != Some(!side);
        let auras = [
            (is_fighting && vitals.shield > 0, Aura::Shielded),
            (is_fighting && affliction.turns > 0, Aura::Afflicted(affliction.kind)),
            (is_cheered, Aura::Triumphant),
        ];
        auras.into_iter().filter_map(|(is_on, aura)| is_on.then_some(aura))
    }
}
