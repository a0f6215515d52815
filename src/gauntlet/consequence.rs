//! What an answer to an event, or a consumable on the map, does to the party.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::party::{Passing, Until};
use super::{Belonging, CONSUMABLE_SLOTS, Modifier, Prize, Rarity, Reward, Run};
use crate::battle::Stream;
use crate::content::file::MAX_NAME;
use crate::model::limits::MAX_AMOUNT;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Consequence {
    Earn {
        #[schemars(range(max = MAX_AMOUNT))]
        gold: u32,
    },
    Pay {
        #[schemars(range(max = MAX_AMOUNT))]
        gold: u32,
    },
    /// Everyone regains this much of their full health.
    Heal {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// Everyone loses this much of their full health, but keeps a point.
    Wound {
        #[schemars(range(max = 100))]
        percent: u32,
    },
    /// Everyone's full health and power change by these per cents, for good.
    Grow {
        #[serde(default)]
        #[schemars(range(min = -50, max = 100))]
        health: i32,
        #[serde(default)]
        #[schemars(range(min = -50, max = 100))]
        power: i32,
    },
    /// The weapons' damage rises by this much.
    Temper {
        #[schemars(range(max = 1000))]
        percent: u32,
    },
    /// A relic or a consumable of that kind, at random. It is settled as a `Receive`.
    Find { prize: Prize },
    /// The relic or the consumable of that name. With no slot free, a consumable is sold.
    Receive {
        #[schemars(length(max = MAX_NAME))]
        name: String,
    },
    /// The newest thing of that kind goes. It is settled as a `Lose`.
    Give { what: Possession },
    Lose {
        #[schemars(length(max = MAX_NAME))]
        name: String,
    },
    /// One of these rewards, chosen afterwards.
    Choose {
        #[schemars(length(min = 1, max = 3))]
        prizes: Vec<Prize>,
    },
    /// A modifier that lasts until the end of the next fight, or of the next boss's.
    Passing { until: Until, modifier: Modifier },
    /// A mark that a later event may need. The player is not told of it.
    Remember {
        #[schemars(length(max = MAX_NAME))]
        mark: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Possession {
    /// One that a shop would buy.
    Relic,
    Curse,
    Consumable,
}

impl Run {
    /// The name of what would go, if the party has anything of that kind.
    pub fn newest(&self, what: Possession) -> Option<&str> {
        let party = self.party();
        let relic = |fits: fn(Rarity) -> bool| {
            party.relics.iter().rfind(|it| it.rarity.is_some_and(fits)).map(|it| it.name.as_str())
        };
        match what {
            Possession::Relic => relic(Rarity::is_traded),
            Possession::Curse => relic(|rarity| rarity == Rarity::Curse),
            Possession::Consumable => party.consumables.last().map(|it| it.name.as_str()),
        }
    }

    /// The relic or the consumable of that name.
    pub fn named(&self, name: &str) -> Option<Reward> {
        let stock = &self.course.stock;
        let relic = stock.relics.iter().find(|it| it.name == name).cloned();
        let consumable = || stock.consumables.iter().find(|it| it.name == name).cloned();
        (relic.map(|relic| Reward::Relic { relic }))
            .or_else(|| consumable().map(|consumable| Reward::Consumable { consumable }))
    }

    /// Whether the party has what that costs.
    pub fn can_bear(&self, consequence: &Consequence) -> bool {
        if let &Consequence::Pay { gold } = consequence {
            gold <= self.party().gold
        } else if let &Consequence::Give { what } = consequence {
            self.newest(what).is_some()
        } else {
            true
        }
    }

    /// Carries them out in order, and gives them as they were settled.
    pub(super) fn bear(&mut self, all: &[Consequence], dice: &mut Stream) -> Vec<Consequence> {
        let bear = |consequence| {
            let settled = self.settled(consequence, dice)?;
            self.carry_out(&settled);
            Some(settled)
        };
        all.iter().filter_map(bear).collect()
    }

    fn settled(&mut self, consequence: &Consequence, dice: &mut Stream) -> Option<Consequence> {
        if let &Consequence::Find { prize } = consequence {
            let name = self.draw_offer(prize, dice)?.name()?.to_owned();
            self.settled(&Consequence::Receive { name }, dice)
        } else if let &Consequence::Give { what } = consequence {
            Some(Consequence::Lose { name: self.newest(what)?.to_owned() })
        } else if let Consequence::Receive { name } = consequence
            && let Some(Reward::Consumable { .. }) = self.named(name)
            && self.party().consumables.len() >= CONSUMABLE_SLOTS
        {
            Some(Consequence::Earn { gold: self.resale(Belonging::Consumable(0))? })
        } else {
            Some(consequence.clone())
        }
    }

    fn carry_out(&mut self, consequence: &Consequence) {
        let party = &mut self.progress.party;
        match consequence {
            &Consequence::Earn { gold } => party.earn(gold),
            &Consequence::Pay { gold } => party.gold = party.gold.saturating_sub(gold),
            &Consequence::Heal { percent } => party.heal(percent),
            &Consequence::Wound { percent } => {
                party.team.iter_mut().for_each(|member| member.health = member.wounded(percent));
            }
            &Consequence::Grow { health, power } => {
                let [health, power] = [health, power].map(|by| 100_u32.saturating_add_signed(by));
                party.team.iter_mut().for_each(|member| member.resize(health, power));
            }
            &Consequence::Temper { percent } => party.temper(percent),
            Consequence::Receive { name } => {
                if let Some(reward) = self.named(name) {
                    self.receive(reward, 0);
                }
            }
            Consequence::Lose { name } => party.lose(name),
            Consequence::Passing { until, modifier } => {
                party.passing.push(Passing { until: *until, modifier: modifier.clone() });
            }
            Consequence::Remember { mark } => self.progress.memory.marks.push(mark.clone()),
            Consequence::Find { .. } | Consequence::Give { .. } | Consequence::Choose { .. } => {}
        }
    }
}
