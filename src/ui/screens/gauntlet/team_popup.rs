//! The team's creatures, relics and weapons, and the foes or recruits in view, as a pop-up.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::prose;
use crate::gauntlet::{Phase, Run};
use crate::model::Creature;
use crate::narrate::{gauntlet as words, mechanics};
use crate::ui::widgets::{Pager, type_badges};
use crate::ui::{Action, Context, Control, Input, Screen, Theme, Transition, View, text};

const WIDEST: u16 = 110;

pub struct TeamPopup {
    run: Run,
    others: Vec<Creature>,
    pager: Pager,
}

impl TeamPopup {
    pub fn new(run: &Run, others: Vec<Creature>) -> Self {
        Self { run: run.clone(), others, pager: Pager::new("team") }
    }

    fn lines(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let (run, mut lines) = (&self.run, Vec::new());
        let (party, heading) = (run.party(), theme.heading());
        for (why, omen) in words::omens(run) {
            lines.extend(prose::labelled(
                &format!("{why}, {}", omen.name),
                &omen.text,
                width,
                heading,
            ));
        }
        lines.extend(party.relics.iter().flat_map(|relic| prose::relic(theme, relic, width)));
        for consumable in &party.consumables {
            let style = heading.fg(theme.energy);
            lines.extend(prose::labelled(&consumable.name, &consumable.text, width, style));
        }
        lines.extend(prose::labelled("Weapons", &words::weapons(run), width, heading));
        for (number, tier) in (1..).zip(&run.course().tiers).skip(1) {
            lines.extend(prose::labelled(&format!("Tier {number}"), &tier.text, width, heading));
        }
        for (place, member) in run.party().team.iter().enumerate() {
            let health = format!("{}/{}", member.health, member.creature.health);
            lines.extend(profile(&run.outfitted(place), &health, theme, width));
        }
        if !self.others.is_empty() {
            let are_foes = matches!(run.phase(), Phase::Map | Phase::Muster);
            let heading = if are_foes { "The foes of this stage" } else { "On offer" };
            lines.extend([Line::default(), Line::styled(heading, theme.heading())]);
        }
        for other in &self.others {
            lines.extend(profile(other, &other.health.to_string(), theme, width));
        }
        lines
    }
}

/// A blank line, and then a creature's figures, ability and attacks.
fn profile(creature: &Creature, health: &str, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let Creature { name, energy, speed, .. } = creature;
    let mut heading = Line::from(name.clone().bold());
    heading.extend(type_badges(creature.typing));
    heading.push_span(format!("  health {health}, energy {energy}, speed {speed}"));
    let mut lines = vec![Line::default(), heading];
    let mut add = |name: &str, kind: Span<'static>, words: String| {
        let mut lead = vec![format!(" {} ", text::pad(name, 15)).into(), kind];
        for row in text::wrap(&words, usize::from(width).saturating_sub(26)) {
            lead.push(row.fg(theme.dim));
            lines.push(std::mem::replace(&mut lead, vec![" ".repeat(26).into()]).into());
        }
    };
    if let Some(ability) = creature.ability() {
        add(&ability.name, "ability  ".fg(theme.accent), mechanics::of_trait(ability));
    }
    for attack in &creature.attacks {
        let kind = attack.kind.map(|kind| format!("{kind:<9}").fg(theme.type_ink(kind)));
        add(&attack.name, kind.unwrap_or(" ".repeat(9).into()), words::attack(attack));
    }
    lines
}

impl Screen for TeamPopup {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let close = [
            Control::group([Action::Next, Action::Confirm], "close").hidden(),
            Control::new(Action::Back, "close"),
        ];
        [&Pager::controls()[..], &close].concat()
    }

    fn rules(&self, _: &Context) -> String {
        words::rules(Some(&self.run))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Input::Action(Action::Back | Action::Next | Action::Confirm) = input {
            return Transition::Back;
        }
        self.pager.input(&input, cx);
        Transition::Stay
    }

    fn draw(&self, view: &mut View) {
        let (theme, width) = (view.theme, view.area.width.saturating_sub(4).min(WIDEST));
        let lines = |room| self.lines(theme, room);
        self.pager.draw_popup(view, "Your team and its belongings", width, lines);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
