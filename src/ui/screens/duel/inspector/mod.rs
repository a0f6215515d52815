//! All about any fighter of a battle, one at a time.

mod sheet;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use crate::battle::duel::{Battle, BattleSetup, Position};
use crate::gauntlet::Modifier;
use crate::model::Side;
use crate::model::limits::MAX_TEAM;
use crate::ui::widgets::{Pager, Scenery, tabs, wrap_around};
use crate::ui::{Action, Context, Control, Input, Screen, Transition, View, text};

/// What clicks on a fighter are called, here and in the fight.
const FIGHTERS: &str = "fighters";
/// The columns that the words need; a portrait has what is left.
const NARROWEST_SHEET: u16 = 80;
const WIDEST_SHEET: u16 = 104;
const TALL: u16 = 34;
/// How often the clocks in the header are looked at.
const CLOCK_TICK: Duration = Duration::from_millis(250);

/// A creature of a battle, by its side and its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub side: Side,
    pub slot: u8,
}

impl Member {
    pub fn active(battle: &Battle, side: Side) -> Self {
        Self { side, slot: battle.team(side).active_slot() }
    }

    /// The input of a click on it.
    pub fn click(self) -> Input {
        Input::Click(FIGHTERS, self.number())
    }

    pub fn clicked(input: &Input, battle: &Battle) -> Option<Self> {
        Self::all(battle).into_iter().find(|member| member.click() == *input)
    }

    fn number(self) -> usize {
        usize::from(self.side == Side::Second) * MAX_TEAM + usize::from(self.slot)
    }

    fn all(battle: &Battle) -> Vec<Self> {
        let team = |side| (0..).zip(battle.members(side)).map(move |(slot, _)| Self { side, slot });
        Side::BOTH.into_iter().flat_map(team).collect()
    }
}

/// It covers the fight but for its header, where a table's clocks run on.
pub struct Inspector {
    setup: BattleSetup,
    position: Position,
    trick: Option<Modifier>,
    has_clocks: bool,
    shown: Member,
    pager: Pager,
}

impl Inspector {
    pub fn new(battle: &Battle, shown: Member, trick: Option<Modifier>, has_clocks: bool) -> Self {
        let (setup, position) = (battle.setup().clone(), battle.position());
        Self { setup, position, trick, has_clocks, shown, pager: Pager::new("inspector") }
    }

    fn battle(&self) -> Battle<'_> {
        self.setup.resume(self.position)
    }

    fn neighbour(&self, way: isize) -> Member {
        let all = Member::all(&self.battle());
        let here = all.iter().position(|&member| member == self.shown).unwrap_or(0);
        all[wrap_around(here, way, all.len())]
    }

    fn draw_portrait(&self, view: &mut View, area: Rect, Member { side, slot }: Member) {
        if let Some(creature) =
            self.battle().members(side).nth(slot.into()).filter(|_| !area.is_empty())
        {
            Scenery::portrait(view, area, creature);
        }
    }

    /// A side's names, cut to share its half of the row. Brackets mark the one that is shown.
    fn draw_tabs(&self, view: &mut View, row: Rect, side: Side) {
        let (battle, theme) = (self.battle(), view.theme);
        let team = battle.team(side).fighters();
        let room = usize::from(row.width.saturating_sub(1)) / team.len();
        let labels = (0..).zip(team).map(|(slot, fighter)| {
            let (member, stands) = (Member { side, slot }, fighter.vitals.is_standing());
            let name = &battle.creature_of(fighter).name;
            let name = if stands { name.clone() } else { format!("✗{name}") };
            let name = text::head(&name, room.saturating_sub(2));
            let ink = if stands { theme.side(side) } else { theme.dim };
            let label = match member == self.shown {
                true => format!("[{name}]").fg(theme.background).bg(ink).bold(),
                false => format!(" {name} ").fg(ink),
            };
            (member.number(), Line::from(label))
        });
        tabs(view, row, FIGHTERS, 0, labels);
    }
}

impl Screen for Inspector {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = vec![
            Control::group([Action::Left, Action::Right], "fighter"),
            Control::group([Action::Next, Action::Previous], "next, previous fighter").hidden(),
        ];
        controls.extend(Pager::controls());
        controls.extend([
            Control::new(Action::Inspect, "close").hidden(),
            Control::new(Action::Confirm, "close").hidden(),
            Control::new(Action::Back, "back"),
        ]);
        controls
    }

    fn rules(&self, _: &Context) -> String {
        let bench = " For one on the bench, the forecast counts what happens as it comes in.";
        format!(
            "# Inspecting\n\
             Nothing about either side is secret. Each attack is forecast against the creature that \
             the other side has out, with the energy that its user will have on its turn.{}",
            if self.battle().is_duel() { "" } else { bench }
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let chosen = match input {
            Input::Action(Action::Back | Action::Inspect | Action::Confirm) => {
                return Transition::Back;
            }
            Input::Action(Action::Left | Action::Previous) => Some(self.neighbour(-1)),
            Input::Action(Action::Right | Action::Next) => Some(self.neighbour(1)),
            _ => Member::clicked(&input, &self.battle()),
        };
        match chosen {
            Some(member) => (self.shown, self.pager) = (member, Pager::new("inspector")),
            None => self.pager.input(&input, cx),
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        self.has_clocks.then_some(CLOCK_TICK)
    }

    fn draw(&self, view: &mut View) {
        let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
        let [_, names, body] = Layout::vertical(rows).areas(view.area);
        view.fill(names.union(body), Style::new());
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(names);
        for (side, half) in Side::BOTH.into_iter().zip(halves) {
            self.draw_tabs(view, half, side);
        }

        let (battle, theme) = (self.battle(), view.theme);
        let area = body.inner(Margin::new(1, u16::from(body.height > 24)));
        let trick = self.trick.as_ref();
        let lines =
            |member, area: Rect| sheet::lines(&battle, member, trick, area.width.into(), theme);
        let fits = |member, area: Rect| lines(member, area).len() <= area.height.into();

        // A tall window has room for the fighter that it would face too.
        let half = Constraint::Length(area.height.saturating_sub(1) / 2);
        let halves: [Rect; 2] = Layout::vertical([half; 2]).spacing(1).areas(area);
        let pair = [self.shown, Member::active(&battle, !self.shown.side)];
        let pair = pair.into_iter().zip(halves.map(divided));
        if area.height >= TALL && pair.clone().all(|(member, [_, words])| fits(member, words)) {
            for (member, [picture, words]) in pair {
                self.draw_portrait(view, picture, member);
                view.lines(words, lines(member, words));
            }
            return;
        }
        let [picture, words] = divided(area);
        self.draw_portrait(view, picture, self.shown);
        let margin = if fits(self.shown, words) { 0 } else { Pager::MARGIN };
        let narrowed = Rect { width: words.width.saturating_sub(margin), ..words };
        self.pager.draw(view, words, &lines(self.shown, narrowed));
    }
}

/// The room for a portrait, which is empty in a narrow window, and that for the words.
fn divided(area: Rect) -> [Rect; 2] {
    let scale = (area.width.saturating_sub(NARROWEST_SHEET) / (Scenery::COLUMNS + 2))
        .min(area.height / Scenery::ROWS);
    let widths = [Constraint::Length(scale * Scenery::COLUMNS), Constraint::Fill(1)];
    let [picture, words] = Layout::horizontal(widths).spacing(2 * scale.min(1)).areas(area);
    [
        Rect { height: picture.height.min(scale * (Scenery::ROWS + 1)), ..picture },
        Rect { width: words.width.min(WIDEST_SHEET), ..words },
    ]
}
