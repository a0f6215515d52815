//! The words for the foe's most dangerous reply to the mover of a battle.

use super::duel::{active_name, knockout_chance, member_name};
use crate::battle::duel::{Battle, Forecast};
use crate::game::Threat;

/// What the [`brief`] words for an attack begin with.
pub const LABEL: &str = "Reply: ";

/// The whole of it: `Worst reply: Machamp's mega punch deals 56–104 to Charizard, KO 12%.`
pub fn sentence(battle: &Battle, threat: &Threat) -> String {
    let [own, foe] = [battle.mover(), !battle.mover()].map(|side| active_name(battle, side));
    match threat {
        Threat::Attack { name, target, forecast } => format!(
            "Worst reply: {foe}'s {name} deals {} to {}, {}.",
            forecast.damage,
            member_name(battle, battle.mover(), *target),
            knockout(forecast),
        ),
        Threat::Harmless => format!("No harmful reply: {foe} can use no attack that deals damage."),
        Threat::FoeFalls => format!("No reply: {foe} is sure to fall."),
        Threat::OwnFalls => format!("{own} may fall before {foe} replies."),
        Threat::Unsettled => "The reply depends on who comes in.".to_owned(),
        Threat::ExtraTurn => format!("No reply yet: {own} moves again."),
        Threat::OutOfTurns => "No reply: this is the last turn.".to_owned(),
    }
}

/// The same for half a row. `fit` cuts the attack's name, given the words that stand around it.
pub fn brief(threat: &Threat, fit: impl Fn(&str, &str) -> String) -> String {
    match threat {
        Threat::Attack { name, forecast, .. } => {
            let line =
                |name: &str| format!("{LABEL}{name} {}, {}", forecast.damage, knockout(forecast));
            line(&fit(name, &line("")))
        }
        Threat::Harmless => "No harmful reply".to_owned(),
        Threat::FoeFalls => "No reply: a sure knockout".to_owned(),
        Threat::OwnFalls => "It may fall before the reply".to_owned(),
        Threat::Unsettled => "The reply depends on who comes in".to_owned(),
        Threat::ExtraTurn => "No reply yet: an extra turn".to_owned(),
        Threat::OutOfTurns => "No reply: the last turn".to_owned(),
    }
}

fn knockout(forecast: &Forecast) -> String {
    if forecast.knockout > 0.0 {
        format!("KO {}", knockout_chance(forecast))
    } else {
        "no KO".to_owned()
    }
}
