//! What abilities, items, statuses and attacks do, in words that follow from their data.

use super::plural;
use crate::model::{
    Attack, AttackFact, AttackState, Condition, Effect, EffectKind, Fact, Mechanic, Quantity,
    Scope, SpecialRule, State, Status, StatusId, Trait, Trigger,
};

/// Such as `Deals 25% more damage. When it hits: loses 6% health.`
pub fn of_trait(named: &Trait) -> String {
    of_mechanics(&named.mechanics)
}

/// What it does, how long it lasts, and who is safe from it.
pub fn of_status(status: &Status) -> String {
    let lasts = match (status.turns, status.ends_on_switch) {
        (Some(turns), _) if status.scope == Scope::Field => {
            format!("Lasts {}, both sides' counted.", plural(turns.into(), "turn"))
        }
        (Some(turns), true) => {
            format!("Lasts {}, or until it leaves.", plural(turns.into(), "turn"))
        }
        (Some(turns), false) => format!("Lasts {}.", plural(turns.into(), "turn")),
        (None, true) => "Lasts until it leaves.".to_owned(),
        (None, false) if status.scope == Scope::Creature => "Lasts until it is cured.".to_owned(),
        (None, false) => "Lasts until it is swept away.".to_owned(),
    };
    let types: Vec<_> = status.immune.iter().map(|kind| kind.name()).collect();
    let spares = (!types.is_empty()).then(|| format!("Spares {}.", types.join(", ")));
    let parts = status.mechanics.iter().map(sentence).chain([lasts]).chain(spares);
    parts.collect::<Vec<_>>().join(" ")
}

