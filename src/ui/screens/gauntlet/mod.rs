//! The gauntlet's screens. [`GauntletScreen`] starts and continues runs; [`RunPage`] shows one.

mod collection;
mod cursor;
mod ending;
mod frame;
mod map;
mod picks;
#[cfg(test)]
mod records_tests;
mod scout;
mod spoils;
mod standings;
mod start;
mod team_popup;
#[cfg(test)]
mod tests;

pub use collection::CollectionScreen;
pub use ending::EndingScreen;
pub use start::GauntletScreen;

use self::cursor::Cursor;
use self::team_popup::TeamPopup;
use crate::gauntlet::{Choice, Phase, Reward, Run};
use crate::model::Creature;
use crate::session::Session;
use crate::ui::widgets::Menu;
use crate::ui::{Action, Context, Control, Input, Transition, View};

/// The name under which clicks on the choices arrive.
const CHOICES: &str = "choices";

/// A run between its fights.
#[derive(Clone)]
pub struct RunPage {
    choices: Vec<Choice>,
    menu: Menu,
    /// The stage that is being looked at on the map.
    cursor: Cursor,
    /// The last input. No choice can be undone, so only a repeated click confirms one.
    last_input: Option<Input>,
}

impl RunPage {
    pub fn new(run: &Run) -> Self {
        let (choices, cursor) = (run.choices(), Cursor::start(run));
        let mut menu = Menu::new(CHOICES, choices.len());
        if run.phase() == Phase::Muster {
            // Starts on the healthiest member, so that a hasty Enter sends no wounded one in.
            let team = run.party().team.iter().enumerate().rev();
            menu.select(team.max_by_key(|(_, member)| member.health).map_or(0, |(place, _)| place));
        }
        Self { choices, menu, cursor, last_input: None }
    }

    pub fn input(&mut self, input: Input, session: &mut Session, cx: &mut Context) -> Transition {
        let Some(run) = session.run() else { return Transition::Back };
        let (phase, entered) = (run.phase(), Cursor::entered(run));
        let choice = match input {
            Input::Action(Action::Back) if run.can_go_back() => None,
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Next) => {
                return Transition::push(TeamPopup::new(run, self.others(run)));
            }
            _ => match self.pick(input, run) {
                None => return Transition::Stay,
                chosen => chosen,
            },
        };
        if session.decide(choice).is_err() {
            cx.notify("No path leads there from where you stand.");
        } else if let Some(run) = session.run() {
            *self = Self::new(run);
            // After going back, the choice that was taken back is selected.
            if let (None, Phase::Assign { offer: row } | Phase::Forget { member: row, .. }) =
                (choice, phase)
            {
                self.menu.select(row);
            } else if choice.is_none() {
                self.cursor = entered;
            }
        }
        Transition::Stay
    }

    /// Moves the selection. Returns the choice, if one was made.
    fn pick(&mut self, input: Input, run: &Run) -> Option<Choice> {
        let is_repeated = self.last_input.replace(input.clone()).as_ref() == Some(&input);
        let input = match input {
            Input::Click(CHOICES, row) if !is_repeated => {
                self.menu.select(row);
                return None;
            }
            Input::Click(map::STAGES, code)
                if !is_repeated || Cursor::decode(code) != self.cursor =>
            {
                self.cursor = Cursor::decode(code);
                return None;
            }
            _ if run.phase() == Phase::Map => return self.pick_on_map(&input, run),
            Input::Action(Action::Left) => Input::Action(Action::Up),
            Input::Action(Action::Right) => Input::Action(Action::Down),
            other => other,
        };
        self.menu.input(&input).map(|row| self.choices[row])
    }

    fn pick_on_map(&mut self, input: &Input, run: &Run) -> Option<Choice> {
        match *input {
            Input::Pick(number) => return self.choices.get(number).copied(),

            Input::Click(map::STAGES, _) | Input::Action(Action::Confirm) => {
                if self.cursor.floor == run.floor() {
                    return Some(Choice::Path(self.cursor.lane));
                }
                self.cursor = Cursor::start(run);
            }
            _ => self.cursor.steer(input, run),
        }
        None
    }

    /// The creatures on the page that are not of the team: foes or recruits.
    fn others(&self, run: &Run) -> Vec<Creature> {
        match run.phase() {
            Phase::Map => self.cursor.stage(run).map(|stage| run.foes(stage)).unwrap_or_default(),
            Phase::Spoils => run.offers().iter().filter_map(Reward::recruit).cloned().collect(),
            Phase::Starter
            | Phase::Muster
            | Phase::Fight { .. }
            | Phase::Assign { .. }
            | Phase::Forget { .. }
            | Phase::Discard { .. }
            | Phase::Shop
            | Phase::Event
            | Phase::Aftermath
            | Phase::Won
            | Phase::Lost => picks::others(run),
        }
    }

    fn selected(&self) -> Option<Choice> {
        self.choices.get(self.menu.selected()).copied()
    }

    pub fn controls(&self, run: &Run) -> Vec<Control> {
        let (up_down, sideways) = ([Action::Up, Action::Down], [Action::Left, Action::Right]);
        let mut controls = match run.phase() {
            Phase::Map => vec![
                Control::group(up_down, "choose"),
                Control::group(sideways, "look ahead"),
                Control::new(
                    Action::Confirm,
                    if self.cursor.floor == run.floor() { "go" } else { "return" },
                ),
            ],
            Phase::Spoils => vec![
                Control::group(sideways, "choose"),
                Control::group(up_down, "choose").hidden(),
                Control::new(Action::Confirm, "take"),
            ],
            Phase::Muster => {
                vec![Control::group(up_down, "choose"), Control::new(Action::Confirm, "fight")]
            }
            Phase::Starter
            | Phase::Fight { .. }
            | Phase::Assign { .. }
            | Phase::Forget { .. }
            | Phase::Discard { .. }
            | Phase::Shop
            | Phase::Event
            | Phase::Aftermath
            | Phase::Won
            | Phase::Lost => {
                vec![Control::group(up_down, "choose"), Control::new(Action::Confirm, "confirm")]
            }
        };
        controls.push(Control::digits(self.choices.len(), "choose at once").hidden());
        controls
            .extend((run.phase() != Phase::Starter).then(|| Control::new(Action::Next, "team")));
        controls.push(Control::new(Action::Back, if run.can_go_back() { "back" } else { "menu" }));
        controls
    }

    pub fn draw(&self, view: &mut View, run: &Run) {
        let room = frame::header(view, run);
        match (run.phase(), self.selected()) {
            (_, Some(Choice::Starter(number))) => {
                picks::starters(view, room, run, &self.menu, number)
            }
            (Phase::Map, _) => {
                let [picture, menu_area] = frame::split(view, room, run);
                map::draw(view, picture, run, self.cursor);
                scout::draw(view, menu_area, run, self.cursor);
            }
            (Phase::Spoils, _) => spoils::draw(view, room, run, self.menu.selected()),
            (_, Some(_)) => picks::list(view, room, run, &self.menu),
            (_, None) => {}
        }
    }
}
