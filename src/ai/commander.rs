use std::cmp::Reverse;
use std::fmt;

use super::planner;
use crate::battle::skirmish::{Command, Skirmish, Who};
use crate::battle::{Dice, Stream};

/// The ways in which the computer commands a skirmish's horde.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Commander {
    /// Any command on offer.
    Random,
    /// Gives the weakest weapon to an enemy that is about to fall; or else an order; or else the
    /// strongest weapon to the frailest enemy.
    #[default]
    Greedy,
    /// The best prospects, found by playing the fight out many times.
    Planner,
}

impl Commander {
    /// Every commander.
    pub const ALL: &[Self] = &[Self::Random, Self::Greedy, Self::Planner];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Planner => "planner",
        }
    }

    /// The commander of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|commander| commander.name().eq_ignore_ascii_case(name))
    }

    /// Why it gives its command, in a few words.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Random => "picked at random",
            Self::Greedy => "best against the next blow",
            Self::Planner => "best looking ahead",
        }
    }

    /// One of the skirmish's [commands](Skirmish::commands). It is asked only while one is awaited.
    /// `dice` are its own: they tell nothing of the combat to come.
    pub fn choose(self, skirmish: &Skirmish, dice: &mut Stream) -> Command {
        match self {
            Self::Random => {
                let commands = skirmish.commands();
                let place = dice.roll(commands.len() as u32) as usize;
                commands.get(place).copied().unwrap_or(Command::Wait)
            }
            Self::Greedy => greedy(skirmish),
            Self::Planner => planner::command(skirmish, dice),
        }
    }
}

pub(super) fn greedy(skirmish: &Skirmish) -> Command {
    let total = |who| skirmish.combatant(who).vitals.total();
    let weapon = |who| skirmish.held_weapon(who).thousandths();
    let victim = skirmish.least(total);
    let will_fall = skirmish.damage(Who::Hero, Who::Enemy(victim)) >= total(Who::Enemy(victim));
    let partner =
        if will_fall { skirmish.least(weapon) } else { skirmish.least(|it| Reverse(weapon(it))) };
    let swap = (skirmish.can_swap() && weapon(Who::Enemy(victim)) != weapon(Who::Enemy(partner)))
        .then(|| Command::Swap([victim.min(partner), victim.max(partner)]));
    let obedient = skirmish.living().iter().copied().find(|&enemy| skirmish.can_obey(enemy));
    let order = obedient.map(Command::Order);
    if will_fall { swap.or(order) } else { order.or(swap) }.unwrap_or(Command::Wait)
}

impl fmt::Display for Commander {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
