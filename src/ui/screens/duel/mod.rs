//! The board on which duels and team battles are shown: a [`Scene`], and the players' menu.

mod commands;
mod inspector;
mod lesson;
#[cfg(test)]
mod pouch_tests;
mod result;
mod rules;
mod scene;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use self::commands::{Commands, draw_idle};
use self::inspector::{Inspector, Member};
use self::scene::{Overlay, Scene};
use crate::commentary;
use crate::game::{Choice, DuelFight, Fight};
use crate::gauntlet::Modifier;
use crate::model::{PerSide, Side};
use crate::narrate;

use crate::session::{Chances, LiveFight};
use crate::ui::stage::{Board, Log, Moment, ResultCard, Staging};
use crate::ui::widgets::panel;
use crate::ui::{Action, Context, Control, Input, Theme, Transition, View, text};

/// The most cells that a name takes in a sentence that has one row.
const LONGEST_NAME: usize = 22;

pub struct DuelBoard {
    scene: Scene,
    commands: Commands,
    trick: Option<Modifier>,
}

impl DuelBoard {
    pub fn new(fight: &DuelFight, steps: usize, staging: &Staging, cx: &Context) -> Self {
        let scene = Scene::new(fight, steps, staging, cx);
        Self { scene, commands: Commands::default(), trick: staging.trick.clone() }
    }

    /// The side whose menu is shown: the player's, or else the mover's.
    fn side_in_view(&self, local: PerSide<bool>) -> Side {
        let mover = self.scene.battle().mover();
        if local[!mover] && !local[mover] { !mover } else { mover }
    }

    /// Whose move it is, for the header.
    fn status(&self, moment: &Moment) -> String {
        let battle = self.scene.battle();
        let name = brief(&narrate::duel::active_name(&battle, battle.mover()));
        match moment.pace {
            _ if moment.card.is_some() => String::new(),
            Some(pace) if pace.is_paused() => format!("Paused · {name} to move"),
            Some(pace) => format!("{name}'s turn · {}", pace.label()),
            None if battle.must_replace() && !self.is_playing() => format!("Who replaces {name}?"),
            None if moment.is_choosing => format!("{name} to move"),
            None if self.is_playing() || moment.is_saving => format!("{name}'s turn"),
            None => format!("{name} is thinking…"),
        }
    }

    /// A tall window has room under the card for the course of the fight.
    fn draw_result(&self, view: &mut View, card: &ResultCard, moment: &Moment) {
        let area = self.scene.whole_menu_area(view.area);
        let chances = moment.live.chances().filter(|_| area.height >= 2 * ResultCard::HEIGHT);
        let Some((chances, fight)) = chances.zip(moment.live.fight().duel()) else {
            return card.draw(view, area);
        };
        let rows = [Constraint::Length(ResultCard::HEIGHT), Constraint::Fill(1)];
        let [upper, lower] = Layout::vertical(rows).areas(area);
        card.draw(view, upper);
        let side = self.scene.chance_side();
        let name = brief(&narrate::duel::side_name(fight, side));
        let inside = panel(view, lower, &format!("{name}'s win chance, turn by turn"));
        chances.draw_graph(view, inside, fight.steps().len(), side);
    }

    /// A warning, a hint, or what the menu had no room to say.
    fn note(&self, view: &View, moment: &Moment) -> Option<Line<'static>> {
        let battle = Some(self.scene.battle()).filter(|_| moment.is_choosing)?;
        let hint =
            || commentary::advice::hint(moment.live).map(|hint| hint.fg(view.theme.accent).into());
        let detail = || self.commands.detail(&battle, self.scene.menu_area(view.area), view);
        self.commands.warning(&battle, view).or_else(hint).or_else(detail)
    }
}

impl Board for DuelBoard {
    fn open(&mut self, fight: &Fight, cx: &Context) {
        fight.duel().into_iter().for_each(|fight| self.scene.open(fight, cx));
    }

