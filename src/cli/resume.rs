use serde::Serialize;

use super::parse::whole;
use super::{Client, Failure, Options, Result, fight, write_json};
use crate::bot;
use crate::game::{Bot, Fight};
use crate::host::{HistoryEntry, Save, SavedRun, Unfinished};
use crate::model::{PerSide, Side};
use crate::narrate::{gauntlet, history as words};
use crate::record::Digest;
use crate::session::Session;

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
    /// The bot that played the first side or the hero, named again
    #[arg(long, visible_alias = "strategy", value_name = "bot:COMMAND", value_parser = fight::bot)]
    p1: Option<Bot>,
    /// The bot that played the second side, named again
    #[arg(long, value_name = "bot:COMMAND", value_parser = fight::bot)]
    p2: Option<Bot>,
}

impl Args {
    pub fn is_for_latest(&self) -> bool {
        self.number.is_none() && !self.list
    }
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    let mut game = match args.number {
        _ if args.list => return list(options, client),
        Some(number) if args.discard => return discard(numbered(number, client)?, options, client),
        Some(number) => {
            Unfinished::Fight(numbered(number, client)?.into_fight().map_err(Failure::refused)?)
        }
        None => latest(client)?,
    };
    let fight = match &mut game {
        Unfinished::Fight(saved) => Some(&mut saved.record.fight),
        Unfinished::Run(_) => None,
    };
    name_bots(fight, PerSide::new(args.p1, args.p2))?;
    client.play(options, |catalogue, host| Session::resume(game, catalogue, host))
}

/// Seats the bots that were named, which must be those that the game had.
fn name_bots(mut fight: Option<&mut Fight>, named: PerSide<Option<Bot>>) -> Result {
    let reminder = fight.as_deref().and_then(bot::reminder).unwrap_or_default();
    for side in Side::BOTH {
        match (fight.as_deref_mut().filter(|fight| fight.bot(side).is_some()), named[side]) {
            (Some(fight), Some(_)) => fight.seat_bot(side, named[side]),
            (Some(_), None) => return Err(Failure::refused(reminder)),
            (None, Some(_)) => {
                let flag = format!("--p{}", side.number());
                return Err(Failure::refused(format!(
                    "{flag} names a bot, but none played that side of this game; leave it out"
                )));
            }
            (None, None) => {}
        }
    }
    Ok(())
}

/// The game that was played last. With none, the first damaged file is the error.
fn latest(client: &mut Client) -> Result<Unfinished> {
    let mut damaged = Vec::new();
    let latest =
        client.host.store.latest_unfinished(|kind, damage| damaged.push((kind.to_owned(), damage)));
    let mut damaged = damaged.into_iter();
    let found = latest.ok_or_else(|| {
        let nothing =
            "there is no unfinished game to resume; `duel` or `gauntlet` starts a new one";
        damaged.next().map_or(Failure::failed(nothing), |(_, damage)| Failure::refused(damage))
    });
    damaged.for_each(|(kind, damage)| client.warn(format_args!("skipped the {kind} {damage}")));
    found
}

fn numbered(number: u32, client: &Client) -> Result<Save> {
    client.host.store.saves().nth(number as usize - 1).ok_or_else(|| {
        Failure::refused(format!(
            "no unfinished fight has the number {number}; `arena resume --list` shows them"
        ))
    })
}

fn discard(save: Save, options: &Options, client: &mut Client) -> Result {
    client.host.store.discard(&save.file.path).map_err(Failure::failed)?;
    let out = client.out();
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
    fn of(HistoryEntry { file, digest }: &HistoryEntry) -> Self {
        let file = file.path.to_string_lossy().into();
        Self { file, digest: digest.clone().ok(), error: digest.clone().err() }
    }

    fn description(&self) -> String {
        let sound = self.digest.as_ref().map(words::unfinished);
        sound.or(self.error.clone()).unwrap_or_default()
    }
}

fn list(options: &Options, client: &mut Client) -> Result {
    let (store, now) = (client.host.store.clone(), client.host.clock.now());
    let saves: Vec<_> = store.saves().map(Save::into_entry).collect();
    let runs: Vec<_> = store.runs(|damage| client.warn(damage)).collect();
    let out = client.out();
    if options.json {
        let runs: Vec<_> = runs.iter().map(|saved| saved.run.summary()).collect();
        let saves: Vec<_> = saves.iter().map(Listed::of).collect();
        return write_json(out, &serde_json::json!({ "saves": saves, "runs": runs }));
    }
    if saves.is_empty() && runs.is_empty() {
        writeln!(out, "There is no unfinished fight.")?;
    }
    for (number, save) in (1..).zip(&saves) {
        let age = words::ago(save.file.modified, now);
        writeln!(out, "{number}. {} ({age})", Listed::of(save).description())?;
    }
    for SavedRun { file, run } in &runs {
        let age = words::ago(file.modified, now);
        writeln!(out, "Under `arena gauntlet`: {} ({age})", gauntlet::unfinished(run))?;
    }
    Ok(())
}
