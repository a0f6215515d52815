//! The turn of the horde's commander, between two rounds.

use std::cmp::Reverse;

use super::{Event, Skirmish, Who};
use crate::battle::{Dice, Sink};
use crate::model::{Side, Switch, Trigger};

/// Among how many enemies swaps are offered, and how many orders. With waiting, that makes 24.
const SWAPPERS: usize = 6;
const ORDERS: usize = 8;

/// What the horde's commander does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Nothing.
    Wait,
    /// Those two enemies exchange weapons.
    Swap([u8; 2]),
    /// That enemy carries out the order of its role. Each does so once in a fight.
    Order(u8),
}

/// Why a command is not allowed. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum IllegalCommand {
    #[error("it is not the horde's turn")]
    NotAwaited,
    #[error("swaps are switched off")]
    NoSwaps,
    #[error("a swap takes two living enemies")]
    NoSuchPair,
    #[error("that enemy cannot take an order now")]
    NoOrder,
}

impl Skirmish {
    /// Sets up a position: whether a commander takes the place of the random swaps.
    pub fn set_commanded(&mut self, is_commanded: bool) {
        self.commanded_in = is_commanded.then_some(self.rounds);
    }

    /// Whether the horde has a commander.
    #[inline]
    pub fn is_commanded(&self) -> bool {
        self.commanded_in.is_some()
    }

    /// Whether it is the commander's turn, as it is after each round that leaves it a choice.
    #[inline]
    pub fn awaits_command(&self) -> bool {
        self.commanded_in.is_some_and(|round| round != self.rounds)
            && self.outcome.is_none()
            && (self.can_swap() || self.living.iter().any(|&enemy| self.can_obey(enemy)))
    }

    /// Whose turn it is: the hero's, who is [`Side::First`], or the commander's.
    pub fn mover(&self) -> Side {
        if self.awaits_command() { Side::Second } else { Side::First }
    }

    /// The commands that menus and the computer consider: waiting, the orders, then the swaps.
    ///
    /// There are at most 24. In a crowd, swaps are among the three enemies nearest to falling, the two
    /// with the strongest weapons and the one with the weakest. [`Skirmish::command`] takes any other too.
    pub fn commands(&self) -> Vec<Command> {
        if !self.awaits_command() {
            return Vec::new();
        }
        let mut commands = vec![Command::Wait];
        let obedient = self.living.iter().copied().filter(|&enemy| self.can_obey(enemy));
        commands.extend(obedient.take(ORDERS).map(Command::Order));
        let swappers = self.swappers();
        for (place, &one) in swappers.iter().enumerate() {
            commands.extend(swappers[place + 1..].iter().map(|&other| Command::Swap([one, other])));
        }
        commands
    }

    /// Whether the commander may do that now.
    pub fn check_command(&self, command: Command) -> Result<(), IllegalCommand> {
        let lives = |enemy| self.living.contains(&enemy);
        match command {
            _ if !self.awaits_command() => Err(IllegalCommand::NotAwaited),
            Command::Swap(_) if !self.is_on(Switch::Swaps) => Err(IllegalCommand::NoSwaps),
            Command::Swap([one, other]) if one == other || !lives(one) || !lives(other) => {
                Err(IllegalCommand::NoSuchPair)
            }
            Command::Order(enemy) if !lives(enemy) || !self.can_obey(enemy) => {
                Err(IllegalCommand::NoOrder)
            }
            Command::Wait | Command::Swap(_) | Command::Order(_) => Ok(()),
        }
    }

    /// Plays the commander's turn, and reports what happened to `sink`. An order can end the fight.
    pub fn command(
        &mut self,
        command: Command,
        dice: &mut impl Dice,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), IllegalCommand> {
        self.check_command(command)?;
        self.happen(Event::Commanded { command }, sink);
        match command {
            Command::Wait => {}
            Command::Swap(enemies) => self.happen(Event::Swapped { enemies }, sink),
            Command::Order(enemy) => self.chain(enemy, dice, sink, |chain| chain.obey()),
        }
        self.judge(sink);
        Ok(())
    }

    /// Whether a living enemy would carry out an order now.
    pub(crate) fn can_obey(&self, enemy: u8) -> bool {
        let who = Who::Enemy(enemy);
        let mut mechanics = self.role(enemy).into_iter().flat_map(|role| &role.mechanics);
        !self.marks(who).has_obeyed
            && !self.is_stunned(enemy)
            && mechanics
                .any(|it| it.when == Trigger::Ordered && self.suits(it, who, Who::Hero, false))
    }

    /// The enemies among which swaps are offered, in order.
    fn swappers(&self) -> Vec<u8> {
        let mut rest = if self.can_swap() { self.living.to_vec() } else { Vec::new() };
        if rest.len() <= SWAPPERS {
            return rest;
        }
        rest.sort_by_key(|&enemy| self.combatant(Who::Enemy(enemy)).vitals.total());
        let mut chosen: Vec<_> = rest.drain(..3).collect();
        let weapon = |enemy| self.held_weapon(Who::Enemy(enemy)).thousandths();
        rest.sort_by_key(|&enemy| (Reverse(weapon(enemy)), enemy));
        chosen.extend(rest.drain(..2));
        chosen.extend(rest.iter().min_by_key(|&&enemy| weapon(enemy)));
        chosen.sort_unstable();
        chosen
    }
}
