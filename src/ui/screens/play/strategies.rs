//! The pop-up that changes who picks the targets.

use crate::ai::Strategy;
use crate::game::Player;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::narrate::skirmish::reason;
use crate::ui::widgets::{Menu, popup};
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View, text};

const WIDTH: u16 = 46;
const NAME_WIDTH: usize = 16;

pub struct Strategies {
    players: Vec<Player<Strategy>>,
    reply: Reply<Player<Strategy>>,
    menu: Menu,
}

impl Strategies {
    pub fn new(present: Player<Strategy>, reply: &Reply<Player<Strategy>>) -> Self {
        let players = Player::all();
        let mut menu = Menu::new("strategy", players.len());
        menu.select(players.iter().position(|&player| player == present).unwrap_or(0));
        Self { players, reply: reply.clone(), menu }
    }
}

impl Screen for Strategies {
    fn controls(&self, _: &Context) -> Vec<Control> {
        let own = [
            Control::digits(self.players.len(), "use").hidden(),
            Control::new(Action::Confirm, "use"),
            Control::new(Action::Strategy, "cancel").hidden(),
            Control::new(Action::Back, "cancel"),
        ];
        Menu::controls().into_iter().chain(own).collect()
    }

    fn rules(&self, _: &Context) -> String {
        "# Strategy\nThe strategy picks the hero's target each round, from the next round on. The \
         planner plays the fight out many times before it picks. With human, you pick."
            .into()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Transition {
        match (self.menu.input(&input), input) {
            (Some(row), _) => self.reply.give(self.players[row]),
            (_, Input::Action(Action::Back | Action::Strategy)) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, view: &mut View) {
        let theme = view.theme;
        // It stays under the stage, so that it covers no fighter.
        let (window, rows) = (view.area, self.players.len() as u16);
        view.area = Rect { y: window.bottom() - rows - 3, height: rows + 3, ..window };
        let inside = popup(view, "Who picks the targets?", WIDTH, rows);
        view.area = window;
        self.menu.draw(view, inside, |row| {
            let player = self.players[row];
            format!("{} ", row + 1).fg(theme.key)
                + text::pad(&player.to_string(), NAME_WIDTH).bold()
                + reason(player).fg(theme.dim).not_bold()
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
