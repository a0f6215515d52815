//! Every fight that is kept: the unfinished ones, the replays, and the win records that they make.

mod poster;
mod records;
mod rows;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{PlayScreen, ProfileScreen, ReviewScreen, Viewer};
use crate::host::Job;
use crate::host::{History, HistoryEntry, Save, SavedFight, Unfinished};
use crate::narrate::{history as words, plural};
use crate::record::{Digest, WinRecord};
use crate::text::printable_path;
use crate::ui::widgets::{Confirm, Menu, Pager, page, panel};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

/// The win records take about one row in this many. A key shows the rest.
const RECORD_SHARE: u16 = 3;

pub struct HistoryScreen {
    /// `None` until the first files have been read.
    list: Option<FightList>,
    job: Job<FightList, FightList>,
    menu: Menu,
    /// The scroll position in the win records, while they fill the window.
    records_pager: Option<Pager>,
    discard: Reply<PathBuf>,
}

/// The saves and replays, as far as they have been read.
struct FightList {
    /// The saves, and then the replays.
    entries: Vec<HistoryEntry>,
    saves: usize,
    unread: usize,
    win_records: Vec<WinRecord>,
    read_at: SystemTime,
}

impl FightList {
    fn load(cx: &Context) -> Job<Self, Self> {
        let host = cx.host.clone();
        cx.host.work(move |task| {
            // A fight that has just been left, or deleted, may still be on its way to the store.
            host.flush();
            let saves: Vec<_> = host.store.saves().map(Save::into_entry).collect();
            let history = History::load(&host.store, |so_far| {
                task.report(Self::new(&saves, so_far.clone(), host.clock.now()));
                !task.is_cancelled()
            });
            Self::new(&saves, history, host.clock.now())
        })
    }

    fn new(saves: &[HistoryEntry], history: History, read_at: SystemTime) -> Self {
        Self {
            win_records: history.win_records(),
            saves: saves.len(),
            unread: history.unread,
            entries: saves.iter().cloned().chain(history.entries).collect(),
            read_at,
        }
    }

