use std::time::{Duration, SystemTime};

use super::*;
use crate::battle::DiceSeed;
use crate::battle::duel::Action as Move;
use crate::content::Catalogue;
use crate::game::{Choice, Player, SkirmishFight};
use crate::host::{Clock, Host, profile_tests};
use crate::model::SkirmishRules;
use crate::puzzle::{Answer, Book, Entry, Progress, Puzzle, Status};
use crate::record::Mode;
use crate::session::puzzle::{Origin, Posed};
use crate::ui::Harness;

const DAY: u32 = 20_816;
const NEXT: &str = "Enter next puzzle";

fn host() -> Host {
    let mut host = Host::in_memory();
    host.clock = Clock(|| SystemTime::UNIX_EPOCH + Duration::from_secs(u64::from(DAY) * 86_400));
    host
}

fn posing(entry: &'static Entry, host: &Host) -> Harness {
    Harness::on(host.clone(), |cx| open(Source::Book(Group::All), Wanted::This(entry), cx))
}

fn first_of(mode: Mode) -> &'static Entry {
    Group::Mode(mode).entries(Book::builtin()).next().unwrap()
}

fn progress(host: &Host) -> Progress {
    host.store.puzzle_progress().unwrap()
}

/// The keys that make the choice at that place, from where the cursor starts.
fn keys(puzzle: &Puzzle, place: usize) -> String {
    let (duel, skirmish) = (puzzle.fight.duel(), puzzle.fight.skirmish());
    match puzzle.choices[place].choice {
        Choice::Action(Move::Attack(number)) => (number + 1).to_string(),
        Choice::Action(Move::Guard) => "g".to_owned(),
        Choice::Action(Move::Switch(slot)) => {
            let battle = duel.unwrap().battle();
            let row = battle.team(battle.mover()).bench().position(|it| it == slot).unwrap();
            format!("{} {}", if battle.must_replace() { "" } else { "s" }, row + 1)
        }
        Choice::Target(number) => {
            let living = skirmish.unwrap().skirmish().living();
            "down ".repeat(living.binary_search(&number).unwrap()) + "enter"
        }
        other => panic!("the book has no {other:?}"),
    }
}

#[test]
fn a_position_gives_nothing_away_and_its_answer_tells_all() {
    for mode in [Mode::Duel, Mode::Teams, Mode::Skirmish] {
        let (entry, host) = (first_of(mode), host());
        let (puzzle, mut game) = (entry.puzzle(), posing(entry, &host));
        for secret in ["win chance", "hint", "obvious", puzzle.kind.theme()] {
            game.resize(160, 48).expect_no(secret).resize(80, 24).expect_no(secret);
        }
        game.expect("your rating 1200").check_sizes();
        game.press(&keys(&puzzle, puzzle.best)).wait(1000).expect("Solved!").check_sizes();
        game.expect(puzzle.kind.theme()).expect("best, yours").expect("Streak 1 day");
        assert_eq!(game.text().contains('~'), puzzle.is_estimate);
        assert!(game.app.next_frame().is_none() && progress(&host).rating() > 1200);
        game.press("tab").expect_no("obvious").check_sizes().press("tab").expect(NEXT);
    }
}

/// A wrong answer that is not the obvious one has the most to say.
#[test]
fn the_answer_to_every_puzzle_is_whole_in_the_smallest_window() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for entry in Book::builtin().entries() {
        let (puzzle, host) = (entry.puzzle(), host());
        let worst = *words::ranked(&puzzle).last().unwrap();
        let mut game = posing(entry, &host);
        let screen = words(&game.press(&keys(&puzzle, worst)).wait(1000).text());
        let posed = Series::new(Source::Book(Group::All)).pose(Wanted::This(entry), &host).wait();
        let verdict = posed.unwrap().answer(worst, &host).wait();
        let mut wanted = Vec::from_iter(words::reasons(&puzzle, &verdict).concat());
        wanted.extend(["Not the best.", "yours", "obvious", "Rating 1"].map(String::from));
        wanted
            .extend((0..puzzle.choices.len()).map(|place| {
                words::label(&puzzle, place).trim_start_matches("strike ").to_owned()
            }));
        for part in wanted {
            assert!(screen.contains(&part), "no {part:?} in\n{}", game.text());
        }
    }
}

/// A lost duel of jabs, opened at its worst mistake.
fn retrying() -> (Harness, Host) {
    let host = Host::in_memory();
    profile_tests::file(&host, [profile_tests::duel(3)]);
    let mut game = Harness::on(host.clone(), |cx| open(Source::Mistakes, Wanted::Next, cx));
    game.finish_jobs();
    (game, host)
}

