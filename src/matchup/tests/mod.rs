//! The rule, the list form, the report and charts from files.

mod chart_sheets;
mod scoring;
mod team_files;
mod team_text;

use crate::attack;
use crate::content::Catalogue;
use crate::matchup::{After, ChartFile, Dex, Generation, Report, Scoring, Table, Verdict};
use crate::matchup::{best_factor, compare, compare_list, read_sheets};
use crate::model::{Factor, PerSide, Side, Type, Typing};
use proptest::prelude::*;

pub fn dex() -> Dex {
    let catalogue = Catalogue::builtin();
    Dex::new(Table::from(catalogue.chart()), catalogue.creatures())
}

fn by_sets(generation: Generation) -> Dex {
    let mut dex = dex();
    dex.score(Scoring { generation, by_sets: true });
    dex
}

/// A team with no text is empty.
fn report_on(dex: &Dex, mine: &str, foe: &str) -> Report {
    let team = |text| read_sheets(dex, text).map_or(Vec::new(), |it| it[0].team(dex).unwrap());
    Report::new(dex, PerSide::new(team(mine), team(foe)))
}

fn read_chart(text: &str) -> Result<Table, String> {
    ChartFile::read(text).map(|chart| chart.table).map_err(|error| error.to_string())
}

#[test]
fn the_tuple_is_exact() {
    for (n1, n2, list, tuple) in [
        (1, 1, "Fighting,Flying Psychic", r#"(0.2,2.0,"FOE")"#),
        (1, 1, "Water,Ground Rock", r#"(4.0,1.0,"ME")"#),
        (1, 1, "Electric,Ground Water", r#"(0.0,2.0,"FOE")"#),
        (1, 1, " fire/WATER , grass ,", r#"(2.0,1.0,"ME")"#),
        (1, 1, "Fire Fire,Fire", r#"(0.5,0.5,"EQUAL")"#),
        (1, 2, "Fighting,Flying Psychic,Bug", r#"(0.8,2.5,"FOE")"#),
    ] {
        assert_eq!(attack(n1, n2, list).unwrap().to_string(), tuple, "{list}");
    }
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    for (n1, n2, list, cause) in [
        (2, 2, "Fire,Ice,Bug", "add up to 4 members, but the list has 3"),
        (0, 1, "Fire", "team 1 has 0 members"),
        (1, usize::MAX, "Fire", "but a team has 1 to 6"),
        (1, 1, "Fire Ice Bug,Rock", "has 3 types"),
        (
            1,
            1,
            "Fire,Watr",
            r#"member 2 of the list: unknown type or species "Watr"; did you mean "Water"?"#,
        ),
        (1, 1, "Fire,Ice Flyng", r#"did you mean "Ice Flying"?"#),
    ] {
        let message = attack(n1, n2, list).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_typeless_member_is_neutral_both_ways() {
    let (catalogue, ghost) = (Catalogue::builtin(), Typing::from(Type::Ghost));
    assert_eq!(best_factor(catalogue.chart(), Typing::NONE, ghost), Factor::NEUTRAL);
    assert_eq!(compare(catalogue.chart(), &[ghost], &[Typing::NONE]).verdict(), Verdict::Equal);
}

#[test]
fn a_report_explains_and_advises() {
    let report = report_on(&dex(), "Garchomp,Dragonite,Heatran", "Weavile,Pikachu");
    let blow = &report.grid(Side::Second)[0][0];
    assert_eq!(blow.working, "Ice on Dragon 2 x Ground 2 = 4");
    assert_eq!(blow.other_working.as_deref(), Some("Dark on Dragon 1 x Ground 1 = 1"));
    assert_eq!((report.best_lead(), report.most_dangerous_foe()), (Some(2), Some(0)));

    let coverage = report.coverage(Side::First);
    let (ice, ground) = (&coverage[Type::Ice as usize], &coverage[Type::Ground as usize]);
    assert_eq!([&ice.weak, &ice.resistant, &ice.covered_by], [&[0, 1][..], &[2], &[2]]);
    assert!(ice.is_shared_weakness() && !ice.is_uncovered());
    assert_eq!(ground.immune, [1]);
    assert!(!ground.is_shared_weakness() && ground.is_uncovered());

    let best = &report.replacements()[0];
    assert_eq!((best.member, report.table().spell(best.kinds).as_str()), (1, "Ground Fighting"));
    assert_eq!((best.gain.value(), best.examples.as_slice()), (7.0, &["Great Tusk"][..]));
}

fn team() -> impl Strategy<Value = Vec<Typing>> {
    let kind = || prop::sample::select(&Type::ALL[..]);
    let typing = (kind(), kind()).prop_map(|(one, other)| Typing::new([one, other]).unwrap());
    prop::collection::vec(typing, 1..=6)
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn every_answer_agrees_with_the_rule(mine in team(), foe in team()) {
        let list = |team: &[Typing]| team.iter().map(Typing::to_string).collect::<Vec<_>>().join(",");
        let dex = dex();
        let report = report_on(&dex, &list(&mine), &list(&foe));
        let outcome = compare(Catalogue::builtin().chart(), &mine, &foe);
        prop_assert_eq!(report.outcome(), outcome);
        let cells = report.grid(Side::Second).concat();
        prop_assert_eq!(cells.iter().map(|blow| blow.factor.value()).sum::<f64>(), outcome.foe.value());
        let nets = report.contributions(Side::First).into_iter().map(|part| part.net().value());
        prop_assert_eq!(nets.sum::<f64>(), report.margin().value());

        let swaps = report.replacements();
        prop_assert!(swaps.is_sorted_by(|one, next| one.gain >= next.gain));
        for swap in swaps.iter().take(3) {
            let mut names: Vec<_> = mine.iter().map(Typing::to_string).collect();
            names[swap.member] = swap.examples[0].into();
            let outcome = report_on(&dex, &names.join(","), &list(&foe)).outcome();
            prop_assert_eq!(After::Against(outcome), swap.after);
        }
    }

    #[test]
    fn no_chart_text_panics(text in r#"\{("(a|A|no effect)": ?\{("[aAb]":(0|2|3|\["a"\]|\[1\]|null),?){0,3}\},?){0,3}\}"#) {
        if let Ok(table) = read_chart(&text) {
            prop_assert!(table.kinds().count() > 0);
        }
    }
}

const NESTED: &str =
    r#"{"fire": {"Fire": 0.5, "Dark Matter": 2}, "Dark Matter": {"Fire": 0, "dark matter": 1.0}}"#;
const LISTED: &str = r#"{
    "super effective": {"Fire": ["Dark Matter"], "Dark Matter": []},
    "normal effective": {"Dark Matter": ["Dark Matter"]},
    "not very effective": {"Fire": ["Fire"]},
    "no effect": {"Dark Matter": ["Fire"]}
}"#;

#[test]
fn a_chart_of_either_shape_may_have_other_types() {
    assert_eq!(read_chart(NESTED), read_chart(LISTED));
    let dex = Dex::new(read_chart(NESTED).unwrap(), []);
    let outcome = compare_list(&dex, 1, 2, "Vulpix,dark matter,Dark Matter Fire").unwrap();
    assert_eq!(outcome.to_string(), r#"(3.0,0.5,"ME")"#);
    let lacking = dex.member("Charizard").unwrap_err().to_string();
    assert!(lacking.starts_with("Charizard has the type Flying, which the chart lacks"));
    let swaps = report_on(&dex, "Dark Matter", "Fire").replacements();
    assert_eq!(
        swaps.iter().map(|swap| dex.table().spell(swap.kinds)).collect::<Vec<_>>(),
        ["Fire"]
    );
}

#[test]
fn a_bad_chart_is_refused_with_its_cell() {
    for (chart, cause) in [
        (NESTED.replace(r#""Fire": 0, "#, ""), "Dark Matter against Fire is missing"),
        (
            NESTED.replace("0.5", r#"0.5, "Fire": 2"#),
            "fire against Fire is given as both 0.5 and 2",
        ),
        (NESTED.replace("0.5", "1.6"), "fire against Fire is 1.6"),
        (NESTED.replace("dark matter", "dark mater"), r#"did you mean "Dark Matter"?"#),
        (NESTED.replace("fire", r"\u001b"), r#""\u{1b}" cannot name a type"#),
        (LISTED.replace("[]", r#"["Fire"]"#), "Dark Matter against Fire is given as both 2 and 0"),
        (LISTED.replace("no effect", "useless"), r#"unknown heading "useless""#),
        ("{}".into(), "no types"),
        ("[1]".into(), "line 1"),
    ] {
        let message = read_chart(&chart).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
