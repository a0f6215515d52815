//! `arena serve`: the game over SSH, with accounts, a lobby and ratings.
//!
//! `ssh` carries each connection's bytes to a thread of its own, which runs a [`Visit`] as a
//! local command would run. `hub` holds what the players share, and `database` what outlasts the
//! process.

mod connection;
mod database;
mod hub;
mod limits;
mod names;
mod pace;
mod ssh;
mod streams;
mod visit;

use std::fs::File;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub use hub::tests::Server as TestServer;
pub use limits::DEFAULT_SESSIONS;
pub use visit::{Visit, WholeLadder};

use self::database::Database;
use self::hub::{DiceSource, House, Hub};
use self::limits::Admissions;
use self::pace::Pace;
use crate::ai::Solver;
use crate::content::Catalogue;
use crate::failure::{Failure, Result};
use crate::host::{Host, Store, Workers, create_private_folder_for};
use crate::text::printable_path;

pub struct Config {
    pub listen: SocketAddr,
    /// Each side's time at the start of a fight.
    pub clock: Duration,
    /// How long a seat waits for a player who has gone.
    pub grace: Duration,
    pub max_sessions: usize,
    /// The seed of the first fight between people, if their dice are not to be secret.
    pub known_dice: Option<u64>,
    /// Where the host key and the database are.
    pub folder: PathBuf,
    pub catalogue: Catalogue,
    /// Runs a visitor's command, and gives its exit status.
    pub run: fn(Visit) -> u8,
}

/// What every connection shares.
struct Shared {
    config: Config,
    database: Database,
    hub: Hub,
    /// Lends its workers and its solver to each visitor's host.
    host: Host,
    admissions: Admissions,
    pace: Pace,
}

/// Serves until a signal ends it. `announce` hears the address and the host key's fingerprint.
pub fn serve(config: Config, announce: impl FnOnce(SocketAddr, &str) -> Result) -> Result {
    let failed = |path: &Path, cause: &dyn std::fmt::Display| {
        Failure::failed(format_args!("{}: {cause}", printable_path(path)))
    };
    let [lock, key, data] = ["lock", "host_key", "arena.db"].map(|name| config.folder.join(name));
    let held = private_file(&lock).map_err(|cause| failed(&lock, &cause))?;
    held.try_lock().map_err(|_| {
        failed(&config.folder, &"another server uses this folder; stop it, or set ARENA_HOME")
    })?;
    let key = ssh::host_key(&key).map_err(|cause| failed(&key, &cause))?;
    private_file(&data).map_err(|cause| failed(&data, &cause))?;
    let database = Database::open(&data).map_err(|cause| failed(&data, &cause))?;
    let (catalogue, Config { clock, grace, .. }) = (config.catalogue.clone(), &config);
    let dice = DiceSource::new(config.known_dice);
    let house = House { catalogue, database: database.clone(), dice, clock: *clock, grace: *grace };
    let hub = Hub::start(house).map_err(|cause| failed(&data, &cause))?;

    limits::prepare_process();
    let thinkers = Workers::new(limits::thinkers()).starting_with(limits::yield_to_people);
    let reviewers = Workers::new(limits::thinkers()).starting_with(limits::yield_to_all);
    let mut host = Host::with_workers(Store::in_memory(), thinkers, Workers::new(1))
        .with_long_workers(reviewers);
    host.solver = Solver::keeping(limits::SOLVED_BYTES);
    let admissions = Admissions::new(config.max_sessions);
    let shared = Arc::new(Shared { config, database, hub, host, admissions, pace: Pace::new() });
    let served = ssh::listen(&shared, key, announce);
    shared.host.flush();
    served
}

/// Opens a file that only its owner may read, and makes it if it is missing.
fn private_file(path: &Path) -> io::Result<File> {
    create_private_folder_for(path)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

/// Tells the server's owner of a fault that players cannot mend.
fn log(message: impl std::fmt::Display) {
    use std::io::Write;
    // With standard error gone there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", crate::failure::warning(message));
}
