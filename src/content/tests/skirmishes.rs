//! Enemy roles and weapon traits in packs, and the names that give way.

use serde_json::{Value, json};

use super::{problems, with};
use crate::content::Catalogue;
use crate::content::file::SkirmishRulesFile;
use crate::model::{SkirmishRules, Span};

#[test]
fn a_pack_keeps_a_name_that_a_later_built_in_weapon_or_preset_took() {
    let pack = |weapon, preset| {
        let weapons = [json!({"name": weapon, "damage": [7, 7]})];
        let presets = [json!({"name": preset, "inventory": [weapon]})];
        json!({"format": 1, "weapons": weapons, "skirmish_presets": presets}).to_string()
    };
    let rules = |catalogue: &Catalogue, name| {
        let mut named = catalogue.skirmish_presets().into_iter().filter(|it| it.name == name);
        named.next_back().filter(|_| named.next().is_none()).unwrap().rules
    };
    let (mut catalogue, builtin) = (with(pack("GLAIVE", "Coven")), Catalogue::builtin());
    assert_eq!(catalogue.weapon("glaive").unwrap().damage, Span::exactly(7));
    assert_eq!(catalogue.weapons().len(), builtin.weapons().len());
    assert_eq!(rules(&catalogue, "Coven").inventory[0].name, "GLAIVE");
    assert_eq!(rules(&catalogue, "Standoff"), rules(builtin, "Standoff"));

    let again = catalogue.add_pack("other.json", pack("glaive", "coven").as_bytes()).unwrap_err();
    assert_eq!(again.problems().len(), 2);
    assert_eq!(problems(pack("Sword", "horde")).len(), 2);
}

#[test]
fn a_stored_skirmish_keeps_its_roles_and_traits() {
    for preset in Catalogue::builtin().skirmish_presets() {
        let text = serde_json::to_string(&SkirmishRulesFile::from(&preset.rules)).unwrap();
        let file: SkirmishRulesFile = serde_json::from_str(&text).unwrap();
        assert_eq!(file.fits_format_1(), !preset.rules.has_traits());
        assert_eq!(SkirmishRules::from(file), preset.rules);
    }
}

#[test]
fn a_mechanic_that_could_never_act_for_its_bearer_is_refused() {
    let (strike, stun) = (json!({"kind": "strike", "percent": 50}), json!({"kind": "stun"}));
    let heal = |on| json!({"kind": "heal", "percent": 5, "on": on});
    let on = |when, effect: &Value| json!({"when": when, "then": [effect]});
    let asking = |condition| json!({"when": "turn-ends", "if": [condition], "then": [strike]});
    let cover = json!({"kind": "scale", "what": "damage", "percent": 5, "on": "most-hurt-ally"});
    let cases = [
        ("enemy_roles", on("guards", &strike), "never comes in a skirmish"),
        ("weapon_traits", on("falls", &strike), "never comes in a skirmish"),
        ("enemy_roles", on("ordered", &strike), "does not say what that does"),
        ("enemy_roles", on("always", &strike), "cannot hold always"),
        ("enemy_roles", on("hits", &stun), "the hero cannot be stunned"),
        ("enemy_roles", on("hits", &json!({"kind": "disarm"})), "does nothing in a skirmish"),
        ("enemy_roles", on("falls", &json!({"kind": "leech", "percent": 5})), "needs a strike"),
        ("enemy_roles", on("hits", &heal("foe-neighbours")), "the hero has no neighbours"),
        ("weapon_traits", on("hits", &heal("allies")), "the hero has no allies"),
        ("enemy_roles", on("always", &cover), "its owner, its neighbours or its allies"),
        ("enemy_roles", asking("foe Fire"), "does not know"),
        ("enemy_roles", asking("attack critical"), "does not know"),
        ("enemy_roles", asking("woonded"), "did you mean \"wounded\"?"),
        ("abilities", on("hits", &strike), "only in a skirmish"),
        ("items", on("hits", &heal("allies")), "only in a skirmish"),
        ("items", on("ordered", &stun), "only an enemy in a skirmish"),
    ];
    for (list, mechanic, expected) in cases {
        let mut named = json!({"name": "odd", "mechanics": [mechanic]});
        if list.contains('_') {
            named["blurb"] = "Odd.".into();
        }
        let found = problems(json!({"format": 2, list: [named]}).to_string());
        assert!(
            found.len() == 1 && found[0].to_string().contains(expected),
            "{mechanic}: {found:#?}"
        );
    }
}

#[test]
fn an_unknown_role_or_trait_is_named_with_the_nearest() {
    let weapon = json!({"name": "saw", "damage": [1, 2], "trait": "cleeve"});
    let pack = json!({"format": 2, "weapons": [weapon], "skirmish": {"roles": ["heeler"]}});
    let found = problems(pack.to_string()).iter().map(ToString::to_string).collect::<String>();
    assert!(found.contains("mean \"cleave\"") && found.contains("mean \"healer\""), "{found}");
}
