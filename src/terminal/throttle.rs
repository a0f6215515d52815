//! When the next frame may go, and how much it may move.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::output::Piece;
use crate::ui::Motion;

/// How much further ahead of the limit on bytes the answers to keys may get than an animation.
const KEY_BURST: Duration = Duration::from_millis(600);

/// A write that takes this long had to wait for the reader.
const WAIT: Duration = Duration::from_millis(8);
/// One that takes this long met a pause, which says nothing of the link's speed.
const PAUSE: Duration = Duration::from_secs(5);
/// A link is judged over at least this long.
const TRIAL: Duration = Duration::from_millis(200);
/// About what a pseudo-terminal holds. After a wait, up to that much is ahead of the next write.
const BUFFERED: usize = 20_000;
/// The share of a slow link that is used. The rest keeps its buffers empty.
const SHARE: f64 = 0.7;
/// How long a link counts as slow, the first time and when it is found slow again. Only filling it
/// can show that it no longer is, and that delays keys for a moment.
const FIRST_VERDICT: Duration = Duration::from_secs(10);
const NEXT_VERDICT: Duration = Duration::from_secs(30);

/// What a driver may use. It asks before every frame, so they can change while it plays.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The least time between frames, other than those that answer input.
    pub frame: Duration,
    pub bytes_per_second: u32,
    /// How far ahead of that an animation may get, so that an attack after a pause keeps its frames.
    pub burst: Duration,
    /// A larger window is drawn at this size.
    pub largest: Size,
}

pub struct Throttle {
    /// When all that was sent is paid for, at the limit's rate.
    paid: Instant,
    burst: Duration,
    /// When all that was sent will have crossed a slow link.
    drained: Instant,
    trial: Option<Trial>,
    slow: Option<SlowLink>,
}

/// What has happened since a write had to wait.
struct Trial {
    since: Instant,
    bytes: usize,
    waits: u32,
    waited: Duration,
}

#[derive(Clone, Copy)]
struct SlowLink {
    bytes_per_second: f64,
    until: Instant,
}

impl Throttle {
    pub fn new(now: Instant) -> Self {
        Self { paid: now, burst: Duration::ZERO, drained: now, trial: None, slow: None }
    }

    /// How long until the limit allows a new frame.
    pub fn frame_in(&self, answers_input: bool, now: Instant) -> Duration {
        let burst = self.burst + if answers_input { KEY_BURST } else { Duration::ZERO };
        self.paid.saturating_duration_since(now + burst).max(self.piece_in(answers_input, now))
    }

    /// How long until the link has room for more.
    pub fn piece_in(&self, answers_input: bool, now: Instant) -> Duration {
        if answers_input { Duration::ZERO } else { self.drained.saturating_duration_since(now) }
    }

    pub fn motion(&self, limits: Limits, window: Size, now: Instant) -> Motion {
        let rate = self.link_rate(now).unwrap_or(f64::MAX).min(limits.bytes_per_second.into());
        // What a second of each kind of movement costs grows with the cells that it covers.
        match rate / f64::from(window.width) / f64::from(window.height) {
            ..14.0 => Motion::Calm,
            ..22.0 => Motion::NoParticles,
            ..40.0 => Motion::StillBackdrop,
            _ => Motion::Full,
        }
    }

    /// Notes that the writer has taken a piece.
    pub fn sent(&mut self, piece: Piece, limits: Limits, now: Instant) {
        let time = |rate: f64| Duration::from_secs_f64(piece.bytes as f64 / rate.max(1.0));
        self.burst = limits.burst;
        self.paid = self.paid.max(piece.offered) + time(limits.bytes_per_second.into());
        if let Some(rate) = self.link_rate(now) {
            // The answers to a held key go out unpaced, but never more than the buffers hold.
            let full = now + Duration::from_secs_f64(BUFFERED as f64 / rate);
            self.drained = (self.drained.max(piece.offered) + time(rate)).min(full);
        }
        let just_ended = |slow: SlowLink| (slow.until..slow.until + FIRST_VERDICT).contains(&now);
        // A fast terminal may pause now and then, but a link that was slow needs less proof.
        let (waits, verdict) =
            if self.slow.is_some_and(just_ended) { (1, NEXT_VERDICT) } else { (2, FIRST_VERDICT) };
        if let Some(rate) = self.measure(piece, waits, now) {
            self.slow = Some(SlowLink { bytes_per_second: rate * SHARE, until: now + verdict });
            self.drained = now + Duration::from_secs_f64(BUFFERED as f64 / rate).min(PAUSE);
        }
    }

