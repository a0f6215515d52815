//! Sorts the lines of a team's text into members. Blank lines and bullets get lost or added on the
//! way through chats and editors, so a line is known by what it names.

mod guess;

use std::collections::HashMap;

use super::named::{self, NamedBuild, NamedTeam, Part, find_creature, quote, tidy};
use super::text::{TextTeam, WrongText};
use crate::content::Catalogue;
use crate::matchup::showdown;
use crate::model::limits::{MAX_ATTACKS, MAX_TEAM};
use crate::text::{fold_case, is_unsafe, suggest};

/// Reading stops after this many wrong lines, so that a wrong file is refused briefly.
const MOST_FAULTS: usize = 6;
/// Nor are more lines than this looked up, blank ones aside.
const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 1000;
const BULLETS: &str = "-‐‑‒–—―−~*+•◦‣⁃∙·●○▪■►▸→>\u{f0b7}";
pub(super) const SEPARATORS: [char; 4] = [',', ';', '/', '、'];

pub(super) struct Reader<'a> {
    catalogue: &'a Catalogue,
    name: Option<String>,
    members: Vec<NamedBuild>,
    /// The last member's place in the catalogue, if it has one.
    place: Option<usize>,
    line: usize,
    lines: HashMap<(usize, Part), usize>,
    faults: Vec<(usize, String)>,
    is_stopped: bool,
}

