//! One place in a team: what was typed there, and what it means.

use crate::matchup::{Dex, Member, MoveError, NameError, Set, WrittenMember, read_sheets};
use crate::ui::Input;
use crate::ui::widgets::TextField;

const LONGEST_NAME: usize = 80;
const MAX_OFFERS: usize = 6;

#[derive(Clone)]
pub struct Slot {
    field: TextField,
    /// `None` while the field is blank.
    meaning: Option<Result<Member, Problem>>,
    /// The moves and ability that came with a paste. They outlast a mended name, but not a blank.
    set: Set,
}

/// Why a slot is left out of its team.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// The names on offer under the field in use.
#[derive(Clone, Default)]
pub struct Offers {
    pub members: Vec<Member>,
    /// Corrections of a misspelling start with none highlighted, so that Enter never guesses.
    pub highlighted: Option<usize>,
}

impl Default for Slot {
    fn default() -> Self {
        Self { field: TextField::new(LONGEST_NAME), meaning: None, set: Set::default() }
    }
}

impl Slot {
    /// A slot that holds a member, in the game's spelling if it is known.
    pub fn holding(written: &WrittenMember, dex: &Dex) -> Self {
        let mut slot = Self { set: written.set.clone(), ..Self::default() };
        slot.rename(&written.name, dex);
        slot
    }

    pub fn rename(&mut self, name: &str, dex: &Dex) {
        self.field.set_text(name);
        self.look_up(dex);
        self.tidy();
    }

    pub fn written(&self) -> WrittenMember {
        WrittenMember { set: self.set.clone(), ..WrittenMember::new(1, self.field.text()) }
    }

    pub fn has_set(&self) -> bool {
        self.set.is_given()
    }

    pub fn field(&self) -> &TextField {
        &self.field
    }

    pub fn is_blank(&self) -> bool {
        self.meaning.is_none()
    }

    pub fn member(&self) -> Option<&Member> {
        self.meaning.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.meaning.as_ref()?.as_ref().err()
    }

    /// Takes an edit or a paste. Returns whether the text changed.
    pub fn edit(&mut self, input: &Input, dex: &Dex) -> bool {
        let changed = self.field.input(input);
        if changed {
            self.look_up(dex);
        }
        changed
    }

    /// Respells a known name as the game does, to show how it was understood.
    pub fn tidy(&mut self) {
        if let Some(Ok(member)) = &self.meaning {
            self.field.set_text(&member.name);
        }
    }

    /// What the text could become: itself if it is whole, its completions, or else its corrections.
    pub fn offers(&self, dex: &Dex) -> Offers {
        let mut members = dex.completions(self.field.text(), MAX_OFFERS);
        if let Some(own) = self.member() {
            members.retain(|member| member.name != own.name);
            if !members.is_empty() {
                members.insert(0, own.clone());
                members.truncate(MAX_OFFERS);
            }
        }
        match self.problem() {
            Some(Problem::Name(NameError::Unknown { suggestions, .. })) if members.is_empty() => {
                members.extend(suggestions.iter().filter_map(|name| dex.member(name).ok()));
                Offers { members, highlighted: None }
            }
            _ => Offers { highlighted: (!members.is_empty()).then_some(0), members },
        }
    }

    pub fn look_up(&mut self, dex: &Dex) {
        // The team reader knows nicknames, genders and items, as it does for a paste.
        let typed = self.field.text().trim();
        let sheets = read_sheets(dex, typed).unwrap_or_default();
        let name = match sheets.first().map(|sheet| sheet.entries.as_slice()) {
            Some([only]) => &only.name,
            _ => typed,
        };
        if name.is_empty() {
            self.set = Set::default();
        }
        self.meaning = (!name.is_empty()).then(|| Ok(dex.equip(dex.member(name)?, &self.set)?));
    }
}

impl Offers {
    /// Moves the highlight one place, round the ends.
    pub fn step(&mut self, forwards: bool) {
        let Some(last) = self.members.len().checked_sub(1) else { return };
        self.highlighted = Some(match (self.highlighted, forwards) {
            (Some(at), true) if at < last => at + 1,
            (Some(at), false) if at > 0 => at - 1,
            (_, true) => 0,
            (_, false) => last,
        });
    }
}
