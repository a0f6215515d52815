//! A run's file: old and new formats, and damage.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{begun, edited, first, is_at, states, states_after};
use crate::ai::Level;
use crate::game::Fight;
use crate::gauntlet::{ComputerPlayer, Kind, Phase, Reward, Run};
use crate::model::StatusId;

const RUN_1: &str = include_str!("../../../tests/data/formats/run-1.json");
const RUN_2: &str = include_str!("../../../tests/data/formats/run-2.json");

/// Reads a file, and asserts that writing it again changes nothing but the format's number.
fn opened_whole(text: &str) -> Run {
    let run = Run::read(text.as_bytes()).unwrap();
    let [mut stored, written] =
        [text, &run.to_json()].map(|it| serde_json::from_str::<Value>(it).unwrap());
    stored["format"] = written["format"].clone();
    assert!(stored == written);
    run
}

/// Every later state of a stored run, with a team that is strong enough to win it.
fn played_to_a_win(run: &Run) -> Vec<Run> {
    let states: Vec<_> = states_after(run.clone()).collect();
    assert!(states.last().unwrap().summary().won);
    states
}

#[test]
fn a_run_of_format_1_plays_to_its_end_with_only_what_it_carries() {
    let stored = opened_whole(RUN_1);
    let stock = &stored.course().stock;
    let (mut fights, mut offers) = (0, 0);
    for run in played_to_a_win(&stored) {
        if let Some(Fight::Duel(fight)) = run.fight() {
            let setup = fight.battle().setup();
            let statuses = Vec::from_iter(setup.rules().statuses().iter().map(|it| it.id));
            assert_eq!(statuses, [StatusId::STUN, StatusId::STUN_PROOF]);
            assert_eq!(setup.rules().arena.as_ref().unwrap().blow_cap, None);
            let written: Value = serde_json::from_str(&run.to_json()).unwrap();
            assert_eq!(written["fight"]["format"], 1, "it has no traits and no new effects");
            fights += 1;
        }
        assert!(run.party().gold == 0 && !matches!(run.phase(), Phase::Shop | Phase::Event));
        for offer in run.offers() {
            offers += 1;
            assert!(match offer {
                Reward::Recruit { creature } => {
                    creature.traits.is_empty() && creature.statuses().all(StatusId::is_standard)
                }
                Reward::Attack { attack } => {
                    stock
                        .attacks
                        .iter()
                        .any(|it| (&it.name, &it.effects) == (&attack.name, &attack.effects))
                }
                Reward::Relic { relic } => stock.relics.contains(relic),
                Reward::Consumable { .. } | Reward::Gold { .. } | Reward::Cleansing { .. } => false,
                Reward::Weapon { .. }
                | Reward::Sleep { .. }
                | Reward::Training { .. }
                | Reward::Tempering { .. } => true,
            });
        }
    }
    assert!(fights >= 2 && offers >= 15, "{fights} fights, {offers} offers");
}

#[test]
fn a_run_of_format_2_opens_with_its_mechanics_and_plays_to_its_end() {
    let run = opened_whole(RUN_2);
    let Some(Fight::Duel(fight)) = run.fight() else { panic!("no battle is under way") };
    let rules = fight.battle().setup().rules();
    assert!(rules.arena.as_ref().unwrap().blow_cap.is_some() && rules.statuses().len() > 2);
    let member = run.outfitted(0);
    assert!(member.ability().is_some() && member.traits[1].name == run.party().relics[0].name);
    played_to_a_win(&run);
}

