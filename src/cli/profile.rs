//! `arena profile`.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Client, Options, Result, write_json};
use crate::ai::Level;
use crate::host::{Habit, OwnFight, Profile};
use crate::narrate::profile as words;
use crate::record::Rating;
use crate::ui::Transition;
use crate::ui::screens::ProfileScreen;

/// Reviews that take longer tell how far they have got.
const PATIENCE: Duration = Duration::from_secs(1);

/// Show your accuracy over time, your commonest mistake and your rating
#[derive(clap::Args)]
pub struct Args {
    /// With --plain or --json, print what is known without reviewing any new fight
    #[arg(long)]
    no_review: bool,
}

pub fn run(args: Args, options: &Options, client: &mut Client) -> Result {
    if !options.is_plain() {
        return client.full_screen(options, |cx| Ok(Transition::push(ProfileScreen::new(cx))));
    }
    let (mut profile, started) = (Profile::load(&client.host, |_| true), Instant::now());
    while !args.no_review && profile.unreviewed() > 0 {
        if started.elapsed() > PATIENCE {
            // A reader that has gone needs no more reviews.
            writeln!(client.streams.err, "Fights still to review: {}", profile.unreviewed())?;
        }
        profile = profile.start_review(&client.host).wait();
    }
    profile.notices.iter().for_each(|notice| client.warn(notice));
    match options.json {
        true => write_json(client.out(), &as_json(&profile)),
        false => Ok(writeln!(client.out(), "{}", words::lines(&profile).join("\n"))?),
    }
}

fn as_json(profile: &Profile) -> Value {
    let rating = profile.rating.as_ref();
    let level = |(place, &level): (usize, &Level)| {
        let results = rating.map(|it| it.tallies[place]).unwrap_or_default();
        json!({"name": level.name(), "rating": Rating::of_level(level), "results": results})
    };
    let fight = |OwnFight { file, digest, findings }: &OwnFight| {
        json!({
            "file": file.path.to_string_lossy(),
            "mode": digest.mode,
            "opponent": digest.opponent,
            "ending": digest.ending,
            "reviewed": findings.is_some(),
            "accuracy": findings.as_ref().and_then(|it| it.accuracy),
        })
    };
    let mistake = |Habit { kind, count, loss }| {
        let (name, advice) = words::lesson(kind);
        json!({"kind": kind.name(), "name": name, "count": count, "loss": loss, "advice": advice})
    };
    json!({
        "played": profile.total,
        "rating": rating.map(|it| it.points),
        "margin": rating.map(|it| it.margin),
        "levels": Value::from_iter(Level::ALL.iter().enumerate().map(level)),
        "puzzles": profile.puzzles,
        "accuracy": profile.accuracy(),
        "fights": Value::from_iter(profile.fights.iter().map(fight)),
        "mistakes": Value::from_iter(profile.habits().into_iter().map(mistake)),
    })
}
