//! The words of a race.

use crate::battle::Outcome;
use crate::battle::skirmish::{Skirmish, Who};
use crate::game::{Bot, SkirmishFight};
use crate::lab::Tally;
use crate::model::Side;
use crate::narrate::figures::counted;
use crate::narrate::skirmish::{Brief, name, opening, reason, traits};
use crate::narrate::{listed, percent, plural};
use crate::session::Race;
use crate::text::printable;

pub const RULES: &str = "\
# The race
Each strategy fights the same enemies with the same dice, round by round, so only its choice of \
targets sets it apart. ◆ marks the round in which it took a way of its own.

# The podium
A win ranks above a draw, and a draw above a loss. Among winners fewer rounds count, and then more \
health; among the others, less left of the enemies. One race is mostly luck: the win rate over \
many seeds tells which strategy is better.";

/// A racer in few letters. A bot goes by the file in its command, such as `bot:mine.py`.
pub fn racer(fight: &SkirmishFight) -> String {
    let is_telling = |word: &&String| word.contains('.') && !word.starts_with('-');
    let words = fight.player.bot().map_or(&[][..], Bot::words);
    let file = words.iter().rfind(is_telling).or(words.last());
    let file = file.and_then(|path| path.rsplit(['/', '\\']).next());
    file.map_or(fight.player.to_string(), |file| format!("{}:{}", Bot::NAME, printable(file)))
}

/// Who races, and against what.
pub fn start(race: &Race) -> Vec<String> {
    let names: Vec<_> = race.fights().map(|fight| fight.player.as_typed()).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let heading =
        format!("A race of {} on the same dice. {}", listed(&names), opening(race.first()));
    [vec![heading], traits::glossary(race.first().rules())].concat()
}

/// A line for each lane that has played the step. `before` has each lane as it stood before it.
pub fn round(race: &Race, before: &[Skirmish]) -> Vec<String> {
    let mark = if race.parting() == Some(race.steps() - 1) { ": they part here" } else { "" };
    let lanes = race.fights().zip(before).filter_map(|(fight, before)| {
        let story = Brief::of(fight, before, &fight.steps().get(race.steps() - 1)?.events).line();
        let health = fight.skirmish().combatant(Who::Hero).vitals.health;
        let (player, standing) = (fight.player, standing(fight));
        let (name, reason) = (player.as_typed(), reason(player));
        Some(format!("{name} ({reason}): {story} Health {health}; {standing}."))
    });
    [format!("\nRound {}{mark}", race.steps())].into_iter().chain(lanes).collect()
}

/// Where the lanes first chose differently, such as `They parted in round 3: Orc 3 or Wolf 7.`
pub fn parting(race: &Race) -> String {
    let Some(step) = race.parting() else {
        let so_far = if race.is_over() { "all the way" } else { "so far" };
        return format!("The same dice, and the same targets {so_far}.");
    };
    let mut targets: Vec<String> = Vec::new();
    for fight in race.fights() {
        let target = fight.steps().get(step).and_then(|step| step.action.target());
        let target = target.map(|number| name(fight, Who::Enemy(number)));
        targets.extend(target.filter(|target| !targets.contains(target)));
    }
    format!("They parted in round {}: {}.", step + 1, targets.join(" or "))
}

/// How a lane stands, such as `3 enemies left` or `won in 17 rounds`.
pub fn standing(fight: &SkirmishFight) -> String {
    let rounds = plural(fight.skirmish().rounds(), "round");
    match fight.skirmish().outcome() {
        None => enemies_left(fight),
        Some(Outcome::Win(Side::First)) => format!("won in {rounds}"),
        Some(Outcome::Win(Side::Second)) => format!("lost in {rounds}"),
        Some(Outcome::Draw) => format!("drew in {rounds}"),
    }
}

/// By how much a lane won or lost.
pub fn margin(fight: &SkirmishFight) -> String {
    match fight.skirmish().living() {
        [] => format!("{} health left", fight.skirmish().combatant(Who::Hero).vitals.health),
        _ => enemies_left(fight),
    }
}

fn enemies_left(fight: &SkirmishFight) -> String {
    format!("{} left", plural(fight.skirmish().living().len() as u32, "enemy"))
}

/// `1st` for place 0.
pub fn place(place: usize) -> &'static str {
    ["1st", "2nd", "3rd"].get(place).unwrap_or(&"4th")
}

/// Such as `wins 53%` and `of 20,000 fights`, once any has been played. A rough one has its margin.
pub fn win_rate(tally: &Tally) -> Option<[String; 2]> {
    let rate = tally.win_rate(Side::First);
    let rate = match (rate.margin() * 100.0).round() {
        margin @ 2.0.. => format!("{} ±{margin}", percent(rate.value)),
        _ => percent(rate.value),
    };
    let fights = counted(tally.battles(), "fight");
    (tally.battles() > 0).then(|| [format!("wins {rate}"), format!("of {fights}")])
}

/// The podium as lines of text. `tallies` has each lane's many fights.
pub fn podium(race: &Race, tallies: &[Tally]) -> Vec<String> {
    let lines = race.podium().into_iter().map(|(rank, lane)| {
        let fight = race.fight(lane);
        let rate = win_rate(&tallies[lane]).map_or("is too slow to try".into(), |it| it.join(" "));
        let (player, result) =
            (fight.player.as_typed(), format!("{}, {}", standing(fight), margin(fight)));
        format!("{} {player}: {result}. Over many seeds it {rate}.", place(rank))
    });
    let seed = format!("{} Seed {}.", parting(race), race.first().dice_seed().seed());
    ["\nPodium".to_owned()].into_iter().chain(lines).chain([seed]).collect()
}
