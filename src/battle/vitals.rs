/// Health, and the shield in front of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Vitals {
    /// The fighter falls at 0.
    pub health: u32,
    /// Absorbs damage first.
    pub shield: u32,
}

/// What a blow really took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wound {
    /// Taken from the shield.
    pub absorbed: u32,
    /// Taken from health.
    pub lost: u32,
}

impl Vitals {
    /// Whether any health is left.
    #[inline]
    pub const fn is_standing(self) -> bool {
        self.health > 0
    }

    /// Health and shield together: the least damage that knocks out.
    #[inline]
    pub const fn total(self) -> u32 {
        self.health.saturating_add(self.shield)
    }

    /// What `damage` would take: the shield absorbs first, and neither goes below 0.
    #[inline]
    pub fn wound(self, damage: u32) -> Wound {
        let absorbed = damage.min(self.shield);
        Wound { absorbed, lost: (damage - absorbed).min(self.health) }
    }

    #[inline]
    pub(super) fn suffer(&mut self, wound: Wound) {
        self.shield -= wound.absorbed;
        self.health -= wound.lost;
    }

    pub(super) const fn can_suffer(self, wound: Wound) -> bool {
        wound.absorbed <= self.shield && wound.lost <= self.health
    }
}

impl Wound {
    /// Shield and health together.
    #[inline]
    pub const fn total(self) -> u32 {
        self.absorbed.saturating_add(self.lost)
    }
}
