//! The review of a fight: its win chance, a grade for each choice, and the shares of luck and
//! skill.

mod analysis;
mod graph;
mod moves;
mod split;
#[cfg(test)]
pub(super) mod tests;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

pub(super) use analysis::Analysis;
pub(super) use graph::{Axis, draw_marks};

use super::{PlayScreen, Viewer};
use crate::game::Fight;
use crate::model::Side;
use crate::narrate::review::{self as words, Narration};
use crate::narrate::{self, history};
use crate::record::{Digest, Grade, Review};
use crate::ui::widgets::{Bar, Menu, page};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const PROGRESS_WIDTH: u16 = 40;
/// From this height the parts have a blank row between them.
const ROOMY: u16 = 30;

pub struct ReviewScreen {
    fight: Fight,
    analysis: Analysis,
    findings: Option<Findings>,
    menu: Menu,
    /// Asks the fight's viewer to go to a step, if it lies beneath this screen.
    seek: Option<Reply<usize>>,
}

/// A review with its words.
struct Findings {
    review: Review,
    narrations: Vec<Narration>,
    choosers: Vec<Chooser>,
    unit: &'static str,
}

/// A side that made choices.
struct Chooser {
    side: Side,
    name: String,
    /// `You`, `Foe`, `P1` or `P2`, for a narrow column.
    tag: &'static str,
    /// What its part of the swing is called.
    label: String,
}

impl Chooser {
    fn new(fight: &Fight, side: Side) -> Self {
        let (tag, label) = match (fight.lone_human(), side) {
            (Some(human), _) if human == side => ("You", "Your play".to_owned()),
            (Some(_), _) => ("Foe", "Foe's play".to_owned()),
            (None, _) if words::choosers(fight).len() == 1 => ("", "Targeting".to_owned()),
            (None, Side::First) => ("P1", "P1's play".to_owned()),
            (None, Side::Second) => ("P2", "P2's play".to_owned()),
        };
        Self { side, name: words::subject(fight, side), tag, label }
    }
}

impl ReviewScreen {
    pub fn new(fight: Fight, cx: &Context) -> Self {
        let analysis = Analysis::start(&fight, cx);
        Self::with(fight, analysis)
    }

    pub(super) fn over_viewer(
        fight: Fight,
        ready: Option<Review>,
        seek: &Reply<usize>,
        cx: &Context,
    ) -> Self {
        let analysis = ready.map_or_else(|| Analysis::start(&fight, cx), Analysis::Done);
        Self { seek: Some(seek.clone()), ..Self::with(fight, analysis) }
    }

    fn with(fight: Fight, analysis: Analysis) -> Self {
        let menu = Menu::new("moves", fight.step_count());
        let mut screen = Self { fight, analysis, findings: None, menu, seek: None };
        screen.take_findings();
        screen
    }

    /// Starts on the move that there is most to learn from.
    fn take_findings(&mut self) {
        let Some(review) = self.analysis.review().cloned() else { return };
        let fight = &self.fight;
        self.menu.select(review.worst_move(review.side).or(review.turning_point()).unwrap_or(0));
        self.findings = Some(Findings {
            narrations: words::narrations(fight, &review),
            choosers: words::choosers(fight)
                .into_iter()
                .map(|side| Chooser::new(fight, side))
                .collect(),
            unit: words::unit(fight),
            review,
        });
    }

    fn has_moves(&self) -> bool {
        self.findings.is_some() && self.fight.step_count() > 0
    }

    /// The steps with a bad grade: the person's, or anybody's unless exactly one person played.
    fn slips(&self) -> Vec<usize> {
        let human = self.fight.lone_human();
        let moves = self.findings.iter().flat_map(|findings| findings.review.moves.iter());
        let slips = moves.enumerate().filter(|(_, judged)| {
            judged.grade >= Some(Grade::Inaccuracy) && human.is_none_or(|side| side == judged.side)
        });
        slips.map(|(step, _)| step).collect()
    }

    fn select_slip(&mut self, forwards: bool) {
        let (slips, here) = (self.slips(), self.menu.selected());
        let slip = match forwards {
            true => slips.iter().find(|&&step| step > here).or(slips.first()),
            false => slips.iter().rfind(|&&step| step < here).or(slips.last()),
        };
        self.menu.select(slip.copied().unwrap_or(here));
    }

    fn watch(&self, cx: &Context) -> Transition {
        let step = self.menu.selected();
        if let Some(seek) = &self.seek {
            return seek.give(step);
        }
        match self.analysis.review() {
            Some(review) => {
                Transition::push(Viewer::over_review(self.fight.clone(), review.clone(), step, cx))
            }
            None => Transition::Stay,
        }
    }

    fn draw_progress(&self, view: &mut View, area: Rect, done: usize) {
        let (theme, total) = (view.theme, self.fight.step_count() + 1);
        let bar = Bar::new(done as f64, total as f64, theme.accent);
        let lines = [
            Line::from("Weighing every choice…".bold()),
            Line::default(),
            Line::from(bar.spans(PROGRESS_WIDTH, theme)),
            Line::from(format!("{done} of {total} positions").fg(theme.dim)),
        ];
        view.lines(area.centered_vertically(Length(4)), lines.map(Line::centered));
    }

