//! How the computer weighs paths, leads, rewards, wares and answers. It knows only what a player
//! is shown.

use super::{Choice, Kind, Odds, Phase, Run, RunSetting, Stage, Stop, best};
use crate::ai::Level;
use crate::matchup::best_factor;

// Every worth is in one measure: that of `Odds::merit` over a typical fight ahead.
/// What a sure loss weighs, against losing the whole team's health.
const DEFEAT: f64 = 4.0;
const COIN: f64 = 0.001;
const CONSUMABLE: f64 = 0.05;
/// What an elite's rewards, a shop and an event add to a path.
const ELITE: f64 = 0.3;
const EVENT: f64 = 0.12;
/// How often an answer is tried with other dice than the real ones.
const IMAGININGS: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct Router {
    /// How often it plays each fight that a choice bears on.
    pub rehearsals: u32,
    /// Who plays the rehearsals of the very next fight. `greedy`, which is quicker, plays the others.
    pub level: Level,
}

impl Router {
    pub fn choose(self, run: &Run) -> Option<Choice> {
        let choices = candidates(run);
        if let [only] = choices[..] {
            return Some(only);
        }
        if run.phase() == Phase::Map {
            return self.on_map(run, &choices);
        }
        let choice = best(choices, |&choice| self.worth_of(run, choice))?;
        let is_rich = run.party().gold >= 6 * run.reroll_price();
        let rerolls = choice == Choice::Decline && run.phase() == Phase::Shop && is_rich;
        Some(if rerolls { Choice::Reroll } else { choice })
    }

    /// The best path, unless a consumable is worth using up before it.
    fn on_map(self, run: &Run, choices: &[Choice]) -> Option<Choice> {
        let paths = choices
            .iter()
            .filter_map(|&it| if let Choice::Path(lane) = it { Some(lane) } else { None });
        let paths = paths.map(|lane| (lane, self.safety(run, &run.lanes()[lane])));
        let (lane, safety) =
            best(paths, |&(lane, safety)| safety + promise(run, &run.lanes()[lane]))?;
        let is_last = run.floor() + 1 == run.course().floors().count();
        let helps = |&choice: &Choice| {
            let after = matches!(choice, Choice::Use(_)).then(|| run.after(choice)).flatten();
            after.is_some_and(|after| {
                is_last
                    || self.safety(&after, &run.lanes()[lane]) > safety + DEFEAT * 2.0 * CONSUMABLE
            })
        };
        Some(choices.iter().copied().find(helps).unwrap_or(Choice::Path(lane)))
    }

    fn safety(self, run: &Run, stage: &Stage) -> f64 {
        let leads = (0..run.party().team.len()).filter(|_| stage.kind != Kind::Camp);
        leads.map(|lead| self.safety_with(run, stage, lead)).reduce(f64::max).unwrap_or(0.0)
    }

    fn safety_with(self, run: &Run, stage: &Stage, lead: usize) -> f64 {
        let Odds { wins, wounds, unbeaten } =
            run.rehearse(stage, lead, self.level, self.rehearsals);
        DEFEAT * (wins - 1.0) - wounds - unbeaten
    }

    fn worth_of(self, run: &Run, choice: Choice) -> f64 {
        if let (Choice::Member(lead), Phase::Muster, Some(stage)) =
            (choice, run.phase(), run.stage())
        {
            return self.safety_with(run, stage, lead);
        }
        let Choice::Answer(_) = choice else { return self.worth_after(run.clone(), choice) };
        let imagined = |number: u64| Run { seed: run.seed ^ (number + 1), ..run.clone() };
        let worths = (0..IMAGININGS).map(|number| self.worth_after(imagined(number), choice));
        worths.sum::<f64>() / IMAGININGS as f64
    }

    /// With the best of whatever more the choice asks.
    fn worth_after(self, mut run: Run, choice: Choice) -> f64 {
        let was_told = run.phase() == Phase::Aftermath;
        if run.choose(choice).is_err() {
            return f64::MIN;
        }
        let asks_more = run.can_go_back()
            || run.phase() == Phase::Aftermath
            || was_told && run.phase() == Phase::Spoils;
        if !asks_more {
            return self.outlook(&run);
        }
        candidates(&run)
            .into_iter()
            .map(|next| self.worth_after(run.clone(), next))
            .fold(f64::MIN, f64::max)
    }

    /// How the team would fare ahead, with what it has put by.
    fn outlook(self, run: &Run) -> f64 {
        let (party, rested, next) = (run.party(), run.rested(), run.route().len());
        let floors = run.course().floors().count();
        let last_boss =
            run.course().floors().last().and_then(<[_]>::first).map(|stage| (floors - 1, stage));
        let mut stages: Vec<_> = run.trial_stages().collect();
        stages.extend(last_boss.filter(|last| stages.iter().all(|it| it.0 != last.0)));
        let (mut sum, mut weights) = (0.0, f64::MIN_POSITIVE);
        for (floor, stage) in stages {
            let run = if floor == next { run } else { &rested };
            let lead = best(0..party.team.len(), |&member| suitability(run, stage, member));
            let weight = if stage.kind == Kind::Skirmish { 0.4 } else { 1.0 };
            sum += weight
                * run.rehearse(stage, lead.unwrap_or(0), Level::Greedy, self.rehearsals).merit();
            weights += weight;
        }
        let setting = |setting| f64::from(run.setting(setting)) / 100.0;
        let upkeep = setting(RunSetting::Mending)
            + (setting(RunSetting::Revival) + setting(RunSetting::Training)) / 4.0;
        let trade = f64::from(run.income(100)) * COIN * 2.0;
        let to_come = floors.saturating_sub(next + 1) as f64 / floors as f64;
        let gold = if to_come > 0.0 { f64::from(party.gold) * COIN } else { 0.0 };
        sum / weights
            + (upkeep + trade) * to_come
            + gold
            + party.consumables.len() as f64 * CONSUMABLE
    }
}

/// The choices worth rehearsing: no sale or reroll, and only the weakest attack to forget.
fn candidates(run: &Run) -> Vec<Choice> {
    if let Phase::Forget { member, .. } = run.phase() {
        let attacks = &run.party().team[member].creature.attacks;
        return Vec::from_iter(
            (1..attacks.len())
                .min_by_key(|&slot| attacks[slot].power)
                .or(Some(0))
                .map(Choice::Forget),
        );
    }
    let mut choices = run.choices();
    choices.retain(|it| !matches!(it, Choice::Sell(_) | Choice::Reroll | Choice::Discard(1..)));
    choices
}

/// What a path is worth for its rewards and its stop.
fn promise(run: &Run, stage: &Stage) -> f64 {
    let party = run.party();
    let stop = match stage.stop.or((stage.kind == Kind::Camp).then_some(Stop::Camp)) {
        Some(Stop::Camp) => EVENT + (1.0 - party.fitness()).min(0.5),
        Some(Stop::Shop) => f64::from(party.gold + stage.gold) * COIN,
        Some(Stop::Event) => EVENT,
        None => 0.0,
    };
    stop + if stage.kind == Kind::Elite { ELITE } else { 0.0 }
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
