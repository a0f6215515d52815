/// How many standard deviations hold 95 % of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A measured figure with its 95 % interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure as measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    /// A rate from 0 to 1 with Wilson's interval, which stays sound for few trials and near either end.
    pub fn rate(successes: u64, trials: u64) -> Self {
        Self::share((successes as f64 / trials as f64).min(1.0), trials)
    }

    /// The same for a rate in which some trials count as part of a success.
    pub(super) fn share(value: f64, trials: u64) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let weight = Z * Z / trials as f64;
        let centre = (value + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
        Self {
            value,
            low: (centre - margin).clamp(0.0, value),
            high: (centre + margin).clamp(value, 1.0),
        }
    }

    /// The mean of `count` numbers that are never negative, from their sum and the sum of their squares.
    pub(super) fn mean(count: u64, sum: f64, squares: f64) -> Self {
        let count = count.max(1) as f64;
        let value = sum / count;
        let variance = (squares - sum * value).max(0.0) / (count - 1.0).max(1.0);
        let margin = Z * (variance / count).sqrt();
        Self { value, low: (value - margin).max(0.0), high: value + margin }
    }

    /// Half the width of the interval.
    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(estimate: Estimate) -> String {
        format!("{:.4} {:.4}", estimate.low, estimate.high)
    }

    #[test]
    fn rates_have_the_intervals_of_newcombes_examples() {
        assert_eq!(ends(Estimate::rate(81, 263)), "0.2553 0.3662");
        assert_eq!(ends(Estimate::rate(0, 20)), "0.0000 0.1611");
        assert_eq!(ends(Estimate::rate(29, 29)), "0.8830 1.0000");
        assert_eq!(ends(Estimate::rate(0, 0)), "0.0000 1.0000");
    }

    #[test]
    fn a_mean_has_the_normal_interval() {
        // 2, 4, 6 and 8 have a standard error of 1.2910.
        assert_eq!(ends(Estimate::mean(4, 20.0, 120.0)), "2.4697 7.5303");
        assert_eq!(ends(Estimate::mean(0, 0.0, 0.0)), "0.0000 0.0000");
    }
}
