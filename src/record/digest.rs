//! What a list of fights shows of each, and the win records that they add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::battle::Outcome;
use crate::game::{DuelFight, Fight, Occasion, SkirmishFight};
use crate::model::Side;
use crate::text::plural;

/// A fight in a few words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    pub mode: Mode,
    /// The creatures of each side, or the hero and the number of enemies.
    pub sides: [String; 2],
    /// What the person faced, such as `master`; both players if there was no one person.
    pub opponent: String,
    pub ending: Ending,
    /// The turns or rounds played.
    pub turns: u32,
    /// Whether it was practice, which counts in no win record.
    pub practice: bool,
    /// Whether it is over, and [the player's own](Fight::is_own).
    pub own: bool,
    /// Whether it is also a duel or a team battle of its own against the computer.
    pub rated: bool,
}

/// The kinds of fight that have win records of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Duel,
    Teams,
    Skirmish,
    Gauntlet,
}

/// How a fight ended for its [viewpoint](Fight::viewpoint).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

/// The wins, losses and draws in one mode against one opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WinRecord {
    pub mode: Mode,
    /// As in [`Digest::opponent`].
    pub opponent: String,
    #[serde(flatten)]
    pub tally: Tally,
}

/// How many fights ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

impl Digest {
    pub fn of(fight: &Fight) -> Self {
        let (mode, sides, opponent, turns) = match fight {
            Fight::Duel(duel) => {
                let mode = if duel.is_team_battle() { Mode::Teams } else { Mode::Duel };
                let opponent = match fight.lone_human() {
                    Some(side) => duel.player_name(!side),
                    None => Side::BOTH.map(|side| duel.player_name(side)).join(" v "),
                };
                (mode, Side::BOTH.map(|side| team(duel, side)), opponent, duel.battle().turns())
            }
            Fight::Skirmish(skirmish) => {
                let hero = skirmish.hero.as_ref().map_or("Hero", |hero| &hero.name).to_owned();
                let player = |side| skirmish.player_name(side);
                let opponent = match fight.lone_human() {
                    Some(Side::Second) => format!("{} as hero", player(Side::First)),
                    Some(Side::First) if skirmish.commander().is_some() => {
                        format!("{} as horde", player(Side::Second))
                    }
                    None if skirmish.commander().is_some() => Side::BOTH.map(player).join(" v "),
                    Some(Side::First) => enemies(skirmish),
                    None if skirmish.player.is_human() => format!("shared v {}", enemies(skirmish)),
                    None => format!("{} v {}", skirmish.player, enemies(skirmish)),
                };
                (Mode::Skirmish, [hero, enemies(skirmish)], opponent, skirmish.skirmish().rounds())
            }
        };
        let own = fight.is_own() && fight.outcome().is_some();
        let foe = fight.duel().and_then(|duel| duel.players[!fight.viewpoint()].computer());
        Self {
            own,
            rated: own && foe.is_some() && fight.occasion() == Occasion::Single,
            mode: if fight.occasion() == Occasion::Run { Mode::Gauntlet } else { mode },
            sides,
            opponent,
            ending: Ending::of(fight),
            turns,
            practice: fight.occasion() == Occasion::Practice,
        }
    }
}

fn team(fight: &DuelFight, side: Side) -> String {
    fight.battle().members(side).map(|creature| &*creature.name).collect::<Vec<_>>().join(", ")
}

fn enemies(fight: &SkirmishFight) -> String {
    plural(fight.skirmish().enemies().into(), "enemy")
}

impl Ending {
    pub fn of(fight: &Fight) -> Self {
        match fight.outcome() {
            Some(Outcome::Win(side)) if side == fight.viewpoint() => Self::Won,
            Some(Outcome::Win(_)) => Self::Lost,
            Some(Outcome::Draw) => Self::Drawn,
            None => Self::Unfinished,
        }
    }
}

impl Tally {
    /// With one more fight counted.
    #[must_use]
    pub fn with(self, ending: Ending) -> Self {
        Self {
            won: self.won + u32::from(ending == Ending::Won),
            lost: self.lost + u32::from(ending == Ending::Lost),
            drawn: self.drawn + u32::from(ending == Ending::Drawn),
        }
    }

    /// All the fights counted.
    pub const fn total(self) -> u32 {
        self.won + self.lost + self.drawn
    }
}

/// The win records by mode, with the most frequent opponent first. Practice counts in none.
pub fn win_records<'a>(fights: impl IntoIterator<Item = &'a Digest>) -> Vec<WinRecord> {
    let mut tallies: BTreeMap<(Mode, &str), Tally> = BTreeMap::new();
    for fight in fights {
        if fight.practice || fight.ending == Ending::Unfinished {
            continue;
        }
        let tally = tallies.entry((fight.mode, &fight.opponent)).or_default();
        *tally = tally.with(fight.ending);
    }
    let win_record = |((mode, opponent), tally): ((Mode, &str), Tally)| WinRecord {
        mode,
        opponent: opponent.to_owned(),
        tally,
    };
    let mut all: Vec<_> = tallies.into_iter().map(win_record).collect();
    all.sort_by_key(|win_record| (win_record.mode, std::cmp::Reverse(win_record.tally.total())));
    all
}
