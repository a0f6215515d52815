//! Offers, shops, events and consumables.

use std::collections::HashSet;

use super::{begun, first, is_at, states};
use crate::ai::Level;
use crate::battle::duel::Action;
use crate::content::Catalogue;
use crate::game;
use crate::gauntlet::stop::Visit;
use crate::gauntlet::{
    Belonging, CONSUMABLE_SLOTS, Choice, ComputerPlayer, Consequence, Consumable, GauntletData,
    Kind, Need, Phase, Rarity, Reward, Run, RunSetup,
};
use crate::model::Side;

fn consumable(name: &str) -> Consumable {
    GauntletData::builtin().consumables().iter().find(|it| it.name == name).unwrap().clone()
}

fn in_shop(gold: u32) -> Run {
    let mut run = first(|run| run.phase() == Phase::Shop);
    (run.progress.party.gold, run.progress.party.consumables) = (gold, Vec::new());
    run
}

fn at_event(name: &str, gold: u32) -> Run {
    let mut run = first(|run| run.phase() == Phase::Event);
    let event = run.course().stock.events.iter().position(|it| it.name == name).unwrap();
    run.progress.visit = Some(Visit::Event { event, aftermath: None });
    run.progress.party.gold = gold;
    run
}

#[test]
fn nothing_is_offered_twice_in_a_run() {
    for seed in 0..4 {
        let mut shelves: Vec<_> = states(seed).map(|run| run.offers().to_vec()).collect();
        shelves.dedup();
        let names: Vec<_> = shelves.iter().flatten().filter_map(Reward::name).collect();
        assert!(names.len() > 20);
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len(), "{names:?}");
    }
}

#[test]
fn a_purchase_is_paid_for_once_and_keeps_its_place() {
    let mut run = in_shop(1000);
    let (shelf, price) = (run.offers().to_vec(), run.price(&run.offers()[0]));
    run.choose(Choice::Offer(0)).unwrap();
    assert_eq!(
        (run.party().gold, run.offers(), run.phase()),
        (1000 - price, &shelf[..], Phase::Shop)
    );
    assert_eq!(run.party().relics.last().map(|it| it.name.as_str()), shelf[0].name());
    assert!(run.choose(Choice::Offer(0)).is_err());
    run.choose(Choice::Sell(Belonging::Relic(run.party().relics.len() - 1))).unwrap();
    assert!((1000 - price + 1..1000).contains(&run.party().gold));
}

#[test]
fn a_purchase_that_is_taken_back_costs_nothing() {
    let mut run = in_shop(1000);
    let before = run.clone();
    let attack = run.offers().iter().position(|it| it.kind() == "attack").unwrap();
    run.choose(Choice::Offer(attack)).unwrap();
    run.go_back();
    assert!(run == before);
}

#[test]
fn rerolls_grow_dearer_and_an_empty_purse_buys_nothing() {
    let mut run = in_shop(1000);
    let (shelf, price) = (run.offers().to_vec(), run.reroll_price());
    run.choose(Choice::Reroll).unwrap();
    assert_eq!((run.party().gold, run.reroll_price()), (1000 - price, 2 * price));
    assert_ne!(run.offers()[0], shelf[0]);
    assert!(in_shop(0).choices().iter().all(|it| matches!(it, Choice::Sell(_) | Choice::Decline)));
}

#[test]
fn an_answer_must_be_affordable_and_leads_to_its_sequel() {
    assert_eq!(at_event("The Last Orchard", 29).choices(), [Choice::Answer(1), Choice::Answer(2)]);
    let mut run = at_event("The Lender", 0);
    run.choose(Choice::Answer(0)).unwrap();
    assert_eq!((run.party().gold, run.phase()), (160, Phase::Aftermath));
    assert_eq!(run.party().relics.last().unwrap().rarity, Some(Rarity::Curse));
    run.progress.memory.marks.retain(|mark| mark == "loan");
    run.meet_event();
    assert_eq!(run.event().unwrap().name, "The Collector");
    run.choose(Choice::Answer(0)).unwrap();
    assert!(run.party().relics.iter().all(|it| it.name != "Debt"));
}

