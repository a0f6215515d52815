//! Which clients each scenario brings, and what it prints.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::crowds::{Flood, Venue};
use crate::server::processor_time;
use crate::tally::{Tally, percentiles};
use crate::{Options, Result};

/// How long new clients get to fall out of step, before anything is measured.
const SETTLING: Duration = Duration::from_secs(5);

pub async fn fights(options: &Options) -> Result {
    with_fights(options).await.map(drop)
}

pub async fn idle(options: &Options) -> Result {
    let mut venue = Venue::open(options.seed)?;
    venue.add_idlers(options.sessions).await?;
    let idlers = measure(&venue, &format!("{} idle sessions", options.sessions), options).await?;
    println!("    frames: {}", idlers.frames);
    Ok(())
}

pub async fn stalled(options: &Options) -> Result {
    let mut venue = with_fights(options).await?;
    venue.add_stalled_spectators(options.others, options.sessions / 2).await?;
    measure(&venue, &format!("with {} that never read", options.others), options).await?;
    measure(&venue, "and later", options).await.map(drop)
}

pub async fn master(options: &Options) -> Result {
    let mut venue = with_fights(options).await?;
    let report = |players: Tally| {
        println!("    against master, key to frame: {}", percentiles(players.moves));
        println!("    master is seen thinking: {}", percentiles(players.waits));
    };
    venue.add_master_players(options.others, options.pairs.into()).await?;
    report(measure(&venue, &format!("with {} against master", options.others), options).await?);
    for _ in 0..4 {
        venue.add_long_thinkers().await?;
    }
    report(measure(&venue, "and 4 endless reviews and 4 skirmish odds", options).await?);
    Ok(())
}

pub async fn floods(options: &Options) -> Result {
    let mut venue = with_fights(options).await?;
    for flood in [Flood::SingleKeys, Flood::Keys, Flood::Paste, Flood::Resizes] {
        venue.add_flood(flood, 80, 24).await?;
        venue.add_flood(flood, 65_535, 65_535).await?;
    }
    measure(&venue, "with 8 floods, half in the largest window", options).await.map(drop)
}

async fn with_fights(options: &Options) -> Result<Venue> {
    let mut venue = Venue::open(options.seed)?;
    venue.add_fights(options.sessions).await?;
    measure(&venue, &format!("{} sessions in fights", options.sessions), options).await?;
    Ok(venue)
}

/// Prints how the server and the fights between people fare, and gives the others' tally.
async fn measure(venue: &Venue, title: &str, options: &Options) -> Result<Tally> {
    sleep(SETTLING).await;
    let Venue { server, people, others, .. } = venue;
    let used = || Ok([server.processor_time()?, processor_time(std::process::id())?]);
    let (before, memory_before): (Result<_>, _) = (used(), server.resident_megabytes()?);
    let (before, started, _) = (before?, Instant::now(), (people.take(), others.take()));
    sleep(Duration::from_secs(options.seconds)).await;
    let (after, memory, seconds) =
        (used()?, server.resident_megabytes()?, started.elapsed().as_secs_f64());

    let [own, clients] = [0, 1].map(|at| (after[at] - before[at]).as_secs_f64() / seconds);
    let (people, sessions) = (people.take(), options.sessions as f64);
    println!("  {title}");
    println!("    cores: {own:.3} for the server, {clients:.3} for the clients");
    println!("    memory: {memory_before:.0} MB, then {memory:.0} MB");
    if people.frames > 0 {
        let each = |count: usize| count as f64 / sessions / seconds;
        let (kilobytes, frames) = (each(people.bytes) / 1e3, each(people.frames));
        println!("    each fighter: {kilobytes:.1} kB/s, {frames:.1} frames/s");
        println!("    key to frame: {}, {} checked", percentiles(people.moves), people.checked);
    }
    match &people.faults[..] {
        [] => Ok(others.take()),
        all @ [first, ..] => {
            let last = all.iter().find(|it| !it.contains("is thinking")).unwrap_or(first);
            Err(format!("{} clients failed; {last}", all.len()).into())
        }
    }
}
