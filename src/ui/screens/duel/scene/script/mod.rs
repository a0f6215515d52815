//! From the events of one action to what is seen, and when.

mod effects;

use crate::battle::duel::{Battle, Event, Source};
use crate::model::{Side, Status, Type};
use crate::narrate::duel::{Role, member_name, role};
use crate::ui::stage::{Effect, Timeline};

/// The milliseconds between two things that happen in one action, such as a blow and its landing.
const BEAT: f32 = Effect::<Side>::FLIGHT;
/// The same before what a trait or a status does, of which a turn may have several.
const SHORT_BEAT: f32 = 160.0;

pub fn write(battle: Battle, events: &[Event]) -> Timeline<Event, Side> {
    Script::run(battle, events, Timeline::event)
}

/// What the leads set off by coming in, with no events to follow.
pub fn write_opening(battle: Battle, events: &[Event]) -> Timeline<Event, Side> {
    Script::run(battle, events, |_, _| {})
}

struct Script<'a> {
    timeline: Timeline<Event, Side>,
    /// As it stands before the event that is being added.
    battle: Battle<'a>,
    /// The type of the action's attack.
    attack_kind: Option<Type>,
    /// The trait or the status that brings about the event, if one does.
    cause: Option<Source>,
    /// Something has just been shown, so the next thing waits for a beat.
    is_busy: bool,
    /// That thing is an attack, which needs the whole beat to land.
    is_in_flight: bool,
}

impl<'a> Script<'a> {
    fn run(
        start: Battle<'a>,
        events: &[Event],
        keep: fn(&mut Timeline<Event, Side>, Event),
    ) -> Timeline<Event, Side> {
        let (timeline, attack_kind, cause, is_busy, is_in_flight) = Default::default();
        let mut script =
            Self { timeline, battle: start, attack_kind, cause, is_busy, is_in_flight };
        for (place, &event) in events.iter().enumerate() {
            match (event, role(&start, events, place)) {
                (Event::Acted { side, slot, source }, Some(role)) => {
                    script.name(side, slot, source, role)
                }
                _ => script.add(&events[..place], event),
            }
            keep(&mut script.timeline, event);
            if script.battle.follow(event).is_err() {
                break;
            }
        }
        script.timeline
    }

    /// A name takes no time of its own: it appears with the attack that it shapes, or with what it does.
    fn name(&mut self, side: Side, slot: u8, source: Source, role: Role) {
        let name = self.battle.source_name(side, slot, source).filter(|_| role != Role::Idle);
        let Some(name) = name else { return };
        if matches!(role, Role::Causes | Role::Protects) && self.is_busy && !self.is_in_flight {
            self.timeline.wait(SHORT_BEAT);
            self.is_busy = false;
        }
        self.cause = Some(source).filter(|_| role == Role::Causes);
        let name = match slot == self.battle.team(side).active_slot() {
            true => name.to_owned(),
            false => format!("{}'s {name}", member_name(&self.battle, side, slot)),
        };
        self.timeline.cue(side, Effect::Name(name));
    }

    fn status(&self, place: u8) -> Option<&'a Status> {
        self.battle.setup().rules().statuses().get(usize::from(place))
    }

    fn add(&mut self, earlier: &[Event], event: Event) {
        if let Event::Switched { side, .. } = event
            && self.battle.fighter(side).vitals.is_standing()
        {
            self.timeline.cue(side, Effect::Leave);
            self.timeline.wait_for_all();
        } else if let Event::Handover { .. } = event {
            self.timeline.wait_for_all();
        }
        if let Some((side, effects)) = self.effects(earlier, event) {
            // What is only a word or a glint shares the beat before, as a guard's energy does its shield's.
            let is_slight = matches!(
                event,
                Event::Energised { .. }
                    | Event::StatusEnded { .. }
                    | Event::Leaving { .. }
                    | Event::Hurried { .. }
            );
            if self.is_busy && !is_slight {
                self.timeline.wait(BEAT);
            }
            effects.into_iter().for_each(|effect| self.timeline.cue(side, effect));
            self.is_busy = true;
            self.is_in_flight =
                matches!(event, Event::Attacked { .. }) || self.is_in_flight && is_slight;
        }
        self.cause = None;
    }
}
