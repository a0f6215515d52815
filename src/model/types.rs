use std::fmt;

/// One of the eighteen types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Type {
    Normal,
    Fire,
    Water,
    Electric,
    Grass,
    Ice,
    Fighting,
    Poison,
    Ground,
    Flying,
    Psychic,
    Bug,
    Rock,
    Ghost,
    Dragon,
    Dark,
    Steel,
    Fairy,
}

impl Type {
    /// Every type, in the order of the chart.
    #[rustfmt::skip]
    pub const ALL: [Self; 18] = [
        Self::Normal, Self::Fire, Self::Water, Self::Electric, Self::Grass, Self::Ice,
        Self::Fighting, Self::Poison, Self::Ground, Self::Flying, Self::Psychic, Self::Bug,
        Self::Rock, Self::Ghost, Self::Dragon, Self::Dark, Self::Steel, Self::Fairy,
    ];

    /// The name with a capital, such as `Fire`.
    pub const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 18] = [
            "Normal", "Fire", "Water", "Electric", "Grass", "Ice",
            "Fighting", "Poison", "Ground", "Flying", "Psychic", "Bug",
            "Rock", "Ghost", "Dragon", "Dark", "Steel", "Fairy",
        ];
        NAMES[self as usize]
    }

    /// The type of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The types of one creature: none, one or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Typing([Option<Type>; 2]);

impl Typing {
    /// No type: every attack is neutral against it.
    pub const NONE: Self = Self([None, None]);

    /// A type given twice counts once. `None` if more than two different types remain.
    pub fn new(types: impl IntoIterator<Item = Type>) -> Option<Self> {
        let mut slots = [None; 2];
        for kind in types {
            *slots.iter_mut().find(|slot| slot.is_none_or(|held| held == kind))? = Some(kind);
        }
        Some(Self(slots))
    }

    /// The types, in the order given.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Type> + Clone {
        self.0.into_iter().flatten()
    }

    /// Whether `kind` is one of the types.
    pub fn has(self, kind: Type) -> bool {
        self.0.contains(&Some(kind))
    }
}

impl From<Type> for Typing {
    fn from(kind: Type) -> Self {
        Self([Some(kind), None])
    }
}

impl fmt::Display for Typing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Type::name).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_variants() {
        for kind in Type::ALL {
            assert_eq!(kind.name(), format!("{kind:?}"));
            assert_eq!(Type::from_name(&kind.name().to_uppercase()), Some(kind));
        }
    }

    #[test]
    fn a_repeated_type_counts_once_and_three_are_refused() {
        assert_eq!(Typing::new([Type::Fire, Type::Fire]), Some(Type::Fire.into()));
        assert_eq!(Typing::new([Type::Fire, Type::Ice, Type::Bug]), None);
    }
}
