//! Tests of the library, through its public surface.

mod earlier_names;
mod presets;
mod rules;
