//! Words for numbers and effects.

use crate::model::{Attack, Effect, EffectKind};
use crate::text::plural;

/// A chance from 0 to 1 in whole per cent. Only what is certain reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// A win chance, such as `63%`. An estimate is marked, as `~63%`, and never claims to be certain.
pub fn win_chance(chance: f64, is_estimate: bool) -> String {
    if is_estimate { format!("~{}", percent(chance.clamp(0.01, 0.99))) } else { percent(chance) }
}

/// What an effect does, in a few words.
fn effect(effect: &Effect) -> String {
    let what = match effect.kind {
        EffectKind::Heal { percent } => format!("heals {percent}%"),
        EffectKind::Shield { percent } => format!("shields {percent}%"),
        EffectKind::Drain { percent } => format!("drains {percent}% energy"),
        EffectKind::Afflict { percent, turns } => {
            format!("hurts {percent}% for {}", plural(turns, "turn"))
        }
        EffectKind::Stun => "stuns".to_owned(),
        EffectKind::Raise { stat, stages } => format!("{} +{stages}", stat.name()),
        EffectKind::Lower { stat, stages } => format!("foe's {} -{stages}", stat.name()),
        EffectKind::Recoil { percent } => format!("{percent}% recoil"),
        EffectKind::Leech { percent } => format!("leeches {percent}%"),
    };
    if effect.chance < 100 { format!("{what} ({}% chance)", effect.chance) } else { what }
}

/// All the effects of an attack; empty if it has none.
pub fn effects(attack: &Attack) -> String {
    attack.effects.iter().map(effect).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_reads_as_certain() {
        let chances = [0.0, 0.004, 0.714, 0.996, 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "71%", ">99%", "100%"]);
        assert_eq!(chances.map(|it| win_chance(it, true)), ["~1%", "~1%", "~71%", "~99%", "~99%"]);
    }
}
