//! The vocabulary of mechanics under scripted dice, written as a pack would write it.

use arena::battle::Outcome;
use arena::battle::duel::{Action, Battle, BattleSetup, Event, Holder, IllegalAction, Source};
use arena::content::Catalogue;
use arena::model::Side::{First, Second};
use arena::model::limits::{MAX_CHAIN, MAX_STATUSES_HELD};
use arena::model::{Side, Span, Stat, Type};

use super::script::Roll::{No, Number, Yes};
use super::table::{STRIKE, arena_rules, dummy, hit, play, start};

const HEAVY: Action = Action::Attack(1);

/// Two dummies against two, each with a second attack of the Fire type that costs 40. The leads
/// have items with those mechanics, and the first side moves first.
fn with(leads: [&str; 2], statuses: &str) -> BattleSetup {
    let [first, second] = leads;
    let pack = format!(
        r#"{{"format": 2, "statuses": [{statuses}], "items": [
            {{"name": "First's", "mechanics": [{first}]}}, {{"name": "Second's", "mechanics": [{second}]}}]}}"#
    );
    let mut catalogue = Catalogue::builtin().clone();
    catalogue.add_pack("test", pack.as_bytes()).unwrap();
    let mut creatures = [dummy(20), dummy(20), dummy(10), dummy(10)];
    for creature in &mut creatures {
        let mut heavy = creature.attacks[0].clone();
        (heavy.kind, heavy.difficulty) = (Some(Type::Fire), 40);
        creature.attacks.push(heavy);
    }
    creatures[3].typing = Type::Flying.into();
    for (lead, item) in
        [0, 2].into_iter().zip(&catalogue.items()[Catalogue::builtin().items().len()..])
    {
        creatures[lead].traits.push(item.clone());
    }
    let mut rules = arena_rules();
    rules.arena.as_mut().unwrap().statuses = catalogue.arena_rules().statuses().to_vec();
    BattleSetup::new(rules, creatures.into()).unwrap()
}

fn on(when: &str, effects: &str) -> String {
    format!(r#"{{"when": "{when}", "then": [{effects}]}}"#)
}

/// A status named `mark`, with those fields.
fn mark(fields: &str, mechanics: &str) -> String {
    format!(r#"{{"id": "mark", "look": "glow", {fields} "mechanics": [{mechanics}]}}"#)
}

const INFLICT: &str = r#"{"when": "hits", "then": [{"kind": "inflict", "status": "mark"}]}"#;
const HURT_SELF: &str = r#"{"kind": "hurt", "percent": 10, "on": "self"}"#;
const RAISE: &str = r#"{"kind": "raise", "stat": "speed", "stages": 1}"#;

fn health(battle: &Battle, side: Side) -> u32 {
    battle.fighter(side).vitals.health
}

fn strike(battle: &mut Battle) -> Vec<Event> {
    play(battle, STRIKE, &hit(40))
}

fn guard(battle: &mut Battle) -> Vec<Event> {
    play(battle, Action::Guard, &[])
}

fn held(battle: &Battle, holder: Holder) -> Vec<(String, Option<u8>)> {
    battle.statuses(holder).map(|held| (held.status.name.clone(), held.turns)).collect()
}

fn named(events: &[Event]) -> Vec<(Side, Source)> {
    let name = |event: &Event| match *event {
        Event::Acted { side, source, .. } => Some((side, source)),
        _ => None,
    };
    events.iter().filter_map(name).collect()
}

#[test]
fn standing_effects_are_in_the_forecast_and_in_the_blow_and_are_named() {
    let setup = with(
        [
            r#"{"when": "always", "if": ["attack Fire"], "unless": ["foe wounded"], "then": [
                {"kind": "scale", "what": "damage", "percent": 150},
                {"kind": "scale", "what": "accuracy", "percent": 80},
                {"kind": "add", "what": "critical", "points": 20}]}"#,
            r#"{"when": "always", "if": ["unhurt"], "then": [{"kind": "scale", "what": "damage-taken", "percent": 50}]}"#,
        ],
        "",
    );
    let mut battle = start(&setup);
    let [light, heavy] = [0, 1].map(|number| battle.forecast(First, number).unwrap());
    assert_eq!((light.damage, light.accuracy, light.critical), (Span::new(14, 26), 100, 4));
    assert_eq!((heavy.damage, heavy.accuracy, heavy.critical), (Span::new(21, 39), 80, 24));
    let events = play(&mut battle, HEAVY, &[Yes(80), Number(40), No(24)]);
    assert_eq!(health(&battle, Second), 170);
    assert_eq!(named(&events), [(First, Source::Trait(0)), (Second, Source::Trait(0))]);

    battle.set_condition(Second, 0, 99, 0).unwrap();
    assert_eq!(battle.forecast(First, 1).unwrap().damage, Span::new(28, 52));
}

