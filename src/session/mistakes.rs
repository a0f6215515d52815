//! Puzzles from the mistakes in the player's own fights.

use super::puzzle::{Origin, Posed, progress_in};
use crate::host::{Host, Job, OwnFight, Profile, game_of};
use crate::puzzle::Puzzle;
use crate::record::Grade;
use crate::text::printable;

/// How many fights have still to be reviewed, and what share of the next one is done.
pub type Reviewing = (usize, f64);

/// Finds the worst mistake of the latest fight that has one which is neither put right nor `seen`.
/// Fights are reviewed only as far as that takes.
pub fn find_mistake(seen: &[String], host: &Host) -> Job<Option<Posed>, Reviewing> {
    let (mut passed, own_host) = (seen.to_vec(), host.clone());
    host.work(move |task| {
        let host = own_host;
        let mut profile = Profile::load(&host, |_| !task.is_cancelled());
        loop {
            if let Some(posed) = among_reviewed(&profile, &mut passed, &host) {
                return Some(posed);
            }
            let left = profile.unreviewed();
            let goes_on = |share| {
                task.report((left, share));
                !task.is_cancelled()
            };
            if !profile.review_next(&host, goes_on) {
                return None;
            }
        }
    })
}

/// Those that make no puzzle, as a second look clears them or their file has gone, are `passed`.
fn among_reviewed(profile: &Profile, passed: &mut Vec<String>, host: &Host) -> Option<Posed> {
    let (progress, damage) = progress_in(&host.store);
    let reviewed = profile.fights.iter().take_while(|fight| fight.findings.is_some());
    let mut waiting: Vec<_> = reviewed.flat_map(mistakes).collect();
    waiting.retain(|(id, ..)| !progress.is_put_right(id) && !passed.contains(id));
    let (puzzle, origin) = waiting.into_iter().find_map(|(id, own, step)| {
        passed.push(id.clone());
        let mut fight = host.store.record(&own.file.path).ok()?.fight;
        fight.use_solver(&host.solver);
        let (opponent, played_at) = (own.digest.opponent.clone(), own.file.modified);
        Some((Puzzle::of_mistake(id, &fight, step)?, Origin::Mistake { opponent, played_at }))
    })?;
    let notices = damage.into_iter().chain(profile.notices.clone()).collect();
    Some(Posed { puzzle, origin, progress, notices })
}

/// The id and the step of each mistake and blunder, the worst first.
fn mistakes(fight: &OwnFight) -> impl Iterator<Item = (String, &OwnFight, usize)> {
    let game = printable(&game_of(&fight.file.path));
    let slips = fight.findings.iter().flat_map(|findings| &findings.slips);
    let grave = slips.filter(|slip| slip.grade >= Grade::Mistake);
    grave.map(move |slip| (format!("{game}:{}", slip.step), fight, slip.step))
}
