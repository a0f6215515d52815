//! What abilities, items, statuses and attacks do, in words that follow from their data.

mod conditions;
mod effects;

use self::conditions::{conditions, trigger};
use self::effects::list;
use super::{capitalised, listed, plural};
use crate::model::limits::{HEAVY, LIGHT};
use crate::model::{
    Attack, AttackFact, AttackState, Condition, EffectKind, Mechanic, Scope, SpecialRule, Status,
    Trait, Trigger,
};

/// Such as `Deals 25% more damage. When it hits: loses 6% health.`
pub fn of_trait(named: &Trait) -> String {
    of_mechanics(&named.mechanics)
}

/// What it does, how long it lasts, and who is safe from it.
pub fn of_status(status: &Status) -> String {
    let lasts = match (status.turns.map(|it| plural(it.into(), "turn")), status.ends_on_switch) {
        (Some(turns), _) if status.scope == Scope::Field => format!("{turns}, counting both sides"),
        (Some(turns), true) => format!("{turns}, or until it switches out"),
        (Some(turns), false) => turns,
        (None, true) => "until it switches out".to_owned(),
        (None, false) if status.scope == Scope::Creature => "until cured".to_owned(),
        (None, false) => "until cleared".to_owned(),
    };
    let types: Vec<_> = status.immune.iter().map(|kind| kind.name()).collect();
    let spares = (!types.is_empty()).then(|| format!(" Spares {} types.", listed(&types)));
    format!("{} Lasts {lasts}.{}", of_mechanics(&status.mechanics), spares.unwrap_or_default())
}

pub fn of_mechanics(mechanics: &[Mechanic]) -> String {
    if mechanics.is_empty() {
        return "Does nothing here.".to_owned();
    }
    let sentences = mechanics.iter().map(|it| format!("{}.", capitalised(&clause(it))));
    sentences.chain(weights(mechanics)).collect::<Vec<_>>().join(" ")
}

/// All that an attack does beyond its damage, in a few words; empty if there is nothing.
pub fn effects(attack: &Attack) -> String {
    let own = attack.mechanics.iter().map(|mechanic| {
        if matches!(mechanic.when, Trigger::Always | Trigger::Hits) {
            // A row of a menu is short, and its subject is the attack.
            let what = list(&mechanic.effects).replacen("deals ", "", 1);
            format!("{what}{}", conditions(mechanic, true).replace("the foe", "foe"))
        } else {
            clause(mechanic)
        }
    });
    let plain = Some(list(&attack.effects)).filter(|it| !it.is_empty());
    plain.into_iter().chain(own).collect::<Vec<_>>().join(", ")
}

fn clause(mechanic: &Mechanic) -> String {
    let (once, effects) = (if mechanic.once { "once, " } else { "" }, list(&mechanic.effects));
    match trigger(mechanic) {
        Some(when) => format!("{once}{when}{}: {effects}", conditions(mechanic, false)),
        None => format!("{once}{effects}{}", conditions(mechanic, true)),
    }
}

/// What `light` and `heavy` mean, where the mechanics use those words.
fn weights(mechanics: &[Mechanic]) -> Option<String> {
    let asks = |fact| {
        let mut all = mechanics.iter().flat_map(|it| it.conditions.iter().chain(&it.exceptions));
        all.any(|&it| it == Condition::AttackIs(AttackState::Fact(fact)))
    };
    let bar = EffectKind::Rule { rule: SpecialRule::NoHeavyAttacks };
    let bars = mechanics.iter().flat_map(|it| &it.effects).any(|it| it.kind == bar);
    match (asks(AttackFact::Light), asks(AttackFact::Heavy) || bars) {
        (true, true) => {
            Some(format!("Light attacks cost up to {LIGHT}, heavy ones {HEAVY} or more."))
        }
        (true, false) => Some(format!("Light attacks cost up to {LIGHT}.")),
        (false, true) => Some(format!("Heavy attacks cost {HEAVY} or more.")),
        (false, false) => None,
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
        let attacks = attacks.filter(|attack| !effects(attack).is_empty());
        let lines = (traits.map(|it| format!("{}: {}", it.name, of_trait(it))))
            .chain(statuses.map(|it| format!("{}: {}", it.name, of_status(it))))
            .chain(attacks.map(|it| format!("{}: {}", it.name, effects(it))));
        insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
    }
}
