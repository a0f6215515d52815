//! The gauntlet's screens. [`GauntletScreen`] starts and continues runs; [`RunPage`] shows one.

mod card;
mod collection;
mod ending;
mod event;
mod frame;
mod map;
mod picks;
mod picture;
mod prose;
#[cfg(test)]
mod records_tests;
mod shelf;
mod spoils;
mod standings;
mod start;
mod team_popup;
#[cfg(test)]
mod tests;

pub use collection::CollectionScreen;
pub use ending::EndingScreen;
pub use start::GauntletScreen;

use self::map::Cursor;
use self::team_popup::TeamPopup;
use crate::gauntlet::{Choice, Outlook, Phase, Reward, Run, Stop};
use crate::model::Creature;
use crate::narrate::gauntlet as words;
use crate::session::Session;
use crate::ui::widgets::Menu;
use crate::ui::{Action, Context, Control, Input, Transition, View};

/// The name under which clicks on the choices arrive.
const CHOICES: &str = "choices";

/// A run between its fights.
#[derive(Clone)]
pub struct RunPage {
    form: Form,
    /// Those that cannot be made are among them.
    choices: Vec<Choice>,
    menu: Menu,
    /// The stage that is being looked at on the map.
    cursor: Cursor,
    /// The last input. No choice can be undone, so only a repeated click confirms one.
    last_input: Option<Input>,
}

/// How the choices are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Starters,
    Map,
    /// Members of the team, or one member's attacks.
    List,
    Cards,
    Shop,
    /// What can be sold in a shop, or used on the map.
    Belongings,
    Discard,
    Event,
}

/// What a page is drawn from.
#[derive(Clone, Copy)]
struct Page<'a> {
    run: &'a Run,
    outlook: &'a Outlook,
    choices: &'a [Choice],
    menu: &'a Menu,
}

impl Page<'_> {
    fn selected(self) -> Option<Choice> {
        self.choices.get(self.menu.selected()).copied()
    }
}

/// The choices that are listed with the party's belongings, or else the others.
fn listed(run: &Run, are_belongings: bool) -> Vec<Choice> {
    let mut choices = words::listed(run);
    choices.retain(|it| matches!(it, Choice::Use(_) | Choice::Sell(_)) == are_belongings);
    choices
}

impl RunPage {
    pub fn new(run: &Run) -> Self {
        let form = match run.phase() {
            Phase::Starter => Form::Starters,
            Phase::Map => Form::Map,
            Phase::Muster | Phase::Assign { .. } | Phase::Forget { .. } => Form::List,
            Phase::Shop => Form::Shop,
            Phase::Discard { .. } => Form::Discard,
            Phase::Event | Phase::Aftermath => Form::Event,
            Phase::Spoils | Phase::Fight { .. } | Phase::Won | Phase::Lost => Form::Cards,
        };
        let mut page = Self::in_form(run, form);
        if form == Form::Event {
            let is_open = |&choice: &Choice| words::obstacle(run, choice).is_none();
            page.menu.select(page.choices.iter().position(is_open).unwrap_or(0));
        }
        if run.phase() == Phase::Muster {
            // Starts on the healthiest member, so that a hasty Enter sends no wounded one in.
            let team = run.party().team.iter().enumerate().rev();
            page.menu.select(team.max_by_key(|(_, it)| it.health).map_or(0, |(place, _)| place));
        }
        page
    }

    fn in_form(run: &Run, form: Form) -> Self {
        let choices = listed(run, form == Form::Belongings);
        let menu = Menu::new(CHOICES, choices.len());
        Self { form, choices, menu, cursor: Cursor::start(run), last_input: None }
    }

