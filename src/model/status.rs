use std::fmt;

use super::limits::{MAX_STATUS_TURNS, OutOfRange, check};
use super::{Mechanic, Type, words};

/// Mechanics that last for a while: on a creature, on a side as a trap or a barrier, or on the field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// What effects and conditions call it.
    pub id: StatusId,
    /// The noun that is shown.
    pub name: String,
    /// What it lies on.
    pub scope: Scope,
    /// How it is drawn.
    pub look: Look,
    /// How many of its holder's turns it lasts; on the field, how many turns of either side.
    /// With `None` it lasts until something ends it.
    pub turns: Option<u8>,
    /// Whether it is wanted, so that a general cure or resistance leaves it alone.
    pub helpful: bool,
    /// Whether a creature loses it by leaving. Otherwise it waits on the bench.
    pub ends_on_switch: bool,
    /// The types of the creatures that cannot gain it, or that it passes by.
    pub immune: Vec<Type>,
    /// What it does to each creature that is under it.
    pub mechanics: Vec<Mechanic>,
    /// What it announces to the other side, as the words after its holder's name.
    pub intent: Option<String>,
}

words! {
    /// What a status lies on.
    #[derive(Default)]
    Scope {
        /// One creature.
        #[default]
        Creature = "creature",
        /// Whichever creature of one side is fighting.
        Side = "side",
        /// Both creatures that are fighting. A new one replaces the old.
        Field = "field",
    }
}

words! {
    /// How a status is drawn.
    #[expect(missing_docs, reason = "each name is the picture")]
    Look {
        Flames = "flames",
        Bubbles = "bubbles",
        Frost = "frost",
        Stars = "stars",
        Vines = "vines",
        Swirl = "swirl",
        Shadow = "shadow",
        Glow = "glow",
        Spikes = "spikes",
        Web = "web",
        Wall = "wall",
        Spring = "spring",
        Rain = "rain",
        Sun = "sun",
        Sand = "sand",
        Snow = "snow",
    }
}

/// A status's stable name: up to 16 of `a`–`z`, `0`–`9` and `-`. It is held inline, so that an
/// effect stays `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StatusId([u8; Self::LONGEST]);

impl StatusId {
    /// The most characters in one.
    pub const LONGEST: usize = 16;
    /// What [`EffectKind::Stun`](super::EffectKind::Stun) inflicts.
    pub const STUN: Self = Self::new("stun").unwrap();
    /// What follows a stun.
    pub const STUN_PROOF: Self = Self::new("stun-proof").unwrap();

    /// The id so spelt in any letter case, if it can be one.
    pub const fn new(text: &str) -> Option<Self> {
        let (text, mut id, mut at) = (text.as_bytes(), [0; Self::LONGEST], 0);
        if text.is_empty() || text.len() > Self::LONGEST {
            return None;
        }
        while at < text.len() {
            if !text[at].is_ascii_alphanumeric() && text[at] != b'-' {
                return None;
            }
            id[at] = text[at].to_ascii_lowercase();
            at += 1;
        }
        Some(Self(id))
    }

    /// Its spelling.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// Whether all arena rules have it, as those of the first release did.
    pub(crate) fn is_standard(self) -> bool {
        self == Self::STUN || self == Self::STUN_PROOF
    }
}

impl fmt::Debug for StatusId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Status {
    /// A harmful status that is shown by its id, lasts until it is ended, and spares no type.
    pub fn new(id: StatusId, scope: Scope, look: Look, mechanics: Vec<Mechanic>) -> Self {
        let (turns, helpful, ends_on_switch, immune, intent) = Default::default();
        let name = id.as_str().to_owned();
        Self { id, name, scope, look, turns, helpful, ends_on_switch, immune, mechanics, intent }
    }

    pub(super) fn check(&self) -> Result<(), OutOfRange> {
        check("a status's turns", self.turns.unwrap_or(1).into(), 1..=MAX_STATUS_TURNS.into())?;
        Mechanic::check_all(&self.mechanics)
    }
}
