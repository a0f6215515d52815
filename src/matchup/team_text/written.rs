//! The members that one line names, without their nicknames, genders, items and notes.

use super::detail::{Label, is_idle, is_role, split_moves};
use super::line::unmarked;
use super::{MAX_LOOKED_UP, WrittenMember, is_separator, split_members};
use crate::matchup::Dex;
use crate::matchup::names::MOVES;
use crate::matchup::showdown::Head;

/// Longer text is only split at its commas, as trying each of its parts would be slow.
const LONGEST_SEARCHED: usize = 200;

/// The members in `text`. If a set's details follow, its commas may be part of a nickname.
pub(super) fn members(dex: &Dex, text: &str, line: usize, has_details: bool) -> Vec<WrittenMember> {
    let head = Head::read(text);
    let is_set = match head.item {
        Some(item) if item.contains(is_separator) => false,
        Some(_) => has_details || text.matches('@').count() == 1,
        None => has_details,
    };
    // `Charizard, Mega X` is one member, but `Arceus, Fire` two.
    let is_list = || split_members(text).all(|part| part != text && dex.knows(part));
    let is_one = (is_set && head.bracketed.is_some()) || (dex.named(text).is_some() && !is_list());
    if let Some(noted) = noted(dex, text, line).filter(|_| !is_one) {
        return vec![noted];
    }
    let parts: Vec<_> = if is_one { vec![text] } else { split_members(text).collect() };
    if parts.len() > MAX_LOOKED_UP {
        return parts.into_iter().map(|part| WrittenMember::new(line, part)).collect();
    }
    let parts =
        parts.into_iter().flat_map(|it| if is_one { vec![it] } else { side_by_side(dex, it) });
    parts.map(|part| member(dex, part, line, has_details)).collect()
}

/// The names of `Lapras / Gengar`, `Lapras and Gengar` or a spreadsheet's row, if all are known.
fn side_by_side<'a>(dex: &Dex, text: &'a str) -> Vec<&'a str> {
    if text.len() > LONGEST_SEARCHED || dex.knows(text) {
        return vec![text];
    }
    let text = unmarked(text.trim_start_matches("and ")).1;
    let splits = ["\t", "|", "/", " and ", " & ", " + ", " - ", "•"].into_iter().map(|sign| {
        text.split(sign).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>()
    });
    let is_named = |part: &&str| dex.named(Head::read(part).name).is_some();
    let mut lists = splits.filter(|parts| parts.len() > 1 && parts.iter().all(is_named));
    lists.next().unwrap_or_else(|| vec![text])
}

/// The member in a cell or a field. Those beyond a `count` that is refused anyway are only counted.
pub(super) fn single(dex: &Dex, text: &str, line: usize, count: usize) -> WrittenMember {
    if count < MAX_LOOKED_UP {
        member(dex, text, line, false)
    } else {
        WrittenMember::new(line, text)
    }
}

/// Brackets hold the species after a nickname, or the form after a species. `Shiny` or a level may come first.
fn member(dex: &Dex, text: &str, line: usize, has_details: bool) -> WrittenMember {
    let head = Head::read(text);
    let name = match head.bracketed {
        // One of a pack's creatures may have an @ in its name.
        _ if dex.is_creature(text) => text,
        Some(species) if dex.is_species(species) => species,
        _ if head.bracketed.is_none() && head.item.is_none() && !text.contains(' ') => head.name,
        _ if dex.knows(head.name) => head.name,
        inner => {
            let mut cuts = head.name.match_indices(' ').take(2).map(|it| head.name.split_at(it.0));
            if let Some((_, name)) = cuts
                .find(|&(first, name)| (is_idle(first) || is_role(first)) && dex.is_species(name))
            {
                return WrittenMember::new(line, name.trim());
            }
            if let Some(noted) = noted(dex, head.name, line) {
                return noted;
            }
            // Outside a set, `Pikachu (Ace)` may be a note as well as a short name.
            let is_set = |inner| head.item.is_some() || (has_details && dex.named(inner).is_some());
            let starts_as_species =
                head.name.split('(').next().is_some_and(|it| dex.is_species(it));
            inner.filter(|inner| is_set(inner) || !starts_as_species).unwrap_or(head.name)
        }
    };
    WrittenMember::new(line, name)
}

/// A species with its level, role, quoted nickname, own types or moves after it. Any other note might be a form.
fn noted(dex: &Dex, text: &str, line: usize) -> Option<WrittenMember> {
    if text.len() > LONGEST_SEARCHED || text.contains('@') || dex.knows(text) {
        return None;
    }
    text.rmatch_indices([' ', '\t', ':']).find_map(|(at, _)| {
        let (name, note) = (Head::read(text[..at].trim().trim_end_matches(',')).name, &text[at..]);
        // After a comma, only a level or the like is a note and not the next member.
        if text[..at].trim().ends_with(',') && (!is_idle(note) || dex.knows(note)) {
            return None;
        }
        if name.contains(is_separator) || name.contains(['/', '(']) || dex.named(name).is_none() {
            return None;
        }
        let note = note.trim_matches([' ', '\t', '-', '–', '—', ':', '(', ')', '[', ']']);
        let mut member = WrittenMember::new(line, name);
        let is_move = |it| MOVES.exactly(it).is_some() && dex.named(it).is_none();
        let is_nickname = note.starts_with(['"', '“']) && !dex.knows(note) && !note.contains(',');
        let are_types = dex.has_types(name, &note.replace(',', "/"));
        if !(is_idle(note) || is_role(note) || is_nickname || are_types) {
            split_moves(note).all(is_move).then_some(())?;
            member.take(Label::Moves, note, line);
        }
        Some(member)
    })
}
