use serde_json::{Value, json};

use super::{GauntletScreen, RunPage};
use crate::ai::Level;
use crate::content::{Build, Catalogue};
use crate::gauntlet::{
    Choice, ComputerPlayer, GauntletData, Kind, Outlook, Phase, Reach, Reward, Run, RunSetup,
    Stored,
};
use crate::model::Creature;
use crate::narrate::gauntlet::{self as words, transcript};
use crate::session::Session;
use crate::ui::screens::PlayScreen;
use crate::ui::{Context, Control, Harness, Input, Screen, Transition, View};

const STORED: &str = include_str!("../../../../tests/data/formats/run-1.json");

/// A page with nothing rehearsed, which costs nothing and which no tuning changes.
struct Still(Run);

impl Screen for Still {
    fn controls(&self, _: &Context) -> Vec<Control> {
        RunPage::new(&self.0).controls(&self.0)
    }

    fn rules(&self, _: &Context) -> String {
        String::new()
    }

    fn input(&mut self, _: Input, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        RunPage::new(&self.0).draw(view, &self.0, &Outlook::default());
    }
}

fn still(run: &Run) -> Harness {
    Harness::new(|_| Still(run.clone()))
}

fn showing(run: Run) -> Harness {
    Harness::new(|cx| PlayScreen::new(Session::of_run(run, &cx.host), cx))
}

fn saved(game: &Harness) -> Vec<Run> {
    game.app.cx.host.store.runs(|damage| panic!("{damage}")).map(|it| it.run).collect()
}

fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> Run {
    let mut file: Value = serde_json::from_str(file).unwrap();
    edit(&mut file["progress"]);
    // Checking the whole stock of events takes most of a reading, so only the one at hand is kept.
    let at_hand =
        file.pointer_mut("/progress/visit/event").map(|it| std::mem::replace(it, 0.into()));
    if let Some(events) = file.pointer_mut("/course/stock/events") {
        *events = at_hand.iter().map(|it| events[it.as_u64().unwrap() as usize].clone()).collect();
    }
    file.as_object_mut().unwrap().remove("fight");
    Run::read(file.to_string().as_bytes()).unwrap()
}

/// The stored run on its map, which no change to the data alters.
fn on_the_map() -> Run {
    edited(STORED, |progress| {
        progress["phase"] = json!({"kind": "map"});
        progress["route"].as_array_mut().unwrap().pop();
    })
}

fn started() -> Run {
    let mut run = Run::new(&RunSetup::new(1, 1)).teaching();
    run.choose(Choice::Starter(0)).unwrap();
    run
}

/// A run in that phase after its first stage, which was never fought.
fn after_a_stage(phase: &str, edit: impl FnOnce(&mut Value)) -> Run {
    edited(&started().to_json(), |progress| {
        (progress["route"], progress["phase"]) = (json!([0]), json!({"kind": phase}));
        edit(progress);
    })
}

/// The run with a change to one stage of its first floor.
fn restaged(run: &Run, lane: usize, edit: impl FnOnce(&mut Value)) -> Run {
    let mut file: Value = serde_json::from_str(&run.to_json()).unwrap();
    edit(&mut file["course"]["acts"][0]["floors"][0][lane]);
    edited(&file.to_string(), |_| {})
}

fn consumable(name: &str) -> Value {
    json!(GauntletData::builtin().consumables().iter().find(|it| it.name == name).unwrap())
}

/// It sells a heal and a consumable, and the team can pay for the first alone.
fn in_a_shop() -> Run {
    let price = started().price(&Reward::Sleep { percent: 35 });
    after_a_stage("shop", |progress| {
        progress["visit"] = json!({"kind": "shop", "sold": [], "rerolls": 0});
        progress["offers"] = json!([
            {"kind": "sleep", "percent": 35},
            {"kind": "consumable", "consumable": consumable("Blue Tonic")},
        ]);
        progress["party"]["gold"] = price.into();
        progress["party"]["consumables"] = json!([consumable("Waybread")]);
        progress["party"]["team"][0]["health"] = 1.into();
    })
}

fn at_event(number: usize) -> Run {
    after_a_stage("event", |progress| progress["visit"] = json!({"kind": "event", "event": number}))
}

