//! The matchup: two teams to edit above, and pages of results below that are updated as they are
//! typed.

mod backup;
mod editor;
mod pages;
mod slot;
mod teams;
#[cfg(test)]
mod tests;

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use self::backup::BackupPicker;
use self::editor::{Editor, OFFER_CLICK, SLOT_CLICK};
use self::pages::Pages;
use crate::matchup::{
    Call, Dex, MAX_TEAM_BYTES, Report, Scoring, Sheet, Table, WrittenMember, read_list, read_sheets,
};
use crate::model::{PerSide, Side};
use crate::narrate::matchup as words;
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text, widgets};

const TEAM_NAMES: PerSide<&str> = PerSide::new("Your team", "The foe");

/// From this height there are rows to spare between the parts.
const AIRY_HEIGHT: u16 = 46;

const RULES: &str = "\
# Teams
A member is a species (Garchomp, Alolan Ninetales), one of the game's creatures, or one or two \
types (Fire Water). A comma moves to the next. Paste a list or a Pokémon Showdown export to fill \
a team. A name that is not known is left out, never guessed.
# Strength
A type against a member is the product of its factors against the member's types: Water on Ground \
Rock is 2 x 2 = 4. A member attacks with the better of its types. A team's strength is the sum \
over every pair, and the stronger team has the advantage.
# Sets and generations
Scored by sets, a member attacks with the best type among its damaging moves, and abilities such \
as Levitate count. Paste an export to give them. A generation has its own chart and types, and a \
pasted backup's header sets it.
# Answers
Grids: every pair, attackers down the side, with the product behind the chosen cell.
Types: what each member takes from each type. + marks a member that covers the type (is super \
effective against it), !3 a weakness that three share, and gap a type that nobody covers.
Members: what each deals and takes. The best lead has the best net; the most dangerous foe deals most.
Replacements: the single changes that would most improve your strength less the foe's. \
For one team alone, those that most reduce its shared weaknesses and uncovered types.";

pub struct Matchup {
    editor: Editor,
    pages: Pages,
    /// Whether the teams have the keyboard, rather than the page.
    is_editing: bool,
    from_backup: Reply<Sheet>,
}

impl Matchup {
    /// The teams of the last visit, if any, on the game's own chart.
    pub fn new(cx: &Context) -> Self {
        let mut dex = Dex::new(Table::from(cx.catalogue.chart()), cx.catalogue.creatures());
        let (teams, scoring) = &cx.matchup_teams;
        dex.score(*scoring);
        Self::with_teams(dex, teams)
    }

    pub fn with_teams(dex: Dex, teams: &PerSide<Vec<WrittenMember>>) -> Self {
        let mut screen = Self {
            editor: Editor::new(dex, teams),
            pages: Pages::new(),
            is_editing: true,
            from_backup: Reply::default(),
        };
        screen.refresh();
        screen
    }

    fn refresh(&mut self) {
        self.pages.follow(Report::new(&self.editor.dex, self.editor.teams()));
        self.is_editing |= self.pages.report().is_none();
    }

