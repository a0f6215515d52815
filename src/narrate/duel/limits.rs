//! Which of an attack's effects an event is about, where the event itself does not say.

use crate::battle::duel::{Battle, Event, Harm};
use crate::model::limits::MAX_STAGE;
use crate::model::{Attack, EffectKind, Side, Stat};

/// The attack under way, and its effect on `side` that has just come to nothing.
fn failed<'a>(
    battle: &Battle<'a>,
    earlier: &[Event],
    side: Side,
) -> Option<(&'a Attack, EffectKind)> {
    let (user, attack, since) = attack_under_way(battle, earlier)?;
    // Each effect before this one has left an event, unless its chance did not come up.
    let done = since.iter().filter(|event| !matches!(event, Event::Acted { .. })).count();
    let mut remaining = attack.effects.iter().skip(done);
    Some((attack, remaining.find(|effect| effect.is_hostile() == (side != user))?.kind))
}

/// Whether that effect is a cure that only comes along with others, and so is not worth a word.
pub fn is_spare_cure(battle: &Battle, earlier: &[Event], side: Side) -> bool {
    failed(battle, earlier, side).is_some_and(|(attack, kind)| {
        matches!(kind, EffectKind::Cure { .. }) && attack.effects.len() > 1
    })
}

/// Why an effect on `side` came to nothing, if it met a limit: `attack can go no higher`.
pub fn limit_reached(battle: &Battle, earlier: &[Event], side: Side) -> Option<String> {
    let fighter = battle.fighter(side);
    let stat_at = |stat: Stat, stage, way| {
        (fighter.stage(stat) == stage).then(|| format!("{} can go no {way}", stat.name()))
    };
    let full = |what, now, most| (now >= most).then(|| format!("{what} is already full"));
    match failed(battle, earlier, side)?.1 {
        EffectKind::Raise { stat, .. } => stat_at(stat, MAX_STAGE, "higher"),
        EffectKind::Lower { stat, .. } => stat_at(stat, -MAX_STAGE, "lower"),
        EffectKind::Heal { .. } => {
            full("health", fighter.vitals.health, battle.creature(side).health)
        }
        EffectKind::Shield { .. } => full("shield", fighter.vitals.shield, battle.shield_cap(side)),
        EffectKind::Energise { .. } => full("energy", fighter.energy, battle.creature(side).energy),
        EffectKind::Cure { .. } => Some("statuses need no cure".to_owned()),
        EffectKind::Hurt { .. }
        | EffectKind::Inflict { .. }
        | EffectKind::Gain { .. }
        | EffectKind::Strike { .. }
        | EffectKind::Sweep
        | EffectKind::Reset
        | EffectKind::Disarm
        | EffectKind::Switch
        | EffectKind::Priority
        | EffectKind::Scale { .. }
        | EffectKind::Add { .. }
        | EffectKind::Rule { .. }
        | EffectKind::Resist { .. }
        | EffectKind::Drain { .. }
        | EffectKind::Afflict { .. }
        | EffectKind::Stun
        | EffectKind::Recoil { .. }
        | EffectKind::Leech { .. } => None,
    }
}

/// Tells an attack's recoils apart if it has several, as when a relic adds one to its own.
pub fn which_recoil(battle: &Battle, earlier: &[Event], lost: u32) -> Option<String> {
    let (_, attack, since) = attack_under_way(battle, earlier)?;
    let wound = since
        .iter()
        .find_map(|it| if let Event::Hit { wound, .. } = it { Some(wound) } else { None })?;
    let percent =
        |kind| if let EffectKind::Recoil { percent } = kind { Some(percent) } else { None };
    let recoils: Vec<_> = attack.effects.iter().filter_map(|effect| percent(effect.kind)).collect();
    let told = since.iter().filter(|it| matches!(it, Event::Hurt { cause: Harm::Recoil, .. }));
    // A recoil that is too small to explain this loss is one whose chance did not come up.
    let explains = |percent| u64::from(wound.total()) * u64::from(percent) / 100 + 1 >= lost.into();
    let place = (told.count()..recoils.len()).find(|&place| explains(recoils[place]))?;
    (recoils.len() > 1).then(|| match place {
        0 => format!("the {}% recoil of {}", recoils[0], attack.name),
        _ => format!("the added {}% recoil", recoils[place]),
    })
}

/// Who attacks in this action and with what, and the events since.
fn attack_under_way<'a, 'e>(
    battle: &Battle<'a>,
    earlier: &'e [Event],
) -> Option<(Side, &'a Attack, &'e [Event])> {
    let [Event::Attacked { side, attack, .. }, since @ ..] = earlier else { return None };
    Some((*side, battle.creature(*side).attacks.get(usize::from(*attack))?, since))
}