/// Checks that no word of a text is cut off, wherever its lines break.
#[track_caller]
fn expect_whole(game: &mut Harness, text: &str) {
    let screen = game.text();
    let mut rest = screen.split_whitespace();
    let is_whole = text.split_whitespace().all(|word| rest.any(|shown| shown == word));
    assert!(is_whole, "no {text:?} in\n{screen}");
}

#[test]
fn the_map_of_a_first_release_run_shows_what_waits() {
    insta::assert_snapshot!("map", still(&on_the_map()).check_sizes().text());
    let mut game = showing(on_the_map());
    game.press("right right right").expect("Meltdown: It starts cold").expect("resists Fire.");
    game.press("enter").expect_no("Meltdown").click("Forge Tyrant").expect("Boss battle");
    game.press("tab").expect("Weapons: ").press("esc").expect_no("Weapons: ");
}

#[test]
fn the_map_draws_every_path_and_no_other() {
    let run = started();
    let screen: Vec<Vec<char>> =
        still(&run).text().lines().map(|it| it.chars().collect()).collect();
    for (floor, stages) in run.act().floors.iter().enumerate().take(2) {
        for (lane, stage) in stages.iter().enumerate() {
            // The cells beside a card's top corner, its side and its bottom corner.
            let beside = |row: usize| screen[1 + 4 * lane + row][13 + 16 * floor + 1];
            let drawn = [beside(0) == '╱', beside(1) == '─', beside(2) == '╲'];
            let leads = [lane.wrapping_sub(1), lane, lane + 1].map(|it| stage.exits.contains(&it));
            assert_eq!(drawn, leads, "floor {floor}, lane {lane}");
        }
    }
}

#[test]
fn the_marks_are_the_rehearsed_odds_and_the_work_then_stops() {
    let (run, mut game) = (started(), showing(started()));
    game.wait(1).finish_jobs().expect_no("win …").check_sizes();
    assert_eq!(game.app.next_frame(), None);
    let (stage, boss) = (&run.lanes()[0], run.boss_stage().unwrap());
    game.expect(&format!("▶win {}", words::chance(run.odds(stage))));
    expect_whole(&mut game, &boss.trick.as_ref().unwrap().text);
    game.press("enter").finish_jobs().expect(&words::prospect(run.odds_with(stage, 0)));
    game.press("esc").expect("look ahead").expect_no("win …");
}

#[test]
fn every_trick_fits_under_the_map() {
    for seed in 1..=12 {
        let run = Run::new(&RunSetup::new(seed, 1));
        for trick in run.course().floors().flatten().filter_map(|stage| stage.trick.as_ref()) {
            let rows = super::prose::labelled(&trick.name, &trick.text, 78, Default::default());
            assert!(rows.len() <= 3, "{}", trick.name);
        }
    }
}

#[test]
fn abilities_are_shown_wherever_a_creature_is_chosen_or_scouted() {
    let name = |creature: &Creature| creature.ability().unwrap().name.clone();
    let label = |creature: &Creature| format!("{}'s {}: ", creature.name, name(creature));
    let fresh = Run::new(&RunSetup::new(1, 1));
    let mut game = showing(fresh.clone());
    for starter in &fresh.course().starters {
        expect_whole(game.expect(&name(&starter.creature)), &starter.relic.text);
        game.press("down");
    }
    game.check_sizes();

    let run = started();
    let duel = run.lanes().iter().position(|stage| stage.kind == Kind::Duel).unwrap();
    let (own, foe) = (run.outfitted(0), run.foes(&run.lanes()[duel]).remove(0));
    let mut game = showing(run);
    // In the smallest window the boss's trick comes first.
    game.press(&"down ".repeat(duel)).resize(80, 27).expect(&label(&foe)).resize(80, 24);
    game.press("tab").expect(&name(&own)).expect("The foes of this stage");
    game.press("esc enter").expect("Who fights").expect(&label(&own)).expect(&label(&foe));
    game.try_sizes();

    let offer = json!([{"kind": "recruit", "creature": fresh.course().starters[1].creature}]);
    let spoils = after_a_stage("spoils", |progress| progress["offers"] = offer);
    still(&spoils).expect(&label(&fresh.course().starters[1].creature)).check_sizes();
}

