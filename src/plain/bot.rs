//! A table's fight in the bots' protocol, for a bot at the other end of the streams.

use std::rc::Rc;

use super::Console;
use crate::bot::{self, Messages};
use crate::content::Catalogue;
use crate::failure::Result;
use crate::game::{Bot, Choice, Fight};
use crate::host::BotError;
use crate::model::Side;
use crate::narrate;
use crate::session::Session;
use crate::session::online::Table;

impl Console<'_> {
    /// As [`play_at`](Self::play_at). The output has only the bot's messages, and what its owner
    /// should know goes to the error stream.
    pub fn play_bot_at(&mut self, table: &Rc<dyn Table>, catalogue: &Catalogue) -> Result {
        self.telling.json = true;
        self.bot = table.own_side().map(|side| (side, Messages::default()));
        self.play_at(table, catalogue)
    }

    /// `None` means that the input has ended, or that the fight has overtaken the question.
    pub(super) fn ask_bot(&mut self, session: &mut Session) -> Result<Option<Choice>> {
        let Some(((_, messages), live)) = self.bot.as_mut().zip(session.fight()) else {
            return Ok(None);
        };
        let decide = messages.decide(live.fight());
        self.held_out += &decide.line;
        while let Some(answer) = self.next_line(Some(session))? {
            if !answer.trim().is_empty() {
                let nonsense = |cause: String| BotError::after(Bot::UNNAMED, &cause, &answer);
                return Ok(Some(decide.read(&answer).map_err(nonsense)?));
            }
        }
        Ok(None)
    }

    pub(super) fn close_for_bot(&mut self, fight: &Fight, side: Side) -> Result {
        self.aside(narrate::result(fight));
        self.held_out.extend(fight.outcome().map(|outcome| bot::end(outcome, side)));
        self.release()
    }
}
