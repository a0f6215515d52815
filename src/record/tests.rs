//! Saves and replays.

use proptest::prelude::*;
use proptest::strategy::Strategy as _;

use crate::ai::{Commander, Level, Strategy};
use crate::battle::DiceSeed;
use crate::battle::duel::Deal;
use crate::content::{Catalogue, MAX_BYTES};
use crate::game::{DuelFight, Fight, Occasion, Player, SkirmishFight};
use crate::model::limits::{MAX_AMOUNT, MAX_ENEMIES, MAX_TURNS};
use crate::model::{PerSide, Side, Span};
use crate::record::{Digest, Record, Tally, win_records};

pub fn classic(players: [Player<Level>; 2], seed: u64) -> DuelFight {
    let catalogue = Catalogue::builtin();
    let teams = PerSide(["Charizard", "Machamp"])
        .map(|name| vec![catalogue.creature(name).unwrap().clone()]);
    DuelFight::new(catalogue.classic_rules().clone(), teams, PerSide(players), DiceSeed::new(seed))
        .unwrap()
}

pub fn teams(size: usize, seed: u64) -> DuelFight {
    let (catalogue, dice_seed) = (Catalogue::builtin(), DiceSeed::new(seed));
    let all = catalogue.creatures();
    let deal = Deal::new(all.len(), size, &mut dice_seed.deal()).unwrap();
    let teams = deal.teams().map(|places| places.iter().map(|&at| all[at].clone()).collect());
    let players = PerSide([Level::Random, Level::Tactician].map(Player::Computer));
    DuelFight::new(catalogue.arena_rules().clone(), teams, players, dice_seed).unwrap()
}

pub fn skirmish(strategy: Strategy, seed: u64) -> SkirmishFight {
    let rules = Catalogue::builtin().skirmish_rules().clone();
    SkirmishFight::new(rules, Player::Computer(strategy), DiceSeed::new(seed)).unwrap()
}

pub fn commanded(commander: Player<Commander>, seed: u64) -> SkirmishFight {
    let rules = SkirmishFight::even_rules(Catalogue::builtin());
    let fight = SkirmishFight::new(rules, Player::Computer(Strategy::Random), DiceSeed::new(seed));
    fight.unwrap().commanded_by(Some(commander))
}

/// Lets the computer play up to `steps` more steps.
pub fn play(fight: impl Into<Fight>, steps: usize) -> Fight {
    let mut fight = fight.into();
    for _ in 0..steps {
        let played = match &mut fight {
            Fight::Duel(fight) => fight.computer_choice().map(|it| fight.play(it).is_ok()),
            Fight::Skirmish(fight) => fight.computer_choice().map(|it| fight.play(it).is_ok()),
        };
        if played != Some(true) {
            break;
        }
    }
    fight
}

const RANDOM: [Player<Level>; 2] = [Player::Computer(Level::Random); 2];

fn any_fight() -> impl proptest::strategy::Strategy<Value = Fight> {
    (0..9_usize, any::<u64>()).prop_map(|(kind, seed)| match kind {
        0 => classic(RANDOM, seed).into(),
        7 => skirmish(Strategy::Random, seed).into(),
        8 => commanded(Player::Computer(Commander::Random), seed).into(),
        size => teams(size, seed).into(),
    })
}

fn text_of(fight: &Fight) -> String {
    Record::new(fight.clone(), Catalogue::builtin()).to_json()
}

fn reopened(fight: &Fight) -> Fight {
    Record::read(text_of(fight).as_bytes()).unwrap().fight
}