    fn draw_findings(&self, view: &mut View, area: Rect, findings: &Findings) {
        let (theme, review, selected) = (view.theme, &findings.review, self.menu.selected());
        let mut explanation =
            text::wrap(&words::explanation(&self.fight, review), area.width.into());
        explanation.truncate(2);
        let gap = u16::from(area.height >= ROOMY);
        // A round of a skirmish takes more telling than a turn.
        let is_long = matches!(self.fight, Fight::Skirmish(_)) && findings.choosers.len() == 1;
        let detail_rows = 4 + u16::from(is_long);
        let rows = [
            Length(gap),
            Length(1 + explanation.len() as u16 + gap),
            Length((area.height / 3).max(7)),
            Length(gap),
            Fill(1),
            Length(gap),
            Length(detail_rows),
        ];
        let [_, verdict, graph, _, lower, _, detail] = Layout::vertical(rows).areas(area);
        let headline = Line::from(words::verdict(&self.fight, review).fg(theme.accent).bold());
        view.lines(verdict, [headline].into_iter().chain(explanation.into_iter().map(Line::from)));

        let caption = words::turning_point(&self.fight, review, &findings.narrations);
        let caption = caption.unwrap_or_default();
        graph::draw(view, graph, review, caption.trim_end_matches('.'), selected);

        let side_width = (lower.width / 3).clamp(28, 56);
        let [list, side] =
            Layout::horizontal([Fill(1), Length(side_width)]).spacing(1).areas(lower);
        moves::draw_list(view, list, findings, &self.menu);
        split::draw(view, side, findings);
        moves::draw_detail(view, detail, findings, selected);
    }
}

impl Screen for ReviewScreen {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = Vec::new();
        if self.has_moves() {
            controls.extend(Menu::controls());
            controls.push(Control::group([Action::Left, Action::Right], "choose").hidden());
            if !self.slips().is_empty() {
                controls.push(Control::new(Action::Next, "next slip"));
                controls.push(Control::new(Action::Previous, "previous slip").hidden());
            }
            controls.push(Control::new(Action::Restart, "retry from here"));
            controls.push(Control::new(Action::Confirm, "watch"));
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        let [inaccuracy, mistake, blunder] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]
            .map(|grade| words::points(grade.threshold()));
        let basis = self.analysis.review().map_or("", words::basis);
        format!(
            "# Skill and luck\n\
             Each step moves the win chance twice: first by the choice (play), then by the dice. \
             Both columns are in points of the chance that the graph shows, and together they add \
             up to the whole swing. A chance can be lost, handed back and lost again, so a part may \
             pass 100 points. {basis}\n\n\
             # Grades\n\
             A choice that gave away over {inaccuracy} points is an inaccuracy (?!), over \
             {mistake} a mistake (?) and over {blunder} a blunder (??). How the dice then fell \
             plays no part, and a forced move has no grade.\n\n\
             # Reasons\n\
             Under a slip stands what most tells the better move from the one played. Its figures \
             are those of the position.\n\n\
             # Accuracy\n\
             {}\n\n\
             # Retry\n\
             Play on from just before the selected move, with fresh dice. That is practice, which \
             counts in no record and revives no run.",
            words::ACCURACY
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let selected = self.menu.selected();
        match input {
            Input::Action(Action::Back) => return Transition::Back,
            _ if !self.has_moves() => {}
            Input::Action(Action::Restart) => {
                return Transition::push(PlayScreen::practice(&self.fight, selected, cx));
            }
            Input::Action(Action::Confirm) => return self.watch(cx),
            Input::Action(Action::Next) => self.select_slip(true),
            Input::Action(Action::Previous) => self.select_slip(false),
            Input::Action(Action::Left) => self.menu.select(selected.saturating_sub(1)),
            Input::Action(Action::Right) => self.menu.select(selected + 1),
            Input::Click(graph::NAME, step) => self.menu.select(step),
            _ => _ = self.menu.input(&input),
        }
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Transition {
        if self.analysis.poll() {
            self.take_findings();
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let pairing = history::pairing(&Digest::of(&self.fight));
        let is_estimate = self.analysis.review().is_some_and(|review| review.is_estimate);
        let result = narrate::result(&self.fight);
        let note = format!("{result}{}", if is_estimate { " Estimated chances." } else { "" });
        let room = usize::from(view.area.width).saturating_sub(text::width(&note) + 5).max(30);
        let area = page(view, &text::truncate(&format!("Review · {pairing}"), room), note);
        match (&self.findings, &self.analysis) {
            (Some(findings), _) => self.draw_findings(view, area, findings),
            (None, Analysis::Running { done, .. }) => self.draw_progress(view, area, *done),
            (None, Analysis::Done(_)) => {}
        }
    }
}
