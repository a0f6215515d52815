//! The board on which skirmishes are shown: a [`Scene`], and the cursor that picks a target.

mod cursor;
mod race;
mod rules;
mod scene;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

pub use race::RaceScreen;
pub use rules::text as rules;
pub use scene::Scene;

use self::scene::Overlay;
use crate::game::{Choice, Fight, Player, SkirmishFight};
use crate::model::PerSide;
use crate::narrate;
use crate::session::Chances;
use crate::ui::stage::{Board, Log, Moment, ResultCard, Staging};
use crate::ui::{Context, Control, Input, Theme, View};

pub struct SkirmishBoard {
    scene: Scene,
    rules: String,
}

impl SkirmishBoard {
    pub fn new(fight: &SkirmishFight, steps: usize, staging: &Staging) -> Self {
        let rules = rules::with_legend(fight.rules());
        Self { scene: Scene::new(fight, steps, staging), rules }
    }

    fn note(&self, view: &View, moment: &Moment, reason: &str) -> Line<'static> {
        let theme = view.theme;
        let is_idle = !(self.is_playing() || moment.is_saving) && moment.live.coming().is_none();
        match narrate::advice::hint(moment.live) {
            Some(hint) if moment.is_choosing => hint.fg(theme.accent).into(),
            _ if is_idle && moment.pace.is_some() => {
                "The planner is looking ahead…".fg(theme.dim).into()
            }
            _ => self.scene.target_line(reason, view.area.width, theme),
        }
    }
}

impl Board for SkirmishBoard {
    fn play(&mut self, fight: &Fight, step: usize, within: Option<Duration>, cx: &Context) {
        if let Some(fight) = fight.skirmish() {
            self.scene.play(&fight.steps()[step], within, cx);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.scene.tick(elapsed);
    }

    fn is_playing(&self) -> bool {
        self.scene.is_playing()
    }

    fn is_moving(&self) -> bool {
        self.scene.is_moving()
    }

    fn log(&mut self) -> &mut Log {
        &mut self.scene.log
    }

    fn announce(&mut self, choice: Choice) {
        if let Some(target) = choice.target() {
            self.scene.aim(target);
        }
    }

    fn open_menu(&mut self) {
        cursor::place(&mut self.scene);
    }

    fn menu_controls(&self, _: PerSide<bool>) -> Vec<Control> {
        cursor::controls(&self.scene)
    }

    fn choose(&mut self, input: &Input, cx: &Context) -> Option<Choice> {
        cursor::input(input, &mut self.scene, cx).map(Choice::Target)
    }

    fn rules(&self) -> String {
        self.rules.clone()
    }

    fn result_card(&self, fight: &Fight, theme: &Theme) -> Option<ResultCard> {
        scene::result_card(fight.skirmish()?, theme)
    }

    fn draw(&self, view: &mut View, moment: &Moment) {
        let player = moment.live.fight().skirmish().map_or(self.scene.player(), |it| it.player);
        let status = match (player, moment.pace) {
            (Player::Computer(_) | Player::Bot(_), Some(pace)) if moment.card.is_none() => {
                format!("{player} · {}", pace.label())
            }
            (Player::Computer(_) | Player::Bot(_), _) => player.to_string(),
            (Player::Human, _) if moment.is_choosing => "Pick a target".to_owned(),
            (Player::Human, _) => String::new(),
        };
        let note = self.note(view, moment, narrate::skirmish::reason(player));
        let (chances, card) = (moment.live.chances(), moment.card);
        let (player, is_watched) = (Some(player), moment.pace.is_some());
        let overlay =
            Overlay { status, note, chances, player, card, is_watched, marked_round: None };
        self.scene.draw(view, overlay);
    }

    fn draw_replay(&self, view: &mut View, status: String, chances: Option<&Chances>) -> Rect {
        let player = Some(self.scene.player()).filter(|player| !player.is_human());
        self.scene
            .draw(view, Overlay { status, chances, player, is_watched: true, ..Overlay::default() })
    }
}
