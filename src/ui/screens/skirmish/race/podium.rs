//! The end of a race: who did best on these dice, and who does best on many.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;

use super::lanes;
use crate::battle::Outcome;
use crate::commentary::race as words;
use crate::game::SkirmishFight;
use crate::lab::Tally;
use crate::model::Side;
use crate::session::{Odds, Race};
use crate::ui::View;
use crate::ui::art::Canvas;
use crate::ui::screens::skirmish::scene::sprites;
use crate::ui::stage::{Aura, Stage, Timeline};
use crate::ui::theme::{BLACK, WHITE, mix};
use crate::ui::widgets::{Bar, page};

/// The colour of each place's block, and its height in a sprite's pixels.
const BLOCKS: [(Color, f32); 4] = [
    (Color::from_u32(0xf0b830), 11.0),
    (Color::from_u32(0xb8c0d0), 8.0),
    (Color::from_u32(0xc07840), 5.0),
    (Color::from_u32(0x707088), 3.0),
];
/// The rows of the hero on the highest block, and the columns of a block, for each step of scale.
const PICTURE_ROWS: u16 = 15;
const BLOCK_COLUMNS: u16 = 20;
const CAPTION_ROWS: u16 = 6;

pub fn draw(view: &mut View, race: &Race, odds: &Odds) {
    let theme = view.theme;
    let inside = page(view, "Race · podium", format!("Seed {}", race.first().dice_seed().seed()));
    let body = Rect { x: view.area.x, width: view.area.width, ..inside };
    let [picture, captions, last] =
        Layout::vertical([Fill(1), Length(CAPTION_ROWS), Length(1)]).areas(body);
    view.line(last, Line::from(words::parting(race).fg(theme.dim)).centered());

    let mut podium = race.podium();
    podium.swap(0, 1);
    let count = podium.len() as u16;
    let scale = (picture.height / PICTURE_ROWS).min(body.width / count / BLOCK_COLUMNS).max(1);
    let width = (body.width / count).min((BLOCK_COLUMNS + 6) * scale);
    let left = body.x + (body.width - width * count) / 2;
    let column = |at: u16, rows: Rect| Rect { x: left + at * width, width, ..rows };

    let still = Timeline::<(), ()>::default();
    let mut stage = Stage::new(view, picture, "backdrop/colosseum", scale, &still);
    stage.canvas.wash(BLACK, 0.35);
    for (at, &(place, lane)) in (0..).zip(&podium) {
        let (fight, (colour, rise)) = (race.fight(lane), BLOCKS[place]);
        let x = i32::from(column(at, picture).x - picture.x);
        paint_block(&mut stage.canvas, x, width.into(), rise as i32 * i32::from(scale), colour);
        let has_won = fight.skirmish().outcome() == Some(Outcome::Win(Side::First));
        let hero = sprites::hero(fight, &view.cx.catalogue);
        let hero = sprites::tinted(&hero, BLACK, if has_won { 0.0 } else { 0.4 });
        let middle = (x as f32 + f32::from(width) / 2.0) / f32::from(scale);
        let spot = stage.spot(&hero, middle, at > 1).raised(rise - 1.0);
        stage.figure((), &hero, &still, |()| Some(spot));
        if place == 0 && has_won {
            stage.aura(spot, (0, 0), Aura::Triumphant);
        }
    }
    stage.draw(view);

    for (at, &(place, lane)) in (0..).zip(&podium) {
        let foot = Rect { y: picture.bottom() - 1, height: 1, ..column(at, picture) };
        let plate = foot.centered_horizontally(Length(5));
        view.fill(plate, Style::new().fg(BLACK).bg(mix(BLOCKS[place].0, WHITE, 0.3)).bold());
        view.line(plate, Line::from(words::place(place)).centered());
        let (area, ink) =
            (column(at, captions).inner(Margin::new(1, 0)), lanes::colour(lane, theme));
        draw_caption(view, area, race.fight(lane), &odds.tallies()[lane], odds.is_running(), ink);
    }
}

/// A block on the floor, lit from the top left.
fn paint_block(canvas: &mut Canvas, left: i32, width: i32, height: i32, colour: Color) {
    for (x, y) in (1..width - 1).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let shade = match (x, y) {
            (_, 0) => mix(colour, WHITE, 0.55),
            (1, _) => mix(colour, WHITE, 0.2),
            _ if x == width - 2 => mix(colour, BLACK, 0.45),
            _ => mix(colour, BLACK, 0.3 * y as f32 / height as f32),
        };
        canvas.blend(left + x, canvas.height() - height + y, shade, 1.0);
    }
}

fn draw_caption(
    view: &mut View,
    area: Rect,
    fight: &SkirmishFight,
    tally: &Tally,
    is_simulating: bool,
    ink: Color,
) {
    let theme = view.theme;
    let waiting = if is_simulating { "simulating…" } else { "too slow to try" };
    let [rate, fights] = words::win_rate(tally).unwrap_or([String::new(), waiting.into()]);
    let bar = Bar::new(tally.win_rate(Side::First).value, 1, ink);
    let lines: [Line; CAPTION_ROWS as usize] = [
        words::racer(fight).fg(ink).bold().into(),
        words::standing(fight).into(),
        words::margin(fight).fg(theme.dim).into(),
        bar.low_spans(area.width.saturating_sub(2), theme).into(),
        rate.bold().into(),
        fights.fg(theme.dim).into(),
    ];
    view.lines(area, lines.map(Line::centered));
}
