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
    let receiver = receiver(run, &preview.after).filter(|_| matches!(choice, Choice::Offer(_)));
    receiver.into_iter().chain(terms).collect()
}

/// `Boss wins 35→60%`.
fn trial(trial: Trial) -> Option<Term> {
    let (measure, figures) = trial.change()?;
    let [before, after] = figures.map(|share| (share * 100.0).round());
    let place = if trial.kind == Kind::Skirmish { "Horde" } else { super::kind(trial.kind) };
    let (what, is_good) = match measure {
        Measure::Wins => ("odds", after > before),
        Measure::Wounds => ("wounds", after < before),
        Measure::Unbeaten => ("HP left", after < before),
    };
    let whose = if measure == Measure::Unbeaten { "'s" } else { ":" };
    Some(Tone::good_if(is_good).of(format!("{place}{whose} {what} {before}→{after}%")))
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
fn receiver(run: &Run, after: &Run) -> Option<Term> {
    let pairs = run.party().team.iter().zip(&after.party().team);
    let changed: Vec<_> = pairs.filter(|(old, new)| old.creature != new.creature).collect();
    let [(old, new)] = changed[..] else { return None };
    let how = if old.creature.name == new.creature.name { "Best on" } else { "In place of" };
    (run.party().team.len() > 1).then(|| Tone::Plain.of(format!("{how} {}", old.creature.name)))
}
