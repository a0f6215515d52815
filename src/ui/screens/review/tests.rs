use super::ReviewScreen;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Action as GradedMove;
use crate::content::Catalogue;
use crate::game::{DuelFight, Fight, Player, SkirmishFight};
use crate::host::History;
use crate::model::PerSide;
use crate::ui::Harness;
use crate::ui::screens::PlayScreen;

/// A person's Charizard only ever cuts, and loses to a greedy Machamp.
pub fn lost_duel() -> Fight {
    let catalogue = Catalogue::builtin();
    let teams = PerSide(["Charizard", "Machamp"])
        .map(|name| vec![catalogue.creature(name).unwrap().clone()]);
    let players = PerSide::new(Player::Human, Player::Computer(Level::Greedy));
    let rules = catalogue.classic_rules().clone();
    let mut fight = DuelFight::new(rules, teams, players, DiceSeed::new(5)).unwrap();
    while fight.play(fight.computer_choice().unwrap_or(GradedMove::Attack(2))).is_ok() {}
    fight.into()
}

pub fn watched_skirmish() -> Fight {
    skirmish(5)
}

fn skirmish(seed: u64) -> Fight {
    let rules = Catalogue::builtin().skirmish_rules().clone();
    let player = Player::Computer(Default::default());
    let mut fight = SkirmishFight::new(rules, player, DiceSeed::new(seed)).unwrap();
    while let Some(target) = fight.computer_choice() {
        fight.play(target).unwrap();
    }
    fight.into()
}

#[test]
fn one_key_reviews_a_result_and_one_retries_the_worst_move() {
    let mut screen =
        Harness::start(|cx| crate::ui::Transition::push(PlayScreen::of_fight(lost_duel(), cx)));
    screen.expect("v review").press("v").finish_jobs().check_sizes();
    insta::assert_snapshot!(screen.text());

    screen.press("home r").expect("Practice · turn 1");
    for _ in 0..40 {
        screen.press("3").finish_jobs().wait(2000).finish_jobs().wait(2000);
    }
    screen.expect("rematch").press("q").expect("Skill and luck");
    let history = History::load(&screen.app.cx.host.store, |_| true);
    assert_eq!((history.entries.len(), history.win_records()[0].tally.total()), (2, 1));
}

#[test]
fn a_skirmish_is_reviewed_by_estimate_and_watched_from_a_round() {
    let mut screen = Harness::new(|cx| ReviewScreen::new(skirmish(7), cx));
    screen.finish_jobs().check_sizes().expect("Estimated").expect("Turning point: round");
    screen.press("home down down enter").expect("round 3").expect("paused");
    screen.press("v").expect("Targeting");
}

#[test]
fn a_wide_window_names_both_enemies_of_a_swap() {
    use crate::ai::Commander;

    let mut rules = Catalogue::builtin().skirmish_rules().clone();
    rules.round_limit = 4;
    let fight = SkirmishFight::new(rules, Player::Computer(Default::default()), DiceSeed::new(5));
    let mut fight = fight.unwrap().commanded_by(Some(Player::Computer(Commander::Greedy)));
    while let Some(choice) = fight.computer_choice() {
        fight.play(choice).unwrap();
    }
    let mut screen = Harness::new(|cx| ReviewScreen::new(fight.into(), cx));
    let text = screen.finish_jobs().resize(160, 48).text();
    let swaps: Vec<_> = text.lines().filter(|row| row.contains("  swap ")).collect();
    assert!(!swaps.is_empty() && swaps.iter().all(|row| !row.contains('…')), "{text}");
}

#[test]
fn a_fight_with_no_steps_has_a_review_with_nothing_to_retry() {
    let fight = watched_skirmish().taken_over(0, crate::model::Side::First, DiceSeed::new(1));
    let mut screen = Harness::new(|cx| ReviewScreen::new(fight, cx));
    screen.finish_jobs().check_sizes().expect("no choice to make").expect_no("retry");
}

#[test]
fn a_replacement_shares_its_turn_and_an_extra_turn_has_its_own() {
    use crate::battle::duel::Action::{Attack, Guard, Switch};
    use crate::model::EffectKind;
    use crate::testing::sparring::{creature, fight, with_trick};

    let first =
        vec![with_trick("Ash", &[EffectKind::Switch]), with_trick("Elm", &[EffectKind::Priority])];
    let mut fight = fight(first, vec![creature("Dill")], vec![]);
    for action in [Attack(2), Switch(1), Guard, Attack(2), Attack(0)] {
        fight.play(action).unwrap();
    }
    let mut screen = Harness::new(|cx| ReviewScreen::new(fight.into(), cx));
    let text = screen.finish_jobs().resize(120, 36).text();
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for row in [
        "1 P1 Ash trick",
        "1 P1 Team 1 send in Elm",
        "2 P2 Dill guard",
        "3 P1 Elm trick",
        "4 P1 Elm jab",
    ] {
        assert!(words.contains(row), "no {row} in\n{text}");
    }
}
