//! A run in lines of text.

use super::choices::path;
use super::terms::joined;
use crate::gauntlet::{Belonging, BestRunsChange, Choice, Outlook, Phase, Run};
use crate::narrate::gauntlet::{self as words, Chapter};
use crate::narrate::questions::{Answer, Question};

/// The numbers of the first consumable and of the first relic. They lie beyond any other choice.
const FIRST_CONSUMABLE: usize = 21;
const FIRST_RELIC: usize = 31;

pub fn opening(run: &Run) -> String {
    format!("The gauntlet, {}, seed {}.", words::tier_or_daily(&run.summary()), run.seed())
}

/// What the player should know before a choice.
pub fn situation(run: &Run, outlook: &Outlook) -> Vec<String> {
    let mut lines = vec![String::new()];
    if run.phase() == Phase::Map {
        lines.push(format!("{}, {}", words::act(run), words::position(run)));
        lines.push(format!("Relics: {}", run.summary().relics.join(", ")));
        lines.push(format!("Weapons: {}", words::weapons(run)));
        let boss = run.boss_stage().filter(|&boss| run.lanes().first() != Some(boss));
        lines.extend(boss.map(|boss| {
            format!("At the act's end, for today's team: {}", path(run, boss, outlook).detail)
        }));
    }
    if matches!(run.phase(), Phase::Starter | Phase::Map) {
        lines.extend(words::omens(run).map(|(why, it)| format!("{why}, {}: {}", it.name, it.text)));
    }
    if matches!(run.phase(), Phase::Map | Phase::Spoils | Phase::Shop | Phase::Event) {
        lines.extend(party(run));
    }
    if let Some(stage) = run.stage().filter(|it| run.phase() == Phase::Muster && it.level.is_some())
    {
        let (team, foes) = (run.party().team.iter().map(|it| &it.creature.0), run.foes(stage));
        let creatures = foes.iter().chain(team).filter(|it| words::ability_counts(stage, it));
        let abilities = creatures.filter_map(words::ability);
        lines.extend(abilities.map(|(name, does)| format!("{name}: {does}")));
    }
    match (run.phase(), run.event(), run.aftermath()) {
        (Phase::Event, Some(event), _) => lines.push(format!("{}. {}", event.name, event.text)),
        (Phase::Aftermath, _, Some(aftermath)) => {
            lines.push(aftermath.text.clone());
            let terms = words::consequences(run, &aftermath.consequences);
            lines.extend(Some(joined(&terms)).filter(|line| !line.is_empty()));
        }
        _ => {}
    }
    for choice in words::listed(run) {
        if let Some(obstacle) = words::obstacle(run, choice) {
            let (name, detail) = entry(run, choice, outlook);
            let is_sold = matches!(choice, Choice::Offer(offer) if run.is_sold(offer));
            lines.extend((!is_sold).then(|| format!("({obstacle}) {name}: {detail}")));
        }
    }
    lines.extend(run.hint().map(|hint| format!("Hint: {hint}")));
    lines
}

fn party(run: &Run) -> Vec<String> {
    let team = run.party().team.iter().map(|member| {
        let creature = &member.creature;
        format!("{} ({}) {}/{}", creature.name, creature.typing, member.health, creature.health)
    });
    let gold = run.course().has_stops().then(|| format!("Gold: {}", run.party().gold));
    [format!("Team: {}", team.collect::<Vec<_>>().join(", "))].into_iter().chain(gold).collect()
}

/// What the run waits for. The answer `None` takes the last choice back.
pub fn question(run: &Run, outlook: &Outlook) -> Question<Option<Choice>> {
    let answer = |(place, choice): (usize, Choice)| {
        // Leaving a shop comes first, so that 1 is always an answer and wares keep their numbers.
        let number = match (choice, run.phase()) {
            (Choice::Decline, Phase::Shop) => 1,
            (Choice::Offer(offer), Phase::Shop) => 2 + offer,
            (Choice::Reroll, _) => 2 + run.offers().len(),
            (Choice::Use(slot) | Choice::Sell(Belonging::Consumable(slot)), _) => {
                FIRST_CONSUMABLE + slot
            }
            (Choice::Sell(Belonging::Relic(place)), _) => FIRST_RELIC + place,
            _ => 1 + place,
        };
        let (name, detail) = entry(run, choice, outlook);
        Answer::new(number, name, detail, Some(choice))
    };
    let mut answers: Vec<_> = run.choices().into_iter().enumerate().map(answer).collect();
    answers.sort_by_key(|answer| answer.number);
    answers.extend(run.can_go_back().then(|| Answer::new(0, "Back", "choose again", None)));
    Question { heading: words::question(run), answers }
}

/// A choice's name, and all that is known of it.
fn entry(run: &Run, choice: Choice, outlook: &Outlook) -> (String, String) {
    let words::ChoiceWords { name, tag, typing, detail } = words::describe(run, choice, outlook);
    let price = words::price(run, choice).map(|gold| format!("{gold} gold"));
    let types = typing.iter().next().map(|_| typing.to_string());
    let facts: Vec<_> =
        [price, Some(tag).filter(|it| !it.is_empty()), types].into_iter().flatten().collect();
    let changes = words::changes(run, choice, outlook).into_iter().map(|term| term.text);
    let parts = [facts.join(", "), detail, changes.collect::<Vec<_>>().join("; ")];
    let parts = parts.iter().map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty());
    let verb = match choice {
        Choice::Sell(_) => "Sell ",
        Choice::Use(_) => "Use ",
        _ => "",
    };
    (format!("{verb}{name}"), parts.collect::<Vec<_>>().join(". ") + ".")
}

/// Which of the unfinished runs to go on with. The answer `None` starts a new one.
pub fn which_run<'a>(unfinished: impl Iterator<Item = &'a Run>) -> Question<Option<usize>> {
    let resume =
        |(place, run)| Answer::new(place + 1, "Continue", words::unfinished(run), Some(place));
    let mut answers: Vec<_> = unfinished.enumerate().map(resume).collect();
    answers.push(Answer::new(answers.len() + 1, "New run", "the others are kept", None));
    Question { heading: "Which run?".into(), answers }
}

/// How a run has ended, with the lines to share.
pub fn closing(run: &Run, change: &BestRunsChange, hindsight: Vec<Chapter>) -> Vec<String> {
    let (summary, share) = (run.summary(), words::shareable(run, change).join("\n"));
    let mut lines = vec![format!("\n{}.", words::headline(run))];
    lines.extend(words::best_runs_news(change));
    let story = words::story(run).into_iter().chain(hindsight);
    lines.extend(story.map(|(heading, text)| format!("{heading}: {text}")));
    lines.push(format!("Team: {}", summary.team.join(", ")));
    lines.push(format!("Relics: {}\n\n{share}", summary.relics.join(", ")));
    lines
}
