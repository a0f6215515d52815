//! What each attack would do, as a table.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::battle::duel::{Action, Battle, Forecast};
use crate::game::on_turn_of;
use crate::model::{Attack, Factor, Side, Type};
use crate::narrate;
use crate::ui::widgets::{Bar, Column, Table};
use crate::ui::{Theme, text};

const LONGEST_DETAILED_NAME: usize = 36;
/// A narrower table has only the figures.
const FULL_WIDTH: usize = 70;
/// From this width each row also shows its damage as a bar. Effects need [`EFFECTS_WIDTH`] more.
const WIDTH_FOR_BAR: usize = 88;
const EFFECTS_WIDTH: usize = 24;
const BAR_WIDTH: u16 = 20;

/// The words of one cell, and their colour.
type Cell<'a> = fn(&Row<'a>, &Theme) -> (String, Color);

/// The attacks of one side's creature, against the creature that it faces.
pub struct Attacks<'a> {
    rows: Vec<Row<'a>>,
    has_types: bool,
    theme: &'a Theme,
}

struct Row<'a> {
    attack: &'a Attack,
    /// What it does beyond damage in this fight.
    effects: String,
    forecast: Forecast,
    /// The target's health and shield.
    needed: u32,
    /// Whether it can be used on its side's next turn.
    is_usable: bool,
    /// Why it cannot be used.
    obstacle: Option<String>,
    is_dim: bool,
}

impl<'a> Attacks<'a> {
    pub fn new(battle: &Battle<'a>, side: Side, is_live: bool, theme: &'a Theme) -> Self {
        // The waiting side regains energy before its turn, and may then afford what it cannot now.
        let battle = &on_turn_of(battle, side);

        let row = |(number, attack)| {
            let forecast = battle.forecast(side, number)?;
            let short = Some(forecast.shortfall).filter(|&short| short > 0);
            let obstacle = narrate::duel::bar(battle, Action::Attack(number))
                .or(short.map(|short| format!("{short} energy short")));
            let is_usable = obstacle.is_none();
            let obstacle = obstacle.filter(|_| is_live);
            let needed = battle.fighter(!side).vitals.total();

            let is_dim = !is_live || obstacle.is_some();
            let effects = narrate::effects(&battle.in_play().attack(attack));
            Some(Row { attack, effects, forecast, needed, is_usable, obstacle, is_dim })
        };
        let rows = (0..).zip(&battle.creature(side).attacks).filter_map(row).collect();
        Self { rows, has_types: battle.setup().rules().in_play().types, theme }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The headings, and a row for each attack, with as much as `room` allows.
    pub fn lines(&self, heading: &str, room: usize, faint: Color) -> Vec<Line<'static>> {
        let names = self.words(heading, |row, theme| (row.attack.name.clone(), theme.text));
        let (columns, remarks) = if room < FULL_WIDTH {
            (self.brief_columns(), None)
        } else {
            (
                self.columns(room),
                Some(Column::words("", self.rows.iter().map(|row| row.remark(self.theme)))),
            )
        };
        let mut table = Table { names, columns, remarks };
        if room >= if self.has_types { WIDTH_FOR_BAR + EFFECTS_WIDTH } else { WIDTH_FOR_BAR } {
            table.columns.push(
                self.words("of the health left", |row, theme| (row.damage_bar(theme), theme.bad)),
            );
        }
        table.lines(room, faint)
    }

