//! Teams out of text: plain lists, and the exports and backups of Pokémon Showdown.

use super::dex::quote;
use super::showdown::{self, Head};
use super::spelling::is_invisible;
use super::{Dex, Member, NameError};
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
}

impl Sheet {
    /// The team, if it has one to six members and all are known.
    pub fn team(&self, dex: &Dex) -> Result<Vec<Member>, TeamError> {
        // Names come before the count, as a stray line is the likeliest cause of a seventh member.
        let members = self.entries.iter().take(MAX_LOOKED_UP).zip(1..).map(|(entry, place)| {
            let line = entry.line;
            dex.member(&entry.name).map_err(|problem| TeamError::Member { line, place, problem })
        });
        let members = members.collect::<Result<_, _>>()?;
        match self.entries.len() {
            0 => Err(TeamError::Empty),
            1..=MAX_TEAM => Ok(members),
            count => Err(TeamError::TooLarge(count)),
        }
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
        Self { title: shown(header.title), format: shown(header.format), entries: Vec::new() }
    }
}

/// Every team in `text` that has members. Text that is not understood becomes a member's name,
/// so that it is refused when looked up, and a bad team does not spoil the rest of a backup.
pub fn read_sheets(dex: &Dex, text: &str) -> Vec<Sheet> {
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(str::trim).collect();
    let mut reader = Reader { dex, finished: Vec::new(), sheet: Sheet::default(), line: 0 };
    for (index, &line) in lines.iter().enumerate() {
        reader.line = index + 1;
        if !line.is_empty() && !line.starts_with("```") {
            let follows_gap = index == 0 || lines[index - 1].is_empty();
            let next = lines[index + 1..].iter().find(|line| !line.is_empty());
            reader.read(line, follows_gap, next.is_some_and(|next| showdown::is_detail(next)));
        }
    }
    reader.start(Sheet::default());
    reader.finished
}

/// The members of a plain list.
pub(super) fn split_members(list: &str) -> impl Iterator<Item = &str> {
    let is_blank = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let parts = list.split(is_separator).map(move |part| part.trim_matches(is_blank));
    parts.filter(|part| !part.is_empty())
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\n' | '\r' | '，' | '、')
}

struct Reader<'a> {
    dex: &'a Dex,
    finished: Vec<Sheet>,
    sheet: Sheet,
    line: usize,
}

impl Reader<'_> {
    fn read(&mut self, line: &str, follows_gap: bool, has_details: bool) {
        if let Some(header) = showdown::header(line) {
            self.start(Sheet::headed(header));
        } else if let Some((header, species)) = showdown::packed(line) {
            self.start(header.map(Sheet::headed).unwrap_or_default());
            species.into_iter().for_each(|name| self.push(name));
        } else if self.is_detail(line, follows_gap) {
            // Moves, abilities and the like do not change a member's types.
        } else if self.is_one_member(line, has_details) {
            self.push(self.species_in(line));
        } else {
            split_members(line).for_each(|part| self.push(self.species_in(part)));
        }
    }

    fn is_detail(&self, line: &str, follows_gap: bool) -> bool {
        // A nickname can look like a detail, but only where a set begins.
        let begins_set = || follows_gap && self.nicknamed(&Head::read(line)).is_some();
        !self.sheet.entries.is_empty()
            && showdown::is_detail(line)
            && (showdown::is_ability(line) || !begins_set())
    }

    /// Whether any commas in the line belong to a name or a nickname.
    fn is_one_member(&self, line: &str, has_details: bool) -> bool {
        let head = Head::read(line);
        let is_set = match head.item {
            Some(item) if item.contains(is_separator) => false,
            Some(_) => has_details || line.matches('@').count() == 1,
            None => has_details,
        };
        (is_set && head.bracketed.is_some()) || (head.item.is_none() && self.knows(line))
    }

    fn knows(&self, name: &str) -> bool {
        self.sheet.entries.len() < MAX_LOOKED_UP && self.dex.named(name).is_some()
    }

    fn nicknamed<'a>(&self, head: &Head<'a>) -> Option<&'a str> {
        head.bracketed.filter(|name| self.knows(name))
    }

    /// Brackets hold the species after a nickname, or the form after a species.
    fn species_in<'a>(&self, text: &'a str) -> &'a str {
        let head = Head::read(text);
        if head.bracketed.is_none() && head.item.is_none() {
            return head.name;
        }
        let is_known = |name: &&str| self.knows(name);
        // One of a pack's creatures may have an @ in its name.
        let as_written = Some(text).filter(|_| head.item.is_some()).filter(is_known);
        if let Some(species) = self.nicknamed(&head).or(as_written) {
            return species;
        }
        let starts_as_species = head.name.split('(').next().filter(is_known).is_some();
        let has_form = is_known(&head.name) || (starts_as_species && head.item.is_none());
        head.bracketed.filter(|_| !has_form).unwrap_or(head.name)
    }

    fn push(&mut self, name: &str) {
        self.sheet.entries.push(WrittenMember { line: self.line, name: name.to_owned() });
    }

    fn start(&mut self, next: Sheet) {
        let sheet = std::mem::replace(&mut self.sheet, next);
        if !sheet.entries.is_empty() {
            self.finished.push(sheet);
        }
    }
}
