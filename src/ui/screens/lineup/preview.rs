use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::plan::{self, Fought, Names, Plan, Teams};
use crate::battle::DiceSeed;
use crate::game::Player;
use crate::game::draft;
use crate::matchup::{Verdict, compare};
use crate::model::{Creature, PerSide, Side};
use crate::narrate;
use crate::ui::screens::bestiary::TypeChart;
use crate::ui::widgets::{Grid, Menu, Scenery, page, type_badge, type_badges};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const LEADS: &str = "leads";
/// Where an attack's row goes on after its name and type.
const TYPE_COLUMN_END: usize = 28;
const WIDEST_COLUMN: u16 = 72;

/// Both teams with the matchup grid, where each side picks its lead.
pub struct Preview {
    plan: Plan,
    teams: Teams,
    dice_seed: DiceSeed,
    /// Whether the teams were dealt, and so can be dealt again.
    is_dealt: bool,
    /// The side whose lead the player is choosing; `None` between two computers.
    chooser: Option<Side>,
    leads: PerSide<Menu>,
    has_fought: bool,
    pub names: Names,
    fought: Reply<Fought>,
}

impl Preview {
    pub fn new(plan: Plan, teams: Teams, dice_seed: DiceSeed, fought: &Reply<Fought>) -> Self {
        let chooser = Side::BOTH.into_iter().find(|&side| plan.players[side].is_human());
        let leads = PerSide::from_fn(|side| Menu::new(LEADS, teams[side].len()));
        let (names, fought) = (Names::default(), fought.clone());
        Self {
            plan,
            teams,
            dice_seed,
            is_dealt: false,
            chooser,
            leads,
            has_fought: false,
            names,
            fought,
        }
    }

    /// With random teams.
    pub fn dealt(plan: Plan, cx: &mut Context) -> Self {
        let (teams, dice_seed) = plan.deal(cx);
        Self { is_dealt: true, ..Self::new(plan, teams, dice_seed, &Reply::default()) }
    }

    fn confirm(&mut self, cx: &mut Context) -> Transition {
        if self.waits_for_second() {
            self.chooser = Some(Side::Second);
            return Transition::Stay;
        }
        let teams = Teams::from_fn(|side| {
            let (team, foes) = (&self.teams[side], &self.teams[!side]);
            let lead = match self.plan.players[side] {
                Player::Human => self.leads[side].selected(),
                Player::Computer(level) => draft::lead(level, &cx.catalogue, team, foes),
            };
            led_by(team, lead)
        });
        let teams = plan::creatures(&cx.catalogue, teams);
        let transition = self.plan.fight(teams, self.names.clone(), self.dice_seed, cx);
        self.has_fought = matches!(transition, Transition::Push(_));
        transition
    }

    fn waits_for_second(&self) -> bool {
        self.chooser == Some(Side::First) && self.plan.players[Side::Second].is_human()
    }

    /// Who is shown in front. A lead that has been chosen stays hidden from the other side.
    fn shown_lead(&self, side: Side) -> Option<usize> {
        (self.chooser == Some(side)).then(|| self.leads[side].selected())
    }

    fn draw_side(&self, view: &mut View, area: Rect, side: Side, teams: &PerSide<Vec<&Creature>>) {
        let (theme, team, lead) = (view.theme, &teams[side], self.shown_lead(side));
        let grid_rows = teams.0.iter().map(Vec::len).max().unwrap_or(0) as u16 + 1;
        let [heading, grid, below] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(grid_rows),
            Constraint::Fill(1),
        ])
        .areas(area);
        let indented = |area: Rect| Rect { x: area.x + 1, width: area.width - 2, ..area };
        let level = match self.plan.players[side] {
            Player::Human => String::new(),
            Player::Computer(level) => format!(" ({level})"),
        };
        let name = self.plan.name(side).fg(theme.side(side)).bold();
        view.line(indented(heading), name + format!("{level} as attacker").fg(theme.dim));

        if let Some(lead) = lead {
            for (index, row) in grid.rows().skip(1).take(team.len()).enumerate() {
                view.clickable(row, Input::Click(LEADS, index));
                if index == lead {
                    view.fill(Rect { width: row.width - 1, ..row }, theme.selected());
                    view.line(row, "▶".fg(theme.accent));
                }
            }
        }
        let chart = view.cx.catalogue.chart();
        Grid::of(chart, side, team.clone(), teams[!side].clone()).draw(view, indented(grid));
        let rows = usize::from(below.height);
        let lines = match lead {
            Some(lead) => summary(view, team[lead], rows),
            None if team.len() > rows => Vec::new(),
            None => team.iter().map(|creature| name_and_types(creature)).collect(),
        };
        let gap = u16::from(rows > lines.len());

        view.lines(indented(Rect { y: below.y + gap, height: below.height - gap, ..below }), lines);
    }

    fn verdict(&self, view: &View, teams: &PerSide<Vec<&Creature>>) -> Line<'static> {
        let [mine, foe] =
            teams.0.each_ref().map(|team| team.iter().map(|it| it.typing).collect::<Vec<_>>());
        let outcome = compare(view.cx.catalogue.chart(), &mine, &foe);
        let (mine, foe) = (outcome.mine.value(), outcome.foe.value());
        let (side, more, less) = match outcome.verdict() {
            Verdict::Me => (Side::First, mine, foe),
            Verdict::Foe => (Side::Second, foe, mine),
            Verdict::Equal => return format!("Type advantage: neither side, {mine} each").into(),
        };
        let name = self.plan.name(side).fg(view.theme.side(side)).bold();
        Line::from(vec!["Type advantage: ".into(), name, format!(", {more} to {less}").into()])
    }
}

