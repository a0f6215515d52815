//! What the form says of each field.

use super::form::{Field, Form};
use super::number::Number;
use crate::game::Player;
use crate::model::{SkirmishTrait, Switch};
use crate::narrate::figures::grouped;
use crate::narrate::skirmish::reason;
use crate::narrate::skirmish::traits::explained;

impl Form {
    /// The different roles in the pattern.
    fn roles(&self) -> Vec<&SkirmishTrait> {
        let mut roles = Vec::new();
        for role in (0..self.rules.roles.len() as u8).filter_map(|it| self.rules.role_of(it)) {
            roles.extend((!roles.contains(&role)).then_some(role));
        }
        roles
    }

    pub fn value(&self, field: Field) -> String {
        use Number::{Critical, HealChance, Wear, WearFloor};
        match field {
            Field::Preset => self.preset().map_or("Your own", |preset| &preset.name).to_owned(),
            Field::Strategy => self.player.to_string(),
            Field::Rival(place) => self.rivals.get(place).map_or("nobody", |it| it.name()).into(),
            Field::Roles => match &self.roles()[..] {
                [] => "none".into(),
                [role] => role.name.clone(),
                [first, rest @ ..] => format!("{} and {} more", first.name, rest.len()),
            },
            Field::Commander => self.commander.map_or("nobody".into(), |it| it.to_string()),
            Field::Number(number @ (Critical | Wear | WearFloor | HealChance)) => {
                format!("{}%", self.shown(number))
            }
            Field::Number(number) => self.shown(number).to_string(),
            Field::Weapon(place) => self.rules.inventory[place].name.clone(),
            Field::Switch(switch) => {
                let state = if self.rules.switches.is_on(switch) { "on" } else { "off" };
                format!("{:9}{state:>3}", switch.name())
            }
        }
    }

    /// What the people at the keyboard will do.
    pub fn part(&self) -> &'static str {
        match (self.player.is_human(), self.commander.is_some_and(|it| it.is_human())) {
            (true, true) => "One picks the targets, and one commands the horde",
            (true, false) => "You pick the targets",
            (false, true) => "You command the horde",
            (false, false) => "You watch; set Strategy to human to play",
        }
    }

    /// What the focused field is for.
    pub fn advice(&self) -> String {
        match self.focused() {
            Field::Preset => match self.preset() {
                Some(preset) => preset.blurb.clone(),
                None => "Choosing a preset replaces every number below.".into(),
            },
            Field::Strategy => {
                format!("Target: {}. It can change in mid-fight.", reason(self.player))
            }
            Field::Rival(_) => "Up to four strategies race side by side, on the same dice.".into(),
            Field::Number(number) => {
                let (least, most) = number.allowed().into_inner();
                format!("{}: type {least} to {}.", number.description(), grouped(most.into()))
            }
            Field::Weapon(place) => match &self.rules.inventory[place].special {
                Some(special) => explained(special),
                None => "The hero takes the weapons in this order. Some have a trait.".into(),
            },
            Field::Roles => match &self.roles()[..] {
                [] => "Roles, such as healer and archer, make targets differ.".into(),
                [role] => explained(role),
                roles => {
                    let names: Vec<_> = roles.iter().map(|role| role.name.as_str()).collect();
                    format!("Help explains each: {}.", names.join(", "))
                }
            },
            Field::Commander => match self.commander.map(Player::computer) {
                None => "A second player can choose the horde's swaps, and give it orders.".into(),
                Some(None) => {
                    "Someone at this keyboard. The preset Standoff is even for two.".into()
                }
                Some(Some(commander)) => format!("The computer commands: {}.", commander.reason()),
            },
            Field::Switch(switch) => explain(switch).into(),
        }
    }
}

fn explain(switch: Switch) -> &'static str {
    match switch {
        Switch::Crits => "Some strikes deal double, the hero's and the enemies' alike.",
        Switch::Wear => "A weapon loses some of its damage with each strike.",
        Switch::Rotation => "The hero takes the next weapon after each strike.",
        Switch::Swaps => "Two enemies swap weapons after each round.",
        Switch::Recovery => "After each round, everyone regains shield and may heal.",
    }
}
