use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;

use super::picker::draw_slots;
use super::plan;
use crate::host::SavedTeam;
use crate::model::Side;
use crate::model::limits::MAX_TEAM;
use crate::text::fold_case;
use crate::ui::screens::bestiary::{CARD_RULES, TypeChart};
use crate::ui::widgets::{Browser, Confirm, TextField, page, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

/// Puts a team together and saves it under a name.
pub struct Builder {
    /// The saved team that this one replaces.
    original: Option<SavedTeam>,
    members: Vec<usize>,
    is_changed: bool,
    browser: Browser,
    name: TextField,
    is_naming: bool,
    /// The team that it has saved.
    saved: Reply<SavedTeam>,
    discard: Reply<()>,
}

impl Builder {
    pub fn new(
        original: Option<SavedTeam>,
        members: Vec<usize>,
        saved: &Reply<SavedTeam>,
        cx: &Context,
    ) -> Self {
        let mut name = TextField::new(SavedTeam::LONGEST_NAME);
        name.set_text(original.as_ref().map_or("", |team| &team.name));
        let browser = Browser::new(cx, false);
        let (saved, discard) = (saved.clone(), Reply::default());
        Self {
            original,
            members,
            is_changed: false,
            browser,
            name,
            is_naming: false,
            saved,
            discard,
        }
    }

    fn toggle(&mut self, place: usize, cx: &mut Context) {
        match self.members.iter().position(|&member| member == place) {
            Some(slot) => _ = self.members.remove(slot),
            None if self.members.len() < MAX_TEAM => self.members.push(place),
            None => return cx.notify("The team is full. Remove a creature first."),
        }
        self.is_changed = true;
        self.browser.show_all(cx);
    }

    fn save(&mut self, cx: &mut Context) -> Transition {
        let name = self.name.text().trim().to_owned();
        if name.is_empty() {
            cx.notify("Type a name for the team.");
            return Transition::Stay;
        }
        let members = plan::members(&cx.catalogue, &self.members);
        let team = SavedTeam { name, members: members.iter().map(|it| it.name.clone()).collect() };
        let (original, saved) = (self.original.clone(), self.saved.clone());
        let job = cx.host.with_store(move |store| {
            let mut is_placed = false;
            let written = store.change_teams(|teams| is_placed = place(teams, original, &team));
            (written, is_placed.then_some(team))
        });
        Transition::after(job, move |(written, team), cx| {
            match (cx.tell_of_write("teams", written), team) {
                (true, Some(team)) => return saved.give(team),
                (true, None) => cx.notify("Another team has that name. Type a different one."),
                (false, _) => {}
            }
            Transition::Stay
        })
    }

    fn leave(&self) -> Transition {
        if !self.is_changed {
            return Transition::Back;
        }
        let question = "This team has changes that are not saved.";
        Transition::push(
            Confirm::new("Leave", question, "Discard the changes", (), &self.discard).cautious(),
        )
    }
}

/// Puts a team in the place of the `original`, or last. Refuses a name that another team has.
fn place(teams: &mut Vec<SavedTeam>, original: Option<SavedTeam>, team: &SavedTeam) -> bool {
    let own = teams.iter().position(|old| Some(old) == original.as_ref());
    let namesake = teams.iter().position(|old| fold_case(&old.name) == fold_case(&team.name));
    match own {
        _ if namesake.is_some() && namesake != own => return false,
        Some(own) => teams[own] = team.clone(),
        None => teams.push(team.clone()),
    }
    true
}

impl Screen for Builder {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if self.is_naming {
            return vec![
                Control::new(Action::Confirm, "save"),
                Control::new(Action::Back, "cancel"),
            ];
        }
        let mut own = vec![Control::new(Action::TypeChart, "type chart").hidden()];
        if !self.members.is_empty() {
            own.push(Control::new(Action::SaveTeam, "save"));
            own.push(Control::new(Action::Reset, "remove the last").hidden());
        }
        let is_member = self.browser.selected().is_some_and(|place| self.members.contains(&place));
        self.browser.controls(Some(if is_member { "remove" } else { "add" }), own)
    }

    fn rules(&self, _: &Context) -> String {
        format!(
            "# Building a team\nAdd one to six creatures, then save them under a name. A mix of \
             types leaves fewer weaknesses to share.\n\n{CARD_RULES}"
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.is_naming, &input) {
            (true, Input::Action(Action::Confirm)) => return self.save(cx),
            (true, Input::Action(Action::Back)) => self.is_naming = false,
            (true, _) => _ = self.name.input(&input),
            (_, Input::Action(Action::Back)) if !self.browser.is_filtered() => return self.leave(),
            (_, Input::Action(Action::TypeChart)) => return Transition::push(TypeChart::default()),
            (_, Input::Action(Action::SaveTeam)) => self.is_naming = true,
            (_, Input::Action(Action::Reset)) => self.is_changed |= self.members.pop().is_some(),
            _ => {
                if let Some(place) = self.browser.input(&input, cx) {
                    self.toggle(place, cx);
                }
            }
        }
        Transition::Stay
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        self.discard.take().map_or(Transition::Stay, |()| Transition::Back)
    }

    fn draw(&self, view: &mut View) {
        let room = page(view, "Team builder", format!("{} of {MAX_TEAM}", self.members.len()));
        let [strip, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(room);
        let (colour, team) =
            (view.theme.side(Side::First), plan::members(&view.cx.catalogue, &self.members));
        draw_slots(view, strip, ("Your team".into(), colour), &team, MAX_TEAM, true);
        let mark = |place| self.members.contains(&place).then(|| " added".fg(colour));
        self.browser.draw(view, rest, mark);
        if self.is_naming {
            let field = popup(view, "Name the team", SavedTeam::LONGEST_NAME as u16 + 2, 1);
            self.name.draw(view, field, true, "");
        }
    }

    fn is_typing(&self) -> bool {
        self.is_naming || self.browser.is_typing()
    }
}
