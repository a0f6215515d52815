//! Many battles: agreement with known figures and with the game, and results that add up.

use crate::ai::{Level, Strategy};
use crate::battle::duel::Action;
use crate::battle::skirmish::Skirmish;
use crate::battle::{DiceSeed, Stream};
use crate::content::Catalogue;
use crate::game::Fight;
use crate::lab::balance::Balance;
use crate::lab::builds::Sparring;
use crate::lab::dominance::{Dominance, Effort};
use crate::lab::tournament::Tournament;
use crate::lab::{
    self, Duels, Error, Estimate, Experiment, Lineup, Mode, Series, Skirmishes, Tally, bench,
};
use crate::model::{PerSide, Side};

fn classic_pair() -> PerSide<Lineup> {
    let creature = |name| Catalogue::builtin().creature(name).unwrap().clone();
    PerSide::new("Charizard", "Machamp").map(|name| Lineup::Named(vec![creature(name)]))
}

fn duels(first: Level, second: Level) -> Duels {
    let rules = Catalogue::builtin().classic_rules().clone();
    Duels::new(rules, &[], classic_pair(), PerSide::new(first, second)).unwrap()
}

fn teams(size: usize, first: Level, second: Level) -> Duels {
    let (catalogue, lineups) = (Catalogue::builtin(), PerSide::from_fn(|_| Lineup::Dealt(size)));
    let levels = PerSide::new(first, second);
    Duels::new(catalogue.arena_rules().clone(), catalogue.creatures(), lineups, levels).unwrap()
}

fn skirmishes<T: crate::battle::skirmish::Targeting>(targeting: T) -> Skirmishes<T> {
    Skirmishes::new(Catalogue::builtin().skirmish_rules().clone(), targeting).unwrap()
}

fn on_threads<E: Experiment + Send>(threads: usize, experiment: E, series: Series) -> E::Findings {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| lab::run(experiment, series)).unwrap()
}

/// Twice the 95 % margin is nearly four standard errors.
#[track_caller]
fn assert_agrees(measured: Estimate, known: f64) {
    assert!((measured.value - known).abs() < 2.0 * measured.margin(), "{measured:?}, not {known}");
}

/// Plays a fight as the screens do, into a tally of one.
fn watched(mut fight: Fight) -> Tally {
    let (opener, turns) = match &mut fight {
        Fight::Duel(fight) => {
            let opener = fight.battle().mover();
            while let Some(action) = fight.computer_choice() {
                fight.play(action).unwrap();
            }
            (opener, fight.battle().turns())
        }
        Fight::Skirmish(fight) => {
            while let Some(target) = fight.computer_choice() {
                fight.play(target).unwrap();
            }
            (Side::First, fight.skirmish().rounds())
        }
    };
    let mut tally = Tally::default();
    tally.record(fight.outcome().unwrap(), opener, turns);
    tally
}

#[test]
fn random_duels_agree_with_the_exact_figures() {
    let tally = lab::run(duels(Level::Random, Level::Random), Series::new(1, 100_000)).unwrap();
    assert_agrees(tally.win_rate(Side::First), 0.68565);
    assert_agrees(tally.mean_turns(), 8.696);
    assert_eq!(tally.opener_wins(), tally.wins(Side::First));
}

#[test]
fn skirmishes_agree_with_the_reference_figures() {
    for (strategy, wins, rounds) in [
        (Strategy::Random, 0.3997, 18.17),
        (Strategy::LowestHealth, 0.5330, 19.14),
        (Strategy::LowestTotal, 0.5340, 19.15),
        (Strategy::WeakestWeapon, 0.5818, 21.28),
    ] {
        let tally = lab::run(skirmishes(strategy), Series::new(1, 15_000)).unwrap();
        assert_agrees(tally.win_rate(Side::First), wins);
        assert_agrees(tally.mean_turns(), rounds);
    }
}

