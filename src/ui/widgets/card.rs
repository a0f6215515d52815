use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::{Bar, Scenery, type_badge, type_badges};
use crate::model::{Attack, Creature, Factor, Perks, Type};
use crate::narrate;
use crate::ui::{Theme, View, text};

/// The cells that the stats need beside the portrait.
const STATS_WIDTH: u16 = 25;
/// The rows that four attacks and the type notes need under it.
const TABLE_ROWS: u16 = 9;
const TYPE_WIDTH: usize = 11;
const NUMBERS: &str = "power   hit  energy";
/// From this width an attack's effects fit on its own row.
const WIDE: usize = 80;

/// All about one creature: its portrait, stats and attacks. Complete at 54×19.
pub struct Card<'a> {
    pub creature: &'a Creature,
    /// Leaves out what a classic duel ignores.
    pub classic: bool,
}

impl Card<'_> {
    pub fn draw(&self, view: &mut View, area: Rect) {
        let across = area.width.saturating_sub(STATS_WIDTH + 2) / Scenery::COLUMNS;
        let scale = across.min(area.height.saturating_sub(TABLE_ROWS) / Scenery::ROWS).max(1);
        let [top, below] =
            Layout::vertical([Constraint::Length(Scenery::ROWS * scale), Constraint::Fill(1)])
                .spacing(u16::from(area.height > Scenery::ROWS * scale + TABLE_ROWS))
                .areas(area);
        let picture_width = (Scenery::COLUMNS * scale).max(area.width / 2);
        let [picture, beside] =
            Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)])
                .spacing(2)
                .areas(top);
        Scenery::portrait(view, picture, self.creature);
        let profile = self.profile(view, beside.width, scale > 1);
        view.lines(beside, profile);
        let details = self.details(view, below);
        view.lines(below, details);
    }

    fn profile(&self, view: &View, width: u16, roomy: bool) -> Vec<Line<'static>> {
        let (creature, theme) = (self.creature, view.theme);
        let gap = || roomy.then(Line::default);
        let stat = |label: &str, value: u32, usual_top: u32, colour: Color| {
            let figure = format!("{label:<7}{value:>3} ");
            let bar = Bar::new(value, usual_top, colour);
            let bar = bar.low_spans(width.saturating_sub(figure.len() as u16), theme);
            Line::from([vec![figure.into()], bar].concat())
        };
        let wrapped = |words: &str| text::wrap(words, width.into()).into_iter();
        let mut rows = wrapped(&creature.name);
        // The second row takes all the rest, so that drawing ends it with an ellipsis.
        let name = [rows.next(), rows.reduce(|rest, row| rest + " " + &row)];
        let name = name.into_iter().flatten().map(|row| Line::styled(row, theme.heading()));
        let mut lines: Vec<Line> = gap().into_iter().chain(name).collect();
        lines.push(type_badges(creature.typing).into_iter().skip(1).collect());
        lines.push(Line::default());
        lines.push(stat("Health", creature.health, 320, theme.good));
        lines.extend(gap());
        lines.push(stat("Energy", creature.energy, 160, theme.energy));
        lines.extend(gap());
        lines.push(stat("Speed", creature.speed, 160, theme.warning));
        lines.push(Line::default());
        lines.extend(wrapped(&creature.blurb).map(|row| Line::from(row.fg(theme.dim).italic())));
        if let Some(pack) = view.cx.catalogue.pack_of(&creature.name).filter(|pack| !pack.builtin) {
            let file = pack.source.rsplit(['/', '\\']).next().unwrap_or_default();
            lines.extend(gap());
            lines.push(format!("From {file}").fg(theme.dim).into());
        }
        lines
    }

    /// The attacks, and then whatever else there is room for.
    fn details(&self, view: &View, area: Rect) -> Vec<Line<'static>> {
        let (theme, width) = (view.theme, usize::from(area.width));
        let shown = if self.classic { &self.creature.clone().classic() } else { self.creature };
        let type_width = if self.classic { 0 } else { TYPE_WIDTH };
        let most = if width >= WIDE { 19 } else { 30 };
        let name_width = width.saturating_sub(type_width + NUMBERS.len()).min(most);
        let heading = text::pad("attack", name_width + type_width) + NUMBERS;
        let mut lines = vec![Line::from(heading.fg(theme.dim))];
        let mut spare_rows = usize::from(area.height).saturating_sub(1 + shown.attacks.len());
        for attack in &shown.attacks {
            let mut row = attack_row(attack, name_width, type_width);
            let effects = narrate::effects(attack);
            if width >= WIDE && row.width() + 2 + text::width(&effects) <= width {
                row.push_span(format!("  {effects}").fg(theme.key));
                lines.push(row);
            } else if effects.is_empty() || spare_rows == 0 {
                lines.push(row);
            } else {
                spare_rows -= 1;
                lines.extend([row, format!("  └ {effects}").fg(theme.key).into()]);
            }
        }
        let notes = self.notes(view);
        lines.extend((spare_rows > notes.len()).then(Line::default));
        lines.extend(notes);
        lines
    }

    fn notes(&self, view: &View) -> Vec<Line<'static>> {
        if self.classic {
            return vec![
                "Types and effects play no part under classic rules.".fg(view.theme.dim).into(),
            ];
        }
        let factor = |kind| view.cx.catalogue.chart().factor(kind, self.creature.typing);
        let types = |wanted: fn(Factor) -> bool| {
            let chosen = Type::ALL.into_iter().filter(|&kind| wanted(factor(kind)));
            chosen.map(|kind| type_note(view.theme, kind, factor(kind))).collect::<Vec<_>>()
        };
        let groups = [
            ("Perks", perks(self.creature.perks).into_iter().map(Span::from).collect()),
            ("Weak to", types(|factor| factor > Factor::NEUTRAL)),
            ("Immune", types(|factor| factor == Factor::IMMUNE)),
            ("Resists", types(|factor| factor < Factor::NEUTRAL && factor != Factor::IMMUNE)),
        ];
        let filled = groups.into_iter().filter(|(_, spans)| !spans.is_empty());
        let labelled = |(label, spans): (&str, Vec<Span<'static>>)| {
            [format!("{label:<8}").fg(view.theme.dim)].into_iter().chain(spans).collect()
        };
        filled.map(labelled).collect()
    }
}

