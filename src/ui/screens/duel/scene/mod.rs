//! A battle as it is seen: a position, and the step that is being played on it.

mod bench;
mod header;
mod intents;
mod layout;
mod picture;
mod script;
mod tags;
#[cfg(test)]
mod tests;
mod vitals;

use std::time::Duration;
use std::vec;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use self::layout::Places;
use self::vitals::Meters;
use crate::battle::Outcome;
use crate::battle::duel::{Action, Battle, BattleSetup, Event, Forecast, Position};
use crate::game::{DuelFight, DuelStep, Occasion};
use crate::model::{PerSide, Side, Sprite};
use crate::narrate::{self, Sentence};
use crate::session::Chances;
use crate::session::online::TableState;
use crate::ui::art::creature_sprite;
use crate::ui::stage::{Log, Staging, Timeline, draw_remarks};
use crate::ui::widgets::panel;
use crate::ui::{Context, View};

/// An action with many consequences is played faster, to take no longer than this.
const LONGEST_ACTION: Duration = Duration::from_secs(1);

pub struct Scene {
    pub log: Log,
    setup: BattleSetup,
    /// The position after the events that the timeline has reached.
    position: Position,
    /// The side of the one person at this screen.
    own_side: Option<Side>,
    /// Who plays each side, in a word.
    labels: PerSide<String>,
    caption: String,
    /// In a run the map has given another win chance, against the opponent's own level.
    is_stage: bool,
    backdrop: String,
    /// One of each for every creature of the setup.
    sprites: Vec<Sprite>,
    meters: Vec<Meters>,
    timeline: Timeline<Event, Side>,
    action: Option<Action>,
    /// The sentences of each event that the timeline has yet to reach.
    untold: vec::IntoIter<Vec<Sentence>>,
    /// Whether the timeline holds nothing up: a person need not wait for the leads' entrances.
    is_aside: bool,
}

/// What the screen that holds a scene adds to it.
#[derive(Default)]
pub struct Overlay<'a> {
    /// For the middle of the header.
    pub status: String,
    /// A line next to the menu area.
    pub note: Option<Line<'a>>,
    /// An attack of the mover, to shade on the bars.
    pub forecast: Option<Forecast>,
    pub chances: Option<&'a Chances>,
    /// In a live fight between people.
    pub table: Option<&'a TableState>,
    /// How the fight ended, which may have been by a forfeit.
    pub outcome: Option<Outcome>,
}

impl Scene {
    /// The fight as it stood after its first `steps` actions.
    pub fn new(fight: &DuelFight, steps: usize, staging: &Staging, cx: &Context) -> Self {
        let battle = fight.after(steps);
        let creatures = battle.setup().creatures();
        let kind = if fight.is_team_battle() { "Team battle" } else { "Duel" };

        let mut scene = Self {
            log: Log::default(),
            setup: battle.setup().clone(),
            position: battle.position(),
            own_side: fight.lone_human(),
            labels: PerSide::from_fn(|side| match fight.players[side].is_human() {
                true if fight.lone_human() == Some(side) => "you".to_owned(),
                true if fight.occasion != Occasion::Online => format!("player {}", side.number()),
                _ => fight.player_name(side),
            }),
            caption: staging.caption(kind, fight.occasion),
            is_stage: fight.occasion == Occasion::Run,
            backdrop: staging.backdrop(fight.dice_seed()),
            meters: vec![Meters::default(); creatures.len()],
            sprites: creatures
                .map(|creature| creature_sprite(&cx.catalogue, creature).into_owned())
                .collect(),
            timeline: Timeline::default(),
            action: None,
            untold: vec::IntoIter::default(),
            is_aside: false,
        };
        scene.log.begin(None);
        scene.log.tell([narrate::duel::opening(&fight.after(0))]);
        scene.log.tell(narrate::duel::entrances(fight));
        for (before, step) in fight.history().take(steps) {
            scene.log.begin(turn_number(&before));
            scene.log.tell(narrate::duel::step(before, step));
        }
        scene.skip();
        scene
    }

