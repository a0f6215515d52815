//! Where the people on a server find each other.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::TableScreen;
use super::lists::{List, Row, is_own};
use crate::game::{Contest, SkirmishFight};

use crate::commentary::online as words;
use crate::session::online::{Audience, FightSetup, Invitation, Listing, Lobby, Rung, Seeking};
use crate::ui::widgets::{
    Confirm, Menu, Pick, Scenery, TextField, page, panel, popup, wrap_around,
};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const CROWD: [&str; 3] = ["Tempestail", "Flareon", "Cogmantis"];
const PLAY_WIDTH: u16 = 23;
/// From this width each list has a column of its own.
const WIDE: u16 = 116;
const LONGEST_CODE: usize = 32;

pub struct LobbyScreen {
    lobby: Rc<dyn Lobby>,
    listing: Arc<Listing>,
    /// The rows and the selection of each of [`List::ALL`].
    lists: [(Vec<Row>, Menu); 4],
    focus: usize,
    /// While a code is typed.
    code: Option<TextField>,
    seeking: Reply<Seeking>,
    is_following: bool,
}

impl LobbyScreen {
    pub fn new(lobby: Rc<dyn Lobby>) -> Self {
        let listing = lobby.listing();
        let lists = List::ALL.map(|list| {
            let rows = list.rows(&listing);
            let menu = Menu::new(list.title(), rows.len());
            (rows, menu)
        });
        Self {
            lobby,
            listing,
            lists,
            focus: 0,
            code: None,
            seeking: Reply::default(),
            is_following: false,
        }
    }

    /// Each selection stays on its row while others come and go.
    fn refresh(&mut self) {
        self.listing = self.lobby.listing();
        for (list, (rows, menu)) in List::ALL.into_iter().zip(&mut self.lists) {
            let old = std::mem::replace(rows, list.rows(&self.listing));
            let place = rows.iter().position(|row| Some(row) == old.get(menu.selected()));
            menu.set_len(rows.len());
            menu.select(place.unwrap_or(menu.selected()));
        }
    }

    fn follow(&mut self, follows: bool) {
        if std::mem::replace(&mut self.is_following, follows) != follows {
            self.lobby.follow_listing(follows);
        }
    }

    fn selected(&self) -> Option<&Row> {
        let (rows, menu) = &self.lists[self.focus];
        rows.get(menu.selected())
    }

    fn explanation(&self) -> (Option<&'static str>, String) {
        self.selected()
            .map(|row| row.explain(&self.listing, self.lobby.own_name()))
            .unwrap_or_default()
    }

    fn open(&mut self, cx: &mut Context) -> Transition {
        let row = self.selected().filter(|_| self.explanation().0.is_some());
        match row.cloned() {
            Some(Row::Queue(contest)) => self.sit(Seeking::Queue(contest), cx),
            Some(Row::Challenge) => self.ask_for_kind("Challenge all to…", &Audience::Everyone, cx),
            Some(Row::Invite) => self.ask_for_kind("Invite a friend to…", &Audience::Friends, cx),
            Some(Row::Person(name)) => {
                self.ask_for_kind(&format!("Challenge {name} to…"), &Audience::Player(name), cx)
            }
            Some(Row::EnterCode) => {
                self.code = Some(TextField::new(LONGEST_CODE));
                Transition::Stay
            }
            Some(Row::Solo) => Transition::Back,
            Some(Row::Table(table))
                if is_own(&table, self.lobby.own_name()) && !self.lobby.is_guest() =>
            {
                self.sit(Seeking::Resume, cx)
            }
            Some(Row::Table(table)) if table.is_live => self.sit(Seeking::Watch(table.code), cx),
            // The list can change under the cursor, so the confirmation names the opponent.
            Some(Row::Table(table)) => {
                let (question, join) = (self.explanation().1, Seeking::Join(table.code));
                Transition::push(Confirm::new("Fight?", question, "Accept", join, &self.seeking))
            }
            Some(Row::Rung(..)) | None => Transition::Stay,
        }
    }

