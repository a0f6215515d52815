use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};

use super::Picker;
use super::plan::Plan;
use super::preview::Preview;
use super::saved::SavedTeams;
use super::supply::Supply;
use crate::ai::Level;
use crate::game::{Contest, Player};
use crate::model::limits::MAX_TEAM;
use crate::model::{PerSide, Side};
use crate::ui::widgets::{Scenery, page, wrap_around};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const FORM_WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 14;
const MOST_QUESTIONS: u16 = 5;
const ANSWERS: &str = "answers";
/// A click on an answer arrives as the question's number times this, plus the answer's number.
const MOST_ANSWERS: usize = 10;

type Answers = [(&'static str, &'static str)];

const COMPANIES: &Answers = &[
    ("Against the computer", "You take the left side, and the computer the right."),
    ("Two players", "Two people take turns at this keyboard."),
    ("Watch", "Two computers fight while you watch."),
];
const RULES: &Answers = &[
    ("Classic", "Power, accuracy and energy alone."),
    ("Arena", "Also types, shields, criticals, guarding and effects."),
];
const SOURCES: &Answers = &[
    ("Quick", "The computer builds two sensible teams."),
    ("Draft", "The sides pick creatures in turn."),
    ("Random", "Both teams are dealt at random, evenly matched if you play."),
    ("Build", "Take a ready team, or build, paste and save your own."),
];

/// The creatures in the picture.
const POSTER: [[&str; 3]; 2] =
    [["Zaplynx", "Mosshorn", "Kilnback"], ["Brinejaw", "Hoarwing", "Anvilox"]];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Company,
    Level(Side),
    Rules,
    Size,
    Source,
}

/// A few questions, each with a usual answer, so that one key gets past them all.
pub struct Modes {
    plan: Plan,
    /// Who plays each side when no person does.
    stand_ins: PerSide<Player<Level>>,
    source: usize,
    row: usize,
    /// Whether `arena duel` was given a seed: see [`Contest::keeps_drawn_foe`].
    pub is_seeded: bool,
}

impl Modes {
    pub fn new(plan: Plan, cx: &Context) -> Self {
        let usual = Player::Computer(cx.settings.level);
        let stand_ins = plan.players.map(|player| if player.is_human() { usual } else { player });
        Self { plan, stand_ins, source: 0, row: 0, is_seeded: false }
    }

    fn questions(&self) -> Vec<Question> {
        let computers =
            Side::BOTH.into_iter().filter(|&side| self.plan.players[side].computer().is_some());
        let last: &[_] = if self.plan.is_duel() {
            &[Question::Rules]
        } else {
            &[Question::Size, Question::Source]
        };
        [Question::Company]
            .into_iter()
            .chain(computers.map(Question::Level))
            .chain(last.to_vec())
            .collect()
    }

    fn label(&self, question: Question) -> String {
        match question {
            Question::Company => "Mode".into(),
            Question::Level(side) => self.plan.name(side),
            Question::Rules => "Rules".into(),
            Question::Size => "Team size".into(),
            Question::Source => "Teams".into(),
        }
    }

