//! Where runs are started and continued, and the best ones shown.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::frame;
use crate::gauntlet::{BestRuns, GauntletData, RunSetup, Summary};
use crate::host::{SavedRun, Unfinished};
use crate::narrate::{gauntlet as words, plural};
use crate::session::{RunStart, give_up};
use crate::ui::screens::PlayScreen;
use crate::ui::widgets::{Confirm, Menu, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

/// How many rows of the menu show at once.
const MENU_ROWS: usize = 4;

pub struct GauntletScreen {
    saved: Vec<SavedRun>,
    best_runs: BestRuns,
    date: String,
    tier: usize,
    menu: Menu,
    /// The row of the saved run that the player has agreed to give up.
    give_up: Reply<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Continue(usize),
    New,
    Daily,
}

impl GauntletScreen {
    pub fn open(cx: &Context) -> Transition {
        Self::load(cx, Transition::push)
    }

    fn load(cx: &Context, then: impl FnOnce(Self) -> Transition + 'static) -> Transition {
        let job = cx.host.with_store(|store| {
            let mut notices = Vec::new();
            let saved = store.runs(|damage| notices.push(format!("Skipped the run {damage}")));
            let saved: Vec<_> = saved.collect();
            let best = store.best_runs().map_err(|damage| notices.push(damage));
            (saved, best.unwrap_or_default(), notices)
        });
        Transition::after(job, |(saved, best_runs, notices), cx| {
            notices.into_iter().for_each(|notice| cx.notify(notice));
            let (menu, date) = (Menu::new("runs", saved.len() + 2), cx.host.clock.today());
            let (tier, give_up) = (best_runs.unlocked(), Reply::default());
            then(Self { saved, best_runs, date, tier, menu, give_up })
        })
    }

    fn row_at(&self, row: usize) -> Row {
        match row.checked_sub(self.saved.len()) {
            None => Row::Continue(row),
            Some(0) => Row::New,
            Some(_) => Row::Daily,
        }
    }

    fn play(&self, row_at: Row, cx: &mut Context) -> Transition {
        let setup = match row_at {
            Row::Continue(row) => {
                let saved = Unfinished::Run(self.saved[row].clone());
                return Transition::push(PlayScreen::resume(saved, cx));
            }
            Row::Daily => RunSetup::daily(&cx.host.clock.today()),
            Row::New => RunSetup::new(cx.next_seed(), self.tier),
        };
        let job = cx.host.with_store(move |store| RunStart::find(&setup, store, drop));
        Transition::after(job, |start, cx| {
            Transition::push(PlayScreen::new(start.session(&cx.host), cx))
        })
    }

    fn row(&self, row: usize) -> (&'static str, String) {
        match self.row_at(row) {
            Row::Continue(row) => ("Continue", words::unfinished(&self.saved[row].run)),
            Row::New => {
                let tier = format!(
                    "Tier {}, {}",
                    self.tier,
                    GauntletData::builtin().tiers()[self.tier - 1].modifier.name
                );
                (
                    "New run",
                    if self.best_runs.unlocked() > 1 { format!("◀ {tier} ▶") } else { tier },
                )
            }
            Row::Daily => {
                let played = if self.best_runs.tries(&self.date) > 0 { " (played)" } else { "" };
                ("Daily run", format!("{}, the same for everyone{played}", self.date))
            }
        }
    }

    /// A line about the selected row.
    fn note(&self) -> &'static str {
        match self.row_at(self.menu.selected()) {
            Row::New if self.tier > 1 => {
                &GauntletData::builtin().tiers()[self.tier - 1].modifier.text
            }
            Row::New if self.saved.is_empty() => {
                "Twelve stages, three bosses, one life. Win to open a harder tier."
            }
            Row::New => "Your unfinished runs are kept.",
            Row::Daily => "It ends with a result to paste to a friend.",
            Row::Continue(_) => "Go on exactly where you left off.",
        }
    }

    fn best_runs(&self, view: &mut View, area: Rect) {
        let (theme, BestRuns { runs, wins, best, .. }) = (view.theme, &self.best_runs);
        let count = match runs {
            0 => "  none yet".to_owned(),
            _ => format!("  {} of {} won", wins, plural(*runs, "run")),
        };
        let row = |(place, run): (usize, &Summary)| {
            let reached =
                if run.won { "won".to_owned() } else { format!("{}/{}", run.cleared, run.stages) };
            Line::from(vec![
                format!("{place:>2} ").fg(theme.dim),
                format!("{reached:<6}").fg(if run.won { theme.good } else { theme.text }),
                format!("{:<17}{:>9}  ", words::tier_or_daily(run), plural(run.turns, "turn"))
                    .into(),
                run.team.join(", ").fg(theme.dim),
            ])
        };
        let heading = "Best runs".fg(theme.accent).bold() + count.fg(theme.dim);
        view.lines(area, [heading].into_iter().chain((1..).zip(best).map(row)));
    }
}

