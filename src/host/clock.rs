use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::Offset;

/// The time of day. Animations do not read it: they are handed the time that has passed.
#[derive(Clone, Copy)]
pub struct Clock(pub fn() -> SystemTime);

impl Clock {
    pub fn system() -> Self {
        Self(SystemTime::now)
    }

    pub fn now(self) -> SystemTime {
        self.0()
    }

    /// The date in UTC, as the days since 1970-01-01.
    pub fn day(self) -> u32 {
        let since = self.now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        (since.as_secs() / (24 * 60 * 60)) as u32
    }

    /// The date in UTC, such as `2026-12-25`.
    pub fn today(self) -> String {
        Offset::UTC
            .to_datetime(Timestamp::try_from(self.now()).unwrap_or_default())
            .date()
            .to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_date_is_that_of_utc() {
        let clock = Clock(|| SystemTime::UNIX_EPOCH + Duration::from_secs(1_709_251_199));
        assert_eq!((&*clock.today(), clock.day()), ("2024-02-29", 19_782));
    }
}