/// The team with that member in front, and the rest in their order.
fn led_by<T: Clone>(team: &[T], lead: usize) -> Vec<T> {
    let mut team = team.to_vec();
    team[..=lead].rotate_right(1);
    team
}

fn name_and_types(creature: &Creature) -> Line<'static> {
    [text::pad(&creature.name, 16).into()].into_iter().chain(type_badges(creature.typing)).collect()
}

/// Its types and stats, and its attacks if they all fit in `rows`.
fn summary(view: &View, creature: &Creature, rows: usize) -> Vec<Line<'static>> {
    let Creature { health, energy, speed, .. } = creature;
    let stats = format!("health {health}  energy {energy}  speed {speed}").fg(view.theme.dim);
    let all_fit = 2 + creature.attacks.len() <= rows;
    let attacks = creature.attacks.iter().filter(|_| all_fit).map(|attack| {
        let mut row = Line::from(format!("{} ", text::pad(&attack.name, 16)));
        // An attack that is all effect needs the room to say so.
        if !attack.is_effect_only() {
            row.extend(attack.kind.map(type_badge));
            row.push_span(" ".repeat(TYPE_COLUMN_END.saturating_sub(row.width())));
            row.push_span(format!("{} power ", attack.power));
        }
        row.push_span(narrate::effects(attack).fg(view.theme.key));
        row
    });
    [name_and_types(creature).bold(), stats.into()].into_iter().chain(attacks).collect()
}

impl Screen for Preview {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if let Some(side) = self.chooser {
            controls.push(Control::group([Action::Up, Action::Down], "lead"));
            controls.push(Control::digits(self.teams[side].len(), "lead with").hidden());
        }
        let go = if self.waits_for_second() { "confirm" } else { "fight" };
        controls.push(Control::new(Action::Confirm, go));
        controls.extend(self.is_dealt.then(|| Control::new(Action::Deal, "deal again")));
        controls.push(Control::new(Action::TypeChart, "type chart"));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        "# The matchup grid\n\
         A row is an attacker and a column its target. The cell is what the better of the \
         attacker's own types does to that target: 2 is double damage, 0 none. The side with the \
         greater sum has the type advantage.\n\n\
         # The lead\n\
         Your lead starts the fight, and the faster lead moves first. Neither side sees the \
         other's choice. Switching later costs a turn."
            .into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (input, self.chooser) {
            (Input::Action(Action::Back), _) => return Transition::Back,
            (Input::Action(Action::TypeChart), _) => return Transition::push(TypeChart::default()),
            (Input::Action(Action::Deal), _) => *self = Self::dealt(self.plan, cx),
            (Input::Action(Action::Confirm), _) => return self.confirm(cx),
            (input, Some(side)) => {
                let before = self.leads[side].selected();
                let chosen = self.leads[side].input(&input);
                if chosen.is_some_and(|row| row == before || matches!(input, Input::Pick(_))) {
                    return self.confirm(cx);
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        if self.has_fought { self.fought.give(Fought) } else { Transition::Stay }
    }

    fn draw(&self, view: &mut View) {
        let note = match self.chooser {
            Some(side) => self.plan.ask(side, "lead").fg(view.theme.side(side)).bold(),
            None => "The computers choose their leads".into(),
        };
        let room = page(view, "Team battle", note);
        let teams = PerSide::from_fn(|side| plan::members(&view.cx.catalogue, &self.teams[side]));
        let [picture, below] = Scenery::banner(view, room, teams[Side::First].len());
        let [verdict, sides] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)])
            .spacing(u16::from(below.height > 14))
            .areas(below);
        let [first, second] =
            Side::BOTH.map(|side| led_by(&teams[side], self.shown_lead(side).unwrap_or(0)));
        Scenery::rivals(view, picture, [&first, &second]);
        view.line(verdict, self.verdict(view, &teams).centered());
        let sides = sides.centered_horizontally(Constraint::Max(2 * WIDEST_COLUMN));
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(sides);
        for (column, side) in columns.into_iter().zip(Side::BOTH) {
            self.draw_side(view, column, side, &teams);
        }
    }
}
