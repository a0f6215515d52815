//! The player's profile: accuracy over time, the commonest mistakes, and the rating.

mod panels;
mod plot;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::ReviewScreen;
use crate::host::{Job, Profile};
use crate::narrate::{plural, profile as words};
use crate::ui::widgets::{Bar, Menu, page};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View};

/// From this width the fights are listed beside their plot.
const WIDE: u16 = 120;
const LIST_WIDTH: u16 = 56;
const PROGRESS_WIDTH: u16 = 10;

pub struct ProfileScreen {
    profile: Option<Profile>,
    work: Work,
    /// The fight that is picked in the plot. Without one, it is the latest.
    picked: Option<PathBuf>,
    habits: Menu,
    /// How many of the profile's notices have been told.
    told: usize,
    opened_at: SystemTime,
}

enum Work {
    Loading(Job<Profile, Profile>),
    /// Each fight is a job of its own, so that on a server other players' reviews get their turn.
    Reviewing(Job<Profile, f64>, f64),
    Done,
}

impl ProfileScreen {
    pub fn new(cx: &Context) -> Self {
        let host = cx.host.clone();
        let job = cx.host.work(move |task| {
            Profile::load(&host, |so_far| {
                task.report(so_far);
                !task.is_cancelled()
            })
        });
        Self {
            profile: None,
            work: Work::Loading(job),
            picked: None,
            habits: Menu::new("habits", 0),
            told: 0,
            opened_at: cx.host.clock.now(),
        }
    }

    fn take(&mut self, profile: Profile, cx: &mut Context) {
        profile.notices.iter().skip(self.told).for_each(|notice| cx.notify(notice));
        self.told = profile.notices.len();
        self.habits.set_len(profile.habits().len());
        self.work = match profile.unreviewed() {
            0 => Work::Done,
            _ => Work::Reviewing(profile.clone().start_review(&cx.host), 0.0),
        };
        self.profile = Some(profile);
    }

    /// The files of the plotted fights, the earliest first.
    fn plotted(&self) -> Vec<&PathBuf> {
        self.profile.iter().flat_map(Profile::accuracies).map(|it| &it.0.file.path).collect()
    }

    /// The place of the picked fight among them.
    fn place(&self) -> usize {
        let plotted = self.plotted();
        let place = plotted.iter().position(|&it| Some(it) == self.picked.as_ref());
        place.unwrap_or(plotted.len().saturating_sub(1))
    }

    fn pick(&mut self, place: usize) {
        let plotted = self.plotted();
        self.picked = plotted.get(place).or(plotted.last()).map(|&it| it.clone());
    }

    fn review(&self, cx: &Context) -> Transition {
        let Some(path) = self.plotted().get(self.place()).map(|&it| it.clone()) else {
            return Transition::Stay;
        };
        Transition::after(cx.host.with_store(move |store| store.record(&path)), |record, cx| {
            match record {
                Ok(record) => {
                    Transition::push(ReviewScreen::new(record.unpack(&mut cx.catalogue), cx))
                }
                Err(error) => {
                    cx.notify(error.in_brief());
                    Transition::Stay
                }
            }
        })
    }

    /// For the header.
    fn note(&self, view: &View) -> Line<'static> {
        let Some(profile) = &self.profile else { return Line::default() };
        match self.work {
            Work::Loading(_) => "Reading the replays…".into(),
            Work::Reviewing(_, share) => {
                let (all, left) = (profile.fights.len(), profile.unreviewed());
                let bar = Bar::new((all - left) as f64 + share, all as f64, view.theme.accent);
                let mut line = Line::from(format!("Reviewing, {left} to go "));
                line.extend(bar.spans(PROGRESS_WIDTH, view.theme));
                line
            }
            Work::Done if profile.total == 0 => Line::default(),
            Work::Done => format!("{} played", plural(profile.total as u32, "fight")).into(),
        }
    }

    fn draw_profile(&self, view: &mut View, area: Rect, profile: &Profile) {
        let rows = [Fill(1), Length((area.height / 3).max(panels::HEIGHT))];
        let [upper, lower] = Layout::vertical(rows).areas(area);
        let list_width = if view.area.width >= WIDE { LIST_WIDTH } else { 0 };
        let [plot, list] = Layout::horizontal([Fill(1), Length(list_width)]).areas(upper);
        plot::draw(view, plot, profile, self.place(), self.opened_at);
        panels::draw_fights(view, list, profile, self.place(), self.opened_at);
        let [habits, rating] =
            Layout::horizontal([Fill(1), Length(list_width.max(38))]).areas(lower);
        panels::draw_habits(view, habits, profile, &self.habits);
        panels::draw_rating(view, rating, profile);
    }
}

impl Screen for ProfileScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if !self.plotted().is_empty() {
            controls.push(Control::group([Action::Left, Action::Right], "fight"));
            controls.push(Control::new(Action::Confirm, "review it"));
            controls.push(Control::new(Action::Review, "review it").hidden());
        }
        if self.profile.as_ref().is_some_and(|it| it.habits().len() > 1) {
            controls.push(Control::group([Action::Up, Action::Down], "mistake"));
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        words::rules()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let place = self.place();
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            Input::Action(Action::Confirm | Action::Review) => return self.review(cx),
            Input::Click(plot::NAME, clicked) if clicked == place => return self.review(cx),
            Input::Click(plot::NAME, clicked) => self.pick(clicked),
            Input::Action(Action::Left) => self.pick(place.saturating_sub(1)),
            Input::Action(Action::Right) => self.pick(place + 1),
            _ => _ = self.habits.input(&input),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        let finished = match &mut self.work {
            Work::Loading(job) => {
                self.profile = job.take_progress().or(self.profile.take());
                job.take_result()
            }
            Work::Reviewing(job, share) => {
                *share = job.take_progress().unwrap_or(0.0).max(*share);
                job.take_result()
            }
            Work::Done => None,
        };
        if let Some(profile) = finished {
            self.take(profile, cx);
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let owner = view.cx.host.store.owner.as_ref();
        let title = owner.map_or("Profile".to_owned(), |name| format!("Profile · {name}"));
        let note = self.note(view);
        let area = page(view, &title, note);
        match &self.profile {
            Some(profile) if !profile.is_empty() => self.draw_profile(view, area, profile),
            Some(_) if matches!(self.work, Work::Done) => {
                let [headline, invitation] = words::INVITATION;
                let lines = [headline.bold(), invitation.fg(view.theme.dim)].map(Line::from);
                view.lines(area.centered_vertically(Length(2)), lines.map(Line::centered));
            }
            _ => {}
        }
    }
}
