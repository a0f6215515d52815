use super::statuses::Statuses;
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
    pub(super) field: Statuses,
    pub(super) claim: Claim,
    /// A bit for each consumable that has been used.
    pub(super) used: u8,
}

/// A right to the next turn, which holds once every creature that must be replaced has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Claim {
    None,
    /// That side's turn is due, though a creature that is leaving is replaced first.
    Due(Side),
    /// That side has won an extra turn.
    Extra(Side),
    /// The turn under way is an extra one, so it cannot win another.
    InUse,
}

impl Claim {
    #[inline]
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Due(side) | Self::Extra(side) => Some(side),
            Self::None | Self::InUse => None,
        }
    }

    pub fn after_leaving(self, mover: Side) -> Self {
        if let Self::Extra(_) = self { self } else { Self::Due(!mover) }
    }

    /// After a knockout the faster creature moves, unless a side has won an extra turn.
    #[inline]
    pub fn after_knockout(self) -> Self {
        if let Self::Due(_) = self { Self::None } else { self }
    }

    pub fn after_handover(self, is_replacing: bool) -> Self {
        match self {
            Self::Due(_) | Self::Extra(_) if is_replacing => self,
            Self::Extra(_) => Self::InUse,
            Self::None | Self::Due(_) | Self::InUse => Self::None,
        }
    }
}

/// One side's creatures. Each keeps its slot for the whole battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Team {
    pub(super) fighters: [Fighter; MAX_TEAM],
    size: u8,
    pub(super) active: u8,
    /// The number of the turn, from 1, in which it last took out a standing creature.
    pub(super) retreated: u16,
    pub(super) statuses: Statuses,
    /// Whether its active creature is to be replaced, though it stands.
    pub(super) is_leaving: bool,
    /// Whether its active creature has finished a turn since it came in.
    pub(super) has_had_a_turn: bool,
    /// Whether any member has a mechanic for the bench. Most teams have none, and need not look.
    pub(super) heals_on_bench: bool,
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
    /// Which of the statuses `stun` and `stun-proof` it has. [`Battle::statuses`](super::Battle::statuses) lists them all.
    pub stun: Stun,
    pub(super) stages: [i8; Stat::ALL.len()],
    pub(super) statuses: Statuses,
    /// A bit for each trait that it has used up or lost.
    pub(super) spent: u32,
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
        let team = Team {
            fighters: [Fighter::BLANK; MAX_TEAM],
            size: 0,
            active: 0,
            retreated: 0,
            statuses: Statuses::NONE,
            is_leaving: false,
            has_had_a_turn: false,
            heals_on_bench: false,
        };
        Self {
            teams: PerSide::new(team, team),
            mover: Side::First,
            turns: 0,
            steps: 0,
            outcome: None,
            field: Statuses::NONE,
            claim: Claim::None,
            used: 0,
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
        statuses: Statuses::NONE,
        spent: 0,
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

    /// Whether it has used up or lost its trait with that number.
    #[inline]
    pub fn has_spent(&self, number: u8) -> bool {
        self.spent.checked_shr(number.into()).is_some_and(|bits| bits & 1 == 1)
    }

    #[inline]
    pub(crate) fn has_spent_any(&self) -> bool {
        self.spent != 0
    }

    /// How many stages a stat is raised (above 0) or lowered (below 0).
    #[inline]
    pub fn stage(&self, stat: Stat) -> i8 {
        self.stages[stat as usize]
    }
}
