use std::collections::{BTreeMap, BTreeSet};

use super::mine::{BOOK_SHARE, MODES};
use super::origin::{Origin, fingerprint};
use super::*;
use crate::ai::Level;
use crate::battle::duel::Action;
use crate::game::{Occasion, Player};
use crate::model::{PerSide, Side};

fn of_mode(mode: Mode) -> impl Iterator<Item = &'static Entry> {
    Book::builtin().entries().iter().filter(move |entry| entry.mode() == mode)
}

#[test]
fn every_puzzle_is_the_position_that_was_mined_and_keeps_the_rules() {
    for entry in Book::builtin().entries() {
        let (puzzle, id) = (entry.puzzle(), &entry.id);
        let (fight, stale) = (&puzzle.fight, "is out of date: mine the book again");
        assert_eq!(fingerprint(fight), entry.fingerprint, "{id} {stale}");
        assert_eq!((id, Digest::of(fight).mode), (&entry.origin.id(), puzzle.mode));
        assert_eq!((fight.mover(), fight.lone_human()), (Some(Side::First), Some(Side::First)));
        assert_eq!(fight.occasion(), Occasion::Practice);

        let choices: Vec<_> = puzzle.choices.iter().map(|answer| answer.choice).collect();
        assert!(choices.len() >= 3 && choices == moves::offered(fight), "{id}");
        assert!(puzzle.best != puzzle.obvious && !moves::has_obvious_tie(fight), "{id}");
        assert!(puzzle.lead() >= LEAST_LEAD + 0.01, "{id}");
        assert_eq!(choices.iter().filter(|&&it| puzzle.is_solved_by(it)).count(), 1, "{id}");

        let mut simple = fight.clone();
        match &mut simple {
            Fight::Duel(duel) => duel.players[Side::First] = Player::Computer(Level::Greedy),
            Fight::Skirmish(skirmish) => skirmish.player = Player::Computer(Default::default()),
        }
        assert_eq!(simple.computer_choice(), Some(choices[puzzle.obvious]), "{id}");
        let kind = Reason::of(fight, choices[puzzle.obvious], choices[puzzle.best]).kind();
        assert_eq!(kind, entry.kind, "{id} {stale}");
    }
}

#[test]
fn each_mode_spreads_over_themes_and_difficulties() {
    for mode in MODES {
        let (mut themes, mut difficulties) = (BTreeMap::new(), BTreeMap::new());
        for entry in of_mode(mode) {
            *themes.entry(entry.kind.theme()).or_insert(0) += 1;
            *difficulties.entry(entry.difficulty()).or_insert(0) += 1;
        }
        assert_eq!(of_mode(mode).count(), usize::from(BOOK_SHARE));
        // Classic rules have no types, effects or switches, which leaves energy and the knockout.
        let (least, most) =
            if mode == Mode::Duel { (2, 2 * BOOK_SHARE / 3) } else { (5, BOOK_SHARE / 3) };
        assert!(themes.len() >= least && themes.values().all(|&n| n <= most), "{themes:?}");
        let is_met = |it| difficulties.get(it).is_some_and(|&n| n >= 5);
        assert!(Difficulty::ALL.iter().all(is_met), "{mode:?}: {difficulties:?}");
    }
}

#[test]
fn no_two_puzzles_share_a_game_or_an_id() {
    let (book, count) = (Book::builtin(), Book::builtin().entries().len());
    let games: BTreeSet<_> = book.entries().iter().map(|entry| entry.origin.seed).collect();
    assert_eq!(games.len(), count);
    for entry in book.entries() {
        assert_eq!(book.find(&entry.id.to_uppercase()), Some(entry));
    }
    assert_eq!(book.find(""), None);
}

#[test]
fn the_daily_puzzle_goes_round_the_modes_and_through_the_whole_book() {
    let book = Book::builtin();
    for first in [-5, 20_816, i64::MAX - 1000] {
        let days = first..first + book.entries().len() as i64;
        let ids: BTreeSet<_> = days.clone().map(|day| &book.daily(day).id).collect();
        assert_eq!(ids.len(), book.entries().len());
        assert!(days.into_iter().all(|day| book.daily(day).mode() != book.daily(day + 1).mode()));
    }
}

#[test]
fn a_book_reads_as_it_was_written() {
    let text = Book::builtin().to_string();
    assert_eq!(text, include_str!("../../assets/puzzles.tsv"));
    assert_eq!(Book::read(&format!("{text}d2222\t900\n")), None);
}

#[test]
fn the_hint_agrees_with_the_book_and_the_solver_with_its_chances() {
    for entry in MODES.into_iter().flat_map(|mode| of_mode(mode).take(2)) {
        let puzzle = entry.puzzle();
        let hint = puzzle.fight.assess(1);
        assert_eq!(hint.best(), Some(puzzle.choices[puzzle.best].choice), "{}", puzzle.id);
        assert_eq!(hint.is_estimate(), puzzle.mode != Mode::Duel);
        for answer in puzzle.choices.iter().filter(|_| !hint.is_estimate()) {
            let solved = hint.after(answer.choice).unwrap()[Side::First];
            assert!((solved - answer.win_chance).abs() < 0.001, "{}", puzzle.id);
        }
    }
}

#[test]
fn a_fingerprint_tells_positions_apart() {
    let start =
        |names: [&str; 2], seed| Origin::of_teams(PerSide(names.map(|name| vec![name])), seed);
    let mut moved = start(["Charizard", "Machamp"], 1);
    moved.push(0);
    let origins = [start(["Charizard", "Machamp"], 1), start(["Charizard", "Flareon"], 1), moved];
    let prints: BTreeSet<_> = origins.iter().map(|it| fingerprint(&it.fight().unwrap())).collect();
    assert_eq!(prints.len(), origins.len());
    assert_eq!(start(["Charizard", "Nobody"], 1).fight(), None);
}

#[test]
fn a_mistake_makes_a_puzzle_and_the_best_move_makes_none() {
    for mode in [Mode::Teams, Mode::Skirmish] {
        let known = of_mode(mode).next().unwrap().puzzle();
        let step = known.fight.step_count();
        let after = |place: usize| {
            let mut fight = known.play_on(DiceSeed::new(1));
            fight.apply(known.choices[place].choice).unwrap();
            Puzzle::of_mistake("own".into(), &fight, step)
        };
        let own = after(known.obvious).unwrap();
        assert_eq!((own.best, own.obvious, own.kind), (known.best, known.obvious, known.kind));
        assert_eq!((own.mode, own.fight.choices_made()), (mode, known.fight.choices_made()));
        assert_eq!(after(known.best), None);
        assert_eq!(Puzzle::of_mistake("own".into(), &known.fight, step), None);
    }
}

#[test]
fn an_attack_that_cannot_be_paid_for_is_a_choice_only_where_it_was_the_mistake() {
    let unpaid = |puzzle: Puzzle| {
        let battle = puzzle.fight.duel()?.battle();
        let action: Action = battle.allowed().find(|it| !battle.choices().contains(it))?;
        Some((Choice::Action(action), puzzle))
    };
    let (choice, known) = of_mode(Mode::Teams).map(Entry::puzzle).find_map(unpaid).unwrap();
    assert!(known.place_of(choice).is_none() && !known.is_solved_by(choice));

    let mut fight = known.fight.clone();
    fight.apply(choice).unwrap();
    let own = Puzzle::of_mistake("own".into(), &fight, known.fight.step_count()).unwrap();
    assert_eq!((own.place_of(choice), own.best), (Some(own.obvious), known.best));
}
