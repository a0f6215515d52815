use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::plan::{self, Fought, Names, Plan, Teams};
use super::workbench::SetEditor;
use crate::battle::DiceSeed;
use crate::game::Player;
use crate::game::draft;
use crate::matchup::{Verdict, compare};
use crate::model::{Creature, PerSide, Side};
use crate::ui::screens::bestiary::{SET_RULES, TypeChart};
use crate::ui::widgets::{AttackTable, Grid, Menu, Scenery, Sheet, page, type_badges};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const LEADS: &str = "leads";
const WIDEST_COLUMN: u16 = 80;

type Maker = fn(Plan, &mut Context) -> Preview;

/// Both teams with the matchup grid, where each side picks its lead.
pub struct Preview {
    plan: Plan,
    teams: Teams,
    dice_seed: DiceSeed,
    /// How to get other teams, if the player chose neither.
    again: Option<Maker>,
    /// While the chooser changes a member's set.
    editor: Option<SetEditor>,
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
            again: None,
            editor: None,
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
        Self { again: Some(Self::dealt), ..Self::new(plan, teams, dice_seed, &Reply::default()) }
    }

    /// With teams that the computer builds.
    pub fn built(plan: Plan, cx: &mut Context) -> Self {
        let (mut teams, dice_seed) = (Teams::default(), DiceSeed::new(cx.next_seed()));
        plan.build_missing(&mut teams, plan.size(), PerSide::default(), dice_seed, &cx.catalogue);
        Self { again: Some(Self::built), ..Self::new(plan, teams, dice_seed, &Reply::default()) }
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
                Player::Computer(_) | Player::Bot(_) => {
                    draft::lead(self.plan.level(side), &cx.catalogue, team, foes)
                }
            };
            led_by(team, lead)
        });
        let teams = plan::creatures(&cx.catalogue, &teams);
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
            Player::Human | Player::Bot(_) => String::new(),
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
            Some(lead) => summary(view, team[lead], indented(below)),
            None if team.len() > rows => Vec::new(),
            None if 2 * team.len() > rows => team.iter().map(|it| name_and_types(it)).collect(),
            None => {
                let all = |it| [name_and_types(it), traits(view, it), attack_names(view, it)];
                let each = if area.width > 60 { rows / team.len() } else { 2 };
                team.iter().flat_map(|&it| all(it).into_iter().take(each)).collect()
            }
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

/// Its ability and its item, as a team's text gives them.
fn traits(view: &View, creature: &Creature) -> Line<'static> {
    let ability = creature.ability().map(|it| it.name.clone());
    let item = creature.item().map(|it| format!("@ {}", it.name));
    let names: Vec<_> = ability.into_iter().chain(item).collect();
    format!("  {}", names.join(" ")).fg(view.theme.key).into()
}

fn attack_names(view: &View, creature: &Creature) -> Line<'static> {
    let names = creature.attacks.iter().map(|attack| {
        let ink = attack.kind.map_or(view.theme.text, |kind| view.theme.type_ink(kind));
        format!("  {}", attack.name).fg(ink)
    });
    names.collect()
}

/// As much of a member as the area has room for.
fn summary(view: &View, creature: &Creature, area: Rect) -> Vec<Line<'static>> {
    let Creature { health, energy, speed, attacks, .. } = creature;
    let (name, rows) = (name_and_types(creature).bold(), usize::from(area.height));
    let stats = format!("health {health}  energy {energy}  speed {speed}").fg(view.theme.dim);
    if rows >= attacks.len() + 8 {
        let area = Rect { height: area.height - 4, ..area };
        let sheet = Sheet { creature, options: None }.fitted(view, area);
        return [vec![name, stats.into(), Line::default()], sheet].concat();
    }
    let mut lines = vec![name, traits(view, creature)];
    lines.extend((rows != attacks.len() + 2).then(|| stats.into()));
    if rows >= attacks.len() + 2 {
        let table = AttackTable::new(view.theme, attacks, area.width.into());
        lines.extend(attacks.iter().map(|attack| table.row_with_effects(attack)));
    }
    lines
}

impl Screen for Preview {
    fn controls(&self, _: &Context) -> Vec<Control> {
        if let Some(editor) = &self.editor {
            return editor.controls();
        }
        let mut controls = Vec::new();
        if let Some(side) = self.chooser {
            controls.push(Control::group([Action::Up, Action::Down], "lead"));
            controls.push(Control::digits(self.teams[side].len(), "lead with").hidden());
        }
        let go = if self.waits_for_second() { "confirm" } else { "fight" };
        controls.push(Control::new(Action::Confirm, go));
        controls.extend(self.chooser.map(|_| Control::new(Action::EditTeam, "edit set")));
        controls.extend(self.again.map(|_| Control::new(Action::Deal, "deal again")));
        controls.push(Control::new(Action::TypeChart, "type chart"));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        format!(
            "# The matchup grid\n\
         A row is an attacker and a column its target. The cell is what the better of the \
         attacker's own types does to that target: 2 is double damage, 0 none. The side with the \
         greater sum has the type advantage.\n\n\
         # The lead\n\
         Your lead starts the fight, and the faster lead moves first. Neither side sees the \
         other's choice. Switching later costs a turn.\n\n{SET_RULES}"
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Some((editor, side)) = self.editor.as_mut().zip(self.chooser) {
            let is_done = editor.input(&input, &mut self.teams[side], cx);
            self.editor.take_if(|_| is_done);
            return Transition::Stay;
        }
        match (input, self.chooser) {
            (Input::Action(Action::Back), _) => return Transition::Back,
            (Input::Action(Action::TypeChart), _) => return Transition::push(TypeChart::default()),
            (Input::Action(Action::Deal), _) => {
                if let Some(again) = self.again {
                    *self = again(self.plan, cx);
                }
            }
            (Input::Action(Action::EditTeam), Some(side)) => {
                self.editor =
                    Some(SetEditor::new(self.leads[side].selected(), &self.teams[side], cx));
            }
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
        if let Some((editor, side)) = self.editor.as_ref().zip(self.chooser) {
            let note = self.plan.ask(side, "sets").fg(view.theme.side(side)).bold();
            let room = page(view, "Team battle", note);
            return editor.draw(view, room, &self.teams[side]);
        }
        let note = match self.chooser {
            Some(side) => self.plan.ask(side, "lead").fg(view.theme.side(side)).bold(),
            None => "The computers choose their leads".into(),
        };
        let room = page(view, "Team battle", note);
        let fielded = plan::creatures(&view.cx.catalogue, &self.teams);
        let teams = PerSide::from_fn(|side| Vec::from_iter(&fielded[side]));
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