impl Screen for GauntletScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::digits(self.saved.len() + 2, "play").hidden());
        controls.push(Control::new(Action::Confirm, "play"));
        match self.row_at(self.menu.selected()) {
            Row::Continue(_) => controls.push(Control::new(Action::Reset, "give up")),
            Row::New if self.best_runs.unlocked() > 1 => {
                controls.push(Control::group([Action::Left, Action::Right], "tier"));
            }
            Row::New | Row::Daily => {}
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        let tiers = (1..).zip(GauntletData::builtin().tiers());
        let tiers = tiers
            .map(|(number, it)| format!("\n{number}. {}: {}", it.modifier.name, it.modifier.text));
        words::rules(None) + "\n# Tiers, each on top of the last" + &tiers.collect::<String>()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input, self.row_at(self.menu.selected())) {
            (Some(_), _, row_at) => return self.play(row_at, cx),
            (_, Input::Action(Action::Back), _) => return Transition::Back,
            (_, Input::Action(Action::Left), _) => self.tier = (self.tier - 1).max(1),
            (_, Input::Action(Action::Right), _) => {
                self.tier = (self.tier + 1).min(self.best_runs.unlocked())
            }
            (_, Input::Action(Action::Reset), Row::Continue(row)) => {
                let question =
                    format!("{}. It will count as lost.", words::unfinished(&self.saved[row].run));
                return Transition::push(
                    Confirm::new("Give up this run?", question, "Give it up", row, &self.give_up)
                        .cautious(),
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some(saved) = self.give_up.take().map(|row| self.saved[row].clone()) {
            let job = cx.host.with_store(|store| give_up(saved, store));
            cx.on_result(job, |notices, cx| notices.into_iter().for_each(|it| cx.notify(it)));
        }
        let (tier, unlocked) = (self.tier, self.best_runs.unlocked());
        Self::load(cx, move |screen| {
            let tier = if screen.best_runs.unlocked() == unlocked { tier } else { screen.tier };
            Transition::replace(Self { tier, ..screen })
        })
    }

    fn draw(&self, view: &mut View) {
        let (theme, room) = (view.theme, page(view, "The gauntlet", ""));
        let [picture, below] = Scenery::banner(view, room, 3);
        Scenery::parade(view, picture, &GauntletData::builtin().bosses().collect::<Vec<_>>());

        let rows = (self.saved.len() + 2).min(MENU_ROWS) as u16;
        let heights = [1, rows, 1, 1].map(Constraint::Length);
        let [_, menu, note, _, best] =
            Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)]))
                .areas(frame::narrowed(Rect { x: room.x, width: room.width, ..below }));
        self.menu.draw(view, menu, |row| {
            let (label, description) = self.row(row);
            let number = format!("{} ", row + 1).fg(theme.key);
            Line::from(vec![number, text::pad(label, 12).bold(), description.not_bold()])
        });
        view.line(note, format!("    {}", self.note()).fg(theme.dim));
        self.best_runs(view, best);
    }
}
