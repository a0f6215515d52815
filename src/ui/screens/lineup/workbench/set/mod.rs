//! One member's attacks, ability and item.

mod draw;
mod items;

use self::items::ItemList;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::Build;
use crate::game::draft::Drafter;
use crate::game::team;
use crate::ui::widgets::{Menu, wrap_around};
use crate::ui::{Action, Context, Control, Input};

const PARTS: &str = "parts";

#[derive(Clone, Copy)]
enum Part {
    Attack(usize),
    Ability(usize),
    Item,
}

enum Question {
    /// Which of these attacks changes places with the selected one.
    Swap(Vec<usize>, Menu),
    Item(ItemList),
}

pub struct SetEditor {
    member: usize,
    parts: Vec<Part>,
    /// How many attacks the member takes.
    slots: usize,
    menu: Menu,
    question: Option<Question>,
}

impl SetEditor {
    pub fn new(member: usize, team: &[Build], cx: &Context) -> Self {
        let options = cx.catalogue.options(team[member].creature);
        let parts: Vec<_> = ((0..options.attacks.len()).map(Part::Attack))
            .chain((0..options.abilities.len()).map(Part::Ability))
            .chain([Part::Item])
            .collect();
        let (menu, slots) = (Menu::new(PARTS, parts.len()), team[member].attacks.len());
        Self { member, parts, slots, menu, question: None }
    }

    pub fn member(&self) -> usize {
        self.member
    }

    fn selected(&self) -> Part {
        self.parts[self.menu.selected()]
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Menu::controls();
        if self.question.is_some() {
            controls.extend([
                Control::new(Action::Confirm, "take"),
                Control::new(Action::Back, "cancel"),
            ]);
            return controls;
        }
        controls.extend(match self.selected() {
            Part::Attack(_) => {
                vec![Control::new(Action::Confirm, "replace"), Control::digits(self.slots, "place")]
            }
            Part::Ability(_) => vec![Control::new(Action::Confirm, "take")],
            Part::Item => vec![Control::new(Action::Confirm, "change")],
        });
        controls.extend([
            Control::group([Action::Left, Action::Right], "member"),
            Control::new(Action::Deal, "suggest"),
            Control::new(Action::Back, "done"),
        ]);
        controls
    }

    /// Returns whether the player is done.
    pub fn input(&mut self, input: &Input, team: &mut [Build], cx: &mut Context) -> bool {
        let is_back = *input == Input::Action(Action::Back);
        let (member, selected) = (self.member, self.selected());
        match (&mut self.question, input, selected) {
            (Some(_), ..) if is_back => self.question = None,
            (Some(Question::Item(list)), ..) => {
                if let Some(item) = list.input(input) {
                    team::hand_item(team, member, item);
                    self.question = None;
                }
            }
            (Some(Question::Swap(others, menu)), ..) => {
                if let (Some(row), Part::Attack(attack)) = (menu.input(input), selected) {
                    exchange(&mut team[member].attacks, attack, others[row]);
                    self.question = None;
                }
            }
            (None, ..) if is_back => return true,
            (None, Input::Action(side @ (Action::Left | Action::Right)), _) => {
                let (by, row) = (if *side == Action::Left { -1 } else { 1 }, self.menu.selected());
                *self = Self::new(wrap_around(member, by, team.len()), team, cx);
                self.menu.select(row);
            }
            (None, Input::Action(Action::Deal), _) => {
                let dice = &mut DiceSeed::new(cx.next_seed()).deal();
                Drafter { catalogue: &cx.catalogue, level: Level::Master, dice }
                    .outfit(team, member);
            }
            (None, &Input::Pick(slot), Part::Attack(attack)) => {
                let old = team[member].attacks[slot];
                exchange(&mut team[member].attacks, attack, old);
            }
            (None, ..) => {
                if self.menu.choose(input).is_some() {
                    self.choose(&mut team[member], cx);
                }
            }
        }
        false
    }

    fn choose(&mut self, build: &mut Build, cx: &mut Context) {
        match self.selected() {
            Part::Ability(ability) => build.ability = Some(ability),
            Part::Item => {
                self.question = Some(Question::Item(ItemList::new(&cx.catalogue, build.item)))
            }
            Part::Attack(attack) => {
                let all = 0..cx.catalogue.options(build.creature).attacks.len();
                let others: Vec<_> = match build.attacks.contains(&attack) {
                    true => all.filter(|it| !build.attacks.contains(it)).collect(),
                    false => build.attacks.clone(),
                };
                match others.len() {
                    0 => cx.notify("It has no other attack to take."),
                    count => {
                        self.question = Some(Question::Swap(others, Menu::new("replace", count)))
                    }
                }
            }
        }
    }
}

/// Puts each of two attacks where the other was, in the set or out of it.
fn exchange(attacks: &mut [usize], one: usize, other: usize) {
    for attack in attacks.iter_mut().filter(|it| [one, other].contains(it)) {
        *attack = if *attack == one { other } else { one };
    }
}
