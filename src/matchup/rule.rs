//! The rule of the matchup, for the game's own chart and for any other.

use super::{Outcome, Strength};
use crate::model::{Chart, Factor, Type, Typing};

/// A chart that the rule can be applied to.
pub(super) trait Rule {
    /// One type.
    type Kind: Copy;
    /// The types of one member.
    type Kinds: Copy;

    fn each(kinds: Self::Kinds) -> impl Iterator<Item = Self::Kind>;

    fn single(&self, attacker: Self::Kind, defender: Self::Kind) -> Factor;

    /// One type against a member.
    fn against(&self, attacker: Self::Kind, defender: Self::Kinds) -> Factor {
        Factor::product(Self::each(defender).map(|kind| self.single(attacker, kind)))
    }

    /// A member against a member. A typeless attacker is neutral.
    fn best(&self, attacker: Self::Kinds, defender: Self::Kinds) -> Factor {
        let factors = Self::each(attacker).map(|kind| self.against(kind, defender));
        factors.max().unwrap_or(Factor::NEUTRAL)
    }

    /// A team against a team.
    fn strength(&self, team: &[Self::Kinds], foes: &[Self::Kinds]) -> Strength {
        team.iter().flat_map(|&own| foes.iter().map(move |&foe| self.best(own, foe))).sum()
    }

    fn outcome(&self, mine: &[Self::Kinds], foe: &[Self::Kinds]) -> Outcome {
        Outcome { mine: self.strength(mine, foe), foe: self.strength(foe, mine) }
    }
}

impl Rule for Chart {
    type Kind = Type;
    type Kinds = Typing;

    fn each(typing: Typing) -> impl Iterator<Item = Type> {
        typing.iter()
    }

    fn single(&self, attacker: Type, defender: Type) -> Factor {
        self.cell(attacker, defender)
    }
}

/// A member against a member: the better of the attacker's types.
///
/// A typeless member is neutral, attacking or defending.
pub fn best_factor(chart: &Chart, attacker: Typing, defender: Typing) -> Factor {
    chart.best(attacker, defender)
}

/// The strengths of two teams of any size against each other. Nothing is allocated.
///
/// ```
/// use arena::content::Catalogue;
/// use arena::matchup::{Verdict, compare};
/// use arena::model::Type;
///
/// let catalogue = Catalogue::builtin();
/// let outcome = compare(catalogue.chart(), &[Type::Water.into()], &[Type::Fire.into()]);
/// assert_eq!((outcome.mine.value(), outcome.foe.value()), (2.0, 0.5));
/// assert_eq!(outcome.verdict(), Verdict::Me);
/// ```
pub fn compare(chart: &Chart, mine: &[Typing], foe: &[Typing]) -> Outcome {
    chart.outcome(mine, foe)
}
