//! The puzzles: their home, the browser, and one puzzle with its answer.

mod answer;
mod browser;
mod chances;
mod home;
mod poster;
mod question;
mod search;
#[cfg(test)]
mod tests;

pub use home::open_home;

use self::question::PuzzleScreen;
use self::search::MistakeSearch;
use crate::commentary::puzzle as words;
use crate::puzzle::Group;
use crate::session::puzzle::{Series, Source, Wanted};
use crate::ui::{Context, Screen, Transition};

pub fn open_daily(cx: &mut Context) -> Transition {
    open(Source::Book(Group::All), Wanted::Daily, cx)
}

/// Begins a series with the `wanted` puzzle.
pub fn open(source: Source, wanted: Wanted, cx: &mut Context) -> Transition {
    pose(Series::new(source), wanted, Transition::Push, cx)
}

/// Goes on to a puzzle of a series, by the `way` of a push or of a replacement.
fn pose(
    series: Series,
    wanted: Wanted,
    way: fn(Box<dyn Screen>) -> Transition,
    cx: &mut Context,
) -> Transition {
    if series.source == Source::Mistakes {
        return way(Box::new(MistakeSearch::new(series, cx)));
    }
    Transition::after(series.pose(wanted, &cx.host), move |posed, cx| match posed {
        Some(posed) => way(Box::new(PuzzleScreen::new(posed, series, cx))),
        None => {
            cx.notify(words::none_left(series.source, true));
            Transition::Back
        }
    })
}
