use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::content::Catalogue;
use crate::model::{Scope, Trait};
use crate::narrate::mechanics;
use crate::ui::widgets::described;
use crate::ui::{Theme, text};

const NAME_WIDTH: usize = 16;
/// How many of an ability's owners are named.
const MOST_OWNERS: usize = 8;

pub(super) enum Entry {
    Heading(&'static str),
    /// A name, what it does, and a remark, which may be empty.
    Term(String, String, String),
}

fn term(named: &Trait, remark: String) -> Entry {
    Entry::Term(named.name.clone(), mechanics::of_trait(named), remark)
}

pub(super) fn abilities(catalogue: &Catalogue) -> Vec<Entry> {
    let with_owners = |ability: &Trait| {
        let has =
            |place| catalogue.options(place).abilities.iter().any(|it| it.name == ability.name);
        let owners = catalogue.creatures().iter().enumerate().filter(|&(place, _)| has(place));
        let owners: Vec<_> = owners.take(MOST_OWNERS).map(|(_, it)| it.name.as_str()).collect();
        term(ability, owners.join(", "))
    };
    by_name(catalogue.abilities()).map(with_owners).collect()
}

pub(super) fn items(catalogue: &Catalogue) -> Vec<Entry> {
    by_name(catalogue.items()).map(|item| term(item, String::new())).collect()
}

pub(super) fn statuses(catalogue: &Catalogue) -> Vec<Entry> {
    let of_scope = |&scope: &Scope| {
        let heading = match scope {
            Scope::Creature => "On a creature",
            Scope::Side => "On a side",
            Scope::Field => "On the field, one at a time",
        };
        let all = catalogue.arena_rules().statuses().iter().filter(move |it| it.scope == scope);
        let terms =
            all.map(|it| Entry::Term(it.name.clone(), mechanics::of_status(it), String::new()));
        [Entry::Heading(heading)].into_iter().chain(terms)
    };
    Scope::ALL.iter().flat_map(of_scope).collect()
}

fn by_name(traits: &[Trait]) -> impl Iterator<Item = &Trait> {
    let mut sorted = Vec::from_iter(traits);
    sorted.sort_by_key(|it| &it.name);
    sorted.into_iter()
}

pub(super) fn lines(entries: &[Entry], theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for entry in entries {
        match entry {
            Entry::Heading(heading) => {
                lines.extend((!lines.is_empty()).then(Line::default));
                lines.push(Line::styled(*heading, theme.heading()));
            }
            Entry::Term(name, words, remark) => {
                let head =
                    |name| Line::from((text::pad(name, NAME_WIDTH) + " ").fg(theme.key).bold());
                lines.extend(described(head(name), words, width));
                if !remark.is_empty() {
                    lines.push(head("") + remark.clone().fg(theme.dim));
                }
            }
        }
    }
    lines
}
