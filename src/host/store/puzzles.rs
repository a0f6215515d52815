//! The player's progress with the puzzles.

use std::path::PathBuf;

use super::Store;
use crate::host::WriteError;
use crate::puzzle::Progress;

impl Store {
    /// The progress, or what is wrong with its file.
    pub fn puzzle_progress(&self) -> Result<Progress, String> {
        self.load_checked(&self.puzzles_file(), Progress::read).map(Option::unwrap_or_default)
    }

    /// Changes the progress, by [`Store::update`].
    pub fn change_puzzle_progress(
        &self,
        change: impl FnOnce(&mut Progress),
    ) -> Result<Option<PathBuf>, WriteError> {
        self.update(&self.puzzles_file(), Self::puzzle_progress, |mut progress| {
            change(&mut progress);
            progress.to_json()
        })
    }

    fn puzzles_file(&self) -> PathBuf {
        self.folders.data("puzzles.json")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Folders;
    use crate::puzzle::Attempt;

    fn solve(store: &Store, id: &str) -> Option<PathBuf> {
        let attempt = Attempt { id, rating: 1200, is_right: true, day: 1, is_daily: false };
        store.change_puzzle_progress(|progress| _ = progress.enter(attempt)).unwrap()
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_outlives_the_next_answer() {
        for (text, cause) in [("{\"format\": 1,", "line 1"), ("{\"format\": 2}", "newer")] {
            let store = Store::in_memory();
            store.write(&store.puzzles_file(), text).unwrap();
            assert!(store.puzzle_progress().unwrap_err().contains(cause));
            assert_eq!(store.read(&solve(&store, "a").unwrap(), 99).unwrap(), text);
            assert_eq!(store.puzzle_progress().unwrap().tried(), 1);
        }
    }

    #[test]
    fn windows_that_answer_at_the_same_moment_lose_no_try_and_count_none_twice() {
        let home = tempfile::tempdir().unwrap();
        let window = || Store::on_disk(Folders::at(home.path()));
        std::thread::scope(|scope| {
            for id in ["a", "b", "c", "d"].repeat(3) {
                scope.spawn(|| solve(&window(), id));
            }
        });
        assert_eq!(window().puzzle_progress().unwrap().ratings(), [1200, 1232, 1261, 1287, 1311]);
    }
}
