//! Setting up a skirmish: its numbers on one side, the hero's odds on the other.

mod draw_form;
mod form;
mod number;
mod odds;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::PlayScreen;
use super::skirmish::{self, RaceScreen, Scene};
use crate::battle::DiceSeed;
use crate::game::SkirmishFight;
use crate::model::limits::OutOfRange;
use crate::session::{Odds, Race};
use crate::ui::keys::Key;
use crate::ui::stage::Stage;
use crate::ui::widgets::page;
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};
use form::{Field, Form};

const FORM_WIDTH: u16 = 39;
const FEWEST_PRESET_ROWS: u16 = 7;

pub struct SkirmishSetup {
    form: Form,
    odds: Odds,
    /// The dice of the coming fight, so that the picture shows the backdrop that it will have.
    dice_seed: DiceSeed,
}

impl SkirmishSetup {
    pub fn new(cx: &mut Context) -> Self {
        let form = Form::new(&cx.catalogue);
        Self { odds: odds::start(&form, cx), form, dice_seed: DiceSeed::new(cx.next_seed()) }
    }

    fn fight(&self) -> Result<SkirmishFight, OutOfRange> {
        let fight = SkirmishFight::new(self.form.rules.clone(), self.form.player, self.dice_seed)?;
        Ok(fight.commanded_by(self.form.commander))
    }

    fn start(&mut self, cx: &mut Context) -> Transition {
        match self.fight() {
            Ok(fight) => {
                self.odds.stop();
                match &self.form.players()[..] {
                    [_] => Transition::push(PlayScreen::of_fight(fight, cx)),
                    all => Transition::push(RaceScreen::new(Race::new(&fight, all, &cx.host), cx)),
                }
            }
            Err(error) => {
                cx.notify(error);
                Transition::Stay
            }
        }
    }

    /// Changes the form, and works out the odds again if its numbers changed.
    fn edit(&mut self, cx: &Context, edit: impl FnOnce(&mut Form)) {
        let simulated = |form: &Form| (form.rules.clone(), odds::simulated_commander(form));
        let before = simulated(&self.form);
        edit(&mut self.form);
        if simulated(&self.form) != before {
            self.odds = odds::start(&self.form, cx);
        }
    }
}

impl Screen for SkirmishSetup {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let toggle = matches!(self.form.focused(), Field::Switch(_))
            .then(|| Control::new(Action::Toggle, "on or off").hidden());
        let others = [
            Control::new(
                Action::Confirm,
                if self.form.players().len() > 1 { "race" } else { "fight" },
            ),
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::Left, Action::Right], "change"),
            Control::group([Action::Next, Action::Previous], "next, previous group").hidden(),
            Control::group([Action::First, Action::Last], "first, last").hidden(),
            Control::new(Action::Reset, "erase a digit").hidden(),
            Control::new(Action::Restart, "reset"),
            Control::new(Action::Back, "back"),
        ];
        toggle.into_iter().chain(others).collect()
    }

    fn rules(&self, _: &Context) -> String {
        format!(
            "# Setting up\n\
             A preset sets every number, the roles and the weapons. Any number can be \
             changed by the arrows, or typed. The win chances come from simulated fights with \
             these settings; the planner is slow, so it plays fewer and its figure is rougher.\n\n{}",
            skirmish::rules(&self.form.rules, self.form.commander.is_some())
        )
    }

    fn capture(&mut self, key: Key, cx: &mut Context) -> bool {
        let digit = key.digit().filter(|_| matches!(self.form.focused(), Field::Number(_)));
        digit.map(|digit| self.edit(cx, |form| form.type_digit(digit))).is_some()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Confirm) => return self.start(cx),
            Input::Action(Action::Back) => return Transition::Back,
            _ => self.edit(cx, |form| fill_in(form, input)),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Transition {
        self.odds.poll();
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        self.dice_seed = DiceSeed::new(cx.next_seed());
        self.odds = odds::start(&self.form, cx);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let inside = page(view, "Skirmish", self.form.part());
        let [body, advice] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let [form, picture, presets, odds] = areas(body, self.form.presets().len());
        if let Ok(fight) = self.fight() {
            Scene::draw_line_up(view, picture, &fight);
        }
        draw_form::draw_presets(view, presets, &self.form);
        draw_form::draw(view, form, &self.form);
        odds::draw(view, odds, &self.odds, &self.form);
        view.line(advice, self.form.advice().fg(view.theme.key));
    }
}

/// The places of the form, the picture, the list of presets if it fits, and the odds.
fn areas(body: Rect, presets: usize) -> [Rect; 4] {
    let [form, side] = Layout::horizontal([Length(FORM_WIDTH), Fill(1)]).spacing(1).areas(body);
    let spare = side.height.saturating_sub(odds::HEIGHT + Stage::ROWS);
    let presets =
        if spare >= FEWEST_PRESET_ROWS { usize::from(spare).min(presets + 2) as u16 } else { 0 };
    let rows = [Fill(1), Length(presets), Length(odds::HEIGHT)];
    let [picture, presets, odds] = Layout::vertical(rows).areas(side);
    [form, picture, presets, odds]
}

fn fill_in(form: &mut Form, input: Input) {
    match input {
        Input::Action(Action::Up) => form.move_focus(-1),
        Input::Action(Action::Down) => form.move_focus(1),
        Input::Wheel(notches) => form.move_focus(notches),
        Input::Action(Action::Previous) => form.move_to_group(-1),
        Input::Action(Action::Next) => form.move_to_group(1),
        Input::Action(Action::First) => form.focus(0),
        Input::Action(Action::Last) => form.focus(-1),
        Input::Action(Action::Left) => form.change(false),
        Input::Action(Action::Right | Action::Toggle) => form.change(true),
        Input::Action(Action::Reset) => form.erase_digit(),
        Input::Action(Action::Restart) => form.reset(),
        Input::Paste(text) => {
            text.chars().filter_map(|typed| typed.to_digit(10)).for_each(|at| form.type_digit(at));
        }
        Input::Click(draw_form::PRESET, place) => form.choose_preset(place),
        Input::Click(draw_form::FIELD, place) => {
            let before = form.focused();
            form.focus(place as isize);
            let is_number = matches!(before, Field::Number(_));
            if matches!(form.focused(), Field::Switch(_)) || form.focused() == before && !is_number
            {
                form.change(true);
            }
        }
        _ => {}
    }
}