#[test]
fn faulty_mechanics_are_refused_wherever_they_are() {
    let gives = |mechanic| json!([{"kind": "mechanics", "who": "team", "mechanics": [mechanic]}]);
    let heal = json!({"kind": "heal", "percent": 5});
    let misspelt = json!({"when": "hits", "if": ["wunded"], "then": [heal]});
    let inflict = json!({"kind": "inflict", "status": "burnn"});
    let (relic, run) = ("/progress/party/relics/0/changes", begun(1));
    for (place, value, cause) in [
        (
            relic,
            gives(misspelt.clone()),
            "changes[0].mechanics[0].if[0] (Ember Heart): \"wunded\" is no",
        ),
        (relic, gives(json!({"when": "always", "then": [heal]})), "cannot hold always"),
        (relic, gives(json!({"when": "never", "then": []})), "mechanics[0].when"),
        (relic, gives(json!({"when": "hits", "then": vec![heal; 5]})), "mechanics[0].then"),
        (
            relic,
            json!([{"kind": "effect", "who": "team", "attacks": "all", "effect": inflict}]),
            "changes[0].effect.status (Ember Heart): there is no status \"burnn\"",
        ),
        ("/course/acts/0/floors/3/0/trick/changes", gives(misspelt.clone()), "is no condition"),
        ("/course/stock/recruits/0/traits/0/mechanics/0", misspelt.clone(), "is no condition"),
        ("/course/stock/attacks/0/effects/0", inflict, "there is no status"),
        ("/course/rules/statuses/2/mechanics/0", misspelt, "is no condition"),
        ("/course/rules/statuses/2/id", json!("a b"), "cannot be a status's id"),
        ("/course/rules/statuses", json!([]), "there is no status"),
    ] {
        let refusal = edited(&run, |file| *file.pointer_mut(place).unwrap() = value).err().unwrap();
        assert!(refusal.contains(cause), "{place}: {refusal}");
    }
}

#[test]
fn a_run_that_is_saved_and_read_in_any_phase_goes_the_same_way() {
    let mut seen = std::collections::HashSet::new();
    let is_new = |run: &Run| {
        seen.insert(format!("{:?} {:?}", std::mem::discriminant(&run.phase()), run.stop()))
    };
    for run in (0..6).flat_map(states).filter(is_new) {
        let reread = Run::read(run.to_json().as_bytes()).unwrap();
        let [next, reread] =
            [run, reread].map(|it| states_after(it).take(2).last().unwrap().to_json());
        assert!(next == reread);
    }
    assert!(seen.len() >= 12, "{seen:?}");
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let run = first(|run| is_at(run, Kind::Battle));
    for (place, value, cause) in [
        ("/format", json!(3), "newer"),
        ("/seed", json!("x"), "not a whole number"),
        ("/progress/route/0", json!(3), "leaves the map"),
        ("/progress/phase", json!({"kind": "assign", "offer": 0}), "does not fit"),
        ("/progress/phase", json!({"kind": "shop"}), "does not fit"),
        ("/progress/phase", json!({"kind": "event"}), "does not fit"),
        ("/progress/phase", json!({"kind": "aftermath"}), "does not fit"),
        ("/progress/phase", json!({"kind": "discard", "offer": 0}), "does not fit"),
        ("/progress/phase/lead", json!(4), "does not fit"),
        ("/progress/party/team/0/health", json!(999_999), "more than its full health"),
        ("/course/acts/0/floors/0/0/exits", json!([7]), "leads off the map"),
        ("/fight/steps", json!(["attack 0: wins A"]), "steps[0]"),
    ] {
        let refusal = edited(&run, |file| *file.pointer_mut(place).unwrap() = value).err().unwrap();
        assert!(refusal.contains(cause), "{place}: {refusal}");
    }
}

/// The pointer to every number in a file.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    let inside = |(step, value): (String, &Value)| numbers(value, &format!("{path}/{step}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            (0..).map(|at: u32| at.to_string()).zip(items).flat_map(inside).collect()
        }
        Value::Object(fields) => {
            fields.keys().cloned().zip(fields.values()).flat_map(inside).collect()
        }
        Value::Null | Value::Bool(_) | Value::String(_) => Vec::new(),
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn a_file_with_any_number_changed_is_refused_or_plays_on(
        steps in 0..12_usize,
        part in prop::sample::select(vec!["/progress", "/progress", "/course/rules", "/course/acts", "/course/stock/trade", "/course/stock/events"]),
        place: prop::sample::Index,
        number in prop::sample::select(vec![0, 1, 3, 100, 1_000_000, u32::MAX]),
    ) {
        let run = states(2).take(steps + 1).last().unwrap();
        let read = edited(&run, |file| {
            let pointers = numbers(file.pointer(part).unwrap(), part);
            *file.pointer_mut(place.get::<String>(&pointers)).unwrap() = number.into();
        });
        if let Ok(mut run) = read {
            prop_assert_eq!(ComputerPlayer(Level::Random).finish(&mut run), Ok(()));
        }
    }
}
