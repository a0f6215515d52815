//! Where a side's choices come from.

use std::rc::Rc;
use std::sync::Arc;

use super::online::{Request, Table};
use crate::battle::Outcome;
use crate::bot::{self, Messages};
use crate::game::{Bot, Choice, Fight};
use crate::host::{BotError, Host, Job, Process};
use crate::model::Side;

/// What a seat does with its turn.
pub enum Move {
    Choose(Choice),
    /// The fight where the dice are kept, which has gone further.
    Follow(Arc<Fight>),
}

/// One side of a fight in progress. A view knows only whether a seat is its own.
pub trait Seat {
    /// Whether the person at this session's view chooses.
    fn is_local(&self) -> bool {
        false
    }

    /// Takes that person's choice.
    fn offer(&mut self, _choice: Choice, _fight: &Fight) {}

    /// The seat's move, once it has one. It is asked again whenever the session is woken, and
    /// must not wait.
    fn poll(&mut self, fight: &Fight, host: &Host) -> Option<Move>;

    /// Hears, once, how the fight has ended.
    fn end(&mut self, _outcome: Outcome, _host: &Host) {}
}

/// The person at this session's view.
#[derive(Default)]
pub struct Local(Option<Choice>);

impl Seat for Local {
    fn is_local(&self) -> bool {
        true
    }

    fn offer(&mut self, choice: Choice, _: &Fight) {
        self.0 = Some(choice);
    }

    fn poll(&mut self, _: &Fight, _: &Host) -> Option<Move> {
        self.0.take().map(Move::Choose)
    }
}

/// The computer, at the level or with the strategy that the fight names.
#[derive(Default)]
pub struct Computer(Option<Job<Option<Choice>>>);

impl Seat for Computer {
    fn poll(&mut self, fight: &Fight, host: &Host) -> Option<Move> {
        if !fight.is_computer_slow() {
            return fight.computer_choice().map(Move::Choose);
        }
        self.0.get_or_insert_with(|| {
            let position = fight.position_after(fight.step_count());
            host.work(move |_| position.computer_choice())
        });
        Job::take_finished(&mut self.0)?.map(Move::Choose)
    }
}

/// A bot on this machine. One that fails is reported to the host's bots, and never moves again.
pub struct BotSeat {
    side: Side,
    messages: Messages,
    /// It is with the job while the bot thinks.
    process: Option<Process>,
    job: Option<Job<Result<(Process, Choice), BotError>>>,
}

impl BotSeat {
    /// Starts the bot at once, so that a wrong command is told before anyone has moved.
    pub fn new(bot: Bot, side: Side, host: &Host) -> Self {
        let process = (bot != Bot::UNNAMED).then(|| host.bots.take(bot));
        let process = process.and_then(|it| it.map_err(|error| host.bots.fail(error)).ok());
        Self { side, messages: Messages::default(), process, job: None }
    }
}

impl Seat for BotSeat {
    fn poll(&mut self, fight: &Fight, host: &Host) -> Option<Move> {
        if let Some(mut process) = self.process.take() {
            let decide = self.messages.decide(fight);
            self.job = Some(host.work(move |_| {
                let choice = process.ask(&decide.line, |answer| decide.read(answer))?;
                Ok((process, choice))
            }));
        }
        let answer = Job::take_finished(&mut self.job)?;
        let (process, choice) = answer.map_err(|error| host.bots.fail(error)).ok()?;
        self.process = Some(process);
        Some(Move::Choose(choice))
    }

    fn end(&mut self, outcome: Outcome, host: &Host) {
        if let Some(mut process) = self.process.take()
            && process.tell(&bot::end(outcome, self.side)).is_ok()
        {
            host.bots.give_back(process);
        }
    }
}

/// A person at a table on a server. Even the local player's moves come back from the table, which
/// rolls their dice and stores them first.
pub struct AtTable {
    pub table: Rc<dyn Table>,
    /// How many rematches had begun before this fight.
    pub rematches: u32,
    pub is_local: bool,
}

impl Seat for AtTable {
    fn is_local(&self) -> bool {
        self.is_local
    }

    fn offer(&mut self, choice: Choice, fight: &Fight) {
        self.table.send(Request::Play(fight.step_count(), choice));
    }

    fn poll(&mut self, own: &Fight, _: &Host) -> Option<Move> {
        let state = self.table.state();
        let fight = state.fight_after(self.rematches)?;
        fight.is_ahead_of(own).then(|| Move::Follow(Arc::clone(fight)))
    }
}
