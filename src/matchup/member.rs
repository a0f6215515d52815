//! A member of a team, and what it does to another.

use std::cmp::Reverse;

use super::abilities::{self, Ability, Effect};
use super::rule::Rule;
use super::{Kind, Kinds, Multiplier, Table};

/// One member of a team. It has moves and an ability only when it is scored by its set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its name as the game spells it. A member given by its types is named after them.
    pub name: String,
    /// Its types.
    pub kinds: Kinds,
    /// With none, it attacks with its own types.
    pub moves: Vec<Move>,
    pub ability: Option<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub name: String,
    pub deals_damage: bool,
    /// The type of its damage. Typeless damage is neutral.
    pub kind: Option<Kind>,
}

/// One member attacking another: a cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The attacker's best type, if it has any.
    pub kind: Option<Kind>,
    /// The move of that type, if the attacker has moves.
    pub move_name: Option<String>,
    /// What the blow is multiplied by.
    pub factor: Multiplier,
    /// The product behind it, as in `Water on Ground 2 x Rock 2 = 4`.
    pub working: String,
    /// The product for the attacker's next best type, if it has several.
    pub other_working: Option<String>,
}

/// A way to deal damage: a type, and the move that has it.
type Attack<'a> = (Option<Kind>, Option<&'a str>);

impl Member {
    pub(super) fn new(name: impl Into<String>, kinds: Kinds) -> Self {
        Self { name: name.into(), kinds, moves: Vec::new(), ability: None }
    }

    /// Whether it has moves, and none of them deals damage.
    pub fn is_harmless(&self) -> bool {
        self.attacks().next().is_none()
    }

    /// The factor of its best attack on `defender`.
    pub(super) fn deals(&self, table: &Table, defender: &Self) -> Multiplier {
        let factors = self.attacks().map(|(kind, _)| defender.takes(table, kind, self.effects()));
        factors.max().unwrap_or(Multiplier::IMMUNE)
    }

    /// Whether it is super effective against a type.
    pub(super) fn covers(&self, table: &Table, kind: Kind) -> bool {
        self.deals(table, &Self::new("", kind.into())) > Multiplier::NEUTRAL
    }

    /// The factor on it of a type, from an attacker whose ability has these `effects`.
    pub(super) fn takes(
        &self,
        table: &Table,
        kind: Option<Kind>,
        effects: &[Effect],
    ) -> Multiplier {
        let factor = |kind| abilities::factor(table, (kind, effects), (self.kinds, self.effects()));
        kind.map_or(Multiplier::NEUTRAL, factor)
    }

    /// Its best attack on `defender`, explained. A tie goes to the first.
    pub(super) fn blow(&self, table: &Table, defender: &Self) -> Blow {
        let mut attacks: Vec<_> = self.attacks().collect();
        attacks.sort_by_key(|&(kind, _)| Reverse(defender.takes(table, kind, self.effects())));
        let (kind, move_name) = attacks.first().copied().unwrap_or_default();
        let working = |&attack: &Attack| self.working(table, attack, defender);
        Blow {
            kind,
            move_name: move_name.map(str::to_owned),
            factor: self.deals(table, defender),
            working: attacks.first().map_or_else(|| "no damaging move = 0".into(), working),
            other_working: attacks.iter().find(|other| other.0 != kind).map(working),
        }
    }

    fn attacks(&self) -> impl Iterator<Item = Attack<'_>> {
        let damaging = self.moves.iter().filter(|it| it.deals_damage);
        let typeless = self.kinds.iter().next().is_none().then_some(None);
        let own = self.kinds.iter().map(Some).chain(typeless).filter(|_| self.moves.is_empty());
        damaging.map(|it| (it.kind, Some(it.name.as_str()))).chain(own.map(|kind| (kind, None)))
    }

    fn effects(&self) -> &'static [Effect] {
        self.ability.as_ref().map_or(&[], |ability| ability.effects)
    }

    fn working(&self, table: &Table, (attack, name): Attack, defender: &Self) -> String {
        let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
        let Some(attack) = attack else { return format!("{name}typeless = 1") };
        let cell = |kind| format!("{} {}", table.name(kind), table.single(attack, kind));
        let cells = match defender.kinds.iter().collect::<Vec<_>>().as_slice() {
            [] => "typeless".to_owned(),
            &[only] => table.name(only).to_owned(),
            both => both.iter().copied().map(cell).collect::<Vec<_>>().join(" x "),
        };
        let by_types = table.against(attack, defender.kinds);
        let working = format!("{name}{} on {cells} = {by_types}", table.name(attack));

        let with = |own, theirs| abilities::factor(table, (attack, own), (defender.kinds, theirs));
        let factor = with(self.effects(), defender.effects());
        let without =
            [(self, with(&[], defender.effects())), (defender, with(self.effects(), &[]))];
        let telling = without.iter().filter(|(_, without)| *without != factor);
        let names: Vec<_> =
            telling.filter_map(|(it, _)| Some(&*it.ability.as_ref()?.name)).collect();
        match names.join(" and ") {
            names if names.is_empty() => working,
            names => format!("{working}, {factor} with {names}"),
        }
    }
}
