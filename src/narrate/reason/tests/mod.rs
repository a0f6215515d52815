mod figures;
mod positions;
mod survey;

use std::sync::LazyLock;

use crate::ai::{Commander, Level, Solver, Strategy};
use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::{Fight, Player, SkirmishFight};
use crate::record::tests::{classic, commanded, play, teams};

const MODES: [&str; 4] = ["classic", "teams", "skirmish", "horde"];

/// A fight in which weak players make plenty of slips.
fn simulated(mode: &str, seed: u64) -> Fight {
    static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);
    let turn = seed as usize;
    let mut fight: Fight = match mode {
        "classic" => classic([Level::Random, Level::Greedy].map(Player::Computer), seed).into(),
        "teams" => {
            let mut fight = teams(3, seed);
            fight.players.0[0] = Player::Computer([Level::Random, Level::Greedy][turn % 2]);
            fight.into()
        }
        "skirmish" => {
            let presets = Catalogue::builtin().skirmish_presets();
            let rules = presets[turn % presets.len()].rules.clone();
            let ways = [Strategy::Random, Strategy::LowestHealth, Strategy::LowestTotal];
            let player = Player::Computer(ways[turn % ways.len()]);
            SkirmishFight::new(rules, player, DiceSeed::new(seed)).unwrap().into()
        }
        _ => {
            let mut fight = commanded(Player::Computer(Commander::Random), seed);
            fight.player = Player::Computer(Strategy::SupportFirst);
            fight.into()
        }
    };
    fight.use_solver(&SOLVER);
    play(fight, 60)
}
