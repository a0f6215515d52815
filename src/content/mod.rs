//! JSON packs, read into a checked [`Catalogue`].
//!
//! ```
//! use arena::content::Catalogue;
//!
//! let pack = br#"{"format": 1, "creatures": [{
//!     "name": "Pebble", "health": 150, "energy": 100, "speed": 40,
//!     "attacks": [{"name": "roll", "power": 30, "accuracy": 95, "difficulty": 10}]
//! }]}"#;
//! let mut catalogue = Catalogue::builtin().clone();
//! catalogue.add_pack("pebble.json", pack)?;
//! assert_eq!(catalogue.creature("PEBBLE")?.health, 150);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod builtin;
mod catalogue;
mod names;
mod pack;
mod reader;
mod schema;
mod skirmishes;
#[cfg(test)]
mod tests;

pub(crate) mod file;

pub use build::{Build, Options, Role};
pub use catalogue::{Catalogue, PackSummary};
pub use names::UnknownName;
pub use reader::{InvalidFile, MAX_BYTES, MAX_DEPTH, Problem};
pub(crate) use reader::{Place, Problems, Shape, read, read_checked, read_shaped};
pub use schema::pack_schema;
pub use skirmishes::SkirmishPreset;

/// The earlier name of [`InvalidFile`].
#[deprecated(note = "renamed to `InvalidFile`")]
pub type Refusal = InvalidFile;
