//! What lasts from run to run.

use std::collections::HashSet;

use crate::content::Catalogue;
use crate::gauntlet::{
    BestRuns, Choice, Deed, Find, GauntletData, Met, Run, RunSetup, Shelf, Summary,
};

const FORMAT_1: &str = include_str!("../../../tests/data/formats/best-runs-1.json");

fn reaching(cleared: usize) -> Summary {
    Summary { cleared, won: cleared == 12, ..Run::new(&RunSetup::new(1, 1)).summary() }
}

fn names(shelf: Shelf) -> Vec<String> {
    shelf.finds().into_iter().map(|find| find.name().to_owned()).collect()
}

fn everything() -> Met {
    let [_, bosses, events, relics, consumables] = Shelf::ALL.map(names);
    Met { bosses, events, relics, consumables }
}

fn starters(run: &Run) -> Vec<&str> {
    run.course().starters.iter().map(|it| it.creature.name.as_str()).collect()
}

#[test]
fn locks_take_starters_away_and_change_nothing_else() {
    let (newcomer, all) = (BestRuns::default(), Vec::from_iter(GauntletData::builtin().starters()));
    let whole = Run::new(&RunSetup::new(7, 1));
    let mut locked = whole.clone().with_open_starters(&newcomer);
    assert_eq!(starters(&locked), all[..4]);
    std::sync::Arc::make_mut(&mut locked.course).starters.clone_from(&whole.course().starters);
    assert!(locked == whole);
    let daily = Run::new(&RunSetup::daily("2026-12-25")).with_open_starters(&newcomer);
    assert_eq!(starters(&daily), all);
}

#[test]
fn a_deed_opens_its_starter_at_its_goal_and_is_announced_once() {
    let goal = Deed::of("Jabberoo").unwrap().goal;
    let mut records = BestRuns::default();
    let opened =
        [goal - 1, goal, goal].map(|it| records.enter(reaching(it), Met::default()).starters);
    assert_eq!(opened, [vec![], vec!["Jabberoo"], vec![]]);
    assert_eq!(records.enter(reaching(0), everything()).starters, names(Shelf::Starters)[5..]);
    assert_eq!(records.collection.count(Shelf::Starters), 8);
    assert_eq!(BestRuns::read(records.to_json().as_bytes()), Ok(records));
}

#[test]
fn only_what_is_new_and_still_in_the_game_is_counted() {
    let (mut records, relics) = (BestRuns::default(), names(Shelf::Relics));
    let mut hold = |relics: &[String]| {
        records.enter(reaching(0), Met { relics: relics.to_vec(), ..Met::default() }).finds
    };
    assert_eq!(hold(&relics[..2]), [(Shelf::Relics, 2)]);
    assert_eq!(hold(&relics[1..3]), [(Shelf::Relics, 1)]);
    assert_eq!(hold(&["A Retired Relic".to_owned()]), []);
}

#[test]
fn every_find_has_a_picture_and_a_name_of_its_own() {
    for finds in Shelf::ALL.map(Shelf::finds) {
        assert_eq!(finds.iter().map(|it| it.name()).collect::<HashSet<_>>().len(), finds.len());
        for find in finds {
            assert!(Catalogue::builtin().sprite(find.picture()).is_some(), "{}", find.name());
        }
    }
}

#[test]
fn a_file_of_format_1_keeps_its_runs_and_counts_what_they_met() {
    let mut records = BestRuns::read(FORMAT_1.as_bytes()).unwrap();
    let met = |shelf: Shelf| {
        let finds = shelf.finds().into_iter().filter(|&find| records.collection.has(find));
        Vec::from_iter(finds.map(Find::name))
    };
    assert_eq!(met(Shelf::Bosses), ["Old Bramble", "Forge Tyrant", "Eclipse Queen"]);
    assert_eq!(met(Shelf::Relics), ["Moss Pillow", "Herald's Horn"]);
    assert_eq!((records.unlocked(), records.collection.count(Shelf::Starters)), (2, 5));

    let mut place =
        |cleared, score| records.add(Summary { score: Some(score), ..reaching(cleared) });
    let places = [place(11, 9000), place(12, 3000), place(12, 4000), place(8, 9000)];
    assert_eq!(places, [2, 1, 1, 6].map(Some));
    assert_eq!(records.best.iter().filter(|run| run.score.is_none()).count(), 2);

    let master = FORMAT_1.replace("\"conquered\": 1", "\"conquered\": 5");
    assert_eq!(BestRuns::read(master.as_bytes()).unwrap().unlocked(), 6);
}

#[test]
fn a_first_try_has_the_days_map_and_dice_that_no_other_roll_gives_away() {
    let public = Run::new(&RunSetup::daily("2026-12-25"));
    // The dice of the first fight and of its rewards, when only one of the secrets is not 0.
    let dice = |secret: usize| {
        let mut secrets = (0..).map(|place| if place == secret { u64::MAX } else { 0 });
        let mut run = public.clone().into_first_try(|| secrets.next().unwrap());
        assert!(run.course() == public.course());
        for choice in [Choice::Starter(0), Choice::Path(0), Choice::Member(0)] {
            run.choose(choice).unwrap();
        }
        assert!(Run::read(run.to_json().as_bytes()).unwrap().first_try() == run.first_try());
        [run.fight().unwrap().dice_seed(), run.dice_seed()]
    };
    let [fight, rewards, later] = [0, 1, 2].map(dice);
    assert!(fight[0] != later[0] && fight[1] == later[1]);
    assert!(rewards[0] == later[0] && rewards[1] != later[1]);
}