#[test]
fn an_ability_of_the_bench_is_left_out_of_a_duel() {
    let run = started();
    let lane = run.lanes().iter().position(|stage| stage.kind == Kind::Duel).unwrap();
    let catalogue = Catalogue::builtin();
    let place = catalogue.creatures().iter().position(|it| it.name == "Murkcap").unwrap();
    let mender = Build { ability: Some(1), ..Build::standard(catalogue, place) }.fielded(catalogue);
    for (kind, is_told) in [("duel", false), ("battle", true)] {
        let run = restaged(&run, lane, |stage| {
            (stage["kind"], stage["foes"]) = (kind.into(), json!([Stored(mender.clone())]));
        });
        let told = words::describe(&run, Choice::Path(lane), &Outlook::default()).detail;
        let mut game = showing(run);
        let map = game.resize(80, 30).press(&"down ".repeat(lane)).text();
        let muster = game.press("enter").expect("Who ").text();
        assert_eq!([told, map, muster].map(|it| it.contains("Mender")), [is_told; 3], "{kind}");
    }
}

#[test]
fn every_hint_fits_the_smallest_window() {
    let file: Value = serde_json::from_str(&started().to_json()).unwrap();
    for hint in file["progress"]["hints"].as_array().unwrap() {
        let text = hint["text"].as_str().unwrap();
        let only = json!([{"when": "map", "text": text}]);
        still(&edited(&file.to_string(), |progress| progress["hints"] = only)).expect(text);
    }
}

#[test]
fn the_map_and_the_bar_say_whom_their_win_chances_are_against() {
    let run = started();
    let duel = run.lanes().iter().position(|stage| stage.kind == Kind::Duel).unwrap();
    let mut game = showing(run);
    game.press(&"down ".repeat(duel)).expect("One against one").expect_no(" sum");
    game.expect("win chance v each opponent, with your present team");
    game.press(&format!("{} 1", duel + 1)).finish_jobs().wait(2000);
    game.expect("win v best play").expect_no("win chance").expect(" to move");
}

#[test]
fn the_roles_of_a_horde_are_told_before_it_is_fought() {
    let lane = started().lanes().iter().position(|stage| stage.kind == Kind::Skirmish).unwrap();
    let run = restaged(&started(), lane, |stage| {
        stage["horde"]["enemies"] = 3.into();
        stage["horde"]["roles"] = json!(["archer", "plain", "archer", "healer"]);
    });
    let told = words::describe(&run, Choice::Path(lane), &Outlook::default()).detail;
    assert!(told.ends_with("Roles: Archer."), "{told}");
    let mut game = showing(run);
    game.press(&"down ".repeat(lane)).expect("Archer: Shoots").expect_no("Healer");
    game.press("enter").expect("Who is the hero?").expect("Archer: Shoots").expect_no("Plain");
}

#[test]
fn a_page_opens_on_the_choice_that_it_should() {
    let poor = (0..GauntletData::builtin().events().len()).map(at_event);
    let mut poor = poor.filter(|run| words::obstacle(run, Choice::Answer(0)).is_some());
    still(&poor.next().unwrap()).expect_no("▶ 1 ").expect("▶ ");

    let starters = started().course().starters.clone();
    let run = after_a_stage("spoils", |progress| {
        progress["offers"] = json!([{"kind": "training", "percent": 50}]);
        let team = progress["party"]["team"].as_array_mut().unwrap();
        team.push(json!({"creature": starters[1].creature, "health": starters[1].creature.health}));
        (team[0]["creature"]["health"], team[0]["health"]) = (10.into(), 10.into());
    });
    let mut game = showing(run);
    game.wait(1).finish_jobs().expect("Best on Brinejaw").press("enter").expect("▶ 2 Brinejaw");

    let gold = json!([{"kind": "gold", "amount": 1}, {"kind": "gold", "amount": 2}]);
    let run = after_a_stage("spoils", |progress| progress["offers"] = gold);
    let before_a_shop = restaged(&run, 0, |stage| stage["stop"] = "shop".into());
    showing(before_a_shop).press("2").expect("What do you buy?").expect("▶ 1 ");
}

