//! From the command line into the full-screen game.

use std::io::{self, Write};
use std::rc::Rc;

use crate::ai::Level;
use crate::game::Fight;

use super::{Options, Result, warn};
use crate::host::Folders;
use crate::ui::screens::fight::{self, Staging};
use crate::ui::{Context, Launch, Settings, Transition};

impl Options {
    /// Plays until the player quits. `first` is the step to take from the title, usually
    /// `Transition::push` of a screen; if it fails, the terminal is never touched.
    pub fn full_screen(&self, first: impl FnOnce(&mut Context) -> Result<Transition>) -> Result {
        let (catalogue, notices) = self.catalogue_and_notices()?;
        let Self { seed, theme, colours, ascii, .. } = *self;
        let launch =
            Launch { seed, tick: self.tick(), record: self.replay_path()?, theme, colours, ascii };
        let mut cx = Context::new(catalogue, Folders::find(), launch);
        for notice in notices {
            cx.notify(notice);
        }
        let parting = Rc::clone(&cx.parting);
        crate::terminal::run(cx, first)?;
        // A terminal that has gone needs no parting words.
        let _ = parting.take().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
        Ok(())
    }

    /// Goes straight into the fight that `make` sets up.
    pub fn full_screen_fight<G: Into<Fight>>(
        &self,
        make: impl FnOnce(&Context) -> Result<G>,
    ) -> Result {
        self.full_screen(|cx| {
            let fight = make(cx)?;
            // This fight has used the seed, so a rematch takes the next.
            cx.next_seed();
            Ok(Transition::Push(fight::open(fight, Staging::default(), cx)))
        })
    }
}

/// The computer's level in the settings, for a fight outside the full screen.
pub fn usual_level() -> Level {
    let settings = Settings::load(&Folders::find()).unwrap_or_else(|damage| {
        warn(damage);
        Settings::default()
    });
    settings.level
}
