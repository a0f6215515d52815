//! The gauntlet's screens. [`Lobby`] starts and continues runs; [`Gauntlet`] plays one.

mod cursor;
mod ending;
mod frame;
mod lobby;
mod map;
mod picks;
mod scout;
mod sheet;
mod spoils;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::game::Fight;
use crate::gauntlet::{Choice, Phase};
pub use lobby::Lobby;

use self::cursor::Cursor;
use self::ending::Ending;
use self::sheet::TeamPopup;
use super::fight::{self, Staging};
use crate::host::KeptRun;
use crate::narrate::gauntlet as words;
use crate::ui::widgets::Menu;
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

/// The name under which clicks on the choices arrive.
const CHOICES: &str = "choices";

/// A run between its fights.
pub struct Gauntlet {
    kept: KeptRun,
    choices: Vec<Choice>,
    menu: Menu,
    /// The stage that is being looked at on the map.
    cursor: Cursor,
    /// The last input. No choice can be undone, so only a repeated click confirms one.
    last_input: Option<Input>,
    has_failed_to_save: bool,
}

impl Gauntlet {
    pub fn new(kept: KeptRun) -> Self {
        let (choices, cursor) = (kept.run.choices(), Cursor::start(&kept.run));
        let mut menu = Menu::new(CHOICES, choices.len());
        if kept.run.phase() == Phase::Muster {
            // A hasty Enter should not send the wounded in.
            let team = kept.run.party().team.iter().enumerate().rev();
            menu.select(team.max_by_key(|(_, member)| member.health).map_or(0, |(place, _)| place));
        }
        Self { kept, choices, menu, cursor, last_input: None, has_failed_to_save: false }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match self.kept.run.choose(choice) {
            Ok(()) => self.moved(cx),
            Err(_) => {
                cx.notify("No path leads there from where you stand.");
                Transition::Stay
            }
        }
    }

    /// Steps back, to where the choice that is taken back was selected.
    fn go_back(&mut self, cx: &mut Context) -> Transition {
        let (phase, cursor) = (self.kept.run.phase(), Cursor::entered(&self.kept.run));
        self.kept.run.go_back();
        let step = self.moved(cx);
        match phase {
            Phase::Assign { offer: row } | Phase::Forget { member: row, .. } => {
                self.menu.select(row)
            }
            _ => self.cursor = cursor,
        }
        step
    }

    /// Saves the run after a change, and shows what it now waits for.
    fn moved(&mut self, cx: &mut Context) -> Transition {
        let saved = self.kept.save();
        if let (Err(error), false) = (&saved, self.has_failed_to_save) {
            cx.notify(format_args!("This run is not being saved: {error}"));
        }
        *self = Self { has_failed_to_save: saved.is_err(), ..Self::new(self.kept.clone()) };
        self.hand_over(cx)
    }

    /// Opens the fight or the ending, if the run has come to one.
    fn hand_over(&self, cx: &mut Context) -> Transition {
        let run = &self.kept.run;
        match (run.fight(), run.stage()) {
            _ if run.is_over() => Transition::replace(Ending::new(&self.kept, cx)),
            (Some(fight), Some(stage)) => {
                let staging = Staging {
                    caption: Some(format!(
                        "Stage {} · {}",
                        run.floor() + 1,
                        words::kind(stage.kind)
                    )),
                    backdrop: Some(stage.backdrop.clone()),
                };
                let recorder = self.kept.watch(fight::recorder(cx));
                Transition::Push(fight::open_with(fight.clone(), staging, recorder, cx))
            }
            _ => Transition::Stay,
        }
    }

    fn on_map(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let run = &self.kept.run;
        match *input {
            Input::Pick(number) => return self.choose(self.choices[number], cx),
            Input::Click(map::STAGES, _) | Input::Action(Action::Confirm) => {
                if self.cursor.floor == run.floor() {
                    return self.choose(Choice::Path(self.cursor.lane), cx);
                }
                self.cursor = Cursor::start(run);
            }
            _ => self.cursor.steer(input, run),
        }
        Transition::Stay
    }

    fn selected(&self) -> Option<Choice> {
        self.choices.get(self.menu.selected()).copied()
    }
}

impl Screen for Gauntlet {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let run = &self.kept.run;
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
            _ => vec![Control::group(up_down, "choose"), Control::new(Action::Confirm, "confirm")],
        };
        controls.push(Control::digits(self.choices.len(), "choose at once").hidden());
        controls
            .extend((run.phase() != Phase::Starter).then(|| Control::new(Action::Next, "team")));
        controls.push(Control::new(Action::Back, if run.can_go_back() { "back" } else { "menu" }));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        words::rules(Some(&self.kept.run))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let is_repeated = self.last_input.replace(input.clone()).as_ref() == Some(&input);
        let input = match input {
            Input::Click(CHOICES, row) if !is_repeated => {
                self.menu.select(row);
                return Transition::Stay;
            }
            Input::Click(map::STAGES, code)
                if !is_repeated || Cursor::decode(code) != self.cursor =>
            {
                self.cursor = Cursor::decode(code);
                return Transition::Stay;
            }
            Input::Action(Action::Back) if self.kept.run.can_go_back() => return self.go_back(cx),
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Next) => return Transition::push(TeamPopup::new(&self.kept.run)),
            _ if self.kept.run.phase() == Phase::Map => return self.on_map(&input, cx),
            Input::Action(Action::Left) => Input::Action(Action::Up),
            Input::Action(Action::Right) => Input::Action(Action::Down),
            other => other,
        };
        match self.menu.input(&input) {
            Some(row) => self.choose(self.choices[row], cx),
            None => Transition::Stay,
        }
    }

    /// A run may have been saved in the middle of a fight, or at its very end.
    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        self.hand_over(cx)
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        self.choices.is_empty().then_some(Duration::ZERO)
    }

    fn resume(&mut self, mut reply: Reply, cx: &mut Context) -> Transition {
        match reply.take::<Fight>() {
            Some(fight) => {
                self.kept.run.track(fight);
                self.kept.run.settle();
                self.moved(cx)
            }
            // The fight was left. Its file is further on than this screen, which must not write again.
            None if self.kept.run.fight().is_some() => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let run = &self.kept.run;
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
