use super::{Command, Event, Skirmish, Who};
use crate::battle::{CRITICAL_FACTOR, Dice, Wound};
use crate::model::Switch;

/// What the hero's next blow would do to one enemy, and what would come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// What an ordinary blow takes from the enemy.
    pub blow: Wound,
    /// What the enemy's ordinary answer takes from the hero; `None` if the blow fells it, and
    /// nothing if it is stunned.
    pub answer: Option<Wound>,
    /// In how many rounds of a hundred the blow fells the enemy, criticals counted.
    pub knockout: u32,
    /// What roles and the weapon's trait take from the other enemies in that round.
    pub splash: u32,
    /// What they take from the hero, such as by arrows and blasts.
    pub unprovoked: u32,
}

impl Skirmish {
    /// The forecast for striking that enemy, or `None` if it has fallen or the skirmish is over.
    #[inline]
    pub fn forecast(&self, target: u8) -> Option<Forecast> {
        self.check_enemy(target).ok()?;
        let (enemy, aim) = (Who::Enemy(target), self.aim(Who::Hero, Who::Enemy(target)));
        let wound = |factor| self.wound(enemy, self.damage(Who::Hero, enemy) * factor, aim.pierces);
        let fells = |factor| wound(factor).lost == self.combatant(enemy).vitals.health;
        let knockout = if fells(1) {
            100
        } else if self.is_on(Switch::Crits) && fells(CRITICAL_FACTOR) {
            (self.numbers.critical + aim.critical).min(100)
        } else {
            0
        };
        let answer = (!fells(1)).then(|| self.hero.vitals.wound(self.held_weapon(enemy).damage()));
        let forecast = Forecast { blow: wound(1), answer, knockout, splash: 0, unprovoked: 0 };
        Some(if self.traits.is_some() { self.with_mechanics(target, forecast) } else { forecast })
    }

    /// The position that a command leaves if only what is certain happens, or `None` if it is not allowed.
    pub fn after_command(&self, command: Command) -> Option<Self> {
        let mut after = self.clone();
        after.command(command, &mut NoLuck, &mut ()).ok().map(|()| after)
    }

    /// Corrects a forecast by playing the round on a copy, with no luck for either side.
    fn with_mechanics(&self, target: u8, mut forecast: Forecast) -> Forecast {
        let (mut copy, mut events, enemy) = (self.clone(), Vec::new(), Who::Enemy(target));
        copy.numbers.switches.set(Switch::Crits, false);
        copy.chain(target, &mut NoLuck, &mut events, |chain| chain.exchange());
        forecast.answer = forecast.answer.and(Some(Wound::default()));
        for event in events {
            if let Event::Struck { target: Who::Hero, wound, .. } = event {
                forecast.answer = Some(wound);
            } else if let Event::Hurt { target: Who::Hero, wound, .. } = event {
                forecast.unprovoked += wound.total();
            } else if let Event::Hurt { target, wound, .. } = event
                && target != enemy
            {
                forecast.splash += wound.total();
            }
        }
        forecast
    }
}

/// Dice with which only what is certain happens.
struct NoLuck;

impl Dice for NoLuck {
    fn roll(&mut self, sides: u32) -> u32 {
        sides.saturating_sub(1)
    }
}
