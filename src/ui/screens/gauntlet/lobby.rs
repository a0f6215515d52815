//! Where runs are started and continued, and the best ones shown.

use crate::gauntlet::{BestRuns, GauntletData, RunSetup, Summary};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Gauntlet, frame};
use crate::host::{KeptRun, SavedRun, read_best_runs, today};
use crate::narrate::{gauntlet as words, plural};
use crate::ui::widgets::{Confirm, Menu, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

/// How many rows of the menu show at once.
const MENU_ROWS: usize = 4;

pub struct Lobby {
    saved: Vec<SavedRun>,
    records: BestRuns,
    date: String,
    tier: usize,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue(usize),
    New,
    Daily,
}

/// The player's yes to giving up that saved run.
struct GiveUp(usize);

impl Lobby {
    pub fn new(cx: &mut Context) -> Self {
        let folders = cx.folders.clone();
        let saved: Vec<_> =
            SavedRun::all(&folders, |error| cx.notify(format_args!("Skipped the run {error}")))
                .collect();
        let records = read_best_runs(&folders).unwrap_or_else(|damage| {
            cx.notify(damage);
            BestRuns::default()
        });
        let menu = Menu::new("lobby", saved.len() + 2);
        Self { tier: records.unlocked(), saved, records, date: today(), menu }
    }

    fn entry(&self, row: usize) -> Entry {
        match row.checked_sub(self.saved.len()) {
            None => Entry::Continue(row),
            Some(0) => Entry::New,
            Some(_) => Entry::Daily,
        }
    }

    fn open(&mut self, entry: Entry, cx: &mut Context) -> Transition {
        let date = today();
        let daily = self.saved.iter().position(|saved| saved.is_daily_of(&date));
        Transition::push(Gauntlet::new(match (entry, daily) {
            (Entry::Continue(row), _) | (Entry::Daily, Some(row)) => {
                KeptRun::resume(self.saved[row].clone(), &cx.folders)
            }
            (Entry::Daily, None) => KeptRun::new(&RunSetup::daily(&date), &cx.folders),
            (Entry::New, _) => KeptRun::new(&RunSetup::new(cx.next_seed(), self.tier), &cx.folders),
        }))
    }

    fn row(&self, row: usize) -> (&'static str, String) {
        match self.entry(row) {
            Entry::Continue(row) => ("Continue", words::unfinished(&self.saved[row].run)),
            Entry::New => {
                let tier = format!(
                    "Tier {}, {}",
                    self.tier,
                    GauntletData::builtin().tiers()[self.tier - 1].modifier.name
                );
                ("New run", if self.records.unlocked() > 1 { format!("◀ {tier} ▶") } else { tier })
            }
            Entry::Daily => {
                let played = if self.records.tries(&self.date) > 0 { " (played)" } else { "" };
                ("Daily run", format!("{}, the same for everyone{played}", self.date))
            }
        }
    }

    /// A line about the selected entry.
    fn note(&self) -> &'static str {
        match self.entry(self.menu.selected()) {
            Entry::New if self.tier > 1 => {
                &GauntletData::builtin().tiers()[self.tier - 1].modifier.text
            }
            Entry::New if self.saved.is_empty() => {
                "Twelve stages, three bosses, one life. Win to open a harder tier."
            }
            Entry::New => "Your unfinished runs are kept.",
            Entry::Daily => "It ends with a result to paste to a friend.",
            Entry::Continue(_) => "Go on exactly where you left off.",
        }
    }

    fn best_runs(&self, view: &mut View, area: Rect) {
        let (theme, BestRuns { runs, wins, best, .. }) = (view.theme, &self.records);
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

impl Screen for Lobby {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::digits(self.saved.len() + 2, "play").hidden());
        controls.push(Control::new(Action::Confirm, "play"));
        match self.entry(self.menu.selected()) {
            Entry::Continue(_) => controls.push(Control::new(Action::Reset, "give up")),
            Entry::New if self.records.unlocked() > 1 => {
                controls.push(Control::group([Action::Left, Action::Right], "tier"));
            }
            _ => {}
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
        match (self.menu.input(&input), input, self.entry(self.menu.selected())) {
            (Some(_), _, entry) => return self.open(entry, cx),
            (_, Input::Action(Action::Back), _) => return Transition::Back,
            (_, Input::Action(Action::Left), _) => self.tier = (self.tier - 1).max(1),
            (_, Input::Action(Action::Right), _) => {
                self.tier = (self.tier + 1).min(self.records.unlocked())
            }
            (_, Input::Action(Action::Reset), Entry::Continue(row)) => {
                let question =
                    format!("{}. It will count as lost.", words::unfinished(&self.saved[row].run));
                return Transition::push(
                    Confirm::new("Give up this run?", question, "Give it up", GiveUp(row))
                        .cautious(),
                );
            }
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, mut reply: Reply, cx: &mut Context) -> Transition {
        if let Some(GiveUp(row)) = reply.take() {
            KeptRun::resume(self.saved[row].clone(), &cx.folders).close(|notice| cx.notify(notice));
        }
        let before = std::mem::replace(self, Self::new(cx));
        if self.records.unlocked() == before.records.unlocked() {
            self.tier = before.tier;
        }
        Transition::Stay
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
