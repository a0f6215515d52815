//! Shares the processor among the screens. Animations lose frames as the machine fills up, so that
//! keys are still answered at once, and no screen takes more than its share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::limits::cores;

/// The share of all cores for the screens. The rest is for SSH, the computer's moves and surges.
const TARGET: f64 = 0.4;
/// How often the time between frames is adjusted.
const PERIOD: Duration = Duration::from_millis(250);
const SHORTEST_FRAME: Duration = Duration::from_millis(33);
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// One screen works for one part in this many of the time, and may save up for this long.
const PARTS: u32 = 25;
const SAVING: Duration = Duration::from_secs(10);
/// Work that took longer was mostly waiting.
const LONGEST_WORK: Duration = Duration::from_millis(50);

/// The time between the frames of every animation on the server.
#[derive(Clone)]
pub struct Pace(Arc<Mutex<Gauge>>);

struct Gauge {
    frame: Duration,
    /// The seconds that the screens should work in each second.
    target: f64,
    since: Instant,
    worked: Duration,
}

impl Pace {
    pub fn new() -> Self {
        Self(Arc::new(Gauge::new(cores(), Instant::now()).into()))
    }

    pub fn frame(&self) -> Duration {
        self.gauge().frame
    }

    /// What one screen calls with the time of each piece of its work. It sleeps off any excess.
    pub fn meter(&self) -> impl FnMut(Duration) + Send + use<> {
        let (pace, mut allowance) = (self.clone(), Allowance { paid: Instant::now() });
        move |worked| {
            let (worked, now) = (worked.min(LONGEST_WORK), Instant::now());
            pace.gauge().add(worked, now);
            thread::sleep(allowance.spend(worked, now));
        }
    }

    fn gauge(&self) -> MutexGuard<'_, Gauge> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Gauge {
    fn new(cores: usize, since: Instant) -> Self {
        Self { frame: SHORTEST_FRAME, target: TARGET * cores as f64, since, worked: Duration::ZERO }
    }

    /// Work is timed by the clock, so it also grows when other programs take the processor.
    fn add(&mut self, worked: Duration, now: Instant) {
        self.worked += worked;
        let span = now - self.since;
        if span >= PERIOD {
            let excess = self.worked.div_duration_f64(span) / self.target;
            self.frame = self.frame.mul_f64(excess.min(2.0)).clamp(SHORTEST_FRAME, LONGEST_FRAME);
            (self.since, self.worked) = (now, Duration::ZERO);
        }
    }
}

struct Allowance {
    /// When all of a screen's work is paid for.
    paid: Instant,
}

impl Allowance {
    /// How long the screen has to rest.
    fn spend(&mut self, worked: Duration, now: Instant) -> Duration {
        self.paid = self.paid.max(now) + worked * PARTS;
        self.paid - (now + SAVING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORK: Duration = Duration::from_micros(500);

    #[test]
    fn frames_get_rarer_as_more_screens_move_and_come_back_after() {
        let mut now = Instant::now();
        let mut gauge = Gauge::new(2, now);
        for (screens, milliseconds) in [(10, 33), (320, 200), (10_000, 1000), (10, 33)] {
            for _ in 0..10 {
                now += PERIOD;
                gauge.add((WORK * screens).mul_f64(PERIOD.div_duration_f64(gauge.frame)), now);
            }
            assert_eq!((gauge.frame.as_secs_f64() * 1e3).round(), f64::from(milliseconds));
        }
    }

    #[test]
    fn a_screen_rests_only_once_it_has_spent_its_savings() {
        let now = Instant::now();
        let mut allowance = Allowance { paid: now };
        assert_eq!(allowance.spend(SAVING / PARTS, now), Duration::ZERO);
        assert_eq!(allowance.spend(WORK, now), WORK * PARTS);
        assert_eq!(allowance.spend(WORK, now + SAVING), Duration::ZERO);
    }
}
