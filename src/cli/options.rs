use std::path::{Path, PathBuf};
use std::time::Duration;

use super::parse::whole;
use super::{Failure, Result};
use crate::host::{check_writable, fresh_seed};
use crate::ui::{Colours, ThemeName};

const DEFAULT_TICK: u64 = 500;
const LONGEST_TICK: u64 = 3_600_000;
const DEFAULT_BOT_TIME: u64 = 2000;
const LONGEST_BOT_TIME: u64 = 86_400_000;

/// The options that commands share. They may stand before or after the command's name.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Shared options", about = None, long_about = None)]
pub struct Options {
    /// The same seed and choices give the same fight
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(0..=u64::MAX))]
    pub seed: Option<u64>,

    /// The pace of a watched fight in milliseconds; 0 for no waiting [default: 500]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = whole(0..=LONGEST_TICK))]
    tick: Option<u64>,

    /// The time that a bot has for each answer, in milliseconds [default: 2000]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1..=LONGEST_BOT_TIME))]
    bot_time: Option<u64>,

    /// Lines of text instead of the full screen; the default when output is no terminal
    #[arg(long)]
    plain: bool,

    /// Results for programs, and nothing else, on standard output
    #[arg(long)]
    pub json: bool,

    /// Add a content pack; may be repeated
    #[arg(long = "pack", id = "pack", value_name = "FILE")]
    pub packs: Vec<PathBuf>,

    /// Write the replay there
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// The theme, for this run only
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub theme: Option<ThemeName>,

    /// How many colours the terminal has, for this run only
    #[arg(long, alias = "colors", value_name = "DEPTH", ignore_case = true)]
    pub colours: Option<Colours>,

    /// Draw with ASCII characters only, for this run only
    #[arg(long)]
    pub ascii: bool,

    /// The name of the terminal that the output goes to, if it goes to one.
    #[arg(skip)]
    terminal: Option<String>,
}

impl Options {
    /// These options with those that came `later` on the command line.
    pub(super) fn merge(self, later: Self) -> Self {
        Self {
            seed: later.seed.or(self.seed),
            tick: later.tick.or(self.tick),
            bot_time: later.bot_time.or(self.bot_time),
            plain: later.plain || self.plain,
            json: later.json || self.json,
            packs: [self.packs, later.packs].concat(),
            record: later.record.or(self.record),
            theme: later.theme.or(self.theme),
            colours: later.colours.or(self.colours),
            ascii: later.ascii || self.ascii,
            terminal: None,
        }
    }

    pub fn on_terminal(self, name: Option<&str>) -> Self {
        Self { terminal: name.map(str::to_owned), ..self }
    }

    /// Whether the output goes to a file or a program, and no option says in which form.
    pub fn is_bare_pipe(&self) -> bool {
        self.terminal.is_none() && !self.plain && !self.json
    }

    /// The seed that was asked for, or a fresh one that is short enough to type.
    pub fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    pub fn with_next_seed(self) -> Self {
        Self { seed: self.seed.map(|seed| seed.wrapping_add(1)), ..self }
    }

    /// The path of `--record`, tried now so that nobody plays a fight that it cannot take.
    pub fn replay_path(&self) -> Result<Option<PathBuf>> {
        let Some(path) = &self.record else { return Ok(None) };
        let refuse = |cause| Err(Failure::refused(format!("--record {cause}; name a new file")));
        if path == Path::new("-") {
            return refuse("cannot share standard output with the fight");
        }
        if let Ok(target) = path.canonicalize()
            && self.packs.iter().any(|pack| pack.canonicalize().is_ok_and(|pack| pack == target))
        {
            return refuse("would overwrite the file that --pack reads");
        }
        check_writable(path)?;
        Ok(Some(path.clone()))
    }

    /// Whether to write lines of text instead of taking the screen.
    pub fn is_plain(&self) -> bool {
        // An editor's shell window is a terminal that cannot move its cursor.
        self.plain || self.json || self.terminal.as_ref().is_none_or(|name| name == "dumb")
    }

    pub fn bot_time(&self) -> Duration {
        Duration::from_millis(self.bot_time.unwrap_or(DEFAULT_BOT_TIME))
    }

    /// The time between the turns of a watched battle. Nothing waits for a pipe or a program.
    pub fn tick(&self) -> Duration {
        let watched = self.terminal.is_some() && !self.json;
        Duration::from_millis(if watched { self.tick.unwrap_or(DEFAULT_TICK) } else { 0 })
    }
}
