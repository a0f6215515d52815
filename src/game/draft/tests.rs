use std::collections::HashSet;

use serde_json::json;

use super::*;
use crate::ai::{Solver, assess};
use crate::battle::DiceSeed;
use crate::battle::duel::BattleSetup;
use crate::game::team::Cover;
use crate::game::{DuelFight, Player};
use crate::model::{Attack, Creature, PerSide, Side, Type};

fn built(level: Level, size: usize, seed: u64) -> Vec<Build> {
    let (catalogue, mut team) = (Catalogue::builtin(), Vec::new());
    Drafter { catalogue, level, dice: &mut DiceSeed::new(seed).deal() }.fill(&mut team, size, &[]);
    team
}

#[test]
fn built_teams_are_fair_and_between_them_use_every_ability_item_and_status() {
    let catalogue = Catalogue::builtin();
    let traits = catalogue.abilities().iter().chain(catalogue.items()).map(|it| &it.name);
    let statuses = catalogue.arena_rules().statuses().iter().filter(|it| !it.id.is_standard());
    let mut unmet: HashSet<_> = traits.chain(statuses.map(|it| &it.name)).collect();
    for seed in 0..1000 {
        let team = built(Level::ALL[seed as usize % Level::ALL.len()], 3, seed);
        assert_eq!(team::check_pick(catalogue, &team, 3), Ok(()));
        for kit in Kit::all(catalogue, &team) {
            let traits = kit.ability.into_iter().chain(kit.item).map(|it| &it.name);
            let caused =
                worth::caused(catalogue.arena_rules(), &kit).into_iter().map(|it| &it.name);
            traits.chain(caused).for_each(|name| _ = unmet.remove(name));
        }
        if unmet.is_empty() {
            return;
        }
    }
    panic!("no team has {unmet:?}");
}

#[test]
fn a_higher_level_leaves_far_fewer_weak_spots() {
    let catalogue = Catalogue::builtin();
    let spots = |level| {
        let of_team = |seed| {
            let cover = Cover::of(catalogue.chart(), &Kit::all(catalogue, &built(level, 4, seed)));
            Type::ALL.into_iter().filter(|&kind| cover.is_weak_spot(kind)).count()
        };
        (0..20).map(of_team).sum::<usize>()
    };
    assert!(2 * spots(Level::Master) < spots(Level::Random));
}

#[test]
fn a_set_suits_a_mates_field_with_content_that_it_has_never_seen() {
    let always = |condition, percent| {
        let scale = json!({"kind": "scale", "what": "damage", "percent": percent});
        json!([{"when": "always", "if": [condition], "then": [scale]}])
    };
    let brings = json!([{"when": "enters", "then": [{"kind": "gain", "status": "fog"}]}]);
    let creature = |name, abilities| {
        let poke = json!({"name": "poke", "power": 30, "accuracy": 100, "difficulty": 10});
        json!({"name": name, "health": 200, "energy": 99, "speed": 9, "attacks": [poke], "abilities": abilities})
    };
    let pack = json!({
        "format": 2,
        "statuses": [{"id": "fog", "scope": "field", "look": "rain", "mechanics": always("unhurt", 100)}],
        "abilities": [
            {"name": "Fogger", "mechanics": brings},
            {"name": "Lurker", "mechanics": always("under fog", 300)},
            {"name": "Early Bird", "mechanics": always("fresh", 500)},
        ],
        "creatures": [creature("Mist", json!(["Fogger"])), creature("Wisp", json!(["Lurker", "Early Bird"]))],
    });
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("fog.json", pack.to_string().as_bytes()).unwrap();
    let ability_beside = |mate| {
        let places = [mate, "Wisp"].map(|name| catalogue.place_of(name).unwrap());
        let (mut team, dice) = (team::standard(&catalogue, &places), &mut Stream::new(1));
        Drafter { catalogue: &catalogue, level: Level::Master, dice }.outfit(&mut team, 1);
        Kit::of(&catalogue, &team[1]).ability.unwrap().name.clone()
    };
    assert_eq!([ability_beside("Mist"), ability_beside("Machamp")], ["Lurker", "Early Bird"]);
}

#[test]
fn filling_keeps_the_members_given_and_avoids_those_taken() {
    let (catalogue, taken) = (Catalogue::builtin(), Vec::from_iter(2..30));
    let given = team::standard(catalogue, &[0, 1]);
    let mut team = given.clone();
    Drafter { catalogue, level: Level::Master, dice: &mut Stream::new(1) }
        .fill(&mut team, 6, &taken);
    assert_eq!((&team[..2], team.len()), (&given[..], 6));
    assert!(team.iter().all(|build| !taken.contains(&build.creature)));
}

#[test]
fn a_classic_foe_is_one_that_classic_rules_deal() {
    let (catalogue, mut dice) = (Catalogue::builtin(), Stream::new(1));
    let rules = catalogue.classic_rules();
    let met: HashSet<_> = (0..500).map(|_| any_free(catalogue, rules, &[], &mut dice)).collect();
    assert_eq!(met, HashSet::from_iter(catalogue.dealt_places(rules)));
}

#[test]
fn a_fair_foe_is_near_even_by_the_solved_chance_and_varies() {
    let (catalogue, foe) = (Catalogue::builtin(), Side::Second);
    let (rules, own) = (catalogue.classic_rules(), catalogue.place_of("Charizard").unwrap());
    let found = (0..8).map(|seed| fair_foe(catalogue, rules, own, foe, None, DiceSeed::new(seed)));
    let found = HashSet::<usize>::from_iter(found);
    assert!(found.len() >= 4 && !found.contains(&own), "{found:?}");
    let setup = BattleSetup::new(rules.clone(), catalogue.creatures().to_vec()).unwrap();
    for place in found {
        let battle = setup.start(PerSide::new(&[own], &[place]), &mut Stream::new(0)).unwrap();
        let chance = assess(&battle, &Solver::default()).win_chance(Side::First);
        assert!((0.38..0.62).contains(&chance), "{place}: {chance}");
    }
}

#[test]
fn the_search_for_a_fair_fight_ends_with_the_nearest_when_there_is_none() {
    let duel = |accuracy| {
        let creature = |accuracy| {
            Creature::new("Twin", 10, 10, accuracy, vec![Attack::new("poke", 99, accuracy, 0)])
        };
        let (rules, teams) = (Catalogue::builtin().classic_rules(), [accuracy, 50].map(creature));
        let (teams, players) = (PerSide(teams.map(|it| vec![it])), PerSide([Player::Human; 2]));
        (accuracy, DuelFight::new(rules.clone(), teams, players, DiceSeed::new(1)).unwrap())
    };
    let endless = [100, 0, 55].into_iter().chain(std::iter::repeat(100));
    assert_eq!(fairest(endless.map(duel)).unwrap().0, 55);
}
