use insta::assert_snapshot;
use serde_json::json;

use super::*;
use crate::content::Catalogue;
use crate::game::Contest;
use crate::host::SavedTeam;
use crate::ui::Harness;
use crate::ui::screens::Bestiary;

fn open(contest: Contest) -> Harness {
    Harness::new(|cx| Modes::new(Plan::usual(contest, cx), cx))
}

fn teams(size: usize) -> Harness {
    open(Contest::Teams { size })
}

/// Many creatures, the first with every field at its most awkward.
fn crowded(count: usize) -> Catalogue {
    let effects = vec![json!({"kind": "afflict", "percent": 100, "turns": 9, "chance": 5}); 4];
    let attack = |number: usize| {
        let name = format!("{number} {}", "火".repeat(150));
        json!({"name": name, "power": 1_000_000, "accuracy": 100, "difficulty": 1_000_000, "effects": effects})
    };
    let creature = |name: String, attacks: usize| {
        let attacks: Vec<_> = (0..attacks).map(attack).collect();
        json!({"name": name, "health": 1_000_000, "energy": 0, "speed": 0, "attacks": attacks})
    };
    let awkward = creature(format!("=Žluťoučký {}", "鳥".repeat(180)), 8);
    let crowd = (1..count).map(|number| creature(format!("Beast {number}"), 1));
    let creatures: Vec<_> = [awkward].into_iter().chain(crowd).collect();
    let pack = json!({"format": 1, "creatures": creatures});
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("crowd.json", pack.to_string().as_bytes()).unwrap();
    catalogue
}

#[test]
fn three_enters_lead_from_the_title_into_a_fight() {
    let mut game = Harness::title();
    assert_snapshot!("modes", game.press("enter").check_sizes().text());
    assert_snapshot!("picker", game.press("enter").check_sizes().text());
    game.press("enter").expect("200/200").expect("flamethrower");
}

#[test]
fn leaving_a_fight_comes_back_to_the_answers_that_led_there() {
    let (duel, teams) = (Contest::ClassicDuel, Contest::Teams { size: 2 });
    for (contest, keys) in [
        (duel, "enter enter"),
        (teams, "enter enter"),
        (teams, "down down right enter d d enter"),
        (teams, "down down left enter down enter enter enter"),
    ] {
        let mut game = open(contest);
        game.press("down left").press(keys).expect("HP").press("q");
        game.expect("● Random   ○ Greedy").expect("The fight is saved");
    }
}

#[test]
fn the_questions_follow_the_mode() {
    let mut game = teams(3);
    game.press("down right").expect("Weighs types");
    game.click("Two players").expect_no("Tactician");
    game.click("Watch").expect("Computer 1").expect("Weighs types").expect("Saved").check_sizes();
}

#[test]
fn the_second_player_picks_from_those_that_remain() {
    let mut game = open(Contest::ClassicDuel);
    game.press("right enter").expect("Player 1, choose").press("enter").expect("Player 2, choose");
    game.press("home enter").expect("Charizard is taken");
    game.press("backspace").expect("Player 1, choose");
    game.press("down enter home enter").expect("180/180").expect("200/200");
}

#[test]
fn a_classic_card_leaves_out_attacks_that_only_carry_effects() {
    for (contest, is_shown) in [(Contest::ClassicDuel, false), (Contest::ArenaDuel, true)] {
        let card = open(contest).press("enter /").type_text("dozebear").expect("roll over").text();
        assert_eq!(card.contains("forty winks"), is_shown);
    }
}

#[test]
fn one_key_deals_teams_and_the_chosen_lead_starts() {
    for size in 1..=6 {
        teams(size).press("d").expect("Type advantage").check_sizes();
    }
    let mut game = teams(2);
    game.press("right down down right enter enter enter enter enter");
    assert_snapshot!(
        "preview",
        game.press("up").expect("Player 1, choose your lead").press("down").text()
    );
    game.press("enter").expect("Player 2, choose your lead").press("1");
    game.expect("200/200").expect("180/180");
}

#[test]
fn the_computer_answers_each_pick_of_a_draft() {
    let mut game = teams(3);
    game.press("up right enter enter").check_sizes();
    assert_eq!(game.text().lines().nth(2).unwrap().matches('·').count(), 2);
    game.press("d d").expect("Choose your lead").press("esc").expect("draft");
}

#[test]
fn a_built_team_is_saved_edited_fought_with_and_deleted() {
    let saved = |game: &Harness| game.app.cx.host.store.teams().unwrap();
    let mut game = teams(3);
    game.press("up left enter enter enter down enter").check_sizes();
    game.press("esc").expect("not saved").press("esc s enter").expect("Type a name");
    game.type_text("Old guard").check_sizes().press("enter").expect("Charizard, Machamp");
    game.check_sizes().press("e enter s enter");
    assert_eq!(
        saved(&game),
        [SavedTeam { name: "Old guard".into(), members: vec!["Machamp".into()] }]
    );

    game.press("down enter enter s").type_text("OLD GUARD").press("enter").expect("has that name");
    game.press("esc esc up enter home enter enter").expect("Choose your lead").expect("Machamp");
    game.press("esc backspace up enter").expect_no("Old guard");
    assert_eq!(saved(&game), []);
}

#[test]
fn a_saved_team_wins_under_its_own_name() {
    let mut game = teams(2);
    let team = |name: &str| SavedTeam { name: name.into(), members: vec!["Machamp".into(); 2] };
    game.app.cx.host.store.change_teams(|all| all.extend(["Oaks", "Elms"].map(team))).unwrap();
    game.press("left up left enter enter home down enter enter");
    game.wait(600_000).expect("Oaks").expect("Elms").expect("s wins in ").expect_no("Team 1");
}

#[test]
fn a_team_whose_pack_is_gone_says_what_it_needs() {
    let mut game = teams(3);
    let team = SavedTeam { name: "Lost".into(), members: vec!["Puddlepup".into()] };
    game.app.cx.host.store.change_teams(|teams| teams.push(team)).unwrap();
    game.press("up left enter").expect("needs Puddlepup").press("enter").expect("is not loaded");
}

#[test]
fn the_bestiary_filters_a_crowd_and_shows_the_chart() {
    let mut game = Harness::new(|cx| {
        cx.catalogue = crowded(2000);
        Bestiary::new(cx)
    });
    game.press("/").type_text("zlutoucky").expect("From crowd.json").check_sizes();
    game.type_text("!").expect("No creature matches").press("enter down esc");
    game.press("right right").expect("Kilnback").expect_no("Machamp");
    game.press("esc o").expect("by health").expect("▶ =Žluť");
    assert_snapshot!("chart", game.press("c down right right").check_sizes().text());
}
