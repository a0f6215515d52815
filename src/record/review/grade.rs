/// A loss that would show as 0.0 points is none.
pub(super) const NOTHING: f64 = 0.0005;

/// How good a choice was, by the win chance that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Nothing was better.
    Best,
    /// Nearly the best, or within the noise of an estimate.
    Good,
    /// A small loss.
    Inaccuracy,
    /// A clear loss.
    Mistake,
    /// A loss that can decide a fight.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// `is_real` says that the loss is more than noise.
    pub(super) fn of(loss: f64, is_real: bool) -> Self {
        let worst = if is_real { Self::Blunder } else { Self::Good };
        let reached = Self::ALL.into_iter().rfind(|grade| loss > grade.threshold());
        reached.unwrap_or(Self::Best).min(worst)
    }

    /// The loss above which a choice has this grade or a worse one.
    pub const fn threshold(self) -> f64 {
        match self {
            Self::Best => 0.0,
            Self::Good => NOTHING,
            Self::Inaccuracy => 0.03,
            Self::Mistake => 0.08,
            Self::Blunder => 0.18,
        }
    }

    /// Its name on the screen and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_follow_the_loss_and_noise_is_never_a_mistake() {
        let losses = [-0.1, 0.02, 0.05, 0.1, 0.5];
        assert_eq!(losses.map(|loss| Grade::of(loss, true)), Grade::ALL);
        assert_eq!(Grade::of(0.5, false), Grade::Good);
    }
}
