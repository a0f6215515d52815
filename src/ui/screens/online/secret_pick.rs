//! Picking a team that the other side does not see until both are ready.

use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::battle::DiceSeed;
use crate::game::{Contest, draft};
use crate::host::{Job, SavedTeam};
use crate::model::Side;
use crate::narrate::online as words;
use crate::session::online::{TablePhase, TableState};
use crate::ui::screens::lineup::{draw_slots, members, places_of};
use crate::ui::widgets::{Browser, page};
use crate::ui::{Action, Context, Control, Input, View};

pub struct SecretPick {
    size: usize,
    /// Places in the catalogue, the lead first.
    picks: Vec<usize>,
    browser: Browser,
    reading: Option<Job<Vec<SavedTeam>>>,
    /// The saved teams that fit, the next to offer first.
    saved: Vec<Vec<usize>>,
}

impl SecretPick {
    pub fn new(contest: Contest, cx: &Context) -> Self {
        Self {
            size: contest.size(),
            picks: Vec::new(),
            browser: Browser::new(cx, contest == Contest::ClassicDuel),
            reading: Some(cx.host.with_store(|store| store.teams().unwrap_or_default())),
            saved: Vec::new(),
        }
    }

    pub fn tick(&mut self, cx: &Context) {
        if let Some(teams) = Job::take_finished(&mut self.reading) {
            let teams = teams.iter().filter_map(|team| places_of(team, &cx.catalogue));
            self.saved = teams.filter(|team| team.len() == self.size).collect();
        }
    }

    pub fn is_typing(&self) -> bool {
        self.browser.is_typing()
    }

    pub fn can_leave(&self) -> bool {
        !self.browser.is_filtered()
    }

    fn is_full(&self) -> bool {
        self.picks.len() == self.size
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut own = vec![Control::new(Action::Deal, "random")];
        own.extend((!self.saved.is_empty()).then(|| Control::new(Action::Next, "saved team")));
        own.extend((!self.picks.is_empty()).then(|| Control::new(Action::Reset, "undo")));
        self.browser.controls(Some(if self.is_full() { "ready" } else { "pick" }), own)
    }

    /// Returns the team once the player has confirmed it, which cannot be undone.
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Vec<usize>> {
        match input {
            Input::Action(Action::Confirm) if self.is_full() => return Some(self.picks.clone()),
            Input::Action(Action::Reset) => _ = self.picks.pop(),
            Input::Action(Action::Next) => {
                self.picks = self.saved.first()?.clone();
                self.saved.rotate_left(1);
            }
            Input::Action(Action::Deal) => {
                let mut dice = DiceSeed::new(cx.host.fresh_seed()).deal();
                self.picks.truncate(if self.is_full() { 0 } else { self.size });
                while !self.is_full() {
                    self.picks.push(draft::any_free(&cx.catalogue, &self.picks, &mut dice));
                }
            }
            _ => {
                let place = self.browser.input(input, cx).filter(|it| !self.picks.contains(it))?;
                self.picks.truncate(self.size - 1);
                self.picks.push(place);
                self.browser.show_all(cx);
                if !self.is_full() {
                    self.browser.select_next(|place| !self.picks.contains(&place));
                }
            }
        }
        None
    }

    pub fn draw(&self, view: &mut View, state: &TableState, own: Side) {
        let (theme, other) = (view.theme, &state.players[!own]);
        let time = if let TablePhase::Picking(time) = state.phase {
            time.left()
        } else {
            Default::default()
        };
        let ask = match (self.is_full(), self.size) {
            (true, _) => {
                format!("{} when you are ready", view.cx.settings.keys.label(Action::Confirm))
            }
            (false, 1) => "Choose your creature in secret".to_owned(),
            (false, _) => "Choose your team in secret, its lead first".to_owned(),
        };
        let note =
            ask.fg(theme.side(own)).bold() + format!("  {}", words::time(time)).fg(theme.text);
        let room = page(view, &words::kind(state.contest, state.is_rated), note);
        let rows = [Constraint::Length(1), Constraint::Length(2), Constraint::Fill(1)];
        let [mine, theirs, rest] = Layout::vertical(rows).areas(room);
        let team = members(&view.cx.catalogue, &self.picks);
        draw_slots(view, mine, ("You".into(), theme.side(own)), &team, self.size, true);
        let doing = if other.is_ready { " is ready." } else { " is getting ready…" };
        view.line(
            theirs,
            Line::from(vec![words::player(other).fg(theme.side(!own)).bold(), doing.fg(theme.dim)]),
        );
        let mark = |place| self.picks.contains(&place).then(|| " picked".fg(theme.side(own)));
        self.browser.draw(view, rest, mark);
    }
}
