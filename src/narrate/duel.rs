//! The words of a duel or a team battle.

use super::{Sentence, Tone, blow, plural};
use crate::battle::Outcome;
use crate::battle::duel::{
    Action, Affliction, Battle, Event, Harm, HeldStatus, Holder, Source, Stun,
};
use crate::game::{DuelFight, DuelStep};
use crate::model::limits::MAX_STAGE;
use crate::model::{Attack, EffectKind, Factor, Scope, Side, Stat, Status, StatusId, Type};

/// The sentences of one step, from the battle as it stood before it.
pub fn step(battle: Battle, step: &DuelStep) -> Vec<Sentence> {
    events(battle, &step.events)
}

/// What the leads set off by coming in.
pub fn entrances(fight: &DuelFight) -> Vec<Sentence> {
    let (before, happenings) = fight.opening();
    // A perk's shield has no name, and has never been told.
    let is_named = happenings.iter().any(|event| matches!(event, Event::Acted { .. }));
    if is_named { events(before, &happenings) } else { Vec::new() }
}

fn events(mut battle: Battle, events: &[Event]) -> Vec<Sentence> {
    let told = events.iter().enumerate().map_while(|(place, &happening)| {
        let sentences = event(&battle, &events[..place], happening);
        battle.follow(happening).ok().map(|()| sentences)
    });
    told.flatten().collect()
}

/// The sentences of one event, from the battle as it stood before it and the `earlier` events of
/// its action. Routine events have none.
pub fn event(battle: &Battle, earlier: &[Event], event: Event) -> Vec<Sentence> {
    let name = |side| active_name(battle, side);
    let sentence = match event {
        Event::Attacked { side, attack, .. } => {
            Tone::Action.says(format!("{} used {}.", name(side), attack_name(battle, side, attack)))
        }
        Event::Exhausted { side, attack } => Tone::Miss.says(format!(
            "{} has too little energy for {}.",
            name(side),
            attack_name(battle, side, attack)
        )),
        Event::Passed { side } => {
            Tone::Miss.says(format!("{} has too little energy, and passes.", name(side)))
        }
        Event::Guarded { side } => Tone::Action.says(format!("{} guards.", name(side))),
        Event::Switched { side, slot } if battle.fighter(side).vitals.is_standing() => Tone::Action
            .says(format!("{} makes way for {}.", name(side), member_name(battle, side, slot))),
        Event::Switched { side, slot } => {
            Tone::Action.says(format!("{} steps in.", member_name(battle, side, slot)))
        }
        Event::Missed { .. } => Tone::Miss.says("It missed."),
        Event::Hit { side, factor: Factor::IMMUNE, .. } => {
            Tone::Miss.says(format!("{} is immune.", name(side)))
        }
        Event::Hit { side, wound, factor, critical } => {
            let hit = blow(&name(side), wound, battle.fighter(side).vitals.shield, critical);
            return effectiveness(factor).into_iter().chain([hit]).collect();
        }
        Event::Hurt { side, lost, cause } => {
            let cause = match cause {
                Harm::Recoil => which_recoil(battle, earlier, lost).unwrap_or("recoil".into()),
                Harm::Thorns => "thorns".into(),
                Harm::Effect => {
                    return vec![Tone::Damage.says(format!("{} lost {lost}.", name(side)))];
                }
                Harm::Affliction => affliction_name(battle.fighter(side).affliction).into(),
            };
            Tone::Damage.says(format!("{} lost {lost} to {cause}.", name(side)))
        }
        Event::Healed { side, slot, amount } => {
            Tone::Healing.says(format!("{} healed {amount}.", member_name(battle, side, slot)))
        }
        Event::Shielded { amount, .. } => Tone::Shield.says(format!("Shield +{amount}.")),
        Event::Energised { amount, .. } => Tone::Energy.says(format!("Energy +{amount}.")),
        Event::Drained { side, lost, .. } => {
            Tone::Energy.says(format!("{} is drained of {lost} energy.", name(side)))
        }
        Event::Afflicted { side, affliction: Affliction { turns: 0, .. } } => {
            let cured = affliction_name(battle.fighter(side).affliction);
            Tone::Healing.says(format!("{} is free of {cured}.", name(side)))
        }
        Event::Afflicted { side, affliction } => Tone::Status.says(format!(
            "{} suffers {}: {} a turn for {}.",
            name(side),
            affliction_name(affliction),
            affliction.damage,
            plural(affliction.turns.into(), "turn"),
        )),
        Event::StunChanged { side, stun: Stun::Stunned } => {
            Tone::Status.says(format!("{} is stunned.", name(side)))
        }
        Event::StunChanged { side, stun: Stun::Wary } => {
            Tone::Status.says(format!("{} shakes off the stun.", name(side)))
        }
        Event::Staged { side, stat, change } => {
            let verb = if change > 0 { "rose" } else { "fell" };
            Tone::Status.says(format!(
                "{}'s {} {verb} by {}.",
                name(side),
                stat.name(),
                change.unsigned_abs()
            ))
        }
        Event::Unaffected { side } => Tone::Miss.says(match limit_reached(battle, earlier, side) {
            Some(limit) => format!("{}'s {limit}.", name(side)),
            None => format!("{} is unaffected.", name(side)),
        }),
        Event::Fell { side } => Tone::Knockout.says(format!("{} is knocked out!", name(side))),
        Event::Fatigued => Tone::Status.says("Fatigue sets in: nothing heals or shields any more."),
        Event::Acted { side, slot, source } => {
            let what = battle.source_name(side, slot, source).unwrap_or_default();
            Tone::Status.says(match source {
                Source::Trait(_) => format!("[{}'s {what}]", member_name(battle, side, slot)),
                Source::Status(_) => format!("[{what}]"),
            })
        }
        Event::Spent { side, number } | Event::Disarmed { side, number } => {
            let slot = battle.team(side).active_slot();
            let what = battle.source_name(side, slot, Source::Trait(number)).unwrap_or_default();
            let how = if matches!(event, Event::Spent { .. }) { "used up" } else { "knocked away" };
            Tone::Status.says(format!("{}'s {what} is {how}.", name(side)))
        }
        Event::StatusGained { side, status } | Event::StatusEnded { side, status } => {
            let Some(status) = battle.setup().rules().statuses().get(usize::from(status)) else {
                return Vec::new();
            };
            Tone::Status.says(status_changed(
                &name(side),
                status,
                matches!(event, Event::StatusGained { .. }),
            ))
        }
        Event::Leaving { side } => Tone::Action.says(format!("{} slips away.", name(side))),
        Event::Hurried { side } => Tone::Action.says(format!("{} moves again.", name(side))),
        Event::StunChanged { stun: Stun::Free, .. }
        | Event::StatusWaned { .. }
        | Event::Rested { .. }
        | Event::Handover { .. }
        | Event::Ended { .. } => return Vec::new(),
    };
    vec![sentence]
}

