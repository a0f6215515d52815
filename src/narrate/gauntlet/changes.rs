//! What a reward, a purchase or a sale would change for this team, in numbers.

use super::{Term, Tone};
use crate::gauntlet::{Choice, Kind, Measure, Outlook, Run, RunSetting, Trial};

/// What a choice would change, in lines short enough for a card. Empty if rehearsals cannot tell.
pub fn changes(run: &Run, choice: Choice, outlook: &Outlook) -> Vec<Term> {
    let Some(preview) = outlook.preview(run, choice) else {
        return Vec::from_iter(run.can_preview(choice).then(|| Tone::Aside.of("Rehearsing…")));
    };
    let fitness = [run, &preview.after].map(|it| it.party().fitness());
    let mut terms: Vec<_> = preview.trials.iter().filter_map(|&it| trial(it, fitness)).collect();
    terms.extend(upkeep(run, &preview.after));
    if terms.is_empty() {
        terms.push(Tone::Aside.of("No clear change ahead"));
    }
    let receiver = receiver(run, choice, outlook).map(|place| {
        let [old, new] = [run, &preview.after].map(|it| &it.party().team[place].creature.name);
        Tone::Plain.of(format!("{} {old}", if old == new { "Best on" } else { "In place of" }))
    });
    receiver.into_iter().chain(terms).collect()
}

/// `Boss: odds 35→60%`. The team goes in with that `fitness`, without the choice and with it.
fn trial(trial: Trial, fitness: [f64; 2]) -> Option<Term> {
    let (measure, mut figures) = trial.change()?;
    if measure == Measure::Wounds {
        // A team that is healed has more to lose, so it is told what it keeps.
        figures = [0, 1].map(|it| (fitness[it] - figures[it]).max(0.0));
    }
    let [before, after] = figures.map(|share| (share * 100.0).round());
    let place = if trial.kind == Kind::Skirmish { "Horde" } else { super::kind(trial.kind) };
    let (what, is_good) = match measure {
        Measure::Wins => ("odds", after > before),
        Measure::Wounds => ("own HP", after > before),
        Measure::Unbeaten => ("foe HP", after < before),
    };
    let text = format!("{place}: {what} {before}→{after}%");
    (before != after).then(|| Tone::good_if(is_good).of(text))
}

/// What changes between the fights, where no rehearsal sees it.
fn upkeep(run: &Run, after: &Run) -> Vec<Term> {
    let settings = [
        (RunSetting::Mending, "Wins heal"),
        (RunSetting::Revival, "Revival"),
        (RunSetting::Sleep, "Sleep heals"),
        (RunSetting::Training, "Training"),
        (RunSetting::Tempering, "Tempering"),
    ];
    let change = |(setting, name)| {
        let [old, new] = [run, after].map(|it| it.setting(setting));
        (old != new).then(|| Tone::good_if(new > old).of(format!("{name} {old}→{new}%")))
    };
    // The last win's gold buys nothing.
    let [old, new] = [run, after].map(|it| {
        let floors = run.course().floors();
        let ahead = floors.clone().take(floors.count() - 1).skip(run.route().len());
        ahead.flat_map(<[_]>::first).map(|stage| i64::from(it.income(stage.gold))).sum::<i64>()
    });
    let gold = format!("About {:+} gold in all", new - old);
    let gold = (old != new).then(|| Tone::good_if(new > old).of(gold));
    settings.into_iter().filter_map(change).chain(gold).collect()
}

/// The one member whom the computer would give a reward to, or send away for it.
pub fn receiver(run: &Run, choice: Choice, outlook: &Outlook) -> Option<usize> {
    let preview = outlook.preview(run, choice).filter(|_| matches!(choice, Choice::Offer(_)))?;
    let pairs = run.party().team.iter().zip(&preview.after.party().team).enumerate();
    let changed: Vec<_> = pairs.filter(|(_, (old, new))| old.creature != new.creature).collect();
    let [(place, _)] = changed[..] else { return None };
    (run.party().team.len() > 1).then_some(place)
}
