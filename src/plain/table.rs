//! A table on a server as lines of text: the wait, the secret picks, and what is said in the fight.

use std::rc::Rc;
use std::sync::Arc;
use std::thread;

use super::Console;
use crate::commentary::online as words;
use crate::content::Catalogue;
use crate::failure::{Failure, Result};
use crate::model::{PerSide, Side};
use crate::session::online::{Countdown, PHRASES, Request, Table, TablePhase, TableState};
use crate::session::{LiveFight, Session};

/// What has been told of each player: their last phrase, and that they are away.
pub(super) type Told = PerSide<(Option<Countdown>, bool)>;

impl Console<'_> {
    /// Waits for a table's fight, and plays or watches it.
    pub fn play_at(&mut self, table: &Rc<dyn Table>, catalogue: &Catalogue) -> Result {
        let (mut has_greeted, mut is_ready) = (false, false);
        loop {
            let state = table.state();
            match (&state.phase, table.own_side()) {
                (TablePhase::Cancelled(by), _) => {
                    return self.release().and(Err(Failure::failed(words::cancelled(by))));
                }
                (TablePhase::Fight(_), _) => break,
                (TablePhase::Waiting, own) if !std::mem::replace(&mut has_greeted, true) => {
                    self.prompt(
                        own.map_or("Waiting for the fight.".into(), |_| words::waiting(&state)),
                    );
                    words::invitation(&state).into_iter().for_each(|line| self.prompt(line));
                }
                (TablePhase::Picking(_), Some(side)) if !std::mem::replace(&mut is_ready, true) => {
                    self.prompt(format_args!("You meet {}.", words::player(&state.players[!side])));
                    words::sides(&state).into_iter().for_each(|line| self.prompt(line));
                    self.picking_at = Some(Rc::clone(table));
                    let team = self.pick_team(&state, side, catalogue)?;
                    self.picking_at = None;
                    match team {
                        Some(team) => table.send(Request::Ready(team)),
                        None if std::mem::take(&mut self.is_overtaken) => {}
                        None => return self.release(),
                    }
                    // Reading the answers may have used up a wake-up.
                    continue;
                }
                (TablePhase::Waiting | TablePhase::Picking(_), _) => {}
            }
            self.release()?;
            // Writing may have used up the wake-up that came with a change.
            if Arc::ptr_eq(&state, &table.state()) {
                thread::park();
            }
        }
        let Some(session) = Session::at_table(table, catalogue, &self.host) else { return Ok(()) };
        if table.own_side().is_some() && self.bot.is_none() {
            let phrases: Vec<_> =
                (1..).zip(PHRASES).map(|(number, it)| format!("{number} {it}")).collect();
            self.prompt(format_args!(
                "You can also answer `resign`, or `say N`: {}",
                phrases.join(" ")
            ));
        }
        self.play(session)
    }

    /// Whether the open question has lost its point: the picking is over, or the fight has gone on.
    pub(super) fn has_table_moved(&self, session: Option<&mut Session>) -> bool {
        let live = session.and_then(Session::fight_mut).filter(|live| live.table().is_some());
        let is_over = |it: &Rc<dyn Table>| !matches!(it.state().phase, TablePhase::Picking(_));
        self.picking_at.as_ref().is_some_and(is_over) || live.is_some_and(LiveFight::advance)
    }

    /// Tells what the players have said, and who has gone or come back.
    pub(super) fn tell_of_table(&mut self, state: &TableState) {
        for side in Side::BOTH {
            let player = &state.players[side];
            let now = (player.said.map(|(_, shown)| shown), player.away.is_some());
            let before = std::mem::replace(&mut self.told[side], now);
            if let Some((phrase, _)) = player.said.filter(|_| now.0 != before.0) {
                self.prompt(format_args!("{} says: {phrase}", player.name));
            }
            let is_under_way = state.fight().is_some_and(|fight| fight.outcome().is_none());
            match player.away {
                _ if now.1 == before.1 || !is_under_way => {}
                Some(waits) => self.prompt(words::away(player, waits)),
                None => self.prompt(format_args!("{} is back.", player.name)),
            }
        }
    }
}

/// What a line asks of the table, if it is no move.
pub(super) fn request(line: &str) -> Option<Request> {
    let phrase = line.strip_prefix("say ").and_then(|number| number.trim().parse::<usize>().ok());
    let phrase = phrase.filter(|number| (1..=PHRASES.len()).contains(number));
    phrase.map(|number| Request::Say(number - 1)).or((line == "resign").then_some(Request::Resign))
}
