//! The few ways in which an action can turn out, found by playing it with dice whose answers are chosen.

use crate::battle::Dice;
use crate::battle::duel::{Action, Battle};

/// A critical hit or an effect gets an outcome of its own if it is at least this uncertain, in per cent.
const WORTH_A_BRANCH: u32 = 15;

/// The choices that the computer weighs, in menu order.
///
/// It never switches twice running, or guards for no gain: two sides could keep either up for ever.
#[inline]
pub(super) fn candidates(battle: &Battle) -> impl Iterator<Item = Action> + Clone + use<> {
    let (choices, stays) = (battle.choices(), battle.has_just_switched() && !battle.must_replace());
    let all = (0..choices.len()).map(move |place| choices[place]);
    let guard_is_idle = !battle.affordable().is_empty() && battle.guard_gains() == (0, 0);
    all.filter(move |action| match action {
        Action::Switch(_) => !stays,
        Action::Guard => !guard_is_idle,
        Action::Attack(_) | Action::Pass | Action::Use(_) => true,
    })
}

/// The mean of `value` over the outcomes of an allowed action. `value` is also told how likely each is.
#[inline]
pub(super) fn expect<'a>(
    battle: &Battle<'a>,
    action: Action,
    mut value: impl FnMut(&Battle<'a>, f32) -> f32,
) -> f32 {
    let mut sum = 0.0;
    let mut visit = |hits: bool, roll: f32, likelihood: f32| {
        if likelihood <= 0.0 {
            return;
        }
        let hits = matches!(action, Action::Attack(_)).then_some(hits);
        let mut dice = ChosenDice { hits, roll, lucky: false, luck: None };
        let plain = play(battle, action, &mut dice);
        let luck = dice.luck.map_or(0.0, |percent| likelihood * percent as f32 / 100.0);
        sum += (likelihood - luck) * value(&plain, likelihood - luck);
        if luck > 0.0 {
            let mut dice = ChosenDice { hits, roll, lucky: true, luck: None };
            sum += luck * value(&play(battle, action, &mut dice), luck);
        }
    };
    let (hit, lethal) = odds(battle, action);
    visit(true, 1.0 - lethal / 2.0, hit * lethal);
    visit(true, (1.0 - lethal) / 2.0, hit * (1.0 - lethal));
    visit(false, 0.0, 1.0 - hit);
    sum
}

/// The chance that the action hits, and the share of its damage rolls that knock out.
#[inline]
fn odds(battle: &Battle, action: Action) -> (f32, f32) {
    let Action::Attack(number) = action else { return (1.0, 0.0) };
    battle.odds(number).unwrap_or((1.0, 0.0))
}

#[inline]
fn play<'a>(battle: &Battle<'a>, action: Action, dice: &mut ChosenDice) -> Battle<'a> {
    let mut next = *battle;
    let played = next.apply(action, dice, &mut ());
    debug_assert_eq!(played, Ok(()));
    next
}

/// Dice that give one chosen outcome.
struct ChosenDice {
    /// The answer to an attack's first question, which is whether it hits.
    hits: Option<bool>,
    /// Where in its range the damage falls, from 0 to 1.
    roll: f32,
    /// The answer to the first later question that is worth a branch. Others get their likelier answer.
    lucky: bool,
    /// The chance of that question, once it has been asked.
    luck: Option<u32>,
}

impl Dice for ChosenDice {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        ((self.roll * sides as f32) as u32).min(sides.saturating_sub(1))
    }

    #[inline]
    fn chance(&mut self, percent: u32) -> bool {
        if let Some(hits) = self.hits.take() {
            return hits;
        }
        if self.luck.is_none() && (WORTH_A_BRANCH..=100 - WORTH_A_BRANCH).contains(&percent) {
            self.luck = Some(percent);
            return self.lucky;
        }
        percent >= 50
    }
}
