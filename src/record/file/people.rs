//! What a file of any kind of fight says of its sides: their names, and that one gave up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Fault;
use crate::content::Place;
use crate::content::file::MAX_NAME;
use crate::game::{Fight, Forfeit, ForfeitCause};
use crate::model::{PerSide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) enum SideFile {
    A,
    B,
}

/// Empty for a side with no name of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct NameFile(#[schemars(length(max = MAX_NAME))] String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct ForfeitFile {
    side: SideFile,
    #[schemars(length(max = MAX_NAME))]
    cause: String,
}

impl SideFile {
    pub fn of(side: Side) -> Self {
        if side == Side::First { Self::A } else { Self::B }
    }

    pub fn side(self) -> Side {
        if self == Self::A { Side::First } else { Side::Second }
    }
}

impl NameFile {
    /// Both names, unless neither side has one.
    pub fn both(names: &PerSide<Option<String>>) -> Option<[Self; 2]> {
        let has_any = *names != PerSide::default();
        has_any.then(|| names.0.clone().map(|name| Self(name.unwrap_or_default())))
    }

    pub fn read(names: Option<&[Self; 2]>) -> PerSide<Option<String>> {
        let name = |Self(name): &Self| (!name.is_empty()).then(|| name.clone());
        names.map(|names| PerSide(names.each_ref().map(name))).unwrap_or_default()
    }
}

impl ForfeitFile {
    pub fn of(Forfeit { side, cause }: Forfeit) -> Self {
        Self { side: SideFile::of(side), cause: cause.name().into() }
    }

    /// Ends the fight after its last step.
    pub fn end(&self, fight: &mut Fight, place: Place) -> Result<(), Fault> {
        let cause = ForfeitCause::ALL.into_iter().find(|known| known.name() == self.cause);
        let forfeit = cause.map(|cause| Forfeit { side: self.side.side(), cause });
        forfeit.and_then(|forfeit| fight.give_up(forfeit).ok()).ok_or_else(|| {
            Fault::at(place, "its cause is unknown, or the fight was over before it")
        })
    }
}