fn refusal(text: &str) -> String {
    Record::read(text.as_bytes()).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    #[test]
    fn saving_and_resuming_at_any_step_ends_as_the_unbroken_fight(fight in any_fight(), at in 0..60_usize) {
        let unbroken = play(fight.clone(), usize::MAX);
        prop_assert_eq!(&play(reopened(&play(fight, at)), usize::MAX), &unbroken);
        prop_assert_eq!(reopened(&unbroken), unbroken);
    }

    #[test]
    fn seeking_to_any_step_equals_playing_to_it(fight in any_fight(), at in 0..60_usize) {
        match (reopened(&play(fight.clone(), usize::MAX)), play(fight, at)) {
            (Fight::Duel(whole), Fight::Duel(part)) => {
                prop_assert_eq!(whole.after(at).position(), part.battle().position());
            }
            (Fight::Skirmish(whole), Fight::Skirmish(part)) => {
                prop_assert_eq!(&whole.after(at), part.skirmish());
                prop_assert_eq!(whole.steps_since(part.skirmish()), &whole.steps()[part.steps().len()..]);
            }
            _ => prop_assert!(false, "the kind of fight changed"),
        }
    }

    #[test]
    fn a_file_with_changed_numbers_is_refused_or_plays_on(
        fight in any_fight(),
        changes in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]|[0-9]{7}|-1|4294967295"), 1..3),
    ) {
        let mut text = text_of(&play(fight, 9));
        for (place, number) in changes {
            let digits: Vec<_> = text.match_indices(|it: char| it.is_ascii_digit()).collect();
            let at = place.get(&digits).0;
            text.replace_range(at..=at, &number);
        }
        match Record::read(text.as_bytes()) {
            Ok(record) => prop_assert!(play(record.fight, usize::MAX).outcome().is_some()),
            Err(refusal) => prop_assert!(!refusal.problems().is_empty()),
        }
    }
}

#[test]
fn wounds_a_first_mover_and_a_change_of_hands_survive() {
    let mut duel = teams(3, u64::MAX)
        .arranged(|battle| {
            battle.set_mover(!battle.mover());
            battle.set_condition(Side::Second, 2, 7, 3)
        })
        .unwrap();
    duel.occasion = Occasion::Run;
    let mut fight = skirmish(Strategy::Random, (1 << 53) + 1).wounded(120);
    fight.hero = Some(Catalogue::builtin().creatures()[4].clone());
    fight.player = Player::Human;
    fight.play(crate::game::Choice::Target(2)).unwrap();
    fight.player = Player::Computer(Strategy::LowestTotal);
    for fight in [play(duel, 5), play(fight, 3)] {
        assert_eq!(reopened(&fight), fight);
    }
}

#[test]
fn a_replay_tells_what_happened_whatever_the_numbers_and_players_would_do_now() {
    let fight = play(classic(RANDOM, 7), usize::MAX);
    let text = text_of(&fight)
        .replace("\"spread\":30", "\"spread\":0")
        .replace("\"seed\": \"7\"", "\"seed\": \"8\"")
        .replace("random", "master");
    let (Fight::Duel(then), Fight::Duel(now)) =
        (fight, Record::read(text.as_bytes()).unwrap().fight)
    else {
        panic!("these are duels");
    };
    assert_eq!((now.battle().setup().rules().spread, now.dice_seed().seed()), (0, 8));
    assert_eq!(now.steps(), then.steps());
}

#[test]
fn a_pack_sprite_travels_with_the_replay() {
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("example", include_bytes!("../../assets/example-pack.json")).unwrap();
    let guest = catalogue.creatures().last().unwrap().clone();
    let teams = PerSide::new(vec![guest.clone()], vec![catalogue.creatures()[0].clone()]);
    let rules = catalogue.arena_rules().clone();
    let fight = DuelFight::new(rules, teams, PerSide(RANDOM), DiceSeed::new(1)).unwrap();
    let text = Record::new(fight.into(), &catalogue).to_json();

    let mut bare = Catalogue::builtin().clone();
    Record::read(text.as_bytes()).unwrap().unpack(&mut bare);
    assert_eq!(bare.sprite(&guest.name), Some(catalogue.sprite(&guest.name).unwrap()));
    assert_eq!(text.matches("palette").count(), 1);
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let text = text_of(&play(classic(RANDOM, 7), usize::MAX));
    let cases = [
        (String::new(), "empty"),
        (text[..text.len() / 2].to_owned(), "ends too soon"),
        (text.replace("\"format\": 1", "\"format\": 9"), "newer"),
        (text.replace("uses", "abuses"), "is no action or event"),
        (text.replace("wins A", "wins B").replace("falls A", "falls B"), "cannot happen"),
        (
            text.replacen("\"attack ", "\"pass: uses A 0 15, next B\", \"attack ", 1),
            "cannot happen",
        ),
        (text.replacen(": uses A", ": misses A, uses A", 1), "cannot happen"),
        (text.replace("Machamp", "\\u001b[2J"), "control character"),
        (text.replace("\"7\"", "\"18446744073709551616\""), "seed"),
        (text.replace("random", "nobody"), "no player is called"),
    ];
    for (damaged, cause) in cases {
        assert!(refusal(&damaged).contains(cause), "{cause}: {}", refusal(&damaged));
    }
}

