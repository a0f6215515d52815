use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Consequence, Party, Run, Stored};
use crate::battle::duel::Battle;
use crate::content::file::{MAX_BLURB, MAX_NAME};
use crate::model::limits::MAX_EFFECTS;
use crate::model::{self, Effect};

/// Something that is used up, in a fight or on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Consumable {
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// What it does, as the player is told.
    #[schemars(length(max = MAX_BLURB))]
    pub text: String,
    /// The name of its sprite.
    #[schemars(length(max = MAX_NAME))]
    pub icon: String,
    /// What it does in a duel or a battle, if it can be used there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_EFFECTS))]
    pub effects: Vec<Stored<Effect>>,
    /// What it does on the map, if it can be used there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 4))]
    pub on_map: Vec<Consequence>,
}

impl Consumable {
    pub(super) fn for_a_battle(&self) -> Option<model::Consumable> {
        let effects = self.effects.iter().map(|effect| effect.0).collect();
        (!self.effects.is_empty()).then(|| model::Consumable::new(self.name.trim(), effects))
    }
}

impl Party {
    /// A battle numbers only the consumables that can be used in it.
    pub(super) fn drop_used(&mut self, battle: &Battle) {
        let mut numbers = 0..;
        self.consumables.retain(|it| {
            it.effects.is_empty() || !numbers.next().is_some_and(|number| battle.has_used(number))
        });
    }
}

impl Run {
    pub(super) fn use_on_map(&mut self, slot: usize) {
        let consumable = self.progress.party.consumables.remove(slot);
        self.bear(&consumable.on_map, &mut self.stop_dice(u32::MAX));
    }
}
