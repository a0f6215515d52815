//! A server, and the groups of clients that can be set on it.

use std::net::SocketAddr;
use std::time::Duration;

use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::Result;
use crate::client::{Client, Kind, output_of};
use crate::player::Player;
use crate::server::Server;
use crate::tally::SharedTally;

/// One fight in this many is also followed by real terminals.
const SAMPLE: usize = 25;
const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

/// Dropping it ends the clients and the server.
pub struct Venue {
    clients: JoinSet<()>,
    pub server: Server,
    /// Of the fights between people, and of everyone else.
    pub people: SharedTally,
    pub others: SharedTally,
    creatures: Vec<String>,
    seed: u64,
    count: u64,
    _home: TempDir,
}

impl Venue {
    pub fn open(seed: u64) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let (server, (clients, people, others)) = (Server::start(home.path())?, Default::default());
        let catalogue = arena::content::Catalogue::builtin();
        let creatures = catalogue.creatures().iter().map(|it| it.name.to_string()).collect();
        Ok(Self { clients, server, people, others, creatures, seed, count: 0, _home: home })
    }

    fn next_name(&mut self) -> (SocketAddr, String) {
        self.count += 1;
        (self.server.address, format!("p{}", self.count))
    }

    async fn connect(&mut self, kind: Kind, command: &str) -> Result<Client> {
        let (address, name) = self.next_name();
        Client::run(address, &name, kind, command).await
    }

    async fn seat(&mut self, command: &str, tally: &SharedTally, checks: bool) -> Result<Player> {
        let client = self.connect(Kind::Screen, command).await?;
        Player::new(client, self.seed << 32 | self.count, checks, tally.clone())
    }

    fn spawn(&mut self, life: impl Future<Output = Result> + Send + 'static) {
        let tally = self.people.clone();
        self.clients.spawn(async move {
            if let Err(fault) = life.await {
                tally.lock().faults.push(fault.to_string());
            }
        });
    }

    /// Classic duels of ever different pairs, and team battles, by turns.
    fn contest(&self, number: usize) -> String {
        let creature = |at: usize| &self.creatures[at % self.creatures.len()];
        let (pair, count) = (number / 2, self.creatures.len());
        match number % 2 {
            0 => format!("duel '{}' '{}'", creature(pair), creature(pair + 1 + pair / count)),
            _ => {
                "teams --team1 Zaplynx,Vexadder,Dozebear --team2 Charizard,Cogmantis,Machamp".into()
            }
        }
    }

    /// The fights have the codes `fight0`, `fight1` and so on.
    pub async fn add_fights(&mut self, sessions: usize) -> Result {
        for number in 0..sessions / 2 {
            let (code, tally, checks) =
                (format!("fight{number}"), self.people.clone(), number % SAMPLE == 0);
            let invitation = format!("{} --invite {code}", self.contest(number));
            let mut first = self.seat(&invitation, &tally, checks).await?;
            first.wait_for_text(&code).await?;
            let second = self.seat(&format!("join {code}"), &tally, checks).await?;
            self.spawn(first.play());
            self.spawn(second.play());
        }
        Ok(())
    }

    pub async fn add_idlers(&mut self, sessions: usize) -> Result {
        for number in 0..sessions {
            let invitation = format!("{} --invite idle{number}", self.contest(0));
            let (command, keys, text) =
                [("", "", "lobby"), ("", "4", "Ladder"), (&*invitation, "", "Waiting")][number % 3];
            let mut idler = self.seat(command, &self.others.clone(), false).await?;
            idler.press(keys).await?;
            idler.wait_for_text(text).await?;
            self.spawn(async move { idler.watch_for(FOREVER).await });
        }
        Ok(())
    }

    /// They watch the team battles, so that no solved duel adds to the memory.
    pub async fn add_stalled_spectators(&mut self, sessions: usize, fights: usize) -> Result {
        for number in 0..sessions {
            let kind = [Kind::SmallSocket, Kind::NoWindow][number % 2];
            let watch = format!("watch fight{}", number % (fights / 2).max(1) * 2 + 1);
            let client = self.connect(kind, &watch).await?;
            self.spawn(async move {
                sleep(FOREVER).await;
                client.send("q").await
            });
        }
        Ok(())
    }

    pub async fn add_master_players(&mut self, sessions: usize, pairs: usize) -> Result {
        for number in 0..sessions {
            let command = format!("{} --p2 master", self.contest(number % (2 * pairs)));
            let player = self.seat(&command, &self.others.clone(), false).await?;
            self.spawn(player.play());
        }
        Ok(())
    }

    /// One player who asks for review after review of a long battle, and one for skirmish odds.
    pub async fn add_long_thinkers(&mut self) -> Result {
        let (address, name) = self.next_name();
        output_of(address, &name, "teams --size 6 --p1 greedy --p2 greedy --tick 0 --seed 1")
            .await?;
        self.spawn(async move {
            while !output_of(address, &name, "replay --review").await?.is_empty() {}
            Err("a review has failed".into())
        });
        let mut player = self.seat("", &SharedTally::default(), false).await?;
        player.press("jj").await?;
        self.spawn(async move {
            loop {
                player.press("\r").await?;
                player.wait_for_text("Win chance").await?;
                player.watch_for(Duration::from_secs(7)).await?;
                player.press("q").await?;
            }
        });
        Ok(())
    }

    /// A client that sends as fast as the server lets it, and reads all that comes.
    pub async fn add_flood(&mut self, flood: Flood, columns: u32, rows: u32) -> Result {
        let command = format!("{} --p2 greedy", self.contest(1));
        let (mut reader, writer, connection) = self.connect(Kind::Screen, &command).await?.split();
        self.clients.spawn(async move { while reader.wait().await.is_some() {} });
        self.spawn(async move {
            let _connection = connection;
            writer.window_change(columns, rows, 0, 0).await?;
            if flood == Flood::Paste {
                writer.data_bytes("\x1b[200~").await?;
            }
            for number in 0.. {
                match flood {
                    Flood::SingleKeys => writer.data_bytes("j").await?,
                    Flood::Keys | Flood::Paste => writer.data_bytes("j".repeat(30_000)).await?,
                    Flood::Resizes => {
                        writer.window_change(columns, rows - number % 2, 0, 0).await?
                    }
                }
            }
            Ok(())
        });
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flood {
    /// A message for each.
    SingleKeys,
    Keys,
    Paste,
    Resizes,
}
