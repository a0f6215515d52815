//! How a run moves on.

use super::party::tempered;
use super::{ATTACK_SLOTS, Kind, Member, Phase, Reward, Run, Stored, TEAM_SIZE};
use crate::battle::Impossible;

/// An answer to what a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// That starter of the course.
    Starter(usize),
    /// That lane of the next floor.
    Path(usize),
    /// That member of the team.
    Member(usize),
    /// That offer.
    Offer(usize),
    /// None of the offers.
    Decline,
    /// That attack of the member who is learning another.
    Forget(usize),
}

impl Run {
    /// What can be chosen now. It is empty during a fight and after the end.
    pub fn choices(&self) -> Vec<Choice> {
        let team = &self.party().team;
        match self.phase() {
            Phase::Starter => (0..self.course.starters.len()).map(Choice::Starter).collect(),
            Phase::Map => {
                let exits = self.stage().map_or(&[][..], |stage| &stage.exits);
                let lanes = 0..self.lanes().len();
                lanes
                    .filter(|lane| exits.is_empty() || exits.contains(lane))
                    .map(Choice::Path)
                    .collect()
            }
            Phase::Muster | Phase::Assign { .. } => (0..team.len()).map(Choice::Member).collect(),
            Phase::Spoils => {
                let declines = self.stage().is_some_and(|stage| stage.kind != Kind::Camp);
                let decline = (declines || self.offers().is_empty()).then_some(Choice::Decline);
                (0..self.offers().len()).map(Choice::Offer).chain(decline).collect()
            }
            Phase::Forget { member, .. } => {
                (0..team[member].creature.attacks.len()).map(Choice::Forget).collect()
            }
            Phase::Fight { .. } | Phase::Won | Phase::Lost => Vec::new(),
        }
    }

    /// Makes one of the [choices](Self::choices). Any other changes nothing.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Impossible> {
        if !self.choices().contains(&choice) {
            return Err(Impossible);
        }
        let hint = self.due_hint();
        match (choice, self.phase()) {
            (Choice::Starter(number), _) => self.start_with(number),
            (Choice::Path(lane), _) => self.enter(lane),
            (Choice::Offer(offer), _) => self.take(offer),
            (Choice::Member(member), Phase::Assign { offer }) => self.assign(offer, member),
            (Choice::Member(lead), _) => self.begin_fight(lead)?,
            (Choice::Forget(slot), Phase::Forget { offer, member }) => {
                self.progress.party.team[member].creature.attacks.remove(slot);
                self.grant(offer, member);
            }
            (Choice::Decline | Choice::Forget(_), _) => self.move_on(),
        }
        if let Some(shown) = hint {
            self.progress.hints.remove(shown);
        }
        Ok(())
    }

    /// Whether the last choice has settled nothing yet, and can be [taken back](Self::go_back).
    pub fn can_go_back(&self) -> bool {
        matches!(self.phase(), Phase::Muster | Phase::Assign { .. } | Phase::Forget { .. })
    }

    /// Takes back a choice that has settled nothing yet.
    pub fn go_back(&mut self) {
        self.progress.phase = match self.phase() {
            Phase::Muster => {
                self.progress.route.pop();
                Phase::Map
            }
            Phase::Assign { .. } => Phase::Spoils,
            Phase::Forget { offer, .. } => Phase::Assign { offer },
            Phase::Starter
            | Phase::Map
            | Phase::Fight { .. }
            | Phase::Spoils
            | Phase::Won
            | Phase::Lost => return,
        };
    }

    fn start_with(&mut self, number: usize) {
        let (starter, progress) = (&self.course.starters[number], &mut self.progress);
        progress.starter.clone_from(&starter.creature.name);
        progress.party.team = vec![Member::fresh(starter.creature.0.clone())];
        progress.party.relics = vec![starter.relic.clone()];
        progress.phase = Phase::Map;
    }

    fn enter(&mut self, lane: usize) {
        let is_camp = self.lanes()[lane].kind == Kind::Camp;
        self.progress.route.push(lane);
        if is_camp {
            self.make_offers();
        } else {
            self.progress.phase = Phase::Muster;
        }
    }

    pub(super) fn make_offers(&mut self) {
        self.progress.phase = Phase::Spoils;
        self.progress.offers = self.stage().map(|it| self.draw_offers(it)).unwrap_or_default();
        if self.offers().is_empty() {
            self.move_on();
        }
    }

    fn take(&mut self, offer: usize) {
        let size = self.party().team.len();
        match self.offers()[offer] {
            Reward::Recruit { .. } if size < TEAM_SIZE => self.grant(offer, size),
            Reward::Recruit { .. } | Reward::Attack { .. } | Reward::Training { .. } => {
                self.progress.phase = Phase::Assign { offer };
            }
            Reward::Weapon { .. }
            | Reward::Relic { .. }
            | Reward::Sleep { .. }
            | Reward::Tempering { .. } => self.grant(offer, 0),
        }
    }

    fn assign(&mut self, offer: usize, member: usize) {
        let is_full = self.party().team[member].creature.attacks.len() >= ATTACK_SLOTS;
        if is_full && matches!(self.offers()[offer], Reward::Attack { .. }) {
            self.progress.phase = Phase::Forget { offer, member };
        } else {
            self.grant(offer, member);
        }
    }

    /// `member` is the place in the team that the reward goes to, if it goes to one.
    fn grant(&mut self, offer: usize, member: usize) {
        let party = &mut self.progress.party;
        match self.progress.offers.swap_remove(offer) {
            Reward::Recruit { creature } => match party.team.get_mut(member) {
                Some(place) => *place = Member::fresh(creature.0),
                None => party.team.push(Member::fresh(creature.0)),
            },
            Reward::Attack { attack } => party.team[member].creature.attacks.push(attack.0),
            Reward::Weapon { weapon } => party.add_weapon(weapon),
            Reward::Relic { relic } => party.relics.push(relic),
            Reward::Sleep { percent } => party.heal(percent),
            Reward::Training { percent } => party.team[member].train(percent),
            Reward::Tempering { percent } => {
                party.weapons.iter_mut().for_each(|it| *it = Stored(tempered(it, 100 + percent)));
            }
        }
        self.move_on();
    }

    fn move_on(&mut self) {
        self.progress.offers.clear();
        let is_last = self.route().len() >= self.course.floors().count();
        self.progress.phase = if is_last { Phase::Won } else { Phase::Map };
    }
}
