//! Deals a course from the gauntlet's data and a seed.

use super::course::{LANES, Stock};
use super::data::{ActPlan, FloorPlan, Natives, StagePlan};
use super::party::{resized, strengthened};
use super::{Act, Course, GauntletData, Horde, Kind, Modifier, Stage, Starter, Stored, draw};
use crate::ai::Level;
use crate::battle::{Dice, DiceSeed, Stream};
use crate::content::Catalogue;
use crate::content::file::Word;
use crate::model::{Creature, Weapon};

/// What tells one run from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunSetup {
    pub(super) seed: u64,
    tier: usize,
    pub daily: Option<String>,
}

impl RunSetup {
    /// The run of a seed at a tier, counted from 1.
    pub const fn new(seed: u64, tier: usize) -> Self {
        Self { seed, tier, daily: None }
    }

    /// The run of a date such as `2026-12-25`: the first tier, with the date's digits as its seed.
    pub fn daily(date: &str) -> Self {
        let digits: String = date.chars().filter(char::is_ascii_digit).collect();
        Self { seed: digits.parse().unwrap_or(0), tier: 1, daily: Some(date.to_owned()) }
    }
}

struct Dealer<'a> {
    data: &'a GauntletData,
    dice: Stream,
    smarter: usize,
    /// The natives that have not been met since the pile was last filled.
    unmet: Vec<&'a str>,
}

impl GauntletData {
    pub(super) fn deal(&self, setup: &RunSetup) -> Course {
        let tiers = &self.tiers()[..setup.tier.clamp(1, self.tiers().len())];
        let mut dealer = Dealer {
            data: self,
            dice: DiceSeed::new(setup.seed).deal(),
            smarter: tiers.iter().map(|tier| tier.smarter).sum(),
            unmet: Vec::new(),
        };
        let acts = self
            .acts
            .iter()
            .zip(&self.bosses)
            .map(|(plan, bosses)| dealer.act(plan, bosses))
            .collect();
        let recruit = |creature| resized(&creature, self.start.vitality, 100);
        let starters = self.start.starters.iter().map(|plan| {
            // It keeps its standard ability, which its strength and its relic are matched to.
            let creature = recruit(Self::creature(&plan.creature, |_| 0));
            Starter {
                creature: Stored(strengthened(&creature, plan.strength)),
                relic: self.relic(&plan.relic).clone(),
            }
        });
        let recruits = self.rewards.recruits.iter().map(|name| recruit(dealer.creature(name)));
        let mut skirmish = Catalogue::builtin().skirmish_rules().clone();
        skirmish.inventory = self.start.weapons.iter().map(|weapon| weapon.0.clone()).collect();
        skirmish.roles = Catalogue::builtin().enemy_roles().to_vec();
        let weapons = self.rewards.weapons.iter().map(|weapon| {
            let special =
                Catalogue::builtin().weapon(&weapon.name).ok().and_then(|it| it.special.clone());
            Stored(Weapon { special, ..weapon.0.clone() })
        });
        Course {
            daily: setup.daily.clone(),
            twist: setup.daily.as_ref().map(|_| self.twist(setup.seed).clone()),
            tiers: tiers.iter().map(|tier| tier.modifier.clone()).collect(),
            starters: starters.collect(),
            acts,
            rules: Stored(Catalogue::builtin().arena_rules().clone()),
            skirmish: Stored(skirmish),
            stock: Stock {
                recruits: recruits.map(Stored).collect(),
                attacks: self.rewards.attacks.clone(),
                weapons: weapons.collect(),
                relics: self.relics.clone(),
                consumables: self.rewards.consumables.clone(),
                events: self.events.clone(),
                trade: self.rewards.trade.clone(),
                offers_once: true,
            },
        }
    }

    /// The twist of the daily run with that seed. They come in turn, so no two days in a row share one.
    fn twist(&self, seed: u64) -> &Modifier {
        &self.start.twists[(seed % self.start.twists.len() as u64) as usize]
    }
}