pub fn of_mechanics(mechanics: &[Mechanic]) -> String {
    if mechanics.is_empty() {
        return "Does nothing.".to_owned();
    }
    mechanics.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// All that an attack does beyond its damage, in a few words; empty if there is nothing.
pub fn effects(attack: &Attack) -> String {
    let own = attack.mechanics.iter().map(|mechanic| match mechanic.when {
        Trigger::Always | Trigger::Hits => {
            format!("{}{}", list(&mechanic.effects), conditions(mechanic, true))
        }
        _ => clause(mechanic),
    });
    attack.effects.iter().map(effect).chain(own).collect::<Vec<_>>().join(", ")
}

fn sentence(mechanic: &Mechanic) -> String {
    let clause = clause(mechanic);
    let (first, rest) = clause.split_at(clause.len().min(1));
    format!("{}{rest}.", first.to_uppercase())
}

fn clause(mechanic: &Mechanic) -> String {
    let once = if mechanic.once { "once, " } else { "" };
    let effects = list(&mechanic.effects);
    let attack = attack_words(&mechanic.conditions);
    let with = |word| attack.as_ref().map(|it| format!(" {word} {it}")).unwrap_or_default();
    let when = match mechanic.when {
        Trigger::Always => return format!("{once}{effects}{}", conditions(mechanic, true)),
        Trigger::Enters => "on entering".to_owned(),
        Trigger::Leaves => "on leaving".to_owned(),
        Trigger::Hits => format!("when it hits{}", with("with")),
        Trigger::Misses => format!("when it misses{}", with("with")),
        Trigger::KnocksOut => format!("when it knocks a foe out{}", with("with")),
        Trigger::Struck => format!("when hit{}", with("by")),
        Trigger::Immune => format!("when immune{}", with("to")),
        Trigger::Falls => format!("when knocked out{}", with("by")),
        Trigger::Guards => "when it guards".to_owned(),
        Trigger::Afflicted => format!("when given a harmful status{}", with("by")),
        Trigger::Weakened => format!("when the foe lowers a stat{}", with("with")),
        Trigger::TurnEnds => "after each turn".to_owned(),
        Trigger::Benched => "each turn on the bench".to_owned(),
        Trigger::Expires => "when it runs out".to_owned(),
    };
    format!("{once}{when}{}: {effects}", conditions(mechanic, false))
}

/// Such as ` with a Fire attack if it is below half health`.
fn conditions(mechanic: &Mechanic, with_attack: bool) -> String {
    let is_defence = mechanic.effects.iter().any(|effect| {
        matches!(
            effect.kind,
            EffectKind::Scale { what: Quantity::DamageTaken, .. }
                | EffectKind::Add { what: Quantity::DamageTaken, .. }
                | EffectKind::Rule { rule: SpecialRule::Immune | SpecialRule::Endures }
        )
    });
    let word = if is_defence || mechanic.when == Trigger::Struck { "against" } else { "with" };
    let attack = attack_words(&mechanic.conditions).filter(|_| with_attack);
    let states =
        |all: &[Condition]| all.iter().filter_map(|&it| state_words(it)).collect::<Vec<_>>();
    let but_attacks = mechanic.exceptions.iter().filter_map(|it| attack_words(&[*it]));
    let part = |lead: &str, parts: Vec<String>, joint| {
        if parts.is_empty() { String::new() } else { format!("{lead} {}", parts.join(joint)) }
    };
    [
        part(&format!(" {word}"), Vec::from_iter(attack), ""),
        part(" if", states(&mechanic.conditions), " and "),
        part(&format!(", except {word}"), but_attacks.collect(), " or "),
        part(" unless", states(&mechanic.exceptions), " or "),
    ]
    .concat()
}

/// Such as `a heavy Fire attack`, if any of the conditions is about the attack.
fn attack_words(conditions: &[Condition]) -> Option<String> {
    let (mut words, mut tail) = (Vec::new(), "");
    for condition in conditions {
        let Condition::AttackIs(state) = condition else { continue };
        match state {
            AttackState::Type(kind) => words.push(kind.name()),
            AttackState::Fact(AttackFact::Effective) => words.insert(0, "weak-spot"),
            AttackState::Fact(AttackFact::Wounding) => tail = " that crosses half health",
            AttackState::Fact(
                fact @ (AttackFact::Light
                | AttackFact::Heavy
                | AttackFact::Resisted
                | AttackFact::Critical),
            ) => words.insert(0, fact.name()),
        }
    }
    let is_any = !words.is_empty() || !tail.is_empty();
    words.push("attack");
    let article = if words[0].starts_with(['a', 'E', 'I']) { "an" } else { "a" };
    is_any.then(|| format!("{article} {}{tail}", words.join(" ")))
}

fn state_words(condition: Condition) -> Option<String> {
    let (who, state) = match condition {
        Condition::Is(state) => ("it", state),
        Condition::FoeIs(state) => ("the foe", state),
        Condition::AttackIs(_) => return None,
    };
    let how = match state {
        State::Type(kind) => &format!("is {kind}"),
        State::Under(id) => &format!("is under {}", id.as_str()),
        State::Fact(Fact::Unhurt) => "is at full health",
        State::Fact(Fact::Wounded) => "is below half health",
        State::Fact(Fact::Tired) => "is below half energy",
        State::Fact(Fact::Shielded) => "has a shield",
        State::Fact(Fact::Ailing) => "has a harmful status",
        State::Fact(Fact::Boosted) => "has a raised stat",
        State::Fact(Fact::Fresh) => "has just come in",
        State::Fact(Fact::Alone) => "is the last of its team",
    };
    Some(format!("{who} {how}"))
}

fn list(effects: &[Effect]) -> String {
    effects.iter().map(effect).collect::<Vec<_>>().join(", ")
}

fn effect(effect: &Effect) -> String {
    let (foe, foes) = if effect.is_hostile() { ("foe ", "foe's ") } else { ("", "") };
    let named = |status: Option<StatusId>| {
        status.map_or("harmful statuses".into(), |it| it.as_str().to_owned())
    };
    let what = match effect.kind {
        EffectKind::Heal { percent } => format!("{foe}heals {percent}%"),
        EffectKind::Shield { percent } => format!("{foe}shields {percent}%"),
        EffectKind::Drain { percent } if effect.reversed => format!("foe drains {percent}% energy"),
        EffectKind::Drain { percent } => format!("drains {percent}% energy"),
        EffectKind::Afflict { percent, turns } => {
            let whom = if effect.reversed { "itself " } else { "" };
            format!("hurts {whom}{percent}% for {}", plural(turns, "turn"))
        }
        EffectKind::Stun => if effect.reversed { "stuns itself" } else { "stuns" }.to_owned(),
        EffectKind::Raise { stat, stages } => format!("{foes}{} +{stages}", stat.name()),
        EffectKind::Lower { stat, stages } => format!("{foes}{} -{stages}", stat.name()),
        EffectKind::Recoil { percent } if effect.reversed => {
            format!("foe takes {percent}% of the damage")
        }
        EffectKind::Recoil { percent } => format!("{percent}% recoil"),
        EffectKind::Leech { percent } => format!("{foe}leeches {percent}%"),
        EffectKind::Hurt { percent } => format!("{foe}loses {percent}% health"),
        EffectKind::Energise { percent } => format!("{foes}energy +{percent}%"),
        EffectKind::Inflict { status } if effect.reversed => format!("suffers {}", status.as_str()),
        EffectKind::Inflict { status } => format!("inflicts {}", status.as_str()),
        EffectKind::Gain { status } if effect.reversed => format!("foe gains {}", status.as_str()),
        EffectKind::Gain { status } => format!("brings {}", status.as_str()),
        EffectKind::Cure { status } => {
            format!("cures {foes}{}", status.map_or("statuses".into(), |it| named(Some(it))))
        }
        EffectKind::Sweep => format!("clears {foes}traps and the field"),
        EffectKind::Reset => format!("resets {foes}raised stats"),
        EffectKind::Disarm => format!("removes {foes}item"),
        EffectKind::Switch => format!("{foe}switches out"),
        EffectKind::Priority => format!("{foe}moves again"),
        EffectKind::Scale { what, percent } => scaled(what, percent),
        EffectKind::Add { what, points } => {
            let unit = if what == Quantity::Speed { "" } else { "%" };
            format!("{} +{points}{unit}", quantity(what))
        }
        EffectKind::Rule { rule } => special_rule(rule).to_owned(),
        EffectKind::Resist { status } => format!("immune to {}", named(status)),
    };
    if effect.chance < 100 { format!("{what} ({}% chance)", effect.chance) } else { what }
}

fn scaled(what: Quantity, percent: u32) -> String {
    let by = format!("{}% {}", percent.abs_diff(100), if percent < 100 { "less" } else { "more" });
    let by = if percent == 0 { "no" } else { &by };
    match what {
        Quantity::Damage => format!("deals {by} damage"),
        Quantity::DamageTaken => format!("takes {by} damage"),
        Quantity::Regain => format!("regains {by} energy"),
        Quantity::Accuracy
        | Quantity::Critical
        | Quantity::Speed
        | Quantity::Healing
        | Quantity::GuardShield => {
            format!("{by} {}", quantity(what))
        }
    }
}

fn quantity(what: Quantity) -> &'static str {
    match what {
        Quantity::Damage | Quantity::Accuracy | Quantity::Speed | Quantity::Healing => what.name(),
        Quantity::DamageTaken => "damage taken",
        Quantity::Critical => "critical chance",
        Quantity::Regain => "energy regained",
        Quantity::GuardShield => "shield from guarding",
    }
}

