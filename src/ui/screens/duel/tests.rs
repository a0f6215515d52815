use insta::assert_snapshot;
use proptest::array::uniform2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::content::Catalogue;
use crate::game::{DuelFight, Occasion, Player};
use crate::model::limits::{MAX_AMOUNT, MAX_ATTACKS, MAX_TEAM};
use crate::model::{Attack, Creature, Effect, EffectKind, PerSide, Side, Stat, Type, Typing};
use crate::ui::Harness;
use crate::ui::screens::PlayScreen;
use crate::ui::settings::{Aid, Speed};

type Players = [Player<Level>; 2];

const GREEDY: Player<Level> = Player::Computer(Level::Greedy);
const ALONE: Players = [Player::Human, GREEDY];
const TWO_HUMANS: Players = [Player::Human; 2];
const WATCHED: Players = [GREEDY; 2];

pub(super) fn classic(players: Players) -> DuelFight {
    let catalogue = Catalogue::builtin();
    let teams = PerSide::new("Charizard", "Machamp")
        .map(|name| vec![catalogue.creature(name).unwrap().clone()]);
    DuelFight::new(catalogue.classic_rules().clone(), teams, PerSide(players), DiceSeed::new(1))
        .unwrap()
}

/// Its first attack stuns, its second knocks out, and the rest are ordinary.
fn creature(name: &str, kind: Type, attacks: u32) -> Creature {
    let mut daze = Attack::new("daze", 10, 100, 5);
    daze.effects.push(Effect::new(EffectKind::Stun, 100));
    let ordinary = (3..=attacks).map(|number| {
        let mut attack = Attack::new(format!("{name} blow {number}"), 10 * number, 90, 15 * number);
        attack.kind = Some(kind);
        attack
    });
    let attacks = [daze, Attack::new("crush", 900, 100, 10)].into_iter().chain(ordinary);
    let mut creature = Creature::new(name, 200, 100, 50, attacks.collect());
    creature.typing = Typing::from(kind);
    creature
}

/// The first side moves first.
fn teams(first: &[&str], second: &[&str], attacks: u32) -> DuelFight {
    let kinds = [Type::Fire, Type::Water, Type::Grass].into_iter().cycle();
    let teams = PerSide::new((first, 0), (second, 2)).map(|(names, skip)| {
        let members = names.iter().zip(kinds.clone().skip(skip));
        members.map(|(name, kind)| creature(name, kind, attacks)).collect()
    });
    // The snapshots should not change when the game is balanced.
    let mut rules = Catalogue::builtin().arena_rules().clone();
    let arena = rules.arena.as_mut().unwrap();
    (arena.guard_shield, arena.guard_energy, arena.shield_cap) = (10, 20, 30);
    (arena.critical, arena.blow_cap, arena.own_type_bonus) = (4, None, 0);
    (rules.spread, rules.regain) = (30, 10);
    let fight = DuelFight::new(rules, teams, PerSide(TWO_HUMANS), DiceSeed::new(1)).unwrap();
    fight
        .arranged(|battle| {
            battle.set_mover(Side::First);
            Ok(())
        })
        .unwrap()
}

fn trios() -> DuelFight {
    teams(&["Ash", "Brook", "Clover"], &["Dill", "Ember", "Ford"], 4)
}

/// With no win chances, which take long to solve and change as the opponents improve.
pub(super) fn open(fight: DuelFight) -> Harness {
    Harness::new(|cx| {
        cx.settings.win_chance = Aid::Off;
        PlayScreen::of_fight(fight, cx)
    })
}

pub(super) fn instant(fight: DuelFight) -> Harness {
    let mut screen = open(fight);
    screen.app.cx.settings.animation = Speed::Instant;
    screen
}

/// The first creature's fight against the last, with the others on the bench of both.
fn of_the_roster(first: &str, bench: &[&str], last: &str) -> DuelFight {
    let catalogue = Catalogue::builtin();
    let teams = PerSide::new(first, last).map(|lead| {
        [lead].iter().chain(bench).map(|name| catalogue.creature(name).unwrap().clone()).collect()
    });
    DuelFight::new(catalogue.arena_rules().clone(), teams, PerSide(TWO_HUMANS), DiceSeed::new(1))
        .unwrap()
}

