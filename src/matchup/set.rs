//! The moves and the ability that a team's text gives a member.

use super::dex::quote;
use super::member::Move;
use super::names::MOVES;
use super::{Ability, Dex, Generation, Member};
use crate::model::Type;
use crate::text::did_you_mean;

/// Moves whose type or factor depends on their user or target. They count as their listed type.
const VARIABLE_MOVES: [&str; 16] = [
    "Aura Wheel",
    "Flying Press",
    "Freeze-Dry",
    "Hidden Power",
    "Ivy Cudgel",
    "Judgment",
    "Multi-Attack",
    "Natural Gift",
    "Raging Bull",
    "Revelation Dance",
    "Techno Blast",
    "Tera Blast",
    "Tera Starstorm",
    "Terrain Pulse",
    "Thousand Arrows",
    "Weather Ball",
];

/// What the figures go by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    pub generation: Generation,
    /// Whether moves and abilities count, and not types alone.
    pub by_sets: bool,
}

/// A member's moves and ability as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set {
    /// Each with its line, from 1.
    pub moves: Vec<(usize, String)>,
    pub ability: Option<String>,
    /// The type of its Hidden Power, where that is given apart from the move.
    pub hidden_power: Option<Type>,
    /// The types that the text says it has, each with its line.
    pub types: Vec<(usize, Type)>,
}

/// A move that cannot be scored, or a stated type that the member lacks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct MoveError {
    pub line: usize,
    cause: String,
}

impl Set {
    /// Whether scoring by sets would have anything to go by.
    pub fn is_given(&self) -> bool {
        !self.moves.is_empty() || self.ability.is_some()
    }
}

impl Move {
    /// Whether its real type or factor can differ from the one that is counted.
    pub fn is_variable(&self) -> bool {
        VARIABLE_MOVES.contains(&self.name.as_str())
    }
}

impl Dex {
    /// The member with its moves and its ability, if sets are scored.
    pub fn equip(&self, mut member: Member, set: &Set) -> Result<Member, MoveError> {
        self.check_types(&member, set)?;
        let Scoring { generation, by_sets } = self.scoring();
        if by_sets {
            member.ability = set.ability.as_ref().map(|name| Ability::new(name, generation));
            let moves = set.moves.iter().map(|(line, name)| {
                let found = self.read_move(name, set, member.ability.as_ref());
                found.map_err(|cause| MoveError { line: *line, cause })
            });
            member.moves = moves.collect::<Result<_, _>>()?;
        }
        Ok(member)
    }

    /// A type that the member lacks is a sign that another form was meant. Today's types always pass.
    fn check_types(&self, member: &Member, set: &Set) -> Result<(), MoveError> {
        for &(line, kind) in &set.types {
            let (name, own) = (&member.name, self.table().spell(member.kinds));
            let has_today = self.named(name).is_some_and(|(_, typing)| typing.has(kind));
            if !has_today && !own.split(' ').any(|it| Type::from_name(it) == Some(kind)) {
                let cause = format!(
                    "{name} is {own}, not {kind}; name the form that is meant, or remove the type"
                );
                return Err(MoveError { line, cause });
            }
        }
        Ok(())
    }

    fn read_move(
        &self,
        written: &str,
        set: &Set,
        ability: Option<&Ability>,
    ) -> Result<Move, String> {
        let (name, deals_damage, kind) = match (MOVES.find(written), self.own_move(written)) {
            (Some(entry), _) => match set.hidden_power.filter(|_| entry.name == "Hidden Power") {
                Some(kind) => (format!("{} {kind}", entry.name), true, Some(kind)),
                None => {
                    let then = self.scoring().generation.move_type(entry.name);
                    (entry.name.to_owned(), entry.kind.is_some(), then.unwrap_or(entry.kind))
                }
            },
            (None, Some(attack)) => {
                (attack.name.clone(), attack.power > 0, attack.kind.filter(|_| attack.power > 0))
            }
            (None, None) => {
                let (name, hint) = (quote(written), did_you_mean(written, MOVES.all()));
                let end = if hint.is_empty() { "; only" } else { " Only" };
                return Err(format!("unknown move \"{name}\"{hint}{end} English names are known"));
            }
        };
        let kind = kind.map(|kind| ability.map_or(kind, |ability| ability.converted(kind)));
        let on_chart = |kind| {
            let lacking =
                || format!("{name} has the type {kind}, which {} lacks", self.lacker(kind));
            self.table().familiar(kind).ok_or_else(lacking)
        };
        Ok(Move { kind: kind.map(on_chart).transpose()?, name, deals_damage })
    }

    fn lacker(&self, kind: Type) -> String {
        let generation = self.scoring().generation;
        if generation.lacks(kind.name()) { generation.to_string() } else { "the chart".into() }
    }
}
