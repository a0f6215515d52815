use std::time::Duration;

use ratatui::layout::{Constraint, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::builder::Builder;
use super::plan::{Fought, Names, Plan, Teams};
use super::preview::Preview;
use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::draft;
use crate::host::{Job, SavedTeam, Store};
use crate::model::limits::MAX_TEAM;
use crate::model::{Creature, Side};
use crate::ui::widgets::{Confirm, Menu, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const NAME_WIDTH: usize = 22;

enum Row {
    Team(SavedTeam),
    New,
    Random,
}

/// The saved teams, from which each side's team is chosen in turn.
pub struct SavedTeams {
    plan: Plan,
    rows: Vec<Row>,
    menu: Menu,
    /// The first side's team once it is chosen, with its name; empty for a random one.
    first: Option<(Vec<usize>, Option<String>)>,
    /// The teams, while they are read again.
    reading: Option<Job<Result<Vec<SavedTeam>, String>>>,
    built: Reply<SavedTeam>,
    delete: Reply<SavedTeam>,
    fought: Reply<Fought>,
}

impl SavedTeams {
    pub fn open(plan: Plan, cx: &Context) -> Transition {
        Transition::after(cx.host.with_store(Store::teams), move |teams, cx| {
            let (rows, first, reading, built, delete, fought) = Default::default();
            let menu = Menu::new("teams", 0);
            let mut screen = Self { plan, rows, menu, first, reading, built, delete, fought };
            screen.show(teams, cx);
            Transition::push(screen)
        })
    }

    fn show(&mut self, teams: Result<Vec<SavedTeam>, String>, cx: &mut Context) {
        let teams = teams.unwrap_or_else(|damage| {
            cx.notify(format_args!("The saved teams cannot be read; the file is kept. {damage}"));
            Vec::new()
        });
        let built = self.built.take().and_then(|built| teams.iter().position(|it| *it == built));
        self.rows = teams.into_iter().map(Row::Team).chain([Row::New, Row::Random]).collect();
        self.menu.set_len(self.rows.len());
        self.menu.select(built.unwrap_or(self.menu.selected()));
    }

    fn side(&self) -> Side {
        if self.first.is_some() { Side::Second } else { Side::First }
    }

    fn selected(&self) -> Option<&SavedTeam> {
        match &self.rows[self.menu.selected()] {
            Row::Team(team) => Some(team),
            Row::New | Row::Random => None,
        }
    }

    fn choose(&mut self, row: usize, cx: &mut Context) -> Transition {
        let (team, name) = match &self.rows[row] {
            Row::New => return Transition::push(Builder::new(None, Vec::new(), &self.built, cx)),
            Row::Random => (Vec::new(), None),
            Row::Team(team) => match places(team, cx) {
                Some(places) => (places, Some(team.name.clone())),
                None => return Transition::Stay,
            },
        };
        let Some((first, first_name)) = self.first.take() else {
            self.first = Some((team, name));
            self.menu.select(self.rows.len() - 1);
            return Transition::Stay;
        };
        let (mut teams, dice_seed) = (Teams::new(first, team), DiceSeed::new(cx.next_seed()));
        self.deal_missing(&mut teams, dice_seed, &cx.catalogue);
        self.menu.select(0);
        let mut preview = Preview::new(self.plan, teams, dice_seed, &self.fought);
        preview.names = Names::new(first_name, name);
        Transition::push(preview)
    }

    /// A random team is as large as the team that it meets.
    fn deal_missing(&self, teams: &mut Teams, dice_seed: DiceSeed, catalogue: &Catalogue) {
        let named = teams.0.iter().map(Vec::len).find(|&size| size > 0);
        let (size, mut dice) = (named.unwrap_or(self.plan.size()), dice_seed.deal());
        for side in Side::BOTH {
            for _ in 0..if teams[side].is_empty() { size } else { 0 } {
                let pick = draft::any_free(catalogue, &teams.0.concat(), &mut dice);
                teams[side].push(pick);
            }
        }
    }

    fn row(&self, cx: &Context, row: usize) -> Line<'static> {
        let dim = cx.theme().dim;
        let (name, note) = match &self.rows[row] {
            Row::New => ("Build a new team", "Pick up to six creatures, and name them".fg(dim)),
            Row::Random => ("A random team", "As large as the team that it meets".fg(dim)),
            Row::Team(team) => match missing(team, &cx.catalogue) {
                Some(name) => (&*team.name, format!("needs {name}").fg(cx.theme().warning)),
                None => (&*team.name, team.members.join(", ").fg(dim)),
            },
        };
        (text::pad(name, NAME_WIDTH) + "  ").bold() + note.not_bold()
    }
}

fn missing<'a>(team: &'a SavedTeam, catalogue: &Catalogue) -> Option<&'a String> {
    team.members.iter().find(|name| catalogue.pack_of(name).is_none())
}

fn present<'a>(team: &SavedTeam, catalogue: &'a Catalogue) -> Vec<&'a Creature> {
    let loaded = team.members.iter().filter(|name| catalogue.pack_of(name).is_some());
    loaded.filter_map(|name| catalogue.creature(name).ok()).collect()
}

/// The team's places in the catalogue, or a notice of who is not there.
fn places(team: &SavedTeam, cx: &mut Context) -> Option<Vec<usize>> {
    if let Some(name) = missing(team, &cx.catalogue) {
        cx.notify(format_args!("{name} is not loaded. Add its pack, or delete this team."));
    }
    places_of(team, &cx.catalogue)
}

/// The team's places in the catalogue, if all its members are there.
pub fn places_of(team: &SavedTeam, catalogue: &Catalogue) -> Option<Vec<usize>> {
    let place = |member: &Creature| catalogue.creatures().iter().position(|it| it == member);
    let places = present(team, catalogue).into_iter().map(place).collect();
    if missing(team, catalogue).is_none() { places } else { None }
}

impl Screen for SavedTeams {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::new(Action::Confirm, "take"));
        if self.selected().is_some() {
            controls.push(Control::new(Action::EditTeam, "edit"));
            controls.push(Control::new(Action::Reset, "delete"));
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        "# Saved teams\n\
         Choose a team for each side. A team has one to six creatures, and the two teams need not \
         be the same size. A team with a creature from a pack can fight while that pack is loaded."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input, self.selected().cloned()) {
            (Some(row), ..) => self.choose(row, cx),
            (_, Input::Action(Action::EditTeam), Some(team)) => match places(&team, cx) {
                Some(members) => {
                    Transition::push(Builder::new(Some(team), members, &self.built, cx))
                }
                None => Transition::Stay,
            },
            (_, Input::Action(Action::Reset), Some(team)) => {
                let question = format!("Delete \"{}\" for good?", team.name);
                Transition::push(
                    Confirm::new("Delete", question, "Delete the team", team, &self.delete)
                        .cautious(),
                )
            }
            (_, Input::Action(Action::Back), _) => {
                self.first.take().map_or(Transition::Back, |_| Transition::Stay)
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
        let room = page(view, "Team battle · saved teams", note);
        let [picture, below] = Scenery::banner(view, room, MAX_TEAM);
        let list = below.inner(Margin::new(1, 1));
        let team =
            self.selected().map(|team| present(team, &view.cx.catalogue)).unwrap_or_default();
        Scenery::parade(view, picture, &team);
        let cx = view.cx;
        self.menu
            .draw(view, list.centered_horizontally(Constraint::Max(100)), |row| self.row(cx, row));
    }
}
