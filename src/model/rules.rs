use super::limits::{
    MAX_STAGE_STEP, MAX_STATUSES, MAX_TURNS, OutOfRange, PERCENT, check, check_count,
};
use super::{Chart, Consumable, Creature, Mechanic, Status, StatusId};

/// The numbers of a duel or a team battle. The catalogue has the standard ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How far a hit's damage strays from the attack's power, in per cent.
    pub spread: u32,
    /// The energy that the waiting side regains each turn, in per cent of full energy.
    pub regain: u32,
    /// The fight is a draw after this many turns.
    pub turn_limit: u32,
    /// What arena rules add. `None` under classic rules.
    pub arena: Option<ArenaRules>,
}

/// What arena rules add to the classic duel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArenaRules {
    /// The type chart.
    pub chart: Chart,
    /// How many hits in a hundred deal double.
    pub critical: u32,
    /// The shield that a guard gives, in per cent of full health.
    pub guard_shield: u32,
    /// The energy that a guard gives, in per cent of full energy.
    pub guard_energy: u32,
    /// The greatest shield, in per cent of full health.
    pub shield_cap: u32,
    /// What one stage adds to a stat, in per cent.
    pub stage_step: u32,
    /// After this many turns nothing heals or shields, so that no one can stall for a draw.
    pub fatigue_after: u32,
    /// What an attack's damage gains by being of one of its user's types, in per cent.
    pub own_type_bonus: u32,
    /// The most that one hit deals, in per cent of its target's full health, if there is a limit.
    pub blow_cap: Option<u32>,
    /// The statuses that effects can cause, in the order in which they act. An effect that names
    /// any other does nothing.
    pub statuses: Vec<Status>,
}

impl Rules {
    /// `classic` or `arena`.
    pub const fn name(&self) -> &'static str {
        if self.arena.is_some() { "arena" } else { "classic" }
    }

    /// The statuses that there can be; none under classic rules.
    #[inline]
    pub fn statuses(&self) -> &[Status] {
        self.arena.as_ref().map_or(&[], |arena| &arena.statuses)
    }

    /// The status with that id.
    pub fn status(&self, id: StatusId) -> Option<&Status> {
        self.statuses().iter().find(|status| status.id == id)
    }

    /// Drops the statuses that nothing of these creatures leads to, so that a save need not hold them.
    pub(crate) fn keep_statuses_for<'a>(&mut self, creatures: impl Iterator<Item = &'a Creature>) {
        self.keep_statuses_with(creatures, &[]);
    }

    /// As [`keep_statuses_for`](Self::keep_statuses_for), in a battle with these consumables.
    pub(crate) fn keep_statuses_with<'a>(
        &mut self,
        creatures: impl Iterator<Item = &'a Creature>,
        consumables: &[Consumable],
    ) {
        let effects = consumables.iter().flat_map(|it| &it.effects);
        let mut named: Vec<_> = effects.filter_map(|effect| effect.kind.status()).collect();
        named.extend(creatures.flat_map(Creature::statuses));
        let mut kept = Vec::new();
        while let Some(id) = named.pop() {
            if let Some(status) = self.status(id).filter(|_| !kept.contains(&id)) {
                kept.push(id);
                named.extend(status.mechanics.iter().flat_map(Mechanic::statuses));
            }
        }
        if let Some(arena) = &mut self.arena {
            arena.statuses.retain(|status| status.id.is_standard() || kept.contains(&status.id));
        }
    }

    /// Checks every number against [`limits`](super::limits).
    pub fn check(&self) -> Result<(), OutOfRange> {
        check("the spread", self.spread, PERCENT)?;
        check("the regain", self.regain, PERCENT)?;
        check("the turn limit", self.turn_limit, 1..=MAX_TURNS)?;
        let Some(arena) = &self.arena else { return Ok(()) };
        check("the critical chance", arena.critical, PERCENT)?;
        check("a guard's shield", arena.guard_shield, PERCENT)?;
        check("a guard's energy", arena.guard_energy, PERCENT)?;
        check("the shield cap", arena.shield_cap, PERCENT)?;
        check("the stage step", arena.stage_step, 0..=MAX_STAGE_STEP)?;
        check("the bonus for its own type", arena.own_type_bonus, PERCENT)?;
        check("the blow cap", arena.blow_cap.unwrap_or(1), 1..=100)?;
        check_count("the number of statuses", arena.statuses.len(), 0..=MAX_STATUSES)?;
        arena.statuses.iter().try_for_each(Status::check)?;
        check("the turn of fatigue", arena.fatigue_after, 0..=MAX_TURNS)
    }
}
