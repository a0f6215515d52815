//! Packs: what is read, what is refused, and the built-in content.

mod mechanics;
mod skirmishes;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::file::{CreatureFile, RulesFile, SkirmishRulesFile, SpriteFile};
use crate::content::{Catalogue, MAX_BYTES, Problem, read};
use crate::game::{DuelFight, Player};
use crate::model::{Creature, Factor, PerSide, Rules, SkirmishRules, Span, Sprite, Switch, Type};
use crate::text::is_unsafe;

const EXAMPLE: &str = include_str!("../../../assets/example-pack.json");

fn with(pack: impl AsRef<[u8]>) -> Catalogue {
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("test.json", pack.as_ref()).unwrap();
    catalogue
}

fn problems(pack: impl AsRef<[u8]>) -> Vec<Problem> {
    let refusal = Catalogue::builtin().clone().add_pack("test.json", pack.as_ref()).unwrap_err();
    refusal.problems().to_vec()
}

/// The example with one piece of text replaced.
fn edited(old: &str, new: &str) -> String {
    assert!(EXAMPLE.contains(old), "the example has no {old}");
    EXAMPLE.replacen(old, new, 1)
}

#[test]
fn the_smallest_kind_of_pack_loads() {
    let catalogue = with(include_bytes!("../../../tests/data/solved-pack.json"));
    assert_eq!(catalogue.creature(" test GAMBLER").unwrap().attacks[2].power, 150);
    assert_eq!(catalogue.pack_of("Test Gambler").unwrap().source, "test.json");
    assert!(catalogue.pack_of("Cogmantis").unwrap().builtin);
    let unknown = catalogue.creature("charzard").unwrap_err().to_string();
    assert!(unknown.contains("did you mean \"Charizard\"?"), "{unknown}");
}

#[test]
fn a_pack_keeps_a_name_that_a_later_built_in_creature_took() {
    let pack = |name| {
        let attack = json!({"name": "poke", "power": 9, "accuracy": 100, "difficulty": 1});
        let creature =
            json!({"name": name, "health": 77, "energy": 9, "speed": 9, "attacks": [attack]});
        json!({"format": 1, "creatures": [creature]}).to_string()
    };
    let mut catalogue = with(pack("VOLTERN"));
    assert_eq!(catalogue.creature("Voltern").unwrap().health, 77);
    assert_eq!(catalogue.pack_of("Voltern").unwrap().source, "test.json");
    assert_eq!(catalogue.creatures().len(), Catalogue::builtin().creatures().len());
    assert_eq!(catalogue.creature("Shrimpact"), Catalogue::builtin().creature("Shrimpact"));
    assert!(catalogue.pack_of("Shrimpact").unwrap().builtin);

    assert!(catalogue.add_pack("other.json", pack("Voltern").as_bytes()).is_err());
    assert!(problems(pack("Cogmantis"))[0].to_string().contains("it is taken"));
}

#[test]
fn files_as_people_save_them_read_alike() {
    let notepad = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    let variants = [
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.into_bytes(),
        edited("210", "210.0").into_bytes(),
        edited("210", "2.1e2").into_bytes(),
        edited("\"format\": 1", "\"$schema\": \"x\", \"format\": 1.0").into_bytes(),
        EXAMPLE.replace("Water", "wATER").replace("\"heal\"", "\"Heal\"").into_bytes(),
    ];
    for variant in variants {
        assert_eq!(with(variant).creatures(), with(EXAMPLE).creatures());
    }
}

#[test]
fn a_name_that_does_not_show_is_refused_in_a_pack_and_read_from_a_save() {
    for (name, code) in [("\u{200b}", "U+200B"), ("\u{301}", "U+0301"), ("Mew\u{3164}", "U+3164")] {
        let attacks = json!([{"name": name, "power": 1, "accuracy": 1, "difficulty": 1}]);
        let creature =
            json!({"name": name, "health": 1, "energy": 1, "speed": 1, "attacks": attacks});
        let pack = json!({
            "format": 1,
            "creatures": [creature],
            "weapons": [{"name": name, "damage": [1, 2]}],
            "skirmish_presets": [{"name": name}],
            "sprites": {name: {"palette": {"x": "#000000"}, "rows": ["x"]}},
        });
        let found = problems(pack.to_string());
        assert!(found.len() == 5 && found.iter().all(|it| it.cause.contains(code)), "{found:?}");

        let saved: CreatureFile = read(creature.to_string().as_bytes(), 1).unwrap();
        assert_eq!(saved.name, name);
    }
}

