//! Teams written line by line: lists, Showdown's exports and backups, and what people make of them.
//!
//! A line is passed over only where it cannot be a member. Any other that is not understood
//! becomes a member's name, so that it is refused when looked up.

use std::collections::HashSet;

use super::detail::{Label, is_ability, is_among, is_role, labelled, shape, split_moves};
use super::line::{Line, Marker, lines};
use super::{
    MAX_LOOKED_UP, Sheet, WrittenMember, is_format, is_separator, packed, split_members, unknown,
    written,
};
use crate::matchup::names::{ABILITIES, MOVES};
use crate::matchup::showdown::{self, Head, Header};
use crate::matchup::spelling::{key, words};
use crate::matchup::{Dex, Generation};

const TEAM_WORDS: [&str; 7] = ["team", "teams", "party", "squad", "roster", "lineup", "pokemon"];

pub(super) fn read(dex: &Dex, text: &str) -> Vec<Sheet> {
    let mut lines = lines(text);
    let is_species =
        |line: &Line| matches!(shape(&line.text), Some((Label::Species, it)) if !it.is_empty());
    let has_species_labels = lines.iter().any(is_species);
    if has_species_labels {
        // In a block of labelled lines, the species need not come first.
        for block in lines.chunk_by_mut(|_, next| next.gap == 0) {
            let is_labelled = |line: &&Line| shape(&line.text).is_some();
            let labelled = block.iter().take_while(is_labelled).position(is_species);
            if let Some(at @ 1..) = labelled {
                block[..=at].rotate_right(1);
                // The gap stays above the block.
                block[0].gap = std::mem::take(&mut block[1].gap);
            }
        }
    }
    let spacing = lines.iter().map(|line| line.gap).min().unwrap_or(0);
    let (sheets, last) = (vec![], Last::default());
    let mut reader = Reader { dex, sheets, sheet: Sheet::default(), last, spacing };
    let mut following = lines.iter().skip(1);
    for block in lines.chunk_by(|_, next| next.gap <= spacing) {
        let shapes = || block.iter().filter_map(|line| shape(&line.text));
        let own = block.iter().filter(|line| has_species_labels && is_species(line));
        let own: HashSet<_> = own.filter_map(|line| Some(key(shape(&line.text)?.1))).collect();
        // Empty lines part members, unless they also part the lines of a set.
        let is_set = !own.is_empty() && (spacing == 0 || shapes().any(|it| it.0.is_of_set()));
        let is_nickname = |name| is_set || own.contains(&key(name)) || !dex.is_species(name);
        for line in block {
            let shape = shape(&line.text).map(|(label, value)| match label {
                // The name is then a nickname, or the team's.
                Label::Name if has_species_labels && is_nickname(value) => (Label::Remark, value),
                Label::HiddenPower if line.marker.is_some() => (Label::Move, line.text.as_str()),
                _ => (label, value),
            });
            reader.read(line, shape, following.next());
        }
    }
    reader.start(Sheet::default());
    reader.sheets
}

struct Reader<'a> {
    dex: &'a Dex,
    sheets: Vec<Sheet>,
    sheet: Sheet,
    last: Last,

    /// The fewest empty lines between two lines, as some programs double every line's end.
    spacing: usize,
}

/// How the latest member was written.
#[derive(Default)]
struct Last {
    marker: Option<Marker>,
    is_aside: bool,
    is_packed: bool,
    /// Whether it came after a label of the writer's own, as in `Lead: Garchomp`.
    has_role: bool,
    has_details: bool,
    /// The marker of its moves, once it has one.
    move_marker: Option<Option<Marker>>,
}