    fn link_rate(&self, now: Instant) -> Option<f64> {
        self.slow.filter(|slow| now < slow.until).map(|slow| slow.bytes_per_second)
    }

    /// The link's bytes a second, if `waits` more waits prove it slow. From the end of one wait
    /// to the end of another the buffers are equally full, so the reader took what was written.
    fn measure(&mut self, piece: Piece, waits: u32, now: Instant) -> Option<f64> {
        let took = now - piece.offered;
        let fresh = (took >= WAIT).then_some(Trial {
            since: now,
            bytes: 0,
            waits: 0,
            waited: Duration::ZERO,
        });
        let Some(trial) = self.trial.as_mut().filter(|_| took < PAUSE) else {
            self.trial = fresh;
            return None;
        };
        trial.bytes += piece.bytes;
        trial.waited += took;
        trial.waits += u32::from(took >= WAIT);
        let span = now - trial.since;
        if span >= TRIAL && trial.waited < span / 2 {
            self.trial = fresh;
        } else if span >= TRIAL && trial.waits >= waits && took >= WAIT {
            return self.trial.take().map(|trial| trial.bytes as f64 / span.as_secs_f64());
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::FRAME;

    const WINDOW: Size = Size::new(80, 24);
    const LIMITS: Limits = Limits {
        frame: FRAME,
        bytes_per_second: 140_000,
        burst: Duration::from_millis(400),
        largest: WINDOW,
    };

    /// Sends frames of 2,000 bytes for some seconds of made-up time, through buffers that drain at
    /// `rate`. Gives the bytes sent, and how long the last waits in the buffers.
    fn animate(
        throttle: &mut Throttle,
        now: &mut Instant,
        rate: u32,
        seconds: u64,
    ) -> (usize, Duration) {
        let time = |bytes: usize| Duration::from_secs(bytes as u64) / rate;
        let (end, mut empty, mut sent) = (*now + Duration::from_secs(seconds), *now, 0);
        while *now < end {
            *now += throttle.frame_in(false, *now);
            let piece = Piece { bytes: 2000, offered: *now };
            empty = empty.max(*now) + time(piece.bytes);
            *now += (empty - *now).saturating_sub(time(BUFFERED));
            throttle.sent(piece, LIMITS, *now);
            sent += piece.bytes;
        }
        (sent, empty - *now)
    }

    #[test]
    fn a_fast_link_gets_the_limit_and_all_the_motion() {
        let mut now = Instant::now();
        let mut throttle = Throttle::new(now);
        let (sent, _) = animate(&mut throttle, &mut now, 10_000_000, 10);
        // Ten seconds and the burst, and a frame at either end.
        assert_eq!(sent, 1_400_000 + 56_000 + 2 * 2000);
        assert_eq!(throttle.motion(LIMITS, WINDOW, now), Motion::Full);
        assert_eq!(throttle.frame_in(true, now), Duration::ZERO);
    }

    #[test]
    fn a_slow_link_is_kept_empty_with_less_motion_until_it_recovers() {
        for (rate, motion) in
            [(80_000, Motion::StillBackdrop), (50_000, Motion::NoParticles), (10_000, Motion::Calm)]
        {
            let mut now = Instant::now();
            let mut throttle = Throttle::new(now);
            let (_, lag) = animate(&mut throttle, &mut now, rate, 5);
            assert_eq!(lag, Duration::from_secs(2000) / rate);
            assert_eq!(throttle.motion(LIMITS, WINDOW, now), motion);
            animate(&mut throttle, &mut now, 10_000_000, 10);
            assert_eq!(throttle.motion(LIMITS, WINDOW, now), Motion::Full);
        }
    }

    #[test]
    fn one_long_wait_does_not_make_a_link_slow() {
        let mut now = Instant::now();
        let mut throttle = Throttle::new(now);
        let piece = Piece { bytes: 2000, offered: now };
        now += Duration::from_secs(1);
        throttle.sent(piece, LIMITS, now);
        animate(&mut throttle, &mut now, 10_000_000, 1);
        assert_eq!(throttle.motion(LIMITS, WINDOW, now), Motion::Full);
    }
}
