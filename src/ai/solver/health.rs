//! One duelist's health as an axis of the table: a few marks, with straight lines between them.

use super::duelist::{Blow, Duelist};

/// The first gap between marks, as a share of the mean gap. Low health needs the finest marks.
const FIRST_GAP: f64 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct HealthAxis {
    /// Ascending, up to full health. Any hit fells a duelist at the first mark, so less is the same.
    pub marks: Vec<u32>,
}

impl HealthAxis {
    /// At most `count` marks, which must be two or more.
    pub fn new(duelist: &Duelist, foe: &Duelist, count: usize) -> Self {
        let weakest = foe.harmful().map(|blow| blow.damage().low()).min();
        let first = weakest.unwrap_or(u32::MAX).clamp(1, duelist.health);
        let length = duelist.health - first;
        let gaps = length.min(count as u32 - 1);
        let mark = |number: u32| {
            let along = f64::from(number) / f64::from(gaps.max(1));
            let share = along * (FIRST_GAP + (1.0 - FIRST_GAP) * along);
            first + number + (f64::from(length - gaps) * share + 0.5) as u32
        };
        Self { marks: (0..=gaps).map(mark).collect() }
    }

    pub fn widest_gap(&self) -> u32 {
        self.marks.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(1)
    }

    /// The marks on either side of `health`, each with its share.
    #[inline]
    pub fn around(&self, health: u32) -> [(usize, f32); 2] {
        match self.marks.partition_point(|&mark| mark < health) {
            0 => [(0, 1.0), (0, 0.0)],
            upper => {
                let (low, high) = (self.marks[upper - 1], self.marks[upper]);
                let share = (health - low) as f32 / (high - low) as f32;
                [(upper, share), (upper - 1, 1.0 - share)]
            }
        }
    }

    /// What a blow does to a duelist with `health`.
    pub fn struck(&self, health: u32, blow: Blow) -> Landing {
        if !blow.is_harmful() {
            return Landing { knockout: 0.0, miss: 1.0, marks: Vec::new() };
        }
        let (damage, hit) = (blow.damage(), f64::from(blow.accuracy) / 100.0);
        let each_roll = hit / f64::from(damage.count());
        let lethal = (damage.high() + 1).saturating_sub(health).min(damage.count());
        let least = health.saturating_sub(damage.high()).max(1);
        let most = health.saturating_sub(damage.low());
        let mut marks: Vec<(usize, f32)> = Vec::new();
        let mut from = least;
        while from <= most {
            // The rolls that land between two marks weigh on them as their mean would.
            let upper = self.marks.partition_point(|&mark| mark < from);
            let to = self.marks[upper].min(most);
            let chance = each_roll * f64::from(to - from + 1);
            let below = upper.checked_sub(1).map_or(0.0, |lower| {
                let (low, high) = (f64::from(self.marks[lower]), f64::from(self.marks[upper]));
                chance * (high - f64::from(from + to) / 2.0) / (high - low)
            });
            match marks.last_mut() {
                Some((_, lower)) => *lower += below as f32,
                None if below > 0.0 => marks.push((upper - 1, below as f32)),
                None => {}
            }
            marks.push((upper, (chance - below) as f32));
            from = to + 1;
        }
        Landing {
            knockout: (each_roll * f64::from(lethal)) as f32,
            miss: (1.0 - hit) as f32,
            marks,
        }
    }
}

/// The chances of where a blow leaves its target. They add up to 1.
#[derive(Clone, Debug)]
pub(super) struct Landing {
    pub knockout: f32,
    pub miss: f32,
    /// Ascending marks, each with the chance of being left there.
    pub marks: Vec<(usize, f32)>,
}
