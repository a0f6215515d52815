//! What the evaluation makes of each thing. The numbers were fitted to battles between computers.

use crate::model::Rules;

#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// How much of its surge a creature deals in an average turn.
    pub surge: f32,
    /// The turns that a creature lasts merely by standing, as the last blow wastes its excess.
    pub standing: f32,
    /// The share of its toughness that a creature loses each turn in any case, so that none lasts for ever.
    pub wear: f32,
    /// How much of the damage that stored energy could buy is really dealt.
    pub energy: f32,
    /// The most surges that stored energy counts for, for each turn that its owner lasts.
    pub spending: f32,
    /// What a benched creature's energy is worth, as it would rest there anyway.
    pub benched: f32,
    /// The turns that having the move is worth.
    pub tempo: f32,
    /// How much of the active pair's mismatch is felt before someone switches.
    pub mismatch: f32,
    /// The turns that it is worth to the mover to have a knockout in reach.
    pub finish: f32,
    /// The turns that it costs the mover to be in reach of one.
    pub danger: f32,
    /// The log odds of a lead of one turn, when one turn is left.
    pub sharpness: f32,
    /// What a point of shield is worth, in health.
    pub shield: f32,
    /// What a stage of attack is worth, as a share of what the rules give for it.
    pub attack_stage: f32,
    /// The same for a stage of defence.
    pub defence_stage: f32,
    /// How much of what a status does to damage will come to pass.
    pub hindrance: f32,
    /// How much of the health that a status or an affliction has still to take or give.
    pub attrition: f32,
    /// The same for a creature's own traits.
    pub upkeep: f32,
    /// What is left of those for a status that its holder can end by leaving.
    pub avoidable: f32,
    /// How much of what waits for a creature as it comes in.
    pub entry: f32,
    /// The share of its toughness that a creature loses with its item.
    pub item: f32,
}

impl Weights {
    const ARENA: Self = Self {
        surge: 0.74,
        standing: 1.2,
        wear: 0.12,
        energy: 0.47,
        spending: 0.54,
        benched: 1.1,
        tempo: 0.99,
        mismatch: 0.87,
        finish: 0.19,
        danger: 0.1,
        sharpness: 2.4,
        shield: 0.71,
        attack_stage: 0.48,
        defence_stage: 0.79,
        hindrance: 0.86,
        attrition: 0.49,
        upkeep: 0.37,
        avoidable: 0.6,
        entry: 1.7,
        item: 0.11,
    };

    /// These never change, as the classic duel's seeded results rest on them.
    const CLASSIC: Self = Self {
        surge: 0.25,
        standing: 0.7,
        wear: 0.03,
        energy: 0.3,
        spending: 1.5,
        benched: 0.6,
        tempo: 0.6,
        mismatch: 0.7,
        finish: 0.0,
        danger: 0.0,
        sharpness: 2.4,
        ..Self::ARENA
    };

    pub fn under(rules: &Rules) -> Self {
        if rules.arena.is_some() { Self::ARENA } else { Self::CLASSIC }
    }
}