#[test]
fn only_a_fight_with_a_bench_speaks_of_switching() {
    let speaks = |fight| {
        let mut screen = instant(fight);
        let menu = screen.resize(160, 120).text();
        let facts = screen.press("e").text() + &screen.press("left").text();
        [menu, facts, screen.press("q ?").text()]
            .map(|it| ["witch", "bench", "leaving"].iter().any(|word| it.contains(word)))
    };
    assert_eq!(speaks(of_the_roster("Nimbuck", &["Machamp"], "Voltern")), [true; 3]);
    for creature in Catalogue::builtin().creatures() {
        let duel = of_the_roster(&creature.name, &[], "Nimbuck");
        assert_eq!(speaks(duel), [false; 3], "{}", creature.name);
    }
}

#[test]
fn a_lack_of_energy_is_told_whole_beside_long_names_and_factors() {
    let fight = of_the_roster("Charizard", &["Machamp"], "Dozebear").arranged(|battle| {
        battle.set_mover(Side::First);
        battle.set_condition(Side::First, 0, 200, 24)
    });
    instant(fight.unwrap()).expect("36 energy short");
}

#[test]
fn a_duel_shows_its_forecast_at_every_size() {
    let mut screen = open(classic(ALONE));
    assert_snapshot!("duel", screen.press("j").check_sizes().text());
    assert_snapshot!("duel_large", screen.resize(120, 36).text());
    screen.press("enter").wait(300).check_sizes();
}

#[test]
fn six_a_side_with_eight_attacks_and_awkward_names_fit_the_smallest_window() {
    let long = "Extraordinarily ".repeat(12);
    let first = [long.trim(), "火の鳥の王様", "Žluťoučký", "D", "Echo", "Foxtrot"];
    let mut screen =
        instant(teams(&first, &["大きな森の神様と友達", "Hotel", "India", "J", "Kilo", "Lima"], 8));
    assert_snapshot!("crowded", screen.press("down down").check_sizes().text());
    assert_snapshot!("crowded_bench", screen.press("s").check_sizes().text());
}

#[test]
fn digits_arrows_letters_and_the_mouse_all_choose() {
    for keys in
        ["3", "š", "down down enter", "j j j k space", "up up enter", "right right right h enter"]
    {
        instant(classic(TWO_HUMANS))
            .press(keys)
            .expect("Charizard used cut.")
            .expect("Machamp to move");
    }
    instant(classic(TWO_HUMANS)).click("cut").expect("Charizard used cut.");
}

#[test]
fn an_unaffordable_attack_says_why_warns_and_then_loses_the_turn() {
    let tired =
        classic(TWO_HUMANS).arranged(|battle| battle.set_condition(Side::First, 0, 200, 20));
    let mut screen = instant(tired.unwrap());
    screen.expect("40 energy short").press("2").expect("Not enough energy");
    screen.press("esc").expect_no("Not enough energy").expect("Charizard to move");
    screen.press("2 4").expect("flamethrower: Enter loses the turn").press("enter");
    screen.expect("too little energy for flamethrower").expect("Machamp to move").expect("20/120");
}

#[test]
fn only_an_attack_that_can_be_paid_for_on_its_turn_has_a_knockout_chance() {
    let has_chance = |energies: [u32; 2], attack: &str| {
        let fight = classic(TWO_HUMANS).arranged(|battle| {
            battle.set_condition(Side::First, 0, 1, energies[0])?;
            battle.set_condition(Side::Second, 0, 1, energies[1])
        });
        let text = instant(fight.unwrap()).resize(200, 50).text();
        text.lines().find(|line| line.contains(attack)).unwrap().matches('%').count() == 2
    };
    assert_eq!([59, 60].map(|energy| has_chance([energy, 0], "2 seismic toss")), [false, true]);

    let fight = classic(TWO_HUMANS);
    let battle = fight.battle();
    let punch = battle.creature(Side::Second).attacks.iter().find(|it| it.name == "mega punch");
    let enough = punch.unwrap().difficulty - battle.regain(Side::Second);
    assert_eq!([enough - 1, enough].map(|it| has_chance([60, it], "mega punch")), [false, true]);
}