fn status_changed(holder: &str, status: &Status, is_gained: bool) -> String {
    let name = &status.name;
    match (status.scope, is_gained) {
        (Scope::Creature, true) if status.helpful => format!("{holder} gains {name}."),
        (Scope::Creature, true) => format!("{holder} suffers {name}."),
        (Scope::Creature, false) => format!("{holder}'s {name} ends."),
        (Scope::Side, true) => format!("{holder}'s side now has {name}."),
        (Scope::Side, false) => format!("{holder}'s side no longer has {name}."),
        (Scope::Field, true) => format!("The field turns to {name}."),
        (Scope::Field, false) => format!("The {name} ends."),
    }
}

/// Why an effect on `side` came to nothing, if it met a limit: `attack can go no higher`.
pub fn limit_reached(battle: &Battle, earlier: &[Event], side: Side) -> Option<String> {
    let (user, attack, since) = attack_under_way(battle, earlier)?;
    // Each effect before this one has left an event, unless its chance did not come up.
    let done = since.iter().filter(|event| !matches!(event, Event::Acted { .. })).count();
    let mut remaining = attack.effects.iter().skip(done);
    let fighter = battle.fighter(side);
    let stat_at = |stat: Stat, stage, way| {
        (fighter.stage(stat) == stage).then(|| format!("{} can go no {way}", stat.name()))
    };
    let full = |what, now, most| (now >= most).then(|| format!("{what} is already full"));
    match remaining.find(|effect| effect.is_hostile() == (side != user))?.kind {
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
fn which_recoil(battle: &Battle, earlier: &[Event], lost: u32) -> Option<String> {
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

/// Who meets whom, and who begins.
pub fn opening(battle: &Battle) -> Sentence {
    let [first, second] = Side::BOTH.map(|side| active_name(battle, side));
    let mover = active_name(battle, battle.mover());
    Tone::Miss.says(format!("{first} faces {second}. {mover} moves first."))
}

/// A choice of the mover, as a menu, a hint or a review names it.
pub fn action(battle: &Battle, action: Action) -> String {
    let side = battle.mover();
    match action {
        Action::Attack(number) => attack_name(battle, side, number).to_owned(),
        Action::Guard => "guard".to_owned(),
        Action::Switch(slot) if battle.must_replace() => {
            format!("send in {}", member_name(battle, side, slot))
        }
        Action::Switch(slot) => format!("switch to {}", member_name(battle, side, slot)),
        Action::Pass => "pass".to_owned(),
    }
}

/// How the battle ended, such as `Charizard wins in 7 turns.`
pub fn result(fight: &DuelFight, outcome: Outcome) -> String {
    let turns = plural(fight.battle().turns(), "turn");
    match outcome {
        Outcome::Win(side) => {
            let cause = fight.forfeit.map(|it| format!(" {}", super::online::forfeit(fight, it)));
            format!("{} wins in {turns}.{}", side_name(fight, side), cause.unwrap_or_default())
        }
        Outcome::Draw => format!("A draw after {turns}."),
    }
}

/// A side: its creature in a duel, and in a team battle its own name or else its number.
pub fn side_name(fight: &DuelFight, side: Side) -> String {
    match &fight.names[side] {
        _ if !fight.is_team_battle() => active_name(&fight.battle(), side),
        Some(name) if side == Side::Second && fight.names[!side] == fight.names[side] => {
            format!("Rival {name}")
        }
        Some(name) => name.clone(),
        None => format!("Team {}", side.number()),
    }
}

/// A side's active creature.
pub fn active_name(battle: &Battle, side: Side) -> String {
    member_name(battle, side, battle.team(side).active_slot())
}

/// The creature in a slot. When both sides have one of that name, the second is the rival.
fn member_name(battle: &Battle, side: Side, slot: u8) -> String {
    let names = |side| battle.members(side).map(|creature| creature.name.as_str());
    let name = names(side).nth(slot.into()).unwrap_or_default();
    let is_rival = side == Side::Second && names(Side::First).any(|other| other == name);
    if is_rival { format!("Rival {name}") } else { name.to_owned() }
}

/// All that is out of the ordinary about a fighter, its shield aside: `stunned`, `attack +1` and so on.
pub fn conditions(battle: &Battle, side: Side, slot: u8) -> Vec<String> {
    let Some(fighter) = battle.team(side).fighters().get(usize::from(slot)) else {
        return Vec::new();
    };
    let statuses = battle.statuses(Holder::Creature(side, slot)).map(held_status);
    let Affliction { damage, turns, .. } = fighter.affliction;
    let affliction =
        (turns > 0).then(|| format!("{} {damage}×{turns}", affliction_name(fighter.affliction)));
    let staged = Stat::ALL.iter().filter(|&&stat| fighter.stage(stat) != 0);
    let stages = staged.map(|&stat| format!("{} {:+}", stat.name(), fighter.stage(stat)));
    statuses.chain(affliction).chain(stages).collect()
}

/// A status with the turns that it has left, such as `burn 3`.
pub fn held_status(held: HeldStatus) -> String {
    match held.turns {
        _ if held.status.id == StatusId::STUN => "stunned".to_owned(),
        Some(turns) if held.status.turns > Some(1) => format!("{} {turns}", held.status.name),
        Some(_) | None => held.status.name.clone(),
    }
}

/// What damage over time is called, after the type that caused it.
pub fn affliction_name(affliction: Affliction) -> &'static str {
    match affliction.kind {
        Some(Type::Fire) => "burns",
        Some(Type::Poison | Type::Bug) => "poison",
        Some(Type::Ice) => "frostbite",
        Some(Type::Grass) => "spores",
        Some(Type::Ghost | Type::Dark | Type::Psychic) => "a curse",
        _ => "wounds",
    }
}

fn attack_name<'a>(battle: &Battle<'a>, side: Side, number: u8) -> &'a str {
    battle
        .creature(side)
        .attacks
        .get(usize::from(number))
        .map_or("an attack", |attack| &attack.name)
}

fn effectiveness(factor: Factor) -> Option<Sentence> {
    match factor {
        Factor::NEUTRAL => None,
        strong if strong > Factor::NEUTRAL => {
            Some(Tone::Critical.says(format!("A weak spot, ×{factor}!")))
        }
        _ => Some(Tone::Miss.says(format!("Resisted, ×{factor}."))),
    }
}
