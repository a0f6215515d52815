//! A live fight of any kind: its steps as they may be shown, the player's keys, and the result.

use std::time::Duration;

use super::table::TableKeys;
use crate::ai::Strategy;
use crate::battle::DiceSeed;
use crate::commentary;
use crate::game::{Fight, Occasion, Player};
use crate::narrate;
use crate::session::{Aids, LiveFight, StandIn};
use crate::ui::screens::ReviewScreen;
use crate::ui::screens::board::board_of;
use crate::ui::stage::{Board, Moment, Pace, ResultCard, Staging};
use crate::ui::widgets::{Confirm, Pick};
use crate::ui::{Action, Context, Control, FRAME, Input, Reply, Transition, View};

/// After a key has skipped an animation, the opponent's move is not animated either if it comes
/// within this time.
const HURRY: Duration = Duration::from_secs(1);
/// The time for each step while the computer finishes a person's fight.
const FINISHING_STEP: Duration = Duration::from_millis(200);

pub struct FightPage {
    board: Box<dyn Board>,
    staging: Staging,
    /// How many steps have been shown, or begun.
    shown: usize,
    /// Used only while no person plays.
    pace: Pace,
    /// The time that the pace leaves for showing the next step.
    within: Option<Duration>,
    hurry_left: Duration,
    is_choosing: bool,
    /// While the computer finishes the fight.
    stand_in: Option<StandIn>,
    /// The result, once the last step has been shown.
    card: Option<ResultCard>,
    strategy: Reply<Player<Strategy>>,
    /// A strategy that was picked when the fight was over.
    rematch_strategy: Option<Player<Strategy>>,
    restart: Reply<()>,
    table: Option<TableKeys>,
}

/// What the page wants after an input.
pub enum Response {
    Transition(Transition),
    Leave,
}

impl FightPage {
    pub fn new(live: &mut LiveFight, staging: Staging, cx: &Context) -> Self {
        let (shown, two_humans) = (live.fight().step_count(), live.local_sides().0 == [true; 2]);
        live.set_aids(Aids {
            chances: cx.settings.win_chance.is_on(two_humans),
            hints: cx.settings.hints.is_on(two_humans),
            finishing: live.fight().duel().is_some_and(|it| it.occasion == Occasion::Run),
        });
        let mut board = board_of(live.fight(), shown, &staging, cx);
        if shown == 0 {
            board.open(live.fight(), cx);
        }
        Self {
            board,
            staging,
            shown,
            pace: Pace::new(cx),
            within: None,
            hurry_left: Duration::ZERO,
            is_choosing: false,
            stand_in: None,
            card: None,
            strategy: Reply::default(),
            rematch_strategy: None,
            restart: Reply::default(),
            table: live.table().map(TableKeys::new),
        }
    }

    /// Whether this page should close, because its table has moved on or the player has left it.
    pub fn take_close(&self) -> bool {
        self.table.as_ref().is_some_and(TableKeys::take_close)
    }

    /// Lets time pass, and a watched fight take its next step when that is due.
    pub fn tick(&mut self, elapsed: Duration, live: &mut LiveFight) {
        self.board.tick(elapsed);
        self.pace.tick(elapsed);
        self.hurry_left = self.hurry_left.saturating_sub(elapsed);
        if live.is_watched() && self.has_begun_all(live) && self.pace.is_due() && live.advance() {
            self.within = self.pace.take_step();
        }
        // It never runs ahead of the picture, so that a key takes back the fight that is seen.
        let is_due =
            live.waits_for_player() && self.has_begun_all(live) && !self.board.is_playing();
        let stand_in = self.stand_in.as_mut().filter(|_| is_due);
        if let Some(choice) = stand_in.and_then(|it| it.poll(live.fight())) {
            self.board.announce(choice);
            live.choose_by_stand_in(choice);
        }
    }

    /// Shows the steps that have been saved, and then the menu, the next target or the result.
    pub fn catch_up(&mut self, live: &LiveFight, cx: &Context) {
        while self.shown < live.saved_steps() && (live.is_watched() || !self.board.is_playing()) {
            let within = self.stand_in.as_ref().map(|_| FINISHING_STEP).or(self.within.take());
            self.board.play(live.fight(), self.shown, within, cx);
            (self.shown, self.is_choosing) = (self.shown + 1, false);
            if !self.hurry_left.is_zero() {
                self.skip();
            }
        }
        if self.board.is_playing() || !self.has_begun_all(live) {
            return;
        }
        if let Some(choice) = live.coming() {
            self.board.announce(choice);
        }
        self.stand_in.take_if(|_| live.fight().outcome().is_some());
        let is_choosing = live.waits_for_player() && self.stand_in.is_none();
        let was_choosing = std::mem::replace(&mut self.is_choosing, is_choosing);
        if self.is_choosing && !was_choosing {
            self.hurry_left = Duration::ZERO;
            self.board.open_menu();
        }
        self.card = self.card.take().or_else(|| self.board.result_card(live.fight(), cx.theme()));
        if let Some((table, card)) = self.table.as_ref().zip(self.card.as_mut()) {
            table.annotate(card);
        }
    }

