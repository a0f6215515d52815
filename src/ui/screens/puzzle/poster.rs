//! A puzzle's fighters as a still picture, with a word between them.

use ratatui::layout::Rect;

use crate::battle::skirmish::Who;
use crate::game::Fight;
use crate::model::{PerSide, Side, Sprite};
use crate::ui::art::creature_sprite;
use crate::ui::screens::skirmish::{Scene, sprites};
use crate::ui::stage::{Aura, Callout, Stage, Staging, Timeline, backdrop_for};
use crate::ui::{Context, View};

/// The cells that two fighters and a word need for each step of the scale.
const COLUMNS: u16 = 78;
/// How far from the middle a fighter stands, in a sprite's pixels.
const APART: f32 = 28.0;

pub struct Poster {
    /// The player's is the first.
    sprites: PerSide<Sprite>,
    backdrop: &'static str,
}

impl Poster {
    /// The rows of the word alone. The fighters need [`Stage::ROWS`].
    pub const FEWEST_ROWS: u16 = 5;

    pub fn of(fight: &Fight, cx: &Context) -> Self {
        let sprite = |side| match fight {
            Fight::Duel(fight) => {
                creature_sprite(&cx.catalogue, fight.battle().creature(side)).into_owned()
            }
            Fight::Skirmish(fight) => {
                let enemy = fight.skirmish().living().first().filter(|_| side == Side::Second);
                let who = enemy.map_or(Who::Hero, |&number| Who::Enemy(number));
                sprites::body(&Scene::new(fight, 0, &Staging::default()), who, &cx.catalogue)
            }
        };
        let own = fight.viewpoint();
        let backdrop = backdrop_for(fight.dice_seed().seed());
        Self { sprites: PerSide::new(sprite(own), sprite(!own)), backdrop }
    }

    pub fn draw(
        &self,
        view: &mut View,
        area: Rect,
        (word, callout): (&str, Callout),
        cheers: bool,
    ) {
        if area.height < Self::FEWEST_ROWS {
            return;
        }
        let scale = (area.height / Stage::ROWS).min(area.width / COLUMNS);
        let still = Timeline::<(), Side>::default();
        let mut stage = Stage::new(view, area, self.backdrop, scale, &still);
        let middle = stage.width() / 2.0;
        let places = PerSide::new(middle - APART, middle + APART);
        let spots = PerSide::from_fn(|side| {
            stage.spot(&self.sprites[side], places[side], side == Side::Second)
        });
        for side in Side::BOTH.into_iter().filter(|_| scale > 0) {
            stage.figure(side, &self.sprites[side], &still, |side| Some(spots[side]));
        }
        if cheers {
            stage.aura(spots[Side::First], (0, 0), Aura::Triumphant);
        }
        stage.banner(middle, word, callout);
        stage.draw(view);
    }
}
