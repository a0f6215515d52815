//! Puts the parts of a scene together.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::layout::{self, Areas};
use super::{Scene, cast, field, gloss, hero, roster, ticker};
use crate::ai::Strategy;
use crate::battle::Outcome;
use crate::battle::skirmish::Who;
use crate::game::{Player, SkirmishFight};
use crate::model::Side;
use crate::narrate::skirmish as words;
use crate::session::Chances;
use crate::session::online::TableState;
use crate::ui::screens::skirmish::commands::Commands;
use crate::ui::stage::{ResultCard, Staging, draw_header_row, draw_remarks, nameplates};
use crate::ui::widgets::{described, page, panel};
use crate::ui::{Theme, View, text};

/// What the screen that holds a scene has to add to it.
#[derive(Default)]
pub struct Overlay<'a> {
    /// For the header, before the win chance.
    pub status: String,
    /// The line between the stage and the enemies.
    pub note: Line<'static>,
    pub chances: Option<&'a Chances>,
    /// Who picks the targets, where that is known. A person is shown the digits that pick them.
    pub player: Option<Player<Strategy>>,
    /// Takes the place of the note, and of the enemies if room is short.
    pub card: Option<&'a ResultCard>,
    /// How the fight ended, which may have been by a forfeit.
    pub outcome: Option<Outcome>,
    /// Whether rounds follow each other unasked, so that each is told in one line.
    pub is_watched: bool,
    /// A round whose line stands out.
    pub marked_round: Option<u32>,
    /// The commander's menu, which takes the place of the enemies' list.
    pub commands: Option<&'a Commands>,
    /// In a fight between people.
    pub table: Option<&'a TableState>,
}

