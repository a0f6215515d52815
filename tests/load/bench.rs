//! Drives `arena serve` over real SSH connections on loopback. `docs/server-load.md` has the method.

mod client;
mod crowds;
mod kills;
mod player;
mod scenarios;
mod screen;
mod server;
mod tally;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Starts a server on loopback for each scenario, and prints what its clients measure.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench load --")]
struct Options {
    /// What to measure [default: everything]
    scenarios: Vec<Scenario>,
    /// How many sessions fight each other, or are idle
    #[arg(long, default_value_t = 500)]
    sessions: usize,
    /// How many more never read, or play `master`
    #[arg(long, default_value_t = 200)]
    others: usize,
    /// How many different pairs of creatures there are in the classic duels against `master`
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..))]
    pairs: u16,
    /// How long each measurement lasts
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// How often the server is killed
    #[arg(long, default_value_t = 50)]
    kills: usize,
    /// For the clients' choices and pauses, and the moments of the kills
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Given by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Scenario {
    /// Live fights between people
    Fights,
    /// Sessions at the title, in the lobby and at a waiting table
    Idle,
    /// Fights, and then spectators who never read
    Stalled,
    /// Fights, and then players against `master`, reviews and skirmish odds
    Master,
    /// Fights, and then floods of keys, pasted text and resizes
    Floods,
    /// Rated fights in plain mode, while the server is killed again and again
    Kills,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    if !std::env::args().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    let options = Options::parse();
    let named = Some(&options.scenarios[..]).filter(|named| !named.is_empty());
    for scenario in named.unwrap_or(Scenario::value_variants()) {
        println!("{scenario:?}, seed {}", options.seed);
        let outcome = match scenario {
            Scenario::Fights => scenarios::fights(&options).await,
            Scenario::Idle => scenarios::idle(&options).await,
            Scenario::Stalled => scenarios::stalled(&options).await,
            Scenario::Master => scenarios::master(&options).await,
            Scenario::Floods => scenarios::floods(&options).await,
            Scenario::Kills => kills::run(&options).await,
        };
        if let Err(error) = outcome {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
