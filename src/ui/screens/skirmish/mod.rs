//! The board on which skirmishes are shown: a [`Scene`], and the cursor that picks a target.

mod commands;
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
pub use scene::{Scene, sprites};

use self::commands::Commands;
use self::scene::Overlay;
use crate::commentary;
use crate::game::{Choice, Fight, Player, SkirmishFight};
use crate::model::{PerSide, Side};
use crate::narrate;
use crate::session::Chances;
use crate::ui::stage::{Board, Log, Moment, ResultCard, Staging};
use crate::ui::{Context, Control, Input, Theme, View};

pub struct SkirmishBoard {
    scene: Scene,
    commands: Commands,
    rules: String,
}

impl SkirmishBoard {
    pub fn new(fight: &SkirmishFight, steps: usize, staging: &Staging) -> Self {
        let rules = rules::with_legend(fight.rules(), fight.commander().is_some());
        let scene = Scene::new(fight, steps, staging);
        Self { commands: Commands::new(scene.skirmish()), scene, rules }
    }

    fn awaits_command(&self) -> bool {
        self.scene.skirmish().awaits_command()
    }

    /// Who plays, or what the player is asked, for the header.
    fn status(&self, fight: &SkirmishFight, moment: &Moment) -> String {
        let players = match fight.commander() {
            Some(_) => Side::BOTH.map(|side| fight.player_name(side)).join(" v "),
            None => fight.player.to_string(),
        };
        match moment.pace {
            // Two names may not fit, and the header cuts the end.
            Some(pace) if moment.card.is_none() && fight.commander().is_some() => {
                format!("{} · {players}", pace.label())
            }
            Some(pace) if moment.card.is_none() => format!("{players} · {}", pace.label()),
            Some(_) => players,
            None if !moment.is_choosing => String::new(),
            None if self.awaits_command() => "Command the horde".to_owned(),
            None => "Pick a target".to_owned(),
        }
    }

    fn note(&self, view: &View, moment: &Moment, reason: &str) -> Line<'static> {
        let theme = view.theme;
        let is_idle = !(self.is_playing() || moment.is_saving) && moment.live.coming().is_none();
        match commentary::advice::hint(moment.live) {
            Some(hint) if moment.is_choosing => hint.fg(theme.accent).into(),
            _ if self.awaits_command() && moment.is_choosing => {
                self.commands.note(self.scene.fight(), self.scene.skirmish(), theme)
            }
            _ if self.awaits_command() => "The horde's turn…".fg(theme.dim).into(),
            _ if is_idle && moment.live.fight().bot(Side::First).is_some() => {
                "The bot is thinking…".fg(theme.dim).into()
            }
            _ if is_idle && moment.pace.is_none() && !moment.is_choosing => {
                "The hero picks a target…".fg(theme.dim).into()
            }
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
        self.commands = Commands::new(self.scene.skirmish());
        cursor::place(&mut self.scene);
    }

    fn can_cancel(&self) -> bool {
        self.awaits_command() && self.commands.can_cancel()
    }

    fn menu_controls(&self, local: PerSide<bool>) -> Vec<Control> {
        match local[Side::Second] && (self.awaits_command() || !local[Side::First]) {
            true => self.commands.controls(self.scene.skirmish()),
            false => cursor::controls(&self.scene),
        }
    }

    fn choose(&mut self, input: &Input, cx: &Context) -> Option<Choice> {
        if !self.awaits_command() {
            return cursor::input(input, &mut self.scene, cx).map(Choice::Target);
        }
        let command = self.commands.input(input, self.scene.skirmish());
        if let Some(enemy) = self.commands.enemy(self.scene.skirmish()) {
            self.scene.aim(enemy);
        }
        command.map(Choice::Command)
    }

    fn point(&mut self, input: &Input) -> bool {
        !self.awaits_command() && cursor::point(input, &mut self.scene)
    }

    fn rules(&self) -> String {
        self.rules.clone()
    }

    fn result_card(&self, fight: &Fight, theme: &Theme) -> Option<ResultCard> {
        scene::result_card(fight.skirmish()?, theme)
    }

    fn draw(&self, view: &mut View, moment: &Moment) {
        let fight = moment.live.fight().skirmish().unwrap_or(self.scene.fight());
        let table = moment.live.table().map(|table| table.state());
        // At a table, the hero's person may be at another screen.
        let is_elsewhere = table.is_some() && !moment.live.local_sides()[Side::First];
        let reason = match fight.player {
            _ if is_elsewhere => "the hero's choice",
            Player::Human if moment.has_stand_in => "chosen for you",
            player => narrate::skirmish::reason(player),
        };
        let overlay = Overlay {
            status: self.status(fight, moment),
            note: self.note(view, moment, reason),
            chances: moment.live.chances(),
            player: Some(fight.player).filter(|_| !is_elsewhere),
            card: moment.card,
            outcome: moment.card.and(fight.outcome()),
            is_watched: moment.pace.is_some(),
            marked_round: None,
            commands: Some(&self.commands).filter(|_| moment.is_choosing && self.awaits_command()),
            table: table.as_deref(),
        };
        self.scene.draw(view, overlay);
    }

    fn draw_replay(&self, view: &mut View, status: String, chances: Option<&Chances>) -> Rect {
        let player = Some(self.scene.fight().player).filter(|player| !player.is_human());
        let (outcome, is_watched) = (self.scene.recorded_outcome(), true);
        let overlay =
            Overlay { status, chances, player, outcome, is_watched, ..Overlay::default() };
        self.scene.draw(view, overlay)
    }
}
