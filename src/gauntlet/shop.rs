//! Gold, and what it buys.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stop::Visit;
use super::{Choice, Phase, Prize, Rarity, Reward, Run, RunSetting, scaled};
use crate::model::limits::MAX_AMOUNT;

/// The most things on sale at once.
pub(super) const SHELF: usize = 9;

/// What a shop stocks, and what things cost before any modifier.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Trade {
    #[schemars(length(max = SHELF))]
    pub wares: Vec<Prize>,
    /// The gold of a purse, as a reward in the first act.
    pub purse: u32,
    /// The per cent of full health that its healer restores.
    pub healing: u32,
    /// The per cent of a thing's price that it pays for it.
    #[schemars(range(max = 100))]
    pub resale: u32,
    pub prices: Prices,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Prices {
    common: u32,
    uncommon: u32,
    rare: u32,
    pub consumable: u32,
    attack: u32,
    recruit: u32,
    weapon: u32,
    training: u32,
    healing: u32,
    cleansing: u32,
    /// The first in a shop. The second costs twice as much, and so on.
    #[schemars(range(min = 1))]
    reroll: u32,
}

/// Something of the party's, by its place among its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Belonging {
    Relic(usize),
    Consumable(usize),
}

impl Prices {
    /// Other relics are neither bought nor sold.
    fn of_relic(&self, rarity: Option<Rarity>) -> Option<u32> {
        match rarity? {
            Rarity::Common => Some(self.common),
            Rarity::Uncommon => Some(self.uncommon),
            Rarity::Rare => Some(self.rare),
            Rarity::Starter | Rarity::Boss | Rarity::Event | Rarity::Curse => None,
        }
    }
}

impl Run {
    /// What a shop asks for that.
    pub fn price(&self, reward: &Reward) -> u32 {
        let prices = &self.course.stock.trade.prices;
        self.marked_up(match reward {
            Reward::Relic { relic } => prices.of_relic(relic.rarity).unwrap_or(prices.rare),
            Reward::Consumable { .. } => prices.consumable,
            Reward::Attack { .. } => prices.attack,
            Reward::Recruit { .. } => prices.recruit,
            Reward::Weapon { .. } | Reward::Tempering { .. } => prices.weapon,
            Reward::Training { .. } => prices.training,
            Reward::Sleep { .. } => prices.healing,
            Reward::Cleansing { .. } => prices.cleansing,
            &Reward::Gold { amount } => amount,
        })
    }

    /// What new wares would cost now.
    pub fn reroll_price(&self) -> u32 {
        self.marked_up(self.course.stock.trade.prices.reroll.saturating_mul(self.rerolls() + 1))
            .max(1)
    }

    /// What a shop pays for that, if it takes it.
    pub fn resale(&self, belonging: Belonging) -> Option<u32> {
        let (trade, party) = (&self.course.stock.trade, self.party());
        let price = match belonging {
            Belonging::Relic(place) => trade.prices.of_relic(party.relics.get(place)?.rarity),
            Belonging::Consumable(place) => {
                party.consumables.get(place).map(|_| trade.prices.consumable)
            }
        };
        price.map(|price| scaled(price, trade.resale))
    }

    /// Whether that offer has been bought. It stays on the shelf, so that the others keep their places.
    pub fn is_sold(&self, offer: usize) -> bool {
        matches!(&self.progress.visit, Some(Visit::Shop { sold, .. }) if sold.contains(&offer))
    }

    /// The gold that a stage's base amount comes to under the tiers and relics.
    pub fn income(&self, base: u32) -> u32 {
        scaled(base, self.in_force(None).adjusted(RunSetting::Income, 100))
    }

    pub(super) fn shop_choices(&self) -> Vec<Choice> {
        let party = self.party();
        let buys = (0..self.offers().len()).filter(|&offer| {
            !self.is_sold(offer) && self.price(&self.offers()[offer]) <= party.gold
        });
        let belongings = (0..party.relics.len())
            .map(Belonging::Relic)
            .chain((0..party.consumables.len()).map(Belonging::Consumable));
        let sales = belongings.filter(|&it| self.resale(it).is_some()).map(Choice::Sell);
        let reroll = (self.reroll_price() <= party.gold).then_some(Choice::Reroll);
        buys.map(Choice::Offer).chain(reroll).chain(sales).chain([Choice::Decline]).collect()
    }

    pub(super) fn stock_shop(&mut self, rerolls: u32) {
        self.progress.visit = Some(Visit::Shop { sold: Vec::new(), rerolls });
        self.draw_offers(&self.course.stock.trade.wares.clone(), self.stop_dice(rerolls));
        self.progress.phase = Phase::Shop;
    }

    pub(super) fn reroll(&mut self) {
        self.progress.party.gold -= self.reroll_price();
        self.stock_shop((self.rerolls() + 1).min(1000));
    }

    pub(super) fn pay_for(&mut self, offer: usize) {
        let price = self.price(&self.offers()[offer]);
        if let Some(Visit::Shop { sold, .. }) = &mut self.progress.visit {
            sold.push(offer);
            self.progress.party.gold = self.progress.party.gold.saturating_sub(price);
        }
    }

    pub(super) fn sell(&mut self, belonging: Belonging) {
        let price = self.resale(belonging).unwrap_or(0);
        let party = &mut self.progress.party;
        match belonging {
            Belonging::Relic(place) => drop(party.relics.remove(place)),
            Belonging::Consumable(place) => drop(party.consumables.remove(place)),
        }
        party.earn(price);
    }

    fn rerolls(&self) -> u32 {
        if let Some(Visit::Shop { rerolls, .. }) = self.progress.visit { rerolls } else { 0 }
    }

    fn marked_up(&self, price: u32) -> u32 {
        scaled(price.min(MAX_AMOUNT), self.in_force(None).adjusted(RunSetting::Prices, 100))
    }
}
