//! Teams out of text: lists, Showdown's exports and backups, JSON and tables.

mod detail;
mod json;
mod line;
mod packed;
mod reader;
mod table;
mod unknown;
mod written;

use super::dex::quote;
use super::showdown;
use super::spelling::{is_invisible, without_fences};
use super::{Dex, Generation, Member, MoveError, NameError, Set};
use crate::model::limits::MAX_TEAM;

/// The most text that is read as teams: room for a backup of some thousands.
pub const MAX_TEAM_BYTES: usize = 4 << 20;

/// The most names of one team that are looked up, so that a large wrong file is refused quickly.
const MAX_LOOKED_UP: usize = 2 * MAX_TEAM;

/// One team as it was written, before its names are looked up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The name that a backup gives it, safe to print.
    pub title: Option<String>,
    /// Its format in a backup, such as `gen9ou`, safe to print.
    pub format: Option<String>,
    /// Its members.
    pub entries: Vec<WrittenMember>,
}

/// One member as it was written, without nickname, gender or item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMember {
    /// The line that it is on, from 1.
    pub line: usize,
    /// A name for [`Dex::member`].
    pub name: String,
    pub set: Set,
}

/// Why a sheet is no team.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TeamError {
    /// It has no members.
    #[error("the team is empty; give 1 to {MAX_TEAM} members, as in \"Garchomp, Fire Water\"")]
    Empty,
    /// It has more than six members.
    #[error("the team has {0} members, but a team has 1 to {MAX_TEAM}; remove some")]
    TooLarge(usize),
    /// One member could not be read.
    #[error("line {line}, member {place}: {problem}")]
    Member {
        /// The line that it is on, from 1.
        line: usize,
        /// Its place in the team, from 1.
        place: usize,
        /// What is wrong with it.
        problem: NameError,
    },
    /// One of a member's moves could not be read, or its stated types are not its own.
    #[error("line {}, member {place}: {problem}", .problem.line)]
    Move { place: usize, problem: MoveError },
    /// It starts as JSON, and is none.
    #[error("the JSON cannot be read: {0}")]
    Json(String),
    /// It is only the address of a team.
    #[error("a link is never opened; copy the text of the team from its page")]
    Link,
}

impl WrittenMember {
    pub fn new(line: usize, name: &str) -> Self {
        Self { line, name: name.to_owned(), set: Set::default() }
    }
}

impl Sheet {
    /// The team, if it has one to six members and all are known.
    pub fn team(&self, dex: &Dex) -> Result<Vec<Member>, TeamError> {
        // Names come before the count, as a stray line is the likeliest cause of a seventh member.
        let members = self.entries.iter().take(MAX_LOOKED_UP).zip(1..).map(|(entry, place)| {
            let line = entry.line;
            let member = dex.member(&entry.name);
            let member = member.map_err(|problem| TeamError::Member { line, place, problem })?;
            dex.equip(member, &entry.set).map_err(|problem| TeamError::Move { place, problem })
        });
        let members = members.collect::<Result<_, _>>()?;
        match self.entries.len() {
            0 => Err(TeamError::Empty),
            1..=MAX_TEAM => Ok(members),
            count => Err(TeamError::TooLarge(count)),
        }
    }

    /// The generation that its format names.
    pub fn generation(&self) -> Option<Generation> {
        Generation::of_format(self.format.as_ref()?)
    }

    /// Whether any member has moves or an ability.
    pub fn has_sets(&self) -> bool {
        self.entries.iter().any(|entry| entry.set.is_given())
    }

    /// What a list of teams calls it: `[gen9ou] Rain`, or `(untitled)`.
    pub fn label(&self) -> String {
        let title = self.title.as_deref().unwrap_or("(untitled)");
        self.format.as_ref().map_or_else(|| title.into(), |format| format!("[{format}] {title}"))
    }

    /// Its first members as they were written, safe to print.
    pub fn summary(&self) -> String {
        let names: Vec<_> = self.entries.iter().take(MAX_TEAM).map(|it| quote(&it.name)).collect();
        names.join(", ") + if self.entries.len() > MAX_TEAM { ", ..." } else { "" }
    }

    fn headed(header: showdown::Header) -> Self {
        let shown = |text: &str| Some(quote(text.trim())).filter(|text| !text.is_empty());
        let named = || header.title.split([' ', '[', ']', '(', ')', '/']).find(|it| is_format(it));
        let format = shown(header.format).or_else(|| shown(named()?));
        Self { title: shown(header.title), format, entries: Vec::new() }
    }

    /// Takes a format that is given apart from a header, unless it is only a tier such as `OU`.
    fn take_format(&mut self, format: &str) {
        if Generation::of_format(format).is_some() {
            self.format = Some(quote(format));
        }
    }
}

/// Every team in `text` that has members. Text that is not understood becomes a member's name,
/// so that it is refused when looked up, and a bad team does not spoil the rest of a backup.
pub fn read_sheets(dex: &Dex, text: &str) -> Result<Vec<Sheet>, TeamError> {
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    let text = without_fences(&text.replace(['\r', '\u{2028}', '\u{2029}'], "\n"));
    let by_lines = || {
        // A string out of a program, or a shell's argument, has its line breaks spelt out.
        let is_escaped = text.trim().lines().count() == 1;
        let text = if is_escaped { &text.replace("\\r", "").replace("\\n", "\n") } else { &text };
        Ok(table::read(dex, text).unwrap_or_else(|| reader::read(dex, text)))
    };
    match json::read(dex, &text).unwrap_or_else(by_lines)? {
        none if none.is_empty() && text.contains("://") => Err(TeamError::Link),
        none if none.is_empty() => Err(TeamError::Empty),
        sheets => Ok(sheets),
    }
}

/// The members of a plain list.
pub(super) fn split_members(list: &str) -> impl Iterator<Item = &str> {
    let is_blank = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let parts = list.split(is_separator).map(move |part| part.trim_matches(is_blank));
    parts.filter(|part| !part.is_empty())
}

/// Whether the word is a whole format, such as `gen4ou`. `Gen1` may only tell where species are from.
fn is_format(word: &str) -> bool {
    word.len() > "gen1".len()
        && word.chars().all(|it| it.is_ascii_alphanumeric())
        && Generation::of_format(word).is_some()
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\n' | '\r' | '，' | '、')
}
