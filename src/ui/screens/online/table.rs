//! A table until its fight begins, and again before a rematch.

use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::secret_pick::SecretPick;
use crate::ai::Commander;
use crate::battle::DiceSeed;
use crate::commentary::online as words;
use crate::game::{Player, SkirmishFight};
use crate::model::Side;
use crate::session::Session;
use crate::session::online::{FightKind, Request, Table, TablePhase, TableState};
use crate::ui::screens::PlayScreen;
use crate::ui::screens::lineup::Plan;
use crate::ui::widgets::{Scenery, page};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

pub struct TableScreen {
    table: Rc<dyn Table>,
    /// While the player picks.
    pick: Option<SecretPick>,
    /// The last fight for which the pick was set up, and the last that was opened. A fight is known
    /// by the number of rematches before it.
    prepared: Option<u32>,
    opened: Option<u32>,
}

impl TableScreen {
    pub fn new(table: Rc<dyn Table>) -> Self {
        Self { table, pick: None, prepared: None, opened: None }
    }

    fn is_waiting_player(&self) -> bool {
        self.table.own_side().is_some() && matches!(self.table.state().phase, TablePhase::Waiting)
    }

    fn lines(&self, state: &TableState, view: &View) -> Vec<Line<'static>> {
        let (theme, own) = (view.theme, self.table.own_side());
        let headline = match (&state.phase, own) {
            (TablePhase::Waiting, Some(_)) => words::waiting(state),
            (TablePhase::Waiting, None) => {
                format!("{} waits for an opponent.", state.players[Side::First].name)
            }
            _ => state.players.0.each_ref().map(words::player).join("  v  "),
        };
        let mut lines = vec![Line::from(headline.bold())];
        lines.extend(words::sides(state).map(Line::from).into_iter().chain([Line::default()]));
        if let TablePhase::Picking(time) = state.phase {
            let late = state.players.0.iter().filter(|player| !player.is_ready);
            let late = late.map(|player| &*player.name).collect::<Vec<_>>().join(" and ");
            lines.push(format!("Waiting for {late}: {}", words::time(time.left())).into());
            lines.push("Both sides are shown together, when both are ready.".fg(theme.dim).into());
        } else if let Some(invitation) = words::invitation(state).filter(|_| own.is_some()) {
            let code = format!("  {}  ", state.code).fg(theme.background).bg(theme.accent).bold();
            lines.extend([code.into(), Line::default()]);
            lines.extend(
                text::wrap(&invitation, 76).into_iter().map(|line| line.fg(theme.dim).into()),
            );
        }
        if self.is_waiting_player() {
            let key = view.cx.settings.keys.label(Action::Confirm).fg(theme.key).bold();
            lines.extend([
                Line::default(),
                key + " fights the computer until somebody comes.".into(),
            ]);
        }
        lines
    }
}

/// The hero against the computer's horde.
fn skirmish_alone(cx: &mut Context) -> Transition {
    let (rules, seed) = (SkirmishFight::even_rules(&cx.catalogue), DiceSeed::new(cx.next_seed()));
    let Ok(fight) = SkirmishFight::new(rules, Player::Human, seed) else { return Transition::Stay };
    let fight = fight.commanded_by(Some(Player::Computer(Commander::default())));
    Transition::push(PlayScreen::of_fight(fight, cx))
}

impl Screen for TableScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if let Some(pick) = &self.pick {
            return pick.controls();
        }
        let warm_up =
            self.is_waiting_player().then(|| Control::new(Action::Confirm, "fight the computer"));
        warm_up.into_iter().chain([Control::new(Action::Back, "leave")]).collect()
    }

    fn rules(&self, cx: &Context) -> String {
        let building = self.pick.as_ref().and_then(|pick| pick.rules(cx));
        building.map(|rules| rules + "\n\n").unwrap_or_default() + words::RULES
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_waiting = self.is_waiting_player();
        match (input, &mut self.pick) {
            (Input::Action(Action::Back), pick)
                if pick.as_ref().is_none_or(SecretPick::can_leave) =>
            {
                return Transition::Back;
            }
            (input, Some(pick)) => {
                if let Some(team) = pick.input(&input, cx) {
                    self.table.send(Request::Ready(team));
                    self.pick = None;
                }
            }
            (Input::Action(Action::Confirm), None) if is_waiting => {
                return match self.table.state().kind {
                    FightKind::Duel(contest) => Plan::usual(contest, cx).fight_dealt(cx),
                    FightKind::Skirmish => skirmish_alone(cx),
                };
            }
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        let state = self.table.state();
        self.pick.iter_mut().for_each(SecretPick::tick);
        let this_fight = Some(state.rematches);
        match (&state.phase, self.table.own_side()) {
            (TablePhase::Cancelled(by), _) => {
                cx.notify(words::cancelled(by));
                return Transition::Back;
            }
            (TablePhase::Fight(_), _) if self.opened == this_fight => return Transition::Back,
            (TablePhase::Fight(_), _) => {
                if let Some(session) = Session::at_table(&self.table, &cx.catalogue, &cx.host) {
                    (self.opened, self.pick) = (this_fight, None);
                    return Transition::push(PlayScreen::new(session, cx));
                }
            }
            (TablePhase::Picking(_), Some(side)) if self.prepared != this_fight => {
                self.prepared = this_fight;
                cx.clear_notices();
                match state.pick_of(side) {
                    Some(contest) => self.pick = Some(SecretPick::new(contest, cx)),
                    None => self.table.send(Request::Ready(Vec::new())),
                }
            }
            (TablePhase::Waiting | TablePhase::Picking(_), _) => {}
        }
        Transition::Stay
    }

    /// Any key clears the notice, so it is shown again until the player returns to this screen.
    fn tick_covered(&mut self, cx: &mut Context) {
        let state = self.table.state();
        let is_missed = match state.phase {
            TablePhase::Picking(_) => self.prepared != Some(state.rematches),
            TablePhase::Fight(_) => self.opened != Some(state.rematches) && self.pick.is_none(),
            TablePhase::Waiting | TablePhase::Cancelled(_) => false,
        };
        if let Some(own) = self.table.own_side().filter(|_| is_missed) {
            let (name, key) = (&state.players[!own].name, cx.settings.keys.label(Action::Back));
            cx.notify(format_args!("{name} is here to fight you! Press {key} to meet them."));
        }
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        if let TablePhase::Picking(time) = self.table.state().phase {
            time.next_second()
        } else {
            None
        }
    }

    fn is_typing(&self) -> bool {
        self.pick.as_ref().is_some_and(SecretPick::is_typing)
    }

    fn draw(&self, view: &mut View) {
        let state = self.table.state();
        if let Some((pick, own)) = self.pick.as_ref().zip(self.table.own_side()) {
            return pick.draw(view, &state, own);
        }
        let room = page(view, "Before the fight", words::kind(state.kind, state.is_rated));
        let [picture, below] = Scenery::banner(view, room, 2);
        let catalogue = &view.cx.catalogue;
        let host: Vec<_> = catalogue.creature("Zaplynx").into_iter().collect();
        let is_met = !matches!(state.phase, TablePhase::Waiting);
        let guest: Vec<_> = catalogue.creature("Kilnback").into_iter().filter(|_| is_met).collect();
        Scenery::rivals(view, picture, [&host, &guest]);
        let lines = self.lines(&state, view);
        let place = below.centered_vertically(Constraint::Length(lines.len() as u16));
        view.lines(place, lines.into_iter().map(Line::centered));
    }
}
