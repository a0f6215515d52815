//! Each setting with its choices, in words.

use crate::ai::Level;
use crate::ui::settings::{Aid, Speed};
use crate::ui::{Colours, Settings, ThemeName};

pub struct Row {
    pub label: &'static str,
    pub choices: fn(&Settings) -> Vec<Choice>,
}

pub struct Choice {
    pub name: &'static str,
    pub about: &'static str,
    /// The settings as they are with this choice.
    pub settings: Settings,
}

impl Row {
    /// What the choice in force means.
    pub fn about(&self, settings: &Settings) -> &'static str {
        let chosen =
            (self.choices)(settings).into_iter().find(|choice| choice.settings == *settings);
        chosen.map_or("", |choice| choice.about)
    }
}

fn choices<T>(
    now: &Settings,
    field: fn(&mut Settings) -> &mut T,
    values: impl IntoIterator<Item = (T, &'static str, &'static str)>,
) -> Vec<Choice> {
    let choice = |(value, name, about)| {
        let mut settings = now.clone();
        *field(&mut settings) = value;
        Choice { name, about, settings }
    };
    values.into_iter().map(choice).collect()
}

#[rustfmt::skip]
pub static ROWS: [Row; 9] = [
    Row { label: "Theme", choices: |now| choices(now, |all| &mut all.theme, [
        (ThemeName::Dark, "dark", "Light words on a dark ground, whatever the terminal's own colours."),
        (ThemeName::Light, "light", "Dark words on a light ground, whatever the terminal's own colours."),
        (ThemeName::ColourBlind, "colour-blind", "Blue and orange in place of green and red."),
    ]) },
    Row { label: "Colours", choices: |now| choices(now, |all| &mut all.colours, [
        (Colours::Auto, "auto", "As many colours as the terminal says it has."),
        (Colours::True, "true colour", "Every colour, for a terminal that has them but does not say so."),
        (Colours::Indexed, "256", "The 256 colours that nearly every terminal has."),
        (Colours::Basic, "16", "The terminal's own sixteen colours."),
        (Colours::None, "none", "No colours: pictures are drawn in shades."),
    ]) },
    Row { label: "Characters", choices: |now| choices(now, |all| &mut all.ascii, [
        (false, "Unicode", "Blocks, lines and arrows."),
        (true, "ASCII", "Only plain characters, for a font or terminal that lacks the others."),
    ]) },
    Row { label: "Animation", choices: |now| choices(now, |all| &mut all.animation, [
        (Speed::Slow, "slow", "More time to see each blow. Any key skips an animation."),
        (Speed::Normal, "normal", "A little over half a second a blow. Any key skips an animation."),
        (Speed::Fast, "fast", "Twice as fast. Any key skips an animation."),
        (Speed::Instant, "instant", "No animation: only the result of each blow."),
    ]) },
    Row { label: "Reduced motion", choices: |now| choices(now, |all| &mut all.reduced_motion, [
        (false, "off", "Fighters lunge, blows flash, and the hardest shake the stage."),
        (true, "on", "No lunging, flashing or shaking."),
    ]) },
    Row { label: "Mouse", choices: |now| choices(now, |all| &mut all.mouse, [
        (false, "off", "The terminal keeps the mouse, for selecting text."),
        (true, "on", "Click a row, an enemy or a key hint; scroll with the wheel."),
    ]) },
    Row { label: "Computer's level", choices: |now| choices(now, |all| &mut all.level,
        Level::ALL.iter().map(|&level| (level, level.name(), level.description()))
    ) },
    Row { label: "Win-chance bar", choices: |now| choices(now, |all| &mut all.win_chance, [
        (Aid::Auto, "auto", "Shows who is ahead, except between two humans."),
        (Aid::On, "on", "Always shows who is ahead."),
        (Aid::Off, "off", "Never shows who is ahead."),
    ]) },
    Row { label: "Hints", choices: |now| choices(now, |all| &mut all.hints, [
        (Aid::Auto, "auto", "A key names the best move, except between two humans."),
        (Aid::On, "on", "A key always names the best move."),
        (Aid::Off, "off", "No key names the best move."),
    ]) },
];
