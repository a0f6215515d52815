use super::file::FilePrompt;
use super::workbench::{Purpose, Wish, Workbench};
use crate::content::Build;
use crate::game::team::NamedTeam;
use crate::model::limits::MAX_TEAM;
use crate::text::fold_case;
use crate::ui::screens::bestiary::TypeChart;
use crate::ui::widgets::{Confirm, TextField, page, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

/// Puts a team together and saves it under a name.
pub struct Builder {
    bench: Workbench,
    /// The team as it came.
    start: Vec<Build>,
    /// The saved team that this one replaces.
    original: Option<NamedTeam>,
    naming: Option<TextField>,
    /// The team that it has saved.
    saved: Reply<NamedTeam>,
    discard: Reply<()>,
    file_text: Reply<String>,
}

impl Builder {
    /// `size` is that of the fight in view.
    pub fn new(
        team: Vec<Build>,
        name: &str,
        size: usize,
        saved: &Reply<NamedTeam>,
        cx: &Context,
    ) -> Self {
        // A server's files are not the player's.
        let has_files = cx.lobby.is_none();
        let purpose = Purpose { size, most: MAX_TEAM, finish: "Save the team", has_files };
        let bench = Workbench::new(team.clone(), name.to_owned(), purpose);
        let (original, naming, discard, file_text) = Default::default();
        Self { bench, start: team, original, naming, saved: saved.clone(), discard, file_text }
    }

    /// With the player's saved teams, and which of them this one is.
    pub fn among(mut self, saved: Vec<NamedTeam>, original: Option<NamedTeam>) -> Self {
        (self.bench.saved, self.original) = (saved, original);
        self
    }

    /// The name that Enter alone gives: the lead's, with a number if a team has that already.
    fn usual_name(&self, cx: &Context) -> String {
        let lead = &cx.catalogue.creatures()[self.bench.team[0].creature].name;
        let stem: String =
            format!("Team {lead}").chars().take(NamedTeam::LONGEST_NAME - 8).collect();
        let is_free = |name: &String| {
            self.bench.saved.iter().all(|it| fold_case(&it.name) != fold_case(name))
        };
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    fn ask_name(&mut self) {
        self.naming.insert(TextField::new(NamedTeam::LONGEST_NAME)).set_text(&self.bench.name);
    }

    fn save(&self, typed: &str, cx: &mut Context) -> Transition {
        let name = if typed.is_empty() { &self.usual_name(cx) } else { typed };
        let team = NamedTeam::of(name, &cx.catalogue, &self.bench.team);
        // A team that was pasted or taken under another name is no edit of the original.
        let original = self.original.clone().filter(|it| it.name == self.bench.name);
        let saved = self.saved.clone();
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
        if self.bench.team == self.start {
            return Transition::Back;
        }
        let question = "This team has changes that are not saved.";
        Transition::push(
            Confirm::new("Leave", question, "Discard the changes", (), &self.discard).cautious(),
        )
    }
}

/// Puts a team in the place of the `original`, or last. Refuses a name that another team has.
fn place(teams: &mut Vec<NamedTeam>, original: Option<NamedTeam>, team: &NamedTeam) -> bool {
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
        if self.naming.is_some() {
            return vec![
                Control::new(Action::Confirm, "save"),
                Control::new(Action::Back, "cancel"),
            ];
        }
        let mut controls = self.bench.controls();
        if self.bench.is_at_rest() {
            controls.push(Control::new(Action::TypeChart, "type chart").hidden());
            let save = Control::new(Action::SaveTeam, "save").hidden();
            controls.extend((!self.bench.team.is_empty()).then_some(save));
        }
        controls
    }

    fn rules(&self, cx: &Context) -> String {
        Workbench::rules(cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (&mut self.naming, &input) {
            (Some(name), Input::Action(Action::Confirm)) => {
                let typed = name.text().trim().to_owned();
                return self.save(&typed, cx);
            }
            (Some(_), Input::Action(Action::Back)) => self.naming = None,
            (Some(name), _) => _ = name.input(&input),
            (None, Input::Action(Action::TypeChart)) => {
                return Transition::push(TypeChart::default());
            }
            (None, Input::Action(Action::SaveTeam)) => self.ask_name(),
            (None, _) => match self.bench.input(&input, cx) {
                Some(Wish::Finish) => self.ask_name(),
                Some(Wish::Leave) => return self.leave(),
                Some(Wish::ReadFile) => {
                    return Transition::push(FilePrompt::reading(&self.file_text));
                }
                Some(Wish::WriteFile(text)) => {
                    return Transition::push(FilePrompt::writing(text, &self.bench.name));
                }
                None => {}
            },
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some(text) = self.file_text.take() {
            self.bench.take_text(text, cx);
        }
        self.discard.take().map_or(Transition::Stay, |()| Transition::Back)
    }

    fn draw(&self, view: &mut View) {
        let Workbench { name, team, .. } = &self.bench;
        let note = format!("{name}  {} of {MAX_TEAM}", team.len());
        let room = page(view, "Team builder", note);
        self.bench.draw(view, room);
        if let Some(name) = &self.naming {
            let field = popup(view, "Name the team", NamedTeam::LONGEST_NAME as u16 + 2, 1);
            name.draw(view, field, true, &self.usual_name(view.cx));
        }
    }

    fn is_typing(&self) -> bool {
        self.naming.is_some() || self.bench.is_typing()
    }
}
