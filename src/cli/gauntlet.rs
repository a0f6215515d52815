use std::io::Write;

use crate::gauntlet::{GauntletData, RunSetup};

use super::parse::whole_in;
use super::{Failure, Options, Result, warn};
use crate::host::{Folders, KeptRun, SavedRun, read_best_runs, today};
use crate::plain::Console;
use crate::ui::Transition;
use crate::ui::screens::gauntlet::{Gauntlet, Lobby};

const EXAMPLES: &str = "\
Examples:
  arena gauntlet                    Start a run, or continue one
  arena gauntlet --daily            Play today's run, which is the same for everyone
  arena gauntlet --seed 7 --tier 2  Start the run that a friend played
  arena gauntlet --plain            Play it as lines of text

A new run never replaces an unfinished one.";

/// Climb twelve stages with one life, gathering a team and relics on the way
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Play the run of today's date in UTC, or go on with it
    #[arg(long, conflicts_with = "tier")]
    daily: bool,
    #[command(flatten)]
    difficulty: Difficulty,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Difficulty {
    /// How hard the run is; each win opens the next tier [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, &(1..=GauntletData::builtin().tiers().len())))]
    tier: Option<usize>,
}

impl Difficulty {
    pub fn tier(self) -> usize {
        self.tier.unwrap_or(1)
    }
}

pub fn run(args: Args, options: &Options, out: &mut dyn Write) -> Result {
    let folders = Folders::find();
    let named = named_run(&args, options, &folders)?;
    if !options.is_plain() {
        return options.full_screen(|cx| {
            let Some(kept) = named else { return Ok(Transition::push(Lobby::new(cx))) };
            // This run has used the seed, so another takes the next.
            cx.next_seed();
            Ok(Transition::push(Gauntlet::new(kept)))
        });
    }
    // No pack changes a run, but one that is refused is refused here as everywhere.
    options.catalogue()?;
    let mut console = Console::new(options, out);
    let kept = match named {
        Some(kept) => Some(kept),
        None => console.choose_run(&RunSetup::new(options.seed_or_random(), 1), &folders)?,
    };
    kept.map_or(Ok(()), |kept| console.play_run(kept, options))
}

/// The run that the arguments name, if they name one.
fn named_run(args: &Args, options: &Options, folders: &Folders) -> Result<Option<KeptRun>> {
    let setup = match (args.daily, options.seed, args.difficulty.tier) {
        (true, Some(_), _) => {
            return Err(Failure::refused("--daily takes its seed from the date; leave out --seed"));
        }
        (true, None, _) => {
            let date = today();
            if let Some(saved) = SavedRun::all(folders, warn).find(|it| it.is_daily_of(&date)) {
                return Ok(Some(KeptRun::resume(saved, folders)));
            }
            RunSetup::daily(&date)
        }
        (false, None, None) => return Ok(None),
        (false, ..) => {
            RunSetup::new(options.seed_or_random(), open_tier(args.difficulty, folders)?)
        }
    };
    Ok(Some(KeptRun::new(&setup, folders)))
}

fn open_tier(difficulty: Difficulty, folders: &Folders) -> Result<usize> {
    let records = read_best_runs(folders).map_err(warn).unwrap_or_default();
    let (tier, open) = (difficulty.tier(), records.unlocked());
    if tier > open {
        return Err(Failure::refused(format!(
            "tier {tier} is not open yet; a win at tier {open} opens the next"
        )));
    }
    Ok(tier)
}
