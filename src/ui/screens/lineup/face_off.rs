use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;

use super::plan::{Fought, Plan, or_notice};
use super::{chance, summary};
use crate::battle::DiceSeed;
use crate::game::{DuelFight, draft};
use crate::host::Job;
use crate::model::{PerSide, Side};
use crate::session::OpeningChance;
use crate::ui::screens::PlayScreen;
use crate::ui::screens::bestiary::TypeChart;
use crate::ui::widgets::{Scenery, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDEST_COLUMN: u16 = 76;

/// The two creatures of a duel with its win chance, and the offer of another foe.
pub struct FaceOff {
    plan: Plan,
    /// Places in the catalogue.
    pair: PerSide<usize>,
    /// It shares its solved table with the fight that is then played.
    fight: DuelFight,
    opening: OpeningChance,
    /// Another foe, while it is sought, with the dice of its fight.
    seeking: Option<Job<(usize, DiceSeed)>>,
    has_fought: bool,
    fought: Reply<Fought>,
}

impl FaceOff {
    pub(super) fn open(
        plan: Plan,
        pair: PerSide<usize>,
        dice_seed: DiceSeed,
        fought: Reply<Fought>,
        cx: &mut Context,
    ) -> Transition {
        let Some(fight) = or_notice(plan.duel(pair, dice_seed, &cx.catalogue), cx) else {
            return Transition::Stay;
        };
        let mut opening = OpeningChance::default();
        chance::ask(&mut opening, &fight, cx);
        Transition::push(Self {
            plan,
            pair,
            fight,
            opening,
            seeking: None,
            has_fought: false,
            fought,
        })
    }

    fn seek(&mut self, cx: &mut Context) {
        let (plan, pair, foe) = (self.plan, self.pair, self.plan.foe());
        let (dice_seed, catalogue) = (DiceSeed::new(cx.next_seed()), cx.catalogue.clone());
        self.seeking = Some(cx.host.work(move |_| {
            let (rules, own) = (plan.contest.rules(&catalogue), pair[!foe]);
            (draft::fair_foe(&catalogue, rules, own, foe, Some(pair[foe]), dice_seed), dice_seed)
        }));
    }

    fn draw_side(&self, view: &mut View, area: Rect, side: Side) {
        let (theme, battle) = (view.theme, self.fight.battle());
        let area = area.inner(Margin::new(1, 0));
        let [heading, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let mut player = self.plan.player_line(side, theme);
        player.extend((battle.mover() == side).then(|| " · moves first".fg(theme.accent)));
        view.line(heading, player);
        let in_play = self.plan.in_play(&view.cx.catalogue);
        let lines = summary::of(view, battle.creature(side), in_play, rest);
        view.lines(rest, lines);
    }
}

impl Screen for FaceOff {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let mut controls =
            vec![Control::new(Action::Confirm, "fight"), Control::new(Action::NewFoe, "new foe")];
        controls.extend(self.plan.chart_control(cx));
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        chance::RULES.into()
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match input {
            Input::Action(Action::Confirm) => {
                self.has_fought = true;
                return Transition::push(PlayScreen::of_fight(self.fight.clone(), cx));
            }
            Input::Action(Action::NewFoe) => self.seek(cx),
            Input::Action(Action::TypeChart) => return Transition::push(TypeChart::default()),
            Input::Action(Action::Back) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        if let Some((place, dice_seed)) = Job::take_finished(&mut self.seeking) {
            self.pair[self.plan.foe()] = place;
            if let Some(fight) = or_notice(self.plan.duel(self.pair, dice_seed, &cx.catalogue), cx)
            {
                chance::ask(&mut self.opening, &fight, cx);
                self.fight = fight;
            }
        }
        self.opening.update(&cx.host);
        Transition::Stay
    }

    fn is_waiting(&self) -> bool {
        self.seeking.is_some()
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        if self.has_fought { self.fought.give(Fought) } else { Transition::Stay }
    }

    fn draw(&self, view: &mut View) {
        let battle = self.fight.battle();
        let [first, second] = Side::BOTH.map(|side| battle.creature(side));
        let names = [first, second].map(|it| text::truncate(&it.name, 24)).join(" against ");
        let room = page(view, self.plan.heading(), names);
        // A team's picture is lower than a pair's, and leaves the rows for the traits in full.
        let [picture, below] = Scenery::banner(view, room, 2);
        Scenery::rivals(view, picture, [&[first], &[second]]);
        let rows = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]);
        let [bar, sides] = rows.areas(Rect { y: below.y + 1, height: below.height - 1, ..below });
        let chance = chance::line(view, &self.opening, (bar.width / 3).min(48));
        view.line(bar, chance.centered());
        let sides = sides.centered_horizontally(Constraint::Max(2 * WIDEST_COLUMN));
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(sides);
        for (column, side) in columns.into_iter().zip(Side::BOTH) {
            self.draw_side(view, column, side);
        }
    }
}
