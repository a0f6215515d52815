use super::Stream;

/// All the chance in one fight, as separate streams from one seed.
///
/// Each action has streams of its own. A saved fight therefore needs only its seed to go on with
/// the same dice, and what an opponent rolls while it thinks cannot disturb the combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceSeed {
    seed: u64,
    key: u64,
}

// Unrelated odd numbers: their multiples lie far apart, so the streams do not meet.
const BATTLES: u64 = 0xd134_2543_de82_ef95;
const COMBAT: u64 = 0xa076_1d64_78bd_642f;
const CHOICES: u64 = 0xe703_7ed1_a0b4_28db;
const DEAL: u64 = 0x8ebc_6af0_9c88_c6e3;
const OPENING: u64 = 0x5899_65cc_7537_4cc3;
const DECORATION: u64 = 0x1d8e_4e27_c47d_124f;
const COMMAND: u64 = 0x2d35_8dcc_aa6c_78a5;
const COMMANDER: u64 = 0x8bb8_4b93_962e_acc9;

impl DiceSeed {
    /// The fight of that seed.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { seed, key: Stream::new(seed).word() }
    }

    /// Fight `number` of a series, counted from 0. Fight 0 is the seed's own.
    #[inline]
    pub fn nth(seed: u64, number: u64) -> Self {
        Self::new(seed.wrapping_add(number.wrapping_mul(BATTLES)))
    }

    /// The seed that gives this fight through [`DiceSeed::new`].
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// For choosing who fights.
    #[inline]
    pub fn deal(self) -> Stream {
        self.stream(DEAL, 0)
    }

    /// For starting the fight: the coin of a duel, the numbers of a skirmish.
    #[inline]
    pub fn opening(self) -> Stream {
        self.stream(OPENING, 0)
    }

    /// For resolving the action that follows `step` others. No opponent may see it.
    #[inline]
    pub fn combat(self, step: u32) -> Stream {
        self.stream(COMBAT, step)
    }

    /// For the computer's choice of the action that follows `step` others.
    #[inline]
    pub fn choices(self, step: u32) -> Stream {
        self.stream(CHOICES, step)
    }

    /// For resolving the horde's command that follows `rounds` rounds. No opponent may see it.
    pub fn command(self, rounds: u32) -> Stream {
        self.stream(COMMAND, rounds)
    }

    /// For the computer's choice of that command.
    pub fn commander(self, rounds: u32) -> Stream {
        self.stream(COMMANDER, rounds)
    }

    /// For what only changes the look of a step.
    pub(crate) fn decoration(self, step: u32) -> Stream {
        self.stream(DECORATION, step)
    }

    #[inline]
    fn stream(self, purpose: u64, step: u32) -> Stream {
        Stream::new(self.key.wrapping_add(purpose.wrapping_mul(u64::from(step) + 1)))
    }
}
