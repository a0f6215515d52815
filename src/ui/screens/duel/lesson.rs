//! The line that teaches in the first fight.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::game::{Coach, DuelFight, Lesson};
use crate::narrate::lesson as words;
use crate::ui::{Action, Context};

/// For the move that the fight waits for.
pub fn line(fight: &DuelFight, cx: &Context) -> Option<Line<'static>> {
    let (lesson, theme, keys) = (Coach::lesson_of(fight)?, cx.theme(), &cx.settings.keys);
    let key = match lesson {
        Lesson::Types { attack, .. } => (attack + 1).to_string(),
        Lesson::Energy { .. } => String::new(),
        Lesson::Guard { .. } => keys.label(Action::Guard),
        Lesson::Switch { .. } => keys.label(Action::Switch),
    };
    let topic = format!(" {} ", words::topic(lesson.topic()).to_uppercase());
    let [before, after] = words::around_key(&fight.battle(), lesson);
    let spans = vec![topic.reversed(), " ".into(), before.into(), key.fg(theme.key), after.into()];
    Some(Line::from(spans).style(theme.heading()))
}