    fn ask_for_kind(&self, title: &str, audience: &Audience, cx: &Context) -> Transition {
        let skirmish = FightSetup::Skirmish(SkirmishFight::even_rules(&cx.catalogue));
        let kinds = [
            (FightSetup::picked(Contest::ClassicDuel), false, "power, accuracy, energy"),
            (FightSetup::picked(Contest::ArenaDuel), false, "also types and effects"),
            (FightSetup::picked(Contest::USUAL_TEAMS), false, "with switching"),
            (FightSetup::picked(Contest::Teams { size: 6 }), false, "a long fight"),
            (FightSetup::picked(Contest::ClassicDuel), true, "counts on the ladder"),
            (FightSetup::picked(Contest::USUAL_TEAMS), true, "counts on the ladder"),
            (skirmish, false, "your hero, their horde"),
        ];
        let row = |(setup, is_rated, about): (FightSetup, _, _)| {
            let name = words::kind(setup.kind(), is_rated);
            let invitation = Invitation { code: None, audience: audience.clone(), setup, is_rated };
            (Seeking::Invite(invitation.into()), name, about)
        };
        let rows = kinds.into_iter().filter(|kind| !(kind.1 && self.lobby.is_guest())).map(row);
        let mut pick = Pick::new(title, rows.collect(), &self.seeking);
        pick.rules = words::RULES;
        Transition::push(pick)
    }

    fn sit(&self, seeking: Seeking, cx: &mut Context) -> Transition {
        match self.lobby.sit(seeking) {
            Ok(table) => Transition::push(TableScreen::new(table)),
            Err(cause) => {
                cx.notify(format_args!("Not possible: {cause}."));
                Transition::Stay
            }
        }
    }

    /// Joins the fight of a code, or watches it if it has both its players.
    fn enter_code(&self, code: String, cx: &mut Context) -> Transition {
        let is_live =
            self.listing.tables.iter().any(|it| it.is_live && it.code.eq_ignore_ascii_case(&code));
        self.sit(if is_live { Seeking::Watch(code) } else { Seeking::Join(code) }, cx)
    }

    fn draw_own_ratings(&self, view: &mut View, area: Rect) {
        let (name, ladder) = (self.lobby.own_name(), &self.listing.ladder);
        let rating = |(mode, rungs): (&str, &[Rung])| {
            let (place, rung) = (1..).zip(rungs).find(|(_, rung)| rung.name == name)?;
            Some(format!("{mode:<6}{:.0}, no. {place}", rung.rating))
        };
        let modes = [("duel", &*ladder.duel), ("teams", &*ladder.teams)];
        let lines: Vec<_> = modes.into_iter().filter_map(rating).collect();
        let inside = panel(view, area, "You");
        let unplaced = if self.lobby.is_guest() { "A guest is unrated." } else { "No place yet." };
        view.line(inside, if lines.is_empty() { unplaced } else { "" }.fg(view.theme.dim));
        view.lines(inside, lines);
    }

    fn draw_list(&self, view: &mut View, area: Rect, number: usize) {
        let (theme, list, (rows, menu)) = (view.theme, List::ALL[number], &self.lists[number]);
        let count = (list == List::People).then(|| format!(" · {}", self.listing.online));
        let inside = panel(view, area, &format!("{}{}", list.title(), count.unwrap_or_default()));
        if rows.is_empty() {
            let lines = text::wrap(list.when_empty(), inside.width.into());
            return view.lines(inside, lines.into_iter().map(|line| line.fg(theme.dim)));
        }
        // The marker stands in the panel's padding.
        let inside = Rect { x: inside.x - 1, width: inside.width + 1, ..inside };
        let digits = if list == List::Play { 2 } else { 0 };
        let bar = if rows.len() > inside.height.into() { 2 } else { 0 };
        let width = usize::from(inside.width).saturating_sub(2 + digits + bar);
        menu.draw_focused(view, inside, number == self.focus, |at| {
            let mut line = rows[at].line(&self.listing, self.lobby.own_name(), width, theme);
            line.spans.splice(..0, (digits > 0).then(|| format!("{} ", at + 1).fg(theme.key)));
            line
        });
    }
}

