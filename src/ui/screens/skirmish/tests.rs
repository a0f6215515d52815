use crate::ai::Strategy;
use crate::battle::DiceSeed;
use crate::game::{Choice, Forfeit, ForfeitCause, Occasion, Player, SkirmishFight};
use crate::model::limits::{MAX_AMOUNT, MAX_WEAPONS};
use crate::model::{Side, SkirmishRules, Span, Switch, Weapon};
use crate::ui::Harness;
use crate::ui::screens::PlayScreen;
use crate::ui::settings::Aid;

const WATCHED: Player<Strategy> = Player::Computer(Strategy::LowestHealth);

pub fn fight(player: Player<Strategy>, change: impl FnOnce(&mut SkirmishRules)) -> SkirmishFight {
    let mut rules = crate::content::Catalogue::builtin().skirmish_rules().clone();
    change(&mut rules);
    SkirmishFight::new(rules, player, DiceSeed::new(3)).unwrap()
}

/// With no win chance, whose figures would tie these tests to the planner's.
fn open(fight: SkirmishFight) -> Harness {
    Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        PlayScreen::of_fight(fight, cx)
    })
}

fn usual(player: Player<Strategy>) -> Harness {
    open(fight(player, |_| {}))
}

/// The screen without its pictures, so that redrawing a sprite breaks no snapshot.
pub fn words(screen: &mut Harness) -> String {
    let blanked = screen.text().replace(['▀', '▄', '█', '▓', '▒', '░'], " ");
    blanked.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_fight_is_complete_in_the_smallest_window_and_has_cards_in_a_large_one() {
    let mut screen = usual(Player::Human);
    screen.press("1 x 1 x 2 x down").wait(200);
    insta::assert_snapshot!("choosing", words(&mut screen));
    insta::assert_snapshot!("cards", words(screen.resize(120, 36)));
}

#[test]
fn practice_from_the_middle_of_a_fight_is_laid_out_for_those_who_stand() {
    let mut fight = fight(Player::Human, |rules| {
        (rules.enemies, rules.enemy_health) = (9, Span::exactly(1));
        rules.enemy_shield = Span::exactly(0);
    });
    [0, 2, 3, 5, 6, 7].into_iter().for_each(|enemy| _ = fight.play(Choice::Target(enemy)).unwrap());
    open(fight.clone()).expect("†").expect_no("last round");
    fight.occasion = Occasion::Practice;
    let mut screen = open(fight);
    screen.check_sizes().expect_no("†").expect("last round").expect("▶2 Skeleton 2");
    screen.press("down").expect("▶5 Slime 5");
}

#[test]
fn rules_that_are_off_leave_no_trace() {
    let mut screen = open(fight(WATCHED, |rules| {
        Switch::ALL.iter().for_each(|&switch| rules.switches.set(switch, false));
        (rules.hero_shield, rules.enemy_shield) = (Span::exactly(0), Span::exactly(0));
    }));
    screen.resize(100, 60).wait(60_000).expect("best hit").expect_no("SH");
    let shown = screen.text() + &screen.press("?").text();
    for word in ["crit", "heal ", "healed", "shield", "wear", "swap", "rotation"] {
        assert!(!shown.contains(word), "{word} in {shown}");
    }
}

#[test]
fn a_forfeit_has_a_banner() {
    for (side, enemies, banner) in [(Side::First, 5, "DEFEAT"), (Side::Second, 50, "VICTORY")] {
        let mut fight = fight(Player::Human, |rules| rules.enemies = enemies);
        fight.forfeit = Some(Forfeit { side, cause: ForfeitCause::Resigned });
        open(fight).wait(1000).expect(banner).check_sizes();
    }
}

#[test]
fn a_watched_fight_ends_on_a_card_and_a_rematch_rolls_anew() {
    let mut screen = usual(WATCHED);
    insta::assert_snapshot!("result", words(screen.wait(20_000).check_sizes()));
    assert_eq!(screen.app.next_frame(), None);
    screen.press("r").expect("round 1").wait(60_000).expect("Seed 1");
}

#[test]
fn rounds_keep_to_the_tick_and_obey_pause_step_and_speed() {
    let mut screen = usual(WATCHED);
    screen.wait(490).expect_no("Sword ").wait(2100).expect("round 5");
    screen.press("space").expect("paused").wait(5000).expect("round 6");
    assert_eq!(screen.app.next_frame(), None);
    screen.press(".").wait(5000).expect("round 7").press(". . .").wait(5000).expect("round 10");
    screen.press("r space +").expect("250 ms").wait(1100).expect("round 4");
    screen.press("r - - -").expect("1000 ms").wait(2100).expect("round 2");
}

#[test]
fn skipping_and_restarting_change_no_result() {
    let watched = usual(WATCHED).wait(20_000).text();
    let mut screen = usual(WATCHED);
    screen.wait(3000).press("r");
    for _ in 0..80 {
        screen.wait(170).press("x");
    }
    assert_eq!(screen.text(), watched);
}

#[test]
fn a_key_during_a_round_only_finishes_it() {
    for key in ["2", "enter", "down", "i"] {
        let mut screen = usual(Player::Human);
        screen.press("1").wait(100).press(key).wait(5000);
        screen.expect("round 2").expect("Target Goblin 1");
    }
}

#[test]
fn a_person_picks_by_arrows_letters_digits_and_clicks() {
    let mut screen = usual(Player::Human);
    screen.press("j l down k h").expect("Target Skeleton 2").press("up up");
    screen.press("enter x").expect("Hero strikes Slime 5").expect("round 2");
    screen.press("š x").expect("Target Orc 3").expect("round 3");
    screen.click("Bandit 4 ").press("x").expect("Target Bandit 4").expect("round 4");
    screen.resize(120, 36).press("left").expect("Target Goblin 1");
}

#[test]
fn in_a_horde_a_digit_always_picks_the_enemy_of_that_number() {
    let mut screen = open(fight(Player::Human, |rules| {
        (rules.enemies, rules.enemy_health) = (30, Span::exactly(1));
        rules.enemy_shield = Span::exactly(0);
    }));
    screen.press("1 x").expect("strikes Goblin 1 ").press("1 x").expect("round 2");
    screen.press("end 2 x").expect("strikes Skeleton 2 ").press("5 x").expect("strikes Slime 5 ");
}

#[test]
fn an_enemy_on_the_stage_can_be_clicked_and_the_log_opened() {
    let mut screen = usual(Player::Human);
    screen.send(crate::ui::Gesture::Click((78, 9).into()));
    screen.press("L").expect("Hero strikes Slime 5").expect_no("Target");
}

fn preset(name: &str) -> SkirmishRules {
    let presets = crate::content::Catalogue::builtin().skirmish_presets();
    presets.into_iter().find(|preset| preset.name == name).unwrap().rules
}

#[test]
fn the_target_s_role_and_the_weapon_s_trait_are_explained() {
    let mut screen = open(fight(Player::Human, |rules| *rules = preset("Legion")));
    screen.expect("Berserker: Each blow").expect("◇ covered").expect("Cleave: Also deals");
    screen.press("down").expect("Guardian: Covers").expect("▶ glaive").expect("pierce › greataxe");
    screen.press("enter x").expect("▶ rapier").expect("Pierce: Passes").check_sizes();
    screen.press("? end").expect("Flail (stun)");
}

#[test]
fn those_who_shoot_are_the_first_threats() {
    let mut screen = open(fight(WATCHED, |rules| {
        *rules = preset("Legion");
        rules.enemies = 40;
    }));
    screen.expect("!  Archer").check_sizes().wait(700).check_sizes();
}

#[test]
fn a_lone_enemy_is_a_warlord() {
    open(fight(Player::Human, |rules| rules.enemies = 1)).expect("Target Warlord ·").check_sizes();
}

#[test]
fn under_a_simple_strategy_the_chance_is_named_as_the_planners() {
    for (player, label) in [(WATCHED, "planner's chance"), (Player::Human, "win chance")] {
        Harness::new(|cx| PlayScreen::of_fight(fight(player, |_| {}), cx)).expect(label);
    }
}

#[test]
fn six_enemies_take_the_field_in_a_narrow_window_and_are_all_listed() {
    let mut screen = open(fight(Player::Human, |rules| rules.enemies = 6));
    // Only the battlefield marks a threat on the stage.
    let is_on_field = |screen: &mut Harness| words(screen).lines().any(|line| line.trim() == "!");
    assert!(is_on_field(&mut screen), "{}", words(&mut screen));
    assert!(screen.text().contains("Goblin 1") && screen.text().contains("Cultist 6"));
    assert!(!is_on_field(screen.resize(120, 36)));
}

#[test]
fn a_hundred_enemies_share_one_field_on_which_each_can_be_reached() {
    let mut screen = open(fight(Player::Human, |rules| rules.enemies = 100));
    screen.press("end").expect("▶  Bandit 100").check_sizes();
    insta::assert_snapshot!("field", words(&mut screen));
    screen.press("up enter x").expect("Target Orc 99").expect("round 2");
    screen.press("left").expect("Target Bandit 92");
    screen.send(crate::ui::Gesture::Click((22, 5).into())).press("x").expect("strikes Skeleton 2 ");
}

#[test]
fn a_watched_round_is_one_line_that_stays_for_two_seconds() {
    let (mut screen, line) = (usual(WATCHED), "  1 Sword fells Slime 5");
    screen.wait(700).expect(line).expect_no("strikes").wait(1950).expect(line);
    screen.press("l").expect("Hero strikes Slime 5");
}

#[test]
fn the_strategy_changes_in_mid_fight_to_and_from_a_person() {
    let mut screen = usual(WATCHED);
    screen.wait(1100).press("s").check_sizes().press("9").wait(5000);
    screen.expect("Pick a target").expect("round 3");
    screen.press("s 8").finish_jobs().expect("best looking ahead");
    screen.press("s 4").expect("weakest weapon").wait(1100).expect("round 4");
}

#[test]
fn a_person_is_asked_before_a_restart() {
    let mut screen = usual(Player::Human);
    let start = screen.text();
    screen.press("1 x r").expect("Restart?").press("esc").expect("round 2");
    assert_eq!(screen.press("r enter").text(), start);
}

#[test]
fn the_win_chance_is_marked_as_an_estimate_and_a_hint_names_its_margin() {
    let mut screen = Harness::new(|cx| PlayScreen::of_fight(fight(Player::Human, |_| {}), cx));
    screen.finish_jobs().expect("win chance").expect("~");
    screen.press("i").finish_jobs().expect("Hint: ").expect("is about as good").check_sizes();
    screen.press("enter x").expect_no("Hint: ");
}

#[test]
fn a_fight_of_a_run_shows_its_creature_and_cannot_be_started_over() {
    let mut fight = fight(Player::Human, |rules| rules.enemy_health = Span::exactly(1));
    fight.hero = crate::content::Catalogue::builtin().creature("Machamp").ok().cloned();
    fight.occasion = Occasion::Run;
    let mut screen = open(fight);
    screen.expect("Machamp").expect_no("restart").expect_no("strategy");
    screen.press("enter x r s").expect("round 2").check_sizes();
    while !screen.text().contains("continue") {
        screen.press("enter x");
    }
    screen.expect("Machamp wins").expect_no("rematch").press("enter").expect("q quit");
}

#[test]
fn extreme_numbers_survive_every_size_at_every_moment_of_a_round() {
    let most = Span::exactly(MAX_AMOUNT);
    let huge = fight(WATCHED, |rules| {
        (rules.enemies, rules.critical, rules.heal_chance) = (30, 100, 100);
        (rules.hero_health, rules.hero_shield) = (most, most);
        (rules.enemy_health, rules.enemy_shield, rules.enemy_damage) = (most, most, most);
        rules.inventory = vec![
            Weapon::new("火の鳥の長い長い剣 of élan", Span::exactly(99_999));
            MAX_WEAPONS
        ];
    });
    let harmless = fight(WATCHED, |rules| {
        (rules.enemies, rules.round_limit) = (1, 1);
        (rules.hero_shield, rules.enemy_shield, rules.enemy_damage) = Default::default();
        rules.inventory = vec![Weapon::new("feather", Span::default())];
    });
    insta::assert_snapshot!("huge", words(&mut open(huge.clone())));
    for fight in [huge, harmless] {
        let mut screen = open(fight);
        for pause in [650, 200, 200] {
            screen.wait(pause).check_sizes();
        }
        screen.expect("Seed 3");
    }
}
