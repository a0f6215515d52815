//! How much better `planner` plays than the rule of thumb that stands in for it in playouts.
//!
//! Looking ahead saves the hero health, so an assessment's playouts lend it that much. The same
//! health moves the chance a little in a fight that luck decides, and a lot in one that it does not.
//!
//! Each number is a share of the hero's health and shield, fitted to `planner`'s results on the
//! presets and against 5 to 12 enemies.

use super::tactic::Cast;
use crate::battle::skirmish::{Skirmish, Who};

/// What each further target saves in a plain skirmish: more in a crowd, and more with criticals and
/// with shields that grow back, of which a heuristic knows nothing.
const PER_CROWD: f64 = 0.001;
const PER_CRITICAL: f64 = 0.068;
const PER_REGROWTH: f64 = 0.09;
const MOST_REGROWTH: f64 = 0.15;
const MOST_PLAIN_TARGETS: usize = 6;

/// With roles or traits: what each further target saves, and each role that does more than shoot.
const PER_TARGET: f64 = 0.016;
const PER_ROLE: f64 = 0.034;
const PER_HEALER: f64 = 0.08;
const PER_BERSERKER: f64 = 0.029;
const MOST_TARGETS: usize = 9;
/// What a weapon that stuns multiplies those by: it pays most to those who plan its use.
const STUNNING: f64 = 4.4;

/// The least and the most where a commander looks ahead too, and either may outplay the other.
/// Only the mover's first choice is searched, so the side that waits is owed more.
const BEFORE_A_STRIKE: (f64, f64) = (-0.45, 0.35);
const BEFORE_A_COMMAND: (f64, f64) = (-0.22, 0.64);

/// The health that playouts lend. It is a range where the saving differs from fight to fight.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allowance {
    least: f64,
    most: f64,
    /// The hero's health and shield.
    whole: f64,
}

impl Allowance {
    pub fn of(skirmish: &Skirmish, cast: &Cast) -> Self {
        let (least, most) = match skirmish.living().len().saturating_sub(1) {
            0 => (0.0, 0.0),
            _ if skirmish.awaits_command() => BEFORE_A_COMMAND,
            _ if skirmish.is_commanded() => BEFORE_A_STRIKE,
            others if skirmish.is_plain() => {
                let saved = saved_in_plain(skirmish, others);
                (saved, saved)
            }
            others => (0.0, 2.0 * saved_with_traits(skirmish, cast, others)),
        };
        Self { least, most, whole: skirmish.combatant(Who::Hero).vitals.total().into() }
    }

    /// What the playout of that number lends. Successive ones spread evenly over the range.
    pub fn health(self, playout: u32) -> i32 {
        let place = f64::from(playout.reverse_bits()) / f64::from(u32::MAX);
        let share = self.least + place * (self.most - self.least);
        (share.min(1.0) * self.whole).round() as i32
    }
}

fn saved_in_plain(skirmish: &Skirmish, others: usize) -> f64 {
    let (others, weapons) = (others.min(MOST_PLAIN_TARGETS) as f64, skirmish.inventory());
    let blow =
        weapons.iter().map(|it| f64::from(it.new_damage())).sum::<f64>() / weapons.len() as f64;
    let regrowth = (f64::from(skirmish.shield_regain()) / (blow + 1.0)).min(MOST_REGROWTH);
    let critical = f64::from(skirmish.critical()) / 100.0;

    others * (PER_CROWD * others + PER_CRITICAL * critical + PER_REGROWTH * regrowth)
}

fn saved_with_traits(skirmish: &Skirmish, cast: &Cast, others: usize) -> f64 {
    let of_role = |&enemy: &u8| match cast.enemy(enemy) {
        habits if skirmish.role(enemy).is_none() || habits.shoots > 0.0 => 0.0,
        habits if habits.heals > 0.0 => PER_HEALER,
        habits if habits.rages > 0.0 => PER_BERSERKER,
        _ => PER_ROLE,
    };
    let roles: f64 = skirmish.living().iter().take(MOST_TARGETS + 1).map(of_role).sum();
    let saved = PER_TARGET * others.min(MOST_TARGETS) as f64 + roles;
    if cast.can_stun() { STUNNING * saved } else { saved }
}
