//! Where a team is built. It is no screen, but fills one: the builder's, or a table's with its clock.

mod draw;
mod overview;
mod paste;
mod set;

pub(super) use overview::member_row;
pub(super) use set::SetEditor;

use self::overview::Row;
use self::paste::PasteBox;
use super::shelf::{Entry, Shelf};
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::Build;
use crate::game::Contest;
use crate::game::draft::{self, Drafter};
use crate::game::team::{self, NamedTeam, TextTeam};
use crate::ui::screens::bestiary::{SET_RULES, card_rules};
use crate::ui::widgets::{Browser, Menu, Pager};
use crate::ui::{Action, Context, Control, Input};

const MOST_UNDONE: usize = 100;

/// What the team is built for.
pub struct Purpose {
    /// How many members "fill the rest" aims at, and how many there may be.
    pub size: usize,
    pub most: usize,
    /// The words on the last row, which ends the building.
    pub finish: &'static str,
    /// Whether the text may go to a file, and come from one.
    pub has_files: bool,
}

/// What the workbench leaves to its screen.
pub enum Wish {
    Finish,
    Leave,
    ReadFile,
    WriteFile(String),
}

enum Pane {
    Overview,
    Adding(Box<Browser>),
    Set(SetEditor),
    Shelf(Shelf),
    Paste(PasteBox),
    Text(Pager),
}

pub struct Workbench {
    pub team: Vec<Build>,
    /// Empty until it has one.
    pub name: String,
    /// The player's teams, to start from.
    pub saved: Vec<NamedTeam>,
    purpose: Purpose,
    menu: Menu,
    pane: Pane,
    /// The team and its name before each change.
    earlier: Vec<(Vec<Build>, String)>,
}

impl Workbench {
    pub fn new(team: Vec<Build>, name: String, purpose: Purpose) -> Self {
        let (menu, pane) = (Menu::new("members", 0), Pane::Overview);
        let mut bench =
            Self { team, name, saved: Vec::new(), purpose, menu, pane, earlier: Vec::new() };
        bench.menu.set_len(bench.rows().len());
        bench
    }

    pub fn rules(cx: &Context) -> String {
        format!(
            "# Building a team\n\
             Add creatures, and choose a member to set its attacks, ability and item. The table \
             counts, for each type, the members that are weak to it, those that resist it, and those \
             that hit it hard. A marked number is a weak spot: several are weak, and fewer resist. \
             An ability or an item that gives immunity counts.\n\n{SET_RULES}\n\n{}",
            card_rules(cx.catalogue.arena_rules().in_play())
        )
    }

    /// Whether nothing is open above the team's overview.
    pub fn is_at_rest(&self) -> bool {
        matches!(self.pane, Pane::Overview)
    }

    pub fn is_typing(&self) -> bool {
        match &self.pane {
            Pane::Adding(browser) => browser.is_typing(),
            Pane::Paste(_) => true,
            Pane::Overview | Pane::Set(_) | Pane::Shelf(_) | Pane::Text(_) => false,
        }
    }