    fn act(&mut self, input: &Input, cx: &mut Context) -> Transition {
        let scoring = self.editor.dex.scoring();
        match *input {
            Input::Action(Action::Back) if self.editor.is_offering() => self.editor.leave(),
            Input::Action(Action::Back) if self.is_editing => {
                cx.matchup_teams = (self.editor.written(), scoring);
                return Transition::Back;
            }
            Input::Action(Action::Back) => self.is_editing = true,
            Input::Action(Action::Next) if self.editor.complete() => {}
            Input::Action(Action::Next) => self.move_focus(true),
            Input::Action(Action::Previous) => self.move_focus(false),
            Input::Action(turn @ (Action::PageUp | Action::PageDown)) => {
                self.pages.turn(turn == Action::PageDown);
            }
            Input::Action(Action::ClearTeam) => self.editor.clear_team(),
            Input::Action(Action::ExchangeTeams) => self.editor.exchange_teams(),
            Input::Action(Action::Undo) => self.editor.undo(),
            Input::Action(Action::Scoring) => {
                self.editor.score(Scoring { by_sets: !scoring.by_sets, ..scoring });
            }
            Input::Action(Action::Generation) => {
                self.editor.score(Scoring { generation: scoring.generation.earlier(), ..scoring });
            }
            Input::Paste(ref text) => return self.paste(text, cx),
            Input::Click(SLOT_CLICK | OFFER_CLICK, _) => {
                self.is_editing = true;
                self.editor.input(input);
            }
            Input::Click(..) => {
                self.editor.leave();
                self.is_editing = false;
                self.use_page(input, cx);
            }
            Input::Action(_) | Input::Edit(_) if self.is_editing => self.editor.input(input),
            _ => self.use_page(input, cx),
        }
        Transition::Stay
    }

    /// Goes round your team, the foe's, and each page if there are answers.
    fn move_focus(&mut self, forwards: bool) {
        let pages = self.pages.all();
        let (first, last) = (pages[0], pages[pages.len() - 1]);
        let (near_team, near_page, far_page) =
            if forwards { (Side::First, first, last) } else { (Side::Second, last, first) };
        if !self.is_editing && self.pages.current == far_page {
            self.is_editing = true;
            self.editor.enter(near_team);
        } else if !self.is_editing {
            self.pages.turn(forwards);
        } else if self.editor.side == near_team || self.pages.report().is_none() {
            self.editor.enter(!self.editor.side);
        } else {
            self.editor.leave();
            self.is_editing = false;
            self.pages.current = near_page;
        }
    }

