use std::collections::HashSet;
use std::mem::discriminant;

use super::GauntletScreen;
use crate::ai::Level;
use crate::gauntlet::{Choice, ComputerPlayer, GauntletData, Kind, Phase, Run, RunSetup, Stage};
use crate::matchup::{Outcome, compare};
use crate::model::Creature;
use crate::narrate::gauntlet as words;
use crate::session::Session;
use crate::ui::Harness;
use crate::ui::screens::PlayScreen;

const STORED: &str = include_str!("../../../../tests/data/formats/run-1.json");

fn showing(run: Run) -> Harness {
    Harness::new(|cx| PlayScreen::new(Session::of_run(run, &cx.host), cx))
}

/// The stored run on its map, which no change to the data alters.
fn on_the_map() -> Run {
    let mut file: serde_json::Value = serde_json::from_str(STORED).unwrap();
    file["progress"]["phase"] = serde_json::json!({"kind": "map"});
    file["progress"]["route"].as_array_mut().unwrap().pop();
    file.as_object_mut().unwrap().remove("fight");
    Run::read(file.to_string().as_bytes()).unwrap()
}

fn saved(game: &Harness) -> Vec<Run> {
    game.app.cx.host.store.runs(|damage| panic!("{damage}")).map(|it| it.run).collect()
}

#[test]
fn the_map_shows_what_waits_and_can_be_looked_through() {
    let mut game = showing(on_the_map());
    insta::assert_snapshot!("map", game.text());
    game.press("right right right").expect("Meltdown: It starts cold").expect("resists Fire.");
    game.press("enter").expect_no("Meltdown").click("Forge Tyrant").expect("Boss battle");
    game.press("tab").expect("Weapons: ").check_sizes().press("esc").expect_no("Weapons: ");
}

#[test]
fn every_page_of_a_run_draws_at_every_size() {
    let (mut run, mut seen) = (Run::new(&RunSetup::new(1, 1)).teaching(), HashSet::new());
    while !run.is_over() {
        if run.fight().is_none() && seen.insert(discriminant(&run.phase())) {
            showing(run.clone()).expect(run.hint().unwrap_or("")).check_sizes();
        }
        ComputerPlayer(Level::Greedy).step(&mut run).unwrap();
    }
    showing(run).wait(1).expect("To share").check_sizes();
    assert!(seen.len() >= 4);
}

#[test]
fn abilities_are_shown_wherever_a_creature_is_chosen_or_scouted() {
    let name = |creature: &Creature| creature.ability().unwrap().name.clone();
    let label = |creature: &Creature| format!("{}'s {}: ", creature.name, name(creature));
    let mut run = Run::new(&RunSetup::new(1, 1));
    for (number, starter) in run.course().starters.iter().enumerate() {
        let mut game = showing(run.clone());
        for _ in 0..number {
            game.press("down");
        }
        game.expect(&name(&starter.creature));
    }
    run.choose(Choice::Starter(0)).unwrap();
    let duel = run.lanes().iter().position(|stage| stage.kind == Kind::Duel).unwrap();
    let (own, foe) = (run.outfitted(0), run.foes(&run.lanes()[duel]).remove(0));
    let mut game = showing(run.clone());
    for _ in 0..duel {
        game.press("down");
    }
    game.expect(&label(&foe)).press("tab").expect(&name(&own)).expect("The foes of this stage");
    game.press("esc enter").expect("Who fights").expect(&label(&own)).expect(&label(&foe));

    run.choose(Choice::Path(duel)).unwrap();
    while run.phase() != Phase::Spoils {
        ComputerPlayer(Level::Tactician).step(&mut run).unwrap();
    }
    let mut game = showing(run.clone());
    for recruit in run.offers().iter().map(|offer| offer.recruit().unwrap()) {
        game.expect(&label(recruit)).press("right").expect(&name(recruit));
    }
}

