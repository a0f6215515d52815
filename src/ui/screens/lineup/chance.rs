//! The win chance on the last screen before a fight.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::game::DuelFight;
use crate::model::Side;
use crate::session::OpeningChance;
use crate::ui::widgets::Bar;
use crate::ui::{Aid, Context, View};

pub const RULES: &str = "# The win chance\n\
    It supposes the best play on both sides, and ~ marks an estimate. A foe that the game picks is \
    one against which it is near even, or the nearest that can be found.";

/// Starts the work on it, unless the player has turned win chances off.
pub fn ask(opening: &mut OpeningChance, fight: &DuelFight, cx: &Context) {
    if cx.settings.win_chance != Aid::Off {
        opening.ask(fight.clone(), &cx.host);
    }
}

/// `win chance  52% █████····· 48%`, with a bar of `width` cells.
pub fn line(view: &View, opening: &OpeningChance, width: u16) -> Line<'static> {
    if view.cx.settings.win_chance == Aid::Off {
        return Line::default();
    }
    let (theme, chance) = (view.theme, opening.get());
    let [first, second] =
        Side::BOTH.map(|side| chance.map_or("…".to_owned(), |chance| chance.label(side)));
    let share = chance.map_or(0.0, |chance| chance.sides[Side::First]);
    let ink = |side| theme.side(side);
    let mut line = "win chance ".fg(theme.dim) + format!("{first:>4} ").fg(ink(Side::First)).bold();
    line.extend(Bar::new(share, 1.0, ink(Side::First)).spans(width, theme));
    line + format!(" {second:<4}").fg(ink(Side::Second)).bold()
}
