use std::collections::HashSet;

use insta::assert_snapshot;

use crate::ai::Level;
use crate::game::{DuelFight, Player};
use crate::model::{EffectKind, Look, Quantity, Scope, Side, Trigger};
use crate::testing::sparring::{
    creature, fight, holding, hurts, id, on, scale, status, with_trick,
};
use crate::ui::screens::duel::tests::{instant, open};
use crate::ui::{Colours, Harness};

/// Ash's trick brings a status with that look. Its name is always the same.
fn bringing(scope: Scope, look: Look) -> DuelFight {
    let ash = with_trick("Ash", &[EffectKind::Gain { status: id("odd") }]);
    fight(vec![ash], vec![creature("Dill")], vec![status("odd", scope, look, vec![])])
}

/// The stage's rows with no colours, less the columns that hold the tags of sides and creatures.
fn stage(screen: &mut Harness) -> Vec<String> {
    let text = screen.text();
    text.lines()
        .skip(4)
        .take(10)
        .map(|row| row.chars().skip(7).collect::<String>().trim_end().to_owned())
        .collect()
}

#[test]
fn every_look_has_a_shape_of_its_own_in_ascii_and_then_stands_still() {
    for reduced_motion in [false, true] {
        let after = |fight, keys| {
            let mut screen = open(fight);
            (screen.app.cx.settings.ascii, screen.app.cx.settings.reduced_motion) =
                (true, reduced_motion);
            screen.press(keys).wait(1100);
            assert_eq!(screen.app.next_frame(), None);
            stage(&mut screen)
        };
        let mut seen = HashSet::from([after(bringing(Scope::Side, Look::Web), "1")]);
        for &look in Look::ALL {
            assert!(seen.insert(after(bringing(Scope::Side, look), "3")), "{look:?}");
        }
    }
}

#[test]
fn every_look_differs_in_sixteen_colours() {
    let mut seen = HashSet::new();
    for &look in Look::ALL {
        let mut screen = instant(bringing(Scope::Field, look));
        screen.app.cx.launch.colours = Some(Colours::Basic);
        assert!(seen.insert(screen.press("3").frame.buffer.clone()), "{look:?}");
    }
}

#[test]
fn every_look_arrives_by_degrees_unless_motion_is_reduced() {
    for (&look, reduced_motion) in Look::ALL.iter().flat_map(|look| [(look, false), (look, true)]) {
        let mut screen = open(bringing(Scope::Side, look));
        screen.app.cx.settings.reduced_motion = reduced_motion;
        // The blow's number has gone by then, and the status's word has not.
        let early = stage(screen.press("3").wait(640));
        assert_eq!(early == stage(screen.wait(150)), reduced_motion, "{look:?}");
    }
}

fn stormy() -> DuelFight {
    let statuses = vec![
        status("burn", Scope::Creature, Look::Flames, vec![hurts(Trigger::TurnEnds)]),
        status("spikes", Scope::Side, Look::Spikes, vec![hurts(Trigger::Enters)]),
        status("rain", Scope::Field, Look::Rain, vec![scale(Quantity::Damage, 150)]),
    ];
    let effects = ["burn", "spikes"].map(|name| EffectKind::Inflict { status: id(name) });
    let mechanics =
        vec![on(Trigger::Enters, EffectKind::Gain { status: id("rain") }), hurts(Trigger::Hits)];
    let ash = holding(with_trick("Ash", &effects), "Cloud", mechanics);
    fight(vec![ash, creature("Elm")], vec![creature("Dill"), creature("Ford")], statuses)
}

#[test]
fn statuses_are_written_on_the_stage_with_their_turns() {
    assert_snapshot!("statuses", instant(stormy()).press("3").check_sizes().text());
}

#[test]
fn the_entrances_are_shown_and_keep_no_person_waiting() {
    let mut screen = open(stormy());
    screen.wait(100).expect("◆ Cloud").expect("Ash's Cloud: Rain sets in.").check_sizes();
    screen.press("1").wait(1100).expect("Ash used jab.");
    assert_eq!(open(stormy()).wait(1100).expect_no("◆").app.next_frame(), None);
}

#[test]
fn the_computer_waits_for_the_entrances() {
    let mut fight = stormy();
    fight.players[Side::First] = Player::Computer(Level::Greedy);
    let mut screen = open(fight);
    screen.finish_jobs().wait(300).expect("◆ Cloud").expect_no("Ash used");
    screen.wait(1500).expect("Ash used");
}

#[test]
fn a_busy_turn_names_all_that_acts_and_takes_a_second() {
    let mut screen = open(stormy());
    screen.wait(1100).press("3").wait(100).expect("◆ rain");
    screen.wait(750).expect("◆ Cloud").wait(200).expect("Dill to move");
    assert_eq!(screen.app.next_frame(), None);
}
