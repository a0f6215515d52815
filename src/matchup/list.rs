//! Two teams given as one list, with their sizes.

use super::rule::Rule;
use super::showdown::Head;
use super::team_text::split_members;
use super::{Dex, Member, NameError, Outcome, Table};
use crate::content::Catalogue;
use crate::model::limits::MAX_TEAM;

/// Why a list of two teams was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// A team is said to have no members, or more than six.
    #[error("team {team} has {size} members, but a team has 1 to {MAX_TEAM}")]
    #[non_exhaustive]
    TeamSize {
        /// Which team: 1 or 2.
        team: usize,
        /// The size given.
        size: usize,
    },
    /// The list is not as long as both teams together.
    #[error(
        "the team sizes add up to {expected} members, but the list has {found}; \
         put commas between members and a space between two types"
    )]
    #[non_exhaustive]
    Count {
        /// The sum of the two sizes.
        expected: usize,
        /// The length of the list.
        found: usize,
    },
    /// One member could not be read.
    #[error("member {place} of the list: {problem}")]
    #[non_exhaustive]
    Member {
        /// Its place in the list, from 1.
        place: usize,
        /// What is wrong with it.
        problem: NameError,
    },
}

/// The strengths of two teams against each other, on the game's type chart.
///
/// `list` holds members separated by commas: the first `n1` are team one and the other `n2` team two.
/// A member is one or two types in any letter case, with a space or a slash between them,
/// or the name of a species or of one of the game's creatures.
///
/// ```
/// use arena::matchup::Verdict;
///
/// let list = "Psychic Dark,Fire,Ghost Ice,Fairy Electric,Normal Steel,Ghost,Poison Fire,Dark Bug";
/// let outcome = arena::attack(2, 6, list)?;
/// assert_eq!(outcome.to_string(), r#"(17.0,16.0,"ME")"#);
/// assert_eq!(outcome.mine.value(), 17.0);
/// assert_eq!(outcome.verdict(), Verdict::Me);
/// # Ok::<(), arena::matchup::ListError>(())
/// ```
///
/// # Errors
///
/// If a team's size is outside 1 to 6, the list's length is not `n1 + n2`, or a member is unknown
/// or has three types.
pub fn attack(n1: usize, n2: usize, list: &str) -> Result<Outcome, ListError> {
    let catalogue = Catalogue::builtin();
    compare_list(&Dex::new(Table::from(catalogue.chart()), catalogue.creatures()), n1, n2, list)
}

/// [`attack`], with the chart and creatures of `dex`.
pub fn compare_list(dex: &Dex, n1: usize, n2: usize, list: &str) -> Result<Outcome, ListError> {
    let [mine, foe] = read_list(dex, [n1, n2], list)?
        .map(|team| team.iter().map(|member| member.kinds).collect::<Vec<_>>());
    Ok(dex.table().outcome(&mine, &foe))
}

/// Both teams of a list.
pub fn read_list(
    dex: &Dex,
    [n1, n2]: [usize; 2],
    list: &str,
) -> Result<[Vec<Member>; 2], ListError> {
    for (team, size) in [(1, n1), (2, n2)] {
        if !(1..=MAX_TEAM).contains(&size) {
            return Err(ListError::TeamSize { team, size });
        }
    }
    let (expected, found) = (n1 + n2, split_members(list).count());
    if found != expected {
        return Err(ListError::Count { expected, found });
    }
    let members = split_members(list).zip(1..).map(|(text, place)| {
        let head = Head::read(text);
        let name = if head.item.is_some() && !dex.knows(text) { head.name } else { text };
        dex.member(name).map_err(|problem| ListError::Member { place, problem })
    });
    let mut mine = members.collect::<Result<Vec<_>, _>>()?;
    let foe = mine.split_off(n1);
    Ok([mine, foe])
}
