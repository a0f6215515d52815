//! The fight that the odds are about, as a short form.

use crate::ai::{Level, Strategy};
use crate::content::Catalogue;
use crate::lab::{Duels, Error, Lineup, Mode, Skirmishes};
use crate::model::limits::{MAX_ENEMIES, MAX_TEAM};
use crate::model::{PerSide, Side};
use crate::ui::widgets::wrap_around;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    ClassicDuel,
    ArenaDuel,
    Teams,
    Skirmish,
}

const KINDS: [(Kind, &str); 4] = [
    (Kind::ClassicDuel, "classic duel"),
    (Kind::ArenaDuel, "arena duel"),
    (Kind::Teams, "dealt teams"),
    (Kind::Skirmish, "skirmish"),
];

/// One row of the form.
#[derive(Clone, Copy)]
pub enum Row {
    Kind,
    Creature(Side),
    Level(Side),
    Size,
    Strategy,
    Enemies,
}

/// Each choice is a place in its list.
#[derive(Clone, Copy)]
pub struct FightForm {
    kind: usize,
    creatures: PerSide<usize>,
    levels: PerSide<usize>,
    size: usize,
    strategy: usize,
    enemies: usize,
}

impl FightForm {
    pub fn new(catalogue: &Catalogue) -> Self {
        let greedy = Level::ALL.iter().position(|&level| level == Level::Greedy).unwrap_or(0);
        let (creatures, levels) = (PerSide::new(0, 1), PerSide::new(greedy, greedy));
        Self {
            kind: 0,
            creatures,
            levels,
            size: 2,
            strategy: 0,
            enemies: catalogue.skirmish_rules().enemies - 1,
        }
    }

    pub fn rows(&self) -> &'static [Row] {
        use Side::{First, Second};
        match KINDS[self.kind].0 {
            Kind::ClassicDuel | Kind::ArenaDuel => &[
                Row::Kind,
                Row::Creature(First),
                Row::Level(First),
                Row::Creature(Second),
                Row::Level(Second),
            ],
            Kind::Teams => &[Row::Kind, Row::Size, Row::Level(First), Row::Level(Second)],
            Kind::Skirmish => &[Row::Kind, Row::Strategy, Row::Enemies],
        }
    }

    /// A row's label and its value.
    pub fn describe(&self, row: Row, catalogue: &Catalogue) -> (&'static str, String) {
        let by_side = |side, labels: [&'static str; 2]| PerSide(labels)[side];
        match row {
            Row::Kind => ("Fight", KINDS[self.kind].1.into()),
            Row::Creature(side) => {
                (by_side(side, ["First", "Second"]), self.side_name(side, catalogue))
            }
            Row::Level(side) => {
                (by_side(side, ["Player 1", "Player 2"]), self.level(side).to_string())
            }
            Row::Size => ("Team size", (self.size + 1).to_string()),
            Row::Strategy => ("Strategy", Strategy::ALL[self.strategy].to_string()),
            Row::Enemies => ("Enemies", (self.enemies + 1).to_string()),
        }
    }

    /// Goes round a row's values.
    pub fn turn(&mut self, row: Row, by: isize, catalogue: &Catalogue) {
        let (place, count) = match row {
            Row::Kind => (&mut self.kind, KINDS.len()),
            Row::Creature(side) => (&mut self.creatures[side], catalogue.creatures().len()),
            Row::Level(side) => (&mut self.levels[side], Level::ALL.len()),
            Row::Size => (&mut self.size, MAX_TEAM),
            Row::Strategy => (&mut self.strategy, Strategy::ALL.len()),
            Row::Enemies => (&mut self.enemies, MAX_ENEMIES),
        };
        *place = wrap_around(*place, by, count);
    }

    pub fn is_skirmish(&self) -> bool {
        KINDS[self.kind].0 == Kind::Skirmish
    }

    /// The places in the catalogue of the creatures of a duel.
    pub fn duellists(&self) -> Option<PerSide<usize>> {
        matches!(KINDS[self.kind].0, Kind::ClassicDuel | Kind::ArenaDuel).then_some(self.creatures)
    }

    pub fn side_name(&self, side: Side, catalogue: &Catalogue) -> String {
        match self.duellists() {
            Some(places) => catalogue.creatures()[places[side]].name.clone(),
            None if self.is_skirmish() => PerSide::new("Hero", "Enemies")[side].into(),
            None => PerSide::new("Player 1", "Player 2")[side].into(),
        }
    }

    /// Enough battles for a narrow interval, and fewer where each takes thought.
    pub fn battles(&self) -> u64 {
        match self.levels.map(|level| Level::ALL[level]).0.into_iter().max() {
            _ if self.is_skirmish() && Strategy::ALL[self.strategy] == Strategy::Planner => 2000,
            _ if self.is_skirmish() => 1_000_000,
            Some(Level::Random | Level::Greedy) => 1_000_000,
            Some(Level::Tactician) => 50_000,
            _ => 2000,
        }
    }

    pub fn experiment(&self, catalogue: &Catalogue) -> Result<Mode, Error> {
        let (all, levels) = (catalogue.creatures(), PerSide::from_fn(|side| self.level(side)));
        let pair = self.creatures.map(|place| Lineup::Named(vec![all[place].clone()]));
        let dealt = PerSide::from_fn(|_| Lineup::Dealt(self.size + 1));
        let (rules, pool, lineups) = match KINDS[self.kind].0 {
            Kind::ClassicDuel => (catalogue.classic_rules(), &[][..], pair),
            Kind::ArenaDuel => (catalogue.arena_rules(), &[][..], pair),
            Kind::Teams => (catalogue.arena_rules(), all, dealt),
            Kind::Skirmish => {
                let mut rules = catalogue.skirmish_rules().clone();
                rules.enemies = self.enemies + 1;
                return Skirmishes::new(rules, Strategy::ALL[self.strategy]).map(Mode::Skirmishes);
            }
        };
        Ok(Mode::Duels(Duels::new(rules.clone(), pool, lineups, levels)?.into()))
    }

    fn level(&self, side: Side) -> Level {
        Level::ALL[self.levels[side]]
    }
}
