//! What every fight gains on its way to the screen: autosave, and a review at its end.

use std::time::Duration;

use crate::game::Fight;

use super::ReviewScreen;
use crate::host::Recorder;
use crate::ui::{Action, Context, Control, Input, Reply, Screen, Transition, View};

/// A screen on which a fight is played.
pub trait FightScreen: Screen {
    fn fight(&self) -> Fight;

    /// Whether the game has begun or changed since this was last asked.
    fn take_change(&mut self) -> bool;

    /// Whether the result card is up.
    fn shows_result(&self) -> bool;
}

/// Saves a fight whenever it has changed, which is before the change is first drawn.
pub struct Recorded<F> {
    fight: F,
    recorder: Recorder,
}

impl<F: FightScreen> Recorded<F> {
    pub fn new(fight: F, recorder: Recorder, cx: &mut Context) -> Self {
        let mut recorded = Self { fight, recorder };
        recorded.keep(cx);
        recorded
    }

    fn keep(&mut self, cx: &mut Context) {
        if !self.fight.take_change() {
            return;
        }
        let fight = self.fight.fight();
        if let Some(notice) = self.recorder.keep(&fight) {
            cx.notify(notice);
        }
        if fight.outcome().is_some()
            && let Err(error) = self.recorder.write_copy()
        {
            cx.notify(format_args!("--record: {error}"));
        }
    }
}

impl<F: FightScreen> Screen for Recorded<F> {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        let mut controls = self.fight.controls(cx);
        if self.fight.shows_result() {
            let first = controls.iter().position(|control| control.in_footer);
            controls.insert(first.map_or(0, |at| at + 1), Control::new(Action::Review, "review"));
        }
        controls
    }

    fn rules(&self, cx: &Context) -> String {
        self.fight.rules(cx)
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if input == Input::Action(Action::Review) && self.fight.shows_result() {
            return Transition::push(ReviewScreen::new(self.fight.fight(), cx));
        }
        let step = self.fight.input(input, cx);
        self.keep(cx);
        if matches!(step, Transition::Back) && self.recorder.is_saved() {
            cx.notify("The fight is saved: Continue, on the title menu, goes back to it.");
        }
        step
    }

    fn draw(&self, view: &mut View) {
        self.fight.draw(view);
    }

    fn tick(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        let step = self.fight.tick(elapsed, cx);
        self.keep(cx);
        step
    }

    fn next_frame(&self, cx: &Context) -> Option<Duration> {
        self.fight.next_frame(cx)
    }

    fn resume(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let step = self.fight.resume(reply, cx);
        self.keep(cx);
        step
    }
}

#[cfg(test)]
mod tests {
    use crate::battle::DiceSeed;
    use crate::game::{Player, SkirmishFight};

    use super::*;
    use crate::host::{Found, Save, read_record, write_file};
    use crate::ui::Harness;
    use crate::ui::screens::fight::{self, Staging};
    use crate::ui::settings::Aid;

    fn watched(prepare: impl FnOnce(&mut Context)) -> Harness {
        Harness::start(|cx| {
            cx.settings.win_chance = Aid::Off;
            prepare(cx);
            let (rules, player) =
                (cx.catalogue.skirmish_rules().clone(), Player::Computer(Default::default()));
            let game = SkirmishFight::new(rules, player, DiceSeed::new(5)).unwrap();
            Transition::Push(fight::open(game, Staging::default(), cx))
        })
    }

    fn saved(screen: &Harness) -> Option<Fight> {
        Save::latest(&screen.app.cx.folders, |error| panic!("{error}")).map(|it| it.record.fight)
    }

    #[test]
    fn a_watched_skirmish_is_saved_from_the_moment_that_a_person_joins() {
        let mut screen = watched(|_| {});
        assert_eq!(saved(screen.wait(1200)), None);
        screen.press("s").click("human").wait(2000);
        let rounds = saved(&screen).unwrap().step_count();
        screen.press("enter").wait(2000).press("s").click("weakest-weapon").wait(1200);
        assert!(saved(&screen).unwrap().step_count() > rounds + 1);

        assert_eq!(saved(screen.wait(60_000).expect("v review")), None);
        assert_eq!(Found::all_in(&screen.app.cx.folders.replays()).len(), 1);
    }

    #[test]
    fn the_recorded_copy_is_of_the_first_fight_and_a_rematch_is_filed_too() {
        let mut screen = watched(|cx| cx.launch.record = Some(cx.folders.data("copy.json")));
        screen.wait(60_000).press("r").wait(60_000).expect("Seed 1").press("q");
        let folders = &screen.app.cx.folders;
        assert_eq!(
            read_record(&folders.data("copy.json")).unwrap().fight.dice_seed(),
            DiceSeed::new(5)
        );
        assert_eq!(Found::all_in(&folders.replays()).len(), 2);
    }

    #[test]
    fn a_save_that_fails_gives_one_notice() {
        let mut screen = watched(|cx| write_file(&cx.folders.saves(), "not a folder").unwrap());
        screen.press("s").click("human").expect("not being saved");
        screen.press("enter").wait(2000).expect("round 2").expect_no("not being saved");
    }
}