    /// The battle as far as it has been shown.
    pub fn battle(&self) -> Battle<'_> {
        self.setup.resume(self.position)
    }

    /// Starts to show what the leads set off by coming in. The position already holds it all.
    pub fn open(&mut self, fight: &DuelFight, cx: &Context) {
        let (before, events) = fight.opening();
        self.timeline = script::write_opening(before, &events);
        self.timeline.start(cx, Some(cx.settings.animation.scale(LONGEST_ACTION)));
        self.is_aside = fight.players[self.battle().mover()].is_human();
        self.tick(Duration::ZERO);
    }

    /// Starts to show the next step, at the speed in the settings or else to end `within` some time.
    pub fn play(&mut self, step: &DuelStep, within: Option<Duration>, cx: &Context) {
        self.skip();
        self.log.begin(turn_number(&self.battle()));
        self.timeline = script::write(self.battle(), &step.events);
        let longest = cx.settings.animation.scale(LONGEST_ACTION);
        self.timeline.start(cx, Some(within.map_or(longest, |within| within.min(longest))));
        (self.action, self.is_aside) = (Some(step.action), false);
        self.untold = narrate::duel::by_event(self.battle(), &step.events).into_iter();
        self.tick(Duration::ZERO);
    }

    pub fn is_playing(&self) -> bool {
        self.is_moving() && !self.is_aside
    }

    pub fn is_moving(&self) -> bool {
        self.timeline.is_playing()
    }

    /// The action that is being shown.
    pub fn action(&self) -> Option<Action> {
        self.action.filter(|_| self.is_playing())
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let passed = self.timeline.advance(elapsed);
        let mut battle = self.setup.resume(self.position);
        while let Some(event) = self.timeline.due() {
            if battle.follow(event).is_ok() {
                self.log.tell(self.untold.next().unwrap_or_default());
            }
        }
        self.position = battle.position();
        for fighter in Side::BOTH.into_iter().flat_map(|side| battle.team(side).fighters()) {
            self.meters[fighter.creature()].follow(fighter, passed);
        }
    }

    /// Jumps to the end of the step that is being shown.
    pub fn skip(&mut self) {
        self.tick(Duration::MAX);
    }

    /// The room that [`draw`](Self::draw) leaves in `area` for a menu or a card: at least 78×6.
    pub fn menu_area(&self, area: Rect) -> Rect {
        Places::new(area, &self.battle(), false).menu_area
    }

    /// The menu area with the row of the note, for a card that needs no note.
    pub fn whole_menu_area(&self, area: Rect) -> Rect {
        let places = Places::new(area, &self.battle(), false);
        places.menu_area.union(places.note)
    }

    /// Whether a note would leave the log too little room to tell the last action.
    pub fn is_cramped(&self, area: Rect) -> bool {
        Places::new(area, &self.battle(), true).log.height < 2
    }

    /// Where [`draw`](Self::draw) puts a note in `area`.
    pub fn note_row(&self, area: Rect) -> Rect {
        Places::new(area, &self.battle(), true).note
    }

    /// Draws all but the [`menu_area`](Self::menu_area), and returns that.
    pub fn draw(&self, view: &mut View, overlay: Overlay) -> Rect {
        let places = Places::new(view.area, &self.battle(), overlay.note.is_some());
        self.draw_header(view, &places, &overlay);
        for side in Side::BOTH {
            self.draw_vitals(view, places.vitals[side], side, overlay.forecast);
        }
        self.draw_graph(view, places.graph, overlay.chances);
        self.draw_picture(view, places.stage, places.scale, overlay.outcome);
        if let Some(state) = overlay.table {
            draw_remarks(view, places.stage, state, overlay.outcome.is_some());
        }
        let spectated = overlay.chances.filter(|_| overlay.table.is_some());
        self.draw_log(view, &places, spectated);
        view.line(places.note, overlay.note.unwrap_or_default());
        places.menu_area
    }

    /// The side whose win chance is shown.
    pub fn chance_side(&self) -> Side {
        self.own_side.unwrap_or(Side::First)
    }

    fn draw_log(&self, view: &mut View, places: &Places, spectated: Option<&Chances>) {
        if places.has_side_log {
            let inside = panel(view, places.log, "Log");
            self.log.draw_in(view, inside);
        } else {
            let strip = Rect { x: places.stage.x, width: places.stage.width, ..places.log };
            view.fill(strip, Style::new().bg(view.theme.panel));
            // A narrow window has no other room for a spectator's graph.
            let width = Constraint::Length(spectated.map_or(0, |_| strip.width / 4));
            let [log, graph] = Layout::horizontal([Constraint::Fill(1), width]).areas(strip);
            self.log.draw_in(view, log);
            if let Some(chances) = spectated {
                chances.draw_graph(view, graph, self.battle().steps() as usize, self.chance_side());
            }
        }
    }
}

/// The number of the turn that is about to be played. A replacement is no turn.
fn turn_number(battle: &Battle) -> Option<u32> {
    (!battle.must_replace()).then(|| battle.turns() + 1)
}