    /// For the header.
    fn count(&self) -> String {
        let replays = self.entries.len() - self.saves + self.unread;
        let parts = [
            (self.unread > 0).then(|| format!("{} still to read", self.unread)),
            (self.saves > 0).then(|| format!("{} unfinished", self.saves)),
            Some(plural(replays as u32, "replay")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl HistoryScreen {
    pub fn new(cx: &Context) -> Self {
        Self {
            list: None,
            job: FightList::load(cx),
            menu: Menu::new("history", 0),
            records_pager: None,
            discard: Reply::default(),
        }
    }

    fn selected(&self) -> Option<&HistoryEntry> {
        self.list.as_ref()?.entries.get(self.menu.selected())
    }

    fn is_on_save(&self) -> bool {
        self.list.as_ref().is_some_and(|list| self.menu.selected() < list.saves)
    }

    fn has_records(&self) -> bool {
        self.list.as_ref().is_some_and(|list| !list.win_records.is_empty())
    }

    /// The selection stays on its file, unless it was at the top.
    fn show(&mut self, list: FightList) {
        let selected = self.selected().filter(|_| self.menu.selected() > 0);
        let place = selected.and_then(|selected| {
            list.entries.iter().position(|entry| entry.file.path == selected.file.path)
        });
        self.menu.set_len(list.entries.len());
        self.menu.select(place.unwrap_or(self.menu.selected()));
        self.list = Some(list);
    }

    fn open(&mut self, review: bool, cx: &mut Context) -> Transition {
        let Some(file) = self.selected().map(|entry| entry.file.clone()) else {
            return Transition::Stay;
        };
        let (path, is_save) = (file.path.clone(), self.is_on_save());
        Transition::after(
            cx.host.with_store(move |store| store.record(&path)),
            move |record, cx| match record {
                Ok(record) if is_save => Transition::push(PlayScreen::resume(
                    Unfinished::Fight(SavedFight { file, record }),
                    cx,
                )),
                Ok(record) if review => {
                    Transition::push(ReviewScreen::new(record.unpack(&mut cx.catalogue), cx))
                }
                Ok(record) => Transition::push(Viewer::new(record.unpack(&mut cx.catalogue), cx)),
                Err(error) => {
                    cx.notify(error.in_brief());
                    Transition::Refresh
                }
            },
        )
    }

    fn ask_to_discard(&self) -> Transition {
        let Some(HistoryEntry { file, digest }) = self.selected() else { return Transition::Stay };
        let describe = |digest: &Digest| match self.is_on_save() {
            true => {
                format!("{}. The fight cannot be continued afterwards.", words::unfinished(digest))
            }
            false => format!("{}. Its result leaves the records too.", words::pairing(digest)),
        };
        let question = digest.as_ref().map_or_else(String::clone, describe);
        let path = file.path.clone();
        Transition::push(
            Confirm::new("Delete it?", question, "Delete its file", path, &self.discard).cautious(),
        )
    }

    fn draw_list(&self, view: &mut View, area: Rect, list: &FightList) {
        let rows = list.win_records.len().min(usize::from(area.height)) as u16;
        let height = if rows == 0 { 0 } else { (rows + 3).min(area.height / RECORD_SHARE + 1) };
        let [records, fights] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let inside = panel(view, records, "Records");
        records::draw_first(view, inside, &list.win_records);
        rows::draw(view, fights, list, &self.menu);
    }
}

impl Screen for HistoryScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.records_pager.is_some() {
            controls.extend(Pager::controls());
            controls.push(Control::new(Action::Next, "fights"));
        } else if let Some(entry) = self.selected() {
            controls.extend(Menu::controls().into_iter().map(Control::hidden));
            if entry.digest.is_err() {
                controls.push(Control::new(Action::Confirm, "try again"));
            } else if self.is_on_save() {
                controls.push(Control::new(Action::Confirm, "continue"));
            } else {
                controls.push(Control::new(Action::Confirm, "watch"));
                controls.push(Control::new(Action::Review, "review"));
            }
            controls.extend(self.has_records().then(|| Control::new(Action::Next, "records")));
            controls.push(Control::new(Action::Reset, "delete"));
        }
        controls.push(Control::new(Action::Profile, "profile"));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, cx: &Context) -> String {
        format!(
            "# History\n\
             Unfinished fights come first, and can be continued. Every finished fight is kept as a \
             replay, to watch or to review.\n\n\
             # Records\n\
             Your results in each mode against each opponent. Where both players are named, as in a \
             fight that you watched, the results are those of the first. Practice counts in no \
             record.\n\n\
             # Sharing\n\
             A replay is one file that needs no pack. {}",
            match cx.lobby {
                Some(_) => "`ssh … replay > fight.json` fetches your latest.".to_owned(),
                None => format!(
                    "To add a friend's, copy it to {}",
                    printable_path(&cx.host.store.folders.replays())
                ),
            },
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (&mut self.records_pager, &input) {
            (Some(_), Input::Action(Action::Back | Action::Next)) => self.records_pager = None,
            (_, Input::Action(Action::Profile)) => return Transition::push(ProfileScreen::new(cx)),
            (Some(pager), _) => pager.input(&input, cx),
            (_, Input::Action(Action::Back)) => return Transition::Back,
            (_, Input::Action(Action::Next)) => self.records_pager = Some(Pager::new("records")),
            (_, Input::Action(Action::Review)) => return self.open(true, cx),
            (_, Input::Action(Action::Reset)) => return self.ask_to_discard(),
            _ if self.menu.input(&input).is_some() => return self.open(false, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, cx: &mut Context) -> Transition {
        if let Some(path) = self.discard.take() {
            let job = cx.host.with_store(move |store| store.discard(&path));
            cx.on_result(job, |deleted, cx| deleted.unwrap_or_else(|error| cx.notify(error)));
        }
        self.job = FightList::load(cx);
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Transition {
        // The progress is taken even with a result, so that it cannot replace the result on the
        // next tick.
        let result = self.job.take_result();
        if let Some(list) = result.or(self.job.take_progress()) {
            self.show(list);
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let area =
            page(view, "History", self.list.as_ref().map(FightList::count).unwrap_or_default());
        match (&self.list, &self.records_pager) {
            (None, _) => {}
            (Some(list), Some(pager)) => {
                let inside = panel(view, area, "Records");
                records::draw_all(view, inside, &list.win_records, pager);
            }
            (Some(list), None) if list.entries.is_empty() => {
                let lines = [
                    Line::from("No fights yet.".bold()),
                    Line::from("Each one that you play or watch is kept here.".fg(view.theme.dim)),
                ];
                view.lines(area.centered_vertically(Length(2)), lines.map(Line::centered));
            }
            (Some(list), None) => self.draw_list(view, area, list),
        }
    }
}
