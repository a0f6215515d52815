use crate::battle::Dice;
use crate::model::limits::{MAX_TEAM, check_count};
use crate::model::{OutOfRange, PerSide};

/// Two random teams, as places in a list of creatures.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    places: [usize; 2 * MAX_TEAM],
    size: usize,
}

impl Deal {
    /// Deals `size` creatures a side from a list of `creatures`, none of them twice.
    /// It rolls until it has enough different ones, so the dice must not be stuck on a number.
    #[inline]
    pub fn new(creatures: usize, size: usize, dice: &mut impl Dice) -> Result<Self, OutOfRange> {
        check_count("the size of a team", size, 1..=MAX_TEAM)?;
        check_count("the number of creatures", creatures, 2 * size..=u32::MAX as usize)?;
        let mut places = [0; 2 * MAX_TEAM];
        let mut dealt = 0;
        while dealt < 2 * size {
            let place = dice.roll(creatures as u32) as usize;
            if !places[..dealt].contains(&place) {
                places[dealt] = place;
                dealt += 1;
            }
        }
        Ok(Self { places, size })
    }

    /// The teams, ready for [`BattleSetup::start`](super::BattleSetup::start).
    #[inline]
    pub fn teams(&self) -> PerSide<&[usize]> {
        let (first, second) = self.places[..2 * self.size].split_at(self.size);
        PerSide::new(first, second)
    }
}
