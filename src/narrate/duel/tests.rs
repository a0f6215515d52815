use super::*;
use crate::ai::Level;
use crate::battle::DiceSeed;
use crate::battle::duel::Event;
use crate::content::Catalogue;
use crate::game::Player;
use crate::model::{
    Creature, EffectKind, Look, Mechanic, PerSide, Quantity, Scope, SpecialRule, Stat, Trigger,
};
use crate::narrate::{briefing, line};
use crate::testing::sparring::{
    creature, fight, holding, hurts, id, on, rule, scale, status, with_trick,
};

const JAB: Action = Action::Attack(0);
const SLAM: Action = Action::Attack(1);
const TRICK: Action = Action::Attack(2);

fn play(fight: &mut DuelFight, action: Action) -> String {
    let played = fight.play(action).unwrap().clone();
    line(&step(fight.after(fight.steps().len() - 1), &played))
}

/// Ash's action against Dill.
fn told(ash: Creature, dill: Creature, action: Action) -> String {
    play(&mut fight(vec![ash], vec![dill], vec![]), action)
}

#[test]
fn all_that_shapes_a_blow_is_one_sentence() {
    let ash =
        holding(creature("Ash"), "Gem", vec![scale(Quantity::Damage, 200), hurts(Trigger::Hits)]);
    let dill =
        |percent| holding(creature("Dill"), "Plate", vec![scale(Quantity::DamageTaken, percent)]);
    assert_eq!(
        told(ash.clone(), dill(75), JAB),
        "Ash used jab. Boosted by Gem, softened by Plate. Dill lost 30. Ash lost 20 to Gem."
    );
    assert!(told(ash, dill(150), JAB).contains("Boosted by Gem and Dill's Plate. Dill lost 60."));
    let blind = holding(creature("Ash"), "Lens", vec![scale(Quantity::Accuracy, 0)]);
    assert_eq!(told(blind, creature("Dill"), JAB), "Ash used jab. Hindered by Lens. It missed.");
}

#[test]
fn what_saves_a_creature_is_told_after_the_blow() {
    let once = Mechanic { once: true, ..rule(SpecialRule::Endures) };
    let fight =
        fight(vec![creature("Ash")], vec![holding(creature("Dill"), "Knot", vec![once])], vec![]);
    let mut fight =
        fight.arranged(|battle| battle.set_condition(Side::Second, 0, 30, 100)).unwrap();
    assert_eq!(
        play(&mut fight, SLAM),
        "Ash used slam. Dill lost 29. Knot: Dill hangs on! Knot is used up."
    );
}

#[test]
fn a_trait_is_named_once_and_with_its_owner_only_where_that_is_not_plain() {
    let raise = EffectKind::Raise { stat: Stat::Attack, stages: 1 };
    let eater = holding(
        creature("Dill"),
        "Maw",
        vec![rule(SpecialRule::Immune), on(Trigger::Immune, raise)],
    );
    assert_eq!(
        told(creature("Ash"), eater, JAB),
        "Ash used jab. Maw: Dill is immune. Dill's attack rose by 1."
    );
    let collar = holding(
        creature("Dill"),
        "Collar",
        vec![on(Trigger::Struck, EffectKind::Hurt { percent: 5 })],
    );
    assert!(told(creature("Ash"), collar, JAB).ends_with("Ash lost 10 to Dill's Collar."));
}

#[test]
fn losses_that_follow_each_other_share_a_sentence() {
    let ash = holding(creature("Ash"), "Coal", vec![hurts(Trigger::TurnEnds)]);
    let prick = on(Trigger::Struck, EffectKind::Hurt { percent: 5 });
    assert_eq!(
        told(ash, holding(creature("Dill"), "Collar", vec![prick]), JAB),
        "Ash used jab. Dill lost 20. Ash lost 10 to Dill's Collar, 20 to Coal."
    );
}

#[test]
fn a_ward_is_not_blamed_for_what_happens_next() {
    let ash = with_trick("Ash", &[EffectKind::Stun, EffectKind::Shield { percent: 10 }]);
    let dill = holding(
        creature("Dill"),
        "Incense",
        vec![on(Trigger::Always, EffectKind::Resist { status: None }), hurts(Trigger::Guards)],
    );
    assert_eq!(
        told(ash, dill, TRICK),
        "Ash used trick. Dill lost 10. Dill is protected by Incense. Shield +20."
    );
}

