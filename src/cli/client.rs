//! Whom a command plays with: a host, three streams, and perhaps a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use std::rc::Rc;

use super::{Failure, Options, Result};
use crate::ai::Level;
use crate::content::Catalogue;
use crate::failure::warning;
use crate::game::Fight;
use crate::host::{Folders, Host, Store};
use crate::plain::{Console, Streams, Telling};
use crate::session::Session;
use crate::session::online::{Lobby, Seeking, Table};
use crate::ui::screens::{PlayScreen, TableScreen};
use crate::ui::{Context, Launch, Settings, Transition};

pub struct Client {
    pub host: Host,
    pub streams: Streams<'static>,
    pub remote: Option<Remote>,
}

/// What a player on a server has in place of this machine's packs and terminal.
pub struct Remote {
    pub catalogue: Catalogue,
    /// What they should hear when a game begins.
    pub notices: Vec<String>,
    pub lobby: Rc<dyn Lobby>,
    pub screen: Option<RunScreen>,
}

/// Gives the step to take from the title.
pub type First<'a> = Box<dyn FnOnce(&mut Context) -> Result<Transition> + 'a>;
/// As [`terminal::run`](crate::terminal::run).
type RunScreen = Box<dyn FnOnce(Context, First) -> Result<Vec<String>>>;

impl Client {
    /// The person who started this process.
    pub fn local() -> Self {
        let streams = Streams {
            input: Box::new(io::stdin()),
            out: Box::new(BufWriter::new(io::stdout())),
            err: Box::new(io::stderr()),
        };
        Self { host: Host::new(Store::on_disk(Folders::find())), streams, remote: None }
    }

    /// Waits for the store, stops the bots, tells of a failure, and gives the exit status.
    pub fn finish(mut self, outcome: Result) -> u8 {
        self.host.flush();
        let flushed = self.out().flush().map_err(Failure::from);
        self.host.bots.stop();
        outcome.and(flushed).map_or_else(|failure| failure.report(&mut self.streams.err), |()| 0)
    }

    pub fn catalogue_and_notices(&mut self, options: &Options) -> Result<(Catalogue, Vec<String>)> {
        match &mut self.remote {
            Some(remote) => Ok((remote.catalogue.clone(), std::mem::take(&mut remote.notices))),
            None => options.catalogue_and_notices(),
        }
    }

    fn lobby(&self) -> Option<&Rc<dyn Lobby>> {
        self.remote.as_ref().map(|remote| &remote.lobby)
    }

    /// Goes to a table on the server.
    pub fn sit(&self, seeking: Seeking) -> Result<Rc<dyn Table>> {
        let lobby = self.lobby().ok_or_else(|| Failure::refused("there is no server here"))?;
        lobby.sit(seeking).map_err(Failure::refused)
    }

    pub fn play_at(&mut self, options: &Options, table: Rc<dyn Table>) -> Result {
        if options.is_plain() {
            let catalogue = self.catalogue(options)?;
            return self.console(options)?.play_at(&table, &catalogue);
        }
        self.full_screen(options, |_| Ok(Transition::push(TableScreen::new(table))))
    }

    pub fn out(&mut self) -> &mut dyn Write {
        &mut self.streams.out
    }

    /// Tells of a fault that does not stop the command.
    pub fn warn(&mut self, message: impl Display) {
        // A warning that cannot be shown is no reason to stop.
        let _ = writeln!(self.streams.err, "{}", warning(message));
    }

    /// The content to play with. A pack that is skipped gets a warning.
    pub fn catalogue(&mut self, options: &Options) -> Result<Catalogue> {
        let (catalogue, notices) = self.catalogue_and_notices(options)?;
        notices.into_iter().for_each(|notice| self.warn(notice));
        Ok(catalogue)
    }

    /// The computer's level in the settings.
    pub fn usual_level(&mut self) -> Level {
        Settings::load(&self.host.store)
            .map_err(|damage| self.warn(damage))
            .unwrap_or_default()
            .level
    }

    /// Plain mode.
    pub fn console(&mut self, options: &Options) -> Result<Console<'_>> {
        let record = options.replay_path()?;
        let resume =
            self.lobby().map_or(Some("arena resume"), |it| (!it.is_guest()).then_some("resume"));
        let telling = Telling { json: options.json, tick: options.tick(), record, resume };
        Ok(Console::new(&self.host, &mut self.streams, telling))
    }

    /// Plays until the player quits. `first` is the step to take from the title, usually
    /// `Transition::push` of a screen; if it fails, the terminal is never touched.
    pub fn full_screen(
        &mut self,
        options: &Options,
        first: impl FnOnce(&mut Context) -> Result<Transition>,
    ) -> Result {
        let (catalogue, notices) = self.catalogue_and_notices(options)?;
        let Options { seed, theme, colours, ascii, .. } = *options;
        let record = options.replay_path()?;
        let launch = Launch { seed, tick: options.tick(), record, theme, colours, ascii };
        let mut cx = Context::new(catalogue, self.host.clone(), launch);
        notices.into_iter().for_each(|notice| cx.notify(notice));
        cx.lobby = self.lobby().cloned();
        self.host.bots.hold_diagnostics();
        let parting = match &mut self.remote {
            Some(remote) => remote.screen.take().ok_or(Failure::ClosedPipe)?(cx, Box::new(first))?,
            None => crate::terminal::run(cx, first)?,
        };
        // A terminal that has gone needs no parting words.
        let _ = parting.iter().try_for_each(|line| writeln!(self.out(), "{line}"));
        Ok(self.host.bots.check()?)
    }

    /// Goes straight into the fight that `make` sets up with the computer's usual level.
    pub fn fight<F: Into<Fight>>(
        &mut self,
        options: &Options,
        make: impl FnOnce(&Catalogue, Level) -> Result<F>,
    ) -> Result {
        if options.is_plain() {
            let (catalogue, host) = (self.catalogue(options)?, self.host.clone());
            let fight = make(&catalogue, self.usual_level())?;
            return self.console(options)?.play(Session::of_fight(fight, &catalogue, &host));
        }
        self.full_screen(options, |cx| {
            let fight = make(&cx.catalogue, cx.settings.level)?;
            // This fight has used the seed, so a rematch takes the next.
            cx.next_seed();
            Ok(Transition::push(PlayScreen::of_fight(fight, cx)))
        })
    }

    /// Plays the game that `open` begins or resumes, on the full screen or in plain mode.
    pub fn play(
        &mut self,
        options: &Options,
        open: impl FnOnce(&mut Catalogue, &Host) -> Session,
    ) -> Result {
        if options.is_plain() {
            let (mut catalogue, host) = (self.catalogue(options)?, self.host.clone());
            return self.console(options)?.play(open(&mut catalogue, &host));
        }
        self.full_screen(options, |cx| {
            Ok(Transition::push(PlayScreen::new(open(&mut cx.catalogue, &cx.host), cx)))
        })
    }
}
