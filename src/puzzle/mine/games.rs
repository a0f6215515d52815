//! Plays the games, and glances at each of their positions.

use rayon::prelude::*;

use super::confirm;
use crate::ai::{Level, Solver, look_ahead};
use crate::battle::duel::Deal;
use crate::battle::skirmish::{Skirmish, Who};
use crate::battle::{Dice, DiceSeed};
use crate::content::Catalogue;
use crate::game::{Choice, Contest, Fight};
use crate::model::{PerSide, Side};
use crate::puzzle::origin::Origin;
use crate::puzzle::{Difficulty, Puzzle, moves};
use crate::record::{Mode, ReasonKind};

/// Games come in batches: one for each puzzle that is wanted, or more for duels, which hold few.
const GAMES_IN_A_BATCH: u64 = 120;
const BATCHES_FOR_A_DUEL: usize = 8;
/// Who plays the duels and team battles. Weak play leads to more kinds of trouble.
const LEVELS: [Level; 3] = [Level::Random, Level::Greedy, Level::Tactician];
/// Of two choices, the one that is not obvious would always be right. Many would take long to confirm.
const CHOICES: std::ops::RangeInclusive<usize> = 3..=7;
/// Presets with more enemies spend most of a game above that.
const MOST_ENEMIES: usize = 10;
/// A skirmish with more blows to go has its pay-off too far away to see, and takes minutes to confirm.
const MOST_BLOWS: u32 = 9;
/// A game that drags on is left.
const MOST_STEPS: usize = 40;
/// A glance looks so many turns ahead in a team battle, and does this part of an assessment's work in a skirmish.
const GLANCE_DEPTH: u32 = 2;
const GLANCE_DIVISOR: u32 = 100;

/// A position that looks like a puzzle at a glance.
pub struct Prospect {
    pub origin: Origin,
    pub id: String,
    pub kind: ReasonKind,
    pub difficulty: Difficulty,
    pub lead: f64,
    /// The creature that is to move, or a skirmish's cast.
    pub subject: String,
    /// The creature that it faces.
    pub foe: Option<String>,
    /// The subject with its energy and its best move, which a player would know again.
    pub pattern: String,
}

pub fn prospects(mode: Mode, seed: u64, wanted: usize) -> Vec<Prospect> {
    let creatures = Catalogue::builtin().creatures().len();
    let duels = (BATCHES_FOR_A_DUEL * wanted).min(creatures * (creatures - 1) / 2);
    let batches = if mode == Mode::Duel { duels } else { wanted };
    let of_batch = |number| batch(mode, seed, number);
    let batches: Vec<_> = (0..batches).into_par_iter().map(of_batch).collect();
    batches.into_iter().flatten().collect()
}

fn batch(mode: Mode, seed: u64, batch: usize) -> Vec<Prospect> {
    let (solver, mut prospects) = (Solver::default(), Vec::new());
    let mut seeds = DiceSeed::nth(seed, batch as u64).decoration(mode as u32);
    for _ in 0..GAMES_IN_A_BATCH {
        // A seed of 32 bits is short in the book.
        if let Some(origin) = start(mode, batch, seeds.word() >> 32) {
            play(origin, &solver, &mut prospects);
        }
    }
    prospects
}

fn start(mode: Mode, batch: usize, seed: u64) -> Option<Origin> {
    let (catalogue, deal) = (Catalogue::builtin(), &mut DiceSeed::new(seed).deal());
    let creatures = catalogue.creatures();
    let name = |&place: &usize| &*creatures[place % creatures.len()].name;
    let teams = match mode {
        // Each batch has a pair of its own, in either seating, so that one solved table serves it.
        Mode::Duel => {
            let mut pair = [batch, batch + 1 + batch / creatures.len()];
            pair.rotate_left(deal.roll(2) as usize);
            PerSide(pair.map(|place| vec![name(&place)]))
        }
        Mode::Teams | Mode::Gauntlet => {
            let deal = Deal::new(creatures.len(), Contest::USUAL_SIZE, deal).ok()?;
            deal.teams().map(|team| team.iter().map(name).collect())
        }
        Mode::Skirmish => {
            let mut presets = catalogue.skirmish_presets();
            presets.retain(|it| (*CHOICES.start()..=MOST_ENEMIES).contains(&it.rules.enemies));
            let preset = &presets[deal.roll(presets.len() as u32) as usize];
            return Some(Origin::of_preset(&preset.name, seed));
        }
    };
    Some(Origin::of_teams(teams, seed))
}

/// Plays one game with quick players, and adds the first side's prospects.
fn play(mut origin: Origin, solver: &Solver, prospects: &mut Vec<Prospect>) -> Option<()> {
    let mut fight = origin.fight()?;
    fight.use_solver(solver);
    let level = LEVELS[origin.seed as usize % LEVELS.len()];
    let strategy = moves::SIMPLE_STRATEGIES[origin.seed as usize % moves::SIMPLE_STRATEGIES.len()];
    for _ in 0..MOST_STEPS {
        let (mover, offered) = (fight.mover()?, moves::offered(&fight));
        if mover == Side::First && CHOICES.contains(&offered.len()) {
            prospects.extend(glance(&origin, &fight).map(|it| Prospect::new(&origin, it)));
        }
        let choice = moves::choice_of(&fight, level, strategy);
        origin.push(offered.iter().position(|&it| it == choice)?);
        fight.apply(choice).ok()?;
    }
    Some(())
}

fn glance(origin: &Origin, fight: &Fight) -> Option<Puzzle> {
    if moves::has_obvious_tie(fight) {
        return None;
    }
    let assessment = match fight {
        Fight::Duel(duel) if duel.is_team_battle() => {
            look_ahead(&duel.battle(), GLANCE_DEPTH).map(Choice::Action)
        }
        Fight::Duel(_) => Some(fight.assess(1)).filter(|it| !it.is_estimate())?,
        Fight::Skirmish(it) if is_far_from_won(it.skirmish()) => return None,
        Fight::Skirmish(_) => fight.assess(GLANCE_DIVISOR),
    };
    let (choices, best, obvious) = confirm::clear_best(fight, &assessment)?;
    Some(Puzzle::new(origin.id(), fight.clone(), choices, best, obvious))
}

fn is_far_from_won(skirmish: &Skirmish) -> bool {
    let left = |&enemy: &u8| skirmish.combatant(Who::Enemy(enemy)).vitals.total();
    let weapons = skirmish.inventory();
    let blow = weapons.iter().map(|it| it.damage()).sum::<u32>() / weapons.len() as u32;
    skirmish.living().iter().map(left).sum::<u32>() > MOST_BLOWS * blow
}

impl Prospect {
    fn new(origin: &Origin, puzzle: Puzzle) -> Self {
        let active = |side| Some(puzzle.fight.duel()?.battle().creature(side).name.clone());
        let subject = active(Side::First).unwrap_or_else(|| origin.cast.clone());
        let energy = puzzle.fight.duel().map(|duel| duel.battle().fighter(Side::First).energy);
        Self {
            origin: origin.clone(),
            pattern: format!("{subject} {energy:?} {}", puzzle.best),
            kind: puzzle.kind,
            difficulty: puzzle.difficulty(),
            lead: puzzle.lead(),
            subject,
            foe: active(Side::Second),
            id: puzzle.id,
        }
    }
}
