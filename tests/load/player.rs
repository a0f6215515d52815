//! A person at the full screen, who reads it and makes a move after a few seconds.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tokio::time::{Instant, timeout_at};

use crate::Result;
use crate::client::Client;
use crate::screen::Screen;
use crate::tally::SharedTally;

/// The milliseconds from a menu to its key. With the animation, a fight has a move every 3 s.
const THINKING: std::ops::Range<u64> = 1000..3000;
/// A client that waits this long for anything has failed.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Player {
    client: Client,
    screen: Screen,
    /// A real terminal, on a sample of the players.
    terminal: Option<vt100::Parser>,
    unread: Vec<u8>,
    dice: Xoshiro256PlusPlus,
    tally: SharedTally,
}

impl Player {
    pub fn new(client: Client, seed: u64, is_checked: bool, tally: SharedTally) -> Result<Self> {
        let (rows, columns) = (24.try_into()?, 80.try_into()?);
        let terminal = is_checked.then(|| vt100::Parser::new(rows, columns, 0));
        let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(Self { client, screen: Screen::new(), terminal, unread: Vec::new(), dice, tally })
    }

    /// Plays fight after fight, until something fails.
    pub async fn play(mut self) -> Result {
        loop {
            self.wait_for_turn().await?;
            let pause = Duration::from_millis(self.dice.random_range(THINKING));
            self.watch_for(pause).await?;
            if is_over(&self.screen) {
                self.client.send("r").await?;
                self.wait_until(|screen| !is_over(screen)).await?;
            } else if is_choosing(&self.screen) {
                self.make_move().await?;
            }
        }
    }

    async fn wait_for_turn(&mut self) -> Result {
        let is_ready = |screen: &Screen| is_choosing(screen) || is_over(screen);
        let is_kept = |screen: &Screen| screen.header().contains("is thinking");
        let mut waited = Duration::ZERO;
        while !is_ready(&self.screen) {
            let (since, was_kept) = (Instant::now(), is_kept(&self.screen));
            self.wait_until(|screen| is_ready(screen) || is_kept(screen) != was_kept).await?;
            waited += if was_kept { since.elapsed() } else { Duration::ZERO };
        }
        self.tally.lock().waits.push(waited);
        Ok(())
    }

    async fn make_move(&mut self) -> Result {
        let count = if self.screen.menu().contains("1-4 attack") { 4 } else { 3 };
        let first = if is_replacing(&self.screen) { 0 } else { self.dice.random_range(0..count) };
        // An attack that is refused, or warned of, is marked. After all of them, `g` is left.
        let digits = (first..first + count).map(|number| (number % count + 1).to_string());
        for key in digits.chain(["g".into()]) {
            let (mark, clocks) = (format!("▶ {key} "), self.clocks());
            let is_refused = |screen: &Screen| {
                screen.rows().concat().contains('⚠') && screen.menu().contains(&mark)
            };
            // The last of a team comes in with no entry to mark, but under a new name.
            let fighters = self.screen.fighters();
            let is_shown = |screen: &Screen| shows_move(screen) || screen.fighters() != fighters;
            let sent = Instant::now();
            self.client.send(&key).await?;
            self.wait_until(|it| if is_choosing(it) { is_refused(it) } else { is_shown(it) })
                .await?;
            if !is_choosing(&self.screen) {
                self.tally.lock().moves.push(sent.elapsed());
                return self.check(clocks);
            }
        }
        Err("no key makes a move".into())
    }

    /// The real terminal must have the same text, and a clock that has gained a move's seconds,
    /// which the server adds as it stores the move.
    fn check(&self, clocks_before: u32) -> Result {
        let Some(terminal) = &self.terminal else { return Ok(()) };
        let rows = terminal.screen().rows(0, 80.try_into()?).map(|row| row.trim_end().to_owned());
        if !rows.eq(self.screen.rows()) || self.clocks() <= clocks_before {
            return Err(
                format!("a wrong frame was timed:\n{}", terminal.screen().contents()).into()
            );
        }
        self.tally.lock().checked += 1;
        Ok(())
    }

    /// The seconds on both clocks of the real terminal.
    fn clocks(&self) -> u32 {
        let text = self.terminal.as_ref().map(|it| it.screen().contents()).unwrap_or_default();
        let seconds = |word: &str| {
            let (minutes, seconds) = word.split_once(':')?;
            Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
        };
        text.lines().take(1).flat_map(str::split_whitespace).filter_map(seconds).sum()
    }

    pub async fn press(&self, keys: &str) -> Result {
        self.client.send(keys).await
    }

    pub async fn wait_for_text(&mut self, text: &str) -> Result {
        self.wait_until(|screen| screen.rows().concat().contains(text)).await
    }

    /// Reads up to the end of the first new frame of which that is true.
    async fn wait_until(&mut self, is_met: impl Fn(&Screen) -> bool) -> Result {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(frame) = timeout_at(deadline, self.next_frame()).await {
            frame?;
            if is_met(&self.screen) {
                return Ok(());
            }
        }
        Err(format!("a client waited in vain at:\n{}", self.screen.rows().join("\n")).into())
    }

    pub async fn watch_for(&mut self, time: Duration) -> Result {
        let deadline = Instant::now() + time;
        while let Ok(frame) = timeout_at(deadline, self.next_frame()).await {
            frame?;
        }
        Ok(())
    }

    async fn next_frame(&mut self) -> Result {
        loop {
            let mut rest = &self.unread[..];
            let is_whole = self.screen.take(&mut rest);
            let taken = self.unread.len() - rest.len();
            self.terminal.iter_mut().for_each(|it| it.process(&self.unread[..taken]));
            self.unread.drain(..taken);
            self.tally.lock().bytes += taken;
            if is_whole {
                self.tally.lock().frames += 1;
                return Ok(());
            }
            let piece = self.client.receive().await.ok_or("the server closed a connection")?;
            self.unread.extend(piece.as_ref());
        }
    }
}

fn is_choosing(screen: &Screen) -> bool {
    screen.header().contains(" to move") || is_replacing(screen)
}

fn is_replacing(screen: &Screen) -> bool {
    screen.menu().contains("send in")
}

fn is_over(screen: &Screen) -> bool {
    screen.menu().contains("r rematch")
}

/// While a move is on its way to the server's table, the closed menu has no mark. It gets one when
/// the stored move begins to be played. A frame that comes later still has the next turn.
fn shows_move(screen: &Screen) -> bool {
    screen.menu().contains('▶') || screen.header().contains("is thinking") || is_over(screen)
}
