//! The table of win records.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::narrate::history as words;
use crate::record::{Tally, WinRecord};
use crate::ui::widgets::{Bar, Pager};
use crate::ui::{Theme, View, text};

const MODE: usize = 9;
const OPPONENT: usize = 26;
/// Three counts and the share of wins.
const FIGURES: usize = 6 + 6 + 6 + 5;
const LONGEST_BAR: usize = 40;

/// As many win records as fit, and how many more there are.
pub fn draw_first(view: &mut View, area: Rect, win_records: &[WinRecord]) {
    let (theme, rows) = (view.theme, draw_heading(view, area));
    let room = usize::from(rows.height);
    let shown = if win_records.len() > room { room.saturating_sub(1) } else { win_records.len() };
    let more = (shown < win_records.len())
        .then(|| Line::from(format!("and {} more", win_records.len() - shown).fg(theme.dim)));
    let lines = win_records[..shown].iter().map(|win_record| row(win_record, area.width, theme));
    view.lines(rows, lines.chain(more));
}

pub fn draw_all(view: &mut View, area: Rect, win_records: &[WinRecord], pager: &Pager) {
    let width = area.width.saturating_sub(Pager::MARGIN);
    let (theme, rows) = (view.theme, draw_heading(view, Rect { width, ..area }));
    let rows = Rect { width: area.width, ..rows };
    pager.draw_with(view, rows, win_records.len(), |index| row(&win_records[index], width, theme));
}

/// Returns the room under the heading.
fn draw_heading(view: &mut View, area: Rect) -> Rect {
    let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let against = text::pad("against", opponent_width(area.width));
    let names = format!("{:MODE$}{against}   won  lost drawn", "mode");
    view.line(heading, names.fg(view.theme.dim));
    rows
}

fn opponent_width(width: u16) -> usize {
    usize::from(width).saturating_sub(MODE + FIGURES).min(OPPONENT)
}

fn row(
    WinRecord { mode, opponent, tally }: &WinRecord,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let Tally { won, lost, drawn } = *tally;
    let count = |count, ink| format!("{count:>6}").fg(if count > 0 { ink } else { theme.dim });
    let mut line = Line::from(vec![
        text::pad(words::mode(*mode), MODE).fg(theme.dim),
        text::pad(opponent, opponent_width(width)).into(),
        count(won, theme.good),
        count(lost, theme.bad),
        count(drawn, theme.text),
        format!("{:>5}", words::win_rate(*tally)).bold(),
    ]);
    if let Some(room) = usize::from(width).checked_sub(line.width() + 1) {
        line.push_span(" ");
        let bar = Bar::new(won, tally.total(), theme.good);
        line.extend(bar.spans(room.min(LONGEST_BAR) as u16, theme));
    }
    line
}