fn attack_row(attack: &Attack, name_width: usize, type_width: usize) -> Line<'static> {
    let mut row = Line::from(text::pad(&attack.name, name_width.saturating_sub(1)) + " ");
    let badge = attack.kind.filter(|_| type_width > 0).map(type_badge).unwrap_or_default();
    let room = (type_width + "power".len()).saturating_sub(badge.width());
    let power = if attack.is_effect_only() { "-".to_owned() } else { attack.power.to_string() };
    let numbers = format!("{power:>room$}{:>5}%{:>8}", attack.accuracy, attack.difficulty);
    row.extend([badge, numbers.into()]);
    row
}

fn type_note(theme: &Theme, kind: Type, factor: Factor) -> Span<'static> {
    let twice = if factor > Factor::DOUBLE { "×4" } else { "" };
    format!("{kind}{twice} ").fg(theme.type_ink(kind))
}

fn perks(perks: Perks) -> Vec<String> {
    let Perks { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage, .. } = perks;
    let shares = [
        ("keen", keen),
        ("bulwark", bulwark),
        ("entrance", entrance),
        ("regrowth", regrowth),
        ("repose", repose),
        ("thorns", thorns),
    ];
    let shares = shares.into_iter().filter(|&(_, share)| share > 0);
    let flags = [("momentum", momentum), ("rage", rage)].into_iter().filter(|&(_, on)| on);
    (shares.map(|(name, share)| format!("{name} {share}%  ")))
        .chain(flags.map(|(name, _)| format!("{name}  ")))
        .collect()
}
