//! What a row or a card says about one enemy.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::bars::{Gauge, digits};
use super::{ENEMY, Scene};
use crate::battle::Wound;
use crate::battle::skirmish::{Forecast, Who};
use crate::model::Side;
use crate::narrate::skirmish as words;
use crate::ui::{Input, Theme, View};

pub struct EnemyEntry<'a> {
    pub scene: &'a Scene,
    pub number: u8,
    pub digit: Option<u8>,
    pub is_threat: bool,
    pub theme: &'static Theme,
}

impl EnemyEntry<'_> {
    pub fn who(&self) -> Who {
        Who::Enemy(self.number)
    }

    pub fn stands(&self) -> bool {
        self.scene.shown.combatant(self.who()).vitals.is_standing()
    }

    fn is_target(&self) -> bool {
        self.scene.target == Some(self.number) && self.scene.settled.outcome().is_none()
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.scene.forecast(self.number)
    }

    /// The forecast loss to shade on the target's bars. While a round plays, they show the real one.
    fn coming(&self) -> Wound {
        self.forecast()
            .filter(|_| self.is_target() && !self.scene.is_playing())
            .map(|it| it.blow)
            .unwrap_or_default()
    }

    pub fn digits(&self) -> usize {
        let (shown, who) = (&self.scene.shown, self.who());
        let full = shown.combatant(who).full;
        digits(full.health.max(full.shield).max(shown.held_weapon(who).new_damage())).max(3)
    }

    pub fn gauge(&self, width: u16, digits: usize, shows_full: bool) -> Gauge<'static> {
        Gauge { width, digits, shows_full, theme: self.theme }
    }

    pub fn lay_ground(&self, view: &mut View, area: Rect, usual: Style) {
        view.fill(area, if self.is_target() { self.theme.selected() } else { usual });
        view.clickable(area, Input::Click(ENEMY, self.number.into()));
    }

    pub fn title(&self) -> Line<'static> {
        let theme = self.theme;
        let (mark, ink) = match self.stands() {
            false => ("†", theme.dim),
            true if self.is_target() => ("▶", theme.accent),
            true if self.is_threat => ("!", theme.side(Side::Second)),
            true => (" ", theme.side(Side::Second)),
        };
        let digit = self.digit.filter(|_| self.stands()).map(|digit| digit.to_string());
        let digit = format!("{:1} ", digit.unwrap_or_default()).fg(theme.key);
        let states = words::traits::states(&self.scene.fight, &self.scene.shown, self.number);
        let signs: String = states.iter().map(|state| state.0).filter(|_| self.stands()).collect();
        mark.fg(ink) + digit + self.scene.name(self.who()).fg(ink).bold() + signs.fg(theme.warning)
    }

    pub fn health(&self, gauge: Gauge) -> Line<'static> {
        let body = self.scene.shown.combatant(self.who());
        self.faded(self.scene.bars(self.who()).health(body, self.coming(), gauge))
    }

    pub fn shield(&self, gauge: Gauge) -> Line<'static> {
        let body = self.scene.shown.combatant(self.who());
        self.faded(self.scene.bars(self.who()).shield(body, self.coming(), gauge))
    }

    /// Such as `+40`, to follow the health.
    pub fn shield_figure(&self) -> Span<'static> {
        match self.scene.shown.combatant(self.who()).vitals.shield {
            shield @ 1.. if self.stands() => format!("+{shield}").fg(self.theme.shield),
            _ => Span::default(),
        }
    }

    /// What striking it would cost the hero, where no heading explains the figure.
    pub fn cost(&self) -> Line<'static> {
        let [deal, take] = self.exchange();
        match self.forecast() {
            Some(Forecast { answer: Some(_), .. }) => "take ".fg(self.theme.dim) + take,
            Some(Forecast { unprovoked: 1.., .. }) => "KO, ".fg(self.theme.good).bold() + take,
            _ => deal.into(),
        }
    }

    pub fn weapon(&self) -> Line<'static> {
        let Scene { fight, shown, .. } = self.scene;
        let (who, theme) = (self.who(), self.theme);
        let ink = if self.scene.bars(who).news.swapped { theme.warning } else { theme.text };
        let name = words::weapon_name(fight, shown, who);
        self.faded(format!("{name:6} {:>2}", shown.held_weapon(who).damage()).fg(ink).into())
    }

    /// What the next blow would deal to it, and what the hero would take in return.
    pub fn exchange(&self) -> [Span<'static>; 2] {
        let Some(forecast) = self.forecast() else { return Default::default() };
        let deal = match forecast.answer {
            Some(_) => words::dealt(forecast).into(),
            None => "KO".fg(self.theme.good).bold(),
        };
        match words::taken(forecast) {
            0 if forecast.answer.is_none() => [deal, "–".fg(self.theme.good)],
            0 => [deal, "0".fg(self.theme.good)],
            taken => [deal, taken.to_string().fg(self.theme.bad)],
        }
    }

    pub fn news(&self) -> Line<'static> {
        let news = self.scene.bars(self.who()).news.line(self.theme);
        if news.spans.is_empty() && !self.stands() {
            "fallen".fg(self.theme.dim).into()
        } else {
            news
        }
    }

    fn faded(&self, line: Line<'static>) -> Line<'static> {
        if self.stands() {
            line
        } else {
            line.into_iter().map(|it| it.fg(self.theme.dim)).collect()
        }
    }
}