    fn has_begun_all(&self, live: &LiveFight) -> bool {
        self.shown == live.fight().step_count()
    }

    fn skip(&mut self) {
        if self.board.is_playing() {
            self.board.tick(Duration::MAX);
        }
    }

    pub fn next_frame(&self, live: &LiveFight) -> Option<Duration> {
        let next_step =
            self.pace.next_step().filter(|_| live.is_watched() && live.coming().is_some());
        let clock = self.table.as_ref().and_then(|table| table.next_frame(self.card.is_some()));
        let is_moving = self.board.is_moving() || self.stand_in.is_some();
        [is_moving.then_some(FRAME), next_step, clock].into_iter().flatten().min()
    }

    pub fn controls(&self, live: &LiveFight) -> Vec<Control> {
        if self.stand_in.is_some() {
            return vec![Control::new(Action::TakeOver, "or any other key: take the fight back")];
        }
        let has_menu = self.card.is_none() && live.local_sides().0.contains(&true);
        let mut controls = match &self.card {
            Some(card) => vec![card.control(), Control::new(Action::Review, "review")],
            None if has_menu => self.board.menu_controls(live.local_sides()),
            None if live.is_watched() => self.pace.controls(),
            None => Vec::new(),
        };
        let may_finish = self.is_choosing && StandIn::is_offered(live);
        // In a battle the offer is news. In a skirmish it always stands, among more keys.
        let offer = if live.fight().duel().is_some() { "finish it for me" } else { "finish" };
        controls.extend(may_finish.then(|| Control::new(Action::TakeOver, offer)));
        // These keys and a table's need the footer's room more than the one that everybody tries.
        for control in
            controls.iter_mut().filter(|_| may_finish || has_menu && self.table.is_some())
        {
            control.in_footer &= control.action() != Some(Action::Confirm);
        }
        controls.extend(self.board.inspect_control());
        controls
            .extend((has_menu && live.gives_hints()).then(|| Control::new(Action::Hint, "hint")));
        if live.fight().strategy().is_some() {
            controls.push(Control::new(Action::Strategy, "strategy"));
            controls.extend(self.card.is_none().then(|| Control::new(Action::Restart, "restart")));
        }
        controls.extend(self.table.iter().flat_map(|table| table.controls(self.card.is_some())));
        controls.extend(self.board.log_controls(has_menu));
        controls.extend([
            Control::group([Action::PageUp, Action::PageDown], "scroll the log").hidden(),
            Control::new(Action::Back, self.way_out(live)),
        ]);
        controls
    }

