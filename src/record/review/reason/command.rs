//! The causes in a turn of the horde's commander. They are weighed in points of the hero's health.

use super::round::mean_answer;
use super::{Comparison, ReasonKind, Scales, lead};
use crate::battle::skirmish::{Command, Forecast, Skirmish, Who};
use crate::model::Quantity;

const LEAST_WEIGHT: f64 = 1.5;
/// What an order weighs, in answers of an average enemy.
const ORDER: f64 = 0.3;

/// What the hero would face after a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub command: Command,
    pub fells_hero: bool,
    /// The strongest weapon that the hero's next blow could take out of the fight.
    pub exposed: Option<Armed>,
    /// The enemy that the next blow would not fell, and whose answer is the weakest.
    pub softest: Option<Armed>,
    /// What arrows and the like take from the hero each round.
    pub volley: u32,
    /// The enemies, each with its answer to a blow.
    answers: Vec<Armed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armed {
    pub enemy: u8,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    FellsHero,
    /// The better command is an order to this enemy, which the hero's next blow can fell.
    LastOrder(u8),
    Order(u8),
    /// The played order costs the horde this enemy.
    Sacrifice(u8),
    /// The played order could as well be given later, as the next blow cannot fell this enemy.
    EarlyOrder(u8),
    Exposes(Armed),
    Softens(Armed),
    Volley,
    /// A likely target answers with this after the better command, and with less otherwise.
    Arms(Armed, u32),
}

impl Cause {
    pub(super) fn kind(self) -> ReasonKind {
        match self {
            Self::FellsHero => ReasonKind::MissedKnockout,
            Self::LastOrder(_) | Self::Order(_) => ReasonKind::MissedOrder,
            Self::Sacrifice(_) | Self::EarlyOrder(_) => ReasonKind::EarlyOrder,
            Self::Exposes(_) | Self::Softens(_) | Self::Volley | Self::Arms(..) => {
                ReasonKind::MisplacedWeapon
            }
        }
    }
}

impl Prospect {
    fn of(before: &Skirmish, command: Command) -> Option<Self> {
        let after = before.after_command(command)?;
        let forecasts = after.living().iter().filter_map(|&it| Some((it, after.forecast(it)?)));
        let (doomed, lasting): (Vec<_>, Vec<_>) = forecasts.partition(|it| it.1.answer.is_none());
        let weapon = |&(enemy, _): &(u8, Forecast)| Armed {
            enemy,
            damage: after.held_weapon(Who::Enemy(enemy)).damage(),
        };
        let answer = |&(enemy, _): &(u8, Forecast)| Armed {
            enemy,
            damage: after.damage(Who::Enemy(enemy), Who::Hero),
        };
        let answers: Vec<_> = lasting.iter().map(answer).collect();
        Some(Self {
            command,
            fells_hero: !after.combatant(Who::Hero).vitals.is_standing(),
            exposed: doomed.iter().map(weapon).max_by_key(|it| it.damage),
            softest: answers.iter().copied().min_by_key(|it| it.damage),
            volley: lasting.iter().map(|it| it.1.unprovoked).max().unwrap_or(0),
            answers,
        })
    }
}

pub(super) fn compare(
    skirmish: &Skirmish,
    played: Command,
    better: Command,
) -> Option<Comparison<Prospect, Cause>> {
    let (played, better) = (Prospect::of(skirmish, played)?, Prospect::of(skirmish, better)?);
    let mut scales = Scales::new(LEAST_WEIGHT);
    if better.fells_hero && !played.fells_hero {
        scales.put(Cause::FellsHero, f64::INFINITY);
    }
    orders(skirmish, played.command, better.command, &mut scales);
    if let Some((one, other)) = played.exposed.zip(better.exposed) {
        scales.put(Cause::Exposes(one), 2.0 * lead(one.damage, other.damage));
    }
    scales.put(Cause::Volley, 3.0 * lead(better.volley, played.volley));
    if let Some((one, other)) = played.softest.zip(better.softest) {
        scales.put(Cause::Softens(one), lead(other.damage, one.damage));
    }
    for &armed in better.answers.iter().filter(|it| is_likely_target(skirmish, it.enemy)) {
        if let Some(other) = played.answers.iter().find(|it| it.enemy == armed.enemy) {
            scales.put(Cause::Arms(armed, other.damage), 0.7 * lead(armed.damage, other.damage));
        }
    }
    Some(Comparison { played, better, cause: scales.heaviest })
}

fn orders(skirmish: &Skirmish, played: Command, better: Command, scales: &mut Scales<Cause>) {
    let order = ORDER * mean_answer(skirmish);
    let is_doomed = |enemy| skirmish.forecast(enemy).is_some_and(|it| it.answer.is_none());
    match better {
        Command::Order(enemy) if is_doomed(enemy) => {
            scales.put(Cause::LastOrder(enemy), 4.0 * order)
        }
        Command::Order(enemy) => scales.put(Cause::Order(enemy), order),
        Command::Wait | Command::Swap(_) => {}
    }
    let Command::Order(enemy) = played else { return };
    if skirmish.after_command(played).is_some_and(|after| !after.living().contains(&enemy)) {
        scales.put(Cause::Sacrifice(enemy), 6.0 * order);
    } else if !is_doomed(enemy) {
        scales.put(Cause::EarlyOrder(enemy), 0.5 * order);
    }
}

/// Whether an enemy is the frailest, or covers or spurs another.
fn is_likely_target(skirmish: &Skirmish, enemy: u8) -> bool {
    let sways =
        |what| skirmish.living().iter().any(|&it| skirmish.swayed_by(it, what) == Some(enemy));
    enemy == skirmish.least(|it| skirmish.combatant(it).vitals.total())
        || sways(Quantity::Damage)
        || sways(Quantity::DamageTaken)
}
