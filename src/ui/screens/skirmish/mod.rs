//! The screen on which skirmishes are fought.
//!
//! [`Scene`] shows a skirmish, live or replayed. This screen adds whoever picks the targets, the
//! pace, advice and the result.

mod picker;
mod rules;
mod scene;
mod strategies;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::ai::Strategy;
use crate::battle::DiceSeed;
use crate::battle::skirmish::Who;
use crate::game::{Fight, Occasion, Player, SkirmishFight};
use ratatui::style::Stylize;
use ratatui::text::Line;
pub use rules::text as rules;
pub use scene::{Overlay, Scene};
pub use strategies::{players, reason};

use self::picker::Picker;
use self::strategies::Strategies;
use super::fight::{Staging, leave};
use super::recorded::FightScreen;
use crate::narrate;
use crate::ui::stage::{Adviser, Pace, ResultCard};
use crate::ui::widgets::Confirm;
use crate::ui::{Action, Context, Control, FRAME, Input, Reply, Screen, Transition, View};

pub struct Skirmish {
    /// Always up to date. The scene may still be showing its last round.
    fight: SkirmishFight,
    staging: Staging,
    scene: Scene,
    picker: Picker,
    adviser: Adviser<SkirmishFight>,
    /// It counts only while a strategy picks.
    pace: Pace,
    card: Option<ResultCard>,
    has_changed: bool,
}

/// The answer that confirms a restart.
struct Restart;

impl Skirmish {
    pub fn new(fight: SkirmishFight, staging: Staging, cx: &mut Context) -> Self {
        let mut skirmish = Self {
            scene: Scene::new(&fight, fight.steps().len(), &staging),
            picker: Picker::Idle,
            adviser: Adviser::new(&fight, cx),
            pace: Pace::new(cx),
            card: None,
            has_changed: false,
            fight,
            staging,
        };
        skirmish.prepare(cx);
        skirmish
    }

    /// Plays a round, and starts to show it.
    fn play(&mut self, target: u8, cx: &mut Context) {
        let within = if self.fight.player.is_human() { None } else { self.pace.take_step() };
        if let Ok(step) = self.fight.play(target) {
            self.scene.play(step, within, cx);
            self.prepare(cx);
        }
    }

    /// Gets ready for the next round, while this one is still shown.
    fn prepare(&mut self, cx: &Context) {
        self.has_changed = true;
        self.card = scene::result_card(&self.fight, cx.theme());
        self.picker = Picker::new(&self.fight, self.scene.target(), cx);
        self.adviser.update(&self.fight, cx);
        self.show_target();
    }

    fn show_target(&mut self) {
        if let Some(target) = self.picker.target().filter(|_| !self.scene.is_playing()) {
            self.scene.aim(target);
        }
    }

    /// The result, once the last blow has been seen.
    fn shown_card(&self) -> Option<&ResultCard> {
        self.card.as_ref().filter(|_| !self.scene.is_playing())
    }

    /// Whether the fight waits for a person.
    fn is_choosing(&self) -> bool {
        !self.scene.is_playing() && matches!(self.picker, Picker::Pointing(_))
    }

    fn choose(&mut self, input: &Input, cx: &mut Context) {
        if *input == Input::Action(Action::Hint) {
            self.adviser.ask(&self.fight, cx);
        } else if let Some(target) = self.picker.input(input, &self.scene, cx) {
            self.play(target, cx);
        }
    }

    /// Goes on to another game at the same pace.
    fn start_over(&mut self, fight: SkirmishFight, cx: &mut Context) {
        let mut pace = self.pace.clone();
        pace.rewind();
        *self = Self { pace, ..Self::new(fight, self.staging.clone(), cx) };
    }

    /// The same enemies and the same dice, so that strategies can be compared.
    fn restart(&mut self, cx: &mut Context) {
        let mut fight = self.fight.practice(0, self.fight.dice_seed());
        fight.occasion = self.fight.occasion;
        self.start_over(fight, cx);
    }

    fn ask_to_restart(&mut self, cx: &mut Context) -> Transition {
        if self.fight.player.is_human() && !self.fight.steps().is_empty() {
            let question = "The same enemies stand up again, and your rounds so far are lost.";
            return Transition::push(Confirm::new("Restart?", question, "Restart", Restart));
        }
        self.restart(cx);
        Transition::Stay
    }

