//! Pixel art: two pixels to a cell.

mod canvas;
mod generated;

use std::borrow::Cow;

use crate::content::Catalogue;
use crate::model::{Creature, Sprite};

pub use canvas::{Canvas, HALF_BLOCK, Paint};

/// A creature's own picture, or one made from its name and types. It faces right.
pub fn creature_sprite<'a>(catalogue: &'a Catalogue, creature: &Creature) -> Cow<'a, Sprite> {
    match catalogue.sprite(&creature.name) {
        Some(sprite) => Cow::Borrowed(sprite),
        None => Cow::Owned(generated::sprite(&creature.name, creature.typing)),
    }
}
