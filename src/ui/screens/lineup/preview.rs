use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::chance;
use super::plan::{self, Fought, Names, Plan, Teams, led_by, or_notice};
use super::summary::{self, attack_names, name_and_types, traits};
use super::supply::Supply;
use super::workbench::SetEditor;
use crate::battle::DiceSeed;
use crate::host::Job;
use crate::matchup::{Verdict, compare};
use crate::model::{Creature, PerSide, Side};
use crate::session::OpeningChance;
use crate::ui::screens::PlayScreen;
use crate::ui::screens::bestiary::{SET_RULES, TypeChart};
use crate::ui::widgets::{Grid, Menu, Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

const LEADS: &str = "leads";
const WIDEST_COLUMN: u16 = 80;

/// Both teams with the win chance and the matchup grid, where each side picks its lead.
pub struct Preview {
    plan: Plan,
    teams: Teams,
    dice_seed: DiceSeed,
    /// How to get other teams in the place of those that the player did not choose.
    supply: Supply,
    seeking: Option<Job<(Teams, DiceSeed)>>,
    opening: OpeningChance,
    /// The teams and the leads that `opening` is of.
    assessed: Option<(Teams, PerSide<usize>)>,
    /// While the chooser changes a member's set.
    editor: Option<SetEditor>,
    /// The side whose lead the player is choosing; `None` between two computers.
    chooser: Option<Side>,
    leads: PerSide<Menu>,
    has_fought: bool,
    names: Names,
    fought: Reply<Fought>,
}

impl Preview {
    pub fn new(plan: Plan, teams: Teams, dice_seed: DiceSeed, fought: &Reply<Fought>) -> Self {
        let (supply, seeking, opening, assessed, editor, names) = Default::default();
        Self {
            plan,
            dice_seed,
            supply,
            seeking,
            opening,
            assessed,
            editor,
            chooser: Side::BOTH.into_iter().find(|&side| plan.players[side].is_human()),
            leads: PerSide::from_fn(|side| Menu::new(LEADS, teams[side].len())),
            teams,
            has_fought: false,
            names,
            fought: fought.clone(),
        }
    }

    /// Opens once the teams that are empty in `chosen` have been supplied.
    pub fn supplied(
        plan: Plan,
        supply: Supply,
        (chosen, names): (Teams, Names),
        fought: Reply<Fought>,
        cx: &mut Context,
    ) -> Transition {
        Transition::after(supply.start(plan, chosen, cx), move |(teams, dice_seed), _| {
            Transition::push(Self { supply, names, ..Self::new(plan, teams, dice_seed, &fought) })
        })
    }

    /// Seeks other teams for those sides.
    fn seek(&mut self, sides: &[Side], cx: &mut Context) {
        let mut kept = self.teams.clone();
        sides.iter().for_each(|&side| kept[side].clear());
        self.seeking = Some(self.supply.start(self.plan, kept, cx));
    }

    fn chosen_leads(&self) -> PerSide<usize> {
        PerSide::from_fn(|side| self.leads[side].selected())
    }

    /// Has the win chance follow the teams and the lead. Between two people it supposes the first
    /// members, as it would give one's lead away to the other.
    fn assess(&mut self, cx: &Context) {
        let leads = if self.plan.humans() == 2 { PerSide::default() } else { self.chosen_leads() };
        let is_known = self.assessed.as_ref().is_some_and(|it| it.0 == self.teams && it.1 == leads);
        if !is_known && self.editor.is_none() {
            if let Ok(fight) =
                self.plan.team_battle(&self.teams, leads, self.dice_seed, &cx.catalogue)
            {
                chance::ask(&mut self.opening, &fight, cx);
            }
            self.assessed = Some((self.teams.clone(), leads));
        }
        self.opening.update(&cx.host);
    }

    fn confirm(&mut self, cx: &mut Context) -> Transition {
        if self.waits_for_second() {
            self.chooser = Some(Side::Second);
            return Transition::Stay;
        }
        let fight =
            self.plan.team_battle(&self.teams, self.chosen_leads(), self.dice_seed, &cx.catalogue);
        let Some(mut fight) = or_notice(fight, cx) else { return Transition::Stay };
        (fight.names, self.has_fought) = (self.names.clone(), true);
        Transition::push(PlayScreen::of_fight(fight, cx))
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
        let player = self.plan.player_line(side, theme);
        view.line(indented(heading), player + " as attacker".fg(theme.dim));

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
            Some(lead) => summary::of(
                view,
                team[lead],
                self.plan.in_play(&view.cx.catalogue),
                indented(below),
            ),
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

impl Screen for Preview {
    fn controls(&self, cx: &Context) -> Vec<Control> {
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
        let foe = self.plan.foe();
        let [is_foe_open, is_own_open] = [foe, !foe].map(|side| self.supply.supplies(side));
        controls.extend(is_foe_open.then(|| Control::new(Action::NewFoe, "new foe")));
        controls.extend(self.chooser.map(|_| Control::new(Action::EditTeam, "edit set")));
        controls
            .extend((is_foe_open && is_own_open).then(|| Control::new(Action::Deal, "new teams")));
        controls.extend(self.plan.chart_control(cx));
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
         other's choice. Switching later costs a turn.\n\n\
         {} It follows your lead. Between two people it supposes that the first members lead.\n\n\
         {SET_RULES}",
            chance::RULES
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
            (Input::Action(Action::Deal), _) => self.seek(&Side::BOTH, cx),
            (Input::Action(Action::NewFoe), _) => self.seek(&[self.plan.foe()], cx),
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

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some((teams, dice_seed)) = Job::take_finished(&mut self.seeking) {
            // The teams were matched with their first members in front.
            let fresh = Self::new(self.plan, teams, dice_seed, &self.fought);
            let (names, opening) = (self.names.clone(), std::mem::take(&mut self.opening));
            *self = Self { supply: self.supply, names, opening, ..fresh };
        }
        self.assess(cx);
        Transition::Stay
    }

    fn is_waiting(&self) -> bool {
        self.seeking.is_some()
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
        let mut line = chance::line(view, &self.opening, verdict.width / 6);
        if self.plan.in_play(&view.cx.catalogue).type_chart {
            line.extend(["   ".into()].into_iter().chain(self.verdict(view, &teams)));
        }
        view.line(verdict, line.centered());
        let sides = sides.centered_horizontally(Constraint::Max(2 * WIDEST_COLUMN));
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(sides);
        for (column, side) in columns.into_iter().zip(Side::BOTH) {
            self.draw_side(view, column, side, &teams);
        }
    }
}
