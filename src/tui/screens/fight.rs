//! The one way into a fight of any kind.

use arena::game::Game;

use super::duel::Duel;
use super::skirmish::Skirmish;
use crate::tui::{Context, Screen};

/// How a fight is presented. By default it is named after its kind, and its seed picks the backdrop.
#[derive(Clone, Debug, Default)]
pub struct Staging {
    /// What the header calls it.
    pub caption: Option<String>,
    /// The name of a sprite, such as `backdrop/forest`.
    pub backdrop: Option<String>,
}

/// The screen for a fight, new or under way.
///
/// A finished fight of a run closes with the [`Game`] as its reply. Any other closes with none.
pub fn open(game: impl Into<Game>, staging: Staging, cx: &mut Context) -> Box<dyn Screen> {
    match game.into() {
        Game::Duel(game) => Box::new(Duel::new(*game, staging, cx)),
        Game::Skirmish(game) => Box::new(Skirmish::new(*game, staging, cx)),
    }
}
