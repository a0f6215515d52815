//! "Finish it for me": the computer makes a person's choices for them. The fight stays theirs, with
//! its seats, its dice and its saving.

use super::LiveFight;
use crate::ai::{Commander, Level, Strategy};
use crate::game::{Choice, Fight, Occasion, Player};
use crate::host::{Host, Job};
use crate::model::Side;

/// From this win chance, a battle of a run is as good as won.
const AS_GOOD_AS_WON: f64 = 0.98;
/// A first look with this part of the usual work, which must find this chance, spares most of it.
const FIRST_LOOK: (u32, f64) = (16, 0.85);

/// The computer at its best, in a person's place.
pub struct StandIn {
    host: Host,
    job: Option<Job<Option<Choice>>>,
}

impl StandIn {
    pub fn new(host: &Host) -> Self {
        Self { host: host.clone(), job: None }
    }

    /// Whether the person who is to choose may have one, as far as the adviser knows yet.
    pub fn is_offered(live: &LiveFight) -> bool {
        is_offered(live, |side| live.assessment().map_or(0.0, |it| it.win_chance(side)))
    }

    /// The same for a view that has no adviser at work, and can wait.
    pub fn is_offered_waiting(live: &LiveFight, host: &Host) -> bool {
        is_offered(live, |side| {
            let position = live.fight().position_after(live.fight().step_count());
            let chance = move |work_divisor| position.assess(work_divisor).win_chance(side);
            let (work_divisor, needed) = FIRST_LOOK;
            host.work::<_, ()>(move |_| if chance(work_divisor) < needed { 0.0 } else { chance(1) })
                .wait()
        })
    }

    /// Sets to work on the choice that the fight waits for, and gives it on a later call.
    pub fn poll(&mut self, fight: &Fight) -> Option<Choice> {
        if self.job.is_none() {
            self.job = Some(self.think(fight));
            return None;
        }
        Job::take_finished(&mut self.job)?
    }

    /// Starts to work out the mover's choice.
    pub fn think(&self, fight: &Fight) -> Job<Option<Choice>> {
        let mut position = fight.position_after(fight.step_count());
        match &mut position {
            Fight::Duel(duel) => duel.players.0 = [Player::Computer(Level::Master); 2],
            Fight::Skirmish(skirmish) => {
                skirmish.player = Player::Computer(Strategy::Planner);
                skirmish.replace_commander(Player::Computer(Commander::Planner));
            }
        }
        self.host.work(move |_| position.computer_choice())
    }
}

fn is_offered(live: &LiveFight, win_chance: impl FnOnce(Side) -> f64) -> bool {
    let fight = live.fight();
    let Some(side) = fight.mover().filter(|_| live.waits_for_player()) else { return false };
    let is_between_people = live.table().is_some() || fight.is_human(!side);
    !is_between_people
        && match fight {
            Fight::Duel(_) => {
                fight.occasion() == Occasion::Run && win_chance(side) >= AS_GOOD_AS_WON
            }
            Fight::Skirmish(_) => true,
        }
}
