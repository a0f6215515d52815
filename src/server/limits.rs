//! Every cap on what visitors may take. `docs/online.md` states them.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use ratatui::layout::Size;

use crate::terminal::Limits;

pub const DEFAULT_SESSIONS: usize = 2500;
const SESSIONS_PER_ADDRESS: usize = 16;
/// Connections that have not started their command yet.
const HANDSHAKES: usize = 1000;
const HANDSHAKES_PER_ADDRESS: usize = 16;
pub const HANDSHAKE_TIME: Duration = Duration::from_secs(30);
/// The longest time without input.
pub const IDLE_TIME: Duration = Duration::from_secs(60 * 60);

pub const LONGEST_COMMAND: usize = 4096;
pub const INPUT_BYTES_PER_SECOND: u32 = 32_000;
const OUTPUT_BYTES_PER_SECOND: u32 = 45_000;
/// What the pause between two moves saves up for the next animation.
const OUTPUT_BURST: Duration = Duration::from_secs(2);
const LARGEST_WINDOW: Size = Size::new(250, 80);

pub const ACCOUNTS: u32 = 100_000;
/// An account's oldest replay makes way for a new one.
pub const REPLAYS_PER_ACCOUNT: u32 = 200;
pub const BYTES_PER_ACCOUNT: usize = 8 << 20;
pub const BYTES_PER_GUEST: usize = 1 << 20;
pub const DATABASE_BYTES: u64 = 16 << 30;
/// How long a fight waits after a restart, if neither player comes back.
pub const DORMANT_TIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// For solved classic duels: about twenty pairs of creatures.
pub const SOLVED_BYTES: usize = 512 << 20;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// How many of the computer's moves and win chances are worked on at once, and how many reviews.
pub fn thinkers() -> usize {
    2 * cores()
}

/// Gives the calling thread a tenth of a session's claim on the processor.
pub fn yield_to_people() {
    be_nice(10);
}

/// Lets the calling thread run only when little else wants the processor.
pub fn yield_to_all() {
    be_nice(19);
}

fn be_nice(_niceness: i32) {
    // Elsewhere a priority belongs to the whole process.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, _niceness);
}

pub fn prepare_process() {
    // Reviews spread over rayon's threads.
    let _ = rayon::ThreadPoolBuilder::new().start_handler(|_| yield_to_all()).build_global();
    // The usual soft limit of 1,024 open files is fewer than the sessions.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let most = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most });
    }
}

/// What one screen may use, with that time between the frames of an animation.
pub fn for_screen(frame: Duration) -> Limits {
    Limits {
        frame,
        bytes_per_second: OUTPUT_BYTES_PER_SECOND,
        burst: OUTPUT_BURST,
        largest: LARGEST_WINDOW,
    }
}

/// Counts the connections and sessions, in all and from each address.
pub struct Admissions {
    pub handshakes: Quota,
    pub sessions: Quota,
}

impl Admissions {
    pub fn new(most_sessions: usize) -> Self {
        Self {
            handshakes: Quota::new(HANDSHAKES, HANDSHAKES_PER_ADDRESS, "new connections"),
            sessions: Quota::new(most_sessions, SESSIONS_PER_ADDRESS, "sessions"),
        }
    }
}

#[derive(Clone)]
pub struct Quota {
    most: usize,
    most_per_address: usize,
    what: &'static str,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A place within a [`Quota`], until it is dropped.
pub struct Ticket(Quota, IpAddr);

impl Quota {
    fn new(most: usize, most_per_address: usize, what: &'static str) -> Self {
        Self { most, most_per_address, what, counts: Arc::default() }
    }

    /// A place for one more from that address, or the words that refuse it.
    pub fn admit(&self, address: IpAddr) -> Result<Ticket, String> {
        let (Self { most, most_per_address, what, .. }, mut counts) = (self, self.counts());
        let network = network_of(address);
        if counts.total >= *most {
            return Err(format!(
                "the server is full: it takes {most} {what} at once; try again later"
            ));
        }
        let from_there = counts.by_address.entry(network).or_default();
        if *from_there >= *most_per_address && !address.to_canonical().is_loopback() {
            return Err(format!(
                "one address may have {most_per_address} {what} at once; close one"
            ));
        }
        *from_there += 1;
        counts.total += 1;
        Ok(Ticket(self.clone(), network))
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        counts.total -= 1;
        if let Some(others @ 1..) = counts.by_address.remove(&self.1).map(|count| count - 1) {
            counts.by_address.insert(self.1, others);
        }
    }
}

/// One IPv6 subscriber has a whole /64.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_its_share_and_loopback_only_the_total() {
        let quota = Quota::new(4, 1, "sessions");
        let admit = |address: &str| quota.admit(address.parse().unwrap());
        let first = admit("2001:db8::1");
        assert!(admit("2001:db8::2").err().unwrap().contains("one address may have 1 sessions"));
        let others = ["192.0.2.1", "127.0.0.1", "::ffff:127.0.0.1"].map(admit);
        assert!(others.iter().all(Result::is_ok));
        assert!(admit("127.0.0.1").err().unwrap().contains("the server is full"));
        drop(first);
        assert!(admit("2001:db8::2").is_ok());
    }
}
