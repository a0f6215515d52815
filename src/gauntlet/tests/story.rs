//! What a run tells of itself, and of a choice.

use super::{begun, first, states};
use crate::gauntlet::story::{Gain, Win};
use crate::gauntlet::{Choice, GauntletData, Kind, Odds, Phase, Reward};

#[test]
fn a_won_run_has_met_three_bosses_and_scores_for_each_stage() {
    let run = states(1).last().unwrap();
    let wins = &run.progress.memory.wins;
    let elites = run.stages().filter(|stage| stage.kind == Kind::Elite).count() as u32;
    let health: u32 = wins.iter().map(|win| win.percent).sum();
    assert_eq!((run.met().bosses.len(), wins.len()), (3, 12));
    assert_eq!(run.score(), 9 * 100 + 50 * elites + 3 * 300 + health + 500);
    assert!(wins.iter().all(|win| win.percent >= run.closest_call().unwrap().0.percent));
}

#[test]
fn builds_count_from_two_relics_and_there_are_six_or_more() {
    let (mut run, data) = (begun(1), GauntletData::builtin());
    assert_eq!(run.builds(), []);
    run.progress
        .party
        .relics
        .extend(["Tower Shield", "Venom Vial"].map(|name| data.relic(name).clone()));
    assert_eq!(run.builds(), [("Blight", vec!["Ember Heart", "Venom Vial"])]);
    run.progress.party.relics = data.relics().to_vec();
    assert!(run.builds().iter().filter(|(_, relics)| relics.len() >= 6).count() >= 6);
}

#[test]
fn the_turning_point_is_what_the_last_win_needed() {
    let mut run = first(|run| run.cleared() == 4);
    let mut giant = run.party().team[0].clone();
    giant.creature.name = "Giant".into();
    run.progress.party.team = vec![begun(1).party().team[0].clone(), giant];
    let memory = &mut run.progress.memory;
    memory.gains.push(Gain { name: "Giant".into(), floor: 1 });
    memory.wins = vec![Win { floor: 3, health: 1, percent: 1 }];
    let point = run.turning_point().unwrap();
    assert_eq!(
        (point.gain.name.as_str(), point.stage.kind, point.with.wins),
        ("Giant", Kind::Boss, 1.0)
    );
}

#[test]
fn a_preview_shows_a_loss_only_for_what_can_do_harm() {
    let mut run = first(|run| run.phase() == Phase::Spoils);
    let relic = |name| Reward::Relic { relic: GauntletData::builtin().relic(name).clone() };
    run.progress.offers = vec![relic("Falling Star"), relic("Quicksilver")];
    let unbeatable = Odds { wins: 2.0, ..Odds::default() };
    let shows_a_loss = |offer| {
        let trials = run.preview(Choice::Offer(offer), &|_| unbeatable).trials;
        trials.iter().any(|trial| trial.after != unbeatable)
    };
    assert_eq!([0, 1].map(shows_a_loss), [false, true]);
}
