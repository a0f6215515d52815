//! Each effect in a few words.

use crate::model::{Effect, EffectKind, Quantity, SpecialRule, StatusId};
use crate::narrate::{listed, plural};

/// What happens, in order; or what holds, all at once.
pub fn list(effects: &[Effect]) -> String {
    let words: Vec<_> = effects.iter().map(effect).collect();
    match effects.iter().all(|it| it.kind.is_standing()) {
        true => listed(&words.iter().map(String::as_str).collect::<Vec<_>>()),
        false => words.join(", "),
    }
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
        EffectKind::Lower { stat, stages } if effect.reversed => {
            format!("own {} -{stages}", stat.name())
        }
        EffectKind::Lower { stat, stages } => format!("{foes}{} -{stages}", stat.name()),
        EffectKind::Recoil { percent } if effect.reversed => {
            format!("foe takes {percent}% of the damage back")
        }
        EffectKind::Recoil { percent } => format!("{percent}% recoil"),
        EffectKind::Leech { percent } => format!("{foe}leeches {percent}%"),
        EffectKind::Hurt { percent } => format!("{foe}loses {percent}% health"),
        EffectKind::Strike { percent } => format!("strikes for {percent}%"),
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
            format!("has +{points}{unit} {}", quantity(what))
        }
        EffectKind::Rule { rule } => special_rule(rule).to_owned(),
        EffectKind::Resist { status } => format!("immune to {}", named(status)),
    };
    if effect.chance < 100 { format!("{what} ({}% chance)", effect.chance) } else { what }
}

fn scaled(what: Quantity, percent: u32) -> String {
    let by = match percent {
        0 => "no".to_owned(),
        1..100 => format!("{}% less", 100 - percent),
        _ => format!("{}% more", percent - 100),
    };
    let noun = quantity(what);
    match what {
        Quantity::Damage => format!("deals {by} damage"),
        Quantity::DamageTaken => format!("takes {by} damage"),
        Quantity::Regain => format!("regains {by} energy"),
        Quantity::Healing if percent == 0 => "cannot heal".to_owned(),
        Quantity::Healing => format!("heals {by}"),
        Quantity::Critical if percent == 0 => "lands no critical hits".to_owned(),
        Quantity::GuardShield => format!("gets {by} {noun}"),
        Quantity::Accuracy | Quantity::Critical | Quantity::Speed => format!("has {by} {noun}"),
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
        SpecialRule::Immune => "immune",
        SpecialRule::Endures => "survives a knockout with 1 health",
        SpecialRule::Steadfast => "keeps the foe from lowering its stats",
        SpecialRule::Sheltered => "loses health only to hits",
        SpecialRule::AvoidsTraps => "avoids traps",
        SpecialRule::Pierces => "hits through shields",
        SpecialRule::IgnoresStages => "ignores all stages in hits given or taken",
    }
}
