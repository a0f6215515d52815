use std::io::Write;
use std::time::SystemTime;

use crate::record::Digest;
use serde::Serialize;

use super::parse::whole;
use super::{Failure, Options, Result, warn, write_json};
use crate::host::{self, Entry, Folders, KeptRun, Save, SavedRun, Slot, Unfinished};
use crate::narrate::{gauntlet, history as words};
use crate::plain::Console;
use crate::ui::screens::gauntlet::Gauntlet;
use crate::ui::{Transition, screens};

const EXAMPLES: &str = "\
Examples:
  arena resume              Go straight back to the latest unfinished game
  arena resume --plain      Go on with it as lines of text
  arena resume --list       Number every unfinished fight
  arena resume 2            Go back to the second of those
  arena resume 2 --discard  Delete it";

/// Continue an unfinished game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which fight, as --list numbers them [default: the latest]
    #[arg(allow_negative_numbers = true, value_parser = whole(1..=u32::MAX))]
    number: Option<u32>,
    /// List the unfinished fights, the latest first
    #[arg(long, conflicts_with_all = ["number", "discard"])]
    list: bool,
    /// Delete that fight instead of continuing it
    #[arg(long, requires = "number")]
    discard: bool,
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let folders = Folders::find();
    let saved = match args.number {
        _ if args.list => return list(&folders, options, out),
        Some(number) if args.discard => return discard(numbered(&folders, number)?, options, out),
        Some(number) => numbered(&folders, number)?.unfinished().map_err(Failure::refused)?,
        None => {
            let mut damaged = Vec::new();
            if let Some(saved) = SavedRun::latest_game(&folders, |error| damaged.push(error)) {
                damaged.into_iter().for_each(warn);
                return resume_run(KeptRun::resume(saved, &folders), options, out);
            }
            latest(&folders, damaged)?
        }
    };
    if !options.is_plain() {
        return options.full_screen(|cx| Ok(screens::saved::resume(saved, cx)));
    }
    let mut catalogue = options.catalogue()?;
    let fight = saved.record.unpack(&mut catalogue);
    let recorder = options.recorder(&catalogue)?.in_slot(Slot::claim(&saved.file.path));
    Console::new(options, out).play(fight, recorder)
}

fn resume_run(kept: KeptRun, options: &Options, out: &mut dyn Write) -> Result {
    if options.is_plain() {
        return Console::new(options, out).play_run(kept, options);
    }
    options.full_screen(|_| Ok(Transition::push(Gauntlet::new(kept))))
}

/// The latest single fight. With none, a damaged save or one of the `damaged` runs is the error.
fn latest(folders: &Folders, mut damaged: Vec<String>) -> Result<Unfinished> {
    let latest = Save::latest(folders, |error| damaged.push(error.in_brief()));
    let mut damaged = damaged.into_iter();
    let found = latest.ok_or_else(|| {
        let nothing = "there is no unfinished game to resume; `arena` starts a new one";
        damaged.next().map_or(Failure::failed(nothing), Failure::refused)
    });
    damaged.for_each(|error| warn(format_args!("skipped the save {error}")));
    found
}

fn numbered(folders: &Folders, number: u32) -> Result<Save> {
    Save::all(folders).nth(number as usize - 1).ok_or_else(|| {
        Failure::refused(format!(
            "no unfinished fight has the number {number}; `arena resume --list` shows them"
        ))
    })
}

fn discard(save: Save, options: &Options, out: &mut dyn Write) -> Result {
    host::discard(&save.file.path).map_err(Failure::failed)?;
    let listed = Listed::of(&save.into_entry());
    match options.json {
        true => write_json(out, &listed),
        false => Ok(writeln!(out, "Discarded: {}", listed.description())?),
    }
}

#[derive(Serialize)]
struct Listed {
    file: String,
    #[serde(flatten)]
    digest: Option<Digest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Listed {
    fn of(Entry { file, digest }: &Entry) -> Self {
        let file = file.path.to_string_lossy().into();
        Self { file, digest: digest.clone().ok(), error: digest.clone().err() }
    }

    fn description(&self) -> String {
        let sound = self.digest.as_ref().map(words::unfinished);
        sound.or(self.error.clone()).unwrap_or_default()
    }
}

fn list(folders: &Folders, options: &Options, out: &mut dyn Write) -> Result {
    let saves: Vec<_> = Save::all(folders).map(Save::into_entry).collect();
    let runs: Vec<_> = SavedRun::all(folders, warn).collect();
    if options.json {
        let runs: Vec<_> = runs.iter().map(|saved| saved.run.summary()).collect();
        let saves: Vec<_> = saves.iter().map(Listed::of).collect();
        return write_json(out, &serde_json::json!({ "saves": saves, "runs": runs }));
    }
    if saves.is_empty() && runs.is_empty() {
        writeln!(out, "There is no unfinished fight.")?;
    }
    for (number, save) in (1..).zip(&saves) {
        let age = words::ago(save.file.modified, SystemTime::now());
        writeln!(out, "{number}. {} ({age})", Listed::of(save).description())?;
    }
    for SavedRun { file, run } in &runs {
        let age = words::ago(file.modified, SystemTime::now());
        writeln!(out, "Under `arena gauntlet`: {} ({age})", gauntlet::unfinished(run))?;
    }
    Ok(())
}
