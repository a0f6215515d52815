use super::Estimate;
use crate::battle::Outcome;
use crate::battle::duel::{Action, Battle};
use crate::model::Side;

/// How the battles went, whoever won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub battles: u64,
    pub draws: u64,
    pub turns: u64,
    pub guards: u64,
    pub switches: u64,
    pub knockouts: u64,
    /// Knockouts by one attack on a creature at full health.
    pub one_blow_knockouts: u64,
}

impl Pace {
    /// `unhurt_target` is the side whose creature the last action attacked at full health.
    pub(super) fn count_action(
        &mut self,
        battle: &Battle,
        action: Action,
        unhurt_target: &mut Option<Side>,
    ) {
        self.count_blow(battle, unhurt_target.take());
        let foe = !battle.mover();
        match action {
            Action::Attack(_) => {
                let is_unhurt = battle.fighter(foe).vitals.health == battle.creature(foe).health;
                *unhurt_target = is_unhurt.then_some(foe);
            }
            Action::Guard => self.guards += 1,
            Action::Switch(_) => self.switches += u64::from(!battle.must_replace()),
            Action::Pass | Action::Use(_) => {}
        }
    }

    fn count_blow(&mut self, after: &Battle, unhurt_target: Option<Side>) {
        let has_fallen = |side| !after.fighter(side).vitals.is_standing();
        self.one_blow_knockouts += u64::from(unhurt_target.is_some_and(has_fallen));
    }

    pub(super) fn count_end(&mut self, end: &Battle, unhurt_target: Option<Side>) {
        self.count_blow(end, unhurt_target);
        let fighters = Side::BOTH.iter().flat_map(|&side| end.team(side).fighters());
        self.knockouts += fighters.filter(|fighter| !fighter.vitals.is_standing()).count() as u64;
        self.battles += 1;
        self.draws += u64::from(end.outcome() == Some(Outcome::Draw));
        self.turns += u64::from(end.turns());
    }

    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.battles.max(1) as f64
    }

    /// The shares of the turns that were guards and switches, of the knockouts that took one blow,
    /// and of the battles that were drawn.
    pub fn shares(&self) -> [f64; 4] {
        let Self { battles, draws, turns, guards, switches, knockouts, one_blow_knockouts } = *self;
        [(guards, turns), (switches, turns), (one_blow_knockouts, knockouts), (draws, battles)]
            .map(|(part, whole)| Estimate::rate(part, whole).value)
    }
}
