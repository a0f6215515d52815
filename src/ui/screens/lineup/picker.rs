use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::Seeking;
use super::face_off::FaceOff;
use super::plan::{self, Fought, Plan, Teams};
use super::preview::Preview;
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::draft::{self, Drafter};
use crate::game::team;
use crate::model::{Creature, PerSide, Side};
use crate::ui::screens::bestiary::{SET_RULES, TypeChart, card_rules};
use crate::ui::widgets::{Browser, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const LABEL_WIDTH: usize = 12;
const WIDEST_SLOT: usize = 18;

/// The sides pick in turn from the creatures that remain: one each for a duel, more in a draft.
pub struct Picker {
    plan: Plan,
    browser: Browser,
    /// Places in the catalogue, with the first side's at even indexes.
    picks: Vec<usize>,
    /// How many picks there were before each of the player's choices, for undoing them.
    marks: Vec<usize>,
    dice_seed: DiceSeed,
    /// Whether `arena duel` was given a seed.
    is_seeded: bool,
    dice: Stream,
    fought: Reply<Fought>,
}

/// The picks of a duel, for a worker to settle.
#[derive(Clone, Copy)]
struct Pairing {
    plan: Plan,
    dice_seed: DiceSeed,
    pair: PerSide<usize>,
    seeks_foe: bool,
}

impl Pairing {
    fn settle(self, catalogue: &Catalogue) -> PerSide<usize> {
        let (Self { mut pair, dice_seed, .. }, foe) = (self, Side::Second);
        if self.seeks_foe {
            let rules = self.plan.contest.rules(catalogue);
            pair[foe] = draft::fair_foe(catalogue, rules, pair[!foe], foe, None, dice_seed);
        }
        pair
    }
}

impl Picker {
    /// `first` is the first side's creature, if it has been named already.
    pub fn new(plan: Plan, first: Option<&Creature>, is_seeded: bool, cx: &mut Context) -> Self {
        let dice_seed = DiceSeed::new(cx.next_seed());
        let is_first = |creature: &Creature| Some(creature) == first;
        let picks = cx.catalogue.creatures().iter().position(is_first).into_iter().collect();
        let browser = Browser::new(cx, plan.contest);
        let mut picker = Self {
            plan,
            browser,
            picks,
            marks: Vec::new(),
            dice_seed,
            is_seeded,
            dice: dice_seed.deal(),
            fought: Reply::default(),
        };
        picker.pick_for_computer(cx);
        picker
    }

    /// Opens the picker, or the fight if the picks leave the player nothing to choose.
    pub fn open(self, cx: &mut Context) -> Transition {
        if !self.is_complete() {
            return Transition::push(self);
        }
        let pairing = self.pairing(true);
        Seeking::open(cx, move |catalogue| {
            pairing.plan.duel(pairing.settle(catalogue), pairing.dice_seed, catalogue)
        })
    }

    fn turn(&self) -> Side {
        Side::BOTH[self.picks.len() % 2]
    }

    fn is_complete(&self) -> bool {
        self.picks.len() == 2 * self.plan.size()
    }

    fn places(&self, side: Side) -> Vec<usize> {
        self.picks.iter().copied().skip(side as usize).step_by(2).collect()
    }

    fn teams(&self, catalogue: &Catalogue) -> Teams {
        PerSide::from_fn(|side| team::standard(catalogue, &self.places(side)))
    }

    fn any_free(&mut self, catalogue: &Catalogue) -> usize {
        draft::any_free(catalogue, self.plan.contest.rules(catalogue), &self.picks, &mut self.dice)
    }

    fn pick(&mut self, place: usize, is_drawn: bool, cx: &mut Context) -> Transition {
        if self.picks.contains(&place) {
            let name = &cx.catalogue.creatures()[place].name;
            cx.notify(format!(
                "{} is taken. Pick from those that remain.",
                text::truncate(name, 40)
            ));
            return Transition::Stay;
        }
        self.marks.push(self.picks.len());
        self.picks.push(place);
        let is_drawn = is_drawn || !self.is_complete();
        self.pick_for_computer(cx);
        match self.is_complete() {
            true if self.plan.is_duel() => self.face_off(is_drawn, cx),
            true => self.preview(cx),
            false => Transition::Stay,
        }
    }

    /// Makes the computer's pick if it is due. Someone who only watches picks for both sides.
    fn pick_for_computer(&mut self, cx: &Context) {
        if !self.plan.players[self.turn()].is_human()
            && self.plan.humans() > 0
            && !self.is_complete()
        {
            let (catalogue, side) = (&cx.catalogue, self.turn());
            let level = self.plan.level(side);
            let (own, foes) = (&self.teams(catalogue)[side], self.places(!side));
            let place = match self.plan.is_duel() {
                true => self.any_free(catalogue),
                false => {
                    Drafter { catalogue, level, dice: &mut self.dice }.pick(own, &foes).creature
                }
            };
            self.picks.push(place);
        }
        self.browser.show_all(cx);
        if !self.is_complete() {
            self.browser.select_next(|place| !self.picks.contains(&place));
        }
    }

    /// The creatures of a duel, and whether the second has still to give way to a fair foe.
    fn pairing(&self, is_drawn: bool) -> Pairing {
        let Self { plan, dice_seed, .. } = *self;
        let seeks_foe = is_drawn && !plan.contest.keeps_drawn_foe(self.is_seeded);
        Pairing { plan, dice_seed, pair: PerSide::new(self.picks[0], self.picks[1]), seeks_foe }
    }

    fn face_off(&mut self, is_drawn: bool, cx: &mut Context) -> Transition {
        let (pairing, catalogue) = (self.pairing(is_drawn), cx.catalogue.clone());
        let (plan, dice_seed, fought) = (self.plan, self.dice_seed, self.fought.clone());
        self.undo();
        Transition::after(cx.host.work(move |_| pairing.settle(&catalogue)), move |pair, cx| {
            FaceOff::open(plan, pair, dice_seed, fought, cx)
        })
    }

    fn preview(&self, cx: &Context) -> Transition {
        let (catalogue, mut teams) = (&cx.catalogue, self.teams(&cx.catalogue));
        let dice = &mut self.dice_seed.deal();
        for side in Side::BOTH {
            let mut drafter = Drafter { catalogue, level: self.plan.level(side), dice };
            (0..self.plan.size()).for_each(|member| drafter.outfit(&mut teams[side], member));
        }
        Transition::push(Preview::new(self.plan, teams, self.dice_seed, &self.fought))
    }

    /// Takes back the player's last pick, and the computer's pick after it.
    fn undo(&mut self) {
        if let Some(mark) = self.marks.pop() {
            self.picks.truncate(mark);
        }
    }

    fn draw_teams(&self, view: &mut View, area: Rect) {
        for (row, side) in area.rows().zip(Side::BOTH) {
            let team = plan::members(&view.cx.catalogue, &self.places(side));
            let label = (self.plan.name(side), view.theme.side(side));
            draw_slots(view, row, label, &team, self.plan.size(), side == self.turn());
        }
    }
}

/// A team on one row, with a place for each creature still to come.
pub fn draw_slots(
    view: &mut View,
    row: Rect,
    (label, colour): (String, Color),
    team: &[&Creature],
    size: usize,
    is_picking: bool,
) {
    let width = (usize::from(row.width).saturating_sub(LABEL_WIDTH) / size).min(WIDEST_SLOT);
    let mut line = Line::from(text::pad(&label, LABEL_WIDTH).fg(colour).bold());
    for slot in 0..size {
        let (words, ink) = match team.get(slot) {
            Some(creature) => (creature.name.as_str(), view.theme.text),
            None if is_picking && slot == team.len() => ("▸ next", view.theme.accent),
            None => ("·", view.theme.dim),
        };
        line.push_span(text::pad(words, width.saturating_sub(1)).fg(ink).bg(view.theme.panel));
        line.push_span(" ");
    }
    view.line(row, line);
}

impl Screen for Picker {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let mut own = vec![Control::new(Action::Deal, "random")];
        own.extend(self.plan.chart_control(cx).map(Control::hidden));
        own.extend((!self.marks.is_empty()).then(|| Control::new(Action::Reset, "undo")));
        self.browser.controls(Some("pick"), own)
    }

    fn rules(&self, cx: &Context) -> String {
        let in_play = self.plan.in_play(&cx.catalogue);
        let advice = match self.plan.is_duel() {
            true if in_play.type_chart => "Look for attacks whose types the foe is weak to.",
            true => "",
            false => &format!(
                "Each then gets a set that suits its team, which you can change.\n\n{SET_RULES}"
            ),
        };
        format!(
            "# Picking\nThe sides pick in turn from the creatures that remain. {advice}\n\n{}",
            card_rules(in_play)
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let chosen = match input {
            Input::Action(Action::Back) if !self.browser.is_filtered() => return Transition::Back,
            Input::Action(Action::TypeChart) => return Transition::push(TypeChart::default()),
            Input::Action(Action::Reset) => {
                self.undo();
                None
            }
            Input::Action(Action::Deal) => Some(self.any_free(&cx.catalogue)),
            _ => self.browser.input(&input, cx),
        };
        let is_drawn = input == Input::Action(Action::Deal);
        chosen.map_or(Transition::Stay, |place| self.pick(place, is_drawn, cx))
    }

    fn resume(&mut self, _: &mut Context) -> Transition {
        if self.fought.take().is_some() {
            return Transition::Back;
        } else if self.is_complete() {
            self.undo();
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let (side, theme) = (self.turn(), view.theme);
        let title = if self.plan.is_duel() { self.plan.heading() } else { "Team battle · draft" };
        let room = page(view, title, self.plan.ask(side, "creature").fg(theme.side(side)).bold());
        let has_strip = !self.plan.is_duel() || !self.picks.is_empty();
        let rows = if has_strip { 2 } else { 0 };
        let [strip, rest] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
            .spacing(1)
            .areas(room);
        self.draw_teams(view, strip);
        self.browser.draw(view, rest, |place| {
            let turn = self.picks.iter().position(|&pick| pick == place)?;
            Some(" taken".fg(theme.side(Side::BOTH[turn % 2])))
        });
    }

    fn is_typing(&self) -> bool {
        self.browser.is_typing()
    }
}