/// A skirmish in which each enemy is a better target than the one before.
fn against_horde(enemies: u8) -> Harness {
    let rules = Catalogue::builtin().skirmish_rules().clone();
    let rules = SkirmishRules { enemies: enemies.into(), ..rules };
    let mut puzzle = first_of(Mode::Skirmish).puzzle();
    puzzle.fight = SkirmishFight::new(rules, Player::Human, DiceSeed::new(3)).unwrap().into();
    let answer = |it| Answer { choice: Choice::Target(it), win_chance: f64::from(it) * 0.04 };
    (puzzle.choices, puzzle.best) = ((0..enemies).map(answer).collect(), usize::from(enemies) - 1);
    (puzzle.id, puzzle.rating, puzzle.obvious) = ("horde".to_owned(), 1200, 0);
    let (progress, notices) = Default::default();
    let posed = Posed { puzzle, origin: Origin::Book, progress, notices };
    Harness::new(|cx| PuzzleScreen::new(posed, Series::new(Source::Book(Group::All)), cx))
}

/// The rows from the one that has `start`, which leaves the pictures out.
fn from(start: &str, game: &mut Harness) -> String {
    let screen = game.expect(start).text();
    Vec::from_iter(screen.lines().skip_while(|row| !row.contains(start))).join("\n")
}

#[test]
fn a_first_click_selects_and_a_second_answers() {
    let mut duel = retrying().0;
    duel.click("1 jab").click("2 slam").expect("▶ 2 slam").expect_no(NEXT);
    duel.click("2 slam").expect("Solved!");
    let mut horde = against_horde(5);
    horde.click("3 Orc 3").expect("Target Orc 3").expect_no(NEXT);
    horde.click("3 Orc 3").expect("Not the best.");
}

#[test]
fn twenty_targets_fit_the_smallest_window() {
    let mut game = against_horde(20);
    game.press("3").wait(1000).check_sizes();
    insta::assert_snapshot!(from("Not the best.", &mut game));
}

#[test]
fn a_mistake_is_unrated_and_leaves_the_list_once_it_is_put_right() {
    let (mut game, host) = retrying();
    game.expect("Your mistake").check_sizes();
    insta::assert_snapshot!("mistake", from("Against greedy", &mut game));
    let mut posed = 0;
    while !game.text().contains("the last of your mistakes") {
        game.press("2").wait(1000);
        if posed == 0 {
            insta::assert_snapshot!("put_right", from("Solved!", &mut game));
        }
        game.expect("it leaves your list").press("enter").finish_jobs();
        posed += 1;
    }
    assert!(posed > 0 && progress(&host).tried() == 0);
    let mut again = Harness::on(host, |cx| open(Source::Mistakes, Wanted::Next, cx));
    again.finish_jobs().expect("No mistakes to retry");
}

#[test]
fn leaving_costs_nothing_and_a_second_window_gets_no_second_try() {
    let (entry, host) = (first_of(Mode::Duel), host());
    let puzzle = entry.puzzle();
    posing(entry, &host).press("q");
    assert_eq!(progress(&host), Progress::default());

    let [mut one, mut other] = [(); 2].map(|()| posing(entry, &host));
    one.press(&keys(&puzzle, puzzle.obvious)).expect("Not the best.");
    let rating = progress(&host).rating();
    other.press(&keys(&puzzle, puzzle.best)).expect("only a first try counts");
    assert!(rating < 1200 && progress(&host).rating() == rating);
    assert_eq!(progress(&host).status(&entry.id), Status::SolvedLater);
}

#[test]
fn an_answer_leads_to_practice_and_to_another_puzzle() {
    let (entry, host) = (first_of(Mode::Teams), host());
    let (puzzle, mut game) = (entry.puzzle(), posing(entry, &host));
    game.press(&keys(&puzzle, puzzle.best)).press("enter").expect(&entry.id);
    game.press("t").expect("Practice").press("q").expect("Solved!");
    game.press("enter").expect_no(&entry.id).expect("your rating");
}

#[test]
fn the_home_and_the_browser_follow_the_daily_puzzle() {
    let (puzzle, host) = (Book::builtin().daily(DAY.into()).puzzle(), host());
    let mut game = Harness::on(host, open_home);
    game.expect("New today").check_sizes().press("2").expect("Daily puzzle");
    game.press(&keys(&puzzle, puzzle.best)).press("q");
    game.expect("Solved today · Streak 1 day").expect("1 of").check_sizes();
    game.press("4").expect("All puzzles").expect(" 1/").check_sizes();
    game.press("down down down enter").expect("Find the best target").press("q right home");
    game.press("enter").expect("Find the best target");
}

#[test]
fn with_no_fight_there_is_no_mistake_to_retry() {
    let mut game = Harness::on(host(), open_home);
    game.press("3").finish_jobs().expect("No mistakes to retry").check_sizes();
    game.press("enter").expect("Next puzzle");
}
