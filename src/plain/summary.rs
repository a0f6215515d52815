//! The result of one fight, for programs.

use crate::battle::Outcome;
use crate::battle::skirmish::Who;
use crate::game::{Fight, Occasion};
use crate::model::Side;
use serde::Serialize;

use crate::narrate;

#[derive(Serialize)]
pub struct Summary {
    mode: &'static str,
    /// Online it decides no roll of the fight, and is left out until the end.
    seed: Option<u64>,
    /// Many programs round a number above 2^53.
    seed_text: Option<String>,
    /// `first`, `second`, `draw` or `unfinished`.
    outcome: &'static str,
    winner: Option<String>,
    turns: u32,
    sides: [Vec<Member>; 2],
    /// The names of the two people, online.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[String; 2]>,
    /// Why the loser lost, if it was not by the rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<&'static str>,
}

#[derive(Serialize)]
struct Member {
    name: String,
    health: u32,
}

pub fn of(fight: &Fight) -> Summary {
    let winner = fight.outcome().and_then(Outcome::winner);
    let (mode, winner, turns, sides) = match fight {
        Fight::Duel(fight) => {
            let battle = fight.battle();
            let sides = Side::BOTH.map(|side| {
                let fighters = battle.team(side).fighters().iter();
                fighters
                    .map(|fighter| Member {
                        name: battle.creature_of(fighter).name.clone(),
                        health: fighter.vitals.health,
                    })
                    .collect()
            });
            let mode = if fight.is_team_battle() { "teams" } else { "duel" };
            (mode, winner.map(|side| narrate::duel::side_name(fight, side)), battle.turns(), sides)
        }
        Fight::Skirmish(fight) => {
            let skirmish = fight.skirmish();
            let member = |who| Member {
                name: narrate::skirmish::name(fight, who),
                health: skirmish.combatant(who).vitals.health,
            };
            let sides = [
                vec![member(Who::Hero)],
                (0..skirmish.enemies()).map(Who::Enemy).map(member).collect(),
            ];
            let winner =
                winner.map(|side| if side == Side::First { "hero" } else { "enemies" }.to_owned());
            ("skirmish", winner, skirmish.rounds(), sides)
        }
    };
    let outcome = match fight.outcome() {
        Some(Outcome::Win(Side::First)) => "first",
        Some(Outcome::Win(Side::Second)) => "second",
        Some(Outcome::Draw) => "draw",
        None => "unfinished",
    };
    let online = Some(fight).filter(|fight| fight.occasion() == Occasion::Online);
    let seed = online.is_none_or(|it| it.outcome().is_some()).then(|| fight.dice_seed().seed());
    let players = online.map(|fight| Side::BOTH.map(|side| fight.player_name(side)));
    let forfeit = fight.forfeit().map(|forfeit| forfeit.cause.name());
    let seed_text = seed.map(|seed| seed.to_string());
    Summary { mode, seed, seed_text, outcome, winner, turns, sides, players, forfeit }
}
