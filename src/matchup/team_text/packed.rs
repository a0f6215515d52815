//! A team that Showdown has packed on one line, with `]` between sets and `|` between their fields.

use super::WrittenMember;
use super::detail::Label;
use crate::matchup::showdown::Header;

/// A packed set has twelve fields.
const BARS_IN_SET: usize = 11;

/// The members, and the header if the line is a backup's: `format]Title|`. Its team may be empty.
pub(super) fn read(
    text: &str,
    line: usize,
    follows_packed: bool,
) -> Option<(Option<Header<'_>>, Vec<WrittenMember>)> {
    let (first, rest) = text.split_once('|')?;
    // A team that is kept on Showdown's server has its number and a `[` before the format.
    let formatted =
        first.split_once(']').map(|(it, title)| (it.rsplit('[').next().unwrap_or(it), title));
    let formatted =
        formatted.filter(|(format, _)| format.len() < 64 && !format.contains(['(', '@']));
    let is_packed = text.matches('|').count() >= BARS_IN_SET && !text.starts_with("| ");
    let is_short = rest.is_empty() || rest.contains("||");
    let is_empty_with_no_format = rest.is_empty() && follows_packed;
    if !(is_packed || is_empty_with_no_format || (formatted.is_some() && is_short)) {
        return None;
    }
    let (format, title) = formatted.unwrap_or(("", first));
    let bars = rest.split(']').next()?.matches('|').count();
    let (header, sets) = match formatted {
        Some(_) if bars == BARS_IN_SET - 1 => {
            (Some(Header { format, title: "" }), &text[first.len() - title.len()..])
        }
        None if bars != BARS_IN_SET && !rest.is_empty() => (None, text),
        _ => (Some(Header { format, title }), rest),
    };
    let sets = sets.split(']').filter(|set| !set.is_empty());
    Some((header, sets.map(|set| member(set, line)).collect()))
}

fn member(set: &str, line: usize) -> WrittenMember {
    let fields: Vec<_> = set.split('|').collect();
    let field = |at: usize| fields.get(at).copied().unwrap_or_default();
    // The species is left out where it is also the nickname.
    let name = [field(1), field(0)].into_iter().find(|name| !name.is_empty()).unwrap_or(set);
    let mut member = WrittenMember::new(line, name);
    member.take(Label::Ability, field(3), line);
    member.take(Label::Moves, field(4), line);
    // The client and the server put it at different places among the extras.
    for extra in field(BARS_IN_SET).split(',').skip(1).take(2) {
        if member.set.hidden_power.is_none() {
            member.take(Label::HiddenPower, extra, line);
        }
    }
    member
}
