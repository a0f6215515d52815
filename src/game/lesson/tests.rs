use super::*;
use crate::battle::Outcome;
use crate::game::Fight;
use crate::model::{Creature, Factor, Type, Typing};
use crate::testing::sparring::{creature, fight};

const SLAM: Action = Action::Attack(1);

/// Its `jab` of 20 and its `slam` of 60 have its type.
fn typed(name: &str, kind: Type) -> Creature {
    let mut creature = Creature { typing: Typing::new([kind]).unwrap(), ..creature(name) };
    creature.attacks.iter_mut().for_each(|attack| attack.kind = Some(kind));
    creature
}

fn plain() -> DuelFight {
    fight(vec![creature("Ash")], vec![creature("Dill")], vec![])
}

fn with(fight: DuelFight, side: Side, slot: u8, health: u32, energy: u32) -> DuelFight {
    fight.arranged(|battle| battle.set_condition(side, slot, health, energy)).unwrap()
}

fn lesson_on(topic: Topic, fight: &DuelFight) -> Option<Lesson> {
    Lesson::all_in(&fight.battle()).into_iter().find(|lesson| lesson.topic() == topic)
}

#[test]
fn types_name_the_hardest_attack_at_hand_if_it_hits_a_weak_spot() {
    let against = |kind| fight(vec![typed("Ash", Type::Fire)], vec![typed("Dill", kind)], vec![]);
    let hits = |attack| Some(Lesson::Types { attack, kind: Type::Fire, factor: Factor::DOUBLE });
    assert_eq!(lesson_on(Topic::Types, &against(Type::Grass)), hits(1));
    assert_eq!(
        lesson_on(Topic::Types, &with(against(Type::Grass), Side::First, 0, 200, 5)),
        hits(0)
    );
    assert_eq!(lesson_on(Topic::Types, &against(Type::Normal)), None);
}

#[test]
fn energy_is_told_once_it_limits_the_hardest_attack() {
    let told = Lesson::Energy { attack: 1, cost: 50, energy: 100, regain: 10 };
    assert_eq!(lesson_on(Topic::Energy, &plain()), Some(told));
    let tireless = Creature { energy: 300, ..creature("Ash") };
    assert_eq!(
        lesson_on(Topic::Energy, &fight(vec![tireless], vec![creature("Dill")], vec![])),
        None
    );
}

#[test]
fn a_guard_verdict_only_where_it_pays_for_the_attack_and_nothing_presses() {
    let tired = |energy| with(plain(), Side::First, 0, 200, energy);
    let told = |fight| lesson_on(Topic::Guard, &fight);
    let guard = |attack, verdict| Some(Lesson::Guard { attack, verdict });
    // A guard gives 20, and the foe's turn 10.
    assert_eq!(told(tired(20)), guard(1, Verdict::Advised));
    assert_eq!(told(tired(19)), None);
    assert_eq!(told(tired(50)), None);
    assert_eq!(told(tired(0)), guard(0, Verdict::Advised));
    assert_eq!(told(with(plain(), Side::First, 0, 30, 20)), guard(1, Verdict::Dangerous));
    assert_eq!(
        told(with(tired(20), Side::Second, 0, 20, 100)),
        guard(1, Verdict::Slow),
        "Dill is nearly out"
    );
}

#[test]
fn a_switch_verdict_from_a_weak_spot_to_a_safer_member() {
    let team = [("Ash", Type::Fire), ("Elm", Type::Rock), ("Fir", Type::Grass)];
    let against =
        |kind| fight(team.map(|it| typed(it.0, it.1)).into(), vec![typed("Dill", kind)], vec![]);
    let advised = |fight| lesson_on(Topic::Switch, &fight);
    let to_fir = Lesson::Switch { slot: 2, kind: Type::Water, factor: Factor::DOUBLE };
    assert_eq!(advised(against(Type::Water)), Some(to_fir));
    assert_eq!(advised(against(Type::Normal)), None);
    assert_eq!(
        advised(with(against(Type::Water), Side::First, 2, 10, 100)),
        None,
        "Fir would fall"
    );
    assert_eq!(advised(with(against(Type::Water), Side::Second, 0, 10, 100)), None, "Dill would");
}

