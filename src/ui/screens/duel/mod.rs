//! The screen on which duels and team battles are fought.
//!
//! [`Scene`] shows a battle, live or replayed. This screen adds the players: their menu, the
//! computer's replies, advice and the result.

mod busy;
mod commands;
mod result;
mod rules;
mod scene;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::battle::DiceSeed;
use crate::battle::duel::Action as Move;
use crate::game::{DuelFight, Fight, lone_human};
use crate::model::Side;
pub use busy::busy_frame;
pub use commands::draw_idle;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
pub use scene::{Overlay, Scene};

use self::commands::Commands;
use super::fight::{Staging, leave};
use super::recorded::FightScreen;
use crate::narrate;
use crate::ui::stage::{Adviser, Pace, ResultCard};
use crate::ui::widgets::panel;
use crate::ui::{Action, Context, Control, FRAME, Input, Job, Screen, Transition, View, text};

/// The most cells that a name takes in a sentence that has one row.
const LONGEST_NAME: usize = 22;

pub struct Duel {
    /// Always up to date. The scene may still be showing its last step.
    fight: DuelFight,
    staging: Staging,
    scene: Scene,
    commands: Commands,
    adviser: Adviser<DuelFight>,
    opponent: Opponent,
    /// Only a fight between two computers has one.
    pace: Option<Pace>,
    /// A key has cut the animation short, so the computer's reply is not animated either.
    is_hurried: bool,
    card: Option<ResultCard>,
    has_changed: bool,
}

/// How far the computer has got with its move. It thinks while the move before is still shown.
enum Opponent {
    Idle,
    Thinking(Job<Option<Move>>),
    Decided(Move),
}

impl Duel {
    pub fn new(fight: DuelFight, staging: Staging, cx: &mut Context) -> Self {
        let mut duel = Self {
            scene: Scene::new(&fight, fight.steps().len(), &staging, cx),
            commands: Commands::default(),
            adviser: Adviser::new(&fight, cx),
            opponent: Opponent::Idle,
            pace: (!fight.has_human()).then(|| Pace::new(cx)),
            is_hurried: false,
            card: None,
            has_changed: false,
            fight,
            staging,
        };
        duel.prepare(cx);
        duel
    }

    /// Plays the mover's action, and starts to show it.
    fn play(&mut self, action: Move, cx: &mut Context) {
        let within = self.pace.as_mut().and_then(Pace::take_step);
        if let Ok(step) = self.fight.play(action) {
            self.scene.play(step, within, cx);
        }
        if self.is_hurried {
            self.scene.skip();
        }
        self.prepare(cx);
    }

    /// Gets ready for whoever moves next.
    fn prepare(&mut self, cx: &Context) {
        let battle = self.fight.battle();
        self.has_changed = true;
        self.card = result::card(&self.fight, cx.theme());
        self.adviser.update(&self.fight, cx);
        self.opponent = Opponent::Idle;
        if battle.outcome().is_some() || self.fight.players[battle.mover()].is_human() {
            self.is_hurried = false;
            self.commands.prepare(&battle);
        } else {
            let fight = self.fight.clone();
            self.opponent = Opponent::Thinking(Job::spawn(cx, move |_| fight.computer_choice()));
        }
    }

    /// Plays the computer's move, if it has one and the time for it has come.
    fn let_computer_move(&mut self, cx: &mut Context) {
        if let Opponent::Thinking(job) = &mut self.opponent
            && let Some(Some(action)) = job.take_result()
        {
            self.opponent = Opponent::Decided(action);
        }
        if let Opponent::Decided(action) = self.opponent
            && !self.scene.is_playing()
            && self.pace.as_ref().is_none_or(Pace::is_due)
        {
            self.play(action, cx);
        }
    }

    /// The result, once the last blow has been seen.
    fn shown_card(&self) -> Option<&ResultCard> {
        self.card.as_ref().filter(|_| !self.scene.is_playing())
    }

    /// Whether the fight waits for a person.
    fn is_choosing(&self) -> bool {
        !self.scene.is_playing() && self.card.is_none() && matches!(self.opponent, Opponent::Idle)
    }

    /// The side whose menu is shown.
    fn side_in_view(&self) -> Side {
        lone_human(self.fight.players).unwrap_or(self.scene.battle().mover())
    }

    fn choose(&mut self, input: &Input, cx: &mut Context) {
        if *input == Input::Action(Action::Hint) {
            self.commands.clear_warning();
            self.adviser.ask(&self.fight, cx);
        } else if let Some(action) = self.commands.input(input, &self.fight.battle()) {
            self.scene.log.catch_up();
            self.play(action, cx);
        }
    }

    fn hurry(&mut self, cx: &mut Context) {
        self.scene.skip();
        self.is_hurried = self.pace.is_none() && !matches!(self.opponent, Opponent::Idle);
        self.let_computer_move(cx);
    }

    fn rematch(&mut self, cx: &mut Context) {
        let fight = self.fight.rematch(DiceSeed::new(cx.next_seed()));
        let pace = self.pace.take();
        *self = Self { pace, ..Self::new(fight, self.staging.clone(), cx) };
    }

