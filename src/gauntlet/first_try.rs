//! What sets a first try at a server's daily run apart from any other run of that day.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::MOST;
use super::{Phase, Run};

/// The day's seed is public, so anyone could rehearse its dice. A try that counts has its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FirstTry {
    /// Tells it from another that the account has begun at the same time.
    pub id: u32,
    /// How often it has been saved. A copy that is behind the board has been played on elsewhere.
    pub saves: u32,
    /// Two for each floor: one for its fight, and one for what follows. A fight shows its seed when
    /// it ends, and that must give no later roll away.
    #[schemars(length(max = 2 * MOST))]
    secrets: Vec<u64>,
}

impl Run {
    /// The same new run as a first try, with dice that come from `random`.
    #[must_use]
    pub fn into_first_try(mut self, mut random: impl FnMut() -> u64) -> Self {
        let secrets = (0..2 * self.course.floors().count()).map(|_| random()).collect();
        self.progress.first_try = Some(FirstTry { id: random() as u32, saves: 0, secrets });
        self
    }

    pub fn first_try(&self) -> Option<&FirstTry> {
        self.progress.first_try.as_ref()
    }

    /// Notes in a first try how often it has been saved.
    pub fn set_saves(&mut self, saves: u32) {
        if let Some(first_try) = &mut self.progress.first_try {
            first_try.saves = saves;
        }
    }

    /// What is mixed into the seed for the dice at hand. It is 0 in any other run.
    pub(super) fn secret(&self) -> u64 {
        let floor = self.route().len().saturating_sub(1);
        let place = 2 * floor + usize::from(self.phase() != Phase::Muster);
        self.first_try().and_then(|it| it.secrets.get(place)).copied().unwrap_or(0)
    }
}
