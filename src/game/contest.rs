use super::DuelFight;
use crate::content::Catalogue;
use crate::model::{InPlay, Rules, Side};

/// The kind of fight between creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    ClassicDuel,
    ArenaDuel,
    Teams { size: usize },
}

impl Contest {
    /// The size of a team where none is asked for.
    pub const USUAL_SIZE: usize = 3;
    pub const USUAL_TEAMS: Self = Self::Teams { size: Self::USUAL_SIZE };

    pub fn of(fight: &DuelFight) -> Self {
        let battle = fight.battle();
        match battle.setup().rules().arena {
            _ if !battle.is_duel() => {
                Self::Teams { size: battle.team(Side::First).fighters().len() }
            }
            Some(_) => Self::ArenaDuel,
            None => Self::ClassicDuel,
        }
    }

    pub fn is_duel(self) -> bool {
        !matches!(self, Self::Teams { .. })
    }

    /// How many creatures a side has.
    pub fn size(self) -> usize {
        if let Self::Teams { size } = self { size } else { 1 }
    }

    /// Whether a random foe stays as it is drawn, and is not sought among the fair ones: a classic
    /// duel that is given a seed is the same fight in every release.
    pub fn keeps_drawn_foe(self, is_seeded: bool) -> bool {
        is_seeded && self == Self::ClassicDuel
    }

    pub(crate) fn in_play(self, catalogue: &Catalogue) -> InPlay {
        InPlay { bench: self.size() > 1, ..self.rules(catalogue).in_play() }
    }

    pub fn rules(self, catalogue: &Catalogue) -> &Rules {
        if self == Self::ClassicDuel { catalogue.classic_rules() } else { catalogue.arena_rules() }
    }
}
