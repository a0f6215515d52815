//! Both teams as they are being typed.

use super::slot::{Offers, Problem, Slot};
use crate::matchup::{Dex, Generation, Member, Scoring, Sheet, TeamError, WrittenMember};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Side};
use crate::ui::widgets::wrap_around;
use crate::ui::{Action, Edit, Input};

pub const SLOT_CLICK: &str = "slot";
pub const OFFER_CLICK: &str = "offer";
/// How many changes can be undone.
const HISTORY: usize = 50;

type Slots = PerSide<[Slot; MAX_TEAM]>;

pub struct Editor {
    pub dex: Dex,
    pub slots: Slots,
    /// The side and row of the field in use.
    pub side: Side,
    pub row: usize,
    pub offers: Offers,
    /// The teams and their generation before each change that was not typed.
    history: Vec<(Slots, Generation)>,
}

impl Editor {
    /// Starts in the first team that is empty.
    pub fn new(dex: Dex, teams: &PerSide<Vec<WrittenMember>>) -> Self {
        let slots = filled(teams, &dex);
        let side = Side::BOTH.into_iter().find(|&it| teams[it].is_empty()).unwrap_or(Side::First);
        Self { dex, slots, side, row: 0, offers: Offers::default(), history: Vec::new() }
    }

    /// The members that are known. Blank and misspelt slots are left out.
    pub fn teams(&self) -> PerSide<Vec<Member>> {
        PerSide::from_fn(|side| self.slots[side].iter().filter_map(Slot::member).cloned().collect())
    }

    /// All that is typed, known or not.
    pub fn written(&self) -> PerSide<Vec<WrittenMember>> {
        let filled = |side| self.slots[side].iter().filter(|slot: &&Slot| !slot.is_blank());
        PerSide::from_fn(|side| filled(side).map(Slot::written).collect())
    }

    pub fn slot(&self) -> &Slot {
        &self.slots[self.side][self.row]
    }

    /// What is wrong with the field in use, unless it is only unfinished, or else with any other.
    pub fn problem(&self) -> Option<&Problem> {
        if self.offers.highlighted.is_some() {
            return None;
        }
        [self.slot()].into_iter().chain(self.slots.0.iter().flatten()).find_map(Slot::problem)
    }

    pub fn is_offering(&self) -> bool {
        !self.offers.members.is_empty()
    }

    /// Whether any member has moves or an ability to be scored by.
    pub fn has_sets(&self) -> bool {
        self.slots.0.iter().flatten().any(Slot::has_set)
    }

