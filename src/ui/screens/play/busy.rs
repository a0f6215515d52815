//! A fight caught at a busy moment, for timing how long a frame takes to draw.

use std::time::Duration;

use super::PlayScreen;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Event;
use crate::content::Catalogue;
use crate::game::Choice;
use crate::game::{DuelFight, Player};
use crate::host::Host;
use crate::model::PerSide;
use crate::model::limits::MAX_TEAM;
use crate::ui::settings::Aid;
use crate::ui::{App, Colours, Context, Launch, Screen, Transition};

/// The steps that fill the log before the frame.
const STEPS: usize = 8;
/// By then a blow has landed, and its effect and its number are at their height.
const MOMENT: Duration = Duration::from_millis(330);

/// A team battle, as a blow lands.
pub fn busy_frame() -> App {
    let launch = Launch { colours: Some(Colours::True), ..Launch::default() };
    let mut cx = Context::new(Catalogue::builtin().clone(), Host::in_memory(), launch);

    let duel = busy_duel(&mut cx);
    App::new(cx, Transition::push(duel))
}

fn busy_duel(cx: &mut Context) -> PlayScreen {
    let mut fight =
        (0..).find_map(|seed| before_a_hit(&cx.catalogue, seed)).expect("the seeds never run out");
    let blow = fight.computer_choice();
    // With two people, no computer moves while the frame is timed.
    fight.players = PerSide::new(Player::Human, Player::Human);
    cx.settings.win_chance = Aid::On;
    let mut duel = PlayScreen::of_fight(fight, cx);
    if let Some((live, blow)) = duel.session.fight_mut().zip(blow) {
        live.choose(Choice::Action(blow));
    }
    _ = (duel.tick(Duration::ZERO, cx), duel.tick(MOMENT, cx));
    duel
}

/// A battle of six a side, if with that seed its next step is a hit.
fn before_a_hit(catalogue: &Catalogue, seed: u64) -> Option<DuelFight> {
    let teams = PerSide::from_fn(|side| {
        catalogue
            .creatures()
            .iter()
            .skip(side as usize * MAX_TEAM)
            .take(MAX_TEAM)
            .cloned()
            .collect()
    });
    let players = PerSide::from_fn(|_| Player::Computer(Level::Greedy));
    let mut fight =
        DuelFight::new(catalogue.arena_rules().clone(), teams, players, DiceSeed::new(seed))
            .ok()?;
    for _ in 0..STEPS {
        fight.play(fight.computer_choice()?).ok()?;
    }
    let mut trial = fight.clone();
    let events = &trial.play(fight.computer_choice()?).ok()?.events;
    events.iter().any(|event| matches!(event, Event::Hit { .. })).then_some(fight)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{FRAME, Harness};

    #[test]
    fn the_frame_is_in_the_middle_of_an_action() {
        let mut screen = Harness::new(busy_duel);
        assert_eq!(screen.expect("'s turn").check_sizes().app.next_frame(), Some(FRAME));
    }
}
