use std::collections::VecDeque;
use std::time::Duration;

use super::cue::{Cue, Effect};
use crate::ui::Context;

/// One action's events (`E`), and the effects on its fighters (`W`), laid out in time.
///
/// It is written in order with [`event`](Self::event), [`cue`](Self::cue) and
/// [`wait`](Self::wait), in milliseconds at normal speed, and then [`start`](Self::start)ed.
#[derive(Clone, Debug)]
pub struct Timeline<E, W> {
    events: VecDeque<(f32, E)>,
    cues: Vec<Cue<W>>,
    /// Where the next event or cue is written.
    cursor: f32,
    now: f32,
    end: f32,
    /// How long the whole takes on the clock.
    duration: Duration,
}

impl<E, W> Default for Timeline<E, W> {
    fn default() -> Self {
        let (events, cues, duration) = Default::default();
        Self { events, cues, cursor: 0.0, now: 0.0, end: 0.0, duration }
    }
}

impl<E, W: Copy> Timeline<E, W> {
    pub fn event(&mut self, event: E) {
        self.events.push_back((self.cursor, event));
    }

    pub fn cue(&mut self, on: W, effect: Effect<W>) {
        self.end = self.end.max(self.cursor + effect.length());
        self.cues.push(Cue { on, effect, start: self.cursor });
    }

    /// What is written next happens that much later.
    pub fn wait(&mut self, milliseconds: f32) {
        self.cursor += milliseconds;
        self.end = self.end.max(self.cursor);
    }

    /// What is written next happens when all else is over.
    pub fn wait_for_all(&mut self) {
        self.cursor = self.end;
    }

    /// Plays at the speed in the settings, or faster if it has to end `within` some time.
    pub fn start(&mut self, cx: &Context, within: Option<Duration>) {
        let natural = cx.settings.animation.scale(Duration::from_secs_f32(self.end / 1000.0));
        self.duration = within.map_or(natural, |limit| natural.min(limit));
    }

    pub fn is_playing(&self) -> bool {
        self.now < self.end || !self.events.is_empty()
    }

    /// Moves on; `Duration::MAX` skips to the end. Returns the time to give each
    /// [`Meter`](super::Meter), which is endless once all is over, so that they come to rest too.
    pub fn advance(&mut self, elapsed: Duration) -> f32 {
        let share =
            if elapsed < self.duration { elapsed.div_duration_f32(self.duration) } else { 1.0 };
        let passed = share * self.end;
        self.now = (self.now + passed).min(self.end);
        if self.now < self.end { passed } else { f32::INFINITY }
    }

    /// The next event whose time has come.
    pub fn due(&mut self) -> Option<E> {
        self.events.front().filter(|&&(time, _)| time <= self.now)?;
        self.events.pop_front().map(|(_, event)| event)
    }

    /// The effects under way, each with its fighter and its progress from 0 to 1.
    pub fn playing(&self) -> impl Iterator<Item = (W, &Effect<W>, f32)> + Clone {
        let started = self.cues.iter().filter(|_| self.now < self.end);
        started
            .map(|cue| (cue.on, &cue.effect, (self.now - cue.start) / cue.effect.length()))
            .filter(|(.., progress)| (0.0..1.0).contains(progress))
    }

    /// How far the last such effect on anyone has come: 0 before it starts, and 1 if there is none.
    pub fn progress_of(&self, wanted: impl Fn(W, &Effect<W>) -> bool) -> f32 {
        let cue = self.cues.iter().rfind(|cue| wanted(cue.on, &cue.effect));
        cue.map_or(1.0, |cue| ((self.now - cue.start) / cue.effect.length()).clamp(0.0, 1.0))
    }

    /// Whether a fighter's knockout has still to begin or to end, so that it must still be drawn.
    pub fn is_falling(&self, who: W) -> bool
    where
        W: PartialEq,
    {
        let unfinished = |cue: &Cue<W>| self.now < cue.start + cue.effect.length();
        self.cues
            .iter()
            .any(|cue| cue.on == who && cue.effect == Effect::Knockout && unfinished(cue))
    }
}