    fn use_page(&mut self, input: &Input, cx: &mut Context) {
        if let Some(change) = self.pages.input(input) {
            self.editor.replace(change.side, change.member, &change.arrives);
            let undo = cx.settings.keys.label(Action::Undo);
            let deed = change.leaves.map_or("joins".into(), |name| format!("replaces {name}"));
            cx.notify(format_args!("{} {deed}; {undo} undoes it", change.arrives));
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Transition {
        if text.len() > MAX_TEAM_BYTES {
            cx.notify(format_args!("A paste holds at most {} MiB", MAX_TEAM_BYTES >> 20));
            return Transition::Stay;
        }
        self.is_editing = true;
        if let Some(call) = Call::read(text) {
            let answer = call.map_err(|error| error.to_string()).and_then(|call| self.call(&call));
            cx.notify(answer.unwrap_or_else(|problem| format!("Not pasted: {problem}")));
            return Transition::Stay;
        }
        // A word pasted after the start of a name continues it.
        let continues = self.editor.slot().problem().is_some() && !text.contains(['\n', ',', ';']);
        match read_sheets(&self.editor.dex, text) {
            Ok(sheets) if sheets.len() > 1 => {
                return Transition::push(BackupPicker::new(sheets, &self.from_backup));
            }
            Ok(_) if continues => self.editor.input(&Input::Paste(text.into())),
            Ok(sheets) => sheets.iter().for_each(|sheet| self.take(sheet, cx)),
            Err(problem) => cx.notify(format_args!("Not pasted: {problem}")),
        }
        Transition::Stay
    }

    /// Fills both teams, and gives the call's answer.
    fn call(&mut self, call: &Call) -> Result<String, String> {
        let teams =
            read_list(&self.editor.dex, call.sizes, &call.list).map_err(|it| it.to_string())?;
        let teams = PerSide(teams);
        let outcome = Report::new(&self.editor.dex, teams.clone()).outcome();
        let written =
            teams.map(|team| team.iter().map(|it| WrittenMember::new(1, &it.name)).collect());
        self.editor.set_teams(&written);
        Ok(outcome.to_string())
    }

    fn take(&mut self, sheet: &Sheet, cx: &mut Context) {
        let before = self.editor.dex.scoring();
        if let Err(problem) = self.editor.paste(sheet) {
            return cx.notify(format_args!("Not pasted: {problem}"));
        }
        let generation = self.editor.dex.scoring().generation;
        let key = cx.settings.keys.label(Action::Scoring);
        let news = [
            (generation != before.generation).then(|| format!("This team is of {generation}.")),
            (sheet.has_sets() && !before.by_sets)
                .then(|| format!("{key} scores by its moves and abilities.")),
        ];
        let news: Vec<_> = news.into_iter().flatten().collect();
        if !news.is_empty() {
            cx.notify(news.join(" "));
        }
    }

    fn editing_controls(&self) -> Vec<Control> {
        let arrows = [Action::Up, Action::Down];
        if self.editor.is_offering() {
            return vec![
                Control::group(arrows, "choose"),
                Control::new(Action::Confirm, "accept"),
                Control::new(Action::Next, "complete"),
            ];
        }
        let leads_on = self.editor.side == Side::Second && self.pages.report().is_some();
        vec![
            Control::new(Action::Next, if leads_on { "answers" } else { "other team" }),
            Control::group(arrows, "member"),
            Control::new(Action::Confirm, "next member").hidden(),
        ]
    }
}

impl Screen for Matchup {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let (mut controls, back) = match self.is_editing {
            true if self.editor.is_offering() => (self.editing_controls(), "close"),
            true => (self.editing_controls(), "back"),
            false => (self.pages.controls(), "teams"),
        };
        let when_editing =
            |control: Control| if self.is_editing { control } else { control.hidden() };
        let by_sets = self.editor.dex.scoring().by_sets;
        let scoring = Control::new(Action::Scoring, if by_sets { "by types" } else { "by sets" });
        controls.push(if by_sets || self.editor.has_sets() { scoring } else { scoring.hidden() });
        if self.pages.report().is_some() {
            controls.push(when_editing(Control::group([Action::PageUp, Action::PageDown], "page")));
        }
        if self.editor.can_undo() {
            controls.push(Control::new(Action::Undo, "undo"));
        }
        if self.is_editing {
            controls.push(Control::new(Action::ClearTeam, "clear team"));
        }
        controls.extend([
            Control::new(Action::ExchangeTeams, "change sides"),
            Control::new(Action::Generation, "another generation").hidden(),
            Control::new(Action::Previous, "previous team or page").hidden(),
            Control::new(Action::Back, back),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        RULES.into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let transition = self.act(&input, cx);
        self.refresh();
        transition
    }

    fn draw(&self, view: &mut View) {
        let air = u16::from(view.area.height >= AIRY_HEIGHT);
        let key = view.cx.settings.keys.label(Action::Generation);
        let note = format!("{} ({key})", words::scoring(self.editor.dex.scoring()));
        let header = Rect { height: 1, ..view.area };
        let noted = [Constraint::Fill(1), (text::width(&note) as u16 + 1).into()];
        let [_, noted] = header.layout(&Layout::horizontal(noted));
        view.clickable(noted, Input::Action(Action::Generation));
        let room = widgets::page(view, "Matchup", note).inner(Margin::new(0, air));
        let [upper, lower] = room
            .layout(&Layout::vertical([teams::HEIGHT.into(), Constraint::Fill(1)]).spacing(air));
        teams::draw(view, upper, &self.editor, &self.pages, self.is_editing);
        self.pages.draw(view, lower, !self.is_editing);
        if self.editor.is_offering() {
            teams::draw_offers(view, upper, &self.editor);
        }
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some(sheet) = self.from_backup.take() {
            self.take(&sheet, cx);
            self.refresh();
        }
        Transition::Stay
    }

    fn is_typing(&self) -> bool {
        self.is_editing
    }
}

/// Your half of an area, and the foe's.
fn halves(area: Rect) -> PerSide<Rect> {
    PerSide(area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2)))
}
