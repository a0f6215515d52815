//! The causes in a skirmish's round. They are weighed in points of the hero's health.

use super::{Comparison, ReasonKind, Scales, lead};
use crate::battle::skirmish::{Event, Forecast, Skirmish, Who};
use crate::game::Supposing;
use crate::model::{Quantity, Stat, Switch, Trigger};

/// The least weight of a cause, in answers of an average enemy.
const LEAST_WEIGHT: f64 = 0.08;

/// What striking one enemy would bring, with no luck for either side.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub target: u8,
    pub forecast: Forecast,
    /// The blow's damage, be it more than the target has to lose.
    pub damage: u32,
    /// The health and shield that the target has.
    pub total: u32,
    /// The damage of the target's weapon, and of its answer to a blow.
    pub weapon: u32,
    pub answer: u32,
    /// Whether the hero falls in the round.
    pub is_fatal: bool,
    /// Whether the hero's next weapon would then fell the target.
    pub sets_up: bool,
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Fatal,
    Knockout,
    /// Only a critical hit would fell the better target.
    LongShot,
    HardAnswer,
    /// The played target deals this much to the hero as it falls.
    Blast(u32),
    Enrages,
    /// That enemy covers the played target.
    Covered(u8),
    Overkill,
    /// The played target's shield takes more of the blow.
    Shielded,
    Splash,
    /// The better target takes more, as from a weapon's trait.
    Harder,
    /// The hero regains this much by the better blow, and less by the other.
    Leeches(u32, u32),
    /// The weapon stuns or weakens, and the better target deals more.
    Subdues,
    /// The weapon stuns, and the better target does harm as it falls.
    Defuses,
    /// The played knockout removes a weak weapon, while one of this damage is about.
    EarlyKnockout(u32),
    /// The played knockout is there for any later weapon, as one of this damage.
    KeepsKnockout(u32),
    /// Both fall, and the better has the stronger weapon.
    Disarms,
    SetsUp,
    /// The better target has fewer blows left in it.
    Nearer,
    /// The better target shoots or heals for this much a round.
    Shoots(u32),
    Heals(u32),
    /// It covers or spurs this many.
    Covers(usize),
    Spurs(usize),
}

impl Cause {
    pub(super) fn kind(self) -> ReasonKind {
        match self {
            Self::Fatal => ReasonKind::IgnoredThreat,
            Self::Knockout => ReasonKind::MissedKnockout,
            Self::LongShot => ReasonKind::MissedLongShot,
            Self::HardAnswer => ReasonKind::HardAnswer,
            Self::Blast(_) | Self::Enrages => ReasonKind::Backfire,
            Self::Covered(_) | Self::Overkill | Self::Shielded | Self::Harder => {
                ReasonKind::WastedBlow
            }
            Self::Splash | Self::Leeches(..) | Self::Subdues | Self::Defuses => {
                ReasonKind::MissedEffect
            }
            Self::EarlyKnockout(_) | Self::KeepsKnockout(_) => ReasonKind::EarlyKnockout,
            Self::SetsUp | Self::Nearer => ReasonKind::SlowFinish,
            Self::Disarms | Self::Shoots(_) | Self::Heals(_) | Self::Covers(_) | Self::Spurs(_) => {
                ReasonKind::SparedThreat
            }
        }
    }
}

impl Prospect {
    fn of(skirmish: &Skirmish, target: u8) -> Option<Self> {
        let (enemy, mut after, mut events) = (Who::Enemy(target), skirmish.clone(), Vec::new());
        after.apply(target, &mut { Supposing::NO_LUCK }, &mut events).ok()?;
        Some(Self {
            target,
            forecast: skirmish.forecast(target)?,
            damage: skirmish.damage(Who::Hero, enemy),
            total: skirmish.combatant(enemy).vitals.total(),
            weapon: skirmish.held_weapon(enemy).damage(),
            answer: skirmish.damage(enemy, Who::Hero),
            is_fatal: !after.combatant(Who::Hero).vitals.is_standing(),
            sets_up: after.forecast(target).is_some_and(|next| next.answer.is_none()),
            events,
        })
    }

    pub fn fells(&self) -> bool {
        self.forecast.answer.is_none()
    }