/// A duel in which the only attack has these effects.
fn with_effects(power: u32, effects: &[EffectKind]) -> Harness {
    let mut attack = Attack::new("trick", power, 100, 0);
    attack.effects.extend(effects.iter().map(|&kind| Effect::new(kind, 100)));
    let mut rules = Catalogue::builtin().arena_rules().clone();
    (rules.spread, rules.arena.as_mut().unwrap().critical) = (0, 0);
    let teams = PerSide::new(("Ash", 2), ("Dill", 1))
        .map(|(name, speed)| vec![Creature::new(name, 900, 0, speed, vec![attack.clone()])]);
    instant(DuelFight::new(rules, teams, PerSide(TWO_HUMANS), DiceSeed::new(1)).unwrap())
}

#[test]
fn an_effect_that_meets_a_limit_names_it() {
    let mut screen = with_effects(
        0,
        &[
            EffectKind::Raise { stat: Stat::Attack, stages: 3 },
            EffectKind::Raise { stat: Stat::Defence, stages: 2 },
            EffectKind::Lower { stat: Stat::Defence, stages: 3 },
            EffectKind::Heal { percent: 10 },
        ],
    );
    screen.press("1 g 1 L").resize(200, 50).expect("Ash's attack can go no higher.");
    screen.expect("Ash's defence rose by 1.").expect("Dill's defence can go no lower.");
    screen.expect("Ash's health is already full.").expect_no("unaffected");
}

#[test]
fn two_recoils_are_told_apart() {
    let [own, added] = [20, 15].map(|percent| EffectKind::Recoil { percent });
    with_effects(100, &[own]).press("1").expect("Ash lost 20 to recoil.");
    let mut screen = with_effects(100, &[own, added]);
    screen.press("1 L").resize(200, 50).expect("Ash lost 20 to the 20% recoil of trick.");
    screen.expect("Ash lost 15 to the added 15% recoil.");
}

#[test]
fn a_key_finishes_the_whole_exchange_and_chooses_nothing() {
    let mut patient = open(classic(ALONE));
    patient.press("1").finish_jobs().wait(2000).expect("turn 3");
    for delay in [0, 300, 700] {
        let mut hasty = open(classic(ALONE));
        hasty.press("1").finish_jobs().wait(delay).press("3").finish_jobs();
        assert_eq!(hasty.text(), patient.text());
        assert_eq!(hasty.app.next_frame(), None);
    }
}

#[test]
fn a_key_that_skips_the_last_blow_does_not_reach_the_card() {
    for key in ["r", "enter"] {
        let mut screen = open(teams(&["Ash"], &["Dill"], 4));
        screen.press("2").wait(100).expect_no("wins").press(key).expect("Ash wins in 1 turn.");
    }
}

#[test]
fn the_card_shows_the_seed_and_offers_a_rematch() {
    let mut screen = instant(teams(&["Ash"], &["Dill"], 4));
    assert_snapshot!("result", screen.press("2").check_sizes().text());
    screen.press("r").expect("turn 1").expect_no("wins");
}

#[test]
fn a_run_goes_on_with_no_rematch_and_practice_says_what_it_is() {
    let finished = |occasion| {
        let mut fight = teams(&["Ash"], &["Dill"], 4);
        fight.occasion = occasion;
        let mut screen = instant(fight);
        screen.press("2");
        screen
    };
    finished(Occasion::Practice).expect("Practice: not counted");
    let mut run = finished(Occasion::Run);
    run.expect_no("rematch").press("r").expect("continue").press("enter").expect_no("Ash wins");
}

#[test]
fn a_stunned_creature_guards_or_switches_and_a_fallen_one_is_replaced() {
    let mut screen = instant(trios());
    screen.press("1").expect("Dill is stunned.").press("2").expect("can only guard or switch");
    assert_snapshot!("stunned", screen.text());
    screen.press("g").expect("Dill guards.").press("s esc s 2").expect("Ash makes way for Clover.");
    screen.press("2").expect("Who replaces Clover?").check_sizes();
    screen.press("g down enter").expect("Brook steps in.").expect("✗Clover");
}