    /// Whose move it is, for the header.
    fn status(&self) -> String {
        let battle = self.scene.battle();
        let name = brief(&narrate::duel::active_name(&battle, battle.mover()));
        match &self.pace {
            _ if self.shown_card().is_some() => String::new(),
            Some(pace) if pace.is_paused() => format!("Paused · {name} to move"),
            Some(pace) => format!("{name}'s turn · {}", pace.label()),
            None if battle.must_replace() && !self.scene.is_playing() => {
                format!("Who replaces {name}?")
            }
            None if self.is_choosing() => format!("{name} to move"),
            None if self.scene.is_playing() => format!("{name}'s turn"),
            None => format!("{name} is thinking…"),
        }
    }

    /// A tall desk has room under the card for the course of the fight.
    fn draw_result(&self, view: &mut View, card: &ResultCard) {
        let menu_area = self.scene.whole_menu_area(view.area);
        let Some(chances) =
            self.adviser.chances().filter(|_| menu_area.height >= 2 * ResultCard::HEIGHT)
        else {
            return card.draw(view, menu_area);
        };
        let rows = [Constraint::Length(ResultCard::HEIGHT), Constraint::Fill(1)];
        let [upper, lower] = Layout::vertical(rows).areas(menu_area);
        card.draw(view, upper);
        let side = self.scene.favoured();
        let name = brief(&narrate::duel::side_name(&self.fight.battle(), side));
        let inside = panel(view, lower, &format!("{name}'s win chance, turn by turn"));
        chances.draw_graph(view, inside, self.fight.steps().len(), side);
    }

    /// A warning, a hint, or what the menu had no room to say.
    fn note(&self, view: &View) -> Option<Line<'static>> {
        let battle = Some(self.fight.battle()).filter(|_| self.is_choosing())?;
        let name = |action| brief(&narrate::duel::action(&battle, action));
        let hint =
            || self.adviser.hint(&self.fight, name).map(|hint| hint.fg(view.theme.accent).into());
        let detail = || self.commands.detail(&battle, self.scene.menu_area(view.area), view);
        self.commands.warning(&battle, view).or_else(hint).or_else(detail)
    }
}

impl FightScreen for Duel {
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

impl Screen for Duel {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if let Some(card) = self.shown_card() {
            controls.push(card.control());
        } else if let Some(pace) = &self.pace {
            controls.extend(pace.controls());
        } else {
            controls.extend(self.commands.controls(&self.scene.battle(), self.side_in_view()));
            controls.extend(self.adviser.control());
        }
        let cancels = self.is_choosing() && self.commands.can_cancel();
        let mut sharing = [
            Control::new(Action::Log, "log"),
            Control::group([Action::Left, Action::Right], "choose across").hidden(),
        ];
        // The first gets the key that they share, and the log has another.
        if commands::may_have_columns(&self.scene.battle()) {
            sharing.reverse();
        }
        let is_picking = self.pace.is_none() && self.shown_card().is_none();
        controls.extend(sharing.into_iter().filter(|control| is_picking || control.in_footer));
        controls.extend([
            Control::group([Action::PageUp, Action::PageDown], "scroll the log").hidden(),
            Control::new(Action::Back, if cancels { "cancel" } else { "menu" }),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        rules::text(self.fight.battle().setup().rules())
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_over = self.shown_card().is_some();
        match input {
            Input::Wheel(_) | Input::Action(Action::PageUp | Action::PageDown) => {
                self.scene.log.scroll(&input, cx);
            }
            Input::Action(Action::Back) if self.is_choosing() && self.commands.can_cancel() => {
                self.commands.prepare(&self.fight.battle());
            }
            Input::Action(Action::Back) => return leave(self.fight()),
            Input::Action(Action::Log) => {
                self.hurry(cx);
                return self.scene.log.open();
            }
            Input::Action(Action::Confirm) if is_over => return leave(self.fight()),
            Input::Action(Action::Restart) if is_over => self.rematch(cx),
            _ if self.is_choosing() => self.choose(&input, cx),
            _ => {
                if let Some(pace) = &mut self.pace {
                    pace.input(&input);
                }
                self.hurry(cx);
            }
        }
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.scene.tick(elapsed);
        if let Some(pace) = &mut self.pace {
            pace.tick(elapsed);
        }
        self.let_computer_move(cx);
        self.adviser.update(&self.fight, cx);
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        match self.opponent {
            _ if self.scene.is_playing() => Some(FRAME),
            Opponent::Decided(_) => {
                self.pace.as_ref().map_or(Some(Duration::ZERO), Pace::next_step)
            }
            Opponent::Idle | Opponent::Thinking(_) => None,
        }
    }

    fn draw(&self, view: &mut View) {
        let battle = self.scene.battle();
        // Where rows are scarce, a note takes the place of the menu's headings.
        let mut note = self.note(view);
        let heading = note.take_if(|_| self.scene.is_cramped(view.area));
        let overlay = Overlay {
            status: self.status(),
            note,
            forecast: self.commands.forecast(&battle).filter(|_| self.is_choosing()),
            chances: self.adviser.chances(),
        };
        let menu_area = self.scene.draw(view, overlay);
        match self.shown_card() {
            Some(card) => self.draw_result(view, card),
            None if self.is_choosing() => self.commands.draw(view, menu_area, &battle),
            None => draw_idle(view, menu_area, &battle, self.side_in_view(), self.scene.action()),
        }
        if let Some(note) = heading {
            view.fill(Rect { height: 1, ..menu_area }, Style::new());
            view.line(menu_area, note);
        }
    }
}

/// A name, cut so that the words after it still fit on the row.
fn brief(name: &str) -> String {
    text::truncate(name, LONGEST_NAME)
}