    /// What the target's answer takes from the hero.
    pub fn answered(&self) -> u32 {
        self.forecast.answer.map_or(0, |wound| wound.total())
    }

    /// What a mechanic of `who` takes from the hero in the round.
    fn hurt_by(&self, who: Who) -> u32 {
        let hurt = |event: &Event| match *event {
            Event::Hurt { by, target: Who::Hero, wound } if by == who => wound.total(),
            _ => 0,
        };
        self.events.iter().map(hurt).sum()
    }

    fn mended_by(&self, who: Who) -> u32 {
        let mended = |event: &Event| match *event {
            Event::Mended { by, health, shield, .. } if by == who => health + shield,
            _ => 0,
        };
        self.events.iter().map(mended).sum()
    }

    /// The stages by which the target's attack moves.
    fn roused(&self) -> i8 {
        let change = |event: &Event| match *event {
            Event::Staged { who, stat: Stat::Attack, change } if who == Who::Enemy(self.target) => {
                change
            }
            _ => 0,
        };
        self.events.iter().map(change).sum()
    }

    pub fn stuns(&self) -> bool {
        self.events.contains(&Event::Stunned { enemy: self.target })
    }
}

pub(super) fn compare(
    skirmish: &Skirmish,
    played: u8,
    better: u8,
) -> Option<Comparison<Prospect, Cause>> {
    let (played, better) = (Prospect::of(skirmish, played)?, Prospect::of(skirmish, better)?);
    let mean_answer = mean_answer(skirmish);
    let blow = f64::from(skirmish.held_weapon(Who::Hero).damage().max(1));
    let pair = Pair { skirmish, played: &played, better: &better, mean_answer, blow };
    let mut scales = Scales::new(LEAST_WEIGHT * mean_answer);
    for weigh in [Pair::harm, Pair::knockouts, Pair::progress, Pair::role] {
        weigh(&pair, &mut scales);
    }
    Some(Comparison { played, better, cause: scales.heaviest })
}

/// What an average enemy strikes back for. It is never 0.
pub(super) fn mean_answer(skirmish: &Skirmish) -> f64 {
    let answers = skirmish.living().iter().map(|&it| skirmish.damage(Who::Enemy(it), Who::Hero));
    f64::from(answers.sum::<u32>().max(1)) / skirmish.living().len() as f64
}

struct Pair<'a> {
    skirmish: &'a Skirmish,
    played: &'a Prospect,
    better: &'a Prospect,
    mean_answer: f64,
    /// The damage of the weapon in hand.
    blow: f64,
}

