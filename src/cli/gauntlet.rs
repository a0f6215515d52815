use super::parse::whole_in;
use super::{Client, Failure, Options, Result};
use crate::gauntlet::{GauntletData, RunSetup};
use crate::narrate::gauntlet::transcript;
use crate::session::RunStart;
use crate::ui::screens::gauntlet::GauntletScreen;

const EXAMPLES: &str = "\
Examples:
  arena gauntlet                    Start a run, or continue one
  arena gauntlet --daily            Play today's run, which is the same for everyone
  arena gauntlet --seed 7 --tier 2  Start the run that a friend played
  arena gauntlet --collection       See what you have met, and what opens each starter
  arena gauntlet --plain            Play it as lines of text

A new run never replaces an unfinished one.";

/// Climb twelve stages with one life, gathering a team and relics on the way
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Play the run of today's date in UTC, or go on with it
    #[arg(long, conflicts_with = "tier")]
    daily: bool,
    /// Show what your runs have met, and what is left to find
    #[arg(long, conflicts_with_all = ["daily", "tier"])]
    collection: bool,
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

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    if args.collection {
        return super::collection::run(options, client);
    }
    let store = client.host.store.clone();
    let Some(setup) = named_setup(&args, options, client)? else {
        return match options.is_plain() {
            true => choose_run(options, client),
            false => client.full_screen(options, |cx| Ok(GauntletScreen::open(cx))),
        };
    };
    let start = RunStart::find(&setup, &store, |damage| client.warn(damage));
    // This run has used the seed, so another takes the next.
    let options = options.clone().with_next_seed();
    client.play(&options, |_, host| start.session(host))
}

/// Plays an unfinished run or a new one, as the player picks.
fn choose_run(options: &Options, client: &mut Client) -> Result {
    // No pack changes a run, but one that is refused is refused here as everywhere.
    client.catalogue(options)?;
    let host = client.host.clone();
    let mut saved: Vec<_> = host.store.runs(|damage| client.warn(damage)).collect();
    let mut console = client.console(options)?;
    let question = transcript::which_run(saved.iter().map(|saved| &saved.run));
    let start = match if saved.is_empty() { Some(None) } else { console.ask(&question)? } {
        Some(Some(place)) => RunStart::Saved(saved.swap_remove(place)),
        Some(None) => {
            RunStart::New(host.store.new_run(&RunSetup::new(options.seed_or_random(), 1)))
        }
        None => return console.release(),
    };
    console.play(start.session(&host))
}

/// The run that the arguments name, if they name one.
fn named_setup(args: &Args, options: &Options, client: &mut Client) -> Result<Option<RunSetup>> {
    Ok(match (args.daily, options.seed, args.difficulty.tier) {
        (true, Some(_), _) => {
            return Err(Failure::refused("--daily takes its seed from the date; leave out --seed"));
        }
        (true, None, _) => Some(RunSetup::daily(&client.host.clock.today())),
        (false, None, None) => None,
        (false, ..) => {
            Some(RunSetup::new(options.seed_or_random(), open_tier(args.difficulty, client)?))
        }
    })
}

fn open_tier(difficulty: Difficulty, client: &mut Client) -> Result<usize> {
    let best_runs = client.host.store.best_runs().map_err(|it| client.warn(it)).unwrap_or_default();
    let (tier, open) = (difficulty.tier(), best_runs.unlocked());
    if tier > open {
        return Err(Failure::refused(format!(
            "tier {tier} is not open yet; a win at tier {open} opens the next"
        )));
    }
    Ok(tier)
}
