//! Every creature's win rate against the fair band, and what the chosen one attacks with.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::chart::{Axis, with_margin};
use super::live::{LiveExperiment, Progress};
use super::{Opened, Page};
use crate::ai::Level;
use crate::game::Fight;
use crate::lab::Error;
use crate::lab::balance::{Balance, CreatureTally, FAIR, Fairness, WinTally};
use crate::model::{Attack, Creature, Side};
use crate::narrate::figures::{counted, percent};
use crate::ui::widgets::{self, Bar, Menu, Scenery};
use crate::ui::{Context, Control, Input, Theme, View, text};

const BATTLES: u64 = 50_000;
const NAME: u16 = 12;
/// A row's marker, name and figure, before its whiskers.
const LEAD: u16 = 2 + NAME + 7;
/// A row's verdict and the scrollbar, after them.
const TAIL: u16 = 9;
/// The width of the chosen creature's figures beside its picture, and their rows above its attacks.
const WORDS: u16 = 38;
const HEAD: u16 = 4;

pub struct BalancePage {
    live: LiveExperiment<Balance>,
    /// The places of the creatures, the best first.
    ranking: Vec<usize>,
    menu: Menu,
}

impl BalancePage {
    pub fn open(cx: &Context, seed: u64) -> Opened {
        let pool = cx.catalogue.creatures();
        let live = LiveExperiment::new(
            Balance::new(&cx.catalogue, 3, Level::Tactician)?,
            BATTLES,
            "battle",
            seed,
        );
        let (ranking, menu) = ((0..pool.len()).collect(), Menu::new("lab balance", pool.len()));
        Ok(Box::new(Self { live, ranking, menu }))
    }

    fn entry<'a>(
        &self,
        rank: usize,
        cx: &'a Context,
    ) -> (&'a Creature, &'a [Attack], CreatureTally) {
        let place = self.ranking[rank];
        (
            &cx.catalogue.creatures()[place],
            &cx.catalogue.options(place).attacks,
            self.live.findings.creature(place),
        )
    }

    /// The next battle of the series that the chosen creature is dealt into.
    fn fight(&mut self) -> Result<Fight, Error> {
        let place = self.ranking[self.menu.selected()];
        loop {
            let dice_seed = self.live.next_to_watch();
            let balance = &self.live.experiment;
            if balance.teams(dice_seed)?[Side::First].iter().any(|build| build.creature == place) {
                return Ok(balance.fight(dice_seed)?.into());
            }
        }
    }

    fn draw_list(&self, view: &mut View, area: Rect) {
        let (theme, cx) = (view.theme, view.cx);
        let [scale, list] = area.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        let axis = Axis { range: 0.35..=0.65, width: area.width - LEAD - TAIL };
        for rate in [*FAIR.start(), *FAIR.end(), *axis.range.start(), *axis.range.end()] {
            let x = scale.x + LEAD + axis.cell(rate) - 1;
            view.line(Rect { x, width: 3, ..scale }, percent(rate, 0).fg(theme.dim));
        }
        self.menu.draw(view, list, |rank| {
            let (creature, _, CreatureTally { results: record, .. }) = self.entry(rank, cx);
            let mut line = Line::from(text::pad(&creature.name, NAME.into()));
            if record.battles > 0 {
                let (rate, colour) = (record.win_rate(), colour(&record, theme));
                line.push_span(format!("{:>6} ", percent(rate.value, 1)));
                line.extend(axis.whiskers(rate, record.battles, &FAIR, colour, theme));
                if record.fairness() != Fairness::Fair {
                    line.push_span(format!(" {}", record.fairness().name()).fg(colour));
                }
            }
            line
        });
    }

    fn draw_chosen(&self, view: &mut View, area: Rect) {
        let (theme, (creature, attacks, record)) =
            (view.theme, self.entry(self.menu.selected(), view.cx));
        let inside = widgets::panel(view, area, &creature.name);
        let is_wide = inside.width > 2 * WORDS;
        let words_height = HEAD + 2 * attacks.len() as u16;
        let [picture, words] = if is_wide {
            inside.layout(&Layout::horizontal([Constraint::Fill(1), WORDS.into()]).spacing(2))
        } else if inside.height >= words_height + Scenery::ROWS {
            inside.layout(&Layout::vertical([Constraint::Fill(1), words_height.into()]))
        } else {
            [Rect::ZERO, inside]
        };
        if !picture.is_empty() {
            Scenery::portrait(view, picture, creature);
        }
        view.lines(words, uses(attacks, &record, words, theme));
    }

    fn outliers(&self, cx: &Context) -> String {
        let (mut creatures, mut attacks) = (0, 0);
        for (_, known, record) in (0..self.ranking.len()).map(|rank| self.entry(rank, cx)) {
            creatures += u64::from(record.results.fairness() != Fairness::Fair);
            attacks +=
                (0..known.len()).filter(|&number| record.attack(number).is_neglected()).count();
        }
        format!(
            "Outliers: {}, {}",
            counted(creatures, "creature"),
            counted(attacks as u64, "attack")
        )
    }
}

