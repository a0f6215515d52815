//! Old generations, moves and abilities, and one team alone.

use super::{by_sets, dex, report_on};
use crate::matchup::{After, Call, Dex, Generation, read_sheets};
use crate::model::{Side, Type};

fn in_generation(number: u8) -> Dex {
    by_sets(Generation::new(number).unwrap())
}

fn factor(dex: &Dex, attacker: &str, defender: &str) -> f64 {
    report_on(dex, attacker, defender).outcome().mine.value()
}

fn refusal(dex: &Dex, text: &str) -> String {
    read_sheets(dex, text).unwrap()[0].team(dex).unwrap_err().to_string()
}

#[test]
fn each_generation_has_its_own_chart_and_types() {
    for (attacker, defender, factors) in [
        ("Ghost", "Psychic", [0.0, 2.0, 2.0, 2.0, 2.0, 2.0]),
        ("Fire", "Magneton", [1.0, 2.0, 2.0, 2.0, 2.0, 2.0]),
        ("Ghost", "Magneton", [1.0, 0.5, 0.5, 0.5, 0.5, 1.0]),
        ("Fighting", "Clefable", [2.0, 2.0, 2.0, 2.0, 2.0, 0.5]),
        ("Normal", "Rotom-Wash", [1.0, 1.0, 1.0, 0.0, 1.0, 1.0]),
        ("Mew\n- Bite", "Gengar", [0.0, 2.0, 2.0, 2.0, 2.0, 2.0]),
        ("Mew\n- Bide", "Gengar", [1.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
        ("Ground", "Gengar\nAbility: Levitate", [2.0, 2.0, 0.0, 0.0, 0.0, 0.0]),
        ("Water", "Mew\nAbility: Storm Drain", [1.0, 1.0, 1.0, 1.0, 0.0, 0.0]),
    ] {
        let found = [1, 2, 3, 4, 5, 6].map(|it| factor(&in_generation(it), attacker, defender));
        assert_eq!(found, factors, "{attacker} on {defender}");
    }
    assert_eq!([1, 2, 6].map(|it| in_generation(it).table().kinds().count()), [15, 17, 18]);
}

#[test]
fn what_a_generation_lacks_is_refused_and_never_advised() {
    let first = in_generation(1);
    for text in ["Umbreon", "Fire Dark", "Mew\n- Crunch"] {
        assert!(refusal(&first, text).ends_with("type Dark, which generation 1 lacks"), "{text}");
    }
    let swaps = report_on(&first, "Onix", "Lapras").replacements();
    let advised: Vec<_> = swaps.iter().flat_map(|swap| swap.examples.clone()).collect();
    assert!(advised.contains(&"Venusaur") && !advised.contains(&"Ludicolo"), "{advised:?}");
}

#[test]
fn a_member_attacks_with_its_best_damaging_move() {
    let sets = by_sets(Generation::LATEST);
    assert_eq!(factor(&sets, "Gengar\n- Hex\n- Thunderbolt\n- Toxic", "Gyarados"), 4.0);
    assert_eq!(factor(&sets, "Gengar\n- Thunder Wave", "Gyarados"), 0.0);
    assert_eq!(factor(&sets, "Gengar", "Mew"), 2.0);
    assert_eq!(factor(&dex(), "Gengar\n- Thunderbolt\n- Nonsense", "Gyarados"), 1.0);
    assert!(refusal(&sets, "Mew\n- Surf\n- Thunderblot").starts_with(
        "line 3, member 1: unknown move \"Thunderblot\"; did you mean \"Thunderbolt\"?"
    ));
}

#[test]
fn abilities_change_factors_exactly() {
    let dex = by_sets(Generation::LATEST);
    for (attack, own, defender, theirs, expected) in [
        ("Ember", "", "Water Rock", "Thick Fat", 0.125),
        ("Ice Beam", "", "Grass", "Thick Fat", 1.0),
        ("Ember", "", "Bug Grass", "Fluffy", 8.0),
        ("Ember", "", "Water Rock", "Dry Skin", 0.3125),
        ("Surf", "", "Fire", "Dry Skin", 0.0),
        ("Surf", "", "Rock Ground", "Solid Rock", 3.0),
        ("Surf", "", "Normal", "Filter", 1.0),
        ("Surf", "", "Shedinja", "Wonder Guard", 0.0),
        ("Ember", "", "Shedinja", "Wonder Guard", 2.0),
        ("Ice Beam", "", "Dragon Flying", "Delta Stream", 2.0),
        ("Dig", "Mold Breaker", "Poison", "Levitate", 2.0),
        ("Dig", "Mold Breaker", "Flying", "Levitate", 0.0),
        ("Dig", "Teravolt", "Poison", "Prism Armor", 1.5),
        ("Dig", "Neuroforce", "Poison", "Filter", 1.875),
        ("Low Kick", "Scrappy", "Ghost Dark", "", 2.0),
        ("Ember", "Tinted Lens", "Water Rock", "", 0.5),
        ("Tackle", "Pixilate", "Ghost Dragon", "", 2.0),
        ("Ember", "Normalize", "Ghost", "", 0.0),
        ("Dig", "Intimidate", "Poison", "Levitat", 2.0),
    ] {
        let attacker = format!("Mew\nAbility: {own}\n- {attack}");
        let defender = format!("{defender}\nAbility: {theirs}");
        assert_eq!(factor(&dex, &attacker, &defender), expected, "{attacker} on {defender}");
    }
}

#[test]
fn coverage_and_working_follow_the_sets() {
    let mine = "Gengar\nAbility: Levitate\n- Thunderbolt";
    let report = report_on(&by_sets(Generation::LATEST), mine, "Onix\n- Bind\n- Dig");
    let coverage = report.coverage(Side::First);
    assert_eq!(coverage[Type::Ground as usize].immune, [0]);
    assert!(
        coverage[Type::Psychic as usize].is_uncovered()
            && !coverage[Type::Water as usize].is_uncovered()
    );
    assert!(report.is_resisted(Side::First, &report.team(Side::First)[0]));
    let blow = &report.grid(Side::Second)[0][0];
    assert_eq!(
        blow.other_working.as_deref(),
        Some("Dig: Ground on Ghost 1 x Poison 2 = 2, 0 with Levitate")
    );
}

#[test]
fn the_best_change_to_a_team_alone_leaves_the_flaws_that_it_promises() {
    let dex = dex();
    for team in ["Garchomp", "Garchomp,Dragonite,Salamence,Flygon,Lapras,Gengar"] {
        let best = report_on(&dex, team, "").replacements().remove(0);
        let mut names: Vec<_> = team.split(',').chain([""]).collect();
        names[best.member] = best.examples[0];
        let after = report_on(&dex, &names.join(","), "");
        let (rows, flaws) = (after.coverage(Side::First), after.flaws());
        assert_eq!(best.after, After::Alone(flaws));
        assert_eq!(flaws.shared, rows.iter().filter(|row| row.is_shared_weakness()).count());
        assert_eq!(flaws.uncovered, rows.iter().filter(|row| row.is_uncovered()).count());
    }
}

#[test]
fn a_call_is_read_with_any_quotation_marks() {
    for text in [
        r#"attack(1,2,"A,B,C D")"#,
        "Attack ( 1, 2, 'A,B,C D' );\n",
        "attack(1,2,“A,B,C D”)",
        "attack(1,2,A,B,C D)",
    ] {
        assert_eq!(Call::read(text), Some(Ok(Call { sizes: [1, 2], list: "A,B,C D".into() })));
    }
    assert!(matches!(Call::read("attack(1,\"A,B\")"), Some(Err(_))));
    assert_eq!(Call::read("Attack (Deoxys)"), None);
}