#[test]
fn each_fault_is_named_once_with_its_remedy() {
    let cases = [
        (
            "\"health\"",
            "\"helth\"",
            "line 8, creatures[0].helth (Puddlepup): unknown field \"helth\"; did you mean \"health\"?",
        ),
        ("\"health\": 210,", "", "line 4, creatures[0].health (Puddlepup): missing field"),
        ("210", "0", "0 is out of range; write a whole number from 1 to 1000000"),
        ("210", "1e30", "is out of range"),
        ("210", "210.5", "210.5 is not a whole number"),
        ("210", "\"210\"", "found the text \"210\""),
        ("210", "210, \"health\": 9", "duplicate field \"health\""),
        ("210", "210,", "line 8, column 21: not valid JSON"),
        ("[\"Water\"]", "[\"Watr\"]", "did you mean \"Water\"?"),
        ("[\"Water\"]", "[\"Ice\", \"Bug\", \"Dark\"]", "the list has 3 items; give at most 2"),
        ("Puddlepup", "MACHAMP", "duplicate name \"MACHAMP\": it is taken in the built-in"),
        ("Puddlepup", " ", "the text is blank"),
        ("Puddlepup", "\\u001b[2J", "the control character \\u{1b}"),
        ("belly flop", "Splish", "duplicate name \"Splish\""),
        ("\"heal\"", "\"hael\"", "did you mean \"heal\"?"),
        ("#4aa8f0", "blue", "\"blue\" is not a colour"),
        ("ollo..", "olZo..", "\"Z\" has no colour"),
        ("ollo..", "ollo.", "this row has 20 pixels, but the first has 21"),
        ("\"big stick\"]", "\"swrod\"]", "no weapon named \"swrod\"; did you mean \"sword\"?"),
        ("\"format\": 1", "\"future\": [], \"format\": 3", "format 3 is newer"),
    ];
    for (old, new, expected) in cases {
        let found: Vec<_> = problems(edited(old, new)).iter().map(Problem::to_string).collect();
        assert!(found.len() == 1 && found[0].contains(expected), "{new}: {found:#?}");
    }
}

#[test]
fn every_problem_is_listed_and_nothing_is_added() {
    let pack = edited("210", "-1").replace("Puddlepup", "Flareon").replace("#ffffff", "white");
    let mut catalogue = Catalogue::builtin().clone();
    let refusal = catalogue.add_pack("test.json", pack.as_bytes()).unwrap_err();
    let lines: Vec<_> = refusal.problems().iter().filter_map(|problem| problem.line).collect();
    assert_eq!(lines, [5, 8, 27]);
    assert_eq!(catalogue.packs(), Catalogue::builtin().packs());
    assert!(catalogue.weapon("big stick").is_err());
}

#[test]
fn a_creature_needs_an_attack_for_classic_duels() {
    let mut pack: Value = serde_json::from_str(EXAMPLE).unwrap();
    pack["creatures"][0]["attacks"].as_array_mut().unwrap().drain(..3);
    assert!(problems(pack.to_string())[0].cause.contains("only carries effects"));
}

#[test]
fn the_limits_of_size_and_nesting_are_named() {
    assert!(problems("[".repeat(100_000))[0].cause.contains("limit of 32 levels"));
    assert!(problems(vec![b' '; MAX_BYTES + 1])[0].cause.contains("limit of 64 MiB"));
    assert!(problems("")[0].cause.contains("empty"));
}

#[test]
fn a_pack_changes_only_the_numbers_that_it_gives() {
    let pack = json!({
        "format": 1,
        "weapons": [{"name": "flail", "damage": [60, 180]}],
        "skirmish": {"enemies": 7, "inventory": ["FLAIL"], "without": ["wear"]},
        "arena_rules": {"turn_limit": 50, "chart": {"normal": {"GHOST": 2.0}}},
    });
    let catalogue = with(pack.to_string());
    let skirmish = catalogue.skirmish_rules();
    assert_eq!((skirmish.enemies, skirmish.round_limit), (7, 500));
    assert_eq!(skirmish.inventory[0].damage, Span::new(60, 180));
    assert!(!skirmish.switches.is_on(Switch::Wear));
    assert_eq!(catalogue.arena_rules().turn_limit, 50);
    assert_eq!(catalogue.classic_rules().turn_limit, 1000);
    assert_eq!(catalogue.chart().cell(Type::Normal, Type::Ghost), Factor::DOUBLE);
    assert_eq!(catalogue.chart().cell(Type::Normal, Type::Rock), Factor::HALF);
}

#[test]
fn every_example_in_the_manual_loads() {
    assert_eq!(examples_in_the_manual().map(with).count(), 6);
}

fn examples_in_the_manual() -> impl Iterator<Item = &'static str> {
    let blocks = include_str!("../../../docs/packs.md").split("```json").skip(1);
    blocks.map(|block| block.split("```").next().unwrap())
}