#[test]
fn healing_is_scaled_with_the_attack_in_view() {
    let double = r#"{"when": "always", "if": ["attack Fire"], "then": [{"kind": "scale", "what": "healing", "percent": 200}]}"#;
    let setup =
        with([&format!("{double}, {}", on("hits", r#"{"kind": "heal", "percent": 10}"#)), ""], "");
    for (attack, expected) in [(STRIKE, 120), (HEAVY, 140)] {
        let mut battle = start(&setup);
        battle.set_condition(First, 0, 100, 100).unwrap();
        play(&mut battle, attack, &hit(40));
        assert_eq!(health(&battle, First), expected);
    }
}

#[test]
fn one_blow_is_capped_and_an_attack_of_its_own_type_gains() {
    let mut rules = arena_rules();
    let arena = rules.arena.as_mut().unwrap();
    (arena.blow_cap, arena.own_type_bonus) = (Some(40), 50);
    let mut user = dummy(2);
    (user.typing, user.attacks[0].kind) = (Type::Fire.into(), Some(Type::Fire));
    let setup = BattleSetup::new(rules, vec![user, dummy(1)]).unwrap();
    let mut battle = start(&setup);
    assert_eq!(battle.forecast(First, 0).unwrap().damage, Span::new(42, 78));
    play(&mut battle, STRIKE, &[Yes(100), Number(40), Yes(4)]);
    assert_eq!(health(&battle, Second), 120);
}

#[test]
fn enduring_is_used_up_only_by_a_blow_that_would_have_felled() {
    let setup = with(
        ["", r#"{"when": "always", "once": true, "then": [{"kind": "rule", "rule": "endures"}]}"#],
        "",
    );
    let mut battle = start(&setup);
    battle.set_condition(Second, 0, 60, 0).unwrap();
    let mut seen = Vec::new();
    for _ in 0..3 {
        battle.set_mover(First);
        let knockout = battle.forecast(First, 0).unwrap().knockout;
        strike(&mut battle);
        seen.push((knockout, health(&battle, Second), battle.fighter(Second).has_spent(0)));
    }
    assert_eq!(seen, [(0.0, 20, false), (0.0, 1, true), (1.0, 0, true)]);
}

#[test]
fn an_immunity_stops_the_attack_with_its_effects_and_can_be_answered() {
    let immune = r#"{"when": "always", "if": ["attack Fire"], "then": [{"kind": "rule", "rule": "immune"}]}"#;
    let setup = with([INFLICT, &format!("{immune}, {}", on("immune", RAISE))], &mark("", ""));
    let mut battle = start(&setup);
    play(&mut battle, HEAVY, &[Yes(100), Number(40)]);
    assert_eq!((health(&battle, Second), battle.fighter(Second).stage(Stat::Speed)), (200, 1));
    assert_eq!(held(&battle, Holder::Creature(Second, 0)), []);
}

#[test]
fn triggers_come_in_their_order_and_statuses_before_traits() {
    let raise =
        |triggers: &[&str]| triggers.iter().map(|it| on(it, RAISE)).collect::<Vec<_>>().join(", ");
    let drain = r#"{"kind": "drain", "percent": 10}"#;
    let gain = on("enters", r#"{"kind": "gain", "status": "mark"}"#);
    let setup = with(
        [
            &format!("{}, {gain}", raise(&["turn-ends", "knocks-out", "hits"])),
            &format!("{}, {}", on("falls", drain), on("struck", drain)),
        ],
        &mark("", &on("hits", HURT_SELF)),
    );
    let mut battle = start(&setup);
    battle.set_condition(Second, 0, 1, 0).unwrap();
    let mark = Source::Status(setup.rules().statuses().len() as u8 - 1);
    let [ours, theirs] = Side::BOTH.map(|side| (side, Source::Trait(0)));
    assert_eq!(named(&strike(&mut battle)), [(First, mark), ours, theirs, ours, theirs, ours]);
}

#[test]
fn a_loop_of_mechanics_stops_at_the_limit() {
    let answer = r#"{"when": "afflicted", "then": [{"kind": "cure"}, {"kind": "inflict", "status": "mark"}]}"#;
    let setup = with([&format!("{INFLICT}, {answer}"), answer], &mark("", ""));
    assert_eq!(named(&strike(&mut start(&setup))).len(), usize::from(MAX_CHAIN));
}

#[test]
fn a_status_lasts_its_holders_turns_waits_on_the_bench_and_acts_as_it_runs_out() {
    let once = INFLICT.replace("\"then\"", "\"once\": true, \"then\"");
    let mechanics = format!("{}, {}", on("turn-ends", HURT_SELF), on("expires", RAISE));
    let setup = with([&once, ""], &mark(r#""turns": 2,"#, &mechanics));
    let mut battle = start(&setup);
    strike(&mut battle);
    let mut seen = Vec::new();
    for action in [Action::Guard, Action::Switch(1), Action::Switch(0), Action::Guard] {
        play(&mut battle, action, &[]);
        guard(&mut battle);
        let turns = battle.statuses(Holder::Creature(Second, 0)).next().and_then(|held| held.turns);
        seen.push((battle.team(Second).fighters()[0].vitals.health, turns));
    }
    assert_eq!(seen, [(140, Some(1)), (140, Some(1)), (140, Some(1)), (120, None)]);
    assert_eq!(battle.fighter(Second).stage(Stat::Speed), 1);
}

#[test]
fn a_status_gained_in_its_holders_own_turn_loses_no_turn_to_it() {
    let setup = with(["", &on("struck", r#"{"kind": "stun"}"#)], "");
    let mut battle = start(&setup);
    strike(&mut battle);
    strike(&mut battle);
    assert_eq!(battle.check(STRIKE), Err(IllegalAction::Stunned));
}

#[test]
fn a_holder_has_only_so_many_statuses_but_always_room_for_a_stun() {
    let inflict = |ids: [&str; 3]| {
        on("hits", &ids.map(|id| format!(r#"{{"kind": "inflict", "status": "{id}"}}"#)).join(", "))
    };
    let setup = with(
        [&[["burn", "poison", "chill"], ["daze", "doom", "stun"]].map(inflict).join(", "), ""],
        "",
    );
    let mut battle = start(&setup);
    strike(&mut battle);
    let names: Vec<_> =
        held(&battle, Holder::Creature(Second, 0)).into_iter().map(|it| it.0).collect();
    assert_eq!(names[MAX_STATUSES_HELD - 1..], ["daze", "stun"]);
}

#[test]
fn harm_fells_only_at_the_end_of_its_own_turn_and_never_the_winner() {
    let setup = with(
        [&on("turn-ends", HURT_SELF), &on("struck", r#"{"kind": "hurt", "percent": 90}"#)],
        "",
    );
    let mut battle = start(&setup);
    battle.set_condition(First, 0, 50, 100).unwrap();
    let events = strike(&mut battle);
    let losses = events
        .iter()
        .filter_map(|it| if let Event::Hurt { lost, .. } = it { Some(*lost) } else { None });
    assert_eq!(losses.collect::<Vec<_>>(), [49, 1]);
    assert!(events.contains(&Event::Fell { side: First }) && battle.must_replace());

    let creatures = setup.creatures().step_by(2).cloned().collect();
    let duel = BattleSetup::new(setup.rules().clone(), creatures).unwrap();
    let mut battle = start(&duel);
    for side in Side::BOTH {
        battle.set_condition(side, 0, 1, 100).unwrap();
    }
    strike(&mut battle);
    assert_eq!((battle.outcome(), health(&battle, First)), (Some(Outcome::Win(First)), 1));
}

#[test]
fn a_trap_meets_whoever_comes_in_but_the_immune_and_the_wary_until_it_is_swept() {
    let trap = mark(r#""scope": "side", "immune": ["Flying"],"#, &on("enters", HURT_SELF));
    let wary = on("always", r#"{"kind": "rule", "rule": "avoids-traps"}"#);
    for (second, expected) in
        [("", 140), (&wary, 160), (&on("leaves", r#"{"kind": "sweep"}"#), 160)]
    {
        let setup = with([INFLICT, second], &trap);
        let mut battle = start(&setup);
        strike(&mut battle);
        play(&mut battle, Action::Switch(1), &[]);
        assert_eq!(health(&battle, Second), 200);
        guard(&mut battle);
        play(&mut battle, Action::Switch(0), &[]);
        assert_eq!(health(&battle, Second), expected, "{second}");
    }
}

#[test]
fn the_slower_leads_field_stays_and_counts_the_turns_of_both_sides() {
    let gain = |id| on("enters", &format!(r#"{{"kind": "gain", "status": "{id}"}}"#));
    let setup = with(
        [&gain("rain"), &gain("mark")],
        &mark(r#""scope": "field", "turns": 3,"#, &on("expires", HURT_SELF)),
    );
    let mut battle = start(&setup);
    for turns in [3, 2, 1] {
        assert_eq!(held(&battle, Holder::Field), [("mark".to_owned(), Some(turns))]);
        guard(&mut battle);
    }
    assert_eq!(held(&battle, Holder::Field), []);
    assert_eq!(Side::BOTH.map(|side| health(&battle, side)), [180, 180]);
}

#[test]
fn a_switching_attack_costs_no_second_turn_and_the_foe_moves_next() {
    let setup = with([&on("hits", r#"{"kind": "switch"}"#), ""], "");
    let mut battle = start(&setup);
    strike(&mut battle);
    assert_eq!((battle.mover(), &battle.choices()[..]), (First, &[Action::Switch(1)][..]));
    play(&mut battle, Action::Switch(1), &[]);
    assert_eq!((battle.mover(), battle.turns()), (Second, 1));

    // After a knockout the fallen one is replaced first, and then the faster moves.
    let mut battle = start(&setup);
    battle.set_condition(Second, 0, 1, 0).unwrap();
    strike(&mut battle);
    for side in [Second, First] {
        assert!(battle.mover() == side && battle.must_replace());
        play(&mut battle, Action::Switch(1), &[]);
    }
    assert_eq!((battle.mover(), battle.turns()), (First, 1));
}

#[test]
fn priority_gives_one_extra_turn_and_never_two() {
    let setup = with([&on("hits", r#"{"kind": "priority"}"#), ""], "");
    let mut battle = start(&setup);
    let movers = [(); 5].map(|()| {
        strike(&mut battle);
        battle.mover()
    });
    assert_eq!(movers, [First, Second, First, First, Second]);
}

#[test]
fn what_bars_an_action_is_named_and_a_switch_by_an_effect_passes_it() {
    let bars = on(
        "always",
        r#"{"kind": "rule", "rule": "no-heavy-attacks"}, {"kind": "rule", "rule": "no-switching"}"#,
    );
    let setup = with([&format!("{bars}, {}", on("hits", r#"{"kind": "switch"}"#)), ""], "");
    let mut battle = start(&setup);
    assert_eq!(battle.choices()[..], [STRIKE, Action::Guard]);
    for action in [HEAVY, Action::Switch(1)] {
        assert_eq!(
            (battle.check(action), battle.barred_by(action)),
            (Err(IllegalAction::Barred), Some(Source::Trait(0)))
        );
    }
    strike(&mut battle);
    assert_eq!(battle.check(Action::Switch(1)), Ok(()));
}

#[test]
fn wards_stop_what_they_name() {
    let attack = on(
        "hits",
        r#"{"kind": "inflict", "status": "mark"}, {"kind": "lower", "stat": "speed", "stages": 1}, {"kind": "hurt", "percent": 10}"#,
    );
    for (ward, expected) in [
        (r#"{"kind": "resist", "status": "burn"}"#, (1, -1, 140)),
        (r#"{"kind": "resist", "status": "mark"}"#, (0, -1, 140)),
        (r#"{"kind": "resist"}"#, (0, -1, 140)),
        (r#"{"kind": "rule", "rule": "steadfast"}"#, (1, 0, 140)),
        (r#"{"kind": "rule", "rule": "sheltered"}"#, (1, -1, 160)),
    ] {
        let setup = with([&attack, &on("always", ward)], &mark("", ""));
        let mut battle = start(&setup);
        strike(&mut battle);
        let statuses = battle.statuses(Holder::Creature(Second, 0)).count();
        assert_eq!(
            (statuses, battle.fighter(Second).stage(Stat::Speed), health(&battle, Second)),
            expected,
            "{ward}"
        );
    }
}

#[test]
fn a_helpful_status_or_a_trap_is_resisted_only_by_name() {
    let trap = r#"{"id": "mark", "look": "spikes", "scope": "side", "mechanics": []}"#;
    let helpful = mark(r#""helpful": true,"#, "");
    for (status, holder) in [(trap, Holder::Side(Second)), (&helpful, Holder::Creature(Second, 0))]
    {
        for (ward, expected) in
            [(r#"{"kind": "resist", "status": "mark"}"#, 0), (r#"{"kind": "resist"}"#, 1)]
        {
            let setup = with([INFLICT, &on("always", ward)], status);
            let mut battle = start(&setup);
            strike(&mut battle);
            assert_eq!(battle.statuses(holder).count(), expected, "{ward} against {status}");
        }
    }
}

#[test]
fn shelter_ends_an_affliction_that_came_before_it() {
    let afflict = on("hits", r#"{"kind": "afflict", "percent": 10, "turns": 3}"#);
    let shelter = r#"{"when": "always", "if": ["shielded"], "then": [{"kind": "rule", "rule": "sheltered"}]}"#;
    let setup = with([&afflict, shelter], "");
    let mut battle = start(&setup);
    strike(&mut battle);
    assert_eq!(battle.fighter(Second).affliction.turns, 3);
    guard(&mut battle);
    assert_eq!((health(&battle, Second), battle.fighter(Second).affliction.turns), (160, 0));
}

#[test]
fn an_item_that_is_knocked_away_acts_no_more() {
    let setup = with([&on("hits", r#"{"kind": "disarm"}"#), &on("struck", RAISE)], "");
    let mut battle = start(&setup);
    assert!(strike(&mut battle).contains(&Event::Disarmed { side: Second, number: 0 }));
    assert_eq!(battle.fighter(Second).stage(Stat::Speed), 0);
}

#[test]
fn a_team_has_one_of_each_item() {
    let setup = with(["", ""], "");
    let mut creatures: Vec<_> = setup.creatures().cloned().collect();
    for place in 1..4 {
        creatures[place].traits = creatures[0].traits.clone();
    }
    let setup = BattleSetup::new(setup.rules().clone(), creatures).unwrap();
    let battle = start(&setup);
    for side in Side::BOTH {
        assert!(battle.team(side).fighters().iter().map(|it| it.has_spent(0)).eq([false, true]));
    }
}

#[test]
fn a_creature_is_fresh_until_it_has_had_a_turn() {
    let ambush = r#"{"when": "always", "if": ["fresh"], "then": [{"kind": "scale", "what": "damage", "percent": 200}]}"#;
    let setup = with([ambush, ""], "");
    let mut battle = start(&setup);
    let is_fresh = |battle: &Battle| battle.forecast(First, 0).unwrap().damage.low() == 56;
    assert!(is_fresh(&battle));
    let seen = [Action::Guard, Action::Switch(1), Action::Switch(0), Action::Guard].map(|action| {
        play(&mut battle, action, &[]);
        guard(&mut battle);
        is_fresh(&battle)
    });
    assert_eq!(seen, [false, false, true, false]);
}
