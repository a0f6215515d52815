//! The latest rounds of a watched fight, a line each.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::narrate::skirmish::Brief;
use crate::ui::stage::tone_style;
use crate::ui::{Theme, View};

/// The least width at which rounds are told in words, and not in figures alone.
const WORDY: u16 = 56;

/// A line stays for as many rounds as there are rows.
pub fn draw(view: &mut View, area: Rect, briefs: &[Brief], marked_round: Option<u32>) {
    let theme = view.theme;
    let shown = &briefs[briefs.len().saturating_sub(area.height.into())..];
    for (row, (index, brief)) in area.rows().zip(shown.iter().enumerate()) {
        let line = line(brief, area.width, Some(brief.round) == marked_round, theme);
        view.line(row, if index + 1 == shown.len() { line.bold() } else { line });
    }
}

/// As many clauses as fit whole.
fn line(brief: &Brief, width: u16, is_marked: bool, theme: &Theme) -> Line<'static> {
    let (mark, ink) = if is_marked { ("◆", theme.accent) } else { ("", theme.dim) };
    let mut line = Line::from(format!("{:>3} ", format!("{mark}{}", brief.round)).fg(ink));
    let clauses = if width >= WORDY { &brief.clauses } else { &brief.terse };
    for (index, clause) in clauses.iter().enumerate() {
        let words = Span::styled(clause.text.clone(), tone_style(clause.tone, theme));
        if index > 0 {
            let gap = " · ".fg(theme.dim);
            if line.width() + gap.width() + words.width() > width.into() {
                break;
            }
            line += gap;
        }
        line += words;
    }
    line
}
