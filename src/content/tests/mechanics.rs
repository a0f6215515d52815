//! Abilities, items and statuses in packs.

use super::{examples_in_the_manual, problems, with};
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Action;
use crate::content::{Build, Catalogue, Problem};
use crate::game::{DuelFight, Player};
use crate::model::{Attack, PerSide, Side};
use crate::record::Record;

fn example_with_mechanics() -> &'static str {
    examples_in_the_manual().find(|pack| pack.contains("Eelmo")).unwrap()
}

#[test]
fn the_manuals_ability_is_forecast_used_described_and_saved_with_no_rust() {
    let catalogue = with(example_with_mechanics());
    let teams =
        PerSide(["Eelmo", "Dozebear"]).map(|it| vec![catalogue.creature(it).unwrap().clone()]);
    let players = PerSide([Player::Computer(Level::Tactician); 2]);
    let rules = catalogue.arena_rules().clone();
    let mut fight = DuelFight::new(rules, teams, players, DiceSeed::new(1)).unwrap();
    let [slap, tingle] = [0, 1].map(|it| fight.battle().expected_damage(Side::First, it));
    assert_eq!(tingle * 40, slap * 60);
    assert_eq!(fight.computer_choice(), Some(Action::Attack(1)));
    #[cfg(feature = "app")]
    {
        use crate::narrate::{self, mechanics::of_trait};
        assert!(narrate::line(&narrate::duel::entrances(&fight)).contains("Splash Entry"));
        assert_eq!(
            of_trait(catalogue.items().last().unwrap()),
            "When it hits if the foe has soaked: heals 10%."
        );
    }

    fight.play(Action::Attack(1)).unwrap();
    let record = Record::new(fight.into(), &catalogue);
    assert_eq!(Record::read(record.to_json().as_bytes()), Ok(record));
}

#[test]
fn a_fight_is_read_back_though_a_set_has_no_attack_with_power() {
    let catalogue = Catalogue::builtin();
    let mut creatures = catalogue.creatures().iter().cloned();
    let mut meek = creatures.find(|it| it.attacks.iter().any(Attack::is_effect_only)).unwrap();
    meek.attacks.retain(Attack::is_effect_only);
    let (rules, teams) =
        (catalogue.arena_rules().clone(), PerSide([0, 1].map(|_| vec![meek.clone()])));
    let fight = DuelFight::new(rules, teams, PerSide([Player::Human; 2]), DiceSeed::new(1));
    let record = Record::new(fight.unwrap().into(), catalogue);
    assert_eq!(Record::read(record.to_json().as_bytes()), Ok(record));
}

#[test]
fn each_fault_in_mechanics_is_named_once_with_its_remedy() {
    let many: String = (0..60)
        .map(|it| format!(r#"{{"id": "s{it}", "look": "glow", "mechanics": []}},"#))
        .collect();
    let own = |mechanic| format!(r#""power": 30, "mechanics": [{mechanic}]"#);
    let item = |when, once, effect| {
        let mechanic = format!(r#"{{"when": "{when}", "once": {once}, "then": [{effect}]}}"#);
        format!(r#""items": [{{"name": "Odd", "mechanics": [{mechanic}]}},"#)
    };
    let cases = [
        ("\"enters\"", "\"enter\"", "did you mean \"enters\"?"),
        ("attack Electric", "atack Electric", "did you mean \"attack Electric\"?"),
        ("foe under soaked", "foe under soked", "no status \"soked\"; did you mean \"soaked\"?"),
        ("foe under soaked", "when it rains", "is no condition; write one such as"),
        ("\"status\": \"soaked\"", "\"status\": \"wet feet\"", "cannot be a status's id"),
        (
            "\"statuses\": [",
            r#""statuses": [{"id": "BURN", "look": "glow", "mechanics": []},"#,
            "it is taken",
        ),
        ("\"statuses\": [", &format!("\"statuses\": [{many}"), "keep to 64"),
        (
            "[\"Splash Entry\"]",
            "[\"Splash Entyr\"]",
            "no ability named \"Splash Entyr\"; did you mean",
        ),
        ("\"item\": \"Towel\"", "\"item\": \"Umbrella\"", "add it to \"items\""),
        ("\"always\"", "\"hits\"", "it has a standing effect"),
        ("\"enters\"", "\"always\"", "cannot hold always"),
        ("\"percent\": 200", "\"percent\": 200, \"chance\": 5", "all the time"),
        ("\"percent\": 200", "\"percent\": 2000", "out of range"),
        ("\"damage-taken\"", "\"speed\"", "acts when none is under way"),
        ("\"hits\"", "\"benched\"", "takes no \"if\""),
        ("\"enters\"", "\"benched\"", "can only heal"),
        (r#""inflict", "status": "soaked""#, "\"switch\"", "needs an attack under way"),
        ("\"power\": 30", &own(r#"{"when": "guards", "then": []}"#), "make it an ability"),
        (
            "\"power\": 30",
            &own(r#"{"when": "hits", "once": true, "then": []}"#),
            "an attack is never used up",
        ),
        ("\"enters\"", "\"expires\"", "only a status runs out"),
        (
            "\"statuses\": [",
            r#""statuses": [{"id": "s", "look": "glow", "mechanics": [{"when": "benched", "then": []}]},"#,
            "a status does nothing on the bench",
        ),
        ("attack Electric", "attack critical", "known only once the attack has hit"),
        ("\"items\": [", &item("struck", false, r#"{"kind": "priority"}"#), "moves next anyway"),
        (
            "\"items\": [",
            &item("always", true, r#"{"kind": "scale", "what": "speed", "percent": 200}"#),
            "would never be used up",
        ),
    ];
    for (old, new, expected) in cases {
        assert!(example_with_mechanics().contains(old), "{old}");
        let pack = example_with_mechanics().replacen(old, new, 1);
        let found: Vec<_> = problems(pack).iter().map(Problem::to_string).collect();
        assert!(found.len() == 1 && found[0].contains(expected), "{new}: {found:#?}");
    }
}

#[test]
fn mechanics_read_alike_in_any_letter_case_and_spacing() {
    let loose = example_with_mechanics().replace("attack Electric", " Attack  ELECTRIC ");
    let loose = loose.replace("under soaked", "Under Soaked").replace("\"hits\"", "\"Hits\"");
    let [loose, clean] =
        [with(loose.replace("[\"Splash Entry", "[\"splash entry")), with(example_with_mechanics())];
    assert_eq!((loose.creatures(), loose.arena_rules()), (clean.creatures(), clean.arena_rules()));
}

#[test]
fn every_built_in_creature_has_its_choices_and_the_classic_deal_is_unchanged() {
    let catalogue = Catalogue::builtin();
    for (place, creature) in catalogue.creatures().iter().enumerate() {
        let options = catalogue.options(place);
        assert_eq!(
            (creature.attacks.len(), options.attacks.len(), options.abilities.len()),
            (4, 6, 2)
        );
        assert!(options.role.is_some() && creature.item().is_some());
        assert_eq!(&Build::standard(catalogue, place).fielded(catalogue), creature);
    }
    assert!(catalogue.dealt_places(catalogue.classic_rules()).into_iter().eq(0..27));
}
