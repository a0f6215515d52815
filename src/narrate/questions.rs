//! What a player is asked in lines of text, with the answers to choose from.

use super::transcript::{combatant_state, fighter_state};
use crate::battle::duel::{Action, Battle};
use crate::battle::skirmish::Who;
use crate::game::{Choice, Fight, SkirmishFight};
use crate::model::{Creature, Factor, Side};
use crate::narrate;
use crate::narrate::duel::{NO_USE, Use};

/// The number of the first consumable. It lies beyond any other choice, so that none shifts another.
const FIRST_CONSUMABLE: usize = 21;

pub struct Question<T> {
    pub heading: String,
    pub answers: Vec<Answer<T>>,
}

/// One thing that can be chosen, by its number or its name.
pub struct Answer<T> {
    pub number: usize,
    pub name: String,
    pub detail: String,
    /// Why it has to be confirmed, if it has.
    pub warning: Option<String>,
    pub value: T,
}

impl<T> Answer<T> {
    pub fn new(
        number: usize,
        name: impl Into<String>,
        detail: impl Into<String>,
        value: T,
    ) -> Self {
        Self { number, name: name.into(), detail: detail.into(), warning: None, value }
    }
}

/// Which creature a side takes.
pub fn creature<'a>(side: Side, creatures: &[&'a Creature]) -> Question<&'a Creature> {
    let answer = |(number, &creature): (usize, &&'a Creature)| {
        let Creature { name, health, energy, speed, .. } = creature;
        Answer::new(
            number,
            name,
            format!("health {health}, energy {energy}, speed {speed}"),
            creature,
        )
    };
    let heading = format!("Player {}, choose a creature.", side.number());
    Question { heading, answers: (1..).zip(creatures).map(answer).collect() }
}

/// What the mover does.
pub fn next_move(fight: &Fight) -> Question<Choice> {
    match fight {
        Fight::Duel(fight) => action(&fight.battle()),
        Fight::Skirmish(fight) if fight.skirmish().awaits_command() => {
            narrate::horde::question(fight)
        }
        Fight::Skirmish(fight) => target(fight),
    }
}

fn action(battle: &Battle) -> Question<Choice> {
    let answer = |(number, action)| {
        let name = narrate::duel::action(battle, action);
        let warning = doubt(battle, action).map(|doubt| {
            format!("Warning: {doubt}. Type {number} again or y to go on, or choose another.")
        });
        let (detail, played) = match narrate::duel::bar(battle, action) {
            Some(bar) => (bar, Action::Guard),
            None => (detail(battle, action), action),
        };
        Answer { warning, ..Answer::new(number, name, detail, Choice::Action(played)) }
    };
    let name = narrate::duel::active_name(battle, battle.mover());
    let heading = match battle.must_replace() {
        true => format!("Who replaces {name}?"),
        false => format!("{name} to move."),
    };
    Question { heading, answers: numbered(battle).map(answer).collect() }
}

/// The mover's answers with their numbers. A barred attack keeps its place, so that no other moves up.
pub(super) fn numbered(battle: &Battle) -> impl Iterator<Item = (usize, Action)> {
    let attacks = (0..battle.creature(battle.mover()).attacks.len() as u8).map(Action::Attack);
    let others = battle.allowed().filter(|it| !matches!(it, Action::Attack(_)));
    let held = battle.consumables(battle.mover()).filter(|_| !battle.must_replace());
    let uses = held.map(|(it, _)| (FIRST_CONSUMABLE + usize::from(it), Action::Use(it)));
    (1..).zip(attacks.filter(|_| !battle.must_replace()).chain(others)).chain(uses)
}

/// Why an action would be a waste, if it would.
fn doubt(battle: &Battle, action: Action) -> Option<String> {
    match action {
        _ if battle.barred_by(action).is_some() => {
            let name = narrate::duel::active_name(battle, battle.mover());
            Some(format!("{}, so {name} would guard", narrate::duel::refusal(battle, action)?))
        }
        Action::Attack(number) => (!battle.affordable().contains(&number)).then(|| {
            let name = narrate::duel::action(battle, action);
            format!("not enough energy for {name}, so the turn would be lost")
        }),
        Action::Use(number) => (battle.preview_use(number).is_empty())
            .then(|| format!("{} {NO_USE}", narrate::duel::consumable_name(battle, number))),
        Action::Guard | Action::Switch(_) | Action::Pass => None,
    }
}

fn target(fight: &SkirmishFight) -> Question<Choice> {
    let skirmish = fight.skirmish();
    let answer = |&number: &u8| {
        let (who, forecast) = (Who::Enemy(number), skirmish.forecast(number)?);
        let states = narrate::skirmish::traits::states(fight, skirmish, number).into_iter();
        let states: String = states.map(|(_, words)| format!(", {words}")).collect();
        let detail = format!(
            "{}{states}; {}",
            combatant_state(skirmish, who),
            narrate::skirmish::forecast(forecast)
        );
        let name = narrate::skirmish::name(fight, who);
        Some(Answer::new(usize::from(number) + 1, name, detail, Choice::Target(number)))
    };
    let weapon = narrate::skirmish::weapon_name(fight, skirmish, Who::Hero);
    let special = skirmish.trait_of(Who::Hero).map(|it| format!(" ({})", it.name));
    let heading = format!("Choose a target for the {weapon}{}.", special.unwrap_or_default());
    Question { heading, answers: skirmish.living().iter().filter_map(answer).collect() }
}

fn detail(battle: &Battle, action: Action) -> String {
    match action {
        Action::Attack(number) => attack_detail(battle, number).unwrap_or_default(),
        Action::Guard => guard_gains(battle),
        Action::Switch(slot) => {
            let fighter = &battle.team(battle.mover()).fighters()[usize::from(slot)];
            fighter_state(battle, fighter).replace('=', " ")
        }
        Action::Pass => "no attack can be paid for".to_owned(),
        Action::Use(number) => match Use::of(battle, number) {
            Use { changes, .. } if changes.is_empty() => NO_USE.to_owned(),
            Use { changes, statuses } => {
                format!("{changes}; costs no turn. {statuses}").trim_end().to_owned()
            }
        },
    }
}

/// `shield +8, energy +30`.
pub fn guard_gains(battle: &Battle) -> String {
    let (shield, energy) = battle.guard_gains();
    match battle.setup().rules().in_play().shields {
        true => format!("shield +{shield}, energy +{energy}"),
        false => format!("energy +{energy}"),
    }
}

pub(super) fn attack_detail(battle: &Battle, number: u8) -> Option<String> {
    let forecast = battle.forecast(battle.mover(), number)?;
    let attack = &battle.creature(battle.mover()).attacks[usize::from(number)];
    let parts = [
        (!attack.is_effect_only()).then(|| format!("damage {}", forecast.damage)),
        (forecast.factor != Factor::NEUTRAL && !attack.is_effect_only())
            .then(|| format!("type ×{}", forecast.factor)),
        Some(narrate::effects(&battle.in_play().attack(attack)))
            .filter(|effects| !effects.is_empty()),
        Some(format!("accuracy {}%, energy {}", forecast.accuracy, forecast.cost)),
        (forecast.shortfall > 0).then(|| format!("{} energy short", forecast.shortfall)),
        (forecast.shortfall == 0 && forecast.knockout > 0.0)
            .then(|| format!("knockout {}", narrate::duel::knockout_chance(&forecast))),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
