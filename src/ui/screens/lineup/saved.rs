use std::time::Duration;

use ratatui::style::Stylize;

use super::builder::Builder;
use super::plan::{Fought, Names, Plan, Teams};
use super::preview::Preview;
use super::shelf::{Entry, Shelf};
use super::supply::Supply;
use crate::ai::Level;
use crate::content::Build;
use crate::game::team::NamedTeam;
use crate::host::{Job, Store};
use crate::model::{PerSide, Side};
use crate::ui::widgets::{Confirm, Menu, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

const WAYS: [Entry; 3] = [Entry::New, Entry::Built, Entry::Random];
/// The row of [`Entry::Built`].
const USUAL_FOE: usize = 1;

enum Choice {
    Team(String, Vec<Build>),
    /// To be built once its size is known, by that level or else by the side's own.
    Open(Option<Level>),
}

/// The saved teams and the ready ones, from which each side's team is chosen in turn.
pub struct SavedTeams {
    plan: Plan,
    shelf: Shelf,
    /// The first side's choice, once it is made.
    first: Option<Choice>,
    /// The teams, while they are read again.
    reading: Option<Job<Result<Vec<NamedTeam>, String>>>,
    built: Reply<NamedTeam>,
    delete: Reply<NamedTeam>,
    fought: Reply<Fought>,
}

impl SavedTeams {
    pub fn open(plan: Plan, cx: &Context) -> Transition {
        Transition::after(cx.host.with_store(Store::teams), move |teams, cx| {
            let (first, reading, built, delete, fought) = Default::default();
            let shelf = Shelf::new(WAYS.into(), plan.size());
            let mut screen = Self { plan, shelf, first, reading, built, delete, fought };
            screen.show(teams, cx);
            screen.ask_first();
            Transition::push(screen)
        })
    }

    fn show(&mut self, teams: Result<Vec<NamedTeam>, String>, cx: &mut Context) {
        let teams = teams.unwrap_or_else(|damage| {
            cx.notify(format_args!("The saved teams cannot be read; the file is kept. {damage}"));
            Vec::new()
        });
        let built = self.built.take().and_then(|built| teams.iter().position(|it| *it == built));
        let Shelf { entries, menu, .. } = &mut self.shelf;
        *entries = WAYS.into_iter().chain(Entry::teams(teams)).collect();
        menu.set_len(entries.len());
        menu.select(built.map_or(menu.selected(), |at| WAYS.len() + at));
    }

    fn ask_first(&mut self) {
        (self.first, self.shelf.size) = (None, self.plan.size());
        self.shelf.menu.select(WAYS.len());
    }

    fn side(&self) -> Side {
        if self.first.is_some() { Side::Second } else { Side::First }
    }

    fn builder(
        &self,
        team: Vec<Build>,
        name: &str,
        original: Option<NamedTeam>,
        cx: &Context,
    ) -> Builder {
        let saved = self.shelf.entries.iter().filter_map(|entry| {
            if let Entry::Saved(team) = entry { Some(team.clone()) } else { None }
        });
        Builder::new(team, name, self.shelf.size, &self.built, cx).among(saved.collect(), original)
    }

    /// A team that lacks a part opens as a copy, so that saving it loses nothing.
    fn edit(&self, cx: &Context) -> Transition {
        let (found, entry) = (self.shelf.found(&cx.catalogue), self.shelf.selected());
        let original = if let Entry::Saved(team) = entry { Some(team.clone()) } else { None };
        let original = original.filter(|_| found.whole().is_some());
        Transition::push(self.builder(found.team, entry.name(), original, cx))
    }

    fn choose(&mut self, cx: &mut Context) -> Transition {
        let choice = match self.shelf.selected() {
            Entry::New => return Transition::push(self.builder(Vec::new(), "", None, cx)),
            Entry::Built => Choice::Open(None),
            Entry::Random => Choice::Open(Some(Level::Random)),
            Entry::Saved(_) | Entry::Ready(_) => match self.shelf.take(cx) {
                Some((name, team)) => Choice::Team(name, team),
                None => return Transition::Stay,
            },
        };
        if let Choice::Team(_, team) = &choice
            && !matches!(self.first, Some(Choice::Team(..)))
        {
            self.shelf.size = team.len();
        }
        let Some(first) = self.first.take() else {
            self.first = Some(choice);
            self.shelf.menu.select(USUAL_FOE);
            return Transition::Stay;
        };
        let preview = self.preview(PerSide::new(first, choice), cx);
        self.ask_first();
        preview
    }

    fn preview(&self, choices: PerSide<Choice>, cx: &mut Context) -> Transition {
        let (mut teams, mut names, mut levels) =
            (Teams::default(), Names::default(), PerSide::default());
        for (side, choice) in Side::BOTH.into_iter().zip(choices.0) {
            match choice {
                Choice::Team(name, team) => (names[side], teams[side]) = (Some(name), team),
                Choice::Open(level) => levels[side] = level.or(Some(self.plan.level(side))),
            }
        }
        // One name for both sides would not tell them apart.
        if names[Side::First] == names[Side::Second] {
            names = Names::default();
        }
        let supply = Supply::built(self.shelf.size, levels);
        Preview::supplied(self.plan, supply, (teams, names), self.fought.clone(), cx)
    }
}

impl Screen for SavedTeams {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::new(Action::Confirm, "take"));
        let (edit, delete) =
            (Control::new(Action::EditTeam, "edit"), Control::new(Action::Reset, "delete"));
        match self.shelf.selected() {
            Entry::Saved(_) => controls.extend([edit, delete]),
            Entry::Ready(_) => controls.push(edit),
            Entry::New | Entry::Built | Entry::Random => {}
        }
        controls.push(Control::new(Action::ImportTeam, "paste"));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        "# Choosing teams\n\
         Choose a team for each side. A ready team comes with the game, and editing it makes a copy \
         of your own. A saved team has one to six creatures, and the two teams need not be the same \
         size. A team with something from a pack can fight while that pack is loaded."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if self.shelf.choose(&input).is_some() {
            return self.choose(cx);
        }
        match (&input, self.shelf.selected()) {
            (Input::Action(Action::EditTeam), _) => self.edit(cx),
            (Input::Action(Action::ImportTeam) | Input::Paste(_), _) => {
                let mut builder = self.builder(Vec::new(), "", None, cx);
                _ = builder.input(input, cx);
                Transition::push(builder)
            }
            (Input::Action(Action::Reset), Entry::Saved(team)) => {
                let question = format!("Delete \"{}\" for good?", team.name);
                let (yes, team) = ("Delete the team", team.clone());
                Transition::push(
                    Confirm::new("Delete", question, yes, team, &self.delete).cautious(),
                )
            }
            (Input::Action(Action::Back), _) if self.first.is_none() => Transition::Back,
            (Input::Action(Action::Back), _) => {
                self.ask_first();
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if self.fought.take().is_some() {
            return Transition::Back;
        }
        if let Some(team) = self.delete.take() {
            let delete =
                move |store: &Store| store.change_teams(|all| all.retain(|it| *it != team));
            cx.on_result(cx.host.with_store(delete), |written, cx| {
                _ = cx.tell_of_write("teams", written)
            });
        }
        self.reading = Some(cx.host.with_store(Store::teams));
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some(teams) = Job::take_finished(&mut self.reading) {
            self.show(teams, cx);
        }
        Transition::Stay
    }

    fn is_waiting(&self) -> bool {
        self.reading.is_some()
    }

    fn draw(&self, view: &mut View) {
        let note = self.plan.ask(self.side(), "team").fg(view.theme.side(self.side())).bold();
        let room = page(view, "Team battle", note);
        self.shelf.draw(view, room);
    }
}
