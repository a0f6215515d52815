//! What happens at a table: picks, moves, phrases, and the times that run out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Table;
use crate::content::Build;
use crate::game::{Contest, Fight, Forfeit, ForfeitCause, team};
use crate::model::{PerSide, Side};
use crate::record::Record;
use crate::server::database::StoredFight;
use crate::server::hub::House;
use crate::server::hub::bout::Bout;
use crate::server::log;
use crate::session::online::{Countdown, PHRASES, Request, TablePhase, TablePlayer};

/// What each move adds to its player's clock.
const INCREMENT: Duration = Duration::from_secs(10);
/// A short clock still leaves this long to pick a team.
const LEAST_PICKING_TIME: Duration = Duration::from_secs(60);
/// How long a phrase is shown. Its speaker can say no other meanwhile.
const PHRASE_TIME: Duration = Duration::from_secs(3);

impl Table {
    pub fn request(&mut self, side: Side, request: Request, house: &House) {
        let (mover, player) = (self.mover(), &mut self.state.players[side]);
        match request {
            _ if player.repeats(&request) => {}
            Request::Ready(picked) => self.make_ready(side, &picked, house),
            Request::Play(step, choice) => {
                if mover == Some(side) && self.bout.as_mut().is_some_and(|it| it.play(step, choice))
                {
                    player.clock = Countdown::stopped(player.clock.left() + INCREMENT);
                    self.store(house);
                }
            }
            Request::Resign => self.forfeit(Forfeit { side, cause: ForfeitCause::Resigned }, house),
            Request::Say(number) => {
                if let Some(&phrase) = PHRASES.get(number) {
                    player.said = Some((phrase, Countdown::running(PHRASE_TIME)));
                    self.note();
                }
            }
            Request::Rematch if self.bout.is_some() && mover.is_none() => {
                player.wants_rematch = true;
                self.note();
                if self.state.players[!side].wants_rematch {
                    self.state.rematches += 1;
                    self.begin_picking(house);
                }
            }
            Request::Rematch => {}
        }
    }

    pub(super) fn begin_picking(&mut self, house: &House) {
        self.state.phase =
            TablePhase::Picking(Countdown::running(house.clock.max(LEAST_PICKING_TIME)));
        self.state.previous = self.bout.take().map(|bout| bout.fight);
        self.picks = PerSide::default();
        for player in &mut self.state.players.0 {
            (player.is_ready, player.wants_rematch, player.new_rating) = (false, false, None);
            player.clock = Countdown::stopped(house.clock);
        }
        self.read_ratings(house);
        self.note().changes_listing = true;
    }

    pub(super) fn read_ratings(&mut self, house: &House) {
        for side in Side::BOTH {
            let account = self.accounts[side].filter(|_| self.state.is_rated);
            let rated = account.zip(self.state.kind.contest());
            let rating = rated.and_then(|(it, contest)| house.database.rating(it, contest).ok());
            self.state.players[side].rating = rating;
        }
    }

    fn make_ready(&mut self, side: Side, picked: &[Build], house: &House) {
        if !matches!(self.state.phase, TablePhase::Picking(_)) {
            return;
        }
        let catalogue = &house.catalogue;
        let is_allowed = self.state.pick_of(side).is_some_and(|contest| {
            team::check_pick(catalogue, picked, contest.size()).is_ok()
                && (contest != Contest::ClassicDuel
                    || picked == team::standard(catalogue, &team::places(picked)))
        });
        self.picks[side] = is_allowed.then(|| team::fielded(catalogue, picked));
        self.state.players[side].is_ready = true;
        self.note();
        if self.state.players[!side].is_ready {
            self.begin_fight(house);
        }
    }

    fn begin_fight(&mut self, house: &House) {
        let names = PerSide::from_fn(|side| self.state.players[side].name.clone());
        self.bout = Bout::new(&self.setup, &self.picks, names, house).map_err(log).ok();
        self.state.phase = TablePhase::Cancelled("The server".into());
        self.store(house);
    }

    fn forfeit(&mut self, forfeit: Forfeit, house: &House) {
        if self.bout.as_mut().is_some_and(|bout| bout.forfeit(forfeit)) {
            self.store(house);
        }
    }

    /// Writes the fight as it now stands, before anyone is shown it, and starts the next clock.
    fn store(&mut self, house: &House) {
        self.note();
        let Some(Bout { id, dice, fight }) = &self.bout else { return };
        let stored = StoredFight {
            id: id.clone(),
            code: self.state.code.clone(),
            is_rated: self.state.is_rated,
            accounts: self.accounts,
            clocks: PerSide::from_fn(|side| self.state.players[side].clock.left()),
            secret: dice.0,
            record: Record::new(Fight::clone(fight), &house.catalogue).to_json(),
        };
        self.state.phase = TablePhase::Fight(Arc::clone(fight));
        let written = match fight.outcome() {
            // Nobody could come back to it.
            _ if self.accounts == PerSide::default() => Ok(None),
            Some(outcome) => {
                house.database.finish_fight(&stored, self.state.kind.contest(), outcome)
            }
            None => house.database.save_fight(&stored).map(|()| None),
        };
        let failed = |error| log(format_args!("the fight {id} is not being saved: {error}"));
        self.state.is_unsaved = written.is_err();
        let ratings = written.map_err(failed).ok().flatten();
        for side in Side::BOTH {
            self.state.players[side].clock = Countdown::stopped(stored.clocks[side]);
            self.state.players[side].new_rating = ratings.map(|ratings| ratings[side]);
        }
        self.note().changes_ratings |= ratings.is_some();
        self.note().changes_listing |= !self.is_open();
        self.start_clock();
    }

    pub(super) fn start_clock(&mut self) {
        if let Some(mover) = self.mover() {
            let clock = &mut self.state.players[mover].clock;
            *clock = Countdown::running(clock.left());
        }
    }

    /// The first of the running times to end, and the loss that it means.
    fn next_forfeit(&self) -> Option<(Instant, Forfeit)> {
        let ends = Side::BOTH.into_iter().filter(|_| self.mover().is_some()).flat_map(|side| {
            let TablePlayer { clock, away, .. } = self.state.players[side];
            [
                (clock.end(), ForfeitCause::Time),
                (away.and_then(Countdown::end), ForfeitCause::Absent),
            ]
            .map(|(end, cause)| Some((end?, Forfeit { side, cause })))
        });
        ends.flatten().min_by_key(|&(end, _)| end)
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.state.phase {
            TablePhase::Picking(time) => time.end(),
            TablePhase::Fight(_) => self.dormant_until.or(self.next_forfeit().map(|(end, _)| end)),
            TablePhase::Waiting | TablePhase::Cancelled(_) => None,
        }
    }

    /// After a panic, `due` may be out of date.
    pub fn is_due(&self, now: Instant) -> bool {
        self.due.is_some_and(|at| at <= now) && self.deadline().is_some_and(|at| at <= now)
    }

    /// The deadline has come.
    pub fn time_out(&mut self, house: &House) {
        if let Some(Bout { id, .. }) = self.bout.take_if(|_| self.dormant_until.is_some()) {
            let _ = house.database.drop_fight(&id).map_err(log);
            self.state.phase = TablePhase::Cancelled("Everyone".into());
            self.note();
        } else if let Some((_, forfeit)) = self.next_forfeit() {
            self.forfeit(forfeit, house);
        } else {
            self.begin_fight(house);
        }
    }
}
