//! One fight of the player's choosing: who wins it, and how long it lasts.

mod form;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use self::form::FightForm;
use super::chart::{column, interval_bar, with_margin};
use super::live::{LiveExperiment, Progress};
use super::{Opened, Page};
use crate::game::Fight;
use crate::lab::{Error, Estimate, Mode};
use crate::model::Side;
use crate::narrate::figures::{mean_interval, percent};
use crate::ui::widgets::{self, Menu, Scenery};
use crate::ui::{Action, Context, Control, Input, View, text};

const FORM_WIDTH: u16 = 34;
const FORM_HEIGHT: u16 = 7;
/// The least width of a column of the histogram with its gap.
const BIN_WIDTH: u16 = 2;

pub struct OddsPage {
    form: FightForm,
    menu: Menu,
    live: LiveExperiment<Mode>,
    seed: u64,
}

impl OddsPage {
    pub fn open(cx: &Context, seed: u64) -> Opened {
        Ok(Box::new(Self::asking(FightForm::new(&cx.catalogue), 0, cx, seed)?))
    }

    fn asking(form: FightForm, row: usize, cx: &Context, seed: u64) -> Result<Self, Error> {
        let live =
            LiveExperiment::new(form.experiment(&cx.catalogue)?, form.battles(), "battle", seed);
        let mut menu = Menu::new("lab odds", form.rows().len());
        menu.select(row);
        Ok(Self { form, menu, live, seed })
    }

    fn turn(&mut self, by: isize, cx: &Context) -> Result<(), Error> {
        let (mut form, row) = (self.form, self.menu.selected());
        form.turn(form.rows()[row], by, &cx.catalogue);
        *self = Self::asking(form, row, cx, self.seed)?;
        Ok(())
    }

    fn draw_form(&self, view: &mut View, area: Rect) {
        let (theme, catalogue) = (view.theme, &view.cx.catalogue);
        let inside = widgets::panel(view, area, "Who wins, and how often?");
        self.menu.draw(view, inside, |row| {
            let (label, value) = self.form.describe(self.form.rows()[row], catalogue);
            let value = if row == self.menu.selected() {
                format!("‹ {value} ›")
            } else {
                format!("  {value}")
            };
            text::pad(label, 10).fg(theme.dim) + value.into()
        });
    }

    fn draw_wins(&self, view: &mut View, area: Rect) {
        let (theme, tally) = (view.theme, &self.live.findings);
        let inside = widgets::panel(view, area, "Wins");
        let mut lines = Vec::new();
        for side in Side::BOTH {
            let (rate, name) =
                (tally.win_rate(side), self.form.side_name(side, &view.cx.catalogue));
            let mut line = with_margin(rate, tally.battles(), theme);
            let room = usize::from(inside.width).saturating_sub(line.width());
            line.spans.insert(0, text::pad(&name, room).fg(theme.side(side)).bold());
            lines.extend([
                line,
                interval_bar(rate, tally.battles(), theme.side(side), inside.width, theme),
            ]);
        }
        let share = |count| percent(Estimate::rate(count, tally.battles()).value, 1);
        let mut rest = format!("Draws {}", share(tally.draws()));
        if !self.form.is_skirmish() {
            rest += &format!(" · first to move wins {}", share(tally.opener_wins()));
        }
        lines.push(rest.fg(theme.dim).into());
        view.lines(inside, lines);
    }

    fn draw_lengths(&self, view: &mut View, area: Rect) {
        let (theme, tally) = (view.theme, &self.live.findings);
        let (mean, unit) =
            (tally.mean_turns(), if self.form.is_skirmish() { "rounds" } else { "turns" });
        let title = match mean_interval(tally) {
            Some(_) => format!("Length: {:.2} ±{:.2} {unit}", mean.value, mean.margin()),
            None if tally.battles() > 0 => format!("Length: {:.2} {unit}", mean.value),
            None => "Length".to_owned(),
        };
        let inside = widgets::panel(view, area, &title);
        let [plot, scale] = inside.layout(&Layout::vertical([Constraint::Fill(1), 1.into()]));
        let bins = tally.histogram((plot.width / BIN_WIDTH).into());
        let Some(tallest) = bins.iter().map(|&(_, battles)| battles).max() else { return };
        let width = (plot.width / bins.len() as u16).min(12);
        let left = plot.x + (plot.width - width * bins.len() as u16) / 2;
        let mut labelled_to = 0;
        for ((turns, battles), x) in bins.into_iter().zip((left..).step_by(width.into())) {
            let holds_mean = (turns.low()..=turns.high()).contains(&(mean.value.round() as u32));
            let colour = if holds_mean { theme.accent } else { theme.energy };
            column(
                view,
                Rect { x, width: width - 1, ..plot },
                battles as f64 / tallest as f64,
                colour,
            );
            let label = turns.low().to_string();
            let place = Rect { x, width: (width - 1).max(label.len() as u16), ..scale };
            if x > labelled_to && place.right() <= scale.right() {
                view.line(place, Line::from(label.fg(theme.dim)).centered());
                labelled_to = place.right();
            }
        }
    }
}

impl Page for OddsPage {
    fn controls(&self) -> Vec<Control> {
        vec![
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::Left, Action::Right], "change"),
        ]
    }

    fn input(&mut self, input: &Input, cx: &Context) -> Result<Option<Fight>, Error> {
        match *input {
            Input::Action(Action::Confirm) => {
                let dice_seed = self.live.next_to_watch();
                return self.live.experiment.fight(dice_seed).map(Some);
            }
            Input::Action(Action::Left) => self.turn(-1, cx)?,
            Input::Action(Action::Right) => self.turn(1, cx)?,
            Input::Click(_, row) if row == self.menu.selected() => self.turn(1, cx)?,
            _ => _ = self.menu.input(input),
        }
        Ok(None)
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        self.live.tick(elapsed, cx);
    }

    fn progress(&self) -> &dyn Progress {
        &self.live
    }

    fn restarted(&self, cx: &Context, seed: u64) -> Option<Opened> {
        Some(
            Self::asking(self.form, self.menu.selected(), cx, seed).map(|page| Box::new(page) as _),
        )
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let rivals = self.form.duellists().filter(|_| area.height >= 3 * Scenery::ROWS);
        let banner = if rivals.is_some() { Scenery::ROWS + 2 } else { 0 };
        let [top, picture, lengths] = area.layout(&Layout::vertical([
            FORM_HEIGHT.into(),
            banner.into(),
            Constraint::Fill(1),
        ]));
        let [form, wins] =
            top.layout(&Layout::horizontal([FORM_WIDTH.into(), Constraint::Fill(1)]));
        self.draw_form(view, form);
        self.draw_wins(view, wins);
        if let Some(places) = rivals {
            let [first, second] = places.0.map(|place| &view.cx.catalogue.creatures()[place]);
            Scenery::rivals(view, picture, [&[first], &[second]]);
        }
        self.draw_lengths(view, lengths);
    }
}
