use proptest::prelude::*;

use super::*;
use crate::ai::{Commander, Level, Strategy as Targeting};
use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::{DuelFight, Player, SkirmishFight};
use crate::model::PerSide;

const SEED: u64 = 9_876_543_210;

fn fights() -> Vec<Fight> {
    let (catalogue, dice_seed) = (Catalogue::builtin(), DiceSeed::new(SEED));
    let duel = |rules: &crate::model::Rules, size: usize| {
        let teams =
            PerSide::from_fn(|side| catalogue.creatures()[side as usize * size..][..size].to_vec());
        let players = PerSide([Player::Computer(Level::Random); 2]);
        DuelFight::new(rules.clone(), teams, players, dice_seed).unwrap().into()
    };
    let skirmishes = catalogue.skirmish_presets().into_iter().map(|preset| {
        let player = Player::Computer(Targeting::Random);
        let fight = SkirmishFight::new(preset.rules.clone(), player, dice_seed).unwrap();
        fight.commanded_by(Some(Player::Computer(Commander::Random))).into()
    });
    let duels = [duel(catalogue.classic_rules(), 1), duel(catalogue.arena_rules(), 3)];
    duels.into_iter().chain(skirmishes).collect()
}

#[test]
fn every_choice_can_be_played_and_no_message_holds_the_seed() {
    for mut fight in fights() {
        let mut messages = Messages::default();
        while fight.mover().is_some() && fight.step_count() < 30 {
            let decide = messages.decide(&fight);
            assert!(!decide.line.contains(&SEED.to_string()));
            assert_eq!(decide.line.find('\n'), Some(decide.line.len() - 1));
            let message: Value = serde_json::from_str(&decide.line).unwrap();
            for (place, shown) in message["choices"].as_array().unwrap().iter().enumerate() {
                assert!(shown["label"].is_string() && shown["kind"].is_string());
                let choice = decide.read(&format!("{{\"choice\": {place}}}")).unwrap();
                assert_eq!(fight.clone().apply(choice), Ok(()));
            }
            let own = fight.computer_choice().unwrap();
            assert!(decide.choices.contains(&own));
            fight.apply(own).unwrap();
        }
    }
}

#[test]
fn a_classic_duel_reads_as_documented() {
    let decide = Messages::default().decide(&fights()[0]);
    insta::assert_snapshot!(decide.line.replace("{\"", "\n{\""));
}

#[test]
fn targets_show_their_roles_and_weapons_their_traits() {
    let mut seen = [false; 3];
    for fight in fights().iter().filter(|fight| fight.skirmish().is_some()) {
        let rules = fight.skirmish().unwrap().rules();
        let message: Value = serde_json::from_str(&Messages::default().decide(fight).line).unwrap();
        for (number, target) in (0..).zip(message["choices"].as_array().unwrap()) {
            assert_eq!(target["role"].as_str(), rules.role_of(number).map(|it| &*it.name));
            seen[0] |= target["role_text"].is_string();
            seen[1] |= target["covered_by"].is_u64();
        }
        seen[2] |= message["state"]["hero"]["weapon"]["trait_text"].is_string();
    }
    assert_eq!(seen, [true; 3]);
}

#[test]
fn only_a_place_in_the_list_is_an_answer() {
    for answer in ["{\"choice\":1}", "\u{feff} {\"why\": \"luck\", \"choice\": 1}\r"] {
        assert_eq!(read_place(answer, 2), Ok(1));
    }
    for place in ["2", "-1", "0.5", "\"1\"", "true", "null", "[0]", "1e99"] {
        let refusal = read_place(&format!("{{\"choice\": {place}}}"), 2).unwrap_err();
        assert!(refusal.contains("from 0 to 1"), "{place}: {refusal}");
    }
    for answer in ["1", "[1]", "{}", "{'choice': 1}", &"[".repeat(60_000)] {
        assert!(read_place(answer, 2).is_err());
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn no_answer_leads_outside_the_list(answer in r#"(\{"choice":)?[-0-9e. \["]{0,5}\}?"#, count in 0..9_usize) {
        prop_assert!(read_place(&answer, count).ok().is_none_or(|place| place < count));
    }
}
