//! A team as short text, in the manner of Pokémon Showdown's.

use std::fmt;

use super::named::{NamedBuild, NamedTeam};
use super::reader::{Reader, SEPARATORS};
use crate::content::{Build, Catalogue};

/// The most text that is read as one team.
pub const MAX_TEXT_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextTeam {
    /// The name in its heading.
    pub name: Option<String>,
    pub team: Vec<Build>,
}

/// What is wrong with a text, and at which lines, counted from 1. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongText(pub Vec<(usize, String)>);

impl fmt::Display for WrongText {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines = self.0.iter().map(|(line, cause)| format!("line {line}: {cause}"));
        out.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

pub fn read_text(catalogue: &Catalogue, text: &str) -> Result<TextTeam, WrongText> {
    if text.len() > MAX_TEXT_BYTES {
        let cause = format!("the text is longer than the limit of {} KiB", MAX_TEXT_BYTES >> 10);
        return Err(WrongText(vec![(1, cause + "; give one team")]));
    }
    Reader::new(catalogue).read(text.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}']))
}

/// A team with no name has no heading.
pub fn write_text(team: &NamedTeam) -> String {
    let members = team.members.iter().map(|member| head(member) + &attack_lines(member));
    heading(team).into_iter().chain(members).collect::<Vec<_>>().join("\n")
}

/// With three lines for a member, so that a full team fits a small window.
pub fn write_short_text(team: &NamedTeam) -> String {
    let members = team.members.iter().map(|member| {
        let can_list = member.attacks.iter().all(|attack| !attack.contains(SEPARATORS));
        let list = format!("Attacks: {}\n", member.attacks.join(", "));
        head(member) + &if can_list { list } else { attack_lines(member) }
    });
    heading(team).into_iter().chain(members).collect()
}

fn heading(team: &NamedTeam) -> Option<String> {
    (!team.name.is_empty()).then(|| format!("=== {} ===\n", team.name))
}

fn head(member: &NamedBuild) -> String {
    let item = member.item.as_ref().map(|item| format!(" @ {item}")).unwrap_or_default();
    let ability = member.ability.as_ref().map(|it| format!("Ability: {it}\n")).unwrap_or_default();
    format!("{}{item}\n{ability}", member.creature)
}

fn attack_lines(member: &NamedBuild) -> String {
    member.attacks.iter().map(|attack| format!("- {attack}\n")).collect()
}