/// A creature's win rate, and each attack's share, with bars if `area` has the room.
fn uses(
    attacks: &[Attack],
    record: &CreatureTally,
    area: Rect,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut rate = with_margin(record.results.win_rate(), record.results.battles, theme);
    rate.spans.insert(0, "Wins ".fg(theme.dim));
    let battles = format!("of {}", counted(record.results.battles, "battle"));
    let mut lines = vec![
        rate,
        battles.fg(theme.dim).into(),
        Line::default(),
        "Its use, when carried".fg(theme.dim).into(),
    ];
    let has_bars = area.height >= HEAD + 2 * attacks.len() as u16;
    for (number, attack) in attacks.iter().enumerate() {
        let (rate, is_rare) =
            (record.attack(number).use_rate(), record.attack(number).is_neglected());
        let share = format!("{}{:>4}", if is_rare { "rare" } else { "" }, percent(rate, 0));
        let name = text::pad(&attack.name, usize::from(area.width).saturating_sub(share.len()));
        lines.push(name.fg(theme.text) + share.fg(if is_rare { theme.bad } else { theme.text }));
        let ink = attack.kind.map_or(theme.dim, |kind| theme.type_ink(kind));
        lines.extend(has_bars.then(|| Bar::new(rate, 1.0, ink).spans(area.width, theme).into()));
    }
    lines
}

fn colour(record: &WinTally, theme: &Theme) -> Color {
    match record.fairness() {
        Fairness::Fair => theme.good,
        Fairness::Weak | Fairness::Strong if record.is_surely_unfair() => theme.bad,
        Fairness::Weak | Fairness::Strong => theme.warning,
    }
}

impl Page for BalancePage {
    fn controls(&self) -> Vec<Control> {
        Menu::controls()
    }

    fn input(&mut self, input: &Input, _: &Context) -> Result<Option<Fight>, Error> {
        let before = self.menu.selected();
        // A click chooses a row, and a second one watches.
        self.menu.input(input).filter(|&row| row == before).map(|_| self.fight()).transpose()
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        if self.live.tick(elapsed, cx) {
            self.ranking = self.live.findings.ranking(self.ranking.len());
        }
    }

    fn progress(&self) -> &dyn Progress {
        &self.live
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let [question, body] = area.layout(&Layout::vertical([1.into(), Constraint::Fill(1)]));
        view.line(question, "Is every creature fair in teams of three?".bold());
        view.line(question, Line::from(self.outliers(view.cx).fg(view.theme.dim)).right_aligned());
        let spare = usize::from(body.height).saturating_sub(self.ranking.len() + 1) as u16;
        let [list, chosen] = body.layout(&if spare >= Scenery::ROWS + HEAD {
            Layout::vertical([Constraint::Fill(1), spare.into()])
        } else {
            Layout::horizontal([Constraint::Fill(1), (body.width / 3).min(56).into()])
        });
        self.draw_list(view, list);
        self.draw_chosen(view, chosen);
    }
}
