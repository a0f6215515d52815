use crate::ai::{Level, Solver, assess, outcomes};
use crate::battle::duel::{Action, Battle, BattleSetup};
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::lab::balance::Balance;
use crate::lab::{self, Duels, Lineup, Series, Tally};
use crate::model::{
    Creature, Effect, EffectKind, PerSide, Scope, Side, Stat, StatusId, Trigger, Type,
};
use crate::testing::sparring;
use proptest::collection::vec;
use proptest::prelude::*;

use super::{assert_coherent, creature, start};
use crate::battle::tests as invariants;

fn arena(creatures: impl Into<Vec<Creature>>) -> BattleSetup {
    BattleSetup::new(Catalogue::builtin().arena_rules().clone(), creatures.into()).unwrap()
}

fn typed(kind: Type) -> Creature {
    let mut creature = creature(200, 0, &[(40, 100, 0)]);
    (creature.typing, creature.attacks[0].kind) = (kind.into(), Some(kind));
    creature
}

#[test]
fn a_chance_that_comes_with_a_guard_is_weighed_as_a_chance() {
    let mut heals = sparring::on(Trigger::Guards, EffectKind::Heal { percent: 50 });
    heals.effects[0].chance = 25;
    let setup =
        arena([sparring::holding(typed(Type::Fire), "Flask", vec![heals]), typed(Type::Fire)]);
    let mut battle = start(&setup, 1);
    battle.set_condition(Side::First, 0, 40, 0).unwrap();
    let health = |after: &Battle, _| after.fighter(Side::First).vitals.health as f32;
    assert_eq!(outcomes::expect(&battle, Action::Guard, health), 65.0);
}

#[track_caller]
fn assert_both_choose(battle: &Battle, action: Action) {
    for level in [Level::Tactician, Level::Master] {
        assert_eq!(
            level.choose(battle, &Solver::default(), &mut Stream::new(0)),
            action,
            "{level}"
        );
    }
}

fn random_threes(first: Level, second: Level, battles: u64) -> Tally {
    let (catalogue, lineups) = (Catalogue::builtin(), PerSide::from_fn(|_| Lineup::Dealt(3)));
    let rules = catalogue.arena_rules().clone();
    let duels = Duels::new(rules, catalogue.creatures(), lineups, PerSide::new(first, second));
    lab::run(duels.unwrap(), Series::new(1, battles)).unwrap()
}

#[test]
fn a_sure_knockout_beats_a_bigger_gamble() {
    let setup =
        arena([creature(20, 0, &[(300, 60, 0), (50, 100, 0)]), creature(20, 0, &[(50, 100, 0)])]);
    assert_both_choose(&start(&setup, 1), Action::Attack(1));
}

#[test]
fn a_bad_matchup_is_left_for_the_best_one() {
    let setup = arena([Type::Normal, Type::Psychic, Type::Dark, Type::Ghost].map(typed));
    let mut battle = start(&setup, 3);
    battle.apply(Action::Switch(1), &mut Stream::new(0), &mut ()).unwrap();
    battle.apply(Action::Guard, &mut Stream::new(0), &mut ()).unwrap();
    let choice = Level::Tactician.choose(&battle, &Solver::default(), &mut Stream::new(0));
    assert!(!matches!(choice, Action::Switch(_)), "it never switches twice running");

    let setup = arena([Type::Fire, Type::Rock, Type::Grass, Type::Water, Type::Water].map(typed));
    assert_both_choose(&start(&setup, 3), Action::Switch(2));
}

#[test]
fn a_guard_is_used_to_afford_the_winning_blow() {
    let setup = arena([
        creature(100, 100, &[(1, 100, 0), (500, 100, 95)]),
        creature(200, 0, &[(70, 100, 0)]),
    ]);
    let mut battle = start(&setup, 1);
    battle.set_condition(Side::First, 0, 100, 72).unwrap();
    assert_both_choose(&battle, Action::Guard);
}

#[test]
fn every_effect_counts_for_or_against_an_attack() {
    use EffectKind::*;
    let good = [
        Heal { percent: 30 },
        Shield { percent: 30 },
        Leech { percent: 90 },
        Drain { percent: 50 },
        Afflict { percent: 10, turns: 3 },
        Stun,
        Raise { stat: Stat::Attack, stages: 2 },
        Raise { stat: Stat::Defence, stages: 2 },
        Lower { stat: Stat::Attack, stages: 2 },
        Lower { stat: Stat::Defence, stages: 2 },
    ];
    // Each is put where a tie would choose the other attack.
    let cases = good.map(|effect| (effect, 1)).into_iter().chain([(Recoil { percent: 50 }, 0)]);
    for (effect, carrier) in cases {
        let mut user = creature(300, 0, &[(50, 100, 0); 2]);
        user.attacks[carrier].effects.push(Effect::new(effect, 100));
        let setup = arena([user, creature(200, 100, &[(30, 100, 0), (70, 100, 45)])]);
        let mut battle = start(&setup, 1);
        battle.set_condition(Side::First, 0, 180, 0).unwrap();
        let choice = Level::Tactician.choose(&battle, &Solver::default(), &mut Stream::new(0));
        assert_eq!(choice, Action::Attack(1), "{effect:?}");
    }
}

