use super::*;
use crate::puzzle::{LEAST_LEAD, moves};

fn easiest(mode: Mode) -> &'static Entry {
    let entries = Book::builtin().entries().iter().filter(|entry| entry.mode() == mode);
    entries.min_by_key(|entry| entry.rating).unwrap()
}

#[test]
fn a_seed_mines_the_same_puzzles_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| puzzles(Mode::Teams, 1, 1, &mut || {}))
    };
    let entries = on(1);
    assert_eq!((entries.len(), &entries), (1, &on(3)));
    for puzzle in entries.iter().map(Entry::puzzle) {
        assert!(puzzle.lead() >= LEAST_LEAD && puzzle.best != puzzle.obvious, "{}", puzzle.id);
    }
}

#[test]
fn confirming_a_puzzle_of_the_book_gives_its_entry_again() {
    for entry in MODES.map(easiest) {
        let puzzle = confirm::puzzle(&entry.origin).unwrap();
        assert_eq!(&Entry::new(&puzzle, entry.origin.clone()), entry);
    }
}

#[test]
fn an_audit_tells_a_true_puzzle_from_a_false_one() {
    for mode in [Mode::Teams, Mode::Skirmish] {
        let (mut puzzle, mut audit) = (easiest(mode).puzzle(), Audit::default());
        audit.add(easiest(mode), 5);
        assert_eq!((audit.puzzles, audit.hinted, audit.kept_best, audit.kept_lead), (1, 1, 1, 1));

        let obvious = moves::obvious(&puzzle.fight);
        puzzle.choices.iter_mut().for_each(|it| it.win_chance = f64::from(it.choice == obvious));
        audit.add(&Entry::new(&puzzle, easiest(mode).origin.clone()), 5);
        assert_eq!((audit.puzzles, audit.hinted, audit.kept_best, audit.kept_lead), (2, 1, 1, 1));
    }
}