impl Pair<'_> {
    /// Damage that is not dealt now takes more blows later, and each draws an answer.
    fn worth(&self, damage: f64) -> f64 {
        damage / self.blow * self.mean_answer
    }

    fn harm(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        if played.is_fatal && !better.is_fatal {
            scales.put(Cause::Fatal, f64::INFINITY);
        }
        let gap = lead(played.answered(), better.answered());
        if played.roused() > 0.max(better.roused()) && !better.fells() {
            scales.put(Cause::Enrages, gap.max(0.0) + f64::from(played.answer) / 3.0);
        } else if !better.fells() {
            scales.put(Cause::HardAnswer, gap);
        }
        if played.fells() {
            let enemy = Who::Enemy(played.target);
            let blast = played.hurt_by(enemy);
            scales.put(Cause::Blast(blast), lead(blast, better.hurt_by(enemy)));
        }
        if better.stuns() || better.roused() < 0 {
            let spared = if played.fells() { 0 } else { played.answer };
            scales.put(Cause::Subdues, lead(better.answer, spared));
        }
        let explodes = |it: &Prospect| {
            let mut mechanics =
                self.skirmish.role(it.target).into_iter().flat_map(|it| &it.mechanics);
            mechanics.any(|it| it.when == Trigger::Falls)
        };
        if better.stuns() && explodes(better) && (better.sets_up || !explodes(played)) {
            scales.put(
                Cause::Defuses,
                f64::from(better.answer) * if better.sets_up { 2.0 } else { 0.3 },
            );
        }
        let [more, less] = [better, played].map(|it| it.mended_by(Who::Hero));
        scales.put(Cause::Leeches(more, less), lead(more, less));
    }

    fn knockouts(&self, scales: &mut Scales<Cause>) {
        let (skirmish, played, better) = (self.skirmish, self.played, self.better);
        match (played.fells(), better.fells()) {
            (false, true) => {
                scales.put(Cause::Knockout, f64::from(played.answered() + better.weapon / 2));
            }
            (true, true) => scales.put(Cause::Disarms, 2.0 * lead(better.weapon, played.weapon)),
            (true, false) => {
                let weapons = skirmish
                    .living()
                    .iter()
                    .map(|&it| skirmish.held_weapon(Who::Enemy(it)).damage());
                let strongest = weapons.max().unwrap_or(0);
                if skirmish.switches().is_on(Switch::Swaps) && !skirmish.is_commanded() {
                    scales.put(Cause::EarlyKnockout(strongest), lead(strongest, played.weapon));
                }
                let weakest = skirmish.inventory().iter().map(|it| it.damage()).min().unwrap_or(0);
                let is_covered = skirmish.swayed_by(played.target, Quantity::DamageTaken).is_some();
                if weakest >= played.total && !is_covered {
                    let spare = self.worth(self.blow - f64::from(weakest));
                    scales.put(Cause::KeepsKnockout(weakest), 1.5 * spare);
                }
            }
            (false, false) => {
                let chance = lead(better.forecast.knockout, played.forecast.knockout) / 100.0;
                if played.forecast.knockout == 0 {
                    scales.put(
                        Cause::LongShot,
                        chance
                            * f64::from(better.answer)
                            * if played.is_fatal { 100.0 } else { 1.0 },
                    );
                }
                if better.sets_up && !played.sets_up {
                    scales.put(Cause::SetsUp, 0.4 * self.mean_answer);
                }
                let left = |it: &Prospect| it.total - it.forecast.blow.total();
                let nearer = self.worth(lead(left(played), left(better)));
                scales.put(Cause::Nearer, (0.2 * nearer).min(0.3 * self.mean_answer));
            }
        }
    }

    fn progress(&self, scales: &mut Scales<Cause>) {
        let (played, better) = (self.played, self.better);
        let (one, other) = (played.forecast, better.forecast);
        let gap = self.worth(lead(other.blow.total(), one.blow.total()));
        match self.skirmish.swayed_by(played.target, Quantity::DamageTaken) {
            _ if played.fells() && played.damage > one.blow.total() => {
                scales.put(Cause::Overkill, gap)
            }
            Some(guardian) => scales.put(Cause::Covered(guardian), 1.5 * gap),
            None => scales.put(Cause::Harder, gap),
        }
        if self.skirmish.shield_regain() > 0 && one.blow.absorbed > other.blow.absorbed {
            scales.put(Cause::Shielded, 0.25 * self.worth(lead(other.blow.lost, one.blow.lost)));
        }
        scales.put(Cause::Splash, self.worth(lead(other.splash, one.splash)));
    }

    /// What the better target does each round that it stands, unless the played one does as much.
    fn role(&self, scales: &mut Scales<Cause>) {
        let roles = |of: &Prospect, meanwhile: &Prospect| {
            let enemy = Who::Enemy(of.target);
            let swayed = |what| {
                let living = self.skirmish.living().iter();
                living.filter(|&&it| self.skirmish.swayed_by(it, what) == Some(of.target)).count()
            };
            let (shot, healed) = (meanwhile.hurt_by(enemy), meanwhile.mended_by(enemy));
            let (covered, spurred) = (swayed(Quantity::DamageTaken), swayed(Quantity::Damage));
            // A blast that the other blow sets off is no shot.
            let falls = meanwhile.events.contains(&Event::Fell { who: enemy });
            [
                (Cause::Shoots(shot), if falls { 0.0 } else { 2.0 * f64::from(shot) }),
                (Cause::Heals(healed), 3.0 * self.worth(healed.into())),
                (Cause::Covers(covered), 0.3 * self.mean_answer * covered as f64),
                (Cause::Spurs(spurred), 0.2 * self.mean_answer * spurred as f64),
            ]
        };
        let rivals = roles(self.played, self.better);
        for ((cause, weight), (_, rival)) in roles(self.better, self.played).into_iter().zip(rivals)
        {
            scales.put(cause, weight - rival);
        }
    }
}