    pub fn input(&mut self, input: Input, session: &mut Session, cx: &mut Context) -> Transition {
        let Some(run) = session.run() else { return Transition::Back };
        let choice = match input {
            Input::Action(Action::Back | Action::Pouch | Action::Sell)
                if self.form == Form::Belongings =>
            {
                *self = Self::new(run);
                return Transition::Stay;
            }
            Input::Action(Action::Pouch | Action::Sell) => {
                *self = Self::in_form(run, Form::Belongings);
                return Transition::Stay;
            }
            Input::Action(Action::Back) if run.can_go_back() => None,
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Next) => {
                return Transition::push(TeamPopup::new(run, self.others(run)));
            }
            Input::Action(Action::Reroll) => Some(Choice::Reroll),
            Input::Action(Action::LeaveShop) => Some(Choice::Decline),
            _ => match self.pick(input, run) {
                None => return Transition::Stay,
                chosen => chosen,
            },
        };
        match choice.and_then(|choice| words::obstacle(run, choice)) {
            Some(obstacle) => cx.notify(obstacle + "."),
            None => self.decide(choice, session),
        }
        Transition::Stay
    }

    /// `None` takes the last choice back.
    fn decide(&mut self, choice: Option<Choice>, session: &mut Session) {
        let Some(run) = session.run() else { return };
        let (phase, entered, stop) = (run.phase(), Cursor::entered(run), run.stop());
        let receiver = choice.and_then(|choice| words::receiver(run, choice, session.outlook()));
        let (Ok(()), Some(run)) = (session.decide(choice), session.run()) else { return };
        *self = Self::new(run);
        // Selected are a choice that was taken back, a ware that was bought, and the member whom a
        // reward's card named.
        let is_in_shop = self.form == Form::Shop && stop == Some(Stop::Shop);
        match (choice, phase) {
            (None, Phase::Muster) => self.cursor = entered,
            (None, Phase::Forget { member, .. }) => self.select_member(member),
            (Some(Choice::Offer(_)), _) if matches!(run.phase(), Phase::Assign { .. }) => {
                receiver.into_iter().for_each(|member| self.select_member(member));
            }
            (Some(Choice::Offer(offer)), _) if is_in_shop => self.menu.select(offer),
            (
                _,
                Phase::Assign { offer } | Phase::Discard { offer } | Phase::Forget { offer, .. },
            ) if is_in_shop || choice.is_none() => {
                self.menu.select(offer);
            }
            _ => {}
        }
    }

    fn select_member(&mut self, member: usize) {
        let row = self.choices.iter().position(|&it| it == Choice::Member(member));
        self.menu.select(row.unwrap_or(0));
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
            _ if self.form == Form::Map => return self.pick_on_map(&input, run),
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
        match self.form {
            Form::Map => self.cursor.stage(run).map(|stage| run.foes(stage)).unwrap_or_default(),
            Form::Cards | Form::Shop => {
                run.offers().iter().filter_map(Reward::recruit).cloned().collect()
            }
            Form::List => picks::others(run),
            Form::Starters | Form::Belongings | Form::Discard | Form::Event => Vec::new(),
        }
    }

    pub fn controls(&self, run: &Run) -> Vec<Control> {
        let choose = Control::group([Action::Up, Action::Down], "choose");
        let sideways = |label| Control::group([Action::Left, Action::Right], label);
        let confirm = |label| Control::new(Action::Confirm, label);
        let own = |action, label| Control::new(action, label);
        let has_belongings = !listed(run, true).is_empty();
        let mut controls = match (self.form, run.phase()) {
            (Form::Map, _) => {
                let go = confirm(if self.cursor.floor == run.floor() { "go" } else { "return" });
                let pouch = has_belongings.then(|| own(Action::Pouch, "use"));
                [choose, sideways("look ahead"), go].into_iter().chain(pouch).collect()
            }
            (Form::Cards, _) => vec![sideways("choose"), choose.hidden(), confirm("take")],
            (Form::Shop, _) => {
                let keys = [own(Action::Reroll, "reroll"), own(Action::LeaveShop, "leave")];
                let sell = has_belongings.then(|| own(Action::Sell, "sell"));
                let is_ware = self.menu.selected() < run.offers().len();
                let buy = confirm(if is_ware { "buy" } else { "confirm" });
                [choose, buy].into_iter().chain(sell).chain(keys.map(Control::hidden)).collect()
            }
            (Form::Belongings, Phase::Shop) => {
                vec![choose, confirm("sell"), own(Action::Sell, "back to the wares").hidden()]
            }
            (Form::Belongings, _) => {
                vec![choose, confirm("use"), own(Action::Pouch, "back to the map").hidden()]
            }
            (Form::Discard, _) => vec![choose, confirm("drop")],
            (_, Phase::Muster) => vec![choose, confirm("fight")],
            (_, Phase::Aftermath) => vec![confirm("go on")],
            (Form::Starters | Form::List | Form::Event, _) => vec![choose, confirm("confirm")],
        };
        let digits = if self.form == Form::Shop { run.offers().len() } else { self.choices.len() };
        controls.push(Control::digits(digits, "choose at once").hidden());
        let is_starting = self.form == Form::Starters;
        controls.extend((!is_starting).then(|| own(Action::Next, "team")));
        controls
            .extend((is_starting && run.course().tier() > 2).then(|| own(Action::Next, "tiers")));
        let goes_back = run.can_go_back() || self.form == Form::Belongings;
        controls.push(own(Action::Back, if goes_back { "back" } else { "menu" }));
        controls
    }

    pub fn draw(&self, view: &mut View, run: &Run, outlook: &Outlook) {
        let page = Page { run, outlook, choices: &self.choices, menu: &self.menu };
        let title = match (self.form, run.event()) {
            (Form::Map | Form::List, _) => words::act(run),
            (Form::Event, Some(event)) => event.name.clone(),
            (Form::Belongings, _) if run.phase() == Phase::Shop => "What do you sell?".to_owned(),
            (Form::Belongings, _) => "What do you use?".to_owned(),
            _ => words::question(run),
        };
        let room = frame::around(view, &title, run);
        match self.form {
            _ if self.choices.is_empty() => {}
            Form::Starters => picks::starters(view, room, run, &self.menu),
            Form::Map => map::draw(view, room, page, self.cursor),
            Form::List => picks::list(view, room, page),
            Form::Cards => spoils::draw(view, room, page),
            Form::Shop | Form::Belongings | Form::Discard => shelf::draw(view, room, page),
            Form::Event => event::draw(view, room, page),
        }
    }
}
