use insta::assert_snapshot;
use proptest::prelude::*;

use super::Matchup;
use crate::matchup::{ChartFile, Dex};
use crate::model::PerSide;
use crate::ui::Harness;

const MINE: &str = "Garchomp, Rotom-Wash, Iron Valiant, Corviknight, Volcarona, Dragonite";
const FOE: &str = "Weavile, Mega Charizard X, Tapu Lele, Ferrothorn, Great Tusk, Water Ground";
const BACKUP: &str = include_str!("../../../../tests/data/showdown-backup.txt");

fn empty() -> Harness {
    Harness::new(|cx| Matchup::new(cx))
}

fn full() -> Harness {
    let mut game = empty();
    game.paste(MINE).press("tab").paste(FOE);
    game
}

#[test]
fn every_page_is_complete_at_the_smallest_size() {
    assert_snapshot!("empty", empty().check_sizes().text());
    let mut game = full();
    for page in ["grids", "types", "members", "replacements"] {
        assert_snapshot!(page, game.press("tab").check_sizes().text());
    }
}

#[test]
fn a_large_window_shows_every_page_at_once() {
    full().resize(160, 48).expect("You attack").expect("On you").expect("deals").expect("such as");
}

#[test]
fn the_verdict_follows_every_key() {
    let mut game = empty();
    game.type_text("fire").press("tab").type_text("grass").expect("ME  your team leads by 1.5");
    game.type_text("/water").expect("FOE  the foe leads by 1");
    game.press("backspace").expect_no("leads by");
}

#[test]
fn a_comma_separated_list_can_be_typed_straight_through() {
    let mut game = empty();
    game.type_text("Psychic Dark, Fire,").press("enter");
    game.type_text("Ghost Ice,Fairy Electric,Normal Steel,Ghost,Poison Fire,Dark Bug");
    game.expect("17.0").expect("16.0").expect(" ME ");
}

#[test]
fn names_are_completed_but_never_guessed() {
    let mut game = empty();
    game.type_text("garch").check_sizes().expect("Garchomp-Mega").press("down enter");
    game.expect("1 Garchomp-Mega");
    game.type_text("heatrn").expect("Did you mean").press("enter");
    game.expect("left out").expect(r#"did you mean "Heatran"?"#);
    game.type_text("alolan nine").press("tab").expect("Ninetales-Alola").expect("FAIRY");
}

#[test]
fn a_field_reads_the_first_line_of_a_set() {
    empty().type_text("Fire (Heatran) (F) @ Leftovers").press("enter").expect("1 Heatran");
}

#[test]
fn the_teams_are_still_there_after_leaving() {
    full().press("esc").click("Matchup").expect("Corviknight").expect("51.0");
}

#[test]
fn a_pasted_backup_offers_a_choice() {
    let mut game = empty();
    game.paste(BACKUP).expect("Which of these 2 teams?").check_sizes().press("down enter");
    game.expect("1 Calyrex-Ice").expect("2 Mr. Rime").expect_no("Torkoal");
    game.paste(&"Fire,".repeat(7)).expect("Not pasted: the team has 7 members").expect("Mr. Rime");
}

#[test]
fn the_chosen_cell_is_explained() {
    let mut game = full();
    game.press("tab left right right").expect("Garchomp on Charizard-Mega-X");
    game.press("left left").expect("Weavile on Dragonite").expect("Ice on Dragon 2 x Flying 2 = 4");
}

#[test]
fn a_replacement_can_be_tried_and_undone() {
    let mut game = empty();
    game.paste("zzz, Garchomp, Dragonite, Heatran").press("tab").paste("Weavile, Pikachu");
    game.click("Replacements").press("enter").expect("3 Great Tusk").expect("1 zzz");
    game.press("ctrl-r").expect("3 Dragonite");
}

#[test]
fn one_team_alone_has_its_grid_and_its_best_change() {
    let mut game = empty();
    assert_snapshot!("alone", game.paste(MINE).check_sizes().text());
    game.press("ctrl-t").expect("On foe").check_sizes();
    game.press("ctrl-x").paste("Garchomp").press("tab ctrl-x").expect("Add ");
    game.click("Replacements").check_sizes().press("enter").expect("joins");
}

#[test]
fn a_paste_with_moves_offers_sets_and_one_key_switches() {
    let mut game = empty();
    game.paste("Gengar\nAbility: Levitate\n- Thunderbolt").expect("Ctrl-S scores by its moves");
    game.press("tab").paste("Onix").expect("by types").expect("the foe leads by 1");
    game.press("ctrl-s").expect("by sets, in").expect("strength 0.0").click("Members");
    game.check_sizes().expect("all resisted").expect("Levitate");
    game.press("esc esc").click("Matchup").expect("by sets, in").expect("strength 0.0");
    game.press("ctrl-s").expect("strength 2.0");
}

#[test]
fn a_header_or_a_key_sets_the_generation() {
    let mut game = empty();
    game.paste("=== [gen1ou] Old ===\nClefable").expect("of generation 1").expect_no("FAIRY");
    game.type_text("Umbreon").expect("which generation 1 lacks");
    game.press("ctrl-g").wait(10_000).expect("in generation 9").expect("FAIRY").expect("DARK");
    game.press("tab tab up ctrl-g ctrl-g ctrl-g ctrl-g").expect("in generation 5").check_sizes();
    game.click("generation 5 (Ctrl-G)").expect("in generation 4");
}

#[test]
fn a_pasted_call_fills_both_teams_and_is_answered() {
    let mut game = empty();
    game.paste(r#"attack(1,2,"Water,Fire,Rock Ground")"#);
    game.expect(r#"(6.0,1.5,"ME")"#).expect("2 Rock Ground").expect("strength 6.0");
    game.paste(r#"attack(2,2,"Water,Fire")"#).expect("Not pasted").expect("strength 6.0");
}

#[test]
fn a_long_chart_of_other_types_turns_its_pages() {
    let object = |value: &str| {
        let fields: Vec<_> = (0..40).map(|at| format!("\"火{at}\": {value}")).collect();
        format!("{{{}}}", fields.join(","))
    };
    let dex = Dex::new(ChartFile::read(&object(&object("2"))).unwrap().table, []);
    let mut game = Harness::new(|_| Matchup::with_teams(dex, &PerSide::default()));
    game.paste("火1 火2").press("tab").paste("火3").press("tab tab up");
    game.check_sizes().expect("火39 · weak: 火1 火2 x4");
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn no_keys_panic(keys in prop::collection::vec(
        "tab|tab|shift-tab|up|down|left|right|enter|backspace|pgdn|ctrl-[xtrusg]|[me,2é火]", 0..40
    )) {
        full().press(&keys.join(" ")).expect("The foe");
    }
}