    fn way_out(&self, live: &LiveFight) -> &'static str {
        match (live.fight().occasion() == Occasion::Lesson, &self.card) {
            _ if self.can_cancel() => "cancel",
            (true, None) => "skip",
            (true, Some(_)) => "continue",
            (false, _) => "menu",
        }
    }

    fn can_cancel(&self) -> bool {
        self.is_choosing && self.board.can_cancel()
    }

    pub fn rules(&self) -> String {
        let online = self.table.as_ref().map(|_| format!("\n\n{}", commentary::online::RULES));
        self.board.rules() + &online.unwrap_or_default()
    }

    pub fn input(&mut self, input: Input, live: &mut LiveFight, cx: &mut Context) -> Response {
        if matches!(input, Input::Wheel(_) | Input::Action(Action::PageUp | Action::PageDown)) {
            self.board.log().scroll(&input, cx);
            return Response::Transition(Transition::Stay);
        }
        if self.stand_in.take().is_some() {
            self.skip();
            return Response::Transition(Transition::Stay);
        }
        if !self.is_choosing && !live.is_watched() {
            self.hurry_left = HURRY;
        }
        self.skip();
        let is_over = self.card.is_some();
        let table = self
            .table
            .as_ref()
            .filter(|_| !(self.can_cancel() && input == Input::Action(Action::Back)));
        let is_decided =
            is_over || (live.fight().outcome().is_some() && input == Input::Action(Action::Back));
        if let Some(transition) = table.and_then(|table| table.input(&input, is_decided, cx)) {
            return Response::Transition(transition);
        }
        if input == Input::Action(Action::Inspect) {
            self.catch_up(live, cx);
        }
        let fight = live.fight();
        if let Some(transition) = self.board.inspect(&input, Some(live)) {
            return Response::Transition(transition);
        }
        match input {
            Input::Action(Action::Back) if self.can_cancel() => self.board.open_menu(),
            Input::Action(Action::Back) => return Response::Leave,
            Input::Action(Action::Confirm) if is_over => return Response::Leave,
            Input::Action(Action::TakeOver) if self.is_choosing && StandIn::is_offered(live) => {
                self.board.open_menu();
                (self.stand_in, self.is_choosing) = (Some(StandIn::new(&cx.host)), false);
            }
            Input::Action(Action::Log) => {
                self.catch_up(live, cx);
                return Response::Transition(self.board.log().open());
            }
            Input::Action(Action::Review) if is_over => {
                return Response::Transition(Transition::push(ReviewScreen::new(
                    fight.clone(),
                    cx,
                )));
            }
            Input::Action(Action::Strategy) => {
                let present = self.rematch_strategy.or(fight.strategy()).unwrap_or(Player::Human);
                return Response::Transition(Transition::push(self.strategies(present)));
            }
            Input::Action(Action::Restart) if is_over => {
                let mut rematch = fight.rematch(DiceSeed::new(cx.next_seed()));
                self.rematch_strategy.into_iter().for_each(|it| rematch.set_strategy(it));
                self.start_over(rematch, live, cx);
            }
            Input::Action(Action::Restart) if fight.outcome().is_none() => {
                return Response::Transition(self.ask_to_restart(live, cx));
            }
            _ if self.is_choosing => self.choose(&input, live, cx),
            _ if live.is_watched() => _ = self.pace.input(&input),
            _ => {}
        }
        Response::Transition(Transition::Stay)
    }

    fn strategies(&self, present: Player<Strategy>) -> Pick<Player<Strategy>> {
        let row =
            |player: Player<_>| (player, player.to_string(), narrate::skirmish::reason(player));
        let rows = Player::all().into_iter().map(row).collect();
        let mut pick = Pick::new("Who picks the targets?", rows, &self.strategy);
        pick.select(|&player| player == present);
        pick.opener = Some(Action::Strategy);
        pick.rules = "# Strategy\nThe strategy picks the hero's target each round, from the next round \
            on. The planner plays the fight out many times before it picks. With human, you pick.";
        pick
    }

    fn choose(&mut self, input: &Input, live: &mut LiveFight, cx: &Context) {
        if *input == Input::Action(Action::Hint) {
            live.ask_for_hint();
        }
        if let Some(choice) = self.board.choose(input, cx) {
            live.choose(choice);
            self.is_choosing = self.has_begun_all(live) && live.waits_for_player();
        }
    }

    /// The same enemies and the same dice, so that strategies can be compared.
    fn ask_to_restart(&mut self, live: &mut LiveFight, cx: &Context) -> Transition {
        if live.is_watched() || live.fight().step_count() == 0 {
            self.start_over(live.fight().restarted(), live, cx);
            return Transition::Stay;
        }
        let question = "The same enemies stand up again, and your rounds so far are lost.";
        Transition::push(Confirm::new("Restart?", question, "Restart", (), &self.restart))
    }

    /// Goes on to another fight at the same pace.
    fn start_over(&mut self, fight: Fight, live: &mut LiveFight, cx: &Context) {
        live.start_over(fight);
        self.pace.rewind();
        *self = Self { pace: self.pace.clone(), ..Self::new(live, self.staging.clone(), cx) };
    }

    pub fn resume(&mut self, live: &mut LiveFight, cx: &mut Context) {
        self.table.iter().for_each(TableKeys::resume);
        match self.strategy.take() {
            Some(player) if live.fight().outcome().is_some() => {
                self.rematch_strategy = Some(player);
                cx.notify(format_args!("The rematch is played by {player}."));
            }
            Some(player) => {
                live.set_strategy(player);
                self.pace.rewind();
            }
            None => {}
        }
        if self.restart.take().is_some() {
            self.start_over(live.fight().restarted(), live, cx);
        }
    }

    pub fn draw(&self, view: &mut View, live: &LiveFight) {
        let moment = Moment {
            live,
            is_choosing: self.is_choosing,
            is_saving: !self.has_begun_all(live) || live.is_sending(),
            has_stand_in: self.stand_in.is_some(),
            pace: live.is_watched().then_some(&self.pace),
            card: self.card.as_ref(),
        };
        self.board.draw(view, &moment);
    }
}
