//! The command line opens the screens before a fight, with its options filled in.

use crate::pty::Terminal;
use crate::support::Home;

#[test]
fn a_duel_without_creatures_keeps_its_players_and_rules() {
    let home = Home::new();
    let mut game =
        Terminal::start(&home, &["duel", "--p2", "human", "--rules", "arena", "--seed", "1"]);
    game.wait_for("Two people take turns").press("\r").wait_for("arena rules");
    game.press("\r").wait_for("Player 2, choose").press("\r").wait_for("win chance");
    game.press("\r").wait_for("180/180");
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

#[test]
fn a_seeded_classic_duel_draws_the_foe_of_the_first_release() {
    for (seed, foe) in [("1", "Brinejaw"), ("2", "Pilferret"), ("7", "Jabberoo")] {
        let (home, arguments) = (Home::new(), ["duel", "charizard", "--seed", seed]);
        assert!(home.run(&arguments).success().contains(foe), "{seed}");
        Terminal::start(&home, &arguments).wait_for(foe);
    }
}

#[test]
fn a_person_is_dealt_a_fair_fight_unless_it_is_asked_for_by_its_number() {
    let opening_chance = |arguments: &str| {
        let home = Home::new();
        let file = home.path().join("fight.json");
        let record = ["--record", file.to_str().unwrap()];
        home.run_with_input(&Vec::from_iter(arguments.split(' ').chain(record)), "1\n").success();
        let review = home.run(&["replay", record[1], "--review", "--json"]).json();
        review["win_chance"][0].as_f64().unwrap()
    };
    for line in ["teams --size 2 --seed 3", "duel machamp --rules arena --seed 3"] {
        assert!((0.4..0.6).contains(&opening_chance(line)), "{line}");
    }
    assert!(opening_chance("teams --size 2 --seed 3 --battle 0") < 0.3);
}
