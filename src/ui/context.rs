use std::cell::RefCell;
use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use crate::content::Catalogue;
use crate::model::PerSide;

use super::job::Jobs;
use super::notices::Notices;
use super::view::Regions;
use super::{Abilities, Colours, Settings, Theme, ThemeName};
use crate::host::Folders;

/// What the command line asked for. None of it is saved with the settings.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub seed: Option<u64>,
    /// The pace of a watched battle.
    pub tick: Duration,
    /// Where to write the replay.
    pub record: Option<PathBuf>,
    pub theme: Option<ThemeName>,
    pub colours: Option<Colours>,
    pub ascii: bool,
}

/// What every screen shares.
pub struct Context {
    pub catalogue: Catalogue,
    pub folders: Folders,
    pub settings: Settings,
    pub launch: Launch,
    /// The teams as the matchup screen was left, so that a stray key loses no typing.
    pub matchup_teams: PerSide<Vec<String>>,
    /// Lines to print once the terminal has been given back.
    pub parting: Rc<RefCell<Vec<String>>>,
    pub jobs: Jobs,
    pub(super) notices: Notices,
    /// Where things were in the last frame.
    pub(super) regions: Regions,
    /// What the terminal is believed to do, where nobody has said otherwise.
    pub detected: Abilities,
}

impl Context {
    /// Loads the settings, with a notice if they are damaged.
    pub fn new(catalogue: Catalogue, folders: Folders, launch: Launch) -> Self {
        let mut notices = Notices::default();
        let settings = Settings::load(&folders).unwrap_or_else(|damage| {
            notices.add(damage);
            Settings::default()
        });
        let (matchup_teams, jobs, regions, detected) = Default::default();
        Self {
            catalogue,
            folders,
            settings,
            launch,
            matchup_teams,
            parting: Rc::default(),
            jobs,
            notices,
            regions,
            detected,
        }
    }

    pub fn theme(&self) -> &'static Theme {
        self.launch.theme.unwrap_or(self.settings.theme).theme()
    }

    /// Shows a line at the top of the window, until the next key or for a few seconds.
    pub fn notify(&mut self, message: impl Display) {
        self.notices.add(message);
    }

    /// The seed of a new game: `--seed` and then the numbers after it, or else a fresh one.
    pub fn next_seed(&mut self) -> u64 {
        let Some(seed) = self.launch.seed else { return fresh_seed() };
        self.launch.seed = Some(seed.wrapping_add(1));
        seed
    }

    /// Saves the settings, with a notice if that fails.
    pub fn save_settings(&mut self) {
        match self.settings.save(&self.folders) {
            Ok(None) => {}
            Ok(Some(kept)) => {
                self.notify(format_args!("The damaged settings are kept as {}", kept.display()));
            }
            Err(error) => self.notify(format_args!("The settings were not saved: {error}")),
        }
    }

    /// What was detected, overruled by the settings and the command line.
    pub fn abilities(&self) -> Abilities {
        let colours = match self.launch.colours.unwrap_or(self.settings.colours) {
            Colours::Auto => self.detected.colours,
            chosen => chosen,
        };
        let ascii = self.launch.ascii || self.settings.ascii || self.detected.ascii;
        Abilities { colours, ascii, ..self.detected }
    }
}

/// A random seed that is short enough to type.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