    /// As [`lines`](Self::lines), with what a row has no room for on rows under it.
    pub fn lines_in_full(&self, heading: &str, room: usize) -> Vec<Line<'static>> {
        let mut rows = self.lines(heading, room, self.theme.dim).into_iter();
        let mut lines = Vec::from_iter(rows.next());
        for (row, mut line) in self.rows.iter().zip(rows) {
            let is_cut = line.width() > room;
            if is_cut {
                line.spans.truncate(line.spans.len() - Table::SPANS_OF_REMARK);
            }
            lines.push(line);
            let obstacle = row.obstacle.clone().filter(|_| is_cut);
            let effects = Some(row.effects.clone())
                .filter(|it| !it.is_empty() && (is_cut || row.obstacle.is_some()));
            for (words, ink) in [(obstacle, self.theme.warning), (effects, self.theme.key)] {
                let wrapped = words.iter().flat_map(|it| text::wrap(it, room.saturating_sub(2)));
                lines.extend(wrapped.map(|words| format!("  {words}").fg(ink).into()));
            }
        }
        lines
    }

    fn brief_columns(&self) -> Vec<Column> {
        vec![
            self.figures("damage", Row::damage),
            self.figures("acc", Row::accuracy),
            self.figures("EN", Row::energy),
            self.figures("KO", |row, theme| {
                let (chance, colour) = row.knockout(theme);
                (chance.replace(" crit", "*"), colour)
            }),
        ]
    }

    fn columns(&self, room: usize) -> Vec<Column> {
        if !self.has_types {
            return vec![
                self.figures("power", |row, theme| (row.attack.power.to_string(), theme.text)),
                self.figures("damage", Row::damage),
                self.figures("accuracy", Row::accuracy),
                self.figures("energy", Row::energy),
                self.figures("knockout", Row::knockout),
            ];
        }
        let mut columns = vec![self.words("type", Row::kind), self.figures("damage", Row::damage)];
        if self.rows.iter().any(|row| !row.factor(self.theme).0.is_empty()) {
            columns.push(self.words("", Row::factor));
        }
        columns.extend([
            self.figures(if room < WIDTH_FOR_BAR { "acc" } else { "accuracy" }, Row::accuracy),
            self.figures("energy", Row::energy),
            self.figures("KO", Row::knockout),
        ]);
        columns
    }

    fn words(&self, heading: &str, cell: Cell<'a>) -> Column {
        Column::words(heading, self.cells(cell))
    }

    fn figures(&self, heading: &str, cell: Cell<'a>) -> Column {
        Column::figures(heading, self.cells(cell))
    }

    fn cells(&self, cell: Cell<'a>) -> impl Iterator<Item = Span<'static>> {
        self.rows.iter().map(move |row| {
            let (words, colour) = cell(row, self.theme);
            words.fg(if row.is_dim { self.theme.dim } else { colour })
        })
    }

    /// All about one attack that a narrow table may leave out.
    pub fn detail(&self, number: u8, with_type: bool) -> Option<Line<'static>> {
        let (row, theme) = (self.rows.get(usize::from(number))?, self.theme);
        let typed = [row.kind(theme), row.factor(theme)]
            .into_iter()
            .filter(|_| self.has_types && with_type);
        let parts = typed.map(|(words, colour)| words.fg(colour)).chain([row.remark(theme)]);
        let is_starred = with_type && row.is_usable && row.forecast.needs_critical;
        let parts = parts.chain(is_starred.then(|| "*KO needs a critical hit".fg(theme.dim)));
        let parts = parts.filter(|part| part.width() > 0).flat_map(|part| [" ".into(), part]);
        Some(
            [format!("    {}", text::truncate(&row.attack.name, LONGEST_DETAILED_NAME)).bold()]
                .into_iter()
                .chain(parts)
                .collect(),
        )
    }
}

/// A type's factor, in the colour of good news or bad for the attacker.
pub fn factor(factor: Factor, theme: &Theme) -> (String, Color) {
    match factor {
        Factor::NEUTRAL => (String::new(), theme.dim),
        _ => (format!("×{factor}"), if factor > Factor::NEUTRAL { theme.good } else { theme.bad }),
    }
}

impl Row<'_> {
    fn kind(&self, theme: &Theme) -> (String, Color) {
        let named = |kind: Type| (kind.name().to_owned(), theme.type_ink(kind));
        self.attack.kind.map_or((String::new(), theme.dim), named)
    }

    fn damage(&self, theme: &Theme) -> (String, Color) {
        let damage = Some(self.forecast.damage).filter(|_| !self.attack.is_effect_only());
        (damage.map_or("–".to_owned(), |damage| damage.to_string()), theme.text)
    }

    fn accuracy(&self, theme: &Theme) -> (String, Color) {
        (format!("{}%", self.forecast.accuracy), theme.text)
    }

    fn energy(&self, theme: &Theme) -> (String, Color) {
        (self.forecast.cost.to_string(), theme.energy)
    }

    /// The least and the most damage, against what it takes to knock the target out.
    fn damage_bar(&self, theme: &Theme) -> String {
        let [low, high] = [self.forecast.damage.low(), self.forecast.damage.high()]
            .map(|end| end.min(self.needed));
        Line::from(
            Bar::new(high, self.needed, theme.bad)
                .shade(high - low, theme.bad)
                .pips(BAR_WIDTH, theme),
        )
        .to_string()
    }

    /// Only immunity matters to an attack that deals no damage.
    fn factor(&self, theme: &Theme) -> (String, Color) {
        let is_foiled = self.attack.is_hostile() && self.forecast.factor == Factor::IMMUNE;
        let matters = is_foiled || !self.attack.is_effect_only();
        factor(if matters { self.forecast.factor } else { Factor::NEUTRAL }, theme)
    }

    fn knockout(&self, theme: &Theme) -> (String, Color) {
        match self.forecast.knockout {
            chance if chance > 0.0 && self.needed > 0 && self.is_usable => {
                (narrate::duel::knockout_chance(&self.forecast), theme.accent)
            }
            _ => ("–".to_owned(), theme.dim),
        }
    }

    fn remark(&self, theme: &Theme) -> Span<'static> {
        match &self.obstacle {
            Some(obstacle) => obstacle.clone().fg(theme.warning),
            None => self.effects.clone().fg(if self.is_dim { theme.dim } else { theme.key }),
        }
    }
}
