//! The extra keys of a fight on a server: phrases, resigning, and a rematch by consent.

use std::rc::Rc;
use std::time::Duration;

use crate::commentary::online as words;
use crate::model::Side;
use crate::session::online::{PHRASES, Request, Table};
use crate::ui::stage::ResultCard;
use crate::ui::widgets::{Confirm, Pick};
use crate::ui::{Action, Context, Control, Input, Reply, Transition};

pub struct TableKeys {
    table: Rc<dyn Table>,
    /// How many rematches had begun before this fight.
    rematches: u32,
    request: Reply<Request>,
    leave: Reply<()>,
}

impl TableKeys {
    pub fn new(table: &Rc<dyn Table>) -> Self {
        let (request, leave) = Default::default();
        Self { table: Rc::clone(table), rematches: table.state().rematches, request, leave }
    }

    /// Whether the table has gone on to another fight, or the player has just agreed to leave.
    pub fn take_close(&self) -> bool {
        self.table.state().rematches != self.rematches || self.leave.take().is_some()
    }

    pub fn controls(&self, is_over: bool) -> Vec<Control> {
        let keys = [(Action::Say, "say"), (Action::Resign, "resign")];
        let count = if self.table.own_side().is_none() { 0 } else { 2 - usize::from(is_over) };
        keys.into_iter().take(count).map(|(action, label)| Control::new(action, label)).collect()
    }

    /// What an input leads to, or `None` if it is not one of these keys.
    pub fn input(&self, input: &Input, is_over: bool, cx: &Context) -> Option<Transition> {
        self.table.own_side()?;
        Some(match input {
            Input::Action(Action::Say) => {
                let rows =
                    PHRASES.iter().enumerate().map(|(at, &it)| (Request::Say(at), it.into(), ""));
                let mut phrases = Pick::new("Say", rows.collect(), &self.request);
                phrases.opener = Some(Action::Say);
                Transition::push(phrases)
            }
            Input::Action(Action::Resign) => {
                let (question, yes) = ("The fight is lost at once.", Request::Resign);
                Transition::push(
                    Confirm::new("Resign?", question, "Resign", yes, &self.request).cautious(),
                )
            }
            Input::Action(Action::Restart) if is_over => {
                self.table.send(Request::Rematch);
                Transition::Stay
            }
            Input::Action(Action::Back) if !is_over => {
                let is_guest = cx.lobby.as_ref().is_some_and(|lobby| lobby.is_guest());
                let question = words::leaving(&self.table.state(), is_guest);
                Transition::push(
                    Confirm::new("Leave the fight?", question, "Leave", (), &self.leave).cautious(),
                )
            }
            _ => return None,
        })
    }

    /// Sends what a pop-up has answered.
    pub fn resume(&self) {
        self.request.take().into_iter().for_each(|request| self.table.send(request));
    }

    /// Puts the state of the rematch offer where a local fight's card shows its seed.
    pub fn annotate(&self, card: &mut ResultCard) {
        let own = self.table.own_side();
        card.note =
            own.and_then(|own| words::rematch(&self.table.state(), own)).unwrap_or_default();
        card.offers_rematch = own.is_some();
    }

    /// How soon a clock or a phrase changes.
    pub fn next_frame(&self, is_over: bool) -> Option<Duration> {
        let state = self.table.state();
        let times = Side::BOTH.into_iter().flat_map(|side| {
            let player = &state.players[side];
            [Some(player.clock), player.away.filter(|_| !is_over), player.said.map(|said| said.1)]
        });
        times.filter_map(|time| time?.next_second()).min()
    }
}
