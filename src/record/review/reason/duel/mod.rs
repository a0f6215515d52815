//! The causes in a duel or a team battle. They are weighed in full healths of a creature.

mod cause;
mod consequence;
mod prospect;

pub use cause::{Cause, Edge};
pub use consequence::{Change, Consequence};
pub use prospect::{Blow, Prospect};

use self::prospect::mean_damage;
use super::{Comparison, Scales, lead};
use crate::battle::duel::{Action, Battle, Event, Forecast};
use crate::model::Factor;

const LEAST_WEIGHT: f64 = 0.015;
/// Chances that are closer than this are much the same.
const CLOSE: f64 = 0.05;
/// From this chance something is likely.
const LIKELY: f64 = 0.5;

pub(super) fn compare(
    battle: &Battle,
    played: Action,
    better: Action,
) -> Option<Comparison<Prospect, Cause>> {
    let (played, better) = (Prospect::of(battle, played)?, Prospect::of(battle, better)?);
    let (pair, mut scales) =
        (Pair { battle, played: &played, better: &better }, Scales::new(LEAST_WEIGHT));
    if played.attack.is_some_and(|it| it.shortfall > 0) {
        scales.put(Cause::Unaffordable, f64::INFINITY);
    }
    for weigh in
        [Pair::damage, Pair::knockouts, Pair::energy, Pair::danger, Pair::matchup, Pair::effects]
    {
        weigh(&pair, &mut scales);
    }
    Some(Comparison { played, better, cause: scales.heaviest })
}

struct Pair<'a> {
    battle: &'a Battle<'a>,
    played: &'a Prospect,
    better: &'a Prospect,
}

