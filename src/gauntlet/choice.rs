//! How a run moves on.

use super::{
    ATTACK_SLOTS, Belonging, CONSUMABLE_SLOTS, Kind, Member, Phase, Reward, Run, Stop, TEAM_SIZE,
};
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
    /// That offer, which a shop charges for.
    Offer(usize),
    /// Nothing, or nothing more: the team goes on.
    Decline,
    /// That attack of the member who is learning another.
    Forget(usize),
    /// That consumable, to make room for another.
    Discard(usize),
    /// That consumable, on the map.
    Use(usize),
    /// That answer to an event.
    Answer(usize),
    Sell(Belonging),
    /// Other wares.
    Reroll,
}

impl Run {
    /// What can be chosen now. It is empty during a fight and after the end.
    pub fn choices(&self) -> Vec<Choice> {
        let (team, consumables) = (&self.party().team, &self.party().consumables);
        match self.phase() {
            Phase::Starter => (0..self.course.starters.len()).map(Choice::Starter).collect(),
            Phase::Map => {
                let uses =
                    (0..consumables.len()).filter(|&slot| !consumables[slot].on_map.is_empty());
                self.open_lanes().map(Choice::Path).chain(uses.map(Choice::Use)).collect()
            }
            Phase::Muster | Phase::Assign { .. } => (0..team.len()).map(Choice::Member).collect(),
            Phase::Spoils => {
                let declines = self.stop() != Some(Stop::Camp) || self.offers().is_empty();
                (0..self.offers().len())
                    .map(Choice::Offer)
                    .chain(declines.then_some(Choice::Decline))
                    .collect()
            }
            Phase::Forget { member, .. } => {
                (0..team[member].creature.attacks.len()).map(Choice::Forget).collect()
            }
            Phase::Discard { .. } => (0..consumables.len()).map(Choice::Discard).collect(),
            Phase::Shop => self.shop_choices(),
            Phase::Event => {
                let answers = self.event().map_or(&[][..], |event| &event.answers);
                let open = (0..answers.len()).filter(|&number| self.can_give(&answers[number]));
                let open: Vec<_> = open.map(Choice::Answer).collect();
                if open.is_empty() { vec![Choice::Decline] } else { open }
            }
            Phase::Aftermath => vec![Choice::Decline],
            Phase::Fight { .. } | Phase::Won | Phase::Lost => Vec::new(),
        }
    }

    /// The lanes of the next floor that the route leads to.
    pub fn open_lanes(&self) -> impl Iterator<Item = usize> {
        let stage = self.stage();
        let next = self.course.floors().nth(self.route().len()).unwrap_or_default();
        (0..next.len()).filter(move |&lane| stage.is_none_or(|stage| stage.leads_to(lane)))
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
            (Choice::Discard(slot), Phase::Discard { offer }) => {
                self.progress.party.consumables.remove(slot);
                self.grant(offer, 0);
            }
            (Choice::Use(slot), _) => self.use_on_map(slot),
            (Choice::Answer(number), _) => self.answer(number),
            (Choice::Sell(belonging), _) => self.sell(belonging),
            (Choice::Reroll, _) => self.reroll(),
            (Choice::Decline, Phase::Aftermath) => self.leave_event(),
            (Choice::Decline | Choice::Forget(_) | Choice::Discard(_), _) => self.move_on(),
        }
        if let Some(shown) = hint {
            self.progress.hints.remove(shown);
        }
        Ok(())
    }

    /// Whether the last choice has settled nothing yet, and can be [taken back](Self::go_back).
    pub fn can_go_back(&self) -> bool {
        matches!(
            self.phase(),
            Phase::Muster | Phase::Assign { .. } | Phase::Forget { .. } | Phase::Discard { .. }
        )
    }

    /// Takes back a choice that has settled nothing yet.
    pub fn go_back(&mut self) {
        self.progress.phase = match self.phase() {
            Phase::Muster => {
                self.progress.route.pop();
                Phase::Map
            }
            Phase::Assign { .. } | Phase::Discard { .. } if self.stop() == Some(Stop::Shop) => {
                Phase::Shop
            }
            Phase::Assign { .. } | Phase::Discard { .. } => Phase::Spoils,
            Phase::Forget { offer, .. } => Phase::Assign { offer },
            Phase::Starter
            | Phase::Map
            | Phase::Fight { .. }
            | Phase::Spoils
            | Phase::Shop
            | Phase::Event
            | Phase::Aftermath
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
        self.progress.phase = Phase::Muster;
        if is_camp {
            self.offer_prizes();
        }
    }

    /// Offers what the stage that was entered last has promised.
    pub(super) fn offer_prizes(&mut self) {
        let prizes = self.stage().map(|stage| stage.prizes.clone()).unwrap_or_default();
        self.offer(&prizes, self.dice_seed().deal());
    }

    fn take(&mut self, offer: usize) {
        let size = self.party().team.len();
        match self.offers()[offer] {
            Reward::Recruit { .. } if size < TEAM_SIZE => self.grant(offer, size),
            Reward::Recruit { .. } | Reward::Attack { .. } | Reward::Training { .. } => {
                self.progress.phase = Phase::Assign { offer };
            }
            Reward::Consumable { .. } if self.party().consumables.len() >= CONSUMABLE_SLOTS => {
                self.progress.phase = Phase::Discard { offer };
            }
            Reward::Weapon { .. }
            | Reward::Relic { .. }
            | Reward::Consumable { .. }
            | Reward::Gold { .. }
            | Reward::Sleep { .. }
            | Reward::Tempering { .. }
            | Reward::Cleansing { .. } => self.grant(offer, 0),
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

    fn grant(&mut self, offer: usize, member: usize) {
        let is_bought = self.stop() == Some(Stop::Shop);
        if is_bought {
            self.pay_for(offer);
            self.progress.phase = Phase::Shop;
        }
        self.receive(self.offers()[offer].clone(), member);
        if !is_bought {
            self.move_on();
        }
    }

    /// `member` is the place in the team that the reward goes to, if it goes to one.
    pub(super) fn receive(&mut self, reward: Reward, member: usize) {
        self.note_gain(&reward);
        let party = &mut self.progress.party;
        match reward {
            Reward::Recruit { creature } => match party.team.get_mut(member) {
                Some(place) => *place = Member::fresh(creature.0),
                None => party.team.push(Member::fresh(creature.0)),
            },
            Reward::Attack { attack } => party.team[member].creature.attacks.push(attack.0),
            Reward::Weapon { weapon } => party.add_weapon(weapon),
            Reward::Relic { relic } => party.relics.push(relic),
            Reward::Consumable { consumable } => party.add_consumable(consumable),
            Reward::Gold { amount } => party.earn(amount),
            Reward::Sleep { percent } => party.heal(percent),
            Reward::Training { percent } => party.team[member].resize(100 + percent, 100 + percent),
            Reward::Tempering { percent } => party.temper(percent),
            Reward::Cleansing { curse } => party.lose(&curse),
        }
    }
}
