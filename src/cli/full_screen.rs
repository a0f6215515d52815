//! From the command line into the full-screen game.

use super::{Options, Result};
use crate::storage::Folders;
use crate::tui::{self, Context, Launch, Step};

impl Options {
    /// Plays until the player quits. `first` is the step to take from the title, usually
    /// `Step::push` of a screen; if it fails, the terminal is never touched.
    pub fn full_screen(&self, first: impl FnOnce(&mut Context) -> Result<Step>) -> Result {
        let (catalogue, notices) = self.catalogue_and_notices()?;
        let Self { seed, theme, colours, ascii, .. } = *self;
        let launch =
            Launch { seed, tick: self.tick(), record: self.record.clone(), theme, colours, ascii };
        let mut cx = Context::new(catalogue, Folders::find(), launch);
        for notice in notices {
            cx.notify(notice);
        }
        tui::run(cx, first)
    }
}