#[test]
fn the_file_forms_bring_back_what_they_were_given() {
    fn through_text<T>(file: T) -> T
    where
        T: serde::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema,
    {
        read(&serde_json::to_vec(&file).unwrap(), 1).unwrap()
    }
    let catalogue = with(r#"{"format": 1, "arena_rules": {"chart": {"Fire": {"Grass": 1}}}}"#);
    for creature in catalogue.creatures() {
        assert_eq!(&Creature::from(through_text(CreatureFile::from(creature))), creature);
        let sprite = catalogue.sprite(&creature.name).unwrap();
        assert_eq!(&Sprite::from(through_text(SpriteFile::from(sprite))), sprite);
    }
    for rules in [catalogue.classic_rules(), catalogue.arena_rules()] {
        assert_eq!(&Rules::from(through_text(RulesFile::from(rules))), rules);
    }
    for preset in catalogue.skirmish_presets() {
        let file = through_text(SkirmishRulesFile::from(&preset.rules));
        assert_eq!(SkirmishRules::from(file), preset.rules);
    }
}

#[test]
fn the_roster_covers_every_type_and_no_creature_is_helpless() {
    let catalogue = Catalogue::builtin();
    let roster = catalogue.creatures();
    assert!(roster.len() >= 27);
    for kind in Type::ALL {
        let bearers = roster[3..].iter().filter(|creature| creature.typing.has(kind));
        assert!(bearers.count() >= 2, "fewer than two originals are {kind}");
        assert!(roster.iter().flat_map(|it| &it.attacks).any(|attack| attack.kind == Some(kind)));
    }
    for attacker in &roster[3..] {
        assert!(attacker.attacks.len() == 4 && !attacker.blurb.is_empty());
        for defender in roster {
            let lands = |kind| catalogue.chart().factor(kind, defender.typing) != Factor::IMMUNE;
            let harms = attacker.attacks.iter().any(|it| it.power > 0 && it.kind.is_none_or(lands));
            assert!(harms, "{} cannot harm {}", attacker.name, defender.name);
        }
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-2..120).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        "(?s).{0,5}|\u{1b}\\[2J|fire|stun|speed".prop_map(Value::from),
    ];
    scalar.prop_recursive(2, 8, 3, |inner| {
        let fields = prop::collection::vec(("name|kind|rows|(?s).{0,3}", inner.clone()), 0..3);
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(Value::from),
            fields.prop_map(Value::from_iter),
        ]
    })
}

/// The value that `route` leads to, each step picking a child.
fn descend<'a>(value: &'a mut Value, route: &[usize]) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len()));
    let (Some((step, rest)), Some(count @ 1..)) = (route.split_first(), children) else {
        return value;
    };
    match value {
        Value::Object(fields) => descend(fields.values_mut().nth(step % count).unwrap(), rest),
        items => descend(&mut items[step % count], rest),
    }
}

/// Whatever the bytes, they give a playable catalogue or problems that are safe to print.
fn assert_sound(bytes: &[u8]) {
    let mut catalogue = Catalogue::builtin().clone();
    if let Err(refusal) = catalogue.add_pack("test.json", bytes) {
        assert!(!refusal.problems().is_empty());
        assert!(refusal.problems().iter().all(|it| !it.to_string().contains(is_unsafe)));
    }
    for creature in catalogue.creatures() {
        assert_eq!(creature.check(), Ok(()));
        assert!(!creature.name.contains(is_unsafe) && !creature.blurb.contains(is_unsafe));
    }
    for preset in catalogue.skirmish_presets() {
        assert_eq!(preset.rules.check(), Ok(()));
    }
    assert_fights_end(&catalogue);
}

/// The newest creature fights itself under both sets of rules.
fn assert_fights_end(catalogue: &Catalogue) {
    let newest = catalogue.creatures().last().unwrap();
    for rules in [catalogue.classic_rules(), catalogue.arena_rules()] {
        let teams = PerSide::from_fn(|_| vec![newest.clone()]);
        let players = PerSide::from_fn(|_| Player::Computer(Level::Random));
        let mut game = DuelFight::new(rules.clone(), teams, players, DiceSeed::new(1)).unwrap();
        for _ in 0..rules.turn_limit {
            let Some(action) = game.computer_choice() else { break };
            game.play(action).unwrap();
        }
        assert!(game.battle().outcome().is_some());
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_value_in_any_place_is_handled(
        route in prop::collection::vec(0..60_usize, 0..8),
        intruder in any_json(),
    ) {
        let mut pack: Value = serde_json::from_str(EXAMPLE).unwrap();
        *descend(&mut pack, &route) = intruder;
        assert_sound(pack.to_string().as_bytes());
    }

    #[test]
    fn any_damage_to_the_bytes_is_handled(at in 0..EXAMPLE.len(), cut in 0..40_usize, junk: Vec<u8>) {
        let mut bytes = EXAMPLE.as_bytes().to_vec();
        bytes.splice(at..EXAMPLE.len().min(at + cut), junk.into_iter().take(2));
        assert_sound(&bytes);
    }
}
