//! One pair of duelists, solved, and how a battle between them is looked up.

use super::duelist::{Blow, Duelist};
use super::fill::fill;
use super::layout::Layout;
use super::table::{Spot, Table};
use crate::ai::assessment::Precision;
use crate::battle::duel::{Action, Battle};
use crate::model::{PerSide, Side};

/// Two turns after the chosen one are played on true health, or one if they branch more than this.
const MOST_BRANCHES: usize = 8_000;
/// Where neither side can keep up any damage, the turns in which both use what energy they have.
const TURNS_TO_RUN_DRY: f32 = 40.0;
const SOLVED_NOISE: f64 = 0.003;
const COARSE_NOISE: f64 = 0.02;

pub(super) struct Solution {
    table: Table,
    /// The second duelist's table, where its chance is not simply the rest.
    reverse: Option<Table>,
    true_turns: u32,
}

impl Solution {
    pub fn new(layout: Layout) -> Self {
        let reverse = layout.can_be_drawn().then(|| fill(layout.reversed()));
        let branches = layout.branches(Side::First) * layout.branches(Side::Second);
        Self {
            table: fill(layout),
            reverse,
            true_turns: if branches > MOST_BRANCHES { 1 } else { 2 },
        }
    }

    pub fn precision(&self) -> Precision {
        let is_estimate = self.table.layout.is_estimate();
        Precision { is_estimate, noise: if is_estimate { COARSE_NOISE } else { SOLVED_NOISE } }
    }

    /// Each side's chance after an action of a battle in which `first` is the first duelist.
    pub fn after(&self, battle: &Battle, first: Side, action: Action) -> PerSide<f64> {
        let chance = self.look_up(&self.table, battle, first, action);
        let other = match &self.reverse {
            Some(reverse) => self.look_up(reverse, battle, !first, action).min(1.0 - chance),
            None => 1.0 - chance,
        };
        PerSide::from_fn(|side| if side == first { chance } else { other })
    }

    fn look_up(&self, table: &Table, battle: &Battle, first: Side, action: Action) -> f64 {
        let in_battle = PerSide::new(first, !first);
        let mover = if battle.mover() == first { Side::First } else { Side::Second };
        let duelists = &table.layout.duelists;
        let health = in_battle.map(|side| battle.fighter(side).vitals.health);
        let mut energy = in_battle.map(|side| battle.fighter(side).energy);
        energy[!mover] = duelists[!mover].rested(energy[!mover]);
        let blow = match action {
            Action::Attack(number) => duelists[mover].blows.get(usize::from(number)).copied(),
            Action::Guard | Action::Switch(_) | Action::Pass | Action::Use(_) => None,
        };
        let blow = blow.filter(|blow| blow.cost <= energy[mover]).unwrap_or(Blow::PASS);
        f64::from(table.after(Spot { mover, health, energy }, blow, self.true_turns))
            .clamp(0.0, 1.0)
    }
}

/// Whether the duel will be over, or stuck, so far ahead of the turn limit that tables can ignore it.
pub(super) fn ends_in_time(battle: &Battle, duelists: &PerSide<Duelist>) -> bool {
    let turns_to_fell = Side::BOTH.into_iter().filter_map(|side| {
        let (health, damage) =
            (battle.fighter(!side).vitals.health, duelists[side].steady_damage());
        let hit = duelists[side].typical_hit().filter(|_| damage > 0.0)? as f32;
        // The mean, and a generous allowance for a run of misses.
        Some(2.0 * (1.5 * health as f32 + 5.0 * hit) / damage)
    });
    let turns_left = battle.setup().rules().turn_limit - battle.turns();
    turns_to_fell.reduce(f32::min).unwrap_or(TURNS_TO_RUN_DRY) <= turns_left as f32
}