impl<'a> Reader<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let (name, members, place, line, lines, faults, is_stopped) = Default::default();
        Self { catalogue, name, members, place, line, lines, faults, is_stopped }
    }

    pub fn read<'t>(mut self, lines: impl Iterator<Item = &'t str>) -> Result<TextTeam, WrongText> {
        let filled = (1..).zip(lines).filter(|(_, line)| !tidy(line).is_empty());
        for (count, (number, line)) in filled.enumerate() {
            self.line = number;
            match count {
                _ if self.is_stopped || self.faults.len() >= MOST_FAULTS => break,
                MOST_LINES => self.stop(format!("a team has at most {MOST_LINES} lines")),
                _ if line.trim().chars().count() > LONGEST_LINE => {
                    self.stop(format!("a line has at most {LONGEST_LINE} characters"));
                }
                _ => self.take_line(line),
            }
        }
        let found = named::find(self.catalogue, &self.members);
        let line_of = |member, part| self.lines.get(&(member, part)).copied().unwrap_or(1);
        self.faults
            .extend(found.faults.into_iter().map(|it| (line_of(it.member, it.part), it.cause)));
        if self.members.is_empty() && self.faults.is_empty() {
            let cause =
                format!("there is no team here; name 1 to {MAX_TEAM} creatures, one a line");
            self.faults.push((1, cause));
        }
        self.faults.sort_by_key(|&(line, _)| line);
        self.faults.truncate(MOST_FAULTS);
        match self.faults.is_empty() {
            true => Ok(TextTeam { name: self.name, team: found.team }),
            false => Err(WrongText(self.faults)),
        }
    }

    fn take_line(&mut self, raw: &str) {
        let whole = tidy(raw);
        // A pack's names may look like anything else, so what is written exactly comes first.
        if let Some((creature, item)) = self.exact_head(&whole) {
            return self.add_member(creature, item);
        }
        if let Some(header) = showdown::header(raw.trim()).or(showdown::header(unquoted(&whole))) {
            return self.take_heading(header.title);
        }
        let line = unquoted(&whole);
        let bare = without_bullet(line);
        let is_bulleted = bare.len() < line.len();
        let is_remark = ["#", "//"].iter().any(|start| line.starts_with(start));
        let is_rule = line.chars().all(|it| BULLETS.contains(it) || "=_ ".contains(it));
        let is_language = ["```", "~~~"].iter().any(|fence| whole.starts_with(fence))
            && bare.chars().all(|letter| letter.is_ascii_alphanumeric())
            && !self.resembles_creature(bare);
        let written = whole.strip_prefix("- ").filter(|name| self.is_attack(name));
        if let Some(attack) = written {
            self.add_attack(attack);
        } else if is_remark || is_rule || is_language || self.take_detail(bare, is_bulleted) {
            // Nothing more comes of the line.
        } else if self.is_attack(bare) || is_bulleted && self.expects_attack(bare) {
            self.add_attack(bare);
        } else {
            self.take_creatures(bare);
        }
    }

    fn take_heading(&mut self, title: &str) {
        if !self.members.is_empty() {
            return self.stop("a second team begins here; give one team at a time".into());
        }
        let safe = title.trim_matches(['=', ' ']).chars().filter(|&letter| !is_unsafe(letter));
        let name: String = safe.take(NamedTeam::LONGEST_NAME).collect();
        self.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    }

    /// Takes an ability, an item or a list of attacks, or passes over what means nothing here.
    fn take_detail(&mut self, line: &str, is_bulleted: bool) -> bool {
        let (before, item) = line.split_once('@').map_or((line, None), |(a, b)| (a, Some(b)));
        let bracketed = before.trim_end().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let (label, value) = line.split_once(':').unwrap_or_default();
        match fold_case(label.trim_matches(['*', '_'])).as_str() {
            "ability" | "trait" => self.set(Part::Ability, value),
            "item" | "held item" => self.set(Part::Item, value),
            "moves" | "attacks" => parts(value).for_each(|attack| self.add_attack(attack)),
            _ if bracketed.is_some() || before.is_empty() => {
                bracketed.into_iter().for_each(|ability| self.set(Part::Ability, ability));
                item.into_iter().for_each(|item| self.set(Part::Item, item));
            }
            _ if self.is_attack(line) || self.creature_in(line).is_some() => return false,
            "" => return !is_bulleted && showdown::is_detail(line),
            _ if showdown::is_detail(line) => {}
            label => {
                let meant = suggest(label, ["Ability", "Item"]);
                let remedy =
                    meant.map_or("remove it".into(), |it| format!("did you mean \"{it}:\"?"));
                self.fault(format!("{} means nothing in a team; {remedy}", quote(line)));
            }
        }
        true
    }

    /// One creature, or a list of them. A nickname may hold commas too.
    fn take_creatures(&mut self, line: &str) {
        let list: Vec<_> = parts(line).flat_map(|part| self.names_in(part)).collect();
        let is_list = self.creature_in(line).is_none()
            || list.iter().filter(|part| self.resembles_creature(part)).count() > 1;
        for text in if is_list && !list.is_empty() { list } else { vec![line] } {
            let (creature, item) = self.exact_head(text).unwrap_or_else(|| self.head(text));
            match self.remedy_for(creature) {
                Some(remedy) => self.fault(format!("{} is no creature; {remedy}", quote(text))),
                None => self.add_member(creature, item),
            }
        }
    }

    fn add_member(&mut self, creature: &str, item: Option<&str>) {
        if self.members.len() == MAX_TEAM {
            let cause = format!("a team has at most {MAX_TEAM} creatures");
            return self.stop(format!("{} is one too many, as {cause}", quote(creature.trim())));
        }
        self.lines.insert((self.members.len(), Part::Creature), self.line);
        self.members.push(NamedBuild::standard(creature.trim()));
        self.place = find_creature(self.catalogue, creature);
        item.into_iter().for_each(|item| self.set(Part::Item, item));
    }

    fn add_attack(&mut self, name: &str) {
        let count = self.members.last().map_or(0, |member| member.attacks.len());
        // One too many is a fault already.
        if count <= MAX_ATTACKS {
            self.set(Part::Attack(count), name);
        }
    }

    fn set(&mut self, part: Part, name: &str) {
        let (name, number) = (name.trim().to_owned(), self.members.len().saturating_sub(1));
        let Some(member) = self.members.last_mut() else {
            return self
                .fault(format!("{} comes before any creature; name one first", quote(&name)));
        };
        let (slot, noun) = match part {
            _ if name.is_empty() => return,
            Part::Ability => (&mut member.ability, "an ability"),
            Part::Item => (&mut member.item, "an item"),
            Part::Creature | Part::Attack(_) => {
                self.lines.insert((number, part), self.line);
                return member.attacks.push(name);
            }
        };
        if slot.is_some() {
            let owner = quote(&member.creature);
            return self.fault(format!("{owner} has {noun} already; remove one of the two"));
        }
        *slot = Some(name);
        self.lines.insert((number, part), self.line);
    }

    fn fault(&mut self, cause: String) {
        self.faults.push((self.line, cause));
    }

    fn stop(&mut self, cause: String) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.fault(cause);
        }
    }
}

/// Without the marks of quoted mail and of code.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ']).trim_matches(['`', '"', ' '])
}

/// Without a leading dash, dot or number.
fn without_bullet(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let numbered = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits != line);
    numbered.unwrap_or(line).trim_start_matches(|it| BULLETS.contains(it) || it == ' ')
}

fn parts(list: &str) -> impl Iterator<Item = &str> {
    list.split(SEPARATORS).map(str::trim).filter(|part| !part.is_empty())
}
