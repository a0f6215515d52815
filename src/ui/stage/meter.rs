use ratatui::style::Color;

use crate::ui::Theme;
use crate::ui::widgets::Bar;

/// How long a trail stands still, and how long it then takes to catch up.
const HOLD: f32 = 110.0;
const SLIDE: f32 = 250.0;

/// A number on a bar. A loss leaves a trail that drains away, and a gain fills up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    value: u32,
    from: f32,
    /// The milliseconds since the value changed.
    age: f32,
}

impl Meter {
    pub fn new(value: u32) -> Self {
        Self { value, from: value as f32, age: f32::INFINITY }
    }

    /// Makes for `value`, and lets the time pass that [`Timeline::advance`](super::Timeline::advance) gave.
    pub fn follow(&mut self, value: u32, passed: f32) {
        if value != self.value {
            *self = Self { value, from: self.trail(), age: 0.0 };
        }
        self.age += passed;
    }

    fn trail(self) -> f32 {
        let done = ((self.age - HOLD) / SLIDE).clamp(0.0, 1.0);
        self.from * (1.0 - done) + self.value as f32 * done
    }

    /// The bar, with the last `forecast` of it shaded while it is at rest.
    pub fn bar(self, full: u32, colour: Color, forecast: u32, theme: &Theme) -> Bar {
        let (value, trail) = (self.value as f32, self.trail());
        if trail > value {
            Bar::new(trail, full, colour).shade(trail - value, theme.text)
        } else {
            Bar::new(trail, full, colour).shade(forecast.min(self.value), colour)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_waits_and_then_catches_up() {
        let mut meter = Meter::new(100);
        let trails = [HOLD, SLIDE / 2.0, f32::INFINITY].map(|passed| {
            meter.follow(40, passed);
            meter.trail()
        });
        assert_eq!(trails, [100.0, 70.0, 40.0]);
    }
}
