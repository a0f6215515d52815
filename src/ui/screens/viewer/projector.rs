//! The scene of either kind of fight, behind one face.

use std::time::Duration;

use crate::game::Fight;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::screens::fight::Staging;
use crate::ui::screens::{duel, skirmish};
use crate::ui::stage::{Chances, Log};
use crate::ui::{Context, View};

pub enum Projector {
    Duel(Box<duel::Scene>),
    Skirmish(Box<skirmish::Scene>),
}

/// The same call on whichever scene it is.
macro_rules! either {
    ($projector:expr, $scene:ident => $call:expr) => {
        match $projector {
            Projector::Duel($scene) => $call,
            Projector::Skirmish($scene) => $call,
        }
    };
}

impl Projector {
    /// The game as it stood after its first `steps` steps.
    pub fn new(fight: &Fight, steps: usize, cx: &Context) -> Self {
        let staging = Staging { caption: Some("Replay".to_owned()), ..Staging::default() };
        match fight {
            Fight::Duel(fight) => Self::Duel(duel::Scene::new(fight, steps, &staging, cx).into()),
            Fight::Skirmish(fight) => {
                let mut scene = skirmish::Scene::new(fight, steps, &staging);
                if let Some(next) = fight.steps().get(steps) {
                    scene.aim(next.action);
                    scene.skip();
                }
                Self::Skirmish(scene.into())
            }
        }
    }

    /// Starts to show one of the game's steps, which must be the next.
    pub fn play(&mut self, fight: &Fight, step: usize, within: Option<Duration>, cx: &Context) {
        match (self, fight) {
            (Self::Duel(scene), Fight::Duel(fight)) => scene.play(&fight.steps()[step], within, cx),
            (Self::Skirmish(scene), Fight::Skirmish(fight)) => {
                scene.play(&fight.steps()[step], within, cx);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        either!(self, scene => scene.tick(elapsed));
    }

    pub fn skip(&mut self) {
        either!(self, scene => scene.skip());
    }

    pub fn is_moving(&self) -> bool {
        match self {
            Self::Duel(scene) => scene.is_playing(),
            Self::Skirmish(scene) => scene.is_moving(),
        }
    }

    pub fn log(&mut self) -> &mut Log {
        either!(self, scene => &mut scene.log)
    }

    /// Draws the scene, and returns the row that it leaves free.
    pub fn draw(&self, view: &mut View, status: String, chances: Option<&Chances>) -> Rect {
        match self {
            Self::Duel(scene) => {
                let is_cramped = scene.is_cramped(view.area);
                let note = (!is_cramped).then(Line::default);
                let menu_area =
                    scene.draw(view, duel::Overlay { status, note, chances, forecast: None });
                let battle = scene.battle();
                duel::draw_idle(view, menu_area, &battle, battle.mover(), scene.action());
                // With no row to spare, the menu gives up its heading.
                if is_cramped { Rect { height: 1, ..menu_area } } else { scene.note_row(view.area) }
            }
            Self::Skirmish(scene) => {
                let player = Some(scene.player()).filter(|player| !player.is_human());
                scene.draw(
                    view,
                    skirmish::Overlay { status, chances, player, ..Default::default() },
                );
                scene.note_row(view.area)
            }
        }
    }
}
