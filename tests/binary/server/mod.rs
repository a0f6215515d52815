//! `arena serve` on loopback, played with OpenSSH's own client.
//!
//! Fights between people have secret dice, so nothing here depends on one of their rolls.

mod accounts;
mod board;
mod bots;
mod fights;
mod horde;
mod puzzles;
mod refusals;
pub mod rig;
mod screen;
mod seats;