#[test]
fn every_battle_is_the_one_that_the_game_plays() {
    use Level::{Greedy, Random, Tactician};
    let catalogue = Catalogue::builtin();
    let mirror = PerSide::from_fn(|_| classic_pair()[Side::First].clone());
    let mirror =
        Duels::new(catalogue.classic_rules().clone(), &[], mirror, PerSide::new(Random, Random));
    let battles = [
        duels(Random, Random),
        duels(Greedy, Random),
        duels(Tactician, Greedy),
        mirror.unwrap(),
        teams(3, Random, Random),
        teams(6, Random, Greedy),
        teams(1, Greedy, Tactician),
    ];
    let modes = battles.map(|duels| Mode::Duels(duels.into()));
    for mode in modes.into_iter().chain([Mode::Skirmishes(skirmishes(Strategy::Random))]) {
        for number in 0..40 {
            let counted = lab::run(&mode, Series::new(9, 1).starting_at(number)).unwrap();
            assert_eq!(counted, watched(mode.fight(DiceSeed::nth(9, number)).unwrap()));
        }
    }
}

#[test]
fn threads_change_nothing_and_ranges_add_up() {
    let teams = teams(3, Level::Random, Level::Greedy);
    let whole = on_threads(1, &teams, Series::new(5, 2000));
    assert_eq!(whole.battles(), 2000);
    assert_eq!(on_threads(7, &teams, Series::new(5, 2000)), whole);

    let mut parts = on_threads(2, &teams, Series::new(5, 777));
    parts += &on_threads(3, &teams, Series::new(5, 1223).starting_at(777));
    assert_eq!(parts, whole);
    assert_eq!(on_threads(2, &teams, Series::new(5, 0)), Tally::default());
}

#[test]
fn a_histogram_holds_every_battle_once() {
    let tally = lab::run(duels(Level::Random, Level::Random), Series::new(1, 5000)).unwrap();
    for most in [1, 2, 7, 100] {
        let bins = tally.histogram(most);
        assert!(bins.len() <= most as usize);
        assert_eq!(bins.iter().map(|&(_, battles)| battles).sum::<u64>(), 5000);
        assert!(bins.windows(2).all(|pair| pair[0].0.high() + 1 == pair[1].0.low()));
    }
    assert_eq!(Tally::default().histogram(5), []);
}

#[test]
fn a_strategy_that_names_a_fallen_or_missing_enemy_is_an_error() {
    for target in [0, 200] {
        let stubborn = skirmishes(move |_: &Skirmish, _: &mut Stream| target);
        let error = lab::run(stubborn, Series::new(1, u64::MAX)).unwrap_err();
        assert!(matches!(error, Error::Refused { .. }));
        assert!(error.to_string().contains("no living enemy"), "{error}");
    }
}

#[test]
fn teams_that_cannot_be_dealt_are_refused() {
    let catalogue = Catalogue::builtin();
    for (pool, first, second) in [(5, 3, 3), (20, 7, 1), (20, 0, 2)] {
        let lineups = PerSide::new(first, second).map(Lineup::Dealt);
        let (rules, levels) =
            (catalogue.arena_rules().clone(), PerSide::from_fn(|_| Level::Random));
        let refused = Duels::new(rules, &catalogue.creatures()[..pool], lineups, levels);
        assert!(matches!(refused, Err(Error::OutOfRange(_))));
    }
}

#[test]
fn balance_counts_the_battles_that_can_be_watched() {
    let catalogue = Catalogue::builtin();
    let balance = Balance::new(catalogue, 3, Level::Tactician).unwrap();
    let findings = on_threads(3, &balance, Series::new(3, 40));
    let (mut turns, mut guards, mut attacks) = (0, 0, 0);
    for number in 0..40 {
        let mut fight = balance.fight(DiceSeed::nth(3, number)).unwrap();
        while let Some(action) = fight.computer_choice() {
            fight.play(action).unwrap();
            guards += u64::from(action == Action::Guard);
            attacks += u64::from(matches!(action, Action::Attack(_)));
        }
        turns += u64::from(fight.battle().turns());
    }
    assert_eq!((findings.pace.turns, findings.pace.guards), (turns, guards));

    let creatures: Vec<_> =
        (0..catalogue.creatures().len()).map(|it| findings.creature(it)).collect();
    let uses = creatures.iter().flat_map(|tally| (0..6).map(|place| tally.attack(place).uses));
    assert_eq!(uses.sum::<u64>(), attacks);
    for tallies in [
        creatures.iter().map(|tally| tally.results).collect::<Vec<_>>(),
        (0..catalogue.abilities().len()).map(|place| findings.ability(place)).collect(),
        (0..catalogue.items().len()).map(|place| findings.item(place)).collect(),
    ] {
        assert_eq!(tallies.iter().map(|tally| tally.battles).sum::<u64>(), 6 * 40);
        assert_eq!(
            tallies.iter().map(|tally| tally.wins).sum::<u64>(),
            3 * (40 - findings.pace.draws)
        );
    }
}