#[test]
fn every_harmful_status_and_trap_is_worth_causing_and_every_helpful_one_worth_gaining() {
    for status in Catalogue::builtin().arena_rules().statuses() {
        if status.scope == Scope::Field || status.id == StatusId::STUN_PROOF {
            continue;
        }
        let (id, mut user) = (status.id, creature(300, 100, &[(50, 100, 0); 2]));
        let kind = if status.helpful {
            EffectKind::Gain { status: id }
        } else {
            EffectKind::Inflict { status: id }
        };
        // A tie would choose the first attack.
        user.attacks[1].effects.push(Effect::new(kind, 100));
        let foe = creature(300, 100, &[(30, 100, 10), (90, 100, 45)]);
        let setup = arena([user.clone(), user, foe.clone(), foe]);
        let mut battle = start(&setup, 2);
        battle.set_mover(Side::First);
        battle.set_condition(Side::First, 0, 200, 100).unwrap();
        let choice = Level::Tactician.choose(&battle, &Solver::default(), &mut Stream::new(0));
        assert_eq!(choice, Action::Attack(1), "{id:?}");
    }
}

#[test]
fn a_sure_win_is_not_put_off() {
    let catalogue = Catalogue::builtin();
    for rules in [catalogue.classic_rules(), catalogue.arena_rules()] {
        let pair =
            [creature(90, 50, &[(0, 100, 0), (30, 70, 10)]), creature(90, 50, &[(0, 100, 0)])];
        let lineups = PerSide(pair.map(|creature| Lineup::Named(vec![creature])));
        let duels =
            Duels::new(rules.clone(), &[], lineups, PerSide::new(Level::Master, Level::Greedy));
        let tally = lab::run(duels.unwrap(), Series::new(1, 5)).unwrap();
        assert!(tally.wins(Side::First) == 5 && tally.mean_turns().value < 20.0, "{tally:?}");
    }
}

#[test]
fn an_assessment_does_not_depend_on_the_places_on_the_field() {
    let roster = Catalogue::builtin().creatures();
    let (whole, part) = (arena(roster), arena(&roster[5..9]));
    let mut battle = whole.start(PerSide::new(&[5, 6], &[7, 8]), &mut Stream::new(0)).unwrap();
    battle.set_mover(Side::First);
    assert_eq!(assess(&battle, &Solver::default()), assess(&start(&part, 2), &Solver::default()));
}

#[test]
fn each_level_beats_the_one_below() {
    // Master can play only enough battles here to show that it is no pushover.
    for (pair, (battles, least)) in Level::ALL.windows(2).zip([(500, 0.6), (500, 0.6), (16, 0.2)]) {
        let rate = random_threes(pair[1], pair[0], battles).win_rate(Side::First);
        assert!(rate.low > least, "{} wins {rate:?}", pair[1]);
    }
}

#[test]
fn greedy_battles_are_of_a_good_length_and_fair_to_both_sides() {
    let tally = random_threes(Level::Greedy, Level::Greedy, 10_000);
    assert!((14.0..=45.0).contains(&tally.mean_turns().value));
    assert!(tally.draws() < 50 && tally.opener_wins() <= 5600);
}

#[test]
fn the_roster_is_fair_and_every_attack_is_used() {
    let (catalogue, fixed) = (Catalogue::builtin(), ["Charizard", "Machamp"]);
    let balance = Balance::new(catalogue, 3, Level::Tactician).unwrap();
    let findings = lab::run(balance, Series::new(1, 8000)).unwrap();
    for (place, creature) in catalogue.creatures().iter().enumerate() {
        let tally = findings.creature(place);
        if !fixed.contains(&creature.name.as_str()) {
            assert!(!tally.results.is_surely_unfair(), "{}", creature.name);
            assert!((0..6).all(|number| !tally.attack(number).is_neglected()), "{}", creature.name);
        }
    }
    for (place, ability) in catalogue.abilities().iter().enumerate() {
        assert!(!findings.ability(place).is_surely_unfair(), "{}", ability.name);
    }
    for (place, item) in catalogue.items().iter().enumerate() {
        assert!(!findings.item(place).is_surely_unfair(), "{}", item.name);
    }
    let [guards, _, one_blow_knockouts, draws] = findings.pace.shares();
    assert!(guards < 0.1 && one_blow_knockouts < 0.03 && draws < 0.01, "{:?}", findings.pace);
    assert!((15.0..=30.0).contains(&findings.pace.mean_turns()));
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn any_position_gets_an_allowed_action_and_a_coherent_assessment(
        creatures in vec(invariants::creature(), 2..=5),
        classic: bool,
        steps in 0..12_u32,
        seed: u64,
    ) {
        let catalogue = Catalogue::builtin();
        let rules = if classic { catalogue.classic_rules() } else { catalogue.arena_rules() };
        let size = creatures.len() / 2;
        let (setup, dice_seed, solver) = (BattleSetup::new(rules.clone(), creatures)?, DiceSeed::new(seed), Solver::default());
        let mut battle = start(&setup, size);
        while battle.steps() < steps && battle.outcome().is_none() {
            let action = Level::Tactician.choose(&battle, &solver, &mut dice_seed.choices(battle.steps()));
            battle.apply(action, &mut dice_seed.combat(battle.steps()), &mut ())?;
        }
        let assessment = assess(&battle, &solver);
        assert_coherent(&assessment, battle.choices().iter().copied());
        let choice = battle.outcome().is_none().then(|| Level::Master.choose(&battle, &solver, &mut Stream::new(seed)));
        prop_assert_eq!(assessment.best(), choice);
    }
}