impl Pair<'_> {
    /// What an attack takes of the foe.
    fn dealt(&self, attack: Option<&Forecast>) -> f64 {
        let foe = !self.battle.mover();
        let left = self.battle.fighter(foe).vitals.total();
        attack.map_or(0.0, |it| mean_damage(it, left)) / f64::from(self.battle.creature(foe).health)
    }

    fn dealt_by(&self, blow: Option<&Blow>) -> f64 {
        self.dealt(blow.map(|it| &it.forecast))
    }

    /// What the reply takes of the creature that meets it.
    fn taken(&self, prospect: &Prospect) -> f64 {
        let creature = self.battle.members(self.battle.mover()).nth(prospect.slot.into());
        let damage = prospect.reply.as_ref().map_or(0.0, |it| mean_damage(&it.forecast, u32::MAX));
        damage / creature.map_or(1.0, |it| it.health.into())
    }

    fn damage(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        let gap = self.dealt(better.attack.as_ref()) - self.dealt(played.attack.as_ref());
        let cause = match (played.action, played.attack, better.attack) {
            (Action::Attack(number), None, _) => match self.immunity(number) {
                Some(source) => return scales.put(Cause::Immune(source), 1.0 + gap),
                None if self.is_futile(number) => {
                    return scales.put(Cause::Futile, 1.0 + gap);
                }
                None => Cause::IdleEffect,
            },
            (_, _, None) => return,
            (Action::Switch(_), ..) => Cause::IdleSwitch,
            (Action::Guard, ..) => Cause::IdleGuard,
            (_, Some(one), Some(other)) if one.factor < other.factor => {
                // A type is the cause behind a knockout that it costs, too.
                let gap = gap + (better.finish - played.finish).max(0.0);
                let is_harder = other.damage.high() > one.damage.high();
                let cause = match one.factor < Factor::NEUTRAL {
                    true => Cause::Resisted(one.factor),
                    false => Cause::Weakness(other.factor),
                };
                return scales.put(cause, if is_harder { gap } else { 0.0 });
            }
            (_, Some(one), Some(other)) if one.damage.high() >= other.damage.high() => {
                if one.accuracy >= other.accuracy {
                    return;
                }
                Cause::Inaccurate
            }
            _ if better.mean_damage() >= played.mean_damage() + 1.0 => Cause::Weaker,
            _ => return,
        };
        scales.put(cause, gap);
    }

    /// `Some` if the foe is immune to that attack, with the trait that makes it so.
    fn immunity(&self, number: u8) -> Option<Option<String>> {
        let (side, battle) = (self.battle.mover(), self.battle);
        let is_hostile = battle.creature(side).attacks.get(usize::from(number))?.is_hostile();
        (is_hostile && battle.forecast(side, number)?.factor == Factor::IMMUNE).then_some(())?;
        let events = self.events(number);
        let before_hit = events
            .iter()
            .take_while(|it| matches!(it, Event::Attacked { .. } | Event::Acted { .. }));
        let source = before_hit.copied().find_map(|event| match event {
            Event::Acted { side: by, slot, source } if by != side => {
                battle.source_name(by, slot, source)
            }
            _ => None,
        });
        Some(source.map(str::to_owned))
    }

    /// Whether the rules find nothing for the attack's effects to do.
    fn is_futile(&self, number: u8) -> bool {
        let attack = &self.battle.creature(self.battle.mover()).attacks[usize::from(number)];
        let failures =
            self.events(number).into_iter().filter(|it| matches!(it, Event::Unaffected { .. }));
        failures.count() >= attack.effects.len()
    }

    fn events(&self, number: u8) -> Vec<Event> {
        prospect::play(self.battle, Action::Attack(number), Some(0.5))
            .map_or_else(Vec::new, |it| it.1)
    }

    fn knockouts(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        let gap = better.knockout() - played.knockout();
        let is_desperate = played.risk() >= LIKELY && better.knockout() < LIKELY;
        match &played.reply {
            Some(reply) if is_desperate && played.knockout() < CLOSE && gap >= CLOSE / 2.0 => {
                scales.put(Cause::LongShot(reply.clone()), 0.1 + 1.5 * gap);
            }
            _ if gap >= CLOSE => scales.put(Cause::Knockout, 1.5 * gap),
            _ => {}
        }
        // A second turn is no use to a creature that will not live to see it.
        let gap = (better.finish - played.finish) * (1.0 - better.risk());
        if gap >= CLOSE && !is_switch(played) && !is_switch(better) {
            scales.put(Cause::Finish, 0.6 * gap);
        }
    }

    fn energy(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        if is_switch(played) || is_switch(better) || played.energy >= better.energy {
            return;
        }
        let full = self.battle.creature(self.battle.mover()).energy;
        let saved = lead(better.energy, played.energy) / f64::from(full);
        let cost = |it: &Prospect| it.attack.map(|attack| attack.cost);
        let is_as_sure = better.knockout() > played.knockout() - CLOSE;
        if is_as_sure
            && better.knockout().min(played.knockout()) >= LIKELY
            && cost(better) < cost(played)
        {
            scales.put(Cause::Overkill, 0.5 * saved);
        } else if played.attack.is_some()
            && (better.attack.is_some() || better.action == Action::Guard)
        {
            let more = self.dealt(played.attack.as_ref()) - self.dealt(better.attack.as_ref());
            let cause = if better.attack.is_some() { Cause::Dear } else { Cause::Rests };
            scales.put(cause, 0.4 * saved - 0.4 * more.max(0.0));
        }
        let Some(wanted) = better.next.as_ref().filter(|it| it.forecast.cost > played.next_energy)
        else {
            return;
        };
        let gap = self.dealt_by(Some(wanted)) - self.dealt_by(played.next.as_ref());
        let weight = (gap + 0.7 * (better.finish - played.finish).max(0.0))
            * (1.0 - better.knockout())
            * (1.0 - better.risk());
        let cause = if better.action == Action::Guard { Cause::Recharges } else { Cause::Starves };
        scales.put(cause(wanted.clone()), weight);
    }

    fn danger(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        if played.falls && !better.falls {
            return scales.put(Cause::Falls, 0.9);
        }
        let chance = |it: &Prospect| it.reply.as_ref().map_or(0.0, |it| it.forecast.knockout);
        let gap = (chance(played) - chance(better)) * (1.0 - played.knockout());
        if let Some(reply) =
            played.reply.clone().filter(|_| gap >= 4.0 * CLOSE && better.reply.is_some())
        {
            let cause =
                if better.action == Action::Guard { Cause::Unshielded } else { Cause::Threatened };
            scales.put(cause(reply), 0.7 * gap);
        }
    }

    fn matchup(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        if !is_switch(better) {
            return;
        }
        let best_now = Blow::against(self.battle, !self.battle.mover());
        let own = if is_switch(played) { played.next.clone() } else { best_now };
        let deals = self.dealt_by(better.next.as_ref()) - self.dealt_by(own.as_ref());
        let takes = self.taken(played) - self.taken(better);
        let top = |blow: Option<&Blow>| blow.map_or(0, |it| it.forecast.damage.high());
        let deals_more = deals > CLOSE && top(better.next.as_ref()) > top(own.as_ref());
        let takes_less = takes > CLOSE && top(better.reply.as_ref()) < top(played.reply.as_ref());
        let edge = Edge {
            deals: better.next.clone().filter(|_| deals_more).map(|it| (own, it)),
            takes: played.reply.clone().filter(|_| takes_less).map(|it| (it, better.reply.clone())),
        };
        let weight = f64::from(deals_more) * deals + f64::from(takes_less) * takes;
        scales.put(
            if is_switch(played) { Cause::Newcomer(edge) } else { Cause::Outmatched(edge) },
            weight,
        );
        if self.battle.must_replace() && better.moves_next && !played.moves_next {
            scales.put(Cause::Slower, self.dealt_by(better.next.as_ref()));
        }
    }

    fn effects(&self, scales: &mut Scales<Cause>) {
        let own = |one: &'_ Prospect, other: &Prospect| -> Vec<Consequence> {
            let is_own =
                |it: &&Consequence| !other.consequences.iter().any(|like| it.is_like(like));
            one.consequences.iter().filter(is_own).cloned().collect()
        };
        for gain in own(self.better, self.played) {
            scales.put(Cause::Forgoes(gain.clone()), gain.worth);
        }
        for harm in own(self.played, self.better) {
            scales.put(Cause::Brings(harm.clone()), -harm.worth);
        }
    }
}

fn is_switch(prospect: &Prospect) -> bool {
    matches!(prospect.action, Action::Switch(_))
}
