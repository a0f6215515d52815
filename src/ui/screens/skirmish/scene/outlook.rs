//! What a position promises and threatens, worked out once and not in every frame.

use std::cmp::Reverse;

use crate::battle::skirmish::{Forecast, Skirmish, Who};
use crate::narrate::skirmish::traits::Deed;

/// One enemy in this many is marked as a threat, up to a handful.
const ENEMIES_TO_A_THREAT: usize = 4;
const MOST_THREATS: usize = 5;

pub struct Outlook {
    /// For each enemy that can be struck.
    pub forecasts: Vec<Option<Forecast>>,
    /// The enemies that stand, the most dangerous first.
    pub by_danger: Vec<u8>,
    threats: usize,
}

impl Outlook {
    pub fn of(skirmish: &Skirmish) -> Self {
        let mut by_danger = skirmish.living().to_vec();
        by_danger.sort_by_cached_key(|&enemy| Reverse(danger(skirmish, enemy)));
        let forecasts = (0..skirmish.enemies()).map(|enemy| skirmish.forecast(enemy)).collect();
        let threats =
            if skirmish.outcome().is_none() { by_danger.len() / ENEMIES_TO_A_THREAT } else { 0 };
        Self { forecasts, by_danger, threats: threats.min(MOST_THREATS) }
    }

    pub fn threats(&self) -> &[u8] {
        &self.by_danger[..self.threats]
    }
}

/// Whether it is awake, whether it shoots, whether it has any role, and how hard it hits.
fn danger(skirmish: &Skirmish, enemy: u8) -> (bool, bool, bool, u32) {
    let (who, role) = (Who::Enemy(enemy), skirmish.role(enemy));
    let mut mechanics = 0..role.map_or(0, |role| role.mechanics.len() as u8);
    let shoots = mechanics.any(|mechanic| Deed::of(skirmish, who, mechanic) == Deed::Shot);
    (!skirmish.is_stunned(enemy), shoots, role.is_some(), skirmish.damage(who, Who::Hero))
}