impl<'a> Dealer<'a> {
    fn act(&mut self, plan: &'a ActPlan, bosses: &[StagePlan]) -> Act {
        self.unmet.clear();
        let mut floors: Vec<Vec<Stage>> = Vec::new();
        for FloorPlan { backdrop, stages, stops } in &plan.floors {
            let (mut names, mut stops) = (Vec::from_iter(stages), stops.clone());
            let mut floor = Vec::new();
            while floor.len() < LANES
                && let Some(name) = draw(&mut names, &mut self.dice)
            {
                let stage = self.stage(&plan.stages[name], plan, backdrop);
                floor.push(Stage { stop: draw(&mut stops, &mut self.dice), ..stage });
            }
            floors.push(floor);
        }
        let boss = draw(&mut Vec::from_iter(bosses), &mut self.dice);
        floors.extend(boss.map(|boss| vec![self.stage(boss, plan, "")]));
        for next in 1..floors.len() {
            let lanes = floors[next].len();
            self.link(&mut floors[next - 1], lanes);
        }
        Act { name: plan.name.clone(), floors, quality: plan.quality, camp: plan.camp.clone() }
    }

    fn stage(&mut self, plan: &StagePlan, act: &'a ActPlan, backdrop: &str) -> Stage {
        let mut foes = Vec::from_iter(plan.boss.clone());
        let Natives { count, health, power } = plan.foes.unwrap_or_default();
        for _ in 0..count {
            let native = self.native(act, |name| foes.iter().all(|foe| foe.name != name));
            foes.extend(native.map(|name| Stored(resized(&self.creature(name), health, power))));
        }
        let trick = match plan.kind {
            Kind::Elite => draw(&mut self.data.tricks.iter().collect(), &mut self.dice),
            Kind::Duel | Kind::Battle | Kind::Skirmish | Kind::Camp | Kind::Boss => {
                plan.trick.as_ref()
            }
        };
        Stage {
            kind: plan.kind,
            backdrop: plan.backdrop.as_deref().unwrap_or(backdrop).to_owned(),
            gold: plan.gold,
            stop: None,
            level: plan.level.map(|Word(level)| Word(raised(level, self.smarter))),
            foes,
            horde: plan.horde.clone().map(|mut horde| {
                let roles =
                    (0..horde.enemies).filter_map(|_| draw(&mut horde.roles, &mut self.dice));
                Horde { roles: roles.collect(), ..horde }
            }),
            trick: trick.cloned(),
            prizes: plan.prizes.clone(),
            exits: Vec::new(),
        }
    }

    /// A creature of the roster with either of its abilities.
    fn creature(&mut self, name: &str) -> Creature {
        GauntletData::creature(name, |abilities| self.dice.roll(abilities))
    }

    /// Nobody is met twice until everybody has been met.
    fn native(&mut self, act: &'a ActPlan, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
        if self.unmet.is_empty() {
            self.unmet = act.natives.iter().map(String::as_str).filter(|name| fits(name)).collect();
        }
        draw(&mut self.unmet, &mut self.dice)
    }

    /// Each stage leads straight on and to one neighbour, so that every step is a choice that
    /// also closes a way.
    fn link(&mut self, floor: &mut [Stage], next_lanes: usize) {
        let is_even = floor.len() == next_lanes && next_lanes > 1;
        for (lane, stage) in floor.iter_mut().enumerate() {
            stage.exits = if is_even {
                let upper = lane.saturating_sub(self.dice.roll(2) as usize).min(next_lanes - 2);
                vec![upper, upper + 1]
            } else {
                (0..next_lanes).collect()
            };
        }
    }
}

fn raised(level: Level, steps: usize) -> Level {
    Level::ALL
        .iter()
        .copied()
        .filter(|&other| other >= level)
        .take(steps + 1)
        .last()
        .unwrap_or(level)
}
