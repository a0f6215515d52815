//! Rated fights in plain mode, on a server that is killed at random moments.

use std::net::SocketAddr;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::client::{Client, Kind, output_of};
use crate::server::Server;
use crate::{Options, Result};

const PAIRS: usize = 12;
/// The milliseconds that a server lives, and that a player takes over a move.
const LIFE: std::ops::Range<u64> = 20..800;
const THINKING: std::ops::Range<u64> = 0..10;

/// Two accounts that fight only each other.
struct Pair {
    names: [String; 2],
    dice: Xoshiro256PlusPlus,
    /// The most that either has been shown of the unfinished fight.
    shown: Vec<String>,
    /// The same of each finished one.
    finished: Vec<Vec<String>>,
    resumed: usize,
    /// What the server has forgotten or changed.
    losses: Vec<String>,
}

pub async fn run(options: &Options) -> Result {
    let (home, mut dice) = (tempfile::tempdir()?, Xoshiro256PlusPlus::seed_from_u64(options.seed));
    let mut pairs: Vec<_> = (0..PAIRS).map(|number| Pair::new(number, dice.random())).collect();
    for _ in 0..options.kills {
        let (server, mut playing) = (Server::start(home.path())?, JoinSet::new());
        for mut pair in pairs {
            let address = server.address;
            playing.spawn(async move {
                let mut played = pair.resume(address).await;
                while played.is_ok() {
                    played = pair.begin(address).await;
                }
                pair
            });
        }
        sleep(Duration::from_millis(dice.random_range(LIFE))).await;
        drop(server);
        pairs = playing.join_all().await;
    }
    let server = Server::start(home.path())?;
    for pair in &mut pairs {
        pair.resume(server.address).await?;
        pair.audit(server.address).await?;
    }
    let fights: Vec<_> = pairs.iter().flat_map(|pair| &pair.finished).collect();
    let moves = fights.iter().copied().flatten().filter(|line| line.starts_with("Turn ")).count();
    let resumed: usize = pairs.iter().map(|pair| pair.resumed).sum();
    println!(
        "  {} kills, {} fights, {moves} moves, {resumed} resumed",
        options.kills,
        fights.len()
    );
    println!("  every move, replay, game and rating is as the clients saw it");
    Ok(())
}

impl Pair {
    fn new(number: usize, seed: u64) -> Self {
        let (shown, finished, resumed, losses) = Default::default();
        let (names, dice) =
            (["a", "b"].map(|it| format!("{it}{number}")), Xoshiro256PlusPlus::seed_from_u64(seed));
        Self { names, dice, shown, finished, resumed, losses }
    }

    async fn begin(&mut self, server: SocketAddr) -> Result {
        let [first, second] = &self.names;
        let invitation = format!("duel charizard machamp --rated --invite {first}");
        let mut host = Client::run(server, first, Kind::Plain, &invitation).await?;
        host.receive().await.ok_or("no table")?;
        let guest = Client::run(server, second, Kind::Plain, &format!("join {first}")).await?;
        self.play([host, guest]).await;
        self.close()
    }

    /// Finishes the fight that was under way, if there was one.
    async fn resume(&mut self, server: SocketAddr) -> Result {
        let [first, second] = self.names.clone();
        let host = Client::run(server, &first, Kind::Plain, "resume").await?;
        let guest = Client::run(server, &second, Kind::Plain, "resume").await?;
        if self.play([host, guest]).await {
            self.resumed += 1;
        } else if self.shown.is_empty() {
            return Ok(());
        } else {
            // It may have ended unseen. The answer about the ladder proves that the server is alive.
            let replay = output_of(server, &first, "replay --plain").await?;
            output_of(server, &first, "ladder").await?;
            self.hear(story(&replay));
        }
        self.close()
    }

