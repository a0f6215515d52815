//! The list of fights.

use crate::record::{Digest, Ending};
use crate::text::{printable, printable_path};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{FightList, poster};
use crate::host::HistoryEntry;
use crate::narrate::history as words;
use crate::ui::widgets::Menu;
use crate::ui::{Theme, View, text};

const RESULT: usize = 8;
const MODE: usize = 9;
const TURNS: usize = 6;
const AGE: usize = 13;
/// The marker and the scrollbar.
const MARGINS: usize = 4;

/// The widths of the two columns that take what is left.
#[derive(Clone, Copy)]
struct Columns {
    fight: usize,
    opponent: usize,
}

pub fn draw(view: &mut View, area: Rect, fights: &FightList, menu: &Menu) {
    let theme = view.theme;
    let room = usize::from(area.width).saturating_sub(RESULT + MODE + TURNS + AGE + MARGINS);
    let opponent = (room * 2 / 5).min(27);
    let columns = Columns { fight: room - opponent, opponent };
    let listed = u16::try_from(fights.entries.len()).unwrap_or(u16::MAX);
    let picture_rows = poster::height(area.height.saturating_sub(listed.saturating_add(4)));
    let [heading, list, picture, detail] =
        Layout::vertical([Length(1), Fill(1), Length(picture_rows), Length(2)]).areas(area);

    let names = columns.cells(["result", "mode", "fight", "against", "turns", "when"]).concat();
    view.line(heading, format!("  {names}").fg(theme.dim));
    menu.draw(view, list, |row| {
        let HistoryEntry { file, digest } = &fights.entries[row];
        let age = words::ago(file.modified, fights.read_at);
        match digest {
            Ok(digest) => columns.row(digest, &age, theme),
            Err(_) => {
                let name = printable(&file.name());
                let [result, rest @ ..] = columns.cells(["refused", "", &name, "", "", &age]);
                result.fg(theme.warning) + rest.concat().fg(theme.dim)
            }
        }
    });
    if let Some(entry) = fights.entries.get(menu.selected()) {
        draw_detail(view, detail, entry);
        if let Some(digest) = entry.digest.as_ref().ok().filter(|_| picture_rows > 0) {
            poster::draw(view, picture, digest);
        }
    }
}

impl Columns {
    fn cells(self, [result, mode, fight, opponent, turns, age]: [&str; 6]) -> [String; 6] {
        let left = |words, width: usize| text::pad(words, width.saturating_sub(1)) + " ";
        [
            left(result, RESULT),
            left(mode, MODE),
            left(fight, self.fight),
            left(opponent, self.opponent),
            format!("{turns:>TURNS$}"),
            format!("{age:>AGE$}"),
        ]
    }

    fn row(self, digest: &Digest, age: &str, theme: &Theme) -> Line<'static> {
        let (result, ink) = match digest.ending {
            Ending::Unfinished => ("paused", theme.accent),
            Ending::Won => (words::ending(digest.ending), theme.good),
            Ending::Lost => (words::ending(digest.ending), theme.bad),
            Ending::Drawn => (words::ending(digest.ending), theme.text),
        };
        let (fight, turns) =
            (pairing(digest, self.fight.saturating_sub(1)), digest.turns.to_string());
        let cells =
            self.cells([result, words::kind(digest), &fight, &digest.opponent, &turns, age]);
        let inks = [ink, theme.dim, theme.text, theme.text, theme.dim, theme.dim];
        cells.into_iter().zip(inks).map(|(cell, ink)| Span::from(cell).fg(ink)).collect()
    }
}

/// Both sides in `room` cells, each cut only as far as the other needs.
fn pairing(Digest { sides: [first, second], .. }: &Digest, room: usize) -> String {
    let room = room.saturating_sub(" v ".len());
    let first = text::truncate(first, room.saturating_sub(text::width(second)).max(room / 2));
    format!("{first} v {}", text::truncate(second, room - text::width(&first)))
}

/// What the row had no room for, and the file to share.
fn draw_detail(view: &mut View, area: Rect, entry: &HistoryEntry) {
    let theme = view.theme;
    view.fill(area, Style::new().bg(theme.panel));
    match &entry.digest {
        Ok(digest) => {
            let about = format!("{} ({})", words::pairing(digest), digest.opponent);
            let path = printable_path(&entry.file.path);
            let fits = text::width(&path) <= area.width.into();
            let file = if fits { path } else { printable(&entry.file.name()) };
            view.lines(area, [Span::from(about), file.fg(theme.dim)]);
        }
        Err(damage) => {
            // The row above names the file, and a long path would crowd out the cause.
            let path = printable_path(&entry.file.path);
            let cause = damage.strip_prefix(&format!("{path}: ")).unwrap_or(damage);
            let lines = text::wrap(cause, area.width.into());
            view.lines(area, lines.into_iter().map(|line| line.fg(theme.warning)));
        }
    }
}
