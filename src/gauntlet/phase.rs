use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Phase {
    /// The choice of a first creature.
    Starter,
    /// The choice of a path.
    Map,
    /// The choice of a lead, a duellist or a hero.
    Muster,
    /// The end of the fight that the member `lead` began.
    Fight { lead: usize },
    /// The choice of an offer.
    Spoils,
    /// The choice of the member who gets `offer`, or makes way for it.
    Assign { offer: usize },
    /// The choice of the attack that `member` gives up for `offer`.
    Forget { offer: usize, member: usize },
    /// The choice of the consumable that makes room for `offer`.
    Discard { offer: usize },
    /// A purchase, a sale, a reroll or leaving.
    Shop,
    /// The choice of an answer.
    Event,
    /// The player, who reads what came of it.
    Aftermath,
    /// Nothing: the last boss has fallen.
    Won,
    /// Nothing: a fight was lost or drawn.
    Lost,
}
