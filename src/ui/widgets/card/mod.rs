mod attacks;
mod sheet;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

pub use attacks::AttackTable;
pub use sheet::{Sheet, described};

use super::{Bar, Scenery, type_badges};
use crate::content::{Options, Role};
use crate::model::{Creature, InPlay};
use crate::ui::{View, text};

/// The cells that the stats need beside the portrait.
const STATS_WIDTH: u16 = 25;

/// All about one creature: its portrait, stats, attacks and traits. It needs 54×19.
pub struct Card<'a> {
    pub creature: &'a Creature,
    pub in_play: InPlay,
}

impl Card<'_> {
    pub fn draw(&self, view: &mut View, area: Rect) {
        self.draw_with(view, area, None);
    }

    /// With `options` it shows all that the creature could take, beyond what it has.
    pub fn draw_with(&self, view: &mut View, area: Rect, options: Option<&Options>) {
        let table_rows = if options.is_some() { 12 } else { 9 };
        let across = area.width.saturating_sub(STATS_WIDTH + 2) / Scenery::COLUMNS;
        let scale = across.min(area.height.saturating_sub(table_rows) / Scenery::ROWS).max(1);
        let [top, below] =
            Layout::vertical([Constraint::Length(Scenery::ROWS * scale), Constraint::Fill(1)])
                .spacing(u16::from(area.height > Scenery::ROWS * scale + table_rows))
                .areas(area);
        let picture_width = (Scenery::COLUMNS * scale).max(area.width / 2);
        let [picture, beside] =
            Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)])
                .spacing(2)
                .areas(top);
        Scenery::portrait(view, picture, self.creature);
        let profile = self.profile(view, beside.width, scale > 1);
        view.lines(beside, profile);
        let details = match self.in_play.effects {
            true => {
                let creature = &self.in_play.creature(self.creature);
                Sheet { creature, options }.fitted(view, below)
            }
            false => self.bare_attacks(view, below.width),
        };
        view.lines(below, details);
    }

    /// Its name, types, role, stats and blurb.
    pub fn profile(&self, view: &View, width: u16, roomy: bool) -> Vec<Line<'static>> {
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
        lines.push(type_badges(self.in_play.typing(creature)).into_iter().skip(1).collect());
        let place = view.cx.catalogue.place_of(&creature.name).filter(|_| self.in_play.effects);
        let role = place.and_then(|place| view.cx.catalogue.options(place).role);
        lines.push(role.map_or("", Role::name).fg(theme.key).into());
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

    /// Its attacks as they are with no types and no effects.
    pub fn bare_attacks(&self, view: &View, width: u16) -> Vec<Line<'static>> {
        let attacks = self.creature.clone().classic().attacks;
        let table = AttackTable::classic(view.theme, width.into());
        let mut lines = vec![table.heading("attack")];
        lines.extend(attacks.iter().map(|attack| table.row(attack)));

        lines
    }
}
