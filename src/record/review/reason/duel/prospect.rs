//! What an action would bring, by its forecast and by playing it on a copy.

use super::consequence::{Consequence, consequences};
use crate::battle::duel::{Action, Battle, Event, Forecast};
use crate::game::{Supposing, Threat};
use crate::model::Side;

/// How many damage rolls, evenly spread, stand for them all.
const ROLLS: u32 = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub action: Action,
    /// The forecast, if it is an attack that deals damage or cannot be paid for.
    pub attack: Option<Forecast>,
    /// What else an ordinary hit, a guard or a switch is sure to bring.
    pub consequences: Vec<Consequence>,
    /// The slot of the mover's creature that then fights, and its energy.
    pub slot: u8,
    pub energy: u32,
    /// Its energy on its next turn.
    pub next_energy: u32,
    /// Its best attack on that turn, if the foe still stands.
    pub next: Option<Blow>,
    /// The foe's most dangerous attack, if it still stands.
    pub reply: Option<Blow>,
    /// Whether the mover's creature falls by its own turn, as to poison.
    pub falls: bool,
    /// Whether the next turn is the mover's again.
    pub moves_next: bool,
    /// About the chance of a knockout by this action or the next, if the foe does nothing between.
    pub finish: f64,
}

/// An attack to come.
#[derive(Clone, Debug, PartialEq)]
pub struct Blow {
    pub name: String,
    pub forecast: Forecast,
}

impl Prospect {
    pub(super) fn of(battle: &Battle, action: Action) -> Option<Self> {
        let side = battle.mover();
        let forecast =
            if let Action::Attack(number) = action { battle.forecast(side, number) } else { None };
        let (hit, events) = play(battle, action, forecast.map(|_| 0.5))?;
        let worse = [forecast.map(|_| 0.0), None].into_iter();
        let worse = worse.filter_map(|roll| Some(play(battle, action, roll)?.0));
        let foe_stands = |it: &Battle| it.fighter(!side).vitals.is_standing();
        let after = [hit].into_iter().chain(worse).find(foe_stands).unwrap_or(hit);
        Some(Self {
            action,
            attack: forecast.filter(|it| it.damage.high() > 0 || it.shortfall > 0),
            consequences: consequences(battle, action, &events),
            slot: after.team(side).active_slot(),
            energy: after.fighter(side).energy,
            next_energy: crate::game::on_turn_of(&after, side).fighter(side).energy,
            next: Blow::against(&after, !side),
            reply: Blow::against(&after, side),
            falls: !hit.fighter(side).vitals.is_standing(),
            moves_next: after.mover() == side && !after.must_replace(),
            finish: finish(battle, action, forecast),
        })
    }

    /// The chance that the action knocks the foe out.
    pub fn knockout(&self) -> f64 {
        self.attack.filter(|it| it.shortfall == 0).map_or(0.0, |it| it.knockout)
    }

    /// The chance that the foe outlasts the action, and that its reply is a knockout.
    pub fn risk(&self) -> f64 {
        self.reply.as_ref().map_or(0.0, |it| it.forecast.knockout) * (1.0 - self.knockout())
    }

    /// The damage of the action on average, misses counted.
    pub fn mean_damage(&self) -> f64 {
        self.attack.as_ref().map_or(0.0, |it| mean_damage(it, u32::MAX))
    }
}

impl Blow {
    /// The most dangerous attack on a side, on the other side's next turn.
    pub(super) fn against(battle: &Battle, side: Side) -> Option<Self> {
        let Threat::Attack { name, forecast, .. } = Threat::to(battle, side) else { return None };
        Some(Self { name: name.to_owned(), forecast })
    }
}

/// What an ordinary use of an attack takes from a target that has only `most` to lose.
pub(super) fn mean_damage(forecast: &Forecast, most: u32) -> f64 {
    let ends = forecast.damage.low().min(most) + forecast.damage.high().min(most);
    f64::from(ends) * f64::from(forecast.accuracy) / 200.0
}

/// With no `roll`, an attack that can miss does.
pub(super) fn play<'a>(
    battle: &Battle<'a>,
    action: Action,
    roll: Option<f64>,
) -> Option<(Battle<'a>, Vec<Event>)> {
    let (mut after, mut events) = (*battle, Vec::new());
    let mut dice = roll.map_or(Supposing::NO_LUCK, Supposing::hit);
    after.apply(action, &mut dice, &mut events).ok().map(|()| (after, events))
}

fn finish(battle: &Battle, action: Action, forecast: Option<Forecast>) -> f64 {
    let foe = !battle.mover();
    let with = |roll| match play(battle, action, roll) {
        Some((after, _)) if !after.fighter(foe).vitals.is_standing() => 1.0,
        Some((after, _)) => Blow::against(&after, foe).map_or(0.0, |it| it.forecast.knockout),
        None => 0.0,
    };
    let Some(hits) = forecast.map(|it| f64::from(it.accuracy) / 100.0) else { return with(None) };
    let rolls = (0..ROLLS).map(|place| with(Some((f64::from(place) + 0.5) / f64::from(ROLLS))));
    hits * rolls.sum::<f64>() / f64::from(ROLLS) + (1.0 - hits) * with(None)
}
