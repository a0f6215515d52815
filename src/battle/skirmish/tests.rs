//! What holds under any roles, weapon traits and commands.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Event, RandomTarget, Skirmish, Targeting, Who};
use crate::ai::Commander;
use crate::battle::DiceSeed;
use crate::battle::tests::{mechanic, span};
use crate::content::Catalogue;
use crate::model::limits::{MAX_MECHANICS, MAX_SKIRMISH_CHAIN};
use crate::model::{Effect, EffectKind, Reach, SkirmishTrait, Trigger};

/// A built-in role or trait, or any that the rules take, which is more than a file may hold.
fn any_trait() -> BoxedStrategy<SkirmishTrait> {
    use Trigger::*;
    let when = select(&[Hits, KnocksOut, Struck, Falls, TurnEnds, Ordered][..]);
    let twist = (mechanic(), when, proptest::option::of(select(Reach::ALL)), 0..=1000_u32);
    let twisted = twist.prop_map(|(mut mechanic, when, reach, percent)| {
        if mechanic.when != Always {
            mechanic.when = when;
            mechanic.effects.truncate(3);
            mechanic.effects.push(Effect::new(EffectKind::Strike { percent }, 50));
        }
        mechanic.effects.iter_mut().step_by(2).for_each(|effect| effect.reach = reach);
        mechanic
    });
    let made_up = vec(twisted, 0..=MAX_MECHANICS).prop_map(|it| SkirmishTrait::new("odd", it));
    let catalogue = Catalogue::builtin();
    prop_oneof![made_up, select([catalogue.enemy_roles(), catalogue.weapon_traits()].concat())]
        .boxed()
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn events_tell_all_and_forecasts_and_commands_hold(
        enemies in prop_oneof![1..=8_usize, 1..=100_usize],
        (roles, specials) in (vec(any_trait(), 0..=4), vec(any_trait(), 0..=3)),
        (hero_health, enemy_health, enemy_damage) in (span(1), span(1), span(0)),
        is_commanded: bool,
        seed: u64,
    ) {
        let mut rules = Catalogue::builtin().skirmish_rules().clone();
        (rules.enemies, rules.roles, rules.round_limit) = (enemies, roles, 30);
        (rules.hero_health, rules.enemy_health, rules.enemy_damage) = (hero_health, enemy_health, enemy_damage);
        rules.inventory.iter_mut().zip(specials).for_each(|(weapon, it)| weapon.special = Some(it));
        let dice_seed = DiceSeed::new(seed);
        let mut skirmish = Skirmish::new(&rules, &mut dice_seed.opening())?;
        skirmish.set_commanded(is_commanded);
        let mut follower = skirmish.clone();
        while skirmish.outcome().is_none() {
            let (round, mut events) = (skirmish.rounds(), Vec::new());
            if skirmish.awaits_command() {
                let commands = skirmish.commands();
                prop_assert!((2..=24).contains(&commands.len()));
                prop_assert!(commands.iter().all(|&it| skirmish.check_command(it).is_ok()));
                let [random, greedy] = [Commander::Random, Commander::Greedy]
                    .map(|commander| commander.choose(&skirmish, &mut dice_seed.commander(round)));
                prop_assert!(commands.contains(&greedy));
                skirmish.command(random, &mut dice_seed.command(round), &mut events)?;
            } else {
                let target = RandomTarget.choose(&skirmish, &mut dice_seed.choices(round));
                let forecast = skirmish.forecast(target).unwrap();
                skirmish.apply(target, &mut dice_seed.combat(round), &mut events)?;
                let Event::Struck { wound, critical, .. } = events[0] else { panic!("{events:?}") };
                prop_assert!(critical || wound == forecast.blow);
            }
            let is_caused = |it: &&Event| matches!(it, Event::Acted { .. } | Event::Hurt { .. } | Event::Mended { .. });
            prop_assert!(events.iter().filter(is_caused).count() <= MAX_SKIRMISH_CHAIN as usize);
            events.into_iter().try_for_each(|event| follower.follow(event))?;
            prop_assert_eq!(&follower, &skirmish);
            prop_assert!(skirmish.is_between_rounds());
            prop_assert!(skirmish.combatant(Who::Hero).vitals.is_standing() || !skirmish.living().is_empty());
        }
    }
}
