//! The name and bars above each fighter.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Scene, bench};
use crate::battle::duel::{Fighter, Forecast};
use crate::model::{Side, TraitKind};
use crate::narrate::duel::active_name;
use crate::ui::screens::duel::Member;
use crate::ui::stage::Meter;
use crate::ui::widgets::{Bar, short_types, type_badges};
use crate::ui::{Theme, View, text};

/// With fewer cells to spare beside a name, its ability and item are left to the inspector.
const ROOM_FOR_TRAITS: usize = 16;
/// The letters of a type beside a long name.
const SHORT_TYPE: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Meters {
    health: Meter,
    shield: Meter,
    energy: Meter,
}

impl Meters {
    pub fn follow(&mut self, fighter: &Fighter, passed: f32) {
        self.health.follow(fighter.vitals.health, passed);
        self.shield.follow(fighter.vitals.shield, passed);
        self.energy.follow(fighter.energy, passed);
    }
}

/// A bar with its label and its figure.
struct Gauge {
    label: &'static str,
    bar: Bar,
    style: fn(Bar, u16, &Theme) -> Vec<Span<'static>>,
    figure: String,
}

impl Gauge {
    /// The figure is given at least `figure_width` cells, so that the bar keeps its length.
    fn draw(&self, view: &mut View, row: Rect, figure_width: usize) {
        let figure = format!(" {:>figure_width$}", self.figure);
        let width = row.width.saturating_sub((self.label.len() + 1 + figure.len()) as u16);
        let mut line = Line::from(format!("{} ", self.label).fg(view.theme.dim));
        line.extend((self.style)(self.bar, width, view.theme));
        view.line(row, line + figure.bold());
    }
}

impl Scene {
    pub(super) fn draw_vitals(
        &self,
        view: &mut View,
        area: Rect,
        side: Side,
        forecast: Option<Forecast>,
    ) {
        let battle = self.battle();
        let (creature, has_bench) = (battle.creature(side), !battle.is_duel());
        let [health, energy, shield] = self.gauges(side, forecast, view.theme);
        let figure_width = 2 * creature.health.max(creature.energy).to_string().len() + 1;
        let row = |number: u16| Rect { y: area.y + number, height: 1, ..area };

        view.clickable(area, Member::active(&battle, side).click());
        self.draw_name(view, row(0), side);
        health.draw(view, row(1), figure_width);
        if !self.setup.rules().in_play().shields {
            energy.draw(view, row(2), figure_width);
        } else if area.height > 3 + u16::from(has_bench) {
            energy.draw(view, row(2), figure_width);
            shield.draw(view, row(3), figure_width);
        } else {
            let shared = Layout::horizontal([Constraint::Fill(2), Constraint::Fill(1)]);
            let [left, right] = shared.spacing(2).areas(row(2));
            energy.draw(view, left, figure_width);
            shield.draw(view, right, 2);
        }
        if has_bench {
            bench::draw(view, row(area.height.saturating_sub(1)), &battle, side);
        }
    }

    /// Health, energy and shield, shaded by what the mover's attack would take from them.
    fn gauges(&self, side: Side, forecast: Option<Forecast>, theme: &Theme) -> [Gauge; 3] {
        let battle = self.battle();
        let (fighter, creature) = (battle.fighter(side), battle.creature(side));
        let (damage, cost) = match forecast.filter(|forecast| forecast.shortfall == 0) {
            Some(forecast) if side == battle.mover() => (0, forecast.cost),
            Some(Forecast { damage, .. }) => (damage.low().midpoint(damage.high()), 0),
            None => (0, 0),
        };
        let (meters, vitals) = (self.meters[fighter.creature()], fighter.vitals);
        let wound = vitals.wound(damage);
        let colour = theme.health(f64::from(vitals.health) / f64::from(creature.health));

        [
            Gauge {
                label: "HP",
                style: Bar::spans,
                bar: meters.health.bar(creature.health, colour, wound.lost, theme),
                figure: format!("{}/{}", vitals.health, creature.health),
            },
            Gauge {
                label: "EN",
                style: Bar::pips,
                bar: meters.energy.bar(creature.energy, theme.energy, cost, theme),
                figure: format!("{}/{}", fighter.energy, creature.energy),
            },
            Gauge {
                label: "SH",
                style: Bar::pips,
                bar: meters.shield.bar(
                    battle.shield_cap(side),
                    theme.shield,
                    wound.absorbed,
                    theme,
                ),
                figure: vitals.shield.to_string(),
            },
        ]
    }

    fn draw_name(&self, view: &mut View, row: Rect, side: Side) {
        let (theme, battle) = (view.theme, self.battle());
        let is_moving = battle.mover() == side && battle.outcome().is_none();
        let name = active_name(&battle, side);
        let typing = self.setup.rules().in_play().typing(battle.creature(side));
        // Who plays is always told. The types give way first, and then the name.
        let player = text::truncate(&self.labels[side], usize::from(row.width) / 3);
        let room = usize::from(row.width).saturating_sub(2 + 1 + text::width(&player));
        let mut badges = Line::from(type_badges(typing));
        if text::width(&name) + badges.width() > room {
            badges = short_types(theme, typing.iter(), SHORT_TYPE).into();
        }
        let name = text::truncate(&name, room.saturating_sub(badges.width()));
        let mut line =
            if is_moving { "▶ " } else { "  " }.fg(theme.accent) + name.fg(theme.side(side)).bold();
        line.extend(badges);

        let kept = (0..).zip(&battle.creature(side).traits).filter(|(number, it)| {
            it.kind != TraitKind::Other && !battle.fighter(side).has_spent(*number)
        });
        let kept: String = kept.map(|(_, it)| format!(" · {}", it.name)).collect();
        let room = usize::from(row.width).saturating_sub(line.width() + text::width(&player) + 1);
        if room >= text::width(&kept).min(ROOM_FOR_TRAITS) {
            line.push_span(text::truncate(&kept, room).fg(theme.key));
        }
        view.line(row, Line::from(player.fg(theme.dim)).right_aligned());
        view.line(row, line);
    }
}
