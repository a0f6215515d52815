use std::collections::HashSet;
use std::time::Duration;

use crate::model::{Look, PerSide, Side, Type};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Effect, Stage, Timeline};
use crate::ui::{Context, Control, FRAME, Harness, Input, Motion, Screen, Transition, View};

type Act = Timeline<(), Side>;

/// Two fighters on a stage that fills the top of the window.
struct Rehearsal(Act);

impl Screen for Rehearsal {
    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn rules(&self, _: &Context) -> String {
        String::new()
    }

    fn input(&mut self, _: Input, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Context) -> Transition {
        self.0.advance(elapsed);
        Transition::Stay
    }

    fn next_frame(&self, _: &Context) -> Option<Duration> {
        self.0.is_playing().then_some(FRAME)
    }

    fn draw(&self, view: &mut View) {
        let (scale, cx) = (view.area.width / 80, view.cx);
        let area = Rect { height: Stage::ROWS * scale, ..view.area };
        let mut stage = Stage::new(view, area, "backdrop/colosseum", scale, &self.0);
        let sprites =
            PerSide::new("Charizard", "Machamp").map(|name| cx.catalogue.sprite(name).unwrap());
        let spots = PerSide::new(
            stage.spot(sprites.0[0], 19.0, false),
            stage.spot(sprites.0[1], 61.0, true),
        );
        for side in [Side::Second, Side::First] {
            stage.figure(side, sprites[side], &self.0, |side| Some(spots[side]));
        }
        stage.effects(&self.0, |side| Some(spots[side]));
        stage.draw(view);
    }
}

fn attacks() -> impl Iterator<Item = Act> {
    Type::ALL.map(Some).into_iter().chain([None]).map(|kind| {
        let mut act = Act::default();
        act.cue(Side::First, Effect::Attack { target: Side::Second, kind });
        act.wait(Effect::<Side>::FLIGHT);
        act.cue(Side::Second, Effect::Impact(kind));
        act
    })
}

fn other_effects() -> impl Iterator<Item = Act> {
    use Effect::*;
    #[rustfmt::skip]
    let effects = [
        Focus(None), Critical, WeakSpot, Dodge, Immune, Guard, ShieldUp, ShieldHit, ShieldBreak,
        Heal, Energise, Drain { to: Side::First }, Affliction(Some(Type::Fire)),
        Affliction(Some(Type::Poison)), Flare(Look::Stars), Raise, Lower, Recoil, Exhaustion, Leave, Enter, Knockout,
    ];
    effects.into_iter().map(|effect| {
        let mut act = Act::default();
        act.cue(Side::Second, effect);
        act
    })
}

fn rehearse(mut act: Act, reduced_motion: bool) -> Harness {
    Harness::new(|cx| {
        cx.settings.reduced_motion = reduced_motion;
        act.start(cx, None);
        Rehearsal(act)
    })
}

fn frame(act: Act, milliseconds: u64, reduced_motion: bool) -> Buffer {
    rehearse(act, reduced_motion).wait(milliseconds).frame.buffer.clone()
}

#[test]
fn every_type_and_every_effect_has_a_shape_of_its_own() {
    // The text of a screen has no colours, so these differ by more than colour.
    let mut seen = HashSet::from([rehearse(Act::default(), false).text()]);
    let acts = attacks().map(|act| (act, 360)).chain(other_effects().map(|act| (act, 150)));
    for (act, milliseconds) in acts {
        let picture = rehearse(act.clone(), false).wait(milliseconds).text();
        assert!(seen.insert(picture), "{act:?}");
    }
}

#[test]
fn an_attack_takes_about_600_ms_and_leaves_nothing_behind() {
    let at_rest = frame(Act::default(), 0, false);
    for act in attacks() {
        let mut game = rehearse(act, false);
        assert!(game.wait(550).app.next_frame().is_some());
        assert_eq!(game.wait(100).app.next_frame(), None);
        assert_eq!(game.frame.buffer, at_rest);
    }
}

#[test]
fn with_reduced_motion_nothing_moves_or_flashes() {
    let at_rest = frame(Act::default(), 0, true);
    for act in attacks().chain(other_effects()).filter(|act| !act.is_falling(Side::Second)) {
        let mut game = rehearse(act, true);
        (0..4).for_each(|_| assert_eq!(game.wait(90).frame.buffer, at_rest));
    }
}

#[test]
fn a_slow_link_loses_the_backdrop_first_then_particles_then_all_movement() {
    let moving = |effect: Effect<Side>| {
        [Motion::Full, Motion::StillBackdrop, Motion::NoParticles, Motion::Calm].map(|motion| {
            let mut act = Act::default();
            act.cue(Side::Second, effect.clone());
            let mut game = rehearse(act, false);
            game.app.cx.detected.motion = motion;
            let (shown, at_rest) = (&game.wait(100).frame.buffer, frame(Act::default(), 0, false));
            (shown.content[..4] != at_rest.content[..4], *shown != at_rest)
        })
    };
    assert_eq!(moving(Effect::Critical).map(|(corner, _)| corner), [true, false, false, false]);
    assert_eq!(moving(Effect::ShieldUp).map(|(_, any)| any), [true, true, false, false]);
    assert_eq!(moving(Effect::Dodge).map(|(_, any)| any), [true, true, true, false]);
}

#[test]
fn only_criticals_and_knockouts_shake_the_stage() {
    let corner = |act| frame(act, 100, false).content[..4].to_vec();
    let at_rest = corner(Act::default());
    let shaking = other_effects().filter(|act| corner(act.clone()) != at_rest);
    let names: Vec<_> =
        shaking.map(|act| act.playing().map(|(_, effect, _)| effect.clone()).next()).collect();
    assert_eq!(names, [Some(Effect::Critical), Some(Effect::Knockout)]);
}
