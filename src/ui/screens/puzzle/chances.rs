//! Every move of a puzzle with its win chance, as bars.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::commentary::puzzle as words;
use crate::session::puzzle::{Posed, Verdict};
use crate::ui::widgets::{Bar, Pager};
use crate::ui::{Theme, text};

/// A column's fewest cells.
const NARROWEST: usize = 37;
const LONGEST_NAME: usize = 24;
const SHORTEST_BAR: usize = 4;
/// The marker before a name, the figure, and the gaps.
const FIXED: usize = 9;

/// The best first, under a heading. They run down as few columns as fit them in `rows`, or else
/// as many as `width` allows. Each bar has grown by the share `grown`.
pub fn lines(
    posed: &Posed,
    verdict: &Verdict,
    (width, rows): (u16, u16),
    grown: f64,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (puzzle, width) = (&posed.puzzle, usize::from(width.saturating_sub(Pager::MARGIN)));
    let ranked = words::ranked(puzzle);
    let wanted = ranked.len().div_ceil(usize::from(rows.max(2) - 1));
    let columns = wanted.min(width / NARROWEST).max(1);
    // Where room is short, the verb that all the moves share goes.
    let name = |place| match words::label(puzzle, place) {
        label if columns > 1 => label.trim_start_matches("strike ").to_owned(),
        label => label,
    };
    let marks = |place| words::marks(posed, verdict, place);
    let widest = |of: &dyn Fn(usize) -> String| {
        ranked.iter().map(|&place| text::width(&of(place))).max().unwrap_or(0)
    };
    let mark_width = widest(&marks);
    let room = (width / columns).saturating_sub(FIXED + mark_width);
    let name_width = widest(&name).min(LONGEST_NAME).min(room.saturating_sub(SHORTEST_BAR));

    let cell = |&place: &usize| -> Vec<Span<'static>> {
        let is_chosen = place == verdict.chosen;
        let ink = match place {
            _ if puzzle.is_solved_by(puzzle.choices[place].choice) => theme.good,
            _ if is_chosen => theme.bad,
            _ if place == puzzle.obvious => theme.warning,
            _ => theme.dim,
        };
        let marker = if is_chosen { "▶ " } else { "  " };
        let label = format!("{marker}{} ", text::pad(&name(place), name_width));
        let label = if ink == theme.dim { label.into() } else { label.fg(ink).bold() };
        let bar = Bar::new(puzzle.choices[place].win_chance * grown, 1.0, ink);
        let mut spans = vec![label];
        spans.extend(bar.low_spans((room - name_width) as u16, theme));
        spans.push(format!(" {:>4} ", words::chance(puzzle, place)).bold());
        spans.push(text::pad(&marks(place), mark_width).fg(ink));
        spans
    };
    let height = ranked.len().div_ceil(columns);
    let row = |row| ranked.iter().skip(row).step_by(height).flat_map(cell).collect::<Line>();
    let heading = format!("  Each move's {}", words::basis(puzzle)).fg(theme.dim);
    [heading.into()].into_iter().chain((0..height).map(row)).collect()
}