#[test]
fn every_trick_fits_under_the_map() {
    let run = Run::new(&RunSetup::new(1, 1));
    for trick in run.course().floors().flatten().filter_map(|stage| stage.trick.as_ref()) {
        let rows = super::frame::labelled(&trick.name, &trick.text, 78, Default::default());
        assert!(rows.len() <= 2, "{}", trick.name);
    }
}

#[test]
fn one_click_selects_and_a_second_confirms() {
    let start = Run::new(&RunSetup::new(1, 1));
    for starter in ["1 Cindermoth", "3 Mosshorn"] {
        let mut game = showing(start.clone());
        game.click(starter).expect(&format!("▶ {starter}")).expect("Choose your starter");
        game.press("down").click(starter).expect("Choose your starter");
        game.click(starter).expect("look ahead");
    }
    let mut run = start;
    while run.phase() != Phase::Spoils {
        ComputerPlayer(Level::Greedy).step(&mut run).unwrap();
    }
    let offer = format!("1 {}", words::reward(&run, &run.offers()[0]).name);
    showing(run).click(&offer).expect("Take one reward").click(&offer).expect_no("Take one reward");
}

fn stages(run: &Run, kind: Kind) -> Vec<&Stage> {
    let stages = Vec::from_iter(run.course().floors().flatten().filter(|it| it.kind == kind));
    assert!(!stages.is_empty());
    stages
}

#[test]
fn a_duel_is_marked_by_its_best_duellist() {
    let run = on_the_map();
    assert!(run.party().team.len() > 1);
    for duel in stages(&run, Kind::Duel) {
        let alone = |creature: &Creature| {
            compare(&run.chart(duel), &[creature.typing], &[run.foes(duel)[0].typing])
        };
        let lead = |outcome: Outcome| outcome.mine.value() - outcome.foe.value();
        let (marked, best) = (run.matchup(duel).unwrap(), run.best_duellist(duel).unwrap());
        assert_eq!(marked, alone(best));
        assert!(run.party().team.iter().all(|it| lead(alone(&it.creature)) <= lead(marked)));
        assert_eq!(words::matchup(&run, duel).unwrap().contains(&best.name), lead(marked) > 0.0);
    }
}

#[test]
fn under_blank_mask_the_team_is_neutral_to_every_foe() {
    let plain = on_the_map();
    let mask = GauntletData::builtin().relics().iter().find(|it| it.name == "Blank Mask");
    let mut file: serde_json::Value = serde_json::from_str(&plain.to_json()).unwrap();
    file["progress"]["party"]["relics"] = serde_json::json!([mask]);
    let masked = Run::read(file.to_string().as_bytes()).unwrap();
    for stage in stages(&masked, Kind::Battle) {
        let [plain, outcome] = [&plain, &masked].map(|run| run.matchup(stage).unwrap());
        let pairs = masked.party().team.len() * masked.foes(stage).len();
        assert_eq!((outcome.mine.value(), outcome.foe), (pairs as f64, plain.foe));
    }
    showing(plain).press("right right right").expect("½");
    showing(masked).press("right right right").expect_no("½");
}

#[test]
fn every_relic_fits_its_card() {
    let mut run = Run::new(&RunSetup::new(1, 1));
    run.choose(Choice::Starter(0)).and_then(|()| run.choose(Choice::Path(0))).unwrap();
    let mut file: serde_json::Value = serde_json::from_str(&run.to_json()).unwrap();
    file["progress"]["phase"] = serde_json::json!({"kind": "spoils"});
    for relics in GauntletData::builtin().relics().windows(3).step_by(2) {
        let offers =
            relics.iter().map(|relic| serde_json::json!({"kind": "relic", "relic": relic}));
        file["progress"]["offers"] = offers.collect();
        let mut game = showing(Run::read(file.to_string().as_bytes()).unwrap());
        for relic in relics {
            game.expect(&relic.name).expect(relic.text.rsplit(' ').next().unwrap());
        }
    }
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
    game.wait(1).expect("Fell to ").press("enter").finish_jobs().expect("Review");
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
