use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::people::NameFile;
use super::{Fault, PlayerFile};
use crate::ai::{Commander, Strategy};
use crate::battle::skirmish::Who;
use crate::battle::{Dice, DiceSeed};
use crate::content::file::{CreatureFile, SkirmishRulesFile};
use crate::content::{Place, Problems};
use crate::game::SkirmishFight;
use crate::model::limits::{MAX_AMOUNT, MAX_ENEMIES, MAX_TURNS, MAX_WEAPONS};
use crate::model::{SkirmishRules, Span};

/// The players that format 1 knows.
const FIRST_PLAYERS: [&str; 6] =
    ["human", "random", "lowest-health", "lowest-total", "weakest-weapon", "planner"];

/// How a skirmish begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct SkirmishFile {
    player: PlayerFile,
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    commander: Option<PlayerFile>,
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<[NameFile; 2]>,
    #[schemars(range(max = MAX_TURNS))]
    rounds_by_hand: u32,
    rules: SkirmishRulesFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<CreatureFile>,
    start: Start,
}

/// The numbers that were rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Start {
    /// The damage of each of the hero's weapons.
    #[schemars(length(max = MAX_WEAPONS))]
    weapons: Vec<Amount>,
    /// The hero's full health and shield.
    hero: [Amount; 2],
    /// The health with which the hero came in.
    #[schemars(range(min = 1, max = MAX_AMOUNT))]
    health: u32,
    /// Each enemy's health, shield and weapon damage.
    #[schemars(length(max = MAX_ENEMIES))]
    enemies: Vec<[Amount; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Amount(#[schemars(range(max = MAX_AMOUNT))] u32);

impl SkirmishFile {
    pub fn of(fight: &SkirmishFight) -> Self {
        let skirmish = fight.after(0);
        let hero = skirmish.combatant(Who::Hero);
        let enemy = |who| {
            let full = skirmish.combatant(who).full;
            [full.health, full.shield, skirmish.held_weapon(who).new_damage()].map(Amount)
        };
        let start = Start {
            weapons: skirmish
                .inventory()
                .iter()
                .map(|held_weapon| Amount(held_weapon.new_damage()))
                .collect(),
            hero: [hero.full.health, hero.full.shield].map(Amount),
            health: hero.vitals.health,
            enemies: (0..skirmish.enemies()).map(Who::Enemy).map(enemy).collect(),
        };
        Self {
            player: PlayerFile(fight.player.to_string()),
            commander: fight.commander().map(|commander| PlayerFile(commander.to_string())),
            names: NameFile::both(&fight.names),
            rounds_by_hand: fight.rounds_by_hand,
            rules: fight.rules().into(),
            hero: fight.hero.as_ref().map(CreatureFile::from),
            start,
        }
    }

    /// The oldest format that can hold it.
    pub fn format(&self) -> u32 {
        let has_old_players = FIRST_PLAYERS.contains(&&*self.player.0) && self.commander.is_none();
        if has_old_players && self.rules.fits_format_1() { 1 } else { 2 }
    }

    pub fn check(&self, place: &Place, problems: &mut Problems) {
        self.rules.check(&place.field("rules"), problems);
    }

    /// The fight before its first round.
    pub fn start(&self, dice_seed: DiceSeed, place: &Place) -> Result<SkirmishFight, Fault> {
        let player = self.player.player(Strategy::from_name, place.field("player"))?;
        let commander = self.commander.as_ref();
        let commander =
            commander.map(|it| it.player(Commander::from_name, place.field("commander")));
        let rules = SkirmishRules::from(self.rules.clone());
        self.start.check(&rules).map_err(|cause| Fault::at(place.field("start"), cause))?;
        let mut fight = SkirmishFight::rolled_by(rules, player, dice_seed, &mut self.start.dice())
            .map_err(|error| Fault::at(place.field("rules"), error))?
            .wounded(self.start.health)
            .commanded_by(commander.transpose()?);
        fight.names = NameFile::read(self.names.as_ref());
        fight.hero = self.hero.clone().map(Into::into);
        fight.rounds_by_hand = self.rounds_by_hand;
        Ok(fight)
    }
}

impl Start {
    fn check(&self, rules: &SkirmishRules) -> Result<(), &'static str> {
        if self.weapons.len() != rules.inventory.len() || self.enemies.len() != rules.enemies {
            Err("the weapons and enemies are not as many as the rules say")
        } else if self.health > self.hero[0].0 {
            Err("the hero has more than full health")
        } else if self.enemies.iter().any(|[health, ..]| health.0 == 0) {
            Err("an enemy starts with no health")
        } else {
            Ok(())
        }
    }

    /// The numbers in the order in which a new skirmish rolls them.
    fn dice(&self) -> impl Dice {
        let amounts = self.weapons.iter().chain(&self.hero).chain(self.enemies.as_flattened());
        Recorded(amounts.map(|amount| amount.0))
    }
}

/// Dice that repeat what was rolled before.
struct Recorded<I>(I);

impl<I: Iterator<Item = u32>> Dice for Recorded<I> {
    fn roll(&mut self, _: u32) -> u32 {
        0
    }

    fn between(&mut self, span: Span) -> u32 {
        self.0.next().unwrap_or(span.low())
    }
}
