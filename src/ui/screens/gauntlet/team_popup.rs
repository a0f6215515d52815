//! The team's creatures, relics and weapons, as a pop-up.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::frame;
use crate::gauntlet::Run;
use crate::narrate::gauntlet as words;
use crate::ui::widgets::{Pager, type_badges};
use crate::ui::{Action, Context, Control, Input, Screen, Theme, Transition, View, text};

const WIDEST: u16 = 110;

pub struct TeamPopup {
    run: Run,
    pager: Pager,
}

impl TeamPopup {
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone(), pager: Pager::new("team") }
    }

    fn lines(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let (run, mut lines) = (&self.run, Vec::new());
        for modifier in run.party().relics.iter().chain(run.course().tiers.iter().skip(1)) {
            lines.extend(frame::labelled(&modifier.name, &modifier.text, width, theme.heading()));
        }
        lines.extend(frame::labelled("Weapons", &words::weapons(run), width, theme.heading()));
        for (place, member) in run.party().team.iter().enumerate() {
            let creature = run.outfitted(place);
            let mut heading = Line::from(creature.name.clone().bold());
            heading.extend(type_badges(creature.typing));
            heading.push_span(format!(
                "  health {}/{}, energy {}, speed {}",
                member.health, creature.health, creature.energy, creature.speed
            ));
            lines.extend([Line::default(), heading]);
            for attack in &creature.attacks {
                let kind = attack.kind.map(|kind| format!("{kind:<9}").fg(theme.type_ink(kind)));
                let mut lead = vec![
                    format!(" {} ", text::pad(&attack.name, 15)).into(),
                    kind.unwrap_or(" ".repeat(9).into()),
                ];
                for row in text::wrap(&words::attack(attack), usize::from(width).saturating_sub(26))
                {
                    lead.push(row.fg(theme.dim));
                    lines.push(std::mem::replace(&mut lead, vec![" ".repeat(26).into()]).into());
                }
            }
        }
        lines
    }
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
        self.pager.draw_popup(view, "Your team, with its relics", width, lines);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