#[test]
fn advice_comes_back_until_it_is_taken_and_only_in_a_first_fight() {
    let foe = Creature { health: 2000, ..typed("Dill", Type::Grass) };
    let mut fight = fight(vec![typed("Ash", Type::Fire)], vec![foe], vec![]);
    assert_eq!(Coach::lesson_of(&fight), None);
    fight.occasion = Occasion::Lesson;
    let topics = [Action::Attack(0), Action::Attack(0), SLAM, SLAM].map(|action| {
        let topic = Coach::lesson_of(&fight).map(Lesson::topic);
        fight.play(action).unwrap();
        assert_eq!(Coach::lesson_of(&fight), None, "the foe is taught nothing");
        fight.play(Action::Guard).unwrap();
        topic
    });
    assert_eq!(topics, [Some(Topic::Types), Some(Topic::Energy), Some(Topic::Types), None]);
}

/// How a simulated newcomer plays.
#[derive(Clone, Copy, Debug)]
enum Newcomer {
    /// Does as the line says, and with none to go by plays as this level.
    Follows(Level),
    Ignores(Level),
    /// Presses one attack's key, even if that loses the turn.
    Mashes(u8),
}

impl Newcomer {
    fn choose(self, fight: &DuelFight, coach: &Coach) -> Action {
        let battle = fight.battle();
        let (wish, level) = match self {
            Self::Follows(level) => (coach.lesson(&battle).and_then(Lesson::advice), level),
            Self::Ignores(level) => (None, level),
            Self::Mashes(number) => (Some(Action::Attack(number)), Level::Greedy),
        };
        let dice = &mut fight.dice_seed().choices(battle.steps());
        wish.filter(|&wish| battle.check(wish).is_ok())
            .unwrap_or_else(|| level.choose(&battle, &fight.solver, dice))
    }

    /// The percentages of fights that it wins and in which it is told all four lessons, and its
    /// moves in a fight.
    fn measure(self, seeds: std::ops::Range<u64>) -> [u64; 3] {
        let (start, mut totals) = (first_fight(DiceSeed::new(0)), [0; 3]);
        for seed in seeds.clone() {
            let (mut fight, mut coach) = (start.rematch(DiceSeed::new(seed)), Coach::default());
            while fight.outcome().is_none() {
                totals[2] += u64::from(fight.battle().mover() == Side::First);
                let action = fight.computer_choice().unwrap_or_else(|| self.choose(&fight, &coach));
                coach.note(&fight.battle(), action);
                fight.play(action).unwrap();
            }
            totals[0] += 100 * u64::from(fight.outcome() == Some(Outcome::Win(Side::First)));
            totals[1] += 100 * u64::from(coach.told == [true; Topic::COUNT]);
        }
        totals.map(|total| total / (seeds.end - seeds.start))
    }
}

/// `--nocapture` prints the table in `docs/playing.md`.
#[test]
fn the_first_fight_is_fair_and_rewards_following_the_lines() {
    let start = first_fight(DiceSeed::new(1));
    assert_eq!(Coach::lesson_of(&start).map(Lesson::topic), Some(Topic::Types));
    let chance = Fight::from(start).assess(1).win_chance(Side::First);
    println!("win chance {chance:.2}");
    assert!((0.5..=0.6).contains(&chance), "{chance}");

    for (newcomer, wins, least_taught) in [
        (Newcomer::Follows(Level::Greedy), 80..=100, 90),
        (Newcomer::Follows(Level::Random), 70..=100, 85),
        (Newcomer::Ignores(Level::Greedy), 25..=65, 90),
        (Newcomer::Ignores(Level::Random), 25..=65, 90),
        (Newcomer::Mashes(0), 0..=25, 90),
        (Newcomer::Mashes(1), 0..=25, 90),
        (Newcomer::Mashes(2), 0..=25, 90),
        (Newcomer::Mashes(3), 0..=25, 80),
    ] {
        let [won, taught, moves] = newcomer.measure(20_000..20_500);
        println!("{newcomer:?}: wins {won} %, all lessons {taught} %, {moves} moves");
        assert!(wins.contains(&won) && taught >= least_taught, "{newcomer:?}: {won} {taught}");
    }
}
