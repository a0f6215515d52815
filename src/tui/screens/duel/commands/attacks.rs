//! What each attack would do, as a table.

use arena::battle::duel::{Battle, Forecast, Stun};
use arena::model::{Attack, Factor, Side};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::table::{Column, Table};
use crate::narrate::{self, percent};
use crate::tui::Theme;

/// The attacks of one side's creature, against the creature that it faces.
pub struct Attacks<'a> {
    rows: Vec<Row<'a>>,
    has_types: bool,
    theme: &'a Theme,
}

struct Row<'a> {
    attack: &'a Attack,
    forecast: Forecast,
    /// Why it cannot be used.
    obstacle: Option<String>,
    is_dim: bool,
}

impl<'a> Attacks<'a> {
    pub fn new(battle: &Battle<'a>, side: Side, is_live: bool, theme: &'a Theme) -> Self {
        let row = |(number, attack)| {
            let forecast = battle.forecast(side, number)?;
            let obstacle = match forecast.shortfall {
                _ if battle.fighter(side).stun == Stun::Stunned => Some("stunned".to_owned()),
                0 => None,
                short => Some(format!("needs {short} more energy")),
            };
            let obstacle = obstacle.filter(|_| is_live);
            Some(Row { attack, forecast, is_dim: !is_live || obstacle.is_some(), obstacle })
        };
        let rows = (0..).zip(&battle.creature(side).attacks).filter_map(row).collect();
        Self { rows, has_types: battle.field().rules().arena.is_some(), theme }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// A brief table has only the figures.
    pub fn table(&self, heading: &str, is_brief: bool) -> Table {
        let theme = self.theme;
        let cells = |cell: fn(&Row, &Theme) -> (String, Color)| {
            self.rows.iter().map(move |row| {
                let (words, colour) = cell(row, theme);
                words.fg(if row.is_dim { theme.dim } else { colour })
            })
        };
        let has_factors = self.rows.iter().any(|row| !row.factor(theme).0.is_empty());
        let columns = [
            (!is_brief && self.has_types)
                .then(|| Column::words("type", cells(|row, theme| row.kind(theme)))),
            (!is_brief && !self.has_types).then(|| {
                Column::figures(
                    "power",
                    cells(|row, theme| (row.attack.power.to_string(), theme.text)),
                )
            }),
            Some(Column::figures("damage", cells(|row, theme| (row.damage(), theme.text)))),
            (!is_brief && has_factors)
                .then(|| Column::words("", cells(|row, theme| row.factor(theme)))),
            Some(Column::figures(
                "hit",
                cells(|row, theme| (format!("{}%", row.forecast.accuracy), theme.text)),
            )),
            Some(Column::figures(
                if is_brief {
                    "EN"
                } else if self.has_types {
                    "cost"
                } else {
                    "energy"
                },
                cells(|row, theme| (row.forecast.cost.to_string(), theme.energy)),
            )),
            Some(Column::figures(
                if is_brief || self.has_types { "KO" } else { "knockout" },
                cells(|row, theme| (row.knockout(), theme.accent)),
            )),
        ];
        Table {
            names: Column::words(
                heading,
                cells(|row, theme| (row.attack.name.clone(), theme.text)),
            ),
            columns: columns.into_iter().flatten().collect(),
            remarks: (!is_brief)
                .then(|| Column::words("", self.rows.iter().map(|row| row.remark(theme)))),
        }
    }

    /// All about one attack that a narrow table may leave out.
    pub fn detail(&self, number: u8) -> Option<Line<'static>> {
        let (row, theme) = (self.rows.get(usize::from(number))?, self.theme);
        let typed = [row.kind(theme), row.factor(theme)].into_iter().filter(|_| self.has_types);
        let parts = typed.map(|(words, colour)| words.fg(colour)).chain([row.remark(theme)]);
        let parts = parts.filter(|part| part.width() > 0).flat_map(|part| [" ".into(), part]);
        Some([format!("  {}", row.attack.name).bold()].into_iter().chain(parts).collect())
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
        let named = |kind: arena::model::Type| (kind.name().to_owned(), theme.type_ink(kind));
        self.attack.kind.map_or((String::new(), theme.dim), named)
    }

    fn damage(&self) -> String {
        if self.attack.is_effect_only() {
            "–".to_owned()
        } else {
            self.forecast.damage.to_string()
        }
    }

    /// Only immunity matters to an attack that deals no damage.
    fn factor(&self, theme: &Theme) -> (String, Color) {
        let is_foiled = self.attack.is_hostile() && self.forecast.factor == Factor::IMMUNE;
        let matters = is_foiled || !self.attack.is_effect_only();
        factor(if matters { self.forecast.factor } else { Factor::NEUTRAL }, theme)
    }

    fn knockout(&self) -> String {
        if self.forecast.knockout > 0.0 {
            percent(self.forecast.knockout)
        } else {
            "–".to_owned()
        }
    }

    fn remark(&self, theme: &Theme) -> Span<'static> {
        match &self.obstacle {
            Some(obstacle) => obstacle.clone().fg(theme.warning),
            None => {
                narrate::effects(self.attack).fg(if self.is_dim { theme.dim } else { theme.key })
            }
        }
    }
}