    /// Each answer with its description, and which of them is chosen.
    fn answers(&self, question: Question) -> (Vec<(String, &'static str)>, usize) {
        let listed = |all: &Answers| all.iter().map(|&(name, what)| (name.into(), what)).collect();
        match question {
            Question::Company => (listed(COMPANIES), [2, 0, 1][self.plan.humans()]),
            Question::Level(side) => (
                Level::ALL
                    .iter()
                    .map(|level| (capitalised(level.name()), level.description()))
                    .collect(),
                Level::ALL.iter().position(|&level| level == self.plan.level(side)).unwrap_or(0),
            ),
            Question::Rules => {
                (listed(RULES), usize::from(self.plan.contest == Contest::ArenaDuel))
            }
            Question::Size => {
                let what = "Creatures a side. One fights while the others rest.";
                (
                    (1..=MAX_TEAM).map(|size| (size.to_string(), what)).collect(),
                    self.plan.size() - 1,
                )
            }
            Question::Source => (listed(SOURCES), self.source),
        }
    }

    fn answer(&mut self, question: Question, choice: usize) {
        match question {
            Question::Company => {
                let [first, second] = self.stand_ins.0;
                let human = Player::Human;
                self.plan.players =
                    PerSide([[human, second], [human, human], [first, second]][choice]);
            }
            Question::Level(side) => {
                self.stand_ins[side] = Player::Computer(Level::ALL[choice]);
                self.plan.players[side] = self.stand_ins[side];
            }
            Question::Rules => {
                self.plan.contest = [Contest::ClassicDuel, Contest::ArenaDuel][choice]
            }
            Question::Size => self.plan.contest = Contest::Teams { size: choice + 1 },
            Question::Source => self.source = choice,
        }
    }

    fn go_on(&self, cx: &mut Context) -> Transition {
        match (self.plan.is_duel(), self.source) {
            (false, 0) => {
                let levels = PerSide::from_fn(|side| Some(self.plan.level(side)));
                self.preview(Supply::built(self.plan.size(), levels), cx)
            }
            (false, 2) => self.preview(Supply::dealt(self.plan.size()), cx),
            (false, 3) => SavedTeams::open(self.plan, cx),
            _ => Transition::push(Picker::new(self.plan, None, self.is_seeded, cx)),
        }
    }

    fn preview(&self, supply: Supply, cx: &mut Context) -> Transition {
        Preview::supplied(self.plan, supply, Default::default(), Reply::default(), cx)
    }

    fn draw_question(&self, view: &mut View, area: Rect, row: usize, question: Question) {
        let (theme, (answers, chosen)) = (view.theme, self.answers(question));
        let label = match row == self.row {
            true => format!("▶ {}", self.label(question)).fg(theme.accent).bold(),
            false => format!("  {}", self.label(question)).into(),
        };
        view.line(area, label);
        let mut x = area.x + LABEL_WIDTH;
        for (choice, (name, _)) in answers.iter().enumerate() {
            let place = Rect::new(x, area.y, text::width(name) as u16 + 4, 1);
            if choice == chosen {
                let ink = if row == self.row { theme.accent } else { theme.text };
                view.fill(place, theme.selected().patch(Style::new().fg(ink)));
                view.line(place, format!(" ● {name}"));
            } else {
                view.line(place, format!(" ○ {name}").fg(theme.dim));
            }
            view.clickable(place, Input::Click(ANSWERS, row * MOST_ANSWERS + choice));
            x = place.right() + 1;
        }
        let below =
            Rect::new(area.x + LABEL_WIDTH + 1, area.y + 1, area.width - LABEL_WIDTH - 1, 1);
        view.line(below, answers[chosen].1.fg(theme.dim));
    }

    fn draw_poster(&self, view: &mut View, area: Rect) {
        let catalogue = &view.cx.catalogue;
        let [first, second] = POSTER.map(|names| {
            let found = names.into_iter().filter_map(|name| catalogue.creature(name).ok());
            found.take(self.plan.size()).collect::<Vec<_>>()
        });
        Scenery::rivals(view, area, [&first, &second]);
    }
}

impl Screen for Modes {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let mut controls = vec![
            Control::group([Action::Up, Action::Down], "choose"),
            Control::group([Action::Left, Action::Right], "change"),
            Control::new(Action::Confirm, "go on"),
        ];
        if !self.plan.is_duel() {
            controls.push(Control::digits(MAX_TEAM, "team size").hidden());
            controls.push(Control::new(Action::Deal, "deal teams"));
        }
        controls.push(Control::new(Action::Back, "back"));
        controls
    }

    fn rules(&self, _: &Context) -> String {
        let levels =
            Level::ALL.iter().map(|it| format!("{}: {}", capitalised(it.name()), it.description()));
        format!(
            "# Classic rules\n\
             Two creatures attack in turn until one falls. Attacks cost energy, which returns \
             while the other side moves.\n\n\
             # Arena rules\n\
             Types multiply damage, shields absorb it, and attacks can carry effects. A turn is an \
             attack, a guard or a switch. Team battles always use these rules.\n\n\
             # The computer's levels\n{}",
            levels.collect::<Vec<_>>().join("\n")
        )
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let questions = self.questions();
        let (rows, question) = (questions.len(), questions[self.row]);
        let (answers, chosen) = self.answers(question);
        match input {
            Input::Action(Action::Up) => self.row = wrap_around(self.row, -1, rows),
            Input::Action(Action::Down) => self.row = wrap_around(self.row, 1, rows),
            Input::Action(Action::Left) => {
                self.answer(question, wrap_around(chosen, -1, answers.len()));
            }
            Input::Action(Action::Right) => {
                self.answer(question, wrap_around(chosen, 1, answers.len()))
            }
            // A second click can arrive before the frame that shows the first one's questions.
            Input::Click(ANSWERS, click) => {
                let (row, choice) = (click / MOST_ANSWERS, click % MOST_ANSWERS);
                if let Some(&asked) =
                    questions.get(row).filter(|&&it| choice < self.answers(it).0.len())
                {
                    self.row = row;
                    self.answer(asked, choice);
                }
            }
            Input::Pick(digit) => self.answer(Question::Size, digit),
            Input::Action(Action::Confirm) => return self.go_on(cx),
            Input::Action(Action::Deal) => {
                return self.preview(Supply::dealt(self.plan.size()), cx);
            }
            Input::Action(Action::Back) => return Transition::Back,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let room = page(view, self.plan.title(), "Choose how to play");
        let [picture, form] = Scenery::banner(view, room, self.plan.size());
        self.draw_poster(view, picture);
        let questions = self.questions();
        let count = questions.len() as u16;
        let pitch = if form.height >= 3 * count { 3 } else { 2 };
        // The first question stays put while others come and go.
        let height = form.height.min(3 * MOST_QUESTIONS) - 1;
        let form = form.centered(Constraint::Length(FORM_WIDTH), Constraint::Length(height));
        for (row, (area, question)) in form.rows().step_by(pitch).zip(questions).enumerate() {
            self.draw_question(view, area, row, question);
        }
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
