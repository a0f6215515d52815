//! The mistakes, the rating among the levels, and the list of fights.

use std::time::SystemTime;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::plot;
use crate::ai::Level;
use crate::host::Profile;
use crate::narrate::{history, percent, profile as words};
use crate::record::{Rating, Tally};
use crate::ui::widgets::{Bar, Menu, first_shown, panel, scrollbar};
use crate::ui::{Input, View, text};

/// The least height of the mistakes and the rating.
pub const HEIGHT: u16 = 10;

const NAME: usize = 19;
const LONGEST_BAR: u16 = 32;
/// From this width any advice fits on one row.
const ONE_LINE: u16 = 90;
/// The ratings at the two ends of a bar.
const RATINGS: [u32; 2] = [600, 1500];

pub fn draw_habits(view: &mut View, area: Rect, profile: &Profile, menu: &Menu) {
    let (theme, habits) = (view.theme, profile.habits());
    let inside = panel(view, area, "Commonest mistakes");
    let Some(picked) = habits.get(menu.selected()) else {
        let note = if profile.unreviewed() > 0 || profile.accuracy().is_none() {
            "None found so far."
        } else {
            "None found. Well played!"
        };
        return view.line(inside, note.fg(theme.dim));
    };
    let mut advice = text::wrap(words::lesson(picked.kind).1, inside.width.into());
    // The same room for any advice, so that the list keeps still.
    advice.resize(if inside.width < ONE_LINE { 3 } else { 1 }, String::new());
    let rows = [Fill(1), Length(advice.len() as u16)];
    let [list, lesson] = Layout::vertical(rows).spacing(1).areas(inside);
    let width = list.width.saturating_sub(NAME as u16 + 8).min(LONGEST_BAR);
    menu.draw(view, list, |place| {
        let habit = habits[place];
        let name = text::pad(words::lesson(habit.kind).0, NAME);
        let mut line = name.fg(theme.text) + format!("{:>3} ", habit.count).bold();
        line.extend(Bar::new(habit.count, habits[0].count, theme.warning).low_spans(width, theme));
        if inside.width >= ONE_LINE {
            line.push_span(format!("  {}", words::cost(&habit)).fg(theme.dim));
        }
        line
    });
    view.lines(lesson, advice.into_iter().map(|row| row.fg(theme.accent)));
}

pub fn draw_rating(view: &mut View, area: Rect, profile: &Profile) {
    let (theme, rating) = (view.theme, profile.rating.as_ref());
    let inside = panel(view, area, rating.map_or("Rating", words::rating_name));
    let width = inside.width.saturating_sub(24);
    let row = |name: &str, points: u32, note: String, is_own: bool| {
        let (ink, bar) =
            if is_own { (theme.accent, theme.accent) } else { (theme.text, theme.energy) };
        let label = format!("{} {name:<10}{points:>4} ", if is_own { "▶" } else { " " }).fg(ink);
        let mut line = Line::from(if is_own { label.bold() } else { label });
        let [low, high] = RATINGS;
        line.extend(
            Bar::new(points.clamp(low, high) - low, high - low, bar).low_spans(width, theme),
        );
        line.push_span(format!("{note:>7}").fg(theme.dim));
        (points, line)
    };
    let level = |(place, &level): (usize, &Level)| {
        let tally = rating.map(|it| it.tallies[place]).filter(|it| it.total() > 0);
        let results = tally.map(|Tally { won, lost, .. }| format!("{won}–{lost}"));
        row(level.name(), Rating::of_level(level), results.unwrap_or_default(), false)
    };
    let mut rows: Vec<_> = Level::ALL.iter().enumerate().map(level).collect();
    rows.extend(rating.map(|it| row("You", it.points, format!("±{}", it.margin), true)));
    rows.sort_by_key(|it| it.0);
    let is_roomy = inside.height > HEIGHT + 2;
    let gap = || is_roomy.then(Line::default);
    let mut lines: Vec<_> =
        rows.into_iter().rev().flat_map(|it| [it.1].into_iter().chain(gap())).collect();
    let standing = rating.map_or(words::UNRATED.to_owned(), words::standing);
    lines.extend(text::wrap(&standing, inside.width.into()).into_iter().map(Line::from));
    view.lines(inside, lines);
    if let Some((puzzles, row)) = profile.puzzles.zip(inside.rows().next_back()) {
        view.line(row, words::puzzles(puzzles));
    }
}

/// The plotted fights, the latest first.
pub fn draw_fights(view: &mut View, area: Rect, profile: &Profile, picked: usize, now: SystemTime) {
    let (theme, fights) = (view.theme, profile.accuracies());
    let inside = panel(view, area, "Latest fights");
    let first =
        first_shown(fights.len().saturating_sub(picked + 1), inside.height.into(), fights.len());
    let rows = Rect { width: inside.width.saturating_sub(2), ..inside }.rows();
    for (row, (place, &(fight, accuracy))) in rows.zip(fights.iter().enumerate().rev().skip(first))
    {
        if place == picked {
            view.fill(row, theme.selected());
        }
        let line = Line::from(vec![
            if place == picked { "▶" } else { " " }.fg(theme.accent),
            format!("{:>5} ", percent(accuracy)).bold(),
            plot::mark(fight.digest.ending, theme),
            format!(
                " {}",
                text::pad(&words::fight(fight), usize::from(row.width).saturating_sub(21))
            )
            .into(),
            format!("{:>12}", history::ago(fight.file.modified, now)).fg(theme.dim),
        ]);
        view.line(row, line);
        view.clickable(row, Input::Click(plot::NAME, place));
    }
    scrollbar(view, inside, first, fights.len());
}
