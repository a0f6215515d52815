use crate::battle::{Outcome, Vitals};
use crate::model::limits::MAX_TEAM;
use crate::model::{Creature, PerSide, Side, Stat, Type};

/// All that changes during a battle: a few hundred bytes with no pointers.
/// [`BattleSetup::resume`](super::BattleSetup::resume) makes it a [`Battle`](super::Battle) again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) teams: PerSide<Team>,
    pub(super) mover: Side,
    pub(super) turns: u32,
    pub(super) steps: u32,
    pub(super) outcome: Option<Outcome>,
}

/// One side's creatures. Each keeps its slot for the whole battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Team {
    pub(super) fighters: [Fighter; MAX_TEAM],
    size: u8,
    pub(super) active: u8,
    /// The number of the turn, from 1, in which it last took out a standing creature.
    pub(super) retreated: u16,
}

/// The state of one creature in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fighter {
    creature: u32,
    /// Its health and shield.
    pub vitals: Vitals,
    /// Its energy.
    pub energy: u32,
    /// The damage over time that it suffers.
    pub affliction: Affliction,
    /// Whether it may attack, and whether it can be stunned.
    pub stun: Stun,
    pub(super) stages: [i8; Stat::ALL.len()],
}

/// Damage over time. It passes through shields, and waits while its sufferer is on the bench.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Affliction {
    /// The health lost after each turn.
    pub damage: u32,
    /// The turns left; 0 when there is no affliction.
    pub turns: u8,
    /// The type of the attack that caused it.
    pub kind: Option<Type>,
}

/// A stun costs one chance to attack and is followed by a safe turn, so it never locks anyone out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stun {
    /// Neither stunned nor protected.
    #[default]
    Free,
    /// On its next turn it may guard or switch, but not attack.
    Stunned,
    /// It cannot be stunned until it has had another turn.
    Wary,
}

impl Position {
    /// Before anyone is added. As a constant, it costs the start of a battle next to nothing.
    pub(super) const EMPTY: Self = {
        let team = Team { fighters: [Fighter::BLANK; MAX_TEAM], size: 0, active: 0, retreated: 0 };
        Self {
            teams: PerSide::new(team, team),
            mover: Side::First,
            turns: 0,
            steps: 0,
            outcome: None,
        }
    };
}

impl Team {
    /// Every member, fallen or not, by slot.
    #[inline]
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters[..self.size.into()]
    }

    /// The slot of the creature that is fighting.
    #[inline]
    pub fn active_slot(&self) -> u8 {
        self.active
    }

    /// The creature that is fighting.
    #[inline]
    pub fn active(&self) -> &Fighter {
        &self.fighters[usize::from(self.active)]
    }

    /// The slots of the creatures that can be switched in.
    #[inline]
    pub fn bench(&self) -> impl Iterator<Item = u8> + Clone {
        (0..self.size).filter(|&slot| self.is_on_bench(slot))
    }

    /// Whether every member has fallen.
    #[inline]
    pub fn is_beaten(&self) -> bool {
        !self.fighters().iter().any(|fighter| fighter.vitals.is_standing())
    }

    #[inline]
    pub(super) fn is_on_bench(&self, slot: u8) -> bool {
        slot != self.active && self.member(slot).is_some_and(|fighter| fighter.vitals.is_standing())
    }

    #[inline]
    pub(super) fn member(&self, slot: u8) -> Option<&Fighter> {
        self.fighters().get(usize::from(slot))
    }

    #[inline]
    pub(super) fn size(&self) -> u8 {
        self.size
    }

    #[inline]
    pub(super) fn push(&mut self, fighter: Fighter) {
        self.fighters[usize::from(self.size)] = fighter;
        self.size += 1;
    }
}

impl Fighter {
    const BLANK: Self = Self {
        creature: 0,
        vitals: Vitals { health: 0, shield: 0 },
        energy: 0,
        affliction: Affliction { damage: 0, turns: 0, kind: None },
        stun: Stun::Free,
        stages: [0; Stat::ALL.len()],
    };

    #[inline]
    pub(super) fn fresh(place: usize, creature: &Creature) -> Self {
        let vitals = Vitals { health: creature.health, shield: 0 };
        Self { creature: place as u32, vitals, energy: creature.energy, ..Self::BLANK }
    }

    /// Its place in [`BattleSetup::creatures`](super::BattleSetup::creatures).
    #[inline]
    pub fn creature(&self) -> usize {
        self.creature as usize
    }

    /// How many stages a stat is raised (above 0) or lowered (below 0).
    #[inline]
    pub fn stage(&self, stat: Stat) -> i8 {
        self.stages[stat as usize]
    }
}
