//! A fighter's bars, and what the last round did to it.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::battle::skirmish::{Combatant, Event, Skirmish, Who};
use crate::battle::{Vitals, Wound};
use crate::ui::Theme;
use crate::ui::stage::Meter;

pub struct FighterBars {
    health: Meter,
    shield: Meter,
    pub news: News,
}

/// What the last round did to a fighter. It stays until the next blow, since the stage shows it for
/// only a moment.
#[derive(Clone, Copy, Default)]
pub struct News {
    taken: u32,
    /// Whether any of it got through the shield.
    is_hurt: bool,
    critical: bool,
    healed: u32,
    regained: u32,
    pub swapped: bool,
    /// Which weapon wore, by its origin, and how much damage it lost.
    pub worn: Option<(u8, u32)>,
}

impl FighterBars {
    pub fn new(vitals: Vitals) -> Self {
        let (health, shield) = (Meter::new(vitals.health), Meter::new(vitals.shield));
        Self { health, shield, news: News::default() }
    }

    pub fn follow(&mut self, vitals: Vitals, passed: f32) {
        self.health.follow(vitals.health, passed);
        self.shield.follow(vitals.shield, passed);
    }

    pub fn forget(&mut self) {
        self.news = News::default();
    }

    /// Remembers an event if it concerns `me`. `before` is the skirmish that it happens to.
    pub fn note(&mut self, me: Who, event: Event, before: &Skirmish) {
        let news = &mut self.news;
        match event {
            Event::Struck { target, wound, .. } | Event::Hurt { target, wound, .. }
                if target == me =>
            {
                news.taken += wound.total();
                news.is_hurt |= wound.lost > 0;
                news.critical |= matches!(event, Event::Struck { critical: true, .. });
            }
            Event::Worn { who, .. } if who == me => {
                let (old, mut after) = (before.held_weapon(me), before.clone());
                let lost =
                    after.follow(event).map(|()| old.damage() - after.held_weapon(me).damage());
                news.worn = lost.ok().filter(|&lost| lost > 0).map(|lost| (old.origin(), lost));
            }
            Event::Swapped { enemies } => news.swapped |= enemies.map(Who::Enemy).contains(&me),
            Event::Recovered { who, health, shield }
            | Event::Mended { who, health, shield, .. }
                if who == me =>
            {
                news.healed += health;
                news.regained += shield;
            }
            Event::Struck { .. }
            | Event::Acted { .. }
            | Event::Hurt { .. }
            | Event::Mended { .. }
            | Event::Stunned { .. }
            | Event::Staged { .. }
            | Event::Commanded { .. }
            | Event::Worn { .. }
            | Event::Recovered { .. }
            | Event::Rotated { .. }
            | Event::Fell { .. }
            | Event::RoundEnded
            | Event::Ended { .. } => {}
        }
    }

    /// The health bar in `width` cells, with its figure and the `coming` loss shaded.
    pub fn health(&self, body: &Combatant, coming: Wound, gauge: Gauge) -> Line<'static> {
        let (now, full) = (body.vitals.health, body.full.health);
        let colour = gauge.theme.health(f64::from(now) / f64::from(full));
        let bar = self.health.bar(full, colour, coming.lost, gauge.theme);
        let figure = gauge.figure(now, full);
        let cells = gauge.width.saturating_sub(figure.width() as u16);
        bar.low_spans(cells, gauge.theme).into_iter().chain([figure]).collect()
    }

    /// The same for the shield, with an arrow while it grows back. Empty for one who has none.
    pub fn shield(&self, body: &Combatant, coming: Wound, gauge: Gauge) -> Line<'static> {
        let (now, full, theme) = (body.vitals.shield, body.full.shield, gauge.theme);
        if full == 0 {
            return Line::default();
        }
        let bar = self.shield.bar(full, theme.shield, coming.absorbed, theme);
        let figure = gauge.figure(now, full);
        let growth = if self.news.regained > 0 { "↑" } else { " " }.fg(theme.shield);
        let cells = gauge.width.saturating_sub(figure.width() as u16 + 1);
        bar.pips(cells, theme).into_iter().chain([figure, growth]).collect()
    }
}

/// How to draw a bar with its figure.
#[derive(Clone, Copy)]
pub struct Gauge<'a> {
    pub width: u16,
    /// The digits of the largest figure, so that bars line up.
    pub digits: usize,
    pub shows_full: bool,
    pub theme: &'a Theme,
}

impl Gauge<'_> {
    fn figure(self, now: u32, full: u32) -> Span<'static> {
        let digits = self.digits;
        match self.shows_full {
            true => format!(" {now:>digits$}/{full:<digits$}").into(),
            false => format!(" {now:>digits$}").into(),
        }
    }
}

impl News {
    /// Such as `-224 crit +12`.
    pub fn line(self, theme: &Theme) -> Line<'static> {
        let wound = (self.taken > 0).then(|| match self.taken {
            total if self.critical => format!("-{total} crit ").fg(theme.accent).bold(),
            total if !self.is_hurt => format!("-{total} ").fg(theme.shield),
            total => format!("-{total} ").fg(theme.bad),
        });
        let healed = (self.healed > 0).then(|| format!("+{} ", self.healed).fg(theme.good));
        let swapped = self.swapped.then(|| "swap ".fg(theme.warning));
        [wound, healed, swapped].into_iter().flatten().collect()
    }
}

pub fn digits(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}
