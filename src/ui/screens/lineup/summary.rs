//! A creature in a few lines, for the last screen before a fight.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::model::{Creature, InPlay};
use crate::ui::widgets::{AttackTable, Card, Sheet, type_badges};
use crate::ui::{View, text};

const WIDEST_TABLE: u16 = 44;

pub fn name_and_types(creature: &Creature) -> Line<'static> {
    [text::pad(&creature.name, 16).into()].into_iter().chain(type_badges(creature.typing)).collect()
}

/// Its ability and its item, as a team's text gives them.
pub fn traits(view: &View, creature: &Creature) -> Line<'static> {
    let ability = creature.ability().map(|it| it.name.clone());
    let item = creature.item().map(|it| format!("@ {}", it.name));
    let names: Vec<_> = ability.into_iter().chain(item).collect();
    format!("  {}", names.join(" ")).fg(view.theme.key).into()
}

pub fn attack_names(view: &View, creature: &Creature) -> Line<'static> {
    let names = creature.attacks.iter().map(|attack| {
        let ink = attack.kind.map_or(view.theme.text, |kind| view.theme.type_ink(kind));
        format!("  {}", attack.name).fg(ink)
    });
    names.collect()
}

/// As much of a creature as the area has room for.
pub fn of(view: &View, creature: &Creature, in_play: InPlay, area: Rect) -> Vec<Line<'static>> {
    let creature = &in_play.creature(creature);
    let Creature { health, energy, speed, attacks, .. } = creature;
    let (name, rows) = (name_and_types(creature).bold(), usize::from(area.height));
    let stats = format!("health {health}  energy {energy}  speed {speed}").fg(view.theme.dim);
    if !in_play.effects {
        let attacks = Card { creature, in_play }.bare_attacks(view, area.width.min(WIDEST_TABLE));
        return [vec![creature.name.clone().bold().into(), stats.into()], attacks].concat();
    }
    if rows >= attacks.len() + 8 {
        let area = Rect { height: area.height - 4, ..area };
        let sheet = Sheet { creature, options: None }.fitted(view, area);
        return [vec![name, stats.into(), Line::default()], sheet].concat();
    }
    let mut lines = vec![name, traits(view, creature)];
    lines.extend((rows != attacks.len() + 2).then(|| stats.into()));
    if rows >= attacks.len() + 2 {
        let table = AttackTable::new(view.theme, attacks, area.width.into());
        lines.extend((rows >= attacks.len() + 4).then(|| table.heading("attack")));
        lines.extend(attacks.iter().map(|attack| table.row_with_effects(attack)));
    }
    lines
}