#[test]
fn one_click_selects_and_a_second_confirms() {
    let mut game = showing(Run::new(&RunSetup::new(1, 1)));
    game.click("3 Mosshorn").expect("▶ 3 Mosshorn").press("down").click("3 Mosshorn");
    game.expect("Choose your starter").click("3 Mosshorn").expect("look ahead");
    let gold = json!([{"kind": "gold", "amount": 77}]);
    let mut game = showing(after_a_stage("spoils", |progress| progress["offers"] = gold));
    game.click("77 gold").expect("Take one reward").click("77 gold").expect_no("Take one reward");
}

#[test]
fn every_relic_fits_its_card_with_its_rarity_and_build() {
    for relics in GauntletData::builtin().relics().chunks(3) {
        let offers = relics.iter().map(|relic| json!({"kind": "relic", "relic": relic}));
        let mut game = still(&after_a_stage("spoils", |it| it["offers"] = offers.collect()));
        for relic in relics {
            expect_whole(game.expect(&relic.name).expect(&words::relic_tag(relic)), &relic.text);
        }
    }
}

#[test]
fn a_reward_says_what_it_would_change() {
    let offers = json!([{"kind": "training", "percent": 900}, {"kind": "training", "percent": 0}]);
    let run = after_a_stage("spoils", |progress| progress["offers"] = offers);
    let mut outlook = Outlook::default();
    outlook.extend(&run, Reach::Near, &|_| true);
    let [much, nothing] = [0, 1].map(|offer| words::changes(&run, Choice::Offer(offer), &outlook));
    assert!(much.iter().all(|it| it.tone == words::Tone::Good), "{much:?}");
    assert!(much.iter().any(|it| it.text.starts_with("Boss") && it.text.contains('→')), "{much:?}");
    assert_eq!(nothing[0].text, "No clear change ahead");
    assert!(transcript::question(&run, &outlook).answers[0].detail.contains(&much[0].text));
    showing(run).wait(1).finish_jobs().expect(&much[0].text).expect(&nothing[0].text);
}

#[test]
fn healing_is_never_told_as_a_loss() {
    let run = after_a_stage("spoils", |progress| {
        progress["offers"] = json!([{"kind": "sleep", "percent": 100}]);
        let member = &mut progress["party"]["team"][0];
        (member["creature"]["health"], member["health"]) = (5000.into(), 1500.into());
    });
    let mut outlook = Outlook::default();
    outlook.extend(&run, Reach::Near, &|_| true);
    let changes = words::changes(&run, Choice::Offer(0), &outlook);
    assert!(changes.iter().any(|it| it.tone == words::Tone::Good), "{changes:?}");
    assert!(changes.iter().all(|it| it.tone != words::Tone::Bad), "{changes:?}");
}

#[test]
fn a_shop_keeps_its_keys_and_says_what_cannot_be_bought() {
    still(&in_a_shop()).check_sizes();
    let mut game = showing(in_a_shop());
    game.press("1").expect("sold").expect("2 Blue Tonic").expect("0 gold");
    game.press("2").expect("gold short").press("1 r");
    let bought = saved(&game).remove(0);
    assert!(bought.party().team[0].health > 1 && bought.party().consumables.len() == 1);
    game.press("s").expect("What do you sell?").try_sizes().press("enter").expect_no("Waybread");
    assert!(saved(&game)[0].party().gold > 0);
    game.press("x").expect("look ahead");
}

#[test]
fn a_plain_shop_keeps_its_numbers_and_can_always_be_left_by_the_first() {
    let mut run = edited(&in_a_shop().to_json(), |progress| progress["party"]["gold"] = 900.into());
    let entries = |run: &Run| {
        let answers = transcript::question(run, &Outlook::default()).answers;
        Vec::from_iter(answers.iter().map(|it| format!("{} {}", it.number, it.name)))
    };
    assert_eq!(
        entries(&run),
        ["1 Leave", "2 Heal", "3 Blue Tonic", "4 Reroll", "21 Sell Waybread"]
    );
    run.choose(Choice::Offer(0)).unwrap();
    assert_eq!(entries(&run), ["1 Leave", "3 Blue Tonic", "4 Reroll", "21 Sell Waybread"]);
}

