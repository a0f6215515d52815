//! A run's words in their colours, wrapped to a width.

use ratatui::layout::Size;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::gauntlet::{Modifier, Rarity, Run, Stage};
use crate::model::{Creature, Side};
use crate::narrate::gauntlet::{self as words, Term, Tone};
use crate::ui::{Theme, text};

/// The pieces with a space between each two, wrapped. Each keeps its style.
pub fn flow<'t>(pieces: impl IntoIterator<Item = Span<'t>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for piece in pieces {
        for word in piece.content.split_whitespace() {
            match lines.last_mut() {
                Some(line) if line.width() + 1 + text::width(word) <= width.into() => {
                    line.push_span(Span::styled(format!(" {word}"), piece.style));
                }
                _ => lines.push(Span::styled(word.to_owned(), piece.style).into()),
            }
        }
    }
    lines
}

/// `name: text`, with the name picked out.
pub fn labelled(name: &str, words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    flow([Span::styled(format!("{name}:"), style), words.into()], width)
}

/// A trick, a twist or a tier.
pub fn warning(theme: &Theme, modifier: &Modifier, width: u16) -> Vec<Line<'static>> {
    labelled(&modifier.name, &modifier.text, width, Style::new().fg(theme.warning).bold())
}

/// A relic, with its rarity and its build.
pub fn relic(theme: &Theme, relic: &Modifier, width: u16) -> Vec<Line<'static>> {
    let name = relic.name.as_str().fg(rarity_ink(theme, relic.rarity)).bold();
    let tag = format!("({})", words::relic_tag(relic)).fg(theme.dim);
    flow([name, tag, relic.text.as_str().into()], width)
}

pub fn rarity_ink(theme: &Theme, rarity: Option<Rarity>) -> Color {
    match rarity {
        None | Some(Rarity::Starter | Rarity::Common) => theme.text,
        Some(Rarity::Uncommon) => theme.energy,
        Some(Rarity::Rare | Rarity::Event) => theme.accent,
        Some(Rarity::Boss) => theme.side(Side::Second),
        Some(Rarity::Curse) => theme.bad,
    }
}

/// Whose ability it is and what it does. Empty for a creature with none.
pub fn ability(theme: &Theme, creature: &Creature, side: Side, width: u16) -> Vec<Line<'static>> {
    let style = Style::new().fg(theme.side(side));
    words::ability(creature).map_or(Vec::new(), |(name, does)| labelled(&name, &does, width, style))
}

/// What each role in a horde does, or only their names if that takes more than the `room`.
pub fn roles(theme: &Theme, run: &Run, stage: &Stage, room: Size) -> Vec<Line<'static>> {
    let style = Style::new().fg(theme.side(Side::Second));
    let told = |(name, does): &(String, String)| labelled(name, does, room.width, style);
    let lines: Vec<_> = words::roles(run, stage).iter().flat_map(told).collect();
    match words::role_names(run, stage) {
        Some(names) if lines.len() > room.height.into() => {
            labelled("Roles", &names, room.width, style)
        }
        _ => lines,
    }
}

pub fn term(theme: &Theme, Term { tone, text }: Term) -> Span<'static> {
    text.fg(match tone {
        Tone::Good => theme.good,
        Tone::Bad => theme.bad,
        Tone::Plain => theme.text,
        Tone::Aside => theme.dim,
    })
}