impl Reader<'_> {
    fn read<'a>(&mut self, line: &'a Line, shape: Option<(Label, &'a str)>, next: Option<&Line>) {
        if let Some(header) = header(line) {
            self.start(Sheet::headed(header));
        } else if let Some((header, entries)) =
            packed::read(line.raw, line.number, self.last.is_packed)
        {
            // A header on a line of its own is that of the packed team below it.
            if header.is_some() || !self.sheet.entries.is_empty() {
                self.start(header.map(Sheet::headed).unwrap_or_default());
            }
            self.sheet.entries = entries;
            self.last = Last { is_packed: true, ..Last::default() };
        } else if self.dex.is_creature(line.raw) {
            self.push(line, vec![WrittenMember::new(line.number, line.raw)]);
        } else if shape.is_none() && next.is_some_and(|next| self.is_starring_title(line, next)) {
            self.title(&line.text);
        } else if self.is_nicknamed(line, shape) {
            self.read_members(line, &line.text, next);
        } else if let Some((label, value)) = shape.or_else(|| self.unlabelled(line, next)) {
            self.read_labelled(line, label, value, next);
        } else if self.sheet.entries.len() >= MAX_LOOKED_UP {
            // The team is refused already, and its members are only counted.
            let names = split_members(&line.text).map(|name| WrittenMember::new(line.number, name));
            self.push(line, names.collect());
        } else if !self.read_heading(line, next) {
            self.read_role(line, next);
        }
    }

    /// Whether the line is a heading such as `My team (Lapras)`. With any part of a set, it is a member.
    fn is_starring_title(&self, line: &Line, next: &Line) -> bool {
        let (head, is_first) = (Head::read(&line.text), self.sheet.entries.is_empty());
        let is_bare = head.name == line.text && line.marker.is_none();
        let Some(star) = head.bracketed.filter(|_| is_bare) else { return false };
        let before = words(head.name.rsplit_once('(').unwrap_or_default().0);
        let last_word = before.iter().rfind(|word| !word.chars().all(char::is_numeric));
        let is_named = last_word.is_some_and(|word| TEAM_WORDS.contains(&word.as_str()));
        let stands_out = next.marker.is_some() || (line.is_aside && !next.is_aside);
        let is_above_team = || match shape(&next.text) {
            Some((label, _)) => matches!(label, Label::Species | Label::Format),
            None => MOVES.find(&next.text).is_none() && self.is_member(&next.text),
        };
        (if is_first { is_named || stands_out } else { is_named && line.gap > self.spacing })
            && self.dex.is_species(star)
            && is_above_team()
    }

    /// Whether the line starts a set as `Nickname (Species)`, whatever the nickname looks like.
    fn is_nicknamed(&self, line: &Line, shape: Option<(Label, &str)>) -> bool {
        let head = Head::read(&line.text);
        let Some(inner) = head.bracketed.filter(|_| self.sheet.entries.len() < MAX_LOOKED_UP)
        else {
            return false;
        };
        // `As One (Glastrier)` is an ability.
        if matches!(shape, Some((Label::Ability, value)) if is_ability(value)) {
            return false;
        }
        let is_move = || line.marker.is_some() && MOVES.find(&line.text).is_some();
        if !self.dex.is_species(inner) {
            // A short or misspelt name, which must not be lost among the details of the set above.
            let is_apart = line.gap > self.spacing || head.item.is_some();
            let is_detail = shape.map_or(line.marker.is_some(), |(label, _)| label.is_of_set());
            return is_apart && is_detail && !is_move() && !inner.contains('+');
        }
        let begins = line.gap > 0 || head.item.is_some() || self.sheet.entries.is_empty();
        match shape {
            Some((Label::Ability, value)) => begins || ABILITIES.find(value).is_none(),
            Some((Label::Species | Label::Name, _)) => false,
            Some(_) => begins,
            None => begins || !is_move(),
        }
    }

    fn read_labelled(&mut self, line: &Line, label: Label, value: &str, next: Option<&Line>) {
        match (label, self.sheet.entries.last_mut()) {
            (Label::Species | Label::Name, _) if value.is_empty() => {}
            (Label::Species | Label::Name, _) => self.read_members(line, value, next),
            (Label::Format, _) => self.sheet.take_format(value),
            (Label::Remark, _) => {}
            (_, None) => self.read_members(line, &line.text, next),
            (_, Some(member)) => {
                member.take(label, value, line.number);
                self.last.has_details = true;
                if label == Label::Move {
                    self.last.move_marker = Some(line.marker);
                }
            }
        }
    }

    /// What a line of no telling shape says about the latest member, if it is no member itself.
    fn unlabelled<'a>(&self, line: &'a Line, next: Option<&Line>) -> Option<(Label, &'a str)> {
        let (text, dex) = (line.text.as_str(), self.dex);
        let member = self.sheet.entries.last().filter(|_| !text.contains('@'))?;
        if let Some((label, value)) = labelled(text).filter(|_| MOVES.find(text).is_none()) {
            let is_of_set = match key(label).trim_end_matches(char::is_numeric) {
                "type" => return dex.are_types(value).then_some((Label::Types, value)),
                "attack" if MOVES.find(value).is_some() => return Some((Label::Move, value)),
                _ if is_role(label) && self.is_member(value) => false,
                _ => {
                    line.gap <= self.spacing
                        && !(value.is_empty() || self.last.has_role || dex.named(label).is_some())
                        && (self.last.has_details || !dex.knows(Head::read(value).name))
                        && split_members(value).nth(1).is_none_or(|it| dex.named(it).is_none())
                }
            };
            return is_of_set.then(|| unknown::read(dex, &member.name, label, value))?;
        }
        if self.is_row_of_moves(line) {
            return Some((Label::Moves, text));
        }
        if self.is_move(line, next) {
            return Some((Label::Move, text));
        }
        (is_ability(text) && !dex.knows(text)).then_some((Label::Ability, text))
    }

    /// Slashes give a choice of moves after a marker, or between only two.
    fn is_row_of_moves(&self, line: &Line) -> bool {
        let moves = || split_moves(&line.text);
        let is_choice = line.text.contains('/') && (line.marker.is_some() || moves().count() < 3);
        !is_choice
            && moves().count() > 1
            && moves().all(|it| MOVES.exactly(it).is_some())
            && !moves().all(|it| self.dex.knows(it))
            && !moves().any(|it| self.dex.is_species(it))
    }

    /// A dash may mark a move or a member, and Psychic may be either.
    fn is_move(&self, line: &Line, next: Option<&Line>) -> bool {
        let is_known = MOVES.find(&line.text).is_some() || self.dex.own_move(&line.text).is_some();
        if line.marker.is_some() && !Marker::is_like(line.marker, self.last.marker) {
            let name = Head::read(&line.text).name;
            let is_first = !self.last.has_details && self.dex.named(name).is_some();
            return is_known || !(is_ability(name) || self.dex.is_species(name) || is_first);
        }
        let is_among_moves = match self.last.move_marker {
            Some(marker) => Marker::is_like(marker, line.marker),
            None => {
                self.last.has_details
                    || next.is_some_and(|next| {
                        Marker::is_like(next.marker, line.marker) && self.is_surely_move(next)
                    })
            }
        };
        let is_member =
            || self.dex.knows(&line.text) && !(is_among_moves && line.gap <= self.spacing);
        // `Surf / Lapras` is no choice of moves.
        is_known && !is_member() && !line.text.contains(is_separator)
    }

    fn is_surely_move(&self, line: &Line) -> bool {
        MOVES.find(&line.text).is_some() && !self.dex.knows(&line.text)
    }

    fn is_detail(&self, line: &Line) -> bool {
        shape(&line.text).is_some_and(|(label, _)| label.is_of_set()) || self.is_surely_move(line)
    }

    /// Takes a heading or a comment. A misspelt species with a set below it is neither.
    fn read_heading(&mut self, line: &Line, next: Option<&Line>) -> bool {
        let (dex, title) = (self.dex, line.text.trim_end_matches(':'));
        let next_name = next.map_or("", |next| Head::read(&next.text).name);
        if line.marker.is_some() || title.contains('@') || next.is_some_and(|it| self.is_detail(it))
        {
            return false;
        }
        if names_a_part(&line.text) && !dex.knows(title) {
            return true;
        }
        if dex.is_species(Head::read(title).name) {
            return line.is_aside && title == next_name;
        }
        let has_colon = title.len() < line.text.len();
        let is_list =
            split_members(title).take(MAX_LOOKED_UP).any(|it| it != title && dex.knows(it));
        let opens_list = self.sheet.entries.is_empty()
            && next.is_some_and(|next| next.marker.is_some())
            && (dex.is_species(next_name) || !dex.knows(title))
            && (MOVES.exactly(next_name).is_none() || names_a_team(title));
        let is_heading = match labelled(title) {
            Some((label, value)) if is_among(&key(label), "gen generation") => {
                // Below a member, it tells when that species came.
                if self.sheet.entries.is_empty() {
                    self.sheet.take_format(&format!("gen{value}"));
                }
                return true;
            }
            Some((label, name)) if is_among(&key(label), "team teamname") => {
                let is_name = !is_list && !self.is_member(name);
                if is_name {
                    self.title(name);
                }
                return is_name;
            }
            _ if has_colon && !dex.knows(title) => true,
            None if !is_list => {
                opens_list && self.is_member(next_name) || names_a_team(title) && !dex.knows(title)
            }
            Some((_, value)) => !self.is_member(value) && opens_list && self.is_member(next_name),
            None => false,
        };
        if is_heading {
            self.title(title);
        }
        is_heading || (line.is_aside && !self.last.is_aside && !dex.knows(title))
    }

    /// Whether the text starts with a member.
    fn is_member(&self, text: &str) -> bool {
        let first = split_members(text).next().unwrap_or_default();
        written::members(self.dex, first, 0, false).iter().any(|it| self.dex.knows(&it.name))
    }

    /// Reads members, which may follow their role or their team's name: `Lead: Garchomp`.
    fn read_role(&mut self, line: &Line, next: Option<&Line>) {
        let role = labelled(&line.text).filter(|&(label, value)| {
            (self.sheet.entries.is_empty() || self.last.has_role || is_role(label))
                && self.dex.named(label).is_none()
                && !self.dex.knows(&line.text)
                && self.is_member(value)
        });
        if let Some((label, value)) = role
            && (names_a_team(label) || split_members(value).count() > 1)
        {
            self.title(label);
        }
        self.read_members(line, role.map_or(&line.text, |(_, value)| value), next);
        self.last.has_role = role.is_some();
    }

    fn read_members(&mut self, line: &Line, text: &str, next: Option<&Line>) {
        let has_details = next.is_some_and(|next| {
            self.is_detail(next) || (next.marker.is_some() && line.marker.is_none())
        });
        self.push(line, written::members(self.dex, text, line.number, has_details));
    }

    fn push(&mut self, line: &Line, members: Vec<WrittenMember>) {
        self.sheet.entries.extend(members);
        self.last = Last { marker: line.marker, is_aside: line.is_aside, ..Last::default() };
    }

    /// Starts a team under a heading. One that follows a backup's header says nothing new.
    fn title(&mut self, title: &str) {
        if !self.sheet.entries.is_empty()
            || (self.sheet.title.is_none() && self.sheet.format.is_none())
        {
            self.start(Sheet::headed(Header { format: "", title }));
        }
    }

    fn start(&mut self, next: Sheet) {
        let sheet = std::mem::replace(&mut self.sheet, next);
        self.sheets.extend(Some(sheet).filter(|sheet| !sheet.entries.is_empty()));
        self.last = Last::default();
    }
}

/// Reads `=== [gen9ou] Title ===`, the same without its signs, and a format alone.
fn header<'a>(line: &'a Line) -> Option<Header<'a>> {
    let alone = is_format(&line.text).then_some(Header { format: &line.text, title: "" });
    showdown::header(&line.text).or(alone).or_else(|| {
        let (format, title) = line.text.strip_prefix('[')?.split_once(']')?;
        let is_header = Generation::of_format(format).is_some() && !title.contains(['|', '(']);
        is_header.then_some(Header { format, title })
    })
}

/// Whether it heads a part of a team: `Leads:`, `Slot 2`, or a forum's picture, `:sv/gengar:`.
fn names_a_part(text: &str) -> bool {
    let is_slot = Label::read(text) == Some(Label::Species) && text.contains(char::is_numeric);
    let is_picture = text.starts_with(':') && text.ends_with(':') && text.contains('/');
    is_slot || is_picture || is_role(text)
}

fn names_a_team(text: &str) -> bool {
    let words = words(text);
    words.iter().any(|word| TEAM_WORDS.contains(&word.as_str()))
        || Label::read(text).is_some_and(|label| matches!(label, Label::Species | Label::Name))
}
