//! The summary of a run that has been won or lost.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::team_popup::TeamPopup;
use super::{frame, prose};
use crate::gauntlet::{BestRunsChange, Phase, Run, TEAM_SIZE};
use crate::host::Job;
use crate::narrate::gauntlet::{self as words, Chapter};
use crate::ui::screens::ReviewScreen;
use crate::ui::widgets::{Pager, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

/// The cells of the longest heading of a chapter, and a gap.
const HEADING_WIDTH: usize = 15;

pub struct EndingScreen {
    run: Run,
    change: BestRunsChange,
    /// After a loss, the first Confirm opens the review of the last fight.
    owes_review: bool,
    story: Vec<Chapter>,
    /// The rest of the story.
    hindsight: Option<Job<Vec<Chapter>>>,
    pager: Pager,
}

impl EndingScreen {
    /// Leaves a daily run's result to be printed on exit.
    pub fn new(run: Run, change: BestRunsChange, cx: &mut Context) -> Self {
        if run.course().daily.is_some() {
            cx.exit_lines = words::shareable(&run, &change);
        }
        let ended = run.clone();
        Self {
            owes_review: run.phase() == Phase::Lost,
            story: words::story(&run),
            hindsight: Some(cx.host.work(move |_| words::hindsight(&ended))),
            pager: Pager::new("story"),
            run,
            change,
        }
    }

    fn account(&self, view: &View, width: u16) -> Vec<Line<'static>> {
        let (theme, summary) = (view.theme, self.run.summary());
        let ink = if summary.won { theme.good } else { theme.bad };
        let headline = format!("{}.", words::headline(&self.run)).fg(ink).bold();
        let score = format!("Score {}.", self.run.score()).bold();
        let news = words::best_runs_news(&self.change).into_iter().map(|it| it.fg(theme.accent));
        let mut lines = prose::flow([headline, score].into_iter().chain(news), width);
        let lists = [("Team", summary.team.join(", ")), ("Relics", summary.relics.join(", "))];
        let awaited = self.hindsight.as_ref().map(|_| ("Turning point", "Rehearsing…".to_owned()));
        for (heading, told) in self.story.iter().chain(&awaited).chain(&lists) {
            let rows = text::wrap(told, usize::from(width).saturating_sub(HEADING_WIDTH));
            let headings = [*heading].into_iter().chain(std::iter::repeat(""));
            let heading = |it| text::pad(it, HEADING_WIDTH).fg(theme.dim);
            lines.extend(
                headings.zip(rows).map(|(it, row)| Line::from(vec![heading(it), row.into()])),
            );
        }
        lines
    }
}

impl Screen for EndingScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        vec![
            Control::new(
                Action::Confirm,
                if self.owes_review { "see what went wrong" } else { "go on" },
            ),
            Control::new(Action::Review, "review"),
            Control::group([Action::Up, Action::Down], "scroll"),
            Control::new(Action::Next, "team"),
            Control::new(Action::Back, "menu"),
        ]
    }

    fn rules(&self, _: &Context) -> String {
        words::rules(Some(&self.run))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (input, self.run.fight()) {
            (Input::Action(action @ (Action::Review | Action::Confirm)), Some(fight))
                if action == Action::Review || self.owes_review =>
            {
                self.owes_review = false;
                Transition::push(ReviewScreen::new(fight.clone(), cx))
            }
            (Input::Action(Action::Confirm | Action::Back), _) => Transition::Back,
            (Input::Action(Action::Next), _) => {
                Transition::push(TeamPopup::new(&self.run, Vec::new()))
            }
            (other, _) => {
                self.pager.input(&other, cx);
                Transition::Stay
            }
        }
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Transition {
        self.story.extend(Job::take_finished(&mut self.hindsight).into_iter().flatten());
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let title =
            if self.run.phase() == Phase::Won { "The gauntlet is won" } else { "The run is over" };
        let room = page(
            view,
            title,
            format!("{} · seed {}", words::tier_or_daily(&self.run.summary()), self.run.seed()),
        );
        let [picture, below] = Scenery::banner(view, room, TEAM_SIZE);
        let team: Vec<_> = self.run.party().team.iter().map(|member| &member.creature.0).collect();
        let backdrop = self.run.stage().map_or("", |stage| &stage.backdrop);
        Scenery::parade_at(view, picture, backdrop, &team);

        let result = words::shareable(&self.run, &self.change);
        let gap = u16::from(below.height > 14);
        let [_, account, card] = Layout::vertical([
            Constraint::Length(gap),
            Constraint::Fill(1),
            Constraint::Length(result.len() as u16),
        ])
        .areas(Rect { x: room.x, width: room.width, ..below });
        let account = frame::narrowed(account);
        self.pager.draw(
            view,
            account,
            &self.account(view, account.width.saturating_sub(Pager::MARGIN)),
        );

        view.fill(frame::edge_to_edge(view, card), Style::new().bg(view.theme.panel));
        let [heading, card] =
            Layout::horizontal([Constraint::Length(HEADING_WIDTH as u16), Constraint::Fill(1)])
                .areas(frame::narrowed(card));
        let is_daily = self.run.course().daily.is_some();
        let about = if is_daily { "To share, and printed when you quit" } else { "To share" };
        let about =
            text::wrap(about, HEADING_WIDTH - 1).into_iter().map(|it| it.fg(view.theme.dim));
        view.lines(heading, about.collect::<Vec<_>>());
        view.lines(card, result);
    }
}
