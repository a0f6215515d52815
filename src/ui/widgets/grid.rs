use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::matchup::{Multiplier, Strength, best_factor};
use crate::model::{Chart, Creature, Factor, Side};
use crate::ui::theme::mix;
use crate::ui::{Input, View, text};

const NARROWEST_CELL: usize = 4;
const WIDEST_CELL: usize = 11;
const TOTAL_WIDTH: usize = 6;

/// A team attacking a team: a row of headings, then a row of factors and their sum for each attacker.
/// Six against six needs 38 cells by 7, and more width spells the names out.
pub struct Grid<'a> {
    /// The side that attacks. What is good for the first side has the colour for good.
    pub side: Side,
    pub attackers: Vec<&'a str>,
    pub defenders: Vec<&'a str>,
    /// A row for each attacker.
    pub factors: Vec<Vec<Multiplier>>,
    /// The attacker and defender of the cell to highlight.
    pub selected: Option<(usize, usize)>,
    /// Makes a click on a cell arrive under this name, with cells counted row by row.
    pub clicks: Option<&'static str>,
}

impl<'a> Grid<'a> {
    /// The grid of the creatures of `side` attacking their opponents.
    pub fn of(
        chart: &Chart,
        side: Side,
        attackers: impl IntoIterator<Item = &'a Creature>,
        defenders: impl IntoIterator<Item = &'a Creature>,
    ) -> Self {
        let (attackers, defenders) = (Vec::from_iter(attackers), Vec::from_iter(defenders));
        let factor = |own: &Creature, foe: &Creature| best_factor(chart, own.typing, foe.typing);
        Self::with_factors(side, &attackers, &defenders, factor)
    }

    /// As [`of`](Self::of), with any `factor` of an attacker against a defender.
    pub fn with_factors(
        side: Side,
        attackers: &[&'a Creature],
        defenders: &[&'a Creature],
        factor: impl Fn(&Creature, &Creature) -> Factor,
    ) -> Self {
        let names = |team: &[&'a Creature]| team.iter().map(|it| it.name.as_str()).collect();
        let row = |own: &&Creature| defenders.iter().map(|foe| factor(own, foe).into()).collect();
        Self {
            side,
            factors: attackers.iter().map(row).collect(),
            attackers: names(attackers),
            defenders: names(defenders),
            selected: None,
            clicks: None,
        }
    }

    pub fn draw(&self, view: &mut View, area: Rect) {
        let theme = view.theme;
        let (name_width, cell_width) = self.widths(area.width.into());
        let mut headings = vec![Span::raw(" ".repeat(name_width))];
        let heading = |name: &&str| column_heading(name, cell_width).fg(theme.side(!self.side));
        headings.extend(self.defenders.iter().map(heading));
        let has_sums = self.defenders.len() > 1;
        headings.extend(has_sums.then(|| format!("{:>TOTAL_WIDTH$}", "sum").fg(theme.dim)));
        view.line(area, headings);

        let rows = area.rows().skip(1).zip(self.attackers.iter().zip(&self.factors));
        for (row, (place, (name, factors))) in rows.enumerate() {
            let mut line = vec![(text::pad(name, name_width - 1) + " ").fg(theme.side(self.side))];
            for (column, &factor) in factors.iter().enumerate() {
                line.push(if self.selected == Some((row, column)) {
                    let marked = format!("▶{}", symbol(view, factor));
                    Span::styled(format!("{marked:^cell_width$}"), theme.heading().reversed())
                } else {
                    factor_cell(view, factor, self.side, "", cell_width)
                });
                if let Some(name) = self.clicks {
                    let x = place.x + (name_width + column * cell_width) as u16;
                    let cell = Rect { x, width: cell_width as u16, ..place };
                    view.clickable(cell, Input::Click(name, row * factors.len() + column));
                }
            }
            let sum = Strength::of(factors.iter().copied()).value();
            line.extend(has_sums.then(|| format!("{sum:>TOTAL_WIDTH$}").into()));
            view.line(place, line);
        }
    }

    /// The widths of the attackers' names and of a cell.
    fn widths(&self, width: usize) -> (usize, usize) {
        let (room, columns) = (width.saturating_sub(TOTAL_WIDTH), self.defenders.len().max(1));
        let longest = self.attackers.iter().map(|name| text::width(name)).max().unwrap_or(0) + 1;
        let cell =
            ((room - longest.min(room * 2 / 5)) / columns).clamp(NARROWEST_CELL, WIDEST_CELL);
        (room.saturating_sub(cell * columns).clamp(1, longest), cell)
    }
}

/// A factor that `attacker` deals, with a `mark` after it, on a colour that tells whom it favours.
pub fn factor_cell(
    view: &View,
    factor: impl Into<Multiplier>,
    attacker: Side,
    mark: &str,
    width: usize,
) -> Span<'static> {
    let (theme, factor) = (view.theme, factor.into());
    let symbol = symbol(view, factor);
    let favours_first = (factor > Multiplier::NEUTRAL) == (attacker == Side::First);
    let ink = if favours_first { theme.good } else { theme.bad };
    let style = match factor.value() {
        1.0 => Style::new().fg(theme.dim).bg(theme.panel),
        0.5..4.0 => Style::new().fg(ink).bg(mix(theme.background, ink, 0.16)),
        _ => Style::new().fg(theme.background).bg(ink).bold(),
    };
    // The mark hangs to the right, so that the factors of a column stay in line.
    let indent = (width.saturating_sub(text::width(&symbol))) / 2;
    Span::styled(text::pad(&format!("{:indent$}{symbol}{mark}", ""), width), style)
}

fn symbol(view: &View, factor: Multiplier) -> String {
    factor.symbol(view.cx.abilities().ascii)
}

/// A name over a column. Many names share a first word, so a short one keeps part of the last too.
pub fn column_heading(name: &str, width: usize) -> String {
    let room = width.saturating_sub(1);
    let short = match (name.split_once(' '), name.rsplit_once(' ')) {
        (Some((first, _)), Some((_, last))) if text::width(name) > room => {
            let first = text::head(first, room / 2);
            first.to_owned() + text::head(last, room - text::width(first))
        }
        _ => text::head(name, room).to_owned(),
    };
    let indent = (width - text::width(&short)) / 2;
    text::pad(&format!("{:indent$}{short}", ""), width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_not_cut_to_widen_two_cells() {
        let grid = Grid {
            side: Side::First,
            attackers: vec!["Cindermoth"],
            defenders: vec!["Lapras", "Machamp"],
            factors: Vec::new(),
            selected: None,
            clicks: None,
        };
        assert_eq!(grid.widths(36), (11, 9));
    }

    #[test]
    fn short_headings_tell_names_apart_and_keep_their_width() {
        let headings =
            ["Iron Hands", "Iron Moth", "Garchomp", "火の鳥"].map(|it| column_heading(it, 4));
        assert_eq!(headings, ["IHa ", "IMo ", "Gar ", " 火 "]);
    }
}
