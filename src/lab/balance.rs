//! How each creature, attack, ability and item fares in random teams, and how those battles go.

use std::ops::{AddAssign, RangeInclusive};

use super::builds::{Sparring, Teams};
use super::pace::Pace;
use super::tally::add_each;
use super::{Error, Estimate, Experiment};
use crate::ai::Level;
use crate::battle::duel::Action;
use crate::battle::{DiceSeed, Outcome};
use crate::content::{Build, Catalogue};
use crate::game::{DuelFight, Player};
use crate::model::{PerSide, Side};

/// The win rates of a fair creature, ability or item.
pub const FAIR: RangeInclusive<f64> = 0.45..=0.55;
/// The least share of its owner's attacks that a useful attack has.
pub const LEAST_USE: f64 = 0.03;

/// Battles between dealt teams with random choices.
#[derive(Clone, Debug)]
pub struct Balance(Sparring);

/// Each list is in the catalogue's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    creatures: Vec<CreatureTally>,
    abilities: Vec<WinTally>,
    items: Vec<WinTally>,
    pub pace: Pace,
}

/// How the teams that had something fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinTally {
    pub battles: u64,
    pub wins: u64,
    pub draws: u64,
}

/// What one creature did in the battles into which it was dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CreatureTally {
    pub results: WinTally,
    attacks: Vec<AttackTally>,
}

/// What became of one attack in the battles in which its owner knew it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackTally {
    pub results: WinTally,
    pub uses: u64,
    /// All the attacks that its owner made.
    of_all: u64,
}

/// What a win rate says of whatever has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    Weak,
    Fair,
    Strong,
}

impl Balance {
    pub fn new(catalogue: &Catalogue, size: usize, level: Level) -> Result<Self, Error> {
        let sparring = Sparring { catalogue: catalogue.clone(), size, level };
        sparring.deal(DiceSeed::new(0))?;
        Ok(Self(sparring))
    }

    pub fn teams(&self, dice_seed: DiceSeed) -> Result<Teams, Error> {
        self.0.deal(dice_seed)
    }

    /// The battle of that seed, to watch.
    pub fn fight(&self, dice_seed: DiceSeed) -> Result<DuelFight, Error> {
        let (teams, rules) = (self.teams(dice_seed)?, self.0.catalogue.arena_rules().clone());
        let teams = self.0.fielded(PerSide::from_fn(|side| &teams[side][..]));
        Ok(DuelFight::new(rules, teams, PerSide([Player::Computer(self.0.level); 2]), dice_seed)?)
    }

    fn play_one(&self, dice_seed: DiceSeed, findings: &mut Findings) -> Result<(), Error> {
        let teams = self.teams(dice_seed)?;
        let setup = self.0.set_up(PerSide::from_fn(|side| &teams[side][..]))?;
        let mut uses = PerSide::from_fn(|side| {
            Vec::from_iter(teams[side].iter().map(|it| vec![0; it.attacks.len()]))
        });
        let (pace, mut unhurt_target) = (&mut findings.pace, None);
        let (outcome, end) = self.0.play(&setup, dice_seed, &mut |battle, action| {
            let side = battle.mover();
            pace.count_action(battle, action, &mut unhurt_target);
            if let Action::Attack(number) = action {
                uses[side][usize::from(battle.team(side).active_slot())][usize::from(number)] += 1;
            }
        })?;
        pace.count_end(&end, unhurt_target);
        for side in Side::BOTH {
            for (build, uses) in teams[side].iter().zip(&uses[side]) {
                findings.count(&self.0.catalogue, build, uses, WinTally::of(outcome, side));
            }
        }
        Ok(())
    }
}

impl Experiment for Balance {
    type Findings = Findings;

    fn play(&self, mut dice_seeds: impl Iterator<Item = DiceSeed>) -> Result<Findings, Error> {
        let mut findings = Findings::default();
        dice_seeds.try_for_each(|dice_seed| self.play_one(dice_seed, &mut findings))?;
        Ok(findings)
    }
}

