//! What is offered after a win, at a camp and in a shop.

use super::change::knows;
use super::party::{strengthened, tempered, twice_mean_damage};
use super::{
    Modifier, Phase, Possession, Prize, Rarity, Reward, Run, RunSetting, Stop, Stored, scaled,
};
use crate::battle::{Dice, Stream};
use crate::model::{Attack, Weapon};

/// How many times likelier a relic is if the party holds another of its build.
const SAME_BUILD: u32 = 3;

impl Run {
    /// Offers a choice of rewards, or moves on if there is none.
    pub(super) fn offer(&mut self, prizes: &[Prize], dice: Stream) {
        self.progress.phase = Phase::Spoils;
        self.draw_offers(prizes, dice);
        if self.offers().is_empty() {
            self.move_on();
        }
    }

    /// One reward for each prize, all different and none of them useless.
    pub(super) fn draw_offers(&mut self, prizes: &[Prize], mut dice: Stream) {
        self.progress.offers.clear();
        for &prize in prizes {
            let mut offer = self.draw_offer(prize, &mut dice);
            if offer.is_none() && self.stop() != Some(Stop::Shop) {
                offer = self.draw_offer(Prize::Relic, &mut dice);
            }
            self.progress.offers.extend(offer);
        }
    }

    pub(super) fn draw_offer(&mut self, prize: Prize, dice: &mut Stream) -> Option<Reward> {
        let reward = self.candidate(prize, dice).filter(|it| !self.offers().contains(it))?;
        if reward.name().is_none() {
            // Every offer takes one roll, so that a run of format 1 gets those that it was dealt.
            dice.roll(1);
        }
        if self.course.stock.offers_once {
            self.progress.memory.offered.extend(reward.name().map(str::to_owned));
        }
        Some(reward)
    }

    fn candidate(&self, prize: Prize, dice: &mut Stream) -> Option<Reward> {
        let (stock, quality, party) = (&self.course.stock, self.act().quality, self.party());
        let team = || party.team.iter().map(|member| &member.creature);
        let once = |name: &str, has_use: bool| u32::from(has_use && self.is_new(name));
        let percent = |setting| self.setting(setting).min(1000);
        Some(match prize {
            Prize::Recruit => {
                let recruit = pick(&stock.recruits, dice, &|it| {
                    once(&it.name, team().all(|own| own.name != it.name))
                })?;
                Reward::Recruit { creature: Stored(strengthened(recruit, quality)) }
            }
            Prize::Attack => {
                let attack = pick(&stock.attacks, dice, &|it| {
                    once(&it.name, team().all(|own| !knows(own, it)))
                })?;
                let power = scaled(attack.power, quality);
                Reward::Attack { attack: Stored(Attack { power, ..attack.0.clone() }) }
            }
            Prize::Weapon => {
                let weapon = pick(&stock.weapons, dice, &|it| {
                    once(&it.name, self.has_use_for(&tempered(it, quality)))
                })?;
                Reward::Weapon { weapon: Stored(tempered(weapon, quality)) }
            }
            Prize::Relic | Prize::RareRelic | Prize::BossRelic | Prize::Curse => {
                let weight = |it: &Modifier| once(&it.name, true) * self.weight_of(it, prize);
                Reward::Relic { relic: pick(&stock.relics, dice, &weight)?.clone() }
            }
            Prize::Consumable => Reward::Consumable {
                consumable: pick(&stock.consumables, dice, &|it| once(&it.name, true))?.clone(),
            },
            Prize::Gold => Reward::Gold { amount: self.income(scaled(stock.trade.purse, quality)) },
            Prize::Sleep => Reward::Sleep { percent: percent(RunSetting::Sleep) },
            Prize::Healing => Reward::Sleep { percent: stock.trade.healing.min(100) },
            Prize::Training => Reward::Training { percent: percent(RunSetting::Training) },
            Prize::Tempering => Reward::Tempering { percent: percent(RunSetting::Tempering) },
            Prize::Cleansing => {
                Reward::Cleansing { curse: self.newest(Possession::Curse)?.to_owned() }
            }
        })
    }

    fn is_new(&self, name: &str) -> bool {
        self.offers().iter().all(|offer| offer.name() != Some(name))
            && self.progress.memory.offered.iter().all(|offered| offered != name)
    }

    fn has_use_for(&self, weapon: &Weapon) -> bool {
        let party = self.party();
        let spare =
            party.spare_weapon().map_or(0, |place| twice_mean_damage(&party.weapons[place]));
        twice_mean_damage(weapon) > spare && party.weapons.iter().all(|own| own.name != weapon.name)
    }

    /// How likely a relic is to be drawn for a prize, beside the others.
    fn weight_of(&self, relic: &Modifier, prize: Prize) -> u32 {
        let held = &self.party().relics;
        let weight = match (prize, relic.rarity) {
            _ if held.iter().any(|own| own.name == relic.name) => 0,
            (Prize::Relic, Some(Rarity::Common)) => 4,
            (Prize::Relic, Some(Rarity::Uncommon)) | (Prize::RareRelic, Some(Rarity::Rare)) => 3,
            (Prize::Relic, None | Some(Rarity::Rare))
            | (Prize::RareRelic, Some(Rarity::Uncommon))
            | (Prize::BossRelic, Some(Rarity::Boss))
            | (Prize::Curse, Some(Rarity::Curse)) => 1,
            _ => 0,
        };
        let fits = !relic.build.is_empty() && held.iter().any(|own| own.build == relic.build);
        weight * if fits { SAME_BUILD } else { 1 }
    }
}

/// One of the items, each as likely as its weight, unless all weigh nothing.
fn pick<'a, T>(items: &'a [T], dice: &mut Stream, weight: &dyn Fn(&T) -> u32) -> Option<&'a T> {
    let weights: Vec<_> = items.iter().map(weight).collect();
    let total = Some(weights.iter().sum()).filter(|&total| total > 0)?;
    let mut left = dice.roll(total);
    let place = weights
        .iter()
        .position(|&weight| left.checked_sub(weight).map(|rest| left = rest).is_none());
    items.get(place?)
}
