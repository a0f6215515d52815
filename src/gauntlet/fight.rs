//! A stage as a fight, and what a fight leaves behind.

use super::change::Who;
use super::party::{tempered, twice_mean_damage};
use super::story::Win;
use super::{Consumable, Horde, Kind, Phase, Run, RunSetting, Stage, Until, scaled};
use crate::ai::Level;
use crate::battle::{DiceSeed, Impossible, Outcome, skirmish};
use crate::game::{DuelFight, Fight, Occasion, Player, SkirmishFight};
use crate::model::limits::{MAX_ENEMIES, MAX_STATUSES, MAX_TURNS};
use crate::model::{
    Chart, Creature, Factor, OutOfRange, PerSide, Rules, Side, SkirmishTrait, Span, Type, Typing,
};

impl Run {
    /// The creatures that wait at a stage, as they would fight now.
    pub fn foes(&self, stage: &Stage) -> Vec<Creature> {
        let modifiers = self.in_force(Some(stage));
        let foes = stage.foes.iter().enumerate();
        foes.map(|(slot, foe)| modifiers.outfit(foe, Who::of_foe(slot))).collect()
    }

    /// The enemies that wait at a stage, as they would fight now, if it is a skirmish.
    pub fn horde(&self, stage: &Stage) -> Option<Horde> {
        let (horde, modifiers) = (stage.horde.clone()?, self.in_force(Some(stage)));
        let enemies =
            modifiers.adjusted(RunSetting::Enemies, horde.enemies).clamp(1, MAX_ENEMIES as u32);
        let damage =
            horde.damage.map(|end| scaled(end, modifiers.adjusted(RunSetting::EnemyDamage, 100)));
        Some(Horde { enemies, damage, ..horde })
    }

    /// The pattern of roles that is repeated along a horde. It is empty if none has one.
    pub fn roles(&self, horde: &Horde) -> Vec<SkirmishTrait> {
        let known = &self.course.skirmish.roles;
        horde
            .roles
            .iter()
            .filter_map(|name| known.iter().find(|role| role.name == *name))
            .cloned()
            .collect()
    }

    /// A member of the team with the changes that relics make to the whole team.
    pub fn outfitted(&self, member: usize) -> Creature {
        self.in_force(None).outfit(&self.party().team[member].creature, &[Who::Team])
    }

    /// The type chart that holds at a stage.
    pub fn chart(&self, stage: &Stage) -> Chart {
        let mut chart =
            self.course.rules.arena.as_ref().map_or(Chart::NEUTRAL, |arena| arena.chart.clone());
        if self.in_force(Some(stage)).setting(RunSetting::Inversion) % 2 == 1 {
            invert(&mut chart);
        }
        chart
    }

    /// The types with which a creature of a side attacks at a stage: its own, unless a relic or a
    /// trick takes them away.
    pub fn attacking_types(&self, stage: &Stage, side: Side, creature: &Creature) -> Typing {
        let roles: &[Who] = match side {
            Side::First if stage.kind.is_solo() => &[Who::Team, Who::Lead, Who::Alone],
            Side::First => &[Who::Team],
            Side::Second => {
                Who::of_foe(stage.foes.iter().take_while(|it| it.name != creature.name).count())
            }
        };
        if self.in_force(Some(stage)).untypes(roles) { Typing::NONE } else { creature.typing }
    }

    /// Hands the fight under way to whoever plays it, until [`track`](Self::track) gives it back.
    pub fn take_fight(&mut self) -> Option<Fight> {
        self.fight.take_if(|_| matches!(self.progress.phase, Phase::Fight { .. }))
    }

    /// Takes note of how the fight under way now stands.
    pub fn track(&mut self, fight: Fight) {
        if matches!(self.phase(), Phase::Fight { .. }) {
            self.fight = Some(fight);
        }
    }