#[test]
fn consumables_are_used_on_the_map_and_dropped_for_another() {
    let held = json!(["Blue Tonic", "Waybread", "Acid Phial"].map(consumable));
    let run = after_a_stage("map", |progress| {
        progress["party"]["consumables"] = held;
        progress["party"]["team"][0]["health"] = 1.into();
    });
    let mut game = showing(run.clone());
    game.expect("Waybread").press("u 1").expect("Only in a duel or a battle").press("2");
    assert!(saved(game.expect("look ahead").expect_no("Waybread"))[0].party().team[0].health > 1);

    let mut game = showing(edited(&run.to_json(), |progress| {
        progress["phase"] = json!({"kind": "spoils"});
        progress["offers"] = json!([{"kind": "consumable", "consumable": consumable("Red Tonic")}]);
    }));
    game.press("1").expect("What do you drop for Red Tonic?").try_sizes().press("1");
    assert_eq!(saved(&game)[0].party().consumables[2].name, "Red Tonic");
}

#[test]
fn every_event_shows_all_its_terms_and_all_that_comes_of_them() {
    for number in 0..GauntletData::builtin().events().len() {
        let run = at_event(number);
        let mut game = still(&run);
        expect_whole(&mut game, &run.event().unwrap().text);
        for choice in words::listed(&run) {
            let told = words::describe(&run, choice, &Outlook::default());
            let obstacle = words::obstacle(&run, choice).map_or(String::new(), |it| it + ".");
            expect_whole(&mut game, &format!("{} {obstacle} {}", told.name, told.detail));
            let mut after = run.clone();
            assert_eq!(after.choose(choice).is_ok(), obstacle.is_empty());
            if let Some(aftermath) = after.aftermath() {
                let terms = words::consequences(&after, &aftermath.consequences).into_iter();
                let told = terms.fold(aftermath.text.clone(), |all, term| all + " " + &term.text);
                expect_whole(&mut still(&after), &(told + " Go on"));
            }
        }
    }
    showing(at_event(0)).check_sizes().press("1").expect("Go on").check_sizes();
}

#[test]
fn a_fight_is_saved_as_it_goes_and_continued_from_the_title() {
    let mut game = showing(on_the_map());
    game.press("enter").expect("Who ").press("esc").expect("look ahead");
    game.press("1 1").finish_jobs().wait(2000).press("enter").finish_jobs().wait(2000);
    let before = saved(&game);
    assert!(before[0].fight().unwrap().step_count() > 0);
    game.press("q").expect("Gauntlet: ").click("1 Continue").wait(1).expect("Stage 6");
    assert!(saved(&game) == before);
}

#[test]
fn a_loss_leads_to_the_review_and_into_the_records() {
    let mut run = on_the_map();
    ComputerPlayer(Level::Random).finish(&mut run).unwrap();
    let mut game = showing(run);
    game.wait(1).finish_jobs().expect("Fell to ").expect("Score ").expect("You came with ");
    game.expect("To share").check_sizes().press("enter").finish_jobs().expect("Review");
    assert_eq!(game.app.cx.host.store.best_runs().unwrap().runs, 1);
    assert!(saved(&game).is_empty());
}

#[test]
fn the_lobby_keeps_an_unfinished_run_until_it_is_given_up() {
    let mut game = Harness::start(|cx| GauntletScreen::open(cx));
    game.check_sizes()
        .press("enter")
        .expect("Choose your starter")
        .press("q")
        .expect_no("Continue");
    game.press("1 3 q").expect("Mosshorn, stage 1 of 12").click("Daily run").press("1 q");
    assert_eq!(saved(&game).len(), 2);
    assert!(
        saved(&game)
            .iter()
            .all(|run| run.phase() == Phase::Map && run.choices().contains(&Choice::Path(0)))
    );
    game.press("del enter").expect("none yet").press("del up enter").expect("0 of 1 run won");
    assert_eq!(saved(&game).len(), 1);
}