    fn play(&mut self, fight: &Fight, step: usize, within: Option<Duration>, cx: &Context) {
        if let Some(fight) = fight.duel() {
            self.scene.play(&fight.steps()[step], within, cx);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.scene.tick(elapsed);
    }

    fn is_playing(&self) -> bool {
        self.scene.is_playing()
    }

    fn is_moving(&self) -> bool {
        self.scene.is_moving()
    }

    fn log(&mut self) -> &mut Log {
        &mut self.scene.log
    }

    fn open_menu(&mut self) {
        self.commands.prepare(&self.scene.battle());
    }

    fn can_cancel(&self) -> bool {
        self.commands.can_cancel()
    }

    fn menu_controls(&self, local: PerSide<bool>) -> Vec<Control> {
        self.commands.controls(&self.scene.battle(), self.side_in_view(local))
    }

    fn log_controls(&self, has_menu: bool) -> Vec<Control> {
        let mut controls = vec![Control::new(Action::Log, "log")];
        if has_menu {
            // Where both actions have the same key, the first in the list gets it. The log has a
            // second key.
            let place = usize::from(!commands::may_have_columns(&self.scene.battle()));
            let across = Control::group([Action::Left, Action::Right], "choose across");
            controls.insert(place, across.hidden());
        }
        controls
    }

    fn choose(&mut self, input: &Input, _: &Context) -> Option<Choice> {
        if *input == Input::Action(Action::Hint) {
            self.commands.clear_warning();
        }
        let action = self.commands.input(input, &self.scene.battle())?;
        self.scene.log.catch_up();
        Some(Choice::Action(action))
    }

    fn point(&mut self, input: &Input) -> bool {
        self.commands.point(input, &self.scene.battle())
    }

    fn inspect_control(&self) -> Option<Control> {
        Some(Control::new(Action::Inspect, "inspect"))
    }

    /// The key asks about the member that is being picked, or else about the player's foe.
    fn inspect(&self, input: &Input, live: Option<&LiveFight>) -> Option<Transition> {
        let battle = self.scene.battle();
        let member = if *input == Input::Action(Action::Inspect) {
            let local = live.map(LiveFight::local_sides).unwrap_or_default();
            let foe = Member::active(&battle, !self.side_in_view(local));
            self.commands
                .newcomer(&battle)
                .map_or(foe, |slot| Member { side: battle.mover(), slot })
        } else {
            Member::clicked(input, &battle)?
        };
        let has_clocks =
            live.is_some_and(|it| it.table().is_some() && it.fight().outcome().is_none());
        Some(Transition::push(Inspector::new(&battle, member, self.trick.clone(), has_clocks)))
    }

    fn rules(&self) -> String {
        rules::text(&self.scene.battle())
    }

    fn result_card(&self, fight: &Fight, theme: &Theme) -> Option<ResultCard> {
        result::card(fight.duel()?, theme)
    }

    fn draw(&self, view: &mut View, moment: &Moment) {
        let battle = self.scene.battle();
        let fight = moment.live.fight().duel().filter(|_| moment.is_choosing);
        let lesson = fight.and_then(|fight| lesson::line(fight, view.cx));
        // Where rows are scarce or a lesson has its row, a note takes that of the menu's headings.
        let mut note = self.note(view, moment);
        let heading = note.take_if(|_| lesson.is_some() || self.scene.is_cramped(view.area));
        note = note.or(lesson);
        // A long list of the bench takes the note's row, to have one for the reply.
        let is_long = moment.is_choosing
            && note.is_none()
            && self.commands.rows_of_bench(&battle) > self.scene.menu_area(view.area).height;
        note = note.or(is_long.then(Line::default));
        let table = moment.live.table().map(|table| table.state());
        let overlay = Overlay {
            table: table.as_deref(),
            outcome: moment.card.and(moment.live.fight().outcome()),
            status: self.status(moment),
            note,
            forecast: self.commands.forecast(&battle).filter(|_| moment.is_choosing),
            chances: moment.live.chances(),
        };
        let mut area = self.scene.draw(view, overlay);
        if is_long {
            area = area.union(self.scene.note_row(view.area));
        }
        let side = self.side_in_view(moment.live.local_sides());
        match moment.card {
            Some(card) => self.draw_result(view, card, moment),
            None if moment.is_choosing => self.commands.draw(view, area, &battle),
            None => draw_idle(view, area, &battle, side, self.scene.action()),
        }
        if let Some(note) = heading {
            view.fill(Rect { height: 1, ..area }, Style::new());
            view.line(area, note);
        }
    }

    fn draw_replay(&self, view: &mut View, status: String, chances: Option<&Chances>) -> Rect {
        let (battle, is_cramped) = (self.scene.battle(), self.scene.is_cramped(view.area));
        let note = (!is_cramped).then(Line::default);
        let area = self.scene.draw(view, Overlay { status, note, chances, ..Overlay::default() });
        draw_idle(view, area, &battle, battle.mover(), self.scene.action());
        // With no row to spare, the menu gives up its heading.
        if is_cramped { Rect { height: 1, ..area } } else { self.scene.note_row(view.area) }
    }
}

/// A name, cut so that the words after it still fit on the row.
fn brief(name: &str) -> String {
    text::truncate(name, LONGEST_NAME)
}
