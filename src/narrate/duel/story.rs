//! The events of one action together, with each ability, item and status named where it acts.

use super::events::event;
use super::roles::{Role, landing, role};
use super::{active_name, member_name};
use crate::battle::duel::{Battle, Event, Source};
use crate::game::{DuelFight, DuelStep};
use crate::model::Side;
use crate::narrate::{Sentence, Tone, capitalised, listed};

/// The sentences of one step, from the battle as it stood before it.
pub fn step(battle: Battle, step: &DuelStep) -> Vec<Sentence> {
    by_event(battle, &step.events).concat()
}

/// What the leads set off by coming in.
pub fn entrances(fight: &DuelFight) -> Vec<Sentence> {
    let (before, events) = fight.opening();
    // A perk's shield has no name, and has never been told.
    let is_named = events.iter().any(|event| matches!(event, Event::Acted { .. }));
    if is_named { by_event(before, &events).concat() } else { Vec::new() }
}

/// The sentences to tell as each event of an action happens.
pub fn by_event(start: Battle, events: &[Event]) -> Vec<Vec<Sentence>> {
    let (mut story, mut battle) = (Story::default(), start);
    let landing = landing(events);
    let is_last = matches!(events.last(), Some(Event::Ended { .. }));
    let mut told: Vec<Vec<Sentence>> = Vec::new();
    for (place, &happening) in events.iter().enumerate() {
        let mut sentences = event(&battle, &events[..place], happening);
        if let Event::Acted { side, slot, source } = happening {
            let role = role(&start, events, place).unwrap_or(Role::Idle);
            let actor = Actor::new(&battle, side, slot, source);
            sentences.extend(story.note(actor, role, side == start.mover()));
        } else if is_last && matches!(happening, Event::Leaving { .. } | Event::Hurried { .. }) {
            // There is no turn left for either to matter in.
            (story.cause, sentences) = (None, Vec::new());
        } else if place > 0 && Some(place) < landing {
            story.after_blow.append(&mut sentences);
        } else if let Some(more) = story.further_loss(happening)
            && let Some(last) = told.iter_mut().flatten().last()
        {
            last.text.insert_str(last.text.len() - 1, &more);
            sentences.clear();
        } else {
            story.credit(&battle, happening, &mut sentences);
        }
        if Some(place) == landing {
            sentences = story.around_blow(sentences);
        }
        if battle.follow(happening).is_err() {
            break;
        }
        told.push(sentences);
    }
    told
}

/// A trait or a status that acts.
#[derive(Clone, PartialEq)]
struct Actor {
    name: String,
    owner: String,
    is_trait: bool,
}

impl Actor {
    fn new(battle: &Battle, side: Side, slot: u8, source: Source) -> Self {
        Self {
            name: battle.source_name(side, slot, source).unwrap_or_default().to_owned(),
            owner: member_name(battle, side, slot),
            is_trait: matches!(source, Source::Trait(_)),
        }
    }

    /// With its owner, unless that is whom the `sentence` is about.
    fn name_in(&self, sentence: &str) -> String {
        let rest = sentence.strip_prefix(&self.owner);
        match self.is_trait && !rest.is_some_and(|rest| rest.starts_with([' ', '\''])) {
            true => format!("{}'s {}", self.owner, self.name),
            false => self.name.clone(),
        }
    }
}

/// What has been noted, and is yet to be told.
#[derive(Default)]
struct Story {
    /// What brings about the next event.
    cause: Option<Actor>,
    /// What the sentence before was put down to, so that it is not named twice running.
    credited: Option<Actor>,
    /// Whose loss of health that sentence told, if it told one.
    loser: Option<Side>,
    shaping: Vec<(Role, String)>,
    after_blow: Vec<Sentence>,
}

impl Story {
    fn note(&mut self, actor: Actor, role: Role, is_movers: bool) -> Option<Sentence> {
        let Actor { name, owner, .. } = &actor;
        match role {
            Role::Causes => self.cause = Some(actor),
            Role::Protects => {
                self.loser = None;
                let is_new = self.credited.replace(actor.clone()).as_ref() != Some(&actor);
                return is_new
                    .then(|| Tone::Shield.says(format!("{owner} is protected by {name}.")));
            }
            Role::Saves => {
                let text = format!("{}: {owner} hangs on!", capitalised(name));
                self.after_blow.push(Tone::Shield.says(text));
            }
            // Without its owner it would read as the attacker's.
            Role::Boosts if !is_movers => self.shaping.push((role, actor.name_in(""))),
            Role::Boosts | Role::Softens | Role::Spoils | Role::Pierces => {
                self.shaping.push((role, actor.name));
            }
            Role::Idle => {}
        }
        None
    }

    /// Losses that follow each other share a sentence: `Ash lost 9 to Barbed, 4 to burn.`
    fn further_loss(&mut self, event: Event) -> Option<String> {
        let Event::Hurt { side, lost, .. } = event else { return None };
        self.credited = Some(self.cause.take_if(|_| self.loser == Some(side))?);
        self.credited.as_ref().map(|actor| format!(", {lost} to {}", actor.name))
    }

    /// Names the cause of an event in its first sentence.
    fn credit(&mut self, battle: &Battle, event: Event, sentences: &mut [Sentence]) {
        let Some(first) = sentences.first_mut() else { return };
        let before = std::mem::replace(&mut self.credited, self.cause.take());
        self.loser = None;
        let Some(actor) = &self.credited else { return };
        let name = actor.name_in(&first.text);
        if let Event::Hurt { side, lost, .. } = event {
            first.text = format!("{} lost {lost} to {name}.", active_name(battle, side));
            self.loser = Some(side);
        } else if before != self.credited {
            first.text = format!("{}: {}", capitalised(&name), first.text);
        }
    }

    /// One sentence for all that shaped the blow, then the blow, then what that used up.
    fn around_blow(&mut self, blow: Vec<Sentence>) -> Vec<Sentence> {
        let verbs = [
            (Role::Boosts, "boosted"),
            (Role::Pierces, "driven through the shield"),
            (Role::Softens, "softened"),
            (Role::Spoils, "hindered"),
        ];
        let clause = |(wanted, verb)| {
            let shapers = self.shaping.iter().filter(|(role, _)| *role == wanted);
            let names: Vec<_> = shapers.map(|(_, name)| name.as_str()).collect();
            (!names.is_empty()).then(|| format!("{verb} by {}", listed(&names)))
        };
        let clauses: Vec<_> = verbs.into_iter().filter_map(clause).collect();
        let shaped = (!clauses.is_empty())
            .then(|| Tone::Status.says(format!("{}.", capitalised(&clauses.join(", ")))));
        shaped.into_iter().chain(blow).chain(self.after_blow.drain(..)).collect()
    }
}
