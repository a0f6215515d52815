use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;

use super::{Pane, Workbench};
use crate::game::{draft, team};
use crate::model::Side;
use crate::ui::View;
use crate::ui::screens::lineup::cover::weak_spots;
use crate::ui::screens::lineup::{draw_slots, plan};
use crate::ui::widgets::{Browser, Pager};

impl Workbench {
    pub fn draw(&self, view: &mut View, room: Rect) {
        match &self.pane {
            Pane::Overview => self.draw_overview(view, room),
            Pane::Adding(browser) => self.draw_adding(view, room, browser),
            Pane::Set(editor) => editor.draw(view, room, &self.team),
            Pane::Shelf(shelf) => shelf.draw(view, room),
            Pane::Paste(paste) => paste.draw(view, room),
            Pane::Text(pager) => self.draw_text(view, room, pager),
        }
    }

    fn draw_adding(&self, view: &mut View, room: Rect, browser: &Browser) {
        let (catalogue, colour) = (&view.cx.catalogue, view.theme.side(Side::First));
        let rows = [Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)];
        let [strip, spots, rest] = Layout::vertical(rows).areas(room);
        let places = team::places(&self.team);
        let label = ("Your team".into(), colour);
        draw_slots(view, strip, label, &plan::members(catalogue, &places), self.goal(), true);
        if let Some(place) =
            browser.selected().filter(|it| !places.is_empty() && !places.contains(it))
        {
            let with = [&self.team[..], &[draft::newcomer(catalogue, &self.team, place)]].concat();
            let mut line = weak_spots(view, &with);
            line.spans.insert(0, "With it     ".fg(view.theme.dim));
            view.line(spots, line);
        }
        browser.draw(view, rest, |place| places.contains(&place).then(|| " added".fg(colour)));
    }

    /// Nothing stands beside the text, so that a selection takes only the team.
    fn draw_text(&self, view: &mut View, room: Rect, pager: &Pager) {
        let [hint, body] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(room);
        let words = "Select the text to copy it. Most terminals want Shift held down.";
        view.line(hint, words.fg(view.theme.dim));
        let (named, rows) = (self.named(view.cx), usize::from(body.height));
        let long = Some(team::write_text(&named)).filter(|text| text.lines().count() <= rows);
        let text = long.unwrap_or_else(|| team::write_short_text(&named));
        pager.draw(view, body, &text.lines().map(Into::into).collect::<Vec<_>>());
    }
}
