//! What bots are told and how their answers are read, one JSON object a line.

mod duel;
mod runner;
mod skirmish;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde_json::Value;

use crate::battle::Outcome;
use crate::game::{Choice, Fight};
use crate::model::Side;
use crate::narrate::transcript;

/// What one bot is told of one fight.
#[derive(Default)]
pub struct Messages {
    /// The position of its last question, from which the log goes on.
    told: Option<Fight>,
}

/// A `decide` message.
pub struct Decide {
    /// With its newline.
    pub line: String,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "decide")]
struct Message<S, C> {
    state: S,
    choices: C,
}

impl Messages {
    /// The question to the mover of a fight that goes on.
    pub fn decide(&mut self, fight: &Fight) -> Decide {
        let told = self.told.replace(fight.position_after(fight.step_count()));
        let log =
            told.map_or_else(|| transcript::so_far(fight), |it| transcript::since(&it, fight));
        let log: Vec<_> = log.iter().map(|line| line.trim()).collect();
        match fight {
            Fight::Duel(fight) => duel::decide(&fight.battle(), &log),
            Fight::Skirmish(fight) => skirmish::decide(fight, &log),
        }
    }
}

impl Decide {
    fn new(state: &impl Serialize, shown: &[impl Serialize], choices: Vec<Choice>) -> Self {
        let message = serde_json::to_string(&Message { state, choices: shown });
        Self { line: message.expect("every key of a message is text") + "\n", choices }
    }

    /// The choice that an answer names, or what is wrong with it.
    pub fn read(&self, answer: &str) -> Result<Choice, String> {
        read_place(answer, self.choices.len()).map(|place| self.choices[place])
    }
}

/// Which of so many choices an answer names, or what is wrong with it.
pub fn read_place(answer: &str, choices: usize) -> Result<usize, String> {
    let nonsense = |why: &str| format!("answered nonsense: {why}");
    let answer: Value = serde_json::from_str(answer.trim_start_matches('\u{feff}'))
        .map_err(|_| nonsense("that is not JSON; print all but answers on standard error"))?;
    let place =
        answer.get("choice").ok_or_else(|| nonsense("an answer looks like {\"choice\": 0}"))?;
    let place = place.as_u64().and_then(|place| usize::try_from(place).ok());
    place.filter(|&place| place < choices).ok_or_else(|| {
        let last = choices.saturating_sub(1);
        nonsense(&format!("\"choice\" must be a whole number from 0 to {last}"))
    })
}

/// The options that name a saved fight's bots again, each after a space.
pub fn resume_options(fight: &Fight) -> String {
    let option = |side| match (fight, side) {
        (Fight::Skirmish(_), Side::First) => " --strategy bot:COMMAND",
        (Fight::Duel(_), Side::First) => " --p1 bot:COMMAND",
        (_, Side::Second) => " --p2 bot:COMMAND",
    };
    Side::BOTH.into_iter().filter(|&side| fight.bot(side).is_some()).map(option).collect()
}

/// Why a fight from a file cannot go on as it is, if it has a bot that was not named again.
pub fn reminder(fight: &Fight) -> Option<String> {
    let remind =
        |_| format!("A save starts no bot. Name it: `arena resume{}`", resume_options(fight));
    fight.unnamed_bots().next().map(remind)
}

/// The `end` message to a side, with its newline.
pub fn end(outcome: Outcome, side: Side) -> String {
    let word =
        outcome.winner().map_or("draw", |winner| if winner == side { "won" } else { "lost" });
    format!("{{\"type\":\"end\",\"outcome\":\"{word}\"}}\n")
}
