//! What the player's terminal can show, as far as screens need to know.

use serde::{Deserialize, Serialize};

/// How many colours to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    #[default]
    Auto,
    #[serde(rename = "truecolor")]
    #[value(name = "truecolor", alias = "true", alias = "24bit")]
    True,
    #[serde(rename = "256")]
    #[value(name = "256")]
    Indexed,
    #[serde(rename = "16")]
    #[value(name = "16")]
    Basic,
    None,
}

/// What a terminal can show. By default, everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub colours: Colours,
    pub ascii: bool,
    /// Of the sixteen colours, only the darker eight can be a background.
    pub dark_grounds: bool,
    pub motion: Motion,
}

/// How much movement the link to the terminal can carry. Each step leaves out more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motion {
    #[default]
    Full,
    /// The backdrop neither shakes nor flashes.
    StillBackdrop,
    NoParticles,
    /// The fighters keep still too, as with the setting for reduced motion.
    Calm,
}