#[test]
fn every_event_has_a_picture_a_price_and_only_names_that_exist() {
    let (events, run) = (GauntletData::builtin().events(), begun(1));
    let outcomes = || {
        events
            .iter()
            .flat_map(|it| &it.answers)
            .flat_map(|it| it.then.iter().chain(it.risk.iter().flat_map(|it| &it.then)))
    };
    assert!(events.len() >= 30);
    for event in events {
        assert!(Catalogue::builtin().sprite(&event.picture).is_some(), "{}", event.name);
        assert!(event.answers.len() >= 2, "{}", event.name);
        for need in &event.needs {
            if let Need::Remembered { mark } = need {
                assert!(
                    outcomes().any(|it| *it == Consequence::Remember { mark: mark.clone() }),
                    "{mark}"
                );
            }
        }
    }
    for consequence in outcomes() {
        if let Consequence::Receive { name } | Consequence::Lose { name } = consequence {
            assert!(run.named(name).is_some(), "{name}");
        }
    }
}

#[test]
fn a_consumable_used_in_a_battle_is_gone_and_the_others_stay() {
    let mut run = first(|run| {
        run.phase() == Phase::Muster && run.stage().is_some_and(|it| it.kind == Kind::Battle)
    });
    run.progress.party.consumables =
        ["Waybread", "Acid Phial", "Bubble Flask"].map(consumable).to_vec();
    run.choose(Choice::Member(0)).unwrap();
    let fight = run.fight.as_mut().unwrap();
    while fight.mover() != Some(Side::First) {
        fight.apply(fight.computer_choice().unwrap()).unwrap();
    }
    fight.apply(game::Choice::Action(Action::Use(1))).unwrap();
    ComputerPlayer(Level::Greedy).step(&mut run).unwrap();
    assert_eq!(run.party().consumables, ["Waybread", "Acid Phial"].map(consumable));
}

#[test]
fn a_consumable_used_on_the_map_counts_in_the_next_fight_alone() {
    let mut run = begun(1);
    run.progress.party.consumables = vec![consumable("Sleeping Dust")];
    let hordes = |run: &Run| {
        let floors = run.course().floors();
        Vec::from_iter(
            floors.map(|floor| floor.iter().find_map(|stage| Some(run.horde(stage)?.enemies))),
        )
    };
    let mut expected = hordes(&run);
    expected[0] = expected[0].map(|enemies| enemies - 1);
    run.choose(Choice::Use(0)).unwrap();
    assert!(expected[0].is_some() && hordes(&run) == expected);
    let later = super::states_after(run).find(|run| run.cleared() == 1).unwrap();
    assert!(later.party().passing.is_empty() && later.party().consumables.is_empty());
}

#[test]
fn a_fourth_consumable_takes_the_place_of_a_chosen_one() {
    let mut run = first(|run| run.phase() == Phase::Spoils);
    run.progress.party.consumables = vec![consumable("Waybread"); CONSUMABLE_SLOTS];
    run.progress.party.consumables[0] = consumable("Whetstone");
    run.progress.offers = vec![Reward::Consumable { consumable: consumable("Red Tonic") }];
    run.choose(Choice::Offer(0)).and_then(|()| run.choose(Choice::Discard(0))).unwrap();
    assert_eq!(run.party().consumables, ["Waybread", "Waybread", "Red Tonic"].map(consumable));
}

#[test]
fn only_a_daily_run_has_a_twist_and_it_changes_each_day() {
    let twist = |date| Run::new(&RunSetup::daily(date)).course().twist.clone().unwrap().name;
    let days = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-31", "2027-02-01"].map(twist);
    assert!(days[0] != days[1] && days[1] != days[2] && days[3] != days[4]);
    assert_eq!(first(|run| is_at(run, Kind::Duel)).course().twist, None);
}
