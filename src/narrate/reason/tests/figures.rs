//! The figures of a reason, against what happens when its choices are played with real dice.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{MODES, simulated};
use crate::battle::Stream;
use crate::battle::duel::{Battle, Event as DuelEvent};
use crate::battle::skirmish::{Event, Skirmish, Who};
use crate::game::{Choice, Fight};
use crate::narrate::reason::sentence;
use crate::record::reason::{Reason, command, duel, round};

/// Three rows of the narrowest window.
const LONGEST: usize = 200;

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn the_figures_are_those_of_the_rules(mode in select(&MODES), seed: u64, picks: [Index; 3]) {
        let fight = simulated(mode, seed);
        let position = fight.position_after(picks[0].index(fight.step_count()));
        let choices = choices(&position);
        let reason = Reason::of(&position, *picks[1].get(&choices), *picks[2].get(&choices));
        let (why, dice) = (sentence(&position, &reason), &mut Stream::new(seed));
        prop_assert!(why.chars().count() <= LONGEST && why.ends_with('.'), "{why}");
        match (&position, &reason) {
            (Fight::Duel(fight), Reason::Duel(it)) => check_action(&fight.battle(), &it.played, dice),
            (Fight::Skirmish(fight), Reason::Round(it)) => check_round(fight.skirmish(), &it.played, dice),
            (Fight::Skirmish(fight), Reason::Command(it)) => check_command(fight.skirmish(), &it.played, dice),
            _ => prop_assert!(false, "no reason for allowed choices: {why}"),
        }
    }
}

fn choices(position: &Fight) -> Vec<Choice> {
    match position {
        Fight::Duel(fight) => fight.battle().allowed().map(Choice::Action).collect(),
        Fight::Skirmish(fight) if fight.skirmish().awaits_command() => {
            fight.skirmish().commands().into_iter().map(Choice::Command).collect()
        }
        Fight::Skirmish(it) => it.skirmish().living().iter().copied().map(Choice::Target).collect(),
    }
}

fn check_action(battle: &Battle, prospect: &duel::Prospect, dice: &mut Stream) {
    const TRIES: u32 = 400;
    let (side, is_classic) = (battle.mover(), battle.setup().rules().arena.is_none());
    let (mut knockouts, mut finishes) = (0.0, 0.0);
    for _ in 0..TRIES {
        let (mut after, mut events) = (*battle, Vec::new());
        after.apply(prospect.action, dice, &mut events).unwrap();
        let is_felled = !after.fighter(!side).vitals.is_standing();
        knockouts += f64::from(is_felled);
        for event in events {
            if let (DuelEvent::Hit { wound, critical: false, .. }, Some(attack)) =
                (event, prospect.attack)
            {
                assert!(wound.total() <= attack.damage.high());
                assert!(is_felled || wound.total() >= attack.damage.low());
            }
        }
        if is_classic && !is_felled {
            assert_eq!(after.fighter(side).energy, prospect.energy);
            // Whatever the foe does in a classic duel, the rest is the same.
            after.apply(after.choices()[0], dice, &mut ()).unwrap();
            assert!(
                after.outcome().is_some() || after.fighter(side).energy == prospect.next_energy
            );
            let attacks = (0..4).filter_map(|number| after.forecast(side, number));
            let paid = attacks.filter(|it| it.cost <= prospect.next_energy);
            finishes += paid.map(|it| it.knockout).fold(0.0, f64::max);
        }
    }
    let is_near = |count: f64, chance: f64| (count / f64::from(TRIES) - chance).abs() < 0.1;
    assert!(is_near(knockouts, prospect.knockout()), "{knockouts} for {prospect:?}");
    assert!(!is_classic || is_near(knockouts + finishes, prospect.finish), "{prospect:?}");
}

fn check_round(skirmish: &Skirmish, prospect: &round::Prospect, dice: &mut Stream) {
    let Some((after, events)) = plain_round(skirmish, prospect.target, dice) else { return };
    let struck = |who| {
        let wound = |event: &Event| match *event {
            Event::Struck { target, wound, .. } if target == who => wound.total(),
            _ => 0,
        };
        events.iter().map(wound).sum::<u32>()
    };
    assert_eq!(struck(Who::Enemy(prospect.target)), prospect.forecast.blow.total());
    assert_eq!(struck(Who::Hero), prospect.answered());
    assert_eq!(after.living().contains(&prospect.target), !prospect.fells());
    assert_eq!(after.combatant(Who::Hero).vitals.is_standing(), !prospect.is_fatal);
}

fn check_command(skirmish: &Skirmish, prospect: &command::Prospect, dice: &mut Stream) {
    let mut after = skirmish.clone();
    after.command(prospect.command, dice, &mut ()).unwrap();
    assert_eq!(after.combatant(Who::Hero).vitals.is_standing(), !prospect.fells_hero);
    if let Some(exposed) = prospect.exposed {
        assert_eq!(after.held_weapon(Who::Enemy(exposed.enemy)).damage(), exposed.damage);
        let struck = plain_round(&after, exposed.enemy, dice);
        assert!(struck.is_none_or(|(later, _)| !later.living().contains(&exposed.enemy)));
    }
}

/// `None` if the round had a critical hit.
fn plain_round(before: &Skirmish, target: u8, dice: &mut Stream) -> Option<(Skirmish, Vec<Event>)> {
    let (mut after, mut events) = (before.clone(), Vec::new());
    after.apply(target, dice, &mut events).unwrap();
    let is_critical = |event: &Event| matches!(event, Event::Struck { critical: true, .. });
    (!events.iter().any(is_critical)).then_some((after, events))
}
