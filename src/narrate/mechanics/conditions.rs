//! When a mechanic acts, and on what conditions.

use crate::model::{
    AttackFact, AttackState, Condition, EffectKind, Fact, Mechanic, Quantity, SpecialRule, State,
    Trigger,
};

/// Such as `when hit by a Fire attack`. `None` for what holds all the time.
pub fn trigger(mechanic: &Mechanic) -> Option<String> {
    let is_target = matches!(mechanic.when, Trigger::Struck | Trigger::Falls | Trigger::Afflicted);
    let attack = attack_words(&mechanic.conditions, Some(if is_target { "it" } else { "the foe" }));
    let with = |word| attack.as_ref().map(|it| format!(" {word} {it}")).unwrap_or_default();
    Some(match mechanic.when {
        Trigger::Always => return None,
        Trigger::Enters => "on entering".to_owned(),
        Trigger::Leaves => "on leaving".to_owned(),
        Trigger::Hits => format!("when it hits{}", with("with")),
        Trigger::Misses => format!("when it misses{}", with("with")),
        Trigger::KnocksOut => format!("when it knocks a foe out{}", with("with")),
        Trigger::Struck => format!("when hit{}", with("by")),
        Trigger::Immune => {
            format!("when it shrugs off {}", attack.as_deref().unwrap_or("an attack"))
        }
        Trigger::Falls => format!("when knocked out{}", with("by")),
        Trigger::Guards => "when it guards".to_owned(),
        Trigger::Afflicted => format!("when given a harmful status{}", with("by")),
        Trigger::Weakened => format!("when the foe lowers its stats{}", with("with")),
        Trigger::TurnEnds => "after each turn".to_owned(),
        Trigger::Benched => "each turn on the bench".to_owned(),
        Trigger::Expires => "when it runs out".to_owned(),
        Trigger::Ordered => "on an order".to_owned(),
    })
}

/// Such as ` with Fire attacks while below half health`. A [`trigger`] names the attack itself, and
/// then it is not wanted `with_attack`.
pub fn conditions(mechanic: &Mechanic, with_attack: bool) -> String {
    let word = preposition(mechanic);
    let attack = attack_words(&mechanic.conditions, None).filter(|_| with_attack);
    let but_attacks = mechanic.exceptions.iter().filter_map(|it| attack_words(&[*it], None));
    let part = |lead: &str, parts: Vec<String>, joint| {
        if parts.is_empty() { String::new() } else { format!("{lead} {}", parts.join(joint)) }
    };
    [
        part(&format!(" {word}"), Vec::from_iter(attack), ""),
        part("", mechanic.conditions.iter().filter_map(|&it| holding(it)).collect(), " and "),
        part(&format!(", except {word}"), but_attacks.collect(), " or "),
        part(" unless", mechanic.exceptions.iter().filter_map(|&it| state(it)).collect(), " or "),
    ]
    .concat()
}

/// The word between its effects and the attacks that they bear on.
fn preposition(mechanic: &Mechanic) -> &'static str {
    let of_effect = |kind| {
        if let EffectKind::Scale { what, .. } | EffectKind::Add { what, .. } = kind {
            (what == Quantity::DamageTaken).then_some("from")
        } else if let EffectKind::Rule { rule: SpecialRule::Endures } = kind {
            Some("against")
        } else {
            (kind == EffectKind::Rule { rule: SpecialRule::Immune }).then_some("to")
        }
    };
    let usual = if mechanic.when == Trigger::Struck { "by" } else { "with" };
    mechanic.effects.last().and_then(|effect| of_effect(effect.kind)).unwrap_or(usual)
}

/// `heavy Fire attacks`, or `a heavy Fire attack` if there is one `target` that it has come to.
/// `None` if no condition is about the attack.
fn attack_words(conditions: &[Condition], target: Option<&str>) -> Option<String> {
    let (mut words, mut is_wounding) = (Vec::new(), false);
    for condition in conditions {
        let Condition::AttackIs(state) = condition else { continue };
        match state {
            AttackState::Type(kind) => words.push(kind.name()),
            AttackState::Fact(AttackFact::Effective) => words.insert(0, "weak-spot"),
            AttackState::Fact(AttackFact::Wounding) => is_wounding = true,
            AttackState::Fact(
                fact @ (AttackFact::Light
                | AttackFact::Heavy
                | AttackFact::Resisted
                | AttackFact::Critical),
            ) => words.insert(0, fact.name()),
        }
    }
    let is_any = !words.is_empty() || is_wounding;
    words.push("attack");
    let article = if words[0].starts_with(['a', 'E', 'I']) { "an" } else { "a" };
    let (noun, tail) = match target {
        Some(target) => (format!("{article} {}", words.join(" ")), format!("takes {target}")),
        None => (format!("{}s", words.join(" ")), "take their target".to_owned()),
    };
    is_any.then(|| if is_wounding { format!("{noun} that {tail} below half health") } else { noun })
}

/// A condition that has to hold, in the fewest words.
fn holding(condition: Condition) -> Option<String> {
    Some(match condition {
        Condition::Is(State::Under(id)) => format!("under {}", id.as_str()),
        Condition::Is(State::Fact(Fact::Unhurt)) => "at full health".to_owned(),
        Condition::Is(State::Fact(Fact::Wounded)) => "while below half health".to_owned(),
        Condition::Is(State::Fact(Fact::Fresh)) => "on its first turn in".to_owned(),
        Condition::Is(_) | Condition::FoeIs(_) | Condition::AttackIs(_) => {
            format!("if {}", state(condition)?)
        }
    })
}

fn state(condition: Condition) -> Option<String> {
    let (who, state) = match condition {
        Condition::Is(state) => ("it", state),
        Condition::FoeIs(state) => ("the foe", state),
        Condition::AttackIs(_) => return None,
    };
    let how = match state {
        State::Type(kind) => &format!("is {kind}"),
        State::Under(id) => &format!("has {}", id.as_str()),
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