    /// Moves on from the fight, if it is over. Only a win lets the run go on.
    pub fn settle(&mut self) {
        let (Phase::Fight { lead }, Some(fight)) = (self.phase(), &self.fight) else { return };
        let Some(outcome) = fight.outcome() else { return };
        let (turns, healths) = turns_and_healths(fight);
        self.progress.turns = self.progress.turns.saturating_add(turns);
        if outcome != Outcome::Win(Side::First) {
            self.progress.phase = Phase::Lost;
            return;
        }
        if let Some(fight) = fight.duel() {
            self.progress.party.drop_used(&fight.battle());
        }
        self.carry_over_health(lead, &healths);
        let (is_boss, gold) =
            self.stage().map_or((false, 0), |it| (it.kind == Kind::Boss, self.income(it.gold)));
        let party = &mut self.progress.party;
        party.earn(gold);
        party.passing.retain(|it| it.until == Until::Boss && !is_boss);
        self.offer_prizes();
        self.fight.take_if(|_| self.progress.phase != Phase::Won);
    }

    /// `healths` are those of the members who fought, in the order of the line-up.
    fn carry_over_health(&mut self, lead: usize, healths: &[u32]) {
        let is_boss = self.stage().is_some_and(|stage| stage.kind == Kind::Boss);
        let [mending, revival] = [RunSetting::Mending, RunSetting::Revival]
            .map(|setting| if is_boss { 100 } else { self.setting(setting) });
        let (floor, mut full) = (self.floor(), 0);
        let team = &mut self.progress.party.team;
        for (place, &health) in line_up(lead, team.len()).zip(healths) {
            team[place].health = health;
            full += team[place].creature.health;
        }
        let health: u32 = healths.iter().sum();
        let percent = (health * 100).div_ceil(full.max(1)).min(100);
        self.progress.memory.wins.push(Win { floor, health, percent });
        for member in team {
            member.health = member.healed(if member.health == 0 { revival } else { mending });
        }
    }

    pub(super) fn begin_fight(&mut self, lead: usize) -> Result<(), Impossible> {
        let stage = self.stage().ok_or(Impossible)?;
        self.fight = Some(self.fight_at(stage, lead, self.dice_seed()).map_err(|_| Impossible)?);
        self.progress.phase = Phase::Fight { lead };
        Ok(())
    }

    /// The fight that the team would have at a stage as it is now.
    pub(super) fn fight_at(
        &self,
        stage: &Stage,
        lead: usize,
        dice_seed: DiceSeed,
    ) -> Result<Fight, OutOfRange> {
        match self.horde(stage) {
            Some(horde) => self.skirmish(stage, horde, lead, dice_seed).map(Fight::from),
            None => self.battle(stage, lead, dice_seed).map(Fight::from),
        }
    }

    fn battle(
        &self,
        stage: &Stage,
        lead: usize,
        dice_seed: DiceSeed,
    ) -> Result<DuelFight, OutOfRange> {
        let (team, modifiers) = (&self.party().team, self.in_force(Some(stage)));
        let size = if stage.kind.is_solo() { 1 } else { team.len() };
        let places: Vec<_> = line_up(lead, team.len()).take(size).collect();
        let outfit = |&place: &usize| {
            let roles = [Who::Team, Who::Lead, Who::Alone];
            let count = 1 + usize::from(place == lead) + usize::from(size == 1);
            modifiers.outfit(&team[place].creature, &roles[..count])
        };
        let teams = PerSide::new(places.iter().map(outfit).collect::<Vec<_>>(), self.foes(stage));
        let level = stage.level.map_or(Level::Greedy, |level| level.0);
        let players = PerSide::new(Player::Human, Player::Computer(level));
        let consumables =
            self.party().consumables.iter().filter_map(Consumable::for_a_battle).collect();
        let mut fight =
            DuelFight::carrying(self.rules(stage), teams.clone(), consumables, players, dice_seed)?;
        fight.occasion = Occasion::Run;
        let [energy, foe_energy] = [RunSetting::Weariness, RunSetting::FoeWeariness]
            .map(|weariness| 100_u32.saturating_sub(modifiers.setting(weariness)));
        fight.arranged(|battle| {
            for ((slot, own), &place) in (0..).zip(&teams[Side::First]).zip(&places) {
                let health = team[place].health.min(own.health);
                battle.set_condition(Side::First, slot, health, scaled(own.energy, energy))?;
            }
            (0..).zip(&teams[Side::Second]).try_for_each(|(slot, foe)| {
                battle.set_condition(Side::Second, slot, foe.health, scaled(foe.energy, foe_energy))
            })
        })
    }