#[test]
fn one_blow_knockouts_are_counted_where_the_rules_allow_them() {
    let count = |catalogue: &Catalogue| {
        let balance = Balance::new(catalogue, 3, Level::Greedy).unwrap();
        lab::run(balance, Series::new(3, 100)).unwrap().pace.one_blow_knockouts
    };
    let mut uncapped = Catalogue::builtin().clone();
    uncapped.add_pack("test", br#"{"format": 2, "arena_rules": {"blow_cap": 0}}"#).unwrap();
    assert!(count(&uncapped) > 20 && count(Catalogue::builtin()) < 5);
}

#[test]
fn the_search_finds_a_creature_that_is_too_strong() {
    let pack =
        br#"{"format": 2, "creatures": [{"name": "Titan", "health": 9000, "energy": 9, "speed": 1,
        "attacks": [{"name": "stamp", "power": 200, "accuracy": 100, "difficulty": 0}]}]}"#;
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("test", pack).unwrap();
    let titan = catalogue.creatures().len() - 1;
    let sparring = Sparring { catalogue, size: 2, level: Level::Greedy };
    let search = Dominance { sparring, effort: Effort { answers: 1, changes: 300, trials: 6 } };
    let champion = &lab::run(search, Series::new(1, 1)).unwrap().0[0];
    assert!(champion.team.iter().any(|build| build.creature == titan), "{champion:?}");
    assert!(champion.against_random_teams.value > 0.9);
}

#[test]
fn a_cell_of_a_tournament_is_the_simulation_of_that_pair() {
    let (catalogue, series) = (Catalogue::builtin(), Series::new(4, 300));
    let entrants =
        ["Charizard", "Flareon", "Machamp"].map(|name| catalogue.creature(name).unwrap().clone());
    let tournament = Tournament::of_creatures(
        catalogue.classic_rules().clone(),
        &entrants,
        &[],
        1,
        Level::Greedy,
    )
    .unwrap();
    let standings = on_threads(3, &tournament, series.clone());
    assert_eq!(standings, on_threads(1, &tournament, series.clone()));

    let tally = lab::run(duels(Level::Greedy, Level::Greedy), series).unwrap();
    assert_eq!(
        [standings.score(0, 2).wins, standings.score(2, 0).wins],
        Side::BOTH.map(|side| tally.wins(side))
    );
    let total: f64 = (0..3).map(|entrant| standings.rate(entrant).value).sum();
    assert!((total - 1.5).abs() < 1e-9);
}

#[test]
fn strategies_in_a_tournament_play_the_same_skirmishes() {
    let series = Series::new(4, 20);
    let tournament = Tournament::of_strategies(Catalogue::builtin().skirmish_rules()).unwrap();
    let standings = lab::run(tournament, series.clone()).unwrap();
    for (entrant, &strategy) in Strategy::ALL.iter().enumerate() {
        let tally = lab::run(skirmishes(strategy), series.clone()).unwrap();
        assert_eq!(standings.rate(entrant).value, tally.win_rate(Side::First).value);
    }
}

/// A change to the rules, the dice, an opponent or the roster changes this. Pin the new one if that was meant.
#[test]
fn the_signature_is_pinned() {
    assert_eq!(bench::signature(&bench::workloads().unwrap()).unwrap(), "5d3dd59e82a6b2af");
}
