//! Tests of the library, through its public surface.

mod presets;
mod rules;