impl Drop for LobbyScreen {
    fn drop(&mut self) {
        self.follow(false);
    }
}

impl Screen for LobbyScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if self.code.is_some() {
            return vec![Control::new(Action::Confirm, "go"), Control::new(Action::Back, "cancel")];
        }
        let mut controls = Menu::controls();
        controls.push(Control::group([Action::Left, Action::Right], "list"));
        controls.push(Control::group([Action::Next, Action::Previous], "list").hidden());
        controls.push(Control::digits(self.lists[0].0.len(), "play").hidden());
        controls.extend(self.explanation().0.map(|label| Control::new(Action::Confirm, label)));
        controls.push(Control::new(Action::Back, "title"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        format!(
            "# The lobby\n? marks a challenge to accept, and ● a live fight to watch, or a queue in which somebody waits.\n\n{}",
            words::RULES
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (&input, &mut self.code) {
            (Input::Action(Action::Confirm), Some(field)) => {
                let code = field.text().trim().to_owned();
                self.code = None;
                return self.enter_code(code, cx);
            }
            (Input::Action(Action::Back), Some(_)) => self.code = None,
            (_, Some(field)) => _ = field.input(&input),
            (Input::Action(Action::Back), _) => return Transition::Back,
            (Input::Action(Action::Left | Action::Previous), _) => {
                self.focus = wrap_around(self.focus, -1, 4)
            }
            (Input::Action(Action::Right | Action::Next), _) => {
                self.focus = wrap_around(self.focus, 1, 4)
            }
            _ => {
                let clicked =
                    |list: &List| matches!(input, Input::Click(name, _) if name == list.title());
                let picked = matches!(input, Input::Pick(_)).then_some(0);
                self.focus = picked.or(List::ALL.iter().position(clicked)).unwrap_or(self.focus);
                if self.lists[self.focus].1.input(&input).is_some() {
                    return self.open(cx);
                }
            }
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        self.seeking.take().map_or(Transition::Stay, |seeking| self.sit(seeking, cx))
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Transition {
        self.follow(true);
        if !Arc::ptr_eq(&self.listing, &self.lobby.listing()) {
            self.refresh();
        }
        Transition::Stay
    }

    fn tick_covered(&mut self, _: &mut Context) {
        self.follow(false);
    }

    fn is_typing(&self) -> bool {
        self.code.is_some()
    }

    fn draw(&self, view: &mut View) {
        let room = page(view, "Lobby", self.lobby.own_name().to_owned());
        let [picture, below] = Scenery::banner(view, room, 3);
        let catalogue = &view.cx.catalogue;
        let crowd: Vec<_> = CROWD.iter().flat_map(|name| catalogue.creature(name)).collect();
        Scenery::parade_at(view, picture, "backdrop/shore", &crowd);

        let [lists, about] = Layout::vertical([Fill(1), Length(1)]).areas(below);
        let is_wide = lists.width >= WIDE;
        let columns = [Length(PLAY_WIDTH), Fill(5), Fill(if is_wide { 7 } else { 4 })];
        let [play, fights, rest] = Layout::horizontal(columns).areas(lists);
        let halves = if is_wide {
            Layout::horizontal([Fill(3), Fill(4)])
        } else {
            Layout::vertical([Fill(1); 2])
        };
        let [people, ladder] = halves.areas(rest);
        let rows = Length(self.lists[0].0.len() as u16 + 2);
        let [play, own] = Layout::vertical([rows, Fill(1)]).areas(play);
        self.draw_own_ratings(view, own);
        for (number, area) in [play, fights, people, ladder].into_iter().enumerate() {
            self.draw_list(view, area, number);
        }
        view.line(
            about.inner(Margin::new(2, 0)),
            Line::from(self.explanation().1.fg(view.theme.dim)),
        );
        if let Some(field) = &self.code {
            let place = popup(view, "The fight's code", LONGEST_CODE as u16 + 2, 1);
            field.draw(view, place, true, "");
        }
    }
}
