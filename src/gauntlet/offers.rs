//! What is offered after a win and at a camp.

use super::change::knows;
use super::party::{strengthened, tempered, twice_mean_damage};
use super::{Prize, Reward, Run, RunSetting, Stage, Stored, draw, scaled};
use crate::battle::Stream;
use crate::model::Attack;

impl Run {
    /// One reward for each of the stage's prizes, all different and none of them useless.
    pub(super) fn draw_offers(&self, stage: &Stage) -> Vec<Reward> {
        let (mut dice, mut offers) = (self.dice_seed().deal(), Vec::new());
        for &prize in &stage.prizes {
            let offer = self.draw_offer(prize, &offers, &mut dice);
            offers.extend(offer.or_else(|| self.draw_offer(Prize::Relic, &offers, &mut dice)));
        }
        offers
    }

    fn draw_offer(&self, prize: Prize, taken: &[Reward], dice: &mut Stream) -> Option<Reward> {
        let mut candidates = self.candidates(prize);
        candidates.retain(|reward| !taken.contains(reward) && self.has_use_for(reward));
        draw(&mut candidates, dice)
    }

    fn candidates(&self, prize: Prize) -> Vec<Reward> {
        let (stock, quality) = (&self.course().stock, self.act().quality);
        let percent = |setting| self.setting(setting).min(1000);
        match prize {
            Prize::Recruit => (stock.recruits.iter())
                .map(|it| Reward::Recruit { creature: Stored(strengthened(it, quality)) })
                .collect(),
            Prize::Attack => (stock.attacks.iter())
                .map(|it| Attack { power: scaled(it.power, quality), ..it.0.clone() })
                .map(|attack| Reward::Attack { attack: Stored(attack) })
                .collect(),
            Prize::Weapon => (stock.weapons.iter())
                .map(|it| Reward::Weapon { weapon: Stored(tempered(it, quality)) })
                .collect(),
            Prize::Relic => {
                stock.relics.iter().map(|relic| Reward::Relic { relic: relic.clone() }).collect()
            }
            Prize::Sleep => vec![Reward::Sleep { percent: percent(RunSetting::Sleep) }],
            Prize::Training => vec![Reward::Training { percent: percent(RunSetting::Training) }],
            Prize::Tempering => vec![Reward::Tempering { percent: percent(RunSetting::Tempering) }],
        }
    }

    fn has_use_for(&self, reward: &Reward) -> bool {
        let party = self.party();
        let mut team = party.team.iter().map(|member| &member.creature);
        match reward {
            Reward::Recruit { creature } => team.all(|own| own.name != creature.name),
            Reward::Attack { attack } => team.all(|own| !knows(own, attack)),
            Reward::Weapon { weapon } => {
                let spare = party
                    .spare_weapon()
                    .map_or(0, |place| twice_mean_damage(&party.weapons[place]));
                twice_mean_damage(weapon) > spare
                    && party.weapons.iter().all(|own| own.name != weapon.name)
            }
            Reward::Relic { relic } => party.relics.iter().all(|own| own.name != relic.name),
            Reward::Sleep { .. } | Reward::Training { .. } | Reward::Tempering { .. } => true,
        }
    }
}
