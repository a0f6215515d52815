use super::reason::ReasonKind;
use super::{Grade, Review};

/// What is worth keeping of a review, about the side that it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// As [`Review::accuracy`].
    pub accuracy: Option<f64>,
    /// The worst first.
    pub slips: Vec<Slip>,
}

/// A choice with a bad grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub step: usize,
    pub grade: Grade,
    /// The win chance that it gave away.
    pub loss: f64,
    pub kind: ReasonKind,
}

impl Findings {
    pub const MOST_SLIPS: usize = 30;

    pub fn of(review: &Review) -> Self {
        let slip = |step: usize| {
            let judged = Some(review.moves[step]).filter(|judged| judged.side == review.side)?;
            Slip::new(step, judged.loss(), review.reasons[step].as_ref()?.kind())
        };
        let mut slips: Vec<_> = (0..review.moves.len()).filter_map(slip).collect();
        slips.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        slips.truncate(Self::MOST_SLIPS);
        Self { accuracy: review.accuracy(review.side), slips }
    }
}

impl Slip {
    /// `None` if the loss is too small for a bad grade.
    pub fn new(step: usize, loss: f64, kind: ReasonKind) -> Option<Self> {
        let grade = Grade::of(loss, true);
        (grade >= Grade::Inaccuracy).then_some(Self { step, grade, loss, kind })
    }
}
