//! Teams that the computer supplies: dealt or built, and for a person's fight, evenly matched.

use super::plan::{Plan, Teams};
use crate::ai::Level;
use crate::battle::duel::Deal;
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::draft::{self, Drafter};
use crate::game::team;
use crate::host::Job;
use crate::model::{PerSide, Side};
use crate::ui::Context;

#[derive(Clone, Copy, Default)]
pub struct Supply {
    size: usize,
    /// How well each side's team is built. `None` for one that the player chose.
    levels: PerSide<Option<Level>>,
    /// Whether two teams come as `arena teams --size` deals them.
    is_dealt: bool,
}

impl Supply {
    pub fn built(size: usize, levels: PerSide<Option<Level>>) -> Self {
        Self { size, levels, is_dealt: false }
    }

    pub fn dealt(size: usize) -> Self {
        Self { size, levels: PerSide([Some(Level::Random); 2]), is_dealt: true }
    }

    pub fn supplies(&self, side: Side) -> bool {
        self.levels[side].is_some()
    }

    /// Has a worker [`fill`](Self::fill) the teams, for a fight with fresh dice.
    pub fn start(self, plan: Plan, kept: Teams, cx: &mut Context) -> Job<(Teams, DiceSeed)> {
        let (dice_seed, catalogue) = (DiceSeed::new(cx.next_seed()), cx.catalogue.clone());
        cx.host.work(move |_| (self.fill(&plan, &kept, dice_seed, &catalogue), dice_seed))
    }

    /// Supplies each team that is empty. Two computers take what comes first.
    pub fn fill(
        &self,
        plan: &Plan,
        kept: &Teams,
        dice_seed: DiceSeed,
        catalogue: &Catalogue,
    ) -> Teams {
        let mut dice = dice_seed.deal();
        let mut next = || self.draw(plan, kept.clone(), &mut dice, catalogue);
        if plan.humans() == 0 || kept.0.iter().all(|team| !team.is_empty()) {
            return next();
        }
        let fights = std::iter::repeat_with(&mut next).map_while(|teams| {
            let fight = plan.team_battle(&teams, PerSide::default(), dice_seed, catalogue).ok()?;
            Some((teams, fight))
        });
        draft::fairest(fights).map_or_else(next, |(teams, _)| teams)
    }

    fn draw(
        &self,
        plan: &Plan,
        mut teams: Teams,
        dice: &mut Stream,
        catalogue: &Catalogue,
    ) -> Teams {
        if self.is_dealt && teams.0.iter().all(Vec::is_empty) {
            let pool = catalogue.dealt_places(plan.contest.rules(catalogue));
            let deal = Deal::new(pool.len(), self.size, dice)
                .expect("the built-in roster fills two teams of any size");
            let places = deal.teams().map(|team| Vec::from_iter(team.iter().map(|&at| pool[at])));
            return places.map(|places| team::standard(catalogue, &places));
        }
        for side in Side::BOTH {
            if let Some(level) = self.levels[side].filter(|_| teams[side].is_empty()) {
                let taken = team::places(&teams[!side]);
                Drafter { catalogue, level, dice }.fill(&mut teams[side], self.size, &taken);
            }
        }
        teams
    }
}
