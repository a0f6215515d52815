use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use super::*;
use crate::model::limits::MAX_TEAM;
use crate::model::{Factor, Type};

const CLEAN: &str = "\
Charizard @ Fencer's Glove
Ability: Victor's Rush
- updraught
- cut
- flamethrower
- wing attack

Machamp @ Prism
Ability: Light Touch
- wrestler's hold
";

fn read(text: &str) -> Result<Vec<Build>, String> {
    read_text(Catalogue::builtin(), text).map(|read| read.team).map_err(|wrong| wrong.to_string())
}

#[test]
fn named_parts_come_first_and_the_standard_set_gives_the_rest() {
    let team = fielded(Catalogue::builtin(), &read(CLEAN).unwrap());
    let attacks: Vec<_> = team[1].attacks.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(attacks, ["wrestler's hold", "mega punch", "seismic toss", "leer"]);
    assert_eq!(team[0].ability().unwrap().name, "Victor's Rush");
    assert_eq!(team[0].item().unwrap().name, "Fencer's Glove");
    assert_eq!(read("charizard, MACHAMP"), Ok(standard(Catalogue::builtin(), &[0, 1])));
}

#[test]
fn text_as_people_type_and_copy_it_reads_like_clean_text() {
    let showdown = "Level: 50\nShiny: Yes\nEVs: 252 Atk / 4 SpD\nJolly Nature\nIVs: 0 Atk\nAbility";
    let each_line = |change: fn(&str) -> String| CLEAN.lines().map(change).collect::<String>();
    for text in [
        CLEAN.to_uppercase(),
        format!("\u{feff}{}", CLEAN.replace('\n', "  \r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\'', "’").replace("- ", "– "),
        CLEAN.replace('\'', "").replace("- ", ""),
        CLEAN.replace("- ", "\t• ").replace(' ', "\u{a0}"),
        CLEAN.replace("- ", "-").replace(" @ ", "@").replace(": ", ":"),
        CLEAN.replace(" @ ", "\nItem: "),
        CLEAN.replace("Ability", showdown),
        CLEAN.replace("Charizard", "Sparky (Charizard) (F)"),
        CLEAN.replace("Charizard", "1. Charizard").replace("Machamp", "2. Machamp"),
        format!("```text\n=== [gen9] Mine ===\n# a remark\n{CLEAN}```"),
        each_line(|line| format!("> {line}\n")),
        each_line(|line| format!("\"{line}\"\n")),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_wrong_line_is_named_with_its_remedy() {
    for (right, wrong, line, words) in [
        ("Charizard", "Charzard", 1, "did you mean \"Charizard\"?"),
        ("Glove", "Glve", 1, "did you mean \"Fencer's Glove\"?"),
        ("Rush", "Rash", 2, "did you mean \"Victor's Rush\"?"),
        ("Ability: V", "Abilty: V", 2, "did you mean \"Ability:\"?"),
        ("- flamethrower", "- flamthrower", 5, "did you mean \"flamethrower\"?"),
        ("- cut", "- surf", 4, "it has wing attack, seismic toss"),
        ("- cut", "- updraught", 4, "twice"),
        ("- cut", "- cut\n- seismic toss", 7, "takes only 4"),
        ("Prism", "Fencer's Glove", 8, "Charizard holds"),
        ("Machamp", "=== Other ===\nMachamp", 8, "a second team"),
    ] {
        let refusal = read(&CLEAN.replace(right, wrong)).unwrap_err();
        assert!(refusal.starts_with(&format!("line {line}: ")), "{refusal}");
        assert!(refusal.contains(words) && !refusal.contains('\n'), "{refusal}");
    }
    assert!(read(" \n").unwrap_err().contains("no team here"));
    assert!(read(&"Machamp\n".repeat(7)).unwrap_err().starts_with("line 7"));
    assert!(read(&"x".repeat(MAX_TEXT_BYTES + 1)).unwrap_err().contains("64 KiB"));
}

#[test]
fn an_item_that_is_asked_for_comes_before_a_standard_one() {
    let catalogue = Catalogue::builtin();
    let item = catalogue.creatures()[0].item().unwrap();
    let team = fielded(catalogue, &read(&format!("Charizard\nMachamp @ {}", item.name)).unwrap());
    assert_eq!([team[0].item(), team[1].item()], [None, Some(item)]);
}

#[test]
fn every_ready_team_is_a_fair_pick_at_every_size() {
    let catalogue = Catalogue::builtin();
    assert!(ready_teams().len() >= 6);
    for ready in ready_teams() {
        let faults: Vec<_> = ready.find(catalogue).faults.into_iter().map(|it| it.cause).collect();
        assert_eq!(faults, [""; 0], "{}", ready.name);
        for size in 1..=MAX_TEAM {
            assert_eq!(check_pick(catalogue, &ready.team(catalogue, size), size), Ok(()));
        }
    }
}

#[test]
fn a_pick_that_no_builder_could_make_is_refused() {
    let (catalogue, fair) = (Catalogue::builtin(), read(CLEAN).unwrap());
    let changes: [fn(&mut Vec<Build>); 9] = [
        |team| _ = team.pop(),
        |team| team[1].creature = 0,
        |team| team[1].creature = usize::MAX,
        |team| team[1].item = team[0].item,
        |team| team[1].item = Some(usize::MAX),
        |team| team[1].ability = Some(2),
        |team| team[1].attacks = vec![0, 0, 1, 2],
        |team| team[1].attacks = vec![0, 1, 2, 6],
        |team| team[1].attacks = vec![0, 1, 2, 3, 4],
    ];
    assert_eq!(check_pick(catalogue, &fair, 2), Ok(()));
    for change in changes {
        let mut team = fair.clone();
        change(&mut team);
        assert!(check_pick(catalogue, &team, 2).is_err(), "{team:?}");
    }
}

#[test]
fn an_item_that_gives_immunity_closes_a_weak_spot() {
    let immune = json!({"when": "always", "if": ["attack Water"], "then": [{"kind": "rule", "rule": "immune"}]});
    let pack = json!({"format": 2, "items": [{"name": "Umbrella", "mechanics": [immune]}]});
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("umbrella.json", pack.to_string().as_bytes()).unwrap();
    let cover = |text| {
        let team = read_text(&catalogue, text).unwrap().team;
        Cover::of(catalogue.chart(), &Kit::all(&catalogue, &team))
    };
    let (wet, dry) = (cover("Charizard\nFlareon"), cover("Charizard\nFlareon @ Umbrella"));
    assert!(wet.is_weak_spot(Type::Water) && !dry.is_weak_spot(Type::Water));
    assert_eq!(dry.taken[1][Type::Water as usize], Factor::IMMUNE);
    assert_eq!((dry.hitters(Type::Grass), dry.hitters(Type::Water)), (2, 0));
}

fn any_team() -> impl Strategy<Value = Vec<Build>> {
    let catalogue = Catalogue::builtin();
    let attacks = Just(Vec::from_iter(0..6)).prop_shuffle();
    let member = (0..catalogue.creatures().len(), attacks, 0..2_usize, any::<bool>());
    let items = Just(Vec::from_iter(0..catalogue.items().len())).prop_shuffle();
    (vec(member, 1..=MAX_TEAM), items).prop_map(|(members, items)| {
        let build = |((creature, attacks, ability, holds), item): ((_, Vec<_>, _, bool), _)| {
            let (attacks, item) = (attacks[..4].to_vec(), holds.then_some(item));
            Build { creature, attacks, ability: Some(ability), item }
        };
        members.into_iter().zip(items).map(build).collect()
    })
}

fn any_piece() -> impl Strategy<Value = String> {
    let words = CLEAN.split_inclusive([' ', '\n']).chain(["===", "Item:", "Moves:", "\n", "\n"]);
    let words = select(words.map(str::to_owned).collect::<Vec<_>>());
    prop_oneof![4 => words, 2 => "[-@:,()\\[\\]\"`>#.1 \r\t\u{1b}\0\u{202e}é火]{1,3}", 1 => "\\PC{0,4}"]
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn a_team_comes_back_from_both_its_texts(team in any_team(), name in "([A-Zž][a-z ]{0,9}[a-z])?") {
        let named = NamedTeam::of(&name, Catalogue::builtin(), &team);
        let expected = TextTeam { name: Some(name).filter(|it| !it.is_empty()), team };
        for text in [write_text(&named), write_short_text(&named)] {
            prop_assert_eq!(read_text(Catalogue::builtin(), &text), Ok(expected.clone()));
        }
    }

    #[test]
    fn any_text_gives_a_team_that_can_fight_or_a_short_safe_refusal(pieces in vec(any_piece(), 0..30)) {
        match read(&pieces.concat()) {
            Ok(team) => {
                prop_assert!((1..=MAX_TEAM).contains(&team.len()));
                prop_assert!(team.iter().all(|build| is_possible(Catalogue::builtin(), build)));
            }
            Err(refusal) => {
                prop_assert!(refusal.starts_with("line ") && refusal.len() < 3000);
                prop_assert!(refusal.chars().all(|it| it == '\n' || !crate::text::is_unsafe(it)));
            }
        }
    }
}