    /// Who picks and how fast, for the header.
    fn status(&self) -> String {
        match self.fight.player {
            Player::Computer(strategy) if self.shown_card().is_none() => {
                format!("{strategy} · {}", self.pace.label())
            }
            Player::Computer(strategy) => strategy.to_string(),
            Player::Human if self.is_choosing() => "Pick a target".to_owned(),
            Player::Human => String::new(),
        }
    }

    fn note(&self, view: &View) -> Line<'static> {
        let name =
            |enemy| format!("striking {}", narrate::skirmish::name(&self.fight, Who::Enemy(enemy)));
        match (self.adviser.hint(&self.fight, name), &self.picker) {
            (Some(hint), _) if self.is_choosing() => hint.fg(view.theme.accent).into(),
            (_, Picker::Thinking(_)) if !self.scene.is_playing() => {
                "The planner is looking ahead…".fg(view.theme.dim).into()
            }
            _ => self.scene.target_line(reason(self.fight.player), view.theme),
        }
    }
}

impl FightScreen for Skirmish {
    fn fight(&self) -> Fight {
        self.fight.clone().into()
    }

    fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    fn shows_result(&self) -> bool {
        self.shown_card().is_some()
    }
}

impl Screen for Skirmish {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if let Some(card) = self.shown_card() {
            controls.push(card.control());
        } else if self.fight.player.is_human() {
            controls.extend(Picker::controls(&self.scene));
            controls.extend(self.adviser.control());
        } else {
            controls.extend(self.pace.controls());
        }
        if self.fight.occasion != Occasion::Run {
            controls.push(Control::new(Action::Strategy, "strategy"));
            let is_under_way = self.shown_card().is_none();
            controls.extend(is_under_way.then(|| Control::new(Action::Restart, "restart")));
        }
        controls.extend([
            Control::new(Action::Log, "log"),
            Control::group([Action::PageUp, Action::PageDown], "scroll the log").hidden(),
            Control::new(Action::Back, "menu"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        format!("{}\n\n{}", rules::text(self.fight.rules()), rules::LEGEND)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let (is_over, was_choosing) = (self.shown_card().is_some(), self.is_choosing());
        if matches!(input, Input::Wheel(_) | Input::Action(Action::PageUp | Action::PageDown)) {
            self.scene.log.scroll(&input, cx);
            return Transition::Stay;
        }
        if self.scene.is_playing() {
            self.scene.skip();
        }
        match input {
            Input::Action(Action::Back) => return leave(self.fight()),
            Input::Action(Action::Log) => return self.scene.log.open(),
            Input::Action(Action::Strategy) => {
                return Transition::push(Strategies::new(self.fight.player));
            }
            Input::Action(Action::Confirm) if is_over => return leave(self.fight()),
            Input::Action(Action::Restart) if is_over => {
                self.start_over(self.fight.rematch(DiceSeed::new(cx.next_seed())), cx);
            }
            Input::Action(Action::Restart) if self.card.is_none() => {
                return self.ask_to_restart(cx);
            }
            _ if was_choosing => self.choose(&input, cx),
            _ => _ = self.pace.input(&input),
        }
        self.tick(Duration::ZERO, cx)
    }

    fn resume(&mut self, mut reply: Reply, cx: &mut Context) -> Transition {
        if let Some(player) = reply.take::<Player<Strategy>>() {
            self.fight.player = player;
            self.pace.rewind();
            self.prepare(cx);
        } else if let Some(Restart) = reply.take() {
            self.restart(cx);
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.scene.tick(elapsed);
        self.pace.tick(elapsed);
        self.picker.poll();
        self.show_target();
        match self.picker {
            Picker::Decided(target) if self.pace.is_due() => self.play(target, cx),
            _ => self.adviser.update(&self.fight, cx),
        }
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        let round = self.pace.next_step().filter(|_| matches!(self.picker, Picker::Decided(_)));
        self.scene.is_moving().then_some(FRAME).into_iter().chain(round).min()
    }

    fn draw(&self, view: &mut View) {
        let overlay = Overlay {
            status: self.status(),
            note: self.note(view),
            chances: self.adviser.chances(),
            player: Some(self.fight.player),
            card: self.shown_card(),
        };
        self.scene.draw(view, overlay);
    }
}