#[test]
fn a_status_is_told_as_it_comes_bites_and_goes() {
    let burn = status("burn", Scope::Creature, Look::Flames, vec![hurts(Trigger::TurnEnds)]);
    let ash = with_trick("Ash", &[EffectKind::Inflict { status: id("burn") }]);
    let mut fight = fight(vec![ash], vec![creature("Dill")], vec![burn]);
    let lines = [TRICK, JAB, JAB, JAB, JAB, JAB].map(|action| play(&mut fight, action));
    assert!(lines[0].ends_with("Dill suffers burn."), "{lines:?}");
    assert!(lines[1].ends_with("Ash lost 20. Dill lost 20 to burn."), "{lines:?}");
    assert!(lines[5].ends_with("Dill lost 20 to burn. Dill is free of burn."), "{lines:?}");
}

#[test]
fn a_needless_cure_is_told_only_when_it_was_the_whole_point() {
    let with = |effects: &[EffectKind]| {
        let mut ash = with_trick("Ash", effects);
        ash.attacks[2].power = 0;
        told(ash, creature("Dill"), TRICK)
    };
    let cure = EffectKind::Cure { status: None };
    assert_eq!(with(&[EffectKind::Shield { percent: 10 }, cure]), "Ash used trick. Shield +20.");
    assert_eq!(with(&[cure]), "Ash used trick. Ash's statuses need no cure.");
}

#[test]
fn the_entrances_are_told() {
    let rain = status("rain", Scope::Field, Look::Rain, vec![]);
    let ash = holding(
        creature("Ash"),
        "Cloud",
        vec![on(Trigger::Enters, EffectKind::Gain { status: id("rain") })],
    );
    let fight = fight(vec![ash], vec![creature("Dill")], vec![rain]);
    assert_eq!(line(&entrances(&fight)), "Ash's Cloud: Rain sets in.");
}

#[test]
fn the_last_blow_promises_no_further_turn() {
    let fight =
        fight(vec![with_trick("Ash", &[EffectKind::Priority])], vec![creature("Dill")], vec![]);
    assert!(play(&mut fight.clone(), TRICK).ends_with("Ash gains an extra turn."));
    let mut last = fight.arranged(|battle| battle.set_condition(Side::Second, 0, 5, 100)).unwrap();
    assert_eq!(play(&mut last, TRICK), "Ash used trick. Dill lost 5. Dill is knocked out!");
}

#[test]
fn a_question_in_lines_says_what_is_barred_and_the_reply_to_each_choice() {
    let bars = vec![rule(SpecialRule::NoHeavyAttacks), rule(SpecialRule::NoSwitching)];
    let ash = holding(with_trick("Ash", &[EffectKind::Stun]), "Anchor", bars);
    let fight = fight(vec![ash, creature("Elm")], vec![creature("Dill")], vec![]);
    assert_eq!(
        briefing::notes(&fight.battle()),
        [
            "Not now: slam is barred by Anchor.",
            "Not now: switching is barred by Anchor.",
            "  After 1, 4 - Worst reply: Dill's slam deals 60 to Ash, no KO.",
            "  After 3 - No harmful reply: Dill can use no attack that deals damage.",
        ]
    );
}

#[test]
fn in_built_in_battles_all_that_acts_is_named() {
    let catalogue = Catalogue::builtin();
    for (seed, creatures) in (0..).zip(catalogue.creatures().windows(6)) {
        let teams = PerSide::new(creatures[..3].to_vec(), creatures[3..].to_vec());
        let (rules, players) =
            (catalogue.arena_rules().clone(), PerSide([Player::Computer(Level::Random); 2]));
        let mut fight = DuelFight::new(rules, teams, players, DiceSeed::new(seed)).unwrap();
        while let Some(action) = fight.computer_choice() {
            fight.play(action).unwrap();
        }
        for (before, played) in
            fight.history().filter(|(before, _)| before.steps() as usize + 1 < fight.steps().len())
        {
            let said = line(&step(before, played)).to_lowercase();
            for (place, &event) in played.events.iter().enumerate() {
                if let Event::Acted { side, slot, source } = event
                    && role(&before, &played.events, place) != Some(Role::Idle)
                {
                    let name = before.source_name(side, slot, source).unwrap().to_lowercase();
                    assert!(said.contains(&name), "seed {seed}: no {name} in {said}");
                }
            }
        }
    }
}
