//! Events: a few lines, and a choice with a price.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stop::{Aftermath, Visit};
use super::{Consequence, Phase, Run, draw};
use crate::battle::Dice;
use crate::content::file::{MAX_BLURB, MAX_NAME, Word, is_default};
use crate::model::Type;

/// The longest text of an event, or of what comes of it.
pub(super) const MAX_TALE: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    #[schemars(length(min = 1, max = MAX_NAME))]
    pub name: String,
    /// The name of its sprite.
    #[schemars(length(max = MAX_NAME))]
    pub picture: String,
    #[schemars(length(max = MAX_TALE))]
    pub text: String,
    /// It is met only if all of these hold.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 4))]
    pub needs: Vec<Need>,
    #[schemars(length(min = 1, max = 4))]
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    #[schemars(length(min = 1, max = MAX_BLURB))]
    pub label: String,
    /// What it takes, beside the gold and the things that it costs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needs: Option<Need>,
    #[schemars(length(max = 4))]
    pub then: Vec<Consequence>,
    #[schemars(length(max = MAX_TALE))]
    pub result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk: Option<Risk>,
}

/// What may come of an answer instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Risk {
    /// In a hundred.
    #[schemars(range(max = 100))]
    pub chance: u32,
    #[schemars(length(max = 4))]
    pub then: Vec<Consequence>,
    #[schemars(length(max = MAX_TALE))]
    pub result: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Need {
    /// A member has one of these types.
    Type {
        #[schemars(length(min = 1, max = 4))]
        types: Vec<Word<Type>>,
    },
    /// The run is in one of these acts, counted from 1.
    Act { from: usize, to: usize },
    /// An earlier answer has left that mark.
    Remembered {
        #[schemars(length(max = MAX_NAME))]
        mark: String,
    },
}

impl Run {
    /// The event at which the team is.
    pub fn event(&self) -> Option<&Event> {
        let Some(Visit::Event { event, .. }) = self.progress.visit else { return None };
        self.course.stock.events.get(event)
    }

    /// What came of the answer to it.
    pub fn aftermath(&self) -> Option<&Aftermath> {
        let Some(Visit::Event { aftermath, .. }) = &self.progress.visit else { return None };
        aftermath.as_ref()
    }

    pub fn meets(&self, need: &Need) -> bool {
        match need {
            Need::Type { types } => (self.party().team.iter())
                .any(|member| member.creature.typing.iter().any(|own| types.contains(&Word(own)))),
            Need::Act { from, to } => {
                (from..=to).contains(&&(self.course.act_of(self.floor()).0 + 1))
            }
            Need::Remembered { mark } => self.progress.memory.marks.contains(mark),
        }
    }

    /// Whether the team has what that answer needs and costs.
    pub(super) fn can_give(&self, answer: &Answer) -> bool {
        answer.needs.iter().all(|need| self.meets(need))
            && answer.then.iter().all(|it| self.can_bear(it))
    }

    /// Nothing is met twice, and what follows from an earlier answer comes first.
    pub(super) fn meet_event(&mut self) {
        let (events, met) = (&self.course.stock.events, &self.progress.memory.events);
        let is_due = |event: &Event| {
            !met.contains(&event.name) && event.needs.iter().all(|it| self.meets(it))
        };
        let is_sequel =
            |event: &Event| event.needs.iter().any(|it| matches!(it, Need::Remembered { .. }));
        let (mut sequels, mut others): (Vec<_>, Vec<_>) = (0..events.len())
            .filter(|&place| is_due(&events[place]))
            .partition(|&place| is_sequel(&events[place]));
        let mut dice = self.stop_dice(0);
        match draw(&mut sequels, &mut dice).or_else(|| draw(&mut others, &mut dice)) {
            Some(event) => {
                self.progress.memory.events.push(events[event].name.clone());
                self.progress.visit = Some(Visit::Event { event, aftermath: None });
                self.progress.phase = Phase::Event;
            }
            None => self.go_to_map(),
        }
    }

    pub(super) fn answer(&mut self, number: usize) {
        let Some(answer) = self.event().map(|event| event.answers[number].clone()) else { return };
        let mut dice = self.stop_dice(1);
        let (then, text) = match answer.risk.filter(|risk| dice.chance(risk.chance)) {
            Some(risk) => (risk.then, risk.result),
            None => (answer.then, answer.result),
        };
        let consequences = self.bear(&then, &mut dice);
        if let Some(Visit::Event { aftermath, .. }) = &mut self.progress.visit {
            *aftermath = Some(Aftermath { text, consequences });
        }
        self.progress.phase = Phase::Aftermath;
    }

    /// Goes on to what the answer has put on offer, if anything.
    pub(super) fn leave_event(&mut self) {
        let mut consequences = self.aftermath().into_iter().flat_map(|it| &it.consequences);
        let prizes = consequences.find_map(|it| {
            if let Consequence::Choose { prizes } = it { Some(prizes) } else { None }
        });
        self.offer(&prizes.cloned().unwrap_or_default(), self.stop_dice(2));
    }
}