    fn rules(&self, stage: &Stage) -> Rules {
        let (mut rules, modifiers) = (self.course.rules.0.clone(), self.in_force(Some(stage)));
        if let Some(arena) = &mut rules.arena {
            arena.fatigue_after = modifiers.setting(RunSetting::Fatigue).min(MAX_TURNS);
            arena.chart = self.chart(stage);
            arena.statuses.extend(modifiers.statuses().cloned());
            arena.statuses.truncate(MAX_STATUSES);
        }
        rules
    }

    fn skirmish(
        &self,
        stage: &Stage,
        horde: Horde,
        lead: usize,
        dice_seed: DiceSeed,
    ) -> Result<SkirmishFight, OutOfRange> {
        let (hero, modifiers) = (&self.party().team[lead], self.in_force(Some(stage)));
        let span = |[low, high]: [u32; 2]| Span::new(low, high);
        let mut rules = self.course.skirmish.0.clone();
        rules.enemies = horde.enemies as usize;
        rules.roles = self.roles(&horde);
        rules.enemy_health = span(horde.health);
        rules.enemy_shield = span(horde.shield);
        rules.enemy_damage = span(horde.damage);
        rules.hero_health = Span::exactly(hero.creature.health);
        rules.hero_shield =
            Span::exactly(scaled(hero.creature.speed, modifiers.setting(RunSetting::HeroShield)));
        let damage = modifiers.adjusted(RunSetting::WeaponDamage, 100);
        rules.inventory = self.party().weapons.iter().map(|it| tempered(it, damage)).collect();
        if modifiers.setting(RunSetting::Grip) > 0 {
            rules.inventory =
                Vec::from_iter(rules.inventory.into_iter().max_by_key(twice_mean_damage));
        }
        let mut fight = SkirmishFight::new(rules, Player::Human, dice_seed)?.wounded(hero.health);
        fight.occasion = Occasion::Run;
        fight.hero = Some(hero.creature.0.clone());
        Ok(fight)
    }
}

/// The places of a team's members, with the lead first.
fn line_up(lead: usize, size: usize) -> impl Iterator<Item = usize> {
    [lead].into_iter().chain((0..size).filter(move |&place| place != lead))
}

/// The length of a fight, and the health of each of the player's creatures in it.
fn turns_and_healths(fight: &Fight) -> (u32, Vec<u32>) {
    match fight {
        Fight::Duel(fight) => {
            let battle = fight.battle();
            let fighters = battle.team(Side::First).fighters().iter();
            (battle.turns(), fighters.map(|fighter| fighter.vitals.health).collect())
        }
        Fight::Skirmish(fight) => {
            let hero = fight.skirmish().combatant(skirmish::Who::Hero);
            (fight.skirmish().rounds(), vec![hero.vitals.health])
        }
    }
}

fn invert(chart: &mut Chart) {
    for attacker in Type::ALL {
        for defender in Type::ALL {
            let opposite = match chart.cell(attacker, defender) {
                Factor::NEUTRAL => Factor::NEUTRAL,
                Factor::DOUBLE => Factor::HALF,
                _ => Factor::DOUBLE,
            };
            chart.set(attacker, defender, opposite);
        }
    }
}
