use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::notices::Notices;
use super::view::Regions;
use super::{Abilities, Colours, Settings, Theme, ThemeName};
use crate::content::Catalogue;
use crate::host::{Host, Job, WriteError};
use crate::matchup::{Scoring, WrittenMember};
use crate::model::PerSide;
use crate::session::online::Lobby;
use crate::text::printable_path;

/// Handles a job's result if it has come, and returns whether it had.
type ResultHandler = Box<dyn FnMut(&mut Context) -> bool>;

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
    pub host: Host,
    /// On a server, the other players.
    pub lobby: Option<Rc<dyn Lobby>>,
    pub settings: Settings,
    pub launch: Launch,
    /// The teams as the matchup screen was left, so that a stray key loses no typing.
    pub matchup_teams: (PerSide<Vec<WrittenMember>>, Scoring),
    /// Lines to print once the terminal has been given back.
    pub exit_lines: Vec<String>,
    /// The settings as this window last saved them, to tell its own changes from another's.
    saved_settings: Arc<Mutex<Settings>>,
    result_handlers: Vec<ResultHandler>,
    pub(super) notices: Notices,
    /// Where things were in the last frame.
    pub(super) regions: Regions,
    /// What the terminal is believed to do, where nobody has said otherwise.
    pub detected: Abilities,
}

impl Context {
    /// Loads the settings, with a notice if they are damaged.
    pub fn new(catalogue: Catalogue, host: Host, launch: Launch) -> Self {
        let mut notices = Notices::default();
        let settings = Settings::load(&host.store).unwrap_or_else(|damage| {
            notices.add(damage);
            Settings::default()
        });
        let (matchup_teams, exit_lines, result_handlers, regions, detected) = Default::default();
        Self {
            catalogue,
            host,
            lobby: None,
            saved_settings: Arc::new(settings.clone().into()),
            settings,
            launch,
            matchup_teams,
            exit_lines,
            result_handlers,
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

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// The seed of a new game: `--seed` and then the numbers after it, or else a fresh one.
    pub fn next_seed(&mut self) -> u64 {
        let Some(seed) = self.launch.seed else { return self.host.fresh_seed() };
        self.launch.seed = Some(seed.wrapping_add(1));
        seed
    }

    /// Saves the settings, with a notice if that fails.
    pub fn save_settings(&mut self) {
        let (settings, saved) = (self.settings.clone(), Arc::clone(&self.saved_settings));
        let job = self.host.with_store(move |store| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            settings.save_changes(&saved, store).inspect(|_| *saved = settings)
        });
        self.on_result(job, |written, cx| _ = cx.tell_of_write("settings", written));
    }

    /// Tells of a failure, or of a damaged file that was set aside. Returns whether it was written.
    pub fn tell_of_write(
        &mut self,
        what: &str,
        written: Result<Option<PathBuf>, WriteError>,
    ) -> bool {
        match &written {
            Ok(None) => {}
            Ok(Some(kept)) => {
                self.notify(format_args!(
                    "The damaged {what} are kept as {}",
                    printable_path(kept)
                ));
            }
            Err(error) => self.notify(format_args!("The {what} were not saved: {error}")),
        }
        written.is_ok()
    }

    /// Handles a job's result when it comes, whichever screen is then on top.
    pub fn on_result<T: Send + 'static>(&mut self, mut job: Job<T>, handle: fn(T, &mut Self)) {
        self.result_handlers
            .push(Box::new(move |cx| job.take_result().map(|it| handle(it, cx)).is_some()));
    }

    pub(super) fn handle_results(&mut self) {
        let mut result_handlers = std::mem::take(&mut self.result_handlers);
        result_handlers.retain_mut(|handler| !handler(self));
        self.result_handlers.extend(result_handlers);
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