impl Scene {
    /// The target with the reason for it, and what the blow will bring if `width` allows.
    pub fn target_line(&self, reason: &str, width: u16, theme: &Theme) -> Line<'static> {
        let forecast = self.target().and_then(|target| Some((target, self.forecast(target)?)));
        let Some((target, forecast)) = forecast else { return Line::default() };
        let name = self.name(Who::Enemy(target)).fg(theme.accent).bold();
        if width < layout::NARROW {
            return name + format!(": {reason}").fg(theme.dim);
        }
        Line::from(vec![
            "Target ".fg(theme.dim),
            name,
            format!(" · {reason} · ").fg(theme.dim),
            words::forecast(forecast).into(),
        ])
    }

    /// Fills the window. Returns the row of the note.
    pub fn draw(&self, view: &mut View, overlay: Overlay) -> Rect {
        self.draw_header(view, &overlay);
        let [_, body] = Layout::vertical([Length(1), Fill(1)]).areas(view.area);
        self.draw_body(view, body, overlay)
    }

    /// All but the header. Returns the row of the note.
    pub fn draw_body(&self, view: &mut View, area: Rect, overlay: Overlay) -> Rect {
        let mut areas = Areas::new(area, self.fight.rules(), self.placed.len() as u8, &overlay);
        hero::draw(view, areas.hero, self);
        let has_digits = overlay.player == Some(Player::Human) && overlay.card.is_none();
        let mut list = areas.roster;
        if let Some(card) = overlay.card {
            let [top, rest] = layout::split_result(areas.note.union(areas.roster));
            card.draw(view, top);
            list = rest;
        }
        if let Some(commands) = overlay.commands {
            let menu = areas.take_menu(Commands::height(&self.settled));
            commands.draw(view, menu, &self.fight, &self.settled);
            list = Rect::ZERO;
        }
        if areas.is_field {
            field::draw(view, areas.stage, self, overlay.outcome);
        } else {
            cast::draw(view, areas.stage, self, overlay.outcome);
        }
        if areas.lists_only_foremost {
            roster::draw_foremost(view, list, self, has_digits);
        } else {
            roster::draw_all(view, list, self, has_digits);
        }
        gloss::draw(view, areas.gloss, self);
        if let Some(state) = overlay.table {
            draw_remarks(view, areas.stage, state, overlay.card.is_some());
        }
        match areas.is_log_beside {
            true => self.draw_side(view, areas.log, &overlay),
            false => self.draw_log(view, areas.log, &overlay),
        }
        if overlay.commands.is_some() {
            draw_whole(view, areas.note, overlay.note, areas.stage.height);
        } else if overlay.card.is_none() {
            view.line(areas.note, overlay.note);
        }
        areas.note
    }

    /// The stage alone, as a skirmish would begin.
    pub fn draw_line_up(view: &mut View, area: Rect, fight: &SkirmishFight) {
        let mut scene = Self::new(fight, 0, &Staging::default());
        scene.march.form(0, scene.shown.living());
        match scene.shown.enemies() <= layout::LARGEST_CROWD {
            true => cast::draw(view, area, &scene, None),
            false => field::draw(view, area, &scene, None),
        }
    }

    fn draw_header(&self, view: &mut View, overlay: &Overlay) {
        let ((steps, side), round, theme) = (self.chance_place(), self.round(), view.theme);
        let title = format!("{} · round {round}", self.title);
        let width = (view.area.width / 5).saturating_sub(10).min(30);
        // The estimate assumes that the planner picks the targets, and a simple strategy wins far
        // less often.
        let is_simple =
            matches!(overlay.player, Some(Player::Computer(it)) if it != Strategy::Planner);
        let label = match self.fight.lone_human() {
            _ if is_simple && side == Side::First && self.settled.outcome().is_none() => {
                "planner's chance"
            }
            None if self.settled.is_commanded() => "hero's chance",
            Some(Side::Second) => "horde's chance",
            Some(Side::First) | None => "win chance",
        };
        let bar = overlay.chances.map(|it| it.bar(label, steps, side, width, theme));
        // The clocks take the ends of the row, and a spectator's win chance moves to its middle.
        if let Some(state) = overlay.table {
            let status = format!("round {round}  ").fg(theme.dim) + overlay.status.as_str().bold();
            let row = Rect { height: 1, ..view.area };
            return draw_header_row(
                view,
                row,
                nameplates(state, row, theme),
                bar.unwrap_or(status),
            );
        }
        let taken = text::width(&title) + bar.as_ref().map_or(0, Line::width) + 6;
        let room = usize::from(view.area.width).saturating_sub(taken);
        let mut note = Line::from(text::truncate(&overlay.status, room).fg(theme.text));
        note.extend(bar.into_iter().flat_map(|bar| ["  ".into()].into_iter().chain(bar)));
        page(view, &title, note);
    }

    fn draw_side(&self, view: &mut View, area: Rect, overlay: &Overlay) {
        let [graph, log] = layout::split_side(area, overlay.chances.is_some());
        if let Some(chances) = overlay.chances.filter(|_| !graph.is_empty()) {
            let inside = panel(view, graph, "Win chance with the planner");
            let (steps, side) = self.chance_place();
            chances.draw_graph(view, inside, steps, side);
        }
        let inside = panel(view, log, "Log");
        self.draw_log(view, inside, overlay);
    }

    fn draw_log(&self, view: &mut View, area: Rect, overlay: &Overlay) {
        let is_squeezed = overlay.commands.is_some() && area.height < layout::SMALLEST_LOG;
        match (overlay.is_watched || is_squeezed) && !self.briefs.is_empty() {
            true => ticker::draw(view, area, &self.briefs, overlay.marked_round),
            false => self.log.draw_in(view, area),
        }
    }
}

/// A note that is too long for its row wraps, and takes up to `spare` rows above that one.
fn draw_whole(view: &mut View, row: Rect, mut note: Line<'static>, spare: u16) {
    let words = note.spans.pop().unwrap_or_default();
    let lines = described(note, &words.content, row.width.into());
    let more = (lines.len().saturating_sub(1) as u16).min(spare);
    let area = Rect { y: row.y - more, height: row.height + more, ..row };
    view.fill(Rect { x: view.area.x, width: view.area.width, height: more, ..area }, Style::new());
    view.lines(area, lines.into_iter().map(|line| line.style(words.style)));
}
