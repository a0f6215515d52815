use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::people::{NameFile, SideFile};
use super::{Fault, PlayerFile};
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Battle;
use crate::content::file::{CreatureFile, EffectFile, MAX_NAME, MechanicsCheck, RulesFile};
use crate::content::{Place, Problems};
use crate::game::DuelFight;
use crate::model::limits::{MAX_CONSUMABLES, MAX_EFFECTS, MAX_TEAM};
use crate::model::{Consumable, Creature, OutOfRange, PerSide, Side};

/// How a duel or a team battle begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct DuelFile {
    players: [PlayerFile; 2],
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<[NameFile; 2]>,
    rules: RulesFile,
    teams: [TeamFile; 2],
    /// From format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_CONSUMABLES))]
    consumables: Vec<ConsumableFile>,
    start: Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct TeamFile(#[schemars(length(min = 1, max = MAX_TEAM))] Vec<CreatureFile>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Start {
    mover: SideFile,
    /// Each creature's health and energy, by side and slot.
    conditions: [Vec<[u32; 2]>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct ConsumableFile {
    #[schemars(length(min = 1, max = MAX_NAME))]
    name: String,
    #[schemars(length(max = MAX_EFFECTS))]
    effects: Vec<EffectFile>,
}

impl ConsumableFile {
    fn of(Consumable { name, effects }: &Consumable) -> Self {
        Self { name: name.clone(), effects: effects.iter().map(Into::into).collect() }
    }

    fn consumable(&self) -> Consumable {
        Consumable::new(&self.name, self.effects.iter().cloned().map(Into::into).collect())
    }
}

impl DuelFile {
    pub fn of(fight: &DuelFight) -> Self {
        let battle = fight.after(0);
        let fighters = |side| battle.team(side).fighters().iter();
        let teams = Side::BOTH.map(|side| TeamFile(battle.members(side).map(Into::into).collect()));
        let conditions = Side::BOTH.map(|side| {
            fighters(side).map(|fighter| [fighter.vitals.health, fighter.energy]).collect()
        });
        Self {
            players: fight.players.0.map(|player| PlayerFile(player.to_string())),
            names: NameFile::both(&fight.names),
            rules: battle.setup().rules().into(),
            teams,
            consumables: battle.setup().consumables().iter().map(ConsumableFile::of).collect(),
            start: Start { mover: SideFile::of(battle.mover()), conditions },
        }
    }

    /// The oldest format that can hold it.
    pub fn format(&self) -> u32 {
        let mut creatures = self.teams.iter().flat_map(|team| &team.0);
        let is_old = self.rules.fits_format_1() && creatures.all(CreatureFile::fits_format_1);
        if is_old && self.consumables.is_empty() { 1 } else { 2 }
    }

    pub fn check(&self, place: &Place, problems: &mut Problems) {
        let mut check = MechanicsCheck { problems, statuses: None };
        self.rules.check(&place.field("rules"), &mut check);
        for (side, TeamFile(team)) in self.teams.iter().enumerate() {
            for (slot, creature) in team.iter().enumerate() {
                let place = place.field("teams").item(side).item(slot);
                creature.check(&place, &mut check);
                if matches!(self.rules, RulesFile::Classic(_)) {
                    creature.check_for_classic(&place, check.problems);
                }
            }
        }
    }

    /// The fight before its first step.
    pub fn start(&self, dice_seed: DiceSeed, place: &Place) -> Result<DuelFight, Fault> {
        let player = |side: usize| {
            self.players[side].player(Level::from_name, place.field("players").item(side))
        };
        let players = PerSide::new(player(0)?, player(1)?);
        let teams: PerSide<Vec<Creature>> = PerSide(self.teams.clone())
            .map(|TeamFile(team)| team.into_iter().map(Creature::from).collect());
        if teams.0.iter().zip(&self.start.conditions).any(|(team, all)| team.len() != all.len()) {
            let cause = "there must be one condition for each creature";
            return Err(Fault::at(place.field("start").field("conditions"), cause));
        }
        let consumables = self.consumables.iter().map(ConsumableFile::consumable).collect();
        let mut fight =
            DuelFight::stored(self.rules.clone().into(), teams, consumables, players, dice_seed)
                .map_err(|error| Fault::at(place.field("teams"), error))?;
        fight.names = NameFile::read(self.names.as_ref());
        fight
            .arranged(|battle| self.start.arrange(battle))
            .map_err(|error| Fault::at(place.field("start"), error))
    }
}

impl Start {
    fn arrange(&self, battle: &mut Battle) -> Result<(), OutOfRange> {
        battle.set_mover(self.mover.side());
        for (side, conditions) in Side::BOTH.into_iter().zip(&self.conditions) {
            for (slot, &[health, energy]) in (0..).zip(conditions) {
                battle.set_condition(side, slot, health, energy)?;
            }
        }
        Ok(())
    }
}
