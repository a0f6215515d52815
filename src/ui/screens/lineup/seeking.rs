use std::time::Duration;

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::plan::or_notice;
use crate::content::Catalogue;
use crate::game::DuelFight;
use crate::host::Job;
use crate::model::OutOfRange;
use crate::ui::screens::PlayScreen;
use crate::ui::{Context, Control, Input, Screen, Transition, View};

/// The moment before a fight that has no set-up screen, while a worker finds it a fair foe.
pub struct Seeking(Job<Result<DuelFight, OutOfRange>>);

impl Seeking {
    pub fn open(
        cx: &Context,
        seek: impl FnOnce(&Catalogue) -> Result<DuelFight, OutOfRange> + Send + 'static,
    ) -> Transition {
        let catalogue = cx.catalogue.clone();
        Transition::push(Self(cx.host.work(move |_| seek(&catalogue))))
    }
}

impl Screen for Seeking {
    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn rules(&self, _: &Context) -> String {
        super::chance::RULES.into()
    }

    fn input(&mut self, _: Input, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, _: Duration, cx: &mut Context) -> Transition {
        let Some(found) = self.0.take_result() else { return Transition::Stay };
        or_notice(found, cx)
            .map_or(Transition::Back, |fight| Transition::replace(PlayScreen::of_fight(fight, cx)))
    }

    fn is_waiting(&self) -> bool {
        true
    }

    fn draw(&self, view: &mut View) {
        let words = Line::from("Finding a foe…".fg(view.theme.dim)).centered();
        view.line(view.area.centered_vertically(Constraint::Length(1)), words);
    }
}