#[test]
fn a_watched_fight_keeps_its_tick_pauses_and_steps() {
    let mut screen = open(classic(WATCHED));
    screen.finish_jobs().wait(450).expect_no("used").wait(100).expect("Charizard used");
    screen.press("space").finish_jobs().wait(5000).expect("Paused").expect("turn 2");
    assert_eq!(screen.app.next_frame(), None);
    screen.press(".").wait(1000).expect("turn 3").expect("Paused");
    screen.press("+ + + + space").finish_jobs().expect(" wins in ");
}

#[test]
fn advice_is_off_between_two_humans_unless_asked_for() {
    let with = |aid| {
        Harness::new(|cx| {
            (cx.settings.win_chance, cx.settings.hints) = (aid, aid);
            PlayScreen::of_fight(trios(), cx)
        })
    };
    with(Aid::Auto).press("i").finish_jobs().expect_no("win chance").expect_no("int");
    let mut screen = with(Aid::On);
    screen.press("i").finish_jobs().expect("win chance").expect("Hint: ").expect(" points over ");
    screen.expect("~").check_sizes().press("g").expect_no("Hint: ");
}

#[test]
fn a_tall_window_graphs_the_fight_under_its_card() {
    let mut screen = Harness::new(|cx| {
        cx.settings.win_chance = Aid::On;
        PlayScreen::of_fight(teams(&["Ash"], &["Dill"], 4), cx)
    });
    screen.press("2 x").finish_jobs().expect_no("turn by turn").check_sizes();
    screen.resize(160, 48).expect("Ash's win chance, turn by turn").expect("Seed 1");
}

#[test]
fn the_log_scrolls_and_fills_the_window() {
    let mut screen = instant(classic(TWO_HUMANS));
    screen.press("3 4 3 4").expect_no("moves first").wheel(-1).expect("moves first");
    screen
        .press("l")
        .expect("Log")
        .expect("moves first")
        .expect("  4 Machamp used punch.")
        .check_sizes();
    screen.press("l").expect("Charizard to move");
}

#[test]
fn the_way_out_is_open_during_an_animation() {
    open(classic(ALONE)).press("1").wait(100).press("esc").expect_no("Charizard used");
}

/// Creatures at the edges of what a pack may hold, and ordinary ones.
fn any_creature() -> impl Strategy<Value = Creature> {
    let giant = vec![Attack::new("end of days", MAX_AMOUNT, 50, MAX_AMOUNT); MAX_ATTACKS];
    let mut creatures = Catalogue::builtin().creatures().to_vec();
    creatures.push(Creature::new("Giant", MAX_AMOUNT, MAX_AMOUNT, 0, giant));
    creatures.push(Creature::new("Idler", 1, 0, 0, Vec::new()));
    let edges = creatures[creatures.len() - 2..].to_vec();
    prop_oneof![3 => select(creatures), 1 => select(edges)]
}

proptest! {
    #![proptest_config(crate::testing::seeded(6))]

    #[test]
    fn skipping_changes_no_result(
        teams in uniform2(vec(any_creature(), 1..=MAX_TEAM)),
        keys in vec(select(&["1", "2", "4", "8", "g", "s", "down", "right", "enter"][..]), 20),
        size in select(&[(80, 24), (116, 24), (80, 40), (116, 36)][..]),
        seed: u64,
    ) {
        let rules = Catalogue::builtin().arena_rules().clone();
        let fight = DuelFight::new(rules, PerSide(teams), PerSide(TWO_HUMANS), DiceSeed::new(seed)).unwrap();
        let (mut patient, mut hasty) = (open(fight.clone()), open(fight));
        hasty.resize(size.0, size.1);
        for key in keys {
            patient.press(key).wait(1100);
            hasty.press(key).wait(300).press("x");
        }
        prop_assert_eq!(hasty.resize(80, 24).text(), patient.text());
    }
}

#[test]
fn l_moves_right_where_the_menu_has_columns_and_the_log_keeps_a_key() {
    let fight = teams(&["Ash", "Elm"], &["Oak"], 8);
    let mut screen = Harness::new(|cx| PlayScreen::of_fight(fight, cx));
    screen.press("l").expect("▶ 5").press("h").expect("▶ 1").expect("L log");
    screen.press("L").expect_no("▶ 1");
}
