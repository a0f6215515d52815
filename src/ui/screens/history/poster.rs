//! A picture of the selected fight, for the rows that the list leaves empty.

use std::borrow::Cow;

use ratatui::layout::Rect;

use crate::record::{Digest, Mode};
use crate::ui::View;
use crate::ui::art::creature_sprite;
use crate::ui::widgets::Scenery;

/// A digest does not say who was in a skirmish, so these stand for any.
const SKIRMISH: [&[&str]; 2] = [&["hero"], &["enemy/goblin", "enemy/skeleton", "enemy/orc"]];
const MOST_ROWS: u16 = 2 * Scenery::ROWS + 3;

/// The height of a picture in that many `spare` rows, which is 0 if none fits.
pub fn height(spare: u16) -> u16 {
    if spare < Scenery::ROWS { 0 } else { spare.min(MOST_ROWS) }
}

/// Creatures whose pack is not loaded are left out.
pub fn draw(view: &mut View, area: Rect, digest: &Digest) {
    let catalogue = &view.cx.catalogue;
    let creature = |name| Some(creature_sprite(catalogue, catalogue.creature(name).ok()?));
    let sprite = |name: &&str| catalogue.sprite(name).map(Cow::Borrowed);
    let teams = match digest.mode {
        Mode::Skirmish => SKIRMISH.map(|names| names.iter().filter_map(sprite).collect()),
        Mode::Duel | Mode::Teams | Mode::Gauntlet => {
            digest.sides.each_ref().map(|side| side.split(", ").filter_map(creature).collect())
        }
    };
    Scenery::face_to_face(view, area, "backdrop/citadel", teams);
}