    pub fn score(&mut self, scoring: Scoring) {
        self.leave();
        self.dex.score(scoring);
        self.slots.0.iter_mut().flatten().for_each(|slot| slot.look_up(&self.dex));
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn input(&mut self, input: &Input) {
        let is_blank = self.slot().is_blank();
        match *input {
            Input::Action(key @ (Action::Up | Action::Down)) if self.is_offering() => {
                self.offers.step(key == Action::Down);
            }
            Input::Action(Action::Up) => self.go(self.side, wrap_around(self.row, -1, MAX_TEAM)),
            Input::Action(Action::Down) => self.go(self.side, wrap_around(self.row, 1, MAX_TEAM)),
            Input::Action(Action::Confirm) => self.accept(self.offers.highlighted),
            Input::Click(OFFER_CLICK, offer) => self.accept(Some(offer)),
            Input::Click(SLOT_CLICK, at) => self.go(Side::BOTH[at / MAX_TEAM], at % MAX_TEAM),
            Input::Edit(Edit::Insert(',' | ';' | ' ')) if is_blank => {}
            Input::Edit(Edit::Insert(',' | ';')) => self.accept(None),
            Input::Edit(Edit::Backspace) if is_blank => {
                self.go(self.side, self.row.saturating_sub(1))
            }
            Input::Edit(Edit::Left) if is_blank => self.go(Side::First, self.row),
            Input::Edit(Edit::Right) if is_blank => self.go(Side::Second, self.row),
            _ if self.slots[self.side][self.row].edit(input, &self.dex) => {
                self.offers = self.slot().offers(&self.dex);
            }
            _ => {}
        }
    }

    /// Finishes the name in the field. Returns whether there was anything to finish.
    pub fn complete(&mut self) -> bool {
        let offer = self.offers.members.get(self.offers.highlighted.unwrap_or(0));
        let own = self.slot().member().map(|member| &member.name);
        let Some(offer) = offer.filter(|&offer| Some(&offer.name) != own) else {
            return false;
        };
        self.slots[self.side][self.row].rename(&offer.name, &self.dex);
        self.offers = Offers::default();
        true
    }

    /// Moves to a team's first blank field, or else to its top.
    pub fn enter(&mut self, side: Side) {
        self.go(side, self.slots[side].iter().position(Slot::is_blank).unwrap_or(0));
    }

    /// Tidies the field in use, as it loses the keyboard.
    pub fn leave(&mut self) {
        self.slots[self.side][self.row].tidy();
        self.offers = Offers::default();
    }

    /// One member takes the field in use. More are added if the field is blank and they fit,
    /// and otherwise become the whole team. Its format sets the generation.
    pub fn paste(&mut self, sheet: &Sheet) -> Result<(), TeamError> {
        let count = sheet.entries.len();
        if count > MAX_TEAM {
            return Err(TeamError::TooLarge(count));
        }
        self.remember();
        if let Some(generation) = sheet.generation() {
            self.score(Scoring { generation, ..self.dex.scoring() });
        }
        let team = &mut self.slots[self.side];
        let mut rows: Vec<_> = (0..MAX_TEAM).filter(|&row| team[row].is_blank()).collect();
        if count == 1 {
            rows = vec![self.row];
        } else if count > rows.len() || !team[self.row].is_blank() {
            *team = Default::default();
            rows = (0..MAX_TEAM).collect();
        }
        for (row, entry) in rows.into_iter().zip(&sheet.entries) {
            team[row] = Slot::holding(entry, &self.dex);
        }
        self.enter(self.side);
        Ok(())
    }

    pub fn set_teams(&mut self, teams: &PerSide<Vec<WrittenMember>>) {
        self.remember();
        self.slots = filled(teams, &self.dex);
    }

    /// Puts `name` in the place of a `member`, as [`Self::teams`] counts them, or after the last.
    pub fn replace(&mut self, side: Side, member: usize, name: &str) {
        self.remember();
        let (known, mut free): (Vec<_>, Vec<_>) =
            self.slots[side].iter_mut().partition(|slot| slot.member().is_some());
        free.sort_by_key(|slot| !slot.is_blank());
        if let Some(slot) = known.into_iter().chain(free).nth(member) {
            *slot = Slot::holding(&WrittenMember::new(1, name), &self.dex);
        }
    }

    pub fn clear_team(&mut self) {
        self.remember();
        self.slots[self.side] = Default::default();
        self.row = 0;
    }

    pub fn exchange_teams(&mut self) {
        self.remember();
        self.slots.0.reverse();
    }

    pub fn undo(&mut self) {
        self.leave();
        if let Some((slots, generation)) = self.history.pop() {
            self.slots = slots;
            self.score(Scoring { generation, ..self.dex.scoring() });
        }
    }

    fn remember(&mut self) {
        self.leave();
        if self.history.len() == HISTORY {
            self.history.remove(0);
        }
        self.history.push((self.slots.clone(), self.dex.scoring().generation));
    }

    /// Takes an offer, if any, and moves on: down, or to the foe once the first team is finished.
    fn accept(&mut self, offer: Option<usize>) {
        if let Some(member) = offer.and_then(|at| self.offers.members.get(at)) {
            self.slots[self.side][self.row].rename(&member.name, &self.dex);
        }
        if self.row + 1 < MAX_TEAM && !self.slot().is_blank() {
            self.go(self.side, self.row + 1);
        } else if self.side == Side::First {
            self.enter(Side::Second);
        } else {
            self.leave();
        }
    }

    fn go(&mut self, side: Side, row: usize) {
        self.leave();
        (self.side, self.row) = (side, row);
    }
}

fn filled(teams: &PerSide<Vec<WrittenMember>>, dex: &Dex) -> Slots {
    let slot = |side: Side, row: usize| teams[side].get(row).map(|it| Slot::holding(it, dex));
    PerSide::from_fn(|side| std::array::from_fn(|row| slot(side, row).unwrap_or_default()))
}