    pub fn controls(&self) -> Vec<Control> {
        let file = |label| {
            Vec::from_iter(self.purpose.has_files.then(|| Control::new(Action::TeamFile, label)))
        };
        let own = match &self.pane {
            Pane::Overview => self.overview_controls(),
            Pane::Adding(browser) => return browser.controls(Some("add"), Vec::new()),
            Pane::Set(editor) => return editor.controls(),
            Pane::Shelf(_) => {
                [Menu::controls(), vec![Control::new(Action::Confirm, "take")]].concat()
            }
            Pane::Paste(_) => [PasteBox::controls(), file("read a file")].concat(),
            Pane::Text(_) => [Pager::controls(), file("write to a file")].concat(),
        };
        [own, vec![Control::new(Action::Back, "back")]].concat()
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Wish> {
        if *input == Input::Action(Action::Undo) && self.is_at_rest() {
            (self.team, self.name) = self.earlier.pop()?;
            self.menu.set_len(self.rows().len());
            return None;
        }
        let before = (self.team.clone(), self.name.clone());
        let wish = self.pane_input(input, cx);
        if self.team != before.0 {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(before);
        }
        self.menu.set_len(self.rows().len());
        wish
    }

    /// Takes a file's text as if it were pasted.
    pub fn take_text(&mut self, text: String, cx: &mut Context) {
        self.pane = Pane::Overview;
        self.input(&Input::Paste(text), cx);
    }

    fn pane_input(&mut self, input: &Input, cx: &mut Context) -> Option<Wish> {
        let [is_back, is_file] =
            [Action::Back, Action::TeamFile].map(|it| *input == Input::Action(it));
        match &mut self.pane {
            Pane::Overview => return self.overview_input(input, cx),
            Pane::Set(editor) => {
                if editor.input(input, &mut self.team, cx) {
                    self.menu.select(editor.member());
                    self.pane = Pane::Overview;
                }
            }
            Pane::Adding(browser) if !is_back || browser.is_filtered() => {
                let place = browser.input(input, cx)?;
                self.add(place, cx);
            }
            _ if is_back => self.pane = Pane::Overview,
            Pane::Adding(_) => {}
            Pane::Shelf(shelf) => {
                shelf.choose(input)?;
                let (name, team) = shelf.take(cx)?;
                self.replace(TextTeam { name: Some(name), team }, cx);
            }
            Pane::Paste(_) if is_file => return Some(Wish::ReadFile),
            Pane::Paste(paste) => {
                let read = paste.input(input, &cx.catalogue)?;
                self.replace(read, cx);
            }
            Pane::Text(_) if is_file => {
                return Some(Wish::WriteFile(team::write_text(&self.named(cx))));
            }
            Pane::Text(pager) => pager.input(input, cx),
        }
        None
    }

    fn overview_input(&mut self, input: &Input, cx: &mut Context) -> Option<Wish> {
        match (input, self.selected_member()) {
            (Input::Action(Action::Back), _) => return Some(Wish::Leave),
            (Input::Action(Action::Deal), _) => self.fill(cx),
            (Input::Action(Action::Reset), Some(member)) => _ = self.team.remove(member),
            (Input::Action(Action::MakeLead), Some(member)) => {
                self.team[..=member].rotate_right(1);
                self.menu.select(0);
            }
            (Input::Action(Action::ReadyTeams), _) => {
                let shelf =
                    Shelf::new(Entry::teams(self.saved.clone()).collect(), self.purpose.size);
                self.pane = Pane::Shelf(shelf);
            }
            (Input::Action(Action::ImportTeam) | Input::Paste(_), _) => {
                self.pane = Pane::Paste(PasteBox::new());
                return self.pane_input(input, cx);
            }
            (Input::Action(Action::ExportTeam), _) => self.pane = Pane::Text(Pager::new("text")),
            _ => match self.menu.choose(input).map(|row| self.rows()[row])? {
                Row::Member(member) => {
                    self.pane = Pane::Set(SetEditor::new(member, &self.team, cx))
                }
                Row::Add => {
                    let mut browser = Browser::new(cx, Contest::USUAL_TEAMS);
                    browser.select_next(|place| !team::places(&self.team).contains(&place));
                    self.pane = Pane::Adding(browser.into());
                }
                Row::Fill => self.fill(cx),
                Row::Shelf => return self.overview_input(&Input::Action(Action::ReadyTeams), cx),
                Row::Finish => return Some(Wish::Finish),
            },
        }
        None
    }

    fn add(&mut self, place: usize, cx: &mut Context) {
        if team::places(&self.team).contains(&place) {
            return cx.notify("That creature is in the team already.");
        }
        self.team.push(draft::newcomer(&cx.catalogue, &self.team, place));
        self.show_next_step();
    }

    /// How many members filling leads to.
    fn goal(&self) -> usize {
        if self.team.len() < self.purpose.size { self.purpose.size } else { self.purpose.most }
    }

    fn fill(&mut self, cx: &mut Context) {
        let (goal, dice) = (self.goal(), &mut DiceSeed::new(cx.next_seed()).deal());
        Drafter { catalogue: &cx.catalogue, level: Level::Master, dice }.fill(
            &mut self.team,
            goal,
            &[],
        );
        self.show_next_step();
    }

    fn replace(&mut self, TextTeam { name, team }: TextTeam, cx: &mut Context) {
        let most = self.purpose.most;
        if team.len() > most {
            cx.notify(format_args!("This fight takes only the first {most} of that team."));
        }
        self.team = team.into_iter().take(most).collect();
        self.name = name.unwrap_or(std::mem::take(&mut self.name));
        self.show_next_step();
    }

    /// Puts the cursor where Enter alone leads on to a fight.
    fn show_next_step(&mut self) {
        let (rows, members) = (self.rows().len(), self.team.len());
        self.menu.set_len(rows);
        self.menu.select(if members < self.purpose.size { members } else { rows - 1 });
        self.pane = Pane::Overview;
    }

    fn named(&self, cx: &Context) -> NamedTeam {
        NamedTeam::of(&self.name, &cx.catalogue, &self.team)
    }
}
