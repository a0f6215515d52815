//! The lanes of a race, side by side or two by two.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use super::RaceScreen;
use crate::commentary::race as words;
use crate::narrate::skirmish::reason;
use crate::ui::screens::skirmish::scene::Overlay;
use crate::ui::widgets::page;
use crate::ui::{Theme, View, text};

/// More than two lanes stand in one row if each gets this many columns, and two rows of lanes
/// would not have the height to show everything.
const NARROWEST: u16 = 39;
const FULL_HEIGHT: u16 = 22;

/// A lane keeps its colour on the podium.
pub fn colour(lane: usize, theme: &Theme) -> Color {
    [theme.energy, theme.warning, theme.good, theme.shield][lane % 4]
}

pub fn draw(view: &mut View, screen: &RaceScreen) {
    let (race, theme) = (&screen.race, view.theme);
    let round = screen.scenes.iter().map(|scene| scene.round()).max().unwrap_or(1);
    let status = if screen.is_over() { "finished".to_owned() } else { screen.pace.label() };
    let inside = page(view, &format!("Race · round {round}"), status.fg(theme.text));
    let [body, last] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
    let parting = match race.parting() {
        Some(_) => format!("◆ {}", words::parting(race)).fg(theme.accent),
        None => words::parting(race).fg(theme.dim),
    };
    view.line(last, Line::from(parting).centered());

    let body = Rect { x: view.area.x, width: view.area.width, ..body };
    for (lane, place) in places(body, screen.scenes.len()).into_iter().enumerate() {
        draw_lane(view, place, screen, lane);
    }
}

fn places(body: Rect, lanes: usize) -> Vec<Rect> {
    let fits_one_row = usize::from((body.width + 1) / (NARROWEST + 1)) >= lanes;
    let columns = if fits_one_row && body.height < 2 * FULL_HEIGHT { lanes } else { 2 };
    let rows = lanes.div_ceil(columns) as u16;
    let (width, height) = ((body.width + 1) / columns as u16, body.height / rows);
    let place = |lane: usize| {
        let (column, row) = ((lane % columns) as u16, (lane / columns) as u16);
        // A third lane alone on its row stands in the middle.
        let indent = if lane + 1 == lanes && column == 0 { width / 2 } else { 0 };
        Rect::new(body.x + column * width + indent, body.y + row * height, width - 1, height)
    };
    (0..lanes).map(place).collect()
}

fn draw_lane(view: &mut View, area: Rect, screen: &RaceScreen, lane: usize) {
    let (race, scene, theme) = (&screen.race, &screen.scenes[lane], view.theme);
    let (fight, parting) = (race.fight(lane), race.parting_of(lane));
    let [title, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    view.fill(title, Style::new().bg(theme.selection));
    let title = title.inner(Margin::new(1, 0));
    let company = match parting {
        Ok(step) => format!("◆ round {}", step + 1).fg(theme.accent),
        Err(_) if race.parting().is_none() => "".into(),
        Err(other) => format!("= {}", words::racer(race.fight(other))).fg(theme.dim),
    };
    let company = text::fit(company.into(), usize::from(title.width) / 2);
    let room = Rect { width: title.width - company.width() as u16 - 1, ..title };
    view.line(room, words::racer(fight).fg(colour(lane, theme)).bold());
    view.line(title, company.right_aligned());

    let note = if scene.skirmish().outcome().is_some() {
        words::standing(fight).bold() + format!(" · {}", words::margin(fight)).fg(theme.dim)
    } else if race.coming(lane).is_none() && !scene.is_playing() {
        "Thinking…".fg(theme.dim).into()
    } else {
        scene.target_line(reason(fight.player), area.width, theme)
    };
    let marked_round = parting.ok().map(|step| step as u32 + 1);
    scene.draw_body(
        view,
        body,
        Overlay { note, is_watched: true, marked_round, ..Overlay::default() },
    );
}
