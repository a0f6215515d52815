//! Fixed work on the built-in content, for timing and for telling whether behaviour has changed.

use super::{Duels, Error, Lineup, Mode, Series, Skirmishes};
use crate::ai::{Level, Strategy};
use crate::battle::Stream;
use crate::content::Catalogue;
use crate::model::{PerSide, Side};

/// One mode with its players.
pub struct Workload {
    pub mode: &'static str,
    pub player: &'static str,
    /// How many of its battles the signature covers.
    signed: u64,
    pub battles: Mode,
}

/// Charizard against Machamp and dealt teams of three at every level, and the skirmish under
/// every strategy that is not made for roles.
pub fn workloads() -> Result<Vec<Workload>, Error> {
    let catalogue = Catalogue::builtin();
    let pair = PerSide::new("Charizard", "Machamp")
        .map(|name| Lineup::Named(catalogue.creature(name).into_iter().cloned().collect()));
    let modes = [
        ("duel", catalogue.classic_rules(), pair),
        ("teams", catalogue.arena_rules(), PerSide::from_fn(|_| Lineup::Dealt(3))),
    ];
    let mut workloads = Vec::new();
    for (mode, rules, lineups) in modes {
        for &level in Level::ALL {
            let levels = PerSide::new(level, level);
            let duels = Duels::new(rules.clone(), catalogue.creatures(), lineups.clone(), levels)?;
            let signed = match level {
                Level::Random | Level::Greedy => 2000,
                Level::Tactician => 100,
                Level::Master => 4,
            };
            workloads.push(Workload {
                mode,
                player: level.name(),
                signed,
                battles: Mode::Duels(duels.into()),
            });
        }
    }
    use Strategy::{LowestHealth, LowestTotal, Planner, Random, WeakestWeapon};
    for strategy in [Random, LowestHealth, LowestTotal, WeakestWeapon, Planner] {
        let battles =
            Mode::Skirmishes(Skirmishes::new(catalogue.skirmish_rules().clone(), strategy)?);
        let signed = if strategy == Strategy::Planner { 10 } else { 2000 };
        workloads.push(Workload { mode: "skirmish", player: strategy.name(), signed, battles });
    }
    Ok(workloads)
}

/// Sixteen hexadecimal digits that change with the results and lengths of fixed seeded battles.
pub fn signature(workloads: &[Workload]) -> Result<String, Error> {
    let mut signature = 0;
    for workload in workloads {
        let tally = super::run(&workload.battles, Series::new(1, workload.signed))?;
        let lengths = tally.lengths().flat_map(|(turns, battles)| [turns.into(), battles]);
        let counts = Side::BOTH.map(|side| tally.wins(side)).into_iter().chain(lengths);
        signature = counts.fold(signature, |mixed, count| Stream::new(mixed ^ count).word());
    }
    Ok(format!("{signature:016x}"))
}
