//! The summary of a run that has been won or lost.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::frame;
use crate::gauntlet::{BestRunsChange, Phase, Run, TEAM_SIZE};
use crate::narrate::gauntlet as words;
use crate::ui::screens::ReviewScreen;
use crate::ui::widgets::{Scenery, page, panel};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

pub struct EndingScreen {
    run: Run,
    change: BestRunsChange,
    /// After a loss, the first Confirm opens the review of the last fight.
    owes_review: bool,
}

impl EndingScreen {
    /// Leaves a daily run's result to be printed on exit.
    pub fn new(run: Run, change: BestRunsChange, cx: &mut Context) -> Self {
        if run.course().daily.is_some() {
            cx.exit_lines = words::shareable(&run, &change);
        }
        Self { owes_review: run.phase() == Phase::Lost, run, change }
    }

    fn account(&self, view: &View, width: u16) -> Vec<Line<'static>> {
        let (theme, summary) = (view.theme, self.run.summary());
        let ink = if summary.won { theme.good } else { theme.bad };
        let list = |name, items: &[String]| {
            frame::labelled(name, &items.join(", "), width, Style::new().fg(theme.dim))
        };
        let change = text::wrap(&words::best_runs_news(&self.change).join(" "), width.into());
        let mut lines = vec![Line::from(words::headline(&self.run).fg(ink).bold())];
        lines.extend(change.into_iter().map(|row| Line::from(row.fg(theme.accent))));
        lines.extend([list("Team", &summary.team), list("Relics", &summary.relics)].concat());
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
            Control::new(Action::Review, "review the last fight"),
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
            _ => Transition::Stay,
        }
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

        let below = frame::narrowed(Rect { x: room.x, width: room.width, ..below });
        let (lines, result) =
            (self.account(view, below.width), words::shareable(&self.run, &self.change));
        let heights =
            [Constraint::Max(lines.len() as u16), Constraint::Length(result.len() as u16 + 2)];
        let [account, card] = Layout::vertical(heights).flex(Flex::SpaceEvenly).areas(below);
        view.lines(account, lines);
        let is_daily = self.run.course().daily.is_some();
        let inside = panel(
            view,
            card,
            if is_daily { "To share; printed again when you quit" } else { "To share" },
        );
        view.lines(inside, result);
    }
}
