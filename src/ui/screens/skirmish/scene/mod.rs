//! Shows a skirmish and plays its rounds, whether they are live or recorded. It decides nothing.

mod bars;
mod cast;
mod entry;
mod field;
mod formation;
mod gloss;
mod hero;
mod layout;
mod outlook;
mod ranks;
mod roster;
mod script;
pub mod sprites;
mod summary;
mod ticker;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

pub use roster::{DIGITS, ENEMY};
pub use summary::result_card;

use super::commands::Commands;
use crate::ai::Strategy;
use crate::battle::skirmish::{Event, Forecast, Skirmish, Who};
use crate::game::{Player, SkirmishFight, SkirmishStep};
use crate::model::Side;
use crate::narrate::skirmish::{self as words, Brief};
use crate::narrate::{Sentence, Tone};
use crate::session::Chances;
use crate::session::online::TableState;
use crate::ui::stage::{Log, ResultCard, Staging, Timeline};
use crate::ui::stage::{draw_header_row, draw_remarks, nameplates};
use crate::ui::widgets::{page, panel};
use crate::ui::{Context, Theme, View, text};
use bars::FighterBars;
use formation::March;
use layout::Areas;
use outlook::Outlook;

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
    /// Whether rounds follow each other unasked, so that each is told in one line.
    pub is_watched: bool,
    /// A round whose line stands out.
    pub marked_round: Option<u32>,
    /// The commander's menu, which takes the place of the enemies' list.
    pub commands: Option<&'a Commands>,
    /// In a fight between people.
    pub table: Option<&'a TableState>,
}

pub struct Scene {
    pub log: Log,
    /// A line for each round whose first blow has been seen, and that of the round under way.
    briefs: Vec<Brief>,
    coming_brief: Option<Brief>,
    /// For its names and rules only: the rounds to show come through `play`.
    fight: SkirmishFight,
    title: String,
    backdrop: String,
    /// The skirmish as far as its events have been shown.
    shown: Skirmish,
    /// The skirmish before the round that is playing, or as shown when none is.
    settled: Skirmish,
    /// It is of the settled skirmish, so that it can be read while a round plays.
    outlook: Outlook,
    /// How many steps have been shown, or begun.
    steps: usize,
    timeline: Timeline<Event, Who>,
    hero: FighterBars,
    enemies: Vec<FighterBars>,
    march: March,
    target: Option<u8>,
}

impl Scene {
    /// The fight after its first `steps` rounds.
    pub fn new(fight: &SkirmishFight, steps: usize, staging: &Staging) -> Self {
        let (mut log, mut briefs) = (Log::default(), Vec::new());
        log.begin(None);
        log.tell([Sentence { text: words::opening(fight), tone: Tone::Action }]);
        for (before, step) in fight.history().take(steps) {
            briefs.push(Brief::of(fight, &before, &step.events));
            log.begin(Some(words::round_of(&before)));
            log.tell(words::round(fight, before, step));
        }
        let shown = fight.after(steps);

        let bars = |who| FighterBars::new(shown.combatant(who).vitals);
        Self {
            log,
            briefs,
            coming_brief: None,
            fight: fight.clone(),
            title: staging.caption("PvP skirmish", fight.occasion),
            backdrop: staging.backdrop(fight.dice_seed()),
            timeline: Timeline::default(),
            hero: bars(Who::Hero),
            enemies: (0..shown.enemies()).map(Who::Enemy).map(bars).collect(),
            march: March::new(shown.living()),
            target: None,
            outlook: Outlook::of(&shown),
            settled: shown.clone(),
            steps,
            shown,
        }
    }

    /// The skirmish before the round that is playing, or as shown when none is.
    pub fn skirmish(&self) -> &Skirmish {
        &self.settled
    }

    /// The round that is playing or comes next, or else the last.
    pub fn round(&self) -> u32 {
        words::round_of(&self.settled) - u32::from(self.settled.outcome().is_some())
    }

    /// As it was when the scene was made: for its names, rules and players.
    pub fn fight(&self) -> &SkirmishFight {
        &self.fight
    }

