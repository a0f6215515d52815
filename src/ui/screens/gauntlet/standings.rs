//! The lists under the gauntlet's menu: the player's best runs, and a server's board of the day.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::gauntlet::{BestRuns, Summary};
use crate::host::{BoardEntry, DailyBoard};
use crate::narrate::gauntlet::{self as words, records};
use crate::narrate::plural;
use crate::ui::{View, text};

/// The longest name of an account, with the number that may set it apart.
const NAME_WIDTH: usize = 18;

pub fn best_runs(view: &mut View, area: Rect, BestRuns { runs, wins, best, .. }: &BestRuns) {
    let theme = view.theme;
    let count = match runs {
        0 => "  none yet".to_owned(),
        _ => format!("  {} of {} won", wins, plural(*runs, "run")),
    };
    let row = |(place, run): (usize, &Summary)| {
        let reached =
            if run.won { "won".to_owned() } else { format!("{}/{}", run.cleared, run.stages) };
        let score = run.score.map_or("no score".to_owned(), |score| plural(score, "point"));
        Line::from(vec![
            format!("{place:>2} ").fg(theme.dim),
            format!("{reached:<6}").fg(if run.won { theme.good } else { theme.text }),
            format!("{:<17}{score:>12}  ", words::tier_or_daily(run)).into(),
            run.team.join(", ").fg(theme.dim),
        ])
    };
    let heading = "Best runs".fg(theme.accent).bold() + count.fg(theme.dim);
    view.lines(area, [heading].into_iter().chain((1..).zip(best).map(row)));
}

/// The player's own try takes the last row if it would not be in view.
pub fn board(view: &mut View, area: Rect, board: &DailyBoard) {
    let theme = view.theme;
    let note = match (board.own, board.entries.len()) {
        (Some(own), among) => format!("you are number {} of {among}", own + 1),
        (None, _) if board.is_guest => "guests are not ranked".to_owned(),
        (None, _) => "only your first try counts".to_owned(),
    };
    let rows = usize::from(area.height.saturating_sub(1));
    let below = board.own.filter(|&own| own >= rows);
    let places =
        (0..board.entries.len()).take(rows.saturating_sub(below.iter().len())).chain(below);
    let row = |place: usize| {
        let BoardEntry { name, score, outcome, cleared, starter, .. } = &board.entries[place];
        let name = text::pad(name, NAME_WIDTH);
        Line::from(vec![
            format!("{:>2} ", place + 1).fg(theme.dim),
            if board.own == Some(place) { name.fg(theme.accent).bold() } else { name.into() },
            format!("{:>12}  ", plural(*score, "point")).into(),
            format!("{starter}, {}", records::reach(outcome, *cleared)).fg(theme.dim),
        ])
    };
    let heading = "Today's board".fg(theme.accent).bold() + format!("  {note}").fg(theme.dim);
    let empty = board.entries.is_empty().then(|| "   Nobody has played yet.".fg(theme.dim).into());
    view.lines(area, [heading].into_iter().chain(places.map(row)).chain(empty));
}
