//! The command line opens the screens before a fight, with its options filled in.

use crate::pty::Terminal;
use crate::support::Home;

#[test]
fn a_duel_without_creatures_keeps_its_players_and_rules() {
    let home = Home::new();
    let mut game =
        Terminal::start(&home, &["duel", "--p2", "human", "--rules", "arena", "--seed", "1"]);
    game.wait_for("Two people take turns").press("\r").wait_for("arena rules");
    game.press("\r").wait_for("Player 2, choose").press("\r").wait_for("180/180");
}

#[test]
fn one_named_creature_leaves_only_the_other_to_pick() {
    let home = Home::new();
    Terminal::start(&home, &["duel", "machamp", "--p2", "human", "--seed", "1"])
        .wait_for("Player 2, choose");
    Terminal::start(&home, &["duel", "machamp", "--seed", "1"]).wait_for("mega punch");
}

#[test]
fn a_seed_deals_the_same_teams_on_screen_as_in_plain_text() {
    let home = Home::new();
    let arguments = ["teams", "--seed", "5", "--p1", "greedy"];
    let plain = home.run(&arguments).success();
    let mut game = Terminal::start(&home, &arguments);
    game.wait_for("Two computers").press("d").wait_for("Type advantage");
    let roster = arena::content::Catalogue::builtin().creatures();
    let dealt: Vec<_> = roster.iter().filter(|creature| plain.contains(&creature.name)).collect();
    assert_eq!(dealt.len(), 6);
    for creature in dealt {
        game.wait_for(&creature.name);
    }
}