    /// Plays until both connections end. Tells whether there was a fight.
    async fn play(&mut self, [first, second]: [Client; 2]) -> bool {
        let seeds: [u64; 2] = self.dice.random();
        let (one, other) =
            tokio::join!(answer(first, "3\n", seeds[0]), answer(second, "4\n", seeds[1]));
        let mut stories = [story(&one), story(&other)];
        stories.sort_by_key(Vec::len);
        let [shorter, longer] = stories;
        if !longer.starts_with(&shorter) {
            self.losses.push(format!("one saw {shorter:?}, and the other {longer:?}"));
        }
        let has_fight = !longer.is_empty();
        self.hear(longer);
        has_fight
    }

    /// A telling that a kill has cut short may be the shorter one. The fight's last never is.
    fn hear(&mut self, story: Vec<String>) {
        if story.starts_with(&self.shown) {
            self.shown = story;
        } else if !self.shown.starts_with(&story) {
            self.losses.push(format!("{:?} became {story:?}", self.shown));
            self.shown = story;
        }
    }

    fn close(&mut self) -> Result {
        self.shown.last().filter(|line| is_result(line)).ok_or("a fight has not ended")?;
        self.finished.push(std::mem::take(&mut self.shown));
        Ok(())
    }

    /// Compares the accounts' replays and the ladder with the fights that were seen.
    async fn audit(&mut self, server: SocketAddr) -> Result {
        let mut ratings = (Glicko2Rating::new(), Glicko2Rating::new());
        for story in &self.finished {
            let has_lost = story.iter().any(|line| line.starts_with("Charizard: health=0/"));
            let outcome = if has_lost { Outcomes::LOSS } else { Outcomes::WIN };
            ratings = glicko2(&ratings.0, &ratings.1, &outcome, &Glicko2Config::new());
        }
        let mut turns: Vec<_> = self.finished.iter().map(|story| turns_in(story)).collect();
        turns.sort();
        for (name, rating) in self.names.iter().zip([ratings.0.rating, ratings.1.rating]) {
            let list = async |command, field: &str| -> Result<Vec<Value>> {
                let all: Value = serde_json::from_str(&output_of(server, name, command).await?)?;
                Ok(all[field].as_array().cloned().unwrap_or_default())
            };
            let replays = list("replay --list --json", "replays").await?;
            let mut stored: Vec<_> = replays.iter().filter_map(|it| it["turns"].as_u64()).collect();
            stored.sort();
            let ladder = list("ladder --json", "duel").await?;
            let rung = ladder.iter().find(|it| it["name"] == **name).ok_or("not on the ladder")?;
            let is_rated = rung["rating"].as_f64().is_some_and(|it| (it - rating).abs() < 0.1);
            if stored != turns || rung["games"] != turns.len() || !is_rated {
                self.losses.push(format!("{turns:?} and {rating} became {stored:?} and {rung}"));
            }
        }
        self.losses.first().map_or(Ok(()), |loss| Err(loss.as_str().into()))
    }
}

/// Answers each question with an attack that can always be paid for, and gives all that was printed.
async fn answer(mut client: Client, attack: &str, seed: u64) -> String {
    let (mut dice, mut text, mut answered) = (Xoshiro256PlusPlus::seed_from_u64(seed), vec![], 0);
    while let Some(piece) = client.receive().await {
        text.extend(piece.as_ref());
        while answered < String::from_utf8_lossy(&text).matches("Type a number").count() {
            answered += 1;
            sleep(Duration::from_millis(dice.random_range(THINKING))).await;
            // What was sent before a kill can still be read.
            let _ = client.send(attack).await;
        }
    }
    String::from_utf8_lossy(&text).into()
}

/// The whole lines that tell the fight, without the questions.
fn story(text: &str) -> Vec<String> {
    let marks = ["under classic rules", "Turn ", " used ", "health="];
    let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    let tells = |line: &&str| is_result(line) || marks.iter().any(|mark| line.contains(mark));
    lines.filter(tells).map(str::to_owned).collect()
}

fn is_result(line: &str) -> bool {
    line.contains(" wins in ")
}

fn turns_in(story: &[String]) -> u64 {
    story.iter().filter(|line| line.starts_with("Turn ")).count() as u64
}
