//! Where runs are started and continued, and the best ones shown.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{CollectionScreen, frame, standings};
use crate::gauntlet::{BestRuns, GauntletData, Modifier, Run, RunSetup};
use crate::host::{DailyBoard, Job, SavedRun, streak};
use crate::narrate::gauntlet::{self as words, collection, records};
use crate::narrate::plural;
use crate::session::{RunStart, give_up};
use crate::ui::screens::PlayScreen;
use crate::ui::widgets::{Confirm, Menu, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

/// How many rows of the menu show at once.
const MENU_ROWS: usize = 4;
/// The rows that follow those of the saved runs.
const FIXED_ROWS: [Row; 3] = [Row::New, Row::Daily, Row::Collection];
/// From this width on, the best runs and the board stand side by side.
const TWO_LISTS: u16 = 128;

const DAILY_RULES: &str = "\n# The daily run\n\
    Each day has one map and one twist for everyone, with every starter open. Finish it on days in a \
    row for a streak. On a server, your first try goes on the day's board with the score that it \
    reaches, finished or not. It rolls secret dice of its own, and stops counting if you play it in \
    two sessions at once.\n";

pub struct GauntletScreen {
    saved: Vec<SavedRun>,
    best_runs: BestRuns,
    date: String,
    twist: Option<Modifier>,
    /// Today's, on a server.
    board: Option<DailyBoard>,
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
    Collection,
}

impl GauntletScreen {
    pub fn open(cx: &Context) -> Transition {
        Self::load(cx, Transition::push)
    }

    /// Goes straight to today's run, or back into it.
    pub fn play_daily(cx: &Context) -> Transition {
        play(find(RunSetup::daily(&cx.host.clock.today()), cx))
    }

    fn load(cx: &Context, then: impl FnOnce(Self) -> Transition + 'static) -> Transition {
        let date = cx.host.clock.today();
        let job = cx.host.with_store(move |store| {
            let mut notices = Vec::new();
            let saved = store.runs(|damage| notices.push(format!("Skipped the run {damage}")));
            let saved: Vec<_> = saved.collect();
            let best = store.best_runs().map_err(|damage| notices.push(damage));
            let board = store.daily_board(&date).map_err(|cause| notices.push(cause));
            (saved, best.unwrap_or_default(), board.unwrap_or_default(), date, notices)
        });
        Transition::after(job, |(saved, best_runs, board, date, notices), cx| {
            notices.into_iter().for_each(|notice| cx.notify(notice));
            let menu = Menu::new("runs", saved.len() + FIXED_ROWS.len());
            let (tier, give_up) = (best_runs.unlocked(), Reply::default());
            let twist = Run::new(&RunSetup::daily(&date)).course().twist.clone();
            then(Self { saved, best_runs, date, twist, board, tier, menu, give_up })
        })
    }

    fn rows(&self) -> usize {
        self.saved.len() + FIXED_ROWS.len()
    }

    fn row_at(&self, row: usize) -> Row {
        row.checked_sub(self.saved.len()).map_or(Row::Continue(row), |fixed| FIXED_ROWS[fixed])
    }

    fn choose(&self, row_at: Row, cx: &mut Context) -> Transition {
        match row_at {
            Row::Continue(row) => {
                let saved = self.saved[row].clone();
                play(cx.host.with_store(|store| RunStart::Saved(store.reread_run(saved))))
            }
            Row::New => play(find(RunSetup::new(cx.next_seed(), self.tier), cx)),
            Row::Daily => Self::play_daily(cx),
            Row::Collection => Transition::push(CollectionScreen::new(self.best_runs.clone())),
        }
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
                let twist = self.twist.as_ref().map(|twist| twist.name.clone());
                let played = self.best_runs.has_played(&self.date).then(|| "played".to_owned());
                let streak = Some(streak(&self.best_runs, &self.date)).filter(|&days| days > 0);
                let streak = streak.map(|days| format!("streak of {}", plural(days, "day")));
                let parts = [Some(self.date.clone()), twist, played, streak].into_iter().flatten();
                ("Daily run", Vec::from_iter(parts).join(" · "))
            }
            Row::Collection => ("Collection", collection::total(&self.best_runs.collection)),
        }
    }

    /// A line about the selected row.
    fn note(&self) -> String {
        let note = match self.row_at(self.menu.selected()) {
            Row::New if self.tier > 1 => {
                &GauntletData::builtin().tiers()[self.tier - 1].modifier.text
            }
            Row::New if self.saved.is_empty() => {
                "Twelve stages, three bosses, one life. Win to open a harder tier."
            }
            Row::New => "Your unfinished runs are kept.",
            Row::Daily => self.twist.as_ref().map_or("", |twist| &twist.text),
            Row::Collection => match self.best_runs.deeds_left().next() {
                Some(deed) => &records::how_to_open(deed, &self.best_runs),
                None => "Every boss, event, relic and consumable that you have met.",
            },
            Row::Continue(_) => "Go on exactly where you left off.",
        };
        note.to_owned()
    }

    /// With room for one list only, the board shows while the daily run is selected.
    fn lists(&self, view: &mut View, area: Rect) {
        match &self.board {
            Some(board) if area.width >= TWO_LISTS => {
                let [left, right] =
                    Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
                standings::best_runs(view, left, &self.best_runs);
                standings::board(view, right, board);
            }
            Some(board) if self.row_at(self.menu.selected()) == Row::Daily => {
                standings::board(view, area, board);
            }
            _ => standings::best_runs(view, area, &self.best_runs),
        }
    }
}

fn find(setup: RunSetup, cx: &Context) -> Job<RunStart> {
    cx.host.with_store(move |store| RunStart::find(&setup, store, drop))
}

fn play(start: Job<RunStart>) -> Transition {
    Transition::after(start, |start, cx| {
        Transition::push(PlayScreen::new(start.session(&cx.host), cx))
    })
}

impl Screen for GauntletScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Menu::controls();
        controls.push(Control::digits(self.rows(), "choose at once").hidden());
        let row_at = self.row_at(self.menu.selected());
        controls.push(Control::new(
            Action::Confirm,
            if row_at == Row::Collection { "open" } else { "play" },
        ));
        match row_at {
            Row::Continue(_) => controls.push(Control::new(Action::Reset, "give up")),
            Row::New if self.best_runs.unlocked() > 1 => {
                controls.push(Control::group([Action::Left, Action::Right], "tier"));
            }
            Row::New | Row::Daily | Row::Collection => {}
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        let tiers = (1..).zip(GauntletData::builtin().tiers());
        let tiers = tiers
            .map(|(number, it)| format!("\n{number}. {}: {}", it.modifier.name, it.modifier.text));
        words::rules(None)
            + DAILY_RULES
            + "\n# Tiers, each on top of the last"
            + &tiers.collect::<String>()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (self.menu.input(&input), input, self.row_at(self.menu.selected())) {
            (Some(_), _, row_at) => return self.choose(row_at, cx),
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
        // One of each act: all of them would be a heap, and would leave none to find.
        let bosses = GauntletData::builtin().bosses().step_by(3);
        Scenery::parade(view, picture, &Vec::from_iter(bosses));

        let rows = self.rows().min(MENU_ROWS) as u16;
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
        self.lists(view, best);
    }
}