    /// The steps that led to [`skirmish`](Self::skirmish), and whose win chance is shown there.
    fn chance_place(&self) -> (usize, Side) {
        let side = self.fight.lone_human().unwrap_or(Side::First);
        (self.steps - usize::from(self.is_playing()), side)
    }

    pub fn target(&self) -> Option<u8> {
        self.target
    }

    /// Marks an enemy, who steps out of the crowd. Returns whether anyone has to move.
    pub fn aim(&mut self, target: u8) -> bool {
        self.target = Some(target);
        self.march.form(target, self.shown.living())
    }

    /// Plays the next round, at the speed in the settings or faster to end `within` some time.
    pub fn play(&mut self, step: &SkirmishStep, within: Option<Duration>, cx: &Context) {
        if self.is_playing() {
            self.skip();
        }
        self.steps += 1;
        let has_to_march = step.action.target().is_some_and(|target| self.aim(target));
        let lead_in = if has_to_march { March::LENGTH } else { 0.0 };
        self.timeline = script::write(&self.fight, self.shown.clone(), &step.events, lead_in);
        self.timeline.start(cx, within);
        self.coming_brief = Some(Brief::of(&self.fight, &self.shown, &step.events));
        self.log.begin(Some(words::round_of(&self.shown)));
        self.tick(Duration::ZERO);
    }

    /// Whether a round is being played.
    pub fn is_playing(&self) -> bool {
        self.timeline.is_playing()
    }

    /// Whether the picture changes from frame to frame.
    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.march.is_moving()
    }

    /// Skips to the end of whatever moves.
    pub fn skip(&mut self) {
        self.tick(Duration::MAX);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if !self.is_playing() {
            return self.march.advance(elapsed.as_secs_f32() * 1000.0);
        }
        let passed = self.timeline.advance(elapsed);
        self.march.advance(passed);
        while let Some(event) = self.timeline.due() {
            self.show(event);
        }
        self.hero.follow(self.shown.combatant(Who::Hero).vitals, passed);
        for (number, bars) in (0..).zip(&mut self.enemies) {
            bars.follow(self.shown.combatant(Who::Enemy(number)).vitals, passed);
        }
        if !self.is_playing() {
            self.settled.clone_from(&self.shown);
            self.outlook = Outlook::of(&self.settled);
        }
    }

    fn show(&mut self, event: Event) {
        let sentences = words::event(&self.fight, &self.shown, event);
        if let Some(brief) = self.coming_brief.take() {
            self.briefs.push(brief);
            self.enemies.iter_mut().chain([&mut self.hero]).for_each(FighterBars::forget);
        }
        self.hero.note(Who::Hero, event, &self.shown);
        for (number, bars) in (0..).zip(&mut self.enemies) {
            bars.note(Who::Enemy(number), event, &self.shown);
        }
        if self.shown.follow(event).is_ok() {
            self.log.tell(sentences);
        }
    }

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
        let mut areas = Areas::new(area, self.fight.rules(), &overlay);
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
            field::draw(view, areas.stage, self);
            roster::draw_foremost(view, list, self, has_digits);
        } else {
            cast::draw(view, areas.stage, self);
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
        if overlay.card.is_none() {
            view.line(areas.note, overlay.note);
        }
        areas.note
    }

    /// The stage alone, as a skirmish would begin.
    pub fn draw_line_up(view: &mut View, area: Rect, fight: &SkirmishFight) {
        let mut scene = Self::new(fight, 0, &Staging::default());
        scene.march.form(0, scene.shown.living());
        match cast::has_room(area, scene.shown.enemies()) {
            true => cast::draw(view, area, &scene),
            false => field::draw(view, area, &scene),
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
            Some(_) | None => "win chance",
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

    fn name(&self, who: Who) -> String {
        words::name(&self.fight, who)
    }

    fn bars(&self, who: Who) -> &FighterBars {
        match who {
            Who::Hero => &self.hero,
            Who::Enemy(number) => &self.enemies[usize::from(number)],
        }
    }

    fn forecast(&self, enemy: u8) -> Option<Forecast> {
        *self.outlook.forecasts.get(usize::from(enemy))?
    }
}
