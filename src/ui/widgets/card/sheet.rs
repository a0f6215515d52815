use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::AttackTable;
use crate::content::Options;
use crate::model::{Creature, Factor, Perks, Trait, TraitKind, Type};
use crate::narrate::{self, mechanics};
use crate::ui::{Theme, View, text};

const LABEL_WIDTH: usize = 8;
const LONGEST_NAME: usize = 20;

/// The words of a card under arena rules: attacks, traits, and what each type does to the creature.
pub struct Sheet<'a> {
    pub creature: &'a Creature,
    /// All that it could take, to show in the place of what it has.
    pub options: Option<&'a Options>,
}

/// How much is said of each thing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Whole,
    OneRow,
    /// The traits share a row.
    Names,
}

impl Sheet<'_> {
    /// Everything, on as many rows as it takes.
    pub fn whole(&self, view: &View, width: u16) -> Vec<Line<'static>> {
        self.parts(view, width.into(), Detail::Whole).join(&Line::default())
    }

    /// What its ability and its item do.
    pub fn whole_traits(&self, view: &View, width: u16) -> Vec<Line<'static>> {
        self.traits(view.theme, width.into(), Detail::Whole)
    }

    /// As much as the area has room for.
    pub fn fitted(&self, view: &View, area: Rect) -> Vec<Line<'static>> {
        let (width, rows) = (area.width.into(), usize::from(area.height));
        for detail in [Detail::Whole, Detail::OneRow] {
            let parts = self.parts(view, width, detail);
            let [attacks, traits, types] = parts.each_ref().map(Vec::len);
            if attacks + traits + types + 2 <= rows {
                return parts.join(&Line::default());
            } else if attacks + traits < rows {
                return parts.concat();
            }
        }
        self.parts(view, width, Detail::Names).concat()
    }

    fn parts(&self, view: &View, width: usize, detail: Detail) -> [Vec<Line<'static>>; 3] {
        let theme = view.theme;
        [self.attacks(theme, width, detail), self.traits(theme, width, detail), self.types(view)]
    }

    fn attacks(&self, theme: &'static Theme, width: usize, detail: Detail) -> Vec<Line<'static>> {
        let attacks = self.options.map_or(&self.creature.attacks, |options| &options.attacks);
        let (table, taken) = (AttackTable::new(theme, attacks, width), self.creature.attacks.len());
        let mut lines = vec![match attacks.len() > taken {
            true => table.heading(&format!("takes {taken} of")),
            false => table.heading("attack"),
        }];
        for attack in attacks {
            let row = table.row_with_effects(attack);
            if detail != Detail::Whole || row.width() <= width {
                lines.push(row);
                continue;
            }
            lines.push(table.row(attack));
            let rows = text::wrap(&narrate::effects(attack), width.saturating_sub(4));
            let leads = ["  └ "].into_iter().chain(std::iter::repeat("    "));
            lines.extend(
                leads.zip(rows).map(|(lead, row)| format!("{lead}{row}").fg(theme.key).into()),
            );
        }
        lines
    }

    fn traits(&self, theme: &Theme, width: usize, detail: Detail) -> Vec<Line<'static>> {
        let own = self.creature.traits.iter();
        let traits: Vec<&Trait> = match self.options {
            Some(all) => {
                all.abilities.iter().chain(own.filter(|it| it.kind != TraitKind::Ability)).collect()
            }
            None => own.collect(),
        };
        let names = traits.iter().map(|it| text::width(&it.name)).max().unwrap_or(0);
        let mut lines = Vec::<Line>::new();
        for (at, named) in traits.iter().enumerate() {
            let label = match named.kind {
                TraitKind::Ability if at > 0 => "or",
                TraitKind::Ability => "Ability",
                TraitKind::Item => "Item",
                TraitKind::Other => "Trait",
            };
            match (detail, lines.last_mut()) {
                (Detail::Names, Some(row)) => {
                    let joint = if named.kind == TraitKind::Ability { " or " } else { " @ " };
                    row.extend([joint.fg(theme.dim), named.name.clone().bold()]);
                }
                (Detail::Names, None) => {
                    lines.push(labelled(theme, label) + named.name.clone().bold())
                }
                (Detail::Whole | Detail::OneRow, _) => {
                    let name = text::pad(&named.name, names.min(LONGEST_NAME)) + "  ";
                    let room = if detail == Detail::Whole { width } else { usize::from(u16::MAX) };
                    let head = labelled(theme, label) + name.bold();
                    lines.extend(described(head, &mechanics::of_trait(named), room));
                }
            }
        }
        lines
    }

    fn types(&self, view: &View) -> Vec<Line<'static>> {
        let factor = |kind| view.cx.catalogue.chart().factor(kind, self.creature.typing);
        let types = |wanted: fn(Factor) -> bool| {
            let chosen = Type::ALL.into_iter().filter(|&kind| wanted(factor(kind)));
            chosen.map(|kind| type_note(view.theme, kind, factor(kind))).collect::<Vec<_>>()
        };
        let groups = [
            ("Perks", perks(self.creature.perks).into_iter().map(Span::from).collect()),
            ("Weak to", types(|factor| factor > Factor::NEUTRAL)),
            ("Immune", types(|factor| factor == Factor::IMMUNE)),
            ("Resists", types(|factor| factor < Factor::NEUTRAL && factor != Factor::IMMUNE)),
        ];
        let filled = groups.into_iter().filter(|(_, spans)| !spans.is_empty());
        filled
            .map(|(label, spans)| [vec![labelled(view.theme, label)], spans].concat().into())
            .collect()
    }
}

/// A `head` and then `words`, which wrap to stay clear of it.
pub fn described(head: Line<'static>, words: &str, width: usize) -> Vec<Line<'static>> {
    let indent = head.width();
    let heads = [head].into_iter().chain(std::iter::repeat(" ".repeat(indent).into()));
    let rows = text::wrap(words, width.saturating_sub(indent).max(1));
    heads.zip(rows).map(|(head, row)| head + Span::raw(row)).collect()
}

fn labelled(theme: &Theme, label: &str) -> Span<'static> {
    text::pad(label, LABEL_WIDTH).fg(theme.dim)
}

fn type_note(theme: &Theme, kind: Type, factor: Factor) -> Span<'static> {
    let twice = if factor > Factor::DOUBLE { "×4" } else { "" };
    format!("{kind}{twice} ").fg(theme.type_ink(kind))
}

fn perks(perks: Perks) -> Vec<String> {
    let Perks { keen, bulwark, entrance, regrowth, repose, thorns, momentum, rage, .. } = perks;
    let shares = [
        ("keen", keen),
        ("bulwark", bulwark),
        ("entrance", entrance),
        ("regrowth", regrowth),
        ("repose", repose),
        ("thorns", thorns),
    ];
    let shares = shares.into_iter().filter(|&(_, share)| share > 0);
    let flags = [("momentum", momentum), ("rage", rage)].into_iter().filter(|&(_, on)| on);
    (shares.map(|(name, share)| format!("{name} {share}%  ")))
        .chain(flags.map(|(name, _)| format!("{name}  ")))
        .collect()
}
