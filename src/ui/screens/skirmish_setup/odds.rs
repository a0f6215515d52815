//! The hero's odds under each strategy.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::form::Form;
use crate::ai::{Commander, Strategy};
use crate::game::Player;
use crate::lab::Tally;
use crate::model::Side;
use crate::narrate::figures::counted;
use crate::narrate::win_chance;
use crate::session::Odds;
use crate::ui::widgets::{Bar, panel};
use crate::ui::{Context, View, text};

/// The rows that the panel needs.
pub const HEIGHT: u16 = Strategy::ALL.len() as u16 + 4;
const NAME_WIDTH: usize = 15;

/// The odds of each of [`Strategy::ALL`].
pub fn start(form: &Form, cx: &Context) -> Odds {
    let players = Strategy::ALL.iter().copied().map(Player::Computer).collect();
    Odds::start(&form.rules, simulated_commander(form), players, &cx.host)
}

/// The usual commander stands in for a person, and for the slow planner.
pub fn simulated_commander(form: &Form) -> Option<Commander> {
    let quick = |it: &Commander| *it != Commander::Planner;
    form.commander.map(|player| player.computer().filter(quick).unwrap_or_default())
}

pub fn draw(view: &mut View, area: Rect, odds: &Odds, form: &Form) {
    let (theme, players) = (view.theme, form.players());
    let against = simulated_commander(form).map(|it| format!(" against {it}")).unwrap_or_default();
    let inside = panel(view, area, &format!("Win chance{against}"));
    let bar_width = inside.width.saturating_sub(NAME_WIDTH as u16 + 8);
    let offered = Strategy::ALL.iter().zip(odds.tallies()).filter(|(it, _)| form.offers(**it));
    let rows = offered.map(|(&strategy, tally)| {
        let chosen = players.contains(&Player::Computer(strategy));
        let (mark, ink) = if chosen { ("▶ ", theme.accent) } else { ("  ", theme.text) };
        let mut line = mark.fg(ink) + text::pad(strategy.name(), NAME_WIDTH).fg(ink);
        let rate = (tally.battles() > 0).then(|| tally.win_rate(Side::First).value);
        let colour = if chosen { theme.accent } else { theme.side(Side::First) };
        line.extend(Bar::new(rate.unwrap_or(0.0), 1, colour).low_spans(bar_width, theme));
        let is_rough = strategy == Strategy::Planner;
        let figure = rate.map_or("…".into(), |rate| win_chance(rate, is_rough));
        line + format!("{figure:>6}").fg(ink).bold()
    });
    let notes = notes(odds, form.player).map(|note| Line::from(note.fg(theme.dim)));
    let [top, bottom] = Layout::vertical([Fill(1), Length(notes.len() as u16)]).areas(inside);
    view.lines(top, rows);
    view.lines(bottom, notes);
}

fn notes(odds: &Odds, player: Player<Strategy>) -> [String; 2] {
    let strategy = player.computer().unwrap_or_default();
    let (own, planner) = (tally(odds, strategy), tally(odds, Strategy::Planner));
    if own.battles() == 0 {
        return ["Simulating…".into(), String::new()];
    }
    let slow = match planner.battles() {
        0 if odds.is_running() => "thinking…".into(),
        0 => "too slow.".into(),
        battles => format!("{battles} (±{:.0}).", planner.win_rate(Side::First).margin() * 100.0),
    };
    let battles = counted(tally(odds, Strategy::default()).battles(), "fight");
    let rounds = counted(own.mean_turns().value.round() as u64, "round");
    [format!("About {rounds} a fight."), format!("{battles}; planner {slow}")]
}

fn tally(odds: &Odds, strategy: Strategy) -> &Tally {
    &odds.tallies()[Strategy::ALL.iter().position(|&known| known == strategy).unwrap_or(0)]
}
