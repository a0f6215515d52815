//! The way back into an unfinished game.

use crate::record::Digest;

use super::fight::{self, Staging};
use super::gauntlet::Gauntlet;
use crate::host::{KeptRun, Save, SavedRun, Slot, Unfinished};
use crate::narrate::{gauntlet, history as words};
use crate::ui::{Context, Transition};

/// What Continue would go back to, if there is anything.
pub fn describe_latest(cx: &Context) -> Option<String> {
    if let Some(saved) = SavedRun::latest_game(&cx.folders, drop) {
        return Some(format!("Gauntlet: {}", gauntlet::unfinished(&saved.run)));
    }
    let saved = Save::latest(&cx.folders, drop)?;
    Some(words::unfinished(&Digest::of(&saved.record.fight)))
}

/// Looks again, as another window may have played since the menu was drawn.
pub fn resume_latest(cx: &mut Context) -> Transition {
    if let Some(saved) = SavedRun::latest_game(&cx.folders, drop) {
        return Transition::push(Gauntlet::new(KeptRun::resume(saved, &cx.folders)));
    }
    match Save::latest(&cx.folders, drop) {
        Some(saved) => resume(saved, cx),
        None => {
            cx.notify("That fight has since been finished or discarded.");
            Transition::Home
        }
    }
}

pub fn resume(Unfinished { file, record }: Unfinished, cx: &mut Context) -> Transition {
    let fight = record.unpack(&mut cx.catalogue);
    let recorder = fight::recorder(cx).in_slot(Slot::claim(&file.path));
    Transition::Push(fight::open_with(fight, Staging::default(), recorder, cx))
}

/// Says why Continue passes over the latest save, if it does.
pub fn report_damage(cx: &mut Context) {
    let mut damaged = None;
    Save::latest(&cx.folders, |error| _ = damaged.get_or_insert(error));
    if let Some(error) = damaged {
        cx.notify(format_args!("Skipped the save {}. History can delete it.", error.in_brief()));
    }
    let folders = cx.folders.clone();
    SavedRun::all(&folders, |error| cx.notify(format_args!("Skipped the run {error}"))).next();
}
