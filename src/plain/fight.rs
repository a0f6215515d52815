//! A fight as lines of text.

use std::thread;
use std::time::{Duration, Instant};

use super::{Console, summary};
use crate::commentary::online;
use crate::failure::{Failure, Result};
use crate::game::Fight;
use crate::host::Job;
use crate::narrate::{briefing, questions, transcript};
use crate::session::{LiveFight, Session, StandIn};

/// How long a move may take before what came earlier is saved and told. Most bots need less, and a
/// save for each of their moves would make a long fight cost the square of its length.
const MOMENT: Duration = Duration::from_millis(100);

const HOW_TO_FINISH: &str = "Answer `finish` to have the computer play the rest of this fight.";

/// Whether the computer may finish the fight for its player.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Finishing {
    #[default]
    NotOffered,
    Offered,
    Accepted,
}

impl Console<'_> {
    /// Tells a recorded fight in the lines that it had live.
    pub fn retell(&mut self, fight: &Fight) -> Result {
        self.tell_steps(|| transcript::so_far(fight));
        self.close(fight)
    }

    pub(super) fn play_fight(&mut self, session: &mut Session) -> Result {
        self.follow_fight(session)?;
        session.fight().map_or(Ok(()), |live| self.close(live.fight()))?;
        self.tell(self.way_back(session));
        let table = session.fight().and_then(LiveFight::table);
        if let Some(table) = table {
            let state = table.state();
            let is_left = state.fight().is_some_and(|it| it.outcome().is_none())
                && table.own_side().is_some();
            self.tell(is_left.then(|| online::leaving(&state, self.telling.resume.is_none())));
            self.tell(
                state.players.0.iter().filter(|it| it.new_rating.is_some()).map(online::player),
            );
        }
        self.release()?;
        Ok(session.finish_recording().map_or(Ok(()), Job::wait)?)
    }

    /// Tells what has happened so far, then each step until the fight is over or the player has gone.
    pub(super) fn follow_fight(&mut self, session: &mut Session) -> Result {
        session.record_to(self.telling.record.clone());
        let outcome = self.follow_steps(session);
        self.finishing = Finishing::NotOffered;
        self.save_and_release(session).and(outcome)
    }

    fn follow_steps(&mut self, session: &mut Session) -> Result {
        let now = |fight: &Fight| fight.position_after(fight.step_count());
        let Some(fight) = session.fight().map(LiveFight::fight) else { return Ok(()) };
        self.tell_steps(|| transcript::so_far(fight));
        let is_arena = fight.duel().is_some_and(|it| it.battle().setup().rules().arena.is_some());
        let is_playing = session.fight().is_some_and(|live| live.local_sides().0.contains(&true));
        if is_arena && is_playing && self.bot.is_none() {
            self.prompt(briefing::HOW_TO_INSPECT);
        }
        let mut told = now(fight);
        while self.take_step(session)?
            && let Some(fight) = session.fight().map(LiveFight::fight)
        {
            self.tell_steps(|| transcript::since(&told, fight));
            told = now(fight);
        }
        Ok(())
    }

    /// Waits for the mover. Returns false when the fight is over or the player has gone.
    fn take_step(&mut self, session: &mut Session) -> Result<bool> {
        let Some(live) = session.fight().filter(|live| live.fight().outcome().is_none()) else {
            return Ok(false);
        };
        if let Err(error) = self.host.bots.check() {
            session.save_now();
            let way_back =
                self.way_back(session).map(|it| format!("\nThe fight has stopped. {it}"));
            return Err(Failure::failed(format!("{error}{}", way_back.unwrap_or_default())));
        }
        if live.waits_for_player() {
            if let Some(table) = live.table().filter(|_| self.bot.is_none()) {
                self.prompt(format_args!("Clocks: {}.", online::clocks(&table.state())));
            }
            let is_finishing = self.finishing == Finishing::Accepted;
            let choice = if self.bot.is_some() {
                self.ask_bot(session)?
            } else if is_finishing {
                StandIn::new(&self.host).think(live.fight()).wait()
            } else {
                self.offer_to_finish(live);
                let question = questions::next_move(live.fight());
                self.ask_during(Some(session), &question)?
            };
            let choose =
                if is_finishing { LiveFight::choose_by_stand_in } else { LiveFight::choose };
            let has_chosen = session.fight_mut().zip(choice).map(|(live, it)| choose(live, it));
            return Ok(has_chosen.is_some() || std::mem::take(&mut self.is_overtaken));
        }
        let patience = if live.fight().has_bot() { MOMENT } else { Duration::ZERO };
        let due = Instant::now()
            + if live.table().is_some() || self.finishing == Finishing::Accepted {
                Duration::ZERO
            } else {
                self.telling.tick
            };
        while Instant::now() < due || self.is_holding_much() {
            self.save_and_release(session)?;
            thread::park_timeout(due - Instant::now());
        }
        while !session.fight_mut().is_none_or(LiveFight::advance) {
            if let Some(left) = (due + patience).checked_duration_since(Instant::now()) {
                thread::park_timeout(left);
                continue;
            }
            self.save_and_release(session)?;
            // Any wait on a channel may have used up the wake-up that came with the move.
            if session.fight_mut().is_none_or(LiveFight::advance) || self.host.bots.check().is_err()
            {
                break;
            } else if session.fight().is_some_and(LiveFight::is_abandoned) {
                return Ok(false);
            }
            thread::park();
        }
        Ok(true)
    }

    /// An offer is told once, for as long as it stands.
    fn offer_to_finish(&mut self, live: &LiveFight) {
        let is_offered = StandIn::is_offered_waiting(live, &self.host);
        if is_offered && self.finishing == Finishing::NotOffered {
            self.prompt(HOW_TO_FINISH);
        }
        self.finishing = if is_offered { Finishing::Offered } else { Finishing::NotOffered };
    }

    /// Under `--json` the lines would be thrown away, and a long fight has millions.
    fn tell_steps(&mut self, lines: impl FnOnce() -> Vec<String>) {
        self.tell(if self.telling.json { Vec::new() } else { lines() });
    }

    fn close(&mut self, fight: &Fight) -> Result {
        if let Some((side, _)) = self.bot {
            return self.close_for_bot(fight, side);
        }
        self.tell([transcript::closing(fight)]);
        self.give_result(&summary::of(fight))
    }
}
