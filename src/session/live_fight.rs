//! The one fight loop: ask the mover's seat, apply its choice, and show the step once it is saved.

use std::rc::Rc;

use super::Chances;
use super::adviser::{Adviser, Aids};
use super::online::{Request, Table};
use super::seat::{AtTable, BotSeat, Computer, Local, Move, Seat};
use crate::ai::{Assessment, Strategy};
use crate::game::{Choice, Fight, Player};
use crate::host::Host;
use crate::model::{PerSide, Side};

/// A fight with its seats and its advice.
pub struct LiveFight {
    fight: Fight,
    host: Host,
    seats: PerSide<Box<dyn Seat>>,
    table: Option<Rc<dyn Table>>,
    /// How many rematches had begun there before this fight.
    rematches: u32,
    /// The mover's move, from when it is made until it is played.
    coming: Option<Move>,
    /// The player's choice is with their seat, and has not come back as a move.
    is_sending: bool,
    adviser: Adviser,
    has_changed: bool,
    saved_steps: usize,
}

impl LiveFight {
    pub(super) fn new(mut fight: Fight, host: &Host) -> Self {
        fight.use_solver(&host.solver);
        Self {
            host: host.clone(),
            seats: PerSide::from_fn(|side| seat_of(&fight, side, host)),
            table: None,
            rematches: 0,
            coming: None,
            is_sending: false,
            adviser: Adviser::default(),
            has_changed: true,
            saved_steps: fight.step_count(),
            fight,
        }
    }

    /// The fight at a table, if it has begun.
    pub(super) fn at_table(table: &Rc<dyn Table>, host: &Host) -> Option<Self> {
        let (state, own_side) = (table.state(), table.own_side());
        let mut fight = Fight::clone(state.fight()?);
        fight.view_from(own_side);
        let seats = PerSide::from_fn(|side| -> Box<dyn Seat> {
            let (table, is_local) = (Rc::clone(table), own_side == Some(side));
            Box::new(AtTable { table, rematches: state.rematches, is_local })
        });
        let (table, rematches) = (Some(Rc::clone(table)), state.rematches);
        Some(Self { seats, table, rematches, ..Self::new(fight, host) })
    }

    /// Where the fight is held, if it is on a server.
    pub fn table(&self) -> Option<&Rc<dyn Table>> {
        self.table.as_ref()
    }

    /// Whether its table has gone on without it, so that no more of it will come.
    pub fn is_abandoned(&self) -> bool {
        self.table.as_ref().is_some_and(|it| it.state().fight_after(self.rematches).is_none())
    }

    /// The fight as it stands, which may be further on than what has been saved.
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub(super) fn into_fight(self) -> Fight {
        self.fight
    }

    /// How many steps may be shown. What a player has seen must outlast a kill.
    pub fn saved_steps(&self) -> usize {
        self.saved_steps
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved_steps = self.fight.step_count();
    }

    /// Whether the fight has begun or changed since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// The sides that the person at the view plays.
    pub fn local_sides(&self) -> PerSide<bool> {
        PerSide::from_fn(|side| self.seats[side].is_local())
    }

    /// Whether only computers play, so that the view sets the pace.
    pub fn is_watched(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.fight.is_human(side))
    }

    /// Whether the fight waits for the person at the view.
    pub fn waits_for_player(&self) -> bool {
        !self.is_sending && self.fight.mover().is_some_and(|side| self.seats[side].is_local())
    }

    /// Whether that person's choice has still to come back from a table.
    pub fn is_sending(&self) -> bool {
        self.is_sending
    }

    /// Plays that person's choice.
    pub fn choose(&mut self, choice: Choice) {
        if let Some(side) = self.fight.mover() {
            self.seats[side].offer(choice, &self.fight);
            self.is_sending = true;
            self.advance();
        }
    }

    /// The same for a choice that a [`StandIn`](super::StandIn) has made for them.
    pub fn choose_by_stand_in(&mut self, choice: Choice) {
        self.fight.note_stand_in();
        self.choose(choice);
    }

    /// Gives a fight at a table up.
    pub fn resign(&mut self) {
        if let Some(table) = &self.table {
            table.send(Request::Resign);
            self.is_sending = self.fight.outcome().is_none();
        }
    }

    /// Lets the mover's seat and the adviser get on with their work.
    pub fn poll(&mut self) {
        if let (Some(side), None) = (self.fight.mover(), &self.coming) {
            self.coming = self.seats[side].poll(&self.fight, &self.host);
        }
        self.adviser.update(&self.fight, &self.host);
    }

    /// The choice that [`advance`](Self::advance) would play.
    pub fn coming(&self) -> Option<Choice> {
        if let Some(Move::Choose(choice)) = self.coming { Some(choice) } else { None }
    }

    /// Plays the mover's choice, if its seat has made one. Returns whether it did.
    pub fn advance(&mut self) -> bool {
        self.poll();
        let Some(next) = self.coming.take() else { return false };
        let has_moved = match next {
            Move::Choose(choice) => self.fight.apply(choice).is_ok(),
            Move::Follow(ahead) => self.fight.follow(&ahead).is_ok(),
        };
        if let Some(outcome) = self.fight.outcome() {
            self.seats.0.iter_mut().for_each(|seat| seat.end(outcome, &self.host));
        }
        self.is_sending = false;
        self.has_changed |= has_moved;
        has_moved
    }

    /// Goes on to a rematch or a restart.
    pub fn start_over(&mut self, fight: Fight) {
        let aids = self.adviser.aids;
        *self = Self::new(fight, &self.host);
        self.set_aids(aids);
    }

    /// Changes who picks a skirmish's targets, from the next round on.
    pub fn set_strategy(&mut self, player: Player<Strategy>) {
        self.fight.set_strategy(player);
        self.seats[Side::First] = seat_of(&self.fight, Side::First, &self.host);
        // A commander keeps its seat, and with it a choice that it has made.
        self.coming.take_if(|it| matches!(it, Move::Choose(Choice::Target(_))));
        self.has_changed = true;
    }

    /// The players of a fight between people get none, whatever they ask for, until it is over.
    pub fn set_aids(&mut self, aids: Aids) {
        let is_barred = self.table.as_ref().is_some_and(|table| table.is_own_fight());
        self.adviser.aids = if is_barred { Aids::default() } else { aids };
    }

    /// The win chances so far, if they are wanted.
    pub fn chances(&self) -> Option<&Chances> {
        self.adviser.chances()
    }

    pub fn gives_hints(&self) -> bool {
        self.adviser.aids.hints
    }

    pub fn ask_for_hint(&mut self) {
        self.adviser.asked = self.gives_hints().then(|| self.fight.step_count());
    }

    /// Whether a hint was asked for in this position.
    pub fn owes_hint(&self) -> bool {
        self.adviser.asked == Some(self.fight.step_count())
    }

    /// What each choice in this position is worth, once that is known.
    pub fn assessment(&self) -> Option<&Assessment<Choice>> {
        self.adviser.assessment(self.fight.step_count())
    }
}

fn seat_of(fight: &Fight, side: Side, host: &Host) -> Box<dyn Seat> {
    match fight.bot(side) {
        Some(bot) => Box::new(BotSeat::new(bot, side, host)),
        None if fight.is_human(side) => Box::<Local>::default(),
        None => Box::<Computer>::default(),
    }
}
