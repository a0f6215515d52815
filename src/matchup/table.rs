//! A type chart whose types are not known in advance.

use super::rule::Rule;
use crate::model::{Chart, Factor, Type, Typing};
use crate::text::fold_case;

/// One type of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(usize);

/// The types of one member on a [`Table`]: none, one or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds([Option<Kind>; 2]);

impl Kinds {
    /// A type given twice counts once.
    pub(super) fn new(first: Option<Kind>, second: Option<Kind>) -> Self {
        Self([first, second.filter(|_| second != first)])
    }

    /// The types, in the order given.
    pub fn iter(self) -> impl Iterator<Item = Kind> {
        self.0.into_iter().flatten()
    }

    /// Whether both hold the same types, in either order.
    pub(super) fn is_like(self, other: Self) -> bool {
        let [first, second] = other.0;
        self == other || self.0 == [second, first]
    }
}

impl From<Kind> for Kinds {
    fn from(kind: Kind) -> Self {
        Self([Some(kind), None])
    }
}

/// A type chart with any types: the game's eighteen, or those of a user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    names: Vec<String>,
    /// The names as they are compared.
    keys: Vec<String>,
    /// A row for each attacker.
    cells: Vec<Vec<Factor>>,
    /// Where each of the game's types is, if the table has it.
    familiar: [Option<Kind>; Type::ALL.len()],
}

impl Table {
    pub(super) fn new(names: Vec<String>, cells: Vec<Vec<Factor>>) -> Self {
        let place = |kind| names.iter().position(|name| Type::from_name(name) == Some(kind));
        let keys = names.iter().map(|name| fold_case(name)).collect();
        Self { familiar: Type::ALL.map(|kind| place(kind).map(Kind)), names, keys, cells }
    }

    /// Every type, in the order of the chart.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.names.len()).map(Kind)
    }

    /// The name of a type.
    pub fn name(&self, kind: Kind) -> &str {
        &self.names[kind.0]
    }

    /// The names of a member's types, with a space between them.
    pub fn spell(&self, kinds: Kinds) -> String {
        kinds.iter().map(|kind| self.name(kind)).collect::<Vec<_>>().join(" ")
    }

    /// The type of that name, in any letter case.
    pub(super) fn find(&self, name: &str) -> Option<Kind> {
        let wanted = fold_case(name);
        self.keys.iter().position(|key| *key == wanted).map(Kind)
    }

    /// One of the game's types, if the table has it.
    pub(super) fn familiar(&self, kind: Type) -> Option<Kind> {
        self.familiar[kind as usize]
    }

    /// A creature's types on this table, or the first of them that the table lacks.
    pub(super) fn adopt(&self, typing: Typing) -> Result<Kinds, Type> {
        let mut kinds = typing.iter().map(|kind| self.familiar(kind).ok_or(kind));
        Ok(Kinds::new(kinds.next().transpose()?, kinds.next().transpose()?))
    }
}

impl From<&Chart> for Table {
    fn from(chart: &Chart) -> Self {
        let row = |attacker| Type::ALL.map(|defender| chart.cell(attacker, defender)).into();
        Self::new(Type::ALL.map(|kind| kind.name().to_owned()).into(), Type::ALL.map(row).into())
    }
}

impl Rule for Table {
    type Kind = Kind;
    type Kinds = Kinds;

    fn each(kinds: Kinds) -> impl Iterator<Item = Kind> {
        kinds.iter()
    }

    fn single(&self, attacker: Kind, defender: Kind) -> Factor {
        self.cells[attacker.0][defender.0]
    }
}
