//! The computer as the player of a whole run. It knows only what the map shows.

use super::rehearsal::Average;
use super::{Choice, Kind, Phase, Run, RunSetting, Stage};
use crate::ai::{Level, Strategy};
use crate::battle::{Dice, DiceSeed, Impossible};
use crate::game::{Fight, Player};
use crate::matchup::best_factor;

/// What a sure loss weighs, against losing the whole team's health.
const DEFEAT: f64 = 4.0;
/// What the reward of a fight is worth, in the same measure.
const REWARD: f64 = 0.3;
/// How many floors ahead a reward is tried out on, beside the bosses.
const HORIZON: usize = 2;

/// Makes every choice of a run at one level.
///
/// `random` picks anything. The others rehearse the fights ahead, the more often the better they are.
#[derive(Clone, Copy, Debug)]
pub struct ComputerPlayer(pub Level);

impl ComputerPlayer {
    /// Plays a run from where it stands to its end.
    pub fn finish(self, run: &mut Run) -> Result<(), Impossible> {
        while !run.is_over() {
            self.step(run)?;
        }
        Ok(())
    }

    /// Makes one choice, or plays one whole fight.
    pub fn step(self, run: &mut Run) -> Result<(), Impossible> {
        match run.fight.as_mut() {
            Some(fight) => self.fight(fight).map(|()| run.settle()),
            None => run.choose(self.choose(run).ok_or(Impossible)?),
        }
    }

    fn fight(self, fight: &mut Fight) -> Result<(), Impossible> {
        match fight {
            Fight::Duel(fight) => fight.players.0[0] = Player::Computer(self.0),
            Fight::Skirmish(fight) => fight.player = Player::Computer(self.strategy()),
        }
        while let Some(choice) = fight.computer_choice() {
            fight.apply(choice)?;
        }
        Ok(())
    }

    fn strategy(self) -> Strategy {
        match self.0 {
            Level::Random => Strategy::Random,
            Level::Greedy => Strategy::LowestHealth,
            Level::Tactician => Strategy::WeakestWeapon,
            Level::Master => Strategy::Planner,
        }
    }

    fn choose(self, run: &Run) -> Option<Choice> {
        let choices = run.choices();
        let rehearsals = match self.0 {
            Level::Random => 0,
            Level::Greedy => 2,
            Level::Tactician => 6,
            Level::Master => 40,
        };
        if rehearsals == 0 || run.phase() == Phase::Starter {
            let step = (run.route().len() * 2 + usize::from(run.can_go_back())) as u32;
            let roll = DiceSeed::new(run.seed()).choices(step).roll(choices.len() as u32);
            return choices.get(roll as usize).copied();
        }
        best(choices, |&choice| worth_of(run, choice, rehearsals))
    }
}

/// The first of the items that are worth the most.
fn best<T>(items: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    let rated = items.into_iter().map(|item| (worth(&item), item));
    rated.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, item)| item)
}

/// A member's health, times the better of the types against the first foe.
fn suitability(run: &Run, stage: &Stage, member: usize) -> f64 {
    let member = &run.party().team[member];
    let edge = stage.foes.first().map_or(1.0, |foe| {
        let (chart, own) = (run.chart(stage), member.creature.typing);
        let factor = |attacker, defender| best_factor(&chart, attacker, defender).value() + 0.5;
        factor(own, foe.typing) / factor(foe.typing, own)
    });
    f64::from(member.health) * edge
}

/// How good a choice looks after `times` rehearsals of each fight that it bears on.
fn worth_of(run: &Run, choice: Choice, times: u32) -> f64 {
    let safety = |it: Average| DEFEAT * (it.wins - 1.0) - it.wounds - it.unbeaten;
    match (choice, run.phase(), run.stage()) {
        (Choice::Path(lane), ..) => match &run.lanes()[lane] {
            Stage { kind: Kind::Camp, .. } => (1.0 - run.party().fitness()).min(0.5) / 2.0,
            stage => (0..run.party().team.len())
                .map(|lead| REWARD + safety(run.rehearse(stage, lead, times)))
                .fold(f64::MIN, f64::max),
        },
        (Choice::Member(lead), Phase::Muster, Some(stage)) => {
            safety(run.rehearse(stage, lead, times))
        }
        (
            Choice::Starter(_)
            | Choice::Member(_)
            | Choice::Offer(_)
            | Choice::Decline
            | Choice::Forget(_),
            ..,
        ) => {
            let mut after = run.clone();
            match after.choose(choice) {
                Ok(()) if after.can_go_back() => (after.choices().into_iter())
                    .map(|next| worth_of(&after, next, times))
                    .fold(f64::MIN, f64::max),
                Ok(()) => outlook(&after, times),
                Err(Impossible) => f64::MIN,
            }
        }
    }
}

/// How the team would fare on the next floors, and against each boss that is left.
fn outlook(run: &Run, times: u32) -> f64 {
    let (act, _) = run.course().act_of(run.floor());
    let mut rested = run.clone();
    rested.progress.party.heal(100);
    let mut sum =
        f64::from(run.setting(RunSetting::Mending) + run.setting(RunSetting::Revival) / 4) / 100.0;
    for (number, floor) in run.course().floors().enumerate().skip(run.floor()) {
        let is_near = number < run.floor() + HORIZON && run.course().act_of(number).0 == act;
        let run = if is_near { run } else { &rested };
        let is_tried =
            |stage: &&Stage| stage.kind == Kind::Boss || is_near && stage.kind != Kind::Camp;
        for stage in floor.iter().filter(is_tried) {
            let lead = best(0..run.party().team.len(), |&member| suitability(run, stage, member));
            let average = run.rehearse(stage, lead.unwrap_or(0), times);
            sum += (average.wins - average.wounds - 2.0 * average.unbeaten) / floor.len() as f64;
        }
    }
    sum
}
