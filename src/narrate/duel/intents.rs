//! What a creature's statuses announce, and when it will come.

use super::active_name;
use crate::battle::duel::{Battle, HeldStatus, Holder};
use crate::model::{EffectKind, Quantity, Rules, Side, SpecialRule, Status, Trigger};

/// A sentence for each intent of a side's active creature, the soonest first and the lasting last.
pub fn intents(battle: &Battle, side: Side) -> Vec<String> {
    if battle.outcome().is_some() || !battle.fighter(side).vitals.is_standing() {
        return Vec::new();
    }
    let holders = [Holder::Creature(side, battle.team(side).active_slot()), Holder::Side(side)];
    let mut held: Vec<_> = holders.into_iter().flat_map(|it| battle.statuses(it)).collect();
    held.sort_by_key(|it| it.turns.unwrap_or(u8::MAX));
    let (who, rules) = (active_name(battle, side), battle.setup().rules());
    let sentence = |held: HeldStatus| {
        let what = held.status.intent.as_ref()?;
        Some(format!("{}{who} {what}.", when(held, rules)))
    };
    held.into_iter().filter_map(sentence).collect()
}

/// A status runs out at the end of its holder's last turn under it.
fn when(HeldStatus { status, turns, .. }: HeldStatus, rules: &Rules) -> String {
    match turns {
        None => String::new(),
        Some(_) if is_for_next_attack(status) => "Next turn, ".to_owned(),
        Some(turns) if leads_to_attack(status, rules) => format!("In {} turns, ", turns + 1),
        Some(1) => "After its next turn, ".to_owned(),
        Some(turns) => format!("In {turns} turns, "),
    }
}

/// Whether it lasts one turn, and changes its holder's attack in that turn.
fn is_for_next_attack(status: &Status) -> bool {
    use Quantity::{Accuracy, Critical, Damage};
    use SpecialRule::{IgnoresStages, NoAttacks, NoHeavyAttacks, Pierces};
    let shapes_attacks = |kind| {
        matches!(
            kind,
            EffectKind::Scale { what: Damage | Accuracy | Critical, .. }
                | EffectKind::Add { what: Damage | Accuracy | Critical, .. }
                | EffectKind::Rule { rule: Pierces | IgnoresStages | NoAttacks | NoHeavyAttacks }
        )
    };
    status.turns == Some(1)
        && status.mechanics.iter().any(|it| {
            matches!(it.when, Trigger::Hits | Trigger::Misses | Trigger::KnocksOut)
                || it.effects.iter().any(|effect| shapes_attacks(effect.kind))
        })
}

/// Whether it only counts down to a status for the next attack, which announces the same.
fn leads_to_attack(status: &Status, rules: &Rules) -> bool {
    let expiries = status.mechanics.iter().filter(|it| it.when == Trigger::Expires);
    let mut next =
        expiries.flat_map(|it| &it.effects).filter_map(|it| rules.status(it.kind.status()?));
    next.any(|next| next.intent == status.intent && is_for_next_attack(next))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::duel::Action;
    use crate::model::{Look, Scope};
    use crate::testing::sparring::{creature, fight, holding, id, on, scale, status};

    /// Before each of Ash's turns: what Dill announces, and what Ash then loses to its jab.
    fn course(statuses: Vec<Status>, turns: usize) -> Vec<String> {
        let start = on(Trigger::Enters, EffectKind::Gain { status: id("fuse") });
        let dill = holding(creature("Dill"), "Wick", vec![start]);
        let mut fight = fight(vec![creature("Ash")], vec![dill], statuses);
        let health = |battle: Battle| battle.fighter(Side::First).vitals.health;
        let turn = |_| {
            let (said, before) = (intents(&fight.battle(), Side::Second), health(fight.battle()));
            (0..2).for_each(|_| _ = fight.play(Action::Attack(0)).unwrap());
            format!("{} -{}", said.concat(), before - health(fight.battle()))
        };
        (0..turns).map(turn).collect()
    }

    fn announcing(name: &str, turns: Option<u8>, mechanic: crate::model::Mechanic) -> Status {
        let status = status(name, Scope::Creature, Look::Glow, vec![mechanic]);
        Status { turns, intent: Some("erupts".into()), ..status }
    }

    #[test]
    fn an_intent_comes_true_in_the_turn_that_it_names() {
        let blast = on(Trigger::Expires, EffectKind::Hurt { percent: 25 });
        assert_eq!(
            course(vec![announcing("fuse", Some(2), blast)], 3),
            ["In 2 turns, Dill erupts. -20", "After its next turn, Dill erupts. -70", " -20"]
        );
        let lit = on(Trigger::Expires, EffectKind::Gain { status: id("lit") });
        let triple = || scale(Quantity::Damage, 300);
        assert_eq!(
            course(vec![announcing("fuse", Some(2), lit), announcing("lit", Some(1), triple())], 4),
            [
                "In 3 turns, Dill erupts. -20",
                "In 2 turns, Dill erupts. -20",
                "Next turn, Dill erupts. -60",
                " -20"
            ]
        );
        assert_eq!(course(vec![announcing("fuse", None, triple())], 1), ["Dill erupts. -60"]);
    }
}