#[test]
fn a_strategy_that_the_first_release_lacks_makes_a_file_format_2() {
    let is_new = |&&it: &&Strategy| text_of(&skirmish(it, 1).into()).contains("\"format\": 2");
    let new: Vec<_> = Strategy::ALL.iter().filter(is_new).map(|it| it.name()).collect();
    assert_eq!(new, ["support-first", "archers-first", "best-blow"]);
}

#[test]
fn the_longest_rounds_fit_the_size_limit_ten_thousand_times() {
    let mut rules = Catalogue::builtin().skirmish_rules().clone();
    (rules.enemies, rules.round_limit) = (MAX_ENEMIES, MAX_TURNS);
    (rules.hero_health, rules.enemy_health) =
        (Span::exactly(MAX_AMOUNT), Span::exactly(MAX_AMOUNT));
    let fight =
        SkirmishFight::new(rules, Player::Computer(Strategy::Random), DiceSeed::new(1)).unwrap();
    let fight = play(fight, 400);
    assert_eq!(reopened(&fight), fight);

    let widest_gain = format!(", gains hero {MAX_AMOUNT} {MAX_AMOUNT}").len();
    let text = text_of(&fight);
    let rounds = text.lines().filter(|line| line.contains(", next"));
    let longest = rounds.map(str::len).max().unwrap() + (MAX_ENEMIES + 1) * widest_gain;
    assert!(longest * (MAX_TURNS as usize) < MAX_BYTES, "{longest}");
}

#[test]
fn taking_over_gives_a_person_that_side_and_even_a_rematch_counts_for_nothing() {
    let fight = play(teams(2, 1), 6).taken_over(4, Side::Second, DiceSeed::new(2));
    assert_eq!((fight.lone_human(), fight.step_count()), (Some(Side::Second), 4));
    let Fight::Duel(duel) = reopened(&fight) else { panic!("this is a duel") };
    assert_eq!(duel.rematch(DiceSeed::new(3)).occasion, Occasion::Practice);
}

#[test]
fn records_count_for_the_person_and_leave_out_practice() {
    let mut finished = classic(RANDOM, 7);
    while let Some(action) = finished.computer_choice() {
        finished.play(action).unwrap();
    }
    let winner = finished.battle().outcome().unwrap().winner().unwrap();
    let played_by = |side, occasion| {
        let mut fight = finished.clone();
        (fight.players[side], fight.occasion) = (Player::Human, occasion);
        Digest::of(&fight.into())
    };
    let fights = [
        played_by(winner, Occasion::Single),
        played_by(winner, Occasion::Single),
        played_by(!winner, Occasion::Single),
        played_by(winner, Occasion::Practice),
        Digest::of(&finished.clone().into()),
    ];
    let records = win_records(&fights);
    assert_eq!(records[0].tally, Tally { won: 2, lost: 1, drawn: 0 });
    let opponents: Vec<_> = records.iter().map(|record| &*record.opponent).collect();
    assert_eq!(opponents, ["random", "random v random"]);
}