impl Findings {
    pub fn creature(&self, place: usize) -> CreatureTally {
        self.creatures.get(place).cloned().unwrap_or_default()
    }

    pub fn ability(&self, place: usize) -> WinTally {
        self.abilities.get(place).copied().unwrap_or_default()
    }

    pub fn item(&self, place: usize) -> WinTally {
        self.items.get(place).copied().unwrap_or_default()
    }

    /// The places of the catalogue's `creatures`, from the highest win rate down.
    pub fn ranking(&self, creatures: usize) -> Vec<usize> {
        let rates: Vec<_> =
            (0..creatures).map(|it| self.creature(it).results.win_rate().value).collect();
        let mut ranking: Vec<_> = (0..creatures).collect();
        ranking.sort_by(|&one, &other| rates[other].total_cmp(&rates[one]));
        ranking
    }

    /// `uses` is how often it made each of its attacks.
    fn count(&mut self, catalogue: &Catalogue, build: &Build, uses: &[u64], results: WinTally) {
        let creature = grown(&mut self.creatures, build.creature);
        creature.results += &results;
        let of_all = uses.iter().sum();
        for (&place, &uses) in build.attacks.iter().zip(uses) {
            *grown(&mut creature.attacks, place) += &AttackTally { results, uses, of_all };
        }
        let ability = build.ability.map(|it| &catalogue.options(build.creature).abilities[it].name);
        if let Some(place) = catalogue.abilities().iter().position(|it| Some(&it.name) == ability) {
            *grown(&mut self.abilities, place) += &results;
        }
        if let Some(place) = build.item {
            *grown(&mut self.items, place) += &results;
        }
    }
}

fn grown<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    list.resize_with(list.len().max(place + 1), T::default);
    &mut list[place]
}

impl CreatureTally {
    /// That of the attack at that place of its options.
    pub fn attack(&self, place: usize) -> AttackTally {
        self.attacks.get(place).copied().unwrap_or_default()
    }
}

impl AttackTally {
    /// Its share of its owner's attacks.
    pub fn use_rate(&self) -> f64 {
        Estimate::rate(self.uses, self.of_all).value
    }

    /// Whether its owner has attacked, and seldom with it.
    pub fn is_neglected(&self) -> bool {
        self.of_all > 0 && self.use_rate() < LEAST_USE
    }
}

impl WinTally {
    fn of(outcome: Outcome, side: Side) -> Self {
        let winner = outcome.winner();
        Self { battles: 1, wins: (winner == Some(side)).into(), draws: winner.is_none().into() }
    }

    pub fn win_rate(&self) -> Estimate {
        Estimate::rate(self.wins, self.battles)
    }

    /// What has not fought yet counts as fair.
    pub fn fairness(&self) -> Fairness {
        match self.win_rate().value {
            rate if self.battles == 0 || FAIR.contains(&rate) => Fairness::Fair,
            rate if rate < *FAIR.start() => Fairness::Weak,
            _ => Fairness::Strong,
        }
    }

    /// Whether the whole interval lies outside the fair rates, so that chance is an unlikely cause.
    pub fn is_surely_unfair(&self) -> bool {
        let rate = self.win_rate();
        rate.high < *FAIR.start() || rate.low > *FAIR.end()
    }
}

impl Fairness {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Weak => "weak",
            Self::Fair => "fair",
            Self::Strong => "strong",
        }
    }
}

/// Adds up a tally field by field. Those after the semicolon are lists.
macro_rules! sums {
    ($($tally:ty { $($field:ident),*; $($list:ident),* })*) => {$(
        impl AddAssign<&Self> for $tally {
            fn add_assign(&mut self, other: &Self) {
                let Self { $($field,)* $($list,)* } = other;
                $(self.$field += $field;)*
                $(add_each(&mut self.$list, $list);)*
            }
        }
    )*};
}

sums! {
    Findings { pace; creatures, abilities, items }
    CreatureTally { results; attacks }
    AttackTally { results, uses, of_all; }
    WinTally { battles, wins, draws; }
    Pace { battles, draws, turns, guards, switches, knockouts, one_blow_knockouts; }
}
