use crate::ai::{Commander, Strategy};
use crate::game::{Player, SkirmishFight};
use crate::model::Span;
use crate::record::tests::commanded;
use crate::ui::Harness;
use crate::ui::screens::PlayScreen;
use crate::ui::screens::skirmish::tests::{fight, words};
use crate::ui::settings::Aid;

/// At the commander's first turn.
fn open(fight: SkirmishFight) -> Harness {
    let mut screen = Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        PlayScreen::of_fight(fight, cx)
    });
    screen.finish_jobs().wait(5000).expect("Command the horde");
    screen
}

fn plain_horde(enemies: usize) -> Harness {
    let fight = fight(Player::Computer(Strategy::LowestHealth), |rules| rules.enemies = enemies);
    open(fight.commanded_by(Some(Player::Human)))
}

#[test]
fn each_row_says_what_it_would_do_and_a_pick_can_be_taken_back() {
    let mut screen = plain_horde(5);
    insta::assert_snapshot!(words(screen.press("2 down").check_sizes()));
    screen.press("q").expect_no("swap: gets").press("2 2").expect("takes no order");
    screen.press("4").wait(5000).press("L").expect("Skeleton 2 and Bandit 4 swap");
}

#[test]
fn a_second_pick_of_an_enemy_gives_its_order_once() {
    let fight = commanded(Player::Human, 1);
    let obeys = |&enemy: &u8| fight.rules().role_of(enemy).is_some_and(|it| !it.order.is_empty());
    let digit = (0..fight.skirmish().enemies()).rfind(obeys).unwrap() + 1;
    let mut screen = open(fight);
    screen.press(&format!("{digit}")).expect("Order ").press("enter").wait(5000);
    screen.press("L").expect("On an order, ");
}

#[test]
fn a_long_order_is_told_whole() {
    let fight = fight(Player::Computer(Strategy::LowestHealth), |rules| {
        rules.roles = commanded(Player::Human, 1).rules().roles.clone();
        rules
            .roles
            .iter_mut()
            .for_each(|role| role.order = "Shouts and shouts. ".repeat(6) + "Silence");
    });
    let mut screen = open(fight.commanded_by(Some(Player::Human)));
    screen.press("down").expect("Silence").check_sizes();
}

#[test]
fn the_last_of_a_hundred_can_swap_with_the_first() {
    let mut screen = plain_horde(100);
    screen.press("1 end").expect("Bandit 100 deals").check_sizes().press("enter").wait(5000);
    screen.press("L").expect("Goblin 1 and Bandit 100 swap");
}

#[test]
fn help_says_that_the_commander_swaps_the_weapons() {
    let mut screen = plain_horde(5);
    screen.resize(80, 40).press("?").expect("swaps: the commander chooses");
    screen.expect("The horde's commander");
}

#[test]
fn a_commander_who_hands_over_and_wins_is_told_of_a_victory() {
    let fight = fight(Player::Computer(Strategy::Random), |rules| {
        (rules.enemies, rules.enemy_damage) = (2, Span::exactly(200));
        (rules.enemy_health, rules.hero_health) = (Span::exactly(5000), Span::exactly(500));
    });
    let mut screen = open(fight.commanded_by(Some(Player::Human)));
    screen.press("t");
    for _ in 0..8 {
        screen.finish_jobs().wait(5000);
    }
    screen.expect("The enemies win").expect("VICTORY");
}

#[test]
fn a_watched_fight_names_both_players_and_its_review_grades_both() {
    let fight = commanded(Player::Computer(Commander::Greedy), 1);
    let mut screen = Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        PlayScreen::of_fight(fight, cx)
    });
    screen.wait(1500).expect("random v greedy").wait(120_000).expect("Seed 1");
    screen.press("v").finish_jobs().expect("P2's play").check_sizes();
}
