//! Tests of the library, through its public surface.

mod earlier_names;
mod layers;
mod presets;
mod rules;