fn special_rule(rule: SpecialRule) -> &'static str {
    match rule {
        SpecialRule::NoAttacks => "cannot attack",
        SpecialRule::NoHeavyAttacks => "cannot use heavy attacks",
        SpecialRule::NoSwitching => "cannot switch",
        SpecialRule::Immune => "is immune",
        SpecialRule::Endures => "survives a knockout with 1 health",
        SpecialRule::Steadfast => "the foe cannot lower its stats",
        SpecialRule::Sheltered => "loses health only to hits",
        SpecialRule::AvoidsTraps => "avoids traps",
        SpecialRule::Pierces => "hits through shields",
        SpecialRule::IgnoresStages => "stages change no damage dealt or taken",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Catalogue;

    #[test]
    fn every_built_in_mechanic_reads_well() {
        let catalogue = Catalogue::builtin();
        let traits = catalogue.abilities().iter().chain(catalogue.items());
        let statuses = catalogue.arena_rules().statuses().iter();
        let attacks =
            (0..catalogue.creatures().len()).flat_map(|it| &catalogue.options(it).attacks);
        let attacks = attacks.filter(|attack| !attack.mechanics.is_empty());
        let lines = (traits.map(|it| format!("{}: {}", it.name, of_trait(it))))
            .chain(statuses.map(|it| format!("{}: {}", it.name, of_status(it))))
            .chain(attacks.map(|it| format!("{}: {}", it.name, effects(it))));
        insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
    }
}
