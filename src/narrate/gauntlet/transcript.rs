//! A run in lines of text.

use crate::gauntlet::{BestRunsChange, Choice, Phase, Run};
use crate::narrate::gauntlet as words;
use crate::narrate::questions::{Answer, Question};

pub fn opening(run: &Run) -> String {
    format!("The gauntlet, {}, seed {}.", words::tier_or_daily(&run.summary()), run.seed())
}

/// What the player should know before a choice.
pub fn situation(run: &Run) -> Vec<String> {
    let mut lines = vec![String::new()];
    if run.phase() == Phase::Map {
        lines.push(format!("{}, {}", words::act(run), words::position(run)));
        lines.push(format!("Relics: {}", run.summary().relics.join(", ")));
        lines.push(format!("Weapons: {}", words::weapons(run)));
        let boss = run.act().floors.last().and_then(|floor| floor.first());
        let boss = boss.filter(|&boss| run.lanes().first() != Some(boss));
        lines.extend(
            boss.map(|boss| format!("At the act's end: {}", words::path(run, boss).detail)),
        );
    }
    if matches!(run.phase(), Phase::Map | Phase::Spoils) {
        let team = run.party().team.iter().map(|member| {
            let creature = &member.creature;
            format!("{} ({}) {}/{}", creature.name, creature.typing, member.health, creature.health)
        });
        lines.push(format!("Team: {}", team.collect::<Vec<_>>().join(", ")));
    }
    if let Some(stage) = run.stage().filter(|it| run.phase() == Phase::Muster && it.level.is_some())
    {
        let (team, foes) = (run.party().team.iter().map(|it| &it.creature.0), run.foes(stage));
        let abilities = foes.iter().chain(team).filter_map(words::ability);
        lines.extend(abilities.map(|(name, does)| format!("{name}: {does}")));
    }
    lines.extend(run.hint().map(|hint| format!("Hint: {hint}")));
    lines
}

/// What the run waits for. The answer `None` takes the last choice back.
pub fn question(run: &Run) -> Question<Option<Choice>> {
    let answer = |(number, choice): (usize, Choice)| {
        let words::ChoiceWords { name, typing, detail } = words::describe(run, choice);
        let detail =
            if typing.iter().next().is_some() { format!("{typing}. {detail}") } else { detail };
        Answer::new(number, name, detail, Some(choice))
    };
    let back = run.can_go_back().then(|| Answer::new(0, "Back", "choose again", None));
    let answers = (1..).zip(run.choices()).map(answer).chain(back).collect();
    Question { heading: words::question(run), answers }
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
pub fn closing(run: &Run, change: &BestRunsChange) -> Vec<String> {
    let (summary, share) = (run.summary(), words::shareable(run, change).join("\n"));
    let mut lines = vec![format!("\n{}.", words::headline(run))];
    lines.extend(words::best_runs_news(change));
    lines.push(format!("Team: {}", summary.team.join(", ")));
    lines.push(format!("Relics: {}\n\n{share}", summary.relics.join(", ")));
    lines
}
