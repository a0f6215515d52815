//! What one position has to teach its mover. Every figure in a lesson comes from the rules.

use std::cmp::Reverse;

use crate::battle::duel::{Action, Battle, Forecast};
use crate::game::{Supposing, Threat, on_turn_of, with_member_in};
use crate::model::{Factor, Type};

/// From this chance of a knockout, an attack is too good to pass up, or too dangerous to wait for.
const LIKELY: f64 = 0.5;
/// Energy matters once it cannot pay for the hardest attack this many turns running.
const TURNS_RUNNING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Types,
    Energy,
    Guard,
    Switch,
}

impl Topic {
    pub const COUNT: usize = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The hardest attack that can be paid for hits a weak spot.
    Types { attack: u8, kind: Type, factor: Factor },
    /// The hardest attack costs more than can be kept up.
    Energy { attack: u8, cost: u32, energy: u32, regain: u32 },
    /// A guard gives a shield, and the energy that this attack lacks.
    Guard { attack: u8, verdict: Verdict },
    /// The foe's worst reply hits a weak spot, and the member in `slot` is safer.
    Switch { slot: u8, kind: Type, factor: Factor },
}

/// Whether a guard is worth its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Advised,
    /// An attack at hand may do as well.
    Slow,
    /// The foe's reply is likely to knock out.
    Dangerous,
}

impl Lesson {
    /// The most pressing first.
    pub fn all_in(battle: &Battle) -> Vec<Self> {
        if battle.must_replace() {
            return Vec::new();
        }
        let guard = guard(battle);
        let advice = guard.filter(|it| it.advice().is_some()).or_else(|| types(battle));
        [switch(battle), advice, energy(battle), guard].into_iter().flatten().collect()
    }

    pub const fn topic(self) -> Topic {
        match self {
            Self::Types { .. } => Topic::Types,
            Self::Energy { .. } => Topic::Energy,
            Self::Guard { .. } => Topic::Guard,
            Self::Switch { .. } => Topic::Switch,
        }
    }

    /// The move that it asks for, if it asks.
    pub const fn advice(self) -> Option<Action> {
        match self {
            Self::Types { attack, .. } => Some(Action::Attack(attack)),
            Self::Guard { verdict: Verdict::Advised, .. } => Some(Action::Guard),
            Self::Energy { .. } | Self::Guard { .. } => None,
            Self::Switch { slot, .. } => Some(Action::Switch(slot)),
        }
    }
}

fn forecast(battle: &Battle, attack: u8) -> Option<Forecast> {
    battle.forecast(battle.mover(), attack)
}

/// Of the mover's attacks that `energy` pays for, the one with the most expected damage, and that damage.
fn hardest(battle: &Battle, energy: u32) -> Option<(u8, u64)> {
    let attacks = (0..).zip(&battle.creature(battle.mover()).attacks);
    attacks
        .filter(|&(number, it)| {
            it.difficulty <= energy && battle.check(Action::Attack(number)).is_ok()
        })
        .map(|(number, _)| (number, battle.expected_damage(battle.mover(), number)))
        .min_by_key(|&(_, damage)| Reverse(damage))
}

fn own_energy(battle: &Battle) -> u32 {
    battle.fighter(battle.mover()).energy
}

fn types(battle: &Battle) -> Option<Lesson> {
    let (attack, _) = hardest(battle, own_energy(battle))?;
    let kind = battle.creature(battle.mover()).attacks[usize::from(attack)].kind?;
    let factor = forecast(battle, attack)?.factor;
    (factor > Factor::NEUTRAL).then_some(Lesson::Types { attack, kind, factor })
}

fn energy(battle: &Battle) -> Option<Lesson> {
    let (attack, _) = hardest(battle, u32::MAX)?;
    let (cost, energy) = (forecast(battle, attack)?.cost, own_energy(battle));
    let regain = battle.regain(battle.mover());
    (energy + (TURNS_RUNNING - 1) * regain < TURNS_RUNNING * cost).then_some(Lesson::Energy {
        attack,
        cost,
        energy,
        regain,
    })
}

/// Whether no attack at hand is likely to knock the foe out.
fn can_spare_turn(battle: &Battle) -> bool {
    let mut forecasts = battle.affordable().iter().filter_map(|&it| forecast(battle, it));
    forecasts.all(|forecast| forecast.knockout < LIKELY)
}

/// Told where it brings a harder attack into reach, and advised if that is twice as hard.
fn guard(battle: &Battle) -> Option<Lesson> {
    let (side, mut guarded) = (battle.mover(), *battle);
    guarded.apply(Action::Guard, &mut { Supposing::NO_LUCK }, &mut ()).ok()?;
    let shields = guarded.fighter(side).vitals.shield > battle.fighter(side).vitals.shield;
    let (attack, prize) = hardest(battle, on_turn_of(&guarded, side).fighter(side).energy)?;
    let verdict = match hardest(battle, own_energy(battle)) {
        None => Verdict::Advised,
        Some(_) if reply(battle, Action::Guard).is_some_and(|it| it.knockout >= LIKELY) => {
            Verdict::Dangerous
        }
        Some((_, at_hand)) if can_spare_turn(battle) && prize >= 2 * at_hand => Verdict::Advised,
        Some(_) => Verdict::Slow,
    };
    (shields && forecast(battle, attack)?.shortfall > 0)
        .then_some(Lesson::Guard { attack, verdict })
}

/// Advised where the foe hits a weak spot, to the hardest hitter among the members that would take
/// at most three quarters as much.
fn switch(battle: &Battle) -> Option<Lesson> {
    let side = battle.mover();
    let Threat::Attack { name, forecast: staying, .. } = Threat::to(battle, side) else {
        return None;
    };
    let kind = battle.creature(!side).attacks.iter().find(|attack| attack.name == name)?.kind?;
    let factor = Some(staying.factor).filter(|&factor| factor > Factor::NEUTRAL)?;
    let is_safer = |&slot: &u8| {
        reply(battle, Action::Switch(slot)).is_some_and(|reply| {
            reply.knockout < LIKELY && 4 * reply.damage.high() <= 3 * staying.damage.high()
        })
    };
    let strength = |&slot: &u8| {
        let later = on_turn_of(&with_member_in(battle, side, slot), side);
        hardest(&later, own_energy(&later)).map(|(_, damage)| damage)
    };
    let slot = battle.team(side).bench().filter(is_safer).max_by_key(strength)?;
    can_spare_turn(battle).then_some(Lesson::Switch { slot, kind, factor })
}

/// The foe's most dangerous attack after that move, if it has one.
fn reply(battle: &Battle, action: Action) -> Option<Forecast> {
    if let Threat::Attack { forecast, .. } = Threat::after(battle, action)? {
        Some(forecast)
    } else {
        None
    }
}
