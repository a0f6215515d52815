//! What a reward, a purchase or a sale would change for this team, in numbers.

use super::{Term, Tone};
use crate::gauntlet::{Choice, Kind, Measure, Outlook, Run, RunSetting, Trial};

/// What a choice would change, in lines short enough for a card. Empty if rehearsals cannot tell.
pub fn changes(run: &Run, choice: Choice, outlook: &Outlook) -> Vec<Term> {
    let Some(preview) = outlook.preview(run, choice) else {
        return Vec::from_iter(run.can_preview(choice).then(|| Tone::Aside.of("Rehearsing…")));
    };
    let mut terms: Vec<_> = preview.trials.iter().copied().filter_map(trial).collect();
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

/// `Boss: win 35→60%`.
fn trial(trial: Trial) -> Option<Term> {
    let (measure, figures) = trial.change()?;
    let [before, after] = figures.map(|share| (share * 100.0).round());
    let place = if trial.kind == Kind::Skirmish { "Horde" } else { super::kind(trial.kind) };
    let (what, is_good) = match measure {
        Measure::Wins => ("win", after > before),
        Measure::Kept => ("own HP", after > before),
        Measure::Unbeaten => ("foe HP", after < before),
    };
    Some(Tone::good_if(is_good).of(format!("{place}: {what} {before}→{after}%")))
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
