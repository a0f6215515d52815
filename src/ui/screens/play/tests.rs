use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::*;
use crate::game::{Player, SkirmishFight};
use crate::host::{Files, Found, Host, Memory, Store, read_record};
use crate::ui::Harness;
use crate::ui::settings::Aid;

fn skirmish(
    host: Host,
    player: Player<crate::ai::Strategy>,
    prepare: impl FnOnce(&mut Context),
) -> Harness {
    Harness::on(host, |cx| {
        cx.settings.win_chance = Aid::Off;
        prepare(cx);
        let fight =
            SkirmishFight::new(cx.catalogue.skirmish_rules().clone(), player, DiceSeed::new(5));
        Transition::push(PlayScreen::of_fight(fight.unwrap(), cx))
    })
}

fn watched(prepare: impl FnOnce(&mut Context)) -> Harness {
    skirmish(Host::in_memory(), Player::Computer(Default::default()), prepare)
}

fn saved(screen: &Harness) -> Option<Fight> {
    screen.app.cx.host.store.saves().next().map(|save| save.record.unwrap().fight)
}

fn replays(screen: &Harness) -> usize {
    let store = &screen.app.cx.host.store;
    store.list(&store.folders.replays()).len()
}

#[test]
fn a_watched_skirmish_is_saved_from_the_moment_that_a_person_joins() {
    let mut screen = watched(|_| {});
    assert_eq!(saved(screen.wait(1200)), None);
    screen.press("s").click("human").wait(2000);
    let rounds = saved(&screen).unwrap().step_count();
    screen.press("enter").wait(2000).press("s").click("weakest-weapon").wait(1200);
    assert!(saved(&screen).unwrap().step_count() > rounds + 1);
    assert_eq!(saved(screen.wait(60_000).expect("v review")), None);
    assert_eq!(replays(&screen), 1);
}

#[test]
fn the_recorded_copy_is_of_the_first_fight_and_a_rematch_is_filed_too() {
    let copy = tempfile::NamedTempFile::new().unwrap();
    let mut screen = watched(|cx| cx.launch.record = Some(copy.path().to_owned()));
    screen.wait(60_000).press("r").wait(60_000).expect("Seed 1").press("q");
    assert_eq!(read_record(copy.path()).unwrap().fight.dice_seed(), DiceSeed::new(5));
    assert_eq!(replays(&screen), 2);
}

#[test]
fn a_finished_fight_keeps_its_strategy_and_the_rematch_takes_the_new_one() {
    let mut screen = watched(|_| {});
    screen
        .wait(60_000)
        .press("s")
        .click("planner")
        .wait(10_000)
        .expect("lowest-health")
        .expect_no("planner");
    screen.press("r").expect("planner · 500 ms");
}

#[test]
fn a_full_store_gives_one_notice_in_each_fight() {
    let mut screen = watched(|cx| cx.host.store = Store::in_files(Memory::new(0)));
    screen.press("s").click("human").expect("not being saved");
    screen.press("enter").wait(2000).expect("round 2").expect_no("not being saved");
    screen.press("s").click("weakest-weapon").wait(60_000).expect_no("not being saved");
    screen.press("s").click("human").press("r").expect("not being saved");
}

/// Lets the stand-in play for at most that many steps.
fn let_finish(screen: &mut Harness, steps: usize) -> &mut Harness {
    (0..steps).fold(screen, |screen, _| screen.finish_jobs().wait(300))
}

#[test]
fn the_computer_finishes_a_skirmish_for_the_person_until_a_key_takes_it_back() {
    let mut screen = skirmish(Host::in_memory(), Player::Human, |_| {});
    screen.expect("t finish").press("t").expect("take the fight back");
    let rounds = saved(let_finish(&mut screen, 4).finish_jobs()).unwrap().step_count();
    assert!(rounds > 0);
    screen.expect("chosen for you").expect_no("your choice");
    let_finish(screen.press("1"), 4).expect("t finish");
    assert_eq!(saved(&screen).unwrap().step_count(), rounds);

    let_finish(screen.press("t"), 80).expect("v review");
    let store = &screen.app.cx.host.store;
    let finished = {
        let text = store.read(&store.list(&store.folders.replays())[0].path, 1 << 20).unwrap();
        crate::record::Record::read(text.as_bytes()).unwrap().fight
    };
    let mut planned = finished.restarted();
    planned.set_strategy(Player::Computer(crate::ai::Strategy::Planner));
    while let Some(choice) = planned.computer_choice() {
        planned.apply(choice).unwrap();
    }
    assert_eq!(finished.choices_made(), planned.choices_made());
    assert_eq!(finished.lone_human(), Some(Side::First));
}

#[test]
fn only_a_battle_of_a_run_that_is_as_good_as_won_is_finished() {
    use crate::game::Occasion::{Run, Single};
    use crate::testing::sparring::{creature, fight};
    let greedy = Player::Computer(crate::ai::Level::Greedy);
    let open = |occasion, foe, own_health| {
        let mut duel = fight(vec![creature("Ash")], vec![creature("Dill")], vec![]);
        (duel.occasion, duel.players[Side::Second]) = (occasion, foe);
        let duel = duel.arranged(|battle| {
            battle.set_condition(Side::First, 0, own_health, 100)?;
            battle.set_condition(Side::Second, 0, 70, 100)
        });
        let mut screen = Harness::new(|cx| {
            cx.settings.win_chance = Aid::Off;
            PlayScreen::of_fight(duel.unwrap(), cx)
        });
        screen.finish_jobs().press("t");
        screen
    };
    let_finish(&mut open(Run, greedy, 200), 12).expect("Ash wins");
    for (occasion, foe, health) in
        [(Run, greedy, 10), (Single, greedy, 200), (Run, Player::Human, 200)]
    {
        open(occasion, foe, health).expect_no("finish it").expect_no("take the fight back");
    }
}

/// Files whose writes wait for as long as a test holds the gate.
struct Gated(Memory, Arc<Mutex<()>>);

impl Files for Gated {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.0.open(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        drop(self.1.lock());
        self.0.write(path, contents)
    }

    fn list(&self, folder: &Path) -> Vec<Found> {
        self.0.list(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)
    }
}

fn gated_host() -> (Host, Arc<Mutex<()>>) {
    let gate = Arc::new(Mutex::new(()));
    (Host::new(Store::in_files(Gated(Memory::new(usize::MAX), Arc::clone(&gate)))), gate)
}

#[test]
fn a_choice_in_a_run_is_shown_only_once_it_is_saved() {
    let (host, gate) = gated_host();
    let session = Session::of_run(Run::new(&crate::gauntlet::RunSetup::new(1, 1)), &host);
    let mut screen = Harness::on(host, |cx| Transition::push(PlayScreen::new(session, cx)));
    let closed = gate.lock();
    screen.press("1").wait(5000).expect("Choose your starter");
    drop(closed);
    screen.finish_jobs().expect_no("Choose your starter");
}

#[test]
fn a_move_is_shown_only_once_it_is_saved_and_the_screen_never_waits_for_that() {
    let (host, gate) = gated_host();
    let mut screen = skirmish(host, Player::Human, |_| {});
    let closed = gate.lock();
    screen.press("1").wait(5000).expect_no("Hero strikes").press("?").expect("Keys");
    screen.press("esc x 1").wait(5000).expect_no("Hero strikes");
    drop(closed);
    screen.finish_jobs().wait(5000).expect("round 3");
    assert_eq!(saved(&screen).unwrap().step_count(), 2);
}
